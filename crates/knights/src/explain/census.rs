//! Groups the free squares by how many others they attack.
//!
//! Squares with the same surroundings are examined only once, so leapers are fast on a board of any size.

use std::collections::{BTreeMap, BTreeSet};

use dashu_int::{IBig, UBig};

use super::{
    quantity::Quantity,
    words::{sum, worked},
};
use crate::{
    geometry::{
        grid::{self, Grid},
        lattice::Lattice,
    },
    problem::square::Point,
    work::cost,
};

/// Whether `looks` inspections of a square of this board take at most about a twentieth of a second.
pub(super) fn is_quick(lattice: &Lattice, looks: f64) -> bool {
    const MAX_LOOKS: f64 = 5e5;
    /// An inspection takes twice as long when the sides have this many bits.
    const BITS_PER_LOOK: f64 = 2048.0;
    let bits: f64 = lattice.sides().map(cost::bits).iter().sum();
    looks * (1.0 + bits / BITS_PER_LOOK) <= MAX_LOOKS
}

/// Finds the squares that a lone piece attacks.
pub(super) struct Sight<'a> {
    lattice: &'a Lattice,
    /// Only a rider needs a grid.
    grid: Option<Grid>,
}

impl<'a> Sight<'a> {
    /// `None` if finding the attacks from this many squares would be slow.
    pub fn new(lattice: &'a Lattice, squares: f64) -> Option<Self> {
        let marked = (lattice.holes.len() + lattice.walls.len()) as f64;
        if !is_quick(lattice, marked + squares * (lattice.degree() + 1.0)) {
            return None;
        }
        let grid = if lattice.rides.is_empty() { None } else { Some(Grid::new(lattice)?) };
        Some(Self { lattice, grid })
    }

    /// The free squares attacked from a point, in reading order and without repeats.
    pub fn attacked(&self, point: &Point) -> Vec<Point> {
        let mut targets: Vec<Point> = match &self.grid {
            Some(grid) => grid.targets(grid::cell(point)).filter(|&cell| grid.is_free(cell)).map(grid::point).collect(),
            None => self.lattice.leap_targets(point).filter(|target| !self.lattice.holes.contains(target)).collect(),
        };
        targets.sort_unstable();
        targets.dedup();
        targets
    }
}

/// Squares that all attack the same number of squares.
pub(super) struct SquareGroup {
    pub squares: Quantity,
    pub attacks: usize,
}

/// Free squares in groups, by a number that each has: usually how many squares it attacks.
pub(super) struct Census(pub Vec<SquareGroup>);

impl Census {
    /// Groups the free squares by how many others they attack. `None` if that is slow or gives too many groups.
    pub fn of_attacks(lattice: &Lattice) -> Option<Self> {
        let samples = samples(lattice)?;
        let sight = Sight::new(lattice, samples.len() as f64)?;
        Self::of(samples.into_iter().map(|sample| (sight.attacked(&sample.point).len(), sample.squares)))
    }

    /// From numbers, each with how many squares have it. `None` if there are too many groups to write out.
    pub fn of(numbers: impl Iterator<Item = (usize, UBig)>) -> Option<Self> {
        const MAX_GROUPS: usize = 40;
        let mut groups: BTreeMap<usize, UBig> = BTreeMap::new();
        for (number, squares) in numbers {
            *groups.entry(number).or_default() += squares;
        }
        let group = |(attacks, squares): (usize, UBig)| SquareGroup { squares: Quantity::number(squares), attacks };
        (groups.len() <= MAX_GROUPS).then(|| Self(groups.into_iter().map(group).collect()))
    }

    /// The sum over all squares. For attacks, this is twice the number of attacking pairs.
    pub fn total(&self) -> Quantity {
        self.0.iter().map(|group| group.squares.times(group.attacks)).sum()
    }

    /// That sum written out as `4 × 2 + 8 × 3 + …`, with the number of squares first in each product.
    pub fn products(&self) -> String {
        sum(self.0.iter().map(|group| format!("{} × {}", group.squares.factor(), group.attacks)))
    }

    /// The equations for the total number of moves and for the attacking pairs.
    pub fn attacking_pairs(&self) -> [String; 2] {
        let total = self.total();
        let pairs = worked("attacking pairs", format!("{} / 2", total.factor()), total.over(2));
        [worked("moves", self.products(), &total), pairs]
    }
}

/// A free square that represents `squares` squares with the same surroundings.
pub(super) struct Sample {
    pub point: Point,
    pub squares: UBig,
}

/// A row or column that represents `lines` lines with the same surroundings.
struct SampleLine {
    line: UBig,
    lines: UBig,
}

/// Samples that together represent all free squares. `None` if finding them would be slow.
pub(super) fn samples(lattice: &Lattice) -> Option<Vec<Sample>> {
    let rows = sample_lines(lattice, 0)?;
    let columns = sample_lines(lattice, 1)?;
    if !is_quick(lattice, rows.len() as f64 * columns.len() as f64 * (lattice.degree() + 1.0)) {
        return None;
    }
    let mut samples = Vec::new();
    for row in &rows {
        for column in &columns {
            let point = [row.line.clone(), column.line.clone()];
            if lattice.is_free(&point) {
                samples.push(Sample { point, squares: &row.lines * &column.lines });
            }
        }
    }
    Some(samples)
}

fn sample_lines(lattice: &Lattice, axis: usize) -> Option<Vec<SampleLine>> {
    let length = lattice.sides()[axis];
    if length.is_zero() {
        return Some(Vec::new());
    }
    if lattice.axes[axis].wraps && lattice.is_unblocked() && lattice.parity.is_none() {
        return Some(vec![SampleLine { line: UBig::ZERO, lines: length.clone() }]);
    }
    if !lattice.rides.is_empty() {
        let length = usize::try_from(length).ok()?;
        if !is_quick(lattice, length as f64 * (lattice.degree() + 1.0)) {
            return None;
        }
        return Some((0..length).map(|line| SampleLine { line: line.into(), lines: UBig::ONE }).collect());
    }
    // All lines between two cuts are alike. If colour matters, every second one is.
    let period = lattice.period();
    let mut samples = Vec::new();
    for ends in cuts(lattice, axis)?.windows(2) {
        for line in (0..period).map(|skipped| &ends[0] + skipped).filter(|line| *line < ends[1]) {
            let lines = (&ends[1] - &line - 1u8) / period + 1u8;
            samples.push(SampleLine { line, lines });
        }
    }
    Some(samples)
}

/// The lines at which some leap starts or stops reaching an edge or a hole, in order, followed by the board's end.
fn cuts(lattice: &Lattice, axis: usize) -> Option<Vec<UBig>> {
    let offsets: BTreeSet<IBig> = lattice.leaps.iter().map(|leap| -&leap[axis]).chain([IBig::ZERO]).collect();
    if !is_quick(lattice, 2.0 * (lattice.holes.len() as f64 + 1.0) * offsets.len() as f64) {
        return None;
    }
    let length = lattice.sides()[axis];
    let mut borders = BTreeSet::from([UBig::ZERO, length.clone()]);
    for hole in lattice.holes.iter() {
        borders.extend([hole[axis].clone(), &hole[axis] + 1u8]);
    }
    let mut cuts = BTreeSet::from([length.clone()]);
    for border in &borders {
        cuts.extend(offsets.iter().filter_map(|offset| lattice.axes[axis].step(border, offset)));
    }
    Some(cuts.into_iter().collect())
}
