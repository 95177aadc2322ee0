//! Why the program stops, and with which exit status.

use std::io;

use knights::{ErrorKind, Remedy};
use knights_read::{Cause, as_flag};

use crate::machine::MEMORY;

pub type Result<T, E = Failure> = std::result::Result<T, E>;

pub struct Failure {
    pub status: u8,
    /// `None` if nothing needs to be printed.
    pub message: Option<String>,
}

const DONE: u8 = 0;
const FAILED: u8 = 1;
const INVALID: u8 = 2;
pub const OVER_BUDGET: u8 = 3;
const NOT_VALID: u8 = 4;

impl Failure {
    pub fn invalid(message: impl Into<String>) -> Self {
        Self { status: INVALID, message: Some(message.into()) }
    }

    pub fn failed(message: String) -> Self {
        Self { status: FAILED, message: Some(message) }
    }

    /// Invalid arguments that have been reported already.
    pub fn reported() -> Self {
        Self { status: INVALID, message: None }
    }

    /// The result of `check` for an invalid position. The output already gives the reasons.
    pub fn not_valid() -> Self {
        Self { status: NOT_VALID, message: None }
    }

    /// Whether the reader closed the output, as `| head` does. That is not an error.
    pub fn is_closed_pipe(&self) -> bool {
        self.status == DONE
    }

    /// Puts a place, such as a file and a line, before the message.
    pub fn at(self, place: impl std::fmt::Display) -> Self {
        Self { message: self.message.map(|message| format!("{place}: {message}")), ..self }
    }
}

/// Read errors have their own type, so a bare I/O error is a failure to write.
impl From<io::Error> for Failure {
    fn from(cause: io::Error) -> Self {
        match cause.kind() {
            // The reader has closed the pipe, as `| head` does.
            io::ErrorKind::BrokenPipe => Self { status: DONE, message: None },
            _ => Self::failed(format!("cannot write the output: {cause}")),
        }
    }
}

impl From<knights::Error> for Failure {
    fn from(error: knights::Error) -> Self {
        let status = match error.kind() {
            ErrorKind::InvalidInput => INVALID,
            ErrorKind::OverBudget => OVER_BUDGET,
            _ => FAILED,
        };
        let mut message = error.render(as_flag);
        for advice in error.remedies().iter().filter_map(advice) {
            message += &format!("\n  try {advice}");
        }
        Self { status, message: Some(message) }
    }
}

impl From<knights_read::Error> for Failure {
    fn from(error: knights_read::Error) -> Self {
        match &error.cause {
            // A wrong file name is a mistake in the input, unlike other failures to read.
            Cause::Io(cause) if !matches!(cause.kind(), io::ErrorKind::NotFound | io::ErrorKind::IsADirectory) => {
                Self::failed(error.to_string())
            }
            _ => error.details.into(),
        }
    }
}

/// A remedy in terms of the options. It completes "try …".
fn advice(remedy: &Remedy) -> Option<String> {
    /// Hardly anyone has a machine with more memory than this.
    const LARGEST_MACHINE: u64 = 2 << 40;
    Some(match *remedy {
        Remedy::Budget { bytes: None, .. } => "--force, which lifts the limit on work".into(),
        Remedy::Budget { more_work, bytes: Some(bytes) } => {
            let force = if more_work { "--force " } else { "" };
            let size = rounded_up(bytes);
            match MEMORY.budget() {
                _ if bytes > LARGEST_MACHINE => return None,
                Some(budget) if bytes > budget => {
                    format!("{force}--max-memory {size} on a machine with that much memory")
                }
                _ => format!("{force}--max-memory {size}"),
            }
        }
        Remedy::Modulus => "--mod 1000000007, for the remainder of the answer".into(),
        Remedy::Pieces(pieces) => format!("fewer pieces: -k {pieces}"),
        Remedy::Board([rows, columns]) => format!("a smaller board: {rows}x{columns}"),
        Remedy::PiecesAndSide(n) => format!("a smaller board with fewer pieces: {n} -k {n}"),
        Remedy::FirstTwo => "`knights list --limit 2`, which shows whether there is more than one solution".into(),
        Remedy::Rows(rows) => format!("fewer rows: --rows {rows}"),
        Remedy::NoCheck => "without --verify".into(),
        other => other.to_string(),
    })
}

/// A size for `--max-memory`.
fn rounded_up(bytes: u64) -> String {
    match bytes.div_ceil(1 << 20) {
        mebibytes @ ..4096 => format!("{mebibytes}M"),
        mebibytes => format!("{}G", mebibytes.div_ceil(1024)),
    }
}
