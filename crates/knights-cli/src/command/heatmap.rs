use clap::Args;
use knights::internal::placed_position;
use knights_read::Asked;
use knights_write::{
    caption::{Subject, caption},
    heatmap,
    json::Json,
    sink::Sink,
    style::Style,
    svg,
};

use crate::{
    console::Console,
    failure::Result,
    options::{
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
        if format == Format::Svg && problem.modulus().is_some() {
            return Err(heatmap::residues_refused().into());
        }
        let found = counter.heatmap(&problem)?;
        let steps = self.reply.explain(format, || found.steps(), console)?;
        match format {
            Format::Json => Json::new(console, origin, steps.as_deref()).heatmap(&found)?,
            Format::Csv => heatmap::csv(found.value(), console)?,
            Format::Svg => {
                let rows = Vec::from_iter(found.value().rows());
                let placements = found.value().placements();
                console.print(&svg::draw_heatmap(
                    &placed_position(&problem),
                    &Style::of(&problem),
                    &rows,
                    placements,
                )?)?;
            }
            _ => heatmap::text(found.value(), console)?,
        }
        console.report(&found, || caption(&problem, Subject::Count, None));
        Ok(())
    }
}
