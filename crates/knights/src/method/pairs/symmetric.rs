//! Up to two pieces that a symmetry leaves as they are: they stand on its mirror, or it swaps them.
//!
//! The mirror is a board of one row, with the moves that go along it. Two swapped squares attack each other if the
//! offset from one to its image is a move, and the squares with a given offset are one point or one line.

use std::sync::Arc;

use dashu_int::{
    IBig, UBig,
    ops::{BitTest, UnsignedAbs},
};

use super::{
    attacking::AttackingPairs,
    leaps::seconds_to_find_a_hole,
    line::obstructed_lines,
    rides::{are_parallel, most_steps, ride_multiples},
};
use crate::{
    algebra::arithmetic::pairs,
    base::error::Result,
    geometry::{
        axis::Axis,
        lattice::{Lattice, Offset},
        symmetry::Symmetry,
    },
    problem::{point_set::PointSet, square::Point},
    work::{cost::Cost, job::Job},
};

/// The squares that a symmetry of a flat board leaves in place. For a rotation, that is at most the centre.
pub(super) struct Mirror<'a> {
    board: &'a Lattice,
    symmetry: Symmetry,
    /// Those squares as one row, if there are any.
    row: Option<Arc<Lattice>>,
}

/// Squares in a straight line.
struct Run {
    start: Point,
    way: [i8; 2],
    length: UBig,
}

impl Run {
    fn fixed_by(symmetry: Symmetry, [rows, columns]: [&UBig; 2]) -> Option<Self> {
        if rows.is_zero() {
            return None;
        }
        let middle = |side: &UBig| side.bit(0).then(|| side >> 1);
        let (start, way, length) = match symmetry {
            Symmetry::QuarterTurn | Symmetry::HalfTurn | Symmetry::ThreeQuarterTurn => {
                ([middle(rows)?, middle(columns)?], [0, 1], &UBig::ONE)
            }
            Symmetry::LeftRight => ([UBig::ZERO, middle(columns)?], [1, 0], rows),
            Symmetry::TopBottom => ([middle(rows)?, UBig::ZERO], [0, 1], columns),
            Symmetry::Diagonal => ([UBig::ZERO; 2], [1, 1], rows),
            Symmetry::Antidiagonal => ([UBig::ZERO, columns - 1u8], [1, -1], rows),
        };
        Some(Self { start, way, length: length.clone() })
    }

    /// Turns the run into a board of one row. Returns `None` if all its squares have the wrong colour.
    fn as_a_row(&self, board: &Lattice, holds: impl Fn(&Point) -> bool) -> Option<Lattice> {
        let starts_right = board.has_colour(&self.start);
        let alternates = board.parity.is_some() && self.way.contains(&0);
        if !alternates && !starts_right {
            return None;
        }
        // The run takes single steps along this axis.
        let axis = usize::from(self.way[0] == 0);
        let axes = [UBig::ONE, self.length.clone()].map(|length| Axis { length, wraps: false });
        let steps_along = |steps: &[Offset]| {
            let along = steps.iter().filter(|step| are_parallel(step, &self.way.map(IBig::from)));
            along.filter_map(|step| Some([IBig::ZERO, axes[1].shortest(step[axis].clone())?])).collect()
        };
        let points_on = |set: &PointSet| {
            let points = set.iter().filter(&holds).map(|point| [UBig::ZERO, &point[axis] - &self.start[axis]]);
            PointSet::default().with([&UBig::ONE, &self.length], points)
        };
        Some(Lattice {
            piece: board.piece.clone(),
            leaps: steps_along(&board.leaps),
            rides: steps_along(&board.rides),
            parity: alternates.then_some(!starts_right),
            holes: points_on(&board.holes),
            walls: points_on(&board.walls),
            axes,
        })
    }
}

impl<'a> Mirror<'a> {
    /// The cost of [`Self::new`].
    pub fn cost(board: &Lattice) -> Cost {
        Cost::work((board.holes.len() + board.walls.len()) as f64 * seconds_to_find_a_hole(board))
    }

    pub fn new(board: &'a Lattice, symmetry: Symmetry) -> Self {
        let is_fixed = |point: &Point| symmetry.image(point, board.sides()) == *point;
        let row = Run::fixed_by(symmetry, board.sides()).and_then(|run| run.as_a_row(board, is_fixed));
        Self { board, symmetry, row: row.map(Arc::new) }
    }

    pub fn free_squares(&self) -> UBig {
        self.row.as_ref().map_or(UBig::ZERO, |row| row.free_squares())
    }

    /// The pairs of its own squares that do not attack each other. The whole board must have [`AttackingPairs`].
    pub fn safe_pairs(&self, job: Job) -> Result<UBig> {
        let Some(row) = &self.row else { return Ok(UBig::ZERO) };
        let attacking = AttackingPairs::new(row.clone()).expect("its rides are some of the board's");
        Ok(pairs(&row.free_squares()) - attacking.count(job)?)
    }

    /// The pairs of a square and its image that the symmetry swaps, and that do not attack each other.
    pub fn safe_swapped_pairs(&self, attacking: &AttackingPairs, job: Job) -> Result<UBig> {
        if matches!(self.symmetry, Symmetry::QuarterTurn | Symmetry::ThreeQuarterTurn) {
            return Ok(UBig::ZERO);
        }
        let swapped = (self.board.free_squares() - self.free_squares()) >> 1;
        let lost = self.attacking_holes(attacking, job)? + self.parted_by_walls(job.part(0.0))?;
        Ok(swapped + lost - self.attacking_without_holes(attacking))
    }

    /// The swapped pairs of the right colour that attack each other, if nothing is blocked.
    fn attacking_without_holes(&self, attacking: &AttackingPairs) -> UBig {
        // A pair is met with a leap and with its opposite.
        let by_leaps = attacking.own_leaps().into_iter().map(|leap| self.squares_moved_by(leap)).sum::<UBig>() >> 1;
        let terms = ride_multiples(self.board).expect("the board has its attacking pairs");
        let by_rides: IBig = terms.iter().map(|(step, times)| times * self.squares_moved_along(step)).sum();
        by_leaps + by_rides.unsigned_abs()
    }

    /// The squares of the right colour whose image is this offset away. The offset must fit the board.
    fn squares_moved_by(&self, [down, right]: &Offset) -> UBig {
        let [rows, columns] = self.board.sides();
        // The line that a reversal of the side moves so far, as a range that is empty if there is none.
        let reversed_by = |side: &UBig, by: &IBig| {
            let twice = (side.as_ibig() - 1u8 - by).unsigned_abs();
            &twice >> 1..(&twice >> 1) + u8::from(!twice.bit(0))
        };
        let on_a_diagonal = |top_column: UBig| {
            if self.board.has_colour(&[UBig::ZERO, top_column]) { rows - down.unsigned_abs() } else { UBig::ZERO }
        };
        match self.symmetry {
            Symmetry::HalfTurn => self.board.coloured_squares(&reversed_by(rows, down), &reversed_by(columns, right)),
            Symmetry::LeftRight if down.is_zero() => {
                self.board.coloured_squares(&(UBig::ZERO..rows.clone()), &reversed_by(columns, right))
            }
            Symmetry::TopBottom if right.is_zero() => {
                self.board.coloured_squares(&reversed_by(rows, down), &(UBig::ZERO..columns.clone()))
            }
            Symmetry::Diagonal if *down == -right => on_a_diagonal(down.unsigned_abs()),
            Symmetry::Antidiagonal if down == right => on_a_diagonal(columns - 1u8 - down.unsigned_abs()),
            _ => UBig::ZERO,
        }
    }

    /// The sum of [`Self::squares_moved_by`] over the positive multiples of a step.
    fn squares_moved_along(&self, step: &Offset) -> UBig {
        /// Which squares there are, and their colours, repeat after this many steps. So the terms are as many
        /// arithmetic progressions.
        const PERIOD: u8 = 4;
        let most = most_steps(self.board, step);
        let term = |times: &UBig| self.squares_moved_by(&step.each_ref().map(|part| part * times));
        let mut sum = UBig::ZERO;
        for first in (1..=PERIOD).map(UBig::from).filter(|first| *first <= most) {
            let later_terms = (&most - &first) / PERIOD;
            let last = &first + &later_terms * PERIOD;
            sum += ((term(&first) + term(&last)) * (later_terms + 1u8)) >> 1;
        }
        sum
    }

    /// The swapped pairs of holes that are a move apart.
    fn attacking_holes(&self, attacking: &AttackingPairs, job: Job) -> Result<UBig> {
        let mut pairs = 0u64;
        for hole in self.board.holes.iter() {
            let image = self.symmetry.image(&hole, self.board.sides());
            if hole < image {
                let offset = [0, 1].map(|axis| image[axis].as_ibig() - &hole[axis]);
                pairs += u64::from(self.board.leaps.contains(&offset) || attacking.is_ridden(&offset));
            }
            job.advance(1.0 / self.board.holes.len() as f64)?;
        }
        Ok(pairs.into())
    }

    /// The swapped pairs of free squares with a wall between them. On a line that the symmetry reverses, those are all
    /// beyond its innermost walls.
    fn parted_by_walls(&self, job: Job) -> Result<UBig> {
        let mut parted = UBig::ZERO;
        if self.board.walls.is_empty() {
            return Ok(parted);
        }
        for step in &self.board.rides {
            for line in obstructed_lines(self.board, step, job)? {
                let is_reversed = self.symmetry.image(&line.first, self.board.sides()) == line.last();
                let innermost = line.walls.iter().rfind(|&wall| wall * 2u8 < line.length);
                if is_reversed && let Some(wall) = innermost {
                    parted += line.free_squares(UBig::ZERO..wall.clone());
                }
            }
        }
        Ok(parted)
    }
}
