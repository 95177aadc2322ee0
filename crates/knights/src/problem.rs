//! A question: which pieces, how many, on which board.

use std::{fmt, str::FromStr};

use dashu_int::UBig;

use crate::{Board, Error, Natural, Piece, error::Result, parse};

/// How many pieces stand on the board. It parses from digits or `any`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Number {
    /// This many. Zero pieces have one placement.
    Exactly(Natural),
    /// Any number, the empty placement included.
    Any,
}

impl From<u64> for Number {
    fn from(number: u64) -> Self {
        Self::Exactly(number.into())
    }
}

impl From<Natural> for Number {
    fn from(number: Natural) -> Self {
        Self::Exactly(number)
    }
}

impl FromStr for Number {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        if text.trim().eq_ignore_ascii_case("any") {
            return Ok(Self::Any);
        }
        if text.trim().starts_with(char::is_alphabetic) {
            return Err(Error::invalid(format!(
                "number of pieces: {} is neither a whole number nor \"any\"",
                parse::quoted(text)
            )));
        }
        parse::whole("number of pieces", text).map(Self::Exactly)
    }
}

impl fmt::Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Exactly(number) => number.fmt(f),
            Self::Any => f.write_str("any"),
        }
    }
}

/// A question about a board: two identical knights unless told otherwise.
///
/// ```
/// use knights::Problem;
///
/// let problem = Problem::new("8x8".parse()?).number(3).piece("king".parse()?).modulo(1000);
/// assert_eq!(knights::count(&problem)?.count().to_string(), "708");
/// # Ok::<(), knights::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    pub(crate) board: Board,
    pub(crate) piece: Piece,
    pub(crate) number: Number,
    pub(crate) labelled: bool,
    pub(crate) modulus: Option<UBig>,
}

impl Problem {
    /// Two identical knights on this board.
    pub fn new(board: Board) -> Self {
        Self { board, piece: Piece::default(), number: 2.into(), labelled: false, modulus: None }
    }

    /// Sets how many pieces stand on the board.
    #[must_use]
    pub fn number(self, number: impl Into<Number>) -> Self {
        Self { number: number.into(), ..self }
    }

    /// Sets the piece.
    #[must_use]
    pub fn piece(self, piece: Piece) -> Self {
        Self { piece, ..self }
    }

    /// Makes the pieces distinguishable, like a black and a white knight. This needs an exact number of them.
    #[must_use]
    pub fn labelled(self, labelled: bool) -> Self {
        Self { labelled, ..self }
    }

    /// Asks for counts modulo any number from 1 up.
    #[must_use]
    pub fn modulo(self, modulus: impl Into<Natural>) -> Self {
        Self { modulus: Some(modulus.into().0), ..self }
    }

    /// The board.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The number of pieces, unless it is "any".
    pub(crate) fn exact_number(&self) -> Option<&UBig> {
        match &self.number {
            Number::Exactly(number) => Some(&number.0),
            Number::Any => None,
        }
    }

    pub(crate) fn validate(&self) -> Result<()> {
        if self.modulus.as_ref().is_some_and(UBig::is_zero) {
            return Err(parse::zero("modulus"));
        }
        if self.labelled && self.number == Number::Any {
            return Err(Error::invalid("labelled pieces need an exact number of pieces, not \"any\""));
        }
        Ok(())
    }
}
