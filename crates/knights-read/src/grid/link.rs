//! A Star Battle as a puzz.link address. The address holds the whole puzzle, so it is decoded and never fetched.
//!
//! Its last part has a bit for each border, five bits to a base-32 digit with the highest first. The borders between
//! neighbours in a row come first, in reading order and padded to a whole digit, and then those in a column.

use knights::internal::{counted, quoted};

use super::sheet::Sheet;
use crate::error::{Error, Result};

const BITS_PER_DIGIT: usize = 5;

pub fn read(address: &str) -> Result<Sheet> {
    let malformed = || {
        let expected = "https://puzz.link/p?starbattle/COLUMNS/ROWS/STARS/BORDERS";
        Error::invalid(format!("{} is not the address of a Star Battle; write {expected}", quoted(address)))
    };
    let without_scheme = address.trim_start_matches("https://").trim_start_matches("http://");
    let query = without_scheme.strip_prefix("puzz.link/p?starbattle/").ok_or_else(malformed)?;
    let parts: Vec<&str> = query.trim_end_matches('/').splitn(4, '/').collect();
    let [columns, rows, stars, borders] = parts[..] else { return Err(malformed()) };
    let number = |text: &str| text.parse::<u16>().ok().filter(|&number| number > 0).ok_or_else(malformed);
    let columns = usize::from(number(columns)?);
    let rows = usize::from(number(rows)?);
    let stars = number(stars)?;

    let digits: Vec<u32> =
        borders.chars().map(|digit| digit.to_digit(32).ok_or_else(malformed)).collect::<Result<_>>()?;
    let digits_in_rows = (rows * (columns - 1)).div_ceil(BITS_PER_DIGIT);
    let expected = digits_in_rows + ((rows - 1) * columns).div_ceil(BITS_PER_DIGIT);
    // The address's length is limited, so this check also limits the board.
    if digits.len() != expected {
        let found = counted(digits.len(), "digit");
        return Err(format!("the link has {found} of borders, but a {rows}x{columns} board needs {expected}").into());
    }
    let (in_rows, in_columns) = digits.split_at(digits_in_rows);
    let regions = Borders { rows, columns, in_rows, in_columns }.regions();
    let labels = regions.chunks(columns).map(|row| row.iter().copied().map(label).collect());
    Ok(Sheet::Compact(labels.collect(), Some(stars.into())))
}

struct Borders<'a> {
    rows: usize,
    columns: usize,
    in_rows: &'a [u32],
    in_columns: &'a [u32],
}

impl Borders<'_> {
    /// The region of each square, by flood fill. Regions are numbered in the order of their first squares.
    fn regions(&self) -> Vec<usize> {
        const UNSEEN: usize = usize::MAX;
        let mut regions = vec![UNSEEN; self.rows * self.columns];
        let mut region = 0;
        for start in 0..regions.len() {
            if regions[start] != UNSEEN {
                continue;
            }
            let mut pending = vec![start];
            while let Some(square) = pending.pop() {
                if regions[square] == UNSEEN {
                    regions[square] = region;
                    pending.extend(self.open_neighbours(square));
                }
            }
            region += 1;
        }
        regions
    }

    /// The neighbours that no border separates from a square.
    fn open_neighbours(&self, square: usize) -> Vec<usize> {
        let row = square / self.columns;
        let column = square % self.columns;
        // Each row has one border fewer than it has squares.
        let right = square - row;
        let mut neighbours = Vec::new();
        if column > 0 && !bit(self.in_rows, right - 1) {
            neighbours.push(square - 1);
        }
        if column + 1 < self.columns && !bit(self.in_rows, right) {
            neighbours.push(square + 1);
        }
        if row > 0 && !bit(self.in_columns, square - self.columns) {
            neighbours.push(square - self.columns);
        }
        if row + 1 < self.rows && !bit(self.in_columns, square) {
            neighbours.push(square + self.columns);
        }
        neighbours
    }
}

fn bit(digits: &[u32], index: usize) -> bool {
    (digits[index / BITS_PER_DIGIT] >> (BITS_PER_DIGIT - 1 - index % BITS_PER_DIGIT)) & 1 == 1
}

/// A to Z, and then numbers from 27.
fn label(region: usize) -> String {
    ('A'..='Z').nth(region).map_or_else(|| (region + 1).to_string(), String::from)
}
