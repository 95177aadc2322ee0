//! Lines for two knights on flat, complete boards, whose count needs no planner.

use std::io;

use knights::{Board, Problem, two_knights};
use knights_read::Options;

use super::writer::{Format, Lines};
use crate::{decimal::two_knights as decimal, sink::Sink};

/// The options of a two-knights question that this fast path supports.
#[derive(Clone, Copy, Debug)]
pub struct TwoKnights {
    labelled: bool,
    modulus: Option<u64>,
}

impl TwoKnights {
    /// `None` unless the problem is two knights on a flat, complete board.
    pub fn of(problem: &Problem) -> Option<Self> {
        let board = Board::new(problem.board().rows().clone(), problem.board().columns().clone()).ok()?;
        let modulus = problem.modulus().and_then(|modulus| modulus.to_u64());
        let knights = Self { labelled: problem.is_labelled(), modulus };
        (*problem == knights.problem_on(board)).then_some(knights)
    }

    /// `None` unless the options ask for two knights on every board that they are applied to.
    pub fn of_options(options: &mut Options) -> Option<Self> {
        if options.names_squares() { None } else { Self::of(&options.family().ok()?) }
    }

    fn problem_on(self, board: Board) -> Problem {
        let problem = Problem::new(board).labelled(self.labelled);
        match self.modulus {
            Some(modulus) => problem.modulo(modulus),
            None => problem,
        }
    }

    #[inline(always)]
    fn count(self, rows: u32, columns: u32) -> u128 {
        // The number of ordered pairs is below the area squared, and so below 2¹²⁸.
        let count = two_knights(rows, columns) << u8::from(self.labelled);
        match self.modulus {
            Some(modulus) => count % u128::from(modulus),
            None => count,
        }
    }
}

impl<S: Sink> Lines<'_, S> {
    /// The options are the same on every line, so only the first needs a problem.
    #[inline(always)]
    fn begin_two_knights(&mut self, knights: TwoKnights) -> io::Result<()> {
        if self.written > 0 {
            self.written += 1;
            return Ok(());
        }
        self.begin(None, &knights.problem_on(Board::new(1, 1).expect("1 is a side")))
    }

    /// The line for two knights in machine arithmetic. A b-file's index is the number of columns. It does not write JSON.
    #[inline(always)]
    pub fn two_knights(&mut self, knights: TwoKnights, rows: u32, columns: u32) -> io::Result<()> {
        self.begin_two_knights(knights)?;
        if self.format == Format::Bfile {
            self.bfile.check_index(&u64::from(columns).into(), self.sink);
        }
        self.sink.append(|text| {
            match self.format {
                Format::Csv => {
                    for field in [rows, columns, 2] {
                        push_number(text, field.into(), b',');
                    }
                }
                Format::Bfile => push_number(text, columns.into(), b' '),
                Format::Text | Format::Json => {}
            }
            push_number(text, knights.count(rows, columns), b'\n');
            end_line_with(text, &self.option_cells);
        })
    }

    /// Writes the line for two knights by decimal arithmetic on the sides' digits. Returns false, without writing, if
    /// that does not apply.
    pub fn two_knights_in_decimal(&mut self, knights: TwoKnights, rows: &str, columns: &str) -> io::Result<bool> {
        if knights.modulus.is_some() || self.format == Format::Bfile {
            return Ok(false);
        }
        let Some(count) = decimal::count(rows, columns, knights.labelled) else { return Ok(false) };
        self.begin_two_knights(knights)?;
        self.record(&[&rows, &columns, &2], &count)?;
        Ok(true)
    }
}

#[inline(always)]
fn push_number(text: &mut Vec<u8>, number: u128, end: u8) {
    let mut buffer = itoa::Buffer::new();
    // A `u64` is formatted several times faster than a `u128`.
    let digits = match u64::try_from(number) {
        Ok(word) => buffer.format(word),
        Err(_) => buffer.format(number),
    };
    text.extend_from_slice(digits.as_bytes());
    text.push(end);
}

/// Inserts these cells before the final newline of `text`.
#[inline(always)]
pub(crate) fn end_line_with(text: &mut Vec<u8>, cells: &str) {
    if !cells.is_empty() {
        text.pop();
        text.extend_from_slice(cells.as_bytes());
        text.push(b'\n');
    }
}
