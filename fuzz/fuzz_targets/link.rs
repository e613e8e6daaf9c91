//! The JSON inside a link.

#![no_main]

libfuzzer_sys::fuzz_target!(|json: &str| {
    let link = format!("https://sudokupad.app/fpuzzles{}", lz_str::compress_to_base64(json));
    pencilmark_fuzz::read(link.as_bytes());
});
