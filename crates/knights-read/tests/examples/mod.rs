//! Runs a file of examples. Each is an input, `=>` on a line of its own, and what is read; `---` parts them.

use knights::internal::spelled;
use knights_read::as_flag;

pub fn check(examples: &str, read: impl Fn(&str) -> String) {
    for example in examples.replace("\r\n", "\n").trim_end().split("\n\n---\n") {
        let (input, expected) = example.split_once("\n=>\n").unwrap();
        assert_eq!(spelled(&read(input), as_flag), expected, "in\n{input}");
    }
}

/// The blocked squares of a position, then its pieces.
pub fn marks(position: &knights_read::Position) -> String {
    let blocked = position.board.blocked().map(|square| square.to_string());
    let pieces = position.pieces().map(|(square, letter)| format!("{letter}@{square}"));
    format!("[{}]", Vec::from_iter(blocked.chain(pieces)).join(" "))
}
