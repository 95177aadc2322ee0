//! Armies: pieces of several kinds.

use std::{fmt, str::FromStr};

use super::piece::{Piece, pawn};
use crate::base::{
    error::{Error, Result},
    field::Field,
    message::message,
    natural::Natural,
    parse::{self, quoted},
};

/// The most kinds in an army.
const MAX_KINDS: usize = 20;

/// How many pieces there are of each kind. No piece may attack another, whatever their kinds.
///
/// It parses from `KKQQBBN`, `2K,2Q,2B,N`, `K:2;R:1`, `queen,knight`, `2 kings, 1 rook` or `two kings and a rook`. A
/// kind without a name goes in brackets: `2(1,5),(rook+king)`.
///
/// ```
/// use knights::{Army, Piece, Problem};
///
/// let army: Army = "2 kings, 1 rook".parse()?;
/// assert_eq!(army, Army::new([(Piece::king(), 2), (Piece::rook(), 1)])?);
/// assert!(knights::count(&Problem::new("3".parse()?).army(army))?.count().equals(4));
/// # Ok::<(), knights::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Army(Vec<(Piece, Natural)>);

impl Army {
    /// An army of up to 20 kinds. If a kind is given twice, its numbers are added.
    pub fn new<N: Into<Natural>>(kinds: impl IntoIterator<Item = (Piece, N)>) -> Result<Self> {
        let mut army: Vec<(Piece, Natural)> = Vec::new();
        for (piece, number) in kinds {
            match army.iter_mut().find(|(known, _)| *known == piece) {
                Some((_, sum)) => *sum = &*sum + number.into(),
                None => army.push((piece, number.into())),
            }
            if army.len() > MAX_KINDS {
                return Err(Error::invalid(format!("too many kinds; the limit is {MAX_KINDS}")).about(Field::Army));
            }
        }
        if army.is_empty() {
            return Err(Error::invalid(message!("{}: nothing was given; {}", Field::Army, ADVICE)));
        }
        Ok(Self(army))
    }

    /// Each kind with its number, in the order in which they were given.
    pub fn kinds(&self) -> &[(Piece, Natural)] {
        &self.0
    }
}

const ADVICE: &str = "write an army such as KKQ, 2K,Q or \"2 kings, 1 queen\"";

/// Splits at commas and semicolons, except within brackets.
fn items(text: &str) -> impl Iterator<Item = &str> {
    let mut is_inside = false;
    text.split(move |c| {
        match c {
            '(' => is_inside = true,
            ')' => is_inside = false,
            _ => {}
        }
        !is_inside && matches!(c, ',' | ';')
    })
}

/// Parses one item, such as `KKQ`, `2K 2Q`, `K:2`, `2 kings` or `2(1,5)`.
fn parse_item(item: &str) -> Result<Vec<(Piece, Natural)>> {
    // The colon of `(ride:1,2)` has a bracket after it.
    let Some((kind, number)) = item.rsplit_once(':').filter(|(_, number)| !number.contains(')')) else {
        return parse_numbers_first(item);
    };
    match &parse_numbers_first(kind)?[..] {
        [(piece, one)] if one.equals(1) => Ok(vec![(piece.clone(), parse::whole("number", number)?)]),
        _ => Err(malformed(item)),
    }
}

/// Parses an item in which each number comes before its piece. A number applies only to the next piece.
fn parse_numbers_first(item: &str) -> Result<Vec<(Piece, Natural)>> {
    let mut kinds = Vec::new();
    let mut rest = item.trim();
    while !rest.is_empty() {
        take_word(&mut rest, &["and"]);
        let mut number = take_number(&mut rest)?;
        let pieces = take_pieces(&mut rest, item)?;
        // `K2Q` could be two kings or two queens.
        if number.is_none() && rest.starts_with(|c: char| c.is_ascii_digit()) {
            return Err(malformed(item));
        }
        for piece in pieces {
            kinds.push((piece, number.take().unwrap_or(1.into())));
        }
        rest = rest.trim_start();
    }
    if kinds.is_empty() { Err(malformed(item)) } else { Ok(kinds) }
}

/// Takes the ASCII characters of one class off the front of `rest`.
fn take_prefix<'a>(rest: &mut &'a str, is_in_class: fn(&u8) -> bool) -> &'a str {
    let (prefix, after) = rest.split_at(rest.bytes().take_while(is_in_class).count());
    *rest = after;
    prefix
}

/// Takes the next word off the front of `rest` if it is one of these, and gives its index among them.
fn take_word(rest: &mut &str, words: &[&str]) -> Option<usize> {
    let mut after = rest.trim_start();
    let word = take_prefix(&mut after, u8::is_ascii_alphabetic);
    let index = words.iter().position(|known| known.eq_ignore_ascii_case(word))?;
    *rest = after.trim_start();
    Some(index)
}

/// Takes a number off the front of `rest`, in digits or as a word.
fn take_number(rest: &mut &str) -> Result<Option<Natural>> {
    const WORDS: [&str; 11] = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];
    if let Some(number) = take_word(rest, &WORDS) {
        return Ok(Some(Natural::from_usize(number)));
    }
    // A lone `A` is the alfil's letter and not an article. It gets its own error message.
    if rest.contains(' ') && take_word(rest, &["a", "an"]).is_some() {
        return Ok(Some(1.into()));
    }
    let digits = take_prefix(rest, u8::is_ascii_digit);
    *rest = rest.trim_start();
    if digits.is_empty() { Ok(None) } else { parse::whole("number", digits).map(Some) }
}

/// Takes a piece in brackets, a name or a run of letters off the front of `rest`, which is the end of `item`.
fn take_pieces(rest: &mut &str, item: &str) -> Result<Vec<Piece>> {
    if let Some(inside) = rest.strip_prefix('(') {
        let (moves, after) = inside.split_once(')').ok_or_else(|| malformed(item))?;
        *rest = after;
        take_word(rest, &["piece", "pieces"]);
        return Ok(vec![moves.parse()?]);
    }
    let word = take_prefix(rest, u8::is_ascii_alphabetic);
    if word.is_empty() { Err(malformed(item)) } else { parse_word(word) }
}

/// Parses a piece's name, or a run of the letters K, Q, R, B and N.
fn parse_word(word: &str) -> Result<Vec<Piece>> {
    let capitals = word.to_ascii_uppercase();
    if capitals.chars().all(|letter| "KQRBNP".contains(letter)) {
        return capitals.chars().map(|letter| Piece::by_letter(letter).ok_or_else(pawn)).collect();
    }
    let looks_like_letters = word.len() == 1 || (word == capitals && !word.contains(['A', 'E', 'I', 'O']));
    match Piece::by_name(word) {
        Ok(piece) => Ok(vec![piece]),
        Err(_) if looks_like_letters => Err(Error::invalid(format!(
            "{} has a letter other than K, Q, R, B and N; write other pieces by name",
            quoted(word)
        ))),
        Err(error) => Err(error),
    }
}

fn malformed(item: &str) -> Error {
    Error::invalid(format!("cannot read {}; {ADVICE}", quoted(item)))
}

impl FromStr for Army {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let items = items(text).filter(|item| !item.trim().is_empty());
        let kinds: Result<Vec<_>> = items.map(parse_item).collect();
        Self::new(kinds.map_err(|error| error.about(Field::Army))?.concat())
    }
}

/// A spelling that parses back, such as `king:2,rook:1`.
impl fmt::Display for Army {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let item = |(piece, number): &(Piece, Natural)| match piece.name() {
            Some(name) => format!("{name}:{number}"),
            None => format!("({piece}):{number}"),
        };
        f.write_str(&self.0.iter().map(item).collect::<Vec<_>>().join(","))
    }
}
