//! States with their values, through a few steps.

use super::{
    gather::{Decided, Gather, Gathered},
    states::{States, StepMoves, Stepper},
    step::VariableStep,
};
use crate::base::vector::vectorized;

/// Distinct states, and the value of each.
#[derive(Clone, Debug)]
pub(crate) struct Batch {
    pub states: States,
    pub values: Gathered,
}

impl Batch {
    pub fn empty(state_words: usize, value_words: usize) -> Self {
        Self { states: States::none(state_words), values: Gathered::none(value_words) }
    }

    pub fn len(&self) -> usize {
        self.states.len()
    }

    pub fn iter(&self) -> impl Iterator<Item = (&[u64], &[u64])> {
        self.states.iter().zip(self.values.iter())
    }

    pub fn clear(&mut self) {
        self.states.bits.clear();
        self.values.digits.clear();
    }

    #[inline(always)]
    pub fn push(&mut self, state: &[u64], value: &[u64]) {
        self.states.bits.extend_from_slice(state);
        self.values.digits.extend_from_slice(value);
    }

    /// Adds the states of a pile, whose values may be shorter.
    pub fn append(&mut self, pile: &Pile) {
        // The common lengths have their own cases, so that their loops unroll.
        match [pile.state_words, pile.value_words, self.values.words] {
            [1, 1, 1] => self.append_words::<1, 2>(pile),
            [1, 2, 2] => self.append_words::<2, 3>(pile),
            [_, shorter, words] => {
                for (state, value) in pile.iter() {
                    self.push(state, value);
                    self.values.digits.extend(std::iter::repeat_n(0, words - shorter));
                }
            }
        }
    }

    fn append_words<const VALUE: usize, const ENTRY: usize>(&mut self, pile: &Pile) {
        let entries = pile.words.as_chunks::<ENTRY>().0;
        self.states.bits.extend(entries.iter().map(|entry| entry[0]));
        self.values
            .digits
            .extend(entries.iter().flat_map(|entry| std::array::from_fn::<_, VALUE, _>(|word| entry[1 + word])));
    }

    /// Adds each state to the pile of its `destination`.
    pub fn deal(&self, piles: &mut [Pile], destination: impl Fn(&[u64]) -> usize) {
        match [self.states.words, self.values.words] {
            [1, 1] => self.deal_words::<1, 2>(piles, destination),
            [1, 2] => self.deal_words::<2, 3>(piles, destination),
            _ => self.iter().for_each(|(state, value)| piles[destination(state)].push(state, value)),
        }
    }

    fn deal_words<const VALUE: usize, const ENTRY: usize>(
        &self,
        piles: &mut [Pile],
        destination: impl Fn(&[u64]) -> usize,
    ) {
        const AT_ONCE: usize = 64;
        let values = self.values.digits.as_chunks::<VALUE>().0;
        for (states, values) in self.states.bits.chunks(AT_ONCE).zip(values.chunks(AT_ONCE)) {
            // With the destinations known ahead, the writes need not wait for each other.
            let mut destinations = [0; AT_ONCE];
            for (found, &state) in destinations.iter_mut().zip(states) {
                *found = destination(&[state]);
            }
            for ((&state, value), destination) in states.iter().zip(values).zip(destinations) {
                let entry: [u64; ENTRY] = std::array::from_fn(|word| if word == 0 { state } else { value[word - 1] });
                piles[destination].words.extend(entry);
            }
        }
    }
}

/// States that wait for their next steps, each with its value after it.
#[derive(Clone)]
pub(crate) struct Pile {
    state_words: usize,
    value_words: usize,
    words: Vec<u64>,
}

impl Pile {
    /// An empty pile, with room for this many states.
    pub fn new(state_words: usize, value_words: usize, room: usize) -> Self {
        Self { state_words, value_words, words: Vec::with_capacity(room * (state_words + value_words)) }
    }

    pub fn len(&self) -> usize {
        self.words.len() / (self.state_words + self.value_words)
    }

    /// Its memory, including unused capacity.
    pub fn bytes(&self) -> usize {
        self.words.capacity() * size_of::<u64>()
    }

    pub fn iter(&self) -> impl Iterator<Item = (&[u64], &[u64])> {
        self.words.chunks_exact(self.state_words + self.value_words).map(|entry| entry.split_at(self.state_words))
    }

    pub fn push(&mut self, state: &[u64], value: &[u64]) {
        self.words.extend_from_slice(state);
        self.words.extend_from_slice(value);
    }
}

/// One thread's batch, and the working memory to take it through steps.
pub(crate) struct Worker {
    pub batch: Batch,
    spare: Batch,
    moves: StepMoves,
    stepper: Stepper,
    arch: pulp::Arch,
}

impl Worker {
    pub fn new(state_words: usize, arch: pulp::Arch) -> Self {
        let batch = Batch::empty(state_words, 1);
        Self { spare: batch.clone(), batch, moves: StepMoves::default(), stepper: Stepper::new(arch), arch }
    }

    pub fn advance(&mut self, step: &VariableStep, decided: Decided, gather: Gather) {
        self.stepper.advance(step, &self.batch.states, &mut self.spare.states, &mut self.moves);
        gather.carry(decided, &self.moves, &self.batch.values, self.spare.states.len(), &mut self.spare.values);
        std::mem::swap(&mut self.batch, &mut self.spare);
    }

    /// Keeps the states that `is_kept` chooses by their bits and their value.
    pub fn retain(&mut self, is_kept: impl Fn(&[u64], &[u64]) -> bool) {
        self.spare.clear();
        self.spare.values.words = self.batch.values.words;
        vectorized(
            self.arch,
            #[inline(always)]
            || {
                for (state, value) in self.batch.iter() {
                    if is_kept(state, value) {
                        self.spare.push(state, value);
                    }
                }
            },
        );
        std::mem::swap(&mut self.batch, &mut self.spare);
    }
}
