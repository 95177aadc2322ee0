//! A proof of the most leapers, kept plain in order to verify the other methods at any size.
//!
//! A pair of attacking squares holds at most one piece. So if a placement and some disjoint pairs add up to the free
//! squares, no placement is fuller. The matching proposes both, and nothing of it is trusted: they are looked over
//! here, with arithmetic of this file's own.

use dashu_int::{IBig, UBig};

use crate::{
    base::error::{Error, Result},
    geometry::{graph::Graph, grid::Cell, lattice::Lattice, matching::Matching},
    method::matching::{is_bipartite, matching_cost},
    plan::{
        method::{Method, Planning},
        offer::Plan,
        query::{Most, MostQuery},
        route::Identity,
    },
    work::{
        cost::{self, Cost, NANOSECOND},
        job::Job,
    },
};

pub(crate) struct Certificate;

static CERTIFICATE: Identity = Identity {
    name: "certificate",
    description: "a placement that meets the bound of a matching",
    shares: &[],
    heading: "Match the attacking squares",
    account: "A pair of attacking squares holds at most one piece. Here is a placement with a piece on one square of \
              each of some pairs, and on all unpaired squares, so none is fuller.",
};

impl Method for Certificate {
    fn identity(&self) -> &'static Identity {
        &CERTIFICATE
    }

    fn planning_threshold(&self, _: &Lattice) -> f64 {
        1e-3
    }

    fn only_verifies(&self) -> bool {
        true
    }

    fn most(&self, query: &MostQuery, planning: &mut Planning) -> Option<Plan<Most>> {
        let lattice = query.lattice.clone();
        let building = Graph::cost(&[&*lattice])?;
        let leaps = Leaps::new(&lattice)?;
        if !is_bipartite(&lattice, building, planning) {
            return None;
        }
        let proposing = matching_cost(&lattice, building);
        let area = cost::approximate(&lattice.area());
        let checking = Cost { seconds: area * (20.0 + 4.0 * lattice.degree()) * NANOSECOND, bytes: 25.0 * area };
        let cost = proposing.beside(checking);
        Some(Plan::new(&CERTIFICATE, cost, move |job| {
            let proof = propose(&lattice, job.part_for(proposing, cost))?;
            leaps.look_over(&proof, &lattice, job.part_for(checking, cost))?;
            Ok(Most::placed(proof.placement))
        }))
    }
}

#[derive(Default)]
struct Proof {
    placement: Vec<Cell>,
    pairs: Vec<[Cell; 2]>,
}

fn propose(lattice: &Lattice, job: Job) -> Result<Proof> {
    let graph = Graph::metered(&[lattice], None, job.part(0.0))?;
    let is_left = graph.components(|_| ());
    let matching = Matching::maximum(&graph, &is_left, |_| true, job)?;
    let mut proof = Proof::default();
    for vertex in graph.vertices() {
        if matching.is_independent(vertex, is_left[vertex as usize]) {
            proof.placement.push(graph.cell(vertex));
        }
        if let Some(mate) = matching.mate(vertex).filter(|&mate| mate > vertex) {
            proof.pairs.push([vertex, mate].map(|end| graph.cell(end)));
        }
    }
    Ok(proof)
}

/// The leaps of a piece on a board of machine numbers.
struct Leaps {
    sides: [i64; 2],
    wraps: [bool; 2],
    leaps: Vec<[i64; 2]>,
}

impl Leaps {
    /// `None` for a rider.
    fn new(lattice: &Lattice) -> Option<Self> {
        if !lattice.rides.is_empty() {
            return None;
        }
        let small = |[down, right]: &[IBig; 2]| Some([down.try_into().ok()?, right.try_into().ok()?]);
        Some(Self {
            sides: small(&lattice.sides().map(|side| side.as_ibig().clone()))?,
            wraps: lattice.axes.each_ref().map(|axis| axis.wraps),
            leaps: lattice.leaps.iter().map(small).collect::<Option<_>>()?,
        })
    }

    fn index(&self, [row, column]: Cell) -> usize {
        (row * self.sides[1] + column) as usize
    }

    fn targets(&self, from: Cell) -> impl Iterator<Item = Cell> {
        let along = move |axis: usize, by: i64| match from[axis] + by {
            inside if (0..self.sides[axis]).contains(&inside) => Some(inside),
            outside if self.wraps[axis] => Some(outside.rem_euclid(self.sides[axis])),
            _ => None,
        };
        self.leaps.iter().filter_map(move |&[down, right]| Some([along(0, down)?, along(1, right)?]))
    }

    /// Fails unless the proof holds.
    fn look_over(&self, proof: &Proof, lattice: &Lattice, job: Job) -> Result<()> {
        let fault = |words: &str| Err(Error::mismatch(format_args!("the certificate of a matching {words}")));
        if lattice.free_squares() != (proof.placement.len() + proof.pairs.len()).into() {
            return fault("does not add up to the free squares");
        }
        let Some(has_piece) = self.distinct_free_squares(proof.placement.iter(), lattice) else {
            return fault("has a piece on a square that is blocked or taken");
        };
        if self.distinct_free_squares(proof.pairs.iter().flatten(), lattice).is_none() {
            return fault("pairs a square that is blocked or taken");
        }
        let mut pace = job.paced((proof.placement.len() + proof.pairs.len()) as f64, 30.0 * NANOSECOND);
        for &cell in &proof.placement {
            if self.targets(cell).any(|target| has_piece[self.index(target)]) {
                return fault("has an attack in its placement");
            }
            pace.step(1)?;
        }
        for &[first, second] in &proof.pairs {
            if self.targets(first).all(|target| target != second) {
                return fault("pairs two squares without an attack");
            }
            pace.step(1)?;
        }
        Ok(())
    }

    /// Marks these squares, unless one is not free or comes twice.
    fn distinct_free_squares<'a>(&self, cells: impl Iterator<Item = &'a Cell>, lattice: &Lattice) -> Option<Vec<bool>> {
        let mut is_marked = vec![false; (self.sides[0] * self.sides[1]) as usize];
        for &cell in cells {
            let point = cell.map(|part| UBig::from(part as u64));
            if is_marked[self.index(cell)] || !lattice.is_free(&point) {
                return None;
            }
            is_marked[self.index(cell)] = true;
        }
        Some(is_marked)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        problem::{board::Board, piece::Piece},
        work::runner::{unlimited, unmetered},
    };

    #[test]
    fn each_fault_of_a_proof_is_found() {
        let board: Board = "5".parse().unwrap();
        let board = board.clone().block([board.square("1:1").unwrap()]).unwrap();
        let lattice = Lattice::new(&board, &Piece::default());
        let verdict = |spoil: fn(&mut Proof)| {
            let mut proof = unlimited(|job| propose(&lattice, job));
            spoil(&mut proof);
            let verdict = unmetered(|job| Leaps::new(&lattice).unwrap().look_over(&proof, &lattice, job));
            verdict.map_or_else(|error| error.to_string(), |()| "holds".into())
        };
        assert_eq!(verdict(|_| ()), "holds");
        assert!(verdict(|proof| proof.pairs.truncate(3)).contains("does not add up"));
        assert!(verdict(|proof| proof.placement[0] = [0, 0]).contains("has a piece on"));
        assert!(verdict(|proof| proof.pairs[0] = proof.pairs[1]).contains("pairs a square"));
        // Twelve knights fit on either colour, so one on the other colour is attacked.
        let change_colour =
            |proof: &mut Proof| proof.placement[0] = [2, 1 + (proof.placement[1].iter().sum::<i64>() % 2)];
        assert!(verdict(change_colour).contains("has an attack"));
        assert!(verdict(|proof| proof.pairs.as_flattened_mut()[1..].rotate_left(1)).contains("without an attack"));
    }
}
