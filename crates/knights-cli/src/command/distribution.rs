use clap::Args;
use knights::internal::{self, Column, Format, Object};

use crate::{
    budget::report_check,
    console::Console,
    failure::Result,
    options::{Counting, Rules, Size},
    reply::Reply,
};

#[derive(Args)]
pub struct Distribution {
    #[command(flatten)]
    size: Size,
    #[command(flatten)]
    rules: Rules,
    #[command(flatten)]
    counting: Counting,
    #[command(flatten)]
    reply: Reply,
}

impl Distribution {
    pub fn run(self, console: &Console) -> Result<()> {
        let problem = self.counting.apply(self.rules.problem(self.size.board()?)?)?;
        let format = self.reply.output()?.tabular()?;
        let mut counter = self.reply.budget.counter(console)?;
        let counts = counter.distribution(&problem)?;
        let explanation = self.reply.explanation(|| internal::explain_method(&counter));
        if format == Format::Json {
            let object =
                Object::sides(&problem).json("labelled", self.counting.labelling.labelled).texts("counts", &counts);
            console.print(&explanation.add_to(object.options(&problem)).line())?;
        } else {
            console.print(&(explanation.text() + internal::header(format, Column::Count)))?;
            let sides = format!("{},{}", problem.board().rows(), problem.board().columns());
            for (k, count) in counts.iter().enumerate() {
                console.print(&if format == Format::Csv {
                    format!("{sides},{k},{count}\n")
                } else {
                    format!("{k} {count}\n")
                })?;
            }
        }
        report_check(&counter, console);
        Ok(())
    }
}
