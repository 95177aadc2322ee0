//! The list of methods. A new one is a line here.

use crate::{
    method::{
        binomial::Binomial,
        bound::Bound,
        boxes::Boxes,
        components::Components,
        graph::GraphSweep,
        interpolate::Interpolated,
        matching::SquareMatching,
        pairs::Pairs,
        pattern::KnownPattern,
        riders::{
            covers::{LineCovers, minimum::MinimumLineCover},
            ferrers::Ferrers,
            line_filling::LineFilling,
            line_matching::LineMatching,
            line_pairs::LinePairs,
            line_sets::LineSets,
            line_sums::LineSums,
            rooks::{Rooks, blocked::BlockedRooks},
        },
        rows::{RowSearch, column_sets::ColumnSets},
        rules::{cut::MinimumCut, degrees::Degrees, search::RuleSearch, strip::RuleStrip, sweep::RuleSweep},
        search::Search,
        shorten::{Along, Heading},
        strip::StripSweep,
        verifier::{
            backtrack::Backtrack, certificate::Certificate, line_states::LineStates, plain_sweep::PlainRuleSweep,
            profile::Profile, residue::ResidueSweep, ryser::Ryser, squarewise::Squarewise, stirling::Stirling,
        },
        walk::{army::ArmyWalks, graph::GraphWalks, leapers::Walks},
    },
    plan::method::Method,
};

/// They are asked in the order of their planning thresholds, and where those are equal in this one.
pub(super) static METHODS: &[&dyn Method] = &[
    &Bound,
    &Pairs,
    &Binomial,
    &KnownPattern,
    &Rooks,
    &Squarewise,
    &Boxes,
    &Along(Heading::Down, &StripSweep),
    &Along(Heading::Across, &StripSweep),
    &Walks,
    &ArmyWalks,
    &GraphWalks,
    &Components,
    &Along(Heading::Lengthwise, &GraphSweep),
    &SquareMatching,
    &LinePairs,
    &Ferrers,
    &BlockedRooks,
    &LineSets,
    &LineSums,
    &LineMatching,
    &LineFilling,
    &ColumnSets,
    &RowSearch,
    &Search,
    &Interpolated(&Ferrers),
    &Interpolated(&LinePairs),
    &Interpolated(&LineSums),
    &Interpolated(&GraphWalks),
    &Interpolated(&Search),
    &MinimumLineCover,
    &LineCovers,
    &Degrees,
    &MinimumCut,
    &RuleStrip,
    &RuleSearch,
    &RuleSweep,
    // These are only ever second opinions.
    &Along(Heading::Lengthwise, &Profile::InReadingOrder),
    &Along(Heading::Lengthwise, &Profile::InGraphOrder),
    &ResidueSweep,
    &Backtrack,
    &Interpolated(&Backtrack),
    &Certificate,
    &LineStates,
    &Ryser,
    &Stirling,
    &PlainRuleSweep,
];

/// The name of each method, once.
pub fn method_names() -> Vec<&'static str> {
    let mut names: Vec<&str> = METHODS.iter().map(|method| method.identity().name).collect();
    names.sort_unstable();
    names.dedup();
    names
}
