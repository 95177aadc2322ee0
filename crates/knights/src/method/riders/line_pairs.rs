//! Two pieces that ride, on any board that fits the memory: all pairs, less those on one line.
//!
//! Two squares may share lines of several rides, as on a wrapped board. So each pair is counted under the last ride
//! that joins it: take the pairs on each line, and subtract those that a later ride also joins. The time is that of
//! sorting the squares for each ride, and again wherever lines meet twice.

use std::sync::Arc;

use super::numbered_lines::lines_cost_at_any_size;
use crate::{
    base::error::Result,
    geometry::{grid::Grid, lattice::Lattice, lines::Lines},
    plan::{
        method::{Method, Planning},
        offer::Plan,
        query::{Counts, Query},
        route::{MethodInfo, Shared},
    },
    work::{
        cost::{self, Cost, NANOSECOND},
        job::Job,
    },
};

pub(crate) struct LinePairs;

static LINE_PAIRS: MethodInfo = MethodInfo {
    name: "line-pairs",
    description: "a count of the pairs on each line",
    shares: &[Shared::Lines],
    heading: "Subtract the attacks",
    account: "Count all pairs of squares, less those on one line, and less those that are a leap apart.",
};

/// The time to sort a square onto its line.
const SORTING_SECONDS: f64 = 30.0 * NANOSECOND;

/// A square by its index, and whether each of the two pieces may stand on it.
#[derive(Clone, Copy)]
struct SquareEntry {
    index: u32,
    takes: [bool; 2],
}

impl Method for LinePairs {
    fn info(&self) -> &'static MethodInfo {
        &LINE_PAIRS
    }

    fn count(&self, query: &Query, _: &mut Planning) -> Option<Plan<Counts>> {
        let (kinds, both) = query.two_pieces()?;
        // Squares are numbered in 31 bits, so their pairs fit 64.
        if both.rides.is_empty() || i32::try_from(both.area()).is_err() {
            return None;
        }
        let area = cost::approximate(&both.area());
        let rides = both.rides.len() as f64;
        // Looking up a leap on the lines of a ride takes about a tenth of a sort.
        let sorted_squares = area * (rides * (rides + 1.0) / 2.0 + both.leaps.len() as f64 * rides / 10.0);
        let sorting = Cost { seconds: sorted_squares * SORTING_SECONDS, bytes: area * size_of::<SquareEntry>() as f64 };
        let query = query.clone();
        Some(Plan::new(&LINE_PAIRS, lines_cost_at_any_size(&both).beside(sorting), move |job| {
            let safe = safe_pairs(&kinds, &both, job.part(1.0 / sorted_squares))?;
            Ok(query.counts_of_two(safe.into()))
        }))
    }
}

/// The safe placements of two distinguishable pieces. `both` has the moves of both. `job` stands for sorting one
/// square.
fn safe_pairs(kinds: &[Arc<Lattice>; 2], both: &Lattice, job: Job) -> Result<u64> {
    let [first, second, both] = [&kinds[0], &kinds[1], both].map(|kind| Grid::new(kind).expect("the area was checked"));
    let is_member = |cell| first.is_free(cell) || second.is_free(cell);
    let mut lines = Vec::new();
    for &step in &both.rides {
        lines.push(Lines::new(&both, step, is_member));
        job.poll()?;
    }
    let member =
        |cell| SquareEntry { index: both.index(cell) as u32, takes: [first.is_free(cell), second.is_free(cell)] };
    let mut members: Vec<SquareEntry> = both.cells().filter(|&cell| is_member(cell)).map(member).collect();

    let share_a_line = |a, b| lines.iter().any(|lines| lines.through(both.index(a)) == lines.through(both.index(b)));
    let mut by_leaps = 0;
    for cell in first.free_cells() {
        let targets = both.leap_targets(cell).filter(|&target| second.is_free(target));
        by_leaps += targets.filter(|&target| !share_a_line(cell, target)).count() as u64;
        job.poll()?;
    }
    let by_rides = joined(&mut members, &lines, job)?;
    Ok(ordered_pairs(&members) - by_rides - by_leaps)
}

/// The ways to put the two pieces on different ones of these squares.
fn ordered_pairs(members: &[SquareEntry]) -> u64 {
    let count = |takes: fn([bool; 2]) -> bool| members.iter().filter(|member| takes(member.takes)).count() as u64;
    count(|[first, _]| first) * count(|[_, second]| second) - count(|[first, second]| first && second)
}

/// The ordered pairs of these squares that share one of these lines. `job` stands for sorting one square.
fn joined(members: &mut [SquareEntry], lines: &[Lines], job: Job) -> Result<u64> {
    let mut pairs = 0;
    for (ride, own) in lines.iter().enumerate() {
        job.charge(Cost::work(members.len() as f64 * SORTING_SECONDS))?;
        job.advance(members.len() as f64)?;
        members.sort_unstable_by_key(|member| own.through(member.index as usize));
        let on_lines = members.chunk_by_mut(|a, b| own.through(a.index as usize) == own.through(b.index as usize));
        for line in on_lines.filter(|line| line.len() > 1) {
            pairs += ordered_pairs(line) - joined(line, &lines[ride + 1..], job)?;
        }
    }
    Ok(pairs)
}
