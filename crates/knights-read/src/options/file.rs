//! A file that an option names.

use std::io::{self, Read};

use crate::error::{Error, Result};

/// A file that an option names. It is read when the question is set up, and only up to its first error.
pub struct File {
    name: Option<String>,
    /// The bytes read so far, if they will be needed again. A pipe cannot be read twice.
    kept: Vec<u8>,
    /// The rest of the file. It is dropped at the end, because reading a terminal again would wait for more input.
    unread: Option<Box<dyn Read + Send + Sync>>,
    /// Whether it has been read before, so that its remarks are not repeated.
    has_been_read: bool,
}

/// How often a file will be read. A table or a batch reads it again for each board.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Reads {
    Once,
    Repeatedly,
}

impl File {
    /// `name` is put before the file's errors and remarks. `content` does not need to be buffered.
    pub fn new(name: Option<String>, content: impl Read + Send + Sync + 'static) -> Self {
        Self { name, kept: Vec::new(), unread: Some(Box::new(content)), has_been_read: false }
    }

    pub(super) fn of_text(text: String) -> Self {
        Self { name: None, kept: text.into_bytes(), unread: None, has_been_read: false }
    }

    /// Runs a reader from the start of the file.
    pub(super) fn read<T>(
        &mut self,
        reads: Reads,
        remarks: &mut Vec<String>,
        reader: impl FnOnce(&mut dyn Read, &mut Vec<String>) -> Result<T>,
    ) -> Result<T> {
        let mut notes = Vec::new();
        let outcome = reader(&mut Replay { file: self, position: 0, reads }, &mut notes);
        if !std::mem::replace(&mut self.has_been_read, true) {
            let prefix = self.name.as_ref().map(|name| format!("{name}: ")).unwrap_or_default();
            remarks.extend(notes.into_iter().map(|note| format!("{prefix}{note}")));
        }
        outcome.map_err(|error| self.name_in(error))
    }

    /// Puts the file's name, if it has one, before an error.
    pub(super) fn name_in(&self, error: Error) -> Error {
        match &self.name {
            Some(name) => error.about(name.as_str()),
            None => error,
        }
    }
}

/// Reads the stored bytes of a file, and then the rest of it.
struct Replay<'a> {
    file: &'a mut File,
    position: usize,
    reads: Reads,
}

impl Read for Replay<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let file = &mut *self.file;
        if self.position < file.kept.len() {
            let length = (&file.kept[self.position..]).read(buffer)?;
            self.position += length;
            return Ok(length);
        }
        let Some(unread) = &mut file.unread else { return Ok(0) };
        let length = unread.read(buffer)?;
        if length == 0 && !buffer.is_empty() {
            file.unread = None;
        }
        if self.reads == Reads::Repeatedly {
            file.kept.extend_from_slice(&buffer[..length]);
            self.position += length;
        }
        Ok(length)
    }
}
