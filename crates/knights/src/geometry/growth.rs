//! Where the count of k pieces is a polynomial in a side, for each remainder of that side.
//!
//! `docs/mathematics.md` has the proofs. Whoever interpolates checks the result on one board more.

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
    pub period: usize,
    pub degree: usize,
    /// So many of the highest coefficients are known to be the same for all remainders.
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
        let moves = Piece::union(lattices.iter().map(|lattice| &lattice.borrow().piece));
        let Onset { mut from, mut period } = Onset::of(board, &moves, lattices.len(), k, symmetry, sides)?;
        // Colours alternate, and an odd side has a middle line for a symmetry to fix. With both, the colours along that
        // line come round only every fourth side.
        period *= board.period();
        if symmetry.is_some() {
            period *= 2;
            from += moves.reach() + 1u8;
        }
        let degree = k.checked_mul(if sides == Sides::Both { 2 } else { 1 })?;
        // Part III of "A q-Queens Problem" gives the five highest for any number of queens.
        let are_plain_queens = moves.is("queen") && lattices.len() == 1 && symmetry.is_none() && board.parity.is_none();
        let steady_terms = if are_plain_queens && sides == Sides::Both && k > 2 { 5 } else { 0 };
        Some(Self { from, period, degree, steady_terms })
    }
}

/// Where a count starts to be a polynomial, and its period, before colour and symmetry have had their effect.
struct Onset {
    from: UBig,
    period: usize,
}

impl Onset {
    /// For `k` pieces of so many `kinds`, which have these `moves` between them.
    fn of(
        board: &Lattice,
        moves: &Piece,
        kinds: usize,
        k: usize,
        symmetry: Option<Symmetry>,
        sides: Sides,
    ) -> Option<Self> {
        let are_plain_rooks = moves.is("rook") && kinds == 1 && symmetry.is_none();
        if k < 2 || are_plain_rooks {
            return Some(Self { from: UBig::ONE, period: 1 });
        }
        // A symmetry joins a cluster to its image, as a joined edge does.
        let from = match sides {
            Sides::Both if !moves.is_leaper() => return riders_on_squares(board, moves, kinds, k, symmetry),
            Sides::Both => past_clusters(moves.reach(), k, !board.is_flat() || symmetry.is_some()),
            Sides::One(axis) => {
                past_clusters(reach_along(board, moves, axis)?, k, board.axes[axis].wraps || symmetry.is_some())
            }
        };
        Some(Self { from, period: 1 })
    }
}

/// How far along an axis a piece attacks, where the other side is fixed. A ride straight along the axis is left out:
/// if it takes single steps, it only says that no line holds two pieces.
fn reach_along(board: &Lattice, moves: &Piece, axis: usize) -> Option<UBig> {
    if !moves.is_leaper() && !board.is_flat() {
        return None;
    }
    let across = &board.axes[1 - axis].length;
    let mut reach = moves.reach();
    for [sideways, along] in reflections(moves.rides()).map(|step| step.map(UnsignedAbs::unsigned_abs)) {
        if sideways.is_zero() {
            if !along.is_one() {
                return None;
            }
        } else if !across.is_zero() {
            reach = reach.max((across - 1u8) / sideways * along);
        }
    }
    Some(reach)
}

/// The first side and the period for riders on n × n, where the period is known. That there is one is the theorem of
/// Chaiken, Hanusa and Zaslavsky, "A q-Queens Problem".
fn riders_on_squares(
    board: &Lattice,
    moves: &Piece,
    kinds: usize,
    k: usize,
    symmetry: Option<Symmetry>,
) -> Option<Onset> {
    /// A longer period would take too many boards.
    const MAX_PERIOD: usize = 60;
    if !board.is_flat() {
        return None;
    }
    if k == 2 {
        // A ride of steps (a, b), a ≤ b, is taken up to (n − 1)/b times.
        let period = moves.rides().iter().fold(UBig::ONE, |period, [_, long]| lcm(&period, long));
        let period = usize::try_from(period).ok().filter(|&period| period <= MAX_PERIOD)?;
        // A symmetric pair is up to twice its distance from the centre apart.
        let period = if symmetry.is_some() { 2 * period } else { period };
        return Some(Onset { from: moves.reach().max(UBig::ONE), period });
    }
    if kinds > 1 || symmetry.is_some() {
        return None;
    }
    let period = match (moves.name()?, k, board.parity) {
        ("bishop", _, None) | ("queen", 3, None) => 2,
        // The caller doubles it.
        ("bishop", _, Some(_)) => 1,
        ("queen", 4, None) => 6,
        _ => return None,
    };
    Some(Onset { from: UBig::ONE, period })
}
