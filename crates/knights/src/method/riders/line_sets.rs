//! Rooks among holes, and other pieces with just two rides, by a sweep over sets of lines.
//!
//! The sweep goes through the lines of one direction. All that matters about the pieces so far is which lines of the
//! other direction they have taken, and that set also tells their number. The time is at most the free squares times
//! 2^lines. Parts of the board whose lines never cross, such as a bishop's two colours, are swept apart and multiplied.

use std::ops::RangeInclusive;

use dashu_int::UBig;

use super::{
    crossings::{Crossings, has_only_two_rides},
    numbered_lines::lines_cost,
};
use crate::{
    algebra::polynomial::product,
    base::error::Result,
    geometry::grid::Grid,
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

pub(crate) struct LineSets;

static LINE_SETS: MethodInfo = MethodInfo {
    name: "line-sets",
    description: "a sweep over sets of lines",
    shares: &[Shared::Lines],
    heading: "Go through the board line by line",
    account: "Each line holds at most one piece. All that matters about the pieces so far is which of the crossing \
              lines they have taken, so placements that agree on that are counted together.",
};

/// A set of lines is an index.
const MAX_WIDTH: usize = if usize::BITS > 32 { 32 } else { 26 };

impl Method for LineSets {
    fn info(&self) -> &'static MethodInfo {
        &LINE_SETS
    }

    fn count(&self, query: &Query, planning: &mut Planning) -> Option<Plan<Counts>> {
        let lattice = query.one_kind().filter(|lattice| has_only_two_rides(lattice))?;
        let finding_lines = lines_cost(lattice).filter(|&cost| planning.affords(cost))?;
        let sweeps = sweeps(&Grid::new(lattice)?, query)?;
        let cost = finding_lines + sweeps.iter().map(SetSweep::cost).sum() + multiplying_cost(&sweeps, query);
        let query = query.clone();
        Some(Plan::new(&LINE_SETS, cost, move |job| {
            let wanted_terms = query.total().map_or(usize::MAX, |k| k.saturating_add(1));
            let mut counts = vec![UBig::ONE];
            for sweep in &sweeps {
                let of_part = sweep.run(job.part_for(sweep.cost(), cost))?;
                counts = product(&counts, &of_part, wanted_terms.min(counts.len() + sweep.most), job.part(0.0))?;
            }
            Ok(query.counts_from(counts))
        }))
    }
}

/// One for each part of the board. Returns `None` if one has too many lines.
fn sweeps(grid: &Grid, query: &Query) -> Option<Vec<SetSweep>> {
    let crossings = Crossings::new(grid);
    let graph = crossings.graph();
    let mut parts = Vec::new();
    graph.components(|part| parts.push(part.vertices.clone()));
    let wanted = if query.pieces().is_some() { query.total()? } else { crossings.first_lines() };
    let mut sweeps = Vec::new();
    for lines in parts {
        let (columns, rows): (Vec<u32>, Vec<u32>) = lines.into_iter().partition(|&line| crossings.is_first(line));
        let width = columns.len();
        if width > MAX_WIDTH {
            return None;
        }
        let room_elsewhere = crossings.first_lines() - width;
        sweeps.push(SetSweep {
            width,
            crossed: rows.into_iter().map(|row| as_sets(graph.neighbours(row), &columns)).collect(),
            fewest: if query.wants_every_number() { 0 } else { wanted.saturating_sub(room_elsewhere) },
            most: wanted.min(width),
        });
    }
    Some(sweeps)
}

fn multiplying_cost(sweeps: &[SetSweep], query: &Query) -> Cost {
    let factor_terms: usize = sweeps.iter().map(|sweep| sweep.most + 1).sum();
    let terms = factor_terms.min(query.total().unwrap_or(usize::MAX)) as f64;
    let bits = cost::binomial_bits(&query.board().area(), terms);
    let part_bits = sweeps.iter().map(SetSweep::bits).fold(0.0, f64::max);
    Cost { seconds: factor_terms as f64 * terms * cost::multiply(bits / 2.0, part_bits), bytes: terms * bits / 4.0 }
}

struct SetSweep {
    /// The number of lines of the direction that has fewer. The sets are of those.
    width: usize,
    /// For each line of the other direction, the sets that hold the lines which it crosses.
    crossed: Vec<Vec<usize>>,
    fewest: usize,
    most: usize,
}

impl SetSweep {
    /// The possible numbers of pieces after one is placed on this line, keeping only those that can still grow to a
    /// wanted number.
    fn sizes(&self, line: usize) -> RangeInclusive<usize> {
        let later_lines = self.crossed.len() - 1 - line;
        self.fewest.saturating_sub(later_lines).max(1)..=self.most.min(line + 1)
    }

    fn sets_visited(&self) -> f64 {
        let mut of_size = vec![1.0];
        for size in 1..=self.width {
            of_size.push(of_size[size - 1] * (self.width + 1 - size) as f64 / size as f64);
        }
        (0..self.crossed.len()).flat_map(|line| self.sizes(line)).map(|size| of_size[size]).sum()
    }

    /// An upper bound on the bits of a count.
    fn bits(&self) -> f64 {
        self.most as f64 * (self.crossed.len() as f64 + 1.0).log2()
    }

    fn value_bytes(&self) -> f64 {
        let bits = self.bits();
        let on_the_heap = if bits > 128.0 { 16.0 + bits / 8.0 } else { 0.0 };
        size_of::<UBig>() as f64 + on_the_heap
    }

    fn set_seconds(&self) -> f64 {
        let squares: u32 = self.crossed.iter().flatten().map(|set| set.count_ones()).sum();
        let additions = f64::from(squares) / self.crossed.len().max(1) as f64 / 2.0;
        (10.0 + additions * self.value_bytes() / 6.0) * NANOSECOND
    }

    fn cost(&self) -> Cost {
        let bytes = 2f64.powi(self.width as i32) * self.value_bytes();
        Cost { seconds: self.sets_visited() * self.set_seconds() + bytes / 2.0 * NANOSECOND, bytes }
    }

    /// The placements by their number. The counts below the smallest wanted number are incomplete.
    fn run(&self, job: Job) -> Result<Vec<UBig>> {
        let mut pace = job.paced(self.sets_visited(), self.set_seconds());
        let mut ways = vec![UBig::ZERO; 1 << self.width];
        ways[0] = UBig::ONE;
        for (line, crossed) in self.crossed.iter().enumerate() {
            // Larger sets go first, so that they read smaller sets that do not yet include a piece on this line.
            for set in self.sizes(line).rev().flat_map(|size| sets_of_size(self.width, size)) {
                let mut sum = std::mem::take(&mut ways[set]);
                for lines in crossed {
                    let mut choices = set & lines;
                    while choices != 0 {
                        sum += &ways[set ^ 1 << choices.trailing_zeros()];
                        choices &= choices - 1;
                    }
                }
                ways[set] = sum;
                pace.step(1)?;
            }
        }
        pace.report()?;
        let mut counts = vec![UBig::ZERO; self.width + 1];
        for (set, ways) in ways.into_iter().enumerate() {
            counts[set.count_ones() as usize] += ways;
        }
        Ok(counts)
    }
}

/// The positions of some `lines` among `all`. On a wrapped board a line may come several times, and fills several sets.
fn as_sets(lines: &[u32], all: &[u32]) -> Vec<usize> {
    let mut sets = Vec::new();
    let mut times_seen = [0; MAX_WIDTH];
    for position in lines.iter().filter_map(|line| all.iter().position(|other| other == line)) {
        if times_seen[position] == sets.len() {
            sets.push(0);
        }
        sets[times_seen[position]] |= 1 << position;
        times_seen[position] += 1;
    }
    sets
}

/// The sets of `size` ≥ 1 out of `width` lines, ascending (Gosper's hack).
fn sets_of_size(width: usize, size: usize) -> impl Iterator<Item = usize> {
    let next = |&set: &usize| {
        let carried = set + (1 << set.trailing_zeros());
        Some(carried | (set ^ carried) >> (2 + set.trailing_zeros()))
    };
    std::iter::successors(Some((1 << size) - 1), next).take_while(move |set| set >> width == 0)
}
