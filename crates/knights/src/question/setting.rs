//! The problem that remains once the placed pieces are on the board. They block their own squares and every square that
//! conflicts with them.

use std::sync::Arc;

use dashu_int::UBig;

use super::{long_rides, obstacle::Obstacle, placed_rooks};
use crate::{
    base::error::{Error, Result},
    geometry::{attacks::Attacks, lattice::Lattice},
    plan::query::{Query, Wanted},
    planner::Planner,
    problem::{
        Problem,
        piece::Piece,
        point_set::{MAX_SQUARES, PointSet},
        square::{Point, Square},
    },
    sweep::values::best::Witness,
    work::{
        cost::{self, Cost, NANOSECOND},
        job::Job,
        runner::unmetered,
    },
};

pub(crate) struct Setting {
    /// For each kind that has pieces left to place, or else for the first kind: where they may stand.
    pub lattices: Vec<Arc<Lattice>>,
    /// How many of each are left, unless any number or as many as fit are asked for.
    pub left: Option<Vec<UBig>>,
    pub placed: usize,
}

impl Setting {
    /// The problem must be valid.
    pub fn new(planner: &mut Planner, problem: &Problem) -> Result<Result<Self, Obstacle>> {
        let bare = |kind: &Piece| Ok(Lattice::new(problem.board(), kind));
        if problem.placed().is_empty() {
            return Ok(Ok(Self::with_lattices(problem, bare)?));
        }
        if long_rides::are_too_long_to_list(problem) && long_rides::pieces_left(problem) == Some(0) {
            return Ok(match long_rides::clash(planner, problem)? {
                Some(pair) => Err(Obstacle::clash(problem, &pair)),
                None => Ok(Self::with_lattices(problem, bare)?),
            });
        }
        planner.run_step(placing_cost(problem), |job| Self::beside_placed(problem, job))
    }

    /// Like [`Self::new`], but if no witness is kept, only numbers are wanted and the squares may be renumbered.
    pub fn for_witness(planner: &mut Planner, problem: &Problem, witness: Witness) -> Result<Result<Self, Obstacle>> {
        if witness == Witness::Kept || problem.placed().is_empty() || !placed_rooks::only_delete_lines(problem) {
            return Self::new(planner, problem);
        }
        if let Some(pair) = placed_rooks::on_one_line(problem) {
            return Ok(Err(Obstacle::clash(problem, &pair)));
        }
        Ok(Ok(Self::with_lattices(problem, |_| Ok(placed_rooks::without_their_lines(problem)))?))
    }

    /// Rebuilds the setting of a problem that has already been answered, without a budget.
    pub fn again(problem: &Problem) -> Result<Result<Self, Obstacle>> {
        unmetered(|job| Self::beside_placed(problem, job))
    }

    fn beside_placed(problem: &Problem, job: Job) -> Result<Result<Self, Obstacle>> {
        let placed = Placed::new(problem);
        // One pass over the placed pieces looks for a clash, and there is one more for each kind.
        let pass = job.part(1.0 / (1 + problem.kinds().len()) as f64);
        if let Some(clash) = placed.clash(pass)? {
            return Ok(Err(clash));
        }
        Ok(Ok(Self::with_lattices(problem, |kind| placed.lattice_of(kind, pass))?))
    }

    fn with_lattices(problem: &Problem, lattice_of: impl Fn(&Piece) -> Result<Lattice>) -> Result<Self> {
        let kinds = problem.kinds();
        let placed = problem.placed().len();
        let Some(numbers) = problem.numbers() else {
            return Ok(Self { lattices: vec![Arc::new(lattice_of(&kinds[0])?)], left: None, placed });
        };
        let mut lattices = Vec::new();
        let mut left = Vec::new();
        for (kind, number) in kinds.iter().zip(numbers) {
            let unplaced = number.0 - squares_of(problem, kind).count();
            if !unplaced.is_zero() {
                lattices.push(Arc::new(lattice_of(kind)?));
                left.push(unplaced);
            }
        }
        if left.is_empty() {
            lattices.push(Arc::new(lattice_of(&kinds[0])?));
            left.push(UBig::ZERO);
        }
        Ok(Self { lattices, left: Some(left), placed })
    }

    /// The query for the pieces that are left, or for any number of them.
    pub fn query(&self) -> Query {
        self.query_for(match self.left.as_deref() {
            None => Wanted::Any,
            Some([k]) => Wanted::Exactly(k.clone()),
            // A number that overflows is capped. No method can place that many pieces, but the upper bound may still
            // show that the count is 0.
            Some(numbers) => {
                Wanted::Army(numbers.iter().map(|number| number.try_into().unwrap_or(usize::MAX)).collect())
            }
        })
    }

    pub fn query_for(&self, wanted: Wanted) -> Query {
        Query::new(self.lattices.clone(), wanted)
    }
}

/// Refuses a board that is too large for answers that go square by square.
pub(super) fn ensure_small_enough_to_draw(problem: &Problem) -> Result<()> {
    if &problem.board.rows().0 * &problem.board.columns().0 > MAX_SQUARES.into() {
        let limit = format!("placements and heat maps are shown on boards of up to {MAX_SQUARES} squares (4096x4096)");
        return Err(Error::over_budget(limit));
    }
    Ok(())
}

/// Where the placed pieces of one kind stand.
fn squares_of<'a>(problem: &'a Problem, kind: &'a Piece) -> impl Iterator<Item = &'a Square> {
    problem.placed().iter().filter(move |(_, piece)| piece == kind).map(|(square, _)| square)
}

/// The board without its holes, for a piece with the moves of every kind.
pub(crate) fn bare_lattice(problem: &Problem) -> Lattice {
    let board = problem.board();
    Lattice::new(&board.resized([board.rows().0.clone(), board.columns().0.clone()]), &Piece::union(&problem.kinds()))
}

/// The cost of following every move of the placed pieces, and of storing the squares that they rule out.
fn placing_cost(problem: &Problem) -> Cost {
    const TARGET_SECONDS: f64 = 25.0 * NANOSECOND;
    let kinds = problem.kinds();
    let board = bare_lattice(problem);
    let area = cost::approximate(&board.area());
    let has_bitmap = area <= MAX_SQUARES as f64;
    // Rides are not followed on a larger board, and that has a refusal of its own.
    let degree = if has_bitmap { board.degree() } else { board.leaps.len() as f64 };
    let targets = problem.placed().len() as f64 * (degree + 1.0);
    let point_bytes = size_of::<Point>() as f64 + cost::bits(&board.area()) / 8.0;
    let set_bytes = (targets * point_bytes).min(if has_bitmap { area / 4.0 } else { f64::INFINITY });
    let sets = (1 + kinds.len()) as f64;
    Cost { seconds: sets * targets * TARGET_SECONDS, bytes: sets * set_bytes }
}

/// The placed pieces of a problem.
struct Placed<'a> {
    problem: &'a Problem,
    occupied: PointSet,
    /// The kinds of which some are placed.
    kinds: Vec<Piece>,
}

impl<'a> Placed<'a> {
    fn new(problem: &'a Problem) -> Self {
        let sides = [&problem.board().rows().0, &problem.board().columns().0];
        let occupied = PointSet::default().with(sides, problem.placed().iter().map(|(square, _)| square.point()));
        let mut kinds = problem.kinds();
        kinds.retain(|kind| squares_of(problem, kind).next().is_some());
        Self { problem, occupied, kinds }
    }

    /// The share of one piece in a pass over all of them.
    fn share(&self) -> f64 {
        1.0 / self.problem.placed().len() as f64
    }

    fn clash(&self, job: Job) -> Result<Option<Obstacle>> {
        if self.problem.placed().len() < 2 {
            return Ok(None);
        }
        for kind in &self.kinds {
            let attacks = Attacks::new(self.problem.board(), kind, &self.occupied)?;
            for square in squares_of(self.problem, kind) {
                if let Some(victim) = attacks.from(&square.point()).find(|target| self.occupied.contains(target)) {
                    let mut pair = [square.clone(), Square::at(victim)];
                    pair.sort();
                    return Ok(Some(Obstacle::clash(self.problem, &pair)));
                }
                job.advance(self.share())?;
            }
        }
        Ok(None)
    }

    /// The squares where a piece of one kind may be added to the placed pieces.
    fn lattice_of(&self, kind: &Piece, job: Job) -> Result<Lattice> {
        let mut lattice = Lattice::new(self.problem.board(), kind);
        for other in &self.kinds {
            // A ride that ends at another placed piece goes on from there, among that piece's conflicts.
            let conflicts = Attacks::new(self.problem.board(), &kind.and(other), &self.occupied)?;
            let ruled_out_by = |square: &Square| {
                let point = square.point();
                let mut points: Vec<Point> = conflicts.from(&point).collect();
                points.push(point);
                points
            };
            // The set consumes an iterator, so a cancellation ends the iterator early, and is reported afterwards.
            let squares = squares_of(self.problem, other).take_while(|_| job.advance(self.share()).is_ok());
            lattice = lattice.without(squares.flat_map(ruled_out_by));
            job.poll()?;
        }
        Ok(lattice)
    }
}
