//! The classes of squares that see the same board around them, and the term that each adds to the series.

use std::fmt::Display;

use dashu_int::{IBig, UBig};
use rustc_hash::FxHashMap;

use super::{axis::View, ball::Ball};
use crate::{
    base::error::Result,
    geometry::lattice::Lattice,
    work::{
        job::{Job, Parallel},
        parts::{self, Parts},
    },
};

/// The numbers of a square's views along its column and along its row.
pub(super) type SquareClass = [usize; 2];
/// Classes, each with the number of squares in it. Their order depends on the board alone.
pub(super) type ClassSizes = Vec<(SquareClass, UBig)>;

/// The classes that have been seen with one ball, on any board, and the terms that have been computed for them.
pub(super) struct Catalogue {
    pub ball: Ball,
    numbers: FxHashMap<View, usize>,
    views: Vec<View>,
    terms: FxHashMap<SquareClass, Vec<IBig>>,
}

/// The parity for the views along an axis. The choice of colour is applied to the rows only.
pub(super) fn parity(lattice: &Lattice, axis: usize) -> Option<bool> {
    lattice.parity.map(|odd| odd && axis == 0)
}

impl Catalogue {
    pub fn new(ball: Ball) -> Self {
        Self { ball, numbers: FxHashMap::default(), views: Vec::new(), terms: FxHashMap::default() }
    }

    fn number(&mut self, view: View) -> usize {
        *self.numbers.entry(view).or_insert_with_key(|view| {
            self.views.push(view.clone());
            self.views.len() - 1
        })
    }

    /// The classes of the squares of the right colour, as if none were blocked, or `None` if there are too many.
    pub fn class_sizes(&mut self, lattice: &Lattice) -> Option<ClassSizes> {
        const MAX_CLASSES: usize = 1 << 21;
        let [rows, columns] = [0, 1].map(|axis| {
            let classes = self.ball.offsets[axis].classes(&lattice.axes[axis], parity(lattice, axis));
            classes.into_iter().map(|(view, lines)| (view[0], self.number(view), lines)).collect::<Vec<_>>()
        });
        if rows.len() * columns.len() > MAX_CLASSES {
            return None;
        }
        let mut sizes = ClassSizes::new();
        let mut places = FxHashMap::default();
        for (row_colour, row, height) in &rows {
            for (_, column, width) in columns.iter().filter(|(colour, ..)| colour == row_colour) {
                let class = if self.ball.is_symmetric && row > column { [*column, *row] } else { [*row, *column] };
                let place = *places.entry(class).or_insert_with(|| {
                    sizes.push((class, UBig::ZERO));
                    sizes.len() - 1
                });
                sizes[place].1 += height * width;
            }
        }
        Some(sizes)
    }

    /// Which vertices of the ball take a piece, around a square of this class.
    pub fn present(&self, [rows, columns]: SquareClass) -> Vec<bool> {
        self.ball.present(&self.views[rows], &self.views[columns])
    }

    /// The places in a list of the classes whose terms have yet to be worked out.
    pub fn unknown(&self, sizes: &ClassSizes) -> Vec<usize> {
        (0..sizes.len()).filter(|&place| !self.terms.contains_key(&sizes[place].0)).collect()
    }

    /// The mean of a measure over a few of the classes.
    pub fn sample(&self, sizes: &ClassSizes, measure: impl Fn(Vec<bool>) -> f64) -> f64 {
        const SAMPLES: usize = 4;
        let sample = sizes.iter().step_by(sizes.len().div_ceil(SAMPLES).max(1));
        sample.clone().map(|(class, _)| measure(self.present(*class))).sum::<f64>() / sample.len().max(1) as f64
    }

    /// The sum of all squares' terms, each of `len` coefficients. `term` works one out from the present vertices.
    /// Each class is a part, under `key`.
    pub fn sum(
        &mut self,
        sizes: &ClassSizes,
        len: usize,
        key: &dyn Display,
        job: Job,
        term: impl Fn(Vec<bool>) -> Result<Vec<IBig>> + Parallel,
    ) -> Result<Vec<IBig>> {
        /// With more classes than this, a file for each would be too many, so a checkpoint folder stores sums of
        /// classes.
        const MAX_KEPT: usize = 1 << 12;
        if job.folder().is_some() && sizes.len() > MAX_KEPT {
            return parts::sum(&format_args!("sums of {key}"), sizes.len(), job, |place| {
                let (class, squares) = &sizes[place];
                Ok(term(self.present(*class))?.into_iter().map(|term| term * squares).collect())
            });
        }
        let unknown = self.unknown(sizes);
        let parts = Parts::open(key, unknown.iter().copied(), job)?;
        let found = parts.work_out(job, |place| term(self.present(sizes[place].0)))?;
        self.terms.extend(unknown.into_iter().map(|place| sizes[place].0).zip(found));
        let mut sum = vec![IBig::ZERO; len];
        for (class, squares) in sizes {
            sum.iter_mut().zip(&self.terms[class]).for_each(|(sum, term)| *sum += term * squares);
        }
        Ok(sum)
    }
}
