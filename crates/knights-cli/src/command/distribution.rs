use clap::Args;
use knights::{Counter, internal::Sought};
use knights_read::Asked;
use knights_write::{
    caption::{Subject, caption},
    json::Json,
    lines::Lines,
};

use crate::{
    console::Console,
    failure::Result,
    options::{
        checkpoint::Checkpoint,
        flags::DISTRIBUTION,
        output::{Format, NUMBERS},
        question::{Posed, Question},
        reply::Reply,
    },
};

#[derive(Args)]
pub struct Distribution {
    #[command(flatten)]
    question: Question<DISTRIBUTION>,
    #[command(flatten)]
    reply: Reply,
    #[command(flatten)]
    checkpoint: Checkpoint,
}

impl Distribution {
    pub fn run(self, console: &Console) -> Result<()> {
        let format = self.reply.format(&NUMBERS, "a distribution")?;
        let counter = self.reply.budget.counter(console)?;
        let Posed { problem, origin } = self.question.pose(Asked::Distribution, &self.reply.budget.limits, console)?;
        let ask = |counter: &mut Counter| counter.distribution(&problem);
        let Some(found) = self.checkpoint.run(Sought::Distribution, &problem, counter, console, ask)? else {
            return Ok(());
        };
        let steps = self.reply.explain(format, || found.steps(), console)?;
        match format {
            Format::Json => Json::new(console, origin, steps.as_deref()).distribution(&found)?,
            _ => Lines::new(format.of_lines(), origin, console).distribution(&found)?,
        }
        console.report(&found, || caption(&problem, Subject::Distribution, None));
        Ok(())
    }
}
