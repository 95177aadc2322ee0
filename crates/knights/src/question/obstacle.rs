//! Reasons why a problem has no placement that take no counting to see.

use crate::problem::{Problem, square::Square};

/// A sentence that says why there is no placement. It becomes the result's remark.
#[derive(Clone, Debug)]
pub(crate) struct Obstacle(pub String);

impl Obstacle {
    /// Two placed pieces attack each other.
    pub fn clash(problem: &Problem, squares: &[Square; 2]) -> Self {
        let [first, second] = squares.each_ref().map(|square| problem.board.mention(square));
        Self(format!("there is an attack between the pieces on {first} and {second}, so no placement includes them"))
    }
}
