//! Rides on a flat, complete board.

use std::collections::BTreeMap;

use dashu_int::{
    IBig, UBig,
    ops::{Gcd, UnsignedAbs},
};

use crate::{
    algebra::arithmetic::lcm,
    geometry::lattice::{Lattice, Offset},
};

/// Inclusion and exclusion over the rides may take this many terms.
pub(super) const MAX_TERMS: usize = 1 << 12;

/// A step as its direction in lowest terms, and how many times it goes that way.
pub(super) fn direction([down, right]: &Offset) -> (Offset, UBig) {
    let times = down.gcd(right);
    ([down / &times, right / &times], times)
}

pub(super) fn are_parallel(a: &Offset, b: &Offset) -> bool {
    &a[0] * &b[1] == &a[1] * &b[0]
}

pub(crate) fn is_multiple(leap: &Offset, ride: &Offset) -> bool {
    are_parallel(leap, ride) && (direction(leap).1 % direction(ride).1).is_zero()
}

/// Rides with their signed coefficients, by inclusion and exclusion. Two rides in one direction both cover the ride of
/// their least common multiple, so that ride is subtracted, and so on. Returns `None` if that takes too many terms.
pub(crate) fn ride_multiples(lattice: &Lattice) -> Option<Vec<(Offset, IBig)>> {
    let mut terms: BTreeMap<(Offset, UBig), IBig> = BTreeMap::new();
    for (way, length) in lattice.rides.iter().map(direction) {
        let parallel = terms.range((way.clone(), UBig::ZERO)..).take_while(|((other, _), _)| *other == way);
        let overlaps: Vec<(UBig, IBig)> = parallel.map(|((_, other), times)| (lcm(other, &length), -times)).collect();
        let on_the_board = overlaps.into_iter().filter(|(length, _)| lattice.sides().iter().any(|&side| length < side));
        for (length, times) in on_the_board.chain([(length, IBig::ONE)]) {
            *terms.entry((way.clone(), length)).or_default() += times;
        }
        if terms.len() > MAX_TERMS {
            return None;
        }
    }
    Some(terms.into_iter().map(|((way, length), times)| (way.map(|part| part * &length), times)).collect())
}

/// The most times that a step can be taken on the board, which must have a square.
pub(super) fn most_steps(lattice: &Lattice, step: &Offset) -> UBig {
    let moving = lattice.sides().into_iter().zip(step).filter(|(_, by)| !by.is_zero());
    moving.map(|(side, by)| (side - 1u8) / by.unsigned_abs()).min().unwrap_or_default()
}

/// The pairs that a ride joins: Σ (r − ma)(c − mb), over the m for which both are positive.
pub(crate) fn ride_pairs(lattice: &Lattice, step: &Offset) -> UBig {
    let [r, c] = lattice.sides();
    let [a, b] = step.each_ref().map(UnsignedAbs::unsigned_abs);
    let m = most_steps(lattice, step);
    let sum = (&m * (&m + 1u8)) >> 1;
    let sum_of_squares = &sum * (&m * 2u8 + 1u8) / 3u8;
    m * r * c + sum_of_squares * &a * &b - sum * (r * b + c * a)
}
