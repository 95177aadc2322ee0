//! The count is 0 when more pieces are asked for than an upper bound allows.

use dashu_int::UBig;

use crate::{
    geometry::pattern::upper_bound,
    plan::{
        method::{Method, Planning},
        offer::Plan,
        query::{Counts, Query, Wanted},
        route::{Argument, MethodInfo, Shared},
    },
};

pub(crate) struct UpperBound;

static BOUND: MethodInfo = MethodInfo {
    name: "bound",
    description: "the most pieces that fit",
    shares: &[Shared::Patterns],
    heading: "Too many pieces",
    account: "That many pieces do not fit on this board.",
};

impl Method for UpperBound {
    fn info(&self) -> &'static MethodInfo {
        &BOUND
    }

    fn count(&self, query: &Query, _: &mut Planning) -> Option<Plan<Counts>> {
        // Symmetric placements are a subset of all placements, so the same bound holds for them.
        let (kinds, _) = query.kinds_and_symmetry();
        let is_too_many = match &query.wanted {
            // Two pieces are left to their formula, which gives a better explanation.
            Wanted::Exactly(k) => *k > UBig::from(2u8) && *k > upper_bound(&kinds[0]),
            Wanted::Army(numbers) => {
                numbers.iter().map(|&number| UBig::from(number)).sum::<UBig>() > query.board().area()
                    || numbers.iter().zip(kinds).any(|(&number, kind)| UBig::from(number) > upper_bound(kind))
            }
            _ => false,
        };
        is_too_many.then(|| Plan::known(&BOUND, vec![UBig::ZERO]).with_argument(Argument::TooManyPieces))
    }
}
