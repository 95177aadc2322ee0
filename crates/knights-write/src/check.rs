//! The attacks in a position, and the verdict on it, in words.
//!
//! Every line has a word in it, so that a drawing below them reads back.

use knights::{Check, Position, Square, Verdict};

use crate::diagram::square_name;

/// The most attacking pairs that are named.
const MAX_NAMED_PAIRS: usize = 20;

/// The findings, a line each.
pub fn text(check: &Check) -> String {
    let position = check.position();
    let pairs = check.attacks().len();
    let mut text = String::from(if pairs == 0 { "peaceful\n" } else { "not peaceful\n" });
    text += &format!("pieces: {}\n", position.pieces().len());
    text += &format!("attacking pairs: {pairs}\n");
    for [first, second] in check.attacks().take(MAX_NAMED_PAIRS) {
        text += &format!("  {} and {}\n", man_on(position, first), man_on(position, second));
    }
    if pairs > MAX_NAMED_PAIRS {
        text += &format!("  and {} more, which JSON lists\n", pairs - MAX_NAMED_PAIRS);
    }
    text + &format!("unattacked squares: {}\n", check.unattacked())
}

/// Whether the position is valid and what fails, and then the findings. Rows and columns count from `origin`.
pub fn verdict(verdict: &Verdict, origin: u64) -> String {
    let mut lines = String::from(if verdict.is_valid() { "valid\n" } else { "not valid\n" });
    for fault in verdict.faults(origin) {
        lines += &format!("  {fault}\n");
    }
    lines + &text(verdict.check())
}

/// Such as `queen a1`. A piece must stand there.
fn man_on(position: &Position, square: &Square) -> String {
    let index = position.pieces().partition_point(|(other, _)| other < square);
    let (_, placed) = &position.pieces()[index];
    format!("{} {}", placed.spelling(), square_name(position.board(), square))
}
