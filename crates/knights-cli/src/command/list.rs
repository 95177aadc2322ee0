use std::hash::{BuildHasher, RandomState};

use clap::Args;
use knights::{
    Position,
    internal::{placed_position, whole},
};
use knights_read::Asked;
use knights_write::{sink::Sink, style::Style, svg};

use super::placements::PlacementWriter;
use crate::{
    console::Console,
    failure::{Failure, Result},
    options::{
        budget::Limits,
        flags::LIST,
        output::{
            Format::{Fen, Json, Pairs, Permutation, Svg, Text},
            Output,
        },
        question::Question,
    },
};

/// The most diagrams in one picture.
const MAX_DIAGRAMS: usize = 1000;
/// This many placements are flushed one by one, since a user may be watching and the next may take long.
const WATCHED: u64 = 100;

type Listed = Result<Position, knights::Error>;

#[derive(Args)]
#[command(mut_arg("format", |format| format.help("text, json, pairs, permutation, fen, or svg for one picture of them all")))]
pub struct List {
    #[command(flatten)]
    question: Question<LIST>,
    /// Draw each placement
    #[arg(long, help_heading = "Output")]
    show: bool,
    /// Stop after this many placements; 0 with --format svg draws the unsolved puzzle
    #[arg(long, value_name = "N", help_heading = "Output")]
    limit: Option<String>,
    /// Give this many random placements, drawn independently and uniformly
    #[arg(long, value_name = "N", help_heading = "Output")]
    random: Option<String>,
    /// Make --random repeatable: a whole number below 2^64
    #[arg(long, value_name = "S", requires = "random", help_heading = "Output")]
    seed: Option<String>,
    #[command(flatten)]
    output: Output,
    #[command(flatten)]
    limits: Limits,
}

impl List {
    pub fn run(self, console: &Console) -> Result<()> {
        let format = if self.show {
            self.output.among(&[Text, Fen, Svg], "drawings")?
        } else {
            self.output.among(&[Text, Json, Pairs, Permutation, Fen, Svg], "a list")?
        };
        let limit = at_most("--limit", &self.limit)?.min(at_most("--random", &self.random)?);
        let mut counter = self.limits.counter(console)?;
        let posed = self.question.pose(Asked::Placements, &self.limits, console)?;
        if limit == 0 && format == Svg {
            return Ok(console.print(&svg::draw_puzzle(&placed_position(&posed.problem), &Style::of(&posed.problem))?)?);
        }
        let positions: Box<dyn Iterator<Item = Listed>> = match self.random {
            Some(_) => Box::new(counter.samples(&posed.problem, self.seed()?)?),
            None => Box::new(counter.placements(&posed.problem)?),
        };
        console.begin();
        let mut positions = (0..limit).zip(positions).map(|(_, position)| position).peekable();
        if limit > 0 && positions.peek().is_none() {
            console.note("there is no such placement");
            return Ok(());
        }
        if format == Svg {
            return write_sheet(positions, &Style::of(&posed.problem), console);
        }
        write_each(PlacementWriter::new(&posed, format, self.show, console), positions, console)
    }

    fn seed(&self) -> Result<u64> {
        let Some(text) = &self.seed else { return Ok(RandomState::new().hash_one(())) };
        let seed = whole("--seed", text)?.to_u64();
        seed.ok_or_else(|| Failure::invalid("--seed: the number is too large; it must be below 2^64"))
    }
}

/// Reads a limit on the number of placements. A missing one, or one above 2^64, means no limit.
fn at_most(option: &str, text: &Option<String>) -> Result<u64> {
    match text {
        Some(text) => Ok(whole(option, text)?.to_u64().unwrap_or(u64::MAX)),
        None => Ok(u64::MAX),
    }
}

fn write_each(mut writer: PlacementWriter, positions: impl Iterator<Item = Listed>, console: &Console) -> Result<()> {
    for (index, position) in (0..).zip(positions) {
        writer.write(&position?)?;
        if index < WATCHED {
            console.flush()?;
        }
    }
    Ok(())
}

fn write_sheet(positions: impl Iterator<Item = Listed>, style: &Style, console: &Console) -> Result<()> {
    let positions: Vec<Position> = positions.take(MAX_DIAGRAMS + 1).collect::<Result<_, _>>()?;
    if positions.len() > MAX_DIAGRAMS {
        return Err(Failure::invalid(format!("one picture holds at most {MAX_DIAGRAMS} diagrams; add --limit N")));
    }
    Ok(console.print(&svg::draw_sheet(&positions, style)?)?)
}
