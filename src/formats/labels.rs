//! The words that a table knows: the titles of blocks, and labelled lines.

use super::Options;
use super::fields::{Meaning, folded, meaning};
use super::prose::names_a_rule;
use super::statement::{Statement, is_path};
use crate::grid::{Axis, Diagonals, grid_name};
use crate::puzzle::{About, Draft};
use crate::rules::{Form, Rule, rule_named};
use crate::words::{all_of, each_once, quoted};
use crate::{Error, Result};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Block {
    Givens,
    Cages,
    Regions,
    Entries,
    /// Passed over: a stored solution is never trusted.
    Solution,
}

impl Block {
    pub(super) fn named(title: &str) -> Option<Self> {
        Some(match plain(title).as_str() {
            "givens" | "puzzle" | "grid" => Self::Givens,
            "cages" => Self::Cages,
            "regions" => Self::Regions,
            "entries" | "state" => Self::Entries,
            "solution" | "answer" => Self::Solution,
            _ => return None,
        })
    }

    pub(super) fn title(self) -> &'static str {
        match self {
            Self::Givens => "givens",
            Self::Cages => "cages",
            Self::Regions => "regions",
            Self::Entries => "entries",
            Self::Solution => "solution",
        }
    }
}

/// What a labelled line says.
#[derive(Debug, Clone)]
pub(super) enum Line {
    Diagonals(Diagonals),
    Sums(Axis, Vec<Option<u32>>),
    /// Statements in open-rules' words.
    Clues(Vec<String>),
    /// The bare name of a rule that needs clues.
    Mention(&'static Rule),
    About(Fact, String),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Fact {
    Title,
    Setter,
    Source,
    Level,
}

impl Fact {
    pub(super) fn named(label: &str) -> Option<Self> {
        Some(match plain(label).as_str() {
            "title" | "name" => Self::Title,
            "setter" | "author" => Self::Setter,
            "source" => Self::Source,
            "level" | "difficulty" => Self::Level,
            _ => return None,
        })
    }

    fn of(self, about: &mut About) -> &mut Option<String> {
        match self {
            Self::Title => &mut about.name,
            Self::Setter => &mut about.setter,
            Self::Source => &mut about.source,
            Self::Level => &mut about.level,
        }
    }
}

impl Line {
    pub(super) fn is_a_title(&self) -> bool {
        matches!(self, Self::About(Fact::Title, _))
    }

    /// `width` is the number of fields on its line, where that is text.
    pub(super) fn add_to(&self, draft: &mut Draft, row: u32, width: Option<usize>, options: &Options) -> Result<()> {
        match self.clone() {
            Self::Diagonals(diagonals) => draft.diagonals.add(diagonals),
            Self::Sums(axis, mut sums) => {
                // A table cannot show the empty fields at the end of a row.
                let is_in_fields = width.is_none_or(|width| width >= draft.size);
                sums.resize(if is_in_fields { sums.len().max(draft.size) } else { sums.len() }, None);
                draft.add_line_sums(axis, &sums)?;
            }
            Self::Clues(clues) => clues.iter().try_for_each(|clue| add_clue(draft, clue, row + 1, options))?,
            Self::Mention(_) => {}
            Self::About(fact, text) => *fact.of(&mut draft.about) = Some(text),
        }
        Ok(())
    }

    /// Refuses the name of a rule that a finished draft has no clue of, unless it may be left.
    pub(super) fn check_mention(&self, draft: &mut Draft, options: &Options) -> Result<()> {
        match self {
            Self::Mention(rule) if draft.clues.iter().all(|(_, clue)| clue.rule != *rule) => {
                options.meet_unknown(draft, "", rule.variant).map_err(|_| {
                    Error::invalid(
                        format!("it names the rule {}, but no clue of it is given", rule.variant),
                        format!("Add a line for each, like {} r1c1-r1c2; if it is only a note, remove it", rule.name),
                    )
                })
            }
            _ => Ok(()),
        }
    }

    /// Whether it states a rule that names no cell.
    pub(super) fn is_for_the_board(&self) -> bool {
        match self {
            Self::Clues(clues) => !clues.iter().any(|clue| clue.contains(' ')),
            _ => matches!(self, Self::Diagonals(_)),
        }
    }
}

fn add_clue(draft: &mut Draft, line: &str, row: u32, options: &Options) -> Result<()> {
    let before = draft.clues.len();
    Statement::parse(line)?.map_or(Ok(()), |statement| statement.add_to(draft, &format!("row {row}"), options))?;
    // Typed by hand, `r1c1-r1c5` is more likely meant as a range than as a line that jumps.
    draft.clues[before..].iter().find_map(|(_, clue)| clue.jump(draft.size)).map_or(Ok(()), |pair| {
        let cells = all_of(pair.iter().map(|&cell| grid_name(draft.size, cell)));
        Err(Error::invalid(format!("{cells} do not touch"), "List every cell of the line: a hyphen is not a range"))
    })
}

/// The label that the code of a `.sdk` line stands for, and its text: `#Asomeone`.
fn coded(line: &str) -> Option<(&'static str, &str)> {
    let (code, text) = line.strip_prefix('#')?.split_at_checked(1)?;
    let codes =
        [("A", "setter"), ("D", "title"), ("S", "source"), ("U", "source"), ("L", "level"), ("B", ""), ("C", "")];
    let is_heading = is_label(line.split(':').next()?) || Block::named(line).is_some() || clue_line(line).is_some();
    codes.into_iter().find(|&(known, _)| known == code && !is_heading).map(|(_, label)| (label, text))
}

/// Whether the first lines of a file have the codes of a `.sdk` file, and not just words after a `#`.
pub(super) fn has_codes<'a>(lines: impl Iterator<Item = &'a str>) -> bool {
    let labels: Option<Vec<&str>> =
        lines.filter(|line| line.starts_with('#')).map(|line| Some(coded(line)?.0)).collect();
    labels.is_some_and(|labels| each_once(labels).len() > 1)
}

/// A field as a label and the rest.
pub(super) fn split(field: &str, has_codes: bool) -> (&str, &str) {
    let is_plainly_coded = |text: &str| matches!(text.as_bytes(), [b' ', ..] | [b'A'..=b'Z', b'a'..=b'z', ..]);
    let coded = coded(field).filter(|(_, text)| has_codes || is_plainly_coded(text));
    coded.or(field.split_once(':')).unwrap_or((field, ""))
}

fn is_label(label: &str) -> bool {
    Fact::named(label).is_some() || RULE_LABELS.contains(&plain(label).as_str())
}

const RULE_LABELS: [&str; 5] = ["rules", "rule", "variant", "variants", "constraints"];

/// A label alone, and the words on the line below it.
pub(super) fn headed(label: &str, below: &str) -> Option<Line> {
    let words: Vec<&str> = below.split([' ', '-']).collect();
    let is_prose = words.len() > 5 || plain(label).starts_with("rule") && !words.iter().any(|word| names_a_rule(word));
    labelled(label, &[below]).filter(|_| is_label(label) && !is_prose)?.ok()
}

fn plain(label: &str) -> String {
    let label = folded(label).to_lowercase().replace(['_', '-'], " ");
    label.trim_matches(|c: char| "[]#:\",;".contains(c) || c.is_whitespace()).to_owned()
}

fn sums_axis(label: &str) -> Option<Axis> {
    match label
        .trim_start_matches("sandwich ")
        .trim_start_matches("sw ")
        .trim_end_matches(" sums")
        .trim_end_matches(" clues")
    {
        "row" | "rows" if label != "row" => Some(Axis::Row),
        "col" | "cols" | "column" | "columns" if label != "col" && label != "column" => Some(Axis::Column),
        _ => None,
    }
}

/// Whether a line of text is a block's title or a labelled line.
pub(super) fn is_keyword_line(line: &str) -> bool {
    let (label, rest) = line.split_once([':', ',', ';', '\t']).unwrap_or((line, ""));
    let is_header = !line.contains(':') && rest.contains(char::is_alphabetic);
    states_a_clue(line)
        || !is_header
            && (Block::named(line).is_some_and(|block| block != Block::Givens || line.contains('['))
                || labelled(label, &[rest]).is_some())
}

pub(super) fn states_a_clue(line: &str) -> bool {
    clue_line(line.trim_matches('"')).is_some()
}

/// Reads a label and the values after it.
pub(super) fn labelled(label: &str, values: &[&str]) -> Option<Result<Line>> {
    let text = || {
        values.iter().filter(|value| !value.trim().is_empty()).map(|value| value.trim()).collect::<Vec<_>>().join(", ")
    };
    let label = plain(label);
    if let Some(rest) = label.strip_prefix("diagonals").or(label.strip_prefix("diagonal")) {
        let word = plain(&format!("{rest} {}", text()));
        let found = match word.as_str() {
            "" | "yes" | "true" | "x" => Some(Diagonals::BOTH),
            "no" | "false" => Some(Diagonals::default()),
            word => Diagonals::from_word(word),
        };
        let fault = || {
            Error::invalid(
                format!("diagonals {} is not understood", quoted(&word)),
                "Write diagonals alone for both, or add main or anti",
            )
        };
        return (found.is_some() || rest.is_empty()).then(|| found.map(Line::Diagonals).ok_or_else(fault));
    }
    if let Some(axis) = sums_axis(&label) {
        return Some(sums(values).map(|sums| Line::Sums(axis, sums)));
    }
    if RULE_LABELS.contains(&label.as_str()) {
        return named_rules(&text()).map(Ok);
    }
    Fact::named(&label).filter(|_| !text().is_empty()).map(|fact| Ok(Line::About(fact, text())))
}

/// The name of a rule without the words round it, as in "Sudoku X rules apply".
fn rule_name(text: &str) -> String {
    let name = plain(text);
    let name = [".", " apply", " applies", " rules", " rule", " sudoku"]
        .iter()
        .fold(name.as_str(), |name, end| name.strip_suffix(end).unwrap_or(name));
    name.trim_start_matches("sudoku ").replace(' ', "-")
}

/// `anti-knight, windoku`. Anything else is left for the check on leftover words.
fn named_rules(text: &str) -> Option<Line> {
    let text = text.to_lowercase().replace(" and ", ",");
    let is_plain = |name: &String| ["", "classic", "normal", "standard", "none", "sudoku"].contains(&name.as_str());
    let names: Vec<String> = text.split([',', ';', '+']).map(rule_name).filter(|name| !is_plain(name)).collect();
    match &names[..] {
        [name] if is_x(name) => Some(Line::Diagonals(Diagonals::BOTH)),
        [name]
            if let Some((rule, _)) = rule_named(name)
                && rule.form != Form::Board =>
        {
            Some(Line::Mention(rule))
        }
        _ => names.iter().all(|name| name.split('-').count() <= 2).then_some(Line::Clues(names)),
    }
}

fn is_x(name: &str) -> bool {
    ["x", "diagonal", "diagonals"].contains(&name.trim_start_matches("killer-").trim_end_matches("-killer"))
}

/// A whole line that is a clue, as `thermo r1c1-r1c2`, or the name of a rule.
pub(super) fn clue_line(text: &str) -> Option<Line> {
    let words: Vec<&str> = text.split_whitespace().collect();
    let is_clue = words.len() > 1
        && words[0].starts_with(char::is_alphabetic)
        && !is_path(words[0])
        && (is_path(words[1]) || words[0] == "all-given");
    let name = rule_name(text);
    match rule_named(&name) {
        _ if is_clue && (rule_named(words[0].trim_end_matches(':')).is_some() || words[1].contains('-')) => {
            Some(Line::Clues(vec![text.to_owned()]))
        }
        Some((rule, _)) if rule.form != Form::Board => names_a_rule(&name).then_some(Line::Mention(rule)),
        Some(_) => Some(Line::Clues(vec![name])),
        None if is_x(&name) && text.len() > 1 => Some(Line::Diagonals(Diagonals::BOTH)),
        None => (name == "no-boxes").then(|| Line::Clues(vec![name])),
    }
}

fn sums(values: &[&str]) -> Result<Vec<Option<u32>>> {
    let text = folded(&values.join(";")).replace(['[', ']'], "");
    let text = text.trim_end_matches([';', ' ']);
    let items: Vec<&str> = match [';', ','].into_iter().find(|&delimiter| text.contains(delimiter)) {
        Some(delimiter) => text.split(delimiter).collect(),
        None => text.split_whitespace().collect(),
    };
    let sum = |item: &str| match meaning(item) {
        Meaning::Number(sum) => Ok(Some(sum)),
        Meaning::Blank | Meaning::Placeholder => Ok(None),
        Meaning::Other => Err(Error::invalid(
            format!("{} is not a sum", quoted(item.trim())),
            "Give a number, or - for a line that has none",
        )),
    };
    items.into_iter().map(sum).collect()
}
