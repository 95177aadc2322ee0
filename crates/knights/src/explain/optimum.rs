//! The steps of an optimum: the smallest or largest number of pieces, or sum of their weights.

use dashu_int::{IBig, UBig, ops::UnsignedAbs};

use super::{
    census::Census,
    ending::{self, ANSWER},
    method::described,
    most, rules, scene,
    step::{Step, step},
    words::{MAX_TERMS, is_writable, signed, signed_sum, stated, worked},
};
use crate::{
    base::parse::counted,
    problem::{Problem, number::Number, position::Position, rule::Goal},
    question::{found::Found, optimum::Optimum},
};

impl Found<Option<Optimum>> {
    /// The steps that lead to the optimum, or to there being no placement.
    pub fn steps(&self) -> Vec<Step> {
        let best = self.value.as_ref().map(|optimum| &optimum.value);
        let problem = &self.problem;
        let goal = self.goal.unwrap_or(Goal::Max);
        if let Some(most) = best
            && goal == Goal::Max
            && problem.is_only_peaceful()
        {
            return most::steps(self, &most.unsigned_abs());
        }
        let mut steps = rules::opening(problem);
        if problem.get_weights().is_some() {
            steps.push(weights_step(problem));
        } else if goal == Goal::Min && best.is_some() && problem.get_cover().is_none() {
            steps.extend(first_bound(problem));
        }
        if best.is_none() {
            steps.extend(ending::plain_reason(self));
        }
        if let Some(route) = self.provenance.route() {
            let mut described = described(route, problem, []);
            described.text += &format!(" Here the aim is to find {}, not to count the placements.", aim(problem, goal));
            steps.push(described);
        }
        if let (Some(position), Some(best)) = (self.value.as_ref().and_then(Optimum::position), best) {
            steps.extend(sum_of_weights(problem, position, best));
        }
        steps.push(answer(problem, goal, best));
        steps
    }
}

fn aim(problem: &Problem, goal: Goal) -> &'static str {
    match (goal, problem.get_weights()) {
        (Goal::Min, None) => "the smallest number of pieces",
        (Goal::Max, None) => "the largest number of pieces",
        (Goal::Min, Some(_)) => "the smallest sum of weights",
        (Goal::Max, Some(_)) => "the largest sum of weights",
    }
}

fn weights_step(problem: &Problem) -> Step {
    let number = match problem.get_number() {
        Number::Exactly(number) if is_writable(&number.0) => format!("It has {}.", counted(number, "piece")),
        Number::Exactly(_) => "It has the given number of pieces.".into(),
        Number::Any => "It may have any number of pieces.".into(),
        Number::Max => "It has as many pieces as possible.".into(),
        Number::Min => "It has as few pieces as possible.".into(),
    };
    let text =
        format!("Each square has a weight. A placement scores the sum of the weights under its pieces. {number}");
    step("Weigh the squares", text, [])
}

/// The lower bound that assumes that no square is covered twice. `None` if finding it would be slow.
fn first_bound(problem: &Problem) -> Option<Step> {
    let lattice = scene::lattice_if_quick(problem)?;
    let covers_own_square = problem.get_rule().covers_own_square();
    let covered = Census::of_attacks(&lattice)?.0.last()?.attacks + usize::from(covers_own_square);
    if covered == 0 {
        return None;
    }
    let squares = lattice.free_squares();
    let bound: UBig = (&squares + covered - 1u8) / covered;
    let own = if covers_own_square { ", including its own" } else { "" };
    let text = format!(
        "One piece covers at most {}{own}. So covering {} takes at least {}. It may take more, because pieces can \
         cover the same square.",
        counted(covered, "square"),
        counted(&squares, "square"),
        counted(bound, "piece")
    );
    Some(step("Find a lower bound", text, []))
}

/// The step that adds up a best placement. `None` without weights, or if there are too many pieces to list.
fn sum_of_weights(problem: &Problem, position: &Position, best: &IBig) -> Option<Step> {
    let weights = problem.get_weights()?;
    if position.pieces().len() > MAX_TERMS {
        return None;
    }
    let terms: Vec<IBig> =
        position.pieces().iter().filter_map(|(square, _)| weights.weight_of(square)).map(IBig::from).collect();
    let text = "These are the weights of the occupied squares in one best placement, in reading order.";
    Some(step("Add up a best placement", text, [worked("sum", signed_sum(&terms), signed(best))]))
}

fn answer(problem: &Problem, goal: Goal, best: Option<&IBig>) -> Step {
    let condition = rules::condition(problem);
    let Some(best) = best else {
        return step(ANSWER, format!("There is no placement {condition}."), []);
    };
    let text = format!("This is {} in any placement {condition}.", aim(problem, goal));
    if is_writable(&best.unsigned_abs()) {
        step(ANSWER, text, [stated("answer", signed(best))])
    } else {
        step(ANSWER, text + " The number is too long to repeat here.", [])
    }
}
