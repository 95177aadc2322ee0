//! Why a request has no result, with remedies in terms of the page's controls.

use knights::internal::{Remedy, remedies};
use serde::Serialize;

pub type Result<T> = std::result::Result<T, Failure>;

#[derive(Debug, Default, Serialize)]
pub struct Failure {
    pub message: String,
    /// The key of the field at fault, if one is.
    pub field: Option<&'static str>,
    /// What the visitor could ask instead. Each completes "Try …".
    pub advice: Vec<&'static str>,
    /// Whether the same request would be answered with `force`.
    pub forcible: bool,
}

impl Failure {
    pub fn new(message: impl ToString) -> Self {
        Self { message: message.to_string(), ..Self::default() }
    }
}

impl From<knights::Error> for Failure {
    fn from(error: knights::Error) -> Self {
        let advice = remedies(&error).iter().filter_map(|remedy| match remedy {
            Remedy::Force | Remedy::Memory(_) | Remedy::NoCheck => None,
            Remedy::Modulus => Some("a modulus"),
            Remedy::FewerPieces => Some("fewer pieces"),
            Remedy::SmallerBoard => Some("a smaller board"),
        });
        let lacks_memory = remedies(&error).iter().any(|remedy| matches!(remedy, Remedy::Memory(_)));
        let forcible = remedies(&error).contains(&Remedy::Force) && !lacks_memory;
        let elsewhere = lacks_memory.then_some("the knights command line, which can use more memory");
        Self { advice: advice.chain(elsewhere).collect(), forcible, ..Self::new(&error) }
    }
}

/// Lays an error at the door of one field.
pub trait InField<T> {
    fn in_field(self, key: &'static str) -> Result<T>;
}

impl<T, E: Into<Failure>> InField<T> for std::result::Result<T, E> {
    fn in_field(self, key: &'static str) -> Result<T> {
        self.map_err(|error| Failure { field: Some(key), ..error.into() })
    }
}
