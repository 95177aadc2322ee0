//! The library's public interface: one method for each question, all within a budget.

use std::{fmt, ops::ControlFlow};

use crate::{
    algebra::{
        formula::{Piecewise, Shape},
        generating::GeneratingFunction,
    },
    base::{
        error::{Error, Result},
        natural::Natural,
    },
    planner::Planner,
    problem::{Problem, position::Position, rule::Goal},
    question::{
        answer::Answer,
        check::{self, Check},
        count, distribution, formula,
        found::Found,
        heatmap::{self, Heatmap},
        list::{self, Placements},
        numbered,
        optimum::{self, Optimum},
        remedies::{Change, suggest},
        sample::{self, Samples},
        table::{Line, Table},
        verdict::{self, Verdict},
    },
    sweep::values::best::Witness,
    work::{cache::Cache, job::Progress},
};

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
pub struct Counter<'a>(pub(crate) Planner<'a>);

impl<'a> Counter<'a> {
    /// A counter that may use 4 GiB, ten minutes of one core's work for each answer, and all cores.
    pub fn new() -> Self {
        Self(Planner::new())
    }

    /// Sets the most memory to use, in bytes.
    #[must_use]
    pub fn max_memory(mut self, bytes: u64) -> Self {
        self.0.runner.budget.bytes = bytes.min(isize::MAX as u64) as f64;
        self
    }

    /// Sets the most work for one answer, in estimated seconds on one core. Infinity lifts the limit, though
    /// nothing is started that would take over a century.
    #[must_use]
    pub fn max_seconds(mut self, seconds: f64) -> Self {
        self.0.runner.set_max_seconds(seconds);
        self
    }

    /// Sets the number of threads; 0 means one for each core. Without the `parallel` feature there is always one.
    #[must_use]
    pub fn threads(mut self, threads: usize) -> Self {
        self.0.runner.set_threads(threads);
        self
    }

    /// Sets whether every count, distribution, formula and maximum is found twice, by different methods.
    ///
    /// A difference is an error of the kind [`Mismatch`](crate::ErrorKind::Mismatch). If no second method fits the
    /// budget, the question is refused. [`Found::verification`] says whether the two had any counting code in common,
    /// and whether they were compared only modulo a large prime, as they are where an exact check would be slow.
    #[must_use]
    pub fn verify(mut self, verify: bool) -> Self {
        self.0.verifies = verify;
        self
    }

    /// Sets a function that receives progress reports on the calling thread. It can cancel the work by returning
    /// `Break`.
    #[must_use]
    pub fn on_progress(mut self, callback: impl FnMut(Progress) -> ControlFlow<()> + 'a) -> Self {
        self.0.runner.callback = Box::new(callback);
        self
    }

    /// Starts from the cache of another counter.
    #[must_use]
    pub fn with_cache(mut self, cache: Cache) -> Self {
        self.0.cache = cache;
        self
    }

    /// Returns this counter's cache, for use by another counter, which may be on another thread.
    pub fn into_cache(self) -> Cache {
        self.0.cache
    }

    /// Counts the placements that obey the problem's rules. By default, the only rule is that no piece attacks another.
    pub fn count(&mut self, problem: &Problem) -> Result<Answer> {
        let changes = [Change::ListFirstTwo, Change::Modulus, Change::Pieces, Change::Board];
        count::count(&mut self.0, problem, None)
            .map_err(|error| suggest(&mut self.0, problem, error, &changes, &count::estimate))
    }

    /// The count for each number of pieces, from 0 to the most that fit. The problem's own number is ignored.
    ///
    /// ```
    /// let counts = knights::Counter::new().distribution(&knights::Problem::new("3".parse()?))?;
    /// assert_eq!(*counts.value(), [1, 9, 28, 36, 18, 2].map(knights::Natural::from));
    /// # Ok::<(), knights::Error>(())
    /// ```
    pub fn distribution(&mut self, problem: &Problem) -> Result<Found<Vec<Natural>>> {
        distribution::distribution(&mut self.0, problem).map_err(|error| {
            suggest(&mut self.0, problem, error, &[Change::ListFirstTwo, Change::Board], &distribution::estimate)
        })
    }

    /// The count as a polynomial in the sides, or as one for each of their remainders. The board's size is ignored.
    ///
    /// Any number of pieces, blocked squares, placed pieces and a modulus have no such formula, and are invalid.
    pub fn formula(&mut self, problem: &Problem, shape: Shape) -> Result<Found<Piecewise>> {
        formula::formula(&mut self.0, problem, &shape)
    }

    /// The generating function of the counts on squares, or on boards with a fixed number of rows. The board's size is
    /// ignored.
    ///
    /// An exact number of pieces has one wherever it has a [formula](Self::formula), and any number of leapers
    /// has one on a few rows.
    pub fn generating_function(&mut self, problem: &Problem, shape: Shape) -> Result<Found<GeneratingFunction>> {
        formula::generating::generating_function(&mut self.0, problem, &shape)
    }

    /// The fewest or the most pieces that a placement has, or `None` if there is no placement. The problem's number,
    /// labels and modulus are ignored, and the fewest need a covering [`Rule`](crate::Rule).
    ///
    /// With [weights](Problem::weights) it is their least or largest sum, and the problem's number of pieces does
    /// apply.
    pub fn optimum(&mut self, problem: &Problem, goal: Goal) -> Result<Found<Option<Optimum>>> {
        self.optimum_with(problem, goal, Witness::Dropped)
    }

    /// [`Self::optimum`], with a [placement](Optimum::position) that reaches it.
    pub fn optimal_placement(&mut self, problem: &Problem, goal: Goal) -> Result<Found<Option<Optimum>>> {
        self.optimum_with(problem, goal, Witness::Kept)
    }

    fn optimum_with(&mut self, problem: &Problem, goal: Goal, witness: Witness) -> Result<Found<Option<Optimum>>> {
        let estimate = |planner: &mut Planner, problem: &Problem| optimum::estimate(planner, problem, goal, witness);
        optimum::optimum(&mut self.0, problem, goal, witness)
            .map_err(|error| suggest(&mut self.0, problem, error, &[Change::Board], &estimate))
    }

    /// For each square, how many of the placements have a piece on it. The board has at most 4096² squares.
    pub fn heatmap(&mut self, problem: &Problem) -> Result<Found<Heatmap>> {
        heatmap::heatmap(&mut self.0, problem).map_err(|error| {
            suggest(
                &mut self.0,
                problem,
                error,
                &[Change::ListFirstTwo, Change::Pieces, Change::Board],
                &heatmap::estimate,
            )
        })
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
        Placements::new(&mut self.0, problem)
            .map_err(|error| suggest(&mut self.0, problem, error, &[Change::Board], &list::estimate))
    }

    /// The placement at `index` in the order of [`placements`](Self::placements), counting from 0, if there is one.
    ///
    /// On a small board this is quick for any index. A jump that would take too long is refused.
    ///
    /// ```
    /// let problem = knights::Problem::new("8".parse()?).number(14);
    /// assert!(knights::Counter::new().nth_placement(&problem, 15_932_672_963)?.is_some());
    /// # Ok::<(), knights::Error>(())
    /// ```
    pub fn nth_placement(&mut self, problem: &Problem, index: impl Into<Natural>) -> Result<Option<Position>> {
        numbered::nth(&mut self.0, problem, &index.into())
    }

    /// Random placements, independent and exactly uniform. Within a release, one seed gives one sequence.
    ///
    /// ```
    /// let problem = knights::Problem::new("1000".parse()?).number(10);
    /// let sample = knights::Counter::new().samples(&problem, 1)?.next().expect("ten knights fit")?;
    /// assert_eq!(sample.pieces().len(), 10);
    /// # Ok::<(), knights::Error>(())
    /// ```
    pub fn samples(&mut self, problem: &Problem, seed: u64) -> Result<Samples> {
        Samples::new(&mut self.0, problem, seed)
            .map_err(|error| suggest(&mut self.0, problem, error, &[Change::Pieces], &sample::estimate))
    }

    /// Finds the attacks and the unattacked squares in one position, on a board of any size.
    ///
    /// Past 4096² squares, the time for riders can grow with the square of their number, and on a wrapped board each
    /// lap of a ride counts as one more.
    pub fn check(&mut self, position: &Position) -> Result<Check> {
        check::check(&mut self.0, position)
    }

    /// Whether a position is one of a problem's placements: its number and kinds of pieces, its placed pieces, its rule
    /// and its quotas. The two must have one board. Labels, a modulus and symmetry are ignored; weights are invalid.
    ///
    /// Under [`Number::Max`](crate::Number::Max) or [`Number::Min`](crate::Number::Min), that number is
    /// worked out first.
    pub fn judge(&mut self, position: &Position, problem: &Problem) -> Result<Verdict> {
        verdict::judge(&mut self.0, position, problem)
    }

    /// The remaining lines of a table. If one of the last lines is over the budget, the table is refused before the
    /// first. The iterator ends after an error.
    pub fn table<E: From<Error>>(&mut self, table: &mut Table<E>) -> impl Iterator<Item = Result<Line, E>> {
        let mut has_failed = false;
        std::iter::from_fn(move || {
            if has_failed {
                return None;
            }
            let line = table.next_line(&mut self.0);
            has_failed = line.is_err();
            line.transpose()
        })
    }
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
