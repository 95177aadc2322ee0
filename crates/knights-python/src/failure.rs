//! Errors as Python's exceptions, and remarks as its warnings.

use std::panic::{AssertUnwindSafe, catch_unwind};

use knights::{ErrorKind, Remedy, internal::Field};
use knights_read::Cause;
use pyo3::{
    exceptions::{PyRuntimeError, PyTypeError},
    import_exception,
    prelude::*,
};

import_exception!(knights._errors, InvalidInput);
import_exception!(knights._errors, OverBudget);

pub type Result<T, E = Failure> = std::result::Result<T, E>;

/// A Python exception. It can be created without the GIL.
pub struct Failure(PyErr);

impl Failure {
    pub fn invalid(message: impl Into<String>) -> Self {
        Self(InvalidInput::new_err(message.into()))
    }

    /// A call that does not fit the function's signature.
    pub fn misuse(message: impl Into<String>) -> Self {
        Self(PyTypeError::new_err(message.into()))
    }

    pub fn wrong_type(subject: &str, expected: &str, value: &Bound<PyAny>) -> Self {
        match value.get_type().name() {
            Ok(found) => Self::misuse(format!("{subject} must be {expected}, not {found}")),
            Err(error) => Self(error),
        }
    }
}

impl From<Failure> for PyErr {
    fn from(Failure(error): Failure) -> Self {
        error
    }
}

impl From<PyErr> for Failure {
    fn from(error: PyErr) -> Self {
        Self(error)
    }
}

impl From<knights::Error> for Failure {
    fn from(error: knights::Error) -> Self {
        let message = error.render(as_keyword);
        let remedies = error.remedies().iter().map(advice);
        match error.kind() {
            ErrorKind::InvalidInput => Self::invalid(message),
            ErrorKind::OverBudget => Self(OverBudget::new_err((message, Vec::from_iter(remedies)))),
            _ => Self(PyRuntimeError::new_err(message)),
        }
    }
}

impl From<knights_read::Error> for Failure {
    fn from(error: knights_read::Error) -> Self {
        match error.cause {
            Cause::Input | Cause::OffBoard => error.details.into(),
            Cause::Usage => Self::misuse(error.details.render(as_keyword)),
            // Python reads the files, so this holds Python's own exception.
            Cause::Io(cause) => Self(cause.into()),
        }
    }
}

/// The keyword of an option.
pub fn keyword(field: Field) -> String {
    field.name().replace('-', "_")
}

/// How a message names an option here: `up_to`, `per_row=1` or `piece="knight"`.
pub fn as_keyword(field: Field, value: Option<&str>) -> String {
    match value {
        None => keyword(field),
        Some(number) if number.bytes().all(|byte| byte.is_ascii_digit()) => format!("{}={number}", keyword(field)),
        Some(word) => format!("{}=\"{word}\"", keyword(field)),
    }
}

/// A remedy, with the keywords that apply it.
fn advice(remedy: &Remedy) -> String {
    let keywords = match *remedy {
        Remedy::Budget { bytes: None, .. } => "force=True".into(),
        Remedy::Budget { more_work, bytes: Some(bytes) } => {
            format!("{}max_memory={} * 2**20", if more_work { "force=True, " } else { "" }, bytes.div_ceil(1 << 20))
        }
        Remedy::NoCheck => "verify=False".into(),
        Remedy::Modulus => "mod=10**9 + 7".into(),
        Remedy::Pieces(pieces) => format!("k={pieces}"),
        Remedy::FirstTwo => "islice(placements(...), 2)".into(),
        _ => return remedy.to_string(),
    };
    format!("{remedy} ({keywords})")
}

/// Runs `work`, and turns a panic into an ordinary exception. PyO3's own one would bypass `except Exception`.
pub fn guarded<T>(work: impl FnOnce() -> Result<T>) -> Result<T> {
    catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|panic| {
        let cause = panic.downcast_ref::<String>().map(String::as_str).or(panic.downcast_ref::<&str>().copied());
        let message =
            format!("internal error in knights: {}; please report this", cause.unwrap_or("no cause was given"));
        Err(PyRuntimeError::new_err(message).into())
    })
}

/// Warns of each remark, at the line that called the package.
pub fn warn(py: Python, remarks: impl IntoIterator<Item = String>) -> Result<()> {
    for remark in remarks {
        py.import("knights._errors")?.call_method1("warn", (remark,))?;
    }
    Ok(())
}
