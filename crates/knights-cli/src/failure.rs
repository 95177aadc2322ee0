//! Why the program stops, and with which exit status.

use std::{io, process::ExitCode};

use knights::{
    ErrorKind,
    internal::{Remedy, remedies},
};

use crate::console::Console;

pub type Result<T, E = Failure> = std::result::Result<T, E>;

pub struct Failure {
    status: u8,
    /// `None` if there is nothing (more) to say.
    message: Option<String>,
}

const FAILED: u8 = 1;
const INVALID: u8 = 2;
const OVER_BUDGET: u8 = 3;

impl Failure {
    pub fn invalid(message: impl Into<String>) -> Self {
        Self { status: INVALID, message: Some(message.into()) }
    }

    /// Invalid arguments that have been reported already.
    pub fn reported() -> Self {
        Self { status: INVALID, message: None }
    }

    pub fn writing(cause: &io::Error) -> Self {
        match cause.kind() {
            // The reader has all it wants, as with `| head`.
            io::ErrorKind::BrokenPipe => Self { status: 0, message: None },
            _ => Self { status: FAILED, message: Some(format!("cannot write the output: {cause}")) },
        }
    }

    /// Says where it happened: in which file, on which line.
    pub fn at(self, place: impl std::fmt::Display) -> Self {
        Self { message: self.message.map(|message| format!("{place}: {message}")), ..self }
    }

    pub fn report(self, console: &Console) -> ExitCode {
        if let Some(message) = self.message {
            console.remark(&format!("error: {message}"));
        }
        self.status.into()
    }
}

impl From<knights::Error> for Failure {
    fn from(error: knights::Error) -> Self {
        let status = match error.kind() {
            ErrorKind::InvalidInput => INVALID,
            ErrorKind::OverBudget => OVER_BUDGET,
            _ => FAILED,
        };
        let advice = remedies(&error).iter().map(|remedy| match remedy {
            Remedy::Force => "\n  try --force, which lifts the limit on work".into(),
            Remedy::Memory(bytes) => format!("\n  try --max-memory {}, if the machine has it", rounded_up(*bytes)),
            Remedy::Modulus => "\n  try --mod M, for the answer modulo M".into(),
            Remedy::FewerPieces => "\n  try fewer pieces (-k)".into(),
            Remedy::SmallerBoard => "\n  try a smaller or narrower board".into(),
            Remedy::NoCheck => "\n  try without --verify".to_string(),
        });
        Self { status, message: Some(error.to_string() + &advice.collect::<String>()) }
    }
}

impl From<knights_read::Error> for Failure {
    fn from(error: knights_read::Error) -> Self {
        match error {
            knights_read::Error::Invalid(message) => Self::invalid(message),
            knights_read::Error::Io(cause) => {
                let is_misnamed = matches!(cause.kind(), io::ErrorKind::NotFound | io::ErrorKind::IsADirectory);
                Self {
                    status: if is_misnamed { INVALID } else { FAILED },
                    message: Some(format!("cannot read: {cause}")),
                }
            }
        }
    }
}

/// A size for `--max-memory`, with a quarter to spare.
fn rounded_up(bytes: u64) -> String {
    match (bytes + bytes / 4).div_ceil(1 << 20) {
        mebibytes @ ..1024 => format!("{mebibytes}M"),
        mebibytes => format!("{}G", mebibytes.div_ceil(1024)),
    }
}
