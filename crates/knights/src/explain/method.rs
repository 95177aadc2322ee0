//! Describes the method that found a result.

use super::step::{Step, step};
use crate::{
    plan::route::{Argument, Route, Shared},
    problem::Problem,
};

/// The step with the method's description, and with how its result was extended to this board.
pub(super) fn described(route: Route, problem: &Problem, equations: impl IntoIterator<Item = String>) -> Step {
    let mut text = String::from(route.method.account);
    if route.argument == Argument::RookLines && problem.board().only_colour().is_some() {
        text += " On one colour, the odd rows and the even rows form two separate boards, with no attacks between \
            them.";
    }
    for part in route.extension {
        text += match part {
            Shared::Shortening => {
                " This board is very long, so the program counts on two shorter ones instead. Attacks reach only a \
                 few lines, so every extra line changes the count by the same rule, and the two boards determine \
                 that rule."
            }
            Shared::Interpolation => {
                " This is done only on small boards. The count is a polynomial of known degree in the board's side, \
                 so those boards determine it, and larger ones check it. Evaluating the polynomial at this size \
                 gives the count."
            }
            Shared::Matching => {
                " Only some parts of the board need this. In the others, pair up as many attacking squares as \
                 possible. Then one square of each pair, and every unpaired square, can hold a piece."
            }
            _ => "",
        };
    }
    step(route.method.heading, text, equations)
}
