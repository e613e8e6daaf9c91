//! x
mod address; mod error; mod formats; mod marks; mod puzzle; mod search; mod words; mod workbook { pub(crate) fn is_ours(_:&crate::formats::spreadsheet::Spreadsheet)->bool{false} pub(crate) fn read(_:&mut crate::formats::spreadsheet::Spreadsheet)->crate::Result<crate::Position>{todo!()} }
pub use error::*; pub use puzzle::*; pub use search::*; pub use marks::*; pub use formats::*;
