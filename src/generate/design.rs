//! Clues and a full grid that fits them. The shapes come first, and the grid gives way to them.

use super::mix::Mix;
use super::random::Random;
use super::shapes::{Orbit, Shapes, Symmetry};
use crate::grid::{Cell, CellSet, Grid};
use crate::puzzle::Puzzle;
use crate::rules::{Clue, Dealing, Form, Rule, Stated, Takes, rule_named};
use crate::search::{Limits, Solver};

const NODES_TO_REFILL: u64 = 100;
const ORBITS_TRIED: usize = 30;
const CAGE_LENGTHS: [usize; 2] = [2, 4];

pub(super) struct Design {
    /// With only the rules of the whole board.
    board: Puzzle,
    pub(super) solution: Grid,
    /// The clues, each with its images.
    pub(super) orbits: Vec<Vec<Clue>>,
    shapes: Shapes,
}

impl Design {
    pub(super) fn new(mix: &Mix, board: Puzzle, solution: Grid, random: &mut Random) -> Self {
        let cage = rule_named("cage").map(|(rule, _)| rule).filter(|_| mix.has_cages);
        let mut rules: Vec<&'static Rule> = mix.proposing().chain(cage).collect();
        // What fits any grid comes last, so that it does not hold the grid back.
        rules.sort_by_key(|rule| {
            [Form::Line, Form::Edge, Form::Shape].iter().position(|&form| form == rule.form).unwrap_or(usize::MAX)
        });
        let symmetries = [Symmetry::HalfTurn, Symmetry::QuarterTurn, Symmetry::Mirrors];
        // Four images of each clue would leave a small board, or one of several rules, no variety.
        let symmetry = symmetries[if rules.len() == 1 && mix.size >= 8 { random.below(3) } else { 0 }];
        let mut design = Self { board, solution, orbits: Vec::new(), shapes: Shapes::new(mix.size, symmetry) };
        rules.iter().for_each(|rule| design.add_rule(rule, rules.len(), random));
        design
    }

    /// The board with some of the orbits.
    pub(super) fn with(&self, orbits: &[Vec<Clue>]) -> Puzzle {
        let mut puzzle = self.board.clone();
        puzzle.set_clues([&self.board.clues[..], &orbits.concat()].concat());
        puzzle
    }

    /// Clues of a rule that shares the board with others, `rules` in all.
    fn add_rule(&mut self, rule: &'static Rule, rules: usize, random: &mut Random) {
        let size = self.board.size();
        let ([shortest, longest], cells_if_alone) = match (rule.dealing, rule.form) {
            (Dealing::Lines(shortest, longest), _) => {
                ([shortest, longest.min(size - 1).max(shortest)], size * size * 2 / 5)
            }
            (_, Form::Shape) => (CAGE_LENGTHS, size * size * 2 / 5),
            (_, Form::Edge) => ([2, 2], size * size * 4 / 9),
            (_, Form::Ray) => ([size, size], 2 * size * size),
            _ => ([1, 1], size * size / 4),
        };
        let mut wanted = (cells_if_alone * 3).div_ceil(2 * rules + 1);
        for _ in 0..ORBITS_TRIED {
            let length = shortest + random.below(longest - shortest + 1);
            let Some(orbit) = (wanted > 0).then(|| self.shapes.propose(rule.form, length, random)).flatten() else {
                continue;
            };
            if self.add(rule, &orbit, random).is_some() {
                wanted = wanted.saturating_sub(length * orbit.len());
            }
        }
    }

    fn add(&mut self, rule: &'static Rule, orbit: &Orbit, random: &mut Random) -> Option<()> {
        let presets: Vec<String> =
            match rule.parameters.first().filter(|_| rule.form != Form::Line).map(|own| own.takes) {
                None => vec![String::new()],
                Some(Takes::Word(words)) => words.iter().map(|&word| word.to_owned()).collect(),
                Some(_) => (0..self.board.layout.house_total()).map(|number| number.to_string()).collect(),
            };
        let clue = |preset: &String, cells: &[Cell]| {
            Clue::of(rule, preset, cells.iter().copied()).settled(self.board.size()).ok()
        };
        let digits = self.solution.values();
        let fits = |clue: &Clue| (rule.holds)(&Stated { clue, layout: &self.board.layout, others: &[] }, &digits);
        // Only lines and edges are worth another grid.
        let may_refill = matches!(rule.form, Form::Line | Form::Edge);
        let mut best = |cells: &Vec<Cell>| {
            let fitting = presets.iter().filter_map(|preset| clue(preset, cells)).find(fits);
            fitting.or_else(|| clue(&presets[random.below(presets.len())], cells).filter(|_| may_refill))
        };
        let clues: Vec<Clue> = orbit.iter().map(&mut best).collect::<Option<_>>()?;
        // Both ends of a line have the same sandwich.
        let clues = crate::words::each_once(clues);
        (!self.orbits.iter().flatten().any(|known| clues.contains(known))).then_some(())?;
        if !clues.iter().all(fits) {
            self.solution = self.refilled(&clues, random)?;
        }
        self.shapes.take(rule.form, orbit);
        self.orbits.push(clues);
        Some(())
    }

    /// A grid that fits some more clues too. It keeps a few digits, as the search alone would make a pattern of them.
    fn refilled(&self, clues: &[Clue], random: &mut Random) -> Option<Grid> {
        let (size, puzzle) = (self.board.size(), self.with(&[&self.orbits[..], &[clues.to_vec()]].concat()));
        let on_clues: CellSet = puzzle.clues.iter().map(Clue::every_cell).collect();
        let kept: CellSet = random.shuffled(puzzle.layout.cells() - on_clues).into_iter().take(size).collect();
        let lists = super::dig::only(&self.solution, kept).to_lists(size);
        Some(Solver::new(&puzzle).find(&lists, Limits::PATIENT.nodes(NODES_TO_REFILL)).first?.0)
    }
}
