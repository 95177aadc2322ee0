//! Numbers, equations and pieces as the steps write them.

use std::fmt::Display;

use dashu_int::{IBig, UBig};

use crate::{base::parse::counted, problem::piece::Piece, work::cost};

/// Numbers with more bits than this, about 5000 digits, are not written out.
const MAX_BITS: f64 = 16_600.0;

/// On a board whose area has more bits, the number of triples of squares could not be written out.
pub(super) const MAX_AREA_BITS: f64 = MAX_BITS / 3.0;

/// More terms or lines than this would bury the idea.
pub(super) const MAX_TERMS: usize = 12;

pub(super) fn is_writable(number: &UBig) -> bool {
    cost::bits(number) <= MAX_BITS
}

/// Whether a product of this many factors, each at most `largest`, is surely short enough to write out.
pub(super) fn is_writable_product(factors: &UBig, largest: &UBig) -> bool {
    cost::approximate(factors) * cost::bits(largest).max(1.0) <= MAX_BITS
}

/// `label = value`.
pub(super) fn stated(label: &str, value: impl Display) -> String {
    format!("{label} = {value}")
}

/// `label = expression = value`, unless the expression is just the value.
pub(super) fn worked(label: &str, expression: impl Display, value: impl Display) -> String {
    let expression = expression.to_string();
    let value = value.to_string();
    if expression == value { stated(label, value) } else { format!("{label} = {expression} = {value}") }
}

pub(super) fn sum(terms: impl IntoIterator<Item = impl Display>) -> String {
    let terms: Vec<String> = terms.into_iter().map(|term| term.to_string()).collect();
    if terms.is_empty() { "0".into() } else { terms.join(" + ") }
}

/// A number with the Unicode minus sign that equations use.
pub(super) fn signed(number: &IBig) -> String {
    number.to_string().replace('-', "−")
}

/// A sum in which negative terms are subtracted.
pub(super) fn signed_sum(terms: &[IBig]) -> String {
    sum(terms.iter().map(signed)).replace("+ −", "− ")
}

/// Joins items as "a, b and c".
pub(super) fn listed(items: impl IntoIterator<Item = String>) -> String {
    let mut items: Vec<String> = items.into_iter().collect();
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { format!("{} and {last}", items.join(", ")) }
}

pub(super) fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// An expression, in brackets if it needs them as a factor.
pub(super) fn bracketed(expression: &str) -> String {
    if expression.contains(['+', '−']) { format!("({expression})") } else { expression.into() }
}

/// What the only kind is called: "the queen", or "the piece".
pub(super) fn piece_name(piece: &Piece) -> String {
    format!("the {}", piece.name().unwrap_or("piece"))
}

/// What one of several kinds is called: "the queen", or "kind 2" if it has no name.
pub(super) fn kind_name(piece: &Piece, kinds: &[Piece]) -> String {
    match piece.name() {
        Some(name) => format!("the {name}"),
        None => format!("kind {}", kinds.iter().take_while(|kind| *kind != piece).count() + 1),
    }
}

/// A sentence on how a piece moves. `subject` is what it is called, in lower case.
pub(super) fn moves(subject: &str, piece: &Piece) -> String {
    const MAX_MOVES: usize = 4;
    let subject = capitalised(subject);
    let all_moves = || piece.leaps().iter().chain(piece.rides());
    let is_short = |[_, long]: &[UBig; 2]| u64::try_from(long).is_ok();
    if all_moves().count() > MAX_MOVES || !all_moves().all(is_short) {
        return format!("{subject} has the moves given in the question.");
    }
    let ways: Vec<String> = piece.rides().iter().map(ride).chain(piece.leaps().iter().map(leap)).collect();
    format!("{subject} moves {}.", ways.join(", or "))
}

fn leap([short, long]: &[UBig; 2]) -> String {
    if short.is_zero() {
        format!("{} along a row or a column", counted(long, "square"))
    } else if short == long {
        format!("{} along a diagonal", counted(long, "square"))
    } else {
        format!("{} one way and {long} the other", counted(short, "square"))
    }
}

fn ride(step: &[UBig; 2]) -> String {
    match step.each_ref().map(u8::try_from) {
        [Ok(0), Ok(1)] => "any distance along a row or a column".into(),
        [Ok(1), Ok(1)] => "any distance along a diagonal".into(),
        _ => format!("{}, repeated in a straight line", leap(step)),
    }
}
