//! Lists the widths of the fonts' characters, so that a program that only lays out text need not hold the fonts.

use std::error::Error;
use std::path::Path;

use skrifa::instance::{LocationRef, Size};
use skrifa::{FontRef, MetadataProvider};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=build.rs");
    let fonts = [FontRef::new(dejavu::sans::regular())?, FontRef::new(dejavu::sans::bold())?];
    let faces =
        fonts.each_ref().map(|font| (font.charmap(), font.glyph_metrics(Size::new(1000.0), LocationRef::default())));
    let in_both = |c: char| {
        let [regular, bold] = faces.each_ref().map(|(characters, metrics)| metrics.advance_width(characters.map(c)?));
        Some(format!("('{}', {:?}),", c.escape_unicode(), [regular?, bold?]))
    };
    let rows: String = faces[0].0.mappings().filter_map(|(code, _)| in_both(char::from_u32(code)?)).collect();
    Ok(std::fs::write(Path::new(&std::env::var("OUT_DIR")?).join("widths.rs"), format!("&[{rows}]"))?)
}
