//! The LP bound at a node, and the variable to branch on.
//!
//! Each node solves its [relaxation](crate::constraint::dual_bound) from its parent's last tableau. The floating-point
//! solution only chooses where to branch: a node is pruned, or a variable ruled out, by checked integer weights alone.
//!
//! The choice is by reliability branching (Achterberg, Koch and Martin, Operations Research Letters 33, 2005): a
//! variable is judged by how much it raised the bound before, and is tried out until that is known.

use std::sync::Arc;

use crate::constraint::{
    dual_bound::Relaxation,
    search::{node::Node, tables::Tables},
    simplex::Tableau,
};

/// A tableau whose objective is this far from its checked bound has gathered too much rounding error.
const MAX_DRIFT: f64 = 0.03;
/// The simplex method goes this far past the limit, so that the bound still passes it after rounding.
const CUTOFF_MARGIN: f32 = 0.003;
/// How many variables a node may try, and how many pivots each trial may make in each direction.
const MAX_TRIALS: usize = 8;
const TRIAL_PIVOTS: usize = 25;

/// A node's solved relaxation, which its children start from.
#[derive(Clone)]
pub(super) struct Solved {
    tableau: Arc<Tableau>,
    /// The variable to branch on, and its value in the relaxation.
    pub choice: Option<(usize, f32)>,
    /// How far the bound is below the limit, in the tableau's units.
    pub gap: f32,
}

/// How much fixing a variable in one direction has raised the bound, for each unit that its value moved.
#[derive(Clone, Copy, Default)]
struct PseudoCost {
    sum: f32,
    samples: f32,
}

impl PseudoCost {
    /// Older samples count less, since they come from other parts of the tree.
    const DECAY: f32 = 0.9;
    const RELIABLE_SAMPLES: f32 = 2.0;

    fn mean(self) -> f32 {
        if self.samples == 0.0 { 1.0 } else { self.sum / self.samples }
    }
}

#[derive(Clone)]
pub(super) struct LinearBound<'a> {
    relaxation: &'a Relaxation,
    arch: pulp::Arch,
    /// For each variable, when it is left out and when it is taken.
    pseudo_costs: Vec<[PseudoCost; 2]>,
    /// The estimated seconds of work since this was last cleared.
    pub seconds: f64,
}

impl<'a> LinearBound<'a> {
    pub fn new(relaxation: &'a Relaxation, arch: pulp::Arch) -> Self {
        Self { relaxation, arch, pseudo_costs: vec![Default::default(); relaxation.costs.len()], seconds: 0.0 }
    }

    /// Rules out the open variables that are in no solution within the limit. Returns `None` if the node has no such
    /// solution.
    pub fn solve(&mut self, node: &mut Node, parent: Option<Solved>, limit: i128, tables: &Tables) -> Option<Solved> {
        let relaxation = self.relaxation;
        let negative_costs: i128 = node.open.iter().map(|variable| tables.variables[variable].cost.min(0)).sum();
        let allowance = (limit - node.spent - negative_costs).saturating_mul(relaxation.scale);
        let cutoff = (allowance as f64 / relaxation.unit) as f32 + CUTOFF_MARGIN;

        let mut tableau = match parent {
            Some(parent) => self.solve_from(parent, node, cutoff, tables),
            None => self.solve_afresh(node, cutoff),
        };
        let (mut weights, mut bound) = self.checked(&tableau, node);
        let is_accurate = (bound as f64 / relaxation.unit - f64::from(tableau.objective)).abs() < MAX_DRIFT;
        if bound <= allowance && (!is_accurate || tableau.objective > cutoff) {
            tableau = self.solve_afresh(node, f32::INFINITY);
            (weights, bound) = self.checked(&tableau, node);
        }
        if bound > allowance {
            return None;
        }

        let is_too_dear = |&variable: &usize| bound + relaxation.slack(variable, &weights) > allowance;
        for variable in Vec::from_iter(node.open.iter().filter(is_too_dear)) {
            node.open.remove(variable);
            tableau.fix(variable, false);
        }
        let tableau = tableau.compacted();
        let choice = self.choose(&tableau, cutoff);
        Some(Solved { gap: cutoff - tableau.objective, tableau: Arc::new(tableau), choice })
    }

    /// The checked weights, and their sum over the uncovered constraints.
    fn checked(&self, tableau: &Tableau, node: &Node) -> (Vec<i128>, i128) {
        let weights = self.relaxation.weights(tableau, node.open.iter());
        let bound = node.uncovered.iter().map(|constraint| weights[constraint]).sum();
        (weights, bound)
    }

    fn solve_afresh(&mut self, node: &Node, cutoff: f32) -> Tableau {
        let demand = |constraint: usize| f32::from(u8::from(node.uncovered.contains(constraint)));
        let mut tableau = self.relaxation.tableau(|variable| node.open.contains(variable), demand);
        self.seconds += tableau.solve(cutoff, self.relaxation.most_pivots(), self.arch);
        tableau
    }

    /// The objective of the result is, as after a fresh start, the cost of the open variables alone.
    fn solve_from(&mut self, parent: Solved, node: &Node, cutoff: f32, tables: &Tables) -> Tableau {
        let mut tableau = Arc::unwrap_or_clone(parent.tableau);
        let objective_before = tableau.objective;
        let mut spent = 0.0;
        for (variable, cost) in self.relaxation.costs.iter().enumerate() {
            if !node.open.contains(variable) && !tableau.is_fixed(variable) {
                let is_taken = node.taken.contains(variable);
                tableau.fix(variable, is_taken);
                spent += if is_taken { *cost } else { 0.0 };
            }
        }
        for constraint in (0..tables.coverers.len()).filter(|&constraint| !node.uncovered.contains(constraint)) {
            tableau.drop_constraint(constraint);
        }
        self.seconds += tableau.solve(cutoff + spent, self.relaxation.most_pivots(), self.arch);
        if let Some((variable, value)) = parent.choice {
            self.learn(variable, value, node.taken.contains(variable), tableau.objective - objective_before);
        }
        tableau.objective -= spent;
        tableau
    }

    fn learn(&mut self, variable: usize, value: f32, is_taken: bool, gain: f32) {
        let cost = &mut self.pseudo_costs[variable][usize::from(is_taken)];
        cost.sum = PseudoCost::DECAY * cost.sum + gain.max(0.0) / distance(value, is_taken);
        cost.samples = PseudoCost::DECAY * cost.samples + 1.0;
    }

    /// The variable that promises to raise the bound most in both children, with its value.
    fn choose(&mut self, tableau: &Tableau, cutoff: f32) -> Option<(usize, f32)> {
        let promise = |(variable, value): (usize, f32)| {
            let gain = |is_taken| self.pseudo_costs[variable][usize::from(is_taken)].mean() * distance(value, is_taken);
            (score([false, true].map(gain)), variable, value)
        };
        let mut candidates: Vec<_> = tableau.solution().filter(|&(_, value)| value > 0.01).map(promise).collect();
        let mut trials = 0;
        let mut best = None;
        let mut best_score = f32::NEG_INFINITY;
        candidates.sort_unstable_by(|a, b| b.0.total_cmp(&a.0).then(a.1.cmp(&b.1)));
        for (mut own_score, variable, value) in candidates {
            let is_known = self.pseudo_costs[variable].iter().all(|cost| cost.samples >= PseudoCost::RELIABLE_SAMPLES);
            if !is_known && value < 0.99 && trials < MAX_TRIALS {
                trials += 1;
                own_score =
                    score([false, true].map(|is_taken| self.try_out(tableau, variable, value, is_taken, cutoff)));
            }
            if own_score > best_score {
                best = Some((variable, value));
                best_score = own_score;
            }
        }
        best
    }

    /// How much a few pivots raise the bound once a variable is fixed.
    fn try_out(&mut self, tableau: &Tableau, variable: usize, value: f32, is_taken: bool, cutoff: f32) -> f32 {
        let mut trial = tableau.clone();
        trial.fix(variable, is_taken);
        self.seconds += trial.solve(cutoff, TRIAL_PIVOTS, self.arch);
        let gain = trial.objective - tableau.objective;
        self.learn(variable, value, is_taken, gain);
        gain
    }
}

/// How far fixing a variable moves its value. It is never quite 0, so that it can divide.
fn distance(value: f32, is_taken: bool) -> f32 {
    if is_taken { 1.0 - value } else { value }.max(0.02)
}

/// How good a branch is that raises the bound by so much in its two children. The child that leaves the variable out
/// has the larger tree, so it counts twice.
fn score(gains: [f32; 2]) -> f32 {
    let [leaving, taking] = gains.map(|gain| gain.max(1e-3));
    leaving * leaving * taking
}
