//! Verifying an answer by a second method: which plans are fit for that, and comparing the two results.

use crate::{
    base::error::{Error, Remedy, Result},
    plan::{
        heatmap::SquareCounts,
        offer::Plan,
        optimum::Best,
        query::Counts,
        route::{Route, Shared},
    },
    work::parts::independent,
};

/// The seconds that a plan counts as for verifying the route `first`, or `None` if it cannot verify it. A plan that
/// proves less counts as slower than it is.
pub(super) fn rated_seconds<T>(plan: &Plan<T>, first: Route) -> Option<f64> {
    if !plan.route.can_verify(first) {
        return None;
    }
    let seconds = plan.seconds_per_line();
    // Nearly every plain method follows the moves with the same code, so that does not tell them apart.
    let shares_code = plan.route.shared_with(first).any(|part| part != Shared::Moves);
    let handicapped = if shares_code { (4.0 * seconds).max(seconds + 1.0) } else { seconds };
    Some(if plan.route.prime.is_some() { handicapped + 2.0 } else { handicapped })
}

pub(super) fn no_second_method() -> Error {
    Error::over_budget("no second method can verify an answer of this size").with_remedies([Remedy::NoCheck])
}

/// The result of the first plan, if the second agrees with it.
pub(super) fn run_both<T: Verifiable>(
    first: Plan<T>,
    second: Plan<T>,
    run: impl FnMut(Plan<T>) -> Result<T>,
) -> Result<T> {
    let [first_name, second_name] = [&first, &second].map(|plan| plan.route.method.description);
    let prime = second.route.prime;
    let mut results = independent([first, second].into_iter().map(run))?;
    if !results[0].agrees_with(&results[1], prime) {
        return Err(Error::mismatch(format_args!("{first_name} and {second_name} disagree")));
    }
    Ok(results.swap_remove(0))
}

/// A result that can be compared with a second method's.
pub(crate) trait Verifiable: Send + 'static {
    /// `other` may be known only modulo a prime.
    fn agrees_with(&self, other: &Self, prime: Option<u64>) -> bool;
}

impl Verifiable for Counts {
    /// One of the two may have given the last count alone.
    fn agrees_with(&self, other: &Self, prime: Option<u64>) -> bool {
        let mut pairs = self.iter().rev().zip(other.iter().rev());
        match prime {
            Some(prime) => pairs.all(|(a, b)| a % prime == b % prime),
            None => pairs.all(|(a, b)| a == b),
        }
    }
}

impl Verifiable for Best {
    fn agrees_with(&self, other: &Self, _: Option<u64>) -> bool {
        self.value == other.value
    }
}

impl Verifiable for SquareCounts {
    fn agrees_with(&self, other: &Self, _: Option<u64>) -> bool {
        self == other
    }
}
