//! A matching among the open squares of a bipartite graph, updated as squares open and close.
//!
//! The open squares less a maximum matching is exactly the most pieces that still fit. Any matching bounds that, so
//! the matching is only made maximum when the bound at hand does not settle a question.

use std::collections::VecDeque;

use crate::geometry::{adjacency::Adjacency, matching::Matching};

/// With more squares waiting than this, phases over all squares do better than a search from each.
const MAX_SEARCHES: usize = 64;

#[derive(Clone, Copy, PartialEq, Eq)]
enum MatchStatus {
    Closed,
    /// Open and unmatched, and no search has been made from it.
    Waiting,
    /// Open. Among all such squares the matching is maximum.
    Settled,
}

pub(super) struct Matched {
    matching: Matching,
    is_left: Vec<bool>,
    status: Vec<MatchStatus>,
    /// Has every waiting square, and perhaps some that have closed since. The oldest is settled first: it is the likely
    /// mate of the next, whose search would otherwise have to cross the board for one.
    waiting: VecDeque<u32>,
    is_listed: Vec<bool>,
    is_reached: Vec<bool>,
    pairs: usize,
    /// The settled squares without a mate, on the right side and on the left.
    unmatched: [usize; 2],
}

impl Matched {
    /// An empty matching, with all squares open.
    pub fn new(graph: &Adjacency, is_left: Vec<bool>) -> Self {
        Self {
            matching: Matching::new(graph),
            is_left,
            status: vec![MatchStatus::Waiting; graph.len()],
            waiting: graph.vertices().collect(),
            is_listed: vec![true; graph.len()],
            is_reached: vec![false; graph.len()],
            pairs: 0,
            unmatched: [0; 2],
        }
    }

    pub fn open(&mut self, square: u32) {
        self.status[square as usize] = MatchStatus::Waiting;
        if !std::mem::replace(&mut self.is_listed[square as usize], true) {
            self.waiting.push_back(square);
        }
    }

    pub fn close(&mut self, square: u32) {
        let was_settled =
            std::mem::replace(&mut self.status[square as usize], MatchStatus::Closed) == MatchStatus::Settled;
        if let Some(mate) = self.matching.unmatch(square) {
            self.pairs -= 1;
            self.open(mate);
        } else if was_settled {
            self.unmatched[usize::from(self.is_left[square as usize])] -= 1;
        }
    }

    /// Whether no matching has more than `pairs` pairs. The open squares are from `first` on. Adds to `looks`.
    pub fn has_at_most(&mut self, pairs: usize, graph: &Adjacency, first: u32, looks: &mut f64) -> bool {
        if self.pairs <= pairs && self.waiting.len() > MAX_SEARCHES {
            self.settle_all(graph, first, looks);
        }
        while self.pairs <= pairs {
            let Some(square) = self.waiting.pop_front() else { return true };
            self.is_listed[square as usize] = false;
            if self.status[square as usize] == MatchStatus::Waiting {
                self.settle(square, graph, looks);
            }
        }
        false
    }

    fn settle(&mut self, square: u32, graph: &Adjacency, looks: &mut f64) {
        let side = usize::from(self.is_left[square as usize]);
        let status = &mut self.status;
        let is_settled = |other: u32| status[other as usize] == MatchStatus::Settled;
        let (end, reached) = match self.unmatched[1 - side] {
            0 => (None, 1),
            _ => self.matching.augment_from(graph, square, is_settled, &mut self.is_reached),
        };
        *looks += reached as f64;
        status[square as usize] = MatchStatus::Settled;
        if end.is_some() {
            self.pairs += 1;
            self.unmatched[1 - side] -= 1;
        } else {
            self.unmatched[side] += 1;
        }
    }

    fn settle_all(&mut self, graph: &Adjacency, first: u32, looks: &mut f64) {
        for square in self.waiting.drain(..).map(|square| square as usize) {
            self.is_listed[square] = false;
            if self.status[square] == MatchStatus::Waiting {
                self.status[square] = MatchStatus::Settled;
                self.unmatched[usize::from(self.is_left[square])] += 1;
            }
        }
        let squares = first..graph.len() as u32;
        loop {
            let is_settled = |square: u32| self.status[square as usize] == MatchStatus::Settled;
            let gained = self.matching.grow(graph, squares.clone(), &self.is_left, is_settled);
            self.pairs += gained;
            self.unmatched = self.unmatched.map(|squares| squares - gained);
            *looks += squares.len() as f64;
            if gained == 0 {
                return;
            }
        }
    }
}
