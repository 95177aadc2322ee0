//! The last few results, so that a second task about the same problem does not work it out again.

use knights::Problem;

use crate::failure::Result;

/// Two are kept, because a count and the length of its list may belong to different problems.
const KEPT: usize = 2;

pub struct Recent<T>(Vec<(Problem, T)>);

impl<T> Default for Recent<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T> Recent<T> {
    pub fn get_or_find(&mut self, problem: &Problem, find: impl FnOnce() -> Result<T>) -> Result<&T> {
        if let Some(index) = self.0.iter().position(|(kept, _)| kept == problem) {
            return Ok(&self.0[index].1);
        }
        self.0.insert(0, (problem.clone(), find()?));
        self.0.truncate(KEPT);
        Ok(&self.0[0].1)
    }
}
