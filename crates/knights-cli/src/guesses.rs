//! Hints for common mistakes on the command line. A hint is given only where it is surely right.

use std::{ffi::OsStr, path::Path};

use clap::{Arg, Command};
use knights::internal::quoted;

const IN_SYMBOLS: &str = "for the count in terms of the sides, write `knights formula`, or `knights formula --square`";

const FORMULA_OF_MAX: &str = "formula gives counts, not maxima. For n ≥ 3, the maximum for knights on n×n is n²/2, rounded up. \
    For any piece, `knights max 9 --explain` shows the pattern and `knights table 20 --max` the sequence";

/// Options that people guess, and the ones that they mean.
const OPTIONS: [(&[&str], &str); 10] = [
    (&["--symmetry", "--symmetric", "--fundamental"], "--up-to symmetry"),
    (&["--rotation", "--rotations"], "--up-to rotation"),
    (&["--distinct", "--distinguishable", "--ordered", "--black-white"], "--labelled to tell the pieces apart"),
    (&["--black", "--white"], "--labelled for a black and a white piece, or --only for the squares of one colour"),
    (&["--torus", "--cylinder"], "--wrap torus, or --wrap cylinder"),
    (&["--knights"], "-k for the number of pieces"),
    (&["--pieces", "--kings", "--rooks", "--bishops"], "--piece for the kind of piece, and -k for their number"),
    (&["--queens"], "--piece queen and -k for their number, or --stars 1 for LinkedIn's Queens"),
    (&["--maximal", "--dominating"], "--rule maximal, or --rule dominating"),
    (&["--strict"], "`knights check` without it, which exits with status 4 if a position is not valid"),
];

/// Whether an unknown option is a prefix of a known one, or differs from it by one letter.
pub fn is_slip_for(option: &str, known: &str) -> bool {
    let [option, known] = [option, known].map(|name| name.trim_start_matches('-'));
    (option.len() > 2 && known.starts_with(option)) || knights_read::is_near_miss(option, known)
}

/// A message for an unknown option. `first_word` may name the command.
pub fn meant_option(option: &str, first_word: &OsStr, mut root: Command) -> Option<String> {
    if let Some((_, meant)) = OPTIONS.iter().find(|(guesses, _)| guesses.contains(&option)) {
        return Some(format!("there is no option {option}; write {meant}"));
    }
    root.build();
    let here = root.find_subcommand(first_word).map_or("count", Command::get_name);
    match (here, option.strip_prefix("--")) {
        ("formula", Some("max")) => return Some(FORMULA_OF_MAX.into()),
        ("formula", Some("min")) => {
            return Some(
                "formula gives counts, not minima; `knights table 10 --min --rule dominating` gives the sequence"
                    .into(),
            );
        }
        ("table", Some("explain")) => {
            return Some("a table has no explanation; `knights formula --square --explain` explains every line".into());
        }
        ("count", Some(goal @ ("max" | "min"))) => {
            return Some(format!("write `knights {goal} BOARD`, or -k {goal} to count those placements"));
        }
        _ => {}
    }
    let takes_it = |command: &&Command| command.get_arguments().any(|argument| is_spelled(argument, option));
    let homes: Vec<&str> = root.get_subcommands().filter(takes_it).map(Command::get_name).collect();
    if homes.is_empty() || homes.contains(&here) {
        return None;
    }
    Some(format!("{option} does not apply to {here}; it is an option of {}", homes.join(", ")))
}

fn is_spelled(argument: &Arg, option: &str) -> bool {
    match option.strip_prefix("--") {
        Some(long) => {
            argument.get_long() == Some(long) || argument.get_all_aliases().unwrap_or_default().contains(&long)
        }
        None => argument.get_short().is_some_and(|short| option == format!("-{short}")),
    }
}

/// A hint for words in place of a board that look like a misplaced or mistyped command.
pub fn meant_command(words: &[String], root: fn() -> Command) -> Option<String> {
    let is_word = |word: &&String| word.len() > 1 && word.bytes().all(|byte| byte.is_ascii_alphabetic());
    if !words.iter().any(|word| is_word(&word)) || meant_board(words).is_some() {
        return None;
    }
    let root = root();
    if let Some(command) = words.iter().find(|word| root.find_subcommand(word).is_some()) {
        return Some(format!("the command goes first: knights {command} …"));
    }
    let is_option = |word: &&String| root.get_arguments().any(|argument| argument.get_long() == Some(word));
    if let Some(option) = words.iter().find(is_option) {
        return Some(format!("{option} is an option and not a command; write --{option}"));
    }
    let word = quoted(words.first().filter(is_word)?);
    let commands: Vec<&str> = root.get_subcommands().map(Command::get_name).collect();
    Some(format!("{word} is neither a board such as 8x8 nor a command ({})", commands.join(", ")))
}

/// A hint for words in place of a board that are variables such as `r x c`, or a file's name.
pub fn meant_board(words: &[String]) -> Option<String> {
    let text = words.join(" ");
    let sides: Vec<&str> = text.split(['x', 'X', '×', ' ']).filter(|side| !side.is_empty()).collect();
    let is_symbol = |side: &&str| ["r", "c", "n", "m"].contains(&side.to_ascii_lowercase().as_str());
    let is_number = |side: &&str| side.bytes().all(|byte| byte.is_ascii_digit());
    match sides[..] {
        [side] if is_symbol(&side) => return Some(IN_SYMBOLS.into()),
        [rows, columns] if is_symbol(&rows) && is_symbol(&columns) => return Some(IN_SYMBOLS.into()),
        [side, symbol] | [symbol, side] if is_number(&side) && is_symbol(&symbol) => {
            return Some(format!("for the count in terms of one side, write `knights formula --rows {side}`"));
        }
        _ => {}
    }
    let [word] = words else { return None };
    let extension = Path::new(word).extension().and_then(OsStr::to_str);
    let has_extension =
        extension.is_some_and(|end| end.len() > 1 && end.bytes().all(|byte| byte.is_ascii_alphabetic()));
    if has_extension || Path::new(word).is_file() {
        let file = quoted(word);
        return Some(format!(
            "{file} looks like a file; a drawn board goes after --grid, and a list of boards after `knights batch`"
        ));
    }
    None
}
