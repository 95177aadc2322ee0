//! Follows moves square by square, on a board that is small enough for a bit for each square.

use super::moves::{PositionMoves, Sense, Tracer};
use crate::{
    base::{
        bit_set::{BitSet, RankedSet},
        error::Result,
    },
    geometry::{
        grid::{self, Cell, Grid},
        lattice::Offset,
    },
    problem::{
        point_set::MAX_SQUARES,
        square::{Point, Square},
    },
    work::cost::{self, Cost, NANOSECOND},
};

pub(crate) struct Marker<'a> {
    moves: &'a PositionMoves<'a>,
    board: Grid,
    /// The moves of each kind.
    kinds: Vec<Grid>,
    /// Where each piece stands.
    cells: Vec<Cell>,
    /// The same by index in the grid. A square's rank is its piece.
    occupied: RankedSet,
    /// The pieces and the walls.
    stops: BitSet,
    attacked: BitSet,
    /// The step of the present rides.
    step: [i64; 2],
}

impl<'a> Marker<'a> {
    /// Returns `None` if the board is too large.
    pub fn cost(moves: &PositionMoves) -> Option<Cost> {
        const SQUARE_SECONDS: f64 = 2.0 * NANOSECOND;
        /// Three sets, and half a bit for the ranks of one.
        const SQUARE_BITS: f64 = 3.5;
        let area = cost::approximate(&moves.board.area());
        if area > MAX_SQUARES as f64 {
            return None;
        }
        // The rides of one step never overlap, since each ends at a piece.
        let ridden = |step| (moves.riders(step) * cost::approximate(&moves.board.longest_ride(step))).min(area);
        let mut squares: f64 = moves.rides.iter().map(ridden).sum();
        if moves.board.parity.is_some() {
            squares += area;
        }
        let cell_bytes = (moves.pieces() * size_of::<Cell>()) as f64;
        let marking = Cost { seconds: squares * SQUARE_SECONDS, bytes: area * SQUARE_BITS / 8.0 + cell_bytes };
        Some(marking.beside(moves.cost()))
    }

    /// The board must be small enough to have a [cost](Self::cost).
    pub fn new(moves: &'a PositionMoves<'a>) -> Self {
        let grid_of = |lattice| Grid::new(lattice).expect("the board is small");
        let board = grid_of(&moves.board);
        let kinds = moves.kinds.iter().map(|kind| grid_of(&kind.lattice)).collect();
        let cells: Vec<Cell> = (0..moves.pieces()).map(|piece| grid::cell(&moves.point(piece))).collect();
        let mut occupied = BitSet::new(board.area());
        for &cell in &cells {
            occupied.insert(board.index(cell));
        }
        let mut stops = occupied.clone();
        for wall in moves.walls() {
            stops.insert(board.index(grid::cell(&wall)));
        }
        let attacked = BitSet::new(board.area());
        Self { moves, board, kinds, cells, occupied: RankedSet::new(occupied), stops, attacked, step: [0, 0] }
    }

    pub fn finish(self) -> Marks {
        let Self { moves, board, cells, attacked: mut marked, .. } = self;
        for cell in cells.into_iter().chain(moves.board.holes.iter().map(|hole| grid::cell(&hole))) {
            marked.insert(board.index(cell));
        }
        if moves.board.parity.is_some() {
            for cell in board.cells().filter(|&cell| !board.is_free(cell)) {
                marked.insert(board.index(cell));
            }
        }
        Marks { marked, columns: board.sides[1] as usize, area: board.area() }
    }

    /// How many times a step can be taken from a square without crossing an edge.
    fn steps_to_edge(&self, from: Cell, by: [i64; 2]) -> i64 {
        let along = |axis: usize| match by[axis] {
            0 => i64::MAX,
            1.. => (self.board.sides[axis] - 1 - from[axis]) / by[axis],
            _ => from[axis] / -by[axis],
        };
        along(0).min(along(1))
    }

    /// Marks this many squares, each `stride` further in reading order. It ends early at a stop, and returns its index.
    fn mark_until_stop(&mut self, mut index: usize, stride: isize, squares: i64) -> Option<usize> {
        for _ in 0..squares {
            if self.stops.contains(index) {
                return Some(index);
            }
            self.attacked.insert(index);
            index = index.wrapping_add_signed(stride);
        }
        None
    }
}

impl Tracer for Marker<'_> {
    fn leap(&mut self, piece: usize, victims: &mut Vec<usize>) {
        let kind = &self.kinds[self.moves.kind_of[piece] as usize];
        for target in kind.leap_targets(self.cells[piece]) {
            let index = self.board.index(target);
            self.attacked.insert(index);
            victims.extend(self.occupied.rank(index));
        }
    }

    fn start_rides(&mut self, step: &Offset) {
        self.step = step.each_ref().map(|part| part.try_into().expect("a step is shorter than its side"));
    }

    fn ride(&mut self, piece: usize, way: Sense) -> Result<Option<usize>> {
        let by = if way == Sense::Forward { self.step } else { self.step.map(|part| -part) };
        let stride = (by[0] * self.board.sides[1] + by[1]) as isize;
        let mut last = self.cells[piece];
        // Each round is one straight stretch, from edge to edge of a wrapped board.
        while let Some(first) = self.board.step(last, by) {
            let steps = self.steps_to_edge(first, by);
            if let Some(stop) = self.mark_until_stop(self.board.index(first), stride, steps + 1) {
                return Ok(self.occupied.rank(stop));
            }
            last = [first[0] + steps * by[0], first[1] + steps * by[1]];
        }
        Ok(None)
    }
}

/// A mark on each square but those that are free, empty and unattacked.
#[derive(Clone, Debug)]
pub(crate) struct Marks {
    marked: BitSet,
    columns: usize,
    area: usize,
}

impl Marks {
    pub fn contains(&self, point: &Point) -> bool {
        let [row, column] = grid::cell(point);
        self.marked.contains(row as usize * self.columns + column as usize)
    }

    pub fn count_unmarked(&self) -> usize {
        self.area - self.marked.len()
    }

    /// The squares without a mark, in reading order.
    pub fn unmarked(&self) -> impl Iterator<Item = Square> {
        let indices = (0..self.area).filter(|&index| !self.marked.contains(index));
        indices.map(|index| grid::square([(index / self.columns) as i64, (index % self.columns) as i64]))
    }
}
