//! What the library says, and the choices that it offers.

use pencilmark::{Choice, Drawing, Error, Notice};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::JsValue;

/// A way to read an input. Where its value is missing, the person has to give one.
#[derive(Serialize, Deserialize, Tsify)]
#[serde(tag = "kind", content = "value", rename_all = "camelCase")]
pub enum Way {
    Range(Option<String>),
    Sheet(String),
    Size(usize),
    Drawing(bool),
    Leave(String),
    Pick(Option<usize>),
    /// The page may not fetch, so the person opens this address.
    Fetch(String),
}

impl Way {
    fn of(choice: &Choice) -> Option<Self> {
        Some(match choice.clone() {
            Choice::Range(range) => Self::Range(Some(range)),
            Choice::AnyRange => Self::Range(None),
            Choice::Sheet(sheet) => Self::Sheet(sheet),
            Choice::Size(size) => Self::Size(size),
            Choice::Drawing(drawing) => Self::Drawing(drawing == Drawing::Read),
            Choice::Leave(rule) => Self::Leave(rule),
            Choice::Pick(number) => Self::Pick(Some(number)),
            Choice::AnyPick => Self::Pick(None),
            Choice::Fetch(address) => Self::Fetch(address),
            _ => return None,
        })
    }

    pub fn choice(self) -> Choice {
        match self {
            Self::Range(range) => range.map_or(Choice::AnyRange, Choice::Range),
            Self::Sheet(sheet) => Choice::Sheet(sheet),
            Self::Size(size) => Choice::Size(size),
            Self::Drawing(is_read) => Choice::Drawing(if is_read { Drawing::Read } else { Drawing::Ignore }),
            Self::Leave(rule) => Choice::Leave(rule),
            Self::Pick(number) => number.map_or(Choice::AnyPick, Choice::Pick),
            Self::Fetch(address) => Choice::Fetch(address),
        }
    }
}

#[derive(Serialize, Tsify)]
pub struct Offer {
    label: String,
    way: Way,
}

/// A notice, or a refusal, which is what every method throws.
#[derive(Serialize, Tsify)]
pub struct Said {
    words: String,
    offers: Vec<Offer>,
    /// What was refused, if the editor can correct it.
    draft: Option<String>,
}

impl Said {
    fn new(words: impl ToString, choices: &[Choice]) -> Self {
        let offer = |choice: &Choice| Some(Offer { label: choice.to_string(), way: Way::of(choice)? });
        Self { words: words.to_string(), offers: choices.iter().filter_map(offer).collect(), draft: None }
    }
}

impl From<&Notice> for Said {
    fn from(notice: &Notice) -> Self {
        Self::new(notice, notice.choices())
    }
}

impl From<Error> for Said {
    fn from(error: Error) -> Self {
        Self { draft: error.draft().map(|draft| draft.save()), ..Self::new(&error, error.choices()) }
    }
}

impl From<&str> for Said {
    fn from(words: &str) -> Self {
        Self::new(words, &[])
    }
}

impl From<tsify::Error> for Said {
    fn from(error: tsify::Error) -> Self {
        Self::new(format!("The page and its engine do not agree ({error}). Load the page again."), &[])
    }
}

impl From<Said> for JsValue {
    fn from(said: Said) -> Self {
        said.into_ts().map_or(JsValue::UNDEFINED, Into::into)
    }
}

pub type Result<T> = std::result::Result<T, Said>;

pub fn reply<T: Tsify + Serialize>(value: T) -> Result<Ts<T>>
where
    T::JsType: wasm_bindgen::JsCast,
{
    Ok(value.into_ts()?)
}
