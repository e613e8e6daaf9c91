//! Small helpers for English text.

use std::fmt::Display;

/// "a", "a and b", "a, b and c".
pub(crate) fn all_of<T: Display>(items: impl IntoIterator<Item = T>) -> String {
    listed(items, "and")
}

/// "a", "a or b", "a, b or c".
pub(crate) fn one_of<T: Display>(items: impl IntoIterator<Item = T>) -> String {
    listed(items, "or")
}

fn listed<T: Display>(items: impl IntoIterator<Item = T>, conjunction: &str) -> String {
    let mut items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { format!("{} {conjunction} {last}", items.join(", ")) }
}

pub(crate) fn joined<T: Display>(items: impl IntoIterator<Item = T>, separator: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(separator)
}

/// "1 cell", "2 cells".
pub(crate) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// Small numbers in words, so that a count is not taken for a digit.
pub(crate) fn spelt(count: usize) -> String {
    const WORDS: [&str; 10] = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];
    WORDS.get(count).map_or_else(|| count.to_string(), |word| (*word).to_owned())
}

/// "one cell", "four cells".
pub(crate) fn spelt_count(count: usize, noun: &str) -> String {
    format!("{} {noun}{}", spelt(count), if count == 1 { "" } else { "s" })
}

/// The items in order, each only the first time.
pub(crate) fn each_once<T: PartialEq>(items: impl IntoIterator<Item = T>) -> Vec<T> {
    let mut kept = Vec::new();
    items.into_iter().for_each(|item| kept.extend(Some(item).filter(|item| !kept.contains(item))));
    kept
}

pub(crate) fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// A user's text with nothing in it that a terminal or an XML parser would act on.
pub(crate) fn printable(text: &str) -> String {
    let safe = |c: char| match c {
        '\t' | '\n' | '\r' => ' ',
        '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}' => '\u{fffd}',
        c if c.is_control() => '\u{fffd}',
        c => c,
    };
    text.chars().map(safe).collect()
}

/// At most `limit` characters of `text`, with an ellipsis where it was cut.
pub(crate) fn shortened(text: &str, limit: usize) -> String {
    match text.char_indices().nth(limit) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

/// A user's text, quoted for a message.
pub(crate) fn quoted(text: &str) -> String {
    format!("'{}'", printable(&shortened(text, 40)))
}

/// Setters get bold and italic type from the alphabets for mathematics.
pub(crate) fn unstyled(c: char) -> char {
    match u32::from(c) {
        code @ 0x1d400..=0x1d6a3 => {
            char::from([b'A', b'a'][(code as usize - 0x1d400) / 26 % 2] + ((code - 0x1d400) % 26) as u8)
        }
        code @ 0x1d7ce..=0x1d7ff => char::from(b'0' + ((code - 0x1d7ce) % 10) as u8),
        _ => c,
    }
}

/// A capital and a full stop. The name of a cell keeps its small letter.
pub(crate) fn sentence(clause: &str) -> String {
    let is_a_name = clause.split(' ').next().is_some_and(|word| word.contains(|c: char| c.is_ascii_digit()));
    format!("{}.", if is_a_name { clause.to_owned() } else { capitalised(clause) })
}

/// "a 4", "an 8".
pub(crate) fn a_digit(digit: impl Display) -> String {
    let digit = digit.to_string();
    format!("{} {digit}", if digit == "8" { "an" } else { "a" })
}

pub(crate) fn word_count(text: &str) -> usize {
    text.split_whitespace().count()
}
