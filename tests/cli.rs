//! The command, as a person or a script uses it.

mod support;

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::path::PathBuf;
use std::process::{Command, Stdio};

use pencilmark::{Format, Position};
use serde_json::{Value, json};
use support::{in_repo, read, sample};
use tempfile::TempDir;

/// Its solution is 1243 3421 4312 2134.
const SMALL: &str = "1.....2..3.....4";

struct Folder(TempDir);

#[derive(Debug)]
struct Ran {
    status: i32,
    out: String,
    err: String,
}

impl Ran {
    fn json(&self) -> Value {
        serde_json::from_str(&self.out).unwrap()
    }
}

impl Folder {
    fn new() -> Self {
        let folder = Self(tempfile::tempdir().unwrap());
        for name in ["classic.csv", "sandwich.csv", "killer.csv", "rings.json"] {
            fs::copy(in_repo("samples").join(name), folder.path(name)).unwrap();
        }
        folder
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn command(&self, line: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_pencilmark"));
        command.args(line.split_whitespace()).current_dir(self.0.path()).env_remove("CLICOLOR_FORCE");
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    fn feed(&self, line: &str, input: &str) -> Ran {
        let mut child = self.command(line).spawn().unwrap();
        child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
        let output = child.wait_with_output().unwrap();
        Ran {
            status: output.status.code().unwrap(),
            out: String::from_utf8(output.stdout).unwrap(),
            err: String::from_utf8(output.stderr).unwrap(),
        }
    }

    fn run(&self, line: &str) -> Ran {
        self.feed(line, "")
    }
}

#[test]
fn sheet_writes_a_workbook_and_says_what_it_read() {
    let folder = Folder::new();
    let ran = folder.run("sheet sandwich.csv");
    assert!(ran.out.starts_with("Wrote sandwich.pencilmark.xlsx: sandwich, 21 givens, 12 sums.\n"), "{ran:?}");
    assert!(ran.out.contains("settled (S). The puzzle has one solution.\n") && ran.out.ends_with("--marks once.\n"));
    assert_eq!(read(folder.path("sandwich.pencilmark.xlsx")), sample("sandwich.csv"));
    assert_eq!(folder.run("show sandwich.pencilmark.xlsx --json").out, folder.run("show sandwich.csv --json").out);
}

#[test]
fn a_grid_with_a_clash_gets_its_workbook() {
    let ran = Folder::new().run("sheet 11..............");
    assert!(
        ran.status == 0
            && ran.out.contains("Contradiction: 1 repeats in row 1: r1c1 and r1c2")
            && ran.out.contains("no solution"),
        "{ran:?}"
    );
}

#[test]
fn no_command_replaces_a_file_unasked() {
    let folder = Folder::new();
    for line in [
        "sheet classic.csv -o a.xlsx",
        "template classic -o b.xlsx",
        "check classic.csv -o c.xlsx",
        "print classic.csv -o d.PDF",
        "convert classic.csv -o e.json",
        "generate classic -o f.csv",
    ] {
        let path = folder.path(line.rsplit(' ').next().unwrap());
        fs::write(&path, "hours of work").unwrap();
        let ran = folder.run(line);
        assert!(
            ran.status == 2 && ran.err.contains("--force") && fs::read(&path).unwrap() == b"hours of work",
            "{ran:?}"
        );
        assert!(folder.run(&format!("{line} --force")).status == 0 && fs::read(&path).unwrap() != b"hours of work");
    }
    assert!(
        ["a", "b", "c"]
            .iter()
            .all(|name| fs::read(folder.path(&format!("{name}.old.xlsx"))).unwrap() == b"hours of work")
    );
    assert_eq!(fs::read_dir(folder.0.path()).unwrap().count(), 13);
}

#[test]
fn a_file_that_is_open_in_excel_is_left_alone() {
    let folder = Folder::new();
    ["a.xlsx", "~$a.xlsx"].iter().for_each(|name| fs::write(folder.path(name), "old").unwrap());
    let ran = folder.run("sheet classic.csv -o a.xlsx --force");
    assert!(
        ran.status == 2
            && ran.err.contains("open in a spreadsheet program")
            && fs::read(folder.path("a.xlsx")).unwrap() == b"old",
        "{ran:?}"
    );
}

#[test]
#[cfg(unix)]
fn a_write_that_fails_halfway_leaves_the_old_file_whole() {
    let folder = Folder::new();
    fs::write(folder.path("a.xlsx"), "old").unwrap();
    let script = "trap '' XFSZ; ulimit -f 8; exec \"$0\" sheet classic.csv -o a.xlsx --force";
    let output = Command::new("sh")
        .args(["-c", script, env!("CARGO_BIN_EXE_pencilmark")])
        .current_dir(folder.0.path())
        .output()
        .unwrap();
    assert!(String::from_utf8(output.stderr).unwrap().contains("The old file is whole. Free some space."));
    assert_eq!(
        (
            output.status.code(),
            fs::read_to_string(folder.path("a.xlsx")).unwrap(),
            fs::read_dir(folder.0.path()).unwrap().count()
        ),
        (Some(2), "old".to_owned(), 5)
    );
}

#[test]
fn show_as_json() {
    let shown = Folder::new().run("show 12.............3 --json").json();
    assert_eq!(
        shown["cells"][3],
        json!({ "cell": "r1c4", "digit": null, "marks": [4], "flag": "S", "given": false, "guess": false, "strikes": [] })
    );
    assert_eq!(
        (&shown["cells"][0]["digit"], &shown["counts"]["rows"][0], &shown["conflicts"]),
        (&json!(1), &json!([0, 0, 1, 2]), &json!([]))
    );
}

#[test]
fn check_says_where_and_reveals_only_when_asked() {
    let folder = Folder::new();
    let line = format!("check {SMALL} 14....2..3.....4");
    let ran = folder.run(&format!("{line} --json -o marked.xlsx"));
    assert_eq!(
        (ran.status, &ran.json()["solutions"], &ran.json()["mistakes"][0]["cell"], &ran.json()["complete"]),
        (1, &json!(1), &json!("r1c2"), &json!(false))
    );
    assert_eq!(folder.run("check marked.xlsx --json").out, ran.out);
    assert!(
        !folder.run(&line).out.contains("should be")
            && folder.run(&format!("{line} --reveal")).out.contains("It should be 2.")
    );
    let done = folder.run(&format!("check {SMALL} 1243342143122134 --json"));
    assert_eq!((done.status, &done.json()["complete"]), (0, &json!(true)));
}

#[test]
fn hint_comes_in_stages() {
    let folder = Folder::new();
    let last_line = |flags: &str| folder.run(&format!("hint {SMALL} {flags}")).out.lines().last().unwrap().to_owned();
    assert_eq!(last_line(""), "Look at r1c4.");
    assert!(last_line("--stage 2").contains("Naked single") && last_line("--stage 3").ends_with("So r1c4 is 3."));
    let step = folder.run(&format!("hint {SMALL} --json")).json();
    assert_eq!(
        (&step["place"], &step["strike"], &step["trial"]),
        (&json!([{ "cell": "r1c4", "digit": 3 }]), &json!([]), &json!(false))
    );
}

#[test]
fn hint_warns_of_a_puzzle_with_several_solutions() {
    let warns = |puzzle: &str| Folder::new().run(&format!("hint {puzzle}")).err.contains("several solutions");
    assert!(warns("1.....2........4") && !warns(SMALL));
}

#[test]
fn why_leads_from_mark_to_mark() {
    let folder = Folder::new();
    let clues = json!([{ "rule": "thermo", "cells": [0, 1, 2] }, { "rule": "white-dot", "cells": [2, 11] }]);
    fs::write(folder.path("a.json"), json!({ "givens": ".".repeat(81), "clues": clues }).to_string()).unwrap();
    let why = |mark: &str| folder.run(&format!("why a.json {mark} --json")).json();
    let dot = why("R2C3 1");
    assert!(dot["text"].as_str().unwrap().contains("Take the white dot between r1c3 and r2c3."), "{dot}");
    assert_eq!(dot["rests_on"], json!([{ "cell": "r1c3", "digit": 1 }, { "cell": "r1c3", "digit": 2 }]));
    assert_eq!((&why("r1c3 2")["technique"], &why("r1c3 2")["rests_on"]), (&json!("reading"), &json!([])));
    assert_eq!(why("r1c3 2 --marks basic")["technique"], "not gone");
    assert!(folder.run("why a.json r2c3 1").out.contains("[4 5 6]"));
    for (mark, fault) in [("r0c3 1", "'r0c3' is not a cell"), ("r1c3 10", "'10' is not a digit")] {
        let ran = folder.run(&format!("why a.json {mark}"));
        assert!(ran.status == 2 && ran.err.contains(fault), "{ran:?}");
    }
}

#[test]
fn a_step_prints_its_cases_and_lists_them_in_json() {
    let folder = Folder::new();
    folder.run("generate whispers --needs common-outcome --seed 1 -o a.json");
    let (steps, words) = (folder.run("solve a.json --steps --json").json(), folder.run("solve a.json --steps").out);
    let cases = steps["steps"].as_array().unwrap().iter().find_map(|step| step["cases"].as_array()).unwrap();
    for case in cases {
        assert!(words.contains(&format!("\n- {}\n", case["text"].as_str().unwrap())) && case["cells"][0].is_string());
    }
}

#[test]
fn no_solution_is_bad_news() {
    let folder = Folder::new();
    let statuses = ["check", "solve", "hint", "rate", "show"]
        .map(|command| folder.run(&format!("{command} 12....34....2..1")).status);
    assert_eq!(statuses, [1, 1, 1, 1, 0]);
}

#[test]
fn one_bad_line_is_reported_and_the_rest_go_on_in_order() {
    let folder = Folder::new();
    let dealt = folder.run("generate classic --level easy --count 40 --seed 1").out;
    let input = dealt.replacen('\n', "\n123\n", 1);
    for command in ["solve", "rate"] {
        let (ran, clean) = (
            folder.feed(&format!("{command} - --json"), &input),
            folder.feed(&format!("{command} - --json --threads 1"), &dealt),
        );
        assert!(
            ran.status == 2
                && ran.err.contains("standard input: line 2")
                && ran.out == clean.out
                && ran.out.lines().count() == 40,
            "{ran:?}"
        );
    }
    assert!(
        folder.feed("show -", &dealt).err.contains("this is the first")
            && folder.feed("show - --pick 41", &dealt).err.contains("from 1 to 40")
    );
}

#[test]
fn solve_counts_and_admits_when_it_gave_up() {
    let folder = Folder::new();
    let blank = ".".repeat(16);
    assert_eq!(folder.run(&format!("solve {blank} --count 1000 --json")).json()["solutions"], 288);
    assert_eq!(folder.run(&format!("solve {blank} --timeout 0 --json")).json()["proven"], false);
    assert_eq!(folder.run(&format!("solve {SMALL} --steps --json")).json()["steps"].as_array().unwrap().len(), 12);
}

#[test]
fn a_seed_deals_the_same_on_any_number_of_threads() {
    let folder = Folder::new();
    let [one, three] = [1, 3].map(|threads| {
        folder.run(&format!("generate killer --count 20 --daily 2026-12-25 --json --threads {threads}"))
    });
    assert!(one.out == three.out && one.err == "Seed 20261225.\n" && one.out.lines().count() == 20);
    let piped = folder.feed("solve - --json", &folder.run("generate killer --count 20 --seed 20261225").out).out;
    let solutions = |lines: &str| {
        lines.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()["solution"].clone()).collect::<Vec<_>>()
    };
    assert_eq!(solutions(&piped), solutions(&one.out));
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let mut child =
        Folder::new().command("generate sandwich --count 100000 --seed 1").current_dir(in_repo("")).spawn().unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), &output.stderr[..]), (Some(0), &b"Seed 1.\n"[..]));
}

#[test]
fn colour_is_for_terminals_and_a_title_cannot_bring_its_own() {
    let folder = Folder::new();
    fs::write(folder.path("a.json"), json!({ "name": "\u{1b}[2Jboo", "givens": SMALL }).to_string()).unwrap();
    for command in ["show", "solve", "rate", "hint"] {
        assert!(!folder.run(&format!("{command} a.json")).out.contains('\u{1b}'));
    }
    let has_colour = |no_colour: &str| {
        folder
            .command("show a.json")
            .env("CLICOLOR_FORCE", "1")
            .env("NO_COLOR", no_colour)
            .output()
            .unwrap()
            .stdout
            .contains(&0x1b)
    };
    assert!(has_colour("") && !has_colour("1"));
}

#[test]
fn every_command_works_on_a_cracked_board() {
    let folder = Folder::new();
    for line in ["show", "check", "hint", "rate", "solve --steps", "print -o a.svg", "sheet"] {
        assert_eq!(folder.run(&format!("{line} rings.json")).status, 0, "{line}");
    }
    assert_eq!(folder.run("show rings.json --json").json()["cells"][10]["label"], "B2");
}

#[test]
fn a_bare_file_name_says_what_to_type() {
    let folder = Folder::new();
    assert!(folder.run("classic.csv").err.contains("pencilmark sheet classic.csv"));
    assert!(
        folder.run("man").out.contains(".TH pencilmark") && folder.run("completions bash").out.contains("--no-answer")
    );
}

#[test]
fn the_templates_folder_is_what_template_writes() {
    let folder = Folder::new();
    for kind in ["classic", "sandwich", "killer"] {
        for name in [format!("{kind}.xlsx"), format!("{kind}.csv")] {
            folder.run(&format!("template {kind} -o {name} --force"));
            let remedy = format!("pencilmark template {kind} -o templates/{name} --force");
            assert!(
                fs::read(folder.path(&name)).unwrap() == fs::read(in_repo("templates").join(&name)).unwrap(),
                "run {remedy}"
            );
            assert_eq!(
                Format::Json.write(&[read(folder.path(&name))]),
                Format::Json.write(&[".".repeat(81).parse::<Position>().unwrap()]),
                "{name}"
            );
        }
    }
}

#[test]
fn a_rule_that_is_left_is_told_and_nothing_claims_too_much() {
    let folder = Folder::new();
    fs::write(
        folder.path("odd.json"),
        format!(r#"{{"givens": "{}", "clues": [{{"rule": "thermo", "cells": [0, 1]}}]}}"#, ".".repeat(81)),
    )
    .unwrap();
    for command in ["show", "solve", "check", "rate"] {
        let ran = folder.run(&format!("{command} odd.json --leave thermo --json"));
        assert!(
            ran.status == 0 && ran.err.contains("Left to you") && ran.out.contains(r#""left":["thermo"]"#),
            "{ran:?}"
        );
    }
    assert!(folder.run("hint odd.json --leave thermo").out.contains("left to you"));
    let checked = folder.run("check odd.json --leave thermo").out;
    assert!(!checked.contains("several") && checked.contains("Not checked: thermo"), "{checked}");
}

#[test]
fn a_graded_book_rises_and_steps_are_drawn() {
    let folder = Folder::new();
    let dealt = folder.run("generate classic --level hard,easy --count 4 --seed 1 --json").out;
    let levels: Vec<bool> = dealt.lines().map(|line| line.contains(r#""level":"hard""#)).collect();
    assert_eq!(levels, [false, false, true, true]);
    let book = folder.run("generate thermo --size 6 --count 13 --per-page 12 --cover --rules --solutions -o book.pdf");
    assert!(book.err.ends_with("13 puzzles on 6 pages.\n"), "{book:?}");
    for line in ["hint killer.csv -o step.svg", "solve classic.csv --steps -o walk.pdf"] {
        assert!(folder.run(line).status == 0 && folder.path(line.rsplit(' ').next().unwrap()).exists(), "{line}");
    }
}

/// Answers each request on loopback by the end of its path, and returns its address.
fn puzzle_server() -> String {
    let listener = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let address = format!("http://{}/api/", listener.local_addr().unwrap());
    let link = Format::Link.write(&[SMALL.parse().unwrap()]).unwrap();
    std::thread::spawn(move || {
        for mut stream in listener.incoming().flatten() {
            let head: Vec<String> =
                BufReader::new(&stream).lines().map_while(Result::ok).take_while(|line| !line.is_empty()).collect();
            let (status, body) = match head[0].split(' ').nth(1).unwrap() {
                "/api/me/small" => (200, link.replace("https://sudokupad.app/", "")),
                "/api/page" => (200, "<!DOCTYPE html>".to_owned()),
                "/api/huge" => (200, "x".repeat(3 << 20)),
                "/api/broken" => (500, String::new()),
                _ => (404, String::new()),
            };
            _ = write!(
                stream,
                "HTTP/1.1 {status} -\r\nContent-Length: {}\r\nConnection: close\r\n\r\n{body}",
                body.len()
            );
        }
    });
    address
}

#[test]
fn a_short_link_is_fetched_only_when_that_is_asked() {
    let (folder, api) = (Folder::new(), puzzle_server());
    let run = |words: &str| {
        let mut command = folder.command(&format!("solve https://sudokupad.app/{words}"));
        let output = command.env("PENCILMARK_PUZZLE_API", &api).env("NO_PROXY", "*").output().unwrap();
        String::from_utf8([output.stdout, output.stderr].concat()).unwrap()
    };
    for (words, said) in [
        ("me/small --fetch", "1243342143122134"),
        ("me/small", "api/puzzle/me/small: --fetch does that."),
        ("page --fetch", "a web page"),
        ("huge --fetch", "limit of 2 MB"),
        ("broken --fetch", "status 500"),
        ("missing --fetch", "no puzzle of that name"),
    ] {
        assert!(run(words).contains(said), "{}", run(words));
    }
}
