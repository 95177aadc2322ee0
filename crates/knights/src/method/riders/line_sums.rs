//! A few riders on a flat board: all but two are put down in every way, and the last two are counted by their lines.
//!
//! Lines of different directions meet at most once, so the safe pairs among F open squares are C(F, 2) less the pairs
//! on each line. Those sums are updated as squares are ruled out. For k pieces on N squares the time is about Nᵏ⁻²·√N.

use super::numbered_lines::{NumberedLines, lines_cost};
use crate::{
    base::error::Result,
    geometry::{grid::Grid, lattice::Lattice},
    plan::{
        checkpoint_key::checkpoint_key,
        method::{Method, Planning},
        offer::Plan,
        query::{Counts, Query},
        route::{MethodInfo, Shared},
    },
    work::{
        cost::{self, Cost, NANOSECOND},
        job::{Job, Pace},
        parts::{self, signed, unsigned},
    },
};

pub(crate) struct LineSums;

static LINE_SUMS: MethodInfo = MethodInfo {
    name: "line-sums",
    description: "sums along lines",
    shares: &[Shared::Lines],
    heading: "Count the last two pieces by their lines",
    account: "Put all but two pieces down in every way. The last two may take any two of the squares that are left, \
              unless those are on one line.",
};

/// With more pieces, a search that backtracks early does better.
const MAX_PIECES: usize = 6;
/// The first squares are distributed over this many parts.
const PARTS: usize = 64;

impl Method for LineSums {
    fn info(&self) -> &'static MethodInfo {
        &LINE_SUMS
    }

    fn count(&self, query: &Query, _: &mut Planning) -> Option<Plan<Counts>> {
        let lattice = query.one_kind()?.clone();
        let k = query.few_pieces(MAX_PIECES)?;
        let lines_meet_once = lattice.is_flat() && !has_parallel_rides(&lattice);
        if k < 3 || query.wants_every_number() || !lattice.leaps.is_empty() || !lines_meet_once {
            return None;
        }
        let finding_lines = lines_cost(&lattice)?;
        let effort = WorkEstimate::new(&lattice, k);
        let query = query.clone();
        let plan = Plan::new(&LINE_SUMS, finding_lines.beside(effort.cost()), move |job| {
            let board = ListedLines::new(&Grid::new(&lattice).expect("the area was checked"));
            let count_part = |part| {
                let count = match board.lines.rides {
                    4 => Open::<4>::new(&board).count_part(part, k, effort, job)?,
                    _ => Open::<ANY_RIDES>::new(&board).count_part(part, k, effort, job)?,
                };
                Ok(signed([count]))
            };
            let sums = parts::sum(&checkpoint_key("first squares", &query), PARTS, job, count_part)?;
            Ok(query.reduced(unsigned(sums)))
        });
        Some(plan.in_parts())
    }
}

fn has_parallel_rides(lattice: &Lattice) -> bool {
    let rides = &lattice.rides;
    rides.iter().enumerate().any(|(index, [a, b])| rides[..index].iter().any(|[c, d]| a * d == b * c))
}

#[derive(Clone, Copy)]
struct WorkEstimate {
    squares: f64,
    rides: f64,
    /// Of all pieces but the last two.
    placements: f64,
    placement_seconds: f64,
}

impl WorkEstimate {
    fn new(lattice: &Lattice, k: usize) -> Self {
        /// Up to this size the tables stay in the processor's nearer caches.
        const CACHED_BYTES: f64 = 1e6;
        /// For much larger tables, each square on a line costs a cache miss.
        const MAX_WAIT_SECONDS: f64 = 80.0 * NANOSECOND;
        let squares = cost::approximate(&lattice.free_squares());
        let rides = lattice.rides.len() as f64;
        let table_bytes = 8.0 * squares * rides;
        let wait_seconds = ((table_bytes / CACHED_BYTES).sqrt() * 8.0 * NANOSECOND).min(MAX_WAIT_SECONDS);
        let closing_seconds = (2.0 + 1.5 * rides) * NANOSECOND + wait_seconds;
        // A piece closes only the free squares that come after it.
        let free_share = squares / cost::approximate(&lattice.area()).max(1.0);
        let closed = lattice.degree() * free_share / (k - 1) as f64;
        Self {
            squares,
            rides,
            placements: (1..=k - 2).map(|piece| squares / piece as f64).product(),
            placement_seconds: 30.0 * NANOSECOND + closed * closing_seconds,
        }
    }

    fn cost(self) -> Cost {
        let starting_parts = PARTS as f64 * self.squares * (1.0 + self.rides) * NANOSECOND;
        Cost {
            seconds: starting_parts + self.placements * self.placement_seconds,
            bytes: self.squares * (10.0 + 8.0 * self.rides),
        }
    }
}

/// The lines of the board, each as a list of its squares.
struct ListedLines {
    lines: NumberedLines,
    /// The squares of one line after another.
    members: Vec<u32>,
    /// Where each line starts among those, and then their number.
    starts: Vec<u32>,
    /// At `square · rides + ride`: the square's place among the members.
    places: Vec<u32>,
}

impl ListedLines {
    fn new(grid: &Grid) -> Self {
        let lines = NumberedLines::new(grid);
        let all_lines = || (0..lines.squares).flat_map(|square| lines.through(square));
        let mut starts = vec![0; lines.len() + 1];
        for &line in all_lines() {
            starts[line as usize + 1] += 1;
        }
        for line in 0..lines.len() {
            starts[line + 1] += starts[line];
        }
        let mut free_places = starts.clone();
        let mut members = vec![0; lines.squares * lines.rides];
        let mut places = Vec::with_capacity(members.len());
        for (index, &line) in all_lines().enumerate() {
            let place = &mut free_places[line as usize];
            members[*place as usize] = (index / lines.rides) as u32;
            places.push(*place);
            *place += 1;
        }
        Self { lines, members, starts, places }
    }

    fn lengths(&self) -> impl Iterator<Item = u32> {
        self.starts.windows(2).map(|bounds| bounds[1] - bounds[0])
    }

    /// The later squares on a line through this one.
    #[inline]
    fn after(&self, square: usize, ride: usize) -> &[u32] {
        let line = self.lines.through(square)[ride] as usize;
        let place = self.places[square * self.lines.rides + ride] as usize;
        &self.members[place + 1..self.starts[line + 1] as usize]
    }
}

const ANY_RIDES: usize = 0;

/// The squares that are open for the next piece: those after the last one that nothing attacks.
///
/// Queens and nightriders have four rides. With that number as `RIDES`, the loops over a square's lines unroll.
struct Open<'a, const RIDES: usize> {
    board: &'a ListedLines,
    is_open: Vec<bool>,
    on_line: Vec<u32>,
    sums: Sums,
    /// The squares that were closed, in order.
    closed: Vec<u32>,
}

#[derive(Clone, Copy)]
struct Sums {
    squares: u64,
    pairs_on_lines: u64,
}

fn pairs(squares: u64) -> u64 {
    squares * squares.saturating_sub(1) / 2
}

impl<'a, const RIDES: usize> Open<'a, RIDES> {
    fn new(board: &'a ListedLines) -> Self {
        let squares = board.lines.squares;
        let pairs_on_lines = board.lengths().map(|length| pairs(length.into())).sum();
        Self {
            board,
            is_open: vec![true; squares],
            on_line: board.lengths().collect(),
            sums: Sums { squares: squares as u64, pairs_on_lines },
            closed: Vec::new(),
        }
    }

    #[inline]
    fn lines_through(board: &ListedLines, square: u32) -> &[u32] {
        let lines = board.lines.through(square as usize);
        if RIDES == ANY_RIDES { lines } else { &lines[..RIDES] }
    }

    /// Closes a square that is open.
    #[inline]
    fn close(&mut self, square: usize) {
        self.closed.push(square as u32);
        self.subtract_closed(self.closed.len() - 1);
    }

    /// Takes the squares from this place of `closed` on out of the open ones and their sums.
    #[inline]
    fn subtract_closed(&mut self, first: usize) {
        let is_open = &mut self.is_open[..];
        let on_line = &mut self.on_line[..];
        let mut lost_pairs = 0;
        for &square in &self.closed[first..] {
            is_open[square as usize] = false;
            for &line in Self::lines_through(self.board, square) {
                on_line[line as usize] -= 1;
                lost_pairs += u64::from(on_line[line as usize]);
            }
        }
        self.sums.squares -= (self.closed.len() - first) as u64;
        self.sums.pairs_on_lines -= lost_pairs;
    }

    /// Runs `work`, and then reopens the squares that it closed.
    #[inline]
    fn tentatively<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        let closed_before = self.closed.len();
        let sums_before = self.sums;
        let result = work(self);
        let is_open = &mut self.is_open[..];
        let on_line = &mut self.on_line[..];
        for &square in &self.closed[closed_before..] {
            is_open[square as usize] = true;
            for &line in Self::lines_through(self.board, square) {
                on_line[line as usize] += 1;
            }
        }
        self.closed.truncate(closed_before);
        self.sums = sums_before;
        result
    }

    /// The placements whose first square is in this part. `job` stands for all parts.
    fn count_part(&mut self, part: usize, pieces: usize, effort: WorkEstimate, job: Job) -> Result<u128> {
        // Progress is measured in first squares, whose number is known exactly.
        let mut pace = job.part(0.0).paced(effort.placements, effort.placement_seconds);
        let mut count = 0;
        for square in 0..self.board.lines.squares {
            self.close(square);
            self.closed.clear();
            if square % PARTS == part {
                count += self.with_piece_on(square, pieces - 1, &mut pace)?;
                job.advance(1.0 / effort.squares)?;
            }
        }
        pace.report()?;
        Ok(count)
    }

    /// The ways to add `more` ≥ 2 pieces after one on a square that has just been closed. There are fewer than 2²⁴
    /// squares and at most five more pieces, so they fit.
    fn with_piece_on(&mut self, square: usize, more: usize, pace: &mut Pace) -> Result<u128> {
        self.tentatively(|open| {
            open.close_targets(square);
            if more == 2 {
                pace.step(1)?;
                return Ok(u128::from(pairs(open.sums.squares) - open.sums.pairs_on_lines));
            }
            let mut count = 0;
            for next in square + 1..open.board.lines.squares {
                if open.is_open[next] {
                    open.close(next);
                    count += open.with_piece_on(next, more - 1, pace)?;
                }
            }
            Ok(count)
        })
    }

    /// The lines through a square meet nowhere else, so no target comes twice.
    #[inline]
    fn close_targets(&mut self, square: usize) {
        let first = self.closed.len();
        for ride in 0..self.board.lines.rides {
            let targets = self.board.after(square, ride);
            self.closed.extend(targets.iter().filter(|&&target| self.is_open[target as usize]));
        }
        self.subtract_closed(first);
    }
}
