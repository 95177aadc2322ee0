//! The grids of regions and of weights, which also give a board's size and block squares.

use std::io::Read;

use knights::{
    Board,
    internal::{Field, abridged},
};

use super::{given::Options, value::SheetOption};
use crate::{
    error::{Error, Result},
    grid::{Content, file::GridFile, regions::RegionGrid, sheet::Sheet, weights::WeightGrid},
};

impl Options {
    /// Reads the grids that have not been read.
    pub(super) fn read_sheets(&mut self) -> Result<()> {
        let (stars, memory) = (self.stars, self.memory());
        if let Some(drawn) = self.regions.take_unread() {
            let read = |sheet: &_| RegionGrid::read(sheet, stars, memory);
            let grid = drawn.read(self.region_content(), memory, &mut self.remarks, read);
            self.regions = SheetOption::Read(grid.map_err(|error| error.in_field(Field::Regions))?);
        }
        if let Some(drawn) = self.weights.take_unread() {
            let grid = drawn.read(Content::Weights, memory, &mut self.remarks, |sheet| WeightGrid::read(sheet, memory));
            self.weights = SheetOption::Read(grid.map_err(|error| error.in_field(Field::Weights))?);
        }
        self.refuse_second_piece()
    }

    fn region_content(&self) -> Content<'static> {
        Content::Regions { is_square: self.stars.is_some() }
    }

    /// Reads the next grid of a file as the value of `field`, which is `regions` or `weights`. Returns its line and a
    /// flat board with its size and blocked squares, or `None` at the end of the file.
    pub fn next_grid(&mut self, field: Field, file: &mut GridFile<impl Read>) -> Result<Option<(u64, Board)>> {
        let content = if field == Field::Regions { self.region_content() } else { Content::Weights };
        let Some((line, sheet)) = file.next(content)? else { return Ok(None) };
        let board = self.take_grid(field, &sheet).map_err(|error| error.at_line_if_unknown(line))?;
        self.refuse_second_piece()?;
        Ok(Some((line, board)))
    }

    fn take_grid(&mut self, field: Field, sheet: &Sheet) -> Result<Board> {
        let board;
        if field == Field::Regions {
            let grid = RegionGrid::read(sheet, self.stars, self.memory())?;
            board = grid.board.clone();
            self.regions = SheetOption::Read(grid);
        } else {
            let grid = WeightGrid::read(sheet, self.memory())?;
            board = grid.board.clone();
            self.weights = SheetOption::Read(grid);
        }
        Ok(board)
    }

    fn boards_of_sheets(&self) -> impl Iterator<Item = (Field, &Board)> {
        let regions = self.regions.grid().map(|grid| (Field::Regions, &grid.board));
        regions.into_iter().chain(self.weights.grid().map(|grid| (Field::Weights, &grid.board)))
    }

    /// The board of the regions or the weights, if there are any.
    pub(super) fn board_of_sheets(&self) -> Option<Board> {
        self.boards_of_sheets().next().map(|(_, board)| board.clone())
    }

    /// Also blocks the squares that the regions and the weights block. Those grids must have the board's size.
    pub(super) fn blocked_by_sheets(&self, mut board: Board) -> Result<Board> {
        for (field, sheet) in self.boards_of_sheets() {
            if sheet.rows() != board.rows() || sheet.columns() != board.columns() {
                let size = |board: &Board| format!("{}x{}", abridged(board.rows()), abridged(board.columns()));
                let cause = format!("the grid is {}, but the board is {}", size(sheet), size(&board));
                return Err(Error::invalid(cause).about(field));
            }
            board = board.block(sheet.blocked())?;
        }
        Ok(board)
    }
}
