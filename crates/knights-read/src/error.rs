//! The error type of all readers.

use std::{fmt, io};

use knights::internal::{Field, Message};

/// Why a question could not be read.
#[derive(Debug)]
pub struct Error {
    /// The message, which starts with the file and the line if they are known, and the option at fault.
    pub details: knights::Error,
    /// What kind of mistake or failure it was.
    pub cause: Cause,
}

/// The kinds of [`Error`] that front ends tell apart.
#[derive(Debug)]
pub enum Cause {
    /// A value or a file is malformed, ambiguous or too large.
    Input,
    /// A square is well formed, but lies off the board.
    OffBoard,
    /// An option is missing, or was given without another one that it needs.
    Usage,
    /// The system could not read a file.
    Io(io::Error),
}

pub(crate) type Result<T> = std::result::Result<T, Error>;

impl Error {
    pub(crate) fn new(cause: Cause, message: impl Into<Message>) -> Self {
        Self { details: knights::Error::invalid(message), cause }
    }

    pub(crate) fn invalid(message: impl Into<Message>) -> Self {
        Self::new(Cause::Input, message)
    }

    pub(crate) fn at(line: u64, cause: impl Into<Self>) -> Self {
        cause.into().about(format!("line {line}"))
    }

    /// Puts a line number before the message, unless it already starts with one.
    pub(crate) fn at_line_if_unknown(self, line: u64) -> Self {
        if self.to_string().starts_with("line ") { self } else { Self::at(line, self) }
    }

    /// Puts a subject before the message, such as a file's name.
    #[must_use]
    pub fn about(self, subject: impl Into<Message>) -> Self {
        Self { details: self.details.about(subject), ..self }
    }

    /// Records which option is at fault, unless one has been recorded already.
    pub(crate) fn in_field(self, field: Field) -> Self {
        Self { details: self.details.in_field(field), ..self }
    }
}

/// How the command line writes an option: `--up-to`, or `--piece knight`.
pub fn as_flag(field: Field, value: Option<&str>) -> String {
    let dashes = match field {
        Field::Rows | Field::Columns => "",
        Field::Number => "-",
        _ => "--",
    };
    match value {
        Some(value) => format!("{dashes}{} {value}", field.name()),
        None => format!("{dashes}{}", field.name()),
    }
}

impl From<io::Error> for Error {
    fn from(cause: io::Error) -> Self {
        let message = format!("cannot read: {cause}");
        Self::new(Cause::Io(cause), message)
    }
}

impl From<knights::Error> for Error {
    fn from(details: knights::Error) -> Self {
        Self { details, cause: Cause::Input }
    }
}

impl From<Message> for Error {
    fn from(message: Message) -> Self {
        Self::invalid(message)
    }
}

impl From<String> for Error {
    fn from(message: String) -> Self {
        Self::invalid(message)
    }
}

impl From<&str> for Error {
    fn from(message: &str) -> Self {
        Self::invalid(message)
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.details.render(as_flag))
    }
}

impl std::error::Error for Error {}
