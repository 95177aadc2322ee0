//! A narrow board with its length, its holes and its ends, and what a sweep of it will cost.

use std::collections::BTreeMap;

use dashu_int::{UBig, ops::BitTest};

use super::{
    effort::{self, Extent},
    pattern::{Censuses, Pattern},
    tally::{Precision, Terms},
};
use crate::{
    cost::{self, Cost},
    lattice::Lattice,
};

#[derive(Clone)]
pub(crate) struct Strip {
    pub pattern: Pattern,
    pub length: UBig,
    /// Whether the last row leads on to the first.
    pub closed: bool,
    /// The blocked columns of each row that has some.
    pub holes: BTreeMap<UBig, u128>,
}

impl Strip {
    /// The lattice as a strip of its rows, unless it is too wide.
    pub fn new(lattice: &Lattice) -> Option<Self> {
        let [rows, columns] = &lattice.axes;
        let pattern = Pattern::new((&columns.length).try_into().ok()?, columns.wraps, &lattice.moves, lattice.parity)?;
        let mut holes = BTreeMap::new();
        for [row, column] in &lattice.holes {
            *holes.entry(row.clone()).or_default() |= 1u128 << usize::try_from(column).ok()?;
        }
        let pattern = Pattern { has_seam: rows.has_seam() && lattice.parity.is_some(), ..pattern };
        Some(Self { pattern, length: rows.length.clone(), closed: rows.wraps, holes })
    }

    pub fn plain(pattern: Pattern, length: UBig) -> Self {
        Self { pattern, length, closed: false, holes: BTreeMap::new() }
    }

    /// Rows past the end of an open strip count as free: attacks on them are harmless, and keep the rows equal.
    pub(super) fn free(&self, row: UBig) -> u128 {
        let row = if self.closed { row % &self.length } else { row };
        self.pattern.coloured(row.bit(0)) & !self.holes.get(&row).unwrap_or(&0)
    }

    /// How many rows from `row` on have no hole and no seam within reach.
    pub(super) fn plain_rows(&self, row: &UBig) -> UBig {
        let hole = self.holes.range(row..).next().map(|(hole, _)| hole);
        let obstacle = hole.or(self.closed.then_some(&self.length));
        let end = obstacle.map_or(self.length.as_ibig().clone(), |obstacle| obstacle.as_ibig() - self.pattern.reach);
        UBig::try_from(end.min(self.length.as_ibig().clone()) - row).unwrap_or_default()
    }

    /// Compiling the stages of all rows.
    pub fn compiling(&self, censuses: &mut Censuses) -> Cost {
        let near_holes = (self.holes.len() * (2 * self.pattern.reach + 1)) as f64;
        let run_in = if self.closed { 1.0 + self.pattern.reach as f64 } else { 0.0 };
        let rows = (self.pattern.rows_compiled() + near_holes).min(cost::approximate(&self.length) + run_in);
        let cost = self.pattern.extent(rows, censuses).compiling(!self.pattern.wraps);
        // A closed strip keeps all its stages.
        Cost { bytes: cost.bytes * if self.closed { (rows / 2.0).max(1.0) } else { 1.0 }, ..cost }
    }

    /// Taking one tally through the rows from `first` on.
    pub fn running(&self, first: &UBig, terms: Terms, precision: &Precision, censuses: &mut Censuses) -> Cost {
        let period = self.pattern.extent(self.pattern.period() as f64, censuses);
        let (mut total, mut row) = (Cost::default(), first);
        for end in self.holes.range(first..).map(|(row, _)| row).chain([&self.length]) {
            let times = (end - row + self.pattern.period() - 1u8) / self.pattern.period();
            total = total + repeating(&period, row, &times, terms, precision).0;
            row = end;
        }
        total
    }

    /// About how many sweeps a closed strip takes.
    pub fn starts(&self, censuses: &mut Censuses) -> f64 {
        if self.closed { (censuses.states(&self.pattern, 0) / self.symmetries().len() as f64).max(1.0) } else { 1.0 }
    }

    /// The ways to rearrange the columns that leave the strip as it is.
    pub(super) fn symmetries(&self) -> Vec<Vec<usize>> {
        let Pattern { width, wraps, parity, .. } = self.pattern;
        let turns = if wraps { width } else { 1 };
        let mut maps: Vec<Vec<usize>> = Vec::new();
        for turn in 0..turns {
            maps.push((0..width).map(|column| (column + turn) % width).collect());
            maps.push((0..width).map(|column| (width - 1 - column + turn) % width).collect());
        }
        maps.retain(|map| {
            let keeps_colours = parity.is_none() || (0..width).all(|column| map[column] % 2 == column % 2);
            keeps_colours && self.holes.values().all(|&holes| rearranged(holes, map) == holes)
        });
        maps
    }
}

/// Moves the columns of a set of squares.
pub(super) fn rearranged(squares: u128, columns: &[usize]) -> u128 {
    let width = columns.len();
    let members = (0..128 - squares.leading_zeros() as usize).filter(|square| squares >> square & 1 == 1);
    members.fold(0, |image, square| image | 1 << (square - square % width + columns[square % width]))
}

/// The cheaper way to repeat some rows after `rows_before` others, and whether that is a jump.
pub(super) fn repeating(
    period: &Extent,
    rows_before: &UBig,
    times: &UBig,
    terms: Terms,
    precision: &Precision,
) -> (Cost, bool) {
    let up_to = |rows: f64| Extent { visits: rows * period.visits, ..*period }.running(terms, precision);
    let before = cost::approximate(rows_before);
    let whole = before + cost::approximate(times);
    let mut stepping = up_to(whole);
    stepping.seconds = if whole.is_finite() { stepping.seconds * (1.0 - before / whole.max(1.0)) } else { whole };
    if whole.is_infinite() && precision.modulus().is_some() {
        // Residues do not grow, so the rows before do not matter.
        stepping = up_to(cost::approximate(times));
    }
    let jumping = effort::jumping(period, times, precision.modulus());
    if terms == Terms::Sum && jumping.seconds < stepping.seconds { (jumping, true) } else { (stepping, false) }
}
