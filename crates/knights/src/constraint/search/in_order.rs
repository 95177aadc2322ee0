//! The solutions one by one, as ascending lists of variables are ordered in a dictionary.
//!
//! Deciding the variables in order gives that order, but under quotas it meets very many dead ends. So each node is
//! first explored by a search that may branch in any order. If it finds only a few solutions, they are sorted;
//! otherwise the node is split in order.

use std::cmp::Reverse;

use super::{
    node::Node,
    propagate::{Outcome, Propagator},
    tables::Tables,
    tree::{Report, Tree},
};
use crate::{
    base::{error::Result, sort::sort_by_key},
    geometry::grid::Cell,
};

/// A node with up to this many solutions is not split.
const FEW_SOLUTIONS: usize = 4;

struct Branch {
    node: Node,
    /// Whether the variables that the node has taken have been given as a solution.
    is_given: bool,
}

pub(crate) struct InOrder {
    pub tables: Tables,
    /// The first variable after all placed pieces. No solution ends before it, because the placed pieces count in the
    /// order.
    past_placed: usize,
    /// The branches that are still to come, the next one last.
    waiting: Vec<Branch>,
    /// The free search, and what it has found of the next branch, if it has started on that.
    scout: Tree,
    scouted: Option<Vec<Vec<usize>>>,
    /// The solutions that are due, the next one last.
    due: Vec<Vec<usize>>,
}

impl InOrder {
    pub fn new(tables: Tables, last_placed: Option<Cell>, arch: pulp::Arch) -> Self {
        let root = Node::root(&tables);
        let scout = Tree::new(root.clone(), Propagator::new(&tables, arch));
        let past_placed = tables.variables.partition_point(|variable| Some(variable.cell) < last_placed);
        Self {
            tables,
            past_placed,
            waiting: vec![Branch { node: root, is_given: false }],
            scout,
            scouted: None,
            due: Vec::new(),
        }
    }

    /// The next solution. If the report stops the search, a later call carries on.
    pub fn next(&mut self, report: &mut Report) -> Result<Option<Vec<usize>>> {
        while self.due.is_empty() && !self.waiting.is_empty() {
            self.scout.report(&self.tables, report)?;
            let few_solutions = if self.tables.has_quotas() { self.scout_next_branch(report)? } else { None };
            let Some(branch) = self.waiting.pop() else { break };
            match few_solutions {
                Some(solutions) => self.give_sorted(solutions, &branch),
                None => self.split(branch),
            }
        }
        Ok(self.due.pop())
    }

    /// The solutions of the next branch, if there are few.
    fn scout_next_branch(&mut self, report: &mut Report) -> Result<Option<Vec<Vec<usize>>>> {
        let solutions = self.scouted.get_or_insert_with(|| {
            self.scout.restart(self.waiting[self.waiting.len() - 1].node.clone());
            Vec::new()
        });
        while solutions.len() <= FEW_SOLUTIONS
            && let Some(node) = self.scout.next_solution(&self.tables, report)?
        {
            solutions.push(node.taken.iter().collect());
            self.scout.finish(node);
        }
        Ok(self.scouted.take().filter(|solutions| solutions.len() <= FEW_SOLUTIONS))
    }

    fn give_sorted(&mut self, mut solutions: Vec<Vec<usize>>, branch: &Branch) {
        if branch.is_given {
            solutions.retain(|solution| solution.len() > branch.node.taken.len());
        }
        // The placed pieces sort as one more item, between the variables before and after them.
        sort_by_key(&mut solutions, |solution| {
            let mut items: Vec<_> = solution.iter().map(|&variable| (variable, true)).collect();
            items.insert(solution.partition_point(|&variable| variable < self.past_placed), (self.past_placed, false));
            Reverse(items)
        });
        self.due = solutions;
    }

    /// Splits a branch on its first open variable.
    fn split(&mut self, Branch { mut node, mut is_given }: Branch) {
        let taken_before = node.taken.len();
        if self.scout.propagator.propagate(&mut node, &self.tables) == Outcome::Dead {
            return;
        }
        is_given &= node.taken.len() == taken_before;
        let first_open = node.open.iter().next();
        // A list sorts before the lists that extend it.
        let precedes_the_others = first_open.is_none_or(|first_open| {
            first_open >= self.past_placed && node.taken.iter().all(|taken| taken < first_open)
        });
        if !is_given && precedes_the_others && node.is_solution(&self.tables) {
            self.due.push(node.taken.iter().collect());
            is_given = true;
        }
        if let Some(variable) = first_open {
            let mut with = Node::default();
            node.split(variable, &mut with, &self.tables);
            self.waiting.push(Branch { node, is_given });
            self.waiting.push(Branch { node: with, is_given: false });
        }
    }
}
