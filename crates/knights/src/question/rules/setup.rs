//! A problem with a covering rule, quotas or weights, set up for the planner.

use std::sync::Arc;

use dashu_int::{UBig, ops::UnsignedAbs};

use super::quotas::Quotas;
use crate::{
    base::{
        error::{Error, Result},
        field::Field,
        message::message,
    },
    constraint::rules::{Objective, Rules},
    geometry::{lattice::Lattice, pattern::upper_bound},
    plan::{
        optimum::{Best, OptimumQuery},
        query::{Query, Wanted},
    },
    planner::{Planner, Schedule, provenance::Provenance},
    problem::{
        Problem,
        piece::Piece,
        rule::{Goal, Rule},
    },
    question::{maximum::most_pieces, obstacle::Obstacle, setting::Setting},
    sweep::values::best::Witness,
};

pub(crate) struct RuleSetup {
    /// The whole board, whatever is placed on it.
    lattice: Arc<Lattice>,
    rules: Arc<Rules>,
    /// Where a piece may stand beside the placed ones, if the rule forbids attacks.
    peaceful: Option<Arc<Lattice>>,
    /// The pieces to add to the placed ones, if the quotas fix that.
    fixed_pieces: Option<UBig>,
}

pub(crate) fn reject_weights(problem: &Problem) -> Result<()> {
    if problem.get_weights().is_some() {
        return Err(Error::invalid(message!(
            "{} are only for the largest or the least sum; leave them out here",
            Field::Weights
        )));
    }
    Ok(())
}

impl RuleSetup {
    /// The problem must be valid.
    pub fn new(planner: &mut Planner, problem: &Problem) -> Result<Result<Self, Obstacle>> {
        let mut peaceful = None;
        if problem.get_rule().forbids_attacks() {
            match Setting::new(planner, problem)? {
                Ok(mut setting) => peaceful = setting.lattices.pop(),
                Err(obstacle) => return Ok(Err(obstacle)),
            }
        }
        let lattice = Lattice::new(problem.board(), problem.get_piece());
        let quotas = Quotas::new(problem, &lattice);
        if let Some(obstacle) = quotas.obstacle() {
            return Ok(Err(obstacle));
        }
        // No quota is overfilled, so the placed pieces are not too many.
        let fixed_pieces = quotas.fixed_pieces().map(|pieces| pieces - problem.placed().len());
        Ok(Ok(Self { lattice: Arc::new(lattice), rules: Arc::new(Rules::of(problem)), peaceful, fixed_pieces }))
    }

    /// An upper bound on the pieces that a placement adds to the placed ones.
    pub fn upper_bound(&self) -> UBig {
        match (&self.fixed_pieces, &self.peaceful) {
            (Some(pieces), _) => pieces.clone(),
            (None, Some(lattice)) => upper_bound(lattice),
            (None, None) => self.lattice.free_squares() - self.rules.placed.len(),
        }
    }

    /// The query for this many more pieces. If the rules amount only to no piece attacking another, it is a plain
    /// query, which has quicker methods.
    pub fn query(&self, wanted: Wanted) -> Query {
        let is_distribution = matches!(wanted, Wanted::EachUpTo(_));
        if let Some(lattice) = self.maximum_is_maximal().filter(|_| matches!(wanted, Wanted::Maximum(_))) {
            return Query::new(vec![lattice], wanted);
        }
        match &self.fixed_pieces {
            Some(pieces) if !is_distribution => match self.quotas_only_fix_the_number() {
                Some(lattice) => Query::new(vec![lattice], Wanted::Exactly(pieces.clone())),
                None => Query::new(vec![self.lattice.clone()], Wanted::Any).under(self.rules.clone()),
            },
            _ => Query::new(vec![self.lattice.clone()], wanted).under(self.rules.clone()),
        }
    }

    /// The plain board, if it has the same maximum placements as these rules. That holds for `maximal`, since a maximum
    /// placement has no room for another piece.
    pub fn maximum_is_maximal(&self) -> Option<Arc<Lattice>> {
        self.peaceful.clone().filter(|_| !self.rules.has_quotas() && self.rules.cover.is_none())
    }

    /// The plain board, if the quotas are one piece in lines that cannot hold two.
    fn quotas_only_fix_the_number(&self) -> Option<Arc<Lattice>> {
        let Rules { rule, per_row, per_column, regions, .. } = &*self.rules;
        let asks_for_one = [per_row, per_column].into_iter().flatten().all(|&pieces| pieces == 1);
        let piece = &self.lattice.piece;
        let attacks_whole_lines = piece.and(&Piece::rook()) == *piece && self.lattice.walls.is_empty();
        if *rule == Rule::Peaceful && regions.is_none() && asks_for_one && attacks_whole_lines {
            return self.peaceful.clone();
        }
        None
    }

    /// Plans the best placement with this many more pieces, or with any number.
    pub fn plan_best(
        &self,
        planner: &mut Planner,
        objective: Objective,
        pieces: Option<UBig>,
        witness: Witness,
    ) -> Result<Schedule<Best>> {
        let pieces = pieces.or(self.fixed_pieces.clone()).map(|pieces| u64::try_from(pieces).unwrap_or(u64::MAX));
        let mut query =
            OptimumQuery { lattice: self.lattice.clone(), rules: self.rules.clone(), objective, pieces, witness };
        if let (Some(lattice), Rule::Peaceful) = (self.maximum_is_maximal(), self.rules.rule) {
            // The placed pieces only rule out squares then, and this lattice is without those.
            query.lattice = lattice;
            query.rules = Arc::new(Rules { placed: Vec::new(), ..(*self.rules).clone() });
        }
        let schedule = planner.plan(&[query])?;
        schedule.ensure_within(planner.budget())?;
        Ok(schedule)
    }

    /// The fewest or the most pieces that a placement adds, or `None` if there is no placement. The number is guessed
    /// if finding it would take more than this many seconds.
    pub fn best_number(
        &self,
        planner: &mut Planner,
        goal: Goal,
        seconds: f64,
        provenance: &mut Provenance,
    ) -> Result<Option<UBig>> {
        if let Some(lattice) = self.maximum_is_maximal().filter(|_| goal == Goal::Max) {
            let Some((most, found_by)) = most_pieces(planner, &lattice, seconds)? else {
                return Ok(Some(self.guess(goal)));
            };
            provenance.append(found_by);
            return Ok(Some(most));
        }
        let schedule = self.plan_best(planner, Objective { goal, weights: None }, None, Witness::Dropped)?;
        if schedule.cautious_cost().seconds > seconds {
            return Ok(Some(self.guess(goal)));
        }
        let (mut results, found_by) = planner.run(schedule)?;
        provenance.append(found_by);
        Ok(results.remove(0).value.map(UnsignedAbs::unsigned_abs))
    }

    /// A guess at the number of pieces, for estimating a remedy. A minimum cover attacks each square about 1.6 times.
    fn guess(&self, goal: Goal) -> UBig {
        match goal {
            Goal::Min => self.lattice.free_squares() * 8u8 / (5 * (self.lattice.degree() as u64 + 1)),
            Goal::Max => self.upper_bound(),
        }
    }
}
