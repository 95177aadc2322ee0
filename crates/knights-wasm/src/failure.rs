//! Why a request has no result, in terms of the page's controls.

use std::io;

use knights::{
    Remedy,
    internal::{Field, refused_seconds},
};
use serde::Serialize;

pub type Result<T> = std::result::Result<T, Failure>;

/// The most work that the page offers to do, in estimated seconds of one native core.
const FORCIBLE_SECONDS: u64 = 3600;

/// The most work and memory for which the command line is advised: a week on one core of a large workstation.
const COMMAND_LINE_SECONDS: u64 = 7 * 24 * 3600;
const COMMAND_LINE_BYTES: u64 = 64 << 30;

#[derive(Debug, Default, Serialize)]
pub struct Failure {
    pub message: String,
    /// The key of the invalid field, if there is one.
    pub field: Option<&'static str>,
    /// What the user could ask instead. Each completes "Try …".
    pub advice: Vec<String>,
    /// Whether the same request would be answered with `force`, in a time worth waiting for.
    pub forcible: bool,
}

impl Failure {
    pub fn new(message: impl ToString) -> Self {
        Self { message: message.to_string(), ..Self::default() }
    }

    /// Offers a larger budget if that would give an answer. `bytes` is the memory needed, if the limit is too low.
    fn offer_budget(&mut self, error: &knights::Error, bytes: Option<u64>) {
        // Work that was stopped by the meter has no estimate, and may have been nearly done.
        let seconds = refused_seconds(error).unwrap_or(0);
        if bytes.is_none() && seconds <= FORCIBLE_SECONDS {
            self.forcible = true;
        } else if seconds <= COMMAND_LINE_SECONDS && bytes.unwrap_or(0) <= COMMAND_LINE_BYTES {
            self.advice.push("the knights command line, which can use more memory and every core".into());
        }
    }
}

/// The page's spelling of an option in a message: the label of its control.
fn as_control(field: Field, value: Option<&str>) -> String {
    let label = match (field, value) {
        (Field::Number, Some("any")) => "Any number",
        (Field::Number, Some("max")) => "As many as fit",
        (Field::Number, Some("min")) => "As few as possible",
        (Field::Labelled, _) => "All different",
        (Field::UpTo, _) => "Up to symmetry",
        (Field::Piece, None) => "Moves",
        (Field::Wrap, None) => "Joined edges",
        (Field::Only, None) => "Colour of squares",
        (Field::Block, None) => "Blocked squares",
        (Field::Walls, _) => "Walls",
        (Field::Place, None) => "Placed pieces",
        (Field::Rule, None) => "Rule",
        (Field::Cover, None) => "Squares to guard",
        (Field::Stars, None) => "Stars",
        (Field::PerRow, None) => "In each row",
        (Field::PerColumn, None) => "In each column",
        (Field::PerRegion, None) => "In each region",
        (_, Some(value)) => return format!("{} “{value}”", field.words()),
        (_, None) => return field.words().into(),
    };
    format!("“{label}”")
}

impl From<knights::Error> for Failure {
    fn from(error: knights::Error) -> Self {
        let mut failure = Self { field: error.field().map(Field::name), ..Self::new(error.render(as_control)) };
        for remedy in error.remedies() {
            match remedy {
                Remedy::Budget { bytes, .. } => failure.offer_budget(&error, *bytes),
                Remedy::NoCheck => {}
                other => failure.advice.push(other.to_string()),
            }
        }
        failure
    }
}

impl From<knights_read::Error> for Failure {
    fn from(error: knights_read::Error) -> Self {
        error.details.into()
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::new(error)
    }
}

/// Attaches an error to a field that only the page has.
pub trait InField<T> {
    fn in_field(self, key: &'static str) -> Result<T>;
}

impl<T, E: Into<Failure>> InField<T> for std::result::Result<T, E> {
    fn in_field(self, key: &'static str) -> Result<T> {
        self.map_err(|error| Failure { field: Some(key), ..error.into() })
    }
}
