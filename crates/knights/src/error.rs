//! The library's one error type.

use std::fmt;

/// Why a question was not answered.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The question is malformed or has no meaning.
    InvalidInput,
    /// The answer needs more memory or work than the [`Counter`](crate::Counter) allows.
    OverBudget,
    /// The progress callback asked to stop.
    Cancelled,
    /// Two independent methods disagreed: a fault in this library or in the machine.
    Mismatch,
}

/// An error whose message names the input, the cause and the remedy. The wording may change; the kind does not.
///
/// ```
/// let error = "0x8".parse::<knights::Board>().unwrap_err();
/// assert_eq!(error.kind(), knights::ErrorKind::InvalidInput);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    kind: ErrorKind,
    message: String,
    remedies: Vec<Remedy>,
}

/// What would bring a refused question within the budget. Each front words these for its own controls.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remedy {
    /// Lift the limit on work.
    Force,
    /// Allow this many bytes.
    Memory(u64),
    /// Ask for the answer modulo some number.
    Modulus,
    /// Ask about fewer pieces.
    FewerPieces,
    /// Ask about a smaller board.
    SmallerBoard,
    /// Do without the second method.
    NoCheck,
}

pub(crate) type Result<T, E = Error> = std::result::Result<T, E>;

impl Error {
    /// The kind of error.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

    pub(crate) fn new(kind: ErrorKind, message: impl Into<String>) -> Self {
        Self { kind, message: message.into(), remedies: Vec::new() }
    }

    pub(crate) fn invalid(message: impl Into<String>) -> Self {
        Self::new(ErrorKind::InvalidInput, message)
    }

    pub(crate) fn over_budget(message: impl Into<String>, remedies: Vec<Remedy>) -> Self {
        Self { remedies, ..Self::new(ErrorKind::OverBudget, message) }
    }

    pub(crate) fn about(self, subject: &str) -> Self {
        Self { message: format!("{subject}: {}", self.message), ..self }
    }

    pub(crate) fn without(mut self, useless: Remedy) -> Self {
        self.remedies.retain(|&remedy| remedy != useless);
        self
    }
}

/// What would bring the question behind `error` within the budget.
pub fn remedies(error: &Error) -> &[Remedy] {
    &error.remedies
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for Error {}
