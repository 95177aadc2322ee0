//! The search for a cover by a few variables that each cover much, as queens do.
//!
//! The LP bound is weak there, so the nodes must be cheap instead. A variable's *gain* is the number of uncovered
//! constraints that it covers. If k variables are to cover u constraints, one of them has a gain of at least u/k (after
//! W. H. Bird, "Computational methods for domination problems", 2017). A node branches on those variables, or on the
//! coverers of one constraint if they are fewer. The gains are bytes, so vector instructions update many at once.

use std::array;

use crate::{
    base::{bit_set::ones, error::Result, vector::vectorized},
    constraint::{search::node::Node, system::System},
    work::cost::NANOSECOND,
};

/// A gain must leave the highest bit of its byte free.
const MAX_GAIN: usize = 127;
/// The cost of trying one variable, for each word of a set.
const SECONDS_PER_WORD: f64 = 22.0 * NANOSECOND;

/// Receives what a search finds.
pub(super) trait Visitor {
    /// Takes a cover, as the variables that are added to those of the node. Says whether more are wanted.
    fn cover(&mut self, added: &[usize]) -> bool;

    /// Receives the seconds of work since the last call, and returns whether any cover is still wanted.
    fn carry_on(&mut self, seconds: f64) -> Result<bool>;
}

pub(super) trait GainSearch: Send + Sync {
    /// Visits the covers that add at most this many variables to a node. A cover is not extended further.
    fn search(&self, node: &Node, most: usize, arch: pulp::Arch, visitor: &mut dyn Visitor) -> Result<()>;
}

/// The search for a system without quotas. Returns `None` if the system is too large.
pub(super) fn gain_search(system: &System) -> Option<Box<dyn GainSearch>> {
    let covered = system.covered_constraints();
    if covered.iter().any(|constraints| constraints.len() > MAX_GAIN) {
        return None;
    }
    match system.len().max(system.cover_constraints.len()).div_ceil(64) {
        0..=3 => Some(Box::new(GainTable::<3>::new(system, &covered))),
        4 => Some(Box::new(GainTable::<4>::new(system, &covered))),
        5..=8 => Some(Box::new(GainTable::<8>::new(system, &covered))),
        _ => None,
    }
}

/// A set of variables or of constraints.
#[derive(Clone, Copy)]
struct SmallSet<const WORDS: usize>([u64; WORDS]);

impl<const WORDS: usize> SmallSet<WORDS> {
    fn new(members: impl IntoIterator<Item = usize>) -> Self {
        let mut words = [0; WORDS];
        for member in members {
            words[member / 64] |= 1 << (member % 64);
        }
        Self(words)
    }

    #[inline(always)]
    fn and(self, other: Self) -> Self {
        Self(array::from_fn(|word| self.0[word] & other.0[word]))
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        Self(array::from_fn(|word| self.0[word] & !other.0[word]))
    }

    #[inline(always)]
    fn len(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    #[inline(always)]
    fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }
}

/// A byte for each variable.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Bytes<const WORDS: usize>([[u8; 64]; WORDS]);

impl<const WORDS: usize> Bytes<WORDS> {
    fn new(values: impl IntoIterator<Item = (usize, u8)>) -> Self {
        let mut bytes = [[0; 64]; WORDS];
        for (variable, value) in values {
            bytes.as_flattened_mut()[variable] = value;
        }
        Self(bytes)
    }

    /// Subtracts place by place, stopping at 0.
    #[inline(always)]
    fn subtract(&mut self, other: &Self) {
        for word in 0..WORDS {
            for place in 0..64 {
                self.0[word][place] = self.0[word][place].saturating_sub(other.0[word][place]);
            }
        }
    }

    #[inline(always)]
    fn max(&self) -> usize {
        self.0.as_flattened().iter().fold(0, |most, &byte| most.max(byte)).into()
    }

    /// The variables whose bytes are at least `least`, which is from 1 to 128.
    #[inline(always)]
    fn at_least(&self, least: usize) -> SmallSet<WORDS> {
        const EACH_BYTE: u64 = 0x0101_0101_0101_0101;
        /// Multiplying by this gathers the highest bit of each byte in the highest byte.
        const GATHER: u64 = 0x0002_0408_1020_4081;
        let raise = EACH_BYTE * (128 - least as u64);
        let mut words = [0; WORDS];
        for (word, bytes) in words.iter_mut().zip(&self.0) {
            for (index, &eight) in bytes.as_chunks::<8>().0.iter().enumerate() {
                let high_bits = u64::from_le_bytes(eight).wrapping_add(raise) & (EACH_BYTE << 7);
                *word |= high_bits.wrapping_mul(GATHER) >> 56 << (8 * index);
            }
        }
        SmallSet(words)
    }
}

struct GainTable<const WORDS: usize> {
    /// For each variable, the constraints that it covers, and the variables that conflict with it.
    covered: Vec<SmallSet<WORDS>>,
    conflicts: Vec<SmallSet<WORDS>>,
    /// For each constraint, its coverers.
    coverers: Vec<SmallSet<WORDS>>,
    /// What the gains lose when a constraint is covered, and when a variable is taken and closes its rivals.
    covering_losses: Vec<Bytes<WORDS>>,
    conflict_losses: Vec<Bytes<WORDS>>,
}

impl<const WORDS: usize> GainTable<WORDS> {
    fn new(system: &System, covered: &[Vec<usize>]) -> Self {
        let coverers = || system.cover_constraints.iter().map(|constraint| &constraint.coverers);
        let bits = |members: &Vec<usize>| SmallSet::new(members.iter().copied());
        let losses = |variables: &[usize], loss: u8| Bytes::new(variables.iter().map(|&variable| (variable, loss)));
        Self {
            covered: covered.iter().map(bits).collect(),
            conflicts: system.conflicts.iter().map(bits).collect(),
            coverers: coverers().map(bits).collect(),
            covering_losses: coverers().map(|variables| losses(variables, 1)).collect(),
            conflict_losses: system.conflicts.iter().map(|variables| losses(variables, u8::MAX)).collect(),
        }
    }
}

impl<const WORDS: usize> GainSearch for GainTable<WORDS> {
    fn search(&self, node: &Node, most: usize, arch: pulp::Arch, visitor: &mut dyn Visitor) -> Result<()> {
        let uncovered = SmallSet::new(node.uncovered.iter());
        let gain = |variable: usize| (variable, self.covered[variable].and(uncovered).len() as u8);
        let mut state = GainState {
            gains: Bytes::new(node.open.iter().map(gain)),
            open: SmallSet::new(node.open.iter()),
            uncovered,
        };
        let mut descent = GainDescent { table: self, arch, visitor, added: Vec::new(), tries: 0, is_wanted: true };
        if state.gains.max() * most >= uncovered.len() {
            descent.descend(&mut state, most)?;
        }
        descent.report()
    }
}

struct GainState<const WORDS: usize> {
    /// The gain of a variable that is not open is 0.
    gains: Bytes<WORDS>,
    open: SmallSet<WORDS>,
    uncovered: SmallSet<WORDS>,
}

struct GainDescent<'a, const WORDS: usize> {
    table: &'a GainTable<WORDS>,
    arch: pulp::Arch,
    visitor: &'a mut dyn Visitor,
    added: Vec<usize>,
    /// The variables that have been tried since the last report.
    tries: usize,
    is_wanted: bool,
}

impl<const WORDS: usize> GainDescent<'_, WORDS> {
    fn report(&mut self) -> Result<()> {
        let tries = std::mem::take(&mut self.tries);
        self.is_wanted = self.visitor.carry_on((tries * WORDS) as f64 * SECONDS_PER_WORD)?;
        Ok(())
    }

    /// Goes through the covers with at most `left` more variables. Some constraint is uncovered, and the largest gain
    /// is large enough.
    fn descend(&mut self, state: &mut GainState<WORDS>, left: usize) -> Result<()> {
        const TRIES_PER_REPORT: usize = 1 << 15;
        if self.tries > TRIES_PER_REPORT {
            self.report()?;
        }
        if !self.is_wanted {
            return Ok(());
        }
        vectorized(
            self.arch,
            #[inline(always)]
            || {
                let choices = self.choices(state, left);
                self.tries += 4 + choices.len();
                for word in 0..WORDS {
                    for bit in ones(choices.0[word]) {
                        state.open.0[word] &= !(1 << bit);
                        state.gains.0[word][bit] = 0;
                        self.take(64 * word + bit, state, left - 1)?;
                    }
                }
                Ok(())
            },
        )
    }

    /// A small set of variables of which every cover has one.
    #[inline(always)]
    fn choices(&self, state: &GainState<WORDS>, left: usize) -> SmallSet<WORDS> {
        /// With at most this many choices, looking for a smaller set to branch on does not pay.
        const FEW_CHOICES: usize = 8;
        let mut choices = state.gains.at_least(state.uncovered.len().div_ceil(left));
        let mut fewest = choices.len();
        if fewest <= FEW_CHOICES {
            return choices;
        }
        for word in 0..WORDS {
            for bit in ones(state.uncovered.0[word]) {
                let coverers = self.table.coverers[64 * word + bit].and(state.open);
                if coverers.len() < fewest {
                    choices = coverers;
                    fewest = coverers.len();
                }
            }
        }
        choices
    }

    /// Goes through the covers with this variable and at most `left` more.
    #[inline(always)]
    fn take(&mut self, variable: usize, state: &GainState<WORDS>, left: usize) -> Result<()> {
        let table = self.table;
        let uncovered = state.uncovered.without(table.covered[variable]);
        if uncovered.is_empty() {
            self.added.push(variable);
            self.is_wanted = self.visitor.cover(&self.added);
            self.added.pop();
            self.tries += 1;
            return Ok(());
        }
        let mut gains = state.gains;
        gains.subtract(&table.conflict_losses[variable]);
        let newly_covered = state.uncovered.and(table.covered[variable]);
        for word in 0..WORDS {
            for bit in ones(newly_covered.0[word]) {
                gains.subtract(&table.covering_losses[64 * word + bit]);
            }
        }
        if gains.max() * left >= uncovered.len() {
            self.added.push(variable);
            self.descend(
                &mut GainState { gains, open: state.open.without(table.conflicts[variable]), uncovered },
                left,
            )?;
            self.added.pop();
        }
        Ok(())
    }
}
