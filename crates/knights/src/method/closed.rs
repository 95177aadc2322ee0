//! Counts that need no search: too many pieces, or no attacks.

use dashu_int::UBig;

use crate::{
    arithmetic::{binomial, power_of_two, reduce},
    cost::{self, Cost, NANOSECOND},
    most,
    plan::{Method, Plan, Query},
};

pub(crate) fn too_many(query: Query) -> Option<Plan<'static>> {
    // Two pieces have a formula that explains itself better.
    let k = query.pieces.filter(|&k| !query.wants_all && *k > UBig::from(2u8))?;
    (*k > most::upper_bound(query.lattice))
        .then(|| Plan::new(Method::Bound, Cost::default(), |_, _| Ok(vec![UBig::ZERO])))
}

pub(crate) fn no_attacks(query: Query) -> Option<Plan> {
    let applies = match query.pieces.map(u8::try_from) {
        Some(Ok(0 | 1)) => true,
        Some(Ok(2)) => false,
        _ => query.lattice.moves.is_empty(),
    };
    let squares = applies.then(|| query.lattice.free_squares())?;
    if !query.wants_all || query.pieces.is_none() {
        let cost = unconstrained_cost(&squares, query.pieces, query.modulus);
        return Some(Plan::new(Method::Binomial, cost, move |_, _| {
            Ok(vec![unconstrained(&squares, query.pieces, query.modulus)])
        }));
    }
    let terms = query.terms()?.len();
    let bits = cost::binomial_bits(&squares, terms as f64);
    let cost = Cost {
        seconds: terms as f64 * 2.0 * cost::multiply(bits, cost::bits(&squares)),
        bytes: terms as f64 * bits / 8.0,
    };
    Some(Plan::new(Method::Binomial, cost, move |_, _| {
        let mut counts = vec![UBig::ONE];
        for k in 1..terms {
            counts.push(if UBig::from(k) > squares { UBig::ZERO } else { &counts[k - 1] * (&squares + 1u8 - k) / k });
        }
        Ok(counts.into_iter().map(|count| reduce(count, query.modulus)).collect())
    }))
}

/// The placements on this many squares with attacks ignored. Its cost must be finite.
pub(crate) fn unconstrained(squares: &UBig, pieces: Option<&UBig>, modulus: Option<&UBig>) -> UBig {
    match (pieces, modulus) {
        (Some(k), _) if k > squares => UBig::ZERO,
        (Some(k), _) => binomial(squares, u64::try_from(k.min(&(squares - k))).unwrap_or(u64::MAX), modulus),
        (None, Some(modulus)) => power_of_two(squares, modulus),
        (None, None) => UBig::ONE << usize::try_from(squares).unwrap_or(usize::MAX),
    }
}

pub(crate) fn unconstrained_cost(squares: &UBig, pieces: Option<&UBig>, modulus: Option<&UBig>) -> Cost {
    match (pieces, modulus.map(cost::bits)) {
        (Some(k), _) if k > squares => Cost::default(),
        (Some(k), modulus_bits) => {
            let factors = cost::approximate(k.min(&(squares - k)));
            let cap = modulus_bits.map_or(f64::INFINITY, |bits| 4.0 * (bits + factors * (factors + 1.0).log2()));
            Cost::number((factors * cost::bits(squares)).min(cap)) + Cost::work(factors * 100.0 * NANOSECOND)
        }
        (None, Some(bits)) => Cost::work(2.0 * cost::bits(squares) * cost::multiply(bits, bits)),
        (None, None) => Cost::number(cost::approximate(squares)),
    }
}
