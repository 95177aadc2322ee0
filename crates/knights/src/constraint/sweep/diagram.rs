//! A sweep that keeps every step: a decision diagram of all solutions, with the ways to finish from each state.
//!
//! The solution with a given number is found by going through it once. One more pass counts, for each variable, the
//! solutions that have it.
//!
//! A number of pieces can be a quota of the system, but its counter multiplies the states. Where a state goes with many
//! numbers, as it does for knights, it is cheaper to give each state a short list: its ways to finish with each number
//! of pieces that can be left there. If the diagram does not count pieces, that number is always 0.

use std::ops::Range;

use dashu_int::UBig;

use super::{
    estimate::SweepSize,
    gather::{Decided, Gather, Gathered, Payload, add},
    order::Ordered,
    pruning::{Pruning, pruned_extent},
    states::{Move, States, StepMoves, Stepper},
    step::StepCompiler,
};
use crate::{
    base::error::Result,
    constraint::system::Variable,
    geometry::grid::Cell,
    work::{
        cost::{Cost, NANOSECOND},
        job::Job,
    },
};

const SECONDS_PER_STATE: f64 = 40.0 * NANOSECOND;
/// All states of a step are merged in one table. With more than these, it is seldom in the cache.
const CACHED_STATES: f64 = 1e5;
/// For a state of the step under way: its bits, those of its outcomes, and its places in the hash table.
const WORKING_BYTES_PER_WORD: f64 = 80.0;

/// The moves of one step, each list ascending by the state that they come from.
pub(super) struct DiagramLayer {
    pub moves: StepMoves,
    pub states_before: usize,
    pub states_after: usize,
}

impl DiagramLayer {
    /// Its moves, each list with the pieces that its moves put down. Taking the variable puts down `taken`.
    fn decisions(&self, taken: u32) -> [(&[Move], u32); 2] {
        [(&self.moves.leaving, 0), (&self.moves.taking, taken)]
    }

    /// The ways to reach each state after it, from those before it. They are exact or residues, as `gather` says.
    pub fn ways_after(&self, before: Gathered, gather: Gather) -> Gathered {
        let words = gather.words_after(before.words, before.magnitude(), 1, 0);
        let mut after = Gathered::none(words);
        let irrelevant = Decided { variable: 0, cost: 0 };
        gather.carry(irrelevant, &self.moves, &before.widened(words), self.states_after, &mut after);
        after
    }

    fn bytes(&self) -> usize {
        size_of::<Move>() * (self.moves.leaving.len() + self.moves.taking.len())
    }
}

/// The number of ways to finish, by state and by pieces left, in one flat array.
struct FinishLists {
    /// For each state and for the end, where its list starts.
    starts: Vec<u32>,
    /// For each state, the number of pieces that the first entry of its list is for.
    fewest: Vec<u32>,
    ways: Gathered,
}

impl FinishLists {
    /// Lists of zeros, for these numbers of pieces.
    fn new(pieces: &[Range<u32>], words: usize) -> Self {
        let mut starts = Vec::with_capacity(pieces.len() + 1);
        let mut entries = 0;
        for range in pieces {
            starts.push(entries as u32);
            entries += range.len();
        }
        starts.push(entries as u32);
        let fewest = pieces.iter().map(|range| range.start).collect();
        Self { starts, fewest, ways: Gathered { words, digits: vec![0; entries * words] } }
    }

    /// The numbers of pieces that a state's list is for.
    fn pieces(&self, state: u32) -> Range<u32> {
        let state = state as usize;
        self.fewest[state]..self.fewest[state] + self.starts[state + 1] - self.starts[state]
    }

    /// The index of a state's count for this number of pieces, which must be in its list.
    fn index(&self, state: u32, pieces: u32) -> usize {
        (self.starts[state as usize] + pieces - self.fewest[state as usize]) as usize
    }

    fn ways(&self, state: u32, pieces: u32) -> UBig {
        if !self.pieces(state).contains(&pieces) {
            return UBig::ZERO;
        }
        Gather::WAYS.ways(self.ways.get(self.index(state, pieces)))
    }

    /// The lists before a layer, from these after it. Each is for the numbers that can both be `left` there and be put
    /// down later.
    fn before(&mut self, layer: &DiagramLayer, taken: u32, left: impl Fn(u32) -> Range<u32>) -> Self {
        // A state has at most two moves.
        self.ways.make_room_to_double();
        let usable = |&Move { from, to }: &Move, put_down: u32| {
            let [wanted, fitting] = [left(from), self.pieces(to)];
            wanted.start.max(fitting.start + put_down)..wanted.end.min(fitting.end + put_down)
        };
        let mut pieces = vec![0..0; layer.states_before];
        for (moves, put_down) in layer.decisions(taken) {
            for each in moves {
                include(&mut pieces[each.from as usize], usable(each, put_down));
            }
        }
        let words = self.ways.words;
        let mut before = Self::new(&pieces, words);
        for (moves, put_down) in layer.decisions(taken) {
            for each in moves {
                for pieces in usable(each, put_down) {
                    let sum = before.index(each.from, pieces) * words;
                    let added = self.ways.get(self.index(each.to, pieces - put_down));
                    add(Payload::Ways, &mut before.ways.digits[sum..sum + words], added);
                }
            }
        }
        before
    }
}

/// Widens a range to hold another. An empty range holds nothing.
fn include(range: &mut Range<u32>, other: Range<u32>) {
    if Range::is_empty(range) {
        *range = other;
    } else if !other.is_empty() {
        *range = range.start.min(other.start)..range.end.max(other.end);
    }
}

/// The ways to finish from each state before some layers, where each of the states after them is one way.
pub(super) fn ways_to_finish(layers: &[DiagramLayer], last_states: usize) -> Vec<UBig> {
    let mut lists = FinishLists::new(&vec![0..1; last_states], 1);
    lists.ways.digits.fill(1);
    for layer in layers.iter().rev() {
        lists = lists.before(layer, 0, |_| 0..1);
    }
    (0..lists.fewest.len() as u32).map(|state| lists.ways(state, 0)).collect()
}

pub(crate) struct Diagram {
    pub variables: Vec<Variable>,
    /// The number of variables in a solution, if the diagram counts them.
    pieces: Option<u32>,
    layers: Vec<DiagramLayer>,
    /// For each variable and for the end, the ways to finish from each state before it.
    finishes: Vec<FinishLists>,
    /// In the same way, whether leaving out all later variables meets the constraints.
    may_stop: Vec<Vec<bool>>,
}

impl Diagram {
    /// The cost of [`Self::new`].
    pub fn cost(ordered: &Ordered, pieces: Option<u32>) -> Cost {
        let mut extent = SweepSize::of(ordered);
        if let Some(most) = ordered.system.most_pieces() {
            extent = pruned_extent(extent, &ordered.system, most.into());
        }
        let variables = ordered.system.len() as f64;
        // The lists are short for few pieces, and again for nearly as many as fit, which is about half of the squares.
        let entries = 1.0 + pieces.map(f64::from).map_or(0.0, |k| (k / 4.0).min((variables / 2.0 - k).abs() / 3.0));
        // The ways to finish have about half a bit for each variable that is left.
        let list_words = entries * (1.0 + (variables / 256.0).floor());
        let state_words = ordered.layout.words as f64;
        let cache_miss_factor = 1.0 + (extent.peak / CACHED_STATES).min(1.5);
        Cost {
            seconds: extent.visits
                * (cache_miss_factor * state_words * SECONDS_PER_STATE + 8.0 * list_words * NANOSECOND),
            bytes: extent.visits * (21.0 + 8.0 * list_words) + extent.peak * WORKING_BYTES_PER_WORD * state_words,
        }
    }

    /// The diagram of all solutions, or of those with this many variables.
    pub fn new(ordered: &Ordered, pieces: Option<u32>, job: Job) -> Result<Self> {
        let layers = build_layers(ordered, job.part(0.6))?;
        let mut left = pieces.map_or(Vec::new(), |pieces| pieces_left(&layers, pieces));
        let ends = layers.last().map_or(1, |layer| layer.states_after);
        let is_solvable = !ordered.system.is_obviously_unsolvable();
        let mut finishes = vec![FinishLists::new(&vec![0..1; ends], 1)];
        finishes[0].ways.digits.fill(is_solvable.into());
        let mut may_stop = vec![vec![is_solvable; ends]];
        let mut bytes: usize = layers.iter().map(DiagramLayer::bytes).sum();
        for layer in layers.iter().rev() {
            let after = finishes.last_mut().expect("the end has its lists");
            let lists = match left.pop() {
                Some(left) => after.before(layer, 1, |state| left[state as usize].clone()),
                None => after.before(layer, 0, |_| 0..1),
            };
            let mut stops = vec![false; layer.states_before];
            for &Move { from, to } in &layer.moves.leaving {
                stops[from as usize] = may_stop[may_stop.len() - 1][to as usize];
            }
            bytes += 8 * lists.ways.digits.len() + 9 * layer.states_before;
            job.charge(Cost::memory(bytes as f64))?;
            job.advance(0.4 / layers.len() as f64)?;
            finishes.push(lists);
            may_stop.push(stops);
        }
        finishes.reverse();
        may_stop.reverse();
        Ok(Self { variables: ordered.system.variables.clone(), pieces, layers, finishes, may_stop })
    }

    /// The number of solutions.
    pub fn len(&self) -> UBig {
        self.finishes[0].ways(0, self.pieces.unwrap_or(0))
    }

    /// The solution that has `index` others before it, as ascending lists of variables are ordered in a dictionary.
    /// Placed pieces count in that order, so no solution ends before `last_placed`.
    pub fn solution(&self, mut index: UBig, last_placed: Option<Cell>) -> Vec<usize> {
        let mut solution = Vec::new();
        let mut state = 0;
        let mut left = self.pieces.unwrap_or(0);
        let put_down = u32::from(self.pieces.is_some());
        // A prefix that is itself a solution sorts before its extensions. This flag ensures that it is subtracted from
        // `index` only once.
        let mut has_passed_stop = false;
        for (variable, layer) in self.layers.iter().enumerate() {
            let is_past_placed = Some(self.variables[variable].cell) > last_placed;
            if left == 0 && is_past_placed && self.may_stop[variable][state as usize] && !has_passed_stop {
                if index.is_zero() {
                    break;
                }
                index -= 1u8;
                has_passed_stop = true;
            }
            if let (Some(taken), Some(left_after)) = (follow(&layer.moves.taking, state), left.checked_sub(put_down)) {
                let ways = self.finishes[variable + 1].ways(taken, left_after);
                if index < ways {
                    solution.push(variable);
                    (state, left) = (taken, left_after);
                    has_passed_stop = false;
                    continue;
                }
                index -= ways;
            }
            state = follow(&layer.moves.leaving, state).expect("the index is below the number of solutions");
        }
        solution
    }

    /// For each variable, the solutions that have it. The diagram must not count pieces.
    pub fn uses(&self, job: Job) -> Result<Vec<UBig>> {
        let mut reaching = Gather::WAYS.start();
        let mut uses = Vec::new();
        for (variable, layer) in self.layers.iter().enumerate() {
            let through = |&Move { from, to }: &Move| {
                Gather::WAYS.ways(reaching.get(from as usize)) * self.finishes[variable + 1].ways(to, 0)
            };
            uses.push(layer.moves.taking.iter().map(through).sum());
            reaching = layer.ways_after(reaching, Gather::WAYS);
            job.advance(1.0 / self.layers.len() as f64)?;
        }
        Ok(uses)
    }
}

/// For each variable, how many pieces can be left to put down in each state before it.
fn pieces_left(layers: &[DiagramLayer], pieces: u32) -> Vec<Vec<Range<u32>>> {
    let at_the_start = pieces..pieces + 1;
    let mut before = vec![at_the_start];
    let mut left = Vec::new();
    for layer in layers {
        let mut after = vec![0..0; layer.states_after];
        for (moves, put_down) in layer.decisions(1) {
            for &Move { from, to } in moves {
                let Range { start, end } = before[from as usize];
                include(&mut after[to as usize], start.saturating_sub(put_down)..end.saturating_sub(put_down));
            }
        }
        left.push(std::mem::replace(&mut before, after));
    }
    left
}

/// Where one of these moves leads a state, if any does.
fn follow(moves: &[Move], state: u32) -> Option<u32> {
    let index = moves.binary_search_by_key(&state, |found| found.from).ok()?;
    Some(moves[index].to)
}

/// Builds one layer for each variable, dropping the states that cannot stay within the limit on pieces.
fn build_layers(ordered: &Ordered, job: Job) -> Result<Vec<DiagramLayer>> {
    let Ordered { system, layout, .. } = ordered;
    let compiler = StepCompiler::new(ordered);
    let mut stepper = Stepper::new(job.instructions().arch());
    let mut pruning = system.most_pieces().and_then(|most| Some((Pruning::new(ordered)?, most)));
    let mut states = States::start(layout.words);
    let mut moves = StepMoves::default();
    let mut layers = Vec::new();
    let mut kept_bytes = 0;
    for variable in 0..system.len() {
        let working_bytes = WORKING_BYTES_PER_WORD * states.bits.len() as f64;
        let seconds = SECONDS_PER_STATE * states.bits.len() as f64;
        job.charge(Cost { seconds, bytes: kept_bytes as f64 + working_bytes })?;

        let mut next = States::none(layout.words);
        stepper.advance(&compiler.step(variable), &states, &mut next, &mut moves);
        if let Some((pruning, most)) = &mut pruning {
            pruning.renew(variable + 1, &next, next.len() / 2);
            let bound = pruning.bound_at(variable + 1);
            retain(&mut next, &mut moves, |state| bound.allows(state, ordered.pieces_in(state).into(), (*most).into()));
        }
        let layer = DiagramLayer { moves: moves.clone(), states_before: states.len(), states_after: next.len() };
        kept_bytes += layer.bytes();
        layers.push(layer);
        states = next;
        job.advance(1.0 / system.len() as f64)?;
    }
    Ok(layers)
}

/// Keeps some of the states, and the moves to them.
fn retain(states: &mut States, moves: &mut StepMoves, is_kept: impl Fn(&[u64]) -> bool) {
    let mut kept = States::none(states.words);
    let mut new_indices = vec![None; states.len()];
    for (state, new_index) in states.iter().zip(&mut new_indices) {
        if is_kept(state) {
            *new_index = Some(kept.len() as u32);
            kept.bits.extend_from_slice(state);
        }
    }
    for moves in [&mut moves.leaving, &mut moves.taking] {
        *moves = moves.iter().filter_map(|old| Some(Move { to: new_indices[old.to as usize]?, ..*old })).collect();
    }
    *states = kept;
}
