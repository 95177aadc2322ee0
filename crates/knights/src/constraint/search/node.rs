//! Some decisions, and what they leave open.

use super::tables::Tables;
use crate::base::bit_set::BitSet;

#[derive(Debug, Default)]
pub(crate) struct Node {
    pub taken: BitSet,
    /// The variables that are neither taken nor ruled out.
    pub open: BitSet,
    /// Those that were open when the groups were last looked at; `None` if they never were.
    pub open_before: Option<BitSet>,
    pub uncovered: BitSet,
    /// The pieces in each group.
    pub held: Vec<i64>,
    /// The cost of the variables that are taken.
    pub spent: i128,
    /// Its share of the whole search, if both ways from each branch counted alike.
    pub share: f64,
}

/// Copying into a node reuses its memory.
impl Clone for Node {
    fn clone(&self) -> Self {
        let mut copy = Self::default();
        copy.clone_from(self);
        copy
    }

    fn clone_from(&mut self, source: &Self) {
        let Self { taken, open, open_before, uncovered, held, spent, share } = source;
        self.taken.clone_from(taken);
        self.open.clone_from(open);
        self.open_before.clone_from(open_before);
        self.uncovered.clone_from(uncovered);
        self.held.clone_from(held);
        self.spent = *spent;
        self.share = *share;
    }
}

impl Node {
    /// Nothing is decided.
    pub fn root(tables: &Tables) -> Self {
        Self {
            taken: BitSet::new(tables.variables.len()),
            open: BitSet::full(tables.variables.len()),
            open_before: None,
            uncovered: BitSet::full(tables.coverers.len()),
            held: vec![0; tables.groups.len()],
            spent: 0,
            share: 1.0,
        }
    }

    /// Takes an open variable.
    #[inline(always)]
    pub fn take(&mut self, variable: usize, tables: &Tables) {
        self.taken.insert(variable);
        self.open.remove(variable);
        self.open.remove_all(&tables.conflicts[variable]);
        self.uncovered.remove_all(&tables.covered_constraints[variable]);
        self.spent += tables.variables[variable].cost;
        for membership in &tables.memberships[variable] {
            self.held[membership.group] += membership.pieces;
        }
    }

    /// Splits it on an open variable: this node leaves it out, and `with` becomes the one that takes it.
    #[inline(always)]
    pub fn split(&mut self, variable: usize, with: &mut Self, tables: &Tables) {
        self.share /= 2.0;
        with.clone_from(self);
        with.take(variable, tables);
        self.open.remove(variable);
    }

    /// Whether the variables that are taken meet every constraint by themselves.
    pub fn is_solution(&self, tables: &Tables) -> bool {
        let mut groups = tables.groups.iter().zip(&self.held);
        self.uncovered.is_empty() && groups.all(|(group, held)| (group.least..=group.most).contains(held))
    }
}
