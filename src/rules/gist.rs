//! Whether a setter's own words already explain a rule. In doubt they do not: a rule said twice does little harm.

use super::prose::{Sentence, sentences};

/// A [pattern](super::prose::Pattern) that explains a rule, and does not just name it. After a `;` comes that of
/// another sentence. An empty one is never told.
pub(crate) type Gist = &'static str;

/// `ours` is our own sentence. It is the key to a line that the setter calls by another colour than we draw.
pub(crate) fn is_told(gist: Gist, ours: &str, text: &str) -> bool {
    let (ours, theirs) = (Sentence::new(ours), sentences(text));
    let has_other_colour = |sentence: &Sentence| {
        let hues = sentence.hues();
        ours.says("line") && !hues.is_empty() && !ours.hues().iter().any(|hue| hues.contains(hue))
    };
    let is_said = |pattern: &str| theirs.iter().any(|sentence| sentence.says(pattern) && !has_other_colour(sentence));
    !gist.is_empty() && gist.split(';').all(is_said)
}
