//! A [diagram](super::diagram) for the solutions of so many variables, whose states do not count them.
//!
//! Where a state goes with many numbers of pieces, as it does for knights, a counter would multiply the states. Here each
//! state has instead a short list: its ways to finish with each number of pieces that can be left there.

use std::ops::Range;

use dashu_int::UBig;

use super::{
    diagram::{Diagram, Layer, connect, follow},
    estimate::Extent,
    gather::{Gather, Payload, Values, add},
    order::Ordered,
    states::Move,
};
use crate::{
    base::error::Result,
    constraint::system::Variable,
    work::{
        cost::{Cost, NANOSECOND},
        job::Job,
    },
};

pub(crate) struct ByNumber {
    pub variables: Vec<Variable>,
    pieces: u32,
    layers: Vec<Layer>,
    /// For each variable and for the end, the lists of the states before it.
    finishes: Vec<Lists>,
}

/// The ways to finish from each of some states, end to end.
struct Lists {
    /// For each state, the numbers of pieces that its list is for, and where the list starts.
    pieces: Vec<Range<u32>>,
    starts: Vec<u32>,
    ways: Values,
}

impl Lists {
    /// Lists of zeros, for these numbers of pieces.
    fn new(pieces: Vec<Range<u32>>, words: usize) -> Self {
        let mut starts = Vec::with_capacity(pieces.len());
        let mut entries = 0;
        for range in &pieces {
            starts.push(entries as u32);
            entries += range.len();
        }
        Self { pieces, starts, ways: Values { words, digits: vec![0; entries * words] } }
    }

    /// Where a state's ways with so many pieces are, which must be in its list.
    fn index(&self, state: u32, pieces: u32) -> usize {
        (self.starts[state as usize] + pieces - self.pieces[state as usize].start) as usize
    }

    fn ways(&self, state: u32, pieces: u32) -> UBig {
        if !self.pieces[state as usize].contains(&pieces) {
            return UBig::ZERO;
        }
        Gather::WAYS.ways(self.ways.get(self.index(state, pieces)))
    }

    fn bytes(&self) -> usize {
        8 * self.ways.digits.len() + 12 * self.starts.len()
    }
}

impl ByNumber {
    /// What [`Self::new`] takes.
    pub fn cost(ordered: &Ordered, pieces: u32) -> Cost {
        let extent = Extent::of(ordered);
        // The lists are short for few pieces, and again for nearly as many as fit, which is about half of the squares.
        let spare_room = (ordered.system.len() as f64 / 2.0 - f64::from(pieces)).abs();
        let entries = extent.visits * (1.0 + (f64::from(pieces) / 4.0).min(spare_room / 3.0));
        let words = 1.0 + (ordered.system.len() / 192) as f64;
        let lists =
            Cost { seconds: entries * words * 8.0 * NANOSECOND, bytes: 8.0 * entries * words + 20.0 * extent.visits };
        Diagram::cost_of(ordered, extent).beside(lists)
    }

    /// The system has no total, and each of its variables is one piece.
    pub fn new(ordered: &Ordered, pieces: u32, job: Job) -> Result<Self> {
        let layers = connect(ordered, job.part(0.5))?;
        let mut left = pieces_left(&layers, pieces);
        let ends = left.pop().map_or(0, |last| last.len());
        let mut at_the_end = Lists::new(vec![0..1; ends], 1);
        at_the_end.ways.digits.fill(u64::from(!ordered.system.is_plainly_unsolvable()));

        let mut finishes = vec![at_the_end];
        let mut bytes: usize = layers.iter().map(|layer| layer.bytes() + 8 * layer.states_before).sum();
        for (layer, left) in layers.iter().zip(left).rev() {
            let lists = lists_before(layer, left, finishes.last_mut().expect("the end has its lists"));
            bytes += lists.bytes();
            job.charge(Cost::memory(bytes as f64))?;
            job.advance(0.5 / layers.len() as f64)?;
            finishes.push(lists);
        }
        finishes.reverse();
        Ok(Self { variables: ordered.system.variables.clone(), pieces, layers, finishes })
    }

    /// The number of solutions.
    pub fn len(&self) -> UBig {
        self.finishes[0].ways(0, self.pieces)
    }

    /// The solution that has `index` others before it, in the order of a dictionary.
    pub fn solution(&self, mut index: UBig) -> Vec<usize> {
        let mut solution = Vec::new();
        let mut state = 0;
        for (variable, layer) in self.layers.iter().enumerate() {
            let left = self.pieces - solution.len() as u32;
            if left == 0 {
                break;
            }
            if let Some(taken) = follow(&layer.moves.taking, state) {
                let ways = self.finishes[variable + 1].ways(taken, left - 1);
                if index < ways {
                    solution.push(variable);
                    state = taken;
                    continue;
                }
                index -= ways;
            }
            state = follow(&layer.moves.leaving, state).expect("the index is below the number of solutions");
        }
        solution
    }
}

/// The moves of a layer, each list with the pieces that its moves put down.
fn decisions(layer: &Layer) -> [(&[Move], u32); 2] {
    [(&layer.moves.leaving, 0), (&layer.moves.taking, 1)]
}

/// The least range that holds both. An empty one holds nothing.
fn hull(first: &Range<u32>, second: Range<u32>) -> Range<u32> {
    if second.is_empty() {
        return first.clone();
    }
    if first.is_empty() {
        return second;
    }
    first.start.min(second.start)..first.end.max(second.end)
}

/// For each variable and for the end, how many pieces can be left to put down in each state before it.
fn pieces_left(layers: &[Layer], pieces: u32) -> Vec<Vec<Range<u32>>> {
    let at_the_start = pieces..pieces + 1;
    let mut left = vec![vec![at_the_start]];
    for layer in layers {
        let before = &left[left.len() - 1];
        let mut after = vec![0..0; layer.states_after];
        for (moves, put_down) in decisions(layer) {
            for &Move { from, to } in moves {
                let Range { start, end } = before[from as usize];
                after[to as usize] =
                    hull(&after[to as usize], start.saturating_sub(put_down)..end.saturating_sub(put_down));
            }
        }
        left.push(after);
    }
    left
}

/// The lists before a layer, for the numbers that can both be `left` there and be put down after it.
fn lists_before(layer: &Layer, left: Vec<Range<u32>>, after: &mut Lists) -> Lists {
    after.ways.make_room_to_double();
    let usable = |&Move { from, to }: &Move, put_down: u32| {
        let [wanted, fitting] = [&left[from as usize], &after.pieces[to as usize]];
        wanted.start.max(fitting.start + put_down)..wanted.end.min(fitting.end + put_down)
    };
    let mut pieces = vec![0..0; layer.states_before];
    for (moves, put_down) in decisions(layer) {
        for each in moves {
            pieces[each.from as usize] = hull(&pieces[each.from as usize], usable(each, put_down));
        }
    }
    let words = after.ways.words;
    let mut before = Lists::new(pieces, words);
    for (moves, put_down) in decisions(layer) {
        for each in moves {
            for pieces in usable(each, put_down) {
                let sum = before.index(each.from, pieces) * words;
                let added = after.ways.get(after.index(each.to, pieces - put_down));
                add(Payload::Ways, &mut before.ways.digits[sum..sum + words], added);
            }
        }
    }
    before
}
