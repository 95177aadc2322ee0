use std::{
    io::{self, IsTerminal},
    path::Path,
};

use clap::Args;
use knights::{
    Board, Natural, Number, Shape,
    internal::{Differences, Format, LINES, Watcher, abridged, positive, predecessor, steps_between, successor},
};

use crate::{
    console::Console,
    failure::{Failure, Result},
    input,
    tabulator::{Question, Tabulator},
};

#[derive(Args)]
pub struct Table {
    /// The sides: N for 1 to N, or A..B for A to B [default: read from standard input]
    #[arg(value_name = "N|A..B")]
    range: Option<String>,
    /// Fix the number of rows, so that only the columns grow
    #[arg(long, value_name = "R", help_heading = "Board")]
    rows: Option<String>,
    #[command(flatten)]
    question: Question,
}

impl Table {
    pub fn run(self, console: &Console) -> Result<()> {
        let rows = self.rows.as_deref().map(|text| positive("--rows", text)).transpose()?;
        let number = if self.question.pieces.follow_the_side() { None } else { Some(self.question.pieces.number()?) };
        let only_pairs = number == Some(2.into());
        let mut tabulator = Tabulator::new(&self.question, only_pairs, console)?;
        let (mut side, last) = self.sides()?;
        let problem = |tabulator: &Tabulator, side: &Natural| {
            let board = Board::new(rows.as_ref().unwrap_or(side).clone(), side.clone())?;
            tabulator.problem(board, number.clone().unwrap_or_else(|| side.clone().into()))
        };
        let hardest = problem(&tabulator, &last)?;
        tabulator.admit(&hardest)?;
        // An odd side can be far harder than the even one after it, as on a torus.
        if side < last {
            tabulator.admit(&problem(&tabulator, &predecessor(&last))?)?;
        }
        let shape = rows.clone().map_or(Shape::Square, Shape::Rows);
        let mut watcher = Watcher::new(&hardest, shape).filter(|_| number.is_some() && tabulator.takes_shortcuts());
        let is_small = watcher.is_none() && only_pairs;
        loop {
            if !(is_small && tabulator.write_small(rows.as_ref().unwrap_or(&side), &side)?) {
                let value = tabulator.write(&side, &problem(&tabulator, &side)?)?;
                if let Some((differences, number)) =
                    watcher.as_mut().and_then(|watcher| watcher.observe(&side, &value)).zip(number.as_ref())
                {
                    let lead = lead(tabulator.format, rows.as_ref(), number);
                    return carry_on(differences, &lead, &side, steps_between(&side, &last), console);
                }
            }
            if side == last {
                tabulator.finish();
                return Ok(());
            }
            side = successor(&side);
        }
    }

    fn sides(&self) -> Result<(Natural, Natural)> {
        let text = match &self.range {
            Some(text) => text.clone(),
            // Someone who types a number expects the table after Enter, not after the end of the input.
            None if io::stdin().is_terminal() => {
                io::stdin().lines().next().and_then(io::Result::ok).unwrap_or_default()
            }
            None => input::read(Path::new("-"), |file, _| knights_read::single_value(file))?,
        };
        let (first, last) = text.split_once("..").unwrap_or(("1", &text));
        let (first, last) = (positive("first side", first)?, positive("last side", last)?);
        if first > last {
            let (first, last) = (abridged(&first), abridged(&last));
            return Err(Failure::invalid(format!(
                "the range {first}..{last} runs backwards; put the smaller side first"
            )));
        }
        Ok((first, last))
    }
}

/// The pieces of text that stand before the count on a line, with the side between each two.
fn lead(format: Format, rows: Option<&Natural>, number: &Number) -> Vec<String> {
    match (format, rows) {
        (Format::Bfile, _) => vec![String::new(), " ".into()],
        (Format::Csv, Some(rows)) => vec![format!("{rows},"), format!(",{number},")],
        (Format::Csv, None) => vec![String::new(), ",".into(), format!(",{number},")],
        _ => Vec::new(),
    }
}

/// Writes the `lines` after `side` of a table whose counts have become a polynomial.
fn carry_on(mut counts: Differences, lead: &[String], side: &Natural, lines: u64, console: &Console) -> Result<()> {
    const BLOCKS: usize = 32;
    const AT_ONCE: usize = BLOCKS * LINES;
    let is_long = lines > 100_000;
    let mut sides = Differences::counting_from(side);
    let (mut side_lines, mut count_lines) = (Vec::new(), Vec::new());
    console.begin();
    for (round, written) in (0..lines).step_by(AT_ONCE).enumerate() {
        let wanted = (lines - written).min(AT_ONCE as u64) as usize;
        console.append(|text| {
            if lead.is_empty() && wanted == AT_ONCE {
                return counts.write(BLOCKS, is_long, text);
            }
            for (differences, lines) in [(&mut sides, &mut side_lines), (&mut counts, &mut count_lines)] {
                lines.clear();
                differences.write(wanted.div_ceil(LINES), is_long, lines);
            }
            let is_end = |byte: &u8| *byte == b'\n';
            for (side, count) in side_lines.split(is_end).zip(count_lines.split_inclusive(is_end)).take(wanted) {
                for (index, piece) in lead.iter().enumerate() {
                    text.extend_from_slice(if index > 0 { side } else { &[] });
                    text.extend_from_slice(piece.as_bytes());
                }
                text.extend_from_slice(count);
            }
        })?;
        if round % 256 == 0 {
            console.progress(written as f64 / lines as f64)?;
        }
    }
    Ok(())
}
