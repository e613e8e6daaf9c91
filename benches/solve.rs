//! Times the way from a puzzle's text to its proven answer, beside any peer.
//!
//! ```text
//! cargo bench --bench solve -- FILE [PEER COMMAND...]
//! ```
//!
//! The file has one puzzle a line. The peer gets the file as its last argument, and prints the seconds for each puzzle, one a line.
//! Without a file, dealt puzzles are timed.

use std::hint::black_box;
use std::process::Command;
use std::time::Instant;

use anyhow::{Result, ensure};
use pencilmark::{Dealer, Kind, Level, Limits, Position, Puzzle, Verdict};

const RUNS: usize = 5;
/// A puzzle that takes longer is not run again.
const SLOW_SECONDS: f64 = 0.5;

fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).filter(|argument| argument != "--bench").collect();
    let Some((file, peer)) = arguments.split_first() else {
        for kind in [Kind::Classic, Kind::Sandwich, Kind::Killer] {
            let deal = |number: u64| {
                Ok(Position::from(Dealer::new(kind).level(Level::Hard).deal(1, number)?.puzzle).to_json(None))
            };
            report(&kind.to_string(), &times(&(0..100).map(deal).collect::<Result<Vec<String>>>()?)?);
        }
        return Ok(());
    };
    let ours = times(&std::fs::read_to_string(file)?.lines().map(str::to_owned).collect::<Vec<String>>())?;
    report("pencilmark", &ours);
    let Some((program, flags)) = peer.split_first() else { return Ok(()) };
    let output = Command::new(program).args(flags).arg(file).output()?;
    let theirs: Vec<f64> = String::from_utf8(output.stdout)?.lines().map(str::parse).collect::<Result<_, _>>()?;
    ensure!(
        output.status.success() && theirs.len() == ours.len(),
        "the peer failed: {}",
        String::from_utf8_lossy(&output.stderr)
    );
    report("peer", &theirs);
    let worst = theirs.iter().zip(&ours).map(|(theirs, ours)| theirs / ours).fold(f64::MAX, f64::min);
    println!(
        "the peer takes {:.2}× as long in total, and {worst:.2}× on its best puzzle",
        theirs.iter().sum::<f64>() / ours.iter().sum::<f64>()
    );
    Ok(())
}

/// The best of several runs on each puzzle: parsing, checking, lowering, and the search.
fn times(texts: &[String]) -> Result<Vec<f64>> {
    let mut best = vec![f64::MAX; texts.len()];
    for run in 0..RUNS {
        for (text, best) in texts.iter().zip(&mut best).filter(|(_, best)| run == 0 || **best < SLOW_SECONDS) {
            let start = Instant::now();
            let puzzle: Puzzle = black_box(text).parse()?;
            let found = puzzle.solve(Limits::default().nodes(u64::MAX));
            *best = best.min(start.elapsed().as_secs_f64());
            ensure!(found.verdict() == Verdict::Unique, "{}: {}", puzzle.title(), found.verdict());
        }
    }
    Ok(best)
}

fn report(name: &str, seconds: &[f64]) {
    let mut sorted: Vec<f64> = seconds.iter().map(|seconds| seconds * 1e3).collect();
    sorted.sort_by(f64::total_cmp);
    let (total, median, worst) = (sorted.iter().sum::<f64>(), sorted[sorted.len() / 2], sorted[sorted.len() - 1]);
    println!("{name}: {} puzzles, total {total:.2} ms, median {median:.4} ms, worst {worst:.3} ms", sorted.len());
}
