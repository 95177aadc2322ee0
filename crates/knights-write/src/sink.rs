//! Where output goes.

use std::{cell::RefCell, io};

/// A buffered destination for output, which can also show progress and notes.
pub trait Sink {
    /// Lets `write` append to the buffer. Hot loops call this, so it should not read the clock.
    fn append(&self, write: impl FnOnce(&mut Vec<u8>)) -> io::Result<()>;

    /// Marks the end of a line. The next one may take a long time, so this is a good moment to flush.
    fn end_line(&self) -> io::Result<()> {
        Ok(())
    }

    /// Reports how much of a long output has been written, from 0 to 1.
    fn progress(&self, _fraction: f64) -> io::Result<()> {
        Ok(())
    }

    /// Shows the user a note that is not part of the output.
    fn note(&self, _text: &str) {}

    /// Writes whole lines.
    fn print(&self, text: &str) -> io::Result<()> {
        self.append(|buffer| buffer.extend_from_slice(text.as_bytes()))?;
        self.end_line()
    }
}

/// Output that is kept in memory.
impl Sink for RefCell<Vec<u8>> {
    fn append(&self, write: impl FnOnce(&mut Vec<u8>)) -> io::Result<()> {
        write(&mut self.borrow_mut());
        Ok(())
    }
}

/// Adapts a sink to the standard library's `Write`.
pub(crate) struct Writer<'a, S>(pub &'a S);

impl<S: Sink> io::Write for Writer<'_, S> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.append(|buffer| buffer.extend_from_slice(bytes)).map(|()| bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.end_line()
    }
}
