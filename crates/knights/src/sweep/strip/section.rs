//! The rows of a narrow board. Squares are numbered from the start of the current row, so that equal rows make equal
//! visits and their stages are compiled once.

use dashu_int::IBig;

use crate::{
    geometry::{axis::Axis, lattice::Offset},
    sweep::{
        estimate::{census::Frontier, effort::Extent},
        visit::{MAX_ACTIVE, MAX_FRONTIER, Visit},
    },
    work::cache::{Cache, Memo},
};

/// What all rows of a strip have in common.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Section {
    pub width: usize,
    pub wraps: bool,
    /// Rows down, and columns to the right.
    pub moves: Vec<(usize, isize)>,
    pub reach: usize,
    pub parity: Option<bool>,
    /// Whether two rows coloured alike follow each other somewhere, as on a closed strip of odd length.
    pub has_seam: bool,
    /// States that take more pieces than this are dropped.
    pub limit: Option<u8>,
}

impl Section {
    /// Returns `None` if the states would be too wide.
    pub fn new(columns: &Axis, moves: &[Offset], parity: Option<bool>) -> Option<Self> {
        let width = usize::try_from(&columns.length).ok().filter(|&width| width > 0)?;
        let wraps = columns.wraps;
        let mut forward = Vec::new();
        for [down, right] in moves.iter().filter(|[down, _]| *down >= IBig::ZERO) {
            if let Some(right) = isize::try_from(right).ok().filter(|right| right.unsigned_abs() < width) {
                forward.push((usize::from(u8::try_from(down).ok()?), right));
            }
        }
        let reach = forward.iter().map(|&(down, _)| down).max().unwrap_or(0);
        if width > MAX_FRONTIER || width * reach > MAX_FRONTIER || forward.len() >= MAX_ACTIVE {
            return None;
        }
        let section = Self { width, wraps, moves: forward, reach, parity, has_seam: false, limit: None };
        // The widest frontier is one row more, less what no leap can have reached yet.
        let is_narrow = width * (reach + 1) <= MAX_FRONTIER;
        if !is_narrow && (0..2 * width).any(|visited| section.frontier(visited, None).is_none()) {
            return None;
        }
        Some(section)
    }

    /// Drops the states that only more than `pieces` pieces can make, if that rules out enough to be worth tracking.
    pub fn limited_to(self, pieces: usize) -> Self {
        // A piece attacks about three squares of the frontier.
        let rules_out_enough = 3 * pieces < self.width * self.reach + 3;
        let limit = if rules_out_enough { u8::try_from(pieces).ok() } else { None };
        Self { limit, ..self }
    }

    pub fn period(&self) -> usize {
        if self.parity.is_some() { 2 } else { 1 }
    }

    /// Visits in a stage: few enough that a group fits the cache, and enough that groups are regrouped seldom.
    pub fn stage_length(&self) -> usize {
        /// A wider row is cut in two at least.
        const LONGEST_WHOLE_ROW: usize = 6;
        let longest = if self.wraps { 8 } else { 10 };
        let fewest = if self.width > LONGEST_WHOLE_ROW { 2 } else { 1 };
        let stages = self.width.div_ceil(longest).max(fewest);
        self.width.div_ceil(stages)
    }

    /// The squares of a row that have the right colour.
    pub fn coloured(&self, row_is_odd: bool) -> u128 {
        const EVEN_COLUMNS: u128 = u128::MAX / 3;
        self.parity.map_or(u128::MAX, |odd| if odd == row_is_odd { EVEN_COLUMNS } else { !EVEN_COLUMNS })
    }

    /// The visits of a row, given the free squares of it and of the rows within reach.
    pub fn visits(&self, free: &[u128]) -> Vec<Visit> {
        let width = self.width as isize;
        let visit = |column: isize| {
            let targets = self.moves.iter().filter_map(|&(down, right)| {
                let target = if self.wraps { (column + right).rem_euclid(width) } else { column + right };
                let square = down as isize * width + target;
                let is_ahead = (0..width).contains(&target) && square > column;
                (is_ahead && (free[down] >> target) & 1 == 1).then_some(square as u32)
            });
            Visit { square: column as u32, weight: 1, ahead: targets.collect() }
        };
        (0..width).filter(|column| free[0] >> column & 1 == 1).map(visit).collect()
    }

    /// The frontier of a strip without holes, this many squares past the rows that fill it, with the first row
    /// after a `seam`, if there is one.
    fn frontier(&self, visited: usize, seam: Option<usize>) -> Option<Frontier> {
        let end = (self.reach * self.width + visited) as u32;
        let is_odd = |row: usize| (row % 2 == 1) != seam.is_some_and(|seam| row >= seam);
        let mut all = Vec::new();
        for row in 0..self.reach + 2 {
            let free: Vec<u128> = (row..=row + self.reach).map(|row| self.coloured(is_odd(row))).collect();
            let first = (row * self.width) as u32;
            all.extend(self.visits(&free).into_iter().map(|visit| Visit {
                square: visit.square + first,
                ahead: visit.ahead.iter().map(|square| square + first).collect(),
                ..visit
            }));
        }
        all.retain(|visit| visit.square < end);
        Frontier::after(&all)
    }

    /// The size of a sweep over this many rows.
    pub fn extent(&self, rows: f64, cache: &mut Cache) -> Extent {
        let states = self.states(self.width / 2, cache);
        let visits = self.width as f64 / self.period() as f64;
        Extent { states, peak: states, visits: rows * visits, stage_length: visits.min(self.stage_length() as f64) }
    }

    /// About how many states there are after this many squares of a row.
    pub fn states(&self, visited: usize, cache: &mut Cache) -> f64 {
        let at =
            |seam| self.frontier(visited, seam).map_or(f64::INFINITY, |frontier| frontier.states_closely(self.limit));
        let estimate = || if self.has_seam { at(None).max(at(Some(self.reach))) } else { at(None) };
        *cache.of::<Censuses>().get_or_insert_with((self.clone(), visited), estimate)
    }

    /// The rows that are compiled before the stages repeat, the first ones being small.
    pub fn rows_compiled(&self) -> f64 {
        self.period() as f64 + 0.3
    }
}

/// Estimated numbers of states, kept because tables and batches ask again.
type Censuses = Memo<(Section, usize), f64>;
