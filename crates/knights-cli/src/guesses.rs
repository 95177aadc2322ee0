//! What people type that is no command line, and the words that they mean.

use std::{ffi::OsStr, path::Path};

use clap::{Arg, Command};
use knights::internal::quoted;

const IN_SYMBOLS: &str = "for the count in terms of the sides, write `knights formula`, or `knights formula --square`";

const FORMULA_OF_MAX: &str = "formula is for counts. The most knights on n×n are n²/2, rounded up, from n = 3 on; for any \
    piece, `knights max 9 --explain` shows the pattern and `knights table 20 --max` the sequence";

/// Options that people guess, and the ones that they mean.
const OPTIONS: [(&[&str], &str); 6] = [
    (&["--symmetry", "--symmetric", "--unique", "--distinct", "--fundamental"], "--up-to symmetry"),
    (&["--rotation", "--rotations"], "--up-to rotation"),
    (&["--torus", "--cylinder"], "--wrap torus, or --wrap cylinder"),
    (&["--knights", "--pieces", "--count", "-n"], "-k for the number of pieces"),
    (&["--queens", "--kings", "--rooks", "--bishops"], "--piece for the kind, and -k for the number of pieces"),
    (&["--maximal", "--dominating", "--cover"], "--rule maximal, or --rule dominating"),
];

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
            return Some("formula is for counts; `knights table 10 --min --rule dominating` gives the sequence".into());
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
    Some(format!("{option} has no meaning for {here}; it goes with {}", homes.join(", ")))
}

fn is_spelled(argument: &Arg, option: &str) -> bool {
    match option.strip_prefix("--") {
        Some(long) => {
            argument.get_long() == Some(long) || argument.get_all_aliases().unwrap_or_default().contains(&long)
        }
        None => argument.get_short().is_some_and(|short| option == format!("-{short}")),
    }
}

/// A message for words in place of a board, if they look meant as a command.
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

/// A message for words that are no board, if they are its sides in symbols or the name of a file.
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
