//! Splits one grid into cells, before the cells are interpreted.

use knights::{Board, Square, internal::counted};

use super::{Content, row, size};
use crate::{
    diagram::MAX_SQUARES,
    error::{Error, Result},
    memory::Memory,
    number::thousands,
    text::{
        fields::{Separator, trim},
        records::Record,
    },
};

pub const TOO_LARGE: &str = "the grid is too large; the limit is 16,777,216 squares, such as 4096x4096";

/// The cell of a blocked square among regions or weights.
pub const BLOCKED: &str = "#";

/// The memory limit is checked only once in this many cells, because a check takes longer than reading a cell.
const CELLS_BETWEEN_CHECKS: usize = 1024;

const MAX_BYTES: usize = 256 << 20;

/// One grid of a file, or of a program's nested lists.
pub enum Sheet {
    /// A row on each line, perhaps below a size.
    Lines(GridLines),
    /// JSON, slashes or a puzz.link address, which have no title, size or coordinates. An address gives its stars.
    Compact(Vec<Vec<String>>, Option<u64>),
    /// Nested lists, or the regions in a page link. The cells are already separated, so no layout checks apply.
    Cells(Vec<Vec<String>>),
}

/// The lines of one grid. They are kept, because only the last row shows whether the first line is a size.
#[derive(Default)]
pub struct GridLines {
    /// Lines that were skipped are empty here, so that the others keep their numbers.
    text: String,
    first_line: u64,
    last_line: u64,
    separator: Option<Separator>,
    rows: usize,
    /// The number of rows that follow an empty line, and the line of the first of them.
    gaps: usize,
    first_gap: Option<u64>,
    /// Whether the size has been read already, so that every line is a row.
    is_below_size: bool,
}

/// The values of a grid's cells, in reading order.
pub struct Grid<T> {
    pub values: Vec<T>,
    pub width: usize,
    /// The line of the first row, if that row might be a heading: the grid is text and has no size line.
    pub doubtful_line: Option<u64>,
    /// The line and column of the first empty cell beside the grid.
    pub padding: Option<(u64, usize)>,
}

impl GridLines {
    pub fn push(&mut self, record: Record, after_gap: bool, memory: Memory) -> Result<()> {
        if self.rows == 0 {
            self.first_line = record.line;
            self.last_line = record.line;
            self.separator = record.declared;
        } else if after_gap {
            self.gaps += 1;
            self.first_gap.get_or_insert(record.line);
        }
        let line_breaks = (record.line - self.last_line) as usize;
        let bytes = self.text.len() + line_breaks + record.text.len();
        if bytes > MAX_BYTES {
            return Err(Error::at(record.line, "the grid is too large; the limit is 256 MiB"));
        }
        if self.rows > MAX_SQUARES {
            return Err(Error::at(record.line, TOO_LARGE));
        }
        memory.allow(2 * bytes)?;
        self.text.extend(std::iter::repeat_n('\n', line_breaks));
        self.text.push_str(&record.text.replace('\n', " "));
        self.last_line = record.line;
        self.rows += 1;
        Ok(())
    }

    pub fn below_size() -> Self {
        Self { is_below_size: true, ..Self::default() }
    }

    pub fn is_empty(&self) -> bool {
        self.rows == 0
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    fn records(&self) -> impl Iterator<Item = Record<'_>> + Clone {
        let lines = (self.first_line..).zip(self.text.split('\n')).filter(|(_, text)| !text.is_empty());
        lines.map(|(line, text)| Record { line, text, declared: self.separator })
    }

    /// Whether the empty lines among the rows can only be spacing, and not the end of one grid.
    fn is_one_grid(&self, content: Content) -> bool {
        // With only two rows, one empty line is no evidence of double spacing.
        let is_double_spaced = self.gaps + 1 == self.rows && self.rows > 2;
        match content {
            _ if self.gaps == 0 => true,
            // `list --show` puts an empty line between drawings, which may have one row each.
            Content::Drawing(legend) => is_double_spaced && !self.text.contains(|mark| legend.is_piece(mark)),
            Content::Regions { is_square: true } => self.records().all(|row| row::width(row, content) == self.rows),
            Content::Regions { is_square: false } | Content::Weights => is_double_spaced,
        }
    }

    fn read<'a, T>(&'a self, reader: &mut Reader<T, impl FnMut(&'a str) -> Result<T>>) -> Result<()> {
        let content = reader.content;
        let mut records = self.records();
        let Some(first) = records.next() else { return Ok(()) };
        let has_heading = if self.is_below_size { Ok(false) } else { size::is_heading(first, records, content) };
        if let Some(line) = self.first_gap
            && !matches!(has_heading, Ok(true))
            && !self.is_one_grid(content)
        {
            return Err(second_grid(line, content));
        }
        let has_heading = has_heading?;
        if !has_heading {
            reader.grid.doubtful_line = Some(first.line);
        }
        let rows = self.records().skip(has_heading.into());
        if !matches!(content, Content::Weights) && rows.clone().all(|row| matches!(trim(row.text), "0.0" | "1.0")) {
            return Err(Error::at(
                first.line,
                "each row could be one number or three squares; put spaces between squares",
            ));
        }
        for record in rows {
            if thousands(record.text).any(|group| group.starts_with('0')) && record.separator() == Separator::COMMA {
                return Err(Error::at(
                    record.line,
                    "a comma here may separate thousands; write numbers in digits only",
                ));
            }
            reader.row(record.line, row::cells(record, content))?;
        }
        Ok(())
    }
}

/// The error for rows after the end of a file's only grid.
pub fn second_grid(line: u64, content: Content) -> Error {
    let cause = format!(
        "this line seems to start a second grid; `knights batch {}` answers each grid of a file. If there is only \
         one, remove the empty line above, and start any title with \"# \"",
        content.batch_option()
    );
    Error::at(line, cause)
}

impl Sheet {
    /// Converts each cell with `meaning`. The caller will need `bytes_each` bytes of memory for each square.
    pub(crate) fn read<'a, T>(
        &'a self,
        content: Content,
        memory: Memory,
        bytes_each: usize,
        meaning: impl FnMut(&'a str) -> Result<T>,
    ) -> Result<Grid<T>> {
        let grid = Grid { values: Vec::new(), width: 0, doubtful_line: None, padding: None };
        let unit = if matches!(self, Self::Lines(_)) { "line" } else { "row" };
        let mut reader = Reader { grid, content, memory, bytes_each, meaning, unit, first: None };
        match self {
            Self::Lines(lines) => lines.read(&mut reader)?,
            Self::Cells(rows) | Self::Compact(rows, _) => {
                for (number, cells) in (1..).zip(rows) {
                    reader.row(number, cells.iter().map(|cell| trim(cell)))?;
                }
            }
        }
        if reader.grid.values.is_empty() {
            return Err(Error::invalid("the input is empty: it has no grid"));
        }
        Ok(reader.grid)
    }
}

impl<T> Grid<T> {
    /// A flat board of the grid's size, on which the squares whose values satisfy `is_blocked` are blocked.
    pub fn board(&self, is_blocked: impl Fn(&T) -> bool) -> Result<Board> {
        let width = self.width as u64;
        let blocked = (0..).zip(&self.values).filter(|(_, value)| is_blocked(value));
        let squares = blocked.map(|(index, _): (u64, _)| Square::new(index / width + 1, index % width + 1));
        Ok(Board::of_size(self.values.len() / self.width, self.width)?.block(squares)?)
    }
}

/// Collects values row by row, and checks that the rows form a rectangle.
struct Reader<'a, T, F> {
    grid: Grid<T>,
    content: Content<'a>,
    memory: Memory,
    bytes_each: usize,
    meaning: F,
    /// What a message calls a row.
    unit: &'static str,
    /// The number of the first row, and how many empty cells stand to its left.
    first: Option<(u64, usize)>,
}

impl<'a, T, F: FnMut(&'a str) -> Result<T>> Reader<'_, T, F> {
    fn row(&mut self, number: u64, cells: impl Iterator<Item = &'a str>) -> Result<()> {
        let unit = self.unit;
        let at =
            |number: u64, index: usize, cause: Error| cause.about(format!("{unit} {number}, column {}", index + 1));
        let mut width = 0;
        for (index, cell) in cells.enumerate() {
            if cell.is_empty() {
                self.grid.padding.get_or_insert((number, index + 1));
                continue;
            }
            let (first_number, margin) = *self.first.get_or_insert((number, index));
            if index != margin + width {
                let empty = format!("the cell is empty; {}", self.content.advice()).into();
                return Err(at(if index < margin { first_number } else { number }, index.min(margin + width), empty));
            }
            if self.grid.values.len() == MAX_SQUARES {
                return Err(Error::invalid(TOO_LARGE));
            }
            if self.grid.values.len().is_multiple_of(CELLS_BETWEEN_CHECKS) {
                self.memory.allow(self.grid.values.len() * self.bytes_each)?;
            }
            self.grid.values.push((self.meaning)(cell).map_err(|cause| at(number, index, cause))?);
            width += 1;
        }

        let (first_number, margin) = *self.first.get_or_insert((number, 0));
        if number == first_number {
            self.grid.width = width;
        } else if width != self.grid.width {
            let expected = self.grid.width;
            let mut cause =
                format!("this row has {}, but {unit} {first_number} has {expected}", counted(width, "square"));
            if self.grid.doubtful_line == Some(number - 1) {
                cause += "; if that is a title, leave an empty line below it";
            }
            return Err(at(number, margin + width.min(expected), cause.into()));
        }
        Ok(())
    }
}
