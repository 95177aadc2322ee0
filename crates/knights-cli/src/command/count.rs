use clap::Args;
use knights::internal::{self, Column, Format};

use crate::{
    budget::report_check,
    console::Console,
    failure::Result,
    options::{self, Counting, Pieces, Rules, Size},
    reply::Reply,
};

#[derive(Args)]
pub struct Count {
    #[command(flatten)]
    pieces: Pieces,
    #[command(flatten)]
    size: Size,
    #[command(flatten)]
    rules: Rules,
    #[command(flatten)]
    counting: Counting,
    #[command(flatten)]
    reply: Reply,
}

impl Count {
    pub fn run(self, console: &Console) -> Result<()> {
        let problem = self.counting.apply(self.rules.problem(self.size.board()?)?)?.number(self.pieces.number()?);
        let format = self.reply.output()?.tabular()?;
        let index = options::index(problem.board(), format)?;
        let mut counter = self.reply.budget.counter(console)?;
        let answer = counter.count(&problem)?;
        let explanation = self.reply.explanation(|| internal::explain(&problem, &answer));
        console.print(&match format {
            Format::Json => explanation.add_to(internal::count_object(&problem, &answer)).line(),
            _ => {
                explanation.text()
                    + internal::header(format, Column::Count)
                    + &internal::line(format, index, &problem, &answer)
            }
        })?;
        report_check(&counter, console);
        Ok(())
    }
}
