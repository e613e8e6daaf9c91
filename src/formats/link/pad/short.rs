//! SudokuPad's short form of its JSON: bare and shortened keys, single quotes, and nothing for an empty object.

use serde_json::{Map, Value};

use crate::formats::limit;

const KEYS: &str = "a:arrows c:color c1:borderColor c2:backgroundColor ca:cages ce:cells cs:cellSize ct:center \
    d:duration d2:d fs:fontSize h:height hl:headLength l:lines o:overlays r:rounded re:regions t:title te:text \
    th:thickness u:underlays v:value vd:videos w:width wp:wayPoints";

/// Whether text is meant to be in that form, whole or not.
pub(in crate::formats) fn is_short_form(text: &str) -> bool {
    let text = text.trim_start();
    text.starts_with('{') && text[1..].starts_with(|c: char| c.is_ascii_lowercase()) && text.contains("ce:[[")
}

pub(in crate::formats::link) fn short_form(text: &str) -> Option<Value> {
    let mut parser = Parser(text);
    parser.value("", 0).filter(|_| parser.0.trim().is_empty())
}

/// What is still to be read.
struct Parser<'a>(&'a str);

impl<'a> Parser<'a> {
    fn takes(&mut self, sign: char) -> bool {
        self.0.trim_start().strip_prefix(sign).map(|rest| self.0 = rest).is_some()
    }

    fn up_to(&mut self, ends: &[char]) -> Option<&'a str> {
        let (word, rest) = self.0.split_at(self.0.find(ends)?);
        self.0 = rest;
        Some(word.trim())
    }

    fn value(&mut self, key: &str, depth: usize) -> Option<Value> {
        match () {
            () if depth > limit::NESTING => None,
            () if self.takes('{') => self.object(depth),
            () if self.takes('[') => self.list(key, depth),
            () if self.takes('\'') => self.string().map(Value::from),
            () => bare(self.up_to(&[',', ']', '}'])?, key),
        }
    }

    fn object(&mut self, depth: usize) -> Option<Value> {
        let mut fields = Map::new();
        while !self.takes('}') {
            let key = if self.takes('\'') { self.string()? } else { self.up_to(&[':'])?.to_owned() };
            let long = KEYS.split(' ').filter_map(|pair| pair.split_once(':')).find(|(short, _)| *short == key);
            let key = long.map_or(&key[..], |(_, long)| long);
            self.takes(':').then_some(())?;
            fields.insert(key.to_owned(), self.value(key, depth + 1)?);
            self.takes(',');
        }
        Some(fields.into())
    }

    fn list(&mut self, key: &str, depth: usize) -> Option<Value> {
        let mut items = Vec::new();
        loop {
            let is_empty = self.0.trim_start().starts_with([',', ']']);
            items.push(if is_empty { Map::new().into() } else { self.value(key, depth + 1)? });
            if !self.takes(',') {
                return self.takes(']').then(|| items.into());
            }
        }
    }

    /// Its escapes are JSON's, and `\'`.
    fn string(&mut self) -> Option<String> {
        let (mut json, mut rest) = (String::from('"'), self.0.chars());
        loop {
            match rest.next()? {
                '\'' => break,
                '\\' => match rest.next()? {
                    '\'' => json.push('\''),
                    other => json.extend(['\\', other]),
                },
                c @ ('"' | ..' ') => json.push_str(&format!("\\u{:04x}", u32::from(c))),
                c => json.push(c),
            }
        }
        self.0 = rest.as_str();
        serde_json::from_str(&(json + "\"")).ok()
    }
}

/// Only its key tells a number of six figures from a colour.
fn bare(word: &str, key: &str) -> Option<Value> {
    let is_a_colour = key.ends_with("olor") || key.ends_with('C') || ["fill", "stroke"].contains(&key);
    let is_hex = word.len() == 6 && word.bytes().all(|byte| byte.is_ascii_hexdigit());
    match word {
        "t" | "f" => Some((word == "t").into()),
        "#0" | "#F" => Some(format!("#{}", word[1..].repeat(6)).into()),
        _ if is_hex && (is_a_colour || word.contains(char::is_alphabetic)) => Some(format!("#{word}").into()),
        // A solution is too long for a number, and has lost its quotes all the same.
        _ if word.len() > 9 && word.bytes().all(|byte| byte.is_ascii_digit()) => Some(word.into()),
        _ => serde_json::from_str(word).ok(),
    }
}
