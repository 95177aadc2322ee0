//! One axis as a walk sees it: the offsets it can reach, and what lies at each.

use std::collections::BTreeMap;

use dashu_int::{
    IBig, UBig,
    ops::{BitTest, UnsignedAbs},
};
use rustc_hash::FxHashMap;

use crate::{algebra::arithmetic::centred, geometry::axis::Axis};

/// The number of classes and the length of a view both grow with the offsets, so the work is quadratic in this limit.
const MAX_OFFSETS: usize = 3000;

/// What lies at each offset from some position: nothing, or a line that is odd or even.
/// Two lines cross at a square of the right colour when they are alike.
pub(super) type View = Vec<Option<bool>>;

/// The sums of a few steps along an axis, numbered. Offset 0 is zero.
#[derive(PartialEq, Eq)]
pub(super) struct Offsets {
    pub values: Vec<IBig>,
    /// The distinct steps, sorted.
    pub steps: Vec<IBig>,
    /// Where each step leads from each offset that is not among the farthest.
    pub next: Vec<Vec<u32>>,
    negated: Vec<usize>,
}

impl Offsets {
    /// Sums of up to `depth` steps; around a `circle` of that length, if given.
    pub fn new(mut steps: Vec<IBig>, depth: usize, circle: Option<&UBig>) -> Option<Self> {
        steps.sort_unstable();
        steps.dedup();
        let reduced = |offset: IBig| if let Some(length) = circle { centred(offset, length) } else { offset };
        let mut values = vec![IBig::ZERO];
        let mut next = Vec::new();
        let mut numbers = FxHashMap::from_iter([(IBig::ZERO, 0)]);
        for _ in 0..depth {
            for from in next.len()..values.len() {
                let number = |step: &IBig| {
                    *numbers.entry(reduced(&values[from] + step)).or_insert_with_key(|offset| {
                        values.push(offset.clone());
                        values.len() as u32 - 1
                    })
                };
                next.push(steps.iter().map(number).collect());
                if values.len() > MAX_OFFSETS {
                    return None;
                }
            }
        }
        let negated = values.iter().map(|offset| numbers[&reduced(-offset)] as usize).collect();
        Some(Self { values, steps, next, negated })
    }

    /// Where each offset leads from `position`.
    pub fn lines(&self, axis: &Axis, position: &UBig) -> impl Iterator<Item = Option<UBig>> {
        self.values.iter().map(move |offset| axis.step(position, offset))
    }

    /// The distinct views along an axis, each with the number of positions that have it.
    pub fn classes(&self, axis: &Axis, parity: Option<bool>) -> Vec<(View, UBig)> {
        // The positions far from both ends are alike, so a very long axis is looked at without most of them.
        let span = self.values.iter().map(UnsignedAbs::unsigned_abs).max().unwrap_or_default();
        let enough = &span * 2u8 + 2u8;
        let pairs_left_out = if axis.length > enough { (&axis.length - enough) >> 1 } else { UBig::ZERO };
        let axis = &Axis { length: &axis.length - &pairs_left_out * 2u8, wraps: axis.wraps };
        // The view changes only where an offset crosses an end, and with the parity of the position.
        let crossings = self.values.iter().flat_map(|offset| [-offset, &axis.length - offset]);
        let mut cuts: Vec<UBig> =
            crossings.filter_map(|cut| cut.try_into().ok()).filter(|cut| *cut <= axis.length).collect();
        cuts.sort_unstable();
        cuts.dedup();
        let mut classes: BTreeMap<View, UBig> = BTreeMap::new();
        for run in cuts.windows(2) {
            for first in [run[0].clone(), &run[0] + 1u8].into_iter().filter(|first| *first < run[1]) {
                let view = view(self.lines(axis, &first), parity);
                // Every piece is symmetric, so a view counts as its mirror image does.
                let mirrored: View = self.negated.iter().map(|&offset| view[offset]).collect();
                let positions = classes.entry(view.min(mirrored)).or_default();
                *positions += (&run[1] - first + 1u8) >> 1;
                if run[0] == span {
                    *positions += &pairs_left_out;
                }
            }
        }
        classes.into_iter().collect()
    }
}

/// `parity` is `None` if colour does not matter; otherwise it says which lines count as odd.
pub(super) fn view(lines: impl Iterator<Item = Option<UBig>>, parity: Option<bool>) -> View {
    lines.map(|line| line.map(|line| parity.is_some_and(|flip| line.bit(0) != flip))).collect()
}
