//! The attacking pairs of knights on a flat, complete board, by the blocks that they stand in.

use dashu_int::UBig;

use crate::{
    explain::{
        dimensions::Dimensions,
        step::{Calculation, Figure, Step, step},
        words::{stated, sum, worked},
    },
    geometry::lattice::Lattice,
};

/// A rectangle with knights in opposite corners.
struct Block {
    label: &'static str,
    /// Its rows and columns.
    size: [usize; 2],
}

const BLOCKS: [Block; 2] = [Block { label: "wide blocks", size: [2, 3] }, Block { label: "tall blocks", size: [3, 2] }];

impl Block {
    fn fits(&self, board: &Lattice) -> bool {
        (0..2).all(|axis| *board.sides()[axis] >= self.size[axis].into())
    }

    /// The places where it fits, such as `(r − 1) × (c − 2)`.
    fn places(&self, board: &Dimensions) -> String {
        [0, 1].map(|axis| format!("({} − {})", board.sides[axis], self.size[axis] - 1)).join(" × ")
    }
}

fn blocks_step(board: &Lattice, equations: Vec<String>) -> Step {
    let mut text = String::from(
        "Two knights attack each other exactly when they stand in opposite corners of a wide (2×3) or a tall (3×2) \
         block. So each block has 2 attacking pairs. A wide block fits in (rows − 1) × (columns − 2) places, because \
         it cannot start in the last row or the last 2 columns. A tall block fits in (rows − 2) × (columns − 1) \
         places.",
    );
    let misfits: Vec<&str> = BLOCKS.iter().filter(|block| !block.fits(board)).map(|block| block.label).collect();
    if !misfits.is_empty() {
        text += &format!(" This board is too small for {}.", misfits.join(" or "));
    }
    Step { figure: Some(Figure::Blocks), ..step("Count the attacking pairs", text, equations) }
}

pub(super) fn blocks_in_numbers(lattice: &Lattice) -> Calculation {
    let board = Dimensions::in_numbers(lattice);
    let mut equations = Vec::new();
    let mut blocks = Vec::new();
    for block in BLOCKS {
        if block.fits(lattice) {
            let places: UBig = (0..2).map(|axis| lattice.sides()[axis] + 1u8 - block.size[axis]).product();
            equations.push(worked(block.label, block.places(&board), &places));
            blocks.push(places);
        } else {
            equations.push(stated(block.label, 0));
            blocks.push(UBig::ZERO);
        }
    }
    let pairs = blocks.iter().sum::<UBig>() * 2u8;
    equations.push(worked("attacking pairs", format!("2 × ({})", sum(&blocks)), &pairs));
    Calculation::of(blocks_step(lattice, equations), pairs)
}

/// The step that counts the blocks, and the attacking pairs as an expression that can be used as a factor.
pub(in crate::explain) fn blocks_in_letters(board: &Dimensions) -> (Step, String) {
    let mut equations = Vec::new();
    let mut products = Vec::new();
    for block in BLOCKS {
        if block.fits(&board.lattice) {
            equations.push(stated(block.label, block.places(board)));
            products.push(block.places(board));
        } else {
            equations.push(stated(block.label, 0));
        }
    }
    let doubled = if products.is_empty() { "0".into() } else { format!("2 × ({})", sum(&products)) };
    let pairs = if board.is_square() { format!("4 × {}", products[0]) } else { doubled.clone() };
    equations.push(worked("attacking pairs", doubled, &pairs));
    (blocks_step(&board.lattice, equations), pairs)
}
