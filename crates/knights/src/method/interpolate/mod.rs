//! Few pieces on a large, complete board: the count is a polynomial in a side, which small boards determine.
//!
//! This extends any method that counts on small boards to boards of any size. The [`fit`] says which boards those are.

pub(crate) mod fit;

use dashu_int::{IBig, UBig, ops::UnsignedAbs};

use self::fit::Fit;
use crate::{
    geometry::growth::{Growth, Sides},
    plan::{
        method::{Method, Planning},
        offer::Plan,
        query::{Counts, Query, Wanted},
        route::{MethodInfo, Shared},
    },
    work::{
        cache::{Entry, Memo},
        cost::{self, Cost},
        parts::independent,
    },
};

pub(crate) struct Interpolated(pub &'static dyn Method);

/// More pieces would take too many boards to plan.
const MAX_PIECES: usize = 64;

/// Planning stops once the small boards would take this many times the work budget.
const HOPELESS: f64 = 100.0;

/// The counts on small boards, by the method that found them. Every line of a table needs the same ones.
type SmallBoards = Memo<(&'static str, Query), Entry<Option<UBig>>, { 1 << 13 }>;

impl Method for Interpolated {
    fn info(&self) -> &'static MethodInfo {
        self.0.info()
    }

    fn variant(&self) -> Option<&'static str> {
        Some("interpolated")
    }

    fn count(&self, query: &Query, planning: &mut Planning) -> Option<Plan<Counts>> {
        // Leapers of one kind have the series, which needs far fewer boards.
        if query.leapers().is_some() || !matches!(query.wanted, Wanted::Exactly(_) | Wanted::Army(_)) {
            return None;
        }
        let mut exact = query.clone();
        exact.modulus = None;
        exact.table_end = None;
        let plan = self.through_small_boards(&exact, Shrinking::new(&exact, planning)?, planning)?;
        let query = query.clone();
        Some(plan.map(move |count| query.reduced([count])).extended_by(&[Shared::Interpolation]).in_parts())
    }
}

/// Sides along which a board is larger than all those that determine its polynomial.
struct Shrinking {
    sides: Sides,
    length: UBig,
    degree: usize,
    fit: Fit,
}

impl Shrinking {
    fn new(query: &Query, planning: &Planning) -> Option<Self> {
        let (kinds, symmetry) = query.kinds_and_symmetry();
        let k = query.total().filter(|&k| k <= MAX_PIECES)?;
        for sides in [Sides::Both, Sides::One(0), Sides::One(1)] {
            if sides == Sides::Both && !query.board().is_square() {
                continue;
            }
            let Some(mut growth) = Growth::of(kinds, k, symmetry, sides) else { continue };
            // A verification must not rest on the threshold that the answer may have used.
            if planning.is_verification {
                growth.from = growth.ample.clone();
            }
            let length = query.board().sides()[usize::from(sides == Sides::One(1))];
            let fit = Fit::new(&growth, length);
            if fit.largest_side() < *length {
                return Some(Self { sides, length: length.clone(), degree: growth.degree, fit });
            }
        }
        None
    }
}

impl Interpolated {
    fn through_small_boards(&self, query: &Query, shrinking: Shrinking, planning: &mut Planning) -> Option<Plan<UBig>> {
        let Shrinking { sides, length, degree, fit } = shrinking;
        let mut plans = Vec::new();
        let mut cost = Cost::default();
        // The largest first, so that a method which does not apply says so at once.
        for side in fit.sides().rev() {
            let board = query.on(|lattice| lattice.resized(sides.set(lattice, &side)));
            // A board that has been shortened along one axis may still be long along the other.
            let other_way = if sides == Sides::Both { None } else { Shrinking::new(&board, planning) };
            let plan = match other_way {
                Some(shrinking) => self.through_small_boards(&board, shrinking, planning)?,
                None => self.directly(&board, planning)?,
            };
            cost = cost + plan.cost;
            // Estimating the others would only delay the better plan, or a refusal.
            if cost.seconds > planning.to_beat.min(HOPELESS * planning.budget.seconds) {
                return None;
            }
            plans.push(plan);
        }
        let bits = degree as f64 * cost::bits(&length);
        cost.seconds += 2.0 * degree as f64 * cost::multiply(bits, bits);
        Some(Plan::new(self.info(), cost, move |job| {
            let counts = plans.into_iter().rev().map(|plan| plan.run_within(cost, job).map(IBig::from));
            Ok(fit.through(independent(counts)?)?.value(&length).unsigned_abs())
        }))
    }

    fn directly(&self, query: &Query, planning: &mut Planning) -> Option<Plan<UBig>> {
        let name = self.info().name;
        let small_boards = planning.cache.of::<SmallBoards>();
        let entry = small_boards.get_or_insert_with((name, query.clone()), Entry::default).clone();
        if let Some(count) = entry.lock().clone() {
            return Some(Plan::known(self.info(), count));
        }
        let plan = self.0.count(query, planning)?.checkpointed(name, query);
        Some(plan.map(move |mut counts| {
            let count = counts.pop().unwrap_or_default();
            *entry.lock() = Some(count.clone());
            count
        }))
    }
}
