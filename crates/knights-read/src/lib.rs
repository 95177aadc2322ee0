//! Reads boards, drawn grids and lists of squares from files as people type and save them.
//!
//! This crate is internal to the `knights` command line. It promises nothing: any release may change any of it.
//!
//! ```
//! let file = "name;Columns;Rows\r\nthin;3,0;2\r\n";
//! let entry = knights_read::Batch::new(file.as_bytes()).next().unwrap()?;
//! assert_eq!((entry.line, entry.rows, entry.columns), (2, 2.into(), 3.into()));
//! # Ok::<(), knights_read::Error>(())
//! ```
//!
//! Bytes become records and fields in `text`, for every reader. `table` finds the title, the header and the comments
//! of a list. The readers say what the fields mean.

mod batch;
mod error;
mod grid;
mod notes;
mod number;
mod squares;
mod table;
mod text;
mod value;

pub use batch::{Batch, Entry};
pub use error::Error;
pub use grid::grid;
pub use squares::squares;
pub use value::single_value;

/// The most squares in a grid or a list of squares: 4096 × 4096.
const MAX_SQUARES: usize = 1 << 24;
