//! The cost of the plain sweep, from a census of its states at a few squares.

use super::{
    lists::ENTRY,
    squares::{Attacked, Squares},
};
use crate::{
    algebra::terms::Terms,
    method::graph::piece_limit,
    sweep::{estimate::census::Frontier, visit::Visit},
    work::cost::{Cost, NANOSECOND},
};

/// The squares at which the states are counted.
const SAMPLES: usize = 5;
/// Going through one list, however short.
const LIST_SECONDS: f64 = 60.0 * NANOSECOND;

/// The work of all ways round, and the memory of one.
pub(super) fn cost(squares: &Squares, terms: Terms) -> Cost {
    let visits = &squares.visits;
    let width = squares.width;
    let states =
        |visited: &[Attacked]| frontier(visited).map_or(f64::INFINITY, |at| at.states_closely(piece_limit(terms)));
    let seam = squares.before_the_seam();
    let seam_states = states(seam);
    let starts = (seam_states / squares.symmetries.len() as f64).max(1.0);
    // The samples go down the board and across it at once.
    let sample = |index: usize| {
        let [row, column] = [visits.len() / width, width].map(|side| side * (2 * index + 1) / (2 * SAMPLES));
        let column = (column + width / 2) % width;
        states(&visits[..=row * width + column])
    };
    let samples: Vec<f64> = (0..SAMPLES).map(sample).collect();
    // On one colour, the rows at a seam may be the only ones with attacks, and the samples miss them.
    let at_the_seam = seam_states * width as f64 / visits.len() as f64;
    let mean = at_the_seam.max(samples.iter().sum::<f64>() / SAMPLES as f64);
    let peak = samples.into_iter().fold(1.0, f64::max);

    // A typical state needs several pieces, so it does not appear in the lists for fewer.
    let lists = terms.len().min(visits.iter().flatten().count() / 2 + 1) as f64;
    let filled = (lists - width as f64 / 2.0).max(lists.min(2.0));
    Cost {
        seconds: starts * visits.len() as f64 * (mean * filled * ENTRY.seconds + lists * LIST_SECONDS),
        bytes: peak * filled * ENTRY.bytes,
    }
}

/// The frontier after these visits. Only the last word of them can still attack anything.
fn frontier(visited: &[Attacked]) -> Option<Frontier> {
    let recent = &visited[visited.len().saturating_sub(u64::BITS as usize)..];
    let visit = |(square, attacked): (u32, &Attacked)| {
        let ahead = (0..u64::BITS).filter(|bit| attacked.unwrap_or(0) >> bit & 1 == 1).map(|bit| square + 1 + bit);
        Visit { square, weight: 1, ahead: ahead.collect() }
    };
    Frontier::after(&(0..).zip(recent).map(visit).collect::<Vec<_>>())
}
