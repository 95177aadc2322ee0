//! Puts each piece on a random free square, and starts afresh at the first conflict. Every safe placement is then
//! equally likely.

use std::sync::Arc;

use dashu_int::UBig;
use rustc_hash::FxHashSet;

use super::assembly::Added;
use crate::{
    base::random::Random,
    geometry::{
        attacks::Attacks,
        graph::{Graph, degree},
        lattice::Lattice,
        probe,
        tracing::rays::has_attack,
    },
    plan::query::{Query, union},
    problem::{
        Problem,
        board::Board,
        point_set::PointSet,
        position::Position,
        square::{Point, Square},
    },
    work::cost::{self, Cost, NANOSECOND},
};

/// A graph that takes at most this long to build is used.
const SMALL_GRAPH_SECONDS: f64 = 5e-3;
const MAX_PIECES: usize = 1 << 22;
/// On a large board: the time to look up one square, and the cost of checking one piece's rides in such look-ups.
const LOOK_SECONDS: f64 = 100.0 * NANOSECOND;
const LOOKS_PER_CHECKED_PIECE: f64 = 100.0;

pub(crate) struct Rejection {
    /// Each piece's kind, like kinds together.
    pieces: Vec<u8>,
    check: ConflictCheck,
}

/// How an attempt finds its conflicts.
enum ConflictCheck {
    Graph(OnGraph),
    /// By each kind's attacks, as the pieces go down.
    Attacks(Vec<Arc<Lattice>>, Vec<Attacks>),
    /// By checking the whole position, where rides are too long to follow square by square.
    Position(Vec<Arc<Lattice>>, Board),
}

struct OnGraph {
    graph: Graph,
    /// Each kind's vertices.
    by_kind: Vec<Vec<u32>>,
    /// For each vertex, the last attempt in which it was ruled out.
    closed_in: Vec<u64>,
    attempt: u64,
}

impl Rejection {
    /// The cost of one sample. Returns `None` unless the query is for a number of non-attacking pieces, and a placement
    /// is sure to exist.
    pub fn plan(problem: &Problem, query: &Query) -> Option<(Cost, Self)> {
        let kinds = query.kinds()?;
        if query.total()? > MAX_PIECES {
            return None;
        }
        let numbers = query.numbers()?;
        let pieces: Vec<u8> = (0..).zip(numbers).flat_map(|(kind, number)| std::iter::repeat_n(kind, number)).collect();
        let odds = Odds {
            pieces: &pieces,
            squares: kinds.iter().map(|lattice| cost::approximate(&lattice.free_squares())).collect(),
            ruled_out: degree(kinds) + 1.0,
        };
        if query.graph_cost().is_some_and(|cost| cost.seconds <= SMALL_GRAPH_SECONDS) {
            let graph = query.graph();
            // The estimates end early if they overflow, or if no probe has placed every piece.
            let estimates = probe::placements(&graph, pieces.iter().copied());
            if let Some(&placements) = estimates.get(pieces.len()).filter(|placements| placements.is_finite()) {
                let seconds =
                    odds.expected_attempts(placements) * odds.attempt_length() * (15.0 + odds.ruled_out) * NANOSECOND;
                let check = ConflictCheck::Graph(OnGraph::new(graph, kinds.len()));
                return Some((Cost::work(seconds), Self { pieces, check }));
            }
        }
        let chance = odds.least_chance();
        if chance <= 0.0 {
            return None;
        }
        let attacks = |lattice: &Arc<Lattice>| Attacks::new(problem.board(), &lattice.piece, &PointSet::default()).ok();
        let (check, looks_per_piece) = match kinds.iter().map(attacks).collect() {
            Some(attacks) => (ConflictCheck::Attacks(kinds.to_vec(), attacks), odds.ruled_out),
            None => (
                ConflictCheck::Position(kinds.to_vec(), problem.board().clone()),
                LOOKS_PER_CHECKED_PIECE * (1.0 + most_laps(kinds)),
            ),
        };
        let fewest_squares = odds.squares.iter().copied().fold(f64::INFINITY, f64::min);
        let draws_per_square = cost::approximate(&query.board().area()) / fewest_squares;
        let drawing = if draws_per_square.is_finite() { 2.0 * LOOK_SECONDS * draws_per_square } else { 0.0 };
        let cost = Cost {
            seconds: odds.attempt_length() * (LOOK_SECONDS * looks_per_piece + drawing) / chance,
            bytes: pieces.len() as f64 * looks_per_piece * 150.0,
        };
        Some((cost, Self { pieces, check }))
    }

    pub fn description(&self) -> &'static str {
        match self.check {
            ConflictCheck::Graph(_) => "rejection on a graph",
            ConflictCheck::Attacks(..) | ConflictCheck::Position(..) => "rejection on a large board",
        }
    }

    /// Whether an attempt takes no more than microseconds.
    pub fn has_quick_attempts(&self) -> bool {
        matches!(self.check, ConflictCheck::Graph(_))
    }

    /// One attempt: the pieces, if they are safe.
    pub fn attempt(&mut self, random: &mut Random) -> Option<Vec<Added>> {
        let kinds = self.pieces.iter().map(|&kind| usize::from(kind));
        match &mut self.check {
            ConflictCheck::Graph(on_graph) => on_graph.attempt(kinds, random),
            ConflictCheck::Attacks(lattices, attacks) => attempt_by_attacks(kinds, lattices, attacks, random),
            ConflictCheck::Position(lattices, board) => {
                let put = |kind: usize| Added { square: Square::at(free_point(&lattices[kind], random)), kind };
                let added: Vec<Added> = kinds.map(put).collect();
                let pieces = added.iter().map(|piece| (piece.square.clone(), lattices[piece.kind].piece.clone()));
                // Two pieces on one square are no position.
                let position = Position::new(board.clone(), pieces).ok()?;
                if has_attack(&position) { None } else { Some(added) }
            }
        }
    }
}

/// How often the rides of one piece may cross a joined edge. Checking a position follows them lap by lap.
fn most_laps(kinds: &[Arc<Lattice>]) -> f64 {
    let board = union(kinds);
    let wrapped_axes = || (0..2).filter(|&axis| board.axes[axis].wraps);
    board.rides.iter().flat_map(|step| wrapped_axes().map(|axis| board.laps(step, axis))).sum()
}

/// What the chance of an attempt depends on.
struct Odds<'a> {
    pieces: &'a [u8],
    /// The free squares of each kind.
    squares: Vec<f64>,
    /// The most squares that one piece rules out.
    ruled_out: f64,
}

impl Odds<'_> {
    /// The attempts for one success: all choices of squares, over those that are placements.
    fn expected_attempts(&self, placements: f64) -> f64 {
        let mut choices = placements.recip();
        for same_kind in self.pieces.chunk_by(|a, b| a == b) {
            for piece in 1..=same_kind.len() {
                choices *= self.squares[usize::from(same_kind[0])] / piece as f64;
            }
        }
        choices
    }

    /// An attempt is safe with at least this chance.
    fn least_chance(&self) -> f64 {
        let chance =
            |(earlier, &kind): (usize, &u8)| 1.0 - earlier as f64 * self.ruled_out / self.squares[usize::from(kind)];
        self.pieces.iter().enumerate().map(|piece| chance(piece).max(0.0)).product()
    }

    /// About how many pieces go down before the first conflict.
    fn attempt_length(&self) -> f64 {
        // As in the birthday problem, it takes about √(π/2 · squares / ruled out) draws.
        let until_conflict = 1.0 + 1.3 * (self.squares.iter().sum::<f64>() / self.ruled_out).sqrt();
        until_conflict.min(self.pieces.len() as f64)
    }
}

impl OnGraph {
    fn new(graph: Graph, kinds: usize) -> Self {
        let mut by_kind = vec![Vec::new(); kinds];
        for vertex in graph.vertices() {
            by_kind[usize::from(graph.vertex(vertex).kind)].push(vertex);
        }
        Self { closed_in: vec![0; graph.len()], graph, by_kind, attempt: 0 }
    }

    fn attempt(&mut self, kinds: impl Iterator<Item = usize>, random: &mut Random) -> Option<Vec<Added>> {
        self.attempt += 1;
        let mut vertices = Vec::new();
        for kind in kinds {
            let vertex = self.by_kind[kind][random.uniform_index(self.by_kind[kind].len())];
            if self.closed_in[vertex as usize] == self.attempt {
                return None;
            }
            for &closed in self.graph.neighbours(vertex).iter().chain([&vertex]) {
                self.closed_in[closed as usize] = self.attempt;
            }
            vertices.push(vertex);
        }
        let added = |vertex: u32| Added::on(self.graph.cell(vertex), self.graph.vertex(vertex).kind.into());
        Some(vertices.into_iter().map(added).collect())
    }
}

fn attempt_by_attacks(
    kinds: impl Iterator<Item = usize>,
    lattices: &[Arc<Lattice>],
    attacks: &[Attacks],
    random: &mut Random,
) -> Option<Vec<Added>> {
    let mut occupied: FxHashSet<Point> = FxHashSet::default();
    let mut attacked: FxHashSet<Point> = FxHashSet::default();
    let mut added = Vec::new();
    for kind in kinds {
        let point = free_point(&lattices[kind], random);
        if attacked.contains(&point) || !occupied.insert(point.clone()) {
            return None;
        }
        for target in attacks[kind].from(&point) {
            if occupied.contains(&target) {
                return None;
            }
            attacked.insert(target);
        }
        added.push(Added { square: Square::at(point), kind });
    }
    Some(added)
}

/// A random one of the free squares, of which there must be one.
fn free_point(lattice: &Lattice, random: &mut Random) -> Point {
    loop {
        let point = lattice.sides().map(|side: &UBig| random.uniformly_below(side));
        if lattice.is_free(&point) {
            return point;
        }
    }
}
