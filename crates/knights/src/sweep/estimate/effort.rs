//! What the parts of a sweep cost. The constants are fitted to measurements.

use dashu_int::UBig;

use crate::{
    algebra::terms::{Precision, Terms},
    sweep::limbs::{LIMB_BITS, POLYNOMIAL_LANES, max_bits},
    work::cost::{self, Cost, NANOSECOND, multiply},
};

/// Additions for each state and visit.
const ADDITIONS: f64 = 0.55;
/// Bits that the count for any number of pieces gains with each square.
pub(crate) const BITS_PER_SQUARE: f64 = 0.55;

/// The memory for a state while it is sorted.
pub(crate) const KEY_BYTES: f64 = 16.0;

/// Sorting states into groups.
pub(crate) fn sorting(states: f64) -> Cost {
    Cost { seconds: (5000.0 + 45.0 * states) * NANOSECOND, bytes: 22.0 * states }
}

/// Compiling programs for this many states.
pub(crate) fn compiling(states: f64, visits: f64) -> Cost {
    Cost { seconds: states * (30.0 + 14.0 * visits) * NANOSECOND, bytes: states * (40.0 + 8.0 * ADDITIONS * visits) }
}

/// Seconds to run one stage on values of this many words.
pub(crate) fn running(states: f64, additions: f64, words: f64) -> f64 {
    // Very long values no longer fit the cache.
    let words = words * (1.0 + (words / 2000.0).min(1.5));
    (240.0 + states * (2.4 + 1.3 * words) + additions * (0.5 + 0.5 * words)) * NANOSECOND
}

/// How many groups of states share a program.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Groups {
    /// Most do, as in a flat strip.
    Alike,
    Varied,
}

impl Groups {
    /// How many of these states are in groups with a program of their own.
    fn distinct(self, states: f64) -> f64 {
        if self == Self::Alike { states.min(12.0 * states.powf(0.72)) } else { states / 3.0 }
    }
}

/// The size of a sweep.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Extent {
    /// The states at a typical visit, and at the worst.
    pub states: f64,
    pub peak: f64,
    pub visits: f64,
    /// The visits of one stage.
    pub stage_length: f64,
}

impl Extent {
    /// Compiling all stages.
    pub fn compiling(&self, groups: Groups) -> Cost {
        let distinct = |states: f64| groups.distinct(states);
        let stage = sorting(self.states).seconds + compiling(distinct(self.states), self.stage_length).seconds;
        let bytes = sorting(self.peak).bytes
            + 3.0 * (4.0 * self.peak + compiling(distinct(self.peak), self.stage_length).bytes);
        Cost { seconds: (self.visits / self.stage_length).ceil() * stage, bytes }
    }

    /// The memory of a compiled stage: a source for each state, and the programs.
    pub fn stage_bytes(&self, groups: Groups) -> f64 {
        4.0 * self.peak + compiling(groups.distinct(self.peak), self.stage_length).bytes / 3.0
    }

    /// Running all stages, with values that average `words` and end at `final_words`.
    pub fn running_with(&self, words: f64, final_words: f64) -> Cost {
        let seconds =
            self.visits / self.stage_length * running(self.states, ADDITIONS * self.states * self.stage_length, words);
        Cost { seconds, bytes: 16.0 * self.peak * final_words }
    }

    /// Running all stages on a tally.
    pub fn running(&self, terms: Terms, precision: &Precision) -> Cost {
        let words = |part: f64| value_words(self.visits * part, terms, precision);
        let cost = self.running_with((words(0.25) + words(0.75)) / 2.0, words(1.0));
        // Reducing modulo M takes about half as long as the additions between two reductions.
        let reduces = precision.modulus().is_some() && value_bits(self.visits, terms) > max_bits(precision) as f64;
        Cost { seconds: cost.seconds * if reduces { 1.5 } else { 1.0 }, ..cost }
    }
}

/// The size of the largest count after this many squares.
pub(crate) fn value_bits(squares: f64, terms: Terms) -> f64 {
    let any = BITS_PER_SQUARE * squares;
    match terms {
        Terms::Sum => any,
        Terms::UpTo(k) => any.min(k as f64 * ((squares / (k as f64 + 1.0)).max(1.0).log2() + 1.0)),
    }
}

fn value_words(squares: f64, terms: Terms, precision: &Precision) -> f64 {
    const GROWTH: f64 = 20.0;
    let limbs = ((value_bits(squares, terms) + GROWTH).min(max_bits(precision) as f64) / LIMB_BITS as f64).ceil();
    let lanes = if terms == Terms::Sum { 1.0 } else { POLYNOMIAL_LANES as f64 };
    limbs * lanes * ((terms.len() as f64).min(squares / 2.0 + 8.0) / lanes).ceil()
}

/// Jumping over `times` repetitions of `period`.
pub(crate) fn jumping(period: &Extent, times: &UBig, modulus: Option<&UBig>) -> Cost {
    // Mirror symmetry halves the order of the recurrence, or better.
    let order = period.states / 2.5 + 2.0;
    let bits = order * BITS_PER_SQUARE * period.visits;
    let sequence = Extent { visits: 3.0 * order * period.visits, ..*period }.running(Terms::Sum, &Precision::Exact);
    let check = order * period.states * (multiply(bits / 2.0, bits / 4.0) + 150.0 * NANOSECOND);
    let exact = cost::approximate(times) * BITS_PER_SQUARE * period.visits;
    let size = modulus.map_or(exact, cost::bits);
    let power = match modulus {
        Some(_) => cost::bits(times) * 1.5 * order * order * multiply(size, size),
        None => order * order * multiply(size / 2.0, size / 2.0),
    };
    let combine = order * period.states * (multiply(size, size.min(bits)) + 150.0 * NANOSECOND);
    Cost { seconds: sequence.seconds + check + power + combine, bytes: sequence.bytes + period.states * size }
}
