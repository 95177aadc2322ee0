//! A sweep that keeps every step: a decision diagram of all solutions, with the ways to finish from each state.
//!
//! The solution with a given number is found by going through it once. One more pass counts, for each variable, the
//! solutions that have it.

use dashu_int::UBig;

use super::{
    estimate::Extent,
    gather::{Decided, Gather, Payload, Values, add_all},
    order::Ordered,
    pruning::Pruning,
    states::{Move, Moves, States, Stepper},
    step::Compiler,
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
const WORKING_BYTES_PER_WORD: f64 = 64.0;

/// The moves of one step, each list ascending by the state that they come from.
pub(super) struct Layer {
    pub moves: Moves,
    pub states_before: usize,
    pub states_after: usize,
}

impl Layer {
    /// The ways to finish from each state before it, from those after it.
    pub fn ways_back(&self, after: &mut Values) -> Values {
        // A state has at most two moves.
        after.make_room_to_double();
        let words = after.words;
        let mut before = Values { words, digits: vec![0; words * self.states_before] };
        for moves in [&self.moves.leaving, &self.moves.taking] {
            let reversed: Vec<Move> = moves.iter().map(|&Move { from, to }| Move { from: to, to: from }).collect();
            add_all(Payload::Ways, &reversed, after, &mut before);
        }
        before
    }

    /// The ways to reach each state after it, from those before it. They are exact or residues, as `gather` says.
    pub fn ways_on(&self, before: Values, gather: Gather) -> Values {
        let words = gather.words_after(before.words, before.magnitude(), 1, 0);
        let mut after = Values::none(words);
        let irrelevant = Decided { variable: 0, cost: 0 };
        gather.carry(irrelevant, &self.moves, &before.widened(words), self.states_after, &mut after);
        after
    }

    pub fn bytes(&self) -> usize {
        size_of::<Move>() * (self.moves.leaving.len() + self.moves.taking.len())
    }
}

pub(crate) struct Diagram {
    pub variables: Vec<Variable>,
    layers: Vec<Layer>,
    /// For each variable and for the end, the ways to finish from each state before it.
    finishes: Vec<Values>,
    /// In the same way, whether leaving all other variables out is one of those ways.
    may_stop: Vec<Vec<bool>>,
}

impl Diagram {
    /// What [`Self::new`] takes.
    pub fn cost(ordered: &Ordered) -> Cost {
        let mut extent = Extent::of(ordered);
        if let Some(pieces) = ordered.system.most_pieces() {
            extent = extent.pruned(&ordered.system, Some(pieces.into()));
        }
        Self::cost_of(ordered, extent)
    }

    pub(super) fn cost_of(ordered: &Ordered, extent: Extent) -> Cost {
        let state_words = ordered.layout.words as f64;
        // The ways to finish have about half a bit for each variable that is left.
        let ways_words = 1.0 + (ordered.system.len() / 256) as f64;
        let waiting = 1.0 + (extent.peak / CACHED_STATES).min(1.5);
        Cost {
            seconds: waiting * extent.visits * SECONDS_PER_STATE * (state_words + ways_words) / 2.0,
            bytes: extent.visits * (13.0 + 8.0 * ways_words) + extent.peak * WORKING_BYTES_PER_WORD * state_words,
        }
    }

    pub fn new(ordered: &Ordered, job: Job) -> Result<Self> {
        let layers = connect(ordered, job.part(0.7))?;
        let ends = layers.last().map_or(1, |layer| layer.states_after);
        let is_solvable = !ordered.system.is_plainly_unsolvable();
        let mut finishes = vec![Values { words: 1, digits: vec![u64::from(is_solvable); ends] }];
        let mut may_stop = vec![vec![is_solvable; ends]];
        let mut bytes: usize = layers.iter().map(Layer::bytes).sum();
        for layer in layers.iter().rev() {
            let ways = layer.ways_back(finishes.last_mut().expect("the end has its ways"));
            let mut stops = vec![false; layer.states_before];
            for &Move { from, to } in &layer.moves.leaving {
                stops[from as usize] = may_stop[may_stop.len() - 1][to as usize];
            }
            bytes += 8 * ways.digits.len() + stops.len();
            job.charge(Cost::memory(bytes as f64))?;
            job.advance(0.3 / layers.len() as f64)?;
            finishes.push(ways);
            may_stop.push(stops);
        }
        finishes.reverse();
        may_stop.reverse();
        Ok(Self { variables: ordered.system.variables.clone(), layers, finishes, may_stop })
    }

    /// The number of solutions.
    pub fn len(&self) -> UBig {
        self.ways_from(0, 0)
    }

    fn ways_from(&self, variable: usize, state: u32) -> UBig {
        Gather::WAYS.ways(self.finishes[variable].get(state as usize))
    }

    /// The solution that has `index` others before it, as ascending lists of variables are ordered in a dictionary. No
    /// list ends before `last_placed`, since it continues with that piece.
    pub fn solution(&self, mut index: UBig, last_placed: Option<Cell>) -> Vec<usize> {
        let mut solution = Vec::new();
        let mut state = 0;
        // Whether the variables so far are a solution that has been counted off. It comes before all that go on from it,
        // but is among the ways to finish by leaving the next variable out.
        let mut has_passed_stop = false;
        for (variable, layer) in self.layers.iter().enumerate() {
            let is_past_placed = Some(self.variables[variable].cell) > last_placed;
            if is_past_placed && self.may_stop[variable][state as usize] && !has_passed_stop {
                if index.is_zero() {
                    break;
                }
                index -= 1u8;
                has_passed_stop = true;
            }
            if let Some(taken) = follow(&layer.moves.taking, state) {
                let ways = self.ways_from(variable + 1, taken);
                if index < ways {
                    solution.push(variable);
                    state = taken;
                    has_passed_stop = false;
                    continue;
                }
                index -= ways;
            }
            state = follow(&layer.moves.leaving, state).expect("the index is below the number of solutions");
        }
        solution
    }

    /// For each variable, the solutions that have it.
    pub fn uses(&self, job: Job) -> Result<Vec<UBig>> {
        let mut reaching = Gather::WAYS.start();
        let mut uses = Vec::new();
        for (variable, layer) in self.layers.iter().enumerate() {
            let through = |&Move { from, to }: &Move| {
                Gather::WAYS.ways(reaching.get(from as usize)) * self.ways_from(variable + 1, to)
            };
            uses.push(layer.moves.taking.iter().map(through).sum());
            reaching = layer.ways_on(reaching, Gather::WAYS);
            job.advance(1.0 / self.layers.len() as f64)?;
        }
        Ok(uses)
    }
}

/// Where one of these moves leads a state, if any does.
pub(super) fn follow(moves: &[Move], state: u32) -> Option<u32> {
    let index = moves.binary_search_by_key(&state, |found| found.from).ok()?;
    Some(moves[index].to)
}

/// The layer of each variable. A total prunes them, as it does a sweep.
pub(super) fn connect(ordered: &Ordered, job: Job) -> Result<Vec<Layer>> {
    let Ordered { system, layout, .. } = ordered;
    let compiler = Compiler::new(ordered);
    let mut stepper = Stepper::new(job.instructions().arch());
    let mut pruning = system.most_pieces().and_then(|most| Some((Pruning::new(ordered)?, most)));
    let mut states = States::start(layout.words);
    let mut moves = Moves::default();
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
            let most_cost = bound.scaled((*most).into());
            retain(&mut next, &mut moves, |state| {
                bound.least_cost(state, ordered.pieces_in(state).into()) <= most_cost
            });
        }
        let layer = Layer { moves: moves.clone(), states_before: states.len(), states_after: next.len() };
        kept_bytes += layer.bytes();
        layers.push(layer);
        states = next;
        job.advance(1.0 / system.len() as f64)?;
    }
    Ok(layers)
}

/// Keeps some of the states, and the moves to them.
fn retain(states: &mut States, moves: &mut Moves, is_kept: impl Fn(&[u64]) -> bool) {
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
