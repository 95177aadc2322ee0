//! Reads boards, drawn grids, positions and lists of squares as people type and save them.
//!
//! This crate is internal to the front ends of `knights`. Its API may change in any release.
//!
//! ```
//! use knights_read::{Batch, BatchOptions};
//!
//! let file = "name;Columns;Rows\r\nthin;3,0;2\r\n";
//! let entry = Batch::new(file.as_bytes(), BatchOptions::default()).next().unwrap()?;
//! assert_eq!((entry.line, entry.rows, entry.columns), (2, 2.into(), 3.into()));
//! # Ok::<(), knights_read::Error>(())
//! ```
//!
//! `text` splits bytes into records and fields for every reader. `table` finds a list's title, header and comments.
//! `grid`, `batch` and `squares` interpret the fields, and `options` builds a problem from them.

mod batch;
mod diagram;
mod error;
mod fen;
mod grid;
mod memory;
mod number;
mod options;
mod squares;
mod table;
mod text;
mod value;

pub use batch::{
    entry::{Entry, Side},
    list::Batch,
    options::{BatchOptions, FieldNames},
    plain::Plain,
};
pub use diagram::Diagram;
pub use error::{Cause, Error, as_flag};
pub use fen::{FenLine, FenLines, fen};
pub use grid::{
    file::GridFile,
    legend::{FreeMarks, Legend},
    regions::{RegionGrid, regions},
};
pub use knights::internal::{Field, Kind};
pub use memory::Memory;
pub use options::{
    asked::Asked,
    check::Submission,
    file::File,
    given::{Options, refuse_mixed_case},
    pieces::letters,
    value::{Amount, Value},
};
pub use squares::{Lists, list::Size};
pub use table::names::is_near_miss;
pub use value::single_value;
