//! The additions that take a small set of states through a few visits.
//!
//! Each state owns a slot. A visit moves no numbers for a state that merely changes its name, so the only work is
//! for the states in which the visited square is free.

/// A set of attacked squares, bit 0 being the next one visited, and the fewest pieces that attack just those.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct State {
    pub attacked: u64,
    pub pieces: u8,
}

/// The additions of one visit, as `[to, from]` slots, to be run in the order of the fields. The first two read only
/// states in which the square is free and write only others, so their own order does not matter.
#[derive(Default)]
pub(super) struct Additions {
    /// A piece is put down, leading to a new state: to = x · from.
    pub creations: Vec<[u32; 2]>,
    /// A piece is put down, leading to a known state: to += x · from.
    pub placements: Vec<[u32; 2]>,
    /// The square stays empty, and it no longer matters that it was free: to += from.
    pub merges: Vec<[u32; 2]>,
}

pub(super) struct Program {
    /// The first slots hold the numbers of the states at the start.
    pub inputs: usize,
    pub slots: usize,
    pub visits: Vec<Additions>,
    /// The slot of each state at the end.
    pub outputs: Vec<u32>,
}

impl Program {
    /// Compiles visits, given by the squares they attack, for a sorted list of states. Also returns the states at the
    /// end. With a `limit`, states that take more pieces than that are dropped.
    pub fn compile(inputs: Vec<State>, attacks: &[u64], limit: Option<u8>) -> (Self, Vec<State>) {
        let mut program = Self { inputs: inputs.len(), slots: inputs.len(), visits: Vec::new(), outputs: Vec::new() };
        let mut states: Vec<(State, u32)> = inputs.into_iter().zip(0..).collect();
        let (mut next, mut placed, mut spare) = (Vec::new(), Vec::new(), Vec::new());
        for (visit, attack) in attacks.iter().enumerate() {
            placed.clear();
            placed.extend(states.iter().filter(|(state, _)| state.attacked & 1 == 0).map(|&(state, slot)| {
                let pieces = state.pieces + u8::from(limit.is_some());
                (State { attacked: (state.attacked | attack >> visit) >> 1, pieces }, slot)
            }));
            placed.sort_by_key(|(state, _)| state.attacked);
            next.clear();
            let additions = program.visit(&states, &placed, limit.unwrap_or(0), &mut spare, &mut next);
            spare.extend(additions.merges.iter().map(|[_, from]| from));
            program.visits.push(additions);
            std::mem::swap(&mut states, &mut next);
        }
        program.outputs = states.iter().map(|&(_, slot)| slot).collect();
        (program, states.into_iter().map(|(state, _)| state).collect())
    }

    /// Merges the states in which the square stays empty with those in which it takes a piece.
    fn visit(
        &mut self,
        mut states: &[(State, u32)],
        mut placed: &[(State, u32)],
        limit: u8,
        spare: &mut Vec<u32>,
        next: &mut Vec<(State, u32)>,
    ) -> Additions {
        let mut additions = Additions::default();
        let head =
            |list: &[(State, u32)], shift: u32| list.first().map_or(u64::MAX, |(state, _)| state.attacked >> shift);
        while !(states.is_empty() && placed.is_empty()) {
            let attacked = head(states, 1).min(head(placed, 0));
            let mut pieces = u8::MAX;
            let mut take = |list: &mut &[(State, u32)], wanted: u64| {
                let &(state, slot) = list.first().filter(|(state, _)| state.attacked == wanted)?;
                *list = &list[1..];
                pieces = pieces.min(state.pieces);
                Some(slot)
            };
            let free = take(&mut states, attacked << 1);
            let mut home = take(&mut states, attacked << 1 | 1);
            let arrivals = placed;
            while take(&mut placed, attacked).is_some() {}
            if pieces > limit {
                continue;
            }
            for &(_, from) in &arrivals[..arrivals.len() - placed.len()] {
                if let Some(to) = home {
                    additions.placements.push([to, from]);
                } else {
                    let to = spare.pop().unwrap_or(self.slots as u32);
                    self.slots = self.slots.max(to as usize + 1);
                    additions.creations.push([to, from]);
                    home = Some(to);
                }
            }
            if let (Some(to), Some(from)) = (home, free) {
                additions.merges.push([to, from]);
            }
            next.extend(home.or(free).map(|slot| (State { attacked, pieces }, slot)));
        }
        for list in [&mut additions.creations, &mut additions.placements, &mut additions.merges] {
            list.shrink_to_fit();
        }
        additions
    }

    pub fn additions(&self) -> usize {
        self.visits.iter().map(|visit| visit.creations.len() + visit.placements.len() + visit.merges.len()).sum()
    }
}
