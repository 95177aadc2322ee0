//! The project's chores. Each installs what it needs, so that it works on a fresh machine.

mod bench;
mod browser;
mod python;
mod setup;
mod shell;
mod test;
mod web;

use std::process::ExitCode;

const USAGE: &str = "\
Usage: cargo xtask TASK

  test          run every check and test, the browser's and Python's included
  python        check and test the Python package alone
  web           build the calculator page, dist/index.html
  bench [WORD]  time the release build against its peers (needs Python and a C++ compiler);
                with WORD, only the rows whose group, question or peer contains it";

fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let outcome = match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["test"] => test::run(),
        ["python"] => test::python_alone(),
        ["bench"] => bench::run(""),
        ["bench", word] => bench::run(word),
        ["web"] => web::build(),
        [] | ["help" | "--help" | "-h"] => {
            println!("{USAGE}");
            Ok(())
        }
        _ => {
            eprintln!("{USAGE}");
            return ExitCode::from(2);
        }
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}
