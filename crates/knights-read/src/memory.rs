//! The memory budget, as it applies to reading input.

use knights::internal::ensure_memory;

use crate::error::Result;

/// A limit in bytes, if there is one.
#[derive(Clone, Copy, Debug, Default)]
pub struct Memory(pub Option<u64>);

impl Memory {
    /// Checks that this many bytes fit the limit. Call it before allocating them.
    pub(crate) fn allow(self, bytes: usize) -> Result<()> {
        /// Every run needs this much. A smaller budget is refused by the planner, which can say how much would be
        /// enough.
        const ALWAYS_ALLOWED: usize = 1 << 20;
        match self.0 {
            Some(limit) if bytes > ALWAYS_ALLOWED => Ok(ensure_memory(bytes as u64, limit)?),
            _ => Ok(()),
        }
    }
}
