//! The text that identifies a query in a checkpoint folder. Stored parts are named after it, so it must never change.

use std::fmt::{self, Display, Formatter};

use super::query::{Query, Wanted};
use crate::{
    constraint::rules::Rules,
    geometry::{lattice::Lattice, symmetry::Symmetry},
    problem::point_set::PointSet,
};

/// The key for some work on a query. `work` names the computation.
pub(crate) fn checkpoint_key<'a>(work: impl Display + 'a, query: &'a Query) -> impl Display + 'a {
    fmt::from_fn(move |f| {
        write!(f, "{work}: ")?;
        match &query.wanted {
            Wanted::Exactly(k) => write!(f, "{k} pieces")?,
            Wanted::Maximum(k) => write!(f, "the most, {k} pieces")?,
            Wanted::Minimum(k) => write!(f, "the fewest, {k} pieces")?,
            Wanted::EachUpTo(k) => write!(f, "up to {k} pieces")?,
            Wanted::Any => f.write_str("any number")?,
            Wanted::Army(numbers) => numbers.iter().try_for_each(|k| write!(f, "{k} of a kind, "))?,
        }
        query.modulus.iter().try_for_each(|modulus| write!(f, " modulo {modulus}"))?;
        let (kinds, symmetry) = query.kinds_and_symmetry();
        symmetry.iter().try_for_each(|&symmetry| write!(f, " fixed by {}", name(symmetry)))?;
        kinds.iter().try_for_each(|lattice| describe(lattice, f))?;
        query.rules().map_or(Ok(()), |rules| describe_rules(rules, f))
    })
}

fn name(symmetry: Symmetry) -> &'static str {
    match symmetry {
        Symmetry::QuarterTurn => "a quarter turn",
        Symmetry::HalfTurn => "a half turn",
        Symmetry::ThreeQuarterTurn => "three quarter turns",
        Symmetry::LeftRight => "swapping left and right",
        Symmetry::TopBottom => "swapping top and bottom",
        Symmetry::Diagonal => "the diagonal",
        Symmetry::Antidiagonal => "the antidiagonal",
    }
}

fn describe(lattice: &Lattice, f: &mut Formatter) -> fmt::Result {
    write!(f, "; {} on", lattice.piece.moves())?;
    for (axis, lines) in lattice.axes.iter().zip(["rows", "columns"]) {
        write!(f, " {}{} {lines}", axis.length, if axis.wraps { " wrapped" } else { "" })?;
    }
    lattice.parity.iter().try_for_each(|&odd| f.write_str(if odd { ", odd squares" } else { ", even squares" }))?;
    list("hole", &lattice.holes, f)?;
    list("wall", &lattice.walls, f)
}

fn describe_rules(rules: &Rules, f: &mut Formatter) -> fmt::Result {
    let Rules { rule, cover, per_row, per_column, regions, per_region, placed } = rules;
    write!(f, "; {rule}")?;
    cover.iter().try_for_each(|cover| cover.describe(f))?;
    for (quota, group) in [(per_row, "row"), (per_column, "column"), (per_region, "region")] {
        if let Some(pieces) = quota {
            write!(f, ", {pieces} in each {group}")?;
        }
    }
    for region in regions.iter().flat_map(|regions| regions.map.values()) {
        match region {
            Some(index) => write!(f, " {index}")?,
            None => f.write_str(" .")?,
        }
    }
    placed.iter().try_for_each(|[row, column]| write!(f, ", placed {row}:{column}"))
}

fn list(what: &str, points: &PointSet, f: &mut Formatter) -> fmt::Result {
    points.iter().try_for_each(|[row, column]| write!(f, ", {what} {row}:{column}"))
}
