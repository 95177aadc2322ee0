//! The eight symmetries of the complete, flat, square board.
//!
//! Each of its four edges holds at most one piece; call those pieces the rim. A symmetry takes the placements with one
//! rim, one to one, to those with the rim's image. So it is enough to search one rim of each class, and to multiply by
//! the size of the class. No placement is ever compared with its images.

use super::board::{Prefix, RowBoard};

/// Where the piece stands along each edge, if it has one: top, right, bottom, left, each measured clockwise from its
/// corner. A piece in a corner serves two edges.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Rim([Option<u32>; 4]);

/// The images of a rim under all symmetries.
pub(super) struct RimClass {
    /// Any member would do; the greatest has a slightly smaller tree than the least.
    pub searched: Rim,
    pub size: u32,
}

impl Rim {
    /// Whether the board has all eight symmetries, and so many pieces that few placements have an empty rim.
    pub fn suits(board: &RowBoard) -> bool {
        let is_complete_square = board.height() == board.columns as usize && board.rows.len() == board.height();
        is_complete_square && board.has_whole_rows() && board.is_flat && 2 * board.most > board.height()
    }

    /// How many there are, those whose pieces attack each other included.
    pub fn number(side: u32) -> u32 {
        (side + 1).pow(4)
    }

    /// The rim at this place in the order of all.
    pub fn nth(side: u32, place: u32) -> Self {
        let digits = [3, 2, 1, 0].map(|power| place / (side + 1).pow(power) % (side + 1));
        Self(digits.map(|digit| digit.checked_sub(1)))
    }

    pub fn all(side: u32) -> impl Iterator<Item = Self> {
        (0..Self::number(side)).map(move |place| Self::nth(side, place))
    }

    pub fn class(self, side: u32) -> RimClass {
        let [top, right, bottom, left] = self.0;
        let mirrored = [top, left, bottom, right].map(|edge| edge.map(|place| side - 1 - place));
        let turns = |[a, b, c, d]: [Option<u32>; 4]| [[a, b, c, d], [b, c, d, a], [c, d, a, b], [d, a, b, c]].map(Self);
        let images = [turns(self.0), turns(mirrored)];
        let images = images.as_flattened();
        let fixing = images.iter().filter(|&&image| image == self).count();
        RimClass { searched: images.iter().copied().fold(self, Self::max), size: (images.len() / fixing) as u32 }
    }

    /// The placements that have just this rim. Returns `None` if there are obviously none.
    pub fn inside(self, board: &RowBoard) -> Option<Prefix> {
        let last = board.columns - 1;
        let [_, right, _, left] = self.0;
        let empty_columns = usize::from(right.is_none()) + usize::from(left.is_none() && last > 0);
        if board.fewest + empty_columns > board.columns as usize || !self.agrees_in_the_corners(last) {
            return None;
        }
        let squares = self.squares(last);
        let mut rows = board.rows.clone();
        for &[index, column] in &squares {
            let place = rows.iter().position(|row| row.index == index && row.open >> column & 1 == 1)?;
            let row = rows.remove(place);
            rows = board.left_open(row, column, &rows);
        }
        for row in &mut rows {
            row.open &= !(1 | 1 << last);
        }
        rows.retain(|row| row.open != 0 && row.index != 0 && row.index != last);
        let prefix = Prefix { placed: squares.len(), rows, copies: 1 };
        prefix.is_viable(board).then_some(prefix)
    }

    /// Whether the two edges at each corner both have their piece there, or neither.
    fn agrees_in_the_corners(self, last: u32) -> bool {
        (0..4).all(|edge| (self.0[edge] == Some(last)) == (self.0[(edge + 1) % 4] == Some(0)))
    }

    /// The row and column of each of its pieces.
    fn squares(self, last: u32) -> Vec<[u32; 2]> {
        let [top, right, bottom, left] = self.0;
        let on_each_edge = [
            top.map(|place| [0, place]),
            right.map(|place| [place, last]),
            bottom.map(|place| [last, last - place]),
            left.map(|place| [last - place, 0]),
        ];
        let mut squares: Vec<[u32; 2]> = on_each_edge.into_iter().flatten().collect();
        squares.sort_unstable();
        squares.dedup();
        squares
    }
}
