//! Counts the free squares that lie outside a set of runs, on a board of any size.
//!
//! Rows and columns that are attacked from end to end are struck out first, which leaves the *open* squares. For rooks
//! that is all, and n queens on n×n leave none. Of the open squares, either each is looked at, or the other runs are
//! taken away one by one, each less the squares where it crosses an earlier run. The quicker of the two is used.

use std::ops::Range;

use dashu_int::{
    IBig, UBig,
    ops::{BitTest, DivRem, UnsignedAbs},
};

use super::runs::{RideDirection, RunFamily, Runs, SquareRun, digit_bytes, slowdown};
use crate::{
    base::error::Result,
    geometry::lattice::Lattice,
    work::{
        cost::{self, Cost, NANOSECOND},
        job::{Job, Pace},
    },
};

/// To look a square up among the runs of one family.
const LOOKUP_SECONDS: f64 = 200.0 * NANOSECOND;
/// To find where two runs cross.
const CROSSING_SECONDS: f64 = 50.0 * NANOSECOND;

/// Some of the runs of one family.
struct Bundle<'a> {
    direction: &'a RideDirection,
    runs: Vec<&'a SquareRun>,
}

pub(crate) struct Unattacked<'a> {
    board: &'a Lattice,
    runs: &'a Runs,
    /// The rows, and the columns, that are not struck out.
    open: [Vec<Range<UBig>>; 2],
    /// The runs that are whole rows or columns.
    whole: Vec<Bundle<'a>>,
    others: Vec<Bundle<'a>>,
}

impl<'a> Unattacked<'a> {
    pub fn new(board: &'a Lattice, runs: &'a Runs) -> Self {
        let mut open = board.sides().map(|side| gaps([], side));
        let mut whole = Vec::new();
        let mut others = Vec::new();
        for RunFamily { direction, runs } in &runs.families {
            let along = direction.leading_axis();
            let across = 1 - along;
            let is_straight = direction.0[along].is_one() && direction.0[across].is_zero();
            let end = IBig::from(board.sides()[along].clone()) - 1u8;
            let is_whole = |run: &&SquareRun| is_straight && run.first.along.is_zero() && run.last == end;
            let (whole_runs, other_runs): (Vec<&SquareRun>, Vec<&SquareRun>) = runs.iter().partition(is_whole);
            if !whole_runs.is_empty() {
                let lines = whole_runs.iter().map(|run| (&run.first.line[across]).unsigned_abs());
                open[across] = gaps(lines, board.sides()[across]);
                whole.push(Bundle { direction, runs: whole_runs });
            }
            others.push(Bundle { direction, runs: other_runs });
        }
        Self { board, runs, open, whole, others }
    }

    pub fn cost(&self) -> Cost {
        let runs: usize = self.whole.iter().chain(&self.others).map(|bundle| bundle.runs.len()).sum();
        let digit_bytes = digit_bytes(&self.board.area());
        let index_bytes = runs as f64 * (size_of::<Crossable>() as f64 + 3.0 * digit_bytes);
        Cost {
            seconds: self.looking_seconds().min(self.crossing_seconds()),
            bytes: self.runs.bytes(digit_bytes) + index_bytes,
        }
    }

    pub fn count(&self, job: Job) -> Result<UBig> {
        if self.looking_seconds() <= self.crossing_seconds() { self.by_looking(job) } else { self.by_crossings(job) }
    }

    /// The number of open squares, of either colour.
    fn open_area(&self) -> UBig {
        let lines = |gaps: &Vec<Range<UBig>>| gaps.iter().map(|gap| &gap.end - &gap.start).sum::<UBig>();
        self.open.iter().map(lines).product()
    }

    /// To look one square up among all the runs.
    fn lookup_seconds(&self) -> f64 {
        (1 + self.runs.families.len()) as f64 * LOOKUP_SECONDS * slowdown(&self.board.area())
    }

    fn looking_seconds(&self) -> f64 {
        cost::approximate(&self.open_area()) * self.lookup_seconds()
    }

    /// An upper bound on the pairs of runs that are tested for a crossing.
    fn most_crossings(&self) -> f64 {
        let mut earlier: usize = self.whole.iter().map(|bundle| bundle.runs.len()).sum();
        let mut crossings = 0.0;
        for bundle in &self.others {
            crossings += bundle.runs.len() as f64 * earlier as f64;
            earlier += bundle.runs.len();
        }
        crossings
    }

    fn one_crossing_seconds(&self) -> f64 {
        CROSSING_SECONDS * slowdown(&self.board.area())
    }

    fn lookups_after_crossings(&self) -> f64 {
        (self.runs.singles.len() + self.board.holes.len()) as f64
    }

    fn crossing_seconds(&self) -> f64 {
        self.most_crossings() * self.one_crossing_seconds() + self.lookups_after_crossings() * self.lookup_seconds()
    }

    pub(crate) fn by_looking(&self, job: Job) -> Result<UBig> {
        let mut count = UBig::ZERO;
        let open_area = self.open_area();
        if open_area.is_zero() {
            return Ok(count);
        }
        let mut pace = job.paced(cost::approximate(&open_area), self.lookup_seconds());
        for row in members(&self.open[0]) {
            for column in members(&self.open[1]) {
                pace.step(1)?;
                let point = [row.clone(), column];
                if self.board.is_free(&point) && !self.runs.contains(&point) {
                    count += 1u8;
                }
            }
        }
        Ok(count)
    }

    pub(crate) fn by_crossings(&self, job: Job) -> Result<UBig> {
        let lookups_share = self.lookups_after_crossings() * self.lookup_seconds() / self.crossing_seconds();
        let mut count = self.open_squares_of_the_colour();

        let mut pace = job.part(1.0 - lookups_share).paced(self.most_crossings(), self.one_crossing_seconds());
        let mut earlier: Vec<Crossables> = self.whole.iter().map(Crossables::new).collect();
        for bundle in &self.others {
            for run in &bundle.runs {
                count -= self.new_squares(bundle.direction, run, &earlier, &mut pace)?;
            }
            earlier.push(Crossables::new(bundle));
        }

        let mut pace = job.part(lookups_share).paced(self.lookups_after_crossings(), self.lookup_seconds());
        for single in &self.runs.singles {
            pace.step(1)?;
            if self.board.has_colour(single) && !self.runs.has_on_a_run(single) {
                count -= 1u8;
            }
        }
        for hole in self.board.holes.iter() {
            pace.step(1)?;
            if !self.runs.contains(&hole) {
                count -= 1u8;
            }
        }
        Ok(count)
    }

    /// The open squares of the colour that takes pieces, blocked or not.
    fn open_squares_of_the_colour(&self) -> UBig {
        let Some(is_odd) = self.board.parity else {
            return self.open_area();
        };
        let [[even_rows, odd_rows], [even_columns, odd_columns]] = self.open.each_ref().map(|gaps| by_parity(gaps));
        if is_odd {
            even_rows * odd_columns + odd_rows * even_columns
        } else {
            even_rows * even_columns + odd_rows * odd_columns
        }
    }

    /// The squares of a run, of the colour that takes pieces, that no earlier run has.
    fn new_squares(
        &self,
        direction: &RideDirection,
        run: &SquareRun,
        earlier: &[Crossables],
        pace: &mut Pace,
    ) -> Result<UBig> {
        let mut crossings = Vec::new();
        for family in earlier {
            family.add_crossings(direction, run, &mut crossings);
            pace.step(family.runs.len() as u64)?;
        }
        // Each family's crossings come in order, which this sort makes use of.
        crossings.sort();
        crossings.dedup();

        let squares = (&run.last - &run.first.along).unsigned_abs() + 1u8;
        if self.board.parity.is_none() {
            return Ok(squares - crossings.len());
        }
        let has_colour = |along: &IBig| self.board.has_colour(&direction.point(&run.first.line, along));
        let starts_with_colour = has_colour(&run.first.along);
        let changes_colour = direction.0[0].bit(0) != direction.0[1].bit(0);
        let coloured = if changes_colour {
            (squares + u8::from(starts_with_colour)) / 2u8
        } else if starts_with_colour {
            squares
        } else {
            UBig::ZERO
        };
        Ok(coloured - crossings.iter().filter(|along| has_colour(along)).count())
    }
}

/// The ranges below `end` that lie between these ascending numbers.
fn gaps(taken: impl IntoIterator<Item = UBig>, end: &UBig) -> Vec<Range<UBig>> {
    let mut gaps = Vec::new();
    let mut start = UBig::ZERO;
    for number in taken.into_iter().chain([end.clone()]) {
        let next = &number + 1u8;
        if start < number {
            gaps.push(start..number);
        }
        start = next;
    }
    gaps
}

fn members(ranges: &[Range<UBig>]) -> impl Iterator<Item = UBig> {
    ranges.iter().flat_map(|range| {
        let numbers = std::iter::successors(Some(range.start.clone()), |number| Some(number + 1u8));
        numbers.take_while(|number| *number < range.end)
    })
}

/// How many of their numbers are even, and how many odd.
fn by_parity(ranges: &[Range<UBig>]) -> [UBig; 2] {
    let all: UBig = ranges.iter().map(|range| &range.end - &range.start).sum();
    let odd: UBig = ranges.iter().map(|range| &range.end / 2u8 - &range.start / 2u8).sum();
    [all - &odd, odd]
}

/// A run, in the terms in which a crossing is found.
struct Crossable {
    /// The cross product of its direction with any of its squares.
    offset: IBig,
    /// The first and the last of its squares' coordinates along its leading axis.
    low: IBig,
    high: IBig,
}

/// The runs of a bundle, sorted by their offsets.
struct Crossables<'a> {
    direction: &'a RideDirection,
    runs: Vec<Crossable>,
}

impl<'a> Crossables<'a> {
    fn new(bundle: &Bundle<'a>) -> Self {
        let direction = bundle.direction;
        let crossable = |run: &&SquareRun| Crossable {
            offset: direction.cross(&run.first.line),
            low: direction.coordinate(&run.first.line, &run.first.along, direction.leading_axis()),
            high: direction.coordinate(&run.first.line, &run.last, direction.leading_axis()),
        };
        let mut runs: Vec<Crossable> = bundle.runs.iter().map(crossable).collect();
        runs.sort_unstable_by(|a, b| a.offset.cmp(&b.offset));
        Self { direction, runs }
    }

    /// Adds how far along its line each square of `run` is that one of these runs has too.
    fn add_crossings(&self, direction: &RideDirection, run: &SquareRun, crossings: &mut Vec<IBig>) {
        // The square so far `along` the run's line has the offset `base + along × rate`.
        let base = self.direction.cross(&run.first.line);
        let rate = self.direction.cross(&direction.0);
        if rate.is_zero() {
            // Parallel runs are of one family, and so are apart.
            return;
        }
        let mut ends = [&run.first.along, &run.last].map(|along| &base + along * &rate);
        ends.sort();
        let start = self.runs.partition_point(|other| other.offset < ends[0]);
        let end = self.runs.partition_point(|other| other.offset <= ends[1]);

        let axis = self.direction.leading_axis();
        let stride = &self.direction.0[axis];
        for other in &self.runs[start..end] {
            let (along, remainder) = (&other.offset - &base).div_rem(&rate);
            if !remainder.is_zero() {
                continue;
            }
            let coordinate = direction.coordinate(&run.first.line, &along, axis);
            let is_within = other.low <= coordinate && coordinate <= other.high;
            if is_within && (stride.is_one() || ((coordinate - &other.low) % stride).is_zero()) {
                crossings.push(along);
            }
        }
    }
}
