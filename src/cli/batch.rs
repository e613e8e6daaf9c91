//! Many puzzles across all cores, in order, and in little memory.

use std::io::Write;
use std::num::NonZeroUsize;

use anyhow::Result;
use clap::Args;
use pencilmark::Puzzle;
use rayon::prelude::*;

use super::Outcome;
use super::input::Puzzles;
use super::output::complain;

#[derive(Args)]
pub(super) struct Threads {
    /// How many threads to use [default: one for each core]
    #[arg(long, value_name = "N")]
    threads: Option<NonZeroUsize>,
}

impl Threads {
    /// Hands `emit` the result of `work` on each item, in order. Only two batches are held at a
    /// time: one is read while the other is worked on.
    pub(super) fn map<T: Send, R: Send>(
        &self,
        mut items: impl Iterator<Item = T> + Send,
        batch: usize,
        work: impl Fn(T) -> R + Sync,
        mut emit: impl FnMut(R) -> Result<()>,
    ) -> Result<()> {
        const MOST_THREADS: usize = 256;
        let pool = rayon::ThreadPoolBuilder::new()
            .num_threads(self.threads.map_or(0, NonZeroUsize::get).min(MOST_THREADS))
            .build()?;
        let mut read = || items.by_ref().take(batch).collect::<Vec<T>>();
        let mut current = read();
        while !current.is_empty() {
            let results: Vec<R>;
            (current, results) = pool.join(&mut read, || current.into_par_iter().with_max_len(8).map(&work).collect());
            results.into_iter().try_for_each(&mut emit)?;
        }
        Ok(())
    }

    /// Prints what `answer` says of each puzzle; it is told whether the puzzle is the only one.
    /// A faulty puzzle is reported, and the rest go on.
    pub(super) fn answer(
        &self,
        mut puzzles: Puzzles,
        batch: usize,
        out: &mut impl Write,
        answer: impl Fn(&Puzzle, bool) -> (String, Outcome) + Sync,
    ) -> Result<Outcome> {
        let start: Vec<_> = puzzles.by_ref().take(2).collect();
        let (is_alone, mut worst) = (start.len() == 1, Outcome::Done);
        let work = |position: pencilmark::Result<pencilmark::Position>| {
            position.map(|position| answer(position.puzzle(), is_alone))
        };
        self.map(start.into_iter().chain(puzzles), batch, work, |result| {
            worst = worst.max(result.as_ref().map_or(Outcome::Unusable, |(_, outcome)| *outcome));
            match result {
                Ok((text, _)) => writeln!(out, "{text}")?,
                Err(error) => complain(&error.into()),
            }
            Ok(())
        })?;
        Ok(worst)
    }
}
