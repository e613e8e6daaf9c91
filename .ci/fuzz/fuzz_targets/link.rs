//! What a link holds: the JSON of f-puzzles, SudokuPad or SudokuMaker, or SudokuPad's short form.
//! And the same text as a payload.

#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| {
    for link in [format!("scl{}", lz_str::compress_to_base64(text)), format!("scl{text}"), format!("scf{text}")] {
        pencilmark_fuzz::read(format!("https://sudokupad.app/{link}").as_bytes());
    }
});
