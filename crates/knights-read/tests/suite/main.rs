//! The readers' tests.

mod batch;
mod boards;
mod examples;
mod mutations;
mod options;
mod properties;
mod sheets;
mod stars;
mod value;
