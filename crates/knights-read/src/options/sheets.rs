//! The grids of regions and of weights, which also give a board's size and block squares.

use knights::{
    Board,
    internal::{Field, Fields, abridged},
};

use super::{
    file::Boards,
    given::Options,
    value::{Drawn, SheetOption},
};
use crate::{
    error::{Error, Result},
    grid::{
        puzzle::{self, REGIONS, WEIGHTS},
        sheet::rows::{Form, Sheet},
    },
};

impl Options {
    /// Reads those that have not been read.
    pub(super) fn read_sheets(&mut self) -> Result<()> {
        let are_new = matches!(self.regions, SheetOption::Unread(_));
        let regions = std::mem::take(&mut self.regions);
        self.regions =
            self.read_sheet(regions, &REGIONS, puzzle::regions).map_err(|error| error.in_field(Field::Regions))?;
        if are_new && let Some(remark) = self.regions.value().and_then(puzzle::remark_on_labels) {
            self.remarks.add(remark);
        }
        let weights = std::mem::take(&mut self.weights);
        self.weights =
            self.read_sheet(weights, &WEIGHTS, puzzle::weights).map_err(|error| error.in_field(Field::Weights))?;
        Ok(())
    }

    fn read_sheet<T>(
        &mut self,
        option: SheetOption<T>,
        form: &'static Form,
        meaning: fn(&Sheet) -> Result<T>,
    ) -> Result<SheetOption<T>> {
        let memory = self.memory();
        let read = |sheet: Sheet| Ok(SheetOption::Read { value: meaning(&sheet)?, board: sheet.board()? });
        match option {
            SheetOption::Unread(Drawn::Cells(rows)) => read(Sheet::of_cells(&rows, form, memory)?),
            SheetOption::Unread(Drawn::File(mut file)) => {
                file.read(Boards::One, &mut self.remarks, |file, notes| read(Sheet::read(file, form, memory, notes)?))
            }
            other => Ok(other),
        }
    }

    /// The board of the regions or the weights, if there are any.
    pub(super) fn board_of_sheets(&self) -> Option<Board> {
        self.regions.board().or(self.weights.board()).cloned()
    }

    /// The board with their blocked squares as well. They must have its size.
    pub(super) fn blocked_by_sheets(&self, mut board: Board) -> Result<Board> {
        for (field, sheet) in [(Field::Regions, self.regions.board()), (Field::Weights, self.weights.board())] {
            let Some(sheet) = sheet else { continue };
            if sheet.rows() != board.rows() || sheet.columns() != board.columns() {
                let size = |board: &Board| format!("{}x{}", abridged(board.rows()), abridged(board.columns()));
                let cause = format!("the grid is {}, but the board is {}", size(sheet), size(&board));
                return Err(Error::invalid(format!("{}: {cause}", field.mention())));
            }
            board = board.block(sheet.blocked())?;
        }
        Ok(board)
    }
}
