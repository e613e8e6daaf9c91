//! What every fuzz target checks.

use pencilmark::{MarkLevel, Reader};

/// Reading may fail but not panic, and what is read has marks and comes back through JSON.
pub fn read(bytes: &[u8]) {
    for position in Reader::new().read("", bytes).into_iter().flatten().take(4).flatten() {
        position.marks(MarkLevel::Basic);
        assert_eq!(position.to_json(None).parse(), Ok(position));
    }
}
