//! Where the count of k pieces is a polynomial in a side, for each remainder of that side.
//!
//! `docs/mathematics.md` has the proofs. Thresholds come from each kind's own moves, never from a merged piece: in a
//! rook and a wazir taken together the ride absorbs the leap, but two wazirs still attack each other by it.

use std::borrow::Borrow;

use dashu_int::{UBig, ops::UnsignedAbs};

use super::{
    lattice::{Lattice, past_clusters, reflections},
    symmetry::Symmetry,
};
use crate::{algebra::arithmetic::lcm, problem::piece::Piece};

/// Which sides of a board grow.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Sides {
    /// The side along this axis, while the other stays as it is.
    One(usize),
    /// Both sides of a square board.
    Both,
}

impl Sides {
    /// The sides of a lattice, with `side` in place of those that grow.
    pub fn set(self, lattice: &Lattice, side: &UBig) -> [UBig; 2] {
        [0, 1].map(|axis| {
            let stays = self == Self::One(1 - axis);
            if stays { lattice.sides()[axis].clone() } else { side.clone() }
        })
    }
}

/// From side `from` on, the counts at sides `period` apart are the values of a polynomial of at most this degree.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Growth {
    pub from: UBig,
    /// A later threshold, for checking this one. See [`ample_side`].
    pub ample: UBig,
    pub period: usize,
    pub degree: usize,
    /// This many of the highest coefficients are known to be the same for all remainders.
    pub steady_terms: usize,
}

impl Growth {
    /// The growth of the count of `k` pieces in all, with a kind for each lattice; or of those that a symmetry fixes.
    pub fn of(lattices: &[impl Borrow<Lattice>], k: usize, symmetry: Option<Symmetry>, sides: Sides) -> Option<Self> {
        let board = lattices[0].borrow();
        if !lattices.iter().all(|lattice| lattice.borrow().is_unblocked()) {
            return None;
        }
        if sides != Sides::Both && symmetry.is_some_and(Symmetry::transposes) {
            return None;
        }
        let kinds: Vec<&Piece> = lattices.iter().map(|lattice| &lattice.borrow().piece).collect();
        let Onset { mut from, mut period } = Onset::of(board, &kinds, k, symmetry, sides)?;
        // Colours alternate, and an odd side has a middle line for a symmetry to fix. With both, the colours along that
        // line repeat only at every fourth side.
        period *= board.period();
        if symmetry.is_some() {
            period *= 2;
            from += longest_leap(&kinds) + 1u8;
        }
        // A mirror line needs as much room as one more piece.
        let ample = ample_side(board, &kinds, k.checked_add(symmetry.is_some().into())?, sides);
        let degree = k.checked_mul(if sides == Sides::Both { 2 } else { 1 })?;
        // Part III of "A q-Queens Problem" gives the five highest for any number of queens.
        let are_plain_queens = is_only(&kinds, "queen") && symmetry.is_none() && board.parity.is_none();
        let steady_terms = if are_plain_queens && sides == Sides::Both && k > 2 { 5 } else { 0 };
        Some(Self { from, ample, period, degree, steady_terms })
    }
}

/// A side with room for `k` pieces to stand one after another, each out of reach of the last.
///
/// It is past every proven threshold, and deliberately shares no formula with them, so it serves to check them. On a
/// strip, a count that is 0 at this length is 0 at every length, which zeros on shorter boards do not show.
pub(crate) fn ample_side(board: &Lattice, kinds: &[&Piece], k: usize, sides: Sides) -> UBig {
    let mut span = UBig::ONE;
    for kind in kinds {
        for [_, long] in kind.leaps() {
            span = span.max(long.clone());
        }
        for [short, long] in kind.rides() {
            let steps = match sides {
                Sides::One(axis) if !short.is_zero() => board.sides()[1 - axis] / short,
                _ => UBig::ONE,
            };
            span = span.max(steps * long);
        }
    }
    (span + 1u8) * k.max(1)
}

/// The first side from `least` on that leaves this remainder.
pub(crate) fn first_from(least: &UBig, remainder: usize, period: usize) -> UBig {
    least + (remainder + period - least % period) % period
}

fn is_only(kinds: &[&Piece], name: &str) -> bool {
    matches!(kinds, [only] if only.is(name))
}

fn longest_leap(kinds: &[&Piece]) -> UBig {
    kinds.iter().map(|kind| kind.reach()).max().unwrap_or_default()
}

/// Where a count starts to be a polynomial, and its period, before colour and symmetry have had their effect.
struct Onset {
    from: UBig,
    period: usize,
}

impl Onset {
    fn of(board: &Lattice, kinds: &[&Piece], k: usize, symmetry: Option<Symmetry>, sides: Sides) -> Option<Self> {
        if k < 2 || (is_only(kinds, "rook") && symmetry.is_none()) {
            return Some(Self { from: UBig::ONE, period: 1 });
        }
        let has_rider = kinds.iter().any(|kind| !kind.is_leaper());
        if has_rider && !board.is_flat() {
            return None;
        }
        // A symmetry joins a cluster to its image, as a joined edge does.
        let from = match sides {
            Sides::Both if has_rider => return riders_on_squares(board, kinds, k, symmetry),
            Sides::Both => past_clusters(longest_leap(kinds), k, !board.is_flat() || symmetry.is_some()),
            Sides::One(axis) => {
                let reach = reach_along(kinds, board.sides()[1 - axis])?;
                past_clusters(reach, k, board.axes[axis].wraps || symmetry.is_some())
            }
        };
        Some(Self { from, period: 1 })
    }
}

/// How far the pieces attack along a strip of this width. A ride straight along the strip is left out: if it takes
/// single steps, it only keeps other pieces off its line.
fn reach_along(kinds: &[&Piece], width: &UBig) -> Option<UBig> {
    let mut reach = longest_leap(kinds);
    for step in kinds.iter().flat_map(|kind| reflections(kind.rides())) {
        let [sideways, along] = step.map(UnsignedAbs::unsigned_abs);
        if sideways.is_zero() {
            if !along.is_one() {
                return None;
            }
        } else if !width.is_zero() {
            reach = reach.max((width - 1u8) / sideways * along);
        }
    }
    Some(reach)
}

/// The first side and the period for riders on a flat n × n board, where the period is known. Chaiken, Hanusa and
/// Zaslavsky prove in "A q-Queens Problem" that there is one.
fn riders_on_squares(board: &Lattice, kinds: &[&Piece], k: usize, symmetry: Option<Symmetry>) -> Option<Onset> {
    /// A longer period would take too many boards.
    const MAX_PERIOD: usize = 60;
    if k == 2 {
        // A ride of steps (a, b), a ≤ b, is taken up to (n − 1)/b times.
        let rides = kinds.iter().flat_map(|kind| kind.rides());
        let period = rides.fold(UBig::ONE, |period, [_, long]| lcm(&period, long));
        let period = usize::try_from(period).ok().filter(|&period| period <= MAX_PERIOD)?;
        // A symmetric pair is up to twice its distance from the centre apart.
        let period = if symmetry.is_some() { 2 * period } else { period };
        return Some(Onset { from: longest_leap(kinds).max(UBig::ONE), period });
    }
    let ([piece], None) = (kinds, symmetry) else { return None };
    let period = match (piece.name()?, k, board.parity) {
        ("bishop", _, None) | ("queen", 3, None) => 2,
        // The caller doubles it.
        ("bishop", _, Some(_)) => 1,
        ("queen", 4, None) => 6,
        _ => return None,
    };
    Some(Onset { from: UBig::ONE, period })
}
