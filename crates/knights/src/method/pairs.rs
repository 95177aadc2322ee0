//! Two pieces: all pairs, less those that attack. The attacks are counted move by move, then corrected hole by hole.

use std::ops::Range;

use dashu_int::{
    IBig, UBig,
    ops::{BitTest, UnsignedAbs},
};
use rustc_hash::FxHashSet;

use crate::{
    arithmetic::{binomial, reduce},
    cost::{self, Cost, NANOSECOND},
    lattice::{Axis, Lattice, Point},
    plan::{Method, Plan, Query},
};

pub(crate) fn plan(query: Query) -> Option<Plan> {
    query.order(2).filter(|&k| k == 2)?;
    let lattice = query.lattice;
    let [rows, columns] = lattice.axes.each_ref().map(|axis| cost::bits(&axis.length));
    let each_move =
        cost::multiply(rows, columns) + lattice.holes.len() as f64 * (100.0 + rows.max(columns) / 32.0) * NANOSECOND;
    Some(Plan::new(Method::Pairs, Cost::work(lattice.moves.len() as f64 * each_move), move |_, _| {
        let squares = lattice.free_squares();
        let pairs = if squares > UBig::ONE { binomial(&squares, 2, None) } else { UBig::ZERO };
        Ok([UBig::ONE, squares, pairs - attacking(lattice)].map(|count| reduce(count, query.modulus)).into())
    }))
}

/// The number of pairs of free squares that attack each other.
pub(crate) fn attacking(lattice: &Lattice) -> UBig {
    // Each attack is met from both its ends.
    let mut ends = UBig::ZERO;
    for [down, right] in &lattice.moves {
        for (rows, row_flips) in origins(&lattice.axes[0], down) {
            for (columns, column_flips) in origins(&lattice.axes[1], right) {
                if lattice.parity.is_none() || row_flips == column_flips {
                    ends += lattice.coloured_squares(&rows, &columns);
                }
            }
        }
    }
    let holes: FxHashSet<&Point> = lattice.holes.iter().collect();
    let targets = lattice.holes.iter().flat_map(|hole| lattice.targets(hole));
    // A hole takes away both ends of each attack; between two holes, each takes its own end.
    let lost: u64 = targets.map(|target| if holes.contains(&target) { 1 } else { 2 }).sum();
    (ends - lost) >> 1
}

/// The positions from which a step stays on the board, and for each run of them whether it changes parity.
fn origins(axis: &Axis, step: &IBig) -> impl Iterator<Item = (Range<UBig>, bool)> {
    let (size, length) = (step.unsigned_abs(), &axis.length);
    let (direct, across) = if *step < IBig::ZERO {
        (size.clone()..length.clone(), UBig::ZERO..size.clone())
    } else {
        (UBig::ZERO..length - &size, length - &size..length.clone())
    };
    std::iter::once((direct, size.bit(0))).chain(axis.wraps.then(|| (across, size.bit(0) != length.bit(0))))
}

/// Two identical knights on a flat, complete board, in machine arithmetic.
///
/// With sides below 2³², the squares are below 2⁶⁴ and their square below 2¹²⁸.
#[inline]
pub fn two_knights(rows: u32, columns: u32) -> u128 {
    let blocks = |height: u32, width: u32| {
        u128::from(rows.saturating_sub(height - 1)) * u128::from(columns.saturating_sub(width - 1))
    };
    let squares = u128::from(rows) * u128::from(columns);
    squares * squares.saturating_sub(1) / 2 - 2 * (blocks(2, 3) + blocks(3, 2))
}
