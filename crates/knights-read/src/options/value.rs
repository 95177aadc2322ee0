//! The values that a front end gives for an option.

use std::{fmt, str::FromStr};

use knights::{
    Army, Natural, Number,
    internal::{self, Field, message, quoted},
};

use super::file::{File, Reads};
use crate::{
    error::{Cause, Error, Result},
    grid::{Content, file::GridFile, sheet::Sheet},
    memory::Memory,
    squares::notation::Origin,
};

/// The value of an option. Every option accepts text, and the other forms depend on its
/// [`Kind`](knights::internal::Kind).
pub enum Value {
    /// Text as on the command line. A flag is `true` or `false`, and a drawing is the content of its file.
    Text(String),
    /// A whole number.
    Whole(Natural),
    /// An army.
    Army(Army),
    /// Names of squares, such as `a1` or `3:4`, and for placed pieces also `Q@d4`.
    Squares(Vec<String>),
    /// A drawing or a list of squares, in a file.
    File(File),
    /// A drawing's rows of cells.
    Cells(Vec<Vec<String>>),
}

/// How many pieces are asked for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Amount {
    /// An exact number, `any`, `max` or `min`.
    Number(Number),
    /// `n`: as many as the side.
    Side,
    /// `each`: every number in turn, in a table.
    Each,
}

/// The value of an option that lists squares.
pub(super) enum SquareList {
    /// The names are kept as text, because `a1` is a different square on each board of a table.
    Names(Vec<String>),
    File(File),
}

/// The value of an option that is a grid.
pub(super) enum Drawn {
    File(File),
    Cells(Vec<Vec<String>>),
}

impl Drawn {
    /// Reads its single grid, and interprets that with `meaning`.
    pub fn read<T>(
        self,
        content: Content,
        memory: Memory,
        remarks: &mut Vec<String>,
        meaning: impl FnOnce(&Sheet) -> Result<T>,
    ) -> Result<T> {
        match self {
            Self::Cells(rows) => meaning(&Sheet::Cells(rows)),
            Self::File(mut file) => file.read(Reads::Once, remarks, |reader, notes| {
                let mut grids = GridFile::new(reader, memory);
                let sheet = grids.only(content)?;
                notes.extend(grids.notes());
                meaning(&sheet)
            }),
        }
    }
}

impl From<&str> for Value {
    fn from(text: &str) -> Self {
        Self::Text(text.into())
    }
}

impl Value {
    pub(super) fn text(self, field: Field) -> Result<String> {
        match self {
            Self::Text(text) => Ok(text),
            _ => Err(unsuitable(field, "text")),
        }
    }

    pub(super) fn parsed<T: FromStr<Err: Into<Error>>>(self, field: Field) -> Result<T> {
        self.text(field)?.parse().map_err(Into::into)
    }

    pub(super) fn flag(self, field: Field) -> Result<bool> {
        let text = self.text(field)?;
        let flag = text.trim().to_ascii_lowercase().parse();
        flag.map_err(|_| message!("{}: {} is not one of true, false", field, quoted(&text)).into())
    }

    pub(super) fn whole(self, field: Field) -> Result<Natural> {
        match self {
            Self::Whole(number) => Ok(number),
            Self::Text(text) => Ok(internal::whole(field, &text)?),
            _ => Err(unsuitable(field, "a whole number")),
        }
    }

    pub(super) fn positive(self, field: Field) -> Result<Natural> {
        let number = self.whole(field)?;
        if number.equals(0) {
            return Err(message!("{}: zero is too small; it must be at least 1", field).into());
        }
        Ok(number)
    }

    pub(super) fn quota(self, field: Field) -> Result<u64> {
        let quota = self.whole(field)?.to_u64();
        quota.ok_or_else(|| message!("{}: the number is too large; it must be below 2^64", field).into())
    }

    pub(super) fn origin(self, field: Field) -> Result<Origin> {
        match self.whole(field)?.to_u64() {
            Some(0) => Ok(Origin::Zero),
            Some(1) => Ok(Origin::One),
            _ => Err(message!("{}: rows and columns count from 0 or from 1", field).into()),
        }
    }

    pub(super) fn amount(self, field: Field) -> Result<Amount> {
        if let Self::Whole(number) = self {
            return Ok(Amount::Number(number.into()));
        }
        let text = self.text(field)?;
        match text.trim().to_ascii_lowercase().as_str() {
            "n" => Ok(Amount::Side),
            "each" => Ok(Amount::Each),
            _ => Ok(Amount::Number(text.parse()?)),
        }
    }

    pub(super) fn squares(self, field: Field) -> Result<SquareList> {
        match self {
            Self::Squares(names) => Ok(SquareList::Names(names)),
            Self::File(file) => Ok(SquareList::File(file)),
            Self::Text(text) => Ok(SquareList::Names(names(&text))),
            _ => Err(unsuitable(field, "a list of squares")),
        }
    }

    pub(super) fn drawn(self, field: Field) -> Result<Drawn> {
        match self {
            Self::File(file) => Ok(Drawn::File(file)),
            Self::Text(text) => Ok(Drawn::File(File::of_text(text))),
            Self::Cells(rows) => Ok(Drawn::Cells(rows)),
            _ => Err(unsuitable(field, "rows of squares")),
        }
    }
}

fn unsuitable(field: Field, expected: &str) -> Error {
    Error::new(Cause::Usage, message!("{} takes {}", field, expected))
}

/// Splits a list of names at commas and spaces, but not at the spaces in `3 : 4` or `Q @ d4`.
fn names(text: &str) -> Vec<String> {
    const JOINTS: [char; 2] = [':', '@'];
    let mut names: Vec<String> = Vec::new();
    for part in text.split(',') {
        let first_of_part = names.len();
        for word in part.split_whitespace() {
            match names[first_of_part..].last_mut() {
                Some(name) if name.ends_with(JOINTS) || word.starts_with(JOINTS) => name.push_str(word),
                _ => names.push(word.into()),
            }
        }
    }
    names
}

impl fmt::Display for Amount {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Side => f.write_str("n"),
            Self::Each => f.write_str("each"),
        }
    }
}

/// The value of `regions` or `weights`.
#[derive(Default)]
pub(super) enum SheetOption<T> {
    #[default]
    Absent,
    Unread(Drawn),
    Read(T),
}

impl<T> SheetOption<T> {
    pub fn is_given(&self) -> bool {
        !matches!(self, Self::Absent)
    }

    pub fn grid(&self) -> Option<&T> {
        if let Self::Read(grid) = self { Some(grid) } else { None }
    }

    pub fn take_unread(&mut self) -> Option<Drawn> {
        match std::mem::take(self) {
            Self::Unread(drawn) => return Some(drawn),
            other => *self = other,
        }
        None
    }
}
