//! open-rules files, which start with a YAML header.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if bytes.starts_with(b"---") {
        pencilmark_fuzz::read(bytes);
    }
});
