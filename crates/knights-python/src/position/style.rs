//! What a position keeps of its question, to name and draw itself. It plays no part in comparisons.

use knights::{Piece, Problem, Regions, Weights};

#[derive(Clone)]
pub struct Style {
    /// The kinds that were asked for, which decide the letters.
    pub kinds: Vec<Piece>,
    /// The number of the first row and column.
    pub origin: u64,
    pub regions: Option<Regions>,
    pub weights: Option<Weights>,
    /// Whether the pieces are drawn as stars.
    pub are_stars: bool,
}

impl Style {
    /// For the placements of a problem.
    pub fn of(problem: &Problem, origin: u64) -> Self {
        let kinds = match problem.get_army() {
            Some(army) => army.kinds().iter().map(|(piece, _)| piece.clone()).collect(),
            None => vec![problem.get_piece().clone()],
        };
        Self {
            kinds,
            origin,
            regions: problem.get_regions().cloned(),
            weights: problem.get_weights().cloned(),
            are_stars: problem.get_stars().is_some(),
        }
    }
}
