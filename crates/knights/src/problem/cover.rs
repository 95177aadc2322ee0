//! Which squares a covering rule must cover.

use std::collections::BTreeSet;

use super::square::Square;

/// The squares that a covering [`Rule`](crate::Rule) must cover in place of the free ones. They may be free or blocked.
///
/// ```
/// use knights::{Board, Colour, Cover, Number, Problem, Rule};
///
/// // The kings stand on dark squares, and guard the whole board.
/// let board = Board::new(2, 2)?.only(Colour::Dark);
/// let problem = Problem::new(board).piece("king".parse()?).rule(Rule::Dominating).number(Number::Any);
/// assert!(knights::count(&problem.cover(Cover::All))?.count().equals(3));
/// # Ok::<(), knights::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Cover {
    /// Every square of the board.
    All,
    /// These squares.
    Squares(BTreeSet<Square>),
}

impl Cover {
    /// Whether a square of the board must be covered.
    pub fn contains(&self, square: &Square) -> bool {
        match self {
            Self::All => true,
            Self::Squares(squares) => squares.contains(square),
        }
    }
}
