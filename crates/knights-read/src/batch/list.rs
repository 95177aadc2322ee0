//! A list of boards, one per line, each optionally followed by its drawing.

use std::io::Read;

use knights::internal::{counted, quoted};

use crate::{
    batch::{
        cases::{FirstNumber, Reading},
        entry::Entry,
        line::{self, Line},
        options::BatchOptions,
        plain::Plain,
    },
    diagram::{Diagram, MAX_SQUARES},
    error::{Error, Result},
    grid::{
        Content, drawing,
        file::MAX_LINE as MAX_ROW,
        legend::Legend,
        row,
        sheet::{GridLines, Sheet, TOO_LARGE},
    },
    number::TIMES,
    table::{
        names::BOARDS,
        rows::Table,
        unnamed::{Unnamed, lone_count},
    },
    text::{
        fields::trim,
        records::{Record, skipped_title},
    },
};

/// Room for two sides of 100,000 digits, and for a count beside them when our own output is read back.
const MAX_LINE: usize = 4 << 20;

/// An iterator over the boards of a file, in constant memory. It ends after the first error.
///
/// Each board is returned as soon as its line is complete. Only a lone number on the first line waits for the next
/// line, which shows whether it is a side, a title or the count of cases.
pub struct Batch<R: Read> {
    table: Table<R>,
    options: BatchOptions,
    shape: Unnamed,
    first_number: Option<FirstNumber>,
    /// How many boards have been read.
    boards: u64,
    /// Whether the fast path may read the next line: it is still unread, and no header or option names its values.
    allows_plain: bool,
    is_done: bool,
}

impl<R: Read> Batch<R> {
    /// Reads nothing yet. `reader` does not need to be buffered.
    pub fn new(reader: R, options: BatchOptions) -> Self {
        let has_grids = options.grids.is_some();
        let mut table = Table::new(reader, if has_grids { MAX_ROW } else { MAX_LINE }, &BOARDS);
        table.has_grids = has_grids;
        Self {
            table,
            options,
            shape: Unnamed::default(),
            first_number: None,
            boards: 0,
            allows_plain: false,
            is_done: false,
        }
    }

    /// The remarks on titles that were skipped.
    pub fn notes(self) -> Vec<String> {
        self.table.notes
    }

    /// Reads the next line if it is a few bare numbers. This is several times faster than [`Iterator::next`].
    #[inline]
    pub fn next_plain(&mut self) -> Option<Plain> {
        let is_full = self.first_number.is_some_and(|number| number.is_reached(self.boards));
        if !self.allows_plain || is_full {
            return None;
        }
        let has_inferred_count = self.inferred_count().is_some();
        let lines = self.table.records.lines()?;
        let (mut plain, length) = Plain::scan(lines.peek(), &self.shape)?;
        if plain.is_lone() && has_inferred_count {
            return None;
        }
        self.boards += 1;
        plain.line = lines.skip(length);
        Some(plain)
    }

    #[inline]
    fn inferred_count(&self) -> Option<FirstNumber> {
        self.first_number.filter(|number| number.reading == Reading::InferredCount)
    }

    fn read(&mut self) -> Result<Option<Entry>> {
        if self.boards == 0
            && let Some(square) = self.open()?
        {
            self.boards = 1;
            return Ok(Some(square));
        }
        if !self.table.advance()? {
            return self.finish().map(|()| None);
        }
        let line = self.table.current().line;
        let mut entry = match self.row().map_err(|cause| Error::at(line, cause))? {
            Line::Closing => return self.close(line).map(|()| None),
            Line::Board(entry) => entry,
            Line::Lone(entry) => match self.inferred_count() {
                Some(count) => return Err(count.ambiguity(&format!("write {0}x{0}", count.value))),
                None => entry,
            },
        };
        if let Some(count) = self.first_number.filter(|number| number.is_reached(self.boards)) {
            return Err(count.exceeded(line));
        }
        if let Some(legend) = self.options.grids.clone().filter(|_| !entry.is_empty()) {
            entry.grid = Some(Box::new(self.grid_below(&entry, &legend)?));
        }
        self.boards += 1;
        Ok(Some(entry))
    }

    /// Reads past the titles, the header and the count of cases. Returns the first board if it had to be read to get
    /// there.
    fn open(&mut self) -> Result<Option<Entry>> {
        let options = &self.options;
        if options.has_count {
            self.table.open(|record| count_of_cases(record).map(drop))?;
        } else {
            self.table.open(|record| line::read(record, &mut Unnamed::default(), options).map(drop))?;
        }
        let record = self.table.current().without_comment();
        let line = record.line;
        if options.has_count {
            let value = count_of_cases(record).map_err(|cause| Error::at(line, cause))?;
            self.first_number = Some(FirstNumber { line, value, reading: Reading::Count });
            self.table.expects_header = true;
            return Ok(None);
        }
        let is_named = options.fields.is_some() || options.grids.is_some() || self.table.header.is_some();
        let Some(value) = count_of_cases(record).ok().filter(|_| !is_named) else {
            self.table.is_put_back = true;
            return Ok(None);
        };

        self.table.expects_header = true;
        self.table.is_put_back = self.table.advance()?;
        if self.table.header.is_some() {
            self.table.notes.push(skipped_title(line, &value.to_string()));
            return Ok(None);
        }
        let next = self.table.current().without_comment();
        let has_two_values = Unnamed::default().values(next).is_ok_and(|values| values.count > 1);
        let is_count = next.has_digit() && (has_two_values || next.text.contains(TIMES));
        let reading = if is_count { Reading::InferredCount } else { Reading::Side };
        self.first_number = Some(FirstNumber { line, value, reading });
        Ok(if is_count { None } else { Some(Entry::new(line, value.into(), value.into(), None)) })
    }

    fn row(&mut self) -> Result<Line> {
        let record = self.table.current();
        let Some(header) = &self.table.header else {
            return line::read(record.without_comment(), &mut self.shape, &self.options);
        };
        if self.options.fields.as_ref().is_some_and(|fields| fields.0.roles != header.roles) {
            return Err(format!("the header on line {} and --fields disagree; leave out one", header.line).into());
        }
        Entry::from_cells(record.line, header.cells(record)?).map(Line::Board)
    }

    /// Reads the drawing below an entry's line.
    fn grid_below(&mut self, entry: &Entry, legend: &Legend) -> Result<Diagram> {
        let rows = entry.rows.to_u64().unwrap_or(u64::MAX);
        let columns = entry.columns.to_u64().unwrap_or(u64::MAX);
        if rows.saturating_mul(columns) > MAX_SQUARES as u64 {
            return Err(Error::at(entry.line, TOO_LARGE));
        }
        let size = || format!("line {} gives the size {rows}x{columns}", entry.line);
        let mut lines = GridLines::below_size();
        for row in 0..rows {
            if !self.table.records.advance()? {
                return Err(format!("{}, but the input ends after {}", size(), counted(row, "row")).into());
            }
            let record = self.table.current();
            let width = row::width(record, Content::Drawing(legend));
            if width as u64 != columns {
                let mut cause = format!("this row has {}, but {}", counted(width, "square"), size());
                if self.boards == 0 && row == 0 && rows == columns && !self.options.has_count {
                    cause += "; if that line counts the grids, add --cases";
                }
                return Err(Error::at(record.line, cause));
            }
            lines.push(record, false, self.options.memory)?;
        }
        let position = drawing::position(&Sheet::Lines(lines), legend, self.options.memory);
        position.map_err(|error| error.at_line_if_unknown(entry.line))
    }

    /// Checks that the zeros on the line `closing` are the end of a list.
    fn close(&mut self, closing: u64) -> Result<()> {
        if self.table.advance()? {
            let cause = format!(
                "the zeros on line {closing} end the list, but more lines follow; remove the zeros or those lines"
            );
            return Err(Error::at(self.table.current().line, cause));
        }
        if self.boards == 0 && self.first_number.is_none() {
            return Err(Error::at(closing, "these zeros end the list before its first board"));
        }
        self.finish()
    }

    fn finish(&self) -> Result<()> {
        if let Some(line) = self.shape.doubtful_comma().filter(|_| self.options.fields.is_none()) {
            let cause = "a comma here could separate thousands or two sides; write numbers in digits only, or use \
                         --fields rows,columns";
            return Err(Error::at(line, cause));
        }
        self.first_number.map_or(Ok(()), |number| number.allow_end(self.boards))
    }
}

fn count_of_cases(record: Record) -> Result<u64> {
    lone_count(record).and_then(|count| count.to_u64()).ok_or_else(|| {
        let shown = quoted(trim(record.text));
        format!("{shown} is not a count of cases; put one number first, or leave out --cases").into()
    })
}

impl<R: Read> Iterator for Batch<R> {
    type Item = Result<Entry>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.is_done {
            return None;
        }
        let item = self.read().transpose();
        self.is_done = !matches!(item, Some(Ok(_)));
        let is_named = self.options.fields.is_some() || self.table.header.is_some() || self.table.has_grids;
        self.allows_plain = !self.is_done && !self.table.is_put_back && !is_named;
        item
    }
}
