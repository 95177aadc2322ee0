//! The count of cases above a batch, and the zeros below it.

use knights::internal::{counted, quoted};

use crate::{
    batch::options::Cases,
    error::{Error, Result},
    table::unnamed::lone_count,
    text::{fields::trim, records::Record},
};

/// A count of cases, which the batch must agree with.
#[derive(Clone, Copy)]
pub struct Count {
    pub line: u64,
    pub value: u64,
    pub source: Cases,
}

impl Count {
    /// Reads the line that `--cases` promises.
    pub fn read(record: Record) -> Result<Self> {
        let Some(value) = lone_count(record).and_then(|count| count.to_u64()) else {
            let shown = quoted(trim(record.text));
            return Err(Error::invalid(format!(
                "{shown} is no count of cases; put one number first, or leave out --cases"
            )));
        };
        Ok(Self { line: record.line, value, source: Cases::Counted })
    }

    /// Checks that a case on `line` may follow so many others.
    pub fn allow_another(self, cases: u64, line: u64) -> Result<()> {
        if cases < self.value {
            return Ok(());
        }
        let cause = format!("line {} counts {}, but here is one more", self.line, counted(self.value, "case"));
        Err(Error::at(line, cause + &self.remedy()))
    }

    /// Checks that the batch may end after so many cases.
    pub fn allow_end(self, cases: u64) -> Result<()> {
        if cases == self.value {
            return Ok(());
        }
        let cause = format!("this counts {}, but the list has {cases}", counted(self.value, "case"));
        Err(Error::at(self.line, cause + &self.remedy()))
    }

    pub fn remedy(self) -> String {
        match self.source {
            Cases::Inferred => format!("; if line {} is a board, write {1}x{1}", self.line, self.value),
            Cases::Counted => "; if it is no count, leave out --cases".into(),
        }
    }
}

/// The error for a line that follows the zeros on the line `closing`.
pub fn after_closing(closing: u64, line: u64) -> Error {
    Error::at(line, format!("the zeros on line {closing} close the list, but more follows; remove one or the other"))
}

pub fn closed_at_once(closing: u64) -> Error {
    Error::at(closing, "these zeros close the list before any board")
}
