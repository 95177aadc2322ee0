//! The steps of a heat map.

use dashu_int::UBig;

use super::{
    ending::{self, ANSWER},
    method::described,
    rules,
    step::{Step, step},
    words::{is_writable, stated, worked},
};
use crate::{
    base::{natural::Natural, parse::counted},
    problem::number::Number,
    question::{found::Found, heatmap::Heatmap},
};

impl Found<Heatmap> {
    /// The steps that lead to the heat map.
    pub fn steps(&self) -> Vec<Step> {
        let mut steps = rules::opening(&self.problem);
        if self.problem.modulus().is_none() && self.value.placements().equals(0) {
            steps.extend(ending::plain_reason(self));
        }
        let text = "To count the placements that use a square, put a piece on it and count the ways to place the rest.";
        steps.push(step("Look at one square", text, []));
        steps.extend(self.provenance.route().map(|route| described(route, &self.problem, [])));
        steps.extend(ending::in_words(&self.problem));
        steps.extend(self.check_by_sum());
        steps.push(self.answer());
        steps
    }

    fn counts(&self) -> impl Iterator<Item = &Natural> {
        self.value.rows().flatten()
    }

    /// The step that checks the sum over all squares. It needs a fixed number of pieces and short, exact counts.
    fn check_by_sum(&self) -> Option<Step> {
        let Number::Exactly(pieces) = self.problem.get_number() else {
            return None;
        };
        let placements = self.value.placements();
        let total: UBig = self.counts().map(|count| &count.0).sum();
        if self.problem.modulus().is_some() || total.is_zero() || !is_writable(&total) {
            return None;
        }
        let text = format!(
            "Each placement has {}, so the numbers on the squares add up to {pieces} times the number of placements.",
            counted(pieces, "piece")
        );
        Some(step("Check the sum", text, [worked("sum over all squares", format!("{pieces} × {placements}"), total)]))
    }

    fn answer(&self) -> Step {
        let placements = self.value.placements();
        let mut text = format!(
            "Each square shows {}, counting only those with a piece on that square.",
            ending::what_is_counted(&self.problem)
        );
        let mut equations = Vec::new();
        if is_writable(&placements.0) {
            equations.push(stated(ending::placements_label(&self.problem), placements));
        }
        if self.problem.modulus().is_none() && !placements.equals(0) {
            text += " A square is forced if every placement uses it. A free square is dead if no placement uses it.";
            let forced = self.counts().filter(|count| *count == placements).count();
            let used = self.counts().filter(|count| !count.equals(0)).count();
            equations.push(stated("forced squares", forced));
            equations.push(stated("dead squares", self.problem.board().free_squares().0 - used));
        }
        step(ANSWER, text, equations)
    }
}
