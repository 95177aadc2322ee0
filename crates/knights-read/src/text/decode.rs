//! Tells the encoding from the first line, and turns UTF-16 into UTF-8.

use std::io::{self, Read};

use encoding_rs::{Decoder, UTF_16BE, UTF_16LE};

use crate::error::{Error, Result};

const CHUNK: usize = 64 << 10;

/// How much of the first line decides the encoding.
const HEAD: usize = 256;

const SIGNATURES: [(&[u8], &str); 4] = [
    (b"PK\x03\x04", "a workbook (.xlsx, .ods) or a zip archive"),
    (b"\xD0\xCF\x11\xE0", "an Excel workbook (.xls)"),
    (b"\x1F\x8B", "a gzip archive"),
    (b"%PDF", "a PDF document"),
];

pub fn not_text() -> Error {
    Error::invalid("the input is not text in UTF-8, UTF-16 or Windows-1252; export it as CSV or plain text")
}

/// Chunks of text in which ASCII characters are single bytes.
pub struct Chunks<R> {
    reader: R,
    raw: Vec<u8>,
    utf16: Option<Decoder>,
    started: bool,
    ended: bool,
}

impl<R: Read> Chunks<R> {
    pub fn new(reader: R) -> Self {
        Self { reader, raw: vec![0; CHUNK], utf16: None, started: false, ended: false }
    }

    /// Replaces `chunk` with what comes next, which may be empty. False once the input has ended.
    pub fn next(&mut self, chunk: &mut Vec<u8>) -> Result<bool> {
        chunk.clear();
        // A terminal would wait again if asked after its end.
        if self.ended {
            return Ok(false);
        }
        let mut length = self.read(0)?;
        if !self.started {
            while !self.ended && head(&self.raw[..length]).is_none() {
                length += self.read(length)?;
            }
            let start = &self.raw[..length];
            self.utf16 = sniff(head(start).unwrap_or(start))?;
            self.started = true;
        }
        match &mut self.utf16 {
            None => chunk.extend_from_slice(&self.raw[..length]),
            Some(decoder) => {
                // Two bytes become at most three, and the decoder holds back at most one character.
                chunk.resize(2 * length + 16, 0);
                let (_, _, written, _) = decoder.decode_to_utf8(&self.raw[..length], chunk, self.ended);
                chunk.truncate(written);
            }
        }
        Ok(true)
    }

    fn read(&mut self, from: usize) -> io::Result<usize> {
        loop {
            match self.reader.read(&mut self.raw[from..]) {
                Err(cause) if cause.kind() == io::ErrorKind::Interrupted => {}
                result => return result.inspect(|&length| self.ended = length == 0),
            }
        }
    }
}

/// The bytes that decide the encoding, once they have all come: two at least, and on to the first line break.
fn head(start: &[u8]) -> Option<&[u8]> {
    let line = start.iter().take(HEAD).position(|byte| matches!(byte, b'\n' | b'\r'));
    start.get(..line.map_or(HEAD, |end| end.max(1) + 1))
}

fn sniff(head: &[u8]) -> Result<Option<Decoder>> {
    if let Some((_, kind)) = SIGNATURES.iter().find(|(signature, _)| head.starts_with(signature)) {
        return Err(Error::invalid(format!("the input is {kind}, not text; export it as CSV")));
    }
    if head.chunks(2).any(|unit| unit == [0, 0]) {
        return Err(not_text());
    }
    // Without a byte-order mark, UTF-16 shows in the zero half of its ASCII characters.
    let zeros = |from| head.iter().skip(from).step_by(2).filter(|&&byte| byte == 0).count();
    let encoding = match (head, zeros(0), zeros(1)) {
        ([0xFF, 0xFE, ..], ..) => UTF_16LE,
        ([0xFE, 0xFF, ..], ..) => UTF_16BE,
        (_, 0, 0) => return Ok(None),
        (_, even, odd) if even > odd => UTF_16BE,
        _ => UTF_16LE,
    };
    Ok(Some(encoding.new_decoder_without_bom_handling()))
}
