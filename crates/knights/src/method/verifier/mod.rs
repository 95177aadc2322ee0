//! Methods that exist to verify the answers of others. They are kept plain, and share as little code as they can.

pub(crate) mod backtrack;
pub(crate) mod certificate;
pub(crate) mod line_states;
pub(crate) mod plain_sweep;
pub(crate) mod profile;
pub(crate) mod residue;
pub(crate) mod ryser;
pub(crate) mod squarewise;
pub(crate) mod stirling;
