use clap::Args;
use knights::internal::{Object, whole};

use crate::{
    budget::Limits,
    console::Console,
    drawing,
    failure::Result,
    options::{Format, Output, Pieces, Rules, Size},
};

#[derive(Args)]
#[command(mut_arg("format", |format| format.help("text or json").hide_possible_values(true)))]
pub struct List {
    #[command(flatten)]
    pieces: Pieces,
    #[command(flatten)]
    size: Size,
    #[command(flatten)]
    rules: Rules,
    /// Draw each placement
    #[arg(long, help_heading = "Output")]
    show: bool,
    /// Stop after this many placements
    #[arg(long, value_name = "N", help_heading = "Output")]
    limit: Option<String>,
    #[command(flatten)]
    output: Output,
    #[command(flatten)]
    limits: Limits,
}

impl List {
    pub fn run(self, console: &Console) -> Result<()> {
        let problem = self.rules.problem(self.size.board()?)?.number(self.pieces.number()?);
        let format = match self.show {
            true => self.output.among(&[Format::Text], "drawings")?,
            false => self.output.among(&[Format::Text, Format::Json], "a list")?,
        };
        let limit = self.limit.as_deref().map(|text| whole("--limit", text)).transpose()?;
        let limit = limit.and_then(|limit| limit.to_u64()).unwrap_or(u64::MAX);
        for (index, placement) in (0..limit).zip(self.limits.counter()?.placements(&problem)?) {
            let placement = placement?;
            console.print(&match format {
                Format::Json => Object::default().texts("placement", drawing::names(&problem, &placement)?).line(),
                _ if self.show => if index > 0 { "\n" } else { "" }.to_owned() + &drawing::draw(&problem, &placement),
                _ => drawing::names(&problem, &placement)?.join(" ") + "\n",
            })?;
            // The first few are what someone watches for, and the next may be long in coming.
            if index < 100 {
                console.flush()?;
            }
        }
        Ok(())
    }
}
