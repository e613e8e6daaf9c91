//! What is drawn on a cell of a spreadsheet.

/// How heavy a border is.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Weight {
    #[default]
    None,
    Light,
    Heavy,
}

/// What is drawn on a cell.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Look {
    pub(super) fill: Option<[u8; 3]>,
    /// For each axis, the border before the cell and the one after it.
    pub(super) borders: [[Weight; 2]; 2],
    pub(super) font: Font,
}

/// What tells print from hand work.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Font {
    pub(super) is_bold: bool,
    pub(super) is_italic: bool,
    /// `None` for black.
    pub(super) colour: Option<[u8; 3]>,
    /// A checksum of its name, unless it is the sheet's usual one.
    pub(super) face: u32,
}

pub(super) fn face(name: &str) -> u32 {
    name.bytes().fold(1, |sum, byte| sum.wrapping_mul(31).wrapping_add(byte.into()))
}
