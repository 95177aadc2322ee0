//! A whole table. The library works out its lines until a quicker way can take over.

use std::io;

use knights::{Answer, Boards, Counter, Entries, Goal, Line, Natural, Problem, Table};

use crate::{
    differences::{Differences, LINES, Watcher},
    lines::{Format, Lines, TwoKnights, bfile, end_line_with},
    sink::Sink,
};

/// The lines between two reports of progress.
const REPORT_EVERY: u64 = 1 << 16;

/// The lines of a polynomial that are written at once, in blocks of [`LINES`].
const BATCH_BLOCKS: usize = 32;
const BATCH_LINES: usize = BATCH_BLOCKS * LINES;

/// Looking for vector instructions pays only in a table of more lines than this.
const LONG_TABLE: u64 = 100_000;

/// Writes all lines of a table.
pub fn write<E, S>(table: &mut Table<E>, counter: &mut Counter, lines: &mut Lines<S>) -> Result<(), E>
where
    E: From<knights::Error> + From<io::Error>,
    S: Sink,
{
    let goal = if table.entries() == Entries::Min { Goal::Min } else { Goal::Max };
    let mut shortcut = Shortcut::of(table, lines.format);
    let has_line_for_each_side = *table.boards() != Boards::Antidiagonals;
    let mut rest = counter.table(table);
    while let Some(line) = rest.next() {
        match line? {
            Line::Count(index, answer) => {
                lines.count_of_many(&index, &answer)?;
                if let Some(shortcut) = &mut shortcut
                    && shortcut.finishes(&index, &answer, lines)?
                {
                    break;
                }
            }
            Line::Optimum(_, found) if lines.format == Format::Bfile && found.value().is_none() => {
                let next_side = if has_line_for_each_side { next_side_with_placement(rest) } else { None };
                return Err(bfile::missing_term(found.problem().board(), next_side.as_ref()).into());
            }
            Line::Optimum(index, found) => lines.optimum_of_many::<E>(&index, &found, goal)?,
            _ => unreachable!("the table was made by this program"),
        }
    }
    Ok(())
}

/// It looks only a few lines ahead, since there may be no such side.
fn next_side_with_placement<E>(rest: impl Iterator<Item = Result<Line, E>>) -> Option<Natural> {
    const MAX_LINES: usize = 20;
    rest.take(MAX_LINES).find_map(|line| match line {
        Ok(Line::Optimum(side, found)) if found.value().is_some() => Some(side),
        _ => None,
    })
}

/// The quicker ways to finish a table that has one bare count for each side.
struct Shortcut {
    /// The rows, if they are fixed.
    rows: Option<Natural>,
    last_side: Natural,
    /// There is one if the counts become a polynomial.
    watcher: Option<Watcher>,
}

impl Shortcut {
    fn of<E: From<knights::Error>>(table: &mut Table<E>, format: Format) -> Option<Self> {
        if table.entries() != Entries::Count || format == Format::Json {
            return None;
        }
        let rows = match table.boards() {
            Boards::Squares => None,
            Boards::Rows(rows) => Some(rows.clone()),
            _ => return None,
        };
        let watcher = table.polynomial().and_then(|(from, degree)| Watcher::new(from, degree));
        Some(Self { rows, last_side: table.sides().end().clone(), watcher })
    }

    /// Takes each line once it is written. Writes all later ones if it can by now, and tells whether it did.
    fn finishes(&mut self, side: &Natural, answer: &Answer, lines: &mut Lines<impl Sink>) -> io::Result<bool> {
        // Every line that is verified has to be counted.
        if answer.verification().is_some() {
            return Ok(false);
        }
        let Some(watcher) = &mut self.watcher else {
            return self.finishes_two_knights(side, answer.problem(), lines);
        };
        let Some(counts) = watcher.observe(side, answer.count()) else { return Ok(false) };
        let lead = lead(lines.format, self.rows.as_ref(), answer.problem());
        let remaining = self.last_side.checked_sub(side).and_then(|lines| lines.to_u64()).unwrap_or(u64::MAX);
        Polynomial::new(counts, side, lead, remaining).write(remaining, lines)?;
        Ok(true)
    }

    /// Residues are no polynomial, but those of two knights come straight from machine arithmetic.
    fn finishes_two_knights(
        &self,
        side: &Natural,
        problem: &Problem,
        lines: &mut Lines<impl Sink>,
    ) -> io::Result<bool> {
        let Some(knights) = TwoKnights::of(problem) else { return Ok(false) };
        let Some(side) = small(side) else { return Ok(false) };
        let Some(last_side) = small(&self.last_side) else { return Ok(false) };
        let fixed_rows = self.rows.as_ref().and_then(small);
        if self.rows.is_some() && fixed_rows.is_none() {
            return Ok(false);
        }
        for before in side..last_side {
            let columns = before + 1;
            lines.two_knights(knights, fixed_rows.unwrap_or(columns), columns)?;
        }
        Ok(true)
    }
}

fn small(side: &Natural) -> Option<u32> {
    u32::try_from(side.to_u64()?).ok()
}

/// The pieces of text that stand before the count on a line, with the side between each two.
fn lead(format: Format, rows: Option<&Natural>, problem: &Problem) -> Vec<String> {
    let number = problem.get_number();
    match (format, rows) {
        (Format::Bfile, _) => vec![String::new(), " ".into()],
        (Format::Csv, Some(rows)) => vec![format!("{rows},"), format!(",{number},")],
        (Format::Csv, None) => vec![String::new(), ",".into(), format!(",{number},")],
        (Format::Text | Format::Json, _) => Vec::new(),
    }
}

/// The rest of a table whose counts have become a polynomial.
struct Polynomial {
    counts: Differences,
    sides: Differences,
    lead: Vec<String>,
    arch: pulp::Arch,
    /// One batch of sides, and one of counts, a line each.
    side_lines: Vec<u8>,
    count_lines: Vec<u8>,
}

impl Polynomial {
    /// For the lines after that of `side`.
    fn new(counts: Differences, side: &Natural, lead: Vec<String>, remaining: u64) -> Self {
        Self {
            counts,
            sides: Differences::counting_from(side),
            lead,
            arch: if remaining > LONG_TABLE { pulp::Arch::new() } else { pulp::Arch::Scalar },
            side_lines: Vec::new(),
            count_lines: Vec::new(),
        }
    }

    fn write(mut self, remaining: u64, lines: &mut Lines<impl Sink>) -> io::Result<()> {
        for written in (0..remaining).step_by(BATCH_LINES) {
            if written % REPORT_EVERY == 0 {
                lines.sink.progress(written as f64 / remaining as f64)?;
            }
            let wanted = (remaining - written).min(BATCH_LINES as u64) as usize;
            if self.lead.is_empty() && wanted == BATCH_LINES {
                lines.sink.append(|text| self.counts.write(BATCH_BLOCKS, self.arch, text))?;
                continue;
            }
            let mut digits = 0;
            lines.sink.append(|text| digits = self.write_with_lead(wanted, &lines.option_cells, text))?;
            if lines.format == Format::Bfile {
                lines.bfile.check_length(digits, lines.sink);
            }
        }
        Ok(())
    }

    /// Appends `wanted` lines, and returns the number of digits in the last count, which is the longest.
    fn write_with_lead(&mut self, wanted: usize, option_cells: &str, text: &mut Vec<u8>) -> usize {
        let blocks = wanted.div_ceil(LINES);
        self.side_lines.clear();
        self.sides.write(blocks, self.arch, &mut self.side_lines);
        self.count_lines.clear();
        self.counts.write(blocks, self.arch, &mut self.count_lines);

        let sides = self.side_lines.split(|&byte| byte == b'\n');
        let counts = self.count_lines.split_inclusive(|&byte| byte == b'\n');
        let mut digits = 0;
        for (side, count_line) in sides.zip(counts).take(wanted) {
            for (index, piece) in self.lead.iter().enumerate() {
                if index > 0 {
                    text.extend_from_slice(side);
                }
                text.extend_from_slice(piece.as_bytes());
            }
            text.extend_from_slice(count_line);
            end_line_with(text, option_cells);
            digits = count_line.len() - 1;
        }
        digits
    }
}
