//! A real spreadsheet program: LibreOffice with a private profile by way of `calc.py`, or IronCalc.

use std::io::{BufRead, BufReader, Write};
use std::path::PathBuf;
use std::process::{Child, ChildStdout, Command, Stdio};
use std::sync::atomic::{AtomicU32, Ordering};

use pencilmark::{Cell, Puzzle, Workbook};
use serde_json::{Value, json};
use tempfile::TempDir;

pub(crate) struct Calc {
    driver: Child,
    answers: BufReader<ChildStdout>,
    folder: TempDir,
    files: usize,
}

/// The row and column of a cell's entry, from its name: `r4c7`, or `D7` on a cracked board.
pub(crate) fn slot(puzzle: &Puzzle, cell: Cell) -> [usize; 2] {
    match *puzzle.cell_name(cell).as_bytes() {
        [b'r', row, b'c', column] => [row - b'1', column - b'1'].map(usize::from),
        [group, place] => [group - b'A', place - b'1'].map(usize::from),
        _ => unreachable!(),
    }
}

pub(crate) fn record(puzzle: &Puzzle) -> Value {
    serde_json::from_str(&pencilmark::Position::from(puzzle.clone()).to_json(None)).unwrap()
}

/// Debian installs the UNO module for its own Python only.
fn uno_python() -> String {
    std::env::var("UNO_PYTHON").unwrap_or_else(|_| "/usr/bin/python3".to_owned())
}

/// A program of the Python environment that `.ci/run` makes.
pub(crate) fn checker(program: &str) -> String {
    format!("{}/target/checkers/bin/{program}", env!("CARGO_MANIFEST_DIR"))
}

impl Calc {
    pub(crate) fn start() -> Self {
        Self::driven_by(&mut Command::new(uno_python()), "calc.py", &[])
    }

    /// On a screen of its own.
    pub(crate) fn in_a_window() -> Self {
        // Two X servers that start at once may choose the same number.
        static NEXT_SCREEN: AtomicU32 = AtomicU32::new(100);
        let screen = NEXT_SCREEN.fetch_add(10, Ordering::Relaxed).to_string();
        Self::driven_by(
            Command::new("xvfb-run").args([
                "-n",
                &screen,
                "-a",
                "-s",
                "-screen 0 1366x768x24",
                "sh",
                "-c",
                r#"exec "$@" 2>/dev/null"#,
                "sh",
                &uno_python(),
            ]),
            "calc.py",
            &["window"],
        )
    }

    pub(crate) fn iron() -> Self {
        Self::driven_by(&mut Command::new(checker("python")), "iron.py", &[])
    }

    fn driven_by(python: &mut Command, script: &str, arguments: &[&str]) -> Self {
        let folder = tempfile::Builder::new().prefix("calc").tempdir().unwrap();
        python.arg(format!("{}/tests/support/{script}", env!("CARGO_MANIFEST_DIR"))).arg(folder.path()).args(arguments);
        let mut driver =
            python.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().expect(".ci/run has installed the programs");
        Self { answers: BufReader::new(driver.stdout.take().unwrap()), driver, folder, files: 0 }
    }

    pub(crate) fn values(&mut self, name: &str) -> Vec<Vec<String>> {
        serde_json::from_value(self.call(&json!(["values", name]))).unwrap()
    }

    pub(crate) fn saved(&mut self, extension: &str) -> PathBuf {
        let path = self.new_path(extension);
        self.call(&json!(["save", path]));
        path
    }

    pub(crate) fn call(&mut self, request: &Value) -> Value {
        writeln!(self.driver.stdin.as_mut().unwrap(), "{request}").unwrap();
        let mut answer = String::new();
        self.answers.read_line(&mut answer).unwrap();
        serde_json::from_str(&answer).expect("LibreOffice answers; are libreoffice-calc and python3-uno installed?")
    }

    pub(crate) fn new_path(&mut self, extension: &str) -> PathBuf {
        self.files += 1;
        self.folder.path().join(format!("{}.{extension}", self.files))
    }

    pub(crate) fn open(&mut self, workbook: &Workbook) {
        let path = self.new_path("xlsx");
        std::fs::write(&path, workbook.to_bytes().unwrap()).unwrap();
        self.call(&json!(["open", path]));
    }

    /// Types into a cell's input, and returns the seconds that it took to recalculate.
    pub(crate) fn enter(&mut self, puzzle: &Puzzle, cell: Cell, content: impl Into<Value>) -> f64 {
        let [row, column] = slot(puzzle, cell);
        self.call(&json!(["enter", "Board", 3 * row + 1, 4 * column, content.into()])).as_f64().unwrap()
    }

    /// Types a puzzle into an open template.
    pub(crate) fn type_in(&mut self, puzzle: &Puzzle) {
        let record = record(puzzle);
        let items = |field: &str| {
            record[field]
                .as_array()
                .cloned()
                .unwrap_or_default()
                .into_iter()
                .enumerate()
                .filter(|(_, item)| !item.is_null())
        };
        let mut requests: Vec<Value> =
            items("row_sums").map(|(row, sum)| json!(["enter", "RowSums", 3 * row + 1, 0, sum])).collect();
        requests.extend(
            items("col_sums").map(|(column, sum)| json!(["enter", "ColumnSums", 0, 4 * column, sum.to_string()])),
        );
        for (index, cage) in items("cages") {
            // Labels that differ only in case, and the sum in the last cell.
            let (label, cells) =
                (char::from([b'a', b'A'][index % 2] + (index / 2) as u8), cage["cells"].as_array().unwrap());
            for cell in cells {
                let text = if Some(cell) == cells.last() && !cage["sum"].is_null() {
                    format!("{label} = {}", cage["sum"])
                } else if cage["sum"].is_null() {
                    // With no sum of its own, it would join a neighbour that differs only in case.
                    format!("open{index}")
                } else {
                    label.into()
                };
                requests.push(json!([
                    "enter",
                    "CageLabels",
                    cell.as_u64().unwrap() / 9,
                    cell.as_u64().unwrap() % 9,
                    text
                ]));
            }
        }
        let regions = record["regions"].as_str().unwrap_or_default().chars().enumerate();
        requests.extend(regions.map(|(cell, label)| json!(["enter", "RegionLabels", cell / 9, cell % 9, label])));
        requests.extend((record["diagonals"] == true).then(|| json!(["enter", "Diagonals", 0, 0, "both"])));
        for request in &requests {
            self.call(request);
        }
        for (cell, digit) in puzzle.cells().filter_map(|cell| Some((cell, puzzle.given(cell)?))) {
            self.enter(puzzle, cell, format!("{digit}!"));
        }
    }
}

impl Drop for Calc {
    fn drop(&mut self) {
        drop(self.driver.stdin.take());
        self.driver.wait().ok();
    }
}
