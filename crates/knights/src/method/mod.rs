//! The counting methods. Each has a `plan` that says what it would cost, or that it does not apply.

pub(crate) mod boxes;
pub(crate) mod closed;
pub(crate) mod graph;
pub(crate) mod pairs;
pub(crate) mod profile;
pub(crate) mod shorten;
pub(crate) mod squarewise;
pub(crate) mod strip;
pub(crate) mod walk;

use crate::sweep::pattern::Censuses;

/// What one question leaves behind that makes the next one cheaper.
#[derive(Default)]
pub(crate) struct Cache {
    pub censuses: Censuses,
    pub boxes: boxes::Tables,
    pub short_boards: shorten::Memo,
    pub strips: strip::Sweeps,
    pub walks: walk::Memo,
}
