//! Long boards with few pieces: count on two short ones, and extend the series in a straight line.
//!
//! gₙ is a sum over clusters of at most n squares. Once a run of rows without holes is too long for a cluster to span,
//! each further row (or two rows, where colour matters) adds the same clusters.

use dashu_int::{IBig, UBig};

use crate::{
    cost::{self, Cost},
    lattice::Lattice,
    plan::{Plan, Query},
    series,
};

/// A method that keeps nothing of the query it planned for.
pub(crate) type Planner<'p> = dyn FnMut(Query) -> Option<Plan<'static>> + 'p;

/// Plans along the rows, or along the columns if `transposed`; directly or on shortened boards, whichever is cheaper.
pub(crate) fn plan<'a>(query: Query<'a>, transposed: bool, planner: &mut Planner) -> Option<Plan<'a>> {
    let turned = transposed.then(|| query.lattice.transposed());
    let lattice = turned.as_ref().unwrap_or(query.lattice);
    let shortened = query.order(1 << 16).and_then(|k| {
        let [(short, cut), (long, _)] = [false, true].map(|longer| without_idle_rows(lattice, k, longer));
        // Two sweeps pay only where they are well under half as long.
        if cut <= short.axes[0].length {
            return None;
        }
        let [short, long] =
            [short, long].map(|lattice| planner(Query { lattice: &lattice, modulus: None, wants_all: true, ..query }));
        Some(extended(query, k, short?, long?, cut / period(lattice)))
    });
    // Short rows in residues can beat a long series, but not on a board that no sweep could get through.
    if shortened.as_ref().is_some_and(|plan| plan.cost.seconds < 1.0 || cost::bits(&lattice.area()) > 40.0) {
        return shortened;
    }
    let direct: Option<Plan<'a>> = planner(Query { lattice, ..query });
    [shortened, direct].into_iter().flatten().min_by(|a, b| a.cost.seconds.total_cmp(&b.cost.seconds))
}

fn period(lattice: &Lattice) -> u8 {
    if lattice.parity.is_some() { 2 } else { 1 }
}

fn extended<'a>(query: Query<'a>, k: usize, short: Plan<'static>, long: Plan<'static>, periods: UBig) -> Plan<'a> {
    let finish = series::cost(&query.lattice.area(), k, query.modulus);
    let cost =
        short.cost + long.cost + finish + Cost::work((k * k) as f64 * cost::multiply(3.0 * k as f64, 3.0 * k as f64));
    let [short_part, long_part, finish_part] = [short.cost, long.cost, finish].map(|part| part.seconds / cost.seconds);
    Plan::new(short.method, cost, move |cache, job| {
        let short = series::from_counts(&(short.run)(cache, job.part(short_part))?);
        let long = series::from_counts(&(long.run)(cache, job.part(long_part))?);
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
