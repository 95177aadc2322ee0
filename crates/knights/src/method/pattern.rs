//! The most pieces from a pattern that is known to be maximum; and, for knights and wazirs, how many such there are.

use dashu_int::{UBig, ops::BitTest};

use crate::{
    geometry::{
        grid::{Cell, Grid},
        lattice::Lattice,
        pattern::Pattern,
    },
    plan::{
        method::{Method, Planning},
        offer::Plan,
        optimum::{Best, OptimumQuery},
        query::{Counts, Query, Wanted},
        route::{Argument, MethodInfo, Shared},
    },
    sweep::values::best::Witness,
    work::cost::{self, Cost, NANOSECOND},
};

pub(crate) struct KnownPattern;

static PATTERN: MethodInfo = MethodInfo {
    name: "pattern",
    description: "the known maximum placement",
    shares: &[Shared::Patterns],
    heading: "Use the known pattern",
    account: "The maximum placements on a complete board of this size are known.",
};

impl Method for KnownPattern {
    fn info(&self) -> &'static MethodInfo {
        &PATTERN
    }

    fn count(&self, query: &Query, _: &mut Planning) -> Option<Plan<Counts>> {
        let lattice = query.leapers()?;
        if !matches!(query.wanted, Wanted::Maximum(_)) || !lattice.is_flat_and_full() {
            return None;
        }
        Some(Plan::known(&PATTERN, query.reduced([maximum_placements(lattice)?])).with_argument(Argument::Pattern))
    }

    fn optimum(&self, query: &OptimumQuery, _: &mut Planning) -> Option<Plan<Best>> {
        let lattice = query.as_maximum()?.clone();
        let pattern = Pattern::maximum(&lattice)?;
        let pieces = pattern.pieces(&lattice);
        if query.witness == Witness::Dropped {
            return Some(Plan::known(&PATTERN, Best::counted(pieces)).with_argument(Argument::Pattern));
        }
        let grid = Grid::new(&lattice)?;
        let squares = cost::approximate(&lattice.area());
        let cost = Cost {
            seconds: 10.0 * squares * NANOSECOND,
            bytes: 2.0 * size_of::<Cell>() as f64 * cost::approximate(&pieces),
        };
        Some(
            Plan::new(&PATTERN, cost, move |_| Ok(Best::placed(pattern.cells(&grid)))).with_argument(Argument::Pattern),
        )
    }
}

/// The number of maximum placements on a flat, complete board, where a theorem gives it.
///
/// A tour alternates between the colours, so one colour is the only way to fill half of an open tour of odd length,
/// and the two colours are the only ways on a closed one. `docs/mathematics.md` has which boards have tours.
fn maximum_placements(lattice: &Lattice) -> Option<UBig> {
    let [rows, columns] = lattice.sides();
    let short = rows.min(columns);
    let long = rows.max(columns);
    let by_tour = UBig::from(if lattice.area().bit(0) { 1u8 } else { 2 });
    let on_path = |squares: UBig| if squares.bit(0) { UBig::ONE } else { squares / 2u8 + 1u8 };
    match (lattice.piece.name()?, u8::try_from(short).unwrap_or(u8::MAX)) {
        ("wazir", 1) => Some(on_path(long.clone())),
        ("wazir", 2..) => Some(by_tour),
        // The attacks form two paths through the odd columns, and two through the even ones.
        ("knight", 2) => Some((on_path((long + 1u8) >> 1) * on_path(long >> 1)).sqr()),
        // The two outer lines are a third way.
        ("knight", 4) if *long > 4u8.into() => Some(3u8.into()),
        ("knight", 3) if *long > 8u8.into() => Some(by_tour),
        ("knight", 5..) => Some(by_tour),
        _ => None,
    }
}
