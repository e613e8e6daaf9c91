//! A file or some text to a game.

use std::hash::BuildHasher;

use pencilmark::{NoticeKind, Position, Reader, Session};
use rustc_hash::FxBuildHasher;
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::Engine;
use crate::photo::Scanned;
use crate::said::{Result, Said, Way, reply};

/// A game that is about to begin.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Opened {
    /// The same for the same puzzle and work.
    id: String,
    saved: String,
    has_work: bool,
    notices: Vec<Said>,
    scanned: Option<Scanned>,
}

impl Opened {
    pub fn new(position: Position) -> Self {
        let (has_work, scanned) = (position.has_work(), Scanned::of(&position));
        let saved = Session::new(position).save();
        // On this target one hash has only 32 bits.
        let [high, low] = [0_u8, 1].map(|salt| FxBuildHasher.hash_one((salt, &saved)) as u32);
        Self { id: format!("{high:08x}{low:08x}"), saved, has_work, notices: Vec::new(), scanned }
    }
}

#[derive(Deserialize, Tsify)]
pub struct Ways(Vec<Way>);

#[wasm_bindgen]
impl Engine {
    /// `name` stands for the input in messages.
    pub fn read(&self, name: &str, bytes: &[u8], ways: Ts<Ways>) -> Result<Ts<Opened>> {
        let reader =
            ways.to_rust()?.0.into_iter().try_fold(Reader::new(), |reader, way| reader.choose(&way.choice()))?;
        let mut positions = reader.read(name, bytes)?;
        let opened = Opened::new(positions.one()?);
        // The editor shows those on the board, and the rules have a switch for each that was recognised.
        let notices = positions.notices().iter().filter(|notice| {
            ![NoticeKind::Picture, NoticeKind::Misread, NoticeKind::Inferred].contains(&notice.kind())
        });
        reply(Opened { notices: notices.map(Said::from).collect(), ..opened })
    }
}
