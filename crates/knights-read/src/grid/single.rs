//! A file that draws one board, perhaps below a title and a line of numbers.
//!
//! A first line such as `10` or `1 1` could be the size, a row, or the count of pieces that `max --show` prints. The
//! readings are kept until the rest decides.

use std::io::Read;

use knights::internal::quoted;

use crate::{
    error::{Error, Result},
    grid::{
        drawing::{Drawing, MAX_LINE},
        heading::Heading,
        legend::{GridOptions, Legend},
    },
    notes::Notes,
    position::{FREE, Position},
    table::rows::MAX_TITLES,
    text::{
        fields::trim,
        records::{Record, Records},
    },
};

/// Reads a drawn board of at most 16,777,216 squares, in any shape. Remarks on how it was read are added to `notes`.
///
/// ```
/// let position = knights_read::grid("N . #\n".as_bytes(), &Default::default(), &mut Vec::new())?;
/// assert_eq!(Vec::from_iter(position.board.blocked()), [knights::Square::new(1, 3)]);
/// assert_eq!(Vec::from_iter(position.pieces()), [(knights::Square::new(1, 1), 'N')]);
/// # Ok::<(), knights_read::Error>(())
/// ```
pub fn grid(reader: impl Read, options: &GridOptions, notes: &mut Vec<String>) -> Result<Position> {
    let legend = Legend::new(options);
    let records = Records::new(reader, MAX_LINE);
    let mut file = GridFile { records, legend: &legend, notes: Notes::default(), gap: None };
    let drawing = match file.skip_title()? {
        Some(begun) => file.complete(begun)?,
        None => file.read_from_first_line()?,
    };
    // `list --show` leaves an empty line between its drawings, and under `--free` a title can pass for a row.
    if let Some(line) = file.gap
        && (legend.is_custom() || drawing.pieces() > 0)
    {
        file.notes.add(line, "the rows above and below the empty line are read as one grid");
    }
    let position = drawing.finish(&mut file.notes)?;
    notes.extend(file.notes.drain());
    Ok(position)
}

/// Reads a grid that is already in rows and cells, so that it has no title and no size line.
pub fn grid_of_cells(rows: &[Vec<String>], options: &GridOptions) -> Result<Position> {
    let legend = Legend::new(options);
    let mut drawing = Drawing::new(&legend);
    for (line, cells) in (1..).zip(rows) {
        drawing.push_row_of_cells(cells, line)?;
    }
    if drawing.width == 0 {
        return Err(Error::invalid("the input is empty: it draws no grid"));
    }
    drawing.finish(&mut Notes::default())
}

struct GridFile<'a, R> {
    records: Records<R>,
    legend: &'a Legend,
    notes: Notes,
    /// The first row that has an empty line between it and the row above.
    gap: Option<u64>,
}

/// A line of words at the top, which may be a title or a row.
struct Words {
    line: u64,
    shown: String,
}

impl<'a, R: Read> GridFile<'a, R> {
    /// Moves to the first record below the title. Only words with an empty line below them are a title. Without that
    /// sign they are rows, such as `RNBQ`, and the drawing that they begin comes back.
    fn skip_title(&mut self) -> Result<Option<Drawing<'a>>> {
        let mut above: Vec<Words> = Vec::new();
        let mut as_rows = Ok(Drawing::new(self.legend));
        for _ in 0..MAX_TITLES {
            if !self.records.advance()? {
                break;
            }
            let record = self.records.current();
            as_rows = extended(as_rows, record);
            if !above.is_empty() && self.records.after_gap() {
                let continues_the_rows = as_rows.is_ok() && (record.has_word() || self.legend.is_custom());
                if continues_the_rows {
                    self.gap.get_or_insert(record.line);
                } else {
                    for Words { line, shown } in above.drain(..) {
                        self.notes.add(line, format_args!("{shown} is skipped as a title"));
                    }
                    as_rows = extended(Ok(Drawing::new(self.legend)), record);
                }
            }
            if !record.has_word() {
                return if above.is_empty() { Ok(None) } else { as_rows.map(Some) };
            }
            let is_comment = record.comment().is_some_and(|text| text.trim_start().starts_with(char::is_alphabetic));
            if is_comment && as_rows.is_err() && !self.legend.is_custom() {
                let cause = "a grid has no comments, as # is a blocked square; remove the words";
                return Err(Error::at(record.line, cause));
            }
            above.push(Words { line: record.line, shown: quoted(trim(record.text)) });
        }
        if above.is_empty() {
            return Err(Error::invalid("the input is empty: it draws no grid"));
        }
        as_rows.map(Some)
    }

    /// Reads the current record, which may be a line of numbers, and all below it.
    fn read_from_first_line(&mut self) -> Result<Drawing<'a>> {
        let first = self.records.current();
        let as_row = extended(Ok(Drawing::new(self.legend)), first);
        let Some(heading) = Heading::of(first) else { return self.complete(as_row?) };
        let is_drawn = has_digits_of_a_grid(first, self.legend);

        let mut below = Drawing::new(self.legend);
        if !self.records.advance()? {
            return match as_row {
                Ok(drawing) => self.read_with_doubtful_row(drawing, &heading, is_drawn),
                Err(_) => self.read_below(&heading, below),
            };
        }
        let second = self.records.current();
        below.push(second)?;
        let Ok(mut drawing) = as_row else { return self.read_below(&heading, below) };
        match drawing.push(second) {
            Ok(()) => {
                drop(below);
                self.read_with_doubtful_row(drawing, &heading, is_drawn)
            }
            // A line that fits the next neither as a row nor as a size is more likely a row, if it is drawn like one.
            Err(ragged) if is_drawn && !heading.columns.equals(below.width as u64) => {
                self.read_below(&heading, below).map_err(|_| ragged)
            }
            Err(_) => self.read_below(&heading, below),
        }
    }

    /// Reads on below a heading that is no row, and so must be the size or the count of pieces.
    fn read_below(&mut self, heading: &Heading, begun: Drawing<'a>) -> Result<Drawing<'a>> {
        let drawing = self.complete(begun)?;
        let is_count = drawing.rows > 0 && heading.lone == Some(drawing.pieces());
        if !is_count && !heading.is_size(drawing.rows, drawing.width) {
            return Err(heading.misfit(drawing.rows, drawing.width));
        }
        Ok(drawing)
    }

    /// Reads on where the heading also fits as the first row.
    fn read_with_doubtful_row(&mut self, begun: Drawing<'a>, heading: &Heading, is_drawn: bool) -> Result<Drawing<'a>> {
        let mut drawing = self.complete(begun)?;
        let pieces = drawing.pieces();
        let is_size = heading.is_size(drawing.rows - 1, drawing.width);
        let is_count = !drawing.has_digits_below && pieces > 0 && heading.lone == Some(pieces);
        if is_count || (is_size && !is_drawn) {
            drawing.remove_first_row();
        } else if is_size {
            let cause = "could be the size or the first row; remove it, or draw it with . and # if it is a row";
            return Err(Error::at(heading.line, format!("{} {cause}", heading.shown)));
        }
        Ok(drawing)
    }

    fn complete(&mut self, mut drawing: Drawing<'a>) -> Result<Drawing<'a>> {
        while self.records.advance()? {
            let record = self.records.current();
            if self.records.after_gap() {
                self.gap.get_or_insert(record.line);
            }
            if let Err(fault) = drawing.push(record) {
                if Heading::of(record).is_some() && !has_digits_of_a_grid(record, self.legend) {
                    return Err(fault.with_advice(
                        "if this line starts another grid, give one at a time; `knights batch` reads many",
                    ));
                }
                return Err(fault);
            }
        }
        Ok(drawing)
    }
}

fn extended<'a>(drawing: Result<Drawing<'a>>, row: Record) -> Result<Drawing<'a>> {
    let mut drawing = drawing?;
    drawing.push(row)?;
    Ok(drawing)
}

/// Whether all its digits are such as grids are drawn with.
fn has_digits_of_a_grid(record: Record, legend: &Legend) -> bool {
    record.text.chars().all(|c| !matches!(c, '2'..='9') || legend.square(c) == Some(FREE))
}
