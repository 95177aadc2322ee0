//! Remarks on how a file was read, kept in bounded memory.

use std::fmt::Display;

use crate::error::counted;

const MAX_NOTES: usize = 20;

#[derive(Default)]
pub struct Notes {
    kept: Vec<String>,
    dropped: u64,
}

impl Notes {
    pub fn add(&mut self, line: u64, remark: impl Display) {
        if self.kept.len() < MAX_NOTES {
            self.kept.push(format!("line {line}: {remark}"));
        } else {
            self.dropped += 1;
        }
    }

    pub fn drain(&mut self) -> Vec<String> {
        let Self { mut kept, dropped } = std::mem::take(self);
        if dropped > 0 {
            kept.push(format!("and {}", counted(dropped, "more remark")));
        }
        kept
    }
}
