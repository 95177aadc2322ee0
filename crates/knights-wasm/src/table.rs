//! Counts for the square boards of side 1…n, to show or to download.

use std::{cell::RefCell, io};

use knights::{Boards, Counter, Entries, Table};
use knights_read::Asked;
use knights_write::{
    caption::{Subject, caption},
    lines::{Format, Lines},
    sink::Sink,
};
use serde_json::{Value, json};

use crate::{
    failure::{Failure, InField, Result},
    meter::Meter,
    question::Question,
};

/// The most rows on the page.
const SHOWN: u64 = 200;

/// The most rows and bytes in a download, which must fit in the tab's memory.
const MAX_ROWS: u64 = 1_000_000;
const MAX_BYTES: usize = 100_000_000;

pub fn first_rows(counter: &mut Counter, meter: &Meter, question: &Question) -> Result<Value> {
    let last = last_side(question)?;
    let text = write(counter, meter, question, last.min(SHOWN), Format::Text)?;
    let caption = caption_of(question)?;
    Ok(
        json!({ "caption": caption, "counts": text.lines().collect::<Value>(), "last": last.to_string(), "whole": last <= SHOWN }),
    )
}

fn caption_of(question: &Question) -> Result<String> {
    let mut options = question.options()?;
    let has_side_as_number = options.entries() == Entries::CountOfSide;
    let text = caption(&options.family()?, Subject::Count, Some("n×n"));
    Ok(if has_side_as_number { text.replacen("any number of", "n", 1) } else { text })
}

/// The table as the command line writes it.
pub fn file(counter: &mut Counter, meter: &Meter, question: &Question, format: &str) -> Result<Value> {
    let format = if format == "bfile" { Format::Bfile } else { Format::Csv };
    Ok(write(counter, meter, question, last_side(question)?, format)?.into())
}

fn last_side(question: &Question) -> Result<u64> {
    match question.positive("table", "largest side")?.to_u64() {
        Some(last) if last <= MAX_ROWS => Ok(last),
        _ => Err(Failure::new(too_long("a million rows"))).in_field("table"),
    }
}

fn too_long(limit: &str) -> String {
    format!("largest side: the page stops at {limit}; the command “knights table” has no limit")
}

fn write(counter: &mut Counter, meter: &Meter, question: &Question, last: u64, format: Format) -> Result<String> {
    let mut options = question.options()?;
    options.refuse_conflicts(Asked::Placements)?;
    let entries = options.entries();
    let ask = move |board| options.problem_on(board, Asked::Placements).map_err(Failure::from);
    let mut table = Table::new(1.into()..=last.into(), Boards::Squares, entries, ask)?;
    let text = Text { bytes: RefCell::default(), meter, rows: last };
    meter.begin(1);
    knights_write::table::write(&mut table, counter, &mut Lines::new(format, 1, &text))?;
    String::from_utf8(text.bytes.take()).map_err(Failure::new)
}

/// A table in memory, which reports its progress row by row.
struct Text<'a> {
    bytes: RefCell<Vec<u8>>,
    meter: &'a Meter,
    rows: u64,
}

impl Sink for Text<'_> {
    fn append(&self, write: impl FnOnce(&mut Vec<u8>)) -> io::Result<()> {
        self.bytes.append(write)?;
        if self.bytes.borrow().len() > MAX_BYTES { Err(io::Error::other(too_long("100 MB"))) } else { Ok(()) }
    }

    fn end_line(&self) -> io::Result<()> {
        self.meter.begin(self.rows.min(self.meter.side() + 1));
        Ok(())
    }

    fn progress(&self, fraction: f64) -> io::Result<()> {
        self.meter.begin((fraction * self.rows as f64) as u64);
        Ok(())
    }
}
