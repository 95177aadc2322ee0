//! Random rooks. Each takes a row and a column of its own, and every choice of those is equally likely.

use dashu_int::UBig;
use rustc_hash::FxHashSet;

use super::assembly::Added;
use crate::{
    base::random::Random,
    geometry::lattice::Lattice,
    plan::query::Query,
    problem::{Problem, piece::Piece, square::Square},
    work::cost::{self, Cost, NANOSECOND},
};

pub(crate) struct RandomRooks {
    /// The whole board, whatever is placed on it.
    lattice: Lattice,
    rooks: usize,
    /// The rows and the columns that the placed rooks have.
    taken: [FxHashSet<UBig>; 2],
    /// About the chance that no rook lands on a blocked square.
    chance: f64,
}

impl RandomRooks {
    /// Returns `None` unless the query is for a number of rooks that attack whole lines, and a placement is sure to
    /// exist.
    pub fn new(problem: &Problem, query: &Query) -> Option<Self> {
        let lattice = Lattice::new(problem.board(), &query.one_kind()?.piece);
        let only_rooks = problem.kinds() == [Piece::rook()];
        if !only_rooks || !lattice.walls.is_empty() || lattice.parity.is_some() {
            return None;
        }
        let rooks = query.total()?;
        let shorter_side = cost::approximate(lattice.sides().into_iter().min()?) - problem.placed().len() as f64;
        let longer_side = cost::approximate(lattice.sides().into_iter().max()?) - problem.placed().len() as f64;
        // If a random choice meets less than one blocked square on average, some choice meets none.
        let holes = lattice.holes.len() as f64;
        let holes_met =
            if holes == 0.0 || rooks == 0 { 0.0 } else { rooks as f64 * holes / (shorter_side * longer_side) };
        if rooks as f64 > shorter_side || holes_met >= 1.0 {
            return None;
        }
        let placed_lines =
            |axis: usize| problem.placed().iter().map(|(square, _)| square.point()[axis].clone()).collect();
        Some(Self { lattice, rooks, taken: [0, 1].map(placed_lines), chance: (-holes_met).exp() })
    }

    /// The cost of one sample.
    pub fn cost(&self) -> Cost {
        let lines = (self.rooks + self.taken[0].len()) as f64;
        // The last free lines take many draws to hit.
        let draws = 2.0 * lines * (1.0 + lines).ln().max(1.0);
        Cost { seconds: 50.0 * draws * NANOSECOND / self.chance, bytes: 200.0 * lines }
    }

    /// Returns `None` if a rook lands on a blocked square.
    pub fn attempt(&self, random: &mut Random) -> Option<Vec<Added>> {
        let mut taken = self.taken.clone();
        let mut added = Vec::with_capacity(self.rooks);
        for _ in 0..self.rooks {
            let point = [0, 1].map(|axis| take_line(&self.lattice.axes[axis].length, &mut taken[axis], random));
            if self.lattice.holes.contains(&point) {
                return None;
            }
            added.push(Added { square: Square::at(point), kind: 0 });
        }
        Some(added)
    }
}

/// Chooses a random line that is not yet taken, and takes it.
fn take_line(lines: &UBig, taken: &mut FxHashSet<UBig>, random: &mut Random) -> UBig {
    loop {
        let line = random.uniformly_below(lines);
        if taken.insert(line.clone()) {
            return line;
        }
    }
}
