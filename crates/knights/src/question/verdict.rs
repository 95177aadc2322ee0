//! Whether a position is one of a problem's placements, and if not, what fails.

use std::collections::BTreeMap;

use dashu_int::UBig;

use super::{
    check::{Check, check},
    optimum::optimum,
};
use crate::{
    base::{
        error::{Error, Result},
        field::Field,
        message::message,
        natural::Natural,
        parse::{abridged, counted, quoted},
    },
    planner::Planner,
    problem::{
        Problem,
        cover::Cover,
        number::Number,
        piece::Piece,
        position::Position,
        regions::Regions,
        rule::{Goal, Rule},
        square::Square,
    },
    sweep::values::best::Witness,
};

/// The most squares, lines or regions that one sentence names.
const NAMED: usize = 5;

/// Whether a position is a placement of a problem, from [`Counter::judge`](crate::Counter::judge).
///
/// ```
/// use knights::{Board, Counter, Piece, Position, Problem};
///
/// let board: Board = "3x3".parse()?;
/// let knights = [board.square("a1")?, board.square("b1")?].map(|square| (square, Piece::knight()));
/// let position = Position::new(board.clone(), knights)?;
/// let verdict = Counter::new().judge(&position, &Problem::new(board).number(3))?;
/// assert!(!verdict.is_valid());
/// assert_eq!(verdict.faults(1), ["the position has 2 pieces, not 3"]);
/// # Ok::<(), knights::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Verdict {
    check: Check,
    problem: Problem,
    /// How many pieces there must be in all, if that is asked.
    pieces: Option<Natural>,
    /// With squares to cover: the attacks on the board where only the walls are blocked.
    cover_check: Option<Check>,
    unguarded: Natural,
    rows: Option<LineQuota>,
    columns: Option<LineQuota>,
    /// How many pieces each region has.
    in_region: Vec<usize>,
    judges_kinds: bool,
}

pub(crate) fn judge(planner: &mut Planner, position: &Position, problem: &Problem) -> Result<Verdict> {
    problem.validate()?;
    if position.board() != problem.board() {
        return Err(Error::invalid("the position and the problem are on different boards"));
    }
    if problem.get_weights().is_some() {
        return Err(Error::invalid(message!(
            "{} play no part in whether a position is valid; leave them out",
            Field::Weights
        )));
    }
    let pieces = match problem.get_number() {
        Number::Exactly(number) => Some(number.clone()),
        Number::Any => None,
        Number::Max => best_number(planner, problem, Goal::Max)?,
        Number::Min => best_number(planner, problem, Goal::Min)?,
    };
    let board = problem.board();
    let cover_check = match problem.get_cover() {
        Some(_) => Some(check(planner, &Position { board: board.with_only_walls(), ..position.clone() })?),
        None => None,
    };
    let mut verdict = Verdict {
        check: check(planner, position)?,
        cover_check,
        problem: problem.clone(),
        pieces,
        unguarded: 0.into(),
        rows: problem.get_per_row().map(|quota| LineQuota::new(quota, board.rows(), position, Square::row)),
        columns: problem.get_per_column().map(|quota| LineQuota::new(quota, board.columns(), position, Square::column)),
        in_region: problem.get_regions().map(|regions| pieces_in_regions(regions, position)).unwrap_or_default(),
        judges_kinds: true,
    };
    verdict.unguarded = verdict.count_unguarded();
    Ok(verdict)
}

/// Returns `None` if the problem has no placement. Then every position fails in some other way.
fn best_number(planner: &mut Planner, problem: &Problem, goal: Goal) -> Result<Option<Natural>> {
    let found = optimum(planner, problem, goal, Witness::Dropped)?;
    Ok(found.value.map(|best| best.magnitude()))
}

fn pieces_in_regions(regions: &Regions, position: &Position) -> Vec<usize> {
    let mut pieces = vec![0; regions.labels().len()];
    for region in position.pieces().iter().filter_map(|(square, _)| regions.region_of(square)) {
        pieces[region] += 1;
    }
    pieces
}

impl Verdict {
    /// Ignores the kinds of the pieces, so that they need not match the problem's piece or army.
    #[must_use]
    pub fn ignoring_kinds(self) -> Self {
        Self { judges_kinds: false, ..self }
    }

    /// Whether nothing fails.
    pub fn is_valid(&self) -> bool {
        self.faults(1).is_empty()
    }

    /// The attacks in the position.
    pub fn check(&self) -> &Check {
        &self.check
    }

    /// A sentence for each way in which the position fails. The first row and column have the number `origin`.
    pub fn faults(&self, origin: u64) -> Vec<String> {
        let faults = [
            self.number_fault(),
            self.kind_fault(),
            self.placed_fault(),
            self.attack_fault(),
            self.cover_fault(),
            self.rows.as_ref().and_then(|rows| rows.fault("row", origin)),
            self.columns.as_ref().and_then(|columns| columns.fault("column", origin)),
            self.region_fault(),
        ];
        faults.into_iter().flatten().collect()
    }

    /// The number of squares that the rule wants attacked, and that are not.
    pub fn unguarded(&self) -> &Natural {
        &self.unguarded
    }

    /// Whether this is one of the [`unguarded`](Self::unguarded) squares.
    pub fn is_unguarded(&self, square: &Square) -> bool {
        let rule = self.problem.get_rule();
        let check = self.check_for_cover();
        let is_left_out = self.problem.get_cover().is_some_and(|cover| !cover.contains(square));
        if !rule.is_covering() || is_left_out || !check.position().board().is_free(square) {
            return false;
        }
        if rule.covers_own_square() && self.position().index_of(square).is_some() {
            return false;
        }
        !check.is_attacked(square)
    }

    fn check_for_cover(&self) -> &Check {
        self.cover_check.as_ref().unwrap_or(&self.check)
    }

    fn count_unguarded(&self) -> Natural {
        if let Some(Cover::Squares(squares)) = self.problem.get_cover() {
            return Natural::from_usize(squares.iter().filter(|square| self.is_unguarded(square)).count());
        }
        let check = self.check_for_cover();
        match self.problem.get_rule() {
            Rule::Peaceful => 0.into(),
            Rule::Maximal | Rule::Dominating => check.unattacked().clone(),
            Rule::TotalDominating => check.unattacked() + Natural::from_usize(check.unattacked_pieces().count()),
        }
    }

    /// Some unguarded squares in reading order, starting with the first few.
    fn first_unguarded(&self) -> Vec<Square> {
        if let Some(Cover::Squares(squares)) = self.problem.get_cover() {
            return squares.iter().filter(|square| self.is_unguarded(square)).take(NAMED).cloned().collect();
        }
        let check = self.check_for_cover();
        let mut squares = check.first_unattacked(NAMED);
        if !self.problem.get_rule().covers_own_square() {
            squares.extend(check.unattacked_pieces().take(NAMED).cloned());
            squares.sort();
        }
        squares
    }

    /// Each row that does not have its quota, from 1 at the top, with the number of its pieces.
    pub fn rows_off_quota(&self) -> impl Iterator<Item = (Natural, usize)> {
        self.rows.iter().flat_map(LineQuota::lines_off)
    }

    /// Each column that does not have its quota, from 1 at the left, with the number of its pieces.
    pub fn columns_off_quota(&self) -> impl Iterator<Item = (Natural, usize)> {
        self.columns.iter().flat_map(LineQuota::lines_off)
    }

    /// The label of each region that does not have its quota, with the number of its pieces.
    pub fn regions_off_quota(&self) -> impl Iterator<Item = (&str, usize)> {
        let labels = self.problem.get_regions().map(Regions::labels).unwrap_or_default();
        let regions = labels.iter().map(String::as_str).zip(self.in_region.iter().copied());
        regions.filter(|&(_, pieces)| Some(pieces as u64) != self.problem.get_per_region())
    }

    fn position(&self) -> &Position {
        self.check.position()
    }

    fn name(&self, square: &Square) -> String {
        self.problem.board().mention(square)
    }

    fn number_fault(&self) -> Option<String> {
        let wanted = self.pieces.as_ref()?;
        let pieces = self.position().pieces().len() as u64;
        if wanted.equals(pieces) {
            return None;
        }
        let reason = match self.problem.get_number() {
            Number::Max => " (the maximum)",
            Number::Min => " (the minimum)",
            Number::Exactly(_) | Number::Any => "",
        };
        Some(format!("the position has {}, not {}{reason}", counted(pieces, "piece"), abridged(wanted)))
    }

    fn kind_fault(&self) -> Option<String> {
        if !self.judges_kinds {
            return None;
        }
        let kinds = self.problem.kinds();
        let pieces = self.position().pieces();
        if let Some((square, piece)) =
            pieces.iter().find(|(_, placed)| !placed.piece().is_some_and(|piece| kinds.contains(piece)))
        {
            let asked: Vec<String> = kinds.iter().map(Piece::spelling).collect();
            let stranger = format!("the {} on {}", piece.spelling(), self.name(square));
            return Some(format!("{stranger} is not of a kind that was asked for: {}", asked.join(", ")));
        }
        for (kind, wanted) in self.problem.get_army()?.kinds() {
            let found = pieces.iter().filter(|(_, piece)| piece.piece() == Some(kind)).count() as u64;
            if !wanted.equals(found) {
                let found = format!("{} of the kind {}", counted(found, "piece"), kind.spelling());
                return Some(format!("the position has {found}, not {}", abridged(wanted)));
            }
        }
        None
    }

    fn placed_fault(&self) -> Option<String> {
        let position = self.position();
        let piece_on = |square| position.pieces()[position.index_of(square)?].1.piece();
        let (square, piece) = self.problem.placed().iter().find(|(square, piece)| piece_on(square) != Some(piece))?;
        Some(format!("the {} that the problem places on {} is missing", piece.spelling(), self.name(square)))
    }

    fn attack_fault(&self) -> Option<String> {
        if !self.problem.get_rule().forbids_attacks() {
            return None;
        }
        let [first, second] = self.check.attacks().next()?.map(|square| self.name(square));
        let attack = format!("there is an attack between the pieces on {first} and {second}");
        Some(match self.check.attacks().len() - 1 {
            0 => attack,
            1 => format!("{attack}, and in 1 more pair"),
            more => format!("{attack}, and in {more} more pairs"),
        })
    }

    fn cover_fault(&self) -> Option<String> {
        if self.unguarded.equals(0) {
            return None;
        }
        let squares = self.first_unguarded();
        let subject = if self.unguarded.equals(1) { "square is" } else { "squares are" };
        let fault = format!("{} {subject} unguarded", abridged(&self.unguarded));
        if squares.is_empty() {
            return Some(fault);
        }
        Some(format!("{fault}: {}", first_few(squares.iter().map(|square| self.name(square)), &self.unguarded)))
    }

    fn region_fault(&self) -> Option<String> {
        let regions = self.regions_off_quota().map(|(label, pieces)| (quoted(label), pieces));
        let total = Natural::from_usize(self.regions_off_quota().count());
        quota_fault("region", self.problem.get_per_region()?, regions, &total)
    }
}

/// The quota of each row or of each column, and how the pieces keep to it.
#[derive(Clone, Debug)]
struct LineQuota {
    quota: u64,
    lines: Natural,
    /// How many pieces there are on each line that has any.
    pieces: BTreeMap<Natural, usize>,
}

impl LineQuota {
    fn new(quota: u64, lines: &Natural, position: &Position, line_of: fn(&Square) -> &Natural) -> Self {
        let mut pieces = BTreeMap::new();
        for (square, _) in position.pieces() {
            *pieces.entry(line_of(square).clone()).or_default() += 1;
        }
        Self { quota, lines: lines.clone(), pieces }
    }

    /// The lines that are off the quota. However long the board is, each comes without a long search.
    fn lines_off(&self) -> Box<dyn Iterator<Item = (Natural, usize)> + '_> {
        if self.quota == 0 {
            return Box::new(self.pieces.iter().map(|(line, &pieces)| (line.clone(), pieces)));
        }
        let lines = std::iter::successors(Some(Natural::from(1)), |line| Some(line + 1));
        let with_pieces = lines.take_while(|line| *line <= self.lines).map(|line| {
            let pieces = self.pieces.get(&line).copied().unwrap_or(0);
            (line, pieces)
        });
        Box::new(with_pieces.filter(|&(_, pieces)| pieces as u64 != self.quota))
    }

    fn count_off(&self) -> UBig {
        if self.quota == 0 {
            return self.pieces.len().into();
        }
        &self.lines.0 - self.pieces.values().filter(|&&pieces| pieces as u64 == self.quota).count()
    }

    fn fault(&self, noun: &str, origin: u64) -> Option<String> {
        let lines = self.lines_off().map(|(line, pieces)| (abridged(&Natural(line.0 - 1u8 + origin)), pieces));
        quota_fault(noun, self.quota, lines, &Natural(self.count_off()))
    }
}

/// The sentence for `total` lines or regions that are off their quota, each with its name and its pieces.
fn quota_fault(noun: &str, quota: u64, off: impl Iterator<Item = (String, usize)>, total: &Natural) -> Option<String> {
    if total.equals(0) {
        return None;
    }
    let findings = off.map(|(name, pieces)| format!("{noun} {name} has {pieces}"));
    Some(format!("each {noun} needs {}: {}", counted(quota, "piece"), first_few(findings, total)))
}

/// The first of `total` things, and how many more there are.
fn first_few(things: impl Iterator<Item = String>, total: &Natural) -> String {
    let named: Vec<String> = things.take(NAMED).collect();
    let more = Natural(&total.0 - named.len());
    if more.equals(0) { named.join(", ") } else { format!("{}, and {} more", named.join(", "), abridged(&more)) }
}
