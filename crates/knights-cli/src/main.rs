//! The program `knights`. It reads arguments and files, and shows what the library finds.

mod allocator;
mod arguments;
mod bar;
mod checkpoint;
mod command;
mod console;
mod failure;
mod guesses;
mod input;
mod interrupt;
mod machine;
mod options;

use std::{io::ErrorKind, process::ExitCode};

use crate::console::Console;

fn main() -> ExitCode {
    let console = Console::new();
    let outcome = arguments::run(&console);
    // Answers that were found before a failure are still written.
    let flushed = console.flush();
    let failure = match (outcome, flushed) {
        (Ok(()), Ok(())) => return ExitCode::SUCCESS,
        // Failing to write a verdict is an error, unless the reader has only closed the pipe.
        (Err(failure), Err(cause)) if failure.message.is_none() && cause.kind() != ErrorKind::BrokenPipe => {
            cause.into()
        }
        (Err(failure), _) => failure,
        (Ok(()), Err(cause)) => cause.into(),
    };
    if let Some(message) = &failure.message {
        console.remark(&format!("error: {message}"));
    }
    failure.status.into()
}
