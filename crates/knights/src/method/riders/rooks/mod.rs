//! Rooks on a complete board: choose k rows and k columns, and pair them up. That is C(r, k)·C(c, k)·k!.
//!
//! Wrapping changes nothing, and one colour is two such [`rectangle`]s. The symmetric placements have a closed form
//! too, in [`symmetric`]. [`blocked`] takes away the placements that use a hole.

pub(crate) mod blocked;
mod hole_numbers;
pub(super) mod rectangle;
mod symmetric;

use dashu_int::UBig;

use self::rectangle::Rectangle;
use crate::{
    algebra::polynomial::product_term,
    base::error::Result,
    geometry::symmetry::Symmetry,
    plan::{
        method::{Method, Planning},
        offer::Plan,
        query::{Counts, Query, Wanted},
        route::{Argument, MethodInfo},
    },
    work::{
        cost::{self, Cost},
        job::Job,
    },
};

pub(crate) struct Rooks;

static ROOKS: MethodInfo = MethodInfo {
    name: "rooks",
    description: "the formula for rooks",
    shares: &[],
    heading: "Choose rows and columns",
    account: "No two rooks share a row or a column. So choose their rows, choose their columns, and pair the two up.",
};

impl Method for Rooks {
    fn info(&self) -> &'static MethodInfo {
        &ROOKS
    }

    fn count(&self, query: &Query, _: &mut Planning) -> Option<Plan<Counts>> {
        let ([lattice], symmetry) = query.kinds_and_symmetry() else { return None };
        if !lattice.piece.is("rook") || !lattice.is_unblocked() {
            return None;
        }
        let plan = match &Rectangle::all_of(lattice)[..] {
            [whole] if query.wants_every_number() => plan_every_number(whole.clone(), symmetry, query),
            [whole] => plan_one_number(whole.clone(), symmetry, query),
            [even, odd] if symmetry.is_none() => plan_one_colour([even.clone(), odd.clone()], query),
            _ => None,
        };
        Some(plan?.with_argument(Argument::RookLines))
    }
}

fn plan_one_number(board: Rectangle, symmetry: Option<Symmetry>, query: &Query) -> Option<Plan<Counts>> {
    let k = query.pieces()?;
    let modulus_divides_factorial = query.modulus.as_ref().is_some_and(|modulus| modulus <= k);
    // Without a symmetry, the count is a multiple of k!.
    if k > board.short() || (symmetry.is_none() && modulus_divides_factorial) {
        return Some(Plan::known(&ROOKS, vec![UBig::ZERO]));
    }
    let k = u64::try_from(k).ok()?;
    let modulus = query.modulus.clone();
    Some(Plan::new(&ROOKS, board.placements_cost(k, query), move |job| {
        let count = match symmetry {
            Some(symmetry) => symmetric::placements(&board, symmetry, k, modulus.as_ref(), job)?,
            None => board.placements(k, modulus.as_ref(), job)?,
        };
        Ok(vec![count])
    }))
}

fn plan_every_number(board: Rectangle, symmetry: Option<Symmetry>, query: &Query) -> Option<Plan<Counts>> {
    let size = ListSize::new(query)?;
    let is_summed = query.wanted == Wanted::Any;
    let bytes = if is_summed { size.bits } else { size.bytes() };
    let query = query.clone();
    Some(Plan::new(&ROOKS, Cost { seconds: size.listing_seconds, bytes }, move |job| {
        let by_number = match symmetry {
            Some(symmetry) => symmetric::by_number(&board, symmetry),
            None => Box::new(board.by_number()),
        };
        let mut counts = Vec::new();
        for count in by_number.take(size.terms) {
            match counts.first_mut() {
                Some(sum) if is_summed => *sum += count,
                _ => counts.push(count),
            }
            job.advance(1.0 / size.terms as f64)?;
        }
        Ok(query.counts_from(counts))
    }))
}

fn plan_one_colour(boards: [Rectangle; 2], query: &Query) -> Option<Plan<Counts>> {
    let size = ListSize::new(query)?;
    // Where the pieces would fill a half, each of the two lists has half the terms, with half the bits.
    let share = if *boards[0].short() < size.terms.into() { 0.5 } else { 1.0 };
    let cost = Cost { seconds: size.listing_seconds + size.joining_seconds(query), bytes: share * size.bytes() };
    let query = query.clone();
    Some(Plan::new(&ROOKS, cost, move |job| {
        let mut lists = [Vec::new(), Vec::new()];
        for (board, list) in boards.iter().zip(&mut lists) {
            for count in board.by_number().take(size.terms) {
                list.push(count);
                job.advance(0.25 / size.terms as f64)?;
            }
        }
        joined(&lists[0], &lists[1], &query, job.part(0.5))
    }))
}

/// The answer for two boards with no attack between them, from their placements by number.
fn joined(first: &[UBig], second: &[UBig], query: &Query, job: Job) -> Result<Counts> {
    let terms = first.len() + second.len() - 1;
    let k = query.total().unwrap_or(usize::MAX).min(terms);
    match query.wanted {
        Wanted::Any => Ok(query.reduced([first.iter().sum::<UBig>() * second.iter().sum::<UBig>()])),
        Wanted::EachUpTo(_) => {
            let mut counts = Vec::new();
            for number in 0..=k {
                counts.push(product_term(first, second, number));
                job.advance(1.0 / (k + 1) as f64)?;
            }
            Ok(query.counts_from(counts))
        }
        Wanted::Exactly(_) | Wanted::Maximum(_) | Wanted::Minimum(_) | Wanted::Army(_) => {
            Ok(query.reduced([product_term(first, second, k)]))
        }
    }
}

/// The size of the list of exact counts, from no rooks up to the most that are wanted.
#[derive(Clone, Copy)]
struct ListSize {
    terms: usize,
    /// Of the largest count.
    bits: f64,
    listing_seconds: f64,
}

impl ListSize {
    fn new(query: &Query) -> Option<Self> {
        let [rows, columns] = query.board().sides();
        let most = rows.min(columns).min(query.pieces().unwrap_or(rows));
        let terms = usize::try_from(most + 1u8).ok()?;
        let factor_bits = cost::bits(&query.board().area());
        let bits = terms as f64 * factor_bits / if most * 4u8 < *rows.min(columns) { 1.0 } else { 2.0 };
        Some(Self { terms, bits, listing_seconds: 4.0 * terms as f64 * cost::multiply(bits / 2.0, factor_bits) })
    }

    fn bytes(self) -> f64 {
        self.terms as f64 * self.bits / 8.0
    }

    /// The cost of [`joined`].
    fn joining_seconds(self, query: &Query) -> f64 {
        let terms = self.terms as f64;
        let products = match query.wanted {
            Wanted::Any => 1.0,
            Wanted::EachUpTo(_) => terms * terms / 4.0,
            Wanted::Exactly(_) | Wanted::Maximum(_) | Wanted::Minimum(_) | Wanted::Army(_) => {
                // On a board that is nearly full, few pairs of terms add up to the pieces.
                let [rows, columns] = query.board().sides();
                let spare_lines = cost::approximate(rows.min(columns)) + 1.0 - terms;
                (terms / 2.0).min(spare_lines + 1.0)
            }
        };
        products * cost::multiply(self.bits / 4.0, self.bits / 4.0)
    }
}
