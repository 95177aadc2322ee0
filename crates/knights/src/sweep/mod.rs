//! The sweep: visit the squares in order, keeping for each *state* the number of ways to reach it.
//!
//! A state is the set of squares ahead that are under attack. What the states are is worked out apart from the
//! numbers: a few visits at a time are compiled into a [`Stage`](stage::Stage), a list of additions, which can be run on any
//! numbers and as often as needed.
//!
//! | Job | Where |
//! |---|---|
//! | which squares, in which order | [`pattern`], [`strip`] and [`course`] for rows; [`order`] for any graph |
//! | states and their additions | [`layer`], [`stage`], [`program`], [`compiler`] |
//! | running the additions | [`tally`] and [`kernel`] for counts, [`best`] for the most pieces |
//! | skipping many equal rows | [`jump`], [`recurrence`] |
//! | what it will take | [`census`], [`effort`] |

pub(crate) mod best;
pub(crate) mod census;
mod compiler;
pub(crate) mod course;
pub(crate) mod effort;
pub(crate) mod jump;
mod kernel;
mod layer;
pub(crate) mod order;
pub(crate) mod pattern;
mod program;
mod recurrence;
pub(crate) mod stage;
pub(crate) mod strip;
pub(crate) mod tally;

/// The most squares that a state can speak of: it shares 128 bits with its index while a stage is compiled.
pub(crate) const MAX_FRONTIER: usize = 88;
/// The most squares that one stage can visit or attack.
const MAX_ACTIVE: usize = 64;

/// A free square, and the free squares later in the order that a piece on it attacks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Visit {
    pub square: u32,
    pub ahead: Vec<u32>,
}

/// Cuts visits into legs, one for each stage, of about `size` ≤ 16 visits each. There is always at least one.
fn legs(visits: &[Visit], size: usize) -> Vec<&[Visit]> {
    let (mut legs, mut rest) = (Vec::new(), visits);
    loop {
        let even = rest.len().div_ceil(rest.len().div_ceil(size).max(1));
        let mut active = Vec::new();
        let fitting = rest[..even].iter().take_while(|visit| {
            active.extend(visit.ahead.iter().chain([&visit.square]).copied());
            active.sort_unstable();
            active.dedup();
            active.len() <= MAX_ACTIVE
        });
        let leg;
        (leg, rest) = rest.split_at(fitting.count().max(1).min(rest.len()));
        legs.push(leg);
        if rest.is_empty() {
            return legs;
        }
    }
}
