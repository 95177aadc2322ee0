//! The command line as a whole: which command it names, and what to say when it is malformed.

use std::ffi::OsString;

use clap::{
    CommandFactory, Parser,
    error::{ContextKind, ErrorKind},
};

use crate::{
    command::{Command, count::Count},
    console::Console,
    failure::{Failure, Result},
    guesses,
};

const ABOUT: &str = "\
Count non-attacking knights, exactly, on boards of any size

It also counts other pieces, covers, and the solutions of LinkedIn's Queens and Star Battle (--stars). In graph terms, \
a placement is an independent set of the piece's attack graph, or with --rule a maximal independent or dominating set.";

const EXAMPLES: &str = "\
Examples:
  knights 8x8                      two knights on a chessboard: 1848
  knights 8x8 --explain            the same, with the reasoning
  knights 2x3 --labelled           a black and a white knight: 26
  knights table 8                  every square board up to 8x8
  knights 1000x2000 -k 10          ten knights
  knights 8 -k 8 --piece queen     eight queens: 92
  knights max 8 --block a1 --show  the most that fit, drawn

`knights --help` has every option.
Exit status: 0 done, 1 failure, 2 invalid input, 3 over budget, 4 not valid (check).";

/// Count non-attacking knights, exactly, on boards of any size
#[derive(Parser)]
#[command(name = "knights", bin_name = "knights", version, after_help = EXAMPLES, max_term_width = 100)]
#[command(long_about = ABOUT, args_conflicts_with_subcommands = true)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    count: Count,
}

/// Reads the command line, and runs its command.
pub fn run(console: &Console) -> Result<()> {
    let mut words: Vec<OsString> = std::env::args_os().map(shielded).collect();
    if words.len() < 2 {
        words = vec!["knights".into(), "-h".into()];
    }
    match Arguments::try_parse_from(&words) {
        Ok(Arguments { command: Some(command), .. }) => command.run(Arguments::command, console),
        Ok(Arguments { count, .. }) => match guesses::meant_command(&count.question.words, Arguments::command) {
            Some(message) => Err(Failure::invalid(message)),
            None => count.run(console),
        },
        Err(help) if !help.use_stderr() => Ok(help.print()?),
        Err(error) => Err(malformed(error, &words[1])),
    }
}

fn malformed(mut error: clap::Error, first_word: &OsString) -> Failure {
    if error.kind() == ErrorKind::UnknownArgument
        && let Some(option) = error.get(ContextKind::InvalidArg).map(ToString::to_string)
    {
        if let Some(message) = guesses::meant_option(&option, first_word, Arguments::command()) {
            return Failure::invalid(message);
        }
        // A wrong hint is worse than none, and clap also suggests options that only share a few letters.
        let suggested = error.get(ContextKind::SuggestedArg).map(ToString::to_string);
        if suggested.is_some_and(|known| !guesses::is_slip_for(&option, &known)) {
            error.remove(ContextKind::SuggestedArg);
            error.remove(ContextKind::Usage);
        }
    }
    let _ = error.print();
    Failure::reported()
}

/// Prefixes a space to a negative number, so that it is not taken for an option and gets a proper error message.
fn shielded(word: OsString) -> OsString {
    match word.to_str() {
        Some(text) if text.starts_with('-') && text[1..].starts_with(|c: char| c.is_ascii_digit()) => {
            format!(" {text}").into()
        }
        _ => word,
    }
}
