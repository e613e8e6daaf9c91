//! A number that tells one puzzle from another, on any machine.

use super::Puzzle;

impl Puzzle {
    /// Of its givens, groups and clues, in whatever order those are kept.
    pub(crate) fn fingerprint(&self) -> u64 {
        // FNV-1a.
        let hash = |text: String| {
            text.bytes()
                .fold(0xcbf2_9ce4_8422_2325_u64, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3))
        };
        let groups = self.layout.groups.iter().map(|group| group.cells.0.to_string());
        let clues = self.clues.iter().map(|clue| clue.statement(self.size()));
        groups.chain(clues).chain([self.givens.to_line(self.size())]).map(hash).fold(0, u64::wrapping_add)
    }

    /// What its code ends with. No two of the letters are easily taken for each other.
    pub(crate) fn check_letters(&self) -> String {
        const LETTERS: &[u8; 32] = b"23456789abcdefghijkmnpqrstuvwxyz";
        let fingerprint = self.fingerprint();
        [59, 54, 49]
            .map(|shift| char::from(LETTERS[((fingerprint >> shift ^ fingerprint >> (shift - 30)) & 31) as usize]))
            .iter()
            .collect()
    }

    /// The code that deals it again, if it was dealt and has not been changed since.
    pub fn code(&self) -> Option<&str> {
        self.about.code.as_deref().filter(|code| code.ends_with(&format!(".{}", self.check_letters())))
    }
}
