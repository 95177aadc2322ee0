//! An upper bound on the counts of a query, which determines how many moduli are enough.

use dashu_int::UBig;

use crate::{
    algebra::{
        arithmetic::subsets,
        terms::{Precision, Terms},
    },
    base::error::Result,
    geometry::{axis::Axis, lattice::Lattice, pattern::upper_bound},
    sweep::strip::{board::Strip, open::OpenSweep, section::Section},
    work::job::Job,
};

/// A tile has at most this many squares within a leap's reach of a row, so that it is counted in milliseconds.
const TILE_FRONTIER: usize = 16;
const MAX_TILE: [usize; 2] = [32, 8];

pub(super) fn ceiling(lattice: &Lattice, terms: Terms, job: Job) -> Result<UBig> {
    let squares = lattice.free_squares();
    let most = upper_bound(lattice);
    let pieces = if let Terms::UpTo(k) = terms { most.min(k.into()) } else { most };
    // A choice of up to k of N squares is a choice of just k from those and k blanks.
    let choices = subsets(&(&squares + &pieces), Some(&pieces), None).min(subsets(&squares, None, None));
    Ok(match by_tiles(lattice, job)? {
        Some(tiled) => tiled.min(choices),
        None => choices,
    })
}

/// A bound from tiles. Filling the holes and removing all attacks between tiles can only add placements, and then the
/// tiles' counts multiply.
fn by_tiles(lattice: &Lattice, job: Job) -> Result<Option<UBig>> {
    let [Ok(rows), Ok(columns)] = lattice.sides().map(usize::try_from) else { return Ok(None) };
    let Ok(reach) = usize::try_from(lattice.reach(0)) else { return Ok(None) };
    let widest = (TILE_FRONTIER / reach.max(1)).min(MAX_TILE[1]);
    let mut product = UBig::ONE;
    if widest == 0 {
        return Ok(None);
    }
    for (width, across) in even_cuts(columns, widest) {
        let Some(section) = Section::new(&Axis { length: width.into(), wraps: false }, &lattice.leaps, None) else {
            return Ok(None);
        };
        let mut sweep = OpenSweep::new(&section, Terms::Sum, Precision::Exact);
        for (height, down) in even_cuts(rows, MAX_TILE[0]) {
            product *= sweep.finish(&Strip::plain(section.clone(), height.into()), job)?[0].pow(across * down);
        }
    }
    Ok(Some(product))
}

/// Cuts a length into the fewest even stretches of at most `longest`. Returns each size, ascending, and how many have
/// it.
fn even_cuts(length: usize, longest: usize) -> impl Iterator<Item = (usize, usize)> {
    let stretches = length.div_ceil(longest).max(1);
    let size = length / stretches;
    let longer = length % stretches;
    [(size, stretches - longer), (size + 1, longer)].into_iter().filter(|&(size, copies)| size * copies > 0)
}

#[cfg(test)]
mod tests {
    use dashu_int::ops::BitTest;

    use super::*;
    use crate::work::runner::unlimited;

    #[test]
    fn the_ceiling_is_a_little_above_the_count() {
        // A141243(15) and A201540(16).
        for (board, terms, count) in [
            ("15", Terms::Sum, "1422902021111889804120495149240353936"),
            ("16", Terms::UpTo(16), "410186726434744883544225"),
        ] {
            let lattice = Lattice::new(&board.parse().unwrap(), &Default::default());
            let count = count.parse::<UBig>().unwrap();
            let ceiling = unlimited(|job| ceiling(&lattice, terms, job));
            assert!(count < ceiling && ceiling.bit_len() < count.bit_len() + 10, "{board}: {ceiling}");
        }
    }
}
