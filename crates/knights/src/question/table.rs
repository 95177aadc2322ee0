//! A line for each of a run of boards.

use std::{fmt, ops::RangeInclusive};

use dashu_int::UBig;

use super::{
    answer::Answer,
    count::{self, count},
    distribution::{self, distribution},
    found::Found,
    optimum::{self, Optimum, optimum},
    remedies::{Affordability, CostEstimate, MODULUS, largest, with_remedies},
};
use crate::{
    base::{
        error::{Error, Remedy, Result},
        natural::Natural,
        parse::abridged,
    },
    geometry::{
        growth::{Growth, Sides},
        lattice::Lattice,
    },
    plan::query::TableEnd,
    planner::Planner,
    problem::{Problem, board::Board, rule::Goal},
    sweep::values::best::Witness,
};

/// The boards of a table, for each of its sides.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Boards {
    /// The square board of that side.
    Squares,
    /// The board with this number of rows, and the side as its number of columns.
    Rows(Natural),
    /// The boards on that antidiagonal of the array by rows and columns, fewest rows first. The array starts at side 1,
    /// or at 0 if the table does.
    Antidiagonals,
}

/// What a table gives for each board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Entries {
    /// The count.
    Count,
    /// The count for as many pieces as the side.
    CountOfSide,
    /// A line for each number of pieces, from 0 to the most that fit.
    EachNumber,
    /// The most pieces that fit.
    Max,
    /// The fewest pieces that cover the board.
    Min,
}

impl Entries {
    fn estimate(self, planner: &mut Planner, problem: &Problem) -> CostEstimate {
        match self {
            Self::Count | Self::CountOfSide => count::estimate(planner, problem),
            Self::EachNumber => distribution::estimate(planner, problem),
            Self::Max => optimum::estimate(planner, problem, Goal::Max, Witness::Dropped),
            Self::Min => optimum::estimate(planner, problem, Goal::Min, Witness::Dropped),
        }
    }
}

/// A line of a table, with its index in a b-file. That counts up from the first side.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Line {
    /// A count.
    Count(Natural, Answer),
    /// The fewest or the most pieces; `None` if there is no placement.
    Optimum(Natural, Found<Option<Optimum>>),
}

/// Which of a table's boards is meant.
#[derive(Clone)]
struct BoardIndex {
    side: UBig,
    /// On an antidiagonal, how many boards come before it.
    before: UBig,
}

impl BoardIndex {
    fn first_of(side: UBig) -> Self {
        Self { side, before: UBig::ZERO }
    }

    /// On an antidiagonal, this board is the nearest to a square.
    fn middle_of(side: UBig) -> Self {
        let before = if side.is_zero() { UBig::ZERO } else { (&side - 1u8) >> 1 };
        Self { side, before }
    }
}

type Ask<E> = dyn FnMut(Board) -> Result<Problem, E> + Send + Sync;

/// A table that is worked out a line at a time, by [`Counter::table`](crate::Counter::table).
///
/// ```
/// use knights::{Boards, Counter, Entries, Error, Line, Problem, Table};
///
/// let ask = |board| Ok::<_, Error>(Problem::new(board));
/// let mut table = Table::new(1.into()..=4.into(), Boards::Squares, Entries::Count, ask)?;
/// let mut counts = Vec::new();
/// for line in Counter::new().table(&mut table) {
///     if let Line::Count(_, answer) = line? {
///         counts.push(answer.to_string());
///     }
/// }
/// assert_eq!(counts, ["0", "6", "28", "96"]);
/// # Ok::<(), Error>(())
/// ```
pub struct Table<E = Error> {
    first: UBig,
    last: UBig,
    boards: Boards,
    entries: Entries,
    ask: Box<Ask<E>>,
    next: BoardIndex,
    index: UBig,
    /// The lines of the last board that are still to come, last first.
    waiting: Vec<Answer>,
    is_within_budget: bool,
}

impl<E: From<Error>> Table<E> {
    /// A table for these sides; 0 is the empty board. `ask` makes the problem for each board, which comes flat and
    /// complete.
    pub fn new(
        sides: RangeInclusive<Natural>,
        boards: Boards,
        entries: Entries,
        ask: impl FnMut(Board) -> Result<Problem, E> + Send + Sync + 'static,
    ) -> Result<Self> {
        let (Natural(first), Natural(last)) = sides.clone().into_inner();
        if first > last {
            let [first, last] = [sides.start(), sides.end()].map(abridged);
            return Err(Error::invalid(format!(
                "the range {first}..{last} runs backwards; put the smaller side first"
            )));
        }
        if boards == Boards::Antidiagonals && entries == Entries::CountOfSide {
            return Err(Error::invalid(
                "the boards on an antidiagonal are not square, so the number of pieces cannot be their side",
            ));
        }
        Ok(Self {
            next: BoardIndex::first_of(first.clone()),
            index: first.clone(),
            first,
            last,
            boards,
            entries,
            ask: Box::new(ask),
            waiting: Vec::new(),
            is_within_budget: false,
        })
    }

    /// The sides.
    pub fn sides(&self) -> RangeInclusive<Natural> {
        Natural(self.first.clone())..=Natural(self.last.clone())
    }

    /// The boards.
    pub fn boards(&self) -> &Boards {
        &self.boards
    }

    /// What the table gives for each board.
    pub fn entries(&self) -> Entries {
        self.entries
    }

    /// If from some side on the counts are one polynomial in it: that side, and a bound on the degree. Later lines then
    /// follow from earlier ones by additions.
    pub fn polynomial(&mut self) -> Option<(Natural, usize)> {
        let sides = match (&self.boards, self.entries) {
            (Boards::Squares, Entries::Count) => Sides::Both,
            (Boards::Rows(_), Entries::Count) => Sides::One(1),
            _ => return None,
        };
        let problem = self.problem(&BoardIndex::first_of(self.last.clone())).ok()?;
        let is_plain = problem.is_only_peaceful() && problem.modulus().is_none() && problem.get_up_to().is_none();
        if !is_plain || !problem.fits_any_board() {
            return None;
        }
        let lattices: Vec<Lattice> = problem.kinds().iter().map(|kind| Lattice::new(problem.board(), kind)).collect();
        let pieces = problem.numbers()?.iter().sum::<Natural>().to_usize()?;
        let growth = Growth::of(&lattices, pieces, None, sides).filter(|growth| growth.period == 1)?;
        Some((Natural(growth.from), growth.degree))
    }

    /// The least side of an antidiagonal's boards.
    fn least(&self) -> u8 {
        u8::from(!self.first.is_zero())
    }

    fn problem(&mut self, BoardIndex { side, before }: &BoardIndex) -> Result<Problem, E> {
        let (rows, columns) = match &self.boards {
            Boards::Squares => (side.clone(), side.clone()),
            Boards::Rows(rows) => (rows.0.clone(), side.clone()),
            Boards::Antidiagonals => (before + self.least(), side - before),
        };
        let problem = (self.ask)(Board::possibly_empty(Natural(rows), Natural(columns))?)?;
        if problem.get_army().is_some() && self.entries == Entries::CountOfSide {
            return Err(Error::invalid("an army fixes the number of pieces, so that number cannot be the side").into());
        }
        Ok(if self.entries == Entries::CountOfSide { problem.number(Natural(side.clone())) } else { problem })
    }

    /// The hardest problems up to a side. An odd side can be far harder than the even one after it, as on a torus.
    fn hardest(&mut self, last: &UBig) -> Result<Vec<Problem>, E> {
        let mut problems = vec![self.problem(&BoardIndex::middle_of(last.clone()))?];
        if *last > self.first {
            problems.push(self.problem(&BoardIndex::middle_of(last - 1u8))?);
        }
        Ok(problems)
    }

    /// Refuses the table at once if one of its last lines would be refused.
    fn ensure_within_budget(&mut self, planner: &mut Planner) -> Result<(), E> {
        let entries = self.entries;
        let hardest = self.hardest(&self.last.clone())?;
        let planned = hardest.iter().try_for_each(|problem| match entries {
            // Planning takes the shortcuts that an estimate leaves out.
            Entries::Count | Entries::CountOfSide => count::plan(planner, problem, None).map(drop),
            _ => entries.estimate(planner, problem).map(drop),
        });
        let Err(error) = planned else { return Ok(()) };

        let error = with_remedies(planner, error, &mut |search| {
            let mut all_fit = |problems: Vec<Problem>| {
                for problem in &problems {
                    if search.fit(&mut |planner| entries.estimate(planner, problem))? == Affordability::OverBudget {
                        return Ok(false);
                    }
                }
                Ok(true)
            };
            let mut remedies = Vec::new();
            if matches!(entries, Entries::Count | Entries::CountOfSide)
                && hardest[0].modulus().is_none()
                && all_fit(hardest.iter().map(|problem| problem.clone().modulo(MODULUS)).collect())?
            {
                remedies.push(Remedy::Modulus);
            }
            let [first, last] = [&self.first, &self.last].map(|side| u64::try_from(side).unwrap_or(u64::MAX));
            let mut fits_up_to = |side: u64| self.hardest(&side.into()).map_or(Ok(false), &mut all_fit);
            remedies.extend(largest(first.max(1), last, &mut fits_up_to)?.map(Remedy::LastSide));
            Ok(remedies)
        });
        Err(error.into())
    }

    pub(crate) fn next_line(&mut self, planner: &mut Planner) -> Result<Option<Line>, E> {
        if !self.is_within_budget {
            self.ensure_within_budget(planner)?;
            self.is_within_budget = true;
        }
        let index = Natural(self.index.clone());
        let line = match self.waiting.pop() {
            Some(answer) => Line::Count(index, answer),
            None if self.next.side > self.last => return Ok(None),
            None => self.work_out(planner, index)?,
        };
        self.index += 1u8;
        Ok(Some(line))
    }

    /// The first line of the next board.
    fn work_out(&mut self, planner: &mut Planner, index: Natural) -> Result<Line, E> {
        let problem = self.problem(&self.next.clone())?;
        let line = match self.entries {
            Entries::Count | Entries::CountOfSide => Line::Count(index, count(planner, &problem, Some(self.end()))?),
            Entries::Max => Line::Optimum(index, optimum(planner, &problem, Goal::Max, Witness::Dropped)?),
            Entries::Min => Line::Optimum(index, optimum(planner, &problem, Goal::Min, Witness::Dropped)?),
            Entries::EachNumber => {
                self.waiting = answers(distribution(planner, &problem)?);
                Line::Count(index, self.waiting.pop().expect("a distribution starts with no pieces"))
            }
        };
        if self.boards == Boards::Antidiagonals && &self.next.before + self.least() < self.next.side {
            self.next.before += 1u8;
        } else {
            self.next = BoardIndex::first_of(&self.next.side + 1u8);
        }
        Ok(line)
    }

    /// How far a method may work ahead.
    fn end(&self) -> TableEnd {
        match self.boards {
            Boards::Rows(_) => {
                let pieces = if self.entries == Entries::CountOfSide { usize::try_from(&self.last).ok() } else { None };
                TableEnd { columns: self.last.clone(), pieces }
            }
            // No two of these boards have the same rows.
            Boards::Squares | Boards::Antidiagonals => TableEnd { columns: UBig::ZERO, pieces: None },
        }
    }
}

/// An answer for each number of pieces, last first.
fn answers(mut distribution: Found<Vec<Natural>>) -> Vec<Answer> {
    let counts = std::mem::take(&mut distribution.value);
    let answer = |(k, count): (usize, Natural)| {
        let mut answer = distribution.clone().map(|_| count);
        answer.problem = answer.problem.number(k as u64);
        answer.breakdown.numbers = Some(vec![k.into()]);
        answer
    };
    counts.into_iter().enumerate().rev().map(answer).collect()
}

impl<E> fmt::Debug for Table<E> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Table").field("boards", &self.boards).field("entries", &self.entries).finish_non_exhaustive()
    }
}
