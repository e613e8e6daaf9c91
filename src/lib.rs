//! x
mod address; mod error; mod formats; mod logic; mod marks; mod puzzle; mod search; mod words; mod workbook;
pub use error::*; pub use puzzle::*; pub use search::*; pub use logic::*; pub use marks::*; pub use formats::*; pub use workbook::*;
