//! Two pieces, the slow and plain way: for each square, the squares that are left for a second piece.
//!
//! The time is the area times the squares that a piece attacks. For leapers the memory is constant.

use dashu_int::UBig;

use crate::{
    base::error::Result,
    geometry::{grid::Grid, lattice::Lattice},
    plan::{
        method::{Method, Planning},
        offer::Plan,
        query::{Counts, Query},
        route::{MethodInfo, Shared},
    },
    problem::point_set::MAX_SQUARES,
    work::{
        cost::{self, Cost, NANOSECOND},
        job::Job,
    },
};

pub(crate) struct Squarewise;

static SQUAREWISE: MethodInfo = MethodInfo {
    name: "squarewise",
    description: "a square-by-square count",
    shares: &[Shared::Moves],
    heading: "Go square by square",
    account: "For each square of the first piece, count the squares that are left for the second.",
};

impl Method for Squarewise {
    fn info(&self) -> &'static MethodInfo {
        &SQUAREWISE
    }

    fn count(&self, query: &Query, _: &mut Planning) -> Option<Plan<Counts>> {
        let is_one_piece = query.total() == Some(1);
        let ([first, second], both) = match query.one_kind() {
            Some(only) if is_one_piece => ([only.clone(), only.clone()], only.clone()),
            _ => query.two_pieces()?,
        };
        if both.sides().iter().any(|&side| i32::try_from(side).is_err()) {
            return None;
        }
        let query = query.clone();
        Some(Plan::new(&SQUAREWISE, cost(&first, &second, &both), move |job| {
            let [first, second, both] =
                [first, second, both].map(|lattice| Grid::new(&lattice).expect("the sides were checked"));
            if is_one_piece {
                return Ok(query.reduced([UBig::ONE, free_squares(&first, job)?.into()]));
            }
            Ok(query.counts_of_two(ordered_pairs(&first, &second, &both, job)?.into()))
        }))
    }
}

fn cost(first: &Lattice, second: &Lattice, both: &Lattice) -> Cost {
    let area = cost::approximate(&both.area());
    let attacks = cost::approximate(&first.free_squares()) * both.degree();
    // Holes have a bit for each square only on a board of at most 4096² squares. Otherwise they are hashed, and the
    // more there are, the fewer fit the cache.
    let holes = (second.holes.len() + both.walls.len()) as f64;
    let is_hashed = holes > 0.0 && (area > MAX_SQUARES as f64 || holes < area / 256.0);
    let looking_up = if is_hashed { 3.0 + holes.powf(0.25) } else { 0.0 };
    let marks = if both.rides.is_empty() { 0.0 } else { 8.0 * area };
    // The marks along a column or a diagonal lie far apart.
    let marking = (marks / 4e6).min(10.0);
    Cost {
        seconds: (area * (13.0 + 3.0 * looking_up) + attacks * (5.0 + looking_up + marking)) * NANOSECOND,
        bytes: marks + if is_hashed { 3.0 * 30.0 * holes } else { 0.0 },
    }
}

fn free_squares(grid: &Grid, job: Job) -> Result<u64> {
    let mut pace = job.paced(grid.sides[0] as f64 * grid.sides[1] as f64, NANOSECOND);
    let mut squares = 0;
    for cell in grid.cells() {
        squares += u64::from(grid.is_free(cell));
        pace.step(1)?;
    }
    Ok(squares)
}

/// The safe placements of a piece on the `first` grid and one on the `second`, where `both` has the moves of the two.
fn ordered_pairs(first: &Grid, second: &Grid, both: &Grid, job: Job) -> Result<u128> {
    const STEP_SECONDS: f64 = 3.0 * NANOSECOND;
    // There are fewer than 2⁶² squares, so their pairs fit.
    let starts = free_squares(first, job.part(0.05))?;
    let squares = free_squares(second, job.part(0.05))?;
    let mut pace =
        job.part(0.9).paced(starts as f64, both.targets([0, 0]).count() as f64 * STEP_SECONDS + STEP_SECONDS);
    // Rides may cross, so each square remembers from where it was last attacked.
    let mut marks = vec![0; if both.rides.is_empty() { 0 } else { both.area() }];
    let mut pairs = 0;
    for (cell, number) in first.free_cells().zip(1u64..) {
        let mut is_new =
            |target| marks.is_empty() || std::mem::replace(&mut marks[both.index(target)], number) != number;
        let attacked = both.targets(cell).filter(|&target| second.is_free(target) && is_new(target)).count();
        pairs += u128::from(squares - u64::from(second.is_free(cell)) - attacked as u64);
        pace.step(1)?;
    }
    Ok(pairs)
}
