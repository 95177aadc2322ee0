use clap::Args;
use knights_read::Asked;
use knights_write::{caption::Subject, heatmap, json, sink::Sink, svg};

use crate::{
    console::Console,
    failure::{Failure, Result},
    options::{
        budget::report,
        flags::HEATMAP,
        output::Format,
        question::{Posed, Question},
        reply::Reply,
    },
};

#[derive(Args)]
#[command(mut_arg("format", |format| format.help("text, csv, json, or svg for a shaded board")))]
pub struct Heatmap {
    #[command(flatten)]
    question: Question<HEATMAP>,
    #[command(flatten)]
    reply: Reply,
}

impl Heatmap {
    pub fn run(self, console: &Console) -> Result<()> {
        let format = self.reply.format(&[Format::Text, Format::Csv, Format::Json, Format::Svg], "a heat map")?;
        let mut counter = self.reply.budget.counter(console)?;
        let Posed { problem, origin } = self.question.pose(Asked::Placements, &self.reply.budget.limits, console)?;
        if format == Format::Svg {
            heatmap::refuse_residues(&problem)?;
        }
        let found = counter.heatmap(&problem)?;
        let steps = self.reply.explain(format, || found.steps(), console)?;
        match format {
            Format::Json => json::write(json::heatmap(&found).origin(origin), steps.as_deref(), console)?,
            Format::Csv => heatmap::csv(found.value(), console)?,
            Format::Svg => console.print(&svg::document::draw(&heatmap::picture::<Failure>(&found)?))?,
            _ => heatmap::text(found.value(), console)?,
        }
        console.caption(&problem, Subject::Count, None);
        report(&found, found.remark(), found.verification(), console);
        Ok(())
    }
}
