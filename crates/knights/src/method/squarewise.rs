//! Two pieces, the slow and plain way: for each square, the squares that are left for a second piece.
//! It takes time in proportion to the area, and constant memory.

use dashu_int::UBig;

use crate::{
    arithmetic::reduce,
    cost::{self, Cost, NANOSECOND},
    graph::SmallLattice,
    plan::{Method, Plan, Query},
};

pub(crate) fn plan(query: Query) -> Option<Plan> {
    let (k, lattice) = (query.order(2)?, SmallLattice::new(query.lattice)?);
    let area = cost::approximate(&query.lattice.area());
    let cost = Cost::work(area * (5.0 + 2.5 * query.lattice.moves.len() as f64) * NANOSECOND);
    Some(Plan::new(Method::Squarewise, cost, move |_, job| {
        const REPORT_EVERY: u128 = 1 << 20;
        // There are fewer than 2⁶² squares, so their pairs fit.
        let squares = lattice.free_squares().fold(0u128, |squares, _| squares + 1);
        let mut ordered_pairs = 0;
        for (square, done) in lattice.free_squares().zip(1u128..) {
            let attacked = lattice.landings(square).filter(|&target| lattice.is_free(target)).count();
            ordered_pairs += squares - 1 - attacked as u128;
            if done % REPORT_EVERY == 0 {
                job.advance(REPORT_EVERY as f64 / squares as f64)?;
            }
        }
        let counts = [1, squares, ordered_pairs / 2].map(|count| reduce(UBig::from(count), query.modulus));
        Ok(counts[..=k].to_vec())
    }))
}
