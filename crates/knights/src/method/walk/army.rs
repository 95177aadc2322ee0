//! A small army of leapers on any board. A vertex is a kind on a square, and the series has a variable for each kind.

use std::{cmp::Ordering, sync::Arc};

use dashu_int::IBig;

use super::{
    ball::{Ball, BallKey},
    classes::{Catalogue, ClassSizes},
    holes::{Holes, Surroundings},
    leapers::WALKS,
    mixed::MixedGraph,
    ratio::Contribution,
};
use crate::{
    algebra::monomials::Monomials,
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
        route::Identity,
    },
    work::{
        cache::{Entry, Memo},
        cost::{self, Cost, NANOSECOND},
        job::Job,
        parts::{added, independent},
    },
};

pub(crate) struct ArmyWalks;

const MAX_PIECES: usize = 16;
/// The time for a step of a walk.
const STEP_SECONDS: f64 = 3.0 * NANOSECOND;

/// By the ball, each kind's leaps and its number.
type Catalogues = Memo<(BallKey, Vec<Vec<Offset>>, Vec<usize>), Option<(Entry<Catalogue>, Arc<MixedGraph>)>, 16>;

impl Method for ArmyWalks {
    fn identity(&self) -> &'static Identity {
        &WALKS
    }

    fn count(&self, query: &Query, planning: &mut Planning) -> Option<Plan<Counts>> {
        let Wanted::Army(numbers) = &query.wanted else { return None };
        let kinds = query.kinds()?.to_vec();
        let pieces = query.total()?;
        if pieces > MAX_PIECES || !kinds.iter().all(|kind| kind.piece.is_leaper()) {
            return None;
        }
        let all = union(&kinds);
        let ball_key = BallKey::new(&all, pieces - 1);
        let key = (ball_key.clone(), kinds.iter().map(|kind| kind.leaps.clone()).collect(), numbers.clone());
        let catalogues = planning.cache.of::<Catalogues>();
        let (catalogue, graph) =
            catalogues.get_or_insert_with(key, || prepare(&ball_key, &all, &kinds, numbers)).clone()?;
        let sizes = catalogue.lock().class_sizes(&all)?;
        let holes: usize = kinds.iter().map(|kind| kind.holes.len()).sum();
        let walks = catalogue.lock().unknown(&sizes).len() * kinds.len() + holes;

        let series = ArmySeries { query: query.clone(), kinds, all, graph, sizes, walks };
        let cost = series.cost(&catalogue.lock(), holes, pieces);
        Some(Plan::new(&WALKS, cost, move |job| series.counts(&mut catalogue.lock(), job)).in_parts())
    }
}

/// The series of one army on one board.
struct ArmySeries {
    query: Query,
    kinds: Vec<Arc<Lattice>>,
    /// The board with the leaps of all kinds.
    all: Lattice,
    /// Its centre's vertices are numbered as their kinds are.
    graph: Arc<MixedGraph>,
    sizes: ClassSizes,
    /// The walks that are still to be made.
    walks: usize,
}

impl ArmySeries {
    fn cost(&self, catalogue: &Catalogue, holes: usize, pieces: usize) -> Cost {
        let kinds = self.kinds.len();
        let mean_steps = |present: Vec<bool>| {
            let mut present = interleaved(&vec![present; kinds]);
            (0..kinds).map(|kind| self.graph.steps(kind as u32, kind, &mut present)).sum::<f64>() / kinds as f64
        };
        let steps = if self.walks > 0 { catalogue.sample(&self.sizes, mean_steps) } else { 0.0 };
        let setting_up = (catalogue.ball.points.len() * kinds) as f64;
        let walking = Cost {
            seconds: self.walks as f64 * (steps + setting_up) * STEP_SECONDS,
            bytes: 4.0 * kinds as f64 * catalogue.ball.bytes(),
        };
        let bits = pieces as f64 * cost::bits(&self.all.area());
        let finish = (self.graph.monomials.len() as f64).powi(2) / 4.0 * cost::multiply(bits / 2.0, bits / 2.0);
        walking.beside(Holes::cost(holes * kinds, &catalogue.ball)) + Cost::work(finish)
    }

    fn counts(&self, catalogue: &mut Catalogue, job: Job) -> Result<Counts> {
        let key = checkpoint_key("classes", &self.query);
        let len = self.graph.monomials.len();
        let squares = catalogue.sum(&self.sizes, len, &key, job, |_, present| self.share_of_a_square(present, job));
        let holes: Vec<Holes> = self.kinds.iter().map(|kind| Holes::new(kind)).collect();
        let changes = (0..holes.len()).map(|kind| self.change_by_holes(kind, &holes, &catalogue.ball, job));
        let series = independent([squares].into_iter().chain(changes))?.into_iter().fold(Vec::new(), added);
        Ok(self.query.reduced(self.graph.monomials.counts(&series).pop()))
    }

    fn share_of_a_square(&self, present: Vec<bool>, job: Job) -> Result<Vec<IBig>> {
        let present = interleaved(&vec![present; self.kinds.len()]);
        let mut sum = Vec::new();
        for kind in 0..self.kinds.len() {
            sum = added(sum, self.term(kind, present.clone(), Contribution::Share, job)?);
        }
        Ok(sum)
    }

    /// The holes of the first kind are taken out first, then those of the second, and so on.
    fn change_by_holes(&self, kind: usize, holes: &[Holes], ball: &Ball, job: Job) -> Result<Vec<IBig>> {
        let key = checkpoint_key(format!("holes of kind {kind}"), &self.query);
        holes[kind].change(&key, job, |hole| {
            let surroundings = Surroundings::new(ball, &self.all, &holes[kind].points[hole]);
            let present_of = |other: usize| {
                let removed = match other.cmp(&kind) {
                    Ordering::Less => usize::MAX,
                    Ordering::Equal => hole,
                    Ordering::Greater => 0,
                };
                holes[other].present(ball, &self.all, &surroundings, removed)
            };
            let present: Vec<Vec<bool>> = (0..holes.len()).map(present_of).collect();
            self.term(kind, interleaved(&present), Contribution::Removal, job)
        })
    }

    fn term(&self, kind: usize, mut present: Vec<bool>, contribution: Contribution, job: Job) -> Result<Vec<IBig>> {
        let ratio = self.graph.ratio(kind as u32, kind, &mut present, job)?;
        job.advance(1.0 / self.walks.max(1) as f64)?;
        Ok(self.graph.contribution(&ratio, contribution))
    }
}

/// One list of the vertices that are present, from a list of the squares for each kind.
fn interleaved(by_kind: &[Vec<bool>]) -> Vec<bool> {
    (0..by_kind[0].len()).flat_map(|square| by_kind.iter().map(move |present| present[square])).collect()
}

/// The ball of the leaps of `all` kinds, and the graph of each kind on each of its squares.
fn prepare(
    key: &BallKey,
    all: &Lattice,
    kinds: &[Arc<Lattice>],
    numbers: &[usize],
) -> Option<(Entry<Catalogue>, Arc<MixedGraph>)> {
    let monomials = Monomials::new(numbers)?;
    let mut ball = Ball::new(key)?;
    ball.is_symmetric &=
        kinds.iter().all(|kind| kind.leaps.iter().all(|[a, b]| kind.leaps.contains(&[b.clone(), a.clone()])));
    let makes: Vec<Vec<bool>> =
        kinds.iter().map(|kind| all.leaps.iter().map(|leap| kind.leaps.contains(leap)).collect()).collect();
    let len = kinds.len();
    let mut neighbours = Adjacency::with_capacity(0, 0);
    for square in (0..ball.points.len()).take_while(|&square| ball.is_inner(square)) {
        for (kind, other) in (0..len).flat_map(|kind| (0..len).map(move |other| (kind, other))) {
            let leaps = ball
                .neighbours(square as u32)
                .iter()
                .enumerate()
                .filter(|&(leap, _)| makes[kind][leap] || makes[other][leap]);
            let squares = leaps.map(|(_, &target)| target as usize).chain((kind != other).then_some(square));
            neighbours.push(squares.map(|square| (square * len + other) as u32));
        }
    }
    let sorts = (0..len).map(|kind| monomials.power(kind, 1)).collect::<Option<_>>()?;
    let graph = MixedGraph::new(monomials, sorts, neighbours, (ball.degree + 1) * len)?;
    Some((Entry::new(Catalogue::new(ball)), Arc::new(graph)))
}
