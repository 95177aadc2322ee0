//! A list of squares or of placed pieces: names such as `a1`, `3:4` and `Q@d4`, or a row and a column on each line.

pub mod list;
pub mod notation;

use std::io::Read;

use knights::{Board, Square};

use self::{
    list::{BLOCKED, List, PIECES, Size},
    notation::{Item, Origin},
};
use crate::{
    diagram::MAX_SQUARES,
    error::{Cause, Error, Result},
    memory::Memory,
};

/// A list of placed pieces.
#[derive(Debug)]
pub struct Placed {
    /// The caller's board, or a flat one of the size that the header gives.
    pub board: Board,
    /// The pieces in the file's order, including repeats, each with its letter if one was written.
    pub pieces: Vec<(Square, Option<char>)>,
    /// The error for the first piece that is off the board. For `check` it means an invalid position, not bad input.
    pub off_board: Option<Error>,
}

impl Placed {
    pub(crate) fn on(board: Board) -> Self {
        Self { board, pieces: Vec::new(), off_board: None }
    }

    pub(crate) fn add(&mut self, item: Result<Item>) -> Result<()> {
        match item {
            Ok(item) => self.pieces.push(item),
            Err(error @ Error { cause: Cause::OffBoard, .. }) => _ = self.off_board.get_or_insert(error),
            Err(error) => return Err(error),
        }
        Ok(())
    }
}

/// How lists are read.
#[derive(Clone, Copy, Debug, Default)]
pub struct Lists {
    /// The number of the first row and column.
    pub origin: Origin,
    /// The memory limit for a list.
    pub memory: Memory,
}

impl Lists {
    /// Reads at most 16,777,216 squares, and returns the board with them blocked. Remarks are added to `notes`.
    pub fn blocked_squares(self, reader: impl Read, size: Size, notes: &mut Vec<String>) -> Result<Board> {
        /// A small enough board stores one bit per square, so squares are added to it in chunks to save memory.
        const CHUNK: usize = 1 << 14;
        let mut list = List::open(reader, size, &BLOCKED, self.origin)?;
        let mut board = list.board.clone();
        let is_drawable = board.rows() * board.columns() <= (MAX_SQUARES as u64).into();
        let mut squares = Vec::new();
        list.read(|item, _| {
            squares.push(item?.0);
            if is_drawable && squares.len() == CHUNK {
                board = board.clone().block(squares.drain(..))?;
            }
            self.memory.allow(2 * squares.len() * size_of::<Square>())
        })?;
        notes.extend(list.table.notes);
        Ok(board.block(squares)?)
    }

    /// Reads at most 1,048,576 placed pieces. Remarks are added to `notes`.
    pub fn placed_pieces(self, reader: impl Read, size: Size, notes: &mut Vec<String>) -> Result<Placed> {
        let mut list = List::open(reader, size, &PIECES, self.origin)?;
        let mut placed = Placed::on(list.board.clone());
        list.read(|item, items| {
            self.memory.allow(items * size_of::<Item>())?;
            placed.add(item)
        })?;
        notes.extend(list.table.notes);
        Ok(placed)
    }
}
