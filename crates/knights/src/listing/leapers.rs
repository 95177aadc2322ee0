//! The open squares for leapers of one kind, with bounds on the pieces that they can still take.

use rustc_hash::FxHashMap;

use super::{assembly::Added, choices::Choices, matched::Matched};
use crate::{
    geometry::{graph::Graph, lattice::Lattice},
    work::cost::{self, Cost},
};

pub(super) struct Leapers {
    graph: Graph,
    /// A proper colouring: the open squares of one colour can all be taken.
    colours: Vec<u16>,
    bound: RoomBound,
    /// The squares before this one are decided. The later ones are open unless attacked.
    cursor: u32,
    attackers: Vec<u16>,
    open_by_colour: Vec<usize>,
    looks: f64,
}

enum RoomBound {
    /// On a bipartite graph, this is exact.
    Matching(Matched),
    /// Elsewhere no clique holds two pieces, and dead ends are remembered.
    Cliques(DeadEnds),
}

struct DeadEnds {
    /// For a [future](Leapers::future), the fewest pieces that were found not to fit.
    too_many: FxHashMap<Vec<u32>, usize>,
    /// No more are remembered once this is used up.
    bytes_left: f64,
}

impl DeadEnds {
    fn remember(&mut self, future: Vec<u32>, pieces: usize) {
        const ENTRY_BYTES: f64 = 100.0;
        self.bytes_left -= ENTRY_BYTES + 4.0 * future.capacity() as f64;
        let too_many = self.too_many.entry(future).or_insert(pieces);
        *too_many = pieces.min(*too_many);
    }
}

impl Leapers {
    /// The cost of [`Self::new`], on a board of at most 4096² squares.
    pub fn cost(lattice: &Lattice) -> Cost {
        let graph = Graph::cost(&[lattice]).unwrap_or_default();
        graph.beside(Cost { bytes: 28.0 * cost::approximate(&lattice.free_squares()), ..graph })
    }

    pub fn new(lattice: &Lattice, budget_bytes: f64) -> Self {
        let graph = Graph::of(lattice);
        let mut is_bipartite = true;
        let sides = graph.components(|component| is_bipartite &= component.is_bipartite);
        let colours =
            if is_bipartite { sides.iter().map(|&side| side.into()).collect() } else { greedy_colours(&graph) };
        let bound = if is_bipartite {
            RoomBound::Matching(Matched::new(&graph, sides))
        } else {
            let bytes_left = (budget_bytes - Self::cost(lattice).bytes) / 4.0;
            RoomBound::Cliques(DeadEnds { too_many: FxHashMap::default(), bytes_left })
        };
        let mut open_by_colour = vec![0; colours.iter().max().map_or(1, |&last| usize::from(last) + 1)];
        for &colour in &colours {
            open_by_colour[usize::from(colour)] += 1;
        }
        Self { attackers: vec![0; graph.len()], graph, colours, bound, cursor: 0, open_by_colour, looks: 0.0 }
    }

    #[inline]
    fn open(&mut self, square: u32) {
        self.open_by_colour[usize::from(self.colours[square as usize])] += 1;
        if let RoomBound::Matching(matched) = &mut self.bound {
            matched.open(square);
        }
    }

    #[inline]
    fn close(&mut self, square: u32) {
        self.open_by_colour[usize::from(self.colours[square as usize])] -= 1;
        if let RoomBound::Matching(matched) = &mut self.bound {
            matched.close(square);
        }
    }

    /// The cursor and the attacked squares ahead: all that the rest of the search depends on.
    fn future(&self) -> Vec<u32> {
        let attacked = (self.cursor..self.graph.len() as u32).filter(|&square| self.attackers[square as usize] > 0);
        attacked.chain([self.cursor]).collect()
    }

    fn remember_dead_end(&mut self, wanted: usize) {
        if !matches!(&self.bound, RoomBound::Cliques(dead_ends) if dead_ends.bytes_left > 0.0) {
            return;
        }
        let future = self.future();
        if let RoomBound::Cliques(dead_ends) = &mut self.bound {
            dead_ends.remember(future, wanted);
        }
    }

    fn is_known_dead_end(&self, wanted: usize) -> bool {
        let RoomBound::Cliques(dead_ends) = &self.bound else { return false };
        dead_ends.too_many.get(&self.future()).is_some_and(|&too_many| wanted >= too_many)
    }
}

impl Choices for Leapers {
    fn may_fit(&mut self, wanted: usize) -> bool {
        let open: usize = self.open_by_colour.iter().sum();
        if open < wanted {
            return false;
        }
        if self.open_by_colour.iter().any(|&squares| squares >= wanted) {
            return true;
        }
        if let RoomBound::Matching(matched) = &mut self.bound {
            return matched.has_at_most(open - wanted, &self.graph, self.cursor, &mut self.looks);
        }
        let is_open = self.attackers[self.cursor as usize..].iter().map(|&attackers| attackers == 0);
        self.looks += is_open.len() as f64;
        !self.is_known_dead_end(wanted) && cliques(&self.graph, is_open.collect(), self.cursor) >= wanted
    }

    fn put_next(&mut self) -> u32 {
        let square = (self.cursor..self.graph.len() as u32)
            .find(|&square| self.attackers[square as usize] == 0)
            .expect("a square is open");
        self.cursor = square + 1;
        self.close(square);
        for index in 0..self.graph.neighbours(square).len() {
            let other = self.graph.neighbours(square)[index];
            if other > square {
                self.attackers[other as usize] += 1;
                if self.attackers[other as usize] == 1 {
                    self.close(other);
                }
            }
        }
        square
    }

    fn take_back(&mut self, square: u32, in_vain: Option<usize>) {
        /// For this many pieces or fewer, searching again is as quick as looking up a dead end.
        const FEW: usize = 2;
        let old_cursor = std::mem::replace(&mut self.cursor, square + 1);
        for passed in square + 1..old_cursor {
            if self.attackers[passed as usize] == 0 {
                self.open(passed);
            }
        }
        if let Some(wanted) = in_vain.filter(|&wanted| wanted > FEW) {
            self.remember_dead_end(wanted);
        }
        for index in 0..self.graph.neighbours(square).len() {
            let other = self.graph.neighbours(square)[index];
            if other > square {
                self.attackers[other as usize] -= 1;
                if self.attackers[other as usize] == 0 {
                    self.open(other);
                }
            }
        }
    }

    fn piece(&self, square: u32) -> Added {
        Added::on(self.graph.cell(square), 0)
    }

    fn take_looks(&mut self) -> f64 {
        std::mem::take(&mut self.looks)
    }

    fn may_search_in_vain(&self, pieces: usize) -> bool {
        matches!(self.bound, RoomBound::Cliques(_)) && self.open_by_colour.iter().all(|&squares| squares < pieces)
    }
}

fn greedy_colours(graph: &Graph) -> Vec<u16> {
    let mut colours: Vec<u16> = Vec::new();
    for vertex in graph.vertices() {
        let is_taken =
            |colour: &u16| graph.neighbours(vertex).iter().any(|&other| colours.get(other as usize) == Some(colour));
        colours.push((0..).take_while(is_taken).count() as u16);
    }
    colours
}

/// The size of a greedy cover by cliques of the `open` squares, which are numbered from `first`.
fn cliques(graph: &Graph, mut open: Vec<bool>, first: u32) -> usize {
    let mut cliques = 0;
    let mut clique = Vec::new();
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
