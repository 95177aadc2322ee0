//! A problem's rule and quotas, in plain words.

use super::{
    scene,
    step::{Step, step},
    words::{listed, moves, piece_name},
};
use crate::{
    base::parse::counted,
    problem::{Problem, cover::Cover, rule::Rule},
};

/// The condition on a placement, as a clause to follow "placements", such as "in which no piece attacks another".
pub(super) fn condition(problem: &Problem) -> String {
    let rule = match problem.get_rule() {
        Rule::Peaceful => "in which no piece attacks another",
        Rule::Maximal => "in which no piece attacks another and every empty square is attacked",
        Rule::Dominating => "in which every empty square is attacked",
        Rule::TotalDominating => "in which every square is attacked",
    };
    let rule = match problem.get_cover() {
        Some(_) => rule.replace("square is", "square to be covered is"),
        None => rule.into(),
    };
    match quotas(problem) {
        Some(quotas) => format!("{rule}, with {quotas}"),
        None => rule,
    }
}

/// The quotas in words, such as "exactly 2 pieces in each row and 1 piece in each region".
fn quotas(problem: &Problem) -> Option<String> {
    if !problem.has_quotas() {
        return None;
    }
    let quotas =
        [(problem.get_per_row(), "row"), (problem.get_per_column(), "column"), (problem.get_per_region(), "region")];
    let each =
        quotas.into_iter().filter_map(|(quota, group)| Some(format!("{} in each {group}", counted(quota?, "piece"))));
    Some(format!("exactly {}", listed(each)))
}

/// The steps that set out a question: its squares, and what a placement must do.
pub(super) fn opening(problem: &Problem) -> Vec<Step> {
    let mut steps = Vec::from_iter(scene::squares_alone(problem));
    steps.push(step("State the rules", in_words(problem), []));
    steps
}

fn in_words(problem: &Problem) -> String {
    let board = problem.board();
    let mut sentences = Vec::new();
    if problem.get_army().is_none() {
        sentences.push(moves(&piece_name(problem.get_piece()), problem.get_piece()));
    }
    match problem.get_cover() {
        Some(cover) => sentences.push(cover_in_words(problem.get_rule(), cover)),
        None => sentences.push(rule_in_words(problem.get_rule()).into()),
    }
    let covers_free_squares = problem.get_rule().is_covering() && problem.get_cover().is_none();
    if covers_free_squares && (!board.holes.is_empty() || board.only_colour().is_some()) {
        sentences.push("A square that cannot hold a piece need not be attacked.".into());
    }
    if let Some(regions) = problem.get_regions() {
        sentences.push(format!("The board has {}.", counted(regions.labels().len(), "region")));
    }
    if let Some(quotas) = quotas(problem) {
        sentences.push(format!("There must be {quotas}."));
    }
    match problem.placed().len() {
        0 => {}
        1 => sentences.push("Every placement includes the piece that is already on the board.".into()),
        placed => {
            sentences.push(format!("Every placement includes the {placed} pieces that are already on the board."))
        }
    }
    sentences.join(" ")
}

fn cover_in_words(rule: Rule, cover: &Cover) -> String {
    let squares = match cover {
        Cover::All => "every square of the board".into(),
        Cover::Squares(squares) => counted(squares.len(), "given square"),
    };
    let covered = if rule.covers_own_square() { "holds a piece or is attacked" } else { "is attacked" };
    let attacks = if rule.forbids_attacks() { "No piece may attack another." } else { "They may attack each other." };
    format!("The pieces must cover {squares}, free or not. {attacks} A square is covered if it {covered}.")
}

fn rule_in_words(rule: Rule) -> &'static str {
    match rule {
        Rule::Peaceful => "No piece may attack another.",
        Rule::Maximal => {
            "No piece may attack another, and there must be no room for one more. So every empty square must be \
             attacked."
        }
        Rule::Dominating => "Every square must hold a piece or be attacked by one. The pieces may attack each other.",
        Rule::TotalDominating => {
            "Every square must be attacked, whether it holds a piece or not. No piece attacks its own square, so each \
             needs another to guard it."
        }
    }
}
