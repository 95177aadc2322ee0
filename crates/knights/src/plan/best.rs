//! The query for a best placement under rules or weights.

use std::sync::Arc;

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
pub(crate) struct BestQuery {
    pub lattice: Arc<Lattice>,
    pub rules: Arc<Rules>,
    pub objective: Objective,
    /// How many pieces to add to the placed ones, if that is fixed.
    pub pieces: Option<u64>,
    /// Kept if the placement itself is wanted.
    pub witness: Witness,
}

/// The pieces that a best placement adds to the placed ones.
pub(crate) struct Best {
    pub value: i128,
    /// In any order. It may be left empty unless it was asked for.
    pub placement: Vec<Cell>,
}

impl BestQuery {
    /// What [`Self::system`] takes; `None` if the board is too large to spell out.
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

    /// The answer, from a cheapest solution of that system. `variables` are those of the system in any numbering.
    pub fn best_from(&self, cheapest: &Solution, variables: &[Variable]) -> Best {
        let value = if self.objective.goal == Goal::Min { cheapest.cost } else { -cheapest.cost };
        Best { value, placement: cheapest.variables.iter().map(|&variable| variables[variable].cell).collect() }
    }
}
