//! Whether a setter's own words already explain a rule. In doubt they do not: a rule said twice does little harm.

/// The words that one sentence must have to explain a rule, and not just name it: `"thermo increas|rise"`.
/// `|` stands between alternatives, and after a `;` come the words of another sentence. An empty one is never told.
pub(crate) type Gist = &'static str;

/// A term of this many letters may be just the start of a word.
const SHORTEST_STEM: usize = 5;
const COLOURS: &str =
    "red orange yellow gold green teal turquoise cyan blue purple violet lilac lavender pink peach brown grey black";

/// `ours` is our own sentence. It is the key to a line that the setter calls by another colour than we draw.
pub(crate) fn is_told(gist: Gist, ours: &str, text: &str) -> bool {
    let text = text.to_lowercase().replace("gray", "grey");
    let has_other_colour = |sentence: &&str| {
        let mut colours = COLOURS.split(' ').filter(|colour| has(sentence, colour)).peekable();
        has(ours, "line") && colours.peek().is_some() && !colours.any(|colour| has(ours, colour))
    };
    let is_said = |terms: &str| {
        let mut sentences = text.split(['.', '\n']).filter(|sentence| !has_other_colour(sentence));
        sentences.any(|sentence| terms.split_whitespace().all(|term| has(sentence, term)))
    };
    !gist.is_empty() && gist.split(';').all(is_said)
}

fn has(sentence: &str, alternatives: &str) -> bool {
    let is = |word: &str, term: &str| {
        word.strip_prefix(term).is_some_and(|rest| term.len() >= SHORTEST_STEM || ["", "s"].contains(&rest))
    };
    sentence.split(|c: char| !c.is_alphanumeric()).any(|word| alternatives.split('|').any(|term| is(word, term)))
}
