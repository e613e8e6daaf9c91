//! The kinds of link.

/// The links that a chain may use, each with all those before it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::logic) enum Links {
    /// A digit with two places in a house. The chain keeps to that digit.
    Places,
    /// Those places may be groups of cells.
    GroupedPlaces,
    /// Cells with two digits, and nothing else.
    CellsOnly,
    /// All of those, and what clues make of a digit.
    Mixed,
    /// Almost locked sets too.
    Sets,
}
