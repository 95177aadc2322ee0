//! The branch and bound of one connected system: which bound it takes, how long that lasts, and its answers.

use std::{fmt::Display, iter::Sum};

use dashu_int::UBig;

use super::{
    gains::{GainSearch, gain_search},
    linear::LinearBound,
    symmetry::{Orbits, PARTS_PER_SOLUTION, symmetries},
    tree::{BoundedTree, Incumbent, LowerBound, SearchGoal, Subproblem},
};
use crate::{
    base::{error::Result, tree_size::LevelSampler},
    constraint::{
        dual_bound::{FractionalCover, Relaxation},
        local_search::LocalSearch,
        search::{
            answers::fingerprint,
            node::Node,
            tables::Tables,
            tree::{Effort, report_to, stop_after},
        },
        system::{Solution, System},
    },
    work::{
        budget::DEFAULT_BUDGET,
        cost::Cost,
        job::Job,
        parts::{self, signed, unsigned},
    },
};

/// A search is shared out as about this many prefixes.
const PREFIXES: usize = 64;
/// The search by gains is for systems whose constraints have at least this many coverers on average.
const MANY_COVERERS: usize = 16;
/// The local search gets this share of the time that the exact search is expected to take after it.
const LOCAL_SEARCH_SHARE: f64 = 0.03;

/// A guess at the cost of a search.
pub(crate) struct Outlook {
    pub cost: Cost,
    /// Whether the guess is so rough that the search is worth a try, even if another method seems quicker.
    pub may_be_quicker: bool,
}

/// One search after another.
impl Sum for Outlook {
    fn sum<I: Iterator<Item = Self>>(outlooks: I) -> Self {
        outlooks.fold(Self { cost: Cost::default(), may_be_quicker: true }, |sum, next| Self {
            cost: sum.cost + next.cost,
            may_be_quicker: sum.may_be_quicker && next.may_be_quicker,
        })
    }
}

enum Bounding {
    Linear(Relaxation, FractionalCover),
    Gains(Box<dyn GainSearch>),
}

pub(super) struct ComponentSearch {
    tables: Tables,
    orbits: Orbits,
    bounding: Bounding,
    /// The cost of solving the relaxation once.
    solving: Cost,
    local_search: Option<LocalSearch>,
}

impl ComponentSearch {
    pub fn new(system: &System) -> Self {
        let coverers: usize = system.cover_constraints.iter().map(|constraint| constraint.coverers.len()).sum();
        let is_dense = coverers >= MANY_COVERERS * system.cover_constraints.len().max(1);
        let counts_pieces = system.quotas.is_empty() && system.variables.iter().all(|variable| variable.cost == 1);
        let bounding = match (is_dense && counts_pieces).then(|| gain_search(system)).flatten() {
            Some(search) => Bounding::Gains(search),
            None => {
                let relaxation = Relaxation::new(system);
                let optimum = relaxation.optimum();
                Bounding::Linear(relaxation, optimum)
            }
        };
        Self {
            tables: Tables::new(system),
            orbits: Orbits::new(symmetries(system)),
            bounding,
            solving: Relaxation::cost(system),
            local_search: LocalSearch::new(system),
        }
    }

    fn root(&self) -> Subproblem {
        Subproblem { node: Node::root(&self.tables), orbits: self.orbits.clone(), parent: None }
    }

    fn tree<'a>(&'a self, goal: SearchGoal<'a>, arch: pulp::Arch) -> BoundedTree<'a> {
        let bound = match &self.bounding {
            Bounding::Linear(relaxation, _) => LowerBound::Linear(LinearBound::new(relaxation, arch)),
            Bounding::Gains(search) => LowerBound::Gains(&**search),
        };
        BoundedTree::new(&self.tables, bound, goal, arch)
    }

    /// The best solution that the local search has found.
    pub fn incumbent(&self) -> Option<&Solution> {
        self.local_search.as_ref()?.best.as_ref()
    }

    /// Lets the local search carry on while that is likely to pay, up to this many seconds in all.
    pub fn search_locally(&mut self, most_seconds: f64, job: Job) -> Result<()> {
        /// The search by gains does not start from this solution, so a rough one serves for its estimate.
        const SECONDS_BEFORE_GAINS: f64 = 2e-3;
        loop {
            let worthwhile = match self.bounding {
                Bounding::Linear(..) => LOCAL_SEARCH_SHARE * self.optimising_seconds(),
                Bounding::Gains(_) => SECONDS_BEFORE_GAINS,
            };
            let Some(search) = &mut self.local_search else { return Ok(()) };
            let seconds_before = search.seconds();
            if seconds_before > worthwhile.min(most_seconds) {
                return Ok(());
            }
            search.advance();
            job.charge(Cost::work(search.seconds() - seconds_before))?;
            job.poll()?;
        }
    }

    /// A search of this many seconds. It holds a tableau for each prefix, and for each level of a branch.
    pub fn outlook(&self, seconds: f64) -> Outlook {
        let is_linear = matches!(self.bounding, Bounding::Linear(..));
        let tableaux = if is_linear { PREFIXES } else { 1 };
        // The search by gains is sampled, so its estimate is too high only if the local search has missed the minimum.
        let may_be_quicker = is_linear || seconds > DEFAULT_BUDGET.seconds;
        Outlook { cost: Cost { seconds, bytes: tableaux as f64 * self.solving.bytes }, may_be_quicker }
    }

    /// A guess at the time that [`Self::cheapest`] takes.
    pub fn optimising_seconds(&self) -> f64 {
        /// The cheapest cover by knights costs about this many times the optimum of the relaxation.
        const USUAL_RATIO: f64 = 1.15;
        let limit = match (self.incumbent(), &self.bounding) {
            (Some(solution), _) => solution.cost - 1,
            (None, Bounding::Linear(_, optimum)) => (USUAL_RATIO * optimum.cost) as i128,
            (None, Bounding::Gains(_)) => self.tables.variables.len() as i128,
        };
        self.seconds_within(limit)
    }

    /// A guess at the time that [`Self::count`] takes, which is found in about this many seconds.
    pub fn counting_outlook(&self, cost: i128, trial_seconds: f64) -> Outlook {
        /// A trial that meets this many solutions spends its time on listing them, and not on bounds.
        const MANY_SOLUTIONS: u64 = 50;
        let by_bound = self.outlook(self.seconds_within(cost));
        if matches!(self.bounding, Bounding::Gains(_)) {
            return by_bound;
        }
        // The bound says nothing of how many solutions there are, so the search is begun.
        let mut tree = self.tree(SearchGoal::Count(cost), pulp::Arch::new());
        let mut progress = f64::MIN_POSITIVE;
        let mut stop = stop_after(trial_seconds);
        let trial = tree.search(self.root(), &mut |effort| {
            progress += effort.progress;
            stop(effort)
        });
        if trial.is_err() && tree.shares >= MANY_SOLUTIONS * PARTS_PER_SOLUTION {
            let seconds = by_bound.cost.seconds.max(trial_seconds / progress);
            return Outlook { may_be_quicker: false, ..self.outlook(seconds) };
        }
        by_bound
    }

    /// A guess at the time for going through all nodes within a limit on the cost.
    fn seconds_within(&self, limit: i128) -> f64 {
        /// Fitted to knights: the nodes grow this much with each piece between the relaxation and the limit, and the
        /// first ten take about as long as solving the relaxation does.
        const GROWTH_PER_PIECE: f64 = 4.0;
        match self.bounding {
            Bounding::Linear(_, optimum) => self.solving.seconds * (1.0 + GROWTH_PER_PIECE.powf(optimum.gap(limit))),
            Bounding::Gains(_) => self.sampled_seconds(limit),
        }
    }

    /// Knuth's estimate of the search by gains. Level i has the nodes that have taken i variables.
    fn sampled_seconds(&self, limit: i128) -> f64 {
        const SAMPLE_SIZE: usize = 8;
        /// A node with so few variables left to take is searched to its end.
        const LAST_LEVELS: i128 = 4;
        let mut tree = self.tree(SearchGoal::Count(limit), pulp::Arch::new());
        let mut sampler = LevelSampler::new(SAMPLE_SIZE);
        let mut sample = vec![self.root()];
        let mut seconds = 0.0;
        while !sample.is_empty() {
            let mut next_level = Vec::new();
            while let Some(branch) = sample.pop() {
                let spent = branch.node.spent;
                let is_last = limit - spent <= LAST_LEVELS;
                let children = tree.expand(branch, is_last, &mut |effort: Effort| {
                    seconds += if is_last { sampler.scaled(1) * effort.seconds } else { effort.seconds };
                    Ok(())
                });
                for child in children.unwrap_or_default() {
                    if child.node.spent > spent { next_level.push(child) } else { sample.push(child) }
                }
            }
            sample = sampler.descend(next_level.len()).into_iter().map(|place| next_level[place].clone()).collect();
        }
        seconds
    }

    /// A cheapest solution, if there is any. On several threads, which one it is may differ from run to run.
    pub fn cheapest(&mut self, job: Job) -> Result<Option<Solution>> {
        /// However bad the outlook is, the local search stops after this long.
        const MAX_LOCAL_SECONDS: f64 = 5.0;
        self.search_locally(MAX_LOCAL_SECONDS, job)?;
        let incumbent = Incumbent::new(self.incumbent().cloned());
        if let Bounding::Linear(..) = self.bounding {
            self.run(SearchGoal::Improve(&incumbent), job)?;
        } else {
            // Each piece more multiplies the work by so much that the searches for too few add little.
            let most = self.incumbent().map_or(self.tables.variables.len() as i128, |solution| solution.cost - 1);
            for pieces in 0..=most {
                self.run(SearchGoal::Find(pieces, &incumbent), job.part(0.5f64.powi((most + 1 - pieces) as i32)))?;
            }
        }
        Ok(incumbent.get().take())
    }

    fn run(&self, goal: SearchGoal, job: Job) -> Result<()> {
        let arch = job.instructions().arch();
        let mut top = self.tree(goal, arch);
        let wanted = if job.threads() == 1 { 1 } else { PREFIXES };
        let prefixes = top.prefixes(self.root(), wanted, &mut report_to(job))?;
        let bound = &top.bound;
        job.try_map(prefixes, |prefix| {
            BoundedTree::new(&self.tables, bound.clone(), goal, arch).search(prefix, &mut report_to(job))
        })?;
        Ok(())
    }

    /// The number of solutions of a cost that is known to be the least. `key` names the work in a checkpoint folder.
    pub fn count(&self, cost: i128, key: &dyn Display, job: Job) -> Result<UBig> {
        let arch = job.instructions().arch();
        let mut top = self.tree(SearchGoal::Count(cost), arch);
        let prefixes = top.prefixes(self.root(), PREFIXES, &mut report_to(job))?;
        // A search that chose other prefixes must not take these parts for its own.
        let key = format!("{key}; prefixes {:016x}", fingerprint(prefixes.iter().map(|prefix| &prefix.node)));
        let bound = &top.bound;
        let sums = parts::sum(&key, prefixes.len(), job, |index| {
            let mut tree = BoundedTree::new(&self.tables, bound.clone(), SearchGoal::Count(cost), arch);
            let mut prefix = prefixes[index].clone();
            // A part that a checkpoint folder has kept counts as an equal share of the progress.
            prefix.node.share = 1.0 / prefixes.len() as f64;
            tree.search(prefix, &mut report_to(job))?;
            Ok(signed([tree.shares]))
        })?;
        let shares = unsigned(sums).into_iter().sum::<UBig>() + top.shares;
        assert_eq!(&shares % PARTS_PER_SOLUTION, 0, "the shares add up to whole solutions");
        Ok(shares / PARTS_PER_SOLUTION)
    }
}
