//! A matching of lines, kept plain in order to check the other: each line in turn looks for a path that frees a
//! crossing line for it (Kuhn's method).

use std::collections::VecDeque;

use crate::{
    base::error::Result,
    geometry::{grid::Grid, lattice::Lattice, lines::Lines},
    method::riders::{
        crossings::{crossings, has_only_two_rides, matching_cost},
        numbered_lines::lines_cost,
    },
    plan::{
        method::{Method, Planning},
        offer::Plan,
        query::{Most, MostQuery},
        route::{Identity, Shared},
    },
    sweep::values::best::Witness,
    work::job::Job,
};

pub(crate) struct PlainMatching;

static PLAIN_MATCHING: Identity = Identity {
    name: "plain-matching",
    description: "a plain matching, line by line",
    shares: &[Shared::Lines],
    heading: "Match the lines",
    account: "Give each line a piece in turn, and move earlier pieces along their lines where that makes room.",
};

impl Method for PlainMatching {
    fn identity(&self) -> &'static Identity {
        &PLAIN_MATCHING
    }

    fn planning_threshold(&self, _: &Lattice) -> f64 {
        1e-4
    }

    fn only_verifies(&self) -> bool {
        true
    }

    fn most(&self, query: &MostQuery, _: &mut Planning) -> Option<Plan<Most>> {
        let lattice = query.lattice.clone();
        if !has_only_two_rides(&lattice) || query.witness == Witness::Kept {
            return None;
        }
        let cost = lines_cost(&lattice)?.beside(matching_cost(&lattice));
        Some(Plan::new(&PLAIN_MATCHING, cost, move |job| {
            let grid = Grid::new(&lattice).expect("the area was checked");
            Ok(Most::counted(most_pieces(&grid, job)?))
        }))
    }
}

fn most_pieces(grid: &Grid, job: Job) -> Result<usize> {
    let lines = Lines::of_each_ride(grid);
    let own = &lines[0];
    let crossing = &lines[lines.len() - 1];
    let crossings = crossings(grid, own, crossing);
    let mut pairing = Pairing {
        owners: vec![None; crossing.len],
        partners: vec![None; own.len],
        reached_from: vec![None; crossing.len],
    };
    let mut pieces = 0;
    for line in 0..own.len as u32 {
        if pairing.add(line, &crossings) {
            pieces += 1;
        }
        job.advance(1.0 / own.len as f64)?;
    }
    Ok(pieces)
}

struct Pairing {
    /// For each crossing line, the line whose piece is on it; and the other way round.
    owners: Vec<Option<u32>>,
    partners: Vec<Option<u32>>,
    /// What a search reaches in vain stays marked, since no later search can get through there either.
    reached_from: Vec<Option<u32>>,
}

impl Pairing {
    /// Whether a piece can be added on this line.
    fn add(&mut self, line: u32, crossings: &[Vec<u32>]) -> bool {
        let mut queue = VecDeque::from([line]);
        let mut reached = Vec::new();
        while let Some(from) = queue.pop_front() {
            for &crossing in &crossings[from as usize] {
                if self.reached_from[crossing as usize].is_some() {
                    continue;
                }
                self.reached_from[crossing as usize] = Some(from);
                reached.push(crossing);
                if let Some(owner) = self.owners[crossing as usize] {
                    queue.push_back(owner);
                    continue;
                }
                self.move_along(crossing);
                for crossing in reached {
                    self.reached_from[crossing as usize] = None;
                }
                return true;
            }
        }
        false
    }

    /// Moves each piece on the path that ends in a free crossing line.
    fn move_along(&mut self, end: u32) {
        let mut free = Some(end);
        while let Some(crossing) = free {
            let line = self.reached_from[crossing as usize].expect("the search came this way");
            self.owners[crossing as usize] = Some(line);
            free = self.partners[line as usize].replace(crossing);
        }
    }
}
