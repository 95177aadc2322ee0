//! A position as a list of squares, a drawing in text, a FEN, or the data of a picture. All of them read back.

use std::io;

use knights::{
    Board, Check, Colour, Natural, Piece, PlacedPiece, Position, Problem, Square, Wrap, internal::MAX_SQUARES,
};

use crate::{
    sink::Sink,
    svg::{
        diagram::{Cell, Diagram, Figure, MAX_SIDE, Obstacle, Shade, Side},
        shape::Shape,
    },
};

const FREE: u8 = b'.';
const BLOCKED: u8 = b'#';
const ATTACKED: u8 = b'+';

/// A board that is too large to draw. The text says what the limit is.
#[derive(Debug)]
pub struct TooLarge(pub &'static str);

/// A square's name, such as `a1`.
pub fn square_name(board: &Board, square: &Square) -> String {
    board.square_name(square).unwrap_or_else(|_| square.to_string())
}

/// The letters of the kinds in a position.
#[derive(Clone, Debug)]
pub struct Letters {
    kinds: Vec<(Piece, char)>,
}

impl Letters {
    /// The letters for the placements of a problem.
    pub fn of(problem: &Problem) -> Self {
        match problem.get_army() {
            Some(army) => Self::of_kinds(army.kinds().iter().map(|(piece, _)| piece)),
            None => Self::of_kinds([problem.get_piece()]),
        }
    }

    /// The letters where these kinds were asked for. Any other piece must have a name.
    pub fn of_kinds<'a>(kinds: impl IntoIterator<Item = &'a Piece>) -> Self {
        Self { kinds: knights_read::letters(kinds) }
    }

    /// A piece's capital letter.
    pub fn of_piece(&self, piece: &Piece) -> char {
        match self.kinds.iter().find(|(kind, _)| kind == piece) {
            Some(&(_, letter)) => letter,
            None => piece.letter().unwrap_or('?'),
        }
    }

    /// A piece's letter as a FEN has it: small for Black.
    pub fn of_placed(&self, placed: &PlacedPiece) -> char {
        let capital = placed.piece().map_or('P', |piece| self.of_piece(piece));
        if placed.is_black() { capital.to_ascii_lowercase() } else { capital }
    }

    /// A piece's letter in a list or a drawing in text. It is small only for a black pawn, whose colour decides its moves.
    fn of_moves(&self, placed: &PlacedPiece) -> char {
        match placed.piece() {
            Some(piece) => self.of_piece(piece),
            None => self.of_placed(placed),
        }
    }

    /// The name of each piece's square, after its letter where there are several kinds: `a1`, or `Q@a1`.
    pub fn names(&self, position: &Position) -> impl Iterator<Item = String> {
        position.pieces().iter().map(move |(square, placed)| {
            let name = square_name(position.board(), square);
            if self.kinds.len() == 1 { name } else { format!("{}@{name}", self.of_moves(placed)) }
        })
    }

    /// The shape that a piece is drawn in.
    pub fn shape(&self, placed: &PlacedPiece) -> Shape {
        let name = placed.piece().map_or(Some("pawn"), Piece::name);
        if let Some(shape) = name.and_then(Shape::named) {
            return shape;
        }
        let unnamed = self.kinds.iter().filter(|(kind, _)| kind.name().is_none());
        Shape::generic(unnamed.take_while(|(kind, _)| Some(kind) != placed.piece()).count())
    }

    /// The board from the top row down: a letter for each piece, `#` for a blocked square and `.` for any other. With a
    /// `check`, an attacked empty square is `+`.
    pub fn drawing(&self, position: &Position, check: Option<&Check>) -> Result<Drawing, TooLarge> {
        let mut drawing = Drawing::new(position, |placed| self.of_moves(placed))?;
        if let Some(check) = check {
            drawing.mark_attacked(check);
        }
        Ok(drawing)
    }

    /// The position in Forsyth–Edwards Notation, of any size, with `*` for a blocked square.
    pub fn fen(&self, position: &Position) -> Result<String, TooLarge> {
        let drawing = Drawing::new(position, |placed| self.of_placed(placed))?;
        let ranks: Vec<String> = drawing.marks.chunks(drawing.columns).map(fen_rank).collect();
        Ok(ranks.join("/") + " w - - 0 1")
    }

    /// What [`svg`](crate::svg) draws. With a `check`, the attacking pairs are marked.
    pub fn picture(&self, position: &Position, check: Option<&Check>) -> Result<Diagram, TooLarge> {
        let board = position.board();
        let figure = |(square, placed): &(Square, PlacedPiece)| Figure {
            cell: cell(square),
            shape: self.shape(placed),
            side: if placed.is_black() { Side::Black } else { Side::White },
        };
        Ok(Diagram {
            rows: picture_side(board.rows())?,
            columns: picture_side(board.columns())?,
            blocked: board.blocked().map(|square| cell(&square)).collect(),
            obstacle: if board.has_walls() { Obstacle::Wall } else { Obstacle::Hole },
            only: board.only_colour().map(|colour| if colour == Colour::Dark { Shade::Dark } else { Shade::Light }),
            wraps: [Wrap::TopBottom, Wrap::LeftRight].map(|wrap| [wrap, Wrap::Both].contains(&board.wrapping())),
            figures: position.pieces().iter().map(figure).collect(),
            attacks: check.into_iter().flat_map(Check::attacks).map(|[from, to]| (cell(from), cell(to))).collect(),
            ..Diagram::default()
        })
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

fn picture_side(side: &Natural) -> Result<usize, TooLarge> {
    match side.to_usize() {
        Some(side @ 1..=MAX_SIDE) => Ok(side),
        _ => Err(TooLarge("a picture has sides of up to 100,000")),
    }
}

/// The square must lie on a board that can be drawn.
fn cell(square: &Square) -> Cell {
    let from_zero = |line: &Natural| line.to_usize().unwrap_or(1) - 1;
    Cell { row: from_zero(square.row()), column: from_zero(square.column()) }
}

/// A character for each square, in reading order.
pub struct Drawing {
    marks: Vec<u8>,
    columns: usize,
}

impl Drawing {
    fn new(position: &Position, letter: impl Fn(&PlacedPiece) -> char) -> Result<Self, TooLarge> {
        let board = position.board();
        let Some(area @ 1..=MAX_SQUARES) = (board.rows() * board.columns()).to_usize() else {
            return Err(TooLarge("boards of up to 16777216 squares (4096x4096) are drawn"));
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
        let Cell { row, column } = cell(square);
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

    /// Writes it a row to a line, with spaces between the squares.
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
