//! Which bits of a state stand for what. A constraint has bits from its first variable to its last.

use std::ops::Range;

use crate::{base::sort::sort_by_key, constraint::system::System};

pub(super) struct BitLayout {
    /// The length of a state.
    pub len: usize,
    /// For each cover constraint, the bit that is set once it is covered.
    pub covered: Vec<usize>,
    /// For each variable, the bit that is set once an earlier one has ruled it out.
    pub closed: Vec<usize>,
    /// For each quota, the bits that count its pieces.
    pub counters: Vec<Range<usize>>,
    /// For each variable, the bits that are free again after it.
    pub ending: Vec<Vec<Range<usize>>>,
}

impl BitLayout {
    pub fn new(system: &System) -> Self {
        // Each use is its first variable, its last variable and its width. The total lasts beyond the last variable.
        let mut uses = Vec::new();
        for constraint in &system.cover_constraints {
            let ends = [constraint.coverers.first(), constraint.coverers.last()];
            uses.push((ends.map(|end| end.copied().unwrap_or(0)), 1));
        }
        for (variable, conflicts) in system.conflicts.iter().enumerate() {
            uses.push(([conflicts.first().map_or(variable, |&first| first.min(variable)), variable], 1));
        }
        for (index, quota) in system.quotas.iter().enumerate() {
            let [first, last] =
                [quota.members.first(), quota.members.last()].map(|end| end.map_or(0, |end| end.variable));
            let last = if system.total == Some(index) { system.len() } else { last };
            let heaviest = quota.members.iter().map(|member| u64::from(member.pieces)).max().unwrap_or(1);
            uses.push(([first, last], (quota.most.min(quota.size()) + heaviest).ilog2() as usize + 1));
        }

        let mut by_start: Vec<usize> = (0..uses.len()).collect();
        sort_by_key(&mut by_start, |&index| uses[index].0[0]);
        let mut ranges = vec![0..0; uses.len()];
        let mut ending = vec![Vec::new(); system.len() + 1];
        // For each bit, the first variable at which it is free.
        let mut free_from: Vec<usize> = Vec::new();
        for index in by_start {
            let ([first, last], width) = uses[index];
            let is_free = |bits: &[usize]| bits.iter().all(|&free| free <= first);
            let start = free_from.windows(width).position(is_free).unwrap_or(free_from.len());
            free_from.resize(free_from.len().max(start + width), 0);
            free_from[start..start + width].fill(last + 1);
            ranges[index] = start..start + width;
            ending[last].push(start..start + width);
        }

        let counters = ranges.split_off(system.cover_constraints.len() + system.len());
        let mut covered: Vec<usize> = ranges.into_iter().map(|range| range.start).collect();
        let closed = covered.split_off(system.cover_constraints.len());
        Self { len: free_from.len(), covered, closed, counters, ending }
    }
}
