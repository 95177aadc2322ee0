//! A board whose sides are written as numbers or as letters.

use super::quantity::Quantity;
use crate::geometry::lattice::Lattice;

pub(super) struct Dimensions {
    /// The board. If a side is a letter, this is an example on which that side is long enough for every move.
    pub lattice: Lattice,
    /// The rows and the columns.
    pub sides: [Quantity; 2],
}

impl Dimensions {
    pub fn in_numbers(lattice: &Lattice) -> Self {
        Self { lattice: lattice.clone(), sides: lattice.sides().map(|side| Quantity::number(side.clone())) }
    }

    pub fn is_square(&self) -> bool {
        self.sides[0] == self.sides[1]
    }

    pub fn is_letter(&self, axis: usize) -> bool {
        self.sides[axis].to_number().is_none()
    }

    pub fn area(&self) -> Quantity {
        &self.sides[0] * &self.sides[1]
    }
}
