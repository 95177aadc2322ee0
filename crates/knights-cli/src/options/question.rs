//! The part of a command line that describes the question: the board, and the flags of [`FLAGS`].

use std::path::{Path, PathBuf};

use clap::{Arg, ArgAction, ArgMatches, Args, Command, FromArgMatches};
use knights::{Board, Problem, internal::positive};
use knights_read::{Asked, Field, Kind, Options, Value};

use super::{
    budget::Limits,
    flags::{BATCH, CHECK, Commands, FLAGS, Flag, ONE_BOARD},
};
use crate::{
    console::Console,
    failure::{Failure, Result},
    guesses, input,
};

const BOARD: &str = "board";

/// The values given for the flags that `COMMAND` takes.
pub struct Question<const COMMAND: Commands> {
    /// The positional arguments.
    pub words: Vec<String>,
    given: Vec<(Field, Written)>,
}

/// A problem on one board.
pub struct Posed {
    pub problem: Problem,
    /// The number of the first row and column in the output.
    pub origin: u64,
}

enum Written {
    Text(String),
    File(PathBuf),
}

impl<const COMMAND: Commands> Question<COMMAND> {
    fn flags() -> impl Iterator<Item = &'static Flag> {
        FLAGS.iter().filter(|flag| flag.commands & COMMAND != 0)
    }

    /// The options, with their files opened.
    pub fn options(&self) -> Result<Options> {
        let mut options = Options::default();
        for (field, written) in &self.given {
            let value = match written {
                Written::Text(text) => Value::Text(text.clone()),
                Written::File(_) if Self::reads_many(*field) => continue,
                Written::File(_) if *field == Field::Fen => {
                    return Err(Failure::invalid("only `knights check` reads a file of positions with --fen @FILE"));
                }
                Written::File(path) => Value::File(input::file(path)?),
            };
            options.set(*field, value)?;
        }
        let with_guess = |failure| guesses::meant_board(&self.words).map_or(failure, Failure::invalid);
        if let Some(board) = board(&self.words).map_err(with_guess)? {
            options.set_sides(&board);
        }
        Ok(options)
    }

    /// Reads the problem on one board, and shows any remarks about its files.
    pub fn pose(&self, asked: Asked, limits: &Limits, console: &Console) -> Result<Posed> {
        let mut options = self.options()?;
        options.max_memory = limits.memory()?;
        options.refuse_dropped(asked)?;
        let problem = options.problem(asked)?;
        console.remarks_on(&mut options);
        Ok(Posed { problem, origin: options.origin() })
    }

    /// Whether the command answers each item in the file of this option. Such a file is left out of the options.
    fn reads_many(field: Field) -> bool {
        matches!((COMMAND, field), (CHECK, Field::Fen) | (BATCH, Field::Regions | Field::Weights))
    }

    /// The file of an option that holds many items, such as `check --fen @FILE`.
    pub fn file_of_many(&self, field: Field) -> Option<&Path> {
        self.given.iter().find_map(|given| match given {
            (name, Written::File(path)) if *name == field => Some(path.as_path()),
            _ => None,
        })
    }
}

fn board(words: &[String]) -> Result<Option<Board>> {
    const TIMES: [char; 3] = ['x', 'X', '×'];
    let words: Vec<&str> = words.iter().map(String::as_str).collect();
    let board = match words[..] {
        [] => return Ok(None),
        [board] => board.parse()?,
        [rows, columns] | [rows, "x" | "X" | "×", columns] if !rows.contains(TIMES) => {
            Board::new(positive("rows", rows)?, positive("columns", columns)?)?
        }
        _ => return Err(Failure::invalid("a board has two sides, as in 8x8; the number of pieces goes after -k")),
    };
    Ok(Some(board))
}

fn written(field: Field, matches: &ArgMatches) -> Vec<Written> {
    let name = field.name();
    let text_or_file = |text: &String| match text.strip_prefix('@') {
        Some(path) if field.kind() == Kind::Squares || field == Field::Fen => Written::File(Path::new(path).into()),
        _ => Written::Text(text.clone()),
    };
    match field.kind() {
        Kind::Flag if matches.get_flag(name) => vec![Written::Text("true".into())],
        Kind::Flag => Vec::new(),
        Kind::Drawing => matches.get_one(name).cloned().map(Written::File).into_iter().collect(),
        _ => matches.get_many(name).into_iter().flatten().map(text_or_file).collect(),
    }
}

impl<const COMMAND: Commands> FromArgMatches for Question<COMMAND> {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let mut question = Self { words: Vec::new(), given: Vec::new() };
        if COMMAND & ONE_BOARD != 0 {
            question.words = matches.get_many(BOARD).into_iter().flatten().cloned().collect();
        }
        for Flag { field, .. } in Self::flags() {
            question.given.extend(written(*field, matches).into_iter().map(|value| (*field, value)));
        }
        Ok(question)
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        *self = Self::from_arg_matches(matches)?;
        Ok(())
    }
}

impl<const COMMAND: Commands> Args for Question<COMMAND> {
    fn augment_args(mut command: Command) -> Command {
        if COMMAND & ONE_BOARD != 0 {
            let help = "Rows and columns: 8x8, 8 8, or 8 for a square. A side may have 100,000 digits";
            command = command.arg(Arg::new(BOARD).value_name("BOARD").action(ArgAction::Append).help(help));
        }
        command.args(Self::flags().map(|flag| flag.argument(COMMAND)))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}
