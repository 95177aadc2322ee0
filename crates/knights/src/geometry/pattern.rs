//! The maximum placements that are known for complete boards of any size, and the bounds that follow from them.

use dashu_int::{UBig, ops::BitTest};

use super::{
    grid::{Cell, Grid},
    lattice::Lattice,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Pattern {
    /// Where nothing attacks anything.
    Everywhere,
    /// Knights on one colour. A matching of knight's moves that misses at most one square shows that no more fit.
    OneColour,
    /// Knights on two rows: two full lines, two empty ones, and so on along this axis.
    Blocks(usize),
    /// Kings in every second row and column. No 2 × 2 block holds two.
    Spaced,
    /// A piece that leaps this far along a line, on one colour of each of the boards that such leaps join.
    Chequered(UBig),
    /// Rooks down a diagonal, one to each line.
    Diagonal,
    /// Bishops along the top row and the bottom row but for its corners: one to each diagonal but one.
    Edges,
    /// Queens, one to each of the fewer lines, a knight's move apart in two runs: those of a square, or a part of them.
    Staircase,
}

/// The least square past 1 × 1 that holds a queen in each row.
const LEAST_STAIRCASE: u8 = 4;

impl Pattern {
    /// For each piece whose moves this one has, the maximum pattern on a flat, complete board of this size.
    pub fn flat(lattice: &Lattice) -> impl Iterator<Item = Self> {
        let piece = &lattice.piece;
        let [rows, columns] = lattice.sides();
        let rides = |step: [u8; 2]| lattice.walls.is_empty() && piece.rides().contains(&step.map(UBig::from));
        let mut patterns = Vec::new();
        if piece.steps_by([1, 2]) {
            patterns.push(match u8::try_from(rows.min(columns)) {
                Ok(..=1) => Self::Everywhere,
                Ok(2) => Self::Blocks(usize::from(rows <= columns)),
                _ => Self::OneColour,
            });
        }
        if piece.steps_by([0, 1]) && piece.steps_by([1, 1]) {
            patterns.push(Self::Spaced);
        }
        if rides([0, 1]) {
            patterns.push(Self::Diagonal);
        }
        if rides([1, 1]) && rows == columns && *rows > UBig::ONE {
            patterns.push(Self::Edges);
        }
        let straight_leaps = piece.leaps().iter().filter(|[short, _]| short.is_zero());
        patterns.extend(straight_leaps.map(|[_, long]| Self::Chequered(long.clone())));
        patterns.into_iter()
    }

    /// The pattern that is maximum on this very lattice, if one is known.
    pub fn maximum(lattice: &Lattice) -> Option<Self> {
        if !lattice.has_attacks() {
            return Some(Self::Everywhere);
        }
        if !lattice.is_unblocked() || lattice.parity.is_some() {
            return None;
        }
        let piece = &lattice.piece;
        let has_one_leap = piece.is_leaper() && piece.leaps().len() == 1;
        let pattern = match piece.name() {
            Some("queen") if lattice.sides().iter().any(|&side| *side >= LEAST_STAIRCASE.into()) => Self::Staircase,
            Some("king" | "rook" | "bishop") => Self::flat(lattice).next()?,
            _ if has_one_leap => Self::flat(lattice).next()?,
            _ => return None,
        };
        // Wrapping only adds attacks, so a pattern that stays safe stays maximum.
        if lattice.axes.iter().any(|axis| axis.wraps && !pattern.stays_safe_round(&axis.length)) {
            return None;
        }
        Some(pattern)
    }

    /// Whether it has no attack across the joined ends of a side of this length.
    fn stays_safe_round(&self, side: &UBig) -> bool {
        match self {
            Self::OneColour | Self::Spaced => !side.bit(0),
            Self::Chequered(leap) => (side % (leap * 2u8)).is_zero(),
            Self::Diagonal => true,
            Self::Everywhere | Self::Blocks(_) | Self::Edges | Self::Staircase => false,
        }
    }

    pub fn pieces(&self, lattice: &Lattice) -> UBig {
        let half = |length: &UBig| (length + 1u8) >> 1;
        let [rows, columns] = lattice.sides();
        match self {
            Self::Everywhere => lattice.free_squares(),
            Self::OneColour => half(&lattice.area()),
            Self::Blocks(axis) => {
                let length = lattice.sides()[*axis];
                length / 4u8 * 4u8 + 2 * (length % 4u8).min(2)
            }
            Self::Spaced => half(rows) * half(columns),
            Self::Chequered(leap) => {
                // Each of the boards with two odd sides has a square more of one colour than of the other.
                let odd_sides = |side: &UBig| if (side / leap).bit(0) { leap - side % leap } else { side % leap };
                (lattice.area() + odd_sides(rows) * odd_sides(columns)) >> 1
            }
            Self::Diagonal | Self::Staircase => rows.min(columns).clone(),
            Self::Edges => rows * 2u8 - 2u8,
        }
    }

    /// The squares of the pattern, in reading order.
    pub fn cells(&self, grid: &Grid) -> Vec<Cell> {
        let side = grid.sides[0];
        let leap = if let Self::Chequered(leap) = self { i64::try_from(leap).unwrap_or(i64::MAX) } else { 1 };
        let staircase = if *self == Self::Staircase {
            staircase(side.min(grid.sides[1]).max(LEAST_STAIRCASE.into()))
        } else {
            Vec::new()
        };
        let holds = |&cell: &Cell| {
            let [row, column] = cell;
            match self {
                Self::Everywhere => true,
                Self::OneColour | Self::Chequered(_) => (row / leap + column / leap) % 2 == 0,
                Self::Blocks(axis) => cell[*axis] % 4 < 2,
                Self::Spaced => row % 2 == 0 && column % 2 == 0,
                Self::Diagonal => row == column,
                Self::Edges => row == 0 || (row == side - 1 && (1..side - 1).contains(&column)),
                Self::Staircase => staircase.get(row as usize) == Some(&(column + 1)),
            }
        };
        grid.free_cells().filter(holds).collect()
    }
}

/// The column, from 1, of each row's queen on n × n, n ≥ 4: the even columns, then the odd ones. Where n leaves 2 or 3
/// on division by 6 the two runs would share a diagonal, and a few queens move to the ends of theirs.
fn staircase(n: i64) -> Vec<i64> {
    let [mut even, mut odd]: [Vec<i64>; 2] = [2, 1].map(|first| (first..=n).step_by(2).collect());
    match n % 6 {
        2 => {
            odd.swap(0, 1);
            odd[2..].rotate_left(1);
        }
        3 => {
            even.rotate_left(1);
            odd.rotate_left(2);
        }
        _ => {}
    }
    [even, odd].concat()
}

/// No more pieces than this fit: holes, wrapping and further moves can only lower the most.
pub(crate) fn upper_bound(lattice: &Lattice) -> UBig {
    Pattern::flat(lattice).map(|pattern| pattern.pieces(lattice)).fold(lattice.free_squares(), Ord::min)
}
