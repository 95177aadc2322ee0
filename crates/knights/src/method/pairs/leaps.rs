//! The pairs of free squares that are a leap apart. They are counted leap by leap, then corrected hole by hole.

use std::ops::Range;

use dashu_int::{
    IBig, UBig,
    ops::{BitTest, UnsignedAbs},
};

use crate::{
    base::error::Result,
    geometry::{
        axis::Axis,
        lattice::{Lattice, Offset},
    },
    work::{
        cost::{self, Cost, NANOSECOND},
        job::Job,
    },
};

/// The cost of [`leap_pairs`] for all the leaps of a lattice.
pub(super) fn cost(lattice: &Lattice) -> Cost {
    let [rows, columns] = lattice.sides().map(cost::bits);
    let each_leap = cost::multiply(rows, columns) + lattice.holes.len() as f64 * seconds_to_find_a_hole(lattice);
    Cost::work(lattice.leaps.len() as f64 * each_leap)
}

/// The time to take a step, and to look for the square among the holes.
pub(super) fn seconds_to_find_a_hole(lattice: &Lattice) -> f64 {
    let [rows, columns] = lattice.sides().map(cost::bits);
    (30.0 + 5.0 * (lattice.holes.len() as f64 + 1.0).log2() + rows.max(columns) / 32.0) * NANOSECOND
}

/// The pairs that these leaps join. With each leap, its opposite must be among them.
pub(super) fn leap_pairs(lattice: &Lattice, leaps: &[&Offset], job: Job) -> Result<UBig> {
    // Each attack is counted twice, once from each end.
    let mut ends = UBig::ZERO;
    for [down, right] in leaps {
        for (rows, row_flips) in origins(&lattice.axes[0], down) {
            for (columns, column_flips) in origins(&lattice.axes[1], right) {
                if lattice.parity.is_none() || row_flips == column_flips {
                    ends += lattice.coloured_squares(&rows, &columns);
                }
            }
        }
        job.poll()?;
    }
    let mut lost_ends = 0u64;
    for hole in lattice.holes.iter() {
        for target in leaps.iter().filter_map(|leap| lattice.leap_target(&hole, leap)) {
            // A hole takes away both ends of an attack; between two holes, each takes its own end.
            lost_ends += if lattice.holes.contains(&target) { 1 } else { 2 };
        }
        job.advance(1.0 / lattice.holes.len() as f64)?;
    }
    Ok((ends - lost_ends) >> 1)
}

/// The ranges of positions from which a step stays on the board, each with whether the step changes the parity there.
fn origins(axis: &Axis, step: &IBig) -> impl Iterator<Item = (Range<UBig>, bool)> {
    let size = step.unsigned_abs();
    let length = &axis.length;
    let (direct, across) = if *step < IBig::ZERO {
        (size.clone()..length.clone(), UBig::ZERO..size.clone())
    } else {
        (UBig::ZERO..length - &size, length - &size..length.clone())
    };
    std::iter::once((direct, size.bit(0))).chain(axis.wraps.then(|| (across, size.bit(0) != length.bit(0))))
}
