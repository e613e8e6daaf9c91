//! The figures of `docs/performance.md` that need no peer.
//!
//! ```text
//! cargo bench --bench product -- [levels] [deal] [coach] [sheet] [book] [steps] [edit] [FILE...]
//! ```
//!
//! With no names, all parts but `edit` run; that one needs LibreOffice. `coach`, `sheet` and `steps` use the
//! puzzles of any files that are named, and otherwise dealt ones. `edit` then times those too.

#[path = "../tests/support/calc.rs"]
#[expect(dead_code, reason = "only edits are timed")]
mod calc;

use std::time::Instant;

use anyhow::Result;
use pencilmark::{
    Dealer, Kind, Level, Limits, MarkLevel, Position, Printer, Puzzle, Reader, Step, Technique, Template, Workbook,
};

const LEVELS: [Level; 4] = [Level::Easy, Level::Medium, Level::Hard, Level::Expert];
type Part = fn(&[Position]) -> Result<()>;
const PARTS: [(&str, Part); 7] = [
    ("levels", levels),
    ("deal", deal),
    ("coach", coach),
    ("sheet", sheet),
    ("book", book),
    ("steps", steps),
    ("edit", edit),
];

fn main() -> Result<()> {
    let arguments = std::env::args().skip(1).filter(|argument| argument != "--bench");
    let (names, files): (Vec<String>, Vec<String>) =
        arguments.partition(|argument| PARTS.iter().any(|(name, _)| name == argument));
    let mut positions = Vec::new();
    for file in &files {
        positions.extend(Reader::new().open(file)?.collect::<Result<Vec<Position>, _>>()?);
    }
    for (kind, level) in [Kind::Sandwich, Kind::Killer]
        .into_iter()
        .flat_map(|kind| LEVELS.map(|level| (kind, level)))
        .filter(|_| files.is_empty())
    {
        positions.extend(dealt(kind, level, 5)?);
    }
    for (name, part) in PARTS
        .into_iter()
        .filter(|(name, _)| names.iter().any(|wanted| wanted == name) || (names.is_empty() && *name != "edit"))
    {
        println!("\n## {name}");
        part(&positions)?;
    }
    Ok(())
}

fn dealt(kind: Kind, level: Level, count: u64) -> Result<Vec<Position>> {
    (0..count).map(|number| Ok(Dealer::new(kind).level(level).deal(1, number)?.puzzle.into())).collect()
}

/// The result of some work, and its milliseconds.
fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let start = Instant::now();
    (std::hint::black_box(work()), start.elapsed().as_secs_f64() * 1e3)
}

fn median(values: impl IntoIterator<Item = f64>) -> f64 {
    let mut values: Vec<f64> = values.into_iter().collect();
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

fn spread(values: &[f64], unit: &str) -> String {
    let (mean, worst) = (values.iter().sum::<f64>() / values.len() as f64, values.iter().copied().fold(0.0, f64::max));
    format!("median {:.2} {unit}, mean {mean:.2} {unit}, worst {worst:.2} {unit}", median(values.iter().copied()))
}

fn levels(_: &[Position]) -> Result<()> {
    const BOARDS: u64 = 200;
    println!("| Level | Marks struck | Cells settled | Finished by reading and singles |\n|---|---|---|---|");
    for level in LEVELS {
        let ratings: Vec<_> =
            dealt(Kind::Sandwich, level, BOARDS)?.iter().map(|position| position.puzzle().rate()).collect();
        let simple = ratings
            .iter()
            .filter(|rating| rating.techniques.keys().all(|&technique| technique <= Technique::HiddenSingle))
            .count();
        let [struck, settled] =
            [0, 1].map(|which| median(ratings.iter().map(|rating| [rating.struck, rating.settled][which] as f64)));
        println!("| {level} | {struck} | {settled} | {}% |", 100 * simple as u64 / BOARDS);
    }
    Ok(())
}

fn deal(_: &[Position]) -> Result<()> {
    let variants = "x jigsaw windoku thermo arrow skyscraper kropki xv whispers renban odd-even anti-knight";
    let recipes =
        [("classic", 300), ("sandwich", 300), ("killer", 40), ("killer-x", 20), ("killer-jigsaw", 20), ("cracked", 7)];
    for (kind, count) in recipes.into_iter().chain(variants.split(' ').map(|kind| (kind, 21))) {
        print!("| {kind} |");
        for level in LEVELS {
            let dealer = kind.parse::<Dealer>()?.level(level);
            let times =
                (0..count).map(|number| timed(|| dealer.deal(1, number))).map(|(deal, time)| deal.map(|_| time));
            print!(" {:.2} |", median(times.collect::<Result<Vec<f64>, _>>()?));
        }
        println!();
    }
    Ok(())
}

/// How many puzzles need a trial, how many words a step beyond a single takes, and how many show their cases.
fn steps(positions: &[Position]) -> Result<()> {
    let walks: Vec<_> = positions.iter().map(|position| position.puzzle().steps()).collect();
    let is_worded = |technique| !matches!(technique, Technique::NakedSingle | Technique::HiddenSingle);
    let words: Vec<f64> = walks
        .iter()
        .flatten()
        .filter(|step| is_worded(step.technique))
        .map(|step| step.text.split(' ').count() as f64)
        .collect();
    let needs_trial = |(walk, position): &(&Vec<Step>, &Position)| {
        let open = position.puzzle().cells().filter(|&cell| position.puzzle().given(cell).is_none()).count();
        walk.iter().any(Step::is_trial) || walk.iter().flat_map(|step| &step.place).count() < open
    };
    println!(
        "{} of {} need a trial\nsteps: {}",
        walks.iter().zip(positions).filter(needs_trial).count(),
        walks.len(),
        spread(&words, "words")
    );
    let count = |counts: fn(&Step) -> bool| walks.iter().flatten().filter(|step| counts(step)).count();
    println!(
        "{} steps show their cases, and {} have too many to show",
        count(|step| !step.cases.is_empty()),
        count(|step| step.text.contains("more cases than can be shown"))
    );
    Ok(())
}

/// Every position on the way to each solution, as the hints lead there.
fn coach(positions: &[Position]) -> Result<()> {
    let (mut hints, mut checks, mut finished) = (Vec::new(), Vec::new(), 0);
    for mut position in positions.iter().cloned() {
        loop {
            checks.push(timed(|| position.check()).1);
            let (hint, time) = timed(|| position.hint(MarkLevel::Read));
            hints.push(time);
            if hint.place.is_empty() && hint.strike.is_empty() {
                finished += usize::from(hint.technique == Technique::Solved);
                break;
            }
            hint.strike
                .iter()
                .try_for_each(|&(cell, digit)| position.enter(cell, &format!("-{}{digit}", position.strikes(cell))))?;
            hint.place.iter().try_for_each(|&(cell, digit)| position.enter(cell, &digit.to_string()))?;
        }
    }
    println!("{finished} of {} finished, through {} positions", positions.len(), hints.len());
    println!("{} hints take over 100 ms", hints.iter().filter(|&&time| time > 100.0).count());
    println!("hint: {}\ncheck: {}", spread(&hints, "ms"), spread(&checks, "ms"));
    Ok(())
}

fn sheet(positions: &[Position]) -> Result<()> {
    let (mut times, mut sizes) = (Vec::new(), Vec::new());
    for position in positions {
        let (bytes, time) = timed(|| Workbook::new(position).to_bytes());
        times.push(time);
        sizes.push(bytes?.len() as f64 / 1e3);
    }
    println!("time: {}\nsize: {}", spread(&times, "ms"), spread(&sizes, "KB"));
    // Only Linux says.
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    println!(
        "peak memory: {}",
        status.lines().find_map(|line| line.strip_prefix("VmHWM:")).map_or("not known", str::trim)
    );
    Ok(())
}

fn book(_: &[Position]) -> Result<()> {
    for kind in [Kind::Sandwich, Kind::Killer, Kind::Cracked] {
        let positions = dealt(kind, Level::Medium, 100)?;
        let (pdf, time) = timed(|| Printer::new().with_solutions().pages(&positions).to_pdf());
        println!("100 of {kind} with solutions: {time:.0} ms, {} KB", pdf?.len() / 1000);
    }
    Ok(())
}

fn edit(positions: &[Position]) -> Result<()> {
    let mut calc = calc::Calc::start();
    let [sandwich, killer] = [Kind::Sandwich, Kind::Killer].map(Dealer::new);
    let cases = [
        ("medium sandwich", sandwich.clone(), None),
        ("sandwich with 2 givens", sandwich.clone().givens(2), None),
        ("killer", killer.clone(), None),
        ("cracked", Dealer::new(Kind::Cracked), None),
        ("sandwich template", sandwich, Some(Template::Sandwich)),
        ("killer template", killer, Some(Template::Killer)),
    ];
    for (name, dealer, template) in cases {
        let puzzle = dealer.deal(1, 0)?.puzzle;
        calc.open(&template.map_or_else(|| Workbook::new(&puzzle.clone().into()), Workbook::template));
        if template.is_some() {
            calc.type_in(&puzzle);
        }
        println!("{name}: {}", spread(&edits(&mut calc, &puzzle, 30), "ms"));
    }
    let median_edit = |position: &Position| {
        calc.open(&Workbook::new(position));
        median(edits(&mut calc, position.puzzle(), 9))
    };
    println!(
        "the median edit of each board: {}",
        spread(&positions.iter().map(median_edit).collect::<Vec<f64>>(), "ms")
    );
    Ok(())
}

/// The milliseconds of typing each of the first right digits.
fn edits(calc: &mut calc::Calc, puzzle: &Puzzle, count: usize) -> Vec<f64> {
    let solution = puzzle.solve(Limits::default()).first;
    let open = puzzle
        .cells()
        .filter(|&cell| puzzle.given(cell).is_none())
        .filter_map(|cell| Some((cell, solution?.digit(cell)?)));
    open.take(count).map(|(cell, digit)| 1e3 * calc.enter(puzzle, cell, digit.get())).collect()
}
