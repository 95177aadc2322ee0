//! The steps of a formula: in symbols for two pieces, three leapers and rooks, and otherwise in words.

use super::{
    ending::{self, ANSWER},
    method::described,
    step::{Step, step},
    symbolic::{self, Symbolic},
    words::{MAX_TERMS, is_writable, stated, worked},
};
use crate::{
    algebra::formula::{Condition, Formula, Piecewise, Term},
    plan::route::Argument,
    problem::piece::Piece,
    question::found::Found,
};

impl Found<Piecewise> {
    /// The steps that lead to the formula.
    pub fn steps(&self) -> Vec<Step> {
        match self.shape.as_ref().and_then(|shape| symbolic::for_shape(&self.problem, shape)) {
            Some(Symbolic { mut steps, expression }) => {
                if depends_on_the_shorter_side(self.value.cases()) {
                    steps[0].text += " A diagonal is no longer than the shorter side, so suppose first that r ≤ c.";
                    steps.push(step("Exchange rows and columns", OTHER_ORIENTATION, []));
                }
                steps.push(answer(self, Some(&expression)));
                steps
            }
            None => {
                let mut steps = in_words(self);
                steps.push(answer(self, None));
                steps
            }
        }
    }
}

const OTHER_ORIENTATION: &str = "Multiplying out gives the formula for r ≤ c. A board with r ≥ c is such a board turned \
    on its side, so its formula is the same with r and c exchanged. On a square board the two agree.";

fn depends_on_the_shorter_side(cases: &[Formula]) -> bool {
    cases[0].conditions().contains(&Condition::RowsAtMostColumns)
}

fn in_words(found: &Found<Piecewise>) -> Vec<Step> {
    let problem = &found.problem;
    let mut steps = vec![step("Why the count is a polynomial", why_a_polynomial(found), [])];
    // The very smallest boards are trivial, and say nothing of how the others were counted.
    let mut routes = found.provenance.routes();
    if let Some(route) = routes.find(|route| !matches!(route.argument, Argument::TooManyPieces | Argument::NoAttacks)) {
        let mut described = described(route, problem, []);
        described.text.insert_str(0, "Each small board is counted as follows. ");
        steps.push(described);
    }
    steps.extend(ending::in_words(problem));
    steps
}

fn why_a_polynomial(found: &Found<Piecewise>) -> String {
    let mut text = String::from(
        "Use inclusion and exclusion: start with all choices of squares, subtract those with an attacking pair, add \
         back those with two, and so on. Each term counts groups of pieces that are connected by attacks. ",
    );
    text += if found.problem.kinds().iter().all(Piece::is_leaper) {
        "Such a group has only finitely many possible shapes, and on a flat board a shape of h rows and w columns \
         fits in (rows − h + 1) × (columns − w + 1) places. "
    } else {
        "The pieces in such a group share lines, so the number of groups is a sum over the lengths of those lines. "
    };
    text += "So once the board is large enough, the count is a polynomial in the sides, and each piece adds at most 1 to \
             its degree in each side. The counts on a few small boards then determine it.";
    let cases = found.value.cases();
    if depends_on_the_shorter_side(cases) {
        text += " A diagonal is no longer than the shorter side, so r ≤ c and r ≥ c are separate cases.";
    }
    if cases[0].conditions().iter().any(|condition| matches!(condition, Condition::Remainder { .. })) {
        text +=
            " Here the pattern repeats only every few lines, so the polynomial depends on the remainders of the sides.";
    }
    text
}

/// The last step, which states the formula. If there is an `expression`, the formula is its expansion.
fn answer(found: &Found<Piecewise>, expression: Option<&str>) -> Step {
    let cases = found.value.cases();
    let what = ending::what_is_counted(&found.problem);
    if !is_short(cases) {
        return step(ANSWER, format!("That gives {what}. The formula is too long to repeat here."), []);
    }
    let [only] = cases else {
        let mut text = format!("This is {what}.");
        let mut equations = Vec::new();
        for (number, case) in (1..).zip(cases) {
            text += &format!(" Case {number} holds {}.", validity(case));
            equations.push(stated(&format!("answer in case {number}"), written(case)));
        }
        return step(ANSWER, text, equations);
    };
    let text = format!("This is {what}, {}.", validity(only));
    let formula = written(only);
    match expression {
        Some(expression) if expression != formula => {
            step(ANSWER, format!("Multiply out. {text}"), [worked("answer", expression, formula)])
        }
        _ => step(ANSWER, text, [stated("answer", formula)]),
    }
}

fn is_short(cases: &[Formula]) -> bool {
    const MAX_WRITTEN_TERMS: usize = 200;
    let terms = || cases.iter().flat_map(Formula::terms);
    let is_short = |term: &Term| is_writable(&term.numerator().0) && is_writable(&term.denominator().0);
    cases.len() <= MAX_TERMS && terms().count() <= MAX_WRITTEN_TERMS && terms().all(is_short)
}

fn validity(case: &Formula) -> String {
    case.validity().replace(">=", "≥").replace("<=", "≤").replace("!=", "≠")
}

fn written(case: &Formula) -> String {
    case.to_string().replace('*', " × ").replace('-', "−").replace('/', " / ")
}
