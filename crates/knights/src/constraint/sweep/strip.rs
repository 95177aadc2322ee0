//! A narrow board of any length. Away from its ends, every few columns take the same steps: a transfer matrix.
//!
//! A board of modest length shows the beginning, one such *period*, and the end. A longer board only has more periods.

use std::ops::Range;

use dashu_int::UBig;
use rustc_hash::FxHashMap;

use super::{
    diagram::{DiagramLayer, ways_to_finish},
    gather::{Gather, Gathered, Payload},
    order::Ordered,
    states::{States, StepMoves, Stepper},
    step::{StepCompiler, mask_of},
};
use crate::{
    base::error::Result,
    work::{cost::Cost, job::Job},
};

/// The counts on a board and on those that are longer by whole periods.
pub(crate) struct TransferMatrix {
    /// The steps before the first period.
    beginning: Vec<DiagramLayer>,
    /// The steps of one period, from all states that any period starts with, and back to them.
    period: Vec<DiagramLayer>,
    /// The ways to finish the given board from each of those states.
    finishing: Vec<UBig>,
}

impl TransferMatrix {
    /// `period` are the variables of some columns, of a board that is ordered by columns. Both its ends must be so far
    /// from the ends of the board that no constraint that is active there is affected by them. Returns `None` if a
    /// period would start with more than `most_states`.
    pub fn new(ordered: &Ordered, period: Range<usize>, most_states: usize, job: Job) -> Result<Option<Self>> {
        let mut walker = Walker::new(ordered, most_states, job);
        let start = States::start(ordered.layout.words);
        let Some((beginning, mut states)) = walker.walk(0..period.start, start)? else { return Ok(None) };
        let Some(period_layers) = walker.close(&period, &mut states)? else { return Ok(None) };
        let Some((end, last)) = walker.walk(period.start..ordered.system.len(), states)? else { return Ok(None) };
        let mut finishing = ways_to_finish(&end, last.len());
        if ordered.system.is_obviously_unsolvable() {
            finishing.fill(UBig::ZERO);
        }
        Ok(Some(Self { beginning, period: period_layers, finishing }))
    }

    /// The size of the transfer matrix. The counts obey a linear recurrence of at most this order.
    pub fn states(&self) -> usize {
        self.finishing.len()
    }

    /// The additions of one period.
    pub fn moves(&self) -> usize {
        self.period.iter().map(|layer| layer.moves.leaving.len() + layer.moves.taking.len()).sum()
    }

    /// The ways to reach each state at the start of the first period.
    pub fn start(&self, payload: Payload) -> StateVector {
        let gather = Gather::All(payload);
        let mut reaching = self.beginning.iter().fold(gather.start(), |ways, layer| layer.ways_after(ways, gather));
        reaching.digits.resize(self.states() * reaching.words, 0);
        StateVector { periods: 0, gather, reaching }
    }

    /// Moves a front on by one period.
    pub fn advance(&self, front: &mut StateVector) {
        let reaching = std::mem::replace(&mut front.reaching, Gathered::none(1));
        front.reaching = self.period.iter().fold(reaching, |ways, layer| layer.ways_after(ways, front.gather));
        front.periods += 1;
    }

    /// The count on the board that is longer by a front's periods. A residue is not yet reduced.
    pub fn count_at(&self, front: &StateVector) -> UBig {
        let through = |(ways, finishing): (&[u64], &UBig)| front.gather.ways(ways) * finishing;
        front.reaching.iter().zip(&self.finishing).map(through).sum()
    }

    /// The first `terms` exact counts, for boards with 0, 1, 2, … more periods.
    pub fn counts(&self, terms: usize, job: Job) -> Result<Vec<UBig>> {
        let mut front = self.start(Payload::Ways);
        let mut counts = Vec::new();
        for term in 0..terms {
            counts.push(self.count_at(&front));
            self.advance(&mut front);
            // The numbers grow with each period, and the work with them.
            job.advance((2 * term + 1) as f64 / (terms as f64).powi(2))?;
        }
        Ok(counts)
    }
}

/// The ways to reach each state after some periods.
pub(crate) struct StateVector {
    pub periods: usize,
    gather: Gather,
    reaching: Gathered,
}

struct Walker<'a> {
    ordered: &'a Ordered,
    compiler: StepCompiler<'a>,
    stepper: Stepper,
    most_states: usize,
    job: Job<'a>,
}

impl<'a> Walker<'a> {
    fn new(ordered: &'a Ordered, most_states: usize, job: Job<'a>) -> Self {
        let stepper = Stepper::new(job.instructions().arch());
        Self { ordered, compiler: StepCompiler::new(ordered), stepper, most_states, job }
    }

    /// The layers of these variables from these states, and the states after them. Returns `None` if there are too
    /// many.
    fn walk(&mut self, variables: Range<usize>, mut states: States) -> Result<Option<(Vec<DiagramLayer>, States)>> {
        /// Within a period there may be more states than at its start.
        const SWELLING: usize = 16;
        let mut layers = Vec::new();
        for variable in variables {
            if states.len() > SWELLING * self.most_states {
                return Ok(None);
            }
            self.job.charge(Cost::memory(24.0 * (layers.len() * states.len()) as f64))?;
            let mut next = States::none(states.words);
            let mut moves = StepMoves::default();
            self.stepper.advance(&self.compiler.step(variable), &states, &mut next, &mut moves);
            layers.push(DiagramLayer { moves, states_before: states.len(), states_after: next.len() });
            states = next;
        }
        Ok(Some((layers, states)))
    }

    /// Adds to `states` all that more periods lead to. Returns the layers that take them through one, to themselves.
    fn close(&mut self, period: &Range<usize>, states: &mut States) -> Result<Option<Vec<DiagramLayer>>> {
        // The constraints under way at the two ends are alike but for their columns, and began in the same order.
        let bits_before = self.ordered.layout.bits_live_at(period.start);
        let bits_after = self.ordered.layout.bits_live_at(period.end);
        assert_eq!(bits_before.len(), bits_after.len(), "a period ends as it starts");
        let moved_back = |state: &[u64]| {
            let is_set = |bit: usize| state[bit / 64] >> (bit % 64) & 1 == 1;
            let pairs = bits_before.iter().zip(&bits_after);
            mask_of(state.len(), pairs.filter(|(_, after)| is_set(**after)).map(|(&before, _)| before))
        };

        let mut indices: FxHashMap<Vec<u64>, u32> = states.iter().map(<[u64]>::to_vec).zip(0..).collect();
        while states.len() <= self.most_states {
            let known = states.len();
            let Some((mut layers, ends)) = self.walk(period.clone(), states.clone())? else { break };
            let mut index_of_end = Vec::new();
            for state in ends.iter().map(moved_back) {
                index_of_end.push(*indices.entry(state).or_insert_with_key(|state| {
                    states.bits.extend(state);
                    states.len() as u32 - 1
                }));
            }
            if states.len() > known {
                continue;
            }
            if let Some(last) = layers.last_mut() {
                last.states_after = known;
                for last_move in last.moves.leaving.iter_mut().chain(&mut last.moves.taking) {
                    last_move.to = index_of_end[last_move.to as usize];
                }
            }
            return Ok(Some(layers));
        }
        Ok(None)
    }
}
