//! What a clue is drawn with. Every rule whose clues can be drawn gives its tools, so none is listed here.

use crate::grid::{Cell, Digit, Layout};
use crate::rules::{Clue, Form, KeyForm, Parameter, RULES, Rule, Setting, Stated, Takes};
use crate::words::capitalised;

/// How the cells of a clue are pointed out.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Gesture {
    /// Cells that each get it, such as a given or an odd mark.
    Each,
    /// Cells that belong together, in any order.
    Shape,
    /// Cells in order.
    Line,
    /// Two cells with a side in common.
    Edge,
    /// The first two cells of a row or a column, from the side that its number is on.
    Outside,
    /// The first two cells of a diagonal, or the corner that is all of it.
    Diagonal,
    /// None: it holds on the whole board, or does not.
    Switch,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Draws {
    Given,
    Region,
    /// The one that falls from r1c1 is 0.
    Diagonal(usize),
    /// A rule, and the word for its first parameter.
    Clue(&'static Rule, &'static str),
}

/// One thing that can be [drawn](crate::Draft::draw) on a draft.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Tool {
    name: String,
    meaning: String,
    gesture: Gesture,
    pub(super) draws: Draws,
}

impl Tool {
    pub(super) fn all(size: usize) -> Vec<Self> {
        let own = |name: &str, meaning: &str, gesture, draws| Self {
            name: name.to_owned(),
            meaning: meaning.to_owned(),
            gesture,
            draws,
        };
        let diagonal = "No digit repeats on the shaded diagonal.";
        let board = [
            own("Digit", "The digits that are printed in the grid.", Gesture::Each, Draws::Given),
            own("Region", "Each outlined region holds every digit once.", Gesture::Shape, Draws::Region),
            own("Falling diagonal", diagonal, Gesture::Switch, Draws::Diagonal(0)),
            own("Rising diagonal", diagonal, Gesture::Switch, Draws::Diagonal(1)),
        ];
        let of_rule = |rule: &'static Rule| {
            let words = match rule.parameters.first().map(|first| first.takes) {
                Some(Takes::Word(words)) => words,
                _ => &[""],
            };
            words.iter().filter_map(move |word| Self::of_rule(rule, word, size))
        };
        board.into_iter().chain(RULES.into_iter().flat_map(of_rule)).collect()
    }

    /// It is named and explained by a sample clue.
    fn of_rule(rule: &'static Rule, word: &'static str, size: usize) -> Option<Self> {
        let gesture = match rule.form {
            Form::Board => Gesture::Switch,
            Form::Marks => Gesture::Each,
            Form::Shape => Gesture::Shape,
            Form::Line => Gesture::Line,
            Form::Edge => Gesture::Edge,
            // A clone has two shapes, which no one gesture gives.
            Form::Ray if typed_parameter(rule).is_none() => return None,
            Form::Ray if rule.keys.iter().any(|key| key.form == KeyForm::Diagonal) => Gesture::Diagonal,
            Form::Ray => Gesture::Outside,
        };
        let cells: Vec<usize> = match gesture {
            Gesture::Switch => Vec::new(),
            Gesture::Edge => vec![0, 1],
            Gesture::Shape if rule.parameters.is_empty() => vec![0, size + 1, 2 * size + 2],
            Gesture::Shape => vec![0, 1, size, size + 1],
            _ => (0..size).collect(),
        };
        let mut clue = Clue::of(rule, word, cells.into_iter().map(Cell::from_index));
        if let Some(parameter) = typed_parameter(rule).filter(|parameter| parameter.is_required) {
            clue = clue.with(parameter.names[0], setting(parameter, "1")?).ok()?;
        }
        let (clue, layout) = (clue.settled(size).ok()?, Layout::plain(size));
        let stated = Stated { clue: &clue, layout: &layout, others: &[] };
        let name = match gesture {
            Gesture::Outside | Gesture::Diagonal => rule.variant.to_owned(),
            Gesture::Switch if word.is_empty() => rule.variant.to_owned(),
            Gesture::Switch => {
                format!("every {} is given", if word.len() > 2 { format!("{word} dot") } else { word.to_uppercase() })
            }
            _ => (rule.noun)(&stated),
        };
        Some(Self {
            name: capitalised(&name),
            meaning: (rule.sentence)(&stated),
            gesture,
            draws: Draws::Clue(rule, word),
        })
    }

    /// What it is called: "Cage", "White dot".
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The rule that it stands for, in a sentence.
    pub fn meaning(&self) -> &str {
        &self.meaning
    }

    /// How its cells are pointed out.
    pub fn gesture(&self) -> Gesture {
        self.gesture
    }

    /// How many figures can be typed for it, as for a cage's sum. For most there are none.
    pub fn figures(&self) -> usize {
        match self.draws {
            Draws::Given => 1,
            Draws::Clue(rule, _) => match (typed_parameter(rule).map(|parameter| parameter.takes), self.gesture) {
                (None, _) => 0,
                (Some(Takes::Digits), Gesture::Each) => 9,
                (Some(Takes::Digits), _) => 4,
                (_, Gesture::Edge | Gesture::Line) if rule.parameters[0].names[0] != "total" => 1,
                _ => 2,
            },
            Draws::Region | Draws::Diagonal(_) => 0,
        }
    }
}

/// The parameter that is set by typing figures.
pub(super) fn typed_parameter(rule: &Rule) -> Option<&Parameter> {
    rule.parameters.iter().find(|parameter| matches!(parameter.takes, Takes::Number | Takes::Digits))
}

pub(super) fn setting(parameter: &Parameter, typed: &str) -> Option<Setting> {
    match parameter.takes {
        Takes::Digits => Some(typed.chars().filter_map(Digit::from_char).collect::<Vec<Digit>>())
            .filter(|digits| !digits.is_empty())
            .map(Setting::Digits),
        _ => typed.parse().ok().map(Setting::Number),
    }
}
