//! What the commands that give one answer share: its format, its explanation and its budget.

use clap::Args;
use knights::internal::Step;

use crate::{
    budget::Budget,
    explanation::Explanation,
    failure::Result,
    options::{Format, Output},
};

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
    /// The output options, unless their format has no place for the explanation that was asked for.
    pub fn output(&self) -> Result<&Output> {
        if self.explain {
            self.output.among(&[Format::Text, Format::Json], "--explain")?;
        }
        Ok(&self.output)
    }

    pub fn explanation(&self, steps: impl FnOnce() -> Vec<Step>) -> Explanation {
        Explanation(self.explain.then(steps))
    }
}
