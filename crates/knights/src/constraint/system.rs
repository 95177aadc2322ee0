//! A system of constraints. Its solutions are the sets of variables that meet them all.

use crate::geometry::{
    graph::{Graph, Vertex},
    grid::Cell,
};

/// A piece that may be taken into a solution or left out.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Variable {
    pub cell: Cell,
    /// In an army, which kind of piece it is.
    pub kind: u8,
    /// The pieces that it stands for. Under a symmetry they are a whole orbit, of which `cell` is the first square.
    pub pieces: u32,
    /// What it adds to the cost of a solution.
    pub cost: i128,
}

/// A square that has to be covered: a solution has at least one of its coverers.
#[derive(Clone, Debug)]
pub(crate) struct CoverConstraint {
    pub cell: Cell,
    /// Ascending.
    pub coverers: Vec<usize>,
}

/// A variable that counts towards a quota, and the number of pieces that it counts as.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Member {
    pub variable: usize,
    pub pieces: u32,
}

/// A solution has from `least` to `most` pieces among these members.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Quota {
    /// Ascending.
    pub members: Vec<Member>,
    pub least: u64,
    pub most: u64,
}

impl Quota {
    /// The pieces of all members together.
    pub fn size(&self) -> u64 {
        self.members.iter().map(|member| u64::from(member.pieces)).sum()
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct System {
    pub variables: Vec<Variable>,
    /// For each variable, ascending, those that no solution has together with it.
    pub conflicts: Vec<Vec<usize>>,
    pub cover_constraints: Vec<CoverConstraint>,
    pub quotas: Vec<Quota>,
    /// Which of the quotas is on the number of all pieces, if one is.
    pub total: Option<usize>,
}

impl System {
    /// The independent sets of an attack graph. `numbers` has the pieces of each kind of an army, or is empty.
    pub fn of_graph(graph: &Graph, numbers: &[usize]) -> Self {
        let mut system = Self::default();
        for vertex in graph.vertices() {
            let Vertex { kind, weight, .. } = graph.vertex(vertex);
            system.variables.push(Variable {
                cell: graph.cell(vertex),
                kind,
                pieces: weight.into(),
                cost: weight.into(),
            });
            system.conflicts.push(graph.neighbours(vertex).iter().map(|&other| other as usize).collect());
        }
        for (kind, &number) in numbers.iter().enumerate() {
            let members = system.members(|variable| usize::from(variable.kind) == kind);
            system.quotas.push(Quota { members, least: number as u64, most: number as u64 });
        }
        system
    }

    /// The number of variables.
    pub fn len(&self) -> usize {
        self.variables.len()
    }

    fn members(&self, is_member: impl Fn(&Variable) -> bool) -> Vec<Member> {
        let chosen = self.variables.iter().enumerate().filter(|(_, variable)| is_member(variable));
        chosen.map(|(index, variable)| Member { variable: index, pieces: variable.pieces }).collect()
    }

    /// Adds a quota on the number of all pieces.
    pub fn with_total(mut self, least: u64, most: u64) -> Self {
        let mut quota = Quota { members: self.members(|_| true), least, most };
        quota.most = most.min(quota.size());
        self.total = Some(self.quotas.len());
        self.quotas.push(quota);
        self
    }

    /// The quota on the number of all pieces, if there is one.
    pub fn total_quota(&self) -> Option<&Quota> {
        self.total.map(|index| &self.quotas[index])
    }

    /// The quotas of rows, columns, regions and kinds: all but the total.
    pub fn group_quotas(&self) -> impl Iterator<Item = &Quota> {
        self.quotas.iter().enumerate().filter(|(index, _)| Some(*index) != self.total).map(|(_, quota)| quota)
    }

    /// An upper bound on the bits of a count of solutions: n variables have at most 2ⁿ subsets, and at most nᵏ of size
    /// k.
    pub fn count_bits(&self) -> usize {
        let listing =
            self.most_pieces().map_or(usize::MAX, |pieces| pieces as usize * ((self.len() | 1).ilog2() as usize + 1));
        1 + self.len().min(listing)
    }

    /// The most pieces that a solution may have, if the total rules some number out.
    pub fn most_pieces(&self) -> Option<u64> {
        self.total_quota().filter(|total| total.most < total.size()).map(|total| total.most)
    }

    /// The solution that consists of these variables.
    pub fn solution(&self, variables: Vec<usize>) -> Solution {
        Solution { cost: variables.iter().map(|&variable| self.variables[variable].cost).sum(), variables }
    }

    pub fn has_conflicts(&self) -> bool {
        self.conflicts.iter().any(|others| !others.is_empty())
    }

    /// Whether one constraint alone cannot be met.
    pub fn is_obviously_unsolvable(&self) -> bool {
        let lacks_coverer = self.cover_constraints.iter().any(|constraint| constraint.coverers.is_empty());
        lacks_coverer || self.quotas.iter().any(|quota| quota.least > quota.most.min(quota.size()))
    }

    /// For each variable, the cover constraints that it covers, ascending.
    pub fn covered_constraints(&self) -> Vec<Vec<usize>> {
        let mut covered = vec![Vec::new(); self.len()];
        for (index, constraint) in self.cover_constraints.iter().enumerate() {
            for &coverer in &constraint.coverers {
                covered[coverer].push(index);
            }
        }
        covered
    }

    /// The system on these variables, numbered in this order. A quota asks for less by the members that are left out.
    pub fn on_variables(&self, order: &[usize]) -> Self {
        let mut new_numbers = vec![None; self.len()];
        for (new, &old) in order.iter().enumerate() {
            new_numbers[old] = Some(new);
        }
        let renumbered = |variables: &[usize]| {
            let mut kept: Vec<usize> = variables.iter().filter_map(|&old| new_numbers[old]).collect();
            kept.sort_unstable();
            kept
        };
        let new_quota = |old: &Quota| {
            let new_member = |old: &Member| Some(Member { variable: new_numbers[old.variable]?, pieces: old.pieces });
            let mut quota = Quota { members: old.members.iter().filter_map(new_member).collect(), ..*old };
            quota.members.sort_unstable();
            quota.least = old.least.saturating_sub(old.size() - quota.size());
            quota
        };
        Self {
            variables: order.iter().map(|&old| self.variables[old]).collect(),
            conflicts: order.iter().map(|&old| renumbered(&self.conflicts[old])).collect(),
            cover_constraints: self
                .cover_constraints
                .iter()
                .map(|old| CoverConstraint { cell: old.cell, coverers: renumbered(&old.coverers) })
                .collect(),
            quotas: self.quotas.iter().map(new_quota).collect(),
            total: self.total,
        }
    }

    /// For each variable, the lowest one that conflicts and cover constraints link it to. Those with the same are a
    /// component.
    pub fn components(&self) -> Vec<usize> {
        let covered_constraints = self.covered_constraints();
        let mut lowest: Vec<Option<usize>> = vec![None; self.len()];
        let mut is_constraint_followed = vec![false; self.cover_constraints.len()];
        for root in 0..self.len() {
            let mut waiting = vec![root];
            while let Some(variable) = waiting.pop() {
                if lowest[variable].is_some() {
                    continue;
                }
                lowest[variable] = Some(root);
                waiting.extend(&self.conflicts[variable]);
                for &constraint in &covered_constraints[variable] {
                    if !is_constraint_followed[constraint] {
                        is_constraint_followed[constraint] = true;
                        waiting.extend(&self.cover_constraints[constraint].coverers);
                    }
                }
            }
        }
        lowest.into_iter().flatten().collect()
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Solution {
    pub cost: i128,
    /// In any order.
    pub variables: Vec<usize>,
}
