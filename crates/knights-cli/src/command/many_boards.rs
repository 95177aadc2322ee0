//! The options that `table` and `batch` share.

use clap::Args;
use knights::{Goal, internal::counted};
use knights_read::Asked;
use knights_write::{lines::Lines, sink::Sink};

use crate::{
    console::Console,
    failure::Result,
    options::{
        budget::Budget,
        output::{Format, NUMBERS, Output},
    },
};

#[derive(Args)]
pub struct ManyBoards {
    /// Give the most pieces that fit, instead of a count
    #[arg(long, conflicts_with_all = ["labelled", "mod", "up-to"], help_heading = "Pieces")]
    max: bool,
    /// Give the fewest pieces that cover the board under --rule, instead of a count
    #[arg(long, conflicts_with_all = ["max", "labelled", "mod", "up-to"], help_heading = "Pieces")]
    min: bool,
    #[command(flatten)]
    output: Output,
    #[command(flatten)]
    pub budget: Budget,
}

impl ManyBoards {
    /// Which optimum is asked for, or `None` for counts.
    pub fn goal(&self) -> Option<Goal> {
        match (self.max, self.min) {
            (true, _) => Some(Goal::Max),
            (_, true) => Some(Goal::Min),
            _ => None,
        }
    }

    pub fn asked(&self) -> Asked {
        if self.goal().is_some() { Asked::Optimum } else { Asked::Placements }
    }

    pub fn format(&self) -> Result<Format> {
        self.output.among(&NUMBERS, "lines of numbers")
    }
}

/// Reports the verifications after the last line.
pub fn report<S: Sink>(lines: &Lines<S>, console: &Console) {
    let heading = format!("verified {}:", counted(lines.written(), "line"));
    match lines.verifications() {
        [] => {}
        [only] => console.remark(&format!("{heading} {only}")),
        several => console.remark(&format!("{heading}\n  {}", several.join("\n  "))),
    }
}
