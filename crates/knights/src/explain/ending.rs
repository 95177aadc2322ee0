//! The last steps of a count: labels, the remainder, and the answer.

use dashu_int::UBig;

use super::{
    rules,
    step::{Calculation, Step, step},
    symmetry,
    words::{capitalised, is_writable, is_writable_product, stated, worked},
};
use crate::{algebra::arithmetic::factorial, problem::Problem, question::found::Found, work::cost};

pub(super) const ANSWER: &str = "The answer";
/// The label of the placements of labelled pieces.
pub(super) const LABELLED: &str = "labelled placements";

/// The step saying that two placed pieces attack each other, if they do. It is for problems without covers or quotas.
pub(super) fn clash<T>(found: &Found<T>) -> Option<Step> {
    let remark = found.remark()?;
    Some(step("Look at the placed pieces", format!("Even before another piece is added, {remark}."), []))
}

/// The step saying why there is no placement, if that is clear without a search.
pub(super) fn plain_reason<T>(found: &Found<T>) -> Option<Step> {
    Some(step("There is no placement", capitalised(&found.remark()?) + ".", []))
}

/// The label of the placements that a method has counted.
pub(super) fn placements_label(problem: &Problem) -> &'static str {
    if problem.modulus().is_some() { "remainder of the placements" } else { "placements" }
}

/// The steps for symmetry and labels, in words only.
pub(super) fn in_words(problem: &Problem) -> Vec<Step> {
    let mut steps = Vec::new();
    if problem.get_up_to().is_some() {
        steps.push(symmetry::in_words());
    }
    if problem.is_labelled() {
        steps.push(labels_step(None));
    }
    steps
}

pub(super) fn labels_step(equation: Option<String>) -> Step {
    let text = "So far, pieces of the same kind were identical. If they are labelled, k such pieces can be arranged \
        on their k squares in k! = 1 × 2 × … × k ways.";
    step("Label the pieces", text, equation)
}

/// The product of these numbers' factorials, such as `3! × 2!`.
pub(super) fn factorials(numbers: &[UBig]) -> String {
    numbers.iter().map(|number| format!("{number}!")).collect::<Vec<_>>().join(" × ")
}

/// Multiplies the placements of identical pieces by the ways to label them. `numbers` has the number of each kind.
/// `None` if the result is too long to write.
pub(super) fn labelled(identical: &UBig, numbers: &[UBig]) -> Option<Calculation> {
    let pieces: UBig = numbers.iter().sum();
    if !is_writable_product(&pieces, &pieces) {
        return None;
    }
    let mut ways = UBig::ONE;
    for number in numbers {
        ways *= factorial(number.try_into().ok()?);
    }
    let expression = format!("{} × {identical} = {ways} × {identical}", factorials(numbers));
    let value = ways * identical;
    Some(Calculation::of(labels_step(Some(worked(LABELLED, expression, &value))), value))
}

pub(super) fn remainder(value: &UBig, modulus: &UBig) -> Step {
    let quotient = value / modulus;
    let text = format!("The question asks only for the remainder after division by {modulus}.");
    let expression = format!("{value} − {quotient} × {modulus}");
    step("Take the remainder", text, [worked("remainder", expression, value % modulus)])
}

/// Describes the result, such as "the number of placements in which no piece attacks another, up to symmetry".
pub(super) fn what_is_counted(problem: &Problem) -> String {
    let mut number = format!("the number of placements {}", rules::condition(problem));
    if problem.is_labelled() {
        number += ", with labelled pieces";
    }
    if let Some(up_to) = problem.get_up_to() {
        number += &format!(", up to {up_to}");
    }
    match problem.modulus() {
        Some(modulus) => format!("the remainder, after division by {modulus}, of {number}"),
        None => number,
    }
}

pub(super) fn answer(problem: &Problem, count: &UBig) -> Step {
    let what = what_is_counted(problem);
    if is_writable(count) {
        return step(ANSWER, format!("This is {what}."), [stated("answer", count)]);
    }
    let digits = (cost::bits(count) * std::f64::consts::LOG10_2).ceil();
    step(ANSWER, format!("That gives {what}. It has about {digits} digits, too many to repeat here."), [])
}
