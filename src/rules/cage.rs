//! The killer cage: digits that differ and add up to the sum in its corner.

use super::sign::Guess;
use super::{Blame, Clue, Dealing, Form, Key, KeyForm, Parameter, Rule, Setting, Siblings, Sign, Takes};
use crate::constraint::{Constraint, Ways};
use crate::decoration::{Cage, Decoration};
use crate::grid::{Cell, CellSet, GroupKind, Layout};
use crate::motif::Motifs;
use crate::words::{joined, spelt};
use crate::{Error, Result};

pub(super) static CAGE: Rule = Rule {
    name: "cage",
    spellings: &[("killer", ""), ("killer-cage", "")],
    variant: "killer",
    form: Form::Shape,
    parameters: &[
        Parameter::optional(&["total", "sum"], Takes::Number),
        Parameter::optional(&["repeats"], Takes::Flag),
    ],
    keys: &[Key::drawn("killercage", KeyForm::Cells)],
    signs: &[
        Sign::new(summed, &["cage|dotted|dashed sum|sums|summing|add|total", "killer !little"]).by_custom(),
        Sign::new(
            distinct,
            &[
                "cage|dotted|dashed|killer not|no|never|non|without repeat",
                "cage distinct|unique|different-digit|be-different|all-different|once",
                "killer !little !repeat",
            ],
        )
        .by_custom(),
    ],
    open_rules: |clue| {
        Some(vec![
            clue.statement(clue.size()) + if clue.size() == 9 || may_repeat(clue) { "" } else { " repeats false" },
        ])
    },
    dealing: Dealing::Never,
    settle: |_, _| Ok(()),
    faults,
    noun: |clue| clue.number("total").map_or("cage".to_owned(), |sum| format!("cage of {sum}")),
    sentence: |clue| {
        if may_repeat(clue) {
            "Digits in a cage marked + add up to its sum, and may repeat."
        } else {
            "Digits in a cage differ and add up to its sum."
        }
        .to_owned()
    },
    gist: |clue| {
        if may_repeat(clue) {
            "cage sum|add|total; cage repeat"
        } else {
            "cage sum|add|total; cage repeat|differ|unique|distinct"
        }
    },
    at_sight: |_| None,
    constraints: |clue| {
        let (cells, sum) = (clue.cell_set(), clue.number("total"));
        match sum {
            _ if may_repeat(clue) => sum.map(|sum| clue.adding_to(sum)).into_iter().collect(),
            Some(sum) => vec![
                Constraint::Distinct(cells, GroupKind::Clue),
                Constraint::Ways(Ways::total(clue.size(), clue.cells.clone(), sum)),
            ],
            None => vec![Constraint::Distinct(
                cells,
                if cells.len() == clue.size() { GroupKind::Extra } else { GroupKind::Clue },
            )],
        }
    },
    decorations: |clue| match ordinary(clue) {
        Some(cage) => vec![Decoration::Cage(cage)],
        None => vec![Decoration::outline(clue.cell_set(), format!("{}+", joined(clue.number("total"), "")))],
    },
    holds: |clue, grid| {
        (may_repeat(clue) || clue.all_differ(grid))
            && clue.number("total").is_none_or(|sum| clue.values(grid).iter().sum::<u32>() == sum)
    },
};

fn may_repeat(clue: &Clue) -> bool {
    clue.get("repeats").is_some()
}

fn ordinary(clue: &Clue) -> Option<Cage> {
    (*clue.rule == CAGE && !may_repeat(clue)).then(|| Cage { cells: clue.cell_set(), sum: clue.number("total") })
}

impl Clue {
    /// What a format with a spelling of its own for cages means by one.
    pub(crate) fn cage(cells: impl IntoIterator<Item = Cell>, sum: Option<u32>) -> Self {
        Self { rule: &CAGE, cells: cells.into_iter().collect(), settings: vec![sum.map(Setting::Number), None] }
    }

    pub(crate) fn ordinary_cage(&self) -> Option<Cage> {
        ordinary(self)
    }

    /// The same facts, as clues that may lie across the earlier ones.
    pub(crate) fn free_to_cross<'a>(self, earlier: impl Iterator<Item = &'a Clue>) -> Vec<Self> {
        let crosses =
            |cage: &Cage| earlier.filter_map(ordinary).any(|other| other != *cage && other.cells.meets(cage.cells));
        let Some(Cage { cells, sum }) = ordinary(&self).filter(crosses) else { return vec![self] };
        let total = Self { settings: vec![sum.map(Setting::Number), Some(Setting::Flag(true))], ..self };
        vec![total, Self::of(&super::regions::EXTRA_REGION, "", cells)]
    }
}

fn faults(siblings: &Siblings) -> Vec<Blame> {
    let (layout, is_enforced) = (siblings.layout, !siblings.left.iter().any(|name| name == CAGE.name));
    let (mut earlier, mut faults) = (Vec::with_capacity(siblings.clues.len()), Vec::new());
    for (number, cage) in siblings.clues.iter().filter_map(|&(number, clue)| Some((number, ordinary(clue)?))) {
        let sum = if is_enforced { check_sum(cage, layout.size) } else { Ok(()) };
        let checked = sum.and_then(|()| earlier.iter().try_for_each(|&other| check_apart(cage, other, layout)));
        faults.extend(checked.err().map(|error| (Some(number), error)));
        earlier.push(cage);
    }
    // Any rule that is left may change what a digit counts for.
    if faults.is_empty() && siblings.left.is_empty() {
        faults.extend(check_grand_total(&earlier, layout).err().map(|error| (None, error)));
    }
    faults
}

fn check_sum(cage: Cage, size: usize) -> Result<()> {
    let count = cage.cells.len();
    if count > size {
        let remedy = format!("A cage has from 1 to {size} cells: check that no two cages share a label");
        return Err(Error::invalid(format!("the cage has {count} cells"), remedy));
    }
    let least = count * (count + 1) / 2;
    let most = least + count * (size - count);
    let Some(sum) = cage.sum.filter(|&sum| !(least..=most).contains(&(sum as usize))) else { return Ok(()) };
    let digits = if count == 1 { "one digit".to_owned() } else { format!("{} different digits", spelt(count)) };
    Err(Error::invalid(
        format!("{digits} cannot sum to {sum}"),
        format!("A cage of that size makes from {least} to {most}: check its sum and its cells"),
    ))
}

fn check_apart(cage: Cage, other: Cage, layout: &Layout) -> Result<()> {
    if !cage.cells.meets(other.cells) {
        return Ok(());
    }
    let corner = layout.name(other.corner());
    Err(match (other.sum, cage.sum) {
        (Some(a), Some(b)) if other.cells == cage.cells => {
            Error::invalid(format!("the cage at {corner} has two sums, {a} and {b}"), "Keep one of them")
        }
        (sum, _) => {
            let (of, shared) =
                (joined(sum.map(|sum| format!("of {sum} ")), ""), layout.names(other.cells & cage.cells));
            Error::invalid(
                format!("it overlaps the cage {of}at {corner} in {shared}"),
                "A cell belongs to one cage at most",
            )
        }
    })
}

fn check_grand_total(cages: &[Cage], layout: &Layout) -> Result<()> {
    let covered: CellSet = cages.iter().filter(|cage| cage.sum.is_some()).map(|cage| cage.cells).collect();
    let total: u32 = cages.iter().filter_map(|cage| cage.sum).sum();
    let due = layout.house_total() * layout.size as u32;
    if covered != layout.cells() || total == due {
        return Ok(());
    }
    let way = if total > due { "more" } else { "less" };
    let cause =
        format!("the cages cover the board and total {total}, which is {} {way} than {due}", total.abs_diff(due));
    Err(Error::invalid(cause, "A sum was probably mistyped: compare each with the original"))
}

/// Only the totals. Whether digits may repeat is said apart.
fn summed(motifs: &Motifs, blank: &Clue) -> Vec<Guess> {
    let sees_itself =
        |cells: CellSet| cells.iter().all(|cell| cells.without(cell).is_subset(motifs.layout.peers[cell]));
    let loosened = |mut clue: Clue| {
        *clue.slot("repeats") = Some(Setting::Flag(!sees_itself(clue.cell_set())));
        clue
    };
    let mut guesses = super::sign::numbered(&motifs.cages, blank);
    guesses
        .iter_mut()
        .flat_map(|guess| &mut guess.readings)
        .for_each(|clues| *clues = clues.drain(..).map(loosened).collect());
    guesses
}

fn distinct(motifs: &Motifs, blank: &Clue) -> Vec<Guess> {
    Guess::each(&motifs.cages, |cages| [blank.on_each(cages.items.iter().map(|cage| cage.cells.clone()))])
}

/// Makes one cage of a total and of the rule that its digits differ, and lets cages lie across each other.
pub(crate) fn gather_cages(clues: Vec<Clue>) -> Vec<Clue> {
    let is_bare = |clue: &Clue| ordinary(clue).is_some_and(|cage| cage.sum.is_none());
    let has_twin = |clue: &Clue| {
        *clue.rule == CAGE
            && clues
                .iter()
                .any(|other| *other.rule == CAGE && other.cells == clue.cells && is_bare(other) != is_bare(clue))
    };
    let whole = clues.iter().filter(|clue| !(is_bare(clue) && has_twin(clue)));
    whole.fold(Vec::new(), |mut gathered, clue| {
        let clue = if has_twin(clue) { Clue::cage(clue.cell_set(), clue.number("total")) } else { clue.clone() };
        gathered.extend(clue.free_to_cross(gathered.iter()));
        gathered
    })
}
