//! Anti-knight and anti-king: no equal digits lie one such move apart.

use super::sign::everywhere;
use super::{Dealing, Form, Key, KeyForm, Rule, Sign, Stated};
use crate::constraint::Constraint;
use crate::grid::{Cell, GroupKind, PerCell, row_and_column, step};

const KNIGHT: [(isize, isize); 4] = [(1, -2), (1, 2), (2, -1), (2, 1)];
const KING: [(isize, isize); 2] = [(1, -1), (1, 1)];

pub(super) static ANTI_KNIGHT: Rule = Rule {
    name: "anti-knight",
    spellings: &[],
    variant: "anti-knight",
    form: Form::Board,
    parameters: &[],
    keys: &[Key::undrawn("antiknight", KeyForm::Flag)],
    signs: &[Sign::new(
        everywhere,
        &["anti-knight|antiknight", "knight not|no|never|differ same|repeat|identical|equal|differ|itself|twice"],
    )],
    open_rules: |clue| clue.as_stated(),
    dealing: Dealing::Always,
    settle: |_, _| Ok(()),
    faults: |_| Vec::new(),
    noun: |_| "cells a knight's move apart".to_owned(),
    sentence: |_| "Cells a chess knight's move apart hold different digits.".to_owned(),
    gist: |_| "knight move|apart|away same|repeat|identical|equal|differ",
    at_sight: |_| None,
    constraints: |clue| constraints(clue, &KNIGHT),
    decorations: |_| Vec::new(),
    holds: |clue, grid| holds(clue, grid, |down, across| down * across == 2),
};

pub(super) static ANTI_KING: Rule = Rule {
    name: "anti-king",
    spellings: &[],
    variant: "anti-king",
    form: Form::Board,
    parameters: &[],
    keys: &[Key::undrawn("antiking", KeyForm::Flag)],
    signs: &[Sign::new(
        everywhere,
        &[
            "anti-king|antiking",
            "king not|no|never|differ same|repeat|identical|equal|differ|itself|twice",
            "not|no|never same|identical|equal|repeat touch|adjacent diagonally|corner !cage !line",
        ],
    )],
    open_rules: |clue| clue.as_stated(),
    dealing: Dealing::Always,
    settle: |_, _| Ok(()),
    faults: |_| Vec::new(),
    noun: |_| "cells a king's move apart".to_owned(),
    sentence: |_| "Cells that touch at a corner hold different digits.".to_owned(),
    gist: |_| "king move|apart|away same|repeat|identical|equal|differ",
    at_sight: |_| None,
    constraints: |clue| constraints(clue, &KING),
    decorations: |_| Vec::new(),
    holds: |clue, grid| holds(clue, grid, |down, across| down * across == 1),
};

fn constraints(clue: &Stated, moves: &[(isize, isize)]) -> Vec<Constraint> {
    let apart = |cell: Cell| {
        let reached = moves.iter().filter_map(move |&(down, right)| step(clue.size(), cell, down, right));
        reached.map(move |other| Constraint::Distinct([cell, other].into_iter().collect(), GroupKind::Apart))
    };
    clue.layout.cells().iter().flat_map(apart).collect()
}

fn holds(clue: &Stated, grid: &PerCell<u32>, is_move: fn(usize, usize) -> bool) -> bool {
    let (cells, at) = (clue.layout.cells(), |cell: Cell| row_and_column(clue.size(), cell));
    cells.iter().all(|a| {
        cells.iter().all(|b| grid[a] != grid[b] || !is_move(at(a).0.abs_diff(at(b).0), at(a).1.abs_diff(at(b).1)))
    })
}
