use clap::Args;
use knights::{
    Counter, Number, Shape,
    internal::{Sought, positive},
};
use knights_write::{
    caption::{Subject, caption, size_of_family},
    formula, generating,
    json::Json,
    sink::Sink,
};

use crate::{
    console::Console,
    failure::{Failure, Result},
    options::{checkpoint::Checkpoint, flags::FORMULA, output::Format, question::Question, reply::Reply},
};

#[derive(Args)]
#[command(mut_arg("format", |format| format.help("text, latex, python or json")))]
pub struct Formula {
    #[command(flatten)]
    question: Question<FORMULA>,
    /// Give the formula for an n×n board, instead of r×c
    #[arg(long, help_heading = "Board")]
    square: bool,
    /// Give the formula for R rows and c columns
    #[arg(long, value_name = "R", conflicts_with = "square", help_heading = "Board")]
    rows: Option<String>,
    /// Give the generating function and its recurrence, for --square or --rows; -k any implies it
    #[arg(long, help_heading = "Output")]
    gf: bool,
    #[command(flatten)]
    reply: Reply,
    #[command(flatten)]
    checkpoint: Checkpoint,
}

impl Formula {
    pub fn run(self, console: &Console) -> Result<()> {
        let mut options = self.question.options()?;
        let problem = options.family()?;
        console.remarks_on(&mut options);
        let shape = match &self.rows {
            Some(text) => Shape::Rows(positive("--rows", text)?),
            None if self.square => Shape::Square,
            None => Shape::Rectangle,
        };
        let format = self.reply.format(&[Format::Text, Format::Latex, Format::Python, Format::Json], "a formula")?;
        let counter = self.reply.budget.counter(console)?;
        let caption = || caption(&problem, Subject::Count, Some(&size_of_family(&shape, 'c')));

        if !self.gf && *problem.get_number() != Number::Any {
            let ask = |counter: &mut Counter| counter.formula(&problem, shape.clone());
            let found = self.checkpoint.run(Sought::Formula(shape.clone()), &problem, counter, console, ask)?;
            let Some(found) = found else { return Ok(()) };
            let steps = self.reply.explain(format, || found.steps(), console)?;
            match format {
                Format::Json => formula::json(&found, &shape, Json::new(console, 1, steps.as_deref()))?,
                Format::Latex => console.print(&formula::latex(found.value()))?,
                Format::Python => console.print(&formula::python(found.value()))?,
                _ => console.print(&format!("{}\n", found.value()))?,
            }
            console.report(&found, caption);
            return Ok(());
        }

        if shape == Shape::Rectangle {
            return Err(Failure::invalid("a generating function has only one variable; add --rows R or --square"));
        }
        let ask = |counter: &mut Counter| counter.generating_function(&problem, shape.clone());
        let found = self.checkpoint.run(Sought::GeneratingFunction(shape.clone()), &problem, counter, console, ask)?;
        let Some(found) = found else { return Ok(()) };
        let steps = self.reply.explain(format, || found.steps(), console)?;
        match format {
            Format::Json => generating::json(&found, &shape, Json::new(console, 1, steps.as_deref()))?,
            Format::Latex => console.print(&generating::latex(found.value()))?,
            Format::Python => console.print(&generating::python(found.value()))?,
            _ => console.print(&generating::text(found.value()))?,
        }
        console.report(&found, caption);
        Ok(())
    }
}
