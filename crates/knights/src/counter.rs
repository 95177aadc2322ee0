//! The public face of the planner.

use std::{fmt, ops::ControlFlow, sync::OnceLock};

use dashu_int::UBig;

use crate::{
    Answer, Error, Formula, Natural, Placements, Problem, Progress, Shape, Square,
    answer::SIDE_BUDGET,
    arithmetic::{factorial, reduce},
    cost::{self, Cost, NANOSECOND},
    derive::Derivation,
    error::{Remedy, Result},
    graph::{self, Graph, MAX_SQUARES},
    job::Runner,
    lattice::Lattice,
    method::Cache,
    most,
    plan::{Method, Query},
    solver::{Plans, Solver, Working},
};

const DEFAULT_BUDGET: Cost = Cost { seconds: 600.0, bytes: 4.0 * (1u64 << 30) as f64 };

/// Counts the placements of a problem, within the default budget of [`Counter::new`].
///
/// ```
/// let answer = knights::count(&knights::Problem::new("8x8".parse()?).number(3))?;
/// assert_eq!(answer.count().to_string(), "32084");
/// # Ok::<(), knights::Error>(())
/// ```
pub fn count(problem: &Problem) -> Result<Answer> {
    Counter::new().count(problem)
}

/// Answers questions within a budget. It estimates the work first, and refuses at once what would not fit.
///
/// A counter keeps the formulas and sweeps that it has worked out, so use one for many related questions.
///
/// ```
/// use std::ops::ControlFlow;
/// use knights::{Counter, ErrorKind, Number, Problem};
///
/// let mut counter = Counter::new().max_memory(1 << 30).on_progress(|_| ControlFlow::Continue(()));
/// let any = |board: &str| board.parse().map(|board| Problem::new(board).number(Number::Any));
/// assert_eq!(counter.count(&any("4")?)?.count().to_string(), "1365");
/// assert_eq!(counter.count(&any("100")?).unwrap_err().kind(), ErrorKind::OverBudget);
/// # Ok::<(), knights::Error>(())
/// ```
pub struct Counter<'a>(Solver<'a>);

impl<'a> Counter<'a> {
    /// A counter that may use 4 GiB, ten minutes of one core's work for each answer, and all cores.
    pub fn new() -> Self {
        let runner = Runner::new(DEFAULT_BUDGET);
        Self(Solver { runner, verifies: false, only: None, cache: Cache::default(), working: None })
    }

    /// Sets the most memory to use, in bytes.
    #[must_use]
    pub fn max_memory(mut self, bytes: u64) -> Self {
        self.0.runner.budget.bytes = bytes.min(isize::MAX as u64) as f64;
        self
    }

    /// Sets the most work for one answer, in estimated seconds on one core. Infinity lifts the limit.
    #[must_use]
    pub fn max_seconds(mut self, seconds: f64) -> Self {
        self.0.runner.budget.seconds = seconds.max(0.0);
        self
    }

    /// Sets the number of threads; 0 means one for each core. Without the `parallel` feature there is always one.
    #[must_use]
    pub fn threads(mut self, threads: usize) -> Self {
        self.0.runner.set_threads(threads);
        self
    }

    /// Has every count, distribution, formula and maximum found twice, by independent methods.
    ///
    /// A difference is an error of the kind [`Mismatch`](crate::ErrorKind::Mismatch). If no second method fits the
    /// budget, the question is refused.
    #[must_use]
    pub fn verify(mut self, verify: bool) -> Self {
        self.0.verifies = verify;
        self
    }

    /// Sets a function that hears of progress, on the calling thread, and cancels the work by returning `Break`.
    #[must_use]
    pub fn on_progress(mut self, callback: impl FnMut(Progress) -> ControlFlow<()> + 'a) -> Self {
        self.0.runner.callback = Box::new(callback);
        self
    }

    /// Counts the placements in which no piece attacks another.
    pub fn count(&mut self, problem: &Problem) -> Result<Answer> {
        let lattice = Lattice::new(&problem.board, &problem.piece);
        let plans = self.plan_count(problem, &lattice)?;
        let (method, modulus) = (plans.method(), problem.modulus.as_ref());
        let counts = self.0.counts(plans)?;
        let sets = counts.last().cloned().unwrap_or_default();
        let labellings = match problem.exact_number().filter(|_| problem.labelled) {
            Some(_) if method == Method::Bound && !labelling(problem).fits(SIDE_BUDGET) => None,
            Some(k) => u64::try_from(k).ok().map(|k| factorial(k, modulus)),
            None => Some(UBig::ONE),
        };
        let count = Natural(reduce(sets * labellings.as_ref().unwrap_or(&UBig::ZERO), modulus));
        let (squares, pieces) = (lattice.free_squares(), problem.exact_number().cloned());
        Ok(Answer {
            count,
            counts,
            method,
            squares,
            pieces,
            labellings,
            modulus: modulus.cloned(),
            total: OnceLock::new(),
        })
    }

    fn plan_count<'p>(&mut self, problem: &'p Problem, lattice: &'p Lattice) -> Result<Plans<'p, Vec<UBig>>> {
        problem.validate()?;
        let query =
            Query { lattice, pieces: problem.exact_number(), wants_all: false, modulus: problem.modulus.as_ref() };
        self.0.plan_counts(query, labelling(problem), true)
    }

    /// The count for each number of pieces, from 0 to the most that fit. The problem's own number plays no part.
    ///
    /// ```
    /// let counts = knights::Counter::new().distribution(&knights::Problem::new("3".parse()?))?;
    /// assert_eq!(counts, [1, 9, 28, 36, 18, 2].map(knights::Natural::from));
    /// # Ok::<(), knights::Error>(())
    /// ```
    pub fn distribution(&mut self, problem: &Problem) -> Result<Vec<Natural>> {
        problem.clone().number(0).validate()?;
        let lattice = Lattice::new(&problem.board, &problem.piece);
        let most = most::upper_bound(&lattice);
        // Exact counts show where the distribution ends; residues would not.
        let query = Query { lattice: &lattice, pieces: Some(&most), wants_all: true, modulus: None };
        let each = labelling(&problem.clone().number(Natural(most.clone())));
        let labelled = Cost {
            seconds: each.seconds * cost::approximate(&most) / 2.0,
            bytes: each.bytes * cost::approximate(&most) / 16.0,
        };
        let plans = self
            .0
            .plan_counts(query, if problem.labelled { labelled } else { Cost::default() }, false)
            .map_err(|error| error.without(Remedy::FewerPieces))?;
        let (modulus, mut labellings) = (problem.modulus.as_ref(), UBig::ONE);
        let finish = |(k, count): (usize, UBig)| {
            if problem.labelled {
                labellings = reduce(&labellings * k.max(1), modulus);
            }
            Natural(reduce(count * &labellings, modulus))
        };
        Ok(self.0.counts(plans)?.into_iter().take_while(|count| !count.is_zero()).enumerate().map(finish).collect())
    }

    /// The count as a polynomial, for the problem's piece, number, labelling and wrapping. Its size plays no part.
    ///
    /// Any number of pieces, one colour, blocked squares and a modulus have no such formula, and are invalid.
    pub fn formula(&mut self, problem: &Problem, shape: Shape) -> Result<Formula> {
        problem.validate()?;
        let derivation = Derivation::new(problem, shape)?;
        let mut counts = Vec::new();
        // The largest board goes first: a refusal comes at once, and the others reuse its work.
        for lattice in derivation.lattices.iter().rev() {
            let query = Query { lattice, pieces: Some(&derivation.pieces), wants_all: true, modulus: None };
            let plans = self
                .0
                .plan_counts(query, derivation.cost(), false)
                .map_err(|error| error.without(Remedy::SmallerBoard))?;
            counts.insert(0, self.0.counts(plans)?);
        }
        Ok(derivation.formula(&counts))
    }

    /// The most pieces that fit. Only the problem's board and piece play a part.
    ///
    /// ```
    /// assert_eq!(knights::Counter::new().max(&knights::Problem::new("5".parse()?))?, 13.into());
    /// # Ok::<(), knights::Error>(())
    /// ```
    pub fn max(&mut self, problem: &Problem) -> Result<Natural> {
        let lattice = Lattice::new(&problem.board, &problem.piece);
        let plans = self.0.plan_most(&lattice, false)?;
        Ok(Natural(self.0.most(plans)?.pieces))
    }

    /// A placement of the most pieces that fit, in reading order, on a board of at most 4096² squares.
    pub fn fullest(&mut self, problem: &Problem) -> Result<Vec<Square>> {
        let lattice = Lattice::new(&problem.board, &problem.piece);
        if lattice.area() > MAX_SQUARES.into() {
            return Err(too_large_to_spell_out());
        }
        let plans = self.0.plan_most(&lattice, true)?;
        let mut points = self.0.most(plans)?.placement;
        points.sort_unstable();
        Ok(points.into_iter().map(graph::square).collect())
    }

    /// The placements themselves, one at a time, on a board of at most 4096² squares.
    ///
    /// Labelling and a modulus are invalid here.
    ///
    /// ```
    /// let problem = knights::Problem::new("3".parse()?).number(5);
    /// assert_eq!(knights::Counter::new().placements(&problem)?.count(), 2);
    /// # Ok::<(), knights::Error>(())
    /// ```
    pub fn placements(&mut self, problem: &Problem) -> Result<Placements> {
        if problem.labelled || problem.modulus.is_some() {
            return Err(Error::invalid("placements are listed for identical pieces, and without a modulus"));
        }
        let (lattice, budget) = (Lattice::new(&problem.board, &problem.piece), self.0.runner.budget);
        let building = Graph::cost(&lattice).beside(Graph::cost(&lattice));
        if lattice.area() <= MAX_SQUARES.into() && !building.fits(budget) {
            return Err(building.refusal(budget, vec![Remedy::SmallerBoard]));
        }
        let graph = Graph::new(&lattice).ok_or_else(too_large_to_spell_out)?;
        let pieces = problem.exact_number().map(|k| usize::try_from(k).unwrap_or(usize::MAX));
        let mut placements = Placements::new(graph, pieces, budget);
        // Proving that there is no placement is where the search is weakest, and the most that fit settles it.
        if let Some(k) = problem.exact_number().filter(|_| placements.may_search_in_vain()) {
            let most = match self.0.plan_most(&lattice, false) {
                Ok(plans) if plans.seconds() < DEFAULT_BUDGET.seconds / 10.0 => self.0.most(plans)?.pieces,
                _ => most::upper_bound(&lattice),
            };
            if *k > most {
                placements.finish();
            }
        }
        Ok(placements)
    }
}

fn too_large_to_spell_out() -> Error {
    let message = format!("placements are shown on boards of up to {MAX_SQUARES} squares (4096x4096)");
    Error::over_budget(message, vec![Remedy::SmallerBoard])
}

/// The cost of k!, if the pieces are labelled.
fn labelling(problem: &Problem) -> Cost {
    let k = problem.exact_number().filter(|_| problem.labelled).map_or(0.0, cost::approximate);
    let bits = (k * (k + 1.0).log2()).min(problem.modulus.as_ref().map_or(f64::INFINITY, cost::bits));
    Cost::number(bits) + Cost::work(k * 50.0 * NANOSECOND)
}

impl Default for Counter<'_> {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Counter<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Counter").field("budget", &self.0.runner.budget).finish_non_exhaustive()
    }
}

/// How the counter's last result was found.
pub fn working(counter: &Counter) -> Option<Working> {
    counter.0.working
}

/// Refuses a count, or a maximum, if the counter would; but does not work it out.
pub fn admit(counter: &mut Counter, problem: &Problem, is_max: bool) -> Result<()> {
    let lattice = Lattice::new(&problem.board, &problem.piece);
    if is_max {
        counter.0.plan_most(&lattice, false).map(drop)
    } else {
        counter.plan_count(problem, &lattice).map(drop)
    }
}

/// A counter that uses this method or none, for tests.
pub fn pinned<'a>(mut counter: Counter<'a>, method: Method) -> Counter<'a> {
    counter.0.only = Some(method);
    counter
}

/// A counter that keeps to the instructions every processor has, for tests.
pub fn portable(mut counter: Counter<'_>) -> Counter<'_> {
    counter.0.runner.vectors = false;
    counter
}
