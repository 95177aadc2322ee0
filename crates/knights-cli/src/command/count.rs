use clap::Args;
use knights::internal::Sought;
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
        flags::COUNT,
        output::{Format, NUMBERS},
        question::{Posed, Question},
        reply::Reply,
    },
};

#[derive(Args)]
pub struct Count {
    #[command(flatten)]
    pub question: Question<COUNT>,
    #[command(flatten)]
    reply: Reply,
    #[command(flatten)]
    checkpoint: Checkpoint,
}

impl Count {
    pub fn run(self, console: &Console) -> Result<()> {
        let format = self.reply.format(&NUMBERS, "a count")?;
        let counter = self.reply.budget.counter(console)?;
        let Posed { problem, origin } = self.question.pose(Asked::Placements, &self.reply.budget.limits, console)?;
        let index = format.index(problem.board())?;
        let answer =
            self.checkpoint.run(Sought::Count, &problem, counter, console, |counter| counter.count(&problem))?;
        let Some(answer) = answer else { return Ok(()) };
        let steps = self.reply.explain(format, || answer.steps(), console)?;
        match format {
            Format::Json => Json::new(console, origin, steps.as_deref()).count(&answer)?,
            _ => Lines::new(format.of_lines(), origin, console).count(index, &answer)?,
        }
        console.report(&answer, || caption(&problem, Subject::Count, None));
        Ok(())
    }
}
