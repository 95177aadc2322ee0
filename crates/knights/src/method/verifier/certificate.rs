//! Verifies a maximum placement by a certificate, on a board of any size that fits in memory.
//!
//! A clique is a set of squares that all attack each other, so it holds at most one piece. If each piece of a placement
//! comes with a clique, and those cliques cover the board, then no placement is larger. A matching or a known pattern
//! proposes the certificate. None of it is trusted: it is checked here, with this file's own code for the moves.

use dashu_int::IBig;

use crate::{
    base::error::{Error, Result},
    geometry::{
        graph::Graph,
        grid::{Cell, Grid, point},
        lattice::Lattice,
        matching::Matching,
        pattern::Pattern,
    },
    method::{
        matching::{is_bipartite, matching_cost},
        riders::line_matching,
    },
    plan::{
        method::{Method, Planning},
        offer::Plan,
        optimum::{Best, OptimumQuery},
        route::MethodInfo,
    },
    problem::point_set::{Lookup, MAX_SQUARES},
    work::{
        cost::{self, Cost, NANOSECOND},
        job::Job,
    },
};

pub(crate) struct Certificate;

static CERTIFICATE: MethodInfo = MethodInfo {
    name: "certificate",
    description: "a check of a certificate that no more fit",
    shares: &[],
    heading: "Cover the board with cliques",
    account: "A line, or a pair of attacking squares, holds at most one piece. Here such groups cover the board, and \
              each has a piece, so no placement is larger.",
};

/// The clique that belongs to a piece, and includes its square.
#[derive(Clone, Copy)]
enum CoveringClique {
    /// The square alone, or with one that it leaps to.
    Pair(Option<Cell>),
    /// The line of the ride with this step.
    Line([i64; 2]),
}

type Proof = Vec<(Cell, CoveringClique)>;
type Proposer = fn(&Lattice, Job) -> Result<Proof>;

impl Method for Certificate {
    fn info(&self) -> &'static MethodInfo {
        &CERTIFICATE
    }

    fn optimum(&self, query: &OptimumQuery, planning: &mut Planning) -> Option<Plan<Best>> {
        let lattice = query.as_maximum()?.clone();
        if lattice.area() > MAX_SQUARES.into() {
            return None;
        }
        let (propose, proposing): (Proposer, Cost) = if lattice.rides.is_empty() {
            let building = Graph::cost(&[&*lattice]).filter(|&building| is_bipartite(&lattice, building, planning))?;
            (matched_squares, matching_cost(&lattice, building))
        } else if Pattern::maximum(&lattice) == Some(Pattern::Staircase) {
            (queens_on_their_lines, Cost::default())
        } else {
            (matched_lines, line_matching::cost(&lattice)?)
        };
        let moves = CheckedMoves::new(&lattice)?;
        let area = cost::approximate(&lattice.area());
        let seconds = area * (40.0 + 4.0 * lattice.leaps.len() as f64) * NANOSECOND;
        let cost = proposing.beside(Cost { seconds, bytes: 25.0 * area });
        Some(Plan::new(&CERTIFICATE, cost, move |job| {
            let proof = propose(&lattice, job.part(0.7))?;
            moves.check(&proof, &lattice, job.part(0.3))?;
            Ok(Best::placed(proof.into_iter().map(|(cell, _)| cell).collect()))
        }))
    }
}

fn matched_squares(lattice: &Lattice, job: Job) -> Result<Proof> {
    let graph = Graph::metered(&[lattice], None, job.part(0.0))?;
    let is_left = graph.components(|_| ());
    let matching = Matching::maximum(&graph, &is_left, |_| true, job)?;
    let pieces = graph.vertices().filter(|&vertex| matching.is_independent(vertex, is_left[vertex as usize]));
    let pair = |vertex| CoveringClique::Pair(matching.mate(vertex).map(|mate| graph.cell(mate)));
    Ok(pieces.map(|vertex| (graph.cell(vertex), pair(vertex))).collect())
}

fn matched_lines(lattice: &Lattice, job: Job) -> Result<Proof> {
    let pieces = line_matching::pieces_and_lines(lattice, job)?;
    Ok(pieces.into_iter().map(|(cell, step)| (cell, CoveringClique::Line(step))).collect())
}

fn queens_on_their_lines(lattice: &Lattice, _: Job) -> Result<Proof> {
    let grid = Grid::new(lattice).expect("the area was checked");
    let lengthwise = if grid.sides[0] <= grid.sides[1] { [0, 1] } else { [1, 0] };
    Ok(Pattern::Staircase.cells(&grid).into_iter().map(|cell| (cell, CoveringClique::Line(lengthwise))).collect())
}

/// The moves of a piece, in machine integers.
struct CheckedMoves {
    sides: [i64; 2],
    wraps: [bool; 2],
    leaps: Vec<[i64; 2]>,
    rides: Vec<[i64; 2]>,
    walls: Lookup,
}

impl CheckedMoves {
    fn new(lattice: &Lattice) -> Option<Self> {
        let small = |[down, right]: &[IBig; 2]| Some([down.try_into().ok()?, right.try_into().ok()?]);
        Some(Self {
            sides: small(&lattice.sides().map(|side| side.as_ibig().clone()))?,
            wraps: lattice.axes.each_ref().map(|axis| axis.wraps),
            leaps: lattice.leaps.iter().map(small).collect::<Option<_>>()?,
            rides: lattice.rides.iter().map(small).collect::<Option<_>>()?,
            walls: lattice.walls.lookup(),
        })
    }

    fn index(&self, [row, column]: Cell) -> usize {
        (row * self.sides[1] + column) as usize
    }

    fn step(&self, from: Cell, by: [i64; 2]) -> Option<Cell> {
        let along = |axis: usize| match from[axis] + by[axis] {
            inside if (0..self.sides[axis]).contains(&inside) => Some(inside),
            outside if self.wraps[axis] => Some(outside.rem_euclid(self.sides[axis])),
            _ => None,
        };
        Some([along(0)?, along(1)?])
    }

    fn leap_targets(&self, from: Cell) -> impl Iterator<Item = Cell> {
        self.leaps.iter().filter_map(move |&leap| self.step(from, leap))
    }

    /// The other squares on the line of a ride.
    fn line(&self, from: Cell, [down, right]: [i64; 2]) -> impl Iterator<Item = Cell> {
        [[down, right], [-down, -right]].into_iter().flat_map(move |by| {
            let ray = std::iter::successors(self.step(from, by), move |&cell| self.step(cell, by));
            ray.take_while(move |&cell| cell != from && !self.walls.contains(cell))
        })
    }

    /// Fails unless the proof is valid.
    fn check(&self, proof: &Proof, lattice: &Lattice, job: Job) -> Result<()> {
        let fault = |words: &str| Err(Error::mismatch(format_args!("the certificate of the maximum {words}")));
        let mut has_piece = vec![false; (self.sides[0] * self.sides[1]) as usize];
        for &(cell, _) in proof {
            if !lattice.is_free(&point(cell)) || std::mem::replace(&mut has_piece[self.index(cell)], true) {
                return fault("has a piece on a square that is blocked or taken");
            }
        }
        let mut is_covered = has_piece.clone();
        for &(cell, clique) in proof {
            let by_rides = self.rides.iter().flat_map(|&ride| self.line(cell, ride));
            if self.leap_targets(cell).chain(by_rides).any(|target| has_piece[self.index(target)]) {
                return fault("has an attack in its placement");
            }
            match clique {
                CoveringClique::Pair(None) => {}
                CoveringClique::Pair(Some(other)) if self.leap_targets(cell).any(|target| target == other) => {
                    is_covered[self.index(other)] = true;
                }
                CoveringClique::Line(ride) if self.rides.contains(&ride) => {
                    self.line(cell, ride).for_each(|other| is_covered[self.index(other)] = true);
                }
                _ => return fault("groups squares that do not attack each other"),
            }
            job.advance(1.0 / proof.len() as f64)?;
        }
        let mut cells = (0..self.sides[0]).flat_map(|row| (0..self.sides[1]).map(move |column| [row, column]));
        if cells.any(|cell| !is_covered[self.index(cell)] && lattice.is_free(&point(cell))) {
            return fault("does not cover the board");
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        problem::board::Board,
        work::runner::{unlimited, unmetered},
    };

    #[test]
    fn each_fault_of_a_proof_is_found() {
        let board: Board = "5".parse().unwrap();
        let board = board.clone().block([board.square("1:1").unwrap()]).unwrap();
        for piece in ["knight", "bishop"] {
            let lattice = Lattice::new(&board, &piece.parse().unwrap());
            let propose = if piece == "knight" { matched_squares } else { matched_lines };
            let verdict = |spoil: fn(&mut Proof)| {
                let mut proof = unlimited(|job| propose(&lattice, job));
                spoil(&mut proof);
                let verdict = unmetered(|job| CheckedMoves::new(&lattice).unwrap().check(&proof, &lattice, job));
                verdict.map_or_else(|error| error.to_string(), |()| "valid".into())
            };
            assert_eq!(verdict(|_| ()), "valid");
            assert!(verdict(|proof| proof.truncate(proof.len() - 1)).contains("does not cover"));
            assert!(verdict(|proof| proof[0].0 = [0, 0]).contains("blocked or taken"));
            assert!(verdict(|proof| proof[0] = proof[1]).contains("blocked or taken"));
            let three_squares = |proof: &mut Proof| *proof = [[1, 1], [2, 2], [2, 3]].map(|at| (at, proof[0].1)).into();
            assert!(verdict(three_squares).contains("has an attack"));
            assert!(verdict(|proof| proof[0].1 = CoveringClique::Line([0, 1])).contains("do not attack"));
            assert!(verdict(|proof| proof[0].1 = CoveringClique::Pair(Some(proof[1].0))).contains("do not attack"));
        }
    }
}
