//! Random puzzles of mixed rules, and a naive solver that shares no logic with the real one.

use crate::generate::{Random, fill};
use crate::grid::{Axis, Cell, CellSet, Diagonals, Digit, DigitSet, Grid, PerCell, boxes, grid_neighbours, step};
use crate::puzzle::{Draft, Position, Puzzle};
use crate::rules::{Clue, Form, RULES, Rule, Setting, Stated, Takes, rule_named};
use crate::search::Limits;

/// Whether a full grid keeps every clue by its plain statement.
pub(crate) fn keeps_every_rule(puzzle: &Puzzle, grid: &Grid) -> bool {
    puzzle.stated().all(|clue| (clue.rule.holds)(&clue, &grid.values()))
}

/// Every solution, by trying each digit in each cell in order.
pub(crate) fn naive_solutions(puzzle: &Puzzle) -> Vec<Grid> {
    fn extend(puzzle: &Puzzle, peers: &PerCell<CellSet>, grid: &mut Grid, open: &[Cell], found: &mut Vec<Grid>) {
        let Some((&cell, rest)) = open.split_first() else {
            return found.extend(keeps_every_rule(puzzle, grid).then_some(*grid));
        };
        for digit in puzzle.digits() {
            grid[cell] = Some(digit);
            let is_decided = |clue: &Stated| {
                // An equal sum is compared with the first of its set.
                let first = clue.others.iter().find(|other| other.rule == clue.rule && other.settings == clue.settings);
                !matches!(clue.rule.form, Form::Board | Form::Marks)
                    && clue.every_cell().contains(cell)
                    && first.into_iter().chain([clue.clue]).all(|clue| clue.every_cell().is_subset(grid.filled()))
            };
            if peers[cell].iter().all(|other| grid[other] != Some(digit))
                && puzzle.stated().filter(is_decided).all(|clue| (clue.rule.holds)(&clue, &grid.values()))
            {
                extend(puzzle, peers, grid, rest, found);
            }
        }
        grid[cell] = None;
    }
    let (mut found, open) = (Vec::new(), puzzle.open_cells().iter().collect::<Vec<Cell>>());
    let peers = PerCell::from_fn(|cell| {
        puzzle.cells().filter(|&other| see_each_other(puzzle, [cell, other])).collect::<CellSet>()
    });
    let givens = puzzle.givens;
    if givens.filled().iter().all(|cell| peers[cell].iter().all(|other| givens[other] != givens[cell])) {
        extend(puzzle, &peers, &mut { givens }, &open, &mut found);
    }
    found
}

/// By the board alone. What clues keep apart is left to their plain statements.
fn see_each_other(puzzle: &Puzzle, cells: [Cell; 2]) -> bool {
    let (size, layout) = (puzzle.size(), &puzzle.layout);
    let places @ [a, b] = cells.map(|cell| (cell.index() / size, cell.index() % size));
    a != b
        && (a.0 == b.0
            || a.1 == b.1
            || layout.regions.iter().any(|region| cells.iter().all(|&cell| region.contains(cell)))
            || (layout.diagonals.main && places.iter().all(|(row, column)| row == column))
            || (layout.diagonals.anti && places.iter().all(|(row, column)| row + column == size - 1)))
}

/// A clue of any shape and parameters that its rule accepts, if one turns up.
pub(crate) fn random_clue(rule: &'static Rule, size: usize, random: &mut Random) -> Option<Clue> {
    (0..200).find_map(|_| {
        let mut clue = Clue::of(rule, "", random_cells(rule.form, size, random));
        for parameter in rule.parameters {
            let setting = match parameter.takes {
                _ if !parameter.is_required && random.below(3) > 0 => continue,
                Takes::Number => Setting::Number(
                    1 + random.below([size / 2, 3 * size][usize::from(parameter.names.contains(&"sum"))]) as u32,
                ),
                Takes::Word(words) => Setting::Word(words[random.below(words.len())].to_owned()),
                Takes::Flag => Setting::Flag(true),
                Takes::Cells => Setting::Cells(random_cells(Form::Line, size, random)),
                Takes::Digits => {
                    Setting::Digits((0..=random.below(3)).map(|_| Digit::from_index(random.below(size))).collect())
                }
            };
            clue = clue.with(parameter.names[0], setting).unwrap();
        }
        clue.settled(size).ok()
    })
}

fn random_cells(form: Form, size: usize, random: &mut Random) -> Vec<Cell> {
    let (start, length) = (
        random.cell(CellSet::board(size)).unwrap(),
        if form == Form::Edge { 2 } else { 1 + random.below(size.min(6)) },
    );
    let along = |(down, right)| std::iter::successors(Some(start), |&cell| step(size, cell, down, right)).collect();
    match (form, random.below(4)) {
        (Form::Board, _) => Vec::new(),
        (Form::Ray, 0) => along((1, 1)),
        (Form::Ray, way) => Axis::BOTH[way % 2].line(size, random.below(size)).collect(),
        (Form::Shape, 0) => [(0, 0), (0, 1), (1, 0), (1, 1)]
            .into_iter()
            .filter_map(|(down, right)| step(size, start, down, right))
            .collect(),
        _ => (1..length).fold(vec![start], |mut path, _| {
            path.extend(random.cell(grid_neighbours(size, path[path.len() - 1]) - path.iter().copied().collect()));
            path
        }),
    }
}

/// A puzzle with a few clues of one rule, and one of its solutions. It is 9×9 if the rule has no smaller clue.
pub(crate) fn with_rule(rule: &'static Rule, size: usize, givens: usize, random: &mut Random) -> (Puzzle, Grid) {
    if size < 9 && random_clue(rule, size, &mut Random::new(&[0])).is_none() {
        return with_rule(rule, 9, 40, random);
    }
    let (mut puzzle, mut solution) = (Puzzle::blank(size).unwrap(), None);
    for round in 0..400 {
        if round >= 6 && solution.is_some() {
            break;
        }
        let Some(Ok(more)) = random_clue(rule, size, random).map(|clue| puzzle.with_clue(clue)) else { continue };
        if let Some(found) = more.solve(Limits::default().solutions(1).nodes(20_000)).first {
            (puzzle, solution) = (more, Some(found.0));
        }
    }
    let solution = solution.unwrap_or_else(|| panic!("no {size}×{size} puzzle has the rule {}", rule.name));
    random.shuffled(puzzle.cells()).into_iter().take(givens).for_each(|cell| puzzle.givens[cell] = solution[cell]);
    (puzzle, solution)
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
        add_clues(&mut draft, &solution, random);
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

/// Adds sandwich sums, or clues of any other rules, that fit the solution.
fn add_clues(draft: &mut Draft, solution: &Grid, random: &mut Random) {
    let (board, is_sandwich) = (draft.clone().build().unwrap(), random.below(3) == 0);
    for _ in 0..random.below(2 * draft.size) {
        let rule = if is_sandwich { rule_named("sandwich").unwrap().0 } else { RULES[random.below(RULES.len())] };
        let others: Vec<Clue> = draft.clues().filter(|clue| clue.rule == rule).cloned().collect();
        let fits = |clue: &Clue| {
            let mut whole = clue.clone();
            others.iter().for_each(|other| _ = whole.absorbs(other));
            (rule.holds)(&Stated { clue: &whole, layout: &board.layout, others: &others }, &solution.values())
        };
        let clue = (0..30).filter_map(|_| random_clue(rule, draft.size, random)).find(fits);
        draft.clues.extend(clue.map(|clue| (String::new(), clue)));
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
            draft.add("test", Clue::cage(cells, (random.below(10) >= gaps).then(|| digits.union(cells).sum())));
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
            (strikes | DigitSet::of(digit)).to_string(),
        ];
        position.enter(cell, &texts[random.below(texts.len())]).unwrap();
    }
    position
}
