//! A fast path for the most common lines, such as `8`, `8x8` and `8 8 3`, which reads them straight from the bytes.
//!
//! It gives the same result as the general reader, several times faster. It leaves to that reader any line that would
//! change what is known about the list's layout, or cause an error.

use crate::{batch::entry::Entry, options::value::Amount, table::unnamed::Unnamed, text::fields::Separator};

/// A number of this many digits always fits in 64 bits.
const MAX_DIGITS: usize = 19;

/// A line of up to three numbers that fit 64 bits.
pub struct Plain {
    pub(super) line: u64,
    /// The rows, the columns and the number of pieces. Missing values are 0.
    values: [u64; 3],
}

impl Plain {
    /// Reads the line at the start of `bytes` if it is plain and complete, and returns it with its length.
    #[inline]
    pub(super) fn scan(bytes: &[u8], shape: &Unnamed) -> Option<(Self, usize)> {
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
                let line = Self { line: 0, values };
                return if line.is_expected(mark, shape) { Some((line, at)) } else { None };
            }
            if *mark.get_or_insert(bytes[at]) != bytes[at] {
                return None;
            }
            at += 1;
        }
        None
    }

    /// Whether the general reader would accept these numbers, separated by `mark`, without changing its state.
    #[inline]
    fn is_expected(&self, mark: Option<u8>, shape: &Unnamed) -> bool {
        match mark {
            None => shape.expects(None),
            Some(b'x') => self.values[2] == 0,
            Some(b' ') => shape.expects(Some(Separator::Spaces)),
            Some(mark) => shape.expects(Some(Separator::Mark(mark))),
        }
    }

    #[inline]
    pub(super) fn is_lone(&self) -> bool {
        self.values[1] == 0
    }

    #[inline]
    fn sides(&self) -> (u64, u64) {
        let [rows, columns, _] = self.values;
        (rows, if self.is_lone() { rows } else { columns })
    }

    /// The rows and columns, if they fit 32 bits and the line gives no number of pieces.
    #[inline]
    pub fn small_board(&self) -> Option<(u32, u32)> {
        let (rows, columns) = self.sides();
        if self.values[2] == 0 { Some((rows.try_into().ok()?, columns.try_into().ok()?)) } else { None }
    }

    /// The entry that the general reader would return for this line.
    pub fn entry(&self) -> Entry {
        let (rows, columns) = self.sides();
        let number = Some(self.values[2]).filter(|&pieces| pieces > 0).map(|pieces| Amount::Number(pieces.into()));
        Entry::new(self.line, rows.into(), columns.into(), number)
    }
}
