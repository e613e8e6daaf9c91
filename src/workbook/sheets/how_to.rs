//! The How to sheet: what each mark means, worked examples, and the table of sandwich sums.

use super::rules::Rules;
use crate::address::Rect;
use crate::constraint::usual_crusts;
use crate::grid::DigitSet;
use crate::words::joined;
use crate::workbook::book::{Page, Written};
use crate::workbook::formula::Expr;
use crate::workbook::work::Ledger;
use crate::workbook::{Workbook, style};

type Section = (&'static str, &'static [(&'static str, &'static str)]);

const TYPING: Section = (
    "What to type in a blue cell",
    &[
        ("5", "Sets the cell to 5. The sheet never sets a digit itself. Delete, 0 or a space empties the cell again."),
        ("-27", "Strikes 2 and 7 from the cell's list. Nothing is lost: Delete brings them back."),
        ("234", "Your own list: only 2, 3 and 4 stay. Commas or spaces between them are fine, and 234-3 strikes one."),
        ("5?", "A guess. It counts like a digit until the Guesses switch is set to ignore. 5?-27 guesses and strikes."),
        ("5!", "Only in a blank template: a given, as if it were typed on the Setup sheet."),
        (
            "Colours",
            "Select an input, or several with Ctrl, and pick a light fill colour in the toolbar: for high and low, odd and even, or the crusts. No Fill takes it away. A given takes no colour.",
        ),
        (
            "Moving",
            "The arrow keys, Tab and Enter go from input to input. Copy and paste freely, but do not cut or drag an input: the alarm then asks you to undo it.",
        ),
    ],
);

const MARKS: Section = (
    "What the sheet shows",
    &[
        (
            "The list",
            "The small digits that the cell can still hold, each in its own place: 1 2 3 on top, 7 8 9 below.",
        ),
        ("S", "One digit is left in the list. Type it when you are ready."),
        ("X", "No digit is left. An entry or a strike somewhere is wrong."),
        (
            "XXX",
            "A digit repeats or a clue cannot be met. The words beside it say where, and the cells at fault turn pink.",
        ),
        ("? and !", "Under an input, ? means that it is not understood, and ! that checking found it wrong."),
        (
            "Places",
            "How many lists in a house hold each digit. A green 1: it has one place left. A magenta 0: it has none. A dot: it is set.",
        ),
    ],
);

const SWITCHES: Section = (
    "The switches above the board",
    &[
        (
            "Marks",
            "read: every clue is read again and again until nothing changes, which can give much away. once: each clue is read once, by itself. basic: only set digits and your strikes count. off: only your own lists show.",
        ),
        ("Guesses", "ignore: the board is as if no guess had been typed. They stay where they are."),
        (
            "Highlight",
            "A digit: everywhere that it is or can be. singles: cells with one mark, and in green the marks with a count of 1. pairs: cells with two marks.",
        ),
        (
            "Next move",
            "on: where to look. why: the idea. answer: the whole step. It says so when a guess is on the board, and after a mistake it says that instead.",
        ),
        (
            "Check my work",
            "count: how many entries are wrong. which: also which ones. Strikes and own lists are judged too, and guesses are not.",
        ),
    ],
);

const EXAMPLES: Section = (
    "Worked examples",
    &[
        (
            "A count of 1",
            "Three cells of a row are open, with the lists 257, 25 and 25. Only the first has a 7, so the row's count for 7 is 1, and that cell is 7 though it shows no S.",
        ),
        (
            "A naked pair",
            "Four cells of a box are open, with the lists 27, 27, 247 and 2478. The first two will take the 2 and the 7 between them. Type -27 in the other two: one becomes 4, with an S.",
        ),
        (
            "Guessing",
            "A cell has the list 35 and you are stuck. Type 3? and go on, with ? after every digit that follows. If an X or XXX appears, the 3 was wrong: set Guesses to ignore to see the old board, delete them, and type 5.",
        ),
    ],
);

const SANDWICHES: Section = (
    "Sandwich sums",
    &[
        ("The crusts", "They are the lowest digit of the board and the highest. A sum counts what lies between them."),
        (
            "Reading a sum",
            "Add up all the digits but the crusts, and take the sum away: that much lies outside. If it comes to 2, only the 2 lies outside, in an end cell, and the crusts are at the two ends of the other cells.",
        ),
        ("Adding the crusts", "A slip: the crusts are not part of the sum. A sum of 0 means that they touch."),
        ("Assuming order", "A slip: the high crust may come before the low one."),
        ("The left-out digits", "A slip is to forget them: what is not in the filling must fit outside the crusts."),
        ("A blank is not 0", "A line with no number has no clue at all."),
        ("Reading once", "A slip: each digit that you set or strike can make a sum say more. Read it again."),
    ],
);

const CAGES: Section = (
    "Cages",
    &[
        (
            "Reading a cage",
            "Its digits differ and add up to the sum in its corner. A sum of 4 in two cells can only be 1 and 3. The Cages sheet lists the sets that survive, and so does the calculator beside the board, for any cell of the cage that you type there, such as r4c7.",
        ),
        (
            "The rule of 45",
            "If the cages wholly inside a row of nine total 38 and one cell is left over, that cell is 7. The Rule of 45 sheet lists such cells.",
        ),
    ],
);

const WIDTHS: [u32; 6] = [14, 135, 230, 150, 260, 60];
const LETTERS_IN_A_LINE: usize = 108;

pub(in crate::workbook) fn write(page: &mut Page, workbook: &Workbook, ledger: &Ledger) -> Written {
    page.widths(WIDTHS)?;
    page.heights([28])?;
    page.put([0, 1], "How to use this workbook", style::title());
    let mut row = 2;
    let (rules, ledger) = (Rules::new(workbook, ledger), &ledger.reading);
    let (has_cages, has_lines) = (!ledger.cages.is_empty(), !ledger.lines.is_empty());
    let measured = |&(term, meaning): &(&'static str, &str)| {
        (term, meaning.into(), meaning.len().div_ceil(LETTERS_IN_A_LINE) as u32)
    };
    let sections = [TYPING, MARKS, SWITCHES, EXAMPLES]
        .into_iter()
        .chain(has_cages.then_some(CAGES))
        .chain(has_lines.then_some(SANDWICHES));
    let own = ("The rules", vec![("This puzzle", rules.words(), rules.lines(LETTERS_IN_A_LINE))]);
    for (title, items) in
        [own].into_iter().chain(sections.map(|(title, items)| (title, items.iter().map(measured).collect())))
    {
        page.merge(Rect::sized([row, 1], 1, 5), title, style::heading(style::left(11.0)))?;
        for (term, meaning, lines) in items {
            row += 1;
            page.put([row, 1], term, style::paragraph(10.0).set_bold().set_num_format("@"));
            page.merge(Rect::sized([row, 2], 1, 4), meaning, style::paragraph(10.0))?;
            page.settings.set_row_height_pixels(row, (4 + 16 * lines).min(540))?;
        }
        row += 2;
    }
    page.settings.set_print_fit_to_pages(1, 0);
    if !has_lines {
        return Ok(());
    }
    let headings = ["Cells between", "Sums they can make", "Only this width", "With a single filling", "Places"];
    for (column, heading) in (1..).zip(headings) {
        page.put([row, column], heading, style::heading(style::left(10.0)));
    }
    for (row, gap) in (row + 1..).zip(gaps(workbook.puzzle().size())) {
        (1..).zip(gap).for_each(|(column, content)| page.put([row, column], content, style::ruled(style::left(10.0))));
    }
    Ok(())
}

/// For each number of cells between the crusts: the sums it makes, those that no other makes, those
/// that it makes in one way, and its places in a line, leaving aside the order of the crusts.
fn gaps(size: usize) -> impl Iterator<Item = [Expr; 5]> {
    let fillers = DigitSet::up_to(size) - usual_crusts(size).into_iter().collect();
    let fillings = move |width: usize, sum: u32| fillers.subsets(width, sum).count();
    (0..size - 1).map(move |width| {
        let sums = |keep: &dyn Fn(u32) -> bool| {
            (0..=fillers.sum()).filter(|&sum| fillings(width, sum) > 0 && keep(sum)).collect::<Vec<u32>>()
        };
        let is_alone = |sum: u32| (0..size).all(|other| other == width || fillings(other, sum) == 0);
        let [all, alone, single] =
            [sums(&|_| true), sums(&is_alone), sums(&|sum| fillings(width, sum) == 1)].map(|sums| listed(&sums));
        [width.into(), all, alone, single, (size - 1 - width).into()]
    })
}

fn listed(sums: &[u32]) -> Expr {
    match sums {
        [] => "none".into(),
        [sum] => (*sum).into(),
        [first, _, _, _, .., last] if (last - first) as usize + 1 == sums.len() => format!("{first} to {last}").into(),
        _ => joined(sums, ", ").into(),
    }
}
