//! For each square, the placements that have a piece on it.
//!
//! Some methods find all squares at once. Any count can also be made again with a piece placed on a square, and one
//! such count serves all the squares that a symmetry of the question takes it to. The quicker way is taken.

use dashu_int::UBig;

use super::{
    answer::{labelling_cost, labellings},
    count,
    found::Found,
    remedies::CostEstimate,
    resolve::{may_have_placements, resolve, rough_query},
    setting::ensure_small_enough_to_draw,
};
use crate::{
    algebra::arithmetic::reduce,
    base::{
        error::{Error, ErrorKind, Result},
        field::Field,
        message::message,
        natural::Natural,
    },
    geometry::{
        grid::{self, Cell, Grid},
        symmetry::Symmetry,
    },
    plan::{
        heatmap::{HeatmapQuery, SquareCounts},
        query::Query,
    },
    planner::{Planner, Schedule, provenance::Provenance},
    problem::{Problem, piece::Piece},
    sweep::values::best::Witness,
    work::{
        budget::refusal,
        cost::{self, Cost, NANOSECOND},
    },
};

/// Planning and setting up one count, at the least.
const COUNT_SECONDS: f64 = 2e-5;
/// A plan for all squares at once that is this quick is taken without a look at the other way.
const QUICK_SECONDS: f64 = 5e-3;

/// For each square, how many placements have a piece on it, from
/// [`Counter::heatmap`](crate::Counter::heatmap). Under a modulus, all its numbers are residues.
///
/// ```
/// let found = knights::Counter::new().heatmap(&knights::Problem::new("3".parse()?))?;
/// let middle_row = found.value().rows().nth(1).expect("there are three rows");
/// assert_eq!(middle_row, [6, 8, 6].map(knights::Natural::from));
/// # Ok::<(), knights::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Heatmap {
    columns: usize,
    /// In reading order.
    counts: Vec<Natural>,
    placements: Natural,
}

impl Heatmap {
    /// The counts, row by row from the top. A square that takes no piece has 0.
    pub fn rows(&self) -> impl ExactSizeIterator<Item = &[Natural]> {
        self.counts.chunks(self.columns.max(1))
    }

    /// The number of all placements. A square with this count is in every one.
    pub fn placements(&self) -> &Natural {
        &self.placements
    }
}

/// How a heat map is found.
enum Approach {
    NoPlacement,
    AtOnce(Schedule<SquareCounts>),
    ByCounts(CountPerSquare, Cost),
}

pub(crate) fn heatmap(planner: &mut Planner, problem: &Problem) -> Result<Found<Heatmap>> {
    problem.validate()?;
    if problem.get_up_to().is_some() {
        return Err(Error::invalid(message!(
            "{} has no meaning for a heat map: a class of placements has no fixed squares",
            Field::UpTo
        )));
    }
    ensure_small_enough_to_draw(problem)?;
    let mut resolved = resolve(planner, problem, Witness::Kept)?;
    let mut identical = problem.clone().labelled(false);
    if let Some(pieces) = resolved.best_number.take() {
        identical = identical.number(Natural(pieces));
    }
    let (mut found, query) = resolved.into_found((), problem);
    let approach = match query.filter(may_have_placements) {
        Some(query) => choose(planner, &identical, query)?,
        None => Approach::NoPlacement,
    };

    let [rows, columns] = [problem.board().rows(), problem.board().columns()].map(|side| side.to_usize().unwrap_or(0));
    let mut uses = match approach {
        Approach::NoPlacement => SquareCounts { by_square: vec![UBig::ZERO; rows * columns], placements: UBig::ZERO },
        Approach::AtOnce(schedule) => {
            let (mut results, provenance) = planner.run(schedule)?;
            found.provenance.prepend(provenance);
            results.remove(0)
        }
        Approach::ByCounts(counts, cost) => {
            let whole_cost = found.provenance.cost + cost;
            let uses = counts.run(planner, &identical, &mut found.provenance)?;
            found.provenance.cost = whole_cost;
            uses
        }
    };
    for (square, _) in problem.placed() {
        let [row, column] = grid::cell(&square.point());
        uses.by_square[row as usize * columns + column as usize] = uses.placements.clone();
    }

    let numbers: Option<Vec<UBig>> = identical.numbers().map(|numbers| numbers.into_iter().map(|k| k.0).collect());
    let modulus = problem.modulus().map(|modulus| &modulus.0);
    ensure_each_piece_is_counted(&uses, numbers.as_deref(), modulus)?;
    let labels = if uses.placements.is_zero() && uses.by_square.iter().all(UBig::is_zero) {
        UBig::ONE
    } else {
        let cost = labelling_cost(problem, numbers.as_deref());
        planner.run_step(cost, |job| labellings(problem, numbers.as_deref(), job))?
    };
    let finish = |count: UBig| Natural(reduce(count * &labels, modulus));
    let counts = uses.by_square.into_iter().map(finish).collect();
    Ok(found.map(|()| Heatmap { columns, counts, placements: finish(uses.placements) }))
}

/// A placement of k pieces is counted on k squares.
fn ensure_each_piece_is_counted(uses: &SquareCounts, numbers: Option<&[UBig]>, modulus: Option<&UBig>) -> Result<()> {
    let Some(numbers) = numbers else { return Ok(()) };
    let on_squares: UBig = uses.by_square.iter().sum();
    let in_placements = numbers.iter().sum::<UBig>() * &uses.placements;
    if reduce(on_squares, modulus) != reduce(in_placements, modulus) {
        return Err(Error::mismatch("the heat map does not add up to the pieces of all placements"));
    }
    Ok(())
}

pub(crate) fn estimate(planner: &mut Planner, problem: &Problem) -> CostEstimate {
    ensure_small_enough_to_draw(problem)?;
    let Some(query) = rough_query(planner, problem, Witness::Kept)?.filter(may_have_placements) else {
        return Ok(None);
    };
    let counts = fewest_counts(&query);
    match plan_at_once(planner, query) {
        Ok(schedule) => Ok(Some(schedule.cautious_cost())),
        Err(error) if error.kind() != ErrorKind::OverBudget => Err(error),
        Err(_) => {
            /// A placed piece takes away the symmetry and the formulas of a complete board.
            const WITH_A_PLACED_PIECE: f64 = 10.0;
            let whole = count::estimate(planner, problem)?;
            Ok(whole.map(|whole| Cost { seconds: WITH_A_PLACED_PIECE * whole.seconds * counts, ..whole }))
        }
    }
}

/// One count serves at most eight squares.
fn fewest_counts(query: &Query) -> f64 {
    cost::approximate(&query.board().free_squares()) / 8.0
}

fn plan_at_once(planner: &mut Planner, query: Query) -> Result<Schedule<SquareCounts>> {
    let schedule = planner.plan(&[HeatmapQuery(query)])?;
    schedule.ensure_within(planner.budget())?;
    Ok(schedule)
}

fn choose(planner: &mut Planner, problem: &Problem, query: Query) -> Result<Approach> {
    let at_once = plan_at_once(planner, query.clone());
    let seconds_at_once = match &at_once {
        Ok(schedule) => schedule.cost().seconds,
        Err(error) if error.kind() == ErrorKind::OverBudget => f64::INFINITY,
        Err(error) => return Err(error.clone()),
    };
    if seconds_at_once <= QUICK_SECONDS.max(fewest_counts(&query) * COUNT_SECONDS) {
        return Ok(Approach::AtOnce(at_once?));
    }
    match (CountPerSquare::planned(planner, problem, &query), at_once) {
        (Ok((counts, cost)), _) if cost.seconds < seconds_at_once && cost.fits(planner.budget()) => {
            Ok(Approach::ByCounts(counts, cost))
        }
        (Err(error), _) if error.kind() != ErrorKind::OverBudget => Err(error),
        (_, Ok(schedule)) => Ok(Approach::AtOnce(schedule)),
        (Ok((_, cost)), Err(_)) => Err(refusal(cost, planner.budget())),
        (Err(error), Err(_)) => Err(error),
    }
}

/// The counts with one more piece placed.
struct CountPerSquare {
    /// Each kind that has a piece left to place, and its board.
    kinds: Vec<(Piece, Grid)>,
    symmetries: Vec<Symmetry>,
    /// The squares that are counted: the first of those that the symmetries take to each other.
    cells: Vec<Cell>,
}

impl CountPerSquare {
    /// The counts, and what they would take.
    fn planned(planner: &mut Planner, problem: &Problem, query: &Query) -> Result<(Self, Cost)> {
        const SQUARE_SECONDS: f64 = 150.0 * NANOSECOND;
        let choosing_squares = Cost::work(cost::approximate(&query.board().area()) * SQUARE_SECONDS);
        let counts = planner.run_step(choosing_squares, |_| Ok(Self::new(problem, query)))?;
        let cost = counts.cost(planner, problem)?;
        Ok((counts, cost))
    }

    fn new(problem: &Problem, query: &Query) -> Self {
        let (lattices, _) = query.kinds_and_symmetry();
        let grid = |lattice| Grid::new(lattice).expect("the area was checked");
        let kinds: Vec<_> = lattices.iter().map(|lattice| (lattice.piece.clone(), grid(lattice))).collect();
        let mut counts = Self { kinds, symmetries: Symmetry::keeping(problem), cells: Vec::new() };
        let pieces: Option<Natural> = problem.numbers().map(|numbers| numbers.iter().sum());
        if pieces != Some(Natural::from_usize(problem.placed().len())) {
            let is_counted = |&cell: &Cell| {
                counts.additions(problem, cell).next().is_some() && counts.images(cell).all(|image| cell <= image)
            };
            counts.cells = counts.kinds[0].1.cells().filter(is_counted).collect();
        }
        counts
    }

    fn images(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        let sides = self.kinds[0].1.sides;
        self.symmetries.iter().flat_map(move |symmetry| symmetry.others_in_orbit(cell, sides))
    }

    /// The kinds that may be added on a square.
    fn additions(&self, problem: &Problem, cell: Cell) -> impl Iterator<Item = &Piece> {
        let is_empty = problem.placed().binary_search_by(|(square, _)| square.cmp(&grid::square(cell))).is_err();
        self.kinds.iter().filter(move |(_, grid)| is_empty && grid.is_free(cell)).map(|(piece, _)| piece)
    }

    /// Estimates the cost from the plain count, and from one count with a piece placed near the middle.
    fn cost(&self, planner: &mut Planner, problem: &Problem) -> Result<Cost> {
        let whole = count::plan(planner, problem, None)?.cost();
        let Some(&cell) = self.cells.get(self.cells.len() / 2) else { return Ok(whole) };
        let mut each = Cost::default();
        for piece in self.additions(problem, cell) {
            let before = planner.preparing.seconds;
            let with_piece = count::plan(planner, &problem.with_placed(grid::square(cell), piece), None)?.cost();
            let setting_up = COUNT_SECONDS.max(planner.preparing.seconds - before);
            // That square may be unusually cheap, so a share of the plain count is added.
            each = each + with_piece + Cost::work(setting_up + whole.seconds / 16.0);
        }
        Ok(whole + Cost { seconds: each.seconds * self.cells.len() as f64, ..each })
    }

    fn run(&self, planner: &mut Planner, problem: &Problem, provenance: &mut Provenance) -> Result<SquareCounts> {
        // The count itself goes first, and has a share of the progress like any other.
        let share = 1.0 / (self.cells.len() + 1) as f64;
        let whole = planner.with_progress_range(0.0..share, |planner| count::count(planner, problem, None))?;
        provenance.prepend(whole.provenance);
        let board = &self.kinds[0].1;
        let mut uses = SquareCounts { by_square: vec![UBig::ZERO; board.area()], placements: whole.value.0 };
        for (index, &cell) in (1usize..).zip(&self.cells) {
            let mut on_square = UBig::ZERO;
            for piece in self.additions(problem, cell) {
                let with_piece = problem.with_placed(grid::square(cell), piece);
                let range = index as f64 * share..(index + 1) as f64 * share;
                let answer = planner.with_progress_range(range, |planner| count::count(planner, &with_piece, None))?;
                on_square += answer.value.0;
            }
            for image in self.images(cell).chain([cell]) {
                uses.by_square[board.index(image)] = on_square.clone();
            }
        }
        Ok(uses)
    }
}
