//! The library's one error type.

use std::fmt;

use super::{
    field::Field,
    message::{Message, message},
};

/// Why a question was not answered.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The question is malformed or has no meaning.
    InvalidInput,
    /// The answer needs more memory or work than the [`Counter`](crate::Counter) allows.
    OverBudget,
    /// The progress callback asked to stop.
    Cancelled,
    /// Two independent methods disagreed: a fault in this library or in the machine.
    Mismatch,
}

/// Why a question was not answered. The wording may change between releases, but the [kind](Self::kind) does not.
///
/// For invalid input, the message says what to write instead. A refusal keeps its [`remedies`](Self::remedies) separate
/// from its message, so that a program can describe them in terms of its own controls.
///
/// ```
/// let error = "0x8".parse::<knights::Board>().unwrap_err();
/// assert_eq!(error.kind(), knights::ErrorKind::InvalidInput);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    kind: ErrorKind,
    message: Message,
    /// The option at fault. If it is not set, that is the first option in the message.
    field: Option<Field>,
    remedies: Vec<Remedy>,
    /// Whether the work stopped only because other shards have yet to do their parts.
    pub(crate) awaits_shards: bool,
    /// The work that was refused, in seconds on one core, if it was estimated.
    pub(crate) refused_seconds: Option<u64>,
}

/// A change that is estimated to bring a refused question within the budget. It may still be refused.
///
/// ```
/// use knights::{Number, Problem, Remedy};
///
/// let refusal = knights::count(&Problem::new("4x1000000000000".parse()?).number(Number::Any)).unwrap_err();
/// assert!(refusal.remedies().contains(&Remedy::Modulus));
/// # Ok::<(), knights::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Remedy {
    /// Raise the limit on work, on memory, or on both.
    Budget {
        /// Whether the limit on work must be lifted.
        more_work: bool,
        /// The memory to allow, if there is too little.
        bytes: Option<u64>,
    },
    /// Skip verification.
    NoCheck,
    /// Ask for the answer modulo a number such as 1000000007.
    Modulus,
    /// Ask about this many pieces.
    Pieces(u64),
    /// Ask about a board of these rows and columns.
    Board([u64; 2]),
    /// Ask about n pieces on a board of n × n, for this n.
    PiecesAndSide(u64),
    /// List the first two placements instead of counting all. That tells whether a puzzle has just one solution.
    FirstTwo,
    /// End the table at this side.
    LastSide(u64),
    /// Ask about boards of this many rows.
    Rows(u64),
}

/// Words that complete "Try …".
impl fmt::Display for Remedy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Budget { bytes: None, .. } => f.write_str("lifting the limit on work"),
            Self::Budget { more_work, bytes: Some(bytes) } => {
                let work = if more_work { "lifting the limit on work and " } else { "" };
                write!(f, "{work}allowing {} MiB of memory", bytes.div_ceil(1 << 20))
            }
            Self::NoCheck => f.write_str("skipping verification"),
            Self::Modulus => f.write_str("a modulus, such as 1000000007"),
            Self::Pieces(pieces) => write!(f, "fewer pieces, such as {pieces}"),
            Self::Board([rows, columns]) => write!(f, "a smaller board, such as {rows}x{columns}"),
            Self::PiecesAndSide(n) => write!(f, "fewer pieces on a smaller board, such as {n} on {n}x{n}"),
            Self::FirstTwo => f.write_str("listing two placements, which shows whether there is more than one"),
            Self::LastSide(side) => write!(f, "ending the table at {side}"),
            Self::Rows(rows) => write!(f, "fewer rows, such as {rows}"),
        }
    }
}

pub(crate) type Result<T, E = Error> = std::result::Result<T, E>;

impl Error {
    /// The kind of error.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

    /// For a refusal, what to try instead. There may be nothing.
    pub fn remedies(&self) -> &[Remedy] {
        &self.remedies
    }

    pub(crate) fn new(kind: ErrorKind, message: impl Into<Message>) -> Self {
        Self {
            kind,
            message: message.into(),
            field: None,
            remedies: Vec::new(),
            awaits_shards: false,
            refused_seconds: None,
        }
    }

    /// The error for a failed internal check.
    pub(crate) fn mismatch(finding: impl fmt::Display) -> Self {
        Self::new(ErrorKind::Mismatch, format!("{finding}; please report this"))
    }

    pub(crate) fn with_remedies(mut self, remedies: impl IntoIterator<Item = Remedy>) -> Self {
        self.remedies.extend(remedies);
        self
    }
}

/// For this project's front ends and readers. These methods may change in any release.
#[doc(hidden)]
impl Error {
    /// An error of invalid input.
    pub fn invalid(message: impl Into<Message>) -> Self {
        Self::new(ErrorKind::InvalidInput, message)
    }

    /// A refusal of work or memory that is beyond a limit.
    pub fn over_budget(message: impl Into<Message>) -> Self {
        Self::new(ErrorKind::OverBudget, message)
    }

    /// Puts a subject before the message, such as an option, a file or a line.
    #[must_use]
    pub fn about(self, subject: impl Into<Message>) -> Self {
        Self { message: message!("{}: {}", subject, self.message), ..self }
    }

    /// Records which option is at fault, unless one has been recorded already.
    #[must_use]
    pub fn in_field(self, field: Field) -> Self {
        Self { field: self.field.or(Some(field)), ..self }
    }

    /// The option at fault, if any.
    pub fn field(&self) -> Option<Field> {
        self.field.or_else(|| self.message.first_field())
    }

    /// The message, with each option that it mentions written by `spelling`.
    pub fn render(&self, spelling: impl Fn(Field, Option<&str>) -> String) -> String {
        self.message.render(spelling)
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.render(|field, value| match value {
            Some(value) => format!("{} \"{value}\"", field.words()),
            None => field.words().into(),
        }))
    }
}

impl std::error::Error for Error {}
