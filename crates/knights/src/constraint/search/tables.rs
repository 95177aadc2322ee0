//! A system as sets of bits, for the search.

use rustc_hash::FxHashMap;

use crate::{
    base::{bit_set::FixedSet, sort::sort_by_key},
    constraint::system::{Member, Quota, System, Variable},
    work::cost::{Cost, NANOSECOND},
};

/// A quota, or the sum of two.
pub(crate) struct Group {
    pub members: FixedSet,
    /// The members along the group's longer side, so that those which conflict come close together.
    pub in_line: Vec<usize>,
    pub least: i64,
    pub most: i64,
    /// The most pieces that one member counts for.
    pub heaviest: i64,
}

/// A group that a variable is in, and the pieces that it counts for there.
pub(crate) struct Membership {
    pub group: usize,
    pub pieces: i64,
}

pub(crate) struct Tables {
    pub variables: Vec<Variable>,
    /// For each variable, those that conflict with it, the cover constraints that it covers, and its groups.
    pub conflicts: Vec<FixedSet>,
    pub covered_constraints: Vec<FixedSet>,
    pub memberships: Vec<Vec<Membership>>,
    /// For each cover constraint.
    pub coverers: Vec<FixedSet>,
    pub groups: Vec<Group>,
    /// The group of all pieces, if there is one.
    pub total: Option<usize>,
    /// The variables, cheapest first.
    pub by_cost: Vec<usize>,
}

impl Tables {
    /// The cost of [`Self::new`], with the memory for a search's nodes.
    pub fn cost(system: &System) -> Cost {
        let span = |members: &Vec<usize>| match members[..] {
            [first, .., last] => (last - first) / 64 + 2,
            _ => 1,
        };
        let coverers = || system.cover_constraints.iter().map(|constraint| &constraint.coverers);
        let words = system.conflicts.iter().map(span).sum::<usize>() + 2 * coverers().map(span).sum::<usize>();
        let entries = system.conflicts.iter().chain(coverers()).map(|members| 10 + members.len()).sum::<usize>();
        let node_bytes = (3 * system.len() + system.cover_constraints.len()) / 8 + 16 * system.quotas.len();
        Cost {
            seconds: (20 * entries + words) as f64 * NANOSECOND,
            bytes: (8 * words + 8 * entries) as f64 + system.len() as f64 * node_bytes as f64 / 3.0,
        }
    }

    pub fn new(system: &System) -> Self {
        let sums = crowded_sums(system);
        let mut memberships: Vec<Vec<Membership>> = system.variables.iter().map(|_| Vec::new()).collect();
        let mut groups = Vec::new();
        for quota in system.quotas.iter().chain(&sums) {
            for member in &quota.members {
                memberships[member.variable].push(Membership { group: groups.len(), pieces: member.pieces.into() });
            }
            groups.push(Group::new(quota, &system.variables));
        }
        let mut by_cost: Vec<usize> = (0..system.len()).collect();
        sort_by_key(&mut by_cost, |&variable| system.variables[variable].cost);
        Self {
            variables: system.variables.clone(),
            conflicts: system.conflicts.iter().map(|others| FixedSet::new(others)).collect(),
            covered_constraints: system
                .covered_constraints()
                .iter()
                .map(|constraints| FixedSet::new(constraints))
                .collect(),
            memberships,
            coverers: system.cover_constraints.iter().map(|constraint| FixedSet::new(&constraint.coverers)).collect(),
            groups,
            total: system.total,
            by_cost,
        }
    }

    /// Whether a solution must have some number of pieces somewhere.
    pub fn has_quotas(&self) -> bool {
        !self.groups.is_empty()
    }
}

impl Group {
    fn new(quota: &Quota, variables: &[Variable]) -> Self {
        let mut in_line: Vec<usize> = quota.members.iter().map(|member| member.variable).collect();
        let length_along = |axis: usize| {
            let places = || in_line.iter().map(|&variable| variables[variable].cell[axis]);
            places().max().unwrap_or(0) - places().min().unwrap_or(0)
        };
        let long_axis = usize::from(length_along(1) > length_along(0));
        sort_by_key(&mut in_line, |&variable| variables[variable].cell[long_axis]);
        // Capped at one more than the size, the bounds fit an `i64`. Such a least is still impossible, and such a most
        // still never binds.
        let within_reach = |pieces: u64| pieces.min(quota.size() + 1) as i64;
        Self {
            members: FixedSet::new(&in_line),
            in_line,
            least: within_reach(quota.least),
            most: within_reach(quota.most),
            heaviest: quota.members.iter().map(|member| member.pieces.into()).max().unwrap_or(1),
        }
    }
}

/// The sums of two quotas that crowd each other, as neighbouring rows do for kings. Far fewer pieces fit on the two
/// together than on each alone, so the sum forces what neither does.
fn crowded_sums(system: &System) -> Vec<Quota> {
    /// A member of one must conflict with this many of the other, on average.
    const CROWDED: usize = 2;
    let mut quotas_of = vec![Vec::new(); system.len()];
    for (index, quota) in system.quotas.iter().enumerate().filter(|(index, _)| Some(*index) != system.total) {
        for member in &quota.members {
            quotas_of[member.variable].push(index);
        }
    }
    let mut sums = Vec::new();
    for (index, quota) in system.quotas.iter().enumerate().filter(|(_, quota)| quota.least > 1) {
        let mut conflicts_with: FxHashMap<usize, usize> = FxHashMap::default();
        for &other in quota.members.iter().flat_map(|member| &system.conflicts[member.variable]) {
            for &other_quota in quotas_of[other].iter().filter(|&&other_quota| other_quota > index) {
                *conflicts_with.entry(other_quota).or_default() += 1;
            }
        }
        conflicts_with.retain(|_, conflicts| *conflicts >= CROWDED * quota.members.len());
        let mut others: Vec<usize> = conflicts_with.into_keys().collect();
        others.sort_unstable();
        sums.extend(others.into_iter().filter_map(|other| disjoint_sum(quota, &system.quotas[other])));
    }
    sums
}

/// Returns `None` if the two have a member in common.
fn disjoint_sum(first: &Quota, second: &Quota) -> Option<Quota> {
    let mut members: Vec<Member> = [&first.members[..], &second.members[..]].concat();
    members.sort_unstable();
    if members.windows(2).any(|pair| pair[0].variable == pair[1].variable) {
        return None;
    }
    Some(Quota {
        members,
        least: first.least.saturating_add(second.least),
        most: first.most.saturating_add(second.most),
    })
}
