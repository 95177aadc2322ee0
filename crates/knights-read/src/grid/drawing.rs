//! A drawn board, with its blocked squares and placed pieces.

use knights::internal::{Field, message, quoted};

use super::{Content, legend::Legend, sheet::Sheet};
use crate::{
    diagram::{Diagram, FREE, is_piece},
    error::{Error, Result},
    memory::Memory,
    number::digits,
};

/// The position that a grid draws.
pub fn position(sheet: &Sheet, legend: &Legend, memory: Memory) -> Result<Diagram> {
    let content = Content::Drawing(legend);
    let mut used = Used([false; 129]);
    let square = |cell: &str| {
        let mark = only_mark(cell).ok_or_else(|| no_square(cell, legend))?;
        used.0[(mark as usize).min(128)] = true;
        legend.square(mark).ok_or_else(|| no_square(cell, legend))
    };
    let grid = sheet.read(content, memory, 2, square)?;
    let has_free = grid.values.contains(&FREE);
    // If only blocked squares and pieces are marked, the empty cells around them were meant as free squares.
    if let Some((line, column)) = grid.padding.filter(|_| !has_free) {
        return Err(format!("line {line}, column {column}: the cell is empty; {}", content.advice()).into());
    }
    match legend.free {
        Some(_) => used.refuse_doubts_about_free(legend, has_free)?,
        None => used.refuse_bare_digits()?,
    }
    used.refuse_doubtful_kings(legend)?;
    Diagram::new(grid.values, grid.width)
}

/// The one character that a cell holds, even if it is written as `1.0`.
#[inline]
fn only_mark(cell: &str) -> Option<char> {
    match cell.as_bytes() {
        &[byte] => Some(byte.into()),
        _ => digits("", cell).ok()?.trim_end_matches('\u{FE0F}').parse().ok(),
    }
}

#[cold]
fn no_square(cell: &str, legend: &Legend) -> Error {
    let remedy = if cell.contains(char::REPLACEMENT_CHARACTER) {
        "save the file as UTF-8".into()
    } else if legend.free.is_some() {
        "write one character for each square".into()
    } else {
        message!("{}, or name the free characters with {}", Content::Drawing(legend).advice(), Field::Free)
    };
    message!("{} is not a square; {}", quoted(cell), remedy).into()
}

/// Which ASCII characters a drawing uses. The last entry stands for all other characters.
struct Used([bool; 129]);

impl Used {
    fn marks(&self) -> impl Iterator<Item = char> {
        ('\0'..='\u{80}').filter(|&mark| self.has(mark))
    }

    fn has(&self, mark: char) -> bool {
        self.0[mark as usize]
    }

    /// Some judges use 0 for a free square and some use 1, so a digit is unambiguous only if the other kind of square
    /// is not a digit too.
    fn refuse_bare_digits(&self) -> Result<()> {
        let is_doubtful = if self.has('1') { self.has('0') || !self.has('.') } else { self.marks().eq(['0']) };
        if is_doubtful {
            return Err(message!(
                "in a grid of 0 and 1, either digit could be the free square; give {} or {}",
                Field::Free.set_to(0),
                Field::Free.set_to(1)
            )
            .into());
        }
        Ok(())
    }

    fn refuse_doubts_about_free(&self, legend: &Legend, has_free: bool) -> Result<()> {
        let blocked: Vec<char> =
            self.marks().filter(|&mark| !legend.is_named_free(mark) && !legend.is_piece(mark)).collect();
        // A completely blocked board uses a single character, which is not the usual one for a free square.
        if !has_free && (blocked.len() > 1 || self.has('.')) {
            return Err(message!(
                "this grid has none of the characters given for {}; give the ones that it uses for free squares",
                Field::Free
            )
            .into());
        }
        // If a grid uses just two characters, such as Y and N, the one that is not free must mean blocked.
        let letter = blocked.iter().find(|&&mark| is_piece(mark, &legend.further_letters));
        if let Some(letter) = letter.filter(|_| blocked.len() > 1 || self.has('.')) {
            let letter = quoted(&letter.to_string());
            return Err(message!("with {}, {} could be a piece or a blocked square; draw blocked squares with another character, and give pieces with {}", Field::Free, letter, Field::Place)
            .into());
        }
        Ok(())
    }

    /// Judges draw knights as `k`, or as `K` among zeros. Our own drawings and chess diagrams do neither.
    fn refuse_doubtful_kings(&self, legend: &Legend) -> Result<()> {
        let letters: String = self.marks().filter(|&mark| legend.is_piece(mark)).collect();
        if !legend.has_named_pieces && (letters == "k" || (letters == "K" && self.has('0'))) {
            let remedy = message!("give {} or {}", Field::Piece.set_to("king"), Field::Piece.set_to("knight"));
            return Err(message!("{} could be a king or a knight; {}", quoted(&letters), remedy).into());
        }
        Ok(())
    }
}
