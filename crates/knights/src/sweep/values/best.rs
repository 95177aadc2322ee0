//! The most pieces that lead to each state, and a way back to one such placement.

use std::sync::Arc;

use super::ways::{StageValues, Way, Ways};
use crate::{
    base::error::Result,
    sweep::{estimate::effort::Extent, states::stage::Stage, visit::MAX_STAGE_LENGTH},
    work::{cost::Cost, job::Job},
};

#[derive(Clone, Copy)]
struct Link {
    pieces: i32,
    /// The state before the stage, and which of the stage's visits put a piece down.
    source: u32,
    placed: u16,
}

const _: () = assert!(MAX_STAGE_LENGTH <= u16::BITS as usize);

impl Way for Link {
    const WORDS: f64 = 4.0;

    fn start(pieces: i32) -> Self {
        Self { pieces, source: 0, placed: 0 }
    }

    fn entering(&self, source: u32) -> Self {
        Self { source, placed: 0, ..*self }
    }

    fn with_piece(&self, visit: usize) -> Self {
        Self { pieces: self.pieces + 1, placed: self.placed | 1 << visit, ..*self }
    }

    fn merge(&mut self, other: &Self) {
        if other.pieces > self.pieces {
            *self = *other;
        }
    }
}

/// Whether the way back is kept.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Witness {
    Kept,
    Dropped,
}

/// A stage that was gone through.
struct Passage {
    squares: Vec<u64>,
    before: Ways<Link>,
}

pub(crate) struct Backpointers {
    ways: Ways<Link>,
    witness: Option<Vec<Passage>>,
    witness_bytes: f64,
}

/// The memory of a passage, apart from its ways.
const PASSAGE_BYTES: f64 = 200.0;

impl Backpointers {
    /// Starts from one of `states` states.
    pub fn new(states: usize, start: usize, witness: Witness) -> Self {
        let witness = match witness {
            Witness::Kept => Some(Vec::new()),
            Witness::Dropped => None,
        };
        Self { ways: Ways::new(states, start), witness, witness_bytes: 0.0 }
    }

    /// The cost of running all stages of a sweep.
    pub fn cost(extent: &Extent, witness: Witness) -> Cost {
        let passages = if witness == Witness::Kept { extent.visits / extent.stage_length } else { 0.0 };
        let witness_bytes = passages * (size_of::<Link>() as f64 * extent.states + PASSAGE_BYTES);
        Ways::<Link>::cost(extent).beside(Cost::memory(witness_bytes))
    }

    /// The most pieces that lead to a state; negative if none do.
    pub fn pieces(&self, state: usize) -> i32 {
        self.ways.0[state].pieces
    }

    pub fn maximum_state(&self) -> usize {
        (0..self.ways.0.len()).max_by_key(|&state| self.pieces(state)).unwrap_or(0)
    }

    /// The squares of a maximum placement that leads to a state. Empty without a witness.
    pub fn placement(&self, state: usize) -> Vec<u64> {
        let mut link = self.ways.0[state];
        let mut placement = Vec::new();
        for Passage { squares, before } in self.witness.iter().flatten().rev() {
            let placed = squares.iter().enumerate().filter(|(visit, _)| link.placed >> visit & 1 == 1);
            placement.extend(placed.map(|(_, &square)| square));
            link = before.0[link.source as usize];
        }
        placement
    }
}

impl StageValues for Backpointers {
    fn apply(&mut self, stage: &Arc<Stage>, first_square: u64, held: f64, job: Job) -> Result<()> {
        let after = self.ways.through(stage, held + self.witness_bytes, job)?;
        let before = std::mem::replace(&mut self.ways, after);
        if let Some(witness) = &mut self.witness {
            self.witness_bytes += before.bytes() + PASSAGE_BYTES;
            let squares = stage.squares.iter().map(|&square| first_square + u64::from(square)).collect();
            witness.push(Passage { squares, before });
        }
        Ok(())
    }

    fn bytes(&self) -> f64 {
        self.witness_bytes + self.ways.bytes()
    }
}
