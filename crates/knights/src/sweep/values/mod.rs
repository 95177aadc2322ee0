//! What a sweep keeps for each state.
//!
//! A [`tally`] keeps whole counts, and [`residues`] their remainders. Both lie in [`buffers`], and the [`kernel`] adds
//! them. A [`jump`] takes a tally through many equal rows at once.
//! [`ways`] keep the most pieces: with the way back in [`best`], and with the number of ways in [`maximum`].

pub(crate) mod best;
mod buffers;
pub(crate) mod jump;
mod kernel;
pub(crate) mod maximum;
pub(crate) mod residues;
pub(crate) mod tally;
pub(crate) mod ways;
