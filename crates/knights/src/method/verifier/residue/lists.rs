//! Sorted lists of states and their ways. Each step keeps a list in order or merges two, so nothing is ever sorted.

use std::mem::swap;

use super::squares::Attacked;
use crate::{
    algebra::terms::Terms,
    base::error::Result,
    work::{
        cost::{Cost, NANOSECOND},
        job::Job,
    },
};

/// The cost of one entry at one square, with its share of the lists in between.
pub(super) const ENTRY: Cost = Cost { seconds: 13.0 * NANOSECOND, bytes: 44.0 };

#[derive(Clone, Copy)]
struct StateWays {
    /// The squares under attack. Bit 0 is the one to be visited next.
    state: u64,
    ways: u64,
}

pub(super) struct SortedLists {
    /// A list for each number of pieces so far, or one for any number. States ascend, and none comes twice.
    by_pieces: Vec<Vec<StateWays>>,
    terms: Terms,
    modulus: u64,
    /// The entries that have just taken a piece, and room to work in.
    placed: Vec<StateWays>,
    moved: Vec<StateWays>,
    merged: Vec<StateWays>,
}

impl SortedLists {
    /// One way, without a piece, to be in this state.
    pub fn new(state: u64, terms: Terms, modulus: u64) -> Self {
        let by_pieces = vec![vec![StateWays { state, ways: 1 % modulus }]];
        Self { by_pieces, terms, modulus, placed: Vec::new(), moved: Vec::new(), merged: Vec::new() }
    }

    pub fn through(mut self, visits: &[Attacked], job: Job) -> Result<Self> {
        for &attacked in visits {
            let entries = self.by_pieces.iter().map(Vec::len).sum::<usize>() as f64;
            job.charge(Cost { seconds: entries * ENTRY.seconds, bytes: entries * ENTRY.bytes })?;
            self.visit(attacked);
            job.advance(1.0 / visits.len() as f64)?;
        }
        Ok(self)
    }

    /// Every state that there is, in order.
    pub fn states(&self) -> Vec<u64> {
        let mut states: Vec<u64> = self.by_pieces.iter().flatten().map(|entry| entry.state).collect();
        states.sort_unstable();
        states.dedup();
        states
    }

    /// A state's ways in each list.
    pub fn ways(&self, state: u64) -> Vec<u64> {
        let ways = |list: &Vec<StateWays>| {
            list.binary_search_by_key(&state, |entry| entry.state).map_or(0, |at| list[at].ways)
        };
        self.by_pieces.iter().map(ways).collect()
    }

    fn visit(&mut self, attacked: Attacked) {
        if self.by_pieces.len() < self.terms.len() && self.by_pieces.last().is_some_and(|last| !last.is_empty()) {
            self.by_pieces.push(Vec::new());
        }
        // From the most pieces down, so that each list takes its new pieces from one that has not moved on yet.
        for pieces in (0..self.by_pieces.len()).rev() {
            let before = if self.terms == Terms::Sum { Some(pieces) } else { pieces.checked_sub(1) };
            self.placed.clear();
            if let (Some(before), Some(attacked)) = (before, attacked) {
                self.place(before, attacked);
            }
            let list = &mut self.by_pieces[pieces];
            leave_empty(list, self.modulus);
            merge(list, &self.placed, self.modulus, &mut self.merged);
            swap(list, &mut self.merged);
        }
    }

    /// Puts a piece on the square in each state of a list where that is safe.
    fn place(&mut self, list: usize, mut attacked: u64) {
        let safe = self.by_pieces[list].iter().filter(|entry| entry.state & 1 == 0);
        self.placed.extend(safe.map(|entry| StateWays { state: entry.state >> 1, ..*entry }));
        // The states that gain one square stay in order among themselves, and so do those that had it.
        while attacked != 0 {
            let square = 1 << attacked.ilog2();
            attacked ^= square;
            self.moved.clear();
            self.placed.retain(|entry| {
                let had_it = entry.state & square != 0;
                if !had_it {
                    self.moved.push(StateWays { state: entry.state | square, ..*entry });
                }
                had_it
            });
            merge(&self.placed, &self.moved, self.modulus, &mut self.merged);
            // Copying instead of swapping keeps a short list from inheriting the capacity of a long one.
            self.placed.clone_from(&self.merged);
        }
    }
}

/// Moves on by a square. Two states that differed only there are neighbours, and become one.
fn leave_empty(list: &mut Vec<StateWays>, modulus: u64) {
    let mut len = 0;
    for at in 0..list.len() {
        let StateWays { state, ways } = list[at];
        if len > 0 && list[len - 1].state == state >> 1 {
            list[len - 1].ways = add(list[len - 1].ways, ways, modulus);
        } else {
            list[len] = StateWays { state: state >> 1, ways };
            len += 1;
        }
    }
    list.truncate(len);
}

fn merge(mut left: &[StateWays], mut right: &[StateWays], modulus: u64, merged: &mut Vec<StateWays>) {
    merged.clear();
    while let ([a, ..], [b, ..]) = (left, right) {
        let state = a.state.min(b.state);
        let ways = |entry: &StateWays| if entry.state == state { entry.ways } else { 0 };
        merged.push(StateWays { state, ways: add(ways(a), ways(b), modulus) });
        left = &left[usize::from(a.state == state)..];
        right = &right[usize::from(b.state == state)..];
    }
    merged.extend_from_slice(left);
    merged.extend_from_slice(right);
}

/// The sum of two residues. It cannot overflow, even for a modulus near 2⁶⁴.
fn add(a: u64, b: u64, modulus: u64) -> u64 {
    let room = modulus - b;
    std::hint::select_unpredictable(a >= room, a.wrapping_sub(room), a.wrapping_add(b))
}
