//! Figures laid out on pages, and those pages as files.

use super::figure::Figure;
use super::page::{self, Arrangement, Frame};
use super::scene::Scene;
use super::{pdf, png, svg};
use crate::decoration::WHITE;
use crate::{Error, ErrorKind, Result};

/// Figures that share an arrangement, and start on a new page.
#[derive(Debug, Clone)]
pub(super) struct Part {
    pub(super) frame: Frame,
    pub(super) arrangement: Arrangement,
    pub(super) figures: Vec<Figure>,
}

/// Puzzles laid out by a [`Printer`](crate::Printer). The same pages always give the same bytes.
#[derive(Debug, Clone)]
pub struct Pages {
    pub(super) cover: Option<Scene>,
    pub(super) parts: Vec<Part>,
    pub(super) warnings: Vec<String>,
}

impl Pages {
    /// The number of pages.
    pub fn count(&self) -> usize {
        self.cover.iter().count()
            + self.parts.iter().map(|part| part.figures.len().div_ceil(part.arrangement.boards())).sum::<usize>()
    }

    /// What did not come out as asked: letters that the font lacks, and solutions left out.
    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }

    fn scenes(&self) -> impl Iterator<Item = Scene> {
        let pages = self
            .parts
            .iter()
            .flat_map(|part| part.figures.chunks(part.arrangement.boards()).map(move |figures| (part, figures)));
        let numbered = (1..).zip(pages).map(|(number, (part, figures))| {
            page::page(&part.frame, part.arrangement, figures, Some(number).filter(|_| self.count() > 1))
        });
        self.cover.clone().into_iter().chain(numbered)
    }

    /// The one page that a picture holds. A lone board has no empty paper below it.
    fn picture(&self) -> Result<Scene> {
        let crowded = || {
            Error::unsupported(
                format!("a picture holds one page, and this takes {}", self.count()),
                "Write a PDF, or choose one puzzle and no solutions",
            )
        };
        match self
            .parts
            .iter()
            .find(|part| !part.figures.is_empty())
            .filter(|_| self.count() == 1)
            .ok_or_else(crowded)?
        {
            part if part.arrangement.boards() == 1 && !part.frame.has_head() => {
                Ok(page::cropped(part.frame.size, part.arrangement, &part.figures[0]))
            }
            _ => self.scenes().next().ok_or_else(crowded),
        }
    }

    /// All the pages as a PDF.
    ///
    /// # Errors
    /// If a shape cannot be drawn.
    pub fn to_pdf(&self) -> Result<Vec<u8>> {
        pdf::write(self.scenes()).ok_or_else(undrawable)
    }

    /// The page as SVG.
    ///
    /// # Errors
    /// If there is not exactly one page.
    pub fn to_svg(&self) -> Result<String> {
        Ok(svg::write(&self.picture()?, WHITE))
    }

    /// The page as a PNG picture, at 150 pixels to the inch.
    ///
    /// # Errors
    /// If there is not exactly one page, or a shape cannot be drawn.
    pub fn to_png(&self) -> Result<Vec<u8>> {
        png::render(&self.picture()?, 150.0 / 72.0).and_then(|picture| picture.encode_png().ok()).ok_or_else(undrawable)
    }
}

fn undrawable() -> Error {
    Error::new(ErrorKind::Io, "a page could not be drawn", "Try another format, and report this")
}
