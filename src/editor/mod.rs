//! Copying a puzzle from paper: what a drag, a tap or a typed number does to a [`Draft`].

#[cfg(test)]
mod tests;
mod tool;

use tool::{Draws, setting, typed_parameter};
pub use tool::{Gesture, Tool};

use crate::grid::{Cell, CellSet, Digit, Layout, row_and_column, step};
use crate::puzzle::{Draft, Position};
use crate::rules::{Clue, Form, Rule, Siblings};
use crate::{Error, Result};

impl Draft {
    /// What can be drawn on it: givens first, and then in the order of the rules. A cracked board takes only givens.
    pub fn tools(&self) -> Vec<Tool> {
        Tool::all(self.size).into_iter().filter(|tool| self.cracked.is_none() || tool.draws == Draws::Given).collect()
    }

    /// Draws on some cells, with any figures that were typed. A clue replaces those that it cannot stand beside.
    /// Drawing a dot, a mark or a switch again takes it away. Figures typed on one cell of a cage or a line go to that.
    ///
    /// ```
    /// let mut draft = pencilmark::Draft::new(4)?;
    /// let cage = &draft.tools().into_iter().find(|tool| tool.name() == "Cage").unwrap();
    /// let cells = [1, 2].map(|column| draft.cell(1, column).unwrap());
    /// draft.draw(cage, &cells, "");
    /// draft.draw(cage, &cells[1..], "7");
    /// assert_eq!(draft.build()?.summary(), "4×4 killer, 0 givens, 1 cage");
    /// # Ok::<(), pencilmark::Error>(())
    /// ```
    pub fn draw(&mut self, tool: &Tool, cells: &[Cell], typed: &str) {
        self.show_own_clues(tool);
        let cells: Vec<Cell> = cells.iter().copied().filter(|&cell| CellSet::board(self.size).contains(cell)).collect();
        match (tool.draws, tool.gesture()) {
            (Draws::Given, _) => {
                let digit = typed.chars().last().and_then(Digit::from_char);
                if digit.is_none_or(|digit| digit.index() < self.size) {
                    cells.iter().for_each(|&cell| self.set_given(cell, digit));
                }
            }
            (Draws::Region, _) => self.draw_region(&cells),
            (Draws::Diagonal(which), _) => {
                let mut diagonals = self.diagonals();
                diagonals[which] ^= true;
                self.set_diagonals(diagonals);
            }
            (Draws::Clue(..), Gesture::Switch | Gesture::Edge | Gesture::Each)
                if typed.is_empty() && self.has(tool, &cells) =>
            {
                self.erase(tool, &cells);
            }
            (Draws::Clue(rule, word), _) => {
                let is_meant = |clue: &&Clue| cells.len() == 1 || clue.cells == self.reach(tool, &cells);
                let older = self.pointed_at(tool, &cells).filter(is_meant).map(|clue| clue.cells.clone());
                if older.is_none() || !typed.is_empty() {
                    let cells = older.unwrap_or_else(|| self.reach(tool, &cells));
                    self.put(Clue::of(rule, word, cells), typed);
                }
            }
        }
    }

    /// Takes away what a tool has drawn on these cells. With the tool for regions, the boxes come back.
    pub fn erase(&mut self, tool: &Tool, cells: &[Cell]) {
        self.show_own_clues(tool);
        let (set, size) = (self.reach(tool, cells).into_iter().collect::<CellSet>(), self.size);
        match tool.draws {
            Draws::Given => self.draw(tool, cells, ""),
            Draws::Region => self.regions = None,
            Draws::Diagonal(_) if self.has(tool, cells) => self.draw(tool, cells, ""),
            Draws::Diagonal(_) => {}
            Draws::Clue(rule, _) if tool.gesture() == Gesture::Each => self.unmark(rule, set),
            Draws::Clue(rule, _) => {
                let first = cells.first().copied();
                self.clues.retain(|(_, clue)| !match tool.gesture() {
                    Gesture::Switch => is_of(tool, clue),
                    Gesture::Edge if cells.len() == 2 => clue.rule == rule && clue.cell_set() == set,
                    Gesture::Outside | Gesture::Diagonal => {
                        clue.rule == rule && clue.cell_set() == set && starts_at(clue, first, size)
                    }
                    _ => clue.rule == rule && clue.every_cell().meets(set),
                });
            }
        }
    }

    /// Whether a tool's switch is on, or its dot or mark is on these cells.
    pub fn has(&self, tool: &Tool, cells: &[Cell]) -> bool {
        let set: CellSet = cells.iter().copied().collect();
        let mut clues = self.clues().filter(|clue| is_of(tool, clue));
        match (tool.draws, tool.gesture()) {
            (Draws::Diagonal(which), _) => self.diagonals()[which],
            (_, Gesture::Switch) => clues.next().is_some(),
            (_, Gesture::Each) => set.is_subset(clues.map(Clue::cell_set).collect()),
            _ => clues.any(|clue| clue.cell_set() == set),
        }
    }

    /// The draft as JSON that [`resume`](Self::resume) takes, faults and all. Only a clue with no shape is left out.
    pub fn save(&self) -> String {
        Position::from(self.sketch()).to_json(None)
    }

    /// The draft that was [saved](Self::save), or that of a puzzle in any text.
    ///
    /// # Errors
    /// If the text has not even a faulty puzzle.
    pub fn resume(saved: &str) -> Result<Self> {
        saved.parse().map(|puzzle| Self::from(&puzzle)).or_else(|error: Error| error.draft().cloned().ok_or(error))
    }

    /// The shape or line of this tool that was last drawn over the first of these cells.
    fn pointed_at(&self, tool: &Tool, cells: &[Cell]) -> Option<&Clue> {
        let cell = *cells.first().filter(|_| matches!(tool.gesture(), Gesture::Shape | Gesture::Line))?;
        self.clues().filter(|clue| is_of(tool, clue) && clue.every_cell().contains(cell)).last()
    }

    /// The cells of the clue that a gesture stands for. A ray goes on to the far side.
    fn reach(&self, tool: &Tool, cells: &[Cell]) -> Vec<Cell> {
        match (tool.gesture(), cells) {
            (Gesture::Switch, _) => Vec::new(),
            (Gesture::Outside | Gesture::Diagonal, &[first, second, ..]) if first != second => {
                let [from, to] = [first, second].map(|cell| row_and_column(self.size, cell));
                let (down, right) = (to.0.cmp(&from.0) as isize, to.1.cmp(&from.1) as isize);
                std::iter::successors(Some(first), |&cell| step(self.size, cell, down, right)).collect()
            }
            (Gesture::Shape | Gesture::Each, _) => cells.iter().copied().collect::<CellSet>().iter().collect(),
            _ => cells.to_vec(),
        }
    }

    /// A clue that lacks a number or cells is not drawn yet.
    fn put(&mut self, mut clue: Clue, typed: &str) {
        let rule = clue.rule;
        if let Some((parameter, setting)) = typed_parameter(rule).and_then(|own| Some((own, setting(own, typed)?))) {
            let Ok(numbered) = clue.with(parameter.names[0], setting) else { return };
            clue = numbered;
        }
        let is_a_dot_of_a_line = rule.form == Form::Line && clue.cells.len() < 2;
        let Some(clue) = clue.settled(self.size).ok().filter(|_| !is_a_dot_of_a_line) else { return };
        if rule.form == Form::Marks {
            self.unmark(rule, clue.cell_set());
        }
        let size = self.size;
        self.clues.retain(|(_, older)| !replaces(&clue, older, size));
        self.add_clue(clue);
    }

    /// Once a rule's clues are changed, the setter's drawing no longer shows them.
    fn show_own_clues(&mut self, tool: &Tool) {
        self.shown.drawn.retain(|name| !matches!(tool.draws, Draws::Clue(rule, _) if rule.name == name));
    }

    fn unmark(&mut self, rule: &Rule, cells: CellSet) {
        self.clues.retain_mut(|(_, clue)| {
            clue.cells.retain(|&cell| clue.rule != rule || !cells.contains(cell));
            clue.rule != rule || !clue.cells.is_empty()
        });
    }

    /// A whole region stands by itself. Fewer cells join the region of the first.
    fn draw_region(&mut self, cells: &[Cell]) {
        let set: CellSet = cells.iter().copied().collect();
        let others: Vec<String> =
            (CellSet::board(self.size) - set).iter().filter_map(|cell| self.region(cell)).collect();
        let unused = ('1'..='9').chain('a'..='z').map(String::from).find(|label| !others.contains(label));
        let label = if set.len() == self.size { unused } else { cells.first().and_then(|&first| self.region(first)) };
        label.iter().for_each(|label| set.iter().for_each(|cell| self.set_region(cell, label)));
    }
}

fn is_of(tool: &Tool, clue: &Clue) -> bool {
    let Draws::Clue(rule, word) = tool.draws else { return false };
    clue.rule == rule && (word.is_empty() || Clue::of(rule, word, []).settings[0] == clue.settings[0])
}

/// A sandwich is the same from both sides, and is settled so.
fn starts_at(clue: &Clue, first: Option<Cell>, size: usize) -> bool {
    let reversed = Clue { cells: clue.cells.iter().rev().copied().collect(), ..clue.clone() };
    clue.cells.first().copied() == first || reversed.settled(size).ok() == clue.clone().settled(size).ok()
}

/// Whether two clues take one place, or have a fault together that neither has alone.
fn replaces(new: &Clue, older: &Clue, size: usize) -> bool {
    let Some(older) = older.clone().settled(size).ok().filter(|older| older.rule == new.rule) else { return false };
    let layout = Layout::plain(size);
    let blames_the_last = |clues: &[&Clue]| {
        let siblings = Siblings { clues: clues.iter().copied().enumerate().collect(), layout: &layout, left: &[] };
        (new.rule.faults)(&siblings).iter().any(|&(number, _)| number == Some(clues.len() - 1))
    };
    // A wrong number hides any other fault, and is corrected later.
    let bare =
        Clue { settings: vec![None; new.settings.len()], ..new.clone() }.settled(size).unwrap_or_else(|_| new.clone());
    match new.rule.form {
        Form::Board => false,
        Form::Edge => older.cell_set() == new.cell_set(),
        Form::Line if older.cells.iter().rev().eq(&new.cells) => true,
        _ if older.cells == new.cells && older.every_cell() == new.every_cell() => true,
        _ => blames_the_last(&[&older, &bare]) && !blames_the_last(&[&bare]),
    }
}
