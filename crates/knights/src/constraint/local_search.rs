//! A cheap cover by local search, which gives the exact methods a solution to beat. It proves nothing.
//!
//! Each step covers a random uncovered constraint, and then removes variables until the cost is below the best so far.
//! A constraint gains priority for as long as it stays uncovered, which leads the search out of local optima. This is
//! the row weighting of Gao, Yao, Weise and Li (European Journal of Operational Research 246, 2015).

use super::system::{Solution, System};
use crate::{base::random::Random, work::cost::NANOSECOND};

pub(crate) struct LocalSearch {
    system: System,
    covered: Vec<Vec<usize>>,
    random: Random,
    taken: Vec<usize>,
    is_taken: Vec<bool>,
    cost: i128,
    /// For each variable, the priority that taking it would cover, or that removing it would uncover.
    scores: Vec<i64>,
    /// For each variable, 1 over its cost, and the step at which it was last taken or removed.
    rates: Vec<f64>,
    changed_at: Vec<u64>,
    /// For each constraint, its taken coverers and its priority.
    times_covered: Vec<u32>,
    priorities: Vec<i64>,
    uncovered: Vec<usize>,
    steps: u64,
    /// The entries that it has looked at, as a measure of work.
    looks: usize,
    pub best: Option<Solution>,
}

impl LocalSearch {
    /// Returns `None` unless the system is a cover with positive costs and no quota.
    pub fn new(system: &System) -> Option<Self> {
        let is_positive = system.variables.iter().all(|variable| variable.cost > 0);
        if !is_positive || !system.quotas.is_empty() || system.is_obviously_unsolvable() {
            return None;
        }
        let covered = system.covered_constraints();
        let constraints = system.cover_constraints.len();
        Some(Self {
            system: system.clone(),
            random: Random::new(0),
            taken: Vec::new(),
            is_taken: vec![false; system.len()],
            cost: 0,
            scores: covered.iter().map(|constraints| constraints.len() as i64).collect(),
            rates: system.variables.iter().map(|variable| 1.0 / variable.cost as f64).collect(),
            changed_at: vec![0; system.len()],
            times_covered: vec![0; constraints],
            priorities: vec![1; constraints],
            uncovered: (0..constraints).collect(),
            covered,
            steps: 0,
            looks: 0,
            best: None,
        })
    }

    /// The estimated seconds of its steps so far.
    pub fn seconds(&self) -> f64 {
        self.looks as f64 * 3.0 * NANOSECOND
    }

    /// Carries on for a few steps for each variable.
    pub fn advance(&mut self) {
        for _ in 0..4 * self.system.len() + 1 {
            self.steps += 1;
            self.looks += 20;
            if self.uncovered.is_empty() {
                self.keep_if_best();
                self.remove_least_useful();
            } else {
                self.step();
            }
        }
    }

    fn keep_if_best(&mut self) {
        if self.best.as_ref().is_none_or(|best| self.cost < best.cost) {
            self.best = Some(self.system.solution(self.taken.clone()));
        }
    }

    fn step(&mut self) {
        let constraint = self.uncovered[self.random.below(self.uncovered.len())];
        let variable = self.best_coverer(constraint);
        for index in 0..self.system.conflicts[variable].len() {
            let rival = self.system.conflicts[variable][index];
            if self.is_taken[rival] {
                self.flip(rival);
            }
        }
        self.flip(variable);
        // Until there is a first cover, the variables are chosen greedily.
        let Some(best_cost) = self.best.as_ref().map(|best| best.cost) else { return };
        while self.cost >= best_cost && !self.taken.is_empty() {
            self.remove_least_useful();
        }
        for &constraint in &self.uncovered {
            self.priorities[constraint] += 1;
            for &coverer in &self.system.cover_constraints[constraint].coverers {
                self.scores[coverer] += 1;
                self.looks += 1;
            }
        }
    }

    /// The coverer that gains most for its cost, after the variables in conflict with it are removed.
    fn best_coverer(&mut self, constraint: usize) -> usize {
        let coverers = &self.system.cover_constraints[constraint].coverers;
        let merit = |variable: usize| {
            let rivals = self.system.conflicts[variable].iter().filter(|&&rival| self.is_taken[rival]);
            let gain = self.scores[variable] - rivals.map(|&rival| self.scores[rival]).sum::<i64>();
            gain as f64 * self.rates[variable]
        };
        self.looks += coverers.len() * (1 + self.system.conflicts[coverers[0]].len());
        self.choose(coverers, merit).expect("every constraint has a coverer")
    }

    fn remove_least_useful(&mut self) {
        self.looks += self.taken.len();
        if let Some(variable) =
            self.choose(&self.taken, |variable| -self.scores[variable] as f64 * self.rates[variable])
        {
            self.flip(variable);
        }
    }

    /// The variable of most merit, and among equals the longest unchanged. One that has just changed is the last
    /// resort.
    fn choose(&self, variables: &[usize], merit: impl Fn(usize) -> f64) -> Option<usize> {
        const TABU_STEPS: u64 = 2;
        let mut chosen = None;
        let mut best_rank = (f64::NEG_INFINITY, 0);
        for &variable in variables {
            let age = self.steps - self.changed_at[variable];
            let rank = (if age < TABU_STEPS { f64::MIN } else { merit(variable) }, age);
            if rank > best_rank {
                chosen = Some(variable);
                best_rank = rank;
            }
        }
        chosen
    }

    /// Takes a variable, or removes it if it is taken. Its own score stays as it is.
    fn flip(&mut self, variable: usize) {
        let is_taking = !self.is_taken[variable];
        self.is_taken[variable] = is_taking;
        self.changed_at[variable] = self.steps;
        if is_taking {
            self.taken.push(variable);
            self.cost += self.system.variables[variable].cost;
        } else {
            self.taken.retain(|&other| other != variable);
            self.cost -= self.system.variables[variable].cost;
        }
        for &constraint in &self.covered[variable] {
            let others_taken = self.times_covered[constraint] - u32::from(!is_taking);
            self.times_covered[constraint] = others_taken + u32::from(is_taking);
            if others_taken == 0 && !is_taking {
                self.uncovered.push(constraint);
            }
            if others_taken > 1 {
                continue;
            }
            // The constraint counts for all its coverers while none is taken, and for the only one that is.
            let change = if is_taking { -self.priorities[constraint] } else { self.priorities[constraint] };
            for &other in &self.system.cover_constraints[constraint].coverers {
                let is_affected = (other != variable) & ((others_taken == 0) | self.is_taken[other]);
                self.scores[other] += change * i64::from(is_affected);
                self.looks += 1;
            }
        }
        self.uncovered.retain(|&constraint| self.times_covered[constraint] == 0);
    }
}
