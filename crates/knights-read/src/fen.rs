//! Forsyth–Edwards Notation, for a board of any size: the ranks from the top down, with `/` between them.

use std::io::Read;

use knights::internal::{Field, counted, message, quoted};

use crate::{
    diagram::{BLOCKED, Diagram, FREE, MAX_SQUARES, is_piece},
    error::{Error, Result},
    memory::Memory,
    number::is_digits,
    text::{
        fields::{Separator, is_blank},
        records::Records,
    },
};

/// Room for a letter on each square of the largest board, and the other fields.
const MAX_LINE: usize = 2 * MAX_SQUARES;

const SECOND_POSITION: &str = "FEN: a second position follows the first; give one at a time, or one on each line";

/// Reads a position of at most 16,777,216 squares. Any fields after the ranks must start with the side to move, and are
/// ignored.
///
/// A number is a run of empty squares, and `*` a blocked square. The pieces are K, Q, R, B, N, P and the ASCII letters
/// of `further_letters`, in either case.
///
/// ```
/// let position = knights_read::fen("10/*8n w - - 0 1", "", Default::default())?;
/// assert_eq!(Vec::from_iter(position.board.blocked()), [knights::Square::new(2, 1)]);
/// assert_eq!(Vec::from_iter(position.pieces()), [(knights::Square::new(2, 10), 'n')]);
/// # Ok::<(), knights_read::Error>(())
/// ```
pub fn fen(text: &str, further_letters: &str, memory: Memory) -> Result<Diagram> {
    let Some(placement) = fields(text).next() else {
        return Err(Error::invalid("FEN: nothing was given; write ranks such as 3/1N1/3"));
    };
    let position = ranks(placement, further_letters, memory)?;
    check_later_fields(text, further_letters)?;
    Ok(position)
}

fn ranks(placement: &str, further_letters: &str, memory: Memory) -> Result<Diagram> {
    let top = placement.split('/').count();
    let letters = format!("P{further_letters}");
    let mut squares = Vec::new();
    let mut width = 0;
    for (rank, text) in (1..=top).rev().zip(placement.split('/')) {
        let in_rank = |cause: Error| cause.about(format!("FEN, rank {rank}"));
        let start = squares.len();
        push_rank(text, &letters, &mut squares, memory).map_err(in_rank)?;
        let found = squares.len() - start;
        if rank == top {
            width = found;
        } else if found != width {
            return Err(in_rank(format!("it has {}, but rank {top} has {width}", counted(found, "square")).into()));
        }
    }
    Diagram::new(squares, width)
}

fn fields(text: &str) -> impl Iterator<Item = &str> {
    text.split(is_blank).filter(|field| !field.is_empty())
}

/// Checks that the fields after the ranks hold nothing that would change the question if it were ignored.
fn check_later_fields(text: &str, further_letters: &str) -> Result<()> {
    if let Some(second) = fields(text).nth(1)
        && !matches!(second.trim_end_matches(';'), "w" | "b" | "W" | "B")
    {
        let remedy = "put / between the ranks, and give one position";
        return Err(format!("FEN: {} follows the ranks, where w or b is expected; {remedy}", quoted(second)).into());
    }
    // An EPD's comments and results may have slashes.
    let before_comments = text.split(['"', ';']).next().unwrap_or(text);
    let has_slashes = fields(before_comments).skip(1).any(|field| field.contains('/') && field != "1/2-1/2");
    let outside_quotes = text.split('"').step_by(2).flat_map(|part| part.split(';')).flat_map(fields);
    if has_slashes || outside_quotes.skip(1).any(|field| is_position(field, further_letters)) {
        return Err(SECOND_POSITION.into());
    }
    // The page appends options that a FEN cannot express, such as `walls=true`.
    match fields(before_comments).find_map(|field| Field::named(field.split_once('=')?.0)) {
        Some(option) => Err(message!("FEN: give {} as an option, and not after the ranks", option).into()),
        None => Ok(()),
    }
}

/// Whether a word is several ranks with a piece on them.
fn is_position(word: &str, further_letters: &str) -> bool {
    word.contains('/')
        && word.contains(|c: char| c.is_ascii_alphabetic())
        && ranks(word, further_letters, Memory(Some(0))).is_ok()
}

fn push_rank(mut text: &str, letters: &str, squares: &mut Vec<u8>, memory: Memory) -> Result<()> {
    if text.is_empty() {
        return Err("it is empty; write the number of its squares, or remove a /".into());
    }
    while let Some(mark) = text.chars().next() {
        let digits = text.bytes().take_while(u8::is_ascii_digit).count();
        let (token, rest) = text.split_at(digits.max(mark.len_utf8()));
        let (square, run) = match mark {
            '0' => {
                return Err(
                    format!("{} is not a number of empty squares, because it starts with 0", quoted(token)).into()
                );
            }
            '1'..='9' => (FREE, token.parse().unwrap_or(usize::MAX)),
            '*' => (BLOCKED, 1),
            _ if is_piece(mark, letters) => (mark as u8, 1),
            _ => return Err(no_square(token, letters)),
        };
        if run > MAX_SQUARES - squares.len() {
            return Err("the board is too large; the limit is 16,777,216 squares, such as 4096x4096".into());
        }
        memory.allow(squares.len() + run)?;
        squares.resize(squares.len() + run, square);
        text = rest;
    }
    Ok(())
}

fn no_square(token: &str, letters: &str) -> Error {
    // The message lists K, Q, R, B and N itself.
    let others = letters.replace(|letter| is_piece(letter, ""), "");
    Error::invalid(format!(
        "{} is not a piece (one of KQRBN{others}), a number of empty squares, or * for a blocked one",
        quoted(token)
    ))
}

/// Reads a file with a FEN or an EPD on each line, keeping only one line in memory.
pub struct FenLines<R> {
    records: Records<R>,
    has_had_one: bool,
}

/// One line of a file of FENs.
pub struct FenLine<'a> {
    /// The line's number, from 1.
    pub number: u64,
    /// The FEN, which has not been parsed.
    pub text: &'a str,
}

impl<R: Read> FenLines<R> {
    /// Reads nothing yet. `reader` does not need to be buffered.
    pub fn new(reader: R) -> Self {
        Self { records: Records::new(reader, MAX_LINE), has_had_one: false }
    }

    /// The next line that is neither empty, nor a comment, nor the header `FEN`.
    pub fn next_line(&mut self) -> Result<Option<FenLine<'_>>> {
        while self.records.advance()? {
            let first_cell = self.cells().next().unwrap_or_default();
            let is_header = ["fen", "epd"].iter().any(|name| first_cell.eq_ignore_ascii_case(name));
            if self.records.current().comment().is_none() && !is_header {
                self.has_had_one = true;
                let number = self.records.current().line;
                return Ok(Some(FenLine { number, text: self.fen().map_err(|cause| Error::at(number, cause))? }));
            }
        }
        if !self.has_had_one {
            return Err(Error::invalid("the input is empty: it lists no positions"));
        }
        Ok(None)
    }

    /// The FEN in the line's first cell. An id or a count could be mistaken for a board of one rank, so such a board
    /// needs the side to move after it.
    fn fen(&self) -> Result<&str> {
        let first = self.cells().next().unwrap_or_default();
        let is_one_word = !first.contains('/') && fields(first).nth(1).is_none();
        if is_one_word && (is_digits(first) || self.cells().nth(1).is_some()) {
            let remedy = "start each line with the FEN, or write a board of one rank with w after it";
            return Err(format!("{} is not a FEN; {remedy}", quoted(first)).into());
        }
        if self.cells().skip(1).filter_map(|cell| fields(cell).next()).any(|word| is_position(word, "")) {
            return Err(SECOND_POSITION.into());
        }
        Ok(first)
    }

    /// The filled cells of the line. A spreadsheet puts the FEN in a cell, perhaps in quotes and beside others.
    fn cells(&self) -> impl Iterator<Item = &str> {
        let record = self.records.current();
        let separator = match record.separator() {
            // A FEN has spaces in it, so they must not separate cells.
            Separator::Spaces => Separator::COMMA,
            mark => mark,
        };
        separator.split(record.without_comment().text).filter(|cell| !cell.is_empty())
    }
}
