//! One use of a rule: its cells and its parameters, as every format speaks of them.

use std::cmp::Ordering;

use super::{Form, Rule, Takes, rule_named, sandwich, unknown_rule};
use crate::constraint::Pairs;
use crate::grid::{Cell, CellSet, Digit, grid_name, grid_neighbours, touches};
use crate::words::{all_of, joined, one_of};
use crate::{Error, Result};

/// The largest number that a clue may have.
const LARGEST: u32 = 9999;

/// The value of one of a [`Clue`]'s parameters.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Setting {
    /// A sum, a gap or a count.
    Number(u32),
    /// One of a few words, such as a dot's colour.
    Word(String),
    /// Yes or no.
    Flag(bool),
    /// Further cells, such as an arrow's bulb.
    Cells(Vec<Cell>),
    /// Digits, such as a quadruple's.
    Digits(Vec<Digit>),
}

/// One use of a rule. `docs/rules.md` lists the rules and their parameters.
///
/// ```
/// use pencilmark::{Clue, Puzzle, Setting};
///
/// let blank = Puzzle::blank(6)?;
/// let line = (1..=3).filter_map(|column| blank.cell(1, column));
/// let puzzle = blank.with_clue(Clue::new("whispers", line)?.with("gap", Setting::Number(4))?)?;
/// assert_eq!(puzzle.summary(), "6×6 whispers, 0 givens, 1 clue");
/// assert_eq!(puzzle.clues()[0].get("gap"), Some(&Setting::Number(4)));
/// # Ok::<(), pencilmark::Error>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Clue {
    pub(crate) rule: &'static Rule,
    pub(crate) cells: Vec<Cell>,
    /// One for each of the rule's parameters.
    pub(crate) settings: Vec<Option<Setting>>,
}

impl Clue {
    /// A clue of the rule with this name. A rule of the whole board takes no cells.
    ///
    /// # Errors
    /// If there is no such rule.
    pub fn new(rule: &str, cells: impl IntoIterator<Item = Cell>) -> Result<Self> {
        let (rule, preset) = rule_named(rule).ok_or_else(|| unknown_rule("rule", rule))?;
        Ok(Self::of(rule, preset, cells))
    }

    /// `preset` is a word or a number for the first parameter, or nothing.
    pub(crate) fn of(rule: &'static Rule, preset: &str, cells: impl IntoIterator<Item = Cell>) -> Self {
        let mut settings = vec![None; rule.parameters.len()];
        if !preset.is_empty() {
            settings[0] = Some(preset.parse().map_or_else(|_| Setting::Word(preset.to_owned()), Setting::Number));
        }
        Self { rule, cells: cells.into_iter().collect(), settings }
    }

    /// Sets a parameter.
    ///
    /// # Errors
    /// If the rule has no such parameter, or it cannot take this value.
    pub fn with(mut self, name: &str, setting: Setting) -> Result<Self> {
        let index = self.index(name).ok_or_else(|| unknown_rule("parameter", name))?;
        let takes = self.rule.parameters[index].takes;
        self.settings[index] = Some(match (takes, setting) {
            (Takes::Word(words), Setting::Word(word)) if words.contains(&word.to_lowercase().as_str()) => {
                Setting::Word(word.to_lowercase())
            }
            (Takes::Number, setting @ Setting::Number(..=LARGEST))
            | (Takes::Flag, setting @ Setting::Flag(_))
            | (Takes::Cells, setting @ Setting::Cells(_))
            | (Takes::Digits, setting @ Setting::Digits(_)) => setting,
            _ => return Err(takes.refusal(name)),
        });
        Ok(self)
    }

    /// The name of its rule.
    pub fn rule(&self) -> &'static str {
        self.rule.name
    }

    /// Its cells, in order where that matters.
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    /// The value of a parameter, if it is set.
    pub fn get(&self, name: &str) -> Option<&Setting> {
        self.settings[self.index(name)?].as_ref()
    }

    /// Each parameter that is set, after its name.
    pub fn settings(&self) -> impl Iterator<Item = (&'static str, &Setting)> {
        self.rule
            .parameters
            .iter()
            .zip(&self.settings)
            .filter_map(|(parameter, setting)| Some((parameter.names[0], setting.as_ref()?)))
    }

    pub(crate) fn index(&self, name: &str) -> Option<usize> {
        self.rule.parameters.iter().position(|parameter| parameter.names.contains(&name))
    }

    pub(super) fn slot(&mut self, name: &str) -> &mut Option<Setting> {
        let index = self.index(name).expect("a rule names only its own parameters");
        &mut self.settings[index]
    }

    pub(crate) fn number(&self, name: &str) -> Option<u32> {
        if let Setting::Number(number) = self.get(name)? { Some(*number) } else { None }
    }

    /// A number that [`settled`](Self::settled) has made sure of.
    pub(super) fn required(&self, name: &str) -> u32 {
        self.number(name).unwrap_or_default()
    }

    pub(super) fn word(&self, name: &str) -> &str {
        if let Some(Setting::Word(word)) = self.get(name) { word } else { "" }
    }

    pub(super) fn other_cells(&self, name: &str) -> &[Cell] {
        if let Some(Setting::Cells(cells)) = self.get(name) { cells } else { &[] }
    }

    pub(super) fn digits(&self, name: &str) -> &[Digit] {
        if let Some(Setting::Digits(digits)) = self.get(name) { digits } else { &[] }
    }

    pub(crate) fn cell_set(&self) -> CellSet {
        self.cells.iter().copied().collect()
    }

    /// Its cells and those of its parameters.
    pub(crate) fn every_cell(&self) -> CellSet {
        let of_setting = |setting: &Setting| {
            if let Setting::Cells(cells) = setting { cells.iter().copied().collect() } else { CellSet::EMPTY }
        };
        self.cell_set() | self.settings.iter().flatten().map(of_setting).collect()
    }

    /// The first two cells in a row that do not touch, if this is a line.
    pub(crate) fn jump(&self, size: usize) -> Option<&[Cell]> {
        self.cells.windows(2).find(|pair| self.rule.form == Form::Line && !touches(size, pair[0], pair[1]))
    }

    /// The clue in its one spelling, or what is wrong with it.
    pub(crate) fn settled(mut self, size: usize) -> Result<Self> {
        let (rule, count) = (self.rule, self.cells.len());
        let fault = |cause: String, remedy: &str| Err(Error::invalid(format!("the {} {cause}", rule.name), remedy));
        if !self.every_cell().is_subset(CellSet::board(size)) {
            return fault("leaves the board".to_owned(), &format!("Cells run from r1c1 to r{size}c{size}"));
        }
        let digits = self
            .settings
            .iter()
            .flatten()
            .flat_map(|setting| if let Setting::Digits(digits) = setting { &digits[..] } else { &[] });
        if let Some(digit) = digits.max().filter(|digit| digit.index() >= size) {
            return fault(
                format!("has a {digit}, which is not on this board"),
                &format!("Use digits from 1 to {size}"),
            );
        }
        match rule.form {
            Form::Board if count > 0 => return fault("rule takes no cells".to_owned(), "Remove them"),
            Form::Board => {}
            _ if count == 0 => return fault("has no cells".to_owned(), "List them like r1c1-r1c2"),
            _ if count > Pairs::LONGEST - 4 => return fault(format!("has {count} cells"), "Split it in two"),
            Form::Shape | Form::Ray if self.cell_set().len() < count => {
                return fault("lists a cell twice".to_owned(), "List each cell once");
            }
            Form::Edge if count != 2 || !grid_neighbours(size, self.cells[0]).contains(self.cells[1]) => {
                let cells = all_of(self.cells.iter().map(|&cell| grid_name(size, cell)));
                return fault(
                    format!("is between {cells}, which are not two cells that touch"),
                    "It needs two cells with a side in common",
                );
            }
            Form::Marks | Form::Shape => {
                self.cells.sort_unstable();
                self.cells.dedup();
            }
            Form::Line | Form::Ray | Form::Edge => {}
        }
        self.settings.iter_mut().for_each(|setting| drop(setting.take_if(|setting| *setting == Setting::Flag(false))));
        if let Some((parameter, _)) = rule
            .parameters
            .iter()
            .zip(&self.settings)
            .find(|(parameter, setting)| parameter.is_required && setting.is_none())
        {
            return fault(format!("has no {}", parameter.names[0]), "Add it");
        }
        (rule.settle)(&mut self, size)?;
        Ok(self)
    }

    /// Takes in another settled clue, if that is the same, or marks more cells alike.
    pub(crate) fn absorbs(&mut self, other: &Self) -> bool {
        let are_marks = self.rule.form == Form::Marks;
        let is_alike = self.rule == other.rule
            && (are_marks || self.cells.iter().eq(&other.cells))
            && self.settings == other.settings;
        if is_alike && are_marks {
            self.cells = (self.cell_set() | other.cell_set()).iter().collect();
        }
        is_alike
    }

    /// The order in which a puzzle keeps its clues: by rule, with whole rows and then columns first.
    pub(crate) fn order(&self, other: &Self, size: usize) -> Ordering {
        let line = |clue: &Self| {
            let line = sandwich::ordinary_line(clue, size);
            (line.is_none(), line)
        };
        let by_rule = self.rule.cmp(other.rule);
        by_rule
            .then_with(|| (line(self), &self.cells, &self.settings).cmp(&(line(other), &other.cells, &other.settings)))
    }

    /// The clue in open-rules' words: `whispers r1c1-r1c2 gap 5`.
    pub(crate) fn statement(&self, size: usize) -> String {
        let spelt = |(name, setting): (&str, &Setting)| match setting {
            Setting::Number(number) => format!(" {name} {number}"),
            Setting::Word(word) => format!(" {name} \"{word}\""),
            Setting::Flag(is_on) => format!(" {name} {is_on}"),
            Setting::Cells(cells) => {
                format!(" {name} [{}]", joined(cells.iter().map(|&cell| format!("\"{}\"", grid_name(size, cell))), ","))
            }
            Setting::Digits(digits) => format!(" {name} [{}]", joined(digits, ",")),
        };
        let path = joined(self.cells.iter().map(|&cell| grid_name(size, cell)), "-");
        format!("{} {path}", self.rule.name).trim_end().to_owned() + &self.settings().map(spelt).collect::<String>()
    }

    /// For a line: `loop true` becomes a last cell that is the first again.
    pub(super) fn close_loop(&mut self) {
        if self.slot("loop").take().is_some() && self.cells.first() != self.cells.last() {
            self.cells.push(self.cells[0]);
        }
    }

    /// For a line: `ends` become its first and last cell.
    pub(super) fn join_ends(&mut self) -> Result<()> {
        match self.slot("ends").take() {
            Some(Setting::Cells(ends)) if ends.len() == 2 => {
                self.cells = [&ends[..1], &self.cells, &ends[1..]].concat()
            }
            None if self.cells.len() > 1 => {}
            _ => {
                return Err(Error::invalid(
                    format!("the {} line needs two ends", self.rule.name),
                    "List them with its cells",
                ));
            }
        }
        Ok(())
    }
}

impl Takes {
    pub(crate) fn refusal(self, name: &str) -> Error {
        let remedy = match self {
            Self::Number => format!("Give a whole number up to {LARGEST}"),
            Self::Word(words) => format!("Use {}", one_of(words)),
            Self::Flag => "Use true or false".to_owned(),
            Self::Cells => "List cells like r1c1-r1c2".to_owned(),
            Self::Digits => "List digits like [1,2]".to_owned(),
        };
        Error::invalid(format!("{name} cannot have that value"), remedy)
    }
}
