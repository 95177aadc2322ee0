//! A sweep through the constraints that is kept plain, in order to verify the compiled one.
//!
//! It keeps its states in one hash map, as big integers, and merges only those that are equal as they stand.

use std::cmp::Ordering;

use dashu_int::{UBig, ops::BitTest};
use rustc_hash::FxHashMap;

use crate::{
    base::error::Result,
    constraint::{
        packing::Packer,
        sweep::estimate::Extent,
        system::{Cheapest, System},
    },
    method::rules::sweep::order,
    plan::{
        best::{Best, BestQuery},
        method::{Method, Planning},
        offer::Plan,
        query::{Counts, Query, Wanted},
        route::{Identity, Shared},
    },
    sweep::values::best::Witness,
    work::{
        cost::{Cost, NANOSECOND},
        job::Job,
    },
};

pub(crate) struct PlainRuleSweep;

static PLAIN_RULE_SWEEP: Identity = Identity {
    name: "rule-profile",
    description: "a plain sweep with a table of its own",
    shares: &[Shared::Constraints, Shared::Packing],
    heading: "Sweep the board",
    account: "Go through the squares in order, and keep a table of the ways to reach each pattern of attacks and quotas.",
};

/// It has about this many times the states of the compiled sweep, and each takes this long and this much memory.
const MORE_STATES: f64 = 2.5;
const SECONDS_PER_STATE: f64 = 240.0 * NANOSECOND;
const BYTES_PER_STATE: f64 = 3.0 * size_of::<(State, Tally)>() as f64;

impl Method for PlainRuleSweep {
    fn identity(&self) -> &'static Identity {
        &PLAIN_RULE_SWEEP
    }

    fn count_under_rules(&self, query: &Query, planning: &mut Planning) -> Option<Plan<Counts>> {
        let ordered = order(query.system_cost()?, || query.system(), planning)?;
        let limit = ordered.system.most_pieces().map(i128::from);
        let whole = Extent::of(&ordered);
        let cost = cost(whole, if limit.is_some() { whole.pruned(&ordered.system, limit) } else { whole });
        let query = query.clone();
        let work = move |job: Job| {
            let mut by_pieces =
                vec![UBig::ZERO; 1 + ordered.system.total_quota().map_or(0, |total| total.most as usize)];
            let is_by_pieces = query.wanted != Wanted::Any;
            for tally in Table::new(&ordered.system, Keeping::AllWays, limit).run(job)? {
                by_pieces[if is_by_pieces { tally.cost as usize } else { 0 }] += tally.ways;
            }
            Ok(query.counts_from(by_pieces))
        };
        Some(Plan::new(&PLAIN_RULE_SWEEP, cost, work))
    }

    fn best(&self, query: &BestQuery, planning: &mut Planning) -> Option<Plan<Option<Best>>> {
        if query.witness == Witness::Kept {
            return None;
        }
        let ordered = order(query.system_cost()?, || query.system(), planning)?;
        let is_pruned = Packer::suits(&ordered.system) && ordered.system.variables.iter().all(|found| found.cost == 1);
        let whole = Extent::of(&ordered);
        let cost = cost(whole, if is_pruned { whole.pruned(&ordered.system, None) } else { whole });
        let query = query.clone();
        let work = move |job: Job| {
            let system = &ordered.system;
            // With each piece costing 1, the limit rises until there is a solution within it.
            let limits: Vec<Option<i128>> =
                if is_pruned { (0..=system.len() as i128).map(Some).collect() } else { vec![None] };
            for limit in limits {
                let last = Table::new(system, Keeping::Cheapest, limit).run(job.part(0.0))?;
                if let Some(cost) = last.iter().map(|tally| tally.cost).min() {
                    return Ok(Some(query.best_from(Cheapest { cost, cells: Vec::new() })));
                }
            }
            Ok(None)
        };
        Some(Plan::new(&PLAIN_RULE_SWEEP, cost, work))
    }
}

/// From the extent of the compiled sweep, without its pruning and with it.
fn cost(whole: Extent, pruned: Extent) -> Cost {
    // One packing prunes far less than the compiled sweep's many.
    let share = (pruned.peak / whole.peak).powf(0.75);
    Cost {
        seconds: MORE_STATES * share * whole.visits * SECONDS_PER_STATE,
        bytes: MORE_STATES * share * whole.peak * BYTES_PER_STATE,
    }
}

#[derive(Clone, Default, PartialEq, Eq, Hash)]
struct State {
    /// Bit i tells whether the i-th need that is not yet due is covered.
    covered: UBig,
    /// Bit i tells whether the i-th variable from here is closed.
    closed: UBig,
    /// The pieces of each quota under way, in a field of its own.
    held: UBig,
}

#[derive(Clone)]
struct Tally {
    ways: UBig,
    /// What those ways cost. Where all ways are kept, it is of one of them, and a total makes it the same for all.
    cost: i128,
    /// The weight of the needs that are uncovered.
    owed: i128,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Keeping {
    AllWays,
    Cheapest,
}

/// A quota's field in [`State::held`].
#[derive(Clone, Copy)]
struct Field {
    quota: usize,
    shift: usize,
    width: usize,
    /// What the variable in question adds, and what the later ones could.
    pieces: u64,
    later_pieces: u64,
}

struct Table<'a> {
    system: &'a System,
    keeping: Keeping,
    /// The highest cost that is of interest, and the weight that stands for a cost of 1.
    limit: Option<i128>,
    scale: i128,
    /// The needs in the order of their last coverers, and the weight of each.
    needs: Vec<&'a [usize]>,
    weights: Vec<i128>,
    /// For each variable, the needs that it covers in that numbering, and its quotas.
    covers: Vec<Vec<usize>>,
    fields: Vec<Vec<Field>>,
}

impl<'a> Table<'a> {
    /// A limit needs costs that are not negative.
    fn new(system: &'a System, keeping: Keeping, limit: Option<i128>) -> Self {
        let mut order: Vec<usize> = (0..system.needs.len()).collect();
        order.sort_by_key(|&need| system.needs[need].coverers.last());
        let mut scale = 1;
        let mut weights = vec![0; order.len()];
        if limit.is_some() && Packer::suits(system) {
            let mut packer = Packer::new(system, 0);
            let packing = packer.heaviest(|_| true);
            scale = packer.scale;
            weights = order.iter().map(|&need| packing[need].into()).collect();
        }
        let needs: Vec<&[usize]> = order.iter().map(|&need| &system.needs[need].coverers[..]).collect();
        let mut covers = vec![Vec::new(); system.len()];
        for (need, coverers) in needs.iter().enumerate() {
            for &coverer in *coverers {
                covers[coverer].push(need);
            }
        }
        Self { system, keeping, limit, scale, needs, weights, covers, fields: fields(system) }
    }

    /// The tallies after the last variable.
    fn run(&self, job: Job) -> Result<Vec<Tally>> {
        if self.system.is_plainly_unsolvable() {
            return Ok(Vec::new());
        }
        let start = Tally { ways: UBig::ONE, cost: 0, owed: self.weights.iter().sum() };
        let mut states = FxHashMap::from_iter([(State::default(), start)]);
        for variable in 0..self.system.len() {
            job.charge(Cost::memory(BYTES_PER_STATE * states.len() as f64))?;
            let mut pace = job.part(1.0 / self.system.len() as f64).paced(states.len() as f64, SECONDS_PER_STATE);
            let turn = Turn::new(self, variable);
            let mut next = FxHashMap::default();
            for (state, tally) in states {
                if let Some((state, tally)) = turn.take(&state, &tally) {
                    self.add(&mut next, turn.pass_on(state), tally);
                }
                self.add(&mut next, turn.pass_on(state), tally);
                pace.step(1)?;
            }
            pace.report()?;
            states = next;
        }
        Ok(states.into_values().collect())
    }

    fn add(&self, states: &mut FxHashMap<State, Tally>, state: Option<State>, tally: Tally) {
        let Some(state) = state else { return };
        if self.limit.is_some_and(|limit| tally.cost * self.scale + tally.owed > limit * self.scale) {
            return;
        }
        let known = states.entry(state).or_insert(Tally { ways: UBig::ZERO, ..tally });
        match (self.keeping, tally.cost.cmp(&known.cost)) {
            (Keeping::AllWays, _) => known.ways += tally.ways,
            (Keeping::Cheapest, Ordering::Less) => *known = tally,
            (Keeping::Cheapest, Ordering::Equal | Ordering::Greater) => {}
        }
    }
}

/// For each variable, the fields of its quotas.
fn fields(system: &System) -> Vec<Vec<Field>> {
    let mut fields = vec![Vec::new(); system.len()];
    let mut shift = 0;
    for (index, quota) in system.quotas.iter().enumerate() {
        let mut later_pieces = quota.size();
        let width = UBig::from(later_pieces).bit_len();
        for member in &quota.members {
            let pieces = u64::from(member.pieces);
            later_pieces -= pieces;
            fields[member.variable].push(Field { quota: index, shift, width, pieces, later_pieces });
        }
        shift += width;
    }
    fields
}

/// The turn of one variable.
struct Turn<'a> {
    table: &'a Table<'a>,
    variable: usize,
    /// The first need that is not yet due, and how many fall due with this variable.
    first_need: usize,
    due: usize,
    /// The later variables that it closes.
    closes: UBig,
    /// For the next few needs: each one's bit, and its later coverers as bits of [`State::closed`].
    waiting: Vec<(usize, UBig)>,
}

impl<'a> Turn<'a> {
    fn new(table: &'a Table<'a>, variable: usize) -> Self {
        const WATCHED_NEEDS: usize = 32;
        let due_before = |end: usize| table.needs.partition_point(|coverers| coverers[coverers.len() - 1] < end);
        let later_bits = |others: &[usize]| {
            let later = others.iter().filter(|&&other| other > variable);
            later.fold(UBig::ZERO, |bits, other| bits | UBig::ONE << (other - variable))
        };
        let first_need = due_before(variable);
        let due = due_before(variable + 1) - first_need;
        let watched = if table.system.has_conflicts() { due + WATCHED_NEEDS } else { due };
        let waiting = table.needs[first_need..].iter().take(watched).map(|coverers| later_bits(coverers));
        let closes = later_bits(&table.system.conflicts[variable]);
        Self { table, variable, first_need, due, closes, waiting: waiting.enumerate().collect() }
    }

    /// The state with the variable taken, unless it is closed.
    fn take(&self, state: &State, tally: &Tally) -> Option<(State, Tally)> {
        if state.closed.bit(0) {
            return None;
        }
        let mut state = state.clone();
        let mut tally = tally.clone();
        state.closed |= &self.closes;
        tally.cost += self.table.system.variables[self.variable].cost;
        for &need in &self.table.covers[self.variable] {
            if !state.covered.bit(need - self.first_need) {
                state.covered.set_bit(need - self.first_need);
                tally.owed -= self.table.weights[need];
            }
        }
        for field in &self.table.fields[self.variable] {
            state.held += UBig::from(field.pieces) << field.shift;
        }
        Some((state, tally))
    }

    /// The state as the next variable sees it, unless it has broken a constraint.
    fn pass_on(&self, mut state: State) -> Option<State> {
        for (bit, coverers) in &self.waiting {
            if !state.covered.bit(*bit) && &state.closed & coverers == *coverers {
                return None;
            }
        }
        for field in &self.table.fields[self.variable] {
            let quota = &self.table.system.quotas[field.quota];
            let held = (&state.held >> field.shift) % (1u64 << field.width);
            if held > quota.most || held + field.later_pieces < quota.least {
                return None;
            }
            if field.later_pieces == 0 && quota.least == quota.most {
                state.held -= UBig::from(held) << field.shift;
            }
        }
        Some(State { covered: state.covered >> self.due, closed: state.closed >> 1, held: state.held })
    }
}
