//! What a piece attacks in a position, where other pieces stop its rides.

use super::{
    grid::{self, Cell, Grid},
    lattice::Lattice,
};
use crate::{
    base::error::{Error, Result},
    problem::{
        board::Board,
        piece::Piece,
        point_set::{Lookup, MAX_SQUARES, PointSet},
        square::Point,
    },
};

pub(crate) struct Attacks {
    /// It has both colours, so that it serves a piece on either.
    lattice: Lattice,
    /// Only if the piece rides.
    rides: Option<Rides>,
}

struct Rides {
    grid: Grid,
    occupied: Lookup,
}

impl Rides {
    /// The squares of one ride, up to and including the first that is occupied.
    fn ray(&self, from: Cell, by: [i64; 2]) -> impl Iterator<Item = Cell> {
        let mut has_met_piece = false;
        self.grid.ray(from, by).take_while(move |&cell| {
            let is_reached = !has_met_piece;
            has_met_piece = self.occupied.contains(cell);
            is_reached
        })
    }
}

impl Attacks {
    /// The attacks of a piece among pieces on the `occupied` squares. For a rider, the board may have at most
    /// [`MAX_SQUARES`] squares.
    pub fn new(board: &Board, piece: &Piece, occupied: &PointSet) -> Result<Self> {
        let coloured = Lattice::new(board, piece);
        let lattice = Lattice { walls: coloured.walls, ..Lattice::complete(coloured.axes, piece, None) };
        if lattice.rides.is_empty() {
            return Ok(Self { lattice, rides: None });
        }
        if lattice.area() > MAX_SQUARES.into() {
            let limit = format!("rides are followed on boards of up to {MAX_SQUARES} squares (4096x4096)");
            return Err(Error::over_budget(limit));
        }
        let grid = Grid::new(&lattice).expect("the board is small");
        Ok(Self { lattice, rides: Some(Rides { grid, occupied: occupied.lookup() }) })
    }

    /// The squares attacked from a point, whatever is on them, possibly with repeats.
    pub fn from<'a>(&'a self, point: &'a Point) -> impl Iterator<Item = Point> + 'a {
        let rays = |rides: &'a Rides| rides.grid.directions().flat_map(|by| rides.ray(grid::cell(point), by));
        let rides = self.rides.iter().flat_map(rays);
        self.lattice.leap_targets(point).chain(rides.map(grid::point))
    }
}
