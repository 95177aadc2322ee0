//! Runs a file of examples. Each is an input, `=>` on a line of its own, and what is read; `---` separates them.
//! `BLESS=1` rewrites the results with what is read now.

use std::fs;

use knights::Position;
use knights_read::{Error, Field, File, Options, Value};

const SEPARATOR: &str = "\n\n---\n";

fn path(name: &str) -> String {
    format!("{}/tests/suite/examples/{name}.txt", env!("CARGO_MANIFEST_DIR"))
}

/// Each input of a file, with its result.
pub fn of(name: &str) -> Vec<(String, String)> {
    let text = fs::read_to_string(path(name)).unwrap().replace("\r\n", "\n");
    let examples = text.strip_suffix('\n').unwrap().split(SEPARATOR).map(|text| text.split_once("\n=>\n").unwrap());
    examples.map(|(input, expected)| (input.into(), expected.into())).collect()
}

pub fn check(name: &str, read: impl Fn(&str) -> String) {
    let is_blessed = std::env::var_os("BLESS").is_some();
    let mut found = Vec::new();
    for (input, expected) in of(name) {
        let actual = read(&input);
        assert!(is_blessed || actual == expected, "in\n{input}\ngot\n{actual}\nexpected\n{expected}");
        found.push(format!("{input}\n=>\n{actual}"));
    }
    if is_blessed {
        fs::write(path(name), found.join(SEPARATOR) + "\n").unwrap();
    }
}

/// The blocked squares of a position, then its pieces.
pub fn marks(position: &knights_read::Diagram) -> String {
    let blocked = position.board.blocked().map(|square| square.to_string());
    let pieces = position.pieces().map(|(square, letter)| format!("{letter}@{square}"));
    format!("[{}]", Vec::from_iter(blocked.chain(pieces)).join(" "))
}

/// Options from text such as `rows=8; k=3`.
pub fn options(text: &str) -> Result<Options, Error> {
    let mut options = Options::default();
    for (name, value) in text.split("; ").filter_map(|setting| setting.split_once('=')) {
        options.set(Field::named(name).unwrap(), value.into())?;
    }
    Ok(options)
}

/// Reads a file as the value of `grid`, and gives the position with the remarks on it.
pub fn drawing(settings: &str, file: impl std::io::Read + Send + Sync + 'static) -> Result<(Position, String), Error> {
    let mut options = options(settings)?;
    options.set(Field::Grid, Value::File(File::new(None, file)))?;
    let problem = options.problem(knights_read::Asked::Distribution)?;
    let position = Position::new(problem.board().clone(), problem.placed().iter().cloned())?;
    Ok((position, options.remarks().iter().map(|remark| format!("\n{remark}")).collect()))
}
