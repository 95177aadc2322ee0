//! Follows moves on a board of any size. The pieces and walls are sorted along each line, so a ride finds its end at
//! once.

use dashu_int::{
    IBig, UBig,
    ops::{Gcd, UnsignedAbs},
};

use super::{
    moves::{PositionMoves, Sense, Tracer},
    runs::{PlaceOnLine, RideDirection, RunFamily, Runs, SquareRun, digit_bytes, slowdown},
};
use crate::{
    algebra::arithmetic::lcm,
    base::error::Result,
    geometry::lattice::{Lattice, Offset},
    problem::{
        position::Position,
        square::{Point, Square},
    },
    work::{
        cost::{self, Cost, NANOSECOND},
        job::Job,
        runner::unmetered,
    },
};

/// A piece or a wall.
struct Stop {
    place: PlaceOnLine,
    piece: Option<usize>,
}

/// The rides of one step.
struct RidesOfStep {
    direction: RideDirection,
    /// Sorted by place.
    stops: Vec<Stop>,
    /// The index of the family that takes their runs.
    family: usize,
}

pub(crate) struct RayTracer<'a> {
    moves: &'a PositionMoves<'a>,
    job: Job<'a>,
    families: Vec<RunFamily>,
    /// The squares of the pieces, and those that leaps land on.
    singles: Vec<Point>,
    rides: Option<RidesOfStep>,
}

impl<'a> RayTracer<'a> {
    pub fn cost(moves: &PositionMoves) -> Cost {
        const SINGLE_SECONDS: f64 = 300.0 * NANOSECOND;
        const STOP_SECONDS: f64 = 300.0 * NANOSECOND;
        const RUN_SECONDS: f64 = 600.0 * NANOSECOND;
        let board = &moves.position.board;
        let singles = moves.pieces() as f64 + moves.leaps();
        let walls = if board.has_walls() { board.holes.len() } else { 0 };
        let stops = if moves.rides.is_empty() { 0.0 } else { (moves.pieces() + walls) as f64 };
        let runs: f64 = moves.rides.iter().map(|step| most_runs(moves, step)).sum();

        let area = moves.board.area();
        let seconds = singles * SINGLE_SECONDS + stops * moves.rides.len() as f64 * STOP_SECONDS + runs * RUN_SECONDS;
        let bytes = singles * (size_of::<Point>() as f64 + 2.0 * digit_bytes(&area))
            + stops * (size_of::<Stop>() as f64 + 3.0 * digit_bytes(&area))
            + runs * (size_of::<SquareRun>() as f64 + 4.0 * digit_bytes(&area));
        Cost { seconds: seconds * slowdown(&area), bytes }.beside(moves.cost())
    }

    pub fn new(moves: &'a PositionMoves<'a>, job: Job<'a>) -> Self {
        Self { moves, job, families: Vec::new(), singles: Vec::new(), rides: None }
    }

    /// The squares that are attacked or hold a piece, with some that take no piece.
    pub fn finish(self) -> Runs {
        Runs::new(self.families, self.singles)
    }
}

impl Tracer for RayTracer<'_> {
    fn leap(&mut self, piece: usize, victims: &mut Vec<usize>) {
        let from = self.moves.point(piece);
        for target in self.moves.kind(piece).lattice.leap_targets(&from) {
            match self.moves.position.index_of(&Square::at(target.clone())) {
                Some(victim) => victims.push(victim),
                None => self.singles.push(target),
            }
        }
        self.singles.push(from);
    }

    fn start_rides(&mut self, step: &Offset) {
        // The last step's stops are let go first, so that there is one list at a time.
        self.rides = None;
        let direction = RideDirection(step.clone());
        let pieces = (0..self.moves.pieces()).map(|piece| (self.moves.point(piece), Some(piece)));
        let walls = self.moves.walls().map(|wall| (wall, None));
        let mut stops: Vec<Stop> =
            pieces.chain(walls).map(|(point, piece)| Stop { place: direction.place(&point), piece }).collect();
        stops.sort_unstable_by(|a, b| a.place.cmp(&b.place));

        let common = common_direction(step, &self.moves.rides);
        let family = self.families.iter().position(|family| family.direction == common).unwrap_or_else(|| {
            self.families.push(RunFamily { direction: common, runs: Vec::new() });
            self.families.len() - 1
        });
        self.rides = Some(RidesOfStep { direction, stops, family });
    }

    fn ride(&mut self, piece: usize, way: Sense) -> Result<Option<usize>> {
        let rides = self.rides.as_ref().expect("the rides have been started");
        let family = &mut self.families[rides.family];
        let board = &self.moves.board;
        let by = rides.direction.0.each_ref().map(|part| if way == Sense::Forward { part.clone() } else { -part });
        let mut from = self.moves.point(piece);
        // Each round is one straight stretch, from edge to edge of a wrapped board.
        loop {
            let start = rides.direction.place(&from);
            if let Some(stop) = rides.stop_after(&start, way) {
                add_stretch(family, &rides.direction, &start, &stop.place.along, self.job)?;
                return Ok(stop.piece);
            }
            let steps = IBig::from(steps_to_edge(board, &from, &by));
            let end = if way == Sense::Forward { &start.along + steps } else { &start.along - steps };
            add_stretch(family, &rides.direction, &start, &end, self.job)?;

            let [row, column] = rides.direction.point(&start.line, &end);
            let (Some(row), Some(column)) = (board.axes[0].step(&row, &by[0]), board.axes[1].step(&column, &by[1]))
            else {
                return Ok(None);
            };
            from = [row, column];
            if let Some(stop) = rides.stop_at(&rides.direction.place(&from)) {
                return Ok(stop.piece);
            }
        }
    }
}

impl RidesOfStep {
    fn stop_at(&self, place: &PlaceOnLine) -> Option<&Stop> {
        let index = self.stops.binary_search_by(|stop| stop.place.cmp(place)).ok()?;
        Some(&self.stops[index])
    }

    /// The next stop on a place's line.
    fn stop_after(&self, place: &PlaceOnLine, way: Sense) -> Option<&Stop> {
        let next = match way {
            Sense::Forward => self.stops[self.stops.partition_point(|stop| stop.place <= *place)..].first(),
            Sense::Backward => self.stops[..self.stops.partition_point(|stop| stop.place < *place)].last(),
        };
        next.filter(|stop| stop.place.line == place.line)
    }
}

/// Whether any piece attacks another. It is for a few pieces, outside the budget.
pub(crate) fn has_attack(position: &Position) -> bool {
    let moves = PositionMoves::new(position);
    let encounters = unmetered(|job| moves.follow(&mut RayTracer::new(&moves, job), job));
    !encounters.is_ok_and(|encounters| encounters.pairs.is_empty())
}

/// How many times a step can be taken from a square without crossing an edge.
fn steps_to_edge(board: &Lattice, from: &Point, by: &Offset) -> UBig {
    let along = |axis: usize| {
        let room = if by[axis] > IBig::ZERO { board.sides()[axis] - 1u8 - &from[axis] } else { from[axis].clone() };
        room / (&by[axis]).unsigned_abs()
    };
    (0..2).filter(|&axis| !by[axis].is_zero()).map(along).min().expect("a step moves")
}

/// The shortest multiple of a step that is also a multiple of each of the steps that are parallel to it.
///
/// Runs of parallel steps, such as (0, 2) and (0, 3), could share many squares. As runs of (0, 6) they can be merged.
fn common_direction(step: &Offset, steps: &[Offset]) -> RideDirection {
    let direction = RideDirection(step.clone());
    let divisor = |[down, right]: &Offset| down.gcd(right);
    let parallel = steps.iter().filter(|other| direction.cross(other).is_zero());
    let common = parallel.fold(UBig::ONE, |common, other| lcm(&common, &divisor(other)));
    let factor = IBig::from(common / divisor(step));
    RideDirection(step.each_ref().map(|part| part * &factor))
}

/// How many steps of a direction make one step of a multiple of it.
fn steps_in(multiple: &RideDirection, direction: &RideDirection) -> IBig {
    let axis = direction.leading_axis();
    &multiple.0[axis] / &direction.0[axis]
}

/// Adds the squares from `start` to `end` along its line. If the family has a longer step, they are several runs of it.
fn add_stretch(
    family: &mut RunFamily,
    direction: &RideDirection,
    start: &PlaceOnLine,
    end: &IBig,
    job: Job,
) -> Result<()> {
    let stride = steps_in(&family.direction, direction);
    let lowest = (&start.along).min(end);
    let highest = (&start.along).max(end);
    let mut along = lowest.clone();
    while along <= *highest && along < lowest + &stride {
        job.poll()?;
        let first = family.direction.place(&direction.point(&start.line, &along));
        let last = &first.along + (highest - &along) / &stride;
        family.runs.push(SquareRun { first, last });
        along += 1u8;
    }
    Ok(())
}

/// An upper bound on the number of runs that the rides of one step make.
fn most_runs(moves: &PositionMoves, step: &Offset) -> f64 {
    let board = &moves.board;
    let rides = 2.0 * moves.riders(step);
    let longest = board.longest_ride(step);
    // A ride starts a new stretch whenever it crosses a joined edge, and only a limited number of squares lie just past
    // one.
    let mut stretches = rides;
    for axis in (0..2).filter(|&axis| board.axes[axis].wraps) {
        let by = (&step[axis]).unsigned_abs();
        let laps = board.laps(step, axis);
        let entries = cost::approximate(&(by * board.sides()[1 - axis]));
        stretches += (moves.riders(step) * (laps + 1.0)).min(2.0 * entries);
    }
    let stride = steps_in(&common_direction(step, &moves.rides), &RideDirection(step.clone())).unsigned_abs();
    stretches * cost::approximate(&stride.min(longest + 1u8))
}
