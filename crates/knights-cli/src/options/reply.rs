//! What the commands that give one answer share: its format, its explanation and its budget.

use clap::Args;
use knights::Step;
use knights_write::{sink::Sink, steps};

use super::{
    budget::Budget,
    output::{Format, Output},
};
use crate::{console::Console, failure::Result};

#[derive(Args)]
pub struct Reply {
    /// Show the reasoning, with this problem's numbers
    #[arg(long, help_heading = "Output")]
    explain: bool,
    #[command(flatten)]
    output: Output,
    #[command(flatten)]
    pub budget: Budget,
}

impl Reply {
    /// The chosen format, which must be one of `suitable`. With `--explain` it must be text or JSON.
    pub fn format(&self, suitable: &[Format], subject: &str) -> Result<Format> {
        let format = self.output.among(suitable, subject)?;
        if self.explain { self.output.among(&[Format::Text, Format::Json], "--explain") } else { Ok(format) }
    }

    /// Returns the steps if they were asked for. In the text format they precede the result, so they are also written
    /// now.
    pub fn explain(
        &self,
        format: Format,
        steps: impl FnOnce() -> Vec<Step>,
        console: &Console,
    ) -> Result<Option<Vec<Step>>> {
        if !self.explain {
            return Ok(None);
        }
        let steps = steps();
        if format == Format::Text {
            console.print(&steps::text(&steps))?;
        }
        Ok(Some(steps))
    }
}
