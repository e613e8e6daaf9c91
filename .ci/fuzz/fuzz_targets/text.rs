//! CSV, laid-out text, and one puzzle a line.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| pencilmark_fuzz::read(bytes));
