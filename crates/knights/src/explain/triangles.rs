//! Triangles: sets of three squares that all attack each other.

use std::collections::BTreeMap;

use dashu_int::{
    IBig, UBig,
    ops::{BitTest, UnsignedAbs},
};

use super::{
    census::{Sight, samples},
    dimensions::Dimensions,
    quantity::Quantity,
    step::{Step, step},
    words::{listed, stated, sum, worked},
};
use crate::{
    base::parse::counted,
    geometry::lattice::{Lattice, Offset},
};

pub(super) struct Triangles {
    pub number: Quantity,
    pub step: Step,
}

impl Triangles {
    /// Counts them by their shapes, for a piece with a few short leaps on a complete board.
    ///
    /// `None` if a wrapped side is so short that a triangle could go all the way round it.
    pub fn by_shapes(board: &Dimensions) -> Option<Self> {
        let lattice = &board.lattice;
        if lattice.axes.iter().any(|axis| axis.wraps && axis.length <= lattice.piece.reach() * 3u8) {
            return None;
        }
        let mut number = Quantity::default();
        let mut products = Vec::new();
        let mut findings = Vec::new();
        for (block, shapes) in shapes_by_block(lattice) {
            let [down, across] = [0, 1].map(|axis| places(board, axis, block[axis]));
            number = &number + &(&down.number * &across.number).times(shapes);
            products.push(format!("{shapes} × {} × {}", down.written, across.written));
            let size = format!("{} and {}", counted(block[0], "row"), counted(block[1], "column"));
            findings.push(format!("{} in a block of {size}", counted(shapes, "shape")));
        }
        let mut text = String::from(why_none(lattice));
        if !findings.is_empty() {
            text = format!(
                "To count the triangles, draw each possible shape in every orientation. This piece has {}. A block \
                 of h rows and w columns fits in (rows − h + 1) × (columns − w + 1) places.",
                listed(findings)
            );
            if !lattice.is_flat() {
                text += " Where the edges are joined, it can start from every line.";
            }
        }
        let step = triangles_step(&text, worked("triangles", sum(products), &number));
        Some(Self { number, step })
    }

    /// Counts them square by square, on any board. `None` if that would be slow.
    pub fn by_squares(lattice: &Lattice) -> Option<Self> {
        let samples = samples(lattice)?;
        let sight = Sight::new(lattice, samples.len() as f64 * (lattice.degree() + 1.0))?;
        let mut in_every_order = UBig::ZERO;
        for sample in samples {
            let attacked = sight.attacked(&sample.point);
            let thirds = attacked.iter().flat_map(|second| sight.attacked(second));
            in_every_order += sample.squares * thirds.filter(|third| attacked.binary_search(third).is_ok()).count();
        }
        let number = Quantity::number(in_every_order / 6u8);
        let text = if number.is_zero() {
            why_none(lattice)
        } else {
            "For each attacking pair, count the squares that both pieces attack. This counts each triangle 3 times, \
             so divide by 3."
        };
        Some(Self { step: triangles_step(text, stated("triangles", &number)), number })
    }
}

fn triangles_step(how: &str, equation: String) -> Step {
    let text = format!(
        "A triangle is a triple in which all 3 pieces attack each other. It was subtracted 3 times, once for each \
         pair, and added back 3 times, once for each square. So subtract it once more. {how}"
    );
    step("Subtract the triangles", text, [equation])
}

fn why_none(lattice: &Lattice) -> &'static str {
    let changes_colour = lattice.leaps.iter().all(|[down, right]| (down + right).bit(0));
    let has_seam = lattice.axes.iter().any(|axis| axis.has_seam());
    if changes_colour && lattice.rides.is_empty() && !has_seam {
        "Here there are none: every move changes colour, but two of any three squares have the same colour."
    } else {
        "Here there are none."
    }
}

/// The number of triangle shapes for each size of bounding box, given as rows and columns.
fn shapes_by_block(lattice: &Lattice) -> BTreeMap<[usize; 2], usize> {
    // Each shape is found once, as two leaps from its first square in reading order.
    let forward: Vec<&Offset> = lattice.leaps.iter().filter(|leap| **leap > [IBig::ZERO; 2]).collect();
    let mut shapes = BTreeMap::new();
    for (index, second) in forward.iter().enumerate() {
        for third in &forward[index + 1..] {
            let between = [&third[0] - &second[0], &third[1] - &second[1]];
            if lattice.leaps.contains(&between) {
                let span = |axis: usize| [*second, *third, &between].map(|leap| (&leap[axis]).unsigned_abs());
                let lines = |axis| usize::try_from(span(axis).iter().max().expect("there are three") + 1u8);
                let block = [0, 1].map(|axis| lines(axis).expect("the leaps are short"));
                *shapes.entry(block).or_default() += 1;
            }
        }
    }
    shapes
}

/// Where a block fits along one axis.
struct Places {
    number: Quantity,
    written: String,
}

fn places(board: &Dimensions, axis: usize, lines: usize) -> Places {
    let side = &board.sides[axis];
    if board.lattice.axes[axis].wraps {
        return Places { number: side.clone(), written: side.to_string() };
    }
    Places { number: side.minus(lines - 1), written: format!("({side} − {lines} + 1)") }
}
