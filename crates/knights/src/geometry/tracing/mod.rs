//! Follows the moves of the pieces in a position. Here a piece stops a ride.
//!
//! [`moves`] takes each piece's leaps and rides in turn, and one of two tracers follows them:
//!
//! | Board | Tracer | The attacked squares are |
//! |---|---|---|
//! | up to 4096² squares | [`marking`] | a bit for each square |
//! | of any size | [`rays`] | straight [`runs`], whose union is counted by [`unattacked`] |

pub(crate) mod marking;
pub(crate) mod moves;
pub(crate) mod rays;
pub(crate) mod runs;
pub(crate) mod unattacked;
