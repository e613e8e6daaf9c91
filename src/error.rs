//! The one error type: what went wrong, where, and what to do about it.

use std::any::Any;
use std::fmt;
use std::panic::RefUnwindSafe;
use std::sync::Arc;

use crate::Choice;
use crate::words::printable;

/// The result of anything in this crate that can fail.
pub type Result<T> = std::result::Result<T, Error>;

/// The broad class of an [`Error`].
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The input is not a puzzle, or breaks the rules of its own format.
    Invalid,
    /// The input can be read in more than one way; an option settles it.
    Ambiguous,
    /// The input or the request needs a rule, size or format that this crate lacks.
    Unsupported,
    /// The input is past one of the documented limits.
    TooLarge,
    /// A file could not be read or produced.
    Io,
}

/// A failure, with its file, place, cause and remedy. `Display` joins them into one message.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Error {
    kind: ErrorKind,
    file: Option<Box<str>>,
    place: Option<Box<str>>,
    cause: Box<str>,
    remedy: Box<str>,
    choices: Box<[Choice]>,
    found_nothing: bool,
    cargo: Cargo,
}

/// What a layer above has put with an error. Errors are equal whatever they carry.
#[derive(Clone, Default)]
struct Cargo(Option<Arc<dyn Any + Send + Sync + RefUnwindSafe>>);

impl PartialEq for Cargo {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Eq for Cargo {}

impl fmt::Debug for Cargo {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.is_some().fmt(f)
    }
}

impl Error {
    pub(crate) fn new(kind: ErrorKind, cause: impl Into<String>, remedy: impl Into<String>) -> Self {
        let (cause, remedy) = (cause.into().into(), remedy.into().into());
        let (file, place, choices, found_nothing, cargo) = Default::default();
        Self { kind, file, place, cause, remedy, choices, found_nothing, cargo }
    }

    pub(crate) fn invalid(cause: impl Into<String>, remedy: impl Into<String>) -> Self {
        Self::new(ErrorKind::Invalid, cause, remedy)
    }

    pub(crate) fn ambiguous(cause: impl Into<String>, remedy: impl Into<String>) -> Self {
        Self::new(ErrorKind::Ambiguous, cause, remedy)
    }

    pub(crate) fn unsupported(cause: impl Into<String>, remedy: impl Into<String>) -> Self {
        Self::new(ErrorKind::Unsupported, cause, remedy)
    }

    pub(crate) fn too_large(cause: impl Into<String>, remedy: impl Into<String>) -> Self {
        Self::new(ErrorKind::TooLarge, cause, remedy)
    }

    /// The input has nothing that looks like a puzzle.
    pub(crate) fn nothing_found(cause: impl Into<String>, remedy: impl Into<String>) -> Self {
        Self { found_nothing: true, ..Self::invalid(cause, remedy) }
    }

    /// The remedy must end with what the choices do.
    pub(crate) fn offering(self, choices: impl IntoIterator<Item = Choice>) -> Self {
        Self { choices: choices.into_iter().collect(), ..self }
    }

    pub(crate) fn carrying(self, cargo: impl Any + Send + Sync + RefUnwindSafe) -> Self {
        Self { cargo: Cargo(Some(Arc::new(cargo))), ..self }
    }

    pub(crate) fn carried<T: Any>(&self) -> Option<&T> {
        (self.cargo.0.as_deref()? as &dyn Any).downcast_ref()
    }

    /// Adds a place, outside any that is already known: "line 3" and then "cage a".
    pub(crate) fn at(mut self, place: impl fmt::Display) -> Self {
        let place = match self.place {
            Some(inner) => format!("{place}, {inner}"),
            None => place.to_string(),
        };
        self.place = Some(place.into());
        self
    }

    pub(crate) fn in_file(mut self, file: &str) -> Self {
        self.file = Some(file.into()).filter(|_| !file.is_empty());
        self
    }

    /// The class of the failure.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

    /// The sheet, line, cell or clue at fault, if there is one.
    pub fn place(&self) -> Option<&str> {
        self.place.as_deref()
    }

    /// What is wrong.
    pub fn cause(&self) -> &str {
        &self.cause
    }

    /// What to do about it.
    pub fn remedy(&self) -> &str {
        &self.remedy
    }

    /// The other ways to read the input that the remedy ends with. Any one of them may settle it.
    pub fn choices(&self) -> &[Choice] {
        &self.choices
    }

    /// Whether the input has no puzzle at all, as opposed to a faulty one.
    pub fn found_nothing(&self) -> bool {
        self.found_nothing
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for part in [&self.file, &self.place].into_iter().flatten() {
            write!(f, "{}: ", printable(part))?;
        }
        write!(f, "{}. {}.", printable(&self.cause), printable(&self.remedy))
    }
}

impl std::error::Error for Error {}

impl From<std::io::Error> for Error {
    fn from(error: std::io::Error) -> Self {
        let remedy = "Check the name, and that it is a file you may read";
        Self::new(ErrorKind::Io, format!("cannot be read: {error}"), remedy)
    }
}
