use std::{
    io::{self, IsTerminal, Write},
    ops::RangeInclusive,
    path::Path,
};

use clap::Args;
use knights::{
    Board, Boards, Entries, Goal, Natural, Problem,
    internal::{positive, whole},
};
use knights_read::{Asked, Options};
use knights_write::{
    lines::{Lines, TwoKnights},
    table,
};

use super::many_boards::{ManyBoards, report};
use crate::{
    console::Console,
    failure::{Failure, Result},
    input,
    options::{flags::TABLE, question::Question},
};

#[derive(Args)]
pub struct Table {
    /// The sides: N for 1 to N, or A..B for A to B, where A may be 0 [default: read from standard input]
    #[arg(value_name = "N|A..B")]
    range: Option<String>,
    #[command(flatten)]
    question: Question<TABLE>,
    /// Fix the number of rows, so that only the columns grow
    #[arg(long, value_name = "R", help_heading = "Board")]
    rows: Option<String>,
    /// Count rectangles too, in antidiagonal order: 1x1, 1x2, 2x1, 1x3, …
    #[arg(long, conflicts_with = "rows", help_heading = "Board")]
    antidiagonals: bool,
    /// With -k each, start each board's lines at this many pieces [default: 0]
    #[arg(long, value_name = "K", help_heading = "Pieces", hide_short_help = true)]
    from_k: Option<String>,
    #[command(flatten)]
    reply: ManyBoards,
}

impl Table {
    pub fn run(self, console: &Console) -> Result<()> {
        let mut options = self.question.options()?;
        let entries = match self.reply.goal() {
            Some(Goal::Max) => Entries::Max,
            Some(Goal::Min) => Entries::Min,
            None => options.entries(),
        };
        let asked = self.reply.asked();
        options.refuse_conflicts(asked)?;
        options.refuse_dropped(asked)?;
        let mut counter = if entries == Entries::Count && TwoKnights::of_options(&mut options).is_some() {
            self.reply.budget.counter_for_two_knights(console)?
        } else {
            options.max_memory = self.reply.budget.limits.memory()?;
            self.reply.budget.counter(console)?
        };
        let mut lines = Lines::new(self.reply.format()?.of_lines(), options.origin(), console)
            .fewest_pieces(self.fewest_pieces(entries)?);
        let ask = move |board| problem_on(board, &mut options, asked);
        let mut table = knights::Table::new(self.sides()?, self.boards()?, entries, ask)?;
        if let Err(failure) = table::write(&mut table, &mut counter, &mut lines) {
            // Work is cancelled only when the output has failed, so that failure is the one to report.
            console.flush()?;
            return Err(failure);
        }
        report(&lines, console);
        Ok(())
    }

    fn fewest_pieces(&self, entries: Entries) -> Result<u64> {
        let Some(text) = &self.from_k else { return Ok(0) };
        if entries != Entries::EachNumber {
            return Err(Failure::invalid("--from-k needs -k each"));
        }
        Ok(whole("--from-k", text)?.to_u64().unwrap_or(u64::MAX))
    }

    fn boards(&self) -> Result<Boards> {
        Ok(match &self.rows {
            Some(text) => Boards::Rows(positive("--rows", text)?),
            None if self.antidiagonals => Boards::Antidiagonals,
            None => Boards::Squares,
        })
    }

    fn sides(&self) -> Result<RangeInclusive<Natural>> {
        let text = match &self.range {
            Some(text) => text.clone(),
            None => range_on_standard_input()?,
        };
        Ok(match text.split_once("..") {
            Some((first, last)) => whole("first side", first)?..=whole("last side", last)?,
            None => 1.into()..=positive("last side", &text)?,
        })
    }
}

fn range_on_standard_input() -> Result<String> {
    // Someone who types a number expects the table after Enter, not after the end of the input.
    if io::stdin().is_terminal() {
        return Ok(io::stdin().lines().next().and_then(io::Result::ok).unwrap_or_default());
    }
    let path = Path::new("-");
    let value = knights_read::single_value(input::open(path)?);
    Ok(value.map_err(|error| error.about(input::name(path)))?)
}

fn problem_on(board: Board, options: &mut Options, asked: Asked) -> Result<Problem> {
    let problem = options.problem_on(board, asked)?;
    // The table's closure cannot borrow the console. The table sets up its last board before it writes any line, so
    // these notes still come first.
    for remark in options.remarks() {
        let _ = writeln!(io::stderr(), "note: {remark}");
    }
    Ok(problem)
}
