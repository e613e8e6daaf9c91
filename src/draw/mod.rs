//! Boards for paper: positions to scenes of shapes and text, and scenes to PDF, SVG and PNG.

mod board;
mod cracked;
mod crop;
mod dark;
mod decorations;
mod examples;
mod figure;
mod font;
mod grid;
mod lessons;
mod outline;
mod overlay;
mod page;
mod pages;
mod pdf;
mod png;
mod printer;
mod qr;
mod routes;
mod scene;
mod svg;
mod terminal;

pub use board::{BoardView, Link, Theme};
pub(crate) use overlay::{Overlay, Patch};
pub use pages::Pages;
pub use printer::{Paper, Printer};
pub(crate) use routes::{Dash, RUN_STYLES, loose_ends};
pub use terminal::TextBoard;
