//! Methods for pieces that ride. They rest on lines, each of which holds at most one piece.

pub(crate) mod covers;
mod crossings;
pub(crate) mod ferrers;
pub(crate) mod line_filling;
pub(crate) mod line_matching;
pub(crate) mod line_pairs;
pub(crate) mod line_sets;
pub(crate) mod line_sums;
mod numbered_lines;
pub(crate) mod rooks;
