//! The program `knights`. It reads arguments and files, and shows what the library finds.

#[cfg(target_os = "linux")]
mod allocator;
mod arguments;
mod budget;
mod command;
mod console;
mod drawing;
mod explanation;
mod failure;
mod input;
mod options;
mod reply;
mod tabulator;

use std::process::ExitCode;

use crate::console::Console;

fn main() -> ExitCode {
    let console = Console::new();
    let outcome =
        arguments::parse(&console).and_then(|command| command.map_or(Ok(()), |command| command.run(&console)));
    // The answers found before a failure are written all the same.
    let flushed = console.flush();
    outcome.and(flushed).map_or_else(|failure| failure.report(&console), |()| ExitCode::SUCCESS)
}
