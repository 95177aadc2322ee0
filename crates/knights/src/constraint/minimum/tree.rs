//! Going through the nodes of a branch and bound, depth first.

use std::sync::{Mutex, MutexGuard, PoisonError};

use super::{
    gains::{GainSearch, Visitor},
    linear::{LinearBound, Solved},
    symmetry::Orbits,
};
use crate::{
    base::error::Result,
    constraint::{
        search::{
            answers::{limit_to_beat, most_gaining},
            node::Node,
            propagate::{Outcome, Propagator},
            tables::Tables,
            tree::{Effort, Report, seconds_for},
        },
        system::Solution,
    },
};

/// The best solution so far, which all threads share.
pub(super) struct Incumbent(Mutex<Option<Solution>>);

impl Incumbent {
    pub fn new(solution: Option<Solution>) -> Self {
        Self(Mutex::new(solution))
    }

    pub fn get(&self) -> MutexGuard<'_, Option<Solution>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// The goal of a search.
#[derive(Clone, Copy)]
pub(super) enum SearchGoal<'a> {
    /// Solutions that are cheaper than the incumbent.
    Improve(&'a Incumbent),
    /// One solution of this cost. None is cheaper.
    Find(i128, &'a Incumbent),
    /// The number of solutions of this cost. None is cheaper, and every variable costs something.
    Count(i128),
}

impl SearchGoal<'_> {
    /// The highest cost that is of interest, or `None` once the goal is reached.
    fn limit(self) -> Option<i128> {
        match self {
            Self::Improve(incumbent) => Some(limit_to_beat(incumbent.get().as_ref())),
            Self::Find(cost, incumbent) => (cost <= limit_to_beat(incumbent.get().as_ref())).then_some(cost),
            Self::Count(cost) => Some(cost),
        }
    }
}

#[derive(Clone)]
pub(super) enum LowerBound<'a> {
    Linear(LinearBound<'a>),
    /// Every variable costs 1. This search takes over from the nodes that have no symmetry left.
    Gains(&'a dyn GainSearch),
}

/// A node, with what the branch and bound knows of it.
#[derive(Clone)]
pub(super) struct Subproblem {
    pub node: Node,
    pub orbits: Orbits,
    pub parent: Option<Solved>,
}

pub(super) struct BoundedTree<'a> {
    tables: &'a Tables,
    propagator: Propagator,
    arch: pulp::Arch,
    pub bound: LowerBound<'a>,
    goal: SearchGoal<'a>,
    /// The sum of the [shares](Orbits::share) of the solutions that it has met.
    pub shares: u64,
}

impl<'a> BoundedTree<'a> {
    pub fn new(tables: &'a Tables, bound: LowerBound<'a>, goal: SearchGoal<'a>, arch: pulp::Arch) -> Self {
        Self { tables, propagator: Propagator::new(tables, arch), arch, bound, goal, shares: 0 }
    }

    /// Goes through all nodes below one.
    pub fn search(&mut self, root: Subproblem, report: &mut Report) -> Result<()> {
        let mut waiting = vec![root];
        while let Some(branch) = waiting.pop() {
            waiting.extend(self.expand(branch, true, report)?);
        }
        Ok(())
    }

    /// Search prefixes: about so many nodes that together have each solution once, apart from those met on the way.
    pub fn prefixes(&mut self, root: Subproblem, wanted: usize, report: &mut Report) -> Result<Vec<Subproblem>> {
        // The node with the most room below the limit has the largest tree.
        let room = |branch: &Subproblem| branch.parent.as_ref().map_or(-branch.node.spent as f32, |parent| parent.gap);
        let mut waiting = vec![root];
        while waiting.len() < wanted
            && let Some(largest) = (0..waiting.len()).max_by(|&a, &b| room(&waiting[a]).total_cmp(&room(&waiting[b])))
        {
            let branch = waiting.remove(largest);
            waiting.extend(self.expand(branch, false, report)?);
        }
        Ok(waiting)
    }

    /// The children of a node, the first to be searched last. With `may_finish`, it may search all of them itself.
    pub fn expand(&mut self, mut branch: Subproblem, may_finish: bool, report: &mut Report) -> Result<Vec<Subproblem>> {
        let share = branch.node.share;
        let variable = match self.goal.limit() {
            Some(limit) => self.choose(&mut branch, limit, may_finish, report)?,
            None => None,
        };
        let mut seconds = seconds_for(std::mem::take(&mut self.propagator.looks), self.tables);
        if let LowerBound::Linear(bound) = &mut self.bound {
            seconds += std::mem::take(&mut bound.seconds);
        }
        let children = variable.map_or(Vec::new(), |variable| self.split(branch, variable));
        let children_share: f64 = children.iter().map(|child| child.node.share).sum();
        report(Effort { seconds, progress: share - children_share })?;
        Ok(children)
    }

    /// Makes the decisions that a node forces, and chooses the variable to branch on. Returns `None` if the node is
    /// finished.
    fn choose(
        &mut self,
        branch: &mut Subproblem,
        limit: i128,
        may_finish: bool,
        report: &mut Report,
    ) -> Result<Option<usize>> {
        let Subproblem { node, orbits, parent } = branch;
        self.propagator.limit = Some(limit);
        let tightest = match self.propagator.propagate(node, self.tables) {
            Outcome::Dead => return Ok(None),
            Outcome::Branch(variable) => variable,
            Outcome::Solved => {
                self.record(node.taken.iter().collect(), orbits);
                return Ok(most_gaining(node, self.tables));
            }
        };
        match self.bound {
            LowerBound::Linear(ref mut bound) => {
                *parent = bound.solve(node, parent.take(), limit, self.tables);
                Ok(parent.as_ref().map(|solved| solved.choice.map_or(tightest, |(variable, _)| variable)))
            }
            LowerBound::Gains(search) if may_finish && !orbits.has_symmetry() => {
                let arch = self.arch;
                let most = (limit - node.spent) as usize;
                search.search(node, most, arch, &mut Completions { tree: self, node, orbits, report })?;
                Ok(None)
            }
            LowerBound::Gains(_) => Ok(Some(tightest)),
        }
    }

    fn split(&self, mut branch: Subproblem, variable: usize) -> Vec<Subproblem> {
        // The bound may have ruled the variable out since it was chosen.
        if !branch.node.open.contains(variable) {
            return vec![branch];
        }
        let mut with =
            Subproblem { node: Node::default(), orbits: branch.orbits.taking(variable), parent: branch.parent.clone() };
        branch.node.split(variable, &mut with.node, self.tables);
        for image in branch.orbits.orbit(variable) {
            if branch.node.taken.contains(image) {
                return vec![with];
            }
            branch.node.open.remove(image);
        }
        vec![branch, with]
    }

    fn record(&mut self, variables: Vec<usize>, orbits: &Orbits) {
        let (SearchGoal::Improve(incumbent) | SearchGoal::Find(_, incumbent)) = self.goal else {
            self.shares += orbits.share(&variables);
            return;
        };
        let cost = variables.iter().map(|&variable| self.tables.variables[variable].cost).sum();
        let mut best = incumbent.get();
        if cost <= limit_to_beat(best.as_ref()) {
            *best = Some(Solution { cost, variables });
        }
    }
}

/// Hands a tree the covers that the search by gains finds below one of its nodes.
struct Completions<'a, 'tree, 'report> {
    tree: &'a mut BoundedTree<'tree>,
    node: &'a Node,
    orbits: &'a Orbits,
    report: &'a mut Report<'report>,
}

impl Visitor for Completions<'_, '_, '_> {
    fn cover(&mut self, added: &[usize]) -> bool {
        self.tree.record(self.node.taken.iter().chain(added.iter().copied()).collect(), self.orbits);
        self.tree.goal.limit().is_some()
    }

    fn carry_on(&mut self, seconds: f64) -> Result<bool> {
        (self.report)(Effort { seconds, progress: 0.0 })?;
        Ok(self.tree.goal.limit().is_some())
    }
}
