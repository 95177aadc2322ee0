//! Remarks on how a file was read, kept in bounded memory.

use std::fmt::Display;

use knights::internal::counted;

const MAX_NOTES: usize = 20;

#[derive(Default)]
pub struct Notes {
    kept: Vec<String>,
    dropped: u64,
    /// The remarks that are not made twice.
    made: Vec<&'static str>,
}

impl Notes {
    pub fn add(&mut self, line: u64, remark: impl Display) {
        if self.kept.len() < MAX_NOTES {
            self.kept.push(format!("line {line}: {remark}"));
        } else {
            self.dropped += 1;
        }
    }

    /// Adds a remark on a form, unless an earlier line has had it.
    pub fn add_once(&mut self, line: u64, remark: &'static str) {
        if !self.made.contains(&remark) {
            self.made.push(remark);
            self.add(line, remark);
        }
    }

    pub fn drain(&mut self) -> Vec<String> {
        let mut kept = std::mem::take(&mut self.kept);
        let dropped = std::mem::take(&mut self.dropped);
        if dropped > 0 {
            kept.push(format!("and {}", counted(dropped, "more remark")));
        }
        kept
    }
}
