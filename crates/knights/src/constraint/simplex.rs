//! The dual simplex method for a covering LP: minimise c·x, where x ≥ 0 and each constraint's variables sum to at least
//! its demand.
//!
//! It works on a dense tableau in single precision, and nothing that it finds is trusted: the
//! [dual bound](super::dual_bound) checks it in integers.

use crate::{base::vector::vectorized, work::cost::NANOSECOND};

/// Rows are padded to a multiple of this many entries, which vector instructions then take at once.
const LANES: usize = 16;
/// A value may be this far below 0.
const FEASIBILITY_TOLERANCE: f32 = 1e-4;
/// Dividing by a smaller entry would magnify the rounding errors too much.
const PIVOT_TOLERANCE: f32 = 1e-3;
/// A reduced cost may fall this far below 0, if that allows a larger pivot.
const COST_TOLERANCE: f32 = 1e-5;

type Chunk = [f32; LANES];

/// The cost of a pivot in a tableau of this many entries.
pub(crate) fn pivot_seconds(entries: usize) -> f64 {
    (1000.0 + 0.17 * entries as f64) * NANOSECOND
}

#[derive(Clone, Copy, PartialEq)]
enum Restriction {
    /// It must be at least 0.
    Active,
    /// It must be 0. Once it is nonbasic, its column is not needed.
    Fixed,
    /// It is the surplus of a constraint that always holds. Once it is basic, its row is not needed.
    Redundant,
}

/// Row r says: `basic[r] = values[r] + Σ entry(r, c) · nonbasic[c]`.
///
/// The *unknowns* are the variables, and after them the surplus of each constraint.
#[derive(Clone)]
pub(crate) struct Tableau {
    variables: usize,
    status: Vec<Restriction>,
    basic: Vec<usize>,
    nonbasic: Vec<usize>,
    values: Vec<f32>,
    /// One row after another, each as long as `reduced_costs`.
    entries: Vec<Chunk>,
    reduced_costs: Vec<Chunk>,
    /// The cost of the present basic solution. It rises with each pivot, until the solution is feasible.
    pub objective: f32,
}

impl Tableau {
    /// The initial tableau. Each constraint is given by its variables and its demand. No cost may be negative.
    pub fn new(costs: &[f32], constraints: &[(&[usize], f32)]) -> Self {
        let width = costs.len().div_ceil(LANES).max(1);
        let mut entries = vec![[0.0; LANES]; width * constraints.len()];
        for (row, (variables, _)) in entries.chunks_mut(width).zip(constraints) {
            for &variable in *variables {
                row.as_flattened_mut()[variable] = 1.0;
            }
        }
        let mut reduced_costs = vec![[0.0; LANES]; width];
        reduced_costs.as_flattened_mut()[..costs.len()].copy_from_slice(costs);
        let unknowns = costs.len() + constraints.len();
        Self {
            variables: costs.len(),
            status: vec![Restriction::Active; unknowns],
            basic: (costs.len()..unknowns).collect(),
            nonbasic: (0..costs.len()).collect(),
            values: constraints.iter().map(|(_, demand)| -demand).collect(),
            entries,
            reduced_costs,
            objective: 0.0,
        }
    }

    fn width(&self) -> usize {
        self.reduced_costs.len()
    }

    #[inline(always)]
    fn row(&self, row: usize) -> &[Chunk] {
        &self.entries[row * self.width()..][..self.width()]
    }

    pub fn is_fixed(&self, variable: usize) -> bool {
        self.status[variable] == Restriction::Fixed
    }

    /// Fixes a variable at 1 if it is taken, and otherwise at 0. It must not be fixed already.
    pub fn fix(&mut self, variable: usize, is_taken: bool) {
        self.status[variable] = Restriction::Fixed;
        // From here on, the unknown stands for the difference from the fixed value.
        let value = f32::from(u8::from(is_taken));
        if let Some(row) = self.basic.iter().position(|&unknown| unknown == variable) {
            self.values[row] -= value;
        } else if let Some(column) = self.nonbasic.iter().position(|&unknown| unknown == variable) {
            let width = self.width();
            for (row, row_value) in self.entries.chunks_mut(width).zip(&mut self.values) {
                *row_value += value * std::mem::take(&mut row.as_flattened_mut()[column]);
            }
            self.objective += value * self.reduced_costs.as_flattened()[column];
        }
    }

    /// Records that the fixed variables satisfy a constraint.
    pub fn drop_constraint(&mut self, constraint: usize) {
        self.status[self.variables + constraint] = Restriction::Redundant;
    }

    /// A copy without the rows and columns that are no longer needed.
    pub fn compacted(&self) -> Self {
        let needed = |unknowns: &[usize], needless: Restriction| -> Vec<usize> {
            (0..unknowns.len()).filter(|&place| self.status[unknowns[place]] != needless).collect()
        };
        let rows = needed(&self.basic, Restriction::Redundant);
        let columns = needed(&self.nonbasic, Restriction::Fixed);
        let width = columns.len().div_ceil(LANES).max(1);
        let copy_columns = |from: &[Chunk], to: &mut [Chunk]| {
            for (entry, &column) in to.as_flattened_mut().iter_mut().zip(&columns) {
                *entry = from.as_flattened()[column];
            }
        };
        let mut entries = vec![[0.0; LANES]; width * rows.len()];
        for (to, &row) in entries.chunks_mut(width).zip(&rows) {
            copy_columns(self.row(row), to);
        }
        let mut reduced_costs = vec![[0.0; LANES]; width];
        copy_columns(&self.reduced_costs, &mut reduced_costs);
        Self {
            status: self.status.clone(),
            basic: rows.iter().map(|&row| self.basic[row]).collect(),
            nonbasic: columns.iter().map(|&column| self.nonbasic[column]).collect(),
            values: rows.iter().map(|&row| self.values[row]).collect(),
            entries,
            reduced_costs,
            ..*self
        }
    }

    /// The variables that are not fixed and may be above 0, with their values.
    pub fn solution(&self) -> impl Iterator<Item = (usize, f32)> {
        let unknowns = self.basic.iter().copied().zip(self.values.iter().copied());
        unknowns.filter(|&(unknown, _)| unknown < self.variables && self.status[unknown] == Restriction::Active)
    }

    /// The constraints whose dual values may be above 0, with those values.
    pub fn dual_solution(&self) -> impl Iterator<Item = (usize, f32)> {
        let unknowns = self.nonbasic.iter().zip(self.reduced_costs.as_flattened());
        unknowns.filter_map(|(unknown, &value)| Some((unknown.checked_sub(self.variables)?, value)))
    }

    /// Pivots until the solution is optimal, the objective passes `cutoff`, or `most_pivots` have been made. Returns
    /// the estimated seconds that this took.
    pub fn solve(&mut self, cutoff: f32, most_pivots: usize, arch: pulp::Arch) -> f64 {
        let mut solved = vec![[0.0; LANES]; self.width()];
        let mut pivots = 0;
        vectorized(
            arch,
            #[inline(always)]
            || {
                while pivots < most_pivots
                    && self.objective <= cutoff
                    && let Some(row) = self.leaving_row()
                    && let Some(column) = self.entering_column(row)
                {
                    self.pivot(row, column, &mut solved);
                    pivots += 1;
                }
            },
        );
        (pivots + 1) as f64 * pivot_seconds(self.entries.len() * LANES)
    }

    /// The steepest-edge rule: the row that is most infeasible for its length.
    #[inline(always)]
    fn leaving_row(&self) -> Option<usize> {
        let mut steepest = None;
        let mut steepness = 0.0;
        for (row, (&value, &unknown)) in self.values.iter().zip(&self.basic).enumerate() {
            let infeasibility = match self.status[unknown] {
                Restriction::Active => -value,
                Restriction::Fixed => value.abs(),
                Restriction::Redundant => 0.0,
            };
            // A row's length is at least 1, so most rows need not be measured.
            if infeasibility > FEASIBILITY_TOLERANCE && value * value > steepness {
                let own_steepness = value * value / (1.0 + squared_length(self.row(row)));
                if own_steepness > steepness {
                    steepest = Some(row);
                    steepness = own_steepness;
                }
            }
        }
        steepest
    }

    /// Harris's ratio test: among the columns whose reduced costs are about the first to reach 0, the largest pivot.
    #[inline(always)]
    fn entering_column(&self, row: usize) -> Option<usize> {
        let sign = -self.values[row].signum();
        let mut longest_steps = [f32::INFINITY; LANES];
        for (entries, costs) in self.row(row).iter().zip(&self.reduced_costs) {
            for lane in 0..LANES {
                let entry = sign * entries[lane];
                let step = (costs[lane].max(0.0) + COST_TOLERANCE) / entry;
                let is_shorter = (entry > PIVOT_TOLERANCE) & (step < longest_steps[lane]);
                longest_steps[lane] = if is_shorter { step } else { longest_steps[lane] };
            }
        }
        let longest_step = longest_steps.into_iter().fold(f32::INFINITY, f32::min);
        let mut entering = None;
        let mut largest = PIVOT_TOLERANCE;
        let columns = self.row(row).as_flattened().iter().zip(self.reduced_costs.as_flattened());
        for (column, (&entry, &cost)) in columns.enumerate() {
            if (sign * entry > largest) & (cost <= longest_step * sign * entry) {
                entering = Some(column);
                largest = sign * entry;
            }
        }
        entering
    }

    /// Exchanges the unknowns of a row and a column. `solved` is working memory.
    #[inline(always)]
    fn pivot(&mut self, row: usize, column: usize, solved: &mut [Chunk]) {
        let width = self.width();
        solved.copy_from_slice(self.row(row));
        let scale = -1.0 / solved.as_flattened()[column];
        solved.as_flattened_mut()[column] = if self.status[self.basic[row]] == Restriction::Fixed { 0.0 } else { -1.0 };
        for entry in solved.as_flattened_mut() {
            *entry *= scale;
        }
        let value = self.values[row] * scale;
        for (other, other_value) in self.entries.chunks_exact_mut(width).zip(&mut self.values) {
            *other_value += value * substitute(other, solved, column);
        }
        self.objective += value * substitute(&mut self.reduced_costs, solved, column);
        self.entries[row * width..][..width].copy_from_slice(solved);
        self.values[row] = value;
        std::mem::swap(&mut self.basic[row], &mut self.nonbasic[column]);
    }
}

/// Replaces the unknown of a column by the row that has been solved for it. Returns its coefficient.
#[inline(always)]
fn substitute(row: &mut [Chunk], solved: &[Chunk], column: usize) -> f32 {
    let factor = row.as_flattened()[column];
    for (entries, solved) in row.iter_mut().zip(solved) {
        *entries = std::array::from_fn(|lane| entries[lane] + factor * solved[lane]);
    }
    row.as_flattened_mut()[column] = factor * solved.as_flattened()[column];
    factor
}

#[inline(always)]
fn squared_length(row: &[Chunk]) -> f32 {
    let mut sums = [0.0; LANES];
    for entries in row {
        sums = std::array::from_fn(|lane| sums[lane] + entries[lane] * entries[lane]);
    }
    // Adding halves keeps the sum in vector registers.
    for half in [8, 4, 2, 1] {
        for lane in 0..half {
            sums[lane] += sums[lane + half];
        }
    }
    sums[0]
}
