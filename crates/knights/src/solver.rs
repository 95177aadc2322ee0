//! From a question to a result: choose plans, hold them against the budget, run them, and compare.

use dashu_int::UBig;

use crate::{
    Error, ErrorKind,
    cost::{self, Cost},
    error::{Remedy, Result},
    job::Runner,
    lattice::Lattice,
    method::{Cache, profile},
    most::{self, Most},
    plan::{Choice, Method, Plan, Query, offer_counts},
    sweep::effort,
};

/// How a result was found.
#[derive(Clone, Copy, Debug)]
pub struct Working {
    /// The method.
    pub method: Method,
    /// The independent method that agreed, if one was asked for.
    pub check: Option<Method>,
    /// The estimated work of both, in seconds on one core.
    pub seconds: f64,
    /// Their estimated memory.
    pub bytes: f64,
}

/// The plans for one result, within the budget.
pub(crate) struct Plans<'a, T> {
    first: Plan<'a, T>,
    check: Option<Plan<'a, T>>,
}

impl<T> Plans<'_, T> {
    pub fn method(&self) -> Method {
        self.first.method
    }

    pub fn seconds(&self) -> f64 {
        self.first.cost.seconds
    }
}

pub(crate) struct Solver<'c> {
    pub runner: Runner<'c>,
    pub verifies: bool,
    /// Tests pin the planner to one method.
    pub only: Option<Method>,
    pub cache: Cache,
    pub working: Option<Working>,
}

impl Solver<'_> {
    /// The cheapest plan that `offer` knows, or if one is given the cheapest that is independent of `first`.
    fn choose<'a, T>(
        &mut self,
        first: Option<Method>,
        offer: impl FnOnce(&mut Choice<'a, T>, &mut Cache),
    ) -> Option<Plan<'a, T>> {
        let mut choice = Choice::new(self.runner.budget, self.only.filter(|_| first.is_none()), first);
        offer(&mut choice, &mut self.cache);
        choice.best()
    }

    /// Holds a plan, and a second one if checks are on, against the budget. `extra` comes on top of both, and
    /// `hopeless` says why there may be no plan at all.
    fn admit<'a, T>(
        &mut self,
        hopeless: &str,
        extra: impl Fn(Method) -> Cost,
        mut offer: impl FnMut(&mut Choice<'a, T>, &mut Cache, bool),
        smaller: impl FnOnce(&mut Self) -> Vec<Remedy>,
    ) -> Result<Plans<'a, T>> {
        let (budget, is_pinned) = (self.runner.budget, self.only.is_some());
        let first = self.choose(None, |choice, cache| offer(choice, cache, is_pinned));
        let Some(first) = first else {
            return Err(Error::over_budget(format!("this is out of reach: {hopeless}"), smaller(self)));
        };
        let cost = first.cost + extra(first.method);
        if !cost.fits(budget) {
            return Err(cost.refusal(budget, smaller(self)));
        }
        if !self.verifies {
            return Ok(Plans { first, check: None });
        }
        let Some(check) = self.choose(Some(first.method), |choice, cache| offer(choice, cache, true)) else {
            return Err(Error::over_budget("no independent second method can reach this", vec![Remedy::NoCheck]));
        };
        if !(cost + check.cost).fits(budget) {
            return Err((cost + check.cost).refusal(budget, vec![Remedy::NoCheck]).about("with a second method"));
        }
        Ok(Plans { first, check: Some(check) })
    }

    /// Plans a count. `extra` is the work that the caller does with it, unless it is zero by a bound.
    pub fn plan_counts<'a>(
        &mut self,
        query: Query<'a>,
        extra: Cost,
        takes_modulus: bool,
    ) -> Result<Plans<'a, Vec<UBig>>> {
        let extra = |method| if method == Method::Bound { Cost::default() } else { extra + writing(query) };
        let smaller = |solver: &mut Self| {
            let modulus = UBig::from(1_000_000_007u32);
            let modular = Query { modulus: Some(&modulus), ..query };
            let helps = takes_modulus
                && query.modulus.is_none()
                && (solver.choose(None, |choice, cache| offer_counts(choice, modular, cache, false)))
                    .is_some_and(|plan| plan.cost.fits(solver.runner.budget));
            let remedies = [(helps, Remedy::Modulus), (true, Remedy::FewerPieces), (true, Remedy::SmallerBoard)];
            remedies.into_iter().filter_map(|(applies, remedy)| applies.then_some(remedy)).collect()
        };
        let hopeless = "the board is too large for a sweep, and there are too many pieces for a series";
        self.admit(hopeless, extra, |choice, cache, is_check| offer_counts(choice, query, cache, is_check), smaller)
    }

    pub fn counts(&mut self, plans: Plans<Vec<UBig>>) -> Result<Vec<UBig>> {
        // One of the two may have given the last count alone.
        self.run(plans, |a, b| a.iter().rev().zip(b.iter().rev()).all(|(a, b)| a == b))
    }

    pub fn plan_most<'a>(&mut self, lattice: &'a Lattice, shows: bool) -> Result<Plans<'a, Most>> {
        let offer = |choice: &mut Choice<'a, Most>, cache: &mut Cache, is_check: bool| {
            most::offer(choice, lattice, shows, cache);
            if is_check {
                choice.offer(Method::Profile, 1e-2, || degree(lattice));
            }
        };
        let hopeless = "no formula is known for it, a matching needs at most 4096x4096 squares and no odd cycle of attacks, and it is too large for a sweep";
        self.admit(hopeless, |_| Cost::default(), offer, |_| vec![Remedy::SmallerBoard])
    }

    pub fn most(&mut self, plans: Plans<Most>) -> Result<Most> {
        self.run(plans, |a, b| a.pieces == b.pieces)
    }

    fn run<T: Send>(&mut self, Plans { first, check }: Plans<T>, agree: fn(&T, &T) -> bool) -> Result<T> {
        let cost = first.cost + check.as_ref().map(|plan| plan.cost).unwrap_or_default();
        let working = Working {
            method: first.method,
            check: check.as_ref().map(|plan| plan.method),
            seconds: cost.seconds,
            bytes: cost.bytes,
        };
        self.working = Some(working);
        let cache = &mut self.cache;
        self.runner.run(cost.seconds, |job| {
            let mut run = |plan: Plan<T>| {
                if plan.method != Method::Strip && plan.cost.bytes > 1e6 {
                    cache.strips.trim(job.budget());
                }
                (plan.run)(cache, job.part(plan.cost.seconds / cost.seconds.max(f64::MIN_POSITIVE)))
            };
            let result = run(first)?;
            match check.map(|plan| (plan.method, run(plan))) {
                Some((method, second)) if !agree(&result, second.as_ref().map_err(Error::clone)?) => {
                    let (first, second) = (working.method.description(), method.description());
                    Err(Error::new(ErrorKind::Mismatch, format!("{first} and {second} disagree; please report this")))
                }
                _ => Ok(result),
            }
        })
    }
}

/// Writing the answer in decimal.
fn writing(query: Query) -> Cost {
    let squares = query.lattice.free_squares();
    let (bits, numbers) = match query.pieces {
        Some(k) if query.wants_all => (cost::binomial_bits(&squares, cost::approximate(k)), cost::approximate(k) / 2.0),
        Some(k) if *k > squares => (1.0, 1.0),
        Some(k) => (cost::binomial_bits(&squares, cost::approximate(k.min(&(&squares - k)))), 1.0),
        None => (cost::approximate(&squares) * effort::BITS_A_SQUARE, 1.0),
    };
    let each = Cost::number(bits.min(query.modulus.map_or(f64::INFINITY, cost::bits)));
    Cost { seconds: each.seconds * numbers, ..each }
}

/// The most pieces, as the last nonzero count of the plain sweep.
fn degree(lattice: &Lattice) -> Option<Plan<'static, Most>> {
    let squares = lattice.free_squares();
    let plan = profile::plan(Query { lattice, pieces: Some(&squares), wants_all: true, modulus: None })?;
    Some(Plan::new(plan.method, plan.cost, |cache, job| {
        let pieces = (plan.run)(cache, job)?.iter().rposition(|count| !count.is_zero()).unwrap_or(0);
        Ok(Most { pieces: pieces.into(), placement: Vec::new() })
    }))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// No question makes two real methods differ, so these plans just give their numbers.
    #[test]
    fn a_check_that_differs_is_an_error() {
        let runner = Runner::new(Cost::default());
        let mut solver = Solver { runner, verifies: true, only: None, cache: Cache::default(), working: None };
        let giving =
            |method, counts: [u8; 2]| Plan::new(method, Cost::default(), move |_, _| Ok(counts.map(UBig::from).into()));
        let mut checked = |second| {
            solver.counts(Plans { first: giving(Method::Boxes, [1, 5]), check: Some(giving(Method::Walks, second)) })
        };
        assert!(checked([1, 5]).is_ok());
        assert_eq!(checked([1, 6]).unwrap_err().kind(), ErrorKind::Mismatch);
        assert_eq!(checked([2, 5]).unwrap_err().kind(), ErrorKind::Mismatch);
    }
}
