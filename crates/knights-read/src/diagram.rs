//! What a drawn grid or a FEN shows: a board with lettered pieces, stored in one byte per square.

use knights::{Board, Square};

use crate::error::Result;

/// The most squares in a grid, a FEN or a list of squares: 4096 × 4096.
pub const MAX_SQUARES: usize = knights::internal::MAX_SQUARES;

/// The byte of a free square. A piece is stored as its letter.
pub const FREE: u8 = b'.';

/// The byte of a blocked square.
pub const BLOCKED: u8 = b'#';

/// Whether a character is K, Q, R, B, N or one of the `further` letters, in either case.
pub fn is_piece(mark: char, further: &str) -> bool {
    mark.is_ascii_alphabetic() && "KQRBN".chars().chain(further.chars()).any(|piece| piece.eq_ignore_ascii_case(&mark))
}

/// A board and the letters on it. The options decide which pieces the letters stand for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagram {
    /// A flat board with its blocked squares.
    pub board: Board,
    /// The squares in reading order, up to the last piece.
    squares: Vec<u8>,
    width: usize,
}

impl Diagram {
    /// Takes one or more complete rows of `width` squares.
    pub(crate) fn new(mut squares: Vec<u8>, width: usize) -> Result<Self> {
        let board = Board::new((squares.len() / width) as u64, width as u64)?;
        let board = board.block(find(&squares, width, |byte| byte == BLOCKED).map(|(square, _)| square))?;
        squares.truncate(squares.iter().rposition(u8::is_ascii_alphabetic).map_or(0, |last| last + 1));
        squares.shrink_to_fit();
        Ok(Self { board, squares, width })
    }

    pub(crate) fn piece_count(&self) -> usize {
        self.squares.iter().filter(|byte| byte.is_ascii_alphabetic()).count()
    }

    /// The pieces in reading order, each with its letter as it was written.
    pub fn pieces(&self) -> impl Iterator<Item = (Square, char)> {
        find(&self.squares, self.width, |byte| byte.is_ascii_alphabetic())
    }
}

fn find(squares: &[u8], width: usize, is_wanted: impl Fn(u8) -> bool + Copy) -> impl Iterator<Item = (Square, char)> {
    (1..).zip(squares.chunks(width)).flat_map(move |(row, bytes)| {
        let wanted = (1..).zip(bytes).filter(move |&(_, &byte)| is_wanted(byte));
        wanted.map(move |(column, &byte)| (Square::new(row, column), char::from(byte)))
    })
}
