//! Bishops on a square board, and rooks, line by line.
//!
//! Take the diagonals of one colour in one direction, shortest first. Each crosses all the other diagonals that the
//! earlier ones cross: they are a Ferrers board. So a bishop on a diagonal of length h has h − j squares left by j
//! earlier bishops, wherever those stand. The time is proportional to the side times the number of pieces.

use dashu_int::UBig;

use crate::{
    algebra::polynomial::{product, product_term},
    base::error::Result,
    geometry::lattice::Lattice,
    plan::{
        method::{Method, Planning},
        offer::Plan,
        query::{Counts, Query, Wanted},
        route::MethodInfo,
    },
    work::{
        cost::{self, Cost},
        job::Job,
    },
};

pub(crate) struct Ferrers;

static FERRERS: MethodInfo = MethodInfo {
    name: "ferrers",
    description: "a count line by line",
    shares: &[],
    heading: "Go through the lines, shortest first",
    account: "Each line holds at most one piece. Take the lines of one direction from the shortest to the longest: then \
              every earlier piece attacks exactly one square of the next line, wherever it stands. So only the number \
              of pieces so far matters. The two colours are counted apart, since they never attack each other.",
};

const MAX_LINES: usize = 1 << 20;

/// The lengths of its lines, ascending.
type LineLengths = Vec<UBig>;

impl Method for Ferrers {
    fn info(&self) -> &'static MethodInfo {
        &FERRERS
    }

    fn count(&self, query: &Query, _: &mut Planning) -> Option<Plan<Counts>> {
        let lattice = query.one_kind().filter(|lattice| lattice.is_unblocked())?;
        let boards = ferrers_boards(lattice)?;
        let lines: usize = boards.iter().map(Vec::len).sum();
        let most = if query.pieces().is_some() { query.total()?.min(lines) } else { lines };
        let cost = ferrers_cost(query, lines, most);
        let query = query.clone();
        Some(Plan::new(&FERRERS, cost, move |job| {
            let line_job = job.part(1.0 / lines.max(1) as f64);
            let mut colours = job.try_map(boards, |board| by_number(&board, most, &query, line_job))?;
            colours.resize(2, vec![UBig::ONE]);
            if query.wanted == Wanted::Any {
                return Ok(query.reduced([colours.iter().map(|counts| counts.iter().sum::<UBig>()).product()]));
            }
            if query.wants_every_number() {
                return Ok(query.counts_from(product(&colours[0], &colours[1], most + 1, job.part(0.0))?));
            }
            let count =
                if query.total() == Some(most) { product_term(&colours[0], &colours[1], most) } else { UBig::ZERO };
            Ok(query.reduced([count]))
        }))
    }
}

fn ferrers_cost(query: &Query, lines: usize, most: usize) -> Cost {
    let [rows, columns] = query.board().sides();
    let length_bits = cost::bits(rows.max(columns));
    let terms = most as f64 + 1.0;
    let bits = query.bits(2.0 * most as f64 * length_bits);
    let along_lines = lines as f64 * terms * cost::multiply(bits / 4.0, length_bits);
    let products = if matches!(query.wanted, Wanted::EachUpTo(_)) { terms * terms / 4.0 } else { terms };
    let joining_colours = products * cost::multiply(bits / 4.0, bits / 4.0);
    Cost { seconds: along_lines + joining_colours, bytes: terms * (100.0 + bits / 2.0) }
}

/// The one or two Ferrers boards that the free squares make up.
fn ferrers_boards(lattice: &Lattice) -> Option<Vec<LineLengths>> {
    let [rows, columns] = lattice.sides();
    let side = usize::try_from(rows.min(columns)).ok().filter(|&side| side <= MAX_LINES)?;
    if lattice.piece.is("rook") {
        return rook_boards(lattice);
    }
    if !(lattice.piece.is("bishop") && lattice.is_square() && lattice.is_flat()) {
        return None;
    }
    let colours = match lattice.parity {
        Some(is_odd) => vec![is_odd],
        None => vec![false, true],
    };
    Some(colours.into_iter().map(|is_odd| diagonals(side, is_odd)).collect())
}

/// The whole board; or on one colour the even rows and the odd ones, which share no column. This is kept apart from the
/// formula for rooks, which it verifies.
fn rook_boards(lattice: &Lattice) -> Option<Vec<LineLengths>> {
    let board =
        |[rows, columns]: [UBig; 2]| Some(vec![(&rows).max(&columns).clone(); rows.min(columns).try_into().ok()?]);
    let [rows, columns] = lattice.sides();
    let Some(is_odd) = lattice.parity else { return Some(vec![board([rows.clone(), columns.clone()])?]) };
    let even_and_odd = |side: &UBig| [side - side / 2u8, side / 2u8];
    let mut columns = even_and_odd(columns);
    if is_odd {
        columns.reverse();
    }
    even_and_odd(rows).into_iter().zip(columns).map(|sides| board(sides.into())).collect()
}

/// The diagonal of length h has row + column = h − 1, and its mirror image has the same colour.
fn diagonals(side: usize, is_odd: bool) -> LineLengths {
    let mut lengths = Vec::new();
    for length in (1 + usize::from(is_odd)..=side).step_by(2) {
        lengths.push(length.into());
        if length < side {
            lengths.push(length.into());
        }
    }
    lengths
}

/// The placements of up to `most` pieces.
fn by_number(board: &LineLengths, most: usize, query: &Query, line_job: Job) -> Result<Vec<UBig>> {
    let mut counts = vec![UBig::ONE];
    for length in board {
        if counts.len() <= most {
            counts.push(UBig::ZERO);
        }
        for earlier in (0..counts.len() - 1).rev() {
            if *length > earlier.into() {
                let with_one_more = &counts[earlier] * (length - earlier);
                counts[earlier + 1] += with_one_more;
            }
        }
        counts = query.reduced(counts);
        line_job.advance(1.0)?;
    }
    Ok(counts)
}
