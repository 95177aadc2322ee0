//! What the characters of a drawn board mean.

use std::str::FromStr;

use knights::internal::{Field, message, quoted};

use crate::{
    diagram::{BLOCKED, FREE, is_piece},
    error::{Error, Result},
    text::{fields::is_blank, records::MARKS},
};

/// How to read the characters of a drawn board.
#[derive(Clone, Debug, Default)]
pub struct Legend {
    /// The characters of free squares. If they are given, all others are blocked.
    pub free: Option<FreeMarks>,
    /// ASCII letters that are pieces in either case, besides K, Q, R, B and N.
    pub further_letters: String,
    /// Whether an option names the pieces, so that ambiguous letters are acceptable.
    pub has_named_pieces: bool,
}

/// The characters of free squares. It parses from the value of `--free`.
#[derive(Clone, Debug)]
pub struct FreeMarks(String);

impl FromStr for FreeMarks {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        if text.is_empty() {
            return Err(Error::invalid(message!(
                "{}: nothing was given; write the characters of free squares, such as 1",
                Field::Free
            )));
        }
        if let Some(separator) = text.matches(|c| is_blank(c) || MARKS.contains(&c) || c == '"').next() {
            let cause = "is a separator, so it cannot be a square; write the characters together, such as .o";
            return Err(Error::invalid(format!("{} {cause}", quoted(separator))).about(Field::Free));
        }
        Ok(Self(text.into()))
    }
}

impl Legend {
    /// The byte that a diagram stores for a character, or `None` if the character is not a square.
    #[inline]
    pub(crate) fn square(&self, mark: char) -> Option<u8> {
        match mark {
            _ if self.is_named_free(mark) => Some(FREE),
            _ if self.is_piece(mark) => Some(mark as u8),
            _ if mark.is_control() || is_blank(mark) || mark == char::REPLACEMENT_CHARACTER => None,
            _ if self.free.is_some() => Some(BLOCKED),
            // `check --show` draws an attacked square as `+`.
            '.' | '0' | '+' => Some(FREE),
            '#' | '*' | 'X' | 'x' | '1' => Some(BLOCKED),
            _ => None,
        }
    }

    #[inline]
    pub(crate) fn is_named_free(&self, mark: char) -> bool {
        self.free.as_ref().is_some_and(|FreeMarks(free)| free.contains(mark))
    }

    /// Whether a character is a placed piece. `free` turns letters into blocked squares, unless it is 0 or 1.
    #[inline]
    pub(crate) fn is_piece(&self, mark: char) -> bool {
        is_piece(mark, &self.further_letters)
            && self.free.as_ref().is_none_or(|FreeMarks(free)| free == "0" || free == "1")
    }
}
