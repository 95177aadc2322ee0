//! A query's placements in a diagram, where each is found at once by its number.

use dashu_int::UBig;

use super::assembly::Added;
use crate::{
    base::error::Result,
    constraint::{
        sweep::{
            diagram::Diagram,
            order::{Ordered, SweepDirection},
        },
        system::System,
    },
    geometry::grid::Cell,
    plan::query::Query,
    work::{cost::Cost, job::Job},
};

/// A system that takes longer to make is too large for a diagram.
const MAX_SYSTEM_SECONDS: f64 = 0.05;
/// A diagram of less work than this is built without a look at other routes.
pub(crate) const QUICK_DIAGRAM_SECONDS: f64 = 0.2;

/// A diagram before it is built.
pub(crate) struct DiagramPlan {
    ordered: Ordered,
    /// The number of pieces, if the states do not count them.
    uncounted_pieces: Option<u32>,
    pub cost: Cost,
}

impl DiagramPlan {
    /// One that numbers the placements as the list does. Returns `None` if the board is too large.
    pub fn in_reading_order(query: &Query) -> Option<Self> {
        Self::new(query, |system| Ordered::along(system, SweepDirection::Rows))
    }

    /// One with the fewest states.
    pub fn in_any_order(query: &Query) -> Option<Self> {
        Self::new(query, Ordered::narrowest)
    }

    fn new(query: &Query, order: impl Fn(&System) -> Option<Ordered>) -> Option<Self> {
        if query.system_cost()?.seconds > MAX_SYSTEM_SECONDS {
            return None;
        }
        // Only leapers get a list by pieces for each state. For riders the state almost determines the number, and for
        // covers a counter allows pruning.
        if let (Some(_), Some(pieces)) = (query.leapers(), query.pieces()) {
            let pieces = u32::try_from(pieces).ok()?;
            let ordered = order(&query.system_of_any_number())?;
            let cost = Diagram::cost(&ordered, Some(pieces));
            return Some(Self { ordered, uncounted_pieces: Some(pieces), cost });
        }
        let ordered = order(&query.system())?;
        Some(Self { cost: Diagram::cost(&ordered, None), ordered, uncounted_pieces: None })
    }

    pub fn build(&self, job: Job) -> Result<NumberedPlacements> {
        Diagram::new(&self.ordered, self.uncounted_pieces, job).map(NumberedPlacements)
    }
}

pub(crate) struct NumberedPlacements(Diagram);

impl NumberedPlacements {
    /// The number of placements.
    pub fn len(&self) -> UBig {
        self.0.len()
    }

    /// The placement that has `index` others before it. `index` must be less than the number of placements.
    pub fn placement(&self, index: UBig, last_placed: Option<Cell>) -> Vec<Added> {
        Added::all(&self.0.variables, self.0.solution(index, last_placed))
    }
}
