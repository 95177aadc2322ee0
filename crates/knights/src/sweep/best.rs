//! The sweep with "the larger" in place of "the sum": the most pieces that lead to each state, and a way back.

use std::sync::Arc;

use super::{effort, stage::Stage};
use crate::{cost::Cost, error::Result, job::Job};

/// What a way costs in memory for each state of each stage.
pub(crate) const WAY_BYTES: f64 = size_of::<Way>() as f64;
/// The work on a way, in words of a tally.
pub(crate) const WAY_WORDS: f64 = 4.0;
const UNREACHABLE: i32 = i32::MIN;

#[derive(Clone, Copy)]
struct Way {
    pieces: i32,
    /// The state before the stage, and which of the stage's visits put a piece down.
    source: u32,
    placed: u16,
}

/// A stage that was gone through, the number of its square 0, and the ways before it.
type Passage = (Arc<Stage>, u64, Vec<Way>);

pub(crate) struct Best {
    ways: Vec<Way>,
    /// Kept only if a placement is wanted.
    trail: Option<Vec<Passage>>,
    trail_bytes: f64,
}

impl Best {
    /// Starts from one of `states` states.
    pub fn new(states: usize, start: usize, keeps_trail: bool) -> Self {
        let way = |state: usize| Way { pieces: if state == start { 0 } else { UNREACHABLE }, source: 0, placed: 0 };
        Self { ways: (0..states).map(way).collect(), trail: keeps_trail.then(Vec::new), trail_bytes: 0.0 }
    }

    pub fn bytes(&self) -> f64 {
        self.trail_bytes + WAY_BYTES * self.ways.len() as f64
    }

    /// Goes through a stage whose squares are numbered from `first_square`.
    pub fn apply(&mut self, stage: &Arc<Stage>, first_square: u64, job: Job) -> Result<()> {
        let states = stage.layer.len();
        let seconds = effort::running(states as f64, stage.additions as f64, WAY_WORDS);
        job.admit(Cost { seconds, bytes: self.bytes() + stage.bytes() + 2.0 * WAY_BYTES * states as f64 })?;
        let blocks = job.map(stage.layer.blocks(1 << 14), |(groups, _)| {
            let (mut slots, mut ways) = (Vec::new(), Vec::new());
            groups.for_each(|group| self.run(stage, group, &mut slots, &mut ways));
            ways
        });
        let before = std::mem::replace(&mut self.ways, blocks.concat());
        if let Some(trail) = &mut self.trail {
            let is_shared = Arc::strong_count(stage) > 1;
            self.trail_bytes += WAY_BYTES * before.len() as f64 + if is_shared { 0.0 } else { stage.bytes() };
            trail.push((stage.clone(), first_square, before));
        }
        Ok(())
    }

    fn run(&self, stage: &Stage, group: usize, slots: &mut Vec<Way>, ways: &mut Vec<Way>) {
        let (program, sources) = stage.group(group);
        slots.clear();
        slots.extend(sources.iter().map(|&source| Way { source, placed: 0, ..self.ways[source as usize] }));
        slots.resize(program.slots, slots[0]);
        for (visit, additions) in program.visits.iter().enumerate() {
            let with_piece = |way: Way| Way { pieces: way.pieces + 1, placed: way.placed | 1 << visit, ..way };
            let better = |a: Way, b: Way| if b.pieces > a.pieces { b } else { a };
            let merge = |slots: &mut [Way], pairs: &[[u32; 2]]| {
                pairs
                    .iter()
                    .for_each(|&[to, from]| slots[to as usize] = better(slots[to as usize], slots[from as usize]));
            };
            merge(slots, &additions.merges);
            for [to, from] in
                additions.takeovers.iter().map(|&slot| [slot, slot]).chain(additions.creations.iter().copied())
            {
                slots[to as usize] = with_piece(slots[from as usize]);
            }
            for &[to, from] in &additions.placements {
                slots[to as usize] = better(slots[to as usize], with_piece(slots[from as usize]));
            }
            merge(slots, &additions.late_merges);
        }
        ways.extend(program.outputs.iter().map(|&slot| slots[slot as usize]));
    }

    /// The most pieces that lead to a state; negative if none do. Fewer than 2³¹ squares may have been visited.
    pub fn pieces(&self, state: usize) -> i32 {
        self.ways[state].pieces
    }

    pub fn fullest_state(&self) -> usize {
        (0..self.ways.len()).max_by_key(|&state| self.pieces(state)).unwrap_or(0)
    }

    /// The squares of a fullest placement that leads to a state. Empty without a trail.
    pub fn placement(&self, state: usize) -> Vec<u64> {
        let (mut way, mut squares) = (self.ways[state], Vec::new());
        for (stage, first, before) in self.trail.iter().flatten().rev() {
            let placed = stage.squares.iter().enumerate().filter(|(visit, _)| way.placed >> visit & 1 == 1);
            squares.extend(placed.map(|(_, &square)| first + u64::from(square)));
            way = before[way.source as usize];
        }
        squares
    }
}
