//! The reasoning behind a generating function.

use super::{
    rules,
    step::{Step, step},
};
use crate::{
    algebra::generating::GeneratingFunction,
    problem::{Problem, number::Number},
    question::found::Found,
};

/// How many of the first counts are shown.
const TERMS_SHOWN: usize = 8;
/// A longer recurrence is not repeated in the steps, since the result has it.
const MAX_ORDER_SHOWN: usize = 12;

impl Found<GeneratingFunction> {
    /// The steps that lead to the generating function.
    pub fn steps(&self) -> Vec<Step> {
        let function = self.value();
        let order = function.denominator().len() - 1;
        let from = function.valid_from();
        let shown = |equation: String| {
            if from > MAX_ORDER_SHOWN { None } else { Some(equation.replace('-', "−").replace('*', " × ")) }
        };
        let counts = function.first_terms(TERMS_SHOWN).into_iter().enumerate();
        let counts: Vec<String> = counts.map(|(side, count)| format!("a({side}) = {count}")).collect();
        let sequence = format!(
            "Let a(n) be the number of placements {}, when the growing side is n. Side 0 is the empty board.",
            rules::condition(self.problem())
        );
        let recurrence = format!(
            "If the order is at most L, the first 2 × L counts determine the recurrence. The shortest one has order \
             {order}, and holds from n = {from} on."
        );
        let fraction = format!(
            "To get the denominator, move all terms of the recurrence to the left, and replace a(n − j) by x^j. \
             Multiply it by a(0) + a(1) × x + a(2) × x^2 + …. Every power from x^{from} on cancels, and what remains \
             is the numerator. The fraction is in lowest terms, because a common factor would give a shorter \
             recurrence."
        );
        vec![
            step("Count the first boards", sequence, [counts.join(", ")]),
            step("There is a recurrence", why_a_recurrence(self.problem()), []),
            step("Find the shortest one", recurrence, shown(function.recurrence())),
            step("Make it a fraction", fraction, shown(format!("generating function = {function}"))),
        ]
    }
}

fn why_a_recurrence(problem: &Problem) -> String {
    if *problem.get_number() != Number::Any && problem.is_only_peaceful() {
        return "From some side on, the count is a polynomial in the side, or one polynomial for each of its \
            remainders. Taking differences lowers the degree, so repeated differences are 0. This gives a linear \
            recurrence, whose order is bounded by the degree and the period."
            .into();
    }
    let mut state = String::from("which squares just ahead they attack");
    if problem.get_rule().is_covering() {
        state += ", and which squares just behind still need to be attacked";
    }
    if problem.has_quotas() {
        state += ", and how much of each quota they have used";
    }
    format!(
        "Fill the board column by column (the transfer-matrix method). All that matters about the pieces so far is \
         {state}. There are finitely many such states, and the same linear rule leads from each column's counts to \
         the next. So the counts obey a linear recurrence, whose order is bounded by the number of states."
    )
}
