//! Compiles a few visits into a list of additions. A *visit* decides one square: it stays empty, or takes a piece.
//!
//! Each state owns a *slot*, which holds a polynomial in x whose coefficient of xᵏ counts the placements of k pieces.
//! If the visited square is attacked, the state's bits only shift and its slot is untouched. So the only work is for
//! the states in which that square is free.

/// A set of attacked squares, bit 0 being the next one visited, and the fewest pieces that attack just those.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct State {
    pub attacked: u64,
    pub pieces: u8,
}

/// The additions of one visit, as `[to, from]` slots, to be run in the order of the fields. Within one list, no slot is
/// both read and written.
#[derive(Clone, Default)]
pub(crate) struct Additions {
    /// The square stays empty, and it no longer matters that it was free: to += from.
    pub merges: Vec<[u32; 2]>,
    /// A piece is put down, leading to a new state, which takes over a slot that was just merged away: slot *= x.
    pub takeovers: Vec<u32>,
    /// A piece is put down, leading to a new state in a new slot, because the old slot is still in use: to = x · from.
    pub creations: Vec<[u32; 2]>,
    /// A piece is put down, leading to a state that has a slot: to += x · from.
    pub placements: Vec<[u32; 2]>,
    /// Merges into the new states.
    pub late_merges: Vec<[u32; 2]>,
}

impl Additions {
    /// Whether no list reads a slot that it also writes, so that its additions may run in any order.
    fn keep_reads_from_writes(&self, slots: usize) -> bool {
        let mut last_writer = vec![usize::MAX; slots];
        for (index, list) in [&self.merges, &self.creations, &self.placements, &self.late_merges].iter().enumerate() {
            for &[to, _] in *list {
                last_writer[to as usize] = index;
            }
            if list.iter().any(|&[_, from]| last_writer[from as usize] == index) {
                return false;
            }
        }
        true
    }
}

pub(crate) struct Program {
    /// The first slots hold the numbers of the states at the start.
    pub inputs: usize,
    pub slots: usize,
    pub visits: Vec<Additions>,
    /// The slot of each state at the end.
    pub outputs: Vec<u32>,
    /// An output has at most this many more bits than the largest input.
    pub growth: usize,
}

/// A state in its slot.
#[derive(Clone, Copy)]
struct Occupant {
    attacked: u64,
    pieces: u8,
    slot: u32,
    /// For a piece put down: whether the state it came from gives up its slot in this visit.
    frees_slot: bool,
}

/// The working lists of the compiler.
#[derive(Default)]
struct WorkLists {
    /// The states before the visit, those that a piece leads to, and all those after it. Each is sorted.
    states: Vec<Occupant>,
    placed: Vec<Occupant>,
    next: Vec<Occupant>,
    slots: SlotAllocator,
    additions: Additions,
}

#[derive(Default)]
struct SlotAllocator {
    len: usize,
    /// Slots that are free, and slots that will be once this visit is over.
    unused: Vec<u32>,
    released: Vec<u32>,
}

impl SlotAllocator {
    /// Allocates the slot of a new state, which a piece placed in the state `founder` leads to.
    fn allocate_for(&mut self, founder: &Occupant, additions: &mut Additions) -> u32 {
        if founder.frees_slot {
            additions.takeovers.push(founder.slot);
            return founder.slot;
        }
        let slot = self.unused.pop().unwrap_or(self.len as u32);
        self.len = self.len.max(slot as usize + 1);
        additions.creations.push([slot, founder.slot]);
        slot
    }
}

impl Program {
    /// Compiles visits, given by the squares they attack, for a sorted list of states. Also returns the states at the
    /// end. With a `limit`, states that take more pieces than that are dropped.
    pub(super) fn compile(
        inputs: impl Iterator<Item = State>,
        attacks: &[u64],
        limit: Option<u8>,
    ) -> (Self, Vec<State>) {
        let occupant = |(State { attacked, pieces }, slot)| Occupant { attacked, pieces, slot, frees_slot: false };
        let states: Vec<Occupant> = inputs.zip(0..).map(occupant).collect();
        debug_assert!(states.is_sorted_by(|a, b| a.attacked < b.attacked));
        let inputs = states.len();
        let mut lists = WorkLists {
            states,
            slots: SlotAllocator { len: inputs, ..SlotAllocator::default() },
            ..WorkLists::default()
        };
        let visits = attacks.iter().enumerate().map(|(visit, attack)| lists.visit(attack >> visit, limit)).collect();
        let outputs = lists.states.iter().map(|occupant| occupant.slot).collect();
        let states = lists.states.iter().map(|&Occupant { attacked, pieces, .. }| State { attacked, pieces }).collect();
        let program = Self { inputs, slots: lists.slots.len, visits, outputs, growth: 0 };
        // From inputs of 1, each output counts the inputs that it is a sum of.
        let summands = program.run(vec![1; program.slots], 1).max().unwrap_or(1);
        (Self { growth: summands.next_power_of_two().ilog2() as usize, ..program }, states)
    }

    /// The outputs for these numbers in the slots, if a piece is the factor `x`.
    fn run(&self, mut slots: Vec<u64>, x: u64) -> impl Iterator<Item = u64> {
        for visit in &self.visits {
            visit.merges.iter().for_each(|&[to, from]| slots[to as usize] += slots[from as usize]);
            visit.takeovers.iter().for_each(|&slot| slots[slot as usize] *= x);
            visit.creations.iter().for_each(|&[to, from]| slots[to as usize] = x * slots[from as usize]);
            visit.placements.iter().for_each(|&[to, from]| slots[to as usize] += x * slots[from as usize]);
            visit.late_merges.iter().for_each(|&[to, from]| slots[to as usize] += slots[from as usize]);
        }
        self.outputs.iter().map(move |&slot| slots[slot as usize])
    }

    pub fn additions(&self) -> usize {
        let pairs =
            |visit: &Additions| [&visit.merges, &visit.creations, &visit.placements, &visit.late_merges].map(Vec::len);
        self.visits.iter().map(|visit| visit.takeovers.len() / 2 + pairs(visit).iter().sum::<usize>()).sum()
    }
}

impl WorkLists {
    fn visit(&mut self, attack: u64, limit: Option<u8>) -> Additions {
        self.placed.clear();
        for (index, state) in self.states.iter().enumerate().filter(|(_, state)| state.attacked & 1 == 0) {
            let has_twin = self.states.get(index + 1).is_some_and(|twin| twin.attacked == state.attacked | 1);
            let attacked = (state.attacked | attack) >> 1;
            let pieces = state.pieces + u8::from(limit.is_some());
            self.placed.push(Occupant { attacked, pieces, slot: state.slot, frees_slot: has_twin });
        }
        self.placed.sort_by_key(|occupant| occupant.attacked);
        self.next.clear();
        let Additions { merges, takeovers, creations, placements, late_merges } = &mut self.additions;
        [merges, creations, placements, late_merges].into_iter().for_each(Vec::clear);
        takeovers.clear();
        self.join(limit.unwrap_or(0));
        debug_assert!(self.additions.keep_reads_from_writes(self.slots.len));
        std::mem::swap(&mut self.states, &mut self.next);
        self.slots.unused.append(&mut self.slots.released);
        // Cloning drops the vectors' spare capacity.
        self.additions.clone()
    }

    /// Joins the states in which the square stays empty with those in which it takes a piece.
    ///
    /// A piece that attacks the set A turns a state S into T = S ∪ A. The state that leads to T by an empty square
    /// already contains A, so a piece placed in it also leads to T. Hence no slot is both taken over for one state and
    /// read for another, except by its own merge, which comes first.
    fn join(&mut self, limit: u8) {
        let additions = &mut self.additions;
        let mut states = &self.states[..];
        let mut placed = &self.placed[..];
        let head = |list: &[Occupant], shift: u32| list.first().map_or(u64::MAX, |occupant| occupant.attacked >> shift);
        while !(states.is_empty() && placed.is_empty()) {
            let attacked = head(states, 1).min(head(placed, 0));
            // Most states only shift their bits.
            if let [state, rest @ ..] = states
                && state.attacked & 1 == 1
                && attacked < head(placed, 0)
            {
                self.next.push(Occupant { attacked, ..*state });
                states = rest;
                continue;
            }
            let mut pieces = u8::MAX;
            let mut take = |list: &mut &[Occupant], wanted: u64| {
                let occupant = list.first().filter(|occupant| occupant.attacked == wanted)?;
                *list = &list[1..];
                pieces = pieces.min(occupant.pieces);
                Some(occupant.slot)
            };
            // The slots of the states that lead here by an empty square: one in which it was free, and one in which
            // not.
            let free = take(&mut states, attacked << 1);
            let old = take(&mut states, attacked << 1 | 1);
            let arrivals = placed;
            while take(&mut placed, attacked).is_some() {}
            let arrivals = &arrivals[..arrivals.len() - placed.len()];

            let is_wanted = old.is_none() && pieces <= limit;
            let founder = if is_wanted { arrivals.iter().max_by_key(|arrival| arrival.frees_slot) } else { None };
            let new = founder.map(|founder| self.slots.allocate_for(founder, additions));
            let is_founder = |arrival: &Occupant| founder.is_some_and(|founder| founder.slot == arrival.slot);
            for arrival in arrivals.iter().filter(|arrival| !is_founder(arrival)) {
                if let Some(to) = old.or(new) {
                    additions.placements.push([to, arrival.slot]);
                }
                if arrival.frees_slot {
                    self.slots.released.push(arrival.slot);
                }
            }
            match (free, old, new) {
                (Some(from), Some(to), _) => additions.merges.push([to, from]),
                (Some(from), _, Some(to)) => {
                    additions.late_merges.push([to, from]);
                    self.slots.released.push(from);
                }
                _ => {}
            }
            self.next.extend(old.or(new).or(free).map(|slot| Occupant { attacked, pieces, slot, frees_slot: false }));
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use super::*;
    use crate::base::random::Random;

    #[test]
    fn a_program_adds_what_a_map_of_states_would() {
        let mut random = Random::new(1);
        for _ in 0..200 {
            let inputs: Vec<u64> = (0..256).filter(|_| random.below(3) == 0).collect();
            let attacks: Vec<u64> = (0..5).map(|visit| (random.next() & random.next() & 0xfe) << visit).collect();
            let mut expected: BTreeMap<u64, u64> =
                inputs.iter().zip(1..).map(|(&state, slot)| (state, slot * slot)).collect();
            for (visit, attack) in attacks.iter().enumerate() {
                for (state, ways) in std::mem::take(&mut expected) {
                    *expected.entry(state >> 1).or_default() += ways;
                    if state & 1 == 0 {
                        *expected.entry((state | attack >> visit) >> 1).or_default() += 3 * ways;
                    }
                }
            }
            let (program, outputs) =
                Program::compile(inputs.iter().map(|&attacked| State { attacked, pieces: 0 }), &attacks, None);
            let slots = (1..=program.slots as u64).map(|slot| slot * slot).collect();
            assert!(outputs.iter().map(|state| state.attacked).zip(program.run(slots, 3)).eq(expected));
        }
    }
}
