//! A proof of what a cover costs at least, from the dual of its LP relaxation.
//!
//! Give each cover constraint a weight, such that no variable covers more weight than it costs. Whatever covers some
//! constraints then costs at least their total weight.
//!
//! The [simplex method](super::simplex) finds large weights in floating point. They are rounded down to integers and
//! checked exactly, so a rounding error can weaken a bound, but never make it wrong.

use super::{
    simplex::{Tableau, pivot_seconds},
    system::System,
};
use crate::{base::random::Random, work::cost::Cost};

/// The tableau has an entry for each variable and cover constraint.
const MAX_TABLEAU: usize = 1 << 20;
/// The weights are scaled so that their sum stays below this, unless the costs alone exceed it.
pub(crate) const MAX_WEIGHT: i128 = 1 << 30;

/// The LP relaxation of a system's cover constraints. It ignores conflicts and quotas, and takes a negative cost as 0.
pub(crate) struct Relaxation {
    /// The weight that stands for a cost of 1.
    pub scale: i128,
    /// The weight that stands for 1 in the tableau.
    pub unit: f64,
    /// For each variable, its cost in the tableau, the most weight that it may cover, and the constraints that it
    /// covers.
    pub costs: Vec<f32>,
    capacities: Vec<i128>,
    covered: Vec<Vec<usize>>,
    coverers: Vec<Vec<usize>>,
}

impl Relaxation {
    /// Whether the system has cover constraints, and is small enough for a dense tableau.
    pub fn suits(system: &System) -> bool {
        (1..=MAX_TABLEAU).contains(&(system.len() * system.cover_constraints.len()))
    }

    /// The cost of solving it from the start.
    pub fn cost(system: &System) -> Cost {
        let entries = system.len() * system.cover_constraints.len();
        Cost { seconds: 3.0 * (entries as f64).sqrt() * pivot_seconds(entries), bytes: 8.0 * entries as f64 }
    }

    pub fn new(system: &System) -> Self {
        let costs = || system.variables.iter().map(|variable| variable.cost.max(0));
        let scale = (MAX_WEIGHT / (costs().sum::<i128>() + 1)).max(1);
        let capacities: Vec<i128> = costs().map(|cost| cost * scale).collect();
        let unit = capacities.iter().copied().fold(1, i128::max) as f64;
        // Equal costs would tie again and again, and the simplex method would stall.
        let mut random = Random::new(0);
        let perturbed = |&capacity: &i128| (capacity as f64 / unit * (1.0 - 1e-6 * random.below(1000) as f64)) as f32;
        Self {
            scale,
            unit,
            costs: capacities.iter().map(perturbed).collect(),
            capacities,
            covered: system.covered_constraints(),
            coverers: system.cover_constraints.iter().map(|constraint| constraint.coverers.clone()).collect(),
        }
    }

    /// The unsolved tableau in which the open variables must cover each constraint as often as `demand` says.
    pub fn tableau(&self, is_open: impl Fn(usize) -> bool, demand: impl Fn(usize) -> f32) -> Tableau {
        let constraints: Vec<(&[usize], f32)> =
            self.coverers.iter().enumerate().map(|(index, coverers)| (&coverers[..], demand(index))).collect();
        let mut tableau = Tableau::new(&self.costs, &constraints);
        for variable in (0..self.costs.len()).filter(|&variable| !is_open(variable)) {
            tableau.fix(variable, false);
        }
        for (index, (coverers, demand)) in constraints.into_iter().enumerate() {
            if demand == 0.0 || !coverers.iter().any(|&coverer| is_open(coverer)) {
                tableau.drop_constraint(index);
            }
        }
        tableau.compacted()
    }

    /// A limit on the pivots. The simplex method reaches it only if rounding errors make it cycle.
    pub fn most_pivots(&self) -> usize {
        10 * (self.costs.len() + self.coverers.len())
    }

    /// The weight of each constraint in a tableau's dual solution, lowered until no open variable covers more than it
    /// costs. This is the exact check: it holds whatever numbers are in the tableau.
    pub fn weights(&self, tableau: &Tableau, open: impl Iterator<Item = usize>) -> Vec<i128> {
        let mut weights = vec![0; self.coverers.len()];
        for (constraint, value) in tableau.dual_solution() {
            weights[constraint] = ((f64::from(value) * self.unit) as i64).max(0).into();
        }
        for variable in open {
            let mut excess = -self.slack(variable, &weights);
            for &constraint in &self.covered[variable] {
                let removed = excess.clamp(0, weights[constraint]);
                weights[constraint] -= removed;
                excess -= removed;
            }
        }
        weights
    }

    /// The checked weights that best bound the cost of meeting these demands by the variables from `first` on.
    pub fn best_weights(&self, first: usize, demand: impl Fn(usize) -> f32) -> Vec<i128> {
        let mut tableau = self.tableau(|variable| variable >= first, demand);
        tableau.solve(f32::INFINITY, self.most_pivots(), pulp::Arch::new());
        self.weights(&tableau, first..self.costs.len())
    }

    /// A variable's reduced cost: how much more than the total weight any cover with this variable costs at least.
    pub fn slack(&self, variable: usize, weights: &[i128]) -> i128 {
        self.capacities[variable] - self.covered[variable].iter().map(|&constraint| weights[constraint]).sum::<i128>()
    }

    /// The optimum of the whole relaxation. It is not checked, so it serves only for estimates.
    pub fn optimum(&self) -> FractionalCover {
        let mut tableau = self.tableau(|_| true, |_| 1.0);
        tableau.solve(f32::INFINITY, self.most_pivots(), pulp::Arch::new());
        FractionalCover {
            cost: f64::from(tableau.objective) * self.unit / self.scale as f64,
            variables: tableau.solution().map(|(_, value)| f64::from(value)).sum(),
        }
    }
}

/// A cheapest cover by fractions of variables.
#[derive(Clone, Copy)]
pub(crate) struct FractionalCover {
    pub cost: f64,
    /// The sum of those fractions.
    pub variables: f64,
}

impl FractionalCover {
    /// The gap between this cover's cost and a limit, measured in variables of average cost.
    pub fn gap(self, limit: i128) -> f64 {
        (limit as f64 - self.cost) * self.variables / self.cost.max(f64::MIN_POSITIVE)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::constraint::system::{CoverConstraint, Variable};

    /// Five variables in a ring, where each constraint is covered by two neighbours.
    fn ring(cost: i128) -> Relaxation {
        let constraint = |first: usize| CoverConstraint { cell: [0, 0], coverers: vec![first, (first + 1) % 5] };
        Relaxation::new(&System {
            variables: vec![Variable { cell: [0, 0], kind: 0, pieces: 1, cost }; 5],
            cover_constraints: (0..5).map(constraint).collect(),
            ..System::default()
        })
    }

    #[test]
    fn the_bound_of_a_ring_is_half_its_cost() {
        assert!((ring(2).optimum().cost - 5.0).abs() < 0.01);
    }

    #[test]
    fn weights_from_a_wrong_tableau_are_lowered_until_they_hold() {
        let mut relaxation = ring(1);
        relaxation.costs.fill(40.0);
        let mut tableau = relaxation.tableau(|_| true, |_| 1.0);
        tableau.solve(f32::INFINITY, 100, pulp::Arch::new());
        assert!(tableau.objective > 99.0);
        let weights = relaxation.weights(&tableau, 0..5);
        assert!((0..5).all(|variable| relaxation.slack(variable, &weights) >= 0));
        assert!(2 * weights.iter().sum::<i128>() <= 5 * relaxation.scale);
    }
}
