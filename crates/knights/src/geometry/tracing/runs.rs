//! A set of squares on a board of any size, as straight runs and single squares.

use dashu_int::{IBig, UBig};

use crate::{geometry::lattice::Offset, problem::square::Point, work::cost};

/// A step, which divides the squares into lines: two squares are on one line if the step leads from one to the other
/// without crossing an edge. It points down the board, or to the right along a row.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct RideDirection(pub Offset);

/// A square as `line + along × step`. Places sort by line, and then along it.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct PlaceOnLine {
    /// Where the line starts, if it is drawn back as far as the top of the board or, for a row, its left.
    pub line: Offset,
    pub along: IBig,
}

impl RideDirection {
    /// The first axis along which the step moves. It moves forward along it.
    pub fn leading_axis(&self) -> usize {
        usize::from(self.0[0].is_zero())
    }

    pub fn place(&self, point: &Point) -> PlaceOnLine {
        let axis = self.leading_axis();
        let along = point[axis].as_ibig() / &self.0[axis];
        let line = [0, 1].map(|axis| point[axis].as_ibig() - &along * &self.0[axis]);
        PlaceOnLine { line, along }
    }

    /// One coordinate of the square so far along a line.
    pub fn coordinate(&self, line: &Offset, along: &IBig, axis: usize) -> IBig {
        &line[axis] + along * &self.0[axis]
    }

    /// The square so far along a line, which must be on the board.
    pub fn point(&self, line: &Offset, along: &IBig) -> Point {
        [0, 1].map(|axis| UBig::try_from(self.coordinate(line, along, axis)).expect("the square is on the board"))
    }

    /// The cross product with the step. It is 0 for a parallel step, and is the same for all the squares of a line.
    pub fn cross(&self, other: &Offset) -> IBig {
        &self.0[0] * &other[1] - &self.0[1] * &other[0]
    }
}

/// The squares of one line from `first` to `last`, both included.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct SquareRun {
    pub first: PlaceOnLine,
    pub last: IBig,
}

/// The runs of one direction.
#[derive(Clone, Debug)]
pub(crate) struct RunFamily {
    pub direction: RideDirection,
    pub runs: Vec<SquareRun>,
}

impl RunFamily {
    /// Sorts the runs, and joins those that overlap or touch.
    fn merge(&mut self) {
        self.runs.sort_unstable();
        self.runs.dedup_by(|run, earlier| {
            let continues = run.first.line == earlier.first.line && run.first.along <= &earlier.last + 1u8;
            if continues && run.last > earlier.last {
                earlier.last = run.last.clone();
            }
            continues
        });
    }

    fn contains(&self, point: &Point) -> bool {
        let place = self.direction.place(point);
        let started = self.runs.partition_point(|run| run.first <= place);
        self.runs[..started].last().is_some_and(|run| run.first.line == place.line && place.along <= run.last)
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Runs {
    /// No two are parallel, and within each the runs are sorted and apart.
    pub families: Vec<RunFamily>,
    /// Sorted, each once. They may lie on runs too.
    pub singles: Vec<Point>,
}

impl Runs {
    /// No two families may be parallel.
    pub fn new(mut families: Vec<RunFamily>, mut singles: Vec<Point>) -> Self {
        for family in &mut families {
            family.merge();
        }
        singles.sort_unstable();
        singles.dedup();
        Self { families, singles }
    }

    pub fn has_on_a_run(&self, point: &Point) -> bool {
        self.families.iter().any(|family| family.contains(point))
    }

    pub fn contains(&self, point: &Point) -> bool {
        self.singles.binary_search(point).is_ok() || self.has_on_a_run(point)
    }

    /// Its approximate memory, if a coordinate has this many bytes besides its own size.
    pub fn bytes(&self, digit_bytes: f64) -> f64 {
        let runs: usize = self.families.iter().map(|family| family.runs.len()).sum();
        let run_bytes = size_of::<SquareRun>() as f64 + 4.0 * digit_bytes;
        let single_bytes = size_of::<Point>() as f64 + 2.0 * digit_bytes;
        runs as f64 * run_bytes + self.singles.len() as f64 * single_bytes
    }
}

/// The bytes that a coordinate on a board of this area keeps on the heap.
pub(crate) fn digit_bytes(area: &UBig) -> f64 {
    /// This many bits fit in the number itself.
    const INLINE_BITS: f64 = 128.0;
    let bits = cost::bits(area) / 2.0;
    if bits <= INLINE_BITS { 0.0 } else { bits / 8.0 }
}

/// How many times as long as with small numbers it takes to work with the coordinates of a board of this area.
pub(crate) fn slowdown(area: &UBig) -> f64 {
    const BYTES_PER_UNIT: f64 = 32.0;
    1.0 + digit_bytes(area) / BYTES_PER_UNIT
}
