//! The most pieces that lead to a state, and in how many ways they do.

use std::cmp::Ordering;

use dashu_int::UBig;

use super::ways::{UNREACHABLE, Way};

#[derive(Clone)]
pub(crate) struct Maximum {
    pub pieces: i32,
    pub ways: UBig,
}

impl Maximum {
    /// The maximum of all.
    pub fn among<'a>(all: impl IntoIterator<Item = &'a Self>) -> Self {
        let mut maximum = Self::start(UNREACHABLE);
        for other in all {
            maximum.merge(other);
        }
        maximum
    }
}

impl Way for Maximum {
    const WORDS: f64 = 12.0;

    fn start(pieces: i32) -> Self {
        Self { pieces, ways: UBig::from(pieces == 0) }
    }

    fn entering(&self, _: u32) -> Self {
        self.clone()
    }

    fn with_piece(&self, _: usize) -> Self {
        Self { pieces: self.pieces + 1, ways: self.ways.clone() }
    }

    fn merge(&mut self, other: &Self) {
        match self.pieces.cmp(&other.pieces) {
            Ordering::Less => self.clone_from(other),
            Ordering::Equal => self.ways += &other.ways,
            Ordering::Greater => {}
        }
    }
}
