//! How the pieces of a position are written: as names of squares, as a text drawing or as a FEN. The readers accept
//! all three forms.

use std::io;

use knights::{
    Board, Check, Error, Piece, PlacedPiece, Position, Problem, Regions, Square, Weights, internal::MAX_SQUARES,
};

use crate::sink::Sink;

const FREE: u8 = b'.';
const BLOCKED: u8 = b'#';
const ATTACKED: u8 = b'+';

/// A square's name, such as `a1`.
pub fn square_name(board: &Board, square: &Square) -> String {
    board.square_name(square).unwrap_or_else(|_| square.to_string())
}

/// The letters that name a column of the board, counted from 1: a…z, aa, ab, ….
pub fn file_name(board: &Board, column: u64) -> String {
    square_name(board, &Square::new(1, column)).trim_end_matches(|mark: char| mark.is_ascii_digit()).into()
}

/// The parts of a question that decide how its positions are named and drawn.
#[derive(Clone, Debug)]
pub struct Style {
    /// The kinds of piece in the question, each with its letter.
    pub kinds: Vec<(Piece, char)>,
    /// The regions that a picture shows.
    pub regions: Option<Regions>,
    /// The weights that a picture shows.
    pub weights: Option<Weights>,
    /// Whether a picture shows the pieces as stars.
    pub has_stars: bool,
}

impl Style {
    /// The style for the placements of a problem.
    pub fn of(problem: &Problem) -> Self {
        Self {
            regions: problem.get_regions().cloned(),
            weights: problem.get_weights().cloned(),
            has_stars: problem.get_stars().is_some(),
            ..Self::of_kinds(&problem.kinds())
        }
    }

    /// A plain style for these kinds of piece. Any other piece in a position must be a named one.
    pub fn of_kinds<'a>(kinds: impl IntoIterator<Item = &'a Piece>) -> Self {
        Self { kinds: knights_read::letters(kinds), regions: None, weights: None, has_stars: false }
    }

    /// A piece's capital letter.
    pub fn letter(&self, piece: &Piece) -> char {
        match self.kinds.iter().find(|(kind, _)| kind == piece) {
            Some(&(_, letter)) => letter,
            None => piece.letter().unwrap_or('?'),
        }
    }

    /// A piece's letter in a FEN, which is lower case for Black.
    pub fn fen_letter(&self, placed: &PlacedPiece) -> char {
        let capital = placed.piece().map_or('P', |piece| self.letter(piece));
        if placed.is_black() { capital.to_ascii_lowercase() } else { capital }
    }

    /// A piece's letter in a list or a drawing. Only a black pawn is lower case, because its colour decides its moves.
    fn list_letter(&self, placed: &PlacedPiece) -> char {
        match placed.piece() {
            Some(piece) => self.letter(piece),
            None => self.fen_letter(placed),
        }
    }

    /// The name of each piece's square: `a1`, or `Q@a1` if there are several kinds.
    pub fn names(&self, position: &Position) -> impl Iterator<Item = String> {
        position.pieces().iter().map(move |(square, placed)| {
            let name = square_name(position.board(), square);
            if self.kinds.len() == 1 { name } else { format!("{}@{name}", self.list_letter(placed)) }
        })
    }

    /// Draws the board in text: a letter for each piece, `#` for a blocked square and `.` for any other. With a
    /// `check`, an attacked empty square is `+`.
    pub fn drawing(&self, position: &Position, check: Option<&Check>) -> Result<Drawing, Error> {
        let mut drawing = Drawing::new(position, |placed| self.list_letter(placed))?;
        if let Some(check) = check {
            drawing.mark_attacked(check);
        }
        Ok(drawing)
    }

    /// The position in Forsyth–Edwards Notation, on a board of any size, with `*` for a blocked square.
    pub fn fen(&self, position: &Position) -> Result<String, Error> {
        let drawing = Drawing::new(position, |placed| self.fen_letter(placed))?;
        let ranks: Vec<String> = drawing.marks.chunks(drawing.columns).map(fen_rank).collect();
        Ok(ranks.join("/") + " w - - 0 1")
    }
}

fn fen_rank(marks: &[u8]) -> String {
    let mut rank = String::new();
    for run in marks.chunk_by(|&first, &second| first == FREE && second == FREE) {
        match run[0] {
            FREE => rank += &run.len().to_string(),
            BLOCKED => rank.push('*'),
            letter => rank.push(letter.into()),
        }
    }
    rank
}

/// A character for each square, in reading order.
pub struct Drawing {
    marks: Vec<u8>,
    columns: usize,
}

impl Drawing {
    fn new(position: &Position, letter: impl Fn(&PlacedPiece) -> char) -> Result<Self, Error> {
        let board = position.board();
        let Some(area @ 1..=MAX_SQUARES) = (board.rows() * board.columns()).to_usize() else {
            return Err(Error::over_budget(
                "the board is too large to draw; the limit is 16,777,216 squares (4096x4096)",
            ));
        };
        let mut drawing = Self { marks: vec![FREE; area], columns: board.columns().to_usize().unwrap_or(1) };
        for square in board.blocked() {
            drawing.mark(&square, BLOCKED);
        }
        for (square, placed) in position.pieces() {
            drawing.mark(square, letter(placed) as u8);
        }
        Ok(drawing)
    }

    fn mark(&mut self, square: &Square, mark: u8) {
        let [row, column] = [square.row(), square.column()].map(|line| line.to_usize().unwrap_or(1) - 1);
        self.marks[row * self.columns + column] = mark;
    }

    fn mark_attacked(&mut self, check: &Check) {
        for (row, marks) in (1..).zip(self.marks.chunks_mut(self.columns)) {
            for (column, mark) in (1..).zip(marks) {
                if *mark == FREE && check.is_attacked(&Square::new(row, column)) {
                    *mark = ATTACKED;
                }
            }
        }
    }

    /// Writes one row per line, with spaces between the squares.
    pub fn write(&self, sink: &impl Sink) -> io::Result<()> {
        for row in self.marks.chunks(self.columns) {
            sink.append(|text| {
                text.extend(row.iter().flat_map(|&mark| [mark, b' ']));
                text.pop();
                text.push(b'\n');
            })?;
        }
        sink.end_line()
    }
}
