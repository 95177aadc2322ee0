//! The cheapest solutions of a whole system. Its components are searched one by one, and mirror images only once.

use std::fmt::Display;

use dashu_int::UBig;

use super::{
    component::{ComponentSearch, Outlook},
    symmetry::{Permutation, symmetries},
};
use crate::{
    base::error::Result,
    constraint::{
        dual_bound::Relaxation,
        system::{Solution, System},
    },
    work::{cost::Cost, job::Job, parts::independent},
};

/// A component, and all that are images of it.
struct MirroredComponents {
    component: ComponentSearch,
    /// For each of those, its variables in the whole system, in the order of the component's own.
    copies: Vec<Vec<usize>>,
}

pub(crate) struct BranchAndBound {
    classes: Vec<MirroredComponents>,
}

/// For each variable, the first of its component. Quotas tie all variables together.
fn component_roots(system: &System) -> Vec<usize> {
    if system.quotas.is_empty() { system.components() } else { vec![0; system.len()] }
}

impl BranchAndBound {
    /// The cost of [`Self::new`]. The largest component has most of the work.
    pub fn preparing_cost(system: &System) -> Cost {
        let roots = component_roots(system);
        let mut sizes = vec![0; system.len()];
        for &root in &roots {
            sizes[root] += 1;
        }
        let share = sizes.into_iter().max().unwrap_or(0) as f64 / system.len() as f64;
        let whole = Relaxation::cost(system);
        Cost { seconds: whole.seconds * share.powi(2), ..whole }
    }

    /// The system must not be [obviously unsolvable](System::is_obviously_unsolvable), and each variable must be one
    /// piece.
    pub fn new(system: &System) -> Self {
        let roots = component_roots(system);
        let group = symmetries(system);
        let mut is_done = vec![false; system.len()];
        let mut classes = Vec::new();
        for root in 0..system.len() {
            if roots[root] != root || std::mem::replace(&mut is_done[root], true) {
                continue;
            }
            let variables: Vec<usize> = (0..system.len()).filter(|&variable| roots[variable] == root).collect();
            let mut own_system = system.on_variables(&variables);
            own_system.cover_constraints.retain(|constraint| !constraint.coverers.is_empty());
            let is_new = |permutation: &&Permutation| !std::mem::replace(&mut is_done[roots[permutation[root]]], true);
            let image = |permutation: &Permutation| variables.iter().map(|&variable| permutation[variable]).collect();
            let mut copies: Vec<Vec<usize>> = group.iter().filter(is_new).map(image).collect();
            copies.push(variables);
            classes.push(MirroredComponents { component: ComponentSearch::new(&own_system), copies });
        }
        Self { classes }
    }

    /// Looks for good solutions to beat, for at most about this many seconds. The estimates depend on them.
    pub fn search_locally(&mut self, seconds: f64, job: Job) -> Result<()> {
        let each = seconds / self.classes.len() as f64;
        self.classes.iter_mut().try_for_each(|class| class.component.search_locally(each, job))
    }

    /// A guess at the cost of [`Self::cheapest`].
    pub fn optimising_outlook(&self) -> Outlook {
        self.classes.iter().map(|class| class.component.outlook(class.component.optimising_seconds())).sum()
    }

    /// A guess at the cost of [`Self::count`], which is found in about this many seconds. Returns `None` if the cost of
    /// some component is unknown.
    pub fn counting_outlook(&self, cost: i128, trial_seconds: f64) -> Option<Outlook> {
        let outlook = |MirroredComponents { component, .. }: &MirroredComponents| {
            let own_cost = self.cost_of_each(cost).or(component.incumbent().map(|solution| solution.cost))?;
            Some(component.counting_outlook(own_cost, trial_seconds / self.classes.len() as f64))
        };
        self.classes.iter().map(outlook).sum()
    }

    /// The cost of each component in a cheapest solution of this cost, if they are all alike.
    fn cost_of_each(&self, cost: i128) -> Option<i128> {
        match &self.classes[..] {
            [only] => Some(cost / only.copies.len() as i128),
            _ => None,
        }
    }

    /// A cheapest solution, if there is any. On several threads, which one it is may differ from run to run.
    pub fn cheapest(mut self, job: Job) -> Result<Option<Solution>> {
        let job = job.part(1.0 / self.classes.len() as f64);
        let mut whole = Solution { cost: 0, variables: Vec::new() };
        for MirroredComponents { component, copies } in &mut self.classes {
            let Some(solution) = component.cheapest(job)? else { return Ok(None) };
            for copy in copies {
                whole.cost += solution.cost;
                whole.variables.extend(solution.variables.iter().map(|&variable| copy[variable]));
            }
        }
        Ok(Some(whole))
    }

    /// The number of solutions of a cost that is known to be the least. Every variable must cost something.
    pub fn count(mut self, cost: i128, key: &dyn Display, job: Job) -> Result<UBig> {
        let job = job.part(1.0 / self.classes.len() as f64);
        let known_cost = self.cost_of_each(cost);
        let count = |MirroredComponents { component, copies }: &mut MirroredComponents| {
            let own_cost = match known_cost {
                Some(own_cost) => own_cost,
                None => component.cheapest(job.part(0.0))?.map_or(0, |solution| solution.cost),
            };
            let key = format!("{key}; component {}", copies[0][0]);
            Ok(component.count(own_cost, &key, job)?.pow(copies.len()))
        };
        Ok(independent(self.classes.iter_mut().map(count))?.into_iter().product())
    }
}
