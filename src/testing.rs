//! Random puzzles of mixed rules, and a naive solver that shares no logic with the real one.

use crate::generate::{Random, fill};
use crate::grid::{Axis, Cell, CellSet, Diagonals, Digit, DigitSet, Grid, boxes, grid_neighbours};
use crate::puzzle::{Draft, Position, Puzzle};
use crate::rules::{Cage, Clue};

/// The sum inside a sandwich by the letter of its rule; `Err` if a crust occurs too often or too
/// seldom, and `Ok(None)` if there are not two bounds, so that any sum holds.
pub(crate) fn naive_sum(sandwich: &Sandwich, size: usize, digits: &[Digit]) -> Result<Option<u32>, ()> {
    let crusts = sandwich.crusts(size);
    let places =
        |wanted: &[Digit]| (0..digits.len()).filter(|&place| wanted.contains(&digits[place])).collect::<Vec<_>>();
    let (low, high) = (places(&crusts[..1]), places(&crusts[1..]));
    let mut bounds = match sandwich.occurrences {
        _ if sandwich.named_crusts.is_some() => places(&crusts),
        Occurrences::ExactlyOne if low.len() != 1 || high.len() != 1 => return Err(()),
        Occurrences::AtMostOne if low.len() > 1 || high.len() > 1 => return Err(()),
        _ => low.first().into_iter().chain(high.first()).copied().collect(),
    };
    bounds.sort();
    Ok((bounds.len() > 1).then(|| digits[bounds[0] + 1..bounds[1]].iter().map(|digit| digit.value()).sum()))
}

pub(crate) fn naive_holds(sandwich: &Sandwich, size: usize, digits: &[Digit]) -> bool {
    naive_sum(sandwich, size, digits).is_ok_and(|sum| sum.is_none_or(|sum| sum == sandwich.sum))
}

/// Every solution, by trying each digit in each cell in order.
pub(crate) fn naive_solutions(puzzle: &Puzzle) -> Vec<Grid> {
    fn extend(puzzle: &Puzzle, groups: &[CellSet], grid: &mut Grid, index: usize, found: &mut Vec<Grid>) {
        let Some(cell) = puzzle.cells().nth(index) else { return found.push(*grid) };
        for digit in puzzle.givens[cell].map_or(puzzle.digits(), DigitSet::of) {
            grid[cell] = Some(digit);
            let repeats = groups
                .iter()
                .filter(|group| group.contains(cell))
                .any(|group| group.without(cell).iter().any(|other| grid[other] == Some(digit)));
            let holds = |clue: &Clue| match clue {
                Clue::Cage(cage) => cage
                    .cells
                    .iter()
                    .map(|cell| grid[cell].map(Digit::value))
                    .sum::<Option<u32>>()
                    .is_none_or(|sum| cage.sum.is_none_or(|due| sum == due)),
                Clue::Sandwich(sandwich) => sandwich
                    .path
                    .iter()
                    .map(|&cell| grid[cell])
                    .collect::<Option<Vec<_>>>()
                    .is_none_or(|digits| naive_holds(sandwich, puzzle.size(), &digits)),
            };
            if !repeats && puzzle.clues.iter().all(holds) {
                extend(puzzle, groups, grid, index + 1, found);
            }
        }
        grid[cell] = puzzle.givens[cell];
    }
    let (groups, mut found) = (puzzle.groups().into_iter().map(|group| group.cells).collect::<Vec<_>>(), Vec::new());
    extend(puzzle, &groups, &mut { puzzle.givens }, 0, &mut found);
    found
}

/// A puzzle with a random mix of every rule of a grid, and one of its solutions.
pub(crate) fn mixed_puzzle(size: usize, givens: usize, random: &mut Random) -> (Puzzle, Grid) {
    loop {
        let mut draft = Draft::new(size).unwrap();
        draft.diagonals = Diagonals::from_word(Diagonals::WORDS[random.below(10).saturating_sub(6)]).unwrap();
        let Some(solution) = fill(&draft.clone().build().unwrap(), random) else { continue };
        if random.below(4) == 0 {
            draft.set_regions(&swapped_boxes(size, &solution, random));
        }
        add_sandwiches(&mut draft, &solution, random);
        if random.below(2) == 0 {
            add_cages(&mut draft, &solution, random);
        }
        random
            .shuffled(CellSet::board(size))
            .into_iter()
            .take(givens)
            .for_each(|cell| draft.givens[cell] = solution[cell]);
        if let Ok(puzzle) = draft.build() {
            return (puzzle, solution);
        }
    }
}

/// Swapping equal digits between two regions keeps a solution valid.
fn swapped_boxes(size: usize, solution: &Grid, random: &mut Random) -> Vec<CellSet> {
    let mut regions = boxes(size);
    for index in 1..size {
        let a = random.cell(regions[index - 1]).unwrap();
        let b = regions[index].iter().find(|&b| solution[b] == solution[a]).unwrap();
        regions[index - 1] = regions[index - 1].without(a) | CellSet::of(b);
        regions[index] = regions[index].without(b) | CellSet::of(a);
    }
    regions
}

fn add_sandwiches(draft: &mut Draft, solution: &Grid, random: &mut Random) {
    let size = draft.size;
    let mut paths: Vec<Vec<Cell>> = random
        .shuffled(Axis::BOTH.into_iter().flat_map(|axis| (0..size).map(move |index| axis.line(size, index).collect())));
    paths.truncate(random.below(2) * random.below(2 * size + 1));
    if random.below(4) == 0 {
        paths.push(random.shuffled(CellSet::board(size))[..3 + random.below(4)].to_vec());
    }
    for path in paths {
        let mut sandwich = Sandwich { occurrences: Occurrences::ALL[random.below(3)], ..Sandwich::new(path, 0) };
        if random.below(12) == 0 {
            sandwich.named_crusts = Some([(); 2].map(|()| Digit::from_index(random.below(size))));
        }
        if let Ok(sum) =
            naive_sum(&sandwich, size, &sandwich.path.iter().map(|&cell| solution[cell].unwrap()).collect::<Vec<_>>())
        {
            draft.add("test", Clue::Sandwich(Sandwich { sum: sum.unwrap_or(3), ..sandwich }));
        }
    }
}

fn add_cages(draft: &mut Draft, solution: &Grid, random: &mut Random) {
    let (size, digits) = (draft.size, solution.to_lists(draft.size));
    let (mut free, gaps) = (CellSet::board(size), random.below(3));
    while let Some(start) = random.cell(free) {
        let mut cells = CellSet::of(start);
        for _ in 0..random.below(5) {
            cells |= random
                .cell(free.filter(|cell| {
                    grid_neighbours(size, cell).meets(cells) && !digits.union(cells).meets(digits[cell])
                }))
                .into_iter()
                .collect();
        }
        free -= cells;
        if random.below(8) >= gaps {
            draft.add(
                "test",
                Clue::Cage(Cage { cells, sum: (random.below(10) >= gaps).then(|| digits.union(cells).sum()) }),
            );
        }
    }
}

/// Types at random into some cells. With `slips`, a few of the digits and strikes are wrong.
pub(crate) fn played(puzzle: &Puzzle, solution: &Grid, slips: bool, random: &mut Random) -> Position {
    let mut position = Position::from(puzzle.clone());
    let count = random.below(puzzle.open_cells().len() + 1);
    for cell in random.shuffled(puzzle.open_cells()).into_iter().take(count) {
        let digit = if slips && random.below(count) == 0 {
            Digit::from_index(random.below(puzzle.size()))
        } else {
            solution[cell].unwrap()
        };
        let strikes: DigitSet = random.shuffled(puzzle.digits().without(digit)).into_iter().take(2).collect();
        let texts = [
            format!("{digit}"),
            format!("{digit}"),
            format!("{digit}?"),
            format!("-{strikes}"),
            format!("{digit}?-{strikes}"),
        ];
        position.enter(cell, &texts[random.below(texts.len())]).unwrap();
    }
    position
}
