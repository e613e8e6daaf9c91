//! What the integration tests share.

use std::path::{Path, PathBuf};

use pencilmark::{Position, Reader};

pub(crate) fn in_repo(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

pub(crate) fn read(path: impl AsRef<Path>) -> Position {
    Reader::new().open(path).unwrap().first().unwrap()
}

pub(crate) fn sample(name: &str) -> Position {
    read(in_repo("samples").join(name))
}
