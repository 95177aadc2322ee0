//! Bishops on a square board, by Stirling numbers of the second kind. It verifies the count line by line.
//!
//! On the colour of the corner at the top left, k bishops stand on n × n in Σⱼ C(⌈n/2⌉, j)·S(n − j, n − k) ways; on the
//! other colour, with ⌊n/2⌋. S(m, m − d) = Σᵢ A(d, i)·C(m, d + i), where A(d, i) counts the ways to split d + i things
//! into i blocks of at least two. So the side may be of any size, and the time is cubic in the pieces.

use dashu_int::UBig;

use crate::{
    base::error::Result,
    plan::{
        method::{Method, Planning},
        offer::Plan,
        query::{Counts, Query},
        route::MethodInfo,
    },
    work::{
        cost::{self, Cost},
        job::Job,
    },
};

pub(crate) struct Stirling;

static STIRLING: MethodInfo = MethodInfo {
    name: "stirling",
    description: "a sum of Stirling numbers",
    shares: &[],
    heading: "Sum Stirling numbers",
    account: "The placements of bishops on one colour are a sum of Stirling numbers of the second kind.",
};

impl Method for Stirling {
    fn info(&self) -> &'static MethodInfo {
        &STIRLING
    }

    fn count(&self, query: &Query, _: &mut Planning) -> Option<Plan<Counts>> {
        let lattice = query.one_kind().filter(|lattice| lattice.piece.is("bishop") && lattice.is_square())?;
        if !lattice.is_unblocked() || !lattice.is_flat() {
            return None;
        }
        let side = lattice.sides()[0].clone();
        let parity = lattice.parity;
        let most = usize::try_from(query.pieces().unwrap_or(&side).min(&side)).ok()?;
        let terms = most as f64 + 1.0;
        let bits = most as f64 * cost::bits(&side);
        let cost = Cost {
            seconds: terms.powi(3) / 15.0 * cost::multiply(bits / 2.0, bits / 2.0),
            bytes: terms * terms * bits / 8.0,
        };
        let query = query.clone();
        Some(Plan::new(&STIRLING, cost, move |job| {
            let [even, odd] = each_colour(&side, most, job)?;
            Ok(query.counts_from(match parity {
                Some(false) => even,
                Some(true) => odd,
                None => both_colours(&even, &odd),
            }))
        }))
    }
}

/// The placements of up to `most` bishops on the colour of the corner, and on the other.
fn each_colour(side: &UBig, most: usize, job: Job) -> Result<[Vec<UBig>; 2]> {
    let splits = splits(most);
    let halves = [(side + 1u8) >> 1, side >> 1].map(|half| binomials(&half, most));
    let mut colours = [vec![UBig::ZERO; most + 1], vec![UBig::ZERO; most + 1]];
    for j in 0..=most {
        let chosen = binomials(&(side - j), 2 * (most - j));
        for k in j..=most {
            let stirling: UBig =
                splits[k - j].iter().zip(&chosen[k - j..]).map(|(splits, chosen)| splits * chosen).sum();
            for (counts, half) in colours.iter_mut().zip(&halves) {
                counts[k] += &half[j] * &stirling;
            }
            job.poll()?;
        }
        job.advance(1.0 / (most + 1) as f64)?;
    }
    Ok(colours)
}

/// The product of two polynomials. The method that this one verifies has its own.
fn both_colours(even: &[UBig], odd: &[UBig]) -> Vec<UBig> {
    let mut counts = vec![UBig::ZERO; even.len() + odd.len() - 1];
    for (on_even, even_ways) in even.iter().enumerate() {
        for (on_odd, odd_ways) in odd.iter().enumerate() {
            counts[on_even + on_odd] += even_ways * odd_ways;
        }
    }
    counts
}

/// C(n, 0) to C(n, last).
fn binomials(n: &UBig, last: usize) -> Vec<UBig> {
    let mut row = vec![UBig::ONE];
    for k in 0..last {
        row.push(if *n > k.into() { &row[k] * (n - k) / (k + 1) } else { UBig::ZERO });
    }
    row
}

/// A(d, i) for d up to `last`. The last thing joins one of the blocks, or makes a block with one of the others.
fn splits(last: usize) -> Vec<Vec<UBig>> {
    let mut rows = vec![vec![UBig::ONE]];
    for d in 1..=last {
        let earlier = |i: usize| rows[d - 1].get(i).cloned().unwrap_or_default();
        let mut row = vec![UBig::ZERO];
        row.extend((1..=d).map(|i| earlier(i) * i + earlier(i - 1) * (d + i - 1)));
        rows.push(row);
    }
    rows
}
