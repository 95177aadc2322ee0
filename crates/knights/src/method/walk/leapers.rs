//! A few leapers of one or several kinds, on any board: one walk for each class of squares, and one for each hole.
//!
//! A vertex is a kind on a square, and the series has a variable for each kind.

use std::{cmp::Ordering, sync::Arc};

use dashu_int::IBig;

use super::{
    ball::{Ball, BallKey},
    classes::{Catalogue, ClassSizes},
    holes::{Holes, Surroundings},
    recursion::{Contribution, WalkGraph},
};
use crate::{
    algebra::{monomials::Monomials, series},
    base::error::Result,
    geometry::{
        adjacency::Adjacency,
        lattice::{Lattice, Offset},
    },
    plan::{
        checkpoint_key::checkpoint_key,
        method::{Method, Planning},
        offer::Plan,
        query::{Counts, Query, Wanted, union},
        route::{MethodInfo, Shared},
    },
    work::{
        cache::{Entry, Memo},
        cost::Cost,
        job::Job,
        parts::{added, independent},
    },
};

pub(crate) struct Walks;

pub(super) static WALKS: MethodInfo = MethodInfo {
    name: "walks",
    description: "the series from walks",
    shares: &[Shared::Walks, Shared::Series],
    heading: "Correct for the attacks, square by square",
    account: "Start from all choices of squares, and correct for those with attacks, by inclusion and exclusion. With \
              few pieces, a square's share of the corrections depends only on what lies within a few leaps of it. \
              Squares with the same surroundings have the same share, so each kind of square is worked out once.",
};

/// With more pieces than this, walks are slower than a sweep, even on a single row.
const MAX_PIECES: usize = 64;

/// Cached catalogues, keyed by the ball, the leaps of each kind, and the number of each kind.
type Catalogues = Memo<(BallKey, Vec<Vec<Offset>>, Vec<usize>), Option<(Entry<Catalogue>, Arc<WalkGraph>)>, 64>;

impl Method for Walks {
    fn info(&self) -> &'static MethodInfo {
        &WALKS
    }

    fn count(&self, query: &Query, planning: &mut Planning) -> Option<Plan<Counts>> {
        let kinds = query.kinds().filter(|kinds| kinds.iter().all(|kind| kind.piece.is_leaper()))?.to_vec();
        let numbers = query.numbers()?;
        let pieces = query.total().filter(|pieces| (1..=MAX_PIECES).contains(pieces))?;
        let all = if let [only] = &kinds[..] { only.clone() } else { Arc::new(union(&kinds)) };
        let ball_key = BallKey::new(&all, pieces - 1);
        let key = (ball_key.clone(), kinds.iter().map(|kind| kind.leaps.clone()).collect(), numbers.clone());
        let prepare = || prepare(&ball_key, &all, &kinds, &numbers);
        let (catalogue, graph) = planning.cache.of::<Catalogues>().get_or_insert_with(key, prepare).clone()?;
        let sizes = catalogue.lock().class_sizes(&all)?;

        let mut series = Series { query: query.clone(), kinds, all, graph, sizes, steps: 0.0 };
        let walking = series.estimate(&catalogue.lock());
        let finishing = series::cost(&series.all.area(), series.graph.monomials.last(), query.modulus.as_ref());
        let cost = walking + finishing;
        let work = move |job: Job| {
            let terms = series.terms(&mut catalogue.lock(), job.part_for(walking, cost))?;
            if series.is_army() {
                return Ok(series.query.reduced(series.graph.monomials.counts(&terms).pop()));
            }
            series::to_counts(&terms, series.query.modulus.as_ref(), job.part_for(finishing, cost))
        };
        Some(Plan::new(&WALKS, cost, work).in_parts())
    }
}

/// The series of some pieces on one board.
struct Series {
    query: Query,
    kinds: Vec<Arc<Lattice>>,
    /// The board with the leaps of all kinds.
    all: Arc<Lattice>,
    /// The vertices at its centre are numbered like the kinds.
    graph: Arc<WalkGraph>,
    sizes: ClassSizes,
    /// The estimated steps of all walks that are still to be made.
    steps: f64,
}

impl Series {
    /// Checkpoints store the terms of an army from the constant on, and those of one kind from x¹ on.
    fn is_army(&self) -> bool {
        matches!(self.query.wanted, Wanted::Army(_))
    }

    fn estimate(&mut self, catalogue: &Catalogue) -> Cost {
        let kinds = self.kinds.len();
        let holes: usize = self.kinds.iter().map(|kind| kind.holes.len()).sum();
        let walks = catalogue.unknown(&self.sizes).len() * kinds + holes;
        let mean_steps = |present: Vec<bool>| {
            let mut present = interleaved(vec![present; kinds]);
            (0..kinds).map(|kind| self.graph.steps(kind as u32, kind, &mut present)).sum::<f64>() / kinds as f64
        };
        if walks > 0 {
            self.steps = walks as f64 * catalogue.sample(&self.sizes, mean_steps);
        }
        let setup_steps = walks * (300 + catalogue.ball.points.len() * kinds);
        let walking = Cost {
            seconds: (self.steps + setup_steps as f64) * self.graph.step_seconds(),
            bytes: 2.0 * (kinds * kinds) as f64 * catalogue.ball.bytes()
                + (self.sizes.len() * (100 + 24 * self.graph.monomials.len())) as f64,
        };
        walking.beside(Holes::cost(holes * kinds, &catalogue.ball))
    }

    fn terms(&self, catalogue: &mut Catalogue, job: Job) -> Result<Vec<IBig>> {
        let key = checkpoint_key("classes", &self.query);
        let len = self.graph.monomials.last() + usize::from(self.is_army());
        let squares = catalogue.sum(&self.sizes, len, &key, job, |present| self.share_of_a_square(present, job));
        let holes: Vec<Holes> = self.kinds.iter().map(|kind| Holes::new(kind)).collect();
        let changes = (0..holes.len()).map(|kind| self.change_by_holes(kind, &holes, &catalogue.ball, job));
        Ok(independent([squares].into_iter().chain(changes))?.into_iter().fold(Vec::new(), added))
    }

    fn share_of_a_square(&self, present: Vec<bool>, job: Job) -> Result<Vec<IBig>> {
        let present = interleaved(vec![present; self.kinds.len()]);
        let mut sum = Vec::new();
        for kind in 0..self.kinds.len() {
            sum = added(sum, self.term(kind, present.clone(), Contribution::Share, job)?);
        }
        Ok(sum)
    }

    /// The holes of the first kind are removed first, then those of the second, and so on.
    fn change_by_holes(&self, kind: usize, holes: &[Holes], ball: &Ball, job: Job) -> Result<Vec<IBig>> {
        let work = if self.is_army() { format!("holes of kind {kind}") } else { "holes".into() };
        holes[kind].change(&checkpoint_key(work, &self.query), job, |hole| {
            let surroundings = Surroundings::new(ball, &self.all, &holes[kind].points[hole]);
            let present_of = |other: usize| {
                let removed = match other.cmp(&kind) {
                    Ordering::Less => usize::MAX,
                    Ordering::Equal => hole,
                    Ordering::Greater => 0,
                };
                holes[other].present(ball, &self.all, &surroundings, removed)
            };
            self.term(kind, interleaved((0..holes.len()).map(present_of).collect()), Contribution::Removal, job)
        })
    }

    fn term(&self, kind: usize, mut present: Vec<bool>, contribution: Contribution, job: Job) -> Result<Vec<IBig>> {
        let mut pace = job.paced(self.steps, self.graph.step_seconds());
        let ratio = self.graph.ratio(kind as u32, kind, &mut present, &mut pace)?;
        pace.report()?;
        Ok(self.graph.contribution(&ratio, contribution).split_off(usize::from(!self.is_army())))
    }
}

/// One list of the vertices that are present, from a list of the squares for each kind.
fn interleaved(mut by_kind: Vec<Vec<bool>>) -> Vec<bool> {
    if by_kind.len() == 1 {
        return by_kind.remove(0);
    }
    (0..by_kind[0].len()).flat_map(|square| by_kind.iter().map(move |present| present[square])).collect()
}

/// The ball of the leaps of `all` kinds, and the graph of each kind on each of its squares.
fn prepare(
    key: &BallKey,
    all: &Lattice,
    kinds: &[Arc<Lattice>],
    numbers: &[usize],
) -> Option<(Entry<Catalogue>, Arc<WalkGraph>)> {
    let monomials = Monomials::new(numbers)?;
    let mut ball = Ball::new(key)?;
    ball.is_symmetric &= kinds
        .iter()
        .all(|kind| kind.leaps.iter().all(|[a, b]| kind.leaps.binary_search(&[b.clone(), a.clone()]).is_ok()));
    let makes: Vec<Vec<bool>> = kinds
        .iter()
        .map(|kind| all.leaps.iter().map(|leap| kind.leaps.binary_search(leap).is_ok()).collect())
        .collect();
    let len = kinds.len();
    let mut neighbours = Adjacency::with_capacity(0, 0);
    for square in (0..ball.points.len()).take_while(|&square| ball.is_inner(square)) {
        for (kind, other) in (0..len).flat_map(|kind| (0..len).map(move |other| (kind, other))) {
            let leaps = ball.neighbours(square as u32).iter().enumerate();
            let attacks = leaps.filter(|&(leap, _)| makes[kind][leap] || makes[other][leap]);
            let squares = attacks.map(|(_, &target)| target as usize).chain((kind != other).then_some(square));
            neighbours.push(squares.map(|square| (square * len + other) as u32));
        }
    }
    let sorts = (0..len).map(|kind| monomials.power(kind, 1)).collect::<Option<_>>()?;
    let graph = WalkGraph::new(monomials, sorts, neighbours, (ball.degree + 1) * len - 1);
    Some((Entry::new(Catalogue::new(ball)), Arc::new(graph)))
}
