//! Taking many states through a step, and merging equal ones.
//!
//! Whether a state dies, and whether it is new, are as hard for the processor to predict as a coin. So the work is done
//! in several short passes, each of which does the same for every state.

use super::{
    layout::DEAD_BIT,
    step::{Decision, VariableStep},
};
use crate::base::vector::vectorized;

/// A list of states, end to end.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct States {
    /// The length of each.
    pub words: usize,
    pub bits: Vec<u64>,
}

impl States {
    pub fn none(words: usize) -> Self {
        Self { words, bits: Vec::new() }
    }

    /// The one state before the first variable.
    pub fn start(words: usize) -> Self {
        Self { words, bits: vec![0; words] }
    }

    pub fn len(&self) -> usize {
        self.bits.len() / self.words
    }

    #[inline]
    pub fn get(&self, index: usize) -> &[u64] {
        &self.bits[index * self.words..][..self.words]
    }

    pub fn iter(&self) -> impl Iterator<Item = &[u64]> {
        self.bits.chunks_exact(self.words)
    }
}

/// Where a decision leads one state, by their indices in the lists before and after the step.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Move {
    pub from: u32,
    pub to: u32,
}

/// The moves of one step. A dead end has none.
#[derive(Clone, Debug, Default)]
pub(crate) struct StepMoves {
    pub leaving: Vec<Move>,
    pub taking: Vec<Move>,
}

/// Takes lists of states through steps, and keeps its working memory from one to the next.
pub(crate) struct Stepper {
    arch: pulp::Arch,
    /// What leaving the variable makes of each state, and after those what taking it does.
    outcomes: Vec<u64>,
    /// A hash table of the first outcome of each kind. An unused place holds the largest number.
    firsts: Vec<u32>,
    /// For each of those first outcomes, its index among the new states.
    indices: Vec<u32>,
}

impl Stepper {
    pub fn new(arch: pulp::Arch) -> Self {
        Self { arch, outcomes: Vec::new(), firsts: Vec::new(), indices: Vec::new() }
    }

    /// Fills `next` with the distinct states that a step leads to, and `moves` with the ways there.
    pub fn advance(&mut self, step: &VariableStep, states: &States, next: &mut States, moves: &mut StepMoves) {
        match states.words {
            1 => self.advance_words::<1>(step, &states.bits, &mut next.bits, moves),
            2 => self.advance_words::<2>(step, &states.bits, &mut next.bits, moves),
            4 => self.advance_words::<4>(step, &states.bits, &mut next.bits, moves),
            _ => self.advance_words::<16>(step, &states.bits, &mut next.bits, moves),
        }
    }

    fn advance_words<const WORDS: usize>(
        &mut self,
        step: &VariableStep,
        bits: &[u64],
        next: &mut Vec<u64>,
        moves: &mut StepMoves,
    ) {
        /// A smaller hash table would have many collisions, and a larger one would take longer to clear.
        const PLACES_PER_MOVE: usize = 6;
        let states = bits.len() / WORDS;
        self.outcomes.clear();
        self.outcomes.extend_from_slice(bits);
        self.outcomes.extend_from_slice(bits);
        let outcomes = self.outcomes.as_chunks_mut::<WORDS>().0;
        vectorized(
            self.arch,
            #[inline(always)]
            || {
                decide(&step.leave, &mut outcomes[..states], &mut moves.leaving);
                decide(&step.take, &mut outcomes[states..], &mut moves.taking);
            },
        );

        let all_moves = moves.leaving.len() + moves.taking.len();
        self.firsts.clear();
        self.firsts.resize((PLACES_PER_MOVE * all_moves).max(2).next_power_of_two(), u32::MAX);
        self.indices.resize(self.indices.len().max(2 * states), 0);
        next.resize(all_moves * WORDS, 0);
        let mut merger = Merger {
            outcomes,
            firsts: &mut self.firsts,
            indices: &mut self.indices,
            next: next.as_chunks_mut().0,
            len: 0,
        };
        merger.merge(&mut moves.leaving, 0);
        merger.merge(&mut moves.taking, states as u32);
        let len = merger.len;
        next.truncate(len * WORDS);
    }
}

/// Applies a decision to each state, and makes a move from each that survives it.
#[inline(always)]
fn decide<const WORDS: usize>(decision: &Decision, states: &mut [[u64; WORDS]], moves: &mut Vec<Move>) {
    /// This many stay in the nearest cache from one pass to the next.
    const WORDS_AT_ONCE: usize = 1024;
    let array = |mask: &[u64]| <[u64; WORDS]>::try_from(mask).expect("a mask is as long as a state");
    for states in states.chunks_mut(WORDS_AT_ONCE / WORDS) {
        for inference in &decision.inferences {
            let [read, pattern, set] = [&inference.read, &inference.pattern, &inference.set].map(|mask| array(mask));
            for state in states.iter_mut() {
                let difference = (0..WORDS).fold(0, |sum, word| sum | (state[word] & read[word]) ^ pattern[word]);
                for word in 0..WORDS {
                    state[word] |= if difference == 0 { set[word] } else { 0 };
                }
            }
        }
        for count in &decision.counts {
            let word = count.word % WORDS;
            for state in states.iter_mut() {
                let pieces = (state[word] >> count.shift & count.ones) + count.added;
                // A counter can only overflow in a state that dies.
                state[word] = state[word].wrapping_add(count.added << count.shift);
                state[0] |= u64::from((pieces < count.least) | (pieces > count.most)) << DEAD_BIT;
            }
        }
        let [cleared, set] = [&decision.cleared, &decision.set].map(|mask| array(mask));
        for state in states.iter_mut() {
            for word in 0..WORDS {
                state[word] = state[word] & !cleared[word] | set[word];
            }
        }
    }
    list_survivors(states, moves);
}

#[inline(always)]
fn list_survivors<const WORDS: usize>(outcomes: &[[u64; WORDS]], moves: &mut Vec<Move>) {
    moves.clear();
    for (block, outcomes) in outcomes.chunks(64).enumerate() {
        let mut survivors: u64 = 0;
        for (index, outcome) in outcomes.iter().enumerate() {
            survivors |= (!outcome[0] >> DEAD_BIT & 1) << index;
        }
        moves.extend((0..survivors.count_ones()).map(|_| {
            let from = 64 * block as u32 + survivors.trailing_zeros();
            survivors &= survivors - 1;
            Move { from, to: 0 }
        }));
    }
}

/// Numbers the distinct outcomes in the order in which they first come.
struct Merger<'a, const WORDS: usize> {
    outcomes: &'a [[u64; WORDS]],
    firsts: &'a mut [u32],
    indices: &'a mut [u32],
    next: &'a mut [[u64; WORDS]],
    len: usize,
}

impl<const WORDS: usize> Merger<'_, WORDS> {
    /// Leads each move to the state of its outcome. The outcomes of these moves start at `offset`.
    fn merge(&mut self, moves: &mut [Move], offset: u32) {
        for Move { from, to } in moves.iter_mut() {
            *to = self.first_like(offset + *from);
        }
        let mut len = self.len;
        for Move { from, to } in moves {
            // It is written down as a new state, and is overwritten by the next unless it is one.
            let own = offset + *from;
            self.next[len] = self.outcomes[own as usize];
            self.indices[own as usize] = len as u32;
            len += usize::from(*to == own);
            *to = self.indices[*to as usize];
        }
        self.len = len;
    }

    /// The first outcome that is equal to this one. They must be asked about in order.
    #[inline(always)]
    fn first_like(&mut self, outcome: u32) -> u32 {
        let state = self.outcomes[outcome as usize];
        let mut place = (hash(state) >> (64 - self.firsts.len().ilog2())) as usize;
        loop {
            // An empty slot then appears to hold this same outcome, so one comparison handles both old and new states.
            let first = self.firsts[place].min(outcome);
            if self.outcomes[first as usize] == state {
                self.firsts[place] = first;
                return first;
            }
            place = (place + 1) & (self.firsts.len() - 1);
        }
    }
}

/// Hashes a state. The highest bits of the hash depend on all bits of the state.
#[inline]
pub(super) fn hash(words: impl IntoIterator<Item = u64>) -> u64 {
    /// 2⁶⁴ over the golden ratio, as in Knuth's multiplicative hashing.
    const SPREAD: u64 = 0x9e37_79b9_7f4a_7c15;
    words.into_iter().fold(0, |hash: u64, word| (hash.rotate_left(29) ^ word ^ word >> 32).wrapping_mul(SPREAD))
}
