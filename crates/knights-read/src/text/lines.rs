//! Lines of bounded length, ended by LF, CRLF or CR.
//!
//! A file is UTF-8, unless its byte-order mark says otherwise. An invalid byte becomes U+FFFD, which no number, square
//! or label accepts, so it is harmless only in a title, a comment or an unused column.

use std::io::{self, Read};

use crate::error::{Error, Result};

const CHUNK: usize = 64 << 10;

/// A reader that stops reading after the end of its input. Reading a terminal again would wait for more.
struct Fused<R>(Option<R>);

impl<R: Read> Read for Fused<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let Some(reader) = &mut self.0 else { return Ok(0) };
        let length = reader.read(buffer)?;
        if length == 0 {
            self.0 = None;
        }
        Ok(length)
    }
}

/// The page's text is already decoded by the browser, and encoding tables would make the page too large.
#[cfg(target_family = "wasm")]
type Decoded<R> = R;

#[cfg(not(target_family = "wasm"))]
type Decoded<R> = encoding_rs_io::DecodeReaderBytes<R, Vec<u8>>;

pub struct Lines<R> {
    reader: Decoded<Fused<R>>,
    chunk: Vec<u8>,
    position: usize,
    /// The start of a line that began in an earlier chunk.
    carried: Vec<u8>,
    /// Whether the last line ended with a CR. A line is returned at its CR, without waiting to see if an LF follows.
    after_cr: bool,
    /// The longest line, in bytes.
    pub limit: usize,
    /// The number of the line last read, from 1.
    pub number: u64,
}

impl<R: Read> Lines<R> {
    pub fn new(reader: R, limit: usize) -> Self {
        let reader = Fused(Some(reader));
        #[cfg(not(target_family = "wasm"))]
        let reader = encoding_rs_io::DecodeReaderBytesBuilder::new().utf8_passthru(true).build(reader);
        Self { reader, chunk: Vec::new(), position: 0, carried: Vec::new(), after_cr: false, limit, number: 0 }
    }

    /// Appends the next line to `text`, without its ending. Returns false at the end of the input.
    pub fn append_to(&mut self, text: &mut String) -> Result<bool> {
        self.carried.clear();
        loop {
            // A second CR may be an empty line, or part of a line ending; the byte after it decides.
            let is_undecided = self.after_cr && self.chunk[self.position..] == [b'\r'];
            if (self.position == self.chunk.len() || is_undecided) && self.refill()? {
                continue;
            }
            if self.position == self.chunk.len() {
                if self.carried.is_empty() {
                    return Ok(false);
                }
                push_line(&self.carried, text)?;
                break;
            }
            self.pass_line_feed();
            if self.position == self.chunk.len() {
                continue;
            }
            let rest = &self.chunk[self.position..];
            let end = memchr::memchr2(b'\n', b'\r', rest);
            let part = &rest[..end.unwrap_or(rest.len())];
            if self.carried.len() + part.len() > self.limit {
                return Err(self.too_long());
            }
            self.position += part.len();
            if end.is_none() || !self.carried.is_empty() {
                self.carried.extend_from_slice(part);
            }
            if let Some(end) = end {
                self.after_cr = rest[end] == b'\r';
                self.position += 1;
                push_line(if self.carried.is_empty() { part } else { &self.carried }, text)?;
                break;
            }
        }
        self.number += 1;
        Ok(true)
    }

    /// Drops the consumed part of the chunk and reads more. Returns false at the end of the input.
    fn refill(&mut self) -> io::Result<bool> {
        self.chunk.drain(..self.position);
        self.position = 0;
        let kept = self.chunk.len();
        self.chunk.resize(CHUNK, 0);
        let outcome = loop {
            match self.reader.read(&mut self.chunk[kept..]) {
                Err(cause) if cause.kind() == io::ErrorKind::Interrupted => {}
                outcome => break outcome,
            }
        };
        self.chunk.truncate(kept + outcome.as_ref().unwrap_or(&0));
        Ok(outcome? > 0)
    }

    /// Skips the rest of a line ending that began with a CR. Python's `csv` module writes CR CR LF on Windows.
    #[inline]
    fn pass_line_feed(&mut self) {
        if self.after_cr {
            self.position += match self.chunk[self.position..] {
                [] | [b'\r'] => return,
                [b'\n', ..] => 1,
                [b'\r', b'\n', ..] => 2,
                _ => 0,
            };
            self.after_cr = false;
        }
    }

    /// The buffered bytes from the start of the next line.
    #[inline]
    pub fn peek(&mut self) -> &[u8] {
        self.pass_line_feed();
        &self.chunk[self.position..]
    }

    /// Skips a line of `length` bytes that [`Self::peek`] has shown, and its ending. Returns the line's number.
    #[inline]
    pub fn skip(&mut self, length: usize) -> u64 {
        self.after_cr = self.chunk[self.position + length] == b'\r';
        self.position += length + 1;
        self.number += 1;
        self.number
    }

    fn too_long(&self) -> Error {
        let mebibytes = self.limit >> 20;
        let cause = format!("the line is too long; the limit is {mebibytes} MiB, and 100,000 digits for a number");
        Error::at(self.number + 1, cause)
    }
}

fn push_line(line: &[u8], text: &mut String) -> Result<()> {
    if line.contains(&0) {
        return Err("the input is not UTF-8 text; save it as UTF-8, or export a workbook as CSV".into());
    }
    // Files joined end to end keep their byte-order marks.
    text.push_str(&String::from_utf8_lossy(line.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(line)));
    Ok(())
}
