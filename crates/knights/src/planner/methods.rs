//! Which methods answer which query, and why. A new method is a line here.
//!
//! Each method says for itself whether it applies and what it would cost, and the cheapest plan wins. Planning takes
//! time too, so each method has a *threshold* in seconds. Methods are asked in order of threshold, not in the order
//! written here, and the asking stops once the best plan takes no longer than the next threshold. A threshold should be
//! a few times as long as the method takes to plan, which is why some grow with the area.

use crate::{
    geometry::lattice::Lattice,
    method::{
        binomial::Binomial,
        bound::UpperBound,
        boxes::Boxes,
        components::Components,
        graph::GraphSweep,
        interpolate::Interpolated,
        matching::{SquareMatching, is_surely_bipartite},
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
        rules::{
            cut::MinimumCut, degrees::Degrees, minimum::MinimumCover, search::RuleSearch, strip::RuleStrip,
            sweep::RuleSweep,
        },
        search::BitSetSearch,
        shorten::{Along, Heading},
        squarewise::Squarewise,
        strip::StripSweep,
        verifier::{
            backtrack::Backtrack, certificate::Certificate, line_states::LineStates, plain_sweep::PlainRuleSweep,
            profile::Profile, residue::ResidueSweep, ryser::Ryser, stirling::Stirling,
        },
        walk::{graph::GraphWalks, leapers::Walks},
    },
    plan::method::Method,
    problem::{board::Board, piece::Piece},
    work::cost::approximate,
};

/// The methods that count placements in which no piece attacks another.
pub(crate) fn for_counts(board: &Lattice) -> Vec<Candidate> {
    let area = approximate(&board.area());
    let mut list = List::default();

    // Formulas hold on boards of any size. Two pieces, and so two knights, are answered by `Pairs`.
    list.ask(0.0, &[&UpperBound, &Pairs, &Binomial, &KnownPattern, &Rooks]);
    // Two pieces among walls that the formula cannot handle. This also verifies the formula.
    list.ask(1e-4, &[&Squarewise]);

    // A line holds at most one rider, so riders are counted line by line.
    list.ask(1e-4, &[&LinePairs, &Ferrers, &LineSums]);
    list.ask(1e-4 + 1e-7 * area, &[&LineSets]);
    list.ask(1e-4 + 1e-6 * board.holes.len() as f64, &[&BlockedRooks]);

    // Leapers attack only nearby. A few of them have a series that holds on any board, and many need a sweep.
    list.ask(1e-3, &[&Boxes]);
    list.ask_strips(board);
    list.ask(5e-3, &[&Walks]);

    // A row holds at most one queen, or one of any piece that moves like a rook.
    list.ask(1e-3, &[&ColumnSets]);
    list.ask(2e-3, &[&RowSearch]);

    // The attack graph serves any piece, but it has to be built first.
    let walking = 1e-3 + 1e-6 * area;
    list.ask(walking, &[&GraphWalks]);
    list.ask(search_threshold(board), &[&BitSetSearch]);
    list.ask(0.3 + 1e-6 * area, &[&Components]);
    list.ask(0.3 + 2e-5 * area.min(1e5), &[&Along(Heading::Lengthwise, &GraphSweep)]);

    // The count of a few pieces is a polynomial in the side, so small boards determine it. They are quicker to plan
    // too.
    let on_small_boards = |threshold: f64| (0.9 * threshold).clamp(2e-3, 1.0);
    list.ask(2e-3, &[&Interpolated(&Ferrers), &Interpolated(&LinePairs), &Interpolated(&LineSums)]);
    list.ask(on_small_boards(walking), &[&Interpolated(&GraphWalks)]);
    list.ask(on_small_boards(search_threshold(board)), &[&Interpolated(&BitSetSearch)]);

    list.verify_by(0.0, &[&Ryser, &Stirling]);
    list.verify_by(0.05, &[&Along(Heading::Lengthwise, &Profile::InReadingOrder)]);
    list.verify_by(0.1, &[&Interpolated(&Backtrack), &Backtrack]);
    list.verify_by(0.5, &[&Along(Heading::Lengthwise, &Profile::InGraphOrder), &ResidueSweep]);
    list.0
}

/// The methods that find the most pieces that fit with no attack between them.
pub(super) fn for_most_pieces(board: &Lattice) -> Vec<Candidate> {
    let mut list = List::default();
    // The named pieces have a known pattern on complete boards.
    list.ask(0.0, &[&KnownPattern]);
    // A matching is exact for two rides, and for an attack graph that is bipartite.
    list.ask(1e-4, &[&LineMatching]);
    list.ask(if is_surely_bipartite(board) { 1e-4 } else { 1e-2 }, &[&SquareMatching]);
    // A placement with a rider on every line is a maximum.
    list.ask(2e-3 + 2e-7 * approximate(&board.area()), &[&LineFilling]);
    // Anything else takes a sweep or a search.
    list.ask_strips(board);
    list.ask(search_threshold(board), &[&BitSetSearch]);

    list.verify_by(1e-4, &[&Certificate]);
    list.verify_by(0.05, &[&Along(Heading::Lengthwise, &Profile::InReadingOrder)]);
    list.verify_by(0.1, &[&Backtrack]);
    list.verify_by(0.5, &[&Along(Heading::Lengthwise, &Profile::InGraphOrder)]);
    list.0
}

/// The methods that count placements under a covering rule or quotas.
pub(super) fn for_counts_under_rules() -> Vec<Candidate> {
    let mut list = List::default();
    // Rooks and bishops cover whole lines.
    list.ask(0.0, &[&LineCovers]);
    // A narrow board of any length has a recurrence.
    list.ask(1e-4, &[&RuleStrip]);
    list.ask_constraint_system();
    list.verify_by(0.0, &[&LineStates]);
    list.verify_by(1e-2, &[&PlainRuleSweep]);
    list.0
}

/// The methods that find the best placement under a covering rule, quotas or weights.
pub(super) fn for_optima_under_rules() -> Vec<Candidate> {
    let mut list = List::default();
    // Rooks and bishops cover whole lines.
    list.ask(0.0, &[&MinimumLineCover, &LineCovers]);
    // Weights on a bipartite attack graph are a minimum cut.
    list.ask(0.0, &[&MinimumCut]);
    list.ask_constraint_system();
    list.verify_by(1e-2, &[&PlainRuleSweep]);
    list.0
}

/// The methods that find all squares of a heat map at once.
pub(super) fn for_heat_maps() -> Vec<Candidate> {
    let mut list = List::default();
    // Up to two pieces need only the number of attacks from each square.
    list.ask(0.0, &[&Degrees]);
    list.ask_constraint_system();
    list.0
}

/// The search is the usual way for riders, and the last resort for leapers.
fn search_threshold(board: &Lattice) -> f64 {
    let area = approximate(&board.area());
    if board.piece.is_leaper() { 1.0 + 1e-3 * area } else { 3e-3 + 1e-5 * area }
}

/// A method in a list.
pub(crate) struct Candidate {
    pub method: &'static dyn Method,
    /// The method is skipped once some plan takes at most this many seconds.
    pub threshold: f64,
    /// Whether it is kept plain in order to verify other methods, and never gives the first answer.
    pub only_verifies: bool,
}

#[derive(Default)]
struct List(Vec<Candidate>);

impl List {
    fn ask(&mut self, threshold: f64, methods: &[&'static dyn Method]) {
        self.0.extend(methods.iter().map(|&method| Candidate { method, threshold, only_verifies: false }));
    }

    fn verify_by(&mut self, threshold: f64, methods: &[&'static dyn Method]) {
        self.0.extend(methods.iter().map(|&method| Candidate { method, threshold, only_verifies: true }));
    }

    /// The sweep of a strip, in each direction. A wide strip is slow to plan.
    fn ask_strips(&mut self, board: &Lattice) {
        let [rows, columns] = board.sides().map(|width| if approximate(width) <= 12.0 { 1e-3 } else { 3e-2 });
        self.ask(columns, &[&Along(Heading::Down, &StripSweep)]);
        self.ask(rows, &[&Along(Heading::Across, &StripSweep)]);
    }

    /// The general path: branch and bound for the cheapest covers, a search where there are few solutions, and a sweep
    /// where the board is narrow.
    fn ask_constraint_system(&mut self) {
        self.ask(1e-3, &[&MinimumCover, &RuleSearch]);
        self.ask(5e-3, &[&RuleSweep]);
    }
}

/// The name of each method, once.
pub fn method_names() -> Vec<&'static str> {
    // A board decides only the thresholds, so any will do.
    let board = Lattice::new(&Board::new(8, 8).expect("the sides are positive"), &Piece::default());
    let lists = [
        for_counts(&board),
        for_most_pieces(&board),
        for_counts_under_rules(),
        for_optima_under_rules(),
        for_heat_maps(),
    ];
    let mut names: Vec<&str> = lists.iter().flatten().map(|candidate| candidate.method.info().name).collect();
    names.sort_unstable();
    names.dedup();
    names
}
