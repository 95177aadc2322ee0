//! What a node forces, and where to branch.
//!
//! The bounds rest on *cliques*: variables that all conflict with each other, such as a block of 2×2 squares for kings.
//! A solution has at most one of each.

use super::{node::Node, tables::Tables};
use crate::base::{bit_set::BitSet, vector::vectorized};

/// The status of a node after propagation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Outcome {
    /// It has no solution.
    Dead,
    /// A constraint is not met yet. This variable would help to meet the tightest one.
    Branch(usize),
    /// Its variables are a solution. There may be others that have some open ones too.
    Solved,
}

/// The node has no solution.
struct Dead;

/// The constraint that leaves the least freedom, so far.
#[derive(Clone, Copy)]
enum Tightest {
    Cover(usize),
    Group(usize),
}

#[derive(Default)]
struct Clique {
    first: usize,
    size: usize,
    /// The open variables that conflict with all its members.
    rivals: BitSet,
}

/// Propagates constraints, and keeps its working memory from one to the next.
pub(crate) struct Propagator {
    /// Solutions that cost more are of no interest.
    pub limit: Option<i128>,
    /// The sets that it has looked at, as a measure of work.
    pub looks: u64,
    /// How often each group has been the one to end a node. Branching there finds the next dead end sooner.
    failures: Vec<f64>,
    cliques: Vec<Clique>,
    gains: Vec<(usize, usize)>,
    variables_by_gain: Vec<usize>,
    forcing_constraints: Vec<usize>,
    open_at_start: BitSet,
    arch: pulp::Arch,
}

impl Propagator {
    pub fn new(tables: &Tables, arch: pulp::Arch) -> Self {
        Self {
            limit: None,
            looks: 0,
            failures: vec![1.0; tables.groups.len()],
            cliques: Vec::new(),
            gains: Vec::new(),
            variables_by_gain: Vec::new(),
            forcing_constraints: Vec::new(),
            open_at_start: BitSet::default(),
            arch,
        }
    }

    /// Makes the decisions that a node forces.
    pub fn propagate(&mut self, node: &mut Node, tables: &Tables) -> Outcome {
        // This lets all that is inlined here count bits with one instruction.
        vectorized(
            self.arch,
            #[inline(always)]
            || match self.reach_fixed_point(node, tables) {
                Ok(()) => self.choose(node, tables),
                Err(Dead) => Outcome::Dead,
            },
        )
    }

    #[inline(always)]
    fn reach_fixed_point(&mut self, node: &mut Node, tables: &Tables) -> Result<(), Dead> {
        loop {
            self.looks += 8;
            self.open_at_start.clone_from(&node.open);
            self.propagate_groups(node, tables)?;
            self.propagate_limits(node, tables)?;
            self.propagate_cover_constraints(node, tables)?;
            if node.open == self.open_at_start {
                return Ok(());
            }
        }
    }

    #[inline(always)]
    fn propagate_groups(&mut self, node: &mut Node, tables: &Tables) -> Result<(), Dead> {
        for (index, group) in tables.groups.iter().enumerate() {
            let has_changed =
                node.open_before.as_ref().is_none_or(|open| open.differs_within(&node.open, &group.members));
            if has_changed && let Err(Dead) = self.propagate_group(index, node, tables) {
                self.failures[index] += 1.0;
                return Err(Dead);
            }
        }
        self.looks += tables.groups.len() as u64;
        node.open_before.get_or_insert_default().clone_from(&self.open_at_start);
        Ok(())
    }

    #[inline(always)]
    fn propagate_group(&mut self, index: usize, node: &mut Node, tables: &Tables) -> Result<(), Dead> {
        let group = &tables.groups[index];
        if node.held[index] > group.most {
            return Err(Dead);
        }
        if node.held[index] == group.most {
            node.open.remove_all(&group.members);
        }
        let lacking = group.least - node.held[index];
        if lacking <= 0 {
            return Ok(());
        }
        let lacking_variables = (lacking as usize).div_ceil(group.heaviest as usize);
        let cliques = self.divide(&group.in_line, lacking_variables + 1, node, tables);
        if cliques < lacking_variables {
            return Err(Dead);
        }
        if cliques == lacking_variables {
            // Each clique then has a variable of the solution.
            for clique in &self.cliques[..cliques] {
                node.open.subtract(&clique.rivals);
            }
            for clique in self.cliques[..cliques].iter().filter(|clique| clique.size == 1) {
                if !node.open.contains(clique.first) {
                    return Err(Dead);
                }
                node.take(clique.first, tables);
            }
        }
        Ok(())
    }

    /// Divides the open ones among these variables into cliques, each joining the latest that it can. Returns their
    /// number, and stops early if that reaches `enough`.
    #[inline(always)]
    fn divide(&mut self, variables: &[usize], enough: usize, node: &Node, tables: &Tables) -> usize {
        let mut len = 0;
        for &variable in variables.iter().filter(|&&variable| node.open.contains(variable)) {
            self.looks += 2 + len as u64 / 8;
            let joined = self.cliques[..len].iter().rposition(|clique| clique.rivals.contains(variable));
            if joined.is_none() {
                if self.cliques.len() == len {
                    self.cliques.push(Clique::default());
                }
                let clique = &mut self.cliques[len];
                clique.first = variable;
                clique.size = 0;
                clique.rivals.clone_from(&node.open);
                len += 1;
                if len == enough {
                    break;
                }
            }
            let clique = &mut self.cliques[joined.unwrap_or(len - 1)];
            clique.size += 1;
            clique.rivals.keep_common(&tables.conflicts[variable]);
        }
        len
    }

    /// Propagates the limits on the pieces and on the cost.
    #[inline(always)]
    fn propagate_limits(&mut self, node: &mut Node, tables: &Tables) -> Result<(), Dead> {
        let mut fewest_more = 0;
        let mut most_more = usize::MAX;
        if let Some(total) = tables.total {
            fewest_more = (tables.groups[total].least - node.held[total]).max(0) as usize;
            most_more = (tables.groups[total].most - node.held[total]).max(0) as usize;
        }
        if let Some(limit) = self.limit {
            let to_spend = limit - node.spent;
            if self.least_further_cost(fewest_more, most_more, node, tables) > to_spend {
                return Err(Dead);
            }
            let cheapest_open = tables.by_cost.iter().find(|&&variable| node.open.contains(variable));
            if let Some(cost) = cheapest_open.map(|&variable| tables.variables[variable].cost).filter(|&cost| cost > 0)
            {
                most_more = most_more.min((to_spend / cost).try_into().unwrap_or(usize::MAX));
            }
        }
        self.propagate_cover_limit(most_more, node, tables)
    }

    /// A lower bound on the cost of taking from `fewest` to `most` more variables. Every variable must stand for one
    /// piece.
    #[inline(always)]
    fn least_further_cost(&mut self, fewest: usize, most: usize, node: &Node, tables: &Tables) -> i128 {
        let cost = |variable: usize| tables.variables[variable].cost;
        let negative = tables.by_cost.partition_point(|&variable| cost(variable) < 0);
        if most == 0 || (fewest == 0 && negative == 0) {
            return 0;
        }
        let candidates = if fewest == 0 { &tables.by_cost[..negative] } else { &tables.by_cost[..] };
        // The first variable of each clique is its cheapest, and they cost more from clique to clique.
        let cliques = self.divide(candidates, most, node, tables);
        let costs = self.cliques[..cliques].iter().map(|clique| cost(clique.first));
        costs.enumerate().filter(|&(index, cost)| index < fewest || cost < 0).map(|(_, cost)| cost).sum()
    }

    /// At most `most_more` variables may still be taken. Rules out any that cannot cover what is left, even
    /// with the best of the others.
    #[inline(always)]
    fn propagate_cover_limit(&mut self, most_more: usize, node: &mut Node, tables: &Tables) -> Result<(), Dead> {
        let uncovered = node.uncovered.len();
        if most_more >= uncovered {
            return Ok(());
        }
        if most_more == 0 {
            return Err(Dead);
        }
        self.gains.clear();
        self.variables_by_gain.clear();
        self.variables_by_gain.resize(uncovered + 1, 0);
        for variable in node.open.iter() {
            let gain = node.uncovered.count_common(&tables.covered_constraints[variable]);
            self.gains.push((variable, gain));
            self.variables_by_gain[gain] += 1;
        }
        self.looks += self.gains.len() as u64;

        let mut others = most_more - 1;
        let mut gain_of_others = 0;
        for (gain, &variables) in self.variables_by_gain.iter().enumerate().rev() {
            let used = variables.min(others);
            gain_of_others += used * gain;
            others -= used;
        }
        for &(variable, gain) in &self.gains {
            if gain + gain_of_others < uncovered {
                node.open.remove(variable);
            }
        }
        if node.open.is_empty() { Err(Dead) } else { Ok(()) }
    }

    /// Fails if an uncovered cover constraint has no open coverer, and takes the coverer of each that has just one.
    #[inline(always)]
    fn propagate_cover_constraints(&mut self, node: &mut Node, tables: &Tables) -> Result<(), Dead> {
        self.forcing_constraints.clear();
        for constraint in node.uncovered.iter() {
            self.looks += 1;
            match node.open.count_common(&tables.coverers[constraint]) {
                0 => return Err(Dead),
                1 => self.forcing_constraints.push(constraint),
                _ => {}
            }
        }
        for &constraint in &self.forcing_constraints {
            // An earlier one may have covered it, or ruled its coverer out.
            if node.uncovered.contains(constraint) {
                let coverer = node.open.common(&tables.coverers[constraint]).next().ok_or(Dead)?;
                node.take(coverer, tables);
            }
        }
        Ok(())
    }

    /// Chooses the variable to branch on, once propagation has reached a fixed point.
    #[inline(always)]
    fn choose(&mut self, node: &Node, tables: &Tables) -> Outcome {
        let mut tightest = None;
        let mut least_freedom = f64::INFINITY;
        let mut consider = |constraint: Tightest, freedom: f64| {
            if freedom < least_freedom {
                tightest = Some(constraint);
                least_freedom = freedom;
            }
        };
        for constraint in node.uncovered.iter() {
            self.looks += 1;
            consider(Tightest::Cover(constraint), node.open.count_common(&tables.coverers[constraint]) as f64);
        }
        for (index, group) in tables.groups.iter().enumerate() {
            // Branch on the total only once all cover constraints are covered, since covering them adds pieces anyway.
            let waits_for_constraints = Some(index) == tables.total && !node.uncovered.is_empty();
            if node.held[index] < group.least && !waits_for_constraints {
                self.looks += 1;
                let open = node.open.count_common(&group.members) as f64;
                consider(Tightest::Group(index), open / self.failures[index]);
            }
        }
        let variable = match tightest {
            None => return Outcome::Solved,
            Some(Tightest::Cover(constraint)) => self.best_coverer(constraint, node, tables),
            Some(Tightest::Group(group)) => self.best_member(group, node, tables),
        };
        variable.map_or(Outcome::Dead, Outcome::Branch)
    }

    /// The one that covers most for its cost.
    #[inline(always)]
    fn best_coverer(&self, constraint: usize, node: &Node, tables: &Tables) -> Option<usize> {
        let price = |&variable: &usize| {
            let gain = node.uncovered.count_common(&tables.covered_constraints[variable]);
            tables.variables[variable].cost as f64 / gain as f64
        };
        node.open.common(&tables.coverers[constraint]).min_by(|a, b| price(a).total_cmp(&price(b)))
    }

    /// The cheapest if costs matter, and otherwise the one that rules out most.
    #[inline(always)]
    fn best_member(&mut self, group: usize, node: &Node, tables: &Tables) -> Option<usize> {
        self.looks += node.open.count_common(&tables.groups[group].members) as u64;
        let members = node.open.common(&tables.groups[group].members);
        if self.limit.is_some() {
            return members.min_by_key(|&variable| tables.variables[variable].cost);
        }
        members.max_by_key(|&variable| node.open.count_common(&tables.conflicts[variable]))
    }
}
