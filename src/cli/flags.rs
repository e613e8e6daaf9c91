//! The library's choices, spelt as flags.

use std::fmt::Display;

use pencilmark::{Choice, Drawing};

use super::output::for_shell;

fn flag(choice: &Choice) -> Option<String> {
    Some(match choice {
        Choice::Range(range) => format!("--range {range}"),
        Choice::AnyRange => "--range CELLS (like A1:I9)".to_owned(),
        Choice::Sheet(name) => format!("--sheet {}", for_shell(name)),
        Choice::Size(size) => format!("--size {size}"),
        Choice::Drawing(Drawing::Read) => "--drawing read".to_owned(),
        Choice::Drawing(Drawing::Ignore) => "--drawing ignore".to_owned(),
        Choice::Leave(rule) => format!("--leave {}", for_shell(rule)),
        Choice::Pick(number) => format!("--pick {number}"),
        Choice::AnyPick => "--pick N".to_owned(),
        Choice::Fetch(_) => "--fetch does that".to_owned(),
        _ => return None,
    })
}

/// A message, with the flags for the choices that it ends with.
pub(super) fn spelt(message: impl Display, choices: &[Choice]) -> String {
    let (message, flags) = (message.to_string(), choices.iter().filter_map(flag).collect::<Vec<String>>());
    if flags.is_empty() { message } else { format!("{}: {}.", message.trim_end_matches('.'), flags.join(" or ")) }
}
