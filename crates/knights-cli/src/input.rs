//! Files named on the command line, where `-` is standard input.

use std::{
    fs::File,
    io::{self, Read, Write},
    path::Path,
    sync::atomic::{AtomicBool, Ordering},
};

use crate::failure::{Failure, Result};

/// How a file is called in messages.
pub fn name(path: &Path) -> String {
    if path == Path::new("-") {
        "standard input".into()
    } else {
        path.display().to_string().replace(char::is_control, "?")
    }
}

pub fn open(path: &Path) -> Result<Box<dyn Read>> {
    static STDIN_IS_TAKEN: AtomicBool = AtomicBool::new(false);
    if path != Path::new("-") {
        let file = File::open(path).map_err(|cause| Failure::from(knights_read::Error::Io(cause)).at(name(path)))?;
        return Ok(Box::new(file));
    }
    if STDIN_IS_TAKEN.swap(true, Ordering::Relaxed) {
        return Err(Failure::invalid("standard input can serve only one purpose; name a file for the other"));
    }
    Ok(Box::new(io::stdin()))
}

/// Runs a reader over a whole file, and shows its remarks.
pub fn read<T>(
    path: &Path,
    reader: impl FnOnce(Box<dyn Read>, &mut Vec<String>) -> Result<T, knights_read::Error>,
) -> Result<T> {
    let mut notes = Vec::new();
    let value = reader(open(path)?, &mut notes).map_err(|error| Failure::from(error).at(name(path)))?;
    for note in notes {
        // No result has been written yet, so this need not go through the console.
        let _ = writeln!(io::stderr(), "note: {}: {note}", name(path));
    }
    Ok(value)
}

/// A reader that shows what it has read to a function.
pub struct Watched<R, F>(pub R, pub F);

impl<R: Read, F: FnMut(&[u8])> Read for Watched<R, F> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        // The empty slice comes first, in case the read has to wait.
        (self.1)(&[]);
        let length = self.0.read(buffer)?;
        (self.1)(&buffer[..length]);
        Ok(length)
    }
}
