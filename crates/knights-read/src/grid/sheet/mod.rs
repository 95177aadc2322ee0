//! A grid whose cells hold values, such as labels or weights, without the title and the size line above it.

pub mod rows;
mod top;

use std::io::Read;

use knights::{Board, Square, internal::counted};

use self::rows::{BLOCKED, Form, Sheet};
use crate::{
    error::{Error, Result},
    grid::drawing::{MAX_LINE, TOO_LARGE, fault},
    memory::Memory,
    notes::Notes,
    position::MAX_SQUARES,
    table::rows::is_rule,
    text::{fields::trim, records::Records},
};

impl Sheet {
    pub fn read(reader: impl Read, form: &'static Form, memory: Memory, notes: &mut Vec<String>) -> Result<Self> {
        let mut sheet = Self::new(form, memory);
        let mut records = Records::new(reader, MAX_LINE);
        while records.advance()? {
            if !is_rule(records.current().text) {
                sheet.push_record(records.current(), records.after_gap())?;
            }
        }
        let mut remarks = Notes::default();
        sheet.skip_titles(&mut remarks)?;
        sheet.skip_size()?;
        sheet.check_shape()?;
        sheet.remark(&mut remarks);
        notes.extend(remarks.drain());
        Ok(sheet)
    }

    /// From rows that are already in cells, so that there is no title and no size line.
    pub fn of_cells(rows: &[Vec<String>], form: &'static Form, memory: Memory) -> Result<Self> {
        let mut sheet = Self::new(form, memory);
        for (line, cells) in (1..).zip(rows) {
            let mut row = sheet.new_row(line);
            for cell in cells {
                sheet.push_cell(trim(cell), &mut row)?;
            }
            sheet.rows.push(row);
        }
        sheet.check_shape()?;
        Ok(sheet)
    }

    /// A flat board of its size, with its blocked squares.
    pub fn board(&self) -> Result<Board> {
        let board = Board::of_size(self.body().len(), self.body()[0].width)?;
        let blocked = (1..).zip(self.body()).flat_map(|(number, row)| {
            let columns = (1..).zip(self.cells(row)).filter(|&(_, cell)| cell == BLOCKED);
            columns.map(move |(column, _)| Square::new(number, column))
        });
        Ok(board.block(blocked)?)
    }

    /// What `read` makes of each cell, in reading order, and how many stand in a row. It gets `None` for a blocked square.
    pub fn values<'a, T>(&'a self, read: impl Fn(Option<&'a str>) -> Result<T>) -> Result<(Vec<T>, usize)> {
        let mut values = Vec::with_capacity(self.squares);
        for row in self.body() {
            for (column, cell) in (row.margin + 1..).zip(self.cells(row)) {
                let value = read(Some(cell).filter(|&cell| cell != BLOCKED));
                values.push(value.map_err(|cause| cause.about(format_args!("line {}, column {column}", row.line)))?);
            }
        }
        Ok((values, self.body()[0].width))
    }

    fn check_shape(&self) -> Result<()> {
        let Some(first) = self.body().first().filter(|first| first.width > 0) else {
            return Err(Error::invalid("the input is empty: it draws no grid"));
        };
        let margin = self.body().iter().map(|row| row.margin).min().unwrap_or(0);
        for row in self.body() {
            let inner = self.cells(row).position(str::is_empty).map(|index| row.margin + index);
            if let Some(empty) = if row.margin > margin { Some(margin) } else { inner } {
                return Err(fault(row.line, empty + 1, &format!("the cell is empty; {}", self.form.advice)));
            }
            if row.width != first.width {
                let mut cause = format!(
                    "this row has {}, but line {} has {}",
                    counted(row.width, "square"),
                    first.line,
                    first.width
                );
                if row.line == first.line + 1 && self.has_words(first) {
                    cause += "; if that is a title, leave an empty line below it";
                }
                return Err(fault(row.line, margin + row.width.min(first.width) + 1, &cause));
            }
        }
        if self.body().len() * first.width > MAX_SQUARES {
            return Err(Error::invalid(TOO_LARGE));
        }
        Ok(())
    }

    fn remark(&self, notes: &mut Notes) {
        /// Fewer cells count up by chance.
        const TELLING_WIDTH: usize = 3;
        let first = &self.body()[0];
        let counts_from = |start: usize| (start..).zip(self.cells(first)).all(|(at, cell)| cell == at.to_string());
        let is_alphabet = ('a'..='z').zip(self.cells(first)).all(|(at, cell)| cell.to_lowercase() == at.to_string());
        if first.width >= TELLING_WIDTH && !first.is_packed && (counts_from(0) || counts_from(1) || is_alphabet) {
            notes.add(first.line, "this line is read as a row; if it only names the columns, remove it");
        }
        if first.width == 1 && self.body().len() > 1 && !self.form.may_be_packed {
            notes.add(first.line, "each line is read as one square; for several, put spaces or commas between them");
        }
        if let Some(row) = self.body()[1..].iter().find(|row| row.after_gap) {
            notes.add(row.line, "the rows above and below the empty line are read as one grid");
        }
    }
}
