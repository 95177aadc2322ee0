//! The placements themselves, by a depth-first search that turns back as soon as too few pieces can still fit.

use rustc_hash::FxHashMap;

use crate::{
    Error, Square,
    cost::{Cost, NANOSECOND},
    error::{Remedy, Result},
    graph::Graph,
    most::matching::Matching,
};

/// The placements of a problem, from [`Counter::placements`](crate::Counter::placements).
///
/// Each has its squares in reading order, and they come in the lexicographic order of those lists. If the search for
/// the next one outlasts the budget, the last item is an error.
pub struct Placements {
    graph: Graph,
    /// `None` for any number.
    pieces: Option<usize>,
    /// A proper colouring: the open squares of one colour can all be taken.
    colours: Vec<usize>,
    bound: Bound,
    /// The pieces so far, each with the number of placements that had been found when it was put down.
    placed: Vec<(u32, u64)>,
    /// The squares before this one are decided. The later ones are open unless attacked.
    cursor: u32,
    attackers: Vec<u32>,
    open_by_colour: Vec<usize>,
    found: u64,
    state: State,
    budget: Cost,
    /// Squares looked at since the last placement.
    work: f64,
}

enum Bound {
    /// On a bipartite graph, the open squares less a maximum matching is exact.
    Matching(Matching, Vec<bool>),
    /// Elsewhere no clique holds two pieces, and dead ends are remembered with the pieces that did not fit.
    Cliques { dead_ends: FxHashMap<Vec<u32>, usize>, bytes: f64 },
}

#[derive(PartialEq, Eq)]
enum State {
    /// The pieces so far have not been looked at as a placement.
    Arrived,
    Searching,
    Finished,
}

impl Placements {
    pub(crate) fn new(graph: Graph, pieces: Option<usize>, budget: Cost) -> Self {
        let (components, sides) = graph.components();
        let (colours, bound) = if components.iter().all(|component| component.is_bipartite) {
            (sides.iter().map(|&side| usize::from(side)).collect(), Bound::Matching(Matching::new(&graph), sides))
        } else {
            (greedy_colours(&graph), Bound::Cliques { dead_ends: FxHashMap::default(), bytes: 0.0 })
        };
        let mut open_by_colour = vec![0; colours.iter().max().map_or(1, |last| last + 1)];
        colours.iter().for_each(|&colour| open_by_colour[colour] += 1);
        let (attackers, placed, state) = (vec![0; graph.len()], Vec::new(), State::Arrived);
        Self {
            graph,
            pieces,
            colours,
            bound,
            placed,
            cursor: 0,
            attackers,
            open_by_colour,
            found: 0,
            state,
            budget,
            work: 0.0,
        }
    }

    /// Whether, at the start, neither a colour nor a matching can tell that there is a placement.
    pub(crate) fn may_search_in_vain(&self) -> bool {
        matches!(self.bound, Bound::Cliques { .. })
            && self.open_by_colour.iter().all(|&squares| Some(squares) < self.pieces)
    }

    pub(crate) fn finish(&mut self) {
        self.state = State::Finished;
    }

    fn seek(&mut self, target: u32) {
        let (passed, change) = if target > self.cursor { (self.cursor..target, -1) } else { (target..self.cursor, 1) };
        for square in passed.map(|square| square as usize).filter(|&square| self.attackers[square] == 0) {
            let open = &mut self.open_by_colour[self.colours[square]];
            *open = open.wrapping_add_signed(change);
        }
        self.cursor = target;
    }

    /// Adds (1) or takes back (−1) the attacks of a piece just before the cursor.
    fn attack(&mut self, square: u32, change: i32) {
        for other in self.graph.neighbours(square).iter().filter(|&&other| other > square).map(|&other| other as usize)
        {
            let before = self.attackers[other];
            self.attackers[other] = before.wrapping_add_signed(change);
            if before == 0 || self.attackers[other] == 0 {
                let open = &mut self.open_by_colour[self.colours[other]];
                *open = open.wrapping_add_signed(-change as isize);
            }
        }
    }

    /// The cursor and the attacked squares ahead: all that the rest of the search depends on.
    fn outlook(&self) -> Vec<u32> {
        let attacked = (self.cursor..self.graph.len() as u32).filter(|&square| self.attackers[square as usize] > 0);
        attacked.chain([self.cursor]).collect()
    }

    /// False only if `wanted` ≥ 1 more pieces cannot fit on the open squares.
    fn may_fit(&mut self, wanted: usize) -> bool {
        let open: usize = self.open_by_colour.iter().sum();
        if open < wanted || self.open_by_colour.iter().any(|&squares| squares >= wanted) {
            return open >= wanted;
        }
        let outlook = matches!(self.bound, Bound::Cliques { .. }).then(|| self.outlook());
        let rest = self.cursor..self.graph.len() as u32;
        let is_open = |square: u32| square >= self.cursor && self.attackers[square as usize] == 0;
        self.work += rest.len() as f64;
        match &mut self.bound {
            Bound::Matching(matching, sides) => {
                let mut pairs = matching.restrict(rest.clone(), is_open);
                while open - pairs >= wanted {
                    match matching.grow(&self.graph, rest.clone(), sides, is_open) {
                        0 => return true,
                        gained => pairs += gained,
                    }
                }
                false
            }
            Bound::Cliques { dead_ends, .. } => {
                outlook.and_then(|outlook| dead_ends.get(&outlook)).is_none_or(|&too_many| wanted < too_many)
                    && cliques(&self.graph, rest.map(is_open).collect(), self.cursor) >= wanted
            }
        }
    }

    /// Takes the last piece back, and moves on past its square.
    fn retreat(&mut self) {
        let wanted = self.pieces.map_or(0, |pieces| pieces - self.placed.len());
        let Some((square, found)) = self.placed.pop() else {
            return self.finish();
        };
        self.seek(square + 1);
        if found == self.found && wanted > 2 && matches!(self.bound, Bound::Cliques { .. }) {
            let outlook = self.outlook();
            if let Bound::Cliques { dead_ends, bytes } = &mut self.bound
                && *bytes < self.budget.bytes / 4.0
            {
                *bytes += 100.0 + 4.0 * outlook.capacity() as f64;
                dead_ends.entry(outlook).and_modify(|too_many| *too_many = wanted.min(*too_many)).or_insert(wanted);
            }
        }
        self.attack(square, -1);
    }
}

impl Iterator for Placements {
    type Item = Result<Vec<Square>, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        self.work = 0.0;
        while self.state != State::Finished {
            let wanted = self.pieces.map(|pieces| pieces - self.placed.len());
            if std::mem::replace(&mut self.state, State::Searching) == State::Arrived && wanted.unwrap_or(0) == 0 {
                self.found += 1;
                return Some(Ok(self.placed.iter().map(|&(square, _)| self.graph.square(square)).collect()));
            }
            self.work += 1.0;
            if self.work * 25.0 * NANOSECOND > self.budget.seconds {
                self.finish();
                let message = "the search for the next placement has used up the budget for work";
                return Some(Err(Error::over_budget(message, vec![Remedy::Force, Remedy::FewerPieces])));
            }
            if wanted == Some(0) || !self.may_fit(wanted.unwrap_or(1)) {
                self.retreat();
                continue;
            }
            let square = (self.cursor..).find(|&square| self.attackers[square as usize] == 0)?;
            self.seek(square + 1);
            self.attack(square, 1);
            self.placed.push((square, self.found));
            self.state = State::Arrived;
        }
        None
    }
}

impl std::fmt::Debug for Placements {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Placements").field("found", &self.found).finish_non_exhaustive()
    }
}

fn greedy_colours(graph: &Graph) -> Vec<usize> {
    let mut colours: Vec<usize> = Vec::new();
    for vertex in graph.vertices() {
        let is_taken =
            |colour: &usize| graph.neighbours(vertex).iter().any(|&other| colours.get(other as usize) == Some(colour));
        colours.push((0..).take_while(is_taken).count());
    }
    colours
}

/// The size of a greedy cover by cliques of the `open` squares, which are numbered from `first`.
fn cliques(graph: &Graph, mut open: Vec<bool>, first: u32) -> usize {
    let (mut cliques, mut clique) = (0, Vec::new());
    for vertex in first..graph.len() as u32 {
        if !open[(vertex - first) as usize] {
            continue;
        }
        cliques += 1;
        clique.clear();
        // From the far end, so that a king's clique is its 2 × 2 block to the right and below.
        for &other in graph.neighbours(vertex).iter().rev().filter(|&&other| other > vertex) {
            if open[(other - first) as usize] && clique.iter().all(|member| graph.neighbours(other).contains(member)) {
                open[(other - first) as usize] = false;
                clique.push(other);
            }
        }
    }
    cliques
}
