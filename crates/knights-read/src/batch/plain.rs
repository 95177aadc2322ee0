//! The commonest lines, such as `8`, `8x8` and `8 8 3`, read straight from the bytes.
//!
//! This is several times faster than the general reader, and has the same effect. It declines any line that would
//! change the list's shape, or need an error.

use crate::{batch::entry::Entry, options::value::Amount, table::unnamed::Unnamed, text::fields::Separator};

/// So many digits always fit 64 bits.
const MAX_DIGITS: usize = 19;

/// The numbers of a line, with zeros for those that it leaves out.
pub struct Plain([u64; 3]);

impl Plain {
    /// Reads the line that `bytes` start with, if it is plain and complete, and gives its length.
    #[inline]
    pub fn scan(bytes: &[u8], shape: &Unnamed) -> Option<(Self, usize)> {
        let mut values = [0; 3];
        let mut mark = None;
        let mut at = 0;
        for index in 0..values.len() {
            let start = at;
            let mut number = 0u64;
            while let digit @ b'0'..=b'9' = *bytes.get(at)? {
                number = number.wrapping_mul(10).wrapping_add(u64::from(digit - b'0'));
                at += 1;
            }
            if !(1..=MAX_DIGITS).contains(&(at - start)) || bytes[start] == b'0' {
                return None;
            }
            values[index] = number;
            if matches!(bytes[at], b'\n' | b'\r') {
                let line = Self(values);
                return if line.is_expected(mark, shape) { Some((line, at)) } else { None };
            }
            if *mark.get_or_insert(bytes[at]) != bytes[at] {
                return None;
            }
            at += 1;
        }
        None
    }

    /// Whether these numbers, with `mark` between them, would pass the general reader in silence.
    #[inline]
    fn is_expected(&self, mark: Option<u8>, shape: &Unnamed) -> bool {
        match mark {
            None => shape.expects(None),
            Some(b'x') => self.0[2] == 0,
            Some(b' ') => shape.expects(Some(Separator::Spaces)),
            Some(mark) => shape.expects(Some(Separator::Mark(mark))),
        }
    }

    pub fn is_lone(&self) -> bool {
        self.0[1] == 0
    }

    #[inline]
    pub fn entry(&self, line: u64) -> Entry {
        let [rows, columns, pieces] = self.0;
        let columns = if self.is_lone() { rows } else { columns };
        let number = if pieces == 0 { None } else { Some(Amount::Number(pieces.into())) };
        Entry::new(line, rows.into(), columns.into(), number)
    }
}
