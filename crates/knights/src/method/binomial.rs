//! Where no attack is possible, a placement is any choice of squares.

use dashu_int::UBig;

use crate::{
    algebra::{
        arithmetic::{subsets, subsets_cost},
        products,
    },
    plan::{
        method::{Method, Planning},
        offer::Plan,
        query::{Counts, Query, Wanted},
        route::{Argument, MethodInfo},
    },
    work::cost::{self, Cost},
};

pub(crate) struct Binomial;

pub(crate) static BINOMIAL: MethodInfo = MethodInfo {
    name: "binomial",
    description: "the binomial formula",
    shares: &[],
    heading: "Choose the squares",
    account: "No attack is possible here, so every choice of squares is safe.",
};

impl Method for Binomial {
    fn info(&self) -> &'static MethodInfo {
        &BINOMIAL
    }

    fn count(&self, query: &Query, _: &mut Planning) -> Option<Plan<Counts>> {
        let lattice = query.one_kind()?;
        if lattice.has_attacks() && query.pieces().is_none_or(|k| *k > UBig::ONE) {
            return None;
        }
        let plan = match query.wanted {
            Wanted::EachUpTo(_) => every_number(lattice.free_squares(), query.clone())?,
            _ => one_number(lattice.free_squares(), query.clone()),
        };
        Some(plan.with_argument(Argument::NoAttacks))
    }
}

fn one_number(squares: UBig, query: Query) -> Plan<Counts> {
    let cost = subsets_cost(&squares, query.pieces(), query.modulus.as_ref());
    Plan::new(&BINOMIAL, cost, move |job| {
        let modulus = query.modulus.as_ref();
        let count = match query.pieces() {
            Some(k) if *k <= squares => {
                let fewer = u64::try_from(k.min(&(&squares - k))).expect("the cost is within the budget");
                products::binomial(&squares, fewer, modulus, job)?
            }
            Some(_) => UBig::ZERO,
            None if modulus.is_none() => UBig::ONE << usize::try_from(&squares).expect("the cost is within the budget"),
            None => subsets(&squares, None, modulus),
        };
        Ok(vec![count])
    })
}

/// Plans a row of binomial coefficients, each of which follows from the one before.
fn every_number(squares: UBig, query: Query) -> Option<Plan<Counts>> {
    let terms = query.terms()?.len();
    let bits = cost::binomial_bits(&squares, terms as f64);
    let cost = Cost {
        seconds: terms as f64 * 2.0 * cost::multiply(bits, cost::bits(&squares)),
        bytes: terms as f64 * bits / 8.0,
    };
    Some(Plan::new(&BINOMIAL, cost, move |job| {
        let mut counts = vec![UBig::ONE];
        for k in (1..terms).take_while(|&k| UBig::from(k) <= squares) {
            counts.push(&counts[k - 1] * (&squares + 1u8 - k) / k);
            job.advance(1.0 / terms as f64)?;
        }
        Ok(query.counts_from(counts))
    }))
}
