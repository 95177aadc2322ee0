//! Sets a board up: finds its size, blocks squares and places pieces.

use knights::{
    Board, Cover, PlacedPiece, Square,
    internal::{Field, Fields},
};

use super::{
    file::{Boards, File},
    given::Options,
    men::BYTES_PER_MAN,
    value::{Drawn, Mention, SquareList},
};
use crate::{
    error::{Error, Result},
    fen::{fen_within, has_second_position},
    grid::{
        legend::GridOptions,
        single::{grid, grid_of_cells},
    },
    position::Position,
    squares::{
        Lists,
        list::Size,
        notation::{Item, Origin},
    },
};

/// A board, and the men on it so far.
pub(super) struct Setup {
    pub board: Board,
    pub men: Vec<(Square, PlacedPiece)>,
}

impl Setup {
    pub fn empty(board: Board) -> Self {
        Self { board, men: Vec::new() }
    }
}

/// Whether a grid may hold pawns, as only a position can.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Pawns {
    Allowed,
    Refused,
}

impl Options {
    /// How the characters of a grid are read.
    pub fn grid_options(&self) -> GridOptions {
        GridOptions { free: self.free.clone(), further_letters: self.further_letters(), memory: self.memory() }
    }

    /// Whether an option names squares, so that the question depends on more than a board's size.
    pub fn names_squares(&self) -> bool {
        let has_lists = [&self.block, &self.cover, &self.place].iter().any(|lists| !lists.is_empty());
        has_lists || self.regions.is_given() || self.weights.is_given()
    }

    /// The one board that the options give, with all that is on it.
    pub(super) fn one_board(&mut self, pawns: Pawns, boards: Boards) -> Result<Setup> {
        let sources = [self.rows.is_some(), self.grid.is_some(), self.fen.is_some()];
        if sources.into_iter().filter(|&is_given| is_given).count() > 1 {
            return Err(Error::usage("give the board once: by its sides, by `grid` or by `fen`"));
        }
        if self.columns.is_some() && self.rows.is_none() {
            return Err(Error::usage("`columns` were given without `rows`"));
        }
        if self.free.is_some() && self.grid.is_none() {
            return Err(Error::usage("`free` names the free squares of a drawing; it goes with `grid`"));
        }
        self.read_sheets()?;
        let setup = self.first_setup(pawns)?;
        self.complete(setup, boards)
    }

    /// What the source of the board's size shows.
    fn first_setup(&mut self, pawns: Pawns) -> Result<Setup> {
        if let Some(rows) = &self.rows {
            let columns = self.columns.as_ref().unwrap_or(rows);
            return Ok(Setup::empty(Board::new(rows.clone(), columns.clone())?));
        }
        if let Some(position) = self.read_grid(pawns).map_err(|error| error.in_field(Field::Grid))? {
            return self.setup_of_grid(position).map_err(|error| error.in_field(Field::Grid));
        }
        if let Some(text) = self.fen.clone() {
            return self.setup_of_fen(&text).map_err(|error| error.in_field(Field::Fen));
        }
        match self.board_of_sheets() {
            Some(board) => Ok(Setup::empty(board)),
            None => self.setup_of_header(),
        }
    }

    fn read_grid(&mut self, pawns: Pawns) -> Result<Option<Position>> {
        let mut options = self.grid_options();
        if pawns == Pawns::Allowed {
            options.further_letters.push('P');
        }
        let position = match &mut self.grid {
            None => return Ok(None),
            Some(Drawn::Cells(rows)) => grid_of_cells(rows, &options)?,
            Some(Drawn::File(file)) => {
                file.read(Boards::One, &mut self.remarks, |file, notes| grid(file, &options, notes))?
            }
        };
        Ok(Some(position))
    }

    pub(super) fn setup_of_grid(&mut self, grid: Position) -> Result<Setup> {
        let men = self.men_of_grid(&grid)?;
        Ok(Setup { board: grid.board, men })
    }

    fn setup_of_fen(&mut self, text: &str) -> Result<Setup> {
        let position = fen_within(text, &self.further_letters(), self.memory())?;
        if has_second_position(text) {
            self.remarks.add("`fen` seems to hold a second position; only the first is read");
        }
        let men = self.men_of_fen(&position)?;
        Ok(Setup { board: position.board, men })
    }

    /// Uses up the first file of squares, whose header gives the board.
    fn setup_of_header(&mut self) -> Result<Setup> {
        let lists = self.lists();
        if let Some(mut file) = take_file(&mut self.block) {
            let board = file
                .read(Boards::One, &mut self.remarks, |file, notes| lists.blocked_squares(file, Size::InHeader, notes));
            return board.map(Setup::empty).map_err(|error| error.in_field(Field::Block));
        }
        let Some(mut file) = take_file(&mut self.place) else {
            return Err(Error::usage("no board was given; give its rows and columns, or `grid`").in_field(Field::Rows));
        };
        let placed = file
            .read(Boards::One, &mut self.remarks, |file, notes| lists.placed_pieces(file, Size::InHeader, notes))
            .map_err(|error| error.in_field(Field::Place))?;
        let men = self.men(placed.pieces).map_err(|error| error.in_field(Field::Place))?;
        Ok(Setup { board: placed.board, men })
    }

    /// Adds the listed squares and pieces, the edges, the colour and the walls.
    pub(super) fn complete(&mut self, setup: Setup, boards: Boards) -> Result<Setup> {
        let Setup { board, mut men } = setup;
        self.read_sheets()?;
        let board = self.blocked_by_sheets(board)?;
        let board = self.with_listed(Field::Block, board, boards).map_err(|error| error.in_field(Field::Block))?;
        men.extend(self.placed(&board, boards).map_err(|error| error.in_field(Field::Place))?);
        let mut board = board.wrap(self.wrap).walls(self.walls);
        if let Some(colour) = self.only {
            board = board.only(colour);
        }
        Ok(Setup { board, men })
    }

    /// The squares that `cover` names on a board, if it is given.
    pub(super) fn cover_on(&mut self, board: &Board) -> Result<Option<Cover>> {
        if self.cover.is_empty() {
            return Ok(None);
        }
        if let [SquareList::Mentions(mentions)] = &self.cover[..]
            && let [Mention::Name(name)] = &mentions[..]
            && name.eq_ignore_ascii_case("all")
        {
            return Ok(Some(Cover::All));
        }
        let empty = Board::possibly_empty(board.rows().clone(), board.columns().clone())?;
        let marked = self.with_listed(Field::Cover, empty, Boards::Many)?;
        self.memory().allow(marked.blocked().count() * 4 * size_of::<Square>())?;
        Ok(Some(Cover::Squares(marked.blocked().collect())))
    }

    /// The board with the squares of `block` or of `cover` blocked as well.
    fn with_listed(&mut self, field: Field, mut board: Board, boards: Boards) -> Result<Board> {
        let lists = self.lists();
        let given = if field == Field::Cover { &mut self.cover } else { &mut self.block };
        for list in given {
            board = match list {
                SquareList::File(file) => file.read(boards, &mut self.remarks, |file, notes| {
                    lists.blocked_squares(file, Size::Of(&board), notes)
                })?,
                SquareList::Mentions(mentions) => {
                    let squares = mentions.iter().map(|mention| square(mention, lists.origin, &board));
                    let squares: Vec<Square> = squares.collect::<Result<_>>()?;
                    board.block(squares)?
                }
            };
        }
        Ok(board)
    }

    fn placed(&mut self, board: &Board, boards: Boards) -> Result<Vec<(Square, PlacedPiece)>> {
        let lists = self.lists();
        let mut pieces = Vec::new();
        for list in &mut self.place {
            match list {
                SquareList::File(file) => {
                    let placed = file.read(boards, &mut self.remarks, |file, notes| {
                        lists.placed_pieces(file, Size::Of(board), notes)
                    })?;
                    pieces.extend(placed.pieces);
                }
                SquareList::Mentions(mentions) => {
                    for mention in mentions {
                        pieces.push(piece(mention, lists.origin, board)?);
                    }
                }
            }
        }
        if pieces.is_empty() {
            return Ok(Vec::new());
        }
        lists.memory.allow(pieces.len() * BYTES_PER_MAN)?;
        self.men(pieces)
    }

    fn lists(&self) -> Lists {
        Lists { origin: self.origin, memory: self.memory() }
    }
}

/// Takes the first file out of these lists.
fn take_file(lists: &mut Vec<SquareList>) -> Option<File> {
    let index = lists.iter().position(|list| matches!(list, SquareList::File(_)))?;
    match lists.remove(index) {
        SquareList::File(file) => Some(file),
        SquareList::Mentions(_) => None,
    }
}

fn square(mention: &Mention, origin: Origin, board: &Board) -> Result<Square> {
    match mention {
        Mention::Name(name) => origin.square(name, board),
        Mention::Pair(row, column) => origin.square_at(row.clone(), column.clone(), board),
    }
}

fn piece(mention: &Mention, origin: Origin, board: &Board) -> Result<Item> {
    match mention {
        Mention::Name(name) => origin.piece(name, board),
        Mention::Pair(..) => Ok((square(mention, origin, board)?, None)),
    }
}
