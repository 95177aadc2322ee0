//! The most pieces on a strip, and the number of placements of that many.

use dashu_int::UBig;

use crate::{
    base::error::Result,
    plan::optimum::Best,
    sweep::{
        estimate::effort::Extent,
        strip::{board::Strip, ring::Ring},
        values::{
            best::{Backpointers, Witness},
            maximum::Maximum,
            ways::Ways,
        },
    },
    work::{
        cache::Cache,
        cost::{self, Cost},
        job::Job,
    },
};

/// The cost of a sweep from every start, or `None` if its pieces might not fit their machine number.
fn sweep_cost(strip: &Strip, cache: &mut Cache, running: impl FnOnce(&Extent) -> Cost) -> Option<Cost> {
    i32::try_from(&strip.length * strip.section.width).ok()?;
    let running = running(&strip.section.extent(cost::approximate(&strip.length), cache));
    Some(strip.compiling(cache).beside(Cost { seconds: strip.starts(cache) * running.seconds, ..running }))
}

pub(super) fn finding_cost(strip: &Strip, witness: Witness, cache: &mut Cache) -> Option<Cost> {
    sweep_cost(strip, cache, |extent| Backpointers::cost(extent, witness))
}

pub(super) fn counting_cost(strip: &Strip, cache: &mut Cache) -> Option<Cost> {
    sweep_cost(strip, cache, Ways::<Maximum>::cost)
}

pub(super) fn find(strip: &Strip, witness: Witness, job: Job) -> Result<Best> {
    let (best, end) = if strip.closed {
        let ring = Ring::compile(strip, job)?;
        let job = job.part(1.0 / (ring.starts.len() + 1) as f64);
        let round = |start: usize, witness: Witness, job: Job| {
            ring.compiled.follow(Backpointers::new(ring.states, start, witness), job)
        };
        let pieces = job.try_map(ring.starts.clone(), |start| {
            Ok((round(start.state, Witness::Dropped, job.alone())?.pieces(start.state), start.state))
        })?;
        let (_, start) = pieces.into_iter().max().unwrap_or_default();
        (round(start, witness, job)?, start)
    } else {
        let best = strip.follow(Backpointers::new(1, 0, witness), job)?;
        let end = best.maximum_state();
        (best, end)
    };
    let width = strip.section.width as i64;
    let placement =
        best.placement(end).into_iter().map(|square| [square as i64 / width, square as i64 % width]).collect();
    Ok(Best { value: Some(best.pieces(end).into()), placement })
}

pub(super) fn count_maximum(strip: &Strip, job: Job) -> Result<UBig> {
    if !strip.closed {
        return Ok(Maximum::among(&strip.follow(Ways::<Maximum>::new(1, 0), job)?.0).ways);
    }
    let ring = Ring::compile(strip, job)?;
    let each = job.alone().part(1.0 / ring.starts.len() as f64);
    let rounds = job.try_map(ring.starts.clone(), |start| {
        let end =
            ring.compiled.follow(Ways::<Maximum>::new(ring.states, start.state), each)?.0.swap_remove(start.state);
        Ok(Maximum { ways: end.ways * start.copies, ..end })
    })?;
    Ok(Maximum::among(&rounds).ways)
}
