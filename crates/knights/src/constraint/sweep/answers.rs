//! What a sweep finds: the counts, and the cheapest solution.

use dashu_int::UBig;

use super::{
    gather::{Gather, Payload, cost_in},
    order::Ordered,
    run::Sweep,
};
use crate::{
    base::error::Result,
    constraint::{packing::Packer, system::Cheapest},
    work::job::Job,
};

/// The solutions with 0, 1, 2, … pieces. Unless the system has a total that leaves a choice, all count as having 0.
pub(crate) fn count_by_pieces(ordered: &Ordered, payload: Payload, job: Job) -> Result<Vec<UBig>> {
    let gather = Gather::All(payload);
    let limit = ordered.system.most_pieces().map(i128::from);
    let last = Sweep { ordered, gather, limit, beam: None }.run(job)?.last;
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
    let last = Sweep { ordered, gather, limit: Some(cost), beam: None }.run(job)?.last;
    Ok(last.iter().filter(|(_, value)| cost_in(value) == cost).map(|(_, value)| gather.ways(value)).sum())
}

/// The search for a cheapest solution.
///
/// Pruning needs a good solution to beat. So narrow beams go first, and each wider one only looks for something cheaper.
/// The first that leaves out no state proves that there is nothing cheaper still.
pub(crate) struct Beams {
    gather: Gather,
    /// The states that the next beam keeps.
    width: usize,
    pub best: Option<Cheapest>,
    pub is_proven: bool,
}

impl Beams {
    pub const FIRST_WIDTH: usize = 1 << 9;
    const WIDENING: usize = 8;

    /// The solution's squares are left out unless they are wanted.
    pub fn new(wants_cells: bool) -> Self {
        let gather = Gather::Cheapest(if wants_cells { Payload::Solution } else { Payload::Residue(1) });
        Self { gather, width: Self::FIRST_WIDTH, best: None, is_proven: false }
    }

    pub fn gather(&self) -> Gather {
        self.gather
    }

    /// Sweeps with the next beam.
    pub fn advance(&mut self, ordered: &Ordered, job: Job) -> Result<()> {
        let gather = self.gather;
        let limit = self.best.as_ref().map_or(i128::MAX, |best| best.cost - 1);
        let swept = Sweep { ordered, gather, limit: Some(limit), beam: Some(self.width) }.run(job)?;
        let cheapest_value = swept.last.values.iter().min_by_key(|value| cost_in(value));
        if let Some(value) = cheapest_value.filter(|value| cost_in(value) <= limit) {
            let cells = gather.solution(value).into_iter().map(|variable| ordered.system.variables[variable].cell);
            self.best = Some(Cheapest { cost: cost_in(value), cells: cells.collect() });
        }
        self.is_proven = swept.is_complete;
        self.width = self.width.saturating_mul(Self::WIDENING);
        Ok(())
    }

    /// A cheapest solution, if there is any.
    pub fn finish(mut self, ordered: &Ordered, job: Job) -> Result<Option<Cheapest>> {
        // How many sweeps it will take is unknown, so each has half of the progress that is left.
        let mut share = if Packer::suits(&ordered.system) { 0.5 } else { 1.0 };
        while !self.is_proven {
            self.advance(ordered, job.part(share))?;
            share /= 2.0;
        }
        Ok(self.best)
    }
}
