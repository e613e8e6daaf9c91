//! One clue in open-rules' words: `[label:] kind [cells] [name value]... [# comment]`.
//!
//! The same line serves under a grid in a table, where people leave the quotation marks out.

use serde_json::Value;

use super::Options;
use crate::decoration::{Decoration, Pattern, SILVER, WHITE, centre};
use crate::grid::polygon::Point;
use crate::grid::{Cell, Diagonals, Digit, parse_cell};
use crate::puzzle::Draft;
use crate::rules::{Clue, Form, Parameter, Setting, Takes, marked_pairs, rule_named, unknown_rule};
use crate::words::{joined, quoted};
use crate::{Error, Result};

const MOST_WORDS: usize = 300;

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
    if start > line.len() && words.len() <= MOST_WORDS {
        return Ok(words);
    }
    Err(Error::invalid("a quotation mark or a bracket is not closed, or the line is too long", "Correct it"))
}

pub(super) fn is_path(word: &str) -> bool {
    matches!(word.trim_start_matches(['[', '"']).as_bytes(), [b'r' | b'R', b'0'..=b'9', ..])
        && word.contains(['c', 'C'])
}

fn path(word: &str, size: usize) -> Result<Vec<Cell>> {
    let names = word.split(['-', ',']).map(|name| name.trim_matches(['[', ']', '"', ' ']));
    names.filter(|name| !name.is_empty()).map(|name| parse_cell(name, size)).collect()
}

/// A line's kind, the cells that follow it, and its other words.
pub(super) struct Statement<'a> {
    pub(super) kind: &'a str,
    paths: Vec<&'a str>,
    pub(super) rest: Vec<&'a str>,
}

impl<'a> Statement<'a> {
    /// `None` for a line with no rule.
    pub(super) fn parse(line: &'a str) -> Result<Option<Self>> {
        let words = words(line)?;
        let (kind, rest) = match &words[..] {
            [] => return Ok(None),
            [label, kind, rest @ ..] if label.ends_with(':') && !is_path(kind) => (*kind, rest),
            [kind, rest @ ..] => (kind.trim_end_matches(':'), rest),
        };
        let (paths, rest) = rest.split_at(rest.iter().take_while(|word| is_path(word)).count());
        Ok(Some(Self { kind, paths: paths.to_vec(), rest: rest.to_vec() }))
    }

    /// Adds what the line states to a puzzle. Returns an error for a rule that we lack, unless it may be left.
    pub(super) fn add_to(&self, draft: &mut Draft, place: &str, options: &Options) -> Result<()> {
        let error = match self.state(draft, place) {
            Err(error) if error.kind() == crate::ErrorKind::Unsupported => error,
            result => return result,
        };
        let name =
            if rule_named(self.kind).is_some() { format!("a special {}", self.kind) } else { self.kind.to_owned() };
        options.meet_unknown(draft, "rule", &name).map_err(|_| error)?;
        let quote = joined([self.kind].iter().chain(&self.paths).chain(&self.rest), " ") + ".";
        draft.shown.text = Some(joined(draft.shown.text.take().into_iter().chain([quote]), " "));
        let points: Vec<Point> =
            self.cells(draft.size).into_iter().flatten().map(|cell| centre(draft.size, cell)).collect();
        draft.shown.drawings.extend(match points[..] {
            [] => None,
            [at] => Some(Decoration::square(at, 0.8, 0.0, WHITE, Some(SILVER))),
            _ => Some(Decoration::Line { points, colour: SILVER, width: 0.12, pattern: Pattern::Solid }),
        });
        Ok(())
    }

    fn cells(&self, size: usize) -> Result<Vec<Cell>> {
        let named = self.value("cells").or(self.value("line"));
        Ok(self.paths.iter().copied().chain(named).map(|word| path(word, size)).collect::<Result<Vec<_>>>()?.concat())
    }

    fn value(&self, name: &str) -> Option<&'a str> {
        self.rest.windows(2).find(|pair| pair[0] == name).map(|pair| pair[1])
    }

    fn state(&self, draft: &mut Draft, place: &str) -> Result<()> {
        if let Some(condition) = self.rest.iter().find(|word| ["if", "unless"].contains(word)) {
            return Err(unknown_rule("condition", condition));
        }
        let size = draft.size;
        match self.kind.to_lowercase().as_str() {
            "diagonal" => {
                let word = self.value("direction").unwrap_or_default().trim_matches('"');
                let found = Diagonals::from_word(word).filter(|diagonals| diagonals.main != diagonals.anti);
                draft.diagonals.add(found.ok_or_else(|| {
                    Error::invalid(format!("{} is not a direction", quoted(word)), "Use \"main\" or \"anti\"")
                })?);
            }
            "no-boxes" => draft.is_boxless = true,
            "pair" => draft.add(place, self.pair(size)?),
            _ => {
                let blank = Clue::new(self.kind, [])?;
                let is_grouped =
                    blank.rule.form == Form::Edge && self.paths.is_empty() && self.value("cells").is_none();
                let clues = if is_grouped { self.groups(&blank, size)? } else { vec![self.clue(blank, size)?] };
                clues.into_iter().for_each(|clue| draft.add(place, clue));
            }
        }
        Ok(())
    }

    /// `pair A-B sum 10`, or `pair A-B relation {"op":"sum","value":10}`.
    fn pair(&self, size: usize) -> Result<Clue> {
        let record: Value = self.value("relation").and_then(|text| serde_json::from_str(text).ok()).unwrap_or_default();
        let relation = match (record["op"].as_str().zip(record["value"].as_u64()), &self.rest[..]) {
            (Some((name, value)), _) => u32::try_from(value).ok().map(|value| (name, value)),
            (None, [name, value]) => value.parse().ok().map(|value| (*name, value)),
            _ => None,
        };
        let (name, value) = relation.ok_or_else(|| unknown_rule("relation", &self.rest.join(" ")))?;
        marked_pairs(name, value, self.cells(size)?)
    }

    /// `kropki white [A-B,C-D] black [E-F] allGiven ["white"]`.
    fn groups(&self, blank: &Clue, size: usize) -> Result<Vec<Clue>> {
        let mut clues = Vec::new();
        let word = |text: &str| Setting::Word(text.trim_matches(['[', ']', '"', ' ']).to_owned());
        for pair in self.rest.chunks(2) {
            match (pair, blank.rule.parameters.first()) {
                (["meta" | "element", _], _) => {}
                (["allGiven", marks], _) if marks.contains('x') && marks.contains('v') => {
                    clues.push(Clue::new("negative-xv", [])?)
                }
                (["allGiven", marks], _) => {
                    for marks in marks.split(',').filter(|marks| *marks != "[]") {
                        clues.push(
                            Clue::new("all-given", [])?
                                .with("marks", word(marks))?
                                .with("strict", Setting::Flag(true))?,
                        );
                    }
                }
                ([mark, pairs], Some(parameter)) => {
                    for cells in path(pairs, size)?.chunks(2) {
                        clues.push(
                            Clue { cells: cells.to_vec(), ..blank.clone() }.with(parameter.names[0], word(mark))?,
                        );
                    }
                }
                _ => return Err(Error::invalid(format!("the {} has no cells", self.kind), "List them like r1c1-r1c2")),
            }
        }
        Ok(clues)
    }

    fn clue(&self, mut clue: Clue, size: usize) -> Result<Clue> {
        clue.cells = self.cells(size)?;
        let (mut rest, mut seen) = (&self.rest[..], Vec::new());
        while let [word, after @ ..] = rest {
            let bare = word.trim_matches('"').to_lowercase();
            let takes_bare = |parameter: &&Parameter| match parameter.takes {
                Takes::Word(words) => words.contains(&bare.as_str()),
                Takes::Number | Takes::Digits => bare.parse::<u32>().is_ok(),
                Takes::Flag | Takes::Cells => false,
            };
            let (index, value, after) = match (
                clue.index(word),
                after,
                clue.rule.parameters.iter().position(|parameter| takes_bare(&parameter)),
            ) {
                (Some(index), ..)
                    if matches!(clue.rule.parameters[index].takes, Takes::Flag)
                        && after.first().is_none_or(|next| {
                            clue.index(next).is_some() || next.parse::<u32>().is_ok_and(|number| number > 1)
                        }) =>
                {
                    (index, "true", after)
                }
                (Some(index), [value, after @ ..], _) => (index, *value, after),
                (None, _, Some(index)) => (index, *word, after),
                // These say nothing of the digits, or only what is so anyway.
                (None, [value, after @ ..], _)
                    if ["meta", "element", "connected", "cells", "line"].contains(word)
                        || [("channel", "\"D\""), ("exhaustive", "false"), ("partial", "false"), ("loop", "false")]
                            .contains(&(word, value)) =>
                {
                    rest = after;
                    continue;
                }
                (None, ..) if !word.starts_with(|c: char| c.is_ascii_digit()) => {
                    return Err(unknown_rule("parameter", word));
                }
                _ => {
                    return Err(Error::invalid(
                        format!("{} has no value, or belongs to no name", quoted(word)),
                        "Give each name with its value",
                    ));
                }
            };
            let Parameter { names, takes, .. } = clue.rule.parameters[index];
            if seen.contains(&index) {
                return Err(Error::invalid(
                    format!("{} is repeated", quoted(names[0])),
                    "Give each name once, with its value",
                ));
            }
            seen.push(index);
            (clue, rest) =
                (clue.with(names[0], setting(takes, value, size)?.ok_or_else(|| takes.refusal(names[0]))?)?, after);
        }
        Ok(clue)
    }
}

fn setting(takes: Takes, text: &str, size: usize) -> Result<Option<Setting>> {
    Ok(match takes {
        Takes::Number => text.parse().ok().map(Setting::Number),
        Takes::Word(_) => Some(Setting::Word(text.trim_matches('"').to_owned())),
        Takes::Flag => text.parse().ok().map(Setting::Flag),
        Takes::Cells => Some(Setting::Cells(path(text, size)?)),
        Takes::Digits => text
            .chars()
            .filter(|c| !"[], ".contains(*c))
            .map(Digit::from_char)
            .collect::<Option<_>>()
            .map(Setting::Digits),
    })
}
