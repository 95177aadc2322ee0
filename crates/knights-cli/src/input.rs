//! Opens the files named on the command line. `-` is standard input, and a URL is read as a file that contains it.

use std::{
    fs,
    io::{self, Read},
    path::Path,
    sync::atomic::{AtomicBool, Ordering},
};

use knights_read::{Error, File};

use crate::{
    bar::Bar,
    console::Console,
    failure::{Failure, Result},
};

/// How a file is called in messages.
pub fn name(path: &Path) -> String {
    if path == Path::new("-") {
        "standard input".into()
    } else if address(path).is_some() {
        "the link".into()
    } else {
        path.display().to_string().replace(char::is_control, "?")
    }
}

/// The path as text, if it is a URL. A URL is only decoded, never fetched.
fn address(path: &Path) -> Option<&str> {
    path.to_str().filter(|text| ["https://", "http://", "puzz.link/p?"].iter().any(|start| text.starts_with(start)))
}

pub fn open(path: &Path) -> Result<Box<dyn Read + Send + Sync>> {
    static STDIN_IS_TAKEN: AtomicBool = AtomicBool::new(false);
    if let Some(address) = address(path) {
        return Ok(Box::new(io::Cursor::new(address.to_owned())));
    }
    if path != Path::new("-") {
        let file = fs::File::open(path).map_err(|cause| Error::from(cause).about(name(path)))?;
        return Ok(Box::new(file));
    }
    if STDIN_IS_TAKEN.swap(true, Ordering::Relaxed) {
        return Err(Failure::invalid("standard input can be read only once; give a file for the other input"));
    }
    Ok(Box::new(io::stdin()))
}

/// Opens the file of an option, with a progress bar if its length is known.
pub fn file(path: &Path) -> Result<File> {
    let file = open(path)?;
    // A pipe has no length, and so no bar.
    let length = fs::metadata(path).map_or(0, |metadata| metadata.len());
    if length == 0 || path == Path::new("-") {
        return Ok(File::new(Some(name(path)), file));
    }
    Ok(File::new(Some(name(path)), WithBar { file, length, read: 0, bar: None }))
}

/// A file that shows how much of it has been read.
struct WithBar {
    file: Box<dyn Read + Send + Sync>,
    length: u64,
    read: u64,
    /// Created at the first read.
    bar: Option<Bar>,
}

impl Read for WithBar {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let bytes = self.file.read(buffer)?;
        self.read += bytes as u64;
        self.bar.get_or_insert_with(Bar::new).set(self.read as f64 / self.length as f64);
        Ok(bytes)
    }
}

/// A file of questions. Its writer may be waiting for the answers so far, so they are flushed before each read.
pub struct Questions<'a> {
    file: Box<dyn Read + Send + Sync>,
    console: &'a Console,
}

impl<'a> Questions<'a> {
    pub fn open(path: &Path, console: &'a Console) -> Result<Self> {
        Ok(Self { file: open(path)?, console })
    }
}

impl Read for Questions<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        // A failure is reported by the next write.
        let _ = self.console.flush();
        self.file.read(buffer)
    }
}
