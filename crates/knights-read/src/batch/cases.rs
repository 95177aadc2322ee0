//! A number on the first line of a batch, which is either the count of cases or a side.

use knights::internal::counted;

use crate::error::{Error, Result};

#[derive(Clone, Copy)]
pub struct FirstNumber {
    pub line: u64,
    pub value: u64,
    pub reading: Reading,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Reading {
    /// The count, because `--cases` says so.
    Count,
    /// The count, because the next line has two sides.
    InferredCount,
    /// The side of the first board.
    Side,
}

impl FirstNumber {
    /// Whether this number counts the cases and that many have been read.
    #[inline]
    pub fn is_reached(self, cases: u64) -> bool {
        self.reading != Reading::Side && cases == self.value
    }

    /// The error for a case on `line` after the count has been reached.
    pub fn exceeded(self, line: u64) -> Error {
        let cause = format!("line {} announces {}, but there are more", self.line, counted(self.value, "case"));
        Error::at(line, cause + &self.remedy())
    }

    /// Checks that the batch may end after this many boards.
    pub fn allow_end(self, boards: u64) -> Result<()> {
        match self.reading {
            Reading::Side if boards - 1 == self.value => Err(self.ambiguity("--fields n")),
            Reading::Side => Ok(()),
            _ if boards == self.value => Ok(()),
            _ => {
                let cause = format!("this line announces {}, but the list has {boards}", counted(self.value, "case"));
                Err(Error::at(self.line, cause + &self.remedy()))
            }
        }
    }

    /// The error for a list that fits both readings. `for_side` says how to choose the side.
    pub fn ambiguity(self, for_side: &str) -> Error {
        let readings = "could be the number of cases or the side of a board";
        Error::at(
            self.line,
            format!("{} {readings}; use --cases for the first, or {for_side} for the second", self.value),
        )
    }

    fn remedy(self) -> String {
        match self.reading {
            Reading::Count => "; if that number is not a count, leave out --cases".into(),
            _ => format!("; if line {} is a board, write {1}x{1}", self.line, self.value),
        }
    }
}
