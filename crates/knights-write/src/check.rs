//! The attacks in a position, and the verdict on it, in words.
//!
//! Every line contains a word, so the grid reader skips these lines as titles when a drawing follows them.

use knights::{Check, Position, Square, Verdict};

use crate::style::square_name;

/// The most attacking pairs that are named.
const MAX_NAMED_PAIRS: usize = 20;

/// The attacks in a position. On request they come after the verdict and its reasons, in which rows and columns are
/// numbered from `origin`.
pub fn text(verdict: &Verdict, with_faults: bool, origin: u64) -> String {
    let mut lines = String::new();
    if with_faults {
        lines += if verdict.is_valid() { "valid\n" } else { "not valid\n" };
        for fault in verdict.faults(origin) {
            lines += &format!("  {fault}\n");
        }
    }
    lines + &findings(verdict.check())
}

fn findings(check: &Check) -> String {
    let position = check.position();
    let pairs = check.attacks().len();
    let mut text = String::from(if pairs == 0 { "peaceful\n" } else { "not peaceful\n" });
    text += &format!("pieces: {}\n", position.pieces().len());
    text += &format!("attacking pairs: {pairs}\n");
    for [first, second] in check.attacks().take(MAX_NAMED_PAIRS) {
        text += &format!("  {} and {}\n", piece_on(position, first), piece_on(position, second));
    }
    if pairs > MAX_NAMED_PAIRS {
        text += &format!("  and {} more, which the JSON format lists\n", pairs - MAX_NAMED_PAIRS);
    }
    text + &format!("unattacked squares: {}\n", check.unattacked())
}

/// Names the piece on an occupied square, such as `queen a1`.
fn piece_on(position: &Position, square: &Square) -> String {
    let index = position.pieces().partition_point(|(other, _)| other < square);
    let (_, placed) = &position.pieces()[index];
    format!("{} {}", placed.spelling(), square_name(position.board(), square))
}
