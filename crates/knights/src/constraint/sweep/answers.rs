//! What a sweep finds: the counts, and the cheapest solution.

use dashu_int::UBig;

use super::{
    gather::{Gather, Payload, cost_in},
    order::Ordered,
    run::SystemSweep,
};
use crate::{base::error::Result, constraint::system::Solution, work::job::Job};

/// The solutions with 0, 1, 2, … pieces. Unless the system has a total that leaves a choice, all count as having 0.
pub(crate) fn count_by_pieces(ordered: &Ordered, payload: Payload, job: Job) -> Result<Vec<UBig>> {
    let gather = Gather::All(payload);
    let limit = ordered.system.most_pieces().map(i128::from);
    let last = SystemSweep { ordered, gather, limit }.run(job)?;
    let mut counts = Vec::new();
    for (state, value) in last.iter() {
        let pieces = ordered.pieces_in(state) as usize;
        counts.resize(counts.len().max(pieces + 1), UBig::ZERO);
        counts[pieces] += gather.ways(value);
    }
    Ok(counts)
}

/// The solutions of a cost that is known to be the least.
pub(crate) fn count_cheapest(ordered: &Ordered, cost: i128, payload: Payload, job: Job) -> Result<UBig> {
    let gather = Gather::Cheapest(payload);
    let last = SystemSweep { ordered, gather, limit: Some(cost) }.run(job)?;
    Ok(last.iter().filter(|(_, value)| cost_in(value) == cost).map(|(_, value)| gather.ways(value)).sum())
}

/// A cheapest solution, if there is one within the limit. Its variables are left out unless the payload is a solution.
pub(crate) fn cheapest(ordered: &Ordered, limit: Option<i128>, payload: Payload, job: Job) -> Result<Option<Solution>> {
    let gather = Gather::Cheapest(payload);
    let last = SystemSweep { ordered, gather, limit }.run(job)?;
    let within_limit = last.values.iter().filter(|value| limit.is_none_or(|limit| cost_in(value) <= limit));
    let least = within_limit.min_by_key(|value| cost_in(value));
    Ok(least.map(|value| Solution { cost: cost_in(value), variables: gather.solution(value) }))
}
