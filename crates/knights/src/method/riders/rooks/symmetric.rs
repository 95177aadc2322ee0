//! The placements of rooks on a complete board that a symmetry leaves as they are.
//!
//! - A half turn pairs the lines off. Rooks come in twos, on a pair of rows and a pair of columns, in 2 ways.
//! - A quarter turn moves rooks in fours, which take two of the m pairs of lines, in 2 ways. For j fours that is
//!   m! / ((m − 2j)!·j!). Under either turn, one more rook may stand on the centre.
//! - A mirror along a line puts a rook and its image on one crossing line. So only one rook fits, on the mirror.
//! - Under a mirror along a diagonal the rooks' rows are their columns too, and are paired up by an involution.

use dashu_int::{UBig, ops::BitTest};

use super::rectangle::{Rectangle, by_ratios, less};
use crate::{
    algebra::{
        arithmetic::{power, reduce},
        products::{binomial, involutions},
    },
    base::error::Result,
    geometry::symmetry::Symmetry,
    work::job::Job,
};

/// The symmetric placements of k rooks. k must not exceed the shorter side.
pub(super) fn placements(
    board: &Rectangle,
    symmetry: Symmetry,
    k: u64,
    modulus: Option<&UBig>,
    job: Job,
) -> Result<UBig> {
    let on_centre = u64::from(has_centre(board));
    let count = match symmetry {
        Symmetry::HalfTurn if k % 2 > on_centre => UBig::ZERO,
        Symmetry::HalfTurn => {
            let twos = k / 2;
            pairs_of_lines(board).placements(twos, modulus, job)? * power(&2u8.into(), &twos.into(), modulus)
        }
        Symmetry::QuarterTurn | Symmetry::ThreeQuarterTurn if k % 4 > on_centre => UBig::ZERO,
        Symmetry::QuarterTurn | Symmetry::ThreeQuarterTurn => {
            // m! / ((m − 2j)!·j!) also counts j rooks on m × (m − j).
            let fours = k / 4;
            let pairs = &board.rows >> 1;
            Rectangle { columns: &pairs - fours, rows: pairs }.placements(fours, modulus, job)?
        }
        Symmetry::LeftRight | Symmetry::TopBottom => match k {
            0 => UBig::ONE,
            1 => squares_on_mirror(board, symmetry),
            _ => UBig::ZERO,
        },
        Symmetry::Diagonal | Symmetry::Antidiagonal => {
            binomial(&board.rows, k, modulus, job.part(0.2))? * involutions(k, modulus, job.part(0.8))?
        }
    };
    Ok(reduce(count, modulus))
}

/// The symmetric placements of 0, 1, 2, … rooks. Trailing zeros may be left out.
pub(super) fn by_number(board: &Rectangle, symmetry: Symmetry) -> Box<dyn Iterator<Item = UBig>> {
    let Rectangle { rows, columns } = pairs_of_lines(board);
    match symmetry {
        Symmetry::HalfTurn => {
            let by_twos = by_ratios(move |twos| less(&rows, twos) * less(&columns, twos) * 2u8);
            Box::new(in_orbits(by_twos, 2, has_centre(board)))
        }
        Symmetry::QuarterTurn | Symmetry::ThreeQuarterTurn => {
            let by_fours = by_ratios(move |fours| less(&rows, 2 * fours) * less(&rows, 2 * fours + 1));
            Box::new(in_orbits(by_fours, 4, has_centre(board)))
        }
        Symmetry::LeftRight | Symmetry::TopBottom => {
            Box::new([UBig::ONE, squares_on_mirror(board, symmetry)].into_iter())
        }
        Symmetry::Diagonal | Symmetry::Antidiagonal => Box::new(partial_involutions(board.rows.clone())),
    }
}

fn has_centre(board: &Rectangle) -> bool {
    board.rows.bit(0) && board.columns.bit(0)
}

fn pairs_of_lines(board: &Rectangle) -> Rectangle {
    Rectangle { rows: &board.rows >> 1, columns: &board.columns >> 1 }
}

fn squares_on_mirror(board: &Rectangle, mirror: Symmetry) -> UBig {
    let Rectangle { rows, columns } = board;
    if mirror == Symmetry::LeftRight { rows * (columns % 2u8) } else { columns * (rows % 2u8) }
}

/// The counts by the number of rooks, from those by the number of orbits of this size.
fn in_orbits(by_orbits: impl Iterator<Item = UBig>, size: usize, has_centre: bool) -> impl Iterator<Item = UBig> {
    by_orbits.flat_map(move |count| {
        let mut counts = vec![UBig::ZERO; size];
        if has_centre {
            counts[1] = count.clone();
        }
        counts[0] = count;
        counts
    })
}

/// Dₖ = C(n, k)·Iₖ, for k from 0 to n. The involutions' recurrence makes Dₖ₊₁ = (n − k)(Dₖ + (n − k + 1)·Dₖ₋₁) / (k +
/// 1).
fn partial_involutions(n: UBig) -> impl Iterator<Item = UBig> {
    let mut k = 0;
    let mut previous = UBig::ZERO;
    std::iter::successors(Some(UBig::ONE), move |current| {
        let left = less(&n, k);
        let next = (current + (&left + 1u8) * &previous) * left / (k + 1);
        previous = current.clone();
        k += 1;
        if next.is_zero() { None } else { Some(next) }
    })
}
