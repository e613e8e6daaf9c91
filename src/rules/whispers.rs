//! The whisper line: neighbours on it differ by a gap or more.

use super::sign::along_lines;
use super::{Dealing, Form, Key, KeyForm, Parameter, Rule, Setting, Sign, Stated, Takes};
use crate::decoration::{Decoration, Pattern};

pub(super) static WHISPERS: Rule = Rule {
    name: "whispers",
    spellings: &[
        ("whisper", ""),
        ("german-whispers", "5"),
        ("whispers-5", "5"),
        ("dutch-whispers", "4"),
        ("whispers-4", "4"),
    ],
    variant: "whispers",
    form: Form::Line,
    parameters: &[Parameter::optional(&["gap"], Takes::Number), Parameter::optional(&["loop"], Takes::Flag)],
    keys: &[Key::undrawn("whispers", KeyForm::Lines)],
    signs: &[
        Sign::new(
            along_lines,
            &["differ|apart|away|whisper|gap least-#|least-by-#|#-or-more|#-or-greater|#-or-higher|\
                 minimum-of-#|minimum-difference-of-#|equal-to-# !dot !diamond"],
        ),
        Sign::new(along_lines, &["german whisper", "whisper !dutch !differ !apart"]).usually("green"),
        Sign::new(along_lines, &["dutch whisper"]).setting("4").usually("orange"),
    ],
    open_rules: |clue| Some(vec![clue.statement(clue.size()) + if clue.size() == 9 { "" } else { " loop false" }]),
    dealing: Dealing::Lines(3, 6),
    settle: |clue, size| {
        clue.slot("gap").get_or_insert(Setting::Number(usual_gap(size)));
        clue.close_loop();
        Ok(())
    },
    faults: |_| Vec::new(),
    noun: |_| "whisper line".to_owned(),
    sentence: |clue| format!("Neighbours on {} line differ by at least {}.", look(clue).0, clue.required("gap")),
    gist: |clue| match clue.required("gap") {
        5 => "line|stripe|whisper differ least|more|minimum 5|five",
        4 => "line|stripe|whisper differ least|more|minimum 4|four",
        _ => "",
    },
    at_sight: |clue| {
        Some(format!(
            "Neighbours on it differ by at least {}, and a digit in the middle has no such partner.",
            clue.required("gap")
        ))
    },
    constraints: |clue| {
        let gap = clue.required("gap");
        clue.pairs(&clue.cells, &format!("{{a}} and {{b}} differ by at least {gap}"), |a, b| a.abs_diff(b) >= gap)
    },
    decorations: |clue| vec![look(clue).1],
    holds: |clue, grid| clue.values(grid).windows(2).all(|pair| pair[0].abs_diff(pair[1]) >= clue.required("gap")),
};

fn usual_gap(size: usize) -> u32 {
    size.div_ceil(2) as u32
}

fn look(clue: &Stated) -> (&'static str, Decoration) {
    if clue.required("gap") == usual_gap(clue.size()) {
        ("a plain green", clue.line(0x7c_d8_7c, 0.2, Pattern::Solid))
    } else {
        ("a threaded orange", clue.line(0xff_c0_78, 0.22, Pattern::Cored))
    }
}
