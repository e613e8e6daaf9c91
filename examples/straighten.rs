//! Writes the first grid of each picture, made straight, as `0.jpg`, `1.jpg` and so on. `model/train.py` learns from them.
//!
//! `cargo run --release --example straighten FOLDER PICTURE…`

use std::path::PathBuf;

use anyhow::{Context, Result};
use pencilmark::{Positions, Reader};

fn main() -> Result<()> {
    let mut paths = std::env::args_os().skip(1).map(PathBuf::from);
    let folder = paths.next().context("name a folder, and then some pictures")?;
    for (number, path) in paths.enumerate() {
        match Reader::new().open(path).and_then(Positions::first) {
            Ok(position) => std::fs::write(
                folder.join(format!("{number}.jpg")),
                position.scan().context("that is no picture")?.picture(),
            )?,
            Err(error) => eprintln!("{error}"),
        }
    }
    Ok(())
}
