//! The free squares, sorted by how many others they attack.
//!
//! Squares with the same surroundings are looked at once, so leapers on a board of any size take no time.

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

/// Whether looking at so many squares of this board takes no more than about a twentieth of a second.
pub(super) fn is_quick(lattice: &Lattice, looks: f64) -> bool {
    const MAX_LOOKS: f64 = 5e5;
    /// So many bits in the sides take as long again as a look with small numbers.
    const BITS_PER_LOOK: f64 = 2048.0;
    let bits: f64 = lattice.sides().map(cost::bits).iter().sum();
    looks * (1.0 + bits / BITS_PER_LOOK) <= MAX_LOOKS
}

/// What a lone piece attacks.
pub(super) struct Sight<'a> {
    lattice: &'a Lattice,
    /// Only if the piece rides.
    grid: Option<Grid>,
}

impl<'a> Sight<'a> {
    /// `None` unless it is quick to look from so many squares.
    pub fn new(lattice: &'a Lattice, squares: f64) -> Option<Self> {
        let marked = (lattice.holes.len() + lattice.walls.len()) as f64;
        if !is_quick(lattice, marked + squares * (lattice.degree() + 1.0)) {
            return None;
        }
        let grid = if lattice.rides.is_empty() { None } else { Some(Grid::new(lattice)?) };
        Some(Self { lattice, grid })
    }

    /// The free squares attacked from a point, in reading order and each once.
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

/// Squares that each attack equally many.
pub(super) struct Group {
    pub squares: Quantity,
    pub attacks: usize,
}

impl Group {
    /// The attacks from all their squares, which is twice the attacking pairs.
    pub fn total_attacks(groups: &[Self]) -> Quantity {
        groups.iter().map(|group| group.squares.times(group.attacks)).sum()
    }

    /// The equations for those attacks, and for the attacking pairs.
    pub fn attacking_pairs(groups: &[Self]) -> [String; 2] {
        let products = sum(groups.iter().map(|group| format!("{} × {}", group.squares.factor(), group.attacks)));
        let total = Self::total_attacks(groups);
        [worked("moves", products, &total), worked("attacking pairs", format!("{} / 2", total.factor()), total.over(2))]
    }
}

/// For each figure, how many squares have it.
pub(super) struct Census(BTreeMap<usize, UBig>);

impl Census {
    /// The figure is the number of free squares attacked. `None` if that takes long, or has too many terms to write.
    pub fn of_attacks(lattice: &Lattice) -> Option<Self> {
        let samples = samples(lattice)?;
        let sight = Sight::new(lattice, samples.len() as f64)?;
        Self::of(samples.into_iter().map(|sample| (sight.attacked(&sample.point).len(), sample.squares)))
    }

    /// From figures, each with a number of squares that have it. `None` if there are too many figures to write.
    pub fn of(figures: impl Iterator<Item = (usize, UBig)>) -> Option<Self> {
        const MAX_FIGURES: usize = 40;
        let mut census: BTreeMap<usize, UBig> = BTreeMap::new();
        for (figure, squares) in figures {
            *census.entry(figure).or_default() += squares;
        }
        if census.len() > MAX_FIGURES { None } else { Some(Self(census)) }
    }

    /// The sum of the figures of all squares.
    pub fn total(&self) -> UBig {
        self.0.iter().map(|(figure, squares)| squares * figure).sum()
    }

    /// That sum as `4 × 2 + 8 × 3 + …`, the squares first.
    pub fn products(&self) -> String {
        sum(self.0.iter().map(|(figure, squares)| format!("{squares} × {figure}")))
    }

    pub fn largest_figure(&self) -> Option<usize> {
        self.0.keys().next_back().copied()
    }

    /// A group for each number of attacks.
    pub fn groups(&self) -> Vec<Group> {
        self.0.iter().map(|(&attacks, squares)| Group { squares: Quantity::number(squares.clone()), attacks }).collect()
    }
}

/// A free square, which stands for so many with the same surroundings.
pub(super) struct Sample {
    pub point: Point,
    pub squares: UBig,
}

/// The same for a row or a column.
struct SampleLine {
    line: UBig,
    lines: UBig,
}

/// Samples that stand for all the free squares. `None` if they take long to find.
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
    // Between two cuts all lines are alike, or every second one where colour matters.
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

/// The lines, in order, from which some leap starts or stops reaching an edge or a hole; and the end of the board.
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
