//! Lines of bounded length, ended by LF, CRLF or CR.

use std::io::Read;

use encoding_rs::WINDOWS_1252;

use super::decode::{Chunks, not_text};
use crate::error::{Error, Result};

pub struct Lines<R> {
    chunks: Chunks<R>,
    chunk: Vec<u8>,
    position: usize,
    /// The start of a line that began in an earlier chunk.
    carried: Vec<u8>,
    /// A line ends at its CR, so that it need not wait to see whether an LF follows.
    after_cr: bool,
    /// The longest line, in bytes.
    pub limit: usize,
    /// The number of the line last read, from 1.
    pub number: u64,
}

impl<R: Read> Lines<R> {
    pub fn new(reader: R, limit: usize) -> Self {
        let chunks = Chunks::new(reader);
        Self { chunks, chunk: Vec::new(), position: 0, carried: Vec::new(), after_cr: false, limit, number: 0 }
    }

    /// Appends the next line to `text`, without its ending. False at the end of the input.
    pub fn append_to(&mut self, text: &mut String) -> Result<bool> {
        self.carried.clear();
        loop {
            if self.position == self.chunk.len() {
                self.position = 0;
                if self.chunks.next(&mut self.chunk)? {
                    continue;
                }
                if self.carried.is_empty() {
                    return Ok(false);
                }
                decode(&self.carried, text);
                break;
            }
            if std::mem::take(&mut self.after_cr) && self.chunk[self.position] == b'\n' {
                self.position += 1;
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
                decode(if self.carried.is_empty() { part } else { &self.carried }, text);
                break;
            }
        }
        self.number += 1;
        if self.number == 1 && text.contains(|c| matches!(c, '\0'..='\x08' | '\x0E'..='\x19' | '\x1C'..='\x1F')) {
            return Err(not_text());
        }
        Ok(true)
    }

    /// The bytes that have already come, from the start of the next line.
    pub fn peek(&mut self) -> &[u8] {
        if self.after_cr && self.chunk.get(self.position) == Some(&b'\n') {
            self.after_cr = false;
            self.position += 1;
        }
        &self.chunk[self.position..]
    }

    /// Passes a line that [`Self::peek`] has shown, `length` bytes and its ending, and gives its number.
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

/// Each line decides for itself: a Windows-1252 file looks like UTF-8 until its first accent.
fn decode(line: &[u8], text: &mut String) {
    match std::str::from_utf8(line) {
        // Files joined end to end keep their byte-order marks.
        Ok(line) => text.push_str(line.strip_prefix('\u{FEFF}').unwrap_or(line)),
        Err(_) => text.push_str(&WINDOWS_1252.decode_without_bom_handling(line).0),
    }
}
