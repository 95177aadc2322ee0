//! Where finished parts are kept. The library does no input or output, so its user supplies this.

use std::fmt::Display;

/// The kept parts of one question.
pub trait Folder: Send + Sync {
    /// The parts of one computation. The key describes that so fully that a part's number fixes its content.
    fn parts_of(&self, key: &dyn Display) -> Box<dyn PartStore + '_>;
}

/// The numbered parts of one computation.
pub trait PartStore: Send + Sync {
    /// The stored content of a part, unless it is missing or damaged.
    fn read(&self, part: usize) -> Option<String>;

    /// Stores a part, unless another run has just done so. Returns the stored content, or the reason why it could not
    /// be stored.
    fn keep(&self, part: usize, content: &str) -> Result<String, String>;

    /// Whether this run is responsible for computing a missing part.
    fn is_own(&self, part: usize) -> bool;
}
