//! The most pieces with a rook's ride, where they can fill every line of some direction.
//!
//! No line holds two pieces, so such a placement is its own proof. It is sought by local search: each line gets a
//! piece, and a piece that is attacked moves to the safest square of its line (the min-conflicts heuristic of Minton
//! and others). There is no way to predict whether that will succeed, so it is tried during planning, within the time
//! for planning.

use super::{
    crossings::has_only_two_rides,
    numbered_lines::{NumberedLines, lines_cost},
};
use crate::{
    base::random::Random,
    geometry::grid::{Cell, Grid},
    plan::{
        method::{Method, Planning},
        offer::Plan,
        optimum::{Best, OptimumQuery},
        route::{MethodInfo, Shared},
    },
    work::cost::{self, Cost, NANOSECOND},
};

pub(crate) struct LineFilling;

static LINE_FILLING: MethodInfo = MethodInfo {
    name: "line-filling",
    description: "a placement with a piece on every line",
    shares: &[Shared::Lines],
    heading: "Fill every line",
    account: "No line holds two pieces. Take the direction with the fewest lines that have a free square, give each of \
              those a piece, and move attacked pieces along their lines until none is attacked. So that many fit, and \
              no more can.",
};

/// The search is abandoned after this many moves for each piece.
const MOVES_PER_PIECE: usize = 200;
/// One move in this many is to any square of its line, which leads out of dead ends.
const RANDOM_MOVE_ONE_IN: usize = 30;

impl Method for LineFilling {
    fn info(&self) -> &'static MethodInfo {
        &LINE_FILLING
    }

    fn optimum(&self, query: &OptimumQuery, planning: &mut Planning) -> Option<Plan<Best>> {
        let lattice = query.as_maximum()?;
        if !lattice.piece.has_rook_ride() || lattice.rides.is_empty() || has_only_two_rides(lattice) {
            return None;
        }
        let area = cost::approximate(&lattice.area());
        let tables = lines_cost(lattice)?.beside(Cost { seconds: 40.0 * area * NANOSECOND, bytes: 32.0 * area });
        if !planning.affords(tables) {
            return None;
        }
        let grid = Grid::new(lattice)?;
        let look_seconds = (4.0 + 1.5 * lattice.rides.len() as f64) * NANOSECOND;
        let most_looks = (planning.time_share(0.3) / look_seconds) as usize;
        let mut looks_left = most_looks;
        let placement = Filling::new(&grid).solve(&mut looks_left);
        // The first piece of each line takes a look at every square.
        planning.spend((area + (most_looks - looks_left) as f64) * look_seconds);
        Some(Plan::known(&LINE_FILLING, Best::placed(placement?)))
    }
}

/// A piece on some lines of one direction, and what those pieces attack.
struct Filling<'a> {
    grid: &'a Grid,
    cells: Vec<Cell>,
    lines: NumberedLines,
    /// The squares of each line that is to be filled.
    choices: Vec<Vec<u32>>,
    pieces_on_line: Vec<u32>,
    /// For each square of the board, free or not, the pieces that leap to it.
    leaps_onto: Vec<u32>,
    random: Random,
}

impl<'a> Filling<'a> {
    fn new(grid: &'a Grid) -> Self {
        let lines = NumberedLines::new(grid);
        let ride = (0..lines.rides).min_by_key(|&ride| lines.of_ride(ride).len()).expect("the piece has a ride");
        let filled = lines.of_ride(ride);
        let mut choices = vec![Vec::new(); filled.len()];
        for square in 0..lines.squares {
            choices[lines.through(square)[ride] as usize - filled.start].push(square as u32);
        }
        Self {
            grid,
            cells: grid.free_cells().collect(),
            choices,
            pieces_on_line: vec![0; lines.len()],
            lines,
            leaps_onto: vec![0; grid.area()],
            random: Random::new(0),
        }
    }

    /// A placement with a piece on each line, if one is found by looking at about this many squares.
    fn solve(mut self, looks_left: &mut usize) -> Option<Vec<Cell>> {
        let mut pieces = Vec::new();
        for line in 0..self.choices.len() {
            let square = self.safest_square(line);
            self.add_pieces(square, 1);
            pieces.push(square);
        }
        for _ in 0..=MOVES_PER_PIECE * pieces.len() {
            // A piece is on each of its own lines.
            let is_attacked = |&line: &usize| self.attacks_on(pieces[line]) > self.lines.rides as u32;
            let attacked: Vec<usize> = (0..pieces.len()).filter(is_attacked).collect();
            if attacked.is_empty() {
                return Some(pieces.into_iter().map(|square| self.cells[square]).collect());
            }
            let line = attacked[self.random.below(attacked.len())];
            *looks_left = looks_left.checked_sub(pieces.len() + self.choices[line].len())?;
            self.add_pieces(pieces[line], -1);
            pieces[line] = if self.random.below(RANDOM_MOVE_ONE_IN) == 0 {
                self.choices[line][self.random.below(self.choices[line].len())] as usize
            } else {
                self.safest_square(line)
            };
            self.add_pieces(pieces[line], 1);
        }
        None
    }

    fn attacks_on(&self, square: usize) -> u32 {
        let by_rides: u32 = self.lines.through(square).iter().map(|&line| self.pieces_on_line[line as usize]).sum();
        by_rides + self.leaps_onto[self.grid.index(self.cells[square])]
    }

    /// One of the least attacked squares of a line, at random.
    fn safest_square(&mut self, line: usize) -> usize {
        let mut fewest_attacks = u32::MAX;
        let mut safest = Vec::new();
        for &square in &self.choices[line] {
            let attacks = self.attacks_on(square as usize);
            if attacks < fewest_attacks {
                fewest_attacks = attacks;
                safest.clear();
            }
            if attacks == fewest_attacks {
                safest.push(square as usize);
            }
        }
        safest[self.random.below(safest.len())]
    }

    /// Puts a piece on a square, or with −1 lifts it.
    fn add_pieces(&mut self, square: usize, pieces: i32) {
        for &line in self.lines.through(square) {
            let on_line = &mut self.pieces_on_line[line as usize];
            *on_line = on_line.strict_add_signed(pieces);
        }
        for target in self.grid.leap_targets(self.cells[square]) {
            let leaps = &mut self.leaps_onto[self.grid.index(target)];
            *leaps = leaps.strict_add_signed(pieces);
        }
    }
}
