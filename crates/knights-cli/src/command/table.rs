use std::{
    io::{self, IsTerminal},
    path::Path,
};

use clap::Args;
use knights::{
    Board, Natural, Number, Shape,
    internal::{Decimal, Differences, Format, Watcher, abridged, positive, steps_between, successor},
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
        let mut tabulator = Tabulator::new(&self.question, console)?;
        let rows = self.rows.as_deref().map(|text| positive("--rows", text)).transpose()?;
        let number = if self.question.pieces.follow_the_side() { None } else { Some(self.question.pieces.number()?) };
        let (mut side, last) = self.sides()?;
        let problem = |tabulator: &Tabulator, side: &Natural| {
            let board = Board::new(rows.as_ref().unwrap_or(side).clone(), side.clone())?;
            tabulator.problem(board, number.clone().unwrap_or_else(|| side.clone().into()))
        };
        let hardest = problem(&tabulator, &last)?;
        tabulator.admit(&hardest)?;
        let shape = rows.clone().map_or(Shape::Square, Shape::Rows);
        let mut watcher = Watcher::new(&hardest, shape).filter(|_| number.is_some() && tabulator.takes_shortcuts());
        let is_small = watcher.is_none() && number == Some(2.into());
        loop {
            if !(is_small && tabulator.write_small(rows.as_ref().unwrap_or(&side), &side)?) {
                let value = tabulator.write(&side, &problem(&tabulator, &side)?)?;
                if let Some((differences, number)) =
                    watcher.as_mut().and_then(|watcher| watcher.observe(&side, &value)).zip(number.as_ref())
                {
                    let lead = Lead::new(tabulator.format, rows.as_ref(), &side, number);
                    return carry_on(differences, lead, steps_between(&side, &last), console);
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
            None => input::read(Path::new("-"), knights_read::single_value)?,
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

/// What stands before the count on a line: pieces of fixed text with the side between them.
struct Lead {
    texts: Vec<String>,
    side: Decimal,
    one: Decimal,
}

impl Lead {
    fn new(format: Format, rows: Option<&Natural>, side: &Natural, number: &Number) -> Option<Self> {
        let texts = match (format, rows) {
            (Format::Bfile, _) => vec![String::new(), " ".into()],
            (Format::Csv, Some(rows)) => vec![format!("{rows},"), format!(",{number},")],
            (Format::Csv, None) => vec![String::new(), ",".into(), format!(",{number},")],
            _ => return None,
        };
        Some(Self { texts, side: Decimal::new(side), one: Decimal::new(&1.into()) })
    }

    fn write_next(&mut self, line: &mut Vec<u8>) {
        self.side.add(&self.one);
        for (index, text) in self.texts.iter().enumerate() {
            if index > 0 {
                self.side.write(line);
            }
            line.extend_from_slice(text.as_bytes());
        }
    }
}

/// Writes the rest of a table whose counts have become a polynomial.
fn carry_on(mut differences: Differences, mut lead: Option<Lead>, lines: u64, console: &Console) -> Result<()> {
    const LINES_AT_ONCE: u64 = 64;
    console.begin();
    for (batch, written) in (0..lines).step_by(LINES_AT_ONCE as usize).enumerate() {
        console.append(|text| {
            for _ in 0..LINES_AT_ONCE.min(lines - written) {
                if let Some(lead) = &mut lead {
                    lead.write_next(text);
                }
                differences.advance().write(text);
                text.push(b'\n');
            }
        })?;
        if batch % 1024 == 0 {
            console.progress(written as f64 / lines as f64)?;
        }
    }
    Ok(())
}
