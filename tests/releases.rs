//! Workbooks of every released format must open whole. Each fixture has beside it, as JSON, the
//! puzzle and the work that it holds. Never rewrite one.

#[expect(dead_code, reason = "the fixtures stand in for the samples here")]
mod support;

use pencilmark::{Preferences, Reader, Session, Workbook};
use support::{in_repo, read};

const FORMAT_1: [&str; 10] = [
    "classic",
    "sandwich",
    "killer",
    "killer-x",
    "killer-jigsaw",
    "cracked",
    "small-mixed",
    "template-classic",
    "template-sandwich",
    "template-killer",
];

const FORMAT_2: [&str; 11] = [
    "pairs",
    "sums",
    "ways",
    "machines",
    "regions",
    "cracked",
    "left",
    "colours",
    "game",
    "template-sandwich",
    "template-killer",
];

#[test]
fn workbooks_of_format_1_open_whole() {
    open_whole("format-1", &FORMAT_1);
}

#[test]
fn workbooks_of_format_2_open_whole() {
    open_whole("format-2", &FORMAT_2);
}

fn open_whole(format: &str, names: &[&str]) {
    for name in names {
        let path = in_repo("tests/fixtures").join(format).join(name);
        let position = read(path.with_extension("xlsx"));
        // The JSON of these releases has no preferences.
        let mut game = Session::new(position.clone());
        game.set_preferences(Preferences::default());
        let due = read(path.with_extension("json")).to_json(None);
        assert!(position.has_work() && game.position().to_json(None) == due, "{name}");
        let rewritten = Workbook::new(&position).to_bytes().unwrap();
        assert!(Reader::new().read(name, &rewritten[..]).unwrap().first() == Ok(position), "{name}");
    }
}
