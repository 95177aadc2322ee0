//! The planner: every method offers a plan with its cost, and the cheapest that fits the budget wins.

use dashu_int::UBig;

use crate::{
    cost::{self, Cost},
    error::Result,
    job::Job,
    lattice::Lattice,
    method::{self, Cache},
    sweep::tally::Terms,
};

/// A way to find an answer. The names are information only.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Method {
    /// More pieces than can fit.
    Bound,
    /// No attacks at all.
    Binomial,
    /// All pairs less the attacking ones.
    Pairs,
    /// Each square's leaps, one by one.
    Squarewise,
    /// The series, from the boxes that clusters span.
    Boxes,
    /// The series, from self-avoiding walks.
    Walks,
    /// A sweep by rows.
    Strip,
    /// A sweep of the attack graph.
    Graph,
    /// A plain sweep whose states are the occupied squares.
    Profile,
    /// The most pieces, from a known pattern.
    Pattern,
    /// The most pieces, from a maximum matching.
    Matching,
}

impl Method {
    /// Every method.
    pub const ALL: [Self; 11] = [
        Self::Bound,
        Self::Binomial,
        Self::Pairs,
        Self::Squarewise,
        Self::Boxes,
        Self::Walks,
        Self::Strip,
        Self::Graph,
        Self::Profile,
        Self::Pattern,
        Self::Matching,
    ];

    /// Methods that share their counting code cannot check each other.
    fn is_independent_of(self, other: Self) -> bool {
        let sweeps = |method| matches!(method, Self::Boxes | Self::Strip | Self::Graph);
        self != other && !(sweeps(self) && sweeps(other))
    }

    /// A few words for a sentence such as "checked by …".
    pub fn description(self) -> &'static str {
        match self {
            Self::Bound => "the most pieces that fit",
            Self::Binomial => "the binomial formula",
            Self::Pairs => "the formula for attacking pairs",
            Self::Squarewise => "a square-by-square count",
            Self::Boxes => "the series from sweeps of boxes",
            Self::Walks => "the series from walks",
            Self::Strip => "a sweep by rows",
            Self::Graph => "a sweep of the attack graph",
            Self::Profile => "a sweep of the occupied squares",
            Self::Pattern => "the known fullest pattern",
            Self::Matching => "a maximum matching",
        }
    }
}

type Run<'a, T> = Box<dyn FnOnce(&mut Cache, Job) -> Result<T> + Send + 'a>;

pub(crate) struct Plan<'a, T = Vec<UBig>> {
    pub method: Method,
    pub cost: Cost,
    pub run: Run<'a, T>,
}

impl<'a, T> Plan<'a, T> {
    pub fn new(method: Method, cost: Cost, run: impl FnOnce(&mut Cache, Job) -> Result<T> + Send + 'a) -> Self {
        Self { method, cost, run: Box::new(run) }
    }
}

/// What a counting method is asked. It answers with z₀…zₖ, or with their sum alone, reduced by the modulus.
#[derive(Clone, Copy)]
pub(crate) struct Query<'a> {
    pub lattice: &'a Lattice,
    /// k, or `None` for any number.
    pub pieces: Option<&'a UBig>,
    /// If not, a method may answer with zₖ alone.
    pub wants_all: bool,
    pub modulus: Option<&'a UBig>,
}

impl Query<'_> {
    /// `None` if there are too many to list.
    pub fn terms(&self) -> Option<Terms> {
        const MAX_TERMS: usize = 1 << 24;
        match self.pieces {
            Some(k) => usize::try_from(k).ok().filter(|&k| k <= MAX_TERMS).map(Terms::UpTo),
            None => Some(Terms::Sum),
        }
    }

    /// k, if it is from 1 to `most`.
    pub fn order(&self, most: usize) -> Option<usize> {
        usize::try_from(self.pieces?).ok().filter(|k| (1..=most).contains(k))
    }
}

/// Keeps the best of the plans it is offered.
pub(crate) struct Choice<'a, T> {
    budget: Cost,
    /// If given, the one method to consider.
    only: Option<Method>,
    /// If given, the method to be independent of.
    other: Option<Method>,
    best: Option<Plan<'a, T>>,
}

impl<'a, T> Choice<'a, T> {
    pub fn new(budget: Cost, only: Option<Method>, other: Option<Method>) -> Self {
        Self { budget, only, other, best: None }
    }

    fn allows(&self, method: Method) -> bool {
        self.only.is_none_or(|only| only == method) && self.other.is_none_or(|other| other.is_independent_of(method))
    }

    /// Considers a method's plan, unless the best so far would be done within `seconds`: planning takes time too.
    pub fn offer(&mut self, method: Method, seconds: f64, plan: impl FnOnce() -> Option<Plan<'a, T>>) {
        let good_enough = self.best.as_ref().is_some_and(|best| best.cost.fits(Cost { seconds, ..self.budget }));
        if good_enough || !self.allows(method) {
            return;
        }
        let rank = |plan: &Plan<T>| (!plan.cost.fits(self.budget), plan.cost.seconds);
        if let Some(plan) = plan().filter(|plan| self.allows(plan.method) && !plan.cost.seconds.is_nan())
            && self.best.as_ref().is_none_or(|best| rank(&plan) < rank(best))
        {
            self.best = Some(plan);
        }
    }

    /// The cheapest plan that fits; failing that, the cheapest.
    pub fn best(self) -> Option<Plan<'a, T>> {
        self.best
    }
}

/// Offers every counting method. `is_check` lets in those that are never the fastest but make good second opinions.
pub(crate) fn offer_counts<'a>(
    choice: &mut Choice<'a, Vec<UBig>>,
    query: Query<'a>,
    cache: &mut Cache,
    is_check: bool,
) {
    use method::{boxes, closed, pairs, shorten, squarewise, walk};
    /// Seconds that a checker may take before a quicker one is preferred to the plainest.
    const PATIENT: f64 = 10.0;

    let plain = |seconds: f64| if is_check && query.order(2).is_some() { PATIENT } else { seconds };
    if is_check {
        choice.offer(Method::Squarewise, 0.0, || squarewise::plan(query));
    }
    choice.offer(Method::Bound, plain(0.0), || closed::too_many(query));
    choice.offer(Method::Binomial, plain(1e-5), || closed::no_attacks(query));
    choice.offer(Method::Pairs, plain(1e-5), || pairs::plan(query));
    let slow = if query.order(2).is_some() { PATIENT } else { 1e-3 };
    choice.offer(Method::Boxes, slow, || boxes::plan(query, cache));
    // Planning a narrow strip is quicker than planning walks, and planning a wide one is slower.
    let is_narrow = |transposed: bool| query.lattice.axes[usize::from(!transposed)].length <= UBig::from(12u8);
    for transposed in [false, true].into_iter().filter(|&transposed| is_narrow(transposed)) {
        choice.offer(Method::Strip, slow, || shorten::plan(Method::Strip, query, transposed, cache));
    }
    choice.offer(Method::Walks, slow.max(5e-3), || walk::plan(query, cache));
    for transposed in [false, true].into_iter().filter(|&transposed| !is_narrow(transposed)) {
        choice.offer(Method::Strip, slow.max(3e-2), || shorten::plan(Method::Strip, query, transposed, cache));
    }
    let is_wide = query.lattice.axes[1].length > query.lattice.axes[0].length;
    // Ordering a graph takes about a microsecond a square, which should be a small part of the work it may save.
    let ordering = 20e-6 * cost::approximate(&query.lattice.area()).min(1e5);
    choice.offer(Method::Graph, slow.max(0.3 + ordering), || shorten::plan(Method::Graph, query, is_wide, cache));
    if is_check {
        choice.offer(Method::Profile, slow, || shorten::plan(Method::Profile, query, is_wide, cache));
    }
}
