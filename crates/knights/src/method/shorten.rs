//! Long boards with few pieces: count on two short ones, and extend the series in a straight line.
//!
//! gₙ is a sum over clusters of at most n squares. Once a run of rows without holes is too long for a cluster to span,
//! each further row (or two rows, where colour matters) adds the same clusters.

use dashu_int::{IBig, UBig};
use rustc_hash::FxHashMap;

use super::{Cache, graph, profile, strip};
use crate::{
    cost::{self, Cost},
    lattice::Lattice,
    plan::{Method, Plan, Query},
    series,
    sweep::{MAX_FRONTIER, order::MAX_ORDERED},
};

/// The series of short boards, by the sweep that found them. Every line of a table shortens to the same few.
#[derive(Default)]
pub(crate) struct Memo(FxHashMap<(Method, Lattice, usize), Vec<IBig>>);

/// Plans one of the three sweeps along the rows, or along the columns if `transposed`; directly or on shortened boards,
/// whichever is cheaper.
pub(crate) fn plan<'a>(method: Method, query: Query<'a>, transposed: bool, cache: &mut Cache) -> Option<Plan<'a>> {
    // Turning and shortening a large board takes time, so first see that a sweep has a chance.
    let width = usize::try_from(&query.lattice.axes[usize::from(!transposed)].length).ok()?;
    let has_chance = match method {
        Method::Strip => width <= MAX_FRONTIER,
        _ => {
            width.saturating_mul(width.min(MAX_FRONTIER)) <= MAX_ORDERED && query.lattice.holes.len() <= MAX_ORDERED
                || query.lattice.free_squares() <= MAX_ORDERED.into()
        }
    };
    let turned = has_chance.then(|| transposed.then(|| query.lattice.transposed()))?;
    let lattice = turned.as_ref().unwrap_or(query.lattice);
    let shortened = query.order(1 << 16).and_then(|k| {
        let [(short, cut), (long, _)] = [false, true].map(|longer| without_idle_rows(lattice, k, longer));
        // Two sweeps pay only where they are well under half as long.
        if cut <= short.axes[0].length {
            return None;
        }
        let [short, long] = [short, long].map(|lattice| short_series(method, lattice, k, cache));
        Some(extended(query, k, short?, long?, cut / period(lattice)))
    });
    // Short rows in residues can beat a long series, but not on a board that no sweep could get through.
    if shortened.as_ref().is_some_and(|plan| plan.cost.seconds < 1.0 || cost::bits(&lattice.area()) > 40.0) {
        return shortened;
    }
    let direct: Option<Plan<'a>> = sweep(method, Query { lattice, ..query }, cache);
    [shortened, direct].into_iter().flatten().min_by(|a, b| a.cost.seconds.total_cmp(&b.cost.seconds))
}

fn sweep(method: Method, query: Query, cache: &mut Cache) -> Option<Plan<'static>> {
    match method {
        Method::Strip => strip::plan(query, cache),
        Method::Graph => graph::plan(query),
        _ => profile::plan(query),
    }
}

fn short_series(method: Method, lattice: Lattice, k: usize, cache: &mut Cache) -> Option<Plan<'static, Vec<IBig>>> {
    const MAX_KEPT: usize = 256;
    let key = (method, lattice, k);
    if let Some(series) = cache.short_boards.0.get(&key).cloned() {
        return Some(Plan::new(method, Cost::default(), |_, _| Ok(series)));
    }
    let plan =
        sweep(method, Query { lattice: &key.1, pieces: Some(&k.into()), wants_all: true, modulus: None }, cache)?;
    let converting = Cost::work((k as f64).powi(2) / 2.0 * cost::multiply(3.0 * k as f64, 3.0 * k as f64));
    Some(Plan::new(method, plan.cost + converting, move |cache, job| {
        let series = series::from_counts(&(plan.run)(cache, job)?);
        if cache.short_boards.0.len() >= MAX_KEPT {
            cache.short_boards.0.clear();
        }
        if k.max(key.1.holes.len()) <= MAX_KEPT {
            cache.short_boards.0.insert(key, series.clone());
        }
        Ok(series)
    }))
}

fn period(lattice: &Lattice) -> u8 {
    if lattice.parity.is_some() { 2 } else { 1 }
}

fn extended<'a>(
    query: Query<'a>,
    k: usize,
    short: Plan<'static, Vec<IBig>>,
    long: Plan<'static, Vec<IBig>>,
    periods: UBig,
) -> Plan<'a> {
    let finish = series::cost(&query.lattice.area(), k, query.modulus);
    let cost = short.cost + long.cost + finish;
    let [short_part, long_part, finish_part] = [short.cost, long.cost, finish].map(|part| part.seconds / cost.seconds);
    Plan::new(short.method, cost, move |cache, job| {
        let short = (short.run)(cache, job.part(short_part))?;
        let long = (long.run)(cache, job.part(long_part))?;
        let series: Vec<IBig> = short.iter().zip(long).map(|(short, long)| short + (long - short) * &periods).collect();
        series::to_counts(&series, query.modulus, job.part(finish_part))
    })
}

/// Cuts each long run of rows without holes down to where the series is linear in it, and tells how many rows went.
/// If `longer`, the first such run keeps one period more.
fn without_idle_rows(lattice: &Lattice, k: usize, mut longer: bool) -> (Lattice, UBig) {
    // On a wrapped board the moves must stay the shortest way round.
    let (enough, period) = (lattice.linear_from(0, k.max(2)), period(lattice));
    let (mut short, mut cut, mut run_start) = (lattice.clone(), UBig::ZERO, UBig::ZERO);
    let Lattice { holes, axes: [rows, _], .. } = &mut short;
    for row in holes.iter_mut().map(|[row, _]| row).chain([&mut rows.length]) {
        if *row >= &run_start + &enough + period {
            let spared = if std::mem::take(&mut longer) { period } else { 0 };
            cut += (&*row - &run_start - &enough) / period * period - spared;
        }
        run_start = &*row + 1u8;
        *row -= &cut;
    }
    (short, cut)
}
