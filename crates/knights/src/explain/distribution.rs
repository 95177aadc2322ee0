//! The steps of a distribution.

use super::{
    ending::{self, ANSWER},
    method::described,
    rules,
    scene::Scene,
    step::{Step, step},
    words::{is_writable, stated},
};
use crate::{
    base::{natural::Natural, parse::counted},
    question::found::Found,
};

/// An ordinary chessboard's distribution has 33 lines.
const MAX_LINES: usize = 40;

impl Found<Vec<Natural>> {
    /// The steps that lead to the distribution.
    pub fn steps(&self) -> Vec<Step> {
        let mut steps = reasoning(self);
        let shown = self.value.iter().take(MAX_LINES).take_while(|count| is_writable(&count.0));
        let lines: Vec<String> =
            shown.enumerate().map(|(k, count)| stated(&format!("with {}", counted(k, "piece")), count)).collect();
        let mut text = format!("For each number of pieces, this is {}.", ending::what_is_counted(&self.problem));
        if lines.len() < self.value.len() {
            text += &format!(" Only the first counts are shown here; the last is for {} pieces.", self.value.len() - 1);
        }
        steps.push(step(ANSWER, text, lines));
        steps
    }
}

fn reasoning(found: &Found<Vec<Natural>>) -> Vec<Step> {
    let problem = &found.problem;
    let mut steps = Vec::new();
    if !problem.is_only_peaceful() {
        steps = rules::opening(problem);
        steps.extend(ending::plain_reason(found));
    } else if let Some(clash) = ending::clash(found) {
        return vec![clash];
    } else if let Some(scene) = Scene::for_any_number(problem) {
        steps = scene.steps();
    }
    if let Some(route) = found.provenance.route() {
        let mut described = described(route, problem, []);
        described.text += " Keep a separate count for each number of pieces.";
        steps.push(described);
    }
    steps.extend(ending::in_words(problem));
    steps
}
