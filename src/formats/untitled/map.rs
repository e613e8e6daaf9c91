//! A square of labels in patches: a jigsaw's regions, or a killer's cages with their sums in it or below it.

use super::{Cage, Clues, Line, Untitled};
use crate::Error;
use crate::formats::labels::{Block, states_a_clue};
use crate::grid::{CellSet, SIZES, grid_neighbours, row_and_column};
use crate::words::{all_of, counted, each_once};

/// So many slips still leave a map that is known for one.
const SLIPS: usize = 2;
/// So many lines may stand between a title and its block.
const NOTES: usize = 3;

struct Row<'a> {
    labels: Vec<&'a str>,
    is_packed: bool,
}

pub(super) fn find(lines: &[Line], title: Option<Block>) -> Vec<Untitled> {
    let rows: Vec<Row> = lines.iter().map(|(_, line)| row(line)).collect();
    let at = |start: usize| {
        let size = Some(rows[start].labels.len()).filter(|size| SIZES.contains(size))?;
        let square = rows.get(start..start + size).filter(|rows| rows.iter().all(|row| row.labels.len() == size))?;
        let fields: Vec<&str> = square.iter().flat_map(|row| row.labels.iter().copied()).collect();
        let labels: Vec<&str> = fields.iter().map(|field| field.split('=').next().unwrap_or(field)).collect();
        let names = names(&labels, size)?;
        let (mut sums, below) = sums_below(&lines[start + size..], &names);
        // What stands under its title as documented is for the table to read.
        let above = lines[start.saturating_sub(NOTES + 1)..start].iter().rev().find_map(|(_, line)| Block::named(line));
        let is_titled = above.or(title).is_some_and(|title| title != Block::Givens);
        (!is_titled || square[0].is_packed || below > 0).then_some(())?;
        sums.extend(
            fields
                .iter()
                .filter_map(|field| field.split_once('='))
                .filter_map(|(name, sum)| Some((name, sum.parse().ok()?))),
        );
        let cells = |name: &str| CellSet::board(size).filter(|cell| labels[cell.index()] == name);
        let cages = |name: &&str| {
            let own = each_once(sums.iter().filter(|(label, _)| label == name).map(|&(_, sum)| Some(sum)));
            let (name, cells) = (format!("cage {name}"), cells(name));
            if own.is_empty() { vec![None] } else { own }.into_iter().map(move |sum| Cage {
                name: name.clone(),
                cells,
                sum,
            })
        };
        let doubt = |words: &str, has: &dyn Fn(&str) -> bool| {
            let names = all_of(names.iter().filter(|name| has(name)).take(5));
            if names.is_empty() { names } else { format!(". {words} {names}") }
        };
        let doubts = doubt("There is no sum for", &|name| sums.iter().all(|(label, _)| *label != name))
            + &doubt("Cells that do not touch have the label", &|name| {
                cells(name).pieces(|cell| grid_neighbours(size, cell)).len() > 1
            });
        let (clues, reading) = match sums.is_empty() {
            false => (Ok(Clues::Cages(names.iter().flat_map(cages).collect())), counted(names.len(), "cage") + &doubts),
            true if names.len() <= size + SLIPS => (
                Ok(Clues::Regions(labels.iter().map(|&label| label.to_owned()).collect())),
                "jigsaw regions".to_owned(),
            ),
            true => {
                let remedy = "Below it, give each label and its sum, like a 15";
                (Err(Error::invalid("this looks like a map of cages, but it has no sums", remedy)), String::new())
            }
        };
        let is_exact = !sums.is_empty() || names.iter().all(|name| cells(name).len() == size);
        Some(Untitled { rows: lines[start].0..=lines[start + size + below - 1].0, size, clues, is_exact, reading })
    };
    (0..rows.len()).filter_map(at).collect()
}

/// The labels of a jigsaw that has a character for each cell.
pub(in crate::formats) fn regions_in_a_line(line: &str) -> Option<Vec<String>> {
    let size = SIZES.into_iter().find(|size| size * size == line.len())?;
    let labels = characters(line);
    names(&labels, size).filter(|names| names.len() <= size + SLIPS)?;
    Some(labels.into_iter().map(str::to_owned).collect())
}

fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split(|c: char| c.is_whitespace() || ",;|[](){}\"'".contains(c)).filter(|word| !word.is_empty())
}

fn characters(word: &str) -> Vec<&str> {
    word.matches(|_| true).collect()
}

fn row(line: &str) -> Row<'_> {
    let words: Vec<&str> = words(line).take(20).collect();
    let is_packed = words.len() <= 3 && words.iter().all(|word| word.len() < 20);
    Row { labels: if is_packed { words.into_iter().flat_map(characters).collect() } else { words }, is_packed }
}

/// The different labels, if nearly each is one patch, and no patch is much larger than a region.
fn names<'a>(labels: &[&'a str], size: usize) -> Option<Vec<&'a str>> {
    let is_label = |label: &&str| (1..=4).contains(&label.len()) && label.chars().all(char::is_alphanumeric);
    let twins = labels.windows(2).filter(|pair| pair[0] == pair[1]).count();
    (labels.len() == size * size && twins >= size / 2 && labels.iter().all(is_label)).then_some(())?;
    let patches = CellSet::board(size)
        .pieces(|cell| grid_neighbours(size, cell).filter(|other| labels[other.index()] == labels[cell.index()]));
    let is_a_row = |patch: &CellSet| {
        patch.len() == size && each_once(patch.iter().map(|cell| row_and_column(size, cell).0)).len() == 1
    };
    let names = each_once(labels.iter().copied());
    let is_map = patches.len() <= names.len() + SLIPS
        && 4 * patches.len() <= 3 * labels.len()
        && patches.iter().all(|patch| patch.len() <= size + SLIPS)
        && !patches.iter().all(is_a_row);
    is_map.then_some(names)
}

/// Each label with its sum, as `a 15`, `a=15` or `a+15`, or the sums alone in the order of labels that are numbers.
/// Also how many lines they take, with any heading.
fn sums_below<'a>(lines: &[Line<'a>], names: &[&'a str]) -> (Vec<(&'a str, u32)>, usize) {
    let items = |line: &'a str| -> Vec<&'a str> {
        words(line).flat_map(|word| word.split(['=', '+', ':', '-', '>'])).filter(|item| !item.is_empty()).collect()
    };
    let is_heading = |(_, line): &Line| !line.contains(|c: char| c.is_ascii_digit());
    let heading = usize::from(lines.first().is_some_and(is_heading));
    let pair = |pair: &[&'a str]| Some((pair[0], pair.get(1)?.parse().ok()?)).filter(|(name, _)| names.contains(name));
    let pairs = |&(_, line): &Line<'a>| items(line).chunks(2).map(pair).collect::<Option<Vec<(&str, u32)>>>();
    let listed: Vec<Vec<(&str, u32)>> = lines[heading..].iter().take(2 * names.len()).map_while(pairs).collect();
    // Below a map of numbers, others may be its givens, or its sums alone.
    let named = each_once(listed.iter().flatten().map(|(name, _)| *name));
    let has_all = named.len() + SLIPS >= names.len() && listed.iter().flatten().any(|(_, sum)| *sum > 9);
    if has_all || named.iter().any(|name| name.contains(char::is_alphabetic)) {
        return (listed.concat(), heading + listed.len());
    }
    let mut numbered: Vec<(u32, &str)> = names.iter().filter_map(|&name| Some((name.parse().ok()?, name))).collect();
    numbered.sort_unstable();
    let mut sums: Vec<u32> = Vec::new();
    let below = lines.iter().enumerate().skip(heading).take(names.len());
    for (taken, &(_, line)) in below.take_while(|(_, (_, line))| !states_a_clue(line)) {
        sums.extend(items(line).iter().filter_map(|item| item.parse::<u32>().ok()));
        if sums.len() == names.len()
            && numbered.len() == names.len()
            && sums.iter().all(|sum| (1..=45).contains(sum))
            && sums.iter().any(|&sum| sum > 9)
        {
            return (numbered.into_iter().map(|(_, name)| name).zip(sums).collect(), taken + 1);
        }
    }
    (Vec::new(), 0)
}
