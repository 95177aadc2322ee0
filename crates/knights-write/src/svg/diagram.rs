//! What a diagram shows, as plain data.

use knights::{Problem, Regions, Square, Weights};

use super::shape::Shape;

/// The longest side that can be drawn. Viewers work in single precision, and soon after this they misplace squares.
pub const MAX_SIDE: usize = 100_000;

/// The longest side on whose squares numbers and labels are written. On a longer one nobody could read them.
const MAX_LETTERED_SIDE: usize = 100;

/// The number of shades in a heat map.
pub const SHADES: u8 = 9;

/// The shade of a map whose shaded squares all have one count.
pub const ONLY_SHADE: u8 = SHADES / 2;

/// The side of a square, in the units of a drawing.
pub(super) const SQUARE: usize = 100;

/// A square, counted from 0 at the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cell {
    /// From the top.
    pub row: usize,
    /// From the left.
    pub column: usize,
}

impl Cell {
    pub(super) fn left(self) -> usize {
        self.column * SQUARE
    }

    pub(super) fn top(self) -> usize {
        self.row * SQUARE
    }

    pub(super) fn square(self) -> Square {
        Square::new(self.row as u64 + 1, self.column as u64 + 1)
    }
}

/// The colour of a square. The bottom left one is dark.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shade {
    /// Like h1.
    Light,
    /// Like a1.
    Dark,
}

/// What the blocked squares are.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Obstacle {
    /// Rides pass over it. Drawn as a crossed, empty square.
    #[default]
    Hole,
    /// Rides stop at it. Drawn in bricks.
    Wall,
}

/// The colour of a piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Side {
    /// Drawn in outline.
    White,
    /// Drawn solid.
    Black,
}

/// A piece on its square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Figure {
    /// Where it stands.
    pub cell: Cell,
    /// What it looks like.
    pub shape: Shape,
    /// White or black.
    pub side: Side,
}

/// How many of the placements use a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Warmth {
    /// None.
    Dead,
    /// Some. The shades go from 0 for the least used square to [`SHADES`] − 1 for the most used.
    Shade(u8),
    /// All.
    Forced,
}

/// The counts that a legend gives for the shades.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Scale {
    /// That of [`ONLY_SHADE`].
    One(String),
    /// Those at the two ends.
    Range {
        /// Of the lightest shade.
        least: String,
        /// Of the darkest.
        most: String,
    },
}

/// A heat map, with its numbers as they are to be shown.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Heat {
    /// In reading order.
    pub squares: Vec<Warmth>,
    /// A number for each square in the same order, or none at all.
    pub labels: Vec<String>,
    /// What the shades stand for, unless every square is dead or forced.
    pub scale: Option<Scale>,
    /// The number of all placements.
    pub placements: String,
}

/// A board and what is on it. Sides run from 1 to [`MAX_SIDE`], and every cell lies on the board.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Diagram {
    /// The number of ranks.
    pub rows: usize,
    /// The number of files.
    pub columns: usize,
    /// The squares that take no piece, in reading order.
    pub blocked: Vec<Cell>,
    /// Whether those are holes or walls.
    pub obstacle: Obstacle,
    /// The one colour that takes pieces. The other is hatched.
    pub only: Option<Shade>,
    /// Whether the top is joined to the bottom, and the left to the right.
    pub wraps: [bool; 2],
    /// The pieces, in reading order.
    pub figures: Vec<Figure>,
    /// The attacking pairs. Both squares are marked, and joined by a line.
    pub attacks: Vec<(Cell, Cell)>,
    /// The regions, in soft colours within heavy borders.
    pub regions: Option<Regions>,
    /// The weights, as numbers.
    pub weights: Option<Weights>,
    /// The shading, in place of any other colours.
    pub heat: Option<Heat>,
    /// Whether it is a puzzle to be solved on paper, which has no coordinates and no labels of regions.
    pub is_unsolved: bool,
}

impl Diagram {
    /// The same, with the regions, weights and stars of a problem on this board.
    #[must_use]
    pub fn for_problem(self, problem: &Problem) -> Self {
        let regions = problem.get_regions().cloned();
        let is_unsolved = regions.is_some() && self.figures.is_empty();
        let diagram = Self { regions, weights: problem.get_weights().cloned(), is_unsolved, ..self };
        if problem.get_stars().is_some() { diagram.with_stars() } else { diagram }
    }

    /// The same, with every piece drawn as a solid star.
    #[must_use]
    pub fn with_stars(mut self) -> Self {
        for figure in &mut self.figures {
            figure.shape = Shape::named("star").expect("it is one of the shapes");
            figure.side = Side::Black;
        }
        self
    }

    /// The width of the squares.
    pub(super) fn width(&self) -> usize {
        self.columns * SQUARE
    }

    /// The height of the squares.
    pub(super) fn height(&self) -> usize {
        self.rows * SQUARE
    }

    /// In reading order.
    pub(super) fn cells(&self) -> impl Iterator<Item = Cell> {
        (0..self.rows).flat_map(|row| (0..self.columns).map(move |column| Cell { row, column }))
    }

    /// A cell's place in reading order.
    pub(super) fn index(&self, cell: Cell) -> usize {
        cell.row * self.columns + cell.column
    }

    pub(crate) fn is_lettered(&self) -> bool {
        self.rows.max(self.columns) <= MAX_LETTERED_SIDE
    }

    /// Whether a cell is of a colour that takes pieces.
    pub(super) fn has_colour(&self, cell: Cell) -> bool {
        let rank_from_zero = self.rows - 1 - cell.row;
        let shade = if (rank_from_zero + cell.column).is_multiple_of(2) { Shade::Dark } else { Shade::Light };
        self.only.is_none_or(|only| only == shade)
    }

    pub(super) fn is_free(&self, cell: Cell) -> bool {
        self.has_colour(cell) && self.blocked.binary_search(&cell).is_err()
    }

    pub(super) fn has_figure(&self, cell: Cell) -> bool {
        self.figures.binary_search_by_key(&cell, |figure| figure.cell).is_ok()
    }

    /// Panics unless the sides and the cells are as the type's description says.
    pub(super) fn assert_drawable(&self) {
        let Self { rows, columns, .. } = *self;
        assert!([rows, columns].iter().all(|side| (1..=MAX_SIDE).contains(side)), "cannot draw {rows}x{columns}");
        let figures = self.figures.iter().map(|figure| figure.cell);
        let attacks = self.attacks.iter().flat_map(|&(from, to)| [from, to]);
        for cell in self.blocked.iter().copied().chain(figures).chain(attacks) {
            assert!(cell.row < rows && cell.column < columns, "{cell:?} is off the {rows}x{columns} board");
        }
    }
}
