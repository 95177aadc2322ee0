//! What the planner can be asked for, and how two answers to it are compared.

use super::choice::Role;
use crate::{
    geometry::lattice::Lattice,
    plan::{
        best::{Best, BestQuery},
        method::{Method, Planning},
        offer::Plan,
        query::{Counts, Most, MostQuery, Query},
        uses::{Uses, UsesQuery},
    },
    sweep::values::best::Witness,
};

const TOO_LARGE_UNDER_RULES: &str = "the board is too large to work through under these rules";

/// A kind of query.
pub(super) trait Request: Clone + 'static {
    type Outcome: Outcome;

    /// Why it is out of reach, if no method applies.
    fn why_out_of_reach(&self) -> &'static str;

    fn board(&self) -> &Lattice;

    /// The query under which a folder fixes its method, if its work is kept in parts.
    fn kept_as(&self) -> Option<&Query>;

    fn put_to(&self, method: &dyn Method, role: Role, planning: &mut Planning) -> Option<Plan<Self::Outcome>>;
}

/// What a method answers with.
pub(crate) trait Outcome: Send + 'static {
    /// `other` may be known only modulo a prime.
    fn agrees_with(&self, other: &Self, prime: Option<u64>) -> bool;
}

impl Request for Query {
    type Outcome = Counts;

    fn why_out_of_reach(&self) -> &'static str {
        if self.rules().is_some() {
            TOO_LARGE_UNDER_RULES
        } else {
            "no method here counts so many pieces on so large a board"
        }
    }

    fn board(&self) -> &Lattice {
        Query::board(self)
    }

    fn kept_as(&self) -> Option<&Query> {
        Some(self)
    }

    fn put_to(&self, method: &dyn Method, _: Role, planning: &mut Planning) -> Option<Plan<Counts>> {
        let plan = match self.rules() {
            Some(_) => method.count_under_rules(self, planning)?,
            None => method.count(self, planning)?,
        };
        // A table of a million quick lines should not pay for wrapping each.
        Some(if planning.keeps_parts { plan.kept(method.identity().name, self) } else { plan })
    }
}

impl Outcome for Counts {
    /// One of the two may have given the last count alone.
    fn agrees_with(&self, other: &Self, prime: Option<u64>) -> bool {
        let mut pairs = self.iter().rev().zip(other.iter().rev());
        match prime {
            Some(prime) => pairs.all(|(a, b)| a % prime == b % prime),
            None => pairs.all(|(a, b)| a == b),
        }
    }
}

impl Request for MostQuery {
    type Outcome = Most;

    fn why_out_of_reach(&self) -> &'static str {
        "no formula is known for the most pieces on this board, and it is too large to work through"
    }

    fn board(&self) -> &Lattice {
        &self.lattice
    }

    fn kept_as(&self) -> Option<&Query> {
        None
    }

    fn put_to(&self, method: &dyn Method, role: Role, planning: &mut Planning) -> Option<Plan<Most>> {
        let mut query = self.clone();
        if matches!(role, Role::Verify(_)) {
            query.witness = Witness::Dropped;
        }
        method.most(&query, planning)
    }
}

impl Outcome for Most {
    fn agrees_with(&self, other: &Self, _: Option<u64>) -> bool {
        self.pieces == other.pieces
    }
}

impl Request for BestQuery {
    type Outcome = Option<Best>;

    fn why_out_of_reach(&self) -> &'static str {
        TOO_LARGE_UNDER_RULES
    }

    fn board(&self) -> &Lattice {
        &self.lattice
    }

    fn kept_as(&self) -> Option<&Query> {
        None
    }

    fn put_to(&self, method: &dyn Method, role: Role, planning: &mut Planning) -> Option<Plan<Option<Best>>> {
        let mut query = self.clone();
        if matches!(role, Role::Verify(_)) {
            query.witness = Witness::Dropped;
        }
        method.best(&query, planning)
    }
}

impl Outcome for Option<Best> {
    fn agrees_with(&self, other: &Self, _: Option<u64>) -> bool {
        self.as_ref().map(|best| best.value) == other.as_ref().map(|best| best.value)
    }
}

impl Request for UsesQuery {
    type Outcome = Uses;

    fn why_out_of_reach(&self) -> &'static str {
        "the board is too large to work through for every square"
    }

    fn board(&self) -> &Lattice {
        self.0.board()
    }

    fn kept_as(&self) -> Option<&Query> {
        None
    }

    fn put_to(&self, method: &dyn Method, _: Role, planning: &mut Planning) -> Option<Plan<Uses>> {
        method.uses(self, planning)
    }
}

impl Outcome for Uses {
    fn agrees_with(&self, other: &Self, _: Option<u64>) -> bool {
        self == other
    }
}
