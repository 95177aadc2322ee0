use clap::{Args, CommandFactory};
use clap_complete::Shell;

use crate::{arguments::Arguments, console::Console, failure::Result};

#[derive(Args)]
pub struct Completions {
    /// The shell to complete in
    shell: Shell,
}

impl Completions {
    pub fn run(self, console: &Console) -> Result<()> {
        console.append(|text| clap_complete::generate(self.shell, &mut Arguments::command(), "knights", text))
    }
}
