//! A list of boards, streamed: a judge's input, a typed list or a spreadsheet's export.

mod line;
mod plain;

use std::io::Read;

use knights::{Natural, Number, internal::quoted};
use line::Line;
use plain::Plain;

use crate::{
    error::{Error, Result, counted},
    number::TIMES,
    table::{BOARDS, Table, Unnamed},
    text::trim,
};

/// Room for two sides of 100,000 digits, and for a count beside them when our own output is read back.
const MAX_LINE: usize = 4 << 20;

/// One board of a batch.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// The line that gives it, from 1.
    pub line: u64,
    /// At least 1.
    pub rows: Natural,
    /// At least 1.
    pub columns: Natural,
    /// The number of pieces, if the line gives one.
    pub number: Option<Number>,
}

/// A lone number above all other rows.
#[derive(Clone, Copy)]
struct Leading {
    line: u64,
    value: u64,
    is_count: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum State {
    Unopened,
    /// The table stands on a row that has not been read.
    OnRow,
    AfterRow,
    AtEnd,
    Done,
}

/// The boards of a file, in constant memory. It ends after the first error.
///
/// Each board comes as soon as its line is complete. Only a lone first number waits for the next line, which shows
/// whether it is a side or the count of cases.
pub struct Batch<R: Read> {
    table: Table<R>,
    state: State,
    shape: Unnamed,
    leading: Option<Leading>,
    /// How many boards have come, a leading side aside.
    boards: u64,
    noted_comma: bool,
    noted_lone: bool,
}

impl<R: Read> Batch<R> {
    /// Reads nothing yet. `reader` needs no buffer of its own.
    pub fn new(reader: R) -> Self {
        Self {
            table: Table::new(reader, MAX_LINE, &BOARDS),
            state: State::Unopened,
            shape: Unnamed::default(),
            leading: None,
            boards: 0,
            noted_comma: false,
            noted_lone: false,
        }
    }

    /// Takes the remarks so far on lines that were skipped or could have been read another way.
    pub fn notes(&mut self) -> Vec<String> {
        self.table.notes.drain()
    }

    #[inline]
    fn read_plain(&mut self) -> Option<Entry> {
        let count = self.case_count();
        if self.state != State::AfterRow || self.boards == 0 || count.is_some_and(|count| count.value == self.boards) {
            return None;
        }
        let lines = self.table.unnamed_lines()?;
        let (plain, length) = Plain::scan(lines.peek(), &self.shape, self.noted_comma)?;
        if plain.is_lone() && count.is_some() {
            return None;
        }
        self.boards += 1;
        Some(plain.entry(lines.skip(length)))
    }

    fn read(&mut self) -> Result<Option<Entry>> {
        loop {
            match std::mem::replace(&mut self.state, State::AfterRow) {
                State::Unopened => {
                    self.table.open(|record| line::unnamed(record, &mut Unnamed::default()).map(drop))?
                }
                State::OnRow => {}
                State::AfterRow if self.table.advance()? => {}
                State::AfterRow | State::AtEnd => return self.finish().map(|()| None),
                State::Done => return Ok(None),
            }
            let line = self.table.current().line;
            let entry = match self.row().map_err(|cause| Error::at(line, cause))? {
                Line::Board(entry) => entry,
                Line::Closing => return self.close(line).map(|()| None),
                Line::Lone(side) => {
                    let entry = Entry { line, rows: side.clone(), columns: side, number: None };
                    if let (0, None, Some(value)) = (self.boards, self.leading, entry.rows.to_u64()) {
                        if self.lead(line, value)? {
                            return Ok(Some(entry));
                        }
                        continue;
                    }
                    self.note_lone();
                    entry
                }
            };
            if let Some(count) = self.case_count().filter(|count| count.value == self.boards) {
                let cause =
                    format!("line {} counts {}, but here is one more", count.line, counted(count.value, "case"));
                return Err(Error::at(line, cause + &count.remedy()));
            }
            self.boards += 1;
            return Ok(Some(entry));
        }
    }

    fn row(&mut self) -> Result<Line> {
        let record = self.table.current();
        if let Some(cells) = self.table.cells() {
            return cells.and_then(|cells| line::named(record.line, cells.place, cells.pieces)).map(Line::Board);
        }
        let record = record.without_comment();
        let (row, doubtful_comma) = line::unnamed(record, &mut self.shape)?;
        if doubtful_comma && !std::mem::replace(&mut self.noted_comma, true) {
            let (line, shown) = (record.line, quoted(trim(record.text)));
            self.table.notes.add(line, format_args!("a comma, as in {shown}, separates numbers, not thousands"));
        }
        Ok(row)
    }

    /// Looks at the row below a lone first number. True if the number is a side.
    fn lead(&mut self, line: u64, value: u64) -> Result<bool> {
        let has_more = self.table.advance()?;
        if has_more && self.table.take_header() {
            self.table.notes.add(line, format_args!("\"{value}\" is skipped as a title"));
            self.state = State::Unopened;
            return Ok(false);
        }
        let next = self.table.current().without_comment();
        let has_two = self.shape.clone().values(next).is_ok_and(|values| values.count > 1);
        let is_count = has_more && next.has_digit() && (has_two || next.text.contains(TIMES));
        self.leading = Some(Leading { line, value, is_count });
        self.state = if has_more { State::OnRow } else { State::AtEnd };
        Ok(!is_count)
    }

    fn case_count(&self) -> Option<Leading> {
        self.leading.filter(|leading| leading.is_count)
    }

    /// A side below the count suggests that the count may be a side too.
    fn note_lone(&mut self) {
        if let Some(count) = self.case_count().filter(|_| !std::mem::replace(&mut self.noted_lone, true)) {
            let remark = format!("{} is read as the count of cases{}", count.value, count.remedy());
            self.table.notes.add(count.line, remark);
        }
    }

    fn close(&mut self, closing: u64) -> Result<()> {
        if self.table.advance()? {
            let cause =
                format!("the zeros on line {closing} close the list, but more follows; remove one or the other");
            return Err(Error::at(self.table.current().line, cause));
        }
        if self.boards == 0 && self.leading.is_none() {
            return Err(Error::at(closing, "these zeros close the list before any board"));
        }
        self.finish()
    }

    fn finish(&mut self) -> Result<()> {
        match self.leading {
            Some(count) if count.is_count && count.value != self.boards => {
                let cause = format!("this counts {}, but the list has {}", counted(count.value, "case"), self.boards);
                return Err(Error::at(count.line, cause + &count.remedy()));
            }
            Some(Leading { line, value, is_count: false }) if value == self.boards => {
                let remark = format!("{value} is read as a side; if it counts the cases below it, remove it");
                self.table.notes.add(line, remark);
            }
            _ => {}
        }
        Ok(())
    }
}

impl Leading {
    fn remedy(self) -> String {
        format!("; if line {} is a board, write {1}x{1}", self.line, self.value)
    }
}

impl<R: Read> Iterator for Batch<R> {
    type Item = Result<Entry>;

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        if let Some(entry) = self.read_plain() {
            return Some(Ok(entry));
        }
        let item = self.read().transpose();
        if !matches!(item, Some(Ok(_))) {
            self.state = State::Done;
        }
        item
    }
}
