//! Estimates the number of states at one point of a sweep, in a millisecond, however many there are.
//!
//! The states are the leaves of a tree that decides square by square whether it is attacked, and a
//! [`LevelSampler`] estimates those.

use crate::{
    base::{tree_size::LevelSampler, vector::vectorized},
    sweep::visit::{MAX_FRONTIER, Visit},
};

/// The sample size. It gives an estimate within a factor of about two.
const SAMPLE: usize = 64;
/// Between these numbers of states a sweep is neither brief nor hopeless, and a larger sample pays.
const WORTH_A_CLOSER_LOOK: std::ops::Range<f64> = 3e5..1e9;
/// A search for pieces that cover some squares gives up after this many steps.
const MAX_COVER_STEPS: u32 = 300;
/// Up to this many squares, a guess at their states does as well as a sample.
const FEW_SQUARES: usize = 6;

/// The visited squares that still attack something, as bit sets over themselves and over the squares they attack.
pub(crate) struct Frontier {
    attacks: Vec<u128>,
    /// The pieces that cannot stand together with each, itself included.
    conflicts: Vec<u128>,
    /// The pieces that attack each square.
    attackers: Vec<u128>,
    arch: pulp::Arch,
}

#[derive(Clone, Copy)]
struct CensusNode {
    attacked: u128,
    /// The pieces that attack no square decided to be safe.
    allowed: u128,
    /// All that some fitting set of pieces attacks.
    witness: u128,
}

impl Frontier {
    /// The frontier after `visits`, whose squares ascend, or `None` if it is too wide to sweep.
    pub fn after(visits: &[Visit]) -> Option<Self> {
        let last = visits.last().map_or(0, |visit| visit.square);
        let pieces: Vec<&Visit> =
            visits.iter().filter(|visit| visit.ahead.iter().any(|&square| square > last)).collect();
        let mut squares: Vec<u32> =
            pieces.iter().flat_map(|piece| &piece.ahead).copied().filter(|&s| s > last).collect();
        squares.sort_unstable();
        squares.dedup();
        if squares.len() > MAX_FRONTIER || pieces.len() > u128::BITS as usize {
            return None;
        }
        let attack = |a: &Visit, b: &Visit| a.ahead.contains(&b.square);
        Some(Self {
            attacks: pieces.iter().map(|piece| set(&squares, |square| piece.ahead.contains(square))).collect(),
            conflicts: pieces.iter().map(|a| set(&pieces, |b| a == b || attack(a, b) || attack(b, a))).collect(),
            attackers: squares.iter().map(|square| set(&pieces, |piece| piece.ahead.contains(square))).collect(),
            arch: pulp::Arch::new(),
        })
    }

    /// The frontier of a sweep whose states are the occupied squares behind, instead of the attacked squares ahead.
    pub fn occupied(self) -> Self {
        let itself: Vec<u128> = (0..self.attacks.len()).map(|piece| 1 << piece).collect();
        Self { attacks: itself.clone(), attackers: itself, ..self }
    }

    /// About how many states at most `limit` pieces can make.
    pub fn states(&self, limit: Option<u8>) -> f64 {
        self.sampled(limit, SAMPLE)
    }

    /// Like [`Self::states`], with a larger sample where the extra accuracy is worth the time.
    pub fn states_closely(&self, limit: Option<u8>) -> f64 {
        let rough = self.states(limit);
        if WORTH_A_CLOSER_LOOK.contains(&rough) { self.sampled(limit, 8 * SAMPLE) } else { rough }
    }

    fn sampled(&self, limit: Option<u8>, sample_size: usize) -> f64 {
        if self.attackers.len() <= FEW_SQUARES {
            return 1.7f64.powi(self.attackers.len() as i32);
        }
        let limit = limit.map_or(u32::MAX, u32::from);
        let mut sampler = LevelSampler::new(sample_size);
        let mut sample = vec![CensusNode { attacked: 0, allowed: u128::MAX, witness: 0 }];
        for (square, attackers) in self.attackers.iter().enumerate() {
            let mut children = Vec::new();
            for node in &sample {
                let safe = CensusNode { allowed: node.allowed & !attackers, ..*node };
                let attacked = CensusNode { attacked: node.attacked | 1 << square, ..*node };
                // The node's witness already proves that one of its two children is possible.
                let [shown, other] = if node.witness >> square & 1 == 1 { [attacked, safe] } else { [safe, attacked] };
                children.push(shown);
                let mut steps_left = MAX_COVER_STEPS;
                if let Some(witness) = self.cover(other.attacked, other.allowed, limit, &mut steps_left) {
                    children.push(CensusNode { witness, ..other });
                }
            }
            sample = sampler.descend(children.len()).into_iter().map(|place| children[place]).collect();
        }
        sampler.scaled(sample.len())
    }

    /// Finds at most `limit` allowed pieces that stand together and attack all of `squares`; gives all they attack.
    fn cover(&self, squares: u128, mut allowed: u128, limit: u32, steps_left: &mut u32) -> Option<u128> {
        // Most of the time goes into counting bits, which only newer processors do in one instruction.
        let fewest = vectorized(
            self.arch,
            #[inline(always)]
            || self.fewest_attackers(squares, allowed),
        );
        let Some(fewest) = fewest else { return Some(0) };
        let limit = limit.checked_sub(1)?;
        for piece in members(fewest) {
            *steps_left = steps_left.checked_sub(1)?;
            allowed &= !(1 << piece);
            let uncovered = squares & !self.attacks[piece];
            if let Some(others) = self.cover(uncovered, allowed & !self.conflicts[piece], limit, steps_left) {
                return Some(others | self.attacks[piece]);
            }
        }
        None
    }

    /// The allowed attackers of the first square that has the fewest, or `None` if there is no square.
    #[inline(always)]
    fn fewest_attackers(&self, squares: u128, allowed: u128) -> Option<u128> {
        let mut fewest = None;
        let mut least_count = u32::MAX;
        for square in members(squares) {
            let pieces = self.attackers[square] & allowed;
            if pieces == 0 {
                return Some(0);
            }
            if pieces.count_ones() < least_count {
                least_count = pieces.count_ones();
                fewest = Some(pieces);
            }
        }
        fewest
    }
}

fn set<T>(items: &[T], belongs: impl Fn(&T) -> bool) -> u128 {
    items.iter().rev().fold(0, |bits, item| bits << 1 | u128::from(belongs(item)))
}

fn members(mut bits: u128) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        if bits == 0 {
            return None;
        }
        let member = bits.trailing_zeros() as usize;
        bits &= bits - 1;
        Some(member)
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sweep::visit::band;

    #[test]
    fn the_estimate_is_near_the_number_of_states() {
        // The last 16 squares each attack one square ahead and exclude their neighbours: 2584 sets, a Fibonacci number.
        let states = Frontier::after(&band(40, &[1, 16])).unwrap().states(None);
        assert!((2584.0 / 2.0..2584.0 * 2.0).contains(&states), "{states}");
        assert!(Frontier::after(&band(200, &[100])).is_none());
    }
}
