//! The open-rules format: Markdown with a YAML header and a fence of rules, one on each line.
//!
//! Whatever is not understood is refused by name, as the rest would be another puzzle.

mod header;
mod rules;
mod write;

pub(super) use write::write;

use super::Options;
use crate::puzzle::Puzzle;
use crate::{Error, Notice, Result};

pub(crate) fn is_open_rules(text: &str) -> bool {
    let has_header = text.trim_start().starts_with("---") && text.lines().any(|line| line.starts_with("format:"));
    has_header || text.lines().any(|line| line.trim() == "```rules")
}

pub(crate) fn read(text: &str, options: &Options, notices: &mut Vec<Notice>) -> Result<Puzzle> {
    let mut lines = (1..).zip(text.lines()).skip_while(|(_, line)| line.trim().is_empty());
    if lines.next().is_none_or(|(_, line)| line.trim() != "---") {
        return Err(Error::invalid(
            "the header is missing",
            "Start the file with ---, then format: open-rules, then ---",
        ));
    }
    let yaml: Vec<&str> = lines.by_ref().map(|(_, line)| line).take_while(|line| line.trim_end() != "---").collect();
    let header = header::read(&yaml.join("\n"), options, notices).map_err(|error| error.at("header"))?;
    let mut rules = rules::Fence::new(header, options)?;
    let mut fence = None;
    for (number, line) in lines {
        let tag = line
            .trim()
            .strip_prefix("```")
            .or(line.trim().strip_prefix("~~~"))
            .map(|tag| tag.trim_matches(['`', '~', ' ']));
        match (fence, tag) {
            (None, Some(tag)) => fence = Some(tag),
            (Some(_), Some("")) => fence = None,
            (Some("rules"), _) => rules.add(number, line).map_err(|error| error.at(format!("line {number}")))?,
            _ => {}
        }
    }
    rules.build()
}
