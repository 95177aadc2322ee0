//! What a search finds: the counts and the cheapest solution.

use std::collections::{BTreeMap, VecDeque};

use dashu_int::UBig;

use super::{
    node::Node,
    propagate::{Outcome, Propagator},
    tables::Tables,
    tree::{Report, Tree, report_to},
};
use crate::{
    base::error::Result,
    constraint::system::Solution,
    work::{cost::Cost, job::Job},
};

/// Search prefixes: nodes that together have each solution once, to be searched apart. There are at most `wanted`.
pub(crate) fn prefixes(tables: &Tables, wanted: usize, arch: pulp::Arch) -> Vec<Node> {
    let mut propagator = Propagator::new(tables, arch);
    let mut waiting = VecDeque::from([Node::root(tables)]);
    let mut solved = Vec::new();
    // The number of splits is limited, because a narrow tree would never yield enough prefixes.
    for _ in 0..2 * wanted {
        if waiting.len() + solved.len() >= wanted {
            break;
        }
        let Some(mut node) = waiting.pop_front() else { break };
        match next_branch(propagator.propagate(&mut node, tables), &node, tables) {
            Outcome::Dead => {}
            Outcome::Solved => solved.push(node),
            Outcome::Branch(variable) => {
                let mut with = Node::default();
                node.split(variable, &mut with, tables);
                waiting.extend([with, node]);
            }
        }
    }
    solved.extend(waiting);
    let share = 1.0 / solved.len().max(1) as f64;
    solved.into_iter().map(|node| Node { share, ..node }).collect()
}

/// A number that tells these search prefixes from others. It is the same on every machine and in every release.
pub(crate) fn fingerprint<'a>(prefixes: impl IntoIterator<Item = &'a Node>) -> u64 {
    /// The 64-bit prime of the Fowler–Noll–Vo hash.
    const PRIME: u64 = 0x100_0000_01b3;
    let mut fingerprint: u64 = 0;
    for set in prefixes.into_iter().flat_map(|node| [&node.taken, &node.open]) {
        for number in set.iter().map(|variable| variable as u64).chain([u64::MAX]) {
            fingerprint = (fingerprint ^ number).wrapping_mul(PRIME);
        }
    }
    fingerprint
}

/// A solved node is split further for a count, unless any choice of its open variables is a solution too.
pub(super) fn next_branch(outcome: Outcome, node: &Node, tables: &Tables) -> Outcome {
    if outcome != Outcome::Solved {
        return outcome;
    }
    let is_free = |variable: usize| {
        let is_only_in_total =
            tables.memberships[variable].iter().all(|membership| Some(membership.group) == tables.total);
        let has_rival = node.open.count_common(&tables.conflicts[variable]) > 0;
        tables.variables[variable].pieces == 1 && is_only_in_total && !has_rival
    };
    node.open.iter().find(|&variable| !is_free(variable)).map_or(Outcome::Solved, Outcome::Branch)
}

/// Calls `visit` for each node whose variables are a solution, together with any of its open ones that the total
/// allows.
fn visit_leaves(tables: &Tables, mut tree: Tree, report: &mut Report, mut visit: impl FnMut(&Node)) -> Result<()> {
    while let Some(node) = tree.next_solved(tables, report)? {
        if let Outcome::Branch(variable) = next_branch(Outcome::Solved, &node, tables) {
            tree.split(node, variable, tables);
        } else {
            visit(&node);
            tree.finish(node);
        }
    }
    tree.report(tables, report)
}

/// For each variable, the solutions in a tree that have it; and last, all solutions. Any total must leave no choice.
pub(crate) fn uses(tables: &Tables, tree: Tree, report: &mut Report) -> Result<Vec<UBig>> {
    let all = tables.variables.len();
    let mut uses = vec![UBig::ZERO; all + 1];
    visit_leaves(tables, tree, report, |node| {
        let solutions = UBig::ONE << node.open.len();
        for variable in node.taken.iter().chain([all]) {
            uses[variable] += &solutions;
        }
        for variable in node.open.iter() {
            uses[variable] += &solutions >> 1;
        }
    })?;
    Ok(uses)
}

/// The solutions in a tree with 0, 1, 2, … pieces.
pub(crate) fn count_by_pieces(tables: &Tables, tree: Tree, report: &mut Report) -> Result<Vec<UBig>> {
    // The number of leaves, by their pieces and their open variables.
    let mut leaves: BTreeMap<[usize; 2], u64> = BTreeMap::new();
    visit_leaves(tables, tree, report, |node| {
        let pieces = node.taken.iter().map(|variable| tables.variables[variable].pieces as usize).sum();
        *leaves.entry([pieces, node.open.len()]).or_default() += 1;
    })?;

    let most_pieces = tables.total.map_or(usize::MAX, |total| tables.groups[total].most as usize);
    let mut counts = Vec::new();
    for ([pieces, open], nodes) in leaves {
        let mut ways = UBig::from(nodes);
        for added in 0..=open.min(most_pieces - pieces) {
            counts.resize(counts.len().max(pieces + added + 1), UBig::ZERO);
            counts[pieces + added] += &ways;
            ways = ways * (open - added) / (added + 1);
        }
    }
    Ok(counts)
}

/// Every solution, as its variables.
pub(crate) fn all_solutions(tables: &Tables, job: Job) -> Result<Vec<Vec<usize>>> {
    let mut tree = Tree::new(Node::root(tables), Propagator::new(tables, job.instructions().arch()));
    let mut solutions = Vec::new();
    let mut bytes = 0;
    while let Some(node) = tree.next_solution(tables, &mut report_to(job))? {
        let solution: Vec<usize> = node.taken.iter().collect();
        bytes += 2 * size_of::<Vec<usize>>() + size_of::<usize>() * solution.capacity();
        job.charge(Cost::memory(bytes as f64))?;
        solutions.push(solution);
        tree.finish(node);
    }
    Ok(solutions)
}

/// Improves `best` to a cheapest solution, if there is any. If the report stops it, `best` is the best so far.
pub(crate) fn improve(
    tables: &Tables,
    best: &mut Option<Solution>,
    arch: pulp::Arch,
    report: &mut Report,
) -> Result<()> {
    assert!(tables.variables.iter().all(|variable| variable.pieces == 1), "the bound on costs knows no symmetry");
    let mut tree = Tree::new(Node::root(tables), Propagator::new(tables, arch));
    tree.propagator.limit = Some(limit_to_beat(best.as_ref()));
    while let Some(node) = tree.next_solved(tables, report)? {
        if best.as_ref().is_none_or(|best| node.spent < best.cost) {
            *best = Some(Solution { cost: node.spent, variables: node.taken.iter().collect() });
            tree.propagator.limit = Some(limit_to_beat(best.as_ref()));
        }
        match most_gaining(&node, tables) {
            Some(variable) => tree.split(node, variable, tables),
            None => tree.finish(node),
        }
    }
    Ok(())
}

/// The limit on the cost of anything better.
pub(crate) fn limit_to_beat(best: Option<&Solution>) -> i128 {
    // Without a solution any will do, and half the range leaves room to subtract any cost.
    best.map_or(i128::MAX / 2, |best| best.cost - 1)
}

/// The open variable that would lower the cost most, if any would.
pub(crate) fn most_gaining(node: &Node, tables: &Tables) -> Option<usize> {
    let mut gaining = tables.by_cost.iter().copied().take_while(|&variable| tables.variables[variable].cost < 0);
    gaining.find(|&variable| node.open.contains(variable))
}
