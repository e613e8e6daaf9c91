//! The syntax of one line of rules: `[label:] kind [cells] [name value]... [# comment]`.

use serde_json::Value;

use super::{cell, unknown};
use crate::puzzle::Cell;
use crate::words::quoted;
use crate::{Error, Result};

pub(super) struct Statement<'a> {
    pub(super) kind: &'a str,
    /// What follows the kind without a name: a path, or a size.
    pub(super) subject: Option<&'a str>,
    parameters: Vec<(&'a str, &'a str)>,
}

/// Splits at blanks outside quotes and brackets, up to any comment.
fn words(line: &str) -> Result<Vec<&str>> {
    let (mut words, mut start) = (Vec::new(), 0);
    let (mut depth, mut is_quoted, mut is_escaped) = (0, false, false);
    for (at, c) in line.char_indices().chain([(line.len(), ' ')]) {
        match c {
            _ if is_escaped => is_escaped = false,
            '\\' if is_quoted => is_escaped = true,
            '"' => is_quoted = !is_quoted,
            _ if is_quoted => {}
            '[' | '{' => depth += 1,
            ']' | '}' => depth -= 1,
            ' ' | '\t' if depth == 0 && &line[start..at] == "#" => return Ok(words),
            ' ' | '\t' if depth == 0 => {
                words.extend(Some(&line[start..at]).filter(|word| !word.is_empty()));
                start = at + 1;
            }
            _ => {}
        }
    }
    if start > line.len() {
        Ok(words)
    } else {
        Err(Error::invalid("a quotation mark or a bracket is not closed", "Close it"))
    }
}

impl<'a> Statement<'a> {
    /// `None` for a line with no rule. `is_known` is asked first, so that a rule is refused by name.
    pub(super) fn parse(line: &'a str, is_known: impl Fn(&str) -> bool) -> Result<Option<Self>> {
        let words = words(line)?;
        let (kind, rest) = match &words[..] {
            [] => return Ok(None),
            [label, kind, rest @ ..] if label.ends_with(':') => (*kind, rest),
            [kind, rest @ ..] => (*kind, rest),
        };
        if !is_known(kind) {
            return Err(unknown("rule", kind));
        }
        let is_subject = |word: &&&str| {
            word.starts_with(|c: char| c.is_ascii_digit())
                || word.strip_prefix(['r', 'R']).is_some_and(|rest| rest.starts_with(|c: char| c.is_ascii_digit()))
        };
        let subject = rest.first().filter(is_subject).copied();
        let mut parameters: Vec<(&str, &str)> = Vec::new();
        for pair in rest[usize::from(subject.is_some())..].chunks(2).take(20) {
            match *pair {
                ["if" | "unless", ..] => return Err(unknown("condition", pair[0])),
                ["meta" | "element", _] => {}
                [name, value] if parameters.iter().all(|(other, _)| *other != name) => parameters.push((name, value)),
                _ => {
                    return Err(Error::invalid(
                        format!("{} is repeated or has no value", quoted(pair[0])),
                        "Give each name once, with its value",
                    ));
                }
            }
        }
        Ok(Some(Self { kind, subject, parameters }))
    }

    fn take(&mut self, name: &str) -> Option<&'a str> {
        let index = self.parameters.iter().position(|(other, _)| *other == name)?;
        Some(self.parameters.remove(index).1)
    }

    pub(super) fn value<T: serde::de::DeserializeOwned>(&mut self, name: &str) -> Result<Option<T>> {
        let parse = |text: &str| {
            let remedy = "Text has double quotes; numbers, true and false have none";
            serde_json::from_str(text).map_err(|_| Error::invalid(format!("{name} cannot be {}", quoted(text)), remedy))
        };
        self.take(name).map(parse).transpose()
    }

    pub(super) fn required<T: serde::de::DeserializeOwned>(&mut self, name: &str) -> Result<T> {
        self.value(name)?.ok_or_else(|| Error::invalid(format!("the {} has no {name}", self.kind), "Add it"))
    }

    pub(super) fn cells(&mut self, size: usize) -> Result<Vec<Cell>> {
        let path = self.subject.take().or_else(|| self.take("cells")).or_else(|| self.take("line"));
        let path =
            path.ok_or_else(|| Error::invalid(format!("the {} has no cells", self.kind), "List them like r1c1-r1c2"))?;
        path.split(['-', ',']).map(|name| cell(name.trim_matches(['[', ']', '"', ' ']), size)).collect()
    }

    /// Accepts a parameter that says nothing of the digits.
    pub(super) fn ignore(&mut self, name: &str) -> Result<()> {
        self.value::<Value>(name).map(drop)
    }

    /// Refuses whatever was not asked for.
    pub(super) fn finish(self) -> Result<()> {
        self.subject
            .or(self.parameters.first().map(|(name, _)| *name))
            .map_or(Ok(()), |name| Err(unknown("parameter", name)))
    }
}
