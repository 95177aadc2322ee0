//! The kinds of question, which decide the defaults and which options apply.

/// What will be asked about a problem.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Asked {
    /// The placements of a number of pieces: their count, their list or their heat map.
    Placements,
    /// The count for each number of pieces.
    Distribution,
    /// The most or the fewest pieces, or the best sum of weights.
    Optimum,
    /// The attack graph.
    Graph,
}
