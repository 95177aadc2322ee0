//! Counts that are simple choices: of squares if no attack is possible, and of rows and columns for rooks.

use dashu_int::UBig;

use super::{
    scene::Scene,
    step::{Calculation, step},
    words::{MAX_TERMS, is_writable_product, stated, sum, worked},
};
use crate::{
    algebra::arithmetic::{factorial, subsets},
    geometry::lattice::Lattice,
};

const BINOMIAL: &str = "C(a, b) is the number of ways to choose b things out of a.";

/// Counts the placements of `pieces` identical pieces, or of any number for `None`, if no attack is possible.
pub(super) fn squares(lattice: &Lattice, pieces: Option<&UBig>) -> Option<Calculation> {
    const HEADING: &str = "Choose the squares";
    let squares = lattice.free_squares();
    let (text, expression) = match pieces {
        Some(k) if k.is_zero() => ("There is one way to add no piece: leave the board as it is.".into(), "1".into()),
        Some(k) if k.is_one() => ("One piece can stand on any of these squares.".into(), squares.to_string()),
        _ if lattice.has_attacks() => return None,
        Some(k) if is_writable_product(k, &squares) => (
            format!("No move joins two of these squares, so every choice of them is safe. {BINOMIAL}"),
            format!("C({squares}, {k})"),
        ),
        None if is_writable_product(&squares, &UBig::ONE) => (
            "No move joins two of these squares, so each can be empty or occupied, independently of the others.".into(),
            format!("2^{squares}"),
        ),
        _ => return None,
    };
    let value = subsets(&squares, pieces, None);
    Some(Calculation::of(step(HEADING, text, [worked("placements", expression, &value)]), value))
}

pub(super) const ROOKS_HEADING: &str = "Choose rows and columns";

pub(super) fn rooks_text() -> String {
    format!(
        "No two rooks may share a row or a column. So for k rooks, choose k rows and k columns. Then match the rows \
         with the columns, which can be done in k! = 1 × 2 × … × k ways. {BINOMIAL}"
    )
}

/// Counts the ways to add `pieces` rooks, or any number for `None`, on a board with nothing blocked.
pub(super) fn rooks(scene: &Scene, pieces: Option<&UBig>) -> Option<Calculation> {
    let is_complete = scene.board.is_unblocked() && scene.board.parity.is_none();
    if !is_complete || !scene.problem.kinds().iter().all(|kind| kind.is("rook")) {
        return None;
    }
    let placed = scene.setting.placed;
    let sides = scene.board.sides();
    let lines = sides.map(|side| side - placed);
    let most = pieces.unwrap_or((&lines[0]).min(&lines[1]));
    if !is_writable_product(most, &scene.board.area()) {
        return None;
    }
    let most = u64::try_from(most).ok()?;

    let mut text = rooks_text();
    let mut equations = Vec::new();
    if placed > 0 {
        text += " Each placed rook uses up one row and one column.";
        equations.push(worked("rows left", format!("{} − {placed}", sides[0]), &lines[0]));
        equations.push(worked("columns left", format!("{} − {placed}", sides[1]), &lines[1]));
    }
    if pieces.is_some() {
        let ways = RookWays::new(&lines, most);
        let product = ways.factors.each_ref().map(UBig::to_string).join(" × ");
        equations.push(worked("placements", format!("{} = {product}", ways.written), ways.value()));
        return Some(Calculation::of(step(ROOKS_HEADING, text, equations), ways.value()));
    }
    if most > MAX_TERMS as u64 {
        return None;
    }
    text += " Add this up over every k.";
    equations.push(stated("with none", 1));
    let mut terms = vec![UBig::ONE];
    for k in 1..=most {
        let ways = RookWays::new(&lines, k);
        equations.push(worked(&format!("with {k}"), &ways.written, ways.value()));
        terms.push(ways.value());
    }
    let total: UBig = terms.iter().sum();
    equations.push(worked("placements", sum(&terms), &total));
    Some(Calculation::of(step(ROOKS_HEADING, text, equations), total))
}

/// The choices of k rows, of k columns, and of how to pair them.
struct RookWays {
    written: String,
    factors: [UBig; 3],
}

impl RookWays {
    fn new([rows, columns]: &[UBig; 2], k: u64) -> Self {
        let choose = |lines: &UBig| subsets(lines, Some(&k.into()), None);
        Self {
            written: format!("C({rows}, {k}) × C({columns}, {k}) × {k}!"),
            factors: [choose(rows), choose(columns), factorial(k)],
        }
    }

    fn value(&self) -> UBig {
        self.factors.iter().product()
    }
}
