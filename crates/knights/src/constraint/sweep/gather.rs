//! What a sweep carries along with each state: the ways to reach it, or the least cost of reaching it.

use dashu_int::UBig;

use super::states::{Move, StepMoves};

/// A residue and its double fit a word.
pub(crate) const MAX_MODULUS: u64 = 1 << 63;
/// A cost is an `i128`.
const COST_WORDS: usize = 2;

/// A value of the same length for each state of a list, end to end.
#[derive(Clone, Debug)]
pub(crate) struct Gathered {
    /// The length of each.
    pub words: usize,
    pub digits: Vec<u64>,
}

impl Gathered {
    pub fn none(words: usize) -> Self {
        Self { words, digits: Vec::new() }
    }

    #[inline]
    pub fn get(&self, index: usize) -> &[u64] {
        &self.digits[index * self.words..][..self.words]
    }

    pub fn iter(&self) -> impl Iterator<Item = &[u64]> {
        self.digits.chunks_exact(self.words)
    }

    /// Widens each value to this many words.
    pub fn widened(self, words: usize) -> Self {
        if words == self.words {
            return self;
        }
        let mut wider = Self::none(words);
        for value in self.iter() {
            wider.digits.extend_from_slice(value);
            wider.digits.resize(wider.digits.len() + words - self.words, 0);
        }
        wider
    }

    /// Adds a word to each value if the sum of two might not fit.
    pub fn make_room_to_double(&mut self) {
        if self.iter().any(|value| value[self.words - 1] >> 63 == 1) {
            let words = self.words + 1;
            *self = std::mem::replace(self, Self::none(words)).widened(words);
        }
    }

    /// The values sum to less than this many times the place value of their highest word.
    pub fn magnitude(&self) -> u128 {
        self.iter().map(|value| u128::from(value[self.words - 1]) + 1).sum()
    }
}

/// What is known of the choices that lead to a state.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Payload {
    /// How many there are, lowest word first.
    Ways,
    /// The same modulo a number up to [`MAX_MODULUS`].
    Residue(u64),
    /// One of them, as a bit for each variable.
    Solution,
}

/// What is gathered. A value is the payload, and before it the cost if there is one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Gather {
    /// The payload of all choices.
    All(Payload),
    /// The least cost, and the payload of the choices that have it.
    Cheapest(Payload),
}

/// The variable that a step decides.
#[derive(Clone, Copy)]
pub(crate) struct Decided {
    pub variable: usize,
    pub cost: i128,
}

impl Payload {
    /// The ways, as residues if this modulus is small enough for that.
    pub fn ways_modulo(modulus: Option<&UBig>) -> Self {
        match modulus.and_then(|modulus| u64::try_from(modulus).ok()) {
            Some(modulus) if modulus <= MAX_MODULUS => Self::Residue(modulus),
            _ => Self::Ways,
        }
    }
}

impl Gather {
    pub const WAYS: Self = Self::All(Payload::Ways);

    fn payload(self) -> Payload {
        match self {
            Self::All(payload) | Self::Cheapest(payload) => payload,
        }
    }

    fn cost_words(self) -> usize {
        match self {
            Self::All(_) => 0,
            Self::Cheapest(_) => COST_WORDS,
        }
    }

    /// The value of having decided nothing.
    pub fn start(self) -> Gathered {
        let mut digits = vec![0; self.cost_words()];
        digits.push(match self.payload() {
            Payload::Ways => 1,
            Payload::Residue(modulus) => 1 % modulus,
            Payload::Solution => 0,
        });
        Gathered { words: digits.len(), digits }
    }

    /// The words for a value, given the most bits of a count and the number of variables decided.
    pub fn words(self, ways_bits: usize, variables: usize) -> usize {
        let payload_bits = match self.payload() {
            Payload::Ways => ways_bits,
            Payload::Residue(_) => 64,
            Payload::Solution => variables,
        };
        self.cost_words() + payload_bits.div_ceil(64).max(1)
    }

    /// The words for values that now have these words and this [magnitude](Gathered::magnitude), after this many more
    /// steps, which end before the variable `end`. A step at most doubles the sum of all ways, so no sum can overflow
    /// them.
    pub fn words_after(self, words: usize, magnitude: u128, steps: usize, end: usize) -> usize {
        let bits = 64 * (words - self.cost_words() - 1) + (magnitude | 1).ilog2() as usize + 1;
        self.words(bits + steps, end).max(words)
    }

    /// The ways that a value stands for.
    pub fn ways(self, value: &[u64]) -> UBig {
        value[self.cost_words()..].iter().rev().fold(UBig::ZERO, |ways, &word| (ways << 64) | word)
    }

    /// The variables of the solution that a value holds.
    pub fn solution(self, value: &[u64]) -> Vec<usize> {
        let bits = &value[self.cost_words()..];
        (0..64 * bits.len()).filter(|&variable| bits[variable / 64] >> (variable % 64) & 1 == 1).collect()
    }

    /// Fills `next` with the values of this many states, from those that the moves come from.
    pub fn carry(self, decided: Decided, moves: &StepMoves, values: &Gathered, states: usize, next: &mut Gathered) {
        next.words = values.words;
        next.digits.clear();
        next.digits.resize(states * values.words, 0);
        match self {
            Self::All(payload) => {
                add_all(payload, &moves.leaving, values, next);
                add_all(payload, &moves.taking, values, next);
            }
            Self::Cheapest(payload) => keep_cheapest(payload, decided, moves, values, next),
        }
    }
}

/// The cost in a value that has one.
#[inline]
pub(super) fn cost_in(value: &[u64]) -> i128 {
    i128::from(value[1] as i64) << 64 | i128::from(value[0])
}

#[inline]
fn set_cost(value: &mut [u64], cost: i128) {
    value[0] = cost as u64;
    value[1] = (cost >> 64) as u64;
}

fn add_all(payload: Payload, moves: &[Move], values: &Gathered, next: &mut Gathered) {
    // The common lengths have their own cases, so that their loops unroll.
    match (payload, values.words) {
        (Payload::Ways, 1) => add_each(Payload::Ways, 1, moves, &values.digits, &mut next.digits),
        (Payload::Ways, 2) => add_each(Payload::Ways, 2, moves, &values.digits, &mut next.digits),
        (_, words) => add_each(payload, words, moves, &values.digits, &mut next.digits),
    }
}

#[inline(always)]
fn add_each(payload: Payload, words: usize, moves: &[Move], values: &[u64], next: &mut [u64]) {
    for &Move { from, to } in moves {
        add(payload, &mut next[to as usize * words..][..words], &values[from as usize * words..][..words]);
    }
}

/// Joins the payload of more choices to that of a state.
#[inline(always)]
pub(super) fn add(payload: Payload, sum: &mut [u64], added: &[u64]) {
    match payload {
        Payload::Ways => {
            let mut carry = false;
            for (word, &added) in sum.iter_mut().zip(added) {
                (*word, carry) = word.carrying_add(added, carry);
            }
        }
        Payload::Residue(modulus) => {
            let whole = sum[0] + added[0];
            // Where the difference would be negative it wraps round, and is the larger one.
            sum[0] = whole.min(whole.wrapping_sub(modulus));
        }
        // The state has a solution already, and one is enough.
        Payload::Solution => {}
    }
}

fn keep_cheapest(payload: Payload, decided: Decided, moves: &StepMoves, values: &Gathered, next: &mut Gathered) {
    let words = values.words;
    for value in next.digits.chunks_exact_mut(words) {
        set_cost(value, i128::MAX);
    }
    for (moves, is_taken) in [(&moves.leaving, false), (&moves.taking, true)] {
        let added_cost = if is_taken { decided.cost } else { 0 };
        for &Move { from, to } in moves {
            let old = values.get(from as usize);
            let new = &mut next.digits[to as usize * words..][..words];
            let cost = cost_in(old) + added_cost;
            if cost < cost_in(new) {
                new.copy_from_slice(old);
                set_cost(new, cost);
                if is_taken && payload == Payload::Solution {
                    new[COST_WORDS + decided.variable / 64] |= 1 << (decided.variable % 64);
                }
            } else if cost == cost_in(new) {
                add(payload, &mut new[COST_WORDS..], &old[COST_WORDS..]);
            }
        }
    }
}
