//! Sets up a board: finds its size, blocks squares and places pieces.

use knights::{
    Board, Cover, Square,
    internal::{Field, message},
};

use super::{
    file::{File, Reads},
    given::Options,
    pieces::{BYTES_PER_PIECE, Pieces},
    value::SquareList,
};
use crate::{
    diagram::Diagram,
    error::{Cause, Error, Result},
    fen::fen,
    grid::{Content, drawing, legend::Legend},
    squares::{Lists, Placed, list::Size},
};

/// A board, and the pieces on it so far.
pub(super) struct Setup {
    pub board: Board,
    pub pieces: Pieces,
    /// The first listed piece that is off the board.
    pub off_board: Option<Error>,
}

impl Setup {
    pub fn empty(board: Board) -> Self {
        Self { board, pieces: Vec::new(), off_board: None }
    }
}

/// Whether a grid may hold pawns. Only a position that is being checked may.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Pawns {
    Allowed,
    Refused,
}

impl Options {
    /// How the characters of a grid are read.
    pub fn legend(&self) -> Legend {
        let has_named_pieces = !self.kinds().is_empty();
        Legend { free: self.free.clone(), further_letters: self.further_letters(), has_named_pieces }
    }

    /// Whether an option names squares, so that the question depends on more than a board's size.
    pub fn names_squares(&self) -> bool {
        let has_lists = [&self.block, &self.cover, &self.place].iter().any(|lists| !lists.is_empty());
        has_lists || self.regions.is_given() || self.weights.is_given()
    }

    /// The single board that the options describe, with everything on it.
    pub(super) fn one_board(&mut self, pawns: Pawns, reads: Reads) -> Result<Setup> {
        let sources = [self.rows.is_some(), self.grid.is_some(), self.fen.is_some()];
        if sources.into_iter().filter(|&is_given| is_given).count() > 1 {
            return Err(Error::new(
                Cause::Usage,
                message!("give the board once: by its sides, by {} or by {}", Field::Grid, Field::Fen),
            ));
        }
        if self.columns.is_some() && self.rows.is_none() {
            return Err(Error::new(
                Cause::Usage,
                message!("{} cannot be given without {}", Field::Columns, Field::Rows),
            ));
        }
        if self.free.is_some() && self.grid.is_none() {
            return Err(Error::new(
                Cause::Usage,
                message!("{} names the free squares of a drawing, so it needs {}", Field::Free, Field::Grid),
            ));
        }
        self.read_sheets()?;
        let setup = self.first_setup(pawns)?;
        self.complete(setup, reads)
    }

    /// The board and pieces from whichever option gives the board's size.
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

    fn read_grid(&mut self, pawns: Pawns) -> Result<Option<Diagram>> {
        let Some(drawn) = self.grid.take() else { return Ok(None) };
        let mut legend = self.legend();
        if pawns == Pawns::Allowed {
            legend.further_letters.push('P');
        }
        let memory = self.memory();
        let read = |sheet: &_| drawing::position(sheet, &legend, memory);
        drawn.read(Content::Drawing(&legend), memory, &mut self.remarks, read).map(Some)
    }

    pub(super) fn setup_of_grid(&mut self, grid: Diagram) -> Result<Setup> {
        let pieces = self.pieces_of_grid(&grid)?;
        Ok(Setup { pieces, ..Setup::empty(grid.board) })
    }

    fn setup_of_fen(&mut self, text: &str) -> Result<Setup> {
        let position = fen(text, &self.further_letters(), self.memory())?;
        let pieces = self.pieces_of_fen(&position)?;
        Ok(Setup { pieces, ..Setup::empty(position.board) })
    }

    /// Reads the first file of squares, whose header gives the board, and removes it from the options.
    fn setup_of_header(&mut self) -> Result<Setup> {
        let lists = self.lists();
        if let Some(mut file) = take_file(&mut self.block) {
            let board = file
                .read(Reads::Once, &mut self.remarks, |file, notes| lists.blocked_squares(file, Size::InHeader, notes));
            return board.map(Setup::empty).map_err(|error| error.in_field(Field::Block));
        }
        let Some(mut file) = take_file(&mut self.place) else {
            return Err(Error::new(
                Cause::Usage,
                message!("no board was given; give its rows and columns, or {}", Field::Grid),
            )
            .in_field(Field::Rows));
        };
        let placed = file
            .read(Reads::Once, &mut self.remarks, |file, notes| lists.placed_pieces(file, Size::InHeader, notes))
            .map_err(|error| error.in_field(Field::Place))?;
        self.with_placed(Setup::empty(placed.board.clone()), placed).map_err(|error| error.in_field(Field::Place))
    }

    /// Adds the listed squares and pieces, the edges, the colour and the walls.
    pub(super) fn complete(&mut self, setup: Setup, reads: Reads) -> Result<Setup> {
        self.read_sheets()?;
        let board = self.blocked_by_sheets(setup.board)?;
        let board = self.with_listed(Field::Block, board, reads).map_err(|error| error.in_field(Field::Block))?;
        let placed = self.placed(&board, reads);
        let mut board = board.wrap(self.wrap).walls(self.walls);
        if let Some(colour) = self.only {
            board = board.only(colour);
        }
        let setup = placed.and_then(|placed| self.with_placed(Setup { board, ..setup }, placed));
        setup.map_err(|error| error.in_field(Field::Place))
    }

    /// The squares that `cover` names on a board, if it is given.
    pub(super) fn cover_on(&mut self, board: &Board) -> Result<Option<Cover>> {
        if self.cover.is_empty() {
            return Ok(None);
        }
        if let [SquareList::Names(names)] = &self.cover[..]
            && let [name] = &names[..]
            && name.eq_ignore_ascii_case("all")
        {
            return Ok(Some(Cover::All));
        }
        let empty = Board::possibly_empty(board.rows().clone(), board.columns().clone())?;
        let marked = self.with_listed(Field::Cover, empty, Reads::Repeatedly)?;
        self.memory().allow(marked.blocked().count() * 4 * size_of::<Square>())?;
        Ok(Some(Cover::Squares(marked.blocked().collect())))
    }

    /// Blocks the squares that `field` lists, which is `block` or `cover`.
    fn with_listed(&mut self, field: Field, mut board: Board, reads: Reads) -> Result<Board> {
        let lists = self.lists();
        let given = if field == Field::Cover { &mut self.cover } else { &mut self.block };
        for list in given {
            board = match list {
                SquareList::File(file) => file.read(reads, &mut self.remarks, |file, notes| {
                    lists.blocked_squares(file, Size::Of(&board), notes)
                })?,
                SquareList::Names(names) => {
                    let squares = names.iter().map(|name| lists.origin.square(name, &board));
                    let squares: Vec<Square> = squares.collect::<Result<_>>()?;
                    board.block(squares)?
                }
            };
        }
        Ok(board)
    }

    fn placed(&mut self, board: &Board, reads: Reads) -> Result<Placed> {
        let lists = self.lists();
        let mut all = Placed::on(board.clone());
        for list in &mut self.place {
            match list {
                SquareList::File(file) => {
                    let placed = file.read(reads, &mut self.remarks, |file, notes| {
                        lists.placed_pieces(file, Size::Of(board), notes)
                    })?;
                    all.pieces.extend(placed.pieces);
                    all.off_board = all.off_board.or(placed.off_board.map(|error| file.name_in(error)));
                }
                SquareList::Names(names) => {
                    names.iter().try_for_each(|name| all.add(lists.origin.piece(name, board)))?;
                }
            }
        }
        Ok(all)
    }

    fn with_placed(&self, mut setup: Setup, placed: Placed) -> Result<Setup> {
        if !placed.pieces.is_empty() {
            self.memory().allow(placed.pieces.len() * BYTES_PER_PIECE)?;
            setup.pieces.extend(self.lettered_pieces(placed.pieces)?);
        }
        setup.off_board = setup.off_board.or(placed.off_board.map(|error| error.in_field(Field::Place)));
        Ok(setup)
    }

    /// The lists that have been given for an option that takes squares.
    pub(super) fn lists_of(&mut self, field: Field) -> &mut Vec<SquareList> {
        match field {
            Field::Place => &mut self.place,
            Field::Cover => &mut self.cover,
            _ => &mut self.block,
        }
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
        SquareList::Names(_) => None,
    }
}
