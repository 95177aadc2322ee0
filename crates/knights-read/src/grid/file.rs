//! Finds the grids in a file, and skips the titles and comments above them.

use std::io::Read;

use super::{
    Content, json, link, row,
    sheet::{GridLines, Sheet, second_grid},
    size,
};
use crate::{
    diagram::MAX_SQUARES,
    error::{Error, Result},
    memory::Memory,
    text::{
        fields::{is_blank, trim},
        records::{MARKS, MAX_TITLES, Record, Records, Step, skipped_title},
    },
};

/// Room for all the squares in one row, each in quotes.
pub const MAX_LINE: usize = 4 * MAX_SQUARES;

/// The size limit for JSON, slashes and links, whose cells are each stored as a string.
const MAX_COMPACT_BYTES: usize = 4 << 20;

/// The most bytes of memory that one byte of JSON, slashes or a link may need.
const COMPACT_EXPANSION: usize = 64;

/// Reads the grids of a file, keeping only one in memory.
pub struct GridFile<R> {
    records: Records<R>,
    memory: Memory,
    is_at_top: bool,
    notes: Vec<String>,
}

/// The ways to write a grid.
#[derive(Clone, Copy, PartialEq)]
enum Form {
    Rows,
    Json,
    Slashes,
    Link,
}

/// A line of words above a grid, which is either a title or one of the first rows.
struct Words {
    line: u64,
    text: String,
    after_gap: bool,
}

impl<R: Read> GridFile<R> {
    /// Reads nothing yet. `reader` does not need to be buffered.
    pub fn new(reader: R, memory: Memory) -> Self {
        Self { records: Records::new(reader, MAX_LINE), memory, is_at_top: true, notes: Vec::new() }
    }

    /// The remarks on titles that were skipped.
    pub fn notes(self) -> Vec<String> {
        self.notes
    }

    /// Reads a file that must hold exactly one grid.
    pub(crate) fn only(&mut self, content: Content) -> Result<Sheet> {
        let Some((_, mut sheet)) = self.next(content)? else { return Ok(Sheet::Cells(Vec::new())) };
        // Only the whole file shows whether rows after an empty line belong to the same grid.
        let mut after_gap = true;
        while self.records.advance()? {
            let record = self.records.current();
            let Sheet::Lines(lines) = &mut sheet else { return Err(second_grid(record.line, content)) };
            lines.push(record, after_gap || self.records.after_gap(), self.memory)?;
            after_gap = false;
        }
        Ok(sheet)
    }

    /// Reads the next grid, and returns it with the number of its first line. A grid ends at an empty line, unless it
    /// is written on a single line.
    pub(crate) fn next(&mut self, content: Content) -> Result<Option<(u64, Sheet)>> {
        let (first_rows, has_more) = self.skip_titles(content)?;
        let current = self.records.current();
        let line = first_rows.first().map_or(current.line, |words| words.line);
        let mut lines = GridLines::default();
        for Words { line, text, after_gap } in &first_rows {
            lines.push(Record { line: *line, text, ..current }, *after_gap, self.memory)?;
        }
        if !has_more {
            return Ok(if lines.is_empty() { None } else { Some((line, Sheet::Lines(lines))) });
        }
        let sheet = match form(current, content) {
            Form::Json if lines.is_empty() => self.json(content),
            Form::Link if lines.is_empty() => self.compact(current.text).and_then(link::read),
            Form::Slashes if lines.is_empty() => self.compact(current.text).map(|text| slashes(text, content)),
            _ => return Ok(Some((line, self.rows(lines)?))),
        };
        Ok(Some((line, sheet.map_err(|cause| Error::at(line, cause))?)))
    }

    /// Adds the current line and the following ones, up to an empty line.
    fn rows(&mut self, mut lines: GridLines) -> Result<Sheet> {
        let mut after_gap = self.records.after_gap();
        for index in 0.. {
            let record = self.records.current();
            // A Markdown table has a rule below its first row.
            let is_rule = index < 2 && record.text.contains('|') && record.is_rule();
            if !is_rule {
                lines.push(record, after_gap, self.memory)?;
            }
            after_gap = false;
            if self.records.step()? != Step::Record {
                break;
            }
        }
        Ok(Sheet::Lines(lines))
    }

    /// Reads from the current line until the brackets are closed.
    fn json(&mut self, content: Content) -> Result<Sheet> {
        let mut lines = GridLines::default();
        let mut depth = 0;
        loop {
            let record = self.records.current();
            lines.push(record, false, self.memory)?;
            self.compact(lines.text())?;
            depth = json::depth_after(record.text, depth)?;
            if depth == 0 || !self.records.advance()? {
                return json::read(self.compact(lines.text())?, content);
            }
        }
    }

    /// Checks the length of a grid in a compact form, and removes what a spreadsheet puts around a cell.
    fn compact<'a>(&self, text: &'a str) -> Result<&'a str> {
        if text.len() > MAX_COMPACT_BYTES {
            return Err(Error::invalid("the grid is too long; the limit for JSON, slashes or a link is 4 MiB"));
        }
        self.memory.allow(text.len() * COMPACT_EXPANSION)?;
        Ok(text.trim_matches(|c| is_blank(c) || matches!(c, '"' | ',' | ';')))
    }

    /// Reads lines of words up to the first line that is surely part of a grid. Returns those of them that are rows and
    /// not titles, and whether there is more input.
    fn skip_titles(&mut self, content: Content) -> Result<(Vec<Words>, bool)> {
        let is_at_top = std::mem::take(&mut self.is_at_top);
        let mut above: Vec<Words> = Vec::new();
        let mut titles = 0;
        let has_more = loop {
            if !self.records.advance()? {
                break false;
            }
            let record = self.records.current();
            let after_gap = self.records.after_gap();
            let is_rows = form(record, content) == Form::Rows;
            if let Some(last) = above.last() {
                let last = Record { text: &last.text, ..record };
                if is_rows && could_be_row(last, content) && are_alike(last, record, content) {
                    break true;
                }
                let needs_no_gap = last.comment().is_some_and(|words| words.starts_with(' '))
                    || (is_at_top && matches!(content, Content::Weights) && !last.has_digit());
                if (is_at_top && after_gap) || (needs_no_gap && titles + 1 == above.len()) {
                    titles = above.len();
                }
            }
            if !is_rows || !could_be_title(record, content) || above.len() == MAX_TITLES {
                break true;
            }
            above.push(Words { line: record.line, text: record.text.into(), after_gap });
        };
        let skipped = above.drain(..titles).filter(|words| !trim(&words.text).starts_with("# "));
        self.notes.extend(skipped.map(|words| skipped_title(words.line, &words.text)));
        Ok((above, has_more))
    }
}

fn form(record: Record, content: Content) -> Form {
    let text = record.text.trim_start_matches(|c| is_blank(c) || c == '"');
    let is_regions = matches!(content, Content::Regions { .. });
    // With `free`, any character may be a square.
    let is_named = matches!(content, Content::Drawing(legend) if text.starts_with(|mark| legend.is_named_free(mark)));
    if text.starts_with(['[', '{']) && !is_named {
        Form::Json
    } else if !is_regions || !text.contains('/') || text.starts_with("# ") {
        Form::Rows
    } else if text.contains("://") || text.contains('?') && text.starts_with("puzz.link") {
        Form::Link
    } else {
        Form::Slashes
    }
}

/// A title has words. A long run of characters without a space is more likely a whole puzzle, and must not be skipped.
fn could_be_title(record: Record, content: Content) -> bool {
    const SMALLEST_PUZZLE: usize = 16;
    let text = trim(record.text).trim_end_matches(MARKS);
    let is_long_run = !text.contains(' ') && text.chars().count() >= SMALLEST_PUZZLE;
    record.has_word() && !(is_long_run && could_be_row(record, content))
}

/// Whether a line of words has only characters that a row may have.
fn could_be_row(record: Record, content: Content) -> bool {
    match content {
        Content::Drawing(legend) => {
            record.text.chars().all(|c| is_blank(c) || MARKS.contains(&c) || c == '"' || legend.square(c).is_some())
        }
        Content::Regions { .. } => true,
        Content::Weights => false,
    }
}

/// Whether two lines have the same numbers of cells and of fields, as neighbouring rows do. A size line never matches.
fn are_alike(words: Record, next: Record, content: Content) -> bool {
    let shape = |record| (row::width(record, content), row::fields(record).count());
    shape(words) == shape(next) && size::sides(next).is_none()
}

fn slashes(text: &str, content: Content) -> Sheet {
    let rows = text.trim_end_matches('/').split('/').map(|text| row::owned_cells(text, content));
    Sheet::Compact(rows.collect(), None)
}
