//! A narrow board, swept row by row. Squares are numbered from the start of the current row, so that equal rows make
//! equal visits and their stages are compiled once.

use std::{collections::BTreeMap, sync::Arc};

use dashu_int::{IBig, UBig, ops::BitTest};
use rustc_hash::FxHashMap;

use super::{
    MAX_ACTIVE, MAX_FRONTIER, Visit,
    census::Frontier,
    effort::{self, Extent},
    jump::Jumper,
    legs,
    stage::{Compiler, Layer, Stage},
    tally::{Precision, Tally, Terms},
};
use crate::{
    Error, ErrorKind,
    cost::{self, Cost},
    error::Result,
    job::Job,
    lattice::Lattice,
};

/// What all rows of a strip have in common.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Pattern {
    pub width: usize,
    wraps: bool,
    /// Rows down, and columns to the right.
    moves: Vec<(usize, isize)>,
    reach: usize,
    parity: Option<bool>,
    /// Whether two rows coloured alike follow each other somewhere, as on a closed strip of odd length.
    has_seam: bool,
    /// States that take more pieces than this are dropped.
    limit: Option<u8>,
}

impl Pattern {
    /// `None` if the states would be too wide.
    pub fn new(width: usize, wraps: bool, moves: &[[IBig; 2]], parity: Option<bool>) -> Option<Self> {
        let mut forward = Vec::new();
        for [down, right] in moves.iter().filter(|[down, _]| *down >= IBig::ZERO) {
            if let Some(right) = isize::try_from(right).ok().filter(|right| right.unsigned_abs() < width) {
                forward.push((usize::from(u8::try_from(down).ok()?), right));
            }
        }
        let reach = forward.iter().map(|&(down, _)| down).max().unwrap_or(0);
        let fits = width <= MAX_FRONTIER && width * reach <= MAX_FRONTIER && forward.len() < MAX_ACTIVE;
        let pattern =
            fits.then_some(Self { width, wraps, moves: forward, reach, parity, has_seam: false, limit: None })?;
        // The widest frontier is one row more, less what no leap can have reached yet.
        let is_narrow = width * (reach + 1) <= MAX_FRONTIER;
        (is_narrow || (0..2 * width).all(|visited| pattern.frontier(visited, false).is_some())).then_some(pattern)
    }

    /// Drops the states that only more than `pieces` pieces can make, if that rules out enough to be worth tracking.
    pub fn limited_to(self, pieces: usize) -> Self {
        let limit = u8::try_from(pieces).ok().filter(|_| 3 * pieces < self.width * self.reach + 3);
        Self { limit, ..self }
    }

    fn period(&self) -> usize {
        if self.parity.is_some() { 2 } else { 1 }
    }

    /// Visits in a stage: few enough that a group fits the cache, and enough that groups are regrouped seldom.
    fn leg(&self) -> usize {
        let stages = self.width.div_ceil(if self.wraps { 8 } else { 10 }).max(if self.width > 6 { 2 } else { 1 });
        self.width.div_ceil(stages)
    }

    /// The squares of a row that have the right colour.
    fn coloured(&self, row_is_odd: bool) -> u128 {
        const EVEN_COLUMNS: u128 = u128::MAX / 3;
        self.parity.map_or(u128::MAX, |odd| if odd == row_is_odd { EVEN_COLUMNS } else { !EVEN_COLUMNS })
    }

    /// The visits of a row, given the free squares of it and of the rows within reach.
    fn visits(&self, free: &[u128]) -> Vec<Visit> {
        let width = self.width as isize;
        let visit = |column: isize| {
            let targets = self.moves.iter().filter_map(|&(down, right)| {
                let target = if self.wraps { (column + right).rem_euclid(width) } else { column + right };
                let square = down as isize * width + target;
                ((0..width).contains(&target) && square > column && free[down] >> target & 1 == 1)
                    .then_some(square as u32)
            });
            Visit { square: column as u32, ahead: targets.collect() }
        };
        (0..width).filter(|column| free[0] >> column & 1 == 1).map(visit).collect()
    }

    /// The frontier of a strip without holes, this many squares past the rows that fill it, where a `seam` may lie.
    fn frontier(&self, visited: usize, seam: bool) -> Option<Frontier> {
        let end = (self.reach * self.width + visited) as u32;
        let is_odd = |row: usize| (row % 2 == 1) != (seam && row >= self.reach);
        let mut all = Vec::new();
        for row in 0..self.reach + 2 {
            let free: Vec<u128> = (row..=row + self.reach).map(|row| self.coloured(is_odd(row))).collect();
            let first = (row * self.width) as u32;
            all.extend(self.visits(&free).into_iter().map(|visit| Visit {
                square: visit.square + first,
                ahead: visit.ahead.iter().map(|square| square + first).collect(),
            }));
        }
        all.retain(|visit| visit.square < end);
        Frontier::after(&all)
    }

    /// The size of a sweep over this many rows.
    pub fn extent(&self, rows: f64, censuses: &mut Censuses) -> Extent {
        let states = censuses.states(self, self.width / 2);
        let visits = self.width as f64 / self.period() as f64;
        Extent { states, peak: states, visits: rows * visits, leg: visits.min(self.leg() as f64) }
    }

    /// The rows that are compiled before the stages repeat, the first ones being small.
    pub fn rows_compiled(&self) -> f64 {
        self.period() as f64 + 0.8
    }
}

/// Estimated numbers of states, kept because tables and batches ask again.
#[derive(Default)]
pub(crate) struct Censuses(FxHashMap<(Pattern, usize), f64>);

impl Censuses {
    fn states(&mut self, pattern: &Pattern, visited: usize) -> f64 {
        let at =
            |seam| pattern.frontier(visited, seam).map_or(f64::INFINITY, |frontier| frontier.states(pattern.limit));
        let estimate = || if pattern.has_seam { at(false).max(at(true)) } else { at(false) };
        *self.0.entry((pattern.clone(), visited)).or_insert_with(estimate)
    }
}

#[derive(Clone)]
pub(crate) struct Strip {
    pub pattern: Pattern,
    pub length: UBig,
    /// Whether the last row leads on to the first.
    pub closed: bool,
    /// The blocked columns of each row that has some.
    holes: BTreeMap<UBig, u128>,
}

impl Strip {
    /// The lattice as a strip of its rows, unless it is too wide.
    pub fn new(lattice: &Lattice) -> Option<Self> {
        let [rows, columns] = &lattice.axes;
        let pattern = Pattern::new((&columns.length).try_into().ok()?, columns.wraps, &lattice.moves, lattice.parity)?;
        let mut holes = BTreeMap::new();
        for [row, column] in &lattice.holes {
            *holes.entry(row.clone()).or_default() |= 1u128 << usize::try_from(column).ok()?;
        }
        let pattern = Pattern { has_seam: rows.has_seam() && lattice.parity.is_some(), ..pattern };
        Some(Self { pattern, length: rows.length.clone(), closed: rows.wraps, holes })
    }

    pub fn plain(pattern: Pattern, length: UBig) -> Self {
        Self { pattern, length, closed: false, holes: BTreeMap::new() }
    }

    pub fn has_holes(&self) -> bool {
        !self.holes.is_empty()
    }

    /// Rows past the end of an open strip count as free: attacks on them are harmless, and keep the rows equal.
    fn free(&self, row: UBig) -> u128 {
        let row = if self.closed { row % &self.length } else { row };
        self.pattern.coloured(row.bit(0)) & !self.holes.get(&row).unwrap_or(&0)
    }

    /// How many rows from `row` on have no hole and no seam within reach.
    fn plain_rows(&self, row: &UBig) -> UBig {
        let hole = self.holes.range(row..).next().map(|(hole, _)| hole);
        let obstacle = hole.or(self.closed.then_some(&self.length));
        let end = obstacle.map_or(self.length.as_ibig().clone(), |obstacle| obstacle.as_ibig() - self.pattern.reach);
        UBig::try_from(end - row).unwrap_or_default()
    }

    /// Compiling the stages of all rows.
    pub fn compiling(&self, censuses: &mut Censuses) -> Cost {
        let near_holes = (self.holes.len() * (2 * self.pattern.reach + 1)) as f64;
        let run_in = if self.closed { 1.0 + self.pattern.reach as f64 } else { 0.0 };
        let rows = (self.pattern.rows_compiled() + near_holes).min(cost::approximate(&self.length) + run_in);
        let cost = self.pattern.extent(rows, censuses).compiling(!self.pattern.wraps);
        // A closed strip keeps all its stages.
        Cost { bytes: cost.bytes * if self.closed { (rows / 2.0).max(1.0) } else { 1.0 }, ..cost }
    }

    /// Taking one tally through the rows from `first` on.
    pub fn running(&self, first: &UBig, terms: Terms, precision: &Precision, censuses: &mut Censuses) -> Cost {
        let period = self.pattern.extent(self.pattern.period() as f64, censuses);
        let (mut total, mut row) = (Cost::default(), first);
        for end in self.holes.range(first..).map(|(row, _)| row).chain([&self.length]) {
            let times = (end - row + self.pattern.period() - 1u8) / self.pattern.period();
            total = total + repeating(&period, row, &times, terms, precision).0;
            row = end;
        }
        total
    }

    /// About how many sweeps a closed strip takes.
    pub fn starts(&self, censuses: &mut Censuses) -> f64 {
        if self.closed { (censuses.states(&self.pattern, 0) / self.symmetries().len() as f64).max(1.0) } else { 1.0 }
    }

    /// The ways to rearrange the columns that leave the strip as it is.
    fn symmetries(&self) -> Vec<Vec<usize>> {
        let Pattern { width, wraps, parity, .. } = self.pattern;
        let turns = if wraps { width } else { 1 };
        let mut maps: Vec<Vec<usize>> = Vec::new();
        for turn in 0..turns {
            maps.push((0..width).map(|column| (column + turn) % width).collect());
            maps.push((0..width).map(|column| (width - 1 - column + turn) % width).collect());
        }
        maps.retain(|map| {
            let keeps_colours = parity.is_none() || (0..width).all(|column| map[column] % 2 == column % 2);
            keeps_colours && self.holes.values().all(|&holes| rearranged(holes, map) == holes)
        });
        maps
    }

    /// Compiles a closed strip. A placement is a way round that ends in the state it starts from.
    pub fn circuit(&self, job: Job) -> Result<Circuit> {
        // The states at the seam are those that the rows before it leave.
        let mut course = Course::new(&self.pattern);
        let run_in = self.pattern.reach + 1;
        course.row = &self.length * run_in - run_in;
        for _ in 0..run_in {
            course.next_row(self, 0.0, job)?;
        }
        let seam = course.compiler.layer().clone();
        course.row = UBig::ZERO;
        let (mut segments, mut bytes) = (Vec::<Segment>::new(), 0.0);
        while course.row < self.length {
            let segment = course.next(self, bytes, job)?;
            let is_new = |stage: &&Arc<Stage>| Arc::strong_count(stage) <= 2;
            bytes += segment.stages.iter().filter(is_new).map(|stage| stage.bytes()).sum::<f64>();
            segments.push(segment);
        }
        if seam != *course.compiler.layer() {
            return Err(Error::new(ErrorKind::Mismatch, "the states at the two ends of a wrapped board differ"));
        }
        Ok(Circuit { starts: self.orbits(&seam), states: seam.len(), segments, bytes })
    }

    /// One state of each set that the symmetries make alike, with the size of that set.
    fn orbits(&self, layer: &Layer) -> Vec<(usize, usize)> {
        let symmetries = self.symmetries();
        let orbit = |(index, state): (usize, u128)| {
            let images = symmetries.iter().map(|map| rearranged(state, map));
            let fixed = images.clone().filter(|&image| image == state).count();
            (images.min() == Some(state)).then(|| (index, symmetries.len() / fixed))
        };
        layer.states().enumerate().filter_map(orbit).collect()
    }
}

/// Moves the columns of a set of squares.
fn rearranged(squares: u128, columns: &[usize]) -> u128 {
    let width = columns.len();
    let members = (0..128 - squares.leading_zeros() as usize).filter(|square| squares >> square & 1 == 1);
    members.fold(0, |image, square| image | 1 << (square - square % width + columns[square % width]))
}

/// The cheaper way to repeat some rows after `rows_before` others, and whether that is a jump.
fn repeating(period: &Extent, rows_before: &UBig, times: &UBig, terms: Terms, precision: &Precision) -> (Cost, bool) {
    let up_to = |rows: f64| Extent { visits: rows * period.visits, ..*period }.running(terms, precision);
    let before = cost::approximate(rows_before);
    let whole = before + cost::approximate(times);
    let mut stepping = up_to(whole);
    stepping.seconds = if whole.is_finite() { stepping.seconds * (1.0 - before / whole.max(1.0)) } else { whole };
    if whole.is_infinite() && precision.modulus().is_some() {
        // Residues do not grow, so the rows before do not matter.
        stepping = up_to(cost::approximate(times));
    }
    let jumping = effort::jumping(period, times, precision.modulus());
    if terms == Terms::Sum && jumping.seconds < stepping.seconds { (jumping, true) } else { (stepping, false) }
}

/// Some rows, and how often they come one after another.
pub(crate) struct Segment {
    pub stages: Vec<Arc<Stage>>,
    pub times: UBig,
    /// The rows in one repetition.
    pub rows: usize,
}

impl Segment {
    pub fn apply(&self, tally: &mut Tally, jumper: &mut Jumper, job: Job) -> Result<()> {
        if self.times.bit_len() > 4 {
            let states = self.stages[0].layer.len() as f64;
            let visits = self.stages.iter().map(|stage| stage.squares.len()).sum::<usize>().max(1) as f64;
            let period = Extent { states, peak: states, visits, leg: visits / self.stages.len() as f64 };
            if repeating(&period, &UBig::ZERO, &self.times, tally.terms(), tally.precision()).1 {
                return jumper.jump(tally, &self.stages, &self.times, job);
            }
        }
        let times = u64::try_from(&self.times).unwrap_or(u64::MAX);
        for _ in 0..times {
            for stage in &self.stages {
                tally.apply(stage, job)?;
                job.advance(1.0 / (times as f64 * self.stages.len() as f64))?;
            }
        }
        Ok(())
    }

    /// The part of this many rows that the segment is.
    pub fn share_of(&self, rows: &UBig) -> f64 {
        cost::approximate(&(((&self.times * self.rows) << 32) / rows)) / 2f64.powi(32)
    }
}

/// The stages of a closed strip.
pub(crate) struct Circuit {
    pub segments: Vec<Segment>,
    /// The number of states at the seam.
    pub states: usize,
    /// The states to start from, each with the number of states it stands for.
    pub starts: Vec<(usize, usize)>,
    pub bytes: f64,
}

/// A position along a strip.
pub(crate) struct Course {
    pub row: UBig,
    pub compiler: Compiler,
}

impl Course {
    pub fn new(pattern: &Pattern) -> Self {
        let stages = pattern.period() * pattern.width.div_ceil(pattern.leg());
        Self { row: UBig::ZERO, compiler: Compiler::new(pattern.limit, stages + 1) }
    }

    fn next_row(&mut self, strip: &Strip, held: f64, job: Job) -> Result<Vec<Arc<Stage>>> {
        let pattern = &strip.pattern;
        let free: Vec<u128> = (0..=pattern.reach).map(|down| strip.free(&self.row + down)).collect();
        let visits = pattern.visits(&free);
        let legs = legs(&visits, pattern.leg());
        self.row += 1u8;
        let shift = |leg: usize| if leg + 1 == legs.len() { pattern.width as u32 } else { 0 };
        legs.iter().enumerate().map(|(index, leg)| self.compiler.next(leg, shift(index), held, job)).collect()
    }

    /// The next rows of the strip, of which there must be some. The caller holds `held` bytes.
    pub fn next(&mut self, strip: &Strip, held: f64, job: Job) -> Result<Segment> {
        let (period, before) = (strip.pattern.period(), self.compiler.layer().clone());
        let periods = strip.plain_rows(&self.row) / period;
        let rows = if periods.is_zero() { 1 } else { period };
        let mut stages = Vec::new();
        for _ in 0..rows {
            stages.extend(self.next_row(strip, held, job)?);
        }
        let repeats = !periods.is_zero() && before == *self.compiler.layer();
        let times = if repeats { periods } else { UBig::ONE };
        self.row += (&times - 1u8) * rows;
        Ok(Segment { stages, times, rows })
    }
}
