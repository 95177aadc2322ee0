//! Many grids in one file, each under its size line.

use std::io::Read;

use knights::internal::{counted, quoted};

use crate::{
    batch::{
        cases::{Count, after_closing, closed_at_once},
        entry::{EMPTY_BOARD, Entry},
        line::{self, Line, is_all_zeros},
        options::{BatchOptions, Cases},
    },
    error::{Error, Result},
    grid::{
        drawing::{Drawing, MAX_LINE, TOO_LARGE},
        legend::{GridOptions, Legend},
    },
    notes::Notes,
    position::{MAX_SQUARES, Position},
    table::{rows::MAX_TITLES, unnamed::Unnamed},
    text::{
        fields::trim,
        records::{Record, Records},
    },
};

/// The grids of a file, one in memory at a time. It ends after the first error.
///
/// Each comes as soon as its last row is complete, with what its size line says. That line is read like a line of a
/// list of boards. Where it has a side of 0, no rows follow and there is no position.
pub struct Grids<R: Read> {
    records: Records<R>,
    options: BatchOptions,
    legend: Legend,
    notes: Notes,
    count: Option<Count>,
    /// How many grids have come.
    grids: u64,
    is_done: bool,
}

impl<R: Read> Grids<R> {
    /// Reads nothing yet. `reader` needs no buffer of its own.
    pub fn new(reader: R, options: BatchOptions, marks: &GridOptions) -> Self {
        let records = Records::new(reader, MAX_LINE);
        let legend = Legend::new(marks);
        Self { records, options, legend, notes: Notes::default(), count: None, grids: 0, is_done: false }
    }

    /// Takes the remarks so far on lines that were skipped or could have been read another way.
    pub fn notes(&mut self) -> Vec<String> {
        self.notes.drain()
    }

    fn read(&mut self) -> Result<Option<(Entry, Option<Position>)>> {
        let has_more = if self.grids == 0 { self.open()? } else { self.records.advance()? };
        let entry = if has_more { self.size_line()? } else { None };
        let Some(entry) = entry else {
            if let Some(count) = self.count {
                count.allow_end(self.grids)?;
            }
            return Ok(None);
        };
        if let Some(count) = self.count {
            count.allow_another(self.grids, entry.line)?;
        }
        self.grids += 1;
        if entry.is_empty() {
            self.notes.add_once(entry.line, EMPTY_BOARD);
            return Ok(Some((entry, None)));
        }
        let position = self.rows(&entry)?;
        Ok(Some((entry, Some(position))))
    }

    /// Moves to the first size line, past the titles and the count. False if only they are there.
    fn open(&mut self) -> Result<bool> {
        for _ in 0..MAX_TITLES {
            if !self.records.advance()? {
                return Err(Error::invalid(
                    "the input is empty: it has no size line, such as 3 or 2 4, and so no grid",
                ));
            }
            let record = self.records.current();
            let is_title = record.has_word() && (!record.has_digit() || record.comment().is_some());
            if !is_title {
                break;
            }
            self.notes.add(record.line, format_args!("{} is skipped as a title", quoted(trim(record.text))));
        }
        if self.options.cases == Cases::Inferred {
            return Ok(true);
        }
        let record = self.records.current().without_comment();
        self.count = Some(Count::read(record).map_err(|cause| Error::at(record.line, cause))?);
        self.records.advance()
    }

    /// Reads the current record. `None` if it closes the batch.
    fn size_line(&mut self) -> Result<Option<Entry>> {
        let record = self.records.current().without_comment();
        let line = record.line;
        let shown = quoted(trim(record.text));
        let has_other_digit = record.text.contains(|mark| matches!(mark, '1'..='9'));
        let read = |record: Record| match Unnamed::default().values(record)? {
            // `00` is a row too many, and so is a long line with another digit after its first values.
            values if is_all_zeros(&values) && !values.first[0].starts_with("00") && !has_other_digit => {
                Ok(Line::Closing)
            }
            values => line::read(record, &values, self.options.fields.as_ref()),
        };
        match read(record) {
            Ok(Line::Board(entry)) => Ok(Some(entry)),
            Ok(Line::Lone(side)) => {
                Ok(Some(Entry { line, rows: side.clone().into(), columns: side.into(), number: None }))
            }
            Ok(Line::Closing) if self.records.advance()? => Err(after_closing(line, self.records.current().line)),
            Ok(Line::Closing) if self.grids == 0 && self.count.is_none() => Err(closed_at_once(line)),
            Ok(Line::Closing) => Ok(None),
            // Such a digit draws no square, so the line was meant as a size.
            Err(cause) if shown.contains(|c| matches!(c, '2'..='9')) => Err(Error::at(line, cause)),
            Err(_) => {
                Err(Error::at(line, format!("{shown} is no size line; each grid stands under its size, such as 2 4")))
            }
        }
    }

    fn rows(&mut self, entry: &Entry) -> Result<Position> {
        let rows = entry.rows.to_u64().unwrap_or(u64::MAX);
        let columns = entry.columns.to_u64().unwrap_or(u64::MAX);
        if rows.saturating_mul(columns) > MAX_SQUARES as u64 {
            return Err(Error::at(entry.line, TOO_LARGE));
        }
        let size = || format!("line {} gives the size {rows}x{columns}", entry.line);
        let may_be_count = self.grids == 1 && self.count.is_none() && rows == columns;
        let mut drawing = Drawing::new(&self.legend);
        for row in 0..rows {
            if !self.records.advance()? {
                return Err(Error::invalid(format!("{}, but the input ends after {}", size(), counted(row, "row"))));
            }
            let record = self.records.current();
            let fault = match drawing.push(record) {
                Ok(()) if drawing.width as u64 == columns => continue,
                Ok(()) => {
                    Error::at(record.line, format!("this row has {}, but {}", counted(drawing.width, "square"), size()))
                }
                Err(fault) => fault,
            };
            if row == 0 && may_be_count && line::read_alone(record, self.options.fields.as_ref()).is_ok() {
                let cause = format!("{} is no row, though {}", quoted(trim(record.text)), size());
                return Err(Error::at(record.line, cause + "; if that line counts the grids, add --cases"));
            }
            return Err(fault);
        }
        drawing.finish(&mut self.notes)
    }
}

impl<R: Read> Iterator for Grids<R> {
    type Item = Result<(Entry, Option<Position>)>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.is_done {
            return None;
        }
        let item = self.read().transpose();
        self.is_done = !matches!(item, Some(Ok(_)));
        item
    }
}
