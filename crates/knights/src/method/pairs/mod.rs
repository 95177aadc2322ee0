//! Up to two pieces on a board of any size: all pairs of squares, less those that attack.
//!
//! The attacks on a complete board have closed forms, and each hole or wall corrects them. So the time grows with the
//! number of holes and walls, and not with the area.
//!
//! | Module | Job |
//! |---|---|
//! | [`symmetric`] | the placements that a symmetry fixes |
//! | [`attacking`] | all attacking pairs, each once |
//! | [`leaps`], [`rides`] | the pairs of a leap, and of a ride on a flat, complete board |
//! | [`subgroup`], [`floor_sum`] | the pairs of a ride round joined edges, or on one colour |
//! | [`mod@line`] | a ride's lines that walls cut |

mod attacking;
mod floor_sum;
mod leaps;
mod line;
mod rides;
mod subgroup;
mod symmetric;

use std::sync::Arc;

use dashu_int::UBig;

pub(crate) use self::rides::{is_multiple, ride_multiples, ride_pairs};
use self::{attacking::AttackingPairs, symmetric::Mirror};
use crate::{
    algebra::arithmetic::pairs,
    geometry::{lattice::Lattice, symmetry::Symmetry},
    plan::{
        method::{Method, Planning},
        offer::Plan,
        query::{Counts, Query, union},
        route::MethodInfo,
    },
};

pub(crate) struct Pairs;

static PAIRS: MethodInfo = MethodInfo {
    name: "pairs",
    description: "the formula for attacking pairs",
    shares: &[],
    heading: "Subtract the attacks",
    account: "Count all pairs of squares, less those that are a move apart.",
};

impl Method for Pairs {
    fn info(&self) -> &'static MethodInfo {
        &PAIRS
    }

    fn count(&self, query: &Query, _: &mut Planning) -> Option<Plan<Counts>> {
        let pieces = query.total().filter(|&pieces| pieces <= 2)?;
        let (kinds, symmetry) = query.kinds_and_symmetry();
        let lattice = match kinds {
            [only] => only.clone(),
            [first, second] if first.holes == second.holes => Arc::new(union(kinds)),
            _ => return None,
        };
        match (pieces, symmetry) {
            (2, None) => all_pairs(lattice, query.clone()),
            (2, Some(symmetry)) => fixed_pairs(lattice, symmetry, kinds.len() == 1, query.clone()),
            (_, Some(symmetry)) => Some(fixed_squares(lattice, symmetry, query.clone())),
            (_, None) => None,
        }
    }
}

/// All pairs of free squares, less the attacking ones. Among leapers on a flat, complete board of r × c, each leap (a,
/// b) joins (r − |a|)(c − |b|) pairs, so two knights have C(rc, 2) − 2(r − 1)(c − 2) − 2(r − 2)(c − 1) placements.
fn all_pairs(lattice: Arc<Lattice>, query: Query) -> Option<Plan<Counts>> {
    let attacking = AttackingPairs::new(lattice.clone())?;
    Some(Plan::new(&PAIRS, attacking.cost(), move |job| {
        let safe = pairs(&lattice.free_squares()) - attacking.count(job)?;
        Ok(query.counts_of_two(safe << 1))
    }))
}

/// A symmetry fixes a pair if it fixes both squares, or if the pieces are identical and it swaps them.
fn fixed_pairs(lattice: Arc<Lattice>, symmetry: Symmetry, are_alike: bool, query: Query) -> Option<Plan<Counts>> {
    let attacking = AttackingPairs::new(lattice.clone())?;
    Some(Plan::new(&PAIRS, attacking.cost(), move |job| {
        let mirror = Mirror::new(&lattice, symmetry);
        let on_mirror = mirror.safe_pairs(job.part(0.0))?;
        if !are_alike {
            return Ok(query.reduced([on_mirror << 1]));
        }
        let swapped = mirror.safe_swapped_pairs(&attacking, job)?;
        Ok(query.counts_from([UBig::ONE, mirror.free_squares(), on_mirror + swapped]))
    }))
}

/// Plans the symmetric placements of at most one piece, which must stand on the mirror.
fn fixed_squares(lattice: Arc<Lattice>, symmetry: Symmetry, query: Query) -> Plan<Counts> {
    Plan::new(&PAIRS, Mirror::cost(&lattice), move |_| {
        Ok(query.counts_from([UBig::ONE, Mirror::new(&lattice, symmetry).free_squares()]))
    })
}

/// Two identical knights on a flat, complete board, in machine arithmetic. It is for loops over millions of boards.
/// [`count`](crate::count) gives the same number for sides of any size.
///
/// ```
/// assert_eq!(knights::two_knights(8, 8), 1848);
/// ```
#[inline]
pub fn two_knights(rows: u32, columns: u32) -> u128 {
    // With sides below 2³², the squares are below 2⁶⁴ and their square below 2¹²⁸.
    let blocks = |height: u32, width: u32| {
        u128::from(rows.saturating_sub(height - 1)) * u128::from(columns.saturating_sub(width - 1))
    };
    let squares = u128::from(rows) * u128::from(columns);
    squares * squares.saturating_sub(1) / 2 - 2 * (blocks(2, 3) + blocks(3, 2))
}
