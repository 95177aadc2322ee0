//! What every other layer needs: whole numbers, how to read them, and the error type.

pub(crate) mod bit_set;
pub(crate) mod error;
pub(crate) mod field;
pub(crate) mod message;
pub(crate) mod modulus;
pub(crate) mod natural;
pub(crate) mod parse;
pub(crate) mod random;
pub(crate) mod sort;
pub(crate) mod tree_size;
pub(crate) mod vector;
