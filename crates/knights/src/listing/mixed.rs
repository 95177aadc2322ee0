//! The open choices for riders and armies. A choice is a kind on a square.
//!
//! Rides are followed as pieces come and go, so no graph is built. No line holds two pieces, so a kind fits only while
//! each of its rides has enough lines with an open square.

use std::borrow::Borrow;

use super::{assembly::Added, choices::Choices};
use crate::{
    geometry::{grid::Grid, lattice::Lattice, lines::Lines},
    work::cost::{self, Cost, NANOSECOND},
};

pub(super) struct Mixed {
    grids: Vec<Grid>,
    kinds: Vec<OpenKind>,
    /// At `square · kinds + kind`: the conflicts with pieces so far, and one more if the square is not free.
    conflicts: Vec<u32>,
    cursor: usize,
    looks: f64,
}

struct OpenKind {
    /// The pieces still to put down; `None` for any number.
    left: Option<usize>,
    open: usize,
    rides: Vec<Ride>,
}

struct Ride {
    lines: Lines,
    open_on_line: Vec<u32>,
    open_lines: usize,
}

impl OpenKind {
    fn open(&mut self, square: usize) {
        self.open += 1;
        for ride in &mut self.rides {
            let open = &mut ride.open_on_line[ride.lines.through(square) as usize];
            ride.open_lines += usize::from(*open == 0);
            *open += 1;
        }
    }

    fn close(&mut self, square: usize) {
        self.open -= 1;
        for ride in &mut self.rides {
            let open = &mut ride.open_on_line[ride.lines.through(square) as usize];
            *open -= 1;
            ride.open_lines -= usize::from(*open == 0);
        }
    }
}

impl Mixed {
    /// The cost of [`Self::new`].
    pub fn cost(lattices: &[Lattice]) -> Cost {
        let lists = lattices.iter().map(|lattice| 1 + 2 * lattice.rides.len()).sum::<usize>() as f64;
        let entries = lists * cost::approximate(&lattices[0].area());
        Cost { seconds: 10.0 * entries * NANOSECOND, bytes: 4.0 * entries }
    }

    /// The board may have at most 4096² squares. `numbers` has the pieces of each kind, unless any number will do.
    pub fn new(lattices: &[impl Borrow<Lattice>], numbers: Option<Vec<usize>>) -> Self {
        let grids: Vec<Grid> =
            lattices.iter().map(|lattice| Grid::new(lattice.borrow()).expect("the area was checked")).collect();
        let kind = |(index, grid): (usize, &Grid)| {
            let ride = |lines: Lines| Ride { open_on_line: vec![0; lines.len], lines, open_lines: 0 };
            let rides = Lines::of_each_ride(grid).into_iter().map(ride).collect();
            let mut kind = OpenKind { left: numbers.as_ref().map(|numbers| numbers[index]), open: 0, rides };
            for cell in grid.free_cells() {
                kind.open(grid.index(cell));
            }
            kind
        };
        let kinds = grids.iter().enumerate().map(kind).collect();
        let conflicts =
            grids[0].cells().flat_map(|cell| grids.iter().map(move |grid| u32::from(!grid.is_free(cell)))).collect();
        Self { grids, kinds, conflicts, cursor: 0, looks: 0.0 }
    }

    /// Calls `visit` for each later choice that conflicts with this one, possibly more than once.
    fn each_conflict(grids: &[Grid], choice: usize, mut visit: impl FnMut(usize, usize)) {
        let board = &grids[0];
        let own = choice % grids.len();
        let from = board.cell_at(choice / grids.len());
        for kind in own + 1..grids.len() {
            visit(board.index(from), kind);
        }
        for (kind, grid) in grids.iter().enumerate() {
            for square in grid.targets(from).filter(|&target| target > from).map(|target| board.index(target)) {
                // What this piece attacks is closed to all kinds; what another kind attacks it from, to that kind.
                let closed_kinds = if kind == own { 0..grids.len() } else { kind..kind + 1 };
                for closed in closed_kinds {
                    visit(square, closed);
                }
            }
        }
    }
}

impl Choices for Mixed {
    fn may_fit(&mut self, _: usize) -> bool {
        self.kinds.iter().all(|kind| {
            let wanted = kind.left.unwrap_or(1);
            kind.open >= wanted && kind.rides.iter().all(|ride| ride.open_lines >= wanted)
        })
    }

    fn put_next(&mut self) -> u32 {
        let Self { grids, kinds, conflicts, cursor, looks } = self;
        let len = kinds.len();
        let choice = loop {
            let choice = *cursor;
            *cursor += 1;
            if conflicts[choice] == 0 {
                kinds[choice % len].close(choice / len);
                if kinds[choice % len].left != Some(0) {
                    break choice;
                }
            }
        };
        if let Some(left) = &mut kinds[choice % len].left {
            *left -= 1;
        }
        Self::each_conflict(grids, choice, |square, kind| {
            *looks += 1.0;
            conflicts[square * len + kind] += 1;
            if conflicts[square * len + kind] == 1 {
                kinds[kind].close(square);
            }
        });
        choice as u32
    }

    fn take_back(&mut self, choice: u32, _: Option<usize>) {
        let Self { grids, kinds, conflicts, cursor, .. } = self;
        let choice = choice as usize;
        let len = kinds.len();
        let old_cursor = std::mem::replace(cursor, choice + 1);
        for passed in (choice + 1..old_cursor).filter(|&passed| conflicts[passed] == 0) {
            kinds[passed % len].open(passed / len);
        }
        if let Some(left) = &mut kinds[choice % len].left {
            *left += 1;
        }
        Self::each_conflict(grids, choice, |square, kind| {
            conflicts[square * len + kind] -= 1;
            if conflicts[square * len + kind] == 0 {
                kinds[kind].open(square);
            }
        });
    }

    fn piece(&self, choice: u32) -> Added {
        Added::on(self.grids[0].cell_at(choice as usize / self.kinds.len()), choice as usize % self.kinds.len())
    }

    fn take_looks(&mut self) -> f64 {
        std::mem::take(&mut self.looks)
    }

    fn may_search_in_vain(&self, pieces: usize) -> bool {
        // Fewer pieces than this hardly run out of squares.
        2 * pieces as i64 > self.grids[0].sides[0].min(self.grids[0].sides[1])
    }
}
