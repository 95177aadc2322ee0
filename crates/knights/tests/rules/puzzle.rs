//! A question under rules, and its placements by trying every set of squares. It shares no code with the library.

use std::collections::BTreeSet;

use knights::{Counter, Cover, ErrorKind, Number, Piece, Position, Problem, Regions, Square, Weights};

use crate::board::{Board, Cell, Kind};

pub const RULES: [&str; 4] = ["peaceful", "maximal", "dominating", "total-dominating"];

/// Seeded choices, by Knuth's linear congruential generator.
pub struct Dice(pub u64);

impl Dice {
    pub fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (self.0 >> 33) as usize % bound
    }

    pub fn one_in(&mut self, chances: usize) -> bool {
        self.below(chances) == 0
    }

    pub fn pick<T: Clone>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())].clone()
    }
}

/// How many random cases a test runs: so many, unless `PROPTEST_CASES` says otherwise.
pub fn seeds(usual: u64) -> std::ops::Range<u64> {
    0..std::env::var("PROPTEST_CASES").map_or(usual, |cases| cases.parse().unwrap())
}

#[derive(Clone, Debug)]
pub struct Puzzle {
    pub board: Board,
    pub kind: Kind,
    pub rule: &'static str,
    /// The squares to cover, if they are given.
    pub cover: Option<Vec<Cell>>,
    pub placed: Vec<Cell>,
    pub per_row: Option<usize>,
    pub per_column: Option<usize>,
    /// Each square's region, row by row.
    pub regions: Option<Vec<Vec<Option<usize>>>>,
    pub per_region: usize,
}

pub fn any_kind(dice: &mut Dice) -> Kind {
    let leaps: [&[Cell]; 9] =
        [&[(1, 2)], &[(1, 2)], &[(0, 1), (1, 1)], &[(0, 1), (1, 1)], &[(0, 1)], &[(1, 3)], &[(1, 1), (0, 2)], &[], &[]];
    let rides: [&[Cell]; 4] = [&[(0, 1)], &[(1, 1)], &[(0, 1), (1, 1)], &[(1, 2)]];
    let leaps = dice.pick(&leaps);
    Kind::new(leaps, if leaps.is_empty() || dice.one_in(8) { dice.pick(&rides) } else { &[] })
}

impl Puzzle {
    pub fn plain(rows: i64, columns: i64, kind: Kind, rule: &'static str) -> Self {
        let board = Board::plain(rows, columns);
        Self {
            board,
            kind,
            rule,
            cover: None,
            placed: vec![],
            per_row: None,
            per_column: None,
            regions: None,
            per_region: 1,
        }
    }

    /// Every mix of rule, piece, board option and quota, with sides up to `longest` and at most so many free squares.
    pub fn random(dice: &mut Dice, longest: usize, most_squares: usize) -> Self {
        loop {
            let rows = 1 + dice.below(longest) as i64;
            let columns = if dice.one_in(3) { rows } else { 1 + dice.below(longest) as i64 };
            let mut puzzle = Self::plain(rows, columns, any_kind(dice), dice.pick(&RULES));
            puzzle.board.wrap = dice.pick(&["none", "none", "none", "none", "left-right", "top-bottom", "both"]);
            puzzle.board.only = dice.pick(&[None, None, None, None, Some("light"), Some("dark")]);
            puzzle.board.walls = dice.one_in(2);
            if dice.one_in(2) {
                let all = Board::plain(rows, columns).free_squares();
                puzzle.board.blocked = all.into_iter().filter(|_| dice.one_in(6)).collect();
            }
            let free = puzzle.board.free_squares();
            if dice.one_in(4) {
                puzzle.placed = free.iter().copied().filter(|_| dice.one_in(free.len())).collect();
            }
            puzzle.add_quotas(dice);
            puzzle.add_cover(dice);
            if free.len() <= most_squares {
                return puzzle;
            }
        }
    }

    fn add_cover(&mut self, dice: &mut Dice) {
        if self.rule == "peaceful" || !dice.one_in(3) {
            return;
        }
        let mut cover = Board::plain(self.board.rows, self.board.columns).free_squares();
        let odds = dice.pick(&[1, 2, 6]);
        cover.retain(|cell| dice.one_in(odds) && !(self.board.walls && self.board.blocked.contains(cell)));
        self.cover = Some(cover);
    }

    fn add_quotas(&mut self, dice: &mut Dice) {
        let quota = dice.pick(&[1, 1, 1, 2, 2, 0]);
        match dice.below(8) {
            0 => self.per_row = Some(quota),
            1 => self.per_column = Some(quota),
            2 => (self.per_row, self.per_column) = (Some(quota), Some(quota)),
            _ => {}
        }
        if dice.one_in(5) {
            let regions = 1 + dice.below(self.board.rows as usize);
            let mut label = || if dice.one_in(8) { None } else { Some(dice.below(regions)) };
            let mut row = || (0..self.board.columns).map(|_| label()).collect();
            self.regions = Some((0..self.board.rows).map(|_| row()).collect());
            self.per_region = quota;
        }
    }

    pub fn problem(&self, number: Number) -> Problem {
        let mut board = knights::Board::new(self.board.rows as u64, self.board.columns as u64).unwrap();
        board = board.wrap(self.board.wrap.parse().unwrap()).walls(self.board.walls);
        board = board.block(self.board.blocked.iter().map(|&cell| square(cell))).unwrap();
        if let Some(colour) = self.board.only {
            board = board.only(colour.parse().unwrap());
        }
        let piece: Piece = self.kind.to_string().parse().unwrap();
        let position = Position::new(board, self.placed.iter().map(|&cell| (square(cell), piece.clone()))).unwrap();
        let mut problem = Problem::completing(position).unwrap().piece(piece).number(number);
        if let Some(pieces) = self.per_row {
            problem = problem.per_row(pieces as u64);
        }
        if let Some(pieces) = self.per_column {
            problem = problem.per_column(pieces as u64);
        }
        if let Some(regions) = &self.regions {
            let labels = regions.iter().map(|row| row.iter().map(|region| region.map(|region| region.to_string())));
            problem = problem.regions(Regions::new(labels).unwrap()).per_region(self.per_region as u64);
        }
        if let Some(cover) = &self.cover {
            let is_all = cover.len() as i64 == self.board.rows * self.board.columns;
            problem = problem.cover(if is_all {
                Cover::All
            } else {
                Cover::Squares(cover.iter().copied().map(square).collect())
            });
        }
        problem.rule(self.rule.parse().unwrap())
    }

    /// Straight from the definitions: here a piece stops a ride.
    pub fn is_placement(&self, pieces: &[Cell]) -> bool {
        let free = self.board.free_squares();
        let is_whole = self.placed.iter().all(|cell| pieces.contains(cell));
        if !is_whole || !pieces.iter().all(|cell| free.contains(cell)) || !self.meets_quotas(pieces) {
            return false;
        }
        let walls = if self.board.walls { self.board.blocked.clone() } else { vec![] };
        let open_board = Board { only: None, blocked: walls, ..self.board.clone() };
        let to_cover = self.cover.as_ref().unwrap_or(&free);
        let attacked: BTreeSet<Cell> =
            pieces.iter().flat_map(|&from| open_board.attacked(&self.kind, from, pieces)).collect();
        let is_peaceful = pieces.iter().all(|cell| !attacked.contains(cell));
        let dominates = to_cover.iter().all(|cell| attacked.contains(cell) || pieces.contains(cell));
        match self.rule {
            "peaceful" => is_peaceful,
            "maximal" => is_peaceful && dominates,
            "dominating" => dominates,
            _ => to_cover.iter().all(|cell| attacked.contains(cell)),
        }
    }

    fn meets_quotas(&self, pieces: &[Cell]) -> bool {
        let held = |is_in: &dyn Fn(Cell) -> bool| pieces.iter().filter(|&&cell| is_in(cell)).count();
        let rows =
            self.per_row.is_none_or(|quota| (1..=self.board.rows).all(|row| held(&|cell| cell.0 == row) == quota));
        let columns = self
            .per_column
            .is_none_or(|quota| (1..=self.board.columns).all(|column| held(&|cell| cell.1 == column) == quota));
        let regions = self.regions.iter().all(|regions| {
            let region_of = |(row, column): Cell| regions[row as usize - 1][column as usize - 1];
            let mut labels = regions.iter().flatten().flatten();
            labels.all(|&label| held(&|cell| region_of(cell) == Some(label)) == self.per_region)
        });
        rows && columns && regions
    }

    /// Every placement, in the order of the pieces that are added to the placed ones.
    pub fn placements(&self) -> Vec<Vec<Cell>> {
        let mut open = self.board.free_squares();
        open.retain(|cell| !self.placed.contains(cell));
        let subset =
            |bits: usize| (0..open.len()).filter(|index| bits >> index & 1 == 1).map(|index| open[index]).collect();
        let added = (0..1 << open.len()).map(subset);
        let with_placed = |added: Vec<Cell>| BTreeSet::from_iter(added.into_iter().chain(self.placed.clone()));
        let whole = added.map(|added| Vec::from_iter(with_placed(added)));
        let mut placements: Vec<_> = whole.filter(|pieces| self.is_placement(pieces)).collect();
        placements.sort();
        placements
    }

    /// The first placement of each class under the maps that keep the question.
    pub fn classes(&self, placements: &[Vec<Cell>]) -> Vec<Vec<Cell>> {
        let Board { rows, columns, .. } = self.board;
        let image = |map: u8, cells: &[Cell]| -> BTreeSet<Cell> {
            let moved = |&(row, column): &Cell| {
                let row = if map & 1 == 0 { row } else { rows + 1 - row };
                let column = if map & 2 == 0 { column } else { columns + 1 - column };
                if map & 4 == 0 { (row, column) } else { (column, row) }
            };
            cells.iter().map(moved).collect()
        };
        let walls = if self.board.walls { self.board.blocked.clone() } else { vec![] };
        let kept = [self.board.free_squares(), walls, self.placed.clone(), self.cover.clone().unwrap_or_default()];
        let may_transpose = rows == columns && self.per_row == self.per_column;
        let mut maps: Vec<u8> = (0..if may_transpose { 8 } else { 4 }).collect();
        maps.retain(|&map| kept.iter().all(|cells| image(map, cells) == image(0, cells)));
        let mut seen = BTreeSet::new();
        let is_new = |pieces: &&Vec<Cell>| seen.insert(maps.iter().map(|&map| image(map, pieces)).min());
        placements.iter().filter(is_new).cloned().collect()
    }

    pub fn random_weights(&self, dice: &mut Dice) -> Vec<Vec<i64>> {
        let unit = dice.pick(&[1, 1, 1, i64::MAX / 20]);
        let lowest = dice.pick(&[1, 0, -9, -20]);
        let mut row = || (0..self.board.columns).map(|_| (lowest + dice.below(20) as i64) * unit).collect();
        (0..self.board.rows).map(|_| row()).collect()
    }
}

pub fn weighted(problem: Problem, weights: &[Vec<i64>]) -> Problem {
    problem.weights(Weights::new(weights.iter().cloned()).unwrap())
}

pub fn weight_of(pieces: &[Cell], weights: &[Vec<i64>]) -> i128 {
    pieces.iter().map(|&(row, column)| i128::from(weights[row as usize - 1][column as usize - 1])).sum()
}

pub fn square((row, column): Cell) -> Square {
    Square::new(row as u64, column as u64)
}

pub fn cells(position: &Position) -> Vec<Cell> {
    let small = |number: &knights::Natural| number.to_u64().unwrap() as i64;
    position.pieces().iter().map(|(square, _)| (small(square.row()), small(square.column()))).collect()
}

/// A counter that uses this method alone, or for "planner" any.
pub fn by(method: &str, seconds: f64) -> Counter<'static> {
    let counter = Counter::new().max_seconds(seconds).threads(1);
    if method == "planner" { counter } else { knights::internal::pinned(counter, method).unwrap() }
}

/// `None` if the method does not apply, or would take too long.
pub fn unless_refused<T>(result: Result<T, knights::Error>) -> Option<T> {
    match result {
        Err(error) if error.kind() == ErrorKind::OverBudget => None,
        other => Some(other.unwrap()),
    }
}
