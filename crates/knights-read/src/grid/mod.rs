//! Grids with a cell for each square: drawn boards, regions and weights.
//!
//! `file` finds the grids in a file, `sheet` splits one grid into cells, and `drawing`, `regions` and `weights` say
//! what the cells mean. `docs/input-files.md` has the grammar.

pub mod drawing;
pub mod file;
mod json;
pub mod legend;
mod link;
pub mod regions;
pub mod row;
pub mod sheet;
mod size;
pub mod weights;

use legend::Legend;

/// What the cells of a grid hold.
#[derive(Clone, Copy)]
pub enum Content<'a> {
    /// Free squares, blocked squares and pieces.
    Drawing(&'a Legend),
    /// The labels of regions. The grid of a star puzzle is known to be square.
    Regions { is_square: bool },
    /// Integers.
    Weights,
}

impl Content<'_> {
    /// Tells the user what to write in a cell.
    fn advice(self) -> &'static str {
        match self {
            Self::Drawing(_) => "write . for a free square and # for a blocked one",
            Self::Regions { .. } => "write a label, . for a square in no region, or # for a blocked one",
            Self::Weights => "write an integer, or # for a blocked square",
        }
    }

    /// The option of `knights batch` that reads many such grids.
    fn batch_option(self) -> &'static str {
        match self {
            Self::Drawing(_) => "--grids",
            Self::Regions { .. } => "--regions",
            Self::Weights => "--weights",
        }
    }
}
