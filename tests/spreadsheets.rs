//! Real spreadsheet programs against the engine. `.ci/run` installs them and runs these.

#[path = "support/calc.rs"]
#[expect(dead_code, reason = "the window has tests of its own")]
mod calc;
mod support;

use std::process::Command;

use calamine::Reader as _;
use calc::{Calc, checker, record, slot};
use pencilmark::{
    Cell, Dealer, Flag, HouseKind, Kind, Level, Limits, MarkLevel, Position, Puzzle, Reader, Template, Workbook,
};
use rand_pcg::Pcg64;
use rand_pcg::rand_core::Rng;
use serde_json::{Value, json};
use support::{read, sample};

type Table = Vec<Vec<String>>;

/// Where a workbook differs from the engine. Once a sum is broken they need only agree that it is,
/// and where the rounds ran out the workbook may keep more marks.
fn differences(position: &Position, level: MarkLevel, mut values: impl FnMut(&str) -> Table) -> Vec<String> {
    let (marks, puzzle) = (position.marks(level), position.puzzle());
    let (board, has_alarm, is_complete) =
        (values("Board"), values("Alarm")[0][0] == "XXX", !values("Reading")[0][0].contains("may strike more"));
    let mut found = Vec::new();
    if has_alarm == marks.conflicts().is_empty() && (is_complete || has_alarm) {
        found.push(format!("the alarm says {:?} for {:?}", values("Problems")[0][0], marks.conflicts()));
    }
    if level == MarkLevel::Read
        && marks.conflicts().iter().any(|conflict| conflict.kind == pencilmark::ConflictKind::Clue)
    {
        return found;
    }
    for cell in puzzle.cells() {
        let [row, column] = slot(puzzle, cell);
        let entry: Vec<&[String]> = board[3 * row..][..3].iter().map(|row| &row[4 * column..][..4]).collect();
        let shown: Vec<&String> = entry.iter().flat_map(|row| &row[1..]).collect();
        let due: Vec<String> = (1..=9)
            .map(|digit| digit.to_string())
            .map(|digit| if marks.list(cell).to_string().contains(&digit) { digit } else { String::new() })
            .collect();
        let flags = [entry[0][0].ends_with('S'), entry[2][0] == "X"]
            == [Flag::Single, Flag::Impossible].map(|flag| marks.flag(cell) == Some(flag));
        if !shown.iter().zip(&due).all(|(shown, due)| *shown == due || (!is_complete && due.is_empty()))
            || (is_complete && !flags)
        {
            found.push(format!("{} shows {entry:?} for {}", puzzle.cell_name(cell), marks.list(cell)));
        }
    }
    for houses in marks.houses().chunk_by(|a, b| a.kind == b.kind).filter(|_| is_complete) {
        let counts = values(&format!("{:?}Counts", houses[0].kind));
        let mut shown: Vec<Vec<usize>> = counts
            .iter()
            .map(|row| row.iter().map(|count| count.replace('·', "0").parse().unwrap_or(usize::MAX)).collect())
            .collect();
        let mut due: Vec<Vec<usize>> = houses.iter().map(|house| house.counts.clone()).collect();
        // A template numbers typed regions as they first occur.
        if houses[0].kind == HouseKind::Box {
            shown.sort();
            due.sort();
        }
        found.extend((shown != due).then(|| format!("the counts of {} are {counts:?}", houses[0].kind.plural())));
    }
    found
}

impl Calc {
    #[track_caller]
    fn agrees(&mut self, position: &Position, level: MarkLevel) {
        assert_eq!(differences(position, level, |name| self.values(name)), [""; 0], "{}", position.to_json(None));
    }
}

/// Right digits, guesses, strikes and spaces, and wrong digits that are then deleted.
fn edits(puzzle: &Puzzle, rounds: usize, seed: u128) -> Vec<(Cell, String)> {
    let (solution, mut random) = (puzzle.solve(Limits::default()).first.unwrap(), Pcg64::new(seed, 0));
    let open: Vec<Cell> = puzzle.cells().filter(|&cell| puzzle.given(cell).is_none()).collect();
    let mut edits = Vec::new();
    for round in 0..rounds {
        let cell = open[random.next_u64() as usize % open.len()];
        let right = usize::from(solution.digit(cell).unwrap().get());
        let wrong = (right + random.next_u64() as usize % (puzzle.size() - 1)) % puzzle.size() + 1;
        let texts = match round % 8 {
            0 => vec![format!("-{wrong}")],
            1 => vec![format!("{wrong}"), String::new()],
            2 => vec![format!("{wrong}?"), format!("{right}?-{wrong}")],
            3 => vec![format!("-{right}{wrong}"), " ".to_owned()],
            4 => vec![format!("{wrong},{right}")],
            _ => vec![format!("{right}")],
        };
        edits.extend(texts.into_iter().map(|text| (cell, text)));
    }
    edits
}

/// Plays in the open workbook. Its stored values are trusted until the end, as a person's program does.
fn play(calc: &mut Calc, puzzle: &Puzzle, rounds: usize, seed: u128) -> Position {
    let mut position = Position::from(puzzle.clone());
    calc.agrees(&position, MarkLevel::Read);
    for (index, (cell, text)) in edits(puzzle, rounds, seed).into_iter().enumerate() {
        // A digit may arrive as a number or as text.
        calc.enter(
            puzzle,
            cell,
            text.parse::<i32>().ok().filter(|_| index % 2 == 0).map_or_else(|| json!(text), Value::from),
        );
        position.enter(cell, &text).unwrap();
        calc.agrees(&position, MarkLevel::Read);
        if index % 10 == 1 {
            calc.call(&json!(["recalculate"]));
            calc.agrees(&position, MarkLevel::Read);
        }
    }
    for (setting, level) in
        [("off", MarkLevel::Off), ("basic", MarkLevel::Basic), ("once", MarkLevel::Once), ("read", MarkLevel::Read)]
    {
        calc.call(&json!(["enter", "Marks", 0, 0, setting]));
        calc.agrees(&position, level);
    }
    position
}

fn dealt(kind: Kind, level: Level) -> Puzzle {
    Dealer::new(kind).level(level).deal(3, 0).unwrap().puzzle
}

/// A dealt puzzle with more JSON fields.
fn with(puzzle: &Puzzle, fields: &Value) -> Puzzle {
    let mut record = record(puzzle);
    record.as_object_mut().unwrap().extend(fields.as_object().unwrap().clone());
    record.to_string().parse().unwrap()
}

/// Adds the sums of the first rows and columns, from the puzzle's solution.
fn with_sums(puzzle: &Puzzle, lines: usize) -> Puzzle {
    let (solution, size) = (puzzle.solve(Limits::default()).first.unwrap(), puzzle.size());
    let sum = |cell_at: &dyn Fn(usize) -> Option<Cell>| {
        let digits = (1..=size).map(|along| usize::from(solution.digit(cell_at(along).unwrap()).unwrap().get()));
        digits
            .skip_while(|&digit| digit != 1 && digit != size)
            .skip(1)
            .take_while(|&digit| digit != 1 && digit != size)
            .sum::<usize>()
    };
    let rows: Value = (1..=size).map(|row| (row <= lines).then(|| sum(&|column| puzzle.cell(row, column)))).collect();
    let columns: Value =
        (1..=size).map(|column| (column <= lines).then(|| sum(&|row| puzzle.cell(row, column)))).collect();
    with(puzzle, &json!({ "row_sums": rows, "col_sums": columns }))
}

fn boards() -> Vec<Puzzle> {
    let mut boards = vec![
        dealt(Kind::Sandwich, Level::Expert),
        with_sums(&dealt(Kind::Killer, Level::Expert), 4),
        with_sums(&Puzzle::blank(6).unwrap(), 5),
    ];
    boards.extend(
        [Kind::KillerX, Kind::KillerJigsaw, Kind::Cracked, Kind::Sandwich].map(|kind| dealt(kind, Level::Medium)),
    );
    boards.push(Dealer::new(Kind::Sandwich).givens(2).deal(3, 0).unwrap().puzzle);
    boards
        .extend(["classic.csv", "sandwich.csv", "killer.csv", "rings.json"].map(|name| sample(name).puzzle().clone()));
    boards.extend(variants());
    boards
}

/// Between them these have every kind of constraint. `PENCILMARK_BOARDS` names a file of others to take instead.
fn variants() -> Vec<Puzzle> {
    match std::env::var_os("PENCILMARK_BOARDS") {
        Some(path) => Reader::new().open(path).unwrap().map(|position| position.unwrap().puzzle().clone()).collect(),
        None => ["thermo+arrow+odd-even", "skyscraper+renban+windoku", "xv+kropki+anti-knight"]
            .map(|kind| kind.parse::<Dealer>().unwrap().deal(3, 0).unwrap().puzzle)
            .into(),
    }
}

#[test]
#[ignore = "needs LibreOffice and its Python bridge"]
fn libreoffice_agrees_through_edits_and_its_files_read_back() {
    let mut calc = Calc::start();
    for (seed, puzzle) in (0..).zip(boards()) {
        calc.open(&Workbook::new(&puzzle.clone().into()));
        assert!(!calc.values("Reading")[0][0].contains("may strike more"));
        let position = play(&mut calc, &puzzle, 16, seed);
        for extension in if seed % 4 == 1 { &["xlsx", "ods", "xls"][..] } else { &["xlsx"] } {
            assert_eq!(read(calc.saved(extension)), position, "{extension}");
        }
    }
}

#[test]
#[ignore = "needs LibreOffice and its Python bridge"]
fn the_templates_follow_what_is_typed() {
    let mut calc = Calc::start();
    let kinds = [
        (Template::Classic, Kind::Classic),
        (Template::Sandwich, Kind::Sandwich),
        (Template::Killer, Kind::KillerX),
        (Template::Killer, Kind::KillerJigsaw),
    ];
    for (seed, (template, kind)) in (0..).zip(kinds) {
        // One given, as a template with no `5!` is read as all givens.
        let deal = Dealer::new(kind).level(Level::Hard).deal(4, 0).unwrap();
        let givens: String = deal
            .puzzle
            .cells()
            .map(|cell| {
                if cell.index() == 0 { deal.solution.digit(cell) } else { deal.puzzle.given(cell) }
                    .map_or(".".to_owned(), |digit| digit.to_string())
            })
            .collect();
        let mut fields = json!({ "name": null, "level": null, "code": null, "givens": givens });
        if kind == Kind::KillerJigsaw {
            // Some cells stay as the template has them, and one cage has no sum.
            let cages = &record(&deal.puzzle)["cages"];
            fields["cages"] = cages.as_array().unwrap()[2..].into();
            fields["cages"][0]["sum"] = Value::Null;
        }
        let puzzle = with(&deal.puzzle, &fields);
        calc.open(&Workbook::template(template));
        calc.agrees(&Puzzle::blank(9).unwrap().into(), MarkLevel::Read);
        calc.type_in(&puzzle);
        let position = play(&mut calc, &puzzle, 16, seed);
        assert_eq!(read(calc.saved("xlsx")), position);
        if kind == Kind::KillerX {
            let mut lists = || {
                ["RuleOf45List", "CageList"]
                    .map(|name| calc.values(name).into_iter().filter(|row| !row[0].is_empty()).collect::<Table>())
            };
            let typed = lists();
            calc.open(&Workbook::new(&position));
            let written = ["RuleOf45List", "CageList"].map(|name| calc.values(name)).concat();
            typed.concat().iter().zip(&written).for_each(|(typed, written)| assert_eq!(typed, written));
            assert_eq!(typed.concat().len(), written.len());
        }
    }
}

#[test]
#[ignore = "needs LibreOffice and its Python bridge"]
fn switches_and_flags_work_and_a_broken_formula_is_noticed() {
    let (mut calc, position) = (Calc::start(), sample("sandwich.csv"));
    let (puzzle, marks) = (position.puzzle(), position.marks(MarkLevel::Read));
    let cell = puzzle.cells().find(|&cell| marks.list(cell).len() > 3).unwrap();
    let right = puzzle.solve(Limits::default()).first.unwrap().digit(cell).unwrap();
    let wrong = marks.list(cell).iter().find(|&digit| digit != right).unwrap();
    calc.open(&Workbook::new(&position));
    calc.enter(puzzle, cell, format!("{wrong}?"));
    calc.call(&json!(["enter", "Guesses", 0, 0, "ignore"]));
    calc.agrees(&position, MarkLevel::Read);
    calc.call(&json!(["enter", "NextMove", 0, 0, "on"]));
    assert!(calc.values("NextMoveText")[0][0].starts_with("Look at "));
    calc.enter(puzzle, cell, wrong.get());
    calc.call(&json!(["enter", "CheckMyWork", 0, 0, "which"]));
    assert_eq!(
        calc.values("CheckMyWorkText")[0][0],
        format!("1 entry is wrong. Marked with !: {}.", puzzle.cell_name(cell))
    );
    calc.enter(puzzle, cell, "five");
    assert!(calc.values("Problems")[0][0].contains(&format!("{} is not understood", puzzle.cell_name(cell))));
    calc.enter(puzzle, cell, "");
    let ([row, column], place) = (slot(puzzle, cell), usize::from(right.get() - 1));
    calc.call(&json!(["overwrite", "Board", 3 * row + place / 3, 4 * column + 1 + place % 3, "=\"\""]));
    assert_eq!(differences(&position, MarkLevel::Read, |name| calc.values(name)).len(), 1);
}

#[test]
#[ignore = "needs LibreOffice and its Python bridge"]
fn a_grid_saved_by_libreoffice_reads_the_same() {
    let mut calc = Calc::start();
    for name in ["classic.csv", "sandwich.csv", "killer.csv"] {
        let path = calc.new_path("csv");
        std::fs::copy(support::in_repo("samples").join(name), &path).unwrap();
        calc.call(&json!(["open", path]));
        for extension in ["xlsx", "ods", "xls"] {
            assert_eq!(
                Reader::new().open(calc.saved(extension)).and_then(|puzzles| puzzles.first()),
                Ok(sample(name)),
                "{name} as {extension}"
            );
        }
    }
}

#[test]
#[ignore = "needs LibreOffice and its Python bridge"]
fn next_move_leads_to_solved_in_libreoffice() {
    let mut calc = Calc::start();
    for (kind, marks) in [("classic", "read"), ("killer", "once"), ("thermo+arrow", "basic")] {
        let deal = kind.parse::<Dealer>().unwrap().level(Level::Expert).deal(5, 0).unwrap();
        let (puzzle, mut typed) = (&deal.puzzle, vec![String::new(); 81]);
        calc.open(&Workbook::new(&puzzle.clone().into()));
        [("Marks", marks), ("NextMove", "answer")]
            .into_iter()
            .for_each(|(switch, setting)| _ = calc.call(&json!(["enter", switch, 0, 0, setting])));
        while calc.values("Solved")[0][0].is_empty() {
            let (advice, before) = (calc.values("NextMoveText")[0][0].clone(), typed.clone());
            for part in advice.rsplit(". ").next().unwrap().split(';') {
                let digits: String = part.split([' ', ',', '.']).filter(|word| word.parse::<u8>().is_ok()).collect();
                for cell in puzzle.cells().filter(|&cell| part.contains(&puzzle.cell_name(cell))) {
                    let text = &mut typed[cell.index()];
                    *text = if part.starts_with("So ") {
                        digits.clone()
                    } else if text.len() == 1 {
                        continue;
                    } else {
                        format!("{text}-{digits}")
                    };
                    calc.enter(puzzle, cell, text.as_str());
                }
            }
            assert!(typed != before && !advice.contains("wrong"), "{advice}");
        }
    }
}

#[test]
#[ignore = "needs LibreOffice and its Python bridge"]
fn a_workbook_saved_as_xls_still_works_and_its_board_as_csv_keeps_the_work() {
    let (mut calc, puzzle) = (Calc::start(), dealt(Kind::Sandwich, Level::Medium));
    for is_template in [false, true] {
        calc.open(&if is_template {
            Workbook::template(Template::Sandwich)
        } else {
            Workbook::new(&puzzle.clone().into())
        });
        let path = calc.saved("xls");
        calc.call(&json!(["open", path]));
        if is_template {
            calc.type_in(&puzzle);
        }
        let position = play(&mut calc, &puzzle, 8, 1);
        if !is_template {
            let salvaged = read(calc.saved("csv"));
            assert!(
                puzzle.cells().all(|cell| (salvaged.digit(cell), salvaged.strikes(cell))
                    == (position.digit(cell), position.strikes(cell)))
            );
            assert_eq!(salvaged.puzzle().clues(), puzzle.clues());
        }
    }
}

#[test]
#[ignore = "needs IronCalc"]
fn ironcalc_agrees_through_edits() {
    let mut calc = Calc::iron();
    for (seed, puzzle) in (0..).zip(boards().into_iter().take(6).chain(variants())) {
        calc.open(&Workbook::new(&puzzle.clone().into()));
        play(&mut calc, &puzzle, 6, seed);
    }
    for (template, kind) in
        [(Template::Classic, Kind::Classic), (Template::Sandwich, Kind::Sandwich), (Template::Killer, Kind::Killer)]
    {
        let puzzle = dealt(kind, Level::Medium);
        calc.open(&Workbook::template(template));
        calc.type_in(&puzzle);
        play(&mut calc, &puzzle, 3, 0);
    }
}

#[test]
#[ignore = "needs openxml-audit"]
fn every_kind_of_workbook_fits_the_schema() {
    let folder = tempfile::tempdir().unwrap();
    let puzzles = [Kind::Sandwich, Kind::KillerX, Kind::Cracked]
        .map(|kind| dealt(kind, Level::Easy))
        .into_iter()
        .chain(variants());
    for workbook in puzzles
        .map(|puzzle| Workbook::new(&puzzle.into()))
        .chain([Template::Classic, Template::Sandwich, Template::Killer].map(Workbook::template))
    {
        let path = folder.path().join("audited.xlsx");
        std::fs::write(&path, workbook.to_bytes().unwrap()).unwrap();
        let audit = Command::new(checker("openxml-audit"))
            .args(["-f", "office2007"])
            .arg(&path)
            .output()
            .expect(".ci/run has installed it");
        assert!(audit.status.success(), "{}", String::from_utf8_lossy(&audit.stdout));
    }
}

#[test]
#[ignore = "needs Gnumeric's ssconvert"]
fn gnumeric_agrees_after_edits() {
    let folder = tempfile::tempdir().unwrap();
    let [before, after] = ["before.xlsx", "after.xlsx"].map(|name| folder.path().join(name));
    let mut cases: Vec<(Workbook, Puzzle)> = boards()
        .into_iter()
        .take(6)
        .chain(variants())
        .map(|puzzle| (Workbook::new(&puzzle.clone().into()), puzzle))
        .collect();
    cases.extend(
        [Template::Sandwich, Template::Killer]
            .map(|template| (Workbook::template(template), Puzzle::blank(9).unwrap())),
    );
    for (seed, (workbook, puzzle)) in (0..).zip(cases) {
        std::fs::write(&before, workbook.to_bytes().unwrap()).unwrap();
        let names = calamine::open_workbook_auto(&before).unwrap().defined_names().to_vec();
        let corners = |name: &str| {
            names
                .iter()
                .find(|(known, _)| known == name)
                .unwrap()
                .1
                .rsplit('!')
                .next()
                .unwrap()
                .split(':')
                .map(spot)
                .collect::<Vec<_>>()
        };
        let (mut position, mut settings) = (Position::from(puzzle.clone()), Vec::new());
        // ssconvert types only into the sheet that opens, which in a template is Setup.
        let is_template = names.iter().any(|(name, _)| name == "Givens");
        let typed = if is_template {
            (0..9).map(|step| (puzzle.cell(step + 1, step + 1).unwrap(), (step + 1).to_string())).collect()
        } else {
            edits(&puzzle, 12, seed)
        };
        for (cell, text) in typed {
            let ([row, column], (top, left)) =
                (slot(&puzzle, cell), corners(if is_template { "Givens" } else { "Board" })[0]);
            let [row, column] = if is_template { [row, column] } else { [3 * row + 1, 4 * column] };
            let letters = rust_xlsxwriter::utility::column_number_to_name((left as usize + column) as u16);
            settings.push(format!("--set={letters}{}={text}", top as usize + row + 1));
            position.enter(cell, &text).unwrap();
        }
        for recalculation in [&["--recalc"][..], &[]] {
            assert!(
                Command::new("ssconvert")
                    .args(&settings)
                    .args(recalculation)
                    .args([&before, &after])
                    .output()
                    .expect("Gnumeric is installed")
                    .status
                    .success()
            );
            let sheet = calamine::open_workbook_auto(&after).unwrap().worksheet_range("Board").unwrap();
            let values = |name: &str| {
                sheet
                    .range(corners(name)[0], *corners(name).last().unwrap())
                    .rows()
                    .map(|row| row.iter().map(ToString::to_string).collect())
                    .collect()
            };
            assert_eq!(differences(&position, MarkLevel::Read, values), [""; 0], "{}", position.to_json(None));
            assert_eq!(read(&after).marks(MarkLevel::Read).settled(), position.marks(MarkLevel::Read).settled());
        }
    }
}

/// The row and column of `$C$6`, from 0.
fn spot(address: &str) -> (u32, u32) {
    let (letters, row) = address[1..].split_once('$').unwrap();
    (row.parse::<u32>().unwrap() - 1, rust_xlsxwriter::utility::column_name_to_number(letters).into())
}
