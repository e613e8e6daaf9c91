//! What a link holds: a payload of some form, or only a name.

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

use crate::words::joined;
use crate::{Error, Result};

const SUDOKUPAD: [&str; 2] = ["sudokupad.app", "crackingthecryptic.com"];
const OTHER_HOSTS: [&str; 4] = ["f-puzzles.com", "sudokumaker.app", "tinyurl.com", "bit.ly"];
const PREFIXES: [&str; 4] = ["fpuzzles", "fpuz", "scl", "ctc"];
/// An id that is no longer than this is a name, whatever it starts with.
const LONGEST_NAME: usize = 80;
const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'_').remove(b'.').remove(b'~');

pub(super) enum Content {
    /// JSON or SudokuPad's short form, packed or not.
    Payload(String),
    /// SudokuPad's `scf`, without that prefix.
    Givens(String),
    /// The id of a short link, ready for an address.
    Name(String),
}

fn host_and_rest(link: &str) -> (String, &str) {
    let link = link.split_once("://").filter(|(scheme, _)| scheme.len() < 6).map_or(link, |(_, rest)| rest);
    let (host, rest) = link.split_at(link.find(['/', '?']).unwrap_or(link.len()));
    (host.to_ascii_lowercase(), rest)
}

fn is_at(host: &str, names: &[&str]) -> bool {
    names.iter().any(|name| host.strip_suffix(name).is_some_and(|before| before.is_empty() || before.ends_with('.')))
}

fn is_bare_payload(text: &str) -> bool {
    let after = PREFIXES.iter().find_map(|prefix| text.strip_prefix(prefix));
    text.starts_with("N4Ig") || after.is_some_and(|rest| rest.starts_with("N4") || rest.starts_with('{'))
}

fn is_givens(id: &str) -> bool {
    id.strip_prefix("scf").is_some_and(super::pad::is_scf)
}

pub(in crate::formats) fn is_link(text: &str) -> bool {
    let starts = |start: &&str| text.get(..start.len()).is_some_and(|head| head.eq_ignore_ascii_case(start));
    let (host, rest) = host_and_rest(text);
    ["http://", "https://", "www."].iter().any(starts)
        || (rest.len() > 1 && !host.contains(' ') && is_at(&host, &[&SUDOKUPAD[..], &OTHER_HOSTS].concat()))
        || is_bare_payload(text)
        || is_givens(text)
}

pub(super) fn content(link: &str) -> Result<Content> {
    let decoded = |text: &str| percent_decode_str(text).decode_utf8_lossy().trim().to_owned();
    let unprefixed = |id: &str| PREFIXES.iter().find_map(|prefix| id.strip_prefix(prefix)).map(str::to_owned);
    if link.starts_with('{') || is_bare_payload(link) {
        let payload = unprefixed(link).unwrap_or_else(|| link.to_owned());
        return Ok(Content::Payload(if payload.starts_with('{') { payload } else { decoded(&payload) }));
    }
    let (host, rest) = if is_givens(link) { (String::new(), link) } else { host_and_rest(link) };
    let (path, query) =
        rest.split('#').next().map(|rest| rest.split_once('?').unwrap_or((rest, ""))).unwrap_or_default();
    let field = |names: &[&str]| {
        query
            .split('&')
            .filter_map(|pair| pair.split_once('='))
            .find(|(name, _)| names.contains(name))
            .map(|(_, value)| decoded(value))
    };
    let path = path.trim_start_matches('/');
    let id = field(&["puzzleid"]).unwrap_or_else(|| decoded(path.strip_prefix("sudoku/").unwrap_or(path)));
    let id = id.trim_end_matches('/');
    // Other sites pass a whole link on, in their own.
    let passed_on = || {
        let rest = decoded(rest);
        ["?load=", "/fpuzzles", "=fpuzzles"].iter().find_map(|mark| Some(rest.split_once(mark)?.1.to_owned()))
    };
    let refusal = |cause: &str, remedy: &str| Err(Error::unsupported(cause, remedy));
    let is_long = id.len() > LONGEST_NAME || is_bare_payload(id);
    match field(&["load", "fpuzzle"])
        .or(field(&["puzzle"]).filter(|payload| payload.starts_with("N4")))
        .or(unprefixed(id).filter(|_| is_long))
        .or_else(passed_on)
    {
        Some(payload) => Ok(Content::Payload(payload)),
        None if is_givens(id) => Ok(Content::Givens(id["scf".len()..].to_owned())),
        None if is_long && id.starts_with("pack") => {
            refusal("this link holds a pack of puzzles", "Open one of them, and copy its own link")
        }
        None if is_at(&host, &SUDOKUPAD) && !is_long && id.split('/').all(|part| !["", ".", ".."].contains(&part)) => {
            Ok(Content::Name(joined(id.split('/').map(|part| utf8_percent_encode(part, ESCAPED)), "/")))
        }
        None if is_at(&host, &OTHER_HOSTS) => refusal(
            "this is a short link, which only leads to the puzzle's own",
            "Open it in a browser, and copy the address that it comes to, or the link that its page exports",
        ),
        None => refusal(
            "this link does not hold a puzzle in a form that is read",
            "Ask for its SudokuPad link, or type the puzzle in",
        ),
    }
}
