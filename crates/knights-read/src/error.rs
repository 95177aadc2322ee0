//! The readers' one error type.

use std::{fmt, io};

use knights::internal::{Field, Message};

/// Why a question was not read.
#[derive(Debug)]
pub enum Error {
    /// A value or a file is malformed, ambiguous or too large. The message starts with the file and the line, where
    /// there are such.
    Question(knights::Error),
    /// A square is well written, but lies off the board.
    OffBoard(knights::Error),
    /// An option is missing, or stands without another that it needs.
    Usage(knights::Error),
    /// Reading failed.
    Io {
        /// The file's name, if it has one.
        file: Option<String>,
        /// What the system said.
        cause: io::Error,
    },
}

pub(crate) type Result<T> = std::result::Result<T, Error>;

impl Error {
    pub(crate) fn invalid(message: impl Into<Message>) -> Self {
        Self::Question(knights::Error::invalid(message))
    }

    pub(crate) fn usage(message: impl Into<Message>) -> Self {
        Self::Usage(knights::Error::invalid(message))
    }

    pub(crate) fn at(line: u64, cause: impl Into<Self>) -> Self {
        cause.into().about(format!("line {line}"))
    }

    /// Puts a line before the message, unless it starts with one.
    pub(crate) fn at_unless_placed(self, line: u64) -> Self {
        if self.to_string().starts_with("line ") { self } else { Self::at(line, self) }
    }

    /// Puts a place before the message.
    pub(crate) fn about(self, place: impl Into<Message>) -> Self {
        self.reworded(|error| error.about(place))
    }

    /// Says in which file it happened.
    #[must_use]
    pub fn in_file(self, name: &str) -> Self {
        match self {
            Self::Io { cause, .. } => Self::Io { file: Some(name.into()), cause },
            other => other.about(name),
        }
    }

    /// Adds advice after the message.
    pub(crate) fn with_advice(self, advice: impl Into<Message>) -> Self {
        self.reworded(|error| error.with_advice(advice))
    }

    fn reworded(self, change: impl FnOnce(knights::Error) -> knights::Error) -> Self {
        match self {
            Self::Question(error) => Self::Question(change(error)),
            Self::OffBoard(error) => Self::OffBoard(change(error)),
            Self::Usage(error) => Self::Usage(change(error)),
            io @ Self::Io { .. } => io,
        }
    }

    /// The option at fault, if any.
    pub fn field(&self) -> Option<Field> {
        match self {
            Self::Question(error) | Self::OffBoard(error) | Self::Usage(error) => error.field(),
            Self::Io { .. } => None,
        }
    }

    pub(crate) fn in_field(self, field: Field) -> Self {
        self.reworded(|error| error.in_field(field))
    }

    /// The message, with each option that it mentions written by `spelling`.
    pub fn render(&self, spelling: impl Fn(Field, Option<&str>) -> String) -> String {
        match self {
            Self::Question(error) | Self::OffBoard(error) | Self::Usage(error) => error.render(spelling),
            Self::Io { file: Some(file), cause } => format!("{file}: cannot read: {cause}"),
            Self::Io { file: None, cause } => format!("cannot read: {cause}"),
        }
    }
}

/// The command line's spelling of an option: `--up-to`, or `--piece knight`.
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
        Self::Io { file: None, cause }
    }
}

impl From<knights::Error> for Error {
    fn from(cause: knights::Error) -> Self {
        Self::Question(cause)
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
        f.write_str(&self.render(as_flag))
    }
}

impl std::error::Error for Error {}
