//! The folder of `--checkpoint`. Every later release must read its format, which `docs/long-runs.md` describes.
//!
//! A [`folder`] belongs to one question, and holds a [`file`] for each finished part.

mod file;
pub mod folder;
