//! Two pieces: all pairs of squares, minus the attacking pairs.
//!
//! The attacking pairs are counted on the flat, complete board, by [`knights`] or by [`directions`]. Then [`changes`]
//! goes from there to the board that was asked about. [`pairs`] puts that together.

pub(super) mod changes;
pub(super) mod directions;
pub(super) mod knights;
pub(super) mod pairs;
