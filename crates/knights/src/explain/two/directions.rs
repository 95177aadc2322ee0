//! The attacking pairs of a complete board with both colours, direction by direction, in numbers or in symbols.

use std::collections::BTreeMap;

use dashu_int::{IBig, UBig, ops::UnsignedAbs};

use crate::{
    base::parse::counted,
    explain::{
        census::is_quick,
        dimensions::Dimensions,
        words::{MAX_TERMS, bracketed, signed_sum, stated, sum, worked},
    },
    geometry::lattice::{Lattice, Offset},
    method::pairs::{is_multiple, ride_multiples, ride_pairs},
};

/// The pairs that one move joins, together with its mirror image.
pub(in crate::explain) struct MovePairs {
    pub label: String,
    pub expression: String,
    /// Negative if this corrects for an overlap between rides, so that the pairs must be subtracted.
    pairs: IBig,
}

pub(in crate::explain) struct Directions<'a>(pub &'a Dimensions);

impl Directions<'_> {
    fn lattice(&self) -> &Lattice {
        &self.0.lattice
    }

    /// Whether every ride goes square by square along rows, columns or diagonals.
    pub fn has_plain_rides(&self) -> bool {
        self.lattice().rides.iter().all(is_plain)
    }

    /// Whether a ride makes this leap too.
    fn is_ridden(&self, leap: &Offset) -> bool {
        self.lattice().rides.iter().any(|ride| is_multiple(leap, ride))
    }

    /// The pairs for each move. `None` for rides on a wrapped board, or if there are too many moves.
    pub fn list(&self) -> Option<Vec<MovePairs>> {
        let lattice = self.lattice();
        if !lattice.rides.is_empty() && !lattice.is_flat() {
            return None;
        }
        let comparisons = (lattice.leaps.len() + lattice.rides.len()) * (lattice.rides.len() + 1);
        if !is_quick(lattice, comparisons as f64) {
            return None;
        }
        let mut directions = Vec::new();
        for (step, times) in ride_multiples(lattice)?.iter() {
            // A ride to the left is the mirror image of one to the right.
            if step[1] >= IBig::ZERO && !times.is_zero() {
                directions.push(self.ride(step, times));
            }
        }
        directions.retain(|ride| !ride.pairs.is_zero());

        let mut reflections: BTreeMap<[UBig; 2], usize> = BTreeMap::new();
        for leap in lattice.leaps.iter().filter(|leap| !self.is_ridden(leap)) {
            *reflections.entry(leap.each_ref().map(UnsignedAbs::unsigned_abs)).or_default() += 1;
        }
        directions.extend(reflections.iter().map(|(leap, &reflections)| self.leap(leap, reflections)));
        Some(directions)
    }

    fn leap(&self, leap: &[UBig; 2], reflections: usize) -> MovePairs {
        let mut starts = UBig::ONE;
        let mut factors = Vec::new();
        for ((axis, side), by) in self.lattice().axes.iter().zip(&self.0.sides).zip(leap) {
            if axis.wraps || by.is_zero() {
                starts *= &axis.length;
                factors.push(side.to_string());
            } else {
                starts *= &axis.length - by;
                factors.push(format!("({side} − {by})"));
            }
        }
        let product = factors.join(" × ");
        // A leap and its opposite join the same pairs. Halfway round a wrapped board they are one leap.
        let expression = match reflections {
            1 => format!("{product} / 2"),
            2 => product,
            _ => format!("2 × {product}"),
        };
        MovePairs { label: offset_name(leap), expression, pairs: (starts * reflections / 2u8).into() }
    }

    /// The pairs that a ride's step joins, multiplied by `times`.
    fn ride(&self, step: &Offset, times: &IBig) -> MovePairs {
        let [rows, columns] = &self.0.sides;
        let size = step.each_ref().map(UnsignedAbs::unsigned_abs);
        let (label, one_way) = match size.each_ref().map(u8::try_from) {
            [Ok(0), Ok(1)] => ("along rows".into(), format!("{rows} × C({columns}, 2)")),
            [Ok(1), Ok(0)] => ("along columns".into(), format!("{columns} × C({rows}, 2)")),
            [Ok(1), Ok(1)] => {
                let is_wide = self.lattice().sides().is_sorted();
                let [short, long] = if is_wide { [rows, columns] } else { [columns, rows] };
                ("along diagonals".into(), format!("({long} − {short} + 1) × C({short}, 2) + 2 × C({short}, 3)"))
            }
            _ => {
                let most = self.most_repeats(&size);
                (format!("{} up to {}", offset_name(&size), counted(&most, "time")), self.repeats(&size, &most))
            }
        };
        let factor: IBig = times * if is_slanted(step) { 2 } else { 1 };
        let copies = (&factor).unsigned_abs();
        let expression = if copies.is_one() { one_way } else { format!("{copies} × {}", bracketed(&one_way)) };
        let label = if factor < IBig::ZERO { format!("overlap of {label}") } else { label };
        MovePairs { label, expression, pairs: factor * ride_pairs(self.lattice(), step) }
    }

    fn most_repeats(&self, step: &[UBig; 2]) -> UBig {
        let moving = self.lattice().sides().into_iter().zip(step).filter(|(_, by)| !by.is_zero());
        moving.map(|(side, by)| (side - 1u8) / by).min().unwrap_or_default()
    }

    /// Σ (rows − m·down)·(columns − m·across) for m from 1 to `most`: term by term, or in closed form.
    fn repeats(&self, [down, across]: &[UBig; 2], most: &UBig) -> String {
        const MAX_SPELLED_OUT: usize = 6;
        let [rows, columns] = &self.0.sides.each_ref().map(ToString::to_string);
        let starts = |side: &str, m: usize, by: &UBig| {
            if by.is_zero() { side.into() } else { format!("({side} − {m} × {by})") }
        };
        match usize::try_from(most) {
            Ok(most @ ..=MAX_SPELLED_OUT) => {
                sum((1..=most).map(|m| format!("{} × {}", starts(rows, m, down), starts(columns, m, across))))
            }
            _ => format!(
                "{most} × {rows} × {columns} − ({rows} × {across} + {columns} × {down}) × C({most} + 1, 2) + {down} × \
                 {across} × {most} × ({most} + 1) × (2 × {most} + 1) / 6"
            ),
        }
    }

    /// Explains the expressions for the kinds of move that this piece has on this board.
    pub fn account(&self) -> String {
        let Lattice { leaps, rides, .. } = self.lattice();
        let mut sentences = Vec::new();
        if !self.lattice().has_attacks() {
            sentences.push("No move stays on this board.");
        }
        if rides.iter().any(|ride| is_plain(ride) && !is_slanted(ride)) {
            sentences.push(ROWS_AND_COLUMNS);
        }
        if rides.iter().any(|ride| is_plain(ride) && is_slanted(ride)) {
            sentences.push(DIAGONALS);
        }
        if !self.has_plain_rides() {
            sentences.push(REPEATED_MOVES);
        }
        if leaps.iter().any(|leap| !self.is_ridden(leap)) {
            sentences.push(LEAPS);
        }
        if leaps.iter().any(|leap| self.is_ridden(leap)) {
            sentences.push("A leap along one of those lines has already been counted.");
        }
        sentences.join(" ")
    }
}

const ROWS_AND_COLUMNS: &str = "Any 2 squares in the same row or column form an attacking pair. So each row has \
    C(columns, 2) pairs, and each column has C(rows, 2). C(a, b) is the number of ways to choose b things out of a.";

const DIAGONALS: &str = "Diagonals run in 2 directions. Let s be the short side and l the long side. In each \
    direction, l − s + 1 diagonals have s squares, and so C(s, 2) pairs each. Two corners hold the shorter \
    diagonals, and each corner has C(2, 2) + … + C(s − 1, 2) = C(s, 3) pairs.";

const REPEATED_MOVES: &str = "A move that is repeated m times can start from (rows − m × down) × (columns − m × \
    across) squares. Add this up over every m that fits. A slanting move can go left or right, so double its sum. \
    For a long sum, use 1 + 2 + … + M = C(M + 1, 2) and 1^2 + 2^2 + … + M^2 = M × (M + 1) × (2 × M + 1) / 6.";

const LEAPS: &str = "A leap can start from (rows − down) × (columns − across) squares. A slanting leap can go left \
    or right, so it counts twice. Upward leaps give the same pairs again, so leave them out.";

fn is_slanted(step: &Offset) -> bool {
    !step.iter().any(IBig::is_zero)
}

fn is_plain(step: &Offset) -> bool {
    step.iter().all(|part| part.unsigned_abs() <= UBig::ONE)
}

fn offset_name([down, across]: &[UBig; 2]) -> String {
    match (down.is_zero(), across.is_zero()) {
        (true, _) => format!("{across} across"),
        (_, true) => format!("{down} down"),
        _ => format!("{down} down and {across} across"),
    }
}

/// An equation for each of the first few directions and one for the sum of all, together with that sum.
pub(super) fn add_up(directions: &[MovePairs]) -> (Vec<String>, UBig) {
    let (shown, rest) = directions.split_at(directions.len().min(MAX_TERMS));
    let line =
        |direction: &MovePairs| worked(&direction.label, &direction.expression, (&direction.pairs).unsigned_abs());
    let mut equations: Vec<String> = shown.iter().map(line).collect();
    let mut terms: Vec<IBig> = shown.iter().map(|direction| direction.pairs.clone()).collect();
    if !rest.is_empty() {
        let others: IBig = rest.iter().map(|direction| &direction.pairs).sum();
        equations.push(stated("other directions", (&others).unsigned_abs()));
        terms.push(others);
    }
    let total = terms.iter().sum::<IBig>().unsigned_abs();
    equations.push(worked("attacking pairs", signed_sum(&terms), &total));
    (equations, total)
}
