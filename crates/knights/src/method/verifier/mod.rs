//! Methods that exist to verify the answers of others. They are kept plain, and share as little code as they can.

pub(crate) mod backtrack;
pub(crate) mod certificate;
pub(crate) mod line_states;
pub(crate) mod plain_sweep;
pub(crate) mod profile;
pub(crate) mod residue;
pub(crate) mod ryser;
pub(crate) mod stirling;

/// The modulus for checking large counts: 2⁶⁴ − 59, the largest prime that fits in a machine word.
const PRIME: u64 = u64::MAX - 58;
