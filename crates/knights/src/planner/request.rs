//! The three kinds of query (count, optimum and heat map), and how each is put to a method.

use super::{
    methods::{self, Candidate},
    verification::Verifiable,
};
use crate::{
    plan::{
        heatmap::{HeatmapQuery, SquareCounts},
        method::{Method, Planning},
        offer::Plan,
        optimum::{Best, OptimumQuery},
        query::{Counts, Query},
    },
    sweep::values::best::Witness,
};

const TOO_LARGE_UNDER_RULES: &str = "the board is too large for these rules";

/// A kind of query.
pub(crate) trait Request {
    type Outcome: Verifiable;

    fn candidates(&self) -> Vec<Candidate>;

    fn put_to(&self, method: &dyn Method, planning: &mut Planning) -> Option<Plan<Self::Outcome>>;

    /// Why it is out of reach if no method applies.
    fn why_out_of_reach(&self) -> &'static str;

    /// The query under which a checkpoint folder keeps its work. Folders keep only counts.
    fn checkpoint_query(&self) -> Option<&Query> {
        None
    }

    /// The outcome that a checkpoint folder's counts stand for.
    fn outcome_of(_counts: Counts) -> Option<Self::Outcome> {
        None
    }
}

impl Request for Query {
    type Outcome = Counts;

    fn candidates(&self) -> Vec<Candidate> {
        match self.rules() {
            None => methods::for_counts(self.board()),
            Some(_) => methods::for_counts_under_rules(),
        }
    }

    fn put_to(&self, method: &dyn Method, planning: &mut Planning) -> Option<Plan<Counts>> {
        let plan = match self.rules() {
            None => method.count(self, planning)?,
            Some(_) => method.count_under_rules(self, planning)?,
        };
        // The checkpoint wrapper is added only if there is a folder, because its cost matters in large tables.
        Some(if planning.keeps_parts { plan.checkpointed(method.info().name, self) } else { plan })
    }

    fn why_out_of_reach(&self) -> &'static str {
        match self.rules() {
            None => "no method counts so many pieces on so large a board",
            Some(_) => TOO_LARGE_UNDER_RULES,
        }
    }

    fn checkpoint_query(&self) -> Option<&Query> {
        Some(self)
    }

    fn outcome_of(counts: Counts) -> Option<Counts> {
        Some(counts)
    }
}

impl Request for OptimumQuery {
    type Outcome = Best;

    fn candidates(&self) -> Vec<Candidate> {
        match self.as_maximum() {
            Some(lattice) => methods::for_most_pieces(lattice),
            None => methods::for_optima_under_rules(),
        }
    }

    fn put_to(&self, method: &dyn Method, planning: &mut Planning) -> Option<Plan<Best>> {
        // A verifier only has to confirm the value, so it needs no placement.
        let witness = if planning.is_verification { Witness::Dropped } else { self.witness };
        method.optimum(&Self { witness, ..self.clone() }, planning)
    }

    fn why_out_of_reach(&self) -> &'static str {
        match self.as_maximum() {
            Some(_) => "no formula is available for the most pieces on this board, and it is too large to search",
            None => TOO_LARGE_UNDER_RULES,
        }
    }
}

impl Request for HeatmapQuery {
    type Outcome = SquareCounts;

    fn candidates(&self) -> Vec<Candidate> {
        methods::for_heat_maps()
    }

    fn put_to(&self, method: &dyn Method, planning: &mut Planning) -> Option<Plan<SquareCounts>> {
        method.heatmap(self, planning)
    }

    fn why_out_of_reach(&self) -> &'static str {
        "the board is too large to count the placements for every square"
    }
}
