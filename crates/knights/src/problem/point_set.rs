//! Sets of squares, stored as a list or as a bitmap of the board, whichever is smaller.

use std::sync::Arc;

use dashu_int::UBig;

use super::square::Point;
use crate::base::bit_set::BitSet;

/// The most squares of a board that is stored square by square: 4096 × 4096.
pub const MAX_SQUARES: usize = 1 << 24;

/// A set of squares that is cheap to clone. Its form depends only on the board and the number of points, so equal sets
/// compare equal.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct PointSet(Option<Arc<Form>>);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
enum Form {
    /// Sorted, each point once.
    List(Vec<Point>),
    Bitmap(Bitmap),
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Bitmap {
    columns: usize,
    squares: BitSet,
    len: usize,
}

impl Bitmap {
    /// The sides as machine numbers, unless the board is too large for a bitmap.
    fn sides_of(sides: [&UBig; 2]) -> Option<[usize; 2]> {
        let rows = usize::try_from(sides[0]).ok()?;
        let columns = usize::try_from(sides[1]).ok()?;
        if rows.checked_mul(columns)? > MAX_SQUARES {
            return None;
        }
        Some([rows, columns])
    }

    #[inline]
    fn contains(&self, row: usize, column: usize) -> bool {
        self.squares.contains(row * self.columns + column)
    }

    fn extend(&mut self, points: impl Iterator<Item = Point>) {
        for point in points {
            let [row, column] = small(&point);
            self.len += usize::from(!self.contains(row, column));
            self.squares.insert(row * self.columns + column);
        }
    }

    fn iter(&self) -> impl Iterator<Item = Point> {
        self.squares.iter().map(|index| [index / self.columns, index % self.columns].map(UBig::from))
    }
}

fn small(point: &Point) -> [usize; 2] {
    point.each_ref().map(|part| usize::try_from(part).expect("a point lies on its board"))
}

impl PointSet {
    /// This set and more points, on a board with these sides.
    pub fn with(&self, sides: [&UBig; 2], mut points: impl Iterator<Item = Point>) -> Self {
        let mut list = match self.0.as_deref() {
            Some(Form::Bitmap(bitmap)) => {
                let mut bitmap = bitmap.clone();
                bitmap.extend(points);
                return Self::of_bitmap(bitmap);
            }
            Some(Form::List(list)) => list.clone(),
            None => Vec::new(),
        };
        let Some([rows, columns]) = Bitmap::sides_of(sides) else {
            list.extend(points);
            return Self::of_list(list);
        };

        // A longer list would take more memory than the bitmap.
        let longest_list = rows * columns / (8 * size_of::<Point>());
        list.extend(points.by_ref().take(longest_list + 1));
        if list.len() <= longest_list {
            return Self::of_list(list);
        }
        let mut bitmap = Bitmap { columns, squares: BitSet::new(rows * columns), len: 0 };
        bitmap.extend(list.into_iter().chain(points));
        // Repeats may have made the list look longer than it is.
        if bitmap.len <= longest_list {
            return Self::of_list(bitmap.iter().collect());
        }
        Self::of_bitmap(bitmap)
    }

    fn of_list(mut list: Vec<Point>) -> Self {
        if list.is_empty() {
            return Self(None);
        }
        list.sort_unstable();
        list.dedup();
        Self(Some(Arc::new(Form::List(list))))
    }

    fn of_bitmap(bitmap: Bitmap) -> Self {
        Self(Some(Arc::new(Form::Bitmap(bitmap))))
    }

    pub fn len(&self) -> usize {
        match self.0.as_deref() {
            None => 0,
            Some(Form::List(list)) => list.len(),
            Some(Form::Bitmap(bitmap)) => bitmap.len,
        }
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_none()
    }

    /// Whether the set has a point, which must lie on the board.
    pub fn contains(&self, point: &Point) -> bool {
        match self.0.as_deref() {
            None => false,
            Some(Form::List(list)) => list.binary_search(point).is_ok(),
            Some(Form::Bitmap(bitmap)) => {
                let [row, column] = small(point);
                bitmap.contains(row, column)
            }
        }
    }

    /// The points in reading order.
    pub fn iter(&self) -> impl Iterator<Item = Point> {
        let (list, bitmap) = match self.0.as_deref() {
            None => (&[][..], None),
            Some(Form::List(list)) => (&list[..], None),
            Some(Form::Bitmap(bitmap)) => (&[][..], Some(bitmap)),
        };
        list.iter().cloned().chain(bitmap.into_iter().flat_map(Bitmap::iter))
    }

    /// A quick test of membership for loops over a board whose sides are machine numbers.
    pub fn lookup(&self) -> Lookup {
        match self.0.as_deref() {
            None => Lookup(LookupForm::Empty),
            Some(Form::List(list)) => Lookup(LookupForm::Hashed(list.iter().map(small).collect())),
            Some(Form::Bitmap(bitmap)) => Lookup(LookupForm::Bitmap(bitmap.clone())),
        }
    }
}

/// A set of points that is queried with machine integers.
pub(crate) struct Lookup(LookupForm);

enum LookupForm {
    Empty,
    Hashed(rustc_hash::FxHashSet<[usize; 2]>),
    Bitmap(Bitmap),
}

impl Lookup {
    #[inline]
    pub fn contains(&self, [row, column]: [i64; 2]) -> bool {
        match &self.0 {
            LookupForm::Empty => false,
            LookupForm::Hashed(points) => points.contains(&[row as usize, column as usize]),
            LookupForm::Bitmap(bitmap) => bitmap.contains(row as usize, column as usize),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_set_is_the_same_however_it_was_put_together() {
        let side = UBig::from(100u8);
        let point = |index: usize| [index * 7 % 100, index * 13 % 97].map(UBig::from);
        for len in [1, 25, 26, 27, 28, 500] {
            let at_once = PointSet::default().with([&side; 2], (0..len).map(point));
            let repeated = PointSet::default().with([&side; 2], (0..40 * len).map(|index| point(index % len)));
            let singly =
                (0..len).rev().fold(PointSet::default(), |set, index| set.with([&side; 2], [point(index)].into_iter()));
            assert!(at_once == repeated && at_once == singly);
            assert_eq!((at_once.len(), at_once.iter().count()), (len, len));
            assert!(at_once.iter().is_sorted() && at_once.contains(&point(len - 1)) && !at_once.contains(&point(len)));
        }
    }
}
