//! Unpacks lz-string up to a limit. The crate that packs it has none, and n characters can unpack to n²/10.

use std::ops::Range;

use super::fields::damaged;
use crate::Result;
use crate::formats::{limit, too_big};

/// Either of its alphabets, where a space was a `+`.
pub(super) fn unpacked(payload: &str) -> Result<String> {
    let six_bits = |byte: u8| match byte {
        b'A'..=b'Z' => Some(byte - b'A'),
        b'a'..=b'z' => Some(byte - b'a' + 26),
        b'0'..=b'9' => Some(byte - b'0' + 52),
        b'+' | b' ' => Some(62),
        b'/' | b'-' => Some(63),
        b'=' | b'$' => Some(0),
        _ => None,
    };
    let mut bits = payload.bytes().map_while(six_bits).flat_map(|six| (0..6).rev().map(move |bit| six >> bit & 1));
    let mut take = |count: u32| {
        (0..count).map(|bit| Some(usize::from(bits.next()?) << bit)).sum::<Option<usize>>().ok_or_else(damaged)
    };
    // Each word of the dictionary is a stretch of the text. The first three codes are no words.
    let (mut text, mut words, mut last) = (Vec::<u16>::new(), vec![0..0; 3], None::<Range<usize>>);
    while text.len() <= limit::LINK {
        let start = text.len();
        match (take(words.len().ilog2() + 1)?, &last) {
            (2, _) => return Ok(String::from_utf16_lossy(&text)),
            (code @ (0 | 1), _) => {
                text.push(take(8 << code)? as u16);
                words.push(start..start + 1);
            }
            (code, _) if code < words.len() => text.extend_from_within(words[code].clone()),
            (code, Some(last)) if code == words.len() => {
                text.extend_from_within(last.clone());
                text.push(text[start]);
            }
            _ => return Err(damaged()),
        }
        words.extend(last.replace(start..text.len()).map(|last| last.start..start + 1));
    }
    Err(too_big("unpacked, the link", limit::LINK))
}

#[cfg(test)]
mod tests {
    use super::unpacked;
    use crate::ErrorKind;

    #[test]
    fn it_undoes_both_alphabets_and_stops_at_its_limit() {
        let text = "aaaaaaab, é∨🐀 ".repeat(40) + &(0..900).map(|number| number.to_string()).collect::<String>();
        for payload in [lz_str::compress_to_base64(&text), lz_str::compress_to_encoded_uri_component(&text)] {
            assert_eq!(unpacked(&payload).unwrap(), text);
            assert_eq!(unpacked(&payload[..payload.len() / 2]).unwrap_err().kind(), ErrorKind::Invalid);
        }
        assert_eq!(
            unpacked(&lz_str::compress_to_base64(&"a".repeat(2_200_000))).unwrap_err().kind(),
            ErrorKind::TooLarge
        );
    }
}
