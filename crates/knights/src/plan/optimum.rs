//! The query for an optimum: the most or the fewest pieces, or the best sum of their weights.

use std::sync::Arc;

use dashu_int::IBig;

use super::query::{Counts, Query, Wanted};
use crate::{
    constraint::{
        rules::{Objective, Rules},
        system::{Solution, System, Variable},
    },
    geometry::{grid::Cell, lattice::Lattice},
    problem::rule::Goal,
    sweep::values::best::Witness,
    work::cost::Cost,
};

#[derive(Clone)]
pub(crate) struct OptimumQuery {
    pub lattice: Arc<Lattice>,
    pub rules: Arc<Rules>,
    pub objective: Objective,
    /// How many pieces to add to the placed ones, if that is fixed.
    pub pieces: Option<u64>,
    /// Kept if the placement itself is wanted. The board then has at most 4096² squares.
    pub witness: Witness,
}

/// The pieces that a best placement adds to the placed ones.
#[derive(Default)]
pub(crate) struct Best {
    /// Their number, or the sum of their weights. It is `None` if there is no placement.
    pub value: Option<IBig>,
    /// Their squares, in any order. This may be left empty unless the query keeps a witness.
    pub placement: Vec<Cell>,
}

impl OptimumQuery {
    /// Asks for a maximum placement: the most pieces of which none attacks another.
    pub fn maximum(lattice: Arc<Lattice>, witness: Witness) -> Self {
        let objective = Objective { goal: Goal::Max, weights: None };
        Self { lattice, rules: Arc::default(), objective, pieces: None, witness }
    }

    /// The lattice, if the query asks for a [maximum placement](Self::maximum) and nothing else.
    pub fn as_maximum(&self) -> Option<&Arc<Lattice>> {
        let wants_most_pieces = self.objective.goal == Goal::Max && self.objective.weights.is_none();
        (wants_most_pieces && self.pieces.is_none() && *self.rules == Rules::default()).then_some(&self.lattice)
    }

    /// The query for the distribution, whose last count shows the size of a maximum placement but not its squares.
    pub fn as_distribution(&self) -> Option<Query> {
        let lattice = self.as_maximum().filter(|_| self.witness == Witness::Dropped)?;
        Some(Query::new(vec![lattice.clone()], Wanted::EachUpTo(lattice.free_squares())))
    }

    /// The cost of [`Self::system`], or `None` if the board is too large for one.
    pub fn system_cost(&self) -> Option<Cost> {
        Rules::system_cost(&self.lattice)
    }

    /// The system whose cheapest solution is the best placement.
    pub fn system(&self) -> System {
        let mut system = self.rules.system(&self.lattice, None);
        for variable in &mut system.variables {
            variable.cost = self.objective.cost_of(variable.cell);
        }
        match self.pieces {
            Some(pieces) => system.with_total(pieces, pieces),
            None => system,
        }
    }

    /// The answer, from a cheapest solution of that system if it has one.
    pub fn best_from(&self, cheapest: Option<Solution>, variables: &[Variable]) -> Best {
        let Some(cheapest) = cheapest else { return Best::default() };
        let value = if self.objective.goal == Goal::Min { cheapest.cost } else { -cheapest.cost };
        let placement = cheapest.variables.iter().map(|&variable| variables[variable].cell).collect();
        Best { value: Some(value.into()), placement }
    }
}

impl Best {
    /// A placement whose value is its number of pieces.
    pub fn placed(placement: Vec<Cell>) -> Self {
        Self { value: Some(placement.len().into()), placement }
    }

    /// A number of pieces, without their squares.
    pub fn counted(pieces: impl Into<IBig>) -> Self {
        Self { value: Some(pieces.into()), placement: Vec::new() }
    }

    /// The fewest or the most pieces for which a distribution has a placement.
    pub fn of_distribution(counts: Counts, goal: Goal) -> Self {
        let mut sizes = (0..counts.len()).filter(|&pieces| !counts[pieces].is_zero());
        let best = if goal == Goal::Min { sizes.next() } else { sizes.next_back() };
        best.map(Self::counted).unwrap_or_default()
    }
}
