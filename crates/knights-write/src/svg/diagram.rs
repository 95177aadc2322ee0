//! What one diagram shows, and where its squares lie in the drawing.

use knights::{Board, Check, Error, Natural, Position, Square};

use super::shading::Shading;
use crate::style::Style;

/// The longest side that can be drawn. Viewers work in single precision, and misplace squares soon after this.
pub const MAX_SIDE: usize = 100_000;

/// Numbers and labels are written on the squares only up to this side. Beyond it nobody could read them.
const MAX_LETTERED_SIDE: usize = 100;

/// The side of a square, in the units of the drawing.
pub const SQUARE: usize = 100;

/// A square of a diagram, counted from 0 at the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cell {
    pub row: usize,
    pub column: usize,
}

impl Cell {
    /// The square must lie on a board that can be drawn.
    pub fn of(square: &Square) -> Self {
        let from_zero = |line: &Natural| line.to_usize().unwrap_or(1) - 1;
        Self { row: from_zero(square.row()), column: from_zero(square.column()) }
    }

    pub fn left(self) -> usize {
        self.column * SQUARE
    }

    pub fn top(self) -> usize {
        self.row * SQUARE
    }

    pub fn square(self) -> Square {
        Square::new(self.row as u64 + 1, self.column as u64 + 1)
    }
}

/// A position that is small enough to draw, with everything else that its diagram shows.
pub struct Diagram<'a> {
    pub position: &'a Position,
    pub style: &'a Style,
    pub rows: usize,
    pub columns: usize,
    /// If there is a check, its attacking pairs are marked.
    pub check: Option<&'a Check>,
    /// A heat map's shading, which replaces the other colours.
    pub shading: Option<Shading<'a>>,
    /// Whether this is a puzzle to solve on paper, which has no coordinates and no region labels.
    pub is_unsolved: bool,
}

impl<'a> Diagram<'a> {
    pub fn new(position: &'a Position, style: &'a Style) -> Result<Self, Error> {
        let side = |side: &Natural| match side.to_usize() {
            Some(side @ 1..=MAX_SIDE) => Ok(side),
            _ => Err(Error::over_budget("the board is too large for a picture; the limit is 100,000 squares a side")),
        };
        Ok(Self {
            position,
            style,
            rows: side(position.board().rows())?,
            columns: side(position.board().columns())?,
            check: None,
            shading: None,
            is_unsolved: style.regions.is_some() && position.pieces().is_empty(),
        })
    }

    pub fn board(&self) -> &Board {
        self.position.board()
    }

    /// The width of the board, without its margins.
    pub fn width(&self) -> usize {
        self.columns * SQUARE
    }

    /// The height of the board, without its margins.
    pub fn height(&self) -> usize {
        self.rows * SQUARE
    }

    /// All cells, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        (0..self.rows).flat_map(|row| (0..self.columns).map(move |column| Cell { row, column }))
    }

    /// A cell's index in reading order.
    pub fn index(&self, cell: Cell) -> usize {
        cell.row * self.columns + cell.column
    }

    pub fn is_lettered(&self) -> bool {
        self.rows.max(self.columns) <= MAX_LETTERED_SIDE
    }

    /// Whether pieces may stand on this cell's colour.
    pub fn has_usable_colour(&self, cell: Cell) -> bool {
        self.board().only_colour().is_none_or(|colour| colour == self.board().colour_of(&cell.square()))
    }

    pub fn is_free(&self, cell: Cell) -> bool {
        self.board().is_free(&cell.square())
    }

    pub fn has_piece(&self, cell: Cell) -> bool {
        self.position.pieces().binary_search_by_key(&cell, |(square, _)| Cell::of(square)).is_ok()
    }
}
