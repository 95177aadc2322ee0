//! Remarks on how a file was read. They only inform: an input with two readings is refused instead.

use knights::internal::{Field, spelled};

/// No more are made, so that a long batch takes constant memory.
const MAX_REMARKS: usize = 100;

/// A remark on how a question was read. It may name options.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Remark(String);

impl Remark {
    /// Its text, with each option that it names written by `spelling`.
    pub fn spelled(&self, spelling: impl FnMut(Field, Option<&str>) -> String) -> String {
        spelled(&self.0, spelling)
    }
}

/// Each remark is made once, however many boards give cause for it.
#[derive(Default)]
pub(super) struct Remarks {
    made: Vec<Remark>,
    taken: usize,
}

impl Remarks {
    pub fn add(&mut self, text: impl Into<String>) {
        let remark = Remark(text.into());
        if self.made.len() < MAX_REMARKS && !self.made.contains(&remark) {
            self.made.push(remark);
        }
    }

    pub fn take_new(&mut self) -> Vec<Remark> {
        let new = self.made[self.taken..].to_vec();
        self.taken = self.made.len();
        new
    }
}
