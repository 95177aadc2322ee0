//! Boards: their size, their edges and the squares that take no piece.

use std::{fmt, str::FromStr, sync::Arc};

use dashu_int::{UBig, ops::BitTest};

use crate::{Error, Natural, Square, error::Result, parse};

/// Which edges of a board are joined.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Wrap {
    /// None: a flat board.
    #[default]
    None,
    /// The left edge joins the right: a cylinder.
    LeftRight,
    /// The top edge joins the bottom.
    TopBottom,
    /// Both pairs join: a torus.
    Both,
}

impl Wrap {
    const NAMES: [(&str, Self); 6] = [
        ("none", Self::None),
        ("left-right", Self::LeftRight),
        ("cylinder", Self::LeftRight),
        ("top-bottom", Self::TopBottom),
        ("both", Self::Both),
        ("torus", Self::Both),
    ];

    /// Whether the row number wraps, and whether the column number does.
    pub(crate) fn axes(self) -> [bool; 2] {
        [matches!(self, Self::TopBottom | Self::Both), matches!(self, Self::LeftRight | Self::Both)]
    }
}

impl FromStr for Wrap {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        parse::named("wrap", text, &Self::NAMES)
    }
}

impl fmt::Display for Wrap {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(Self::NAMES.iter().find(|(_, wrap)| wrap == self).map_or("", |(name, _)| name))
    }
}

/// The colour of a square. `a1`, at the bottom left, is dark.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Colour {
    /// The colour of `b1`.
    Light,
    /// The colour of `a1`.
    Dark,
}

impl FromStr for Colour {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        parse::named("colour", text, &[("light", Self::Light), ("dark", Self::Dark)])
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if *self == Self::Light { "light" } else { "dark" })
    }
}

/// A board of rows × columns, flat and complete unless told otherwise. A side has at most 100,000 digits.
///
/// It parses from `8`, `8x8`, `8X8`, `8×8`, `8 x 8` or `8 8`.
///
/// ```
/// use knights::{Board, Problem, Wrap};
///
/// let torus = Board::new(8, 8)?.wrap(Wrap::Both);
/// assert_eq!(knights::count(&Problem::new(torus))?.count().to_string(), "1760");
/// # Ok::<(), knights::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    rows: Natural,
    columns: Natural,
    pub(crate) wrap: Wrap,
    pub(crate) only: Option<Colour>,
    /// Sorted, each square once.
    pub(crate) blocked: Arc<Vec<Square>>,
}

impl Board {
    /// A flat, complete board. Each side must be at least 1.
    pub fn new(rows: impl Into<Natural>, columns: impl Into<Natural>) -> Result<Self> {
        let (rows, columns) = (rows.into(), columns.into());
        for (subject, Natural(side)) in [("rows", &rows), ("columns", &columns)] {
            if side.is_zero() {
                return Err(parse::zero(subject));
            }
            // A digit is more than three bits, so everyday sides skip the power.
            if side.bit_len() > 3 * parse::MAX_DIGITS && *side >= UBig::from(10u8).pow(parse::MAX_DIGITS) {
                return Err(parse::too_long(subject));
            }
        }
        Ok(Self::unchecked([rows, columns]))
    }

    pub(crate) fn unchecked([rows, columns]: [Natural; 2]) -> Self {
        Self { rows, columns, wrap: Wrap::None, only: None, blocked: Arc::default() }
    }

    /// Joins edges. A piece never attacks itself, and two leaps onto one square are one attack.
    #[must_use]
    pub fn wrap(self, wrap: Wrap) -> Self {
        Self { wrap, ..self }
    }

    /// Keeps the pieces to squares of one colour.
    #[must_use]
    pub fn only(self, colour: Colour) -> Self {
        Self { only: Some(colour), ..self }
    }

    /// Adds squares that take no piece; leaps still pass over them. A square off the board is an error.
    pub fn block(mut self, squares: impl IntoIterator<Item = Square>) -> Result<Self> {
        let mut blocked = Arc::unwrap_or_clone(std::mem::take(&mut self.blocked));
        for square in squares {
            self.check(&square)?;
            blocked.push(square);
        }
        blocked.sort_unstable();
        blocked.dedup();
        Ok(Self { blocked: Arc::new(blocked), ..self })
    }

    /// The number of rows.
    pub fn rows(&self) -> &Natural {
        &self.rows
    }

    /// The number of columns.
    pub fn columns(&self) -> &Natural {
        &self.columns
    }

    /// The blocked squares in reading order, each once.
    pub fn blocked(&self) -> &[Square] {
        &self.blocked
    }

    pub(crate) fn colour_of(&self, square: &Square) -> Colour {
        let odd = self.rows.0.bit(0) ^ square.row().0.bit(0) ^ square.column().0.bit(0);
        if odd { Colour::Dark } else { Colour::Light }
    }

    /// Whether a square of this board has a colour that takes pieces.
    pub(crate) fn has_colour(&self, square: &Square) -> bool {
        self.only.is_none_or(|colour| colour == self.colour_of(square))
    }
}

impl FromStr for Board {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        const TIMES: [char; 3] = ['x', 'X', '×'];
        let sides: Vec<&str> = if text.contains(TIMES) {
            text.split(TIMES).take(3).collect()
        } else {
            text.split_ascii_whitespace().take(3).collect()
        };
        match sides[..] {
            [] => Err(Error::invalid("board: nothing was given; write a size, such as 8x8")),
            [side] => parse::positive("side", side).and_then(|side| Self::new(side.clone(), side)),
            [rows, columns] => Self::new(parse::positive("rows", rows)?, parse::positive("columns", columns)?),
            _ => Err(Error::invalid(format!(
                "board: {} has more than two sides; write rows and columns, such as 8x8",
                parse::quoted(text)
            ))),
        }
    }
}
