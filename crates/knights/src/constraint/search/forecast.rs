//! The cost of a search will, from a sample of each level of its tree.

use super::{
    answers::{most_gaining, next_branch},
    node::Node,
    propagate::{Outcome, Propagator},
    tables::Tables,
    tree::seconds_for,
};
use crate::base::tree_size::LevelSampler;

/// A level of more nodes than this need not be followed further.
const HOPELESS_NODES: f64 = 1e30;

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Forecast {
    pub seconds: f64,
    /// If the sample has met none, the tree is mostly dead ends, and the seconds are only a guess.
    pub solutions: f64,
    /// Whether time ran out on the way down, so that the seconds are only those of the upper levels.
    pub is_cut_short: bool,
}

/// Forecasts the search for all solutions within a limit on the cost. That takes about `seconds`, or a few times as
/// long for a deep tree.
pub(crate) fn forecast(tables: &Tables, limit: Option<i128>, seconds: f64) -> Forecast {
    const FIRST_SAMPLE: usize = 3;
    const LARGER_SAMPLES: [usize; 3] = [12, 48, 192];
    /// On a large tree the first sample can be millions of times too low, so a longer forecast needs a larger one.
    const MAX_ROUGH_SECONDS: f64 = 1.0;
    let mut propagator = Propagator::new(tables, pulp::Arch::new());
    propagator.limit = limit;
    let mut forecast = follow_sample(tables, &mut propagator, FIRST_SAMPLE, 8.0 * seconds);
    if !forecast.is_cut_short && forecast.seconds > MAX_ROUGH_SECONDS {
        forecast = follow_sample(tables, &mut propagator, LARGER_SAMPLES[0], 40.0 * seconds);
    }
    for sample_size in LARGER_SAMPLES {
        if forecast.is_cut_short || 3.0 * seconds_for(propagator.looks, tables) > seconds {
            break;
        }
        let closer = follow_sample(tables, &mut propagator, sample_size, 8.0 * seconds);
        if !closer.is_cut_short {
            forecast = closer;
        }
    }
    forecast
}

/// Goes down the tree until the sample ends, or the propagator has spent this many seconds.
///
/// A node's children here are all that take one more variable, after leaving out any others. The nodes of a level then
/// have about as much ahead of them as each other, which a small sample needs.
fn follow_sample(tables: &Tables, propagator: &mut Propagator, sample_size: usize, most_seconds: f64) -> Forecast {
    let mut sampler = LevelSampler::new(sample_size);
    let mut sample = vec![Node::root(tables)];
    let mut forecast = Forecast::default();
    while !sample.is_empty() && sampler.scaled(1) < HOPELESS_NODES {
        let mut children = Vec::new();
        while let Some(mut node) = sample.pop() {
            if seconds_for(propagator.looks, tables) > most_seconds {
                return Forecast { is_cut_short: true, ..forecast };
            }
            let looks_before = propagator.looks;
            match outcome(&mut node, propagator, tables) {
                Outcome::Dead => {}
                Outcome::Solved => forecast.solutions += sampler.scaled(1) * (node.open.len() as f64).exp2(),
                Outcome::Branch(variable) => {
                    let mut with = Node::default();
                    node.split(variable, &mut with, tables);
                    // Children that fail at once are dropped, because they say nothing about the levels below.
                    if propagator.propagate(&mut with, tables) != Outcome::Dead {
                        children.push(with);
                    }
                    sample.push(node);
                }
            }
            forecast.seconds += sampler.scaled(1) * seconds_for(propagator.looks - looks_before, tables);
        }
        sample = sampler.descend(children.len()).into_iter().map(|place| children[place].clone()).collect();
    }
    forecast
}

/// The next move at a node. With a limit it follows the search for the cheapest solution, and otherwise the search for
/// a count.
fn outcome(node: &mut Node, propagator: &mut Propagator, tables: &Tables) -> Outcome {
    match propagator.propagate(node, tables) {
        Outcome::Solved if propagator.limit.is_some() => {
            most_gaining(node, tables).map_or(Outcome::Solved, Outcome::Branch)
        }
        outcome => next_branch(outcome, node, tables),
    }
}
