//! x
#![allow(dead_code, unused_imports)]
mod error; mod formats; mod marks; mod puzzle; mod search; mod words;
pub use error::*; pub use puzzle::*; pub use search::*; pub use marks::*;
/// x
pub fn tmp(s:&str)->Puzzle{formats::json::read(s).unwrap().puzzle}
