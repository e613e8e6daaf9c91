//! The XML of an OpenDocument spreadsheet, and through it the search for a grid in a sheet.

#![no_main]

use std::io::{Cursor, Write};

use zip::write::{SimpleFileOptions, ZipWriter};

libfuzzer_sys::fuzz_target!(|content: &[u8]| {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    zip.start_file("content.xml", SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored))
        .unwrap();
    zip.write_all(content).unwrap();
    pencilmark_fuzz::read(zip.finish().unwrap().get_ref());
});
