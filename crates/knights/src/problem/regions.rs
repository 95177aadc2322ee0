//! The regions of a puzzle.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::{square::Square, square_map::SquareMap};
use crate::base::{error::Result, field::Field};

/// A board of up to 4096² squares, divided into labelled regions. A region need not be connected.
///
/// ```
/// use knights::{Regions, Square};
///
/// let regions = Regions::new([[Some("A"), Some("B")], [None, Some("B")]])?;
/// assert_eq!(regions.labels(), ["A", "B"]);
/// assert_eq!(regions.region_of(&Square::new(2, 2)), Some(1));
/// # Ok::<(), knights::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Regions {
    /// Each square's index among the labels.
    pub(crate) map: SquareMap<Option<u32>>,
    labels: Arc<[String]>,
}

impl Regions {
    /// Takes each square's label, row by row from the top. `None` means no region. The rows must be equally long.
    pub fn new<L: AsRef<str>>(rows: impl IntoIterator<Item = impl IntoIterator<Item = Option<L>>>) -> Result<Self> {
        let mut labels: Vec<String> = Vec::new();
        let mut indices: FxHashMap<String, u32> = FxHashMap::default();
        let mut index_of = |label: L| {
            let label = label.as_ref();
            if let Some(&index) = indices.get(label) {
                return index;
            }
            let index = labels.len() as u32;
            labels.push(label.to_owned());
            indices.insert(label.to_owned(), index);
            index
        };
        let numbered =
            rows.into_iter().map(|row| Vec::from_iter(row.into_iter().map(|label| label.map(&mut index_of))));
        let map = SquareMap::new(Field::Regions, numbered)?;
        Ok(Self { map, labels: labels.into() })
    }

    /// The number of rows.
    pub fn rows(&self) -> usize {
        self.map.rows()
    }

    /// The number of columns.
    pub fn columns(&self) -> usize {
        self.map.columns()
    }

    /// Each region's label, in the reading order of their first squares.
    pub fn labels(&self) -> &[String] {
        &self.labels
    }

    /// The index among the [`labels`](Self::labels) of the region that a square is in, if any.
    pub fn region_of(&self, square: &Square) -> Option<usize> {
        let index = (*self.map.get(square)?)?;
        Some(index as usize)
    }

    /// The label of the region that a square is in, if any.
    pub fn label_of(&self, square: &Square) -> Option<&str> {
        Some(&self.labels[self.region_of(square)?])
    }
}
