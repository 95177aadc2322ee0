//! Boards: their size, their edges and their blocked squares.

use std::{fmt, str::FromStr};

use dashu_int::{UBig, ops::BitTest};

use super::{point_set::PointSet, square::Square};
use crate::base::{
    error::{Error, Result},
    field::Field,
    natural::Natural,
    parse::{self, abridged},
};

/// Which edges of a board are joined.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Wrap {
    /// No edges are joined: a flat board.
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
        parse::named(Field::Wrap, text, &Self::NAMES)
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
        parse::named(Field::Only, text, &[("light", Self::Light), ("dark", Self::Dark)])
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
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    pub(super) rows: Natural,
    pub(super) columns: Natural,
    pub(super) wrap: Wrap,
    pub(super) only: Option<Colour>,
    pub(super) walls: bool,
    pub(crate) holes: PointSet,
}

impl Board {
    /// A flat, complete board. Each side must be at least 1.
    pub fn new(rows: impl Into<Natural>, columns: impl Into<Natural>) -> Result<Self> {
        let board = Self::possibly_empty(rows.into(), columns.into())?;
        if board.rows.equals(0) {
            return Err(parse::zero("rows"));
        }
        if board.columns.equals(0) {
            return Err(parse::zero("columns"));
        }
        Ok(board)
    }

    /// [`Board::new`] for sides that are `usize`s.
    pub fn of_size(rows: usize, columns: usize) -> Result<Self> {
        Self::new(Natural::from_usize(rows), Natural::from_usize(columns))
    }

    /// [`Board::new`], except that a side may be 0, as in the first term of a sequence.
    pub fn possibly_empty(rows: Natural, columns: Natural) -> Result<Self> {
        for (subject, Natural(side)) in [("rows", &rows), ("columns", &columns)] {
            // A decimal digit takes more than three bits, so the power is computed only for huge sides.
            if side.bit_len() > 3 * parse::MAX_DIGITS && *side >= UBig::from(10u8).pow(parse::MAX_DIGITS) {
                return Err(parse::too_long().about(subject));
            }
        }
        Ok(Self { rows, columns, wrap: Wrap::None, only: None, walls: false, holes: PointSet::default() })
    }

    /// A board with the same edges and colour, other sides, and nothing blocked.
    pub(crate) fn resized(&self, [rows, columns]: [UBig; 2]) -> Self {
        Self { rows: Natural(rows), columns: Natural(columns), holes: PointSet::default(), ..*self }
    }

    /// The board on which every square is free except the walls. Pieces move on it in the same way.
    pub(crate) fn with_only_walls(&self) -> Self {
        let board = if self.walls { self.clone() } else { self.resized([self.rows.0.clone(), self.columns.0.clone()]) };
        Self { only: None, ..board }
    }

    /// Joins edges. A piece never attacks itself, and two moves onto one square are one attack.
    #[must_use]
    pub fn wrap(self, wrap: Wrap) -> Self {
        Self { wrap, ..self }
    }

    /// Restricts the pieces to squares of one colour. Squares of the other colour do not stop moves.
    #[must_use]
    pub fn only(self, colour: Colour) -> Self {
        Self { only: Some(colour), ..self }
    }

    /// Makes blocked squares stop the rides that land on them. Leaps always pass.
    #[must_use]
    pub fn walls(self, walls: bool) -> Self {
        Self { walls, ..self }
    }

    /// Blocks these squares, so that no piece may stand on them. A square off the board is an error.
    pub fn block(self, squares: impl IntoIterator<Item = Square>) -> Result<Self> {
        // There may be millions of squares, so each is checked as it is added, and the first bad one stops the loop.
        let mut checked = Ok(());
        let on_board = squares.into_iter().take_while(|square| {
            checked = self.check_contains(square);
            checked.is_ok()
        });
        let holes = self.holes.with([&self.rows.0, &self.columns.0], on_board.map(|square| square.point()));
        checked?;
        Ok(Self { holes, ..self })
    }

    /// The number of rows.
    pub fn rows(&self) -> &Natural {
        &self.rows
    }

    /// The number of columns.
    pub fn columns(&self) -> &Natural {
        &self.columns
    }

    /// Which edges are joined.
    pub fn wrapping(&self) -> Wrap {
        self.wrap
    }

    /// The colour that the pieces are restricted to, if any.
    pub fn only_colour(&self) -> Option<Colour> {
        self.only
    }

    /// Whether blocked squares stop rides.
    pub fn has_walls(&self) -> bool {
        self.walls
    }

    /// The blocked squares in reading order.
    pub fn blocked(&self) -> impl Iterator<Item = Square> {
        self.holes.iter().map(Square::at)
    }

    /// Whether a square is on the board and a piece may stand on it.
    pub fn is_free(&self, square: &Square) -> bool {
        self.contains(square)
            && self.only.is_none_or(|colour| colour == self.colour_of(square))
            && !self.holes.contains(&square.point())
    }

    /// The colour of a square.
    pub fn colour_of(&self, square: &Square) -> Colour {
        let odd = self.rows.0.bit(0) ^ square.row().0.bit(0) ^ square.column().0.bit(0);
        if odd { Colour::Dark } else { Colour::Light }
    }

    pub(crate) fn contains(&self, square: &Square) -> bool {
        let is_within = |line: &Natural, side: &Natural| !line.0.is_zero() && line <= side;
        is_within(square.row(), self.rows()) && is_within(square.column(), self.columns())
    }

    pub(crate) fn check_contains(&self, square: &Square) -> Result<()> {
        if self.contains(square) {
            return Ok(());
        }
        Err(self.off_board(&format!("{}:{}", abridged(square.row()), abridged(square.column()))))
    }

    pub(super) fn off_board(&self, shown: &str) -> Error {
        let [rows, columns] = [self.rows(), self.columns()].map(abridged);
        Error::invalid(format!("square {shown} is off the {rows}x{columns} board; rows and columns count from 1"))
    }
}

/// The size, which parses back, and in words whatever else is set: `8x8, wrap both, 2 blocked`.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.rows, self.columns)?;
        if self.wrap != Wrap::None {
            write!(f, ", wrap {}", self.wrap)?;
        }
        if let Some(colour) = self.only {
            write!(f, ", only {colour}")?;
        }
        if !self.holes.is_empty() {
            write!(f, ", {} blocked", self.holes.len())?;
        }
        if self.walls {
            f.write_str(", walls")?;
        }
        Ok(())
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
