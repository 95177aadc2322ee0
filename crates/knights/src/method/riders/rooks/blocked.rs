//! Rooks on a board of any size whose holes are whole lines, or few, or far apart.
//!
//! A line without a free square is simply deleted. For the other holes, let hⱼ be the ways to put j rooks on holes, and
//! R(r, c, k) the placements on a complete board. By inclusion and exclusion, k rooks avoid the holes in
//! Σⱼ (−1)ʲ·hⱼ·R(r − j, c − j, k − j) ways (Kaplansky and Riordan). Derangements are the best-known case.

use dashu_int::{
    IBig, UBig,
    ops::{BitTest, UnsignedAbs},
};
use rustc_hash::FxHashMap;

use super::{
    ListSize,
    hole_numbers::HoleSweep,
    joined,
    rectangle::{Rectangle, less},
};
use crate::{
    base::error::Result,
    geometry::lattice::Lattice,
    plan::{
        method::{Method, Planning},
        offer::Plan,
        query::{Counts, Query},
        route::MethodInfo,
    },
    problem::square::Point,
    work::{
        cost::{self, Cost, NANOSECOND},
        job::Job,
    },
};

pub(crate) struct BlockedRooks;

static BLOCKED_ROOKS: MethodInfo = MethodInfo {
    name: "blocked-rooks",
    description: "the formula for rooks, less the placements on holes",
    shares: &[],
    heading: "Take away the placements on holes",
    account: "Leave out the lines that have no free square. Count the placements as if nothing else were blocked, take \
              away those with a rook on a hole, add back those with two, and so on.",
};

/// The cost of sorting one hole onto its lines.
const HOLE_COST: Cost = Cost { seconds: 400.0 * NANOSECOND, bytes: 200.0 };

impl Method for BlockedRooks {
    fn info(&self) -> &'static MethodInfo {
        &BLOCKED_ROOKS
    }

    fn count(&self, query: &Query, planning: &mut Planning) -> Option<Plan<Counts>> {
        let lattice = query.one_kind().filter(|lattice| lattice.piece.is("rook") && lattice.walls.is_empty())?;
        let holes = lattice.holes.len() as f64;
        let sorting = Cost { seconds: holes * HOLE_COST.seconds, bytes: holes * HOLE_COST.bytes };
        if lattice.holes.is_empty() || !planning.affords(sorting) {
            return None;
        }
        let size = ListSize::new(query)?;
        let boards = HoledBoard::all_of(lattice, size.terms - 1)?;
        let needs_lists = query.wants_every_number() || boards.len() > 1;
        let mut cost: Cost = boards.iter().map(|board| board.cost(size, needs_lists)).sum();
        cost = cost + Cost::work(size.joining_seconds(query) * (boards.len() - 1) as f64) + Cost::memory(sorting.bytes);
        let query = query.clone();
        Some(Plan::new(&BLOCKED_ROOKS, cost, move |job| {
            if !needs_lists {
                let k = query.total().unwrap_or(usize::MAX);
                let on_holes = boards[0].holes.rook_numbers(job.part(0.4))?;
                return Ok(query.reduced([boards[0].placements(k, &on_holes, job.part(0.6))?]));
            }
            let mut lists = [vec![UBig::ONE], vec![UBig::ONE]];
            for (board, list) in boards.iter().zip(&mut lists) {
                *list = board.by_number(size.terms, job.part(0.9 / boards.len() as f64))?;
            }
            joined(&lists[0], &lists[1], &query, job.part(0.1))
        }))
    }
}

/// A board in which each line has a free square.
struct HoledBoard {
    sides: Rectangle,
    holes: HoleSweep,
}

impl HoledBoard {
    /// One for each of the lattice's rectangles, for up to `most` rooks. Returns `None` if the holes are too entangled.
    fn all_of(lattice: &Lattice, most: usize) -> Option<Vec<Self>> {
        let rectangles = Rectangle::all_of(lattice);
        let mut holes = vec![Vec::new(); rectangles.len()];
        for hole in lattice.holes.iter() {
            let is_in_second = lattice.parity.is_some() && hole[0].bit(0);
            holes[usize::from(is_in_second)].push(hole);
        }
        rectangles.iter().zip(&holes).map(|(rectangle, holes)| Self::new(rectangle, holes, most)).collect()
    }

    fn new(whole: &Rectangle, holes: &[Point], most: usize) -> Option<Self> {
        let rows = HoledLines::new(holes.iter().map(|[row, _]| row), &whole.columns);
        let columns = HoledLines::new(holes.iter().map(|[_, column]| column), &whole.rows);
        let numbered = rows.line_of_hole.iter().zip(&columns.line_of_hole).map(|(&row, &column)| [row, column]);
        let left: Vec<[usize; 2]> =
            numbered.filter(|&[row, column]| !rows.is_full[row] && !columns.is_full[column]).collect();
        Some(Self {
            sides: Rectangle { rows: &whole.rows - rows.full(), columns: &whole.columns - columns.full() },
            holes: HoleSweep::new(&left, most)?,
        })
    }

    fn cost(&self, size: ListSize, needs_list: bool) -> Cost {
        let terms = self.holes.terms() as f64;
        let term_seconds =
            cost::multiply(size.bits / 2.0, self.holes.bits()) + size.listing_seconds / size.terms as f64;
        let summing = if needs_list {
            Cost { seconds: size.terms as f64 * terms * term_seconds / 2.0 + size.listing_seconds, bytes: size.bytes() }
        } else {
            Cost::number(size.bits) + Cost::work(terms * term_seconds + size.terms as f64 * 100.0 * NANOSECOND)
        };
        self.holes.cost().beside(summing)
    }

    /// The rectangle that remains after the rows and columns of j rooks are removed.
    fn beside(&self, j: usize) -> Rectangle {
        Rectangle { rows: less(&self.sides.rows, j), columns: less(&self.sides.columns, j) }
    }

    fn placements(&self, k: usize, on_holes: &[UBig], job: Job) -> Result<UBig> {
        if *self.sides.short() < k.into() {
            return Ok(UBig::ZERO);
        }
        let mut of_the_rest = self.sides.placements(k as u64, None, job.part(0.5))?;
        let mut sum = IBig::ZERO;
        for (j, ways) in on_holes.iter().enumerate().take(k + 1) {
            add_with_sign(&mut sum, j, ways * &of_the_rest);
            if j < k {
                let left = self.beside(j);
                of_the_rest = of_the_rest * (k - j) / (left.rows * left.columns);
            }
            job.advance(0.5 / on_holes.len() as f64)?;
        }
        Ok(sum.unsigned_abs())
    }

    /// The placements of 0, 1, 2, … rooks, as a list of length `terms`.
    fn by_number(&self, terms: usize, job: Job) -> Result<Vec<UBig>> {
        let on_holes = self.holes.rook_numbers(job.part(0.3))?;
        let mut sums = vec![IBig::ZERO; terms];
        for (j, ways) in on_holes.iter().enumerate() {
            for (sum, of_the_rest) in sums.iter_mut().skip(j).zip(self.beside(j).by_number()) {
                add_with_sign(sum, j, ways * of_the_rest);
                job.advance(0.7 / on_holes.len() as f64 / (terms - j) as f64)?;
            }
        }
        Ok(sums.into_iter().map(UnsignedAbs::unsigned_abs).collect())
    }
}

/// Adds (−1)ʲ·term.
fn add_with_sign(sum: &mut IBig, j: usize, term: UBig) {
    if j.is_multiple_of(2) {
        *sum += term;
    } else {
        *sum -= term;
    }
}

/// The lines of one direction that have a hole, numbered in order of first appearance.
struct HoledLines {
    line_of_hole: Vec<usize>,
    /// Whether all its squares are holes.
    is_full: Vec<bool>,
}

impl HoledLines {
    fn new<'a>(coordinates: impl Iterator<Item = &'a UBig>, length: &UBig) -> Self {
        let mut numbers = FxHashMap::default();
        let mut holes_on_line: Vec<usize> = Vec::new();
        let mut line_of_hole = Vec::new();
        for coordinate in coordinates {
            let line = *numbers.entry(coordinate).or_insert(holes_on_line.len());
            holes_on_line.resize(numbers.len(), 0);
            holes_on_line[line] += 1;
            line_of_hole.push(line);
        }
        Self { line_of_hole, is_full: holes_on_line.into_iter().map(|holes| *length == holes.into()).collect() }
    }

    fn full(&self) -> usize {
        self.is_full.iter().filter(|&&is_full| is_full).count()
    }
}
