use clap::Args;
use knights::{
    Natural,
    internal::{self, Column, Object},
};

use crate::{
    budget::report_check,
    console::Console,
    drawing,
    failure::Result,
    options::{self, Format, Rules, Size},
    reply::Reply,
};

#[derive(Args)]
pub struct Max {
    #[command(flatten)]
    size: Size,
    #[command(flatten)]
    rules: Rules,
    /// Also draw a placement of that many
    #[arg(long, help_heading = "Output")]
    show: bool,
    #[command(flatten)]
    reply: Reply,
}

impl Max {
    pub fn run(self, console: &Console) -> Result<()> {
        let problem = self.rules.problem(self.size.board()?)?;
        let format = self.reply.output()?.tabular()?;
        if self.show {
            self.reply.output()?.among(&[Format::Text, Format::Json], "--show")?;
        }
        let index = options::index(problem.board(), format)?;
        let mut counter = self.reply.budget.counter(console)?;
        let placement = self.show.then(|| counter.fullest(&problem)).transpose()?;
        let max = placement
            .as_ref()
            .map_or_else(|| counter.max(&problem), |squares| Ok(Natural::from(squares.len() as u64)))?;
        let explanation = self.reply.explanation(|| internal::explain_max(&problem, &max, &counter));
        if format == internal::Format::Json {
            let mut object = Object::sides(&problem).text("max", &max).options(&problem);
            if let Some(squares) = placement {
                object = object.texts("placement", drawing::names(&problem, &squares)?);
            }
            console.print(&explanation.add_to(object).line())?;
        } else {
            let line = internal::max_line(format, index, &problem, &max);
            let drawing = placement.map(|squares| drawing::draw(&problem, &squares)).unwrap_or_default();
            console.print(&(explanation.text() + internal::header(format, Column::Max) + &line + &drawing))?;
        }
        report_check(&counter, console);
        Ok(())
    }
}
