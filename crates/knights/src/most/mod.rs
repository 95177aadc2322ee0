//! The most pieces that fit, and a placement of them.

pub(crate) mod matching;
pub(crate) mod pattern;

use dashu_int::UBig;

pub(crate) use self::pattern::upper_bound;
use self::{matching::Matching, pattern::Pattern};
use crate::{
    cost::{self, Cost, NANOSECOND},
    error::Result,
    graph::{Graph, MAX_SQUARES, SmallLattice},
    job::Job,
    lattice::Lattice,
    method::Cache,
    plan::{Choice, Method, Plan},
    sweep::{
        best::{Best, WAY_BYTES, WAY_WORDS},
        course::{Course, Segment},
        effort::Extent,
        order::Order,
        strip::Strip,
    },
};

pub(crate) struct Most {
    pub pieces: UBig,
    /// Rows and columns from 0, in any order. May be left empty unless a placement was asked for.
    pub placement: Vec<[i64; 2]>,
}

/// Offers every method. Where `shows`, the board must have at most [`MAX_SQUARES`].
pub(crate) fn offer<'a>(choice: &mut Choice<'a, Most>, lattice: &'a Lattice, shows: bool, cache: &mut Cache) {
    choice.offer(Method::Pattern, 0.0, || by_pattern(lattice, shows));
    choice.offer(Method::Matching, 1.0, || by_graph(lattice, shows));
    for transposed in [false, true] {
        choice.offer(Method::Strip, 1e-2, || by_strip(lattice, transposed, shows, cache));
    }
}

fn by_pattern(lattice: &Lattice, shows: bool) -> Option<Plan<'_, Most>> {
    let pattern = Pattern::fullest(lattice)?;
    let squares = if shows { cost::approximate(&lattice.area()) } else { 0.0 };
    Some(Plan::new(
        Method::Pattern,
        Cost { seconds: 10.0 * squares * NANOSECOND, bytes: 64.0 * squares },
        move |_, _| {
            let small = SmallLattice::new(lattice).filter(|_| shows);
            let placement =
                small.iter().flat_map(SmallLattice::free_squares).filter(|&point| pattern.holds(point)).collect();
            Ok(Most { pieces: pattern.pieces(lattice), placement })
        },
    ))
}

/// The cost of a sweep for the most pieces, run `times` over, compiling aside.
fn sweeping(extent: &Extent, times: f64, shows: bool) -> Cost {
    let running = extent.running_with(WAY_WORDS, WAY_WORDS);
    let trail = if shows { extent.visits / extent.leg * (WAY_BYTES * extent.states + 100.0) } else { 0.0 };
    Cost { seconds: times * running.seconds, bytes: running.bytes + trail }
}

/// A matching for the bipartite components, and a sweep for the others.
fn by_graph(lattice: &Lattice, shows: bool) -> Option<Plan<'_, Most>> {
    let building = Graph::cost(lattice);
    let area = usize::try_from(lattice.area()).ok().filter(|&area| area <= MAX_SQUARES)? as f64;
    let matching = Cost { seconds: 0.02 * area.sqrt() * building.seconds, bytes: building.bytes + 64.0 * area };
    let matching = building + matching;
    if is_surely_bipartite(lattice) {
        return Some(Plan::new(Method::Matching, matching, move |_, job| {
            let graph = Graph::new(lattice).expect("the area was checked");
            let (_, sides) = graph.components();
            Ok(most(&graph, independent_set(&graph, &sides, |_| true, job)?, 0))
        }));
    }
    // Only the graph can tell what the rest will cost, and planning has to be quick.
    let graph = (building.seconds < 0.5).then(|| Graph::new(lattice))??;
    let (components, sides) = graph.components();
    let odd = components.iter().filter(|component| !component.is_bipartite);
    let order = Order::new(&graph, odd.map(|component| &component.vertices[..]), false)?;
    let extent = order.extent(|frontier| frontier.states(None));
    let mut compiling = extent.compiling(false);
    compiling.bytes += if shows { extent.visits * extent.states * 8.0 } else { 0.0 };
    let (method, sweep) = match order.visits.len() {
        0 => (Method::Matching, Cost::default()),
        _ => (Method::Graph, compiling.beside(sweeping(&extent, 1.0, shows))),
    };
    let cost = matching + sweep;
    Some(Plan::new(method, cost, move |_, job| {
        let mut is_swept = vec![false; graph.len()];
        order.vertices.iter().for_each(|&vertex| is_swept[vertex as usize] = true);
        let part = job.part(matching.seconds / cost.seconds);
        let mut vertices = independent_set(&graph, &sides, |vertex| !is_swept[vertex as usize], part)?;
        let mut best = Best::new(1, 0, shows);
        order.sweep(None, job.part(sweep.seconds / cost.seconds), |stage| {
            best.apply(&stage, 0, job).map(|()| best.bytes())
        })?;
        vertices.extend(best.placement(0).into_iter().map(|position| order.vertices[position as usize]));
        Ok(most(&graph, vertices, if shows { 0 } else { best.pieces(0) as usize }))
    }))
}

/// A single leap on a flat board never closes an odd cycle; nor do moves that all change colour, without a seam.
fn is_surely_bipartite(lattice: &Lattice) -> bool {
    use dashu_int::ops::BitTest;
    let changes_colour = lattice.moves.iter().all(|[down, right]| down.bit(0) != right.bit(0));
    (lattice.piece.leaps().len() == 1 && lattice.axes.iter().all(|axis| !axis.wraps))
        || (changes_colour && lattice.axes.iter().all(|axis| !axis.has_seam()))
}

fn most(graph: &Graph, vertices: Vec<u32>, unlisted: usize) -> Most {
    let placement = vertices.iter().map(|&vertex| graph.point(vertex).map(i64::from)).collect();
    Most { pieces: (vertices.len() + unlisted).into(), placement }
}

fn independent_set(graph: &Graph, sides: &[bool], is_open: impl Fn(u32) -> bool, job: Job) -> Result<Vec<u32>> {
    let (mut matching, mut left_to_do) = (Matching::new(graph), 1.0);
    while matching.grow(graph, graph.vertices(), sides, &is_open) > 0 {
        // The number of phases is not known beforehand.
        job.advance(left_to_do * 0.02)?;
        left_to_do *= 0.98;
    }
    Ok(graph
        .vertices()
        .filter(|&vertex| is_open(vertex) && matching.is_independent(vertex, sides[vertex as usize]))
        .collect())
}

fn by_strip(lattice: &Lattice, transposed: bool, shows: bool, cache: &mut Cache) -> Option<Plan<'static, Most>> {
    i32::try_from(lattice.area()).ok()?;
    let strip = if transposed { Strip::new(&lattice.transposed()) } else { Strip::new(lattice) }?;
    let extent = strip.pattern.extent(cost::approximate(&strip.length), &mut cache.censuses);
    let cost = strip.compiling(&mut cache.censuses).beside(sweeping(&extent, strip.starts(&mut cache.censuses), shows));
    Some(Plan::new(Method::Strip, cost, move |_, job| {
        let (best, end) = if strip.closed { around(&strip, shows, job)? } else { along(&strip, shows, job)? };
        let width = strip.pattern.width as i64;
        let point =
            |square: i64| if transposed { [square % width, square / width] } else { [square / width, square % width] };
        let placement = best.placement(end).into_iter().map(|square| point(square as i64)).collect();
        Ok(Most { pieces: best.pieces(end).unsigned_abs().into(), placement })
    }))
}

/// The best ways along an open strip, and the state where the fullest ends.
fn along(strip: &Strip, shows: bool, job: Job) -> Result<(Best, usize)> {
    let (mut course, mut best, mut row) = (Course::new(&strip.pattern), Best::new(1, 0, shows), 0);
    while course.row < strip.length {
        follow(&course.next(strip, best.bytes(), job)?, strip, &mut best, &mut row, job)?;
    }
    let end = best.fullest_state();
    Ok((best, end))
}

/// The best ways round a closed strip, from the state at the seam that allows the most pieces.
fn around(strip: &Strip, shows: bool, job: Job) -> Result<(Best, usize)> {
    let circuit = strip.circuit(job)?;
    let from = |start: usize, shows: bool, job: Job| -> Result<Best> {
        let (mut best, mut row) = (Best::new(circuit.states, start, shows), 0);
        let job = job.part(1.0 / (circuit.starts.len() + 1) as f64);
        circuit.segments.iter().try_for_each(|segment| follow(segment, strip, &mut best, &mut row, job))?;
        Ok(best)
    };
    let starts = circuit.starts.iter().map(|&(start, _)| start).collect();
    let pieces = job.map(starts, |start| Ok((from(start, false, job.alone())?.pieces(start), start)));
    let (_, start) = pieces.into_iter().collect::<Result<Vec<_>>>()?.into_iter().max().unwrap_or_default();
    Ok((from(start, shows, job)?, start))
}

fn follow(segment: &Segment, strip: &Strip, best: &mut Best, row: &mut u64, job: Job) -> Result<()> {
    let (width, times) = (strip.pattern.width as u64, cost::approximate(&segment.times) as u64);
    for _ in 0..times {
        for stage in &segment.stages {
            best.apply(stage, *row * width, job)?;
            *row += u64::from(stage.ends_row);
        }
        job.advance(segment.rows as f64 / cost::approximate(&strip.length))?;
    }
    Ok(())
}
