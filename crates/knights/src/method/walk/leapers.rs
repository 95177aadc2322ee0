//! Few leapers of one kind on any board: one walk for each class of squares, and one for each hole.

use super::{
    ball::{Ball, BallKey},
    classes::{Catalogue, ClassSizes},
    holes::{Holes, Surroundings},
    ratio::{self, Contribution},
};
use crate::{
    algebra::series,
    geometry::lattice::Lattice,
    plan::{
        checkpoint_key::checkpoint_key,
        method::{Method, Planning},
        offer::Plan,
        query::{Counts, Query},
        route::{Identity, Shared},
    },
    work::{
        cache::{Entry, Memo},
        cost::{Cost, NANOSECOND},
        parts::{added, independent},
    },
};

pub(crate) struct Walks;

pub(super) static WALKS: Identity = Identity {
    name: "walks",
    description: "the series from walks",
    shares: &[Shared::Walks, Shared::Series],
    heading: "Correct for the attacks, square by square",
    account: "Start from all choices of squares, and correct for those with attacks, by inclusion and exclusion. With \
              few pieces, a square's share of the corrections depends only on what lies within a few leaps of it. \
              Squares with the same surroundings have the same share, so each kind of square is worked out once.",
};

/// Even on a path, longer walks lose to a sweep.
const MAX_PIECES: usize = 64;

type Catalogues = Memo<BallKey, Option<Entry<Catalogue>>, 64>;

impl Method for Walks {
    fn identity(&self) -> &'static Identity {
        &WALKS
    }

    fn count(&self, query: &Query, planning: &mut Planning) -> Option<Plan<Counts>> {
        let lattice = query.leapers()?.clone();
        let k = query.few_pieces(MAX_PIECES)?;
        let key = BallKey::new(&lattice, k - 1);
        let new_catalogue = || Ball::new(&key).map(Catalogue::new).map(Entry::new);
        let entry = planning.cache.of::<Catalogues>().get_or_insert_with(key.clone(), new_catalogue).clone()?;
        let sizes = entry.lock().class_sizes(&lattice)?;
        let (walking, walks) = walking_cost(&entry.lock(), &sizes, &lattice, k);
        let modulus = query.modulus.clone();
        let finish = series::cost(&lattice.area(), k, modulus.as_ref());
        let cost = walking + finish;

        let query = query.clone();
        let plan = Plan::new(&WALKS, cost, move |job| {
            let mut catalogue = entry.lock();
            let walking = job.part_for(walking, cost);
            let each = walking.part(1.0 / walks.max(1) as f64);
            let bits = ratio::bits_needed(&catalogue.ball, k);
            let squares = catalogue.sum(&sizes, k, &checkpoint_key("classes", &query), walking, |ball, present| {
                ratio::term(ball, present, k, Contribution::Share, bits, each)
            });
            let ball = &catalogue.ball;
            let holes = Holes::new(&lattice);
            let change = holes.change(&checkpoint_key("holes", &query), walking, |hole| {
                let present =
                    holes.present(ball, &lattice, &Surroundings::new(ball, &lattice, &holes.points[hole]), hole);
                ratio::term(ball, present, k, Contribution::Removal, bits, each)
            });
            let series = independent([squares, change])?.into_iter().fold(Vec::new(), added);
            series::to_counts(&series, modulus.as_ref(), job.part_for(finish, cost))
        });
        Some(plan.in_parts())
    }
}

/// The cost of the walks that are still to be made, and their number.
fn walking_cost(catalogue: &Catalogue, sizes: &ClassSizes, lattice: &Lattice, k: usize) -> (Cost, usize) {
    let ball = &catalogue.ball;
    let unknown = catalogue.unknown(sizes).len();
    let walks = unknown + lattice.holes.len();
    let steps = if walks > 0 { catalogue.sample(sizes, |present| ratio::steps(ball, present, k)) } else { 0.0 };
    let arithmetic = match ratio::bits_needed(ball, k) {
        ..=64 => 1.0,
        65..=128 => 1.5,
        _ => 12.0,
    };
    let each = steps * (5.0 + 0.8 * ball.degree as f64) * arithmetic + 2.0 * ball.points.len() as f64 + 1000.0;
    let terms =
        Cost { seconds: walks as f64 * each * NANOSECOND, bytes: (unknown * (100 + 24 * k)) as f64 + ball.bytes() };
    (terms.beside(Holes::cost(lattice.holes.len(), ball)), walks)
}
