//! The pairs of pieces that attack each other, and the direction in which each pair's line is drawn.

use std::collections::BTreeSet;

use knights::{Board, Check, Counter, Natural, PlacedPiece, Position, Square, Wrap};
use serde_json::{Value, json};

use crate::window::Window;

/// The most pairs that are named under the board.
const NAMED_PAIRS: usize = 6;

/// The offset from one square to another.
#[derive(Clone, Copy, Default)]
struct Offset {
    down: i64,
    right: i64,
}

pub fn describe(check: &Check, window: &Window) -> Value {
    let names = check.attacks().take(NAMED_PAIRS).map(|pair| json!(pair.map(|square| window.name(square))));
    json!({ "count": check.attacks().len(), "names": names.collect::<Value>(), "drawn": drawn(check, window) })
}

/// The pairs of which at least one piece is drawn.
fn drawn(check: &Check, window: &Window) -> Vec<Value> {
    let flat = check_without_joins(check.position());
    let direct: Option<BTreeSet<[&Square; 2]>> = flat.as_ref().map(|flat| flat.attacks().collect());
    let mut clashes = Vec::new();
    for pair in check.attacks() {
        let [from, to] = pair.map(|square| window.place(square));
        let is_direct = direct.as_ref().is_none_or(|direct| direct.contains(&pair));
        let offset = match (from, to) {
            (None, None) => continue,
            (Some(_), Some(_)) if is_direct => direct_offset(pair),
            (Some(_), Some(_)) => offset_across_joins(pair, check.position()),
            _ => Offset::default(),
        };
        clashes.push(json!({ "from": from, "to": to, "down": offset.down, "right": offset.right }));
    }
    clashes
}

/// The attacks that do not cross a joined edge. `None` on a flat board.
fn check_without_joins(position: &Position) -> Option<Check> {
    if position.board().wrapping() == Wrap::None {
        return None;
    }
    let flat = Position::new(position.board().clone().wrap(Wrap::None), position.pieces().to_vec()).ok()?;
    Counter::new().check(&flat).ok()
}

/// The offset on the flat board. Both squares must be drawn, so that their coordinates are small.
fn direct_offset([from, to]: [&Square; 2]) -> Offset {
    let small = |number: &Natural| number.to_u64().unwrap_or(0) as i64;
    Offset { down: small(to.row()) - small(from.row()), right: small(to.column()) - small(from.column()) }
}

/// The shortest offset across joined edges that is a move of either piece. If there is none, as for a ride that goes
/// round many times, it is the shortest offset of all.
fn offset_across_joins(pair: [&Square; 2], position: &Position) -> Offset {
    let direct = direct_offset(pair);
    let board = position.board();
    let window = Window::new(board);
    let wrap = board.wrapping();
    let shifts = |is_joined: bool, side: u64| if is_joined { vec![0, -(side as i64), side as i64] } else { vec![0] };
    let mut ways = Vec::new();
    for down in shifts(window.has_all_rows() && matches!(wrap, Wrap::TopBottom | Wrap::Both), window.rows) {
        for right in shifts(window.has_all_columns() && matches!(wrap, Wrap::LeftRight | Wrap::Both), window.columns) {
            if down != 0 || right != 0 {
                ways.push(Offset { down: direct.down + down, right: direct.right + right });
            }
        }
    }
    ways.sort_by_key(|way| way.down.pow(2) + way.right.pow(2));

    let pieces: Vec<&PlacedPiece> =
        position.pieces().iter().filter(|(square, _)| pair.contains(&square)).map(|(_, placed)| placed).collect();
    let by_move = ways.iter().find(|&&way| pieces.iter().any(|placed| is_move(placed, way)));
    by_move.or(ways.first()).copied().unwrap_or(direct)
}

/// Whether the offset is a move of the piece, tested on a board that the offset spans from corner to corner.
fn is_move(placed: &PlacedPiece, offset: Offset) -> bool {
    let rows = offset.down.unsigned_abs() + 1;
    let columns = offset.right.unsigned_abs() + 1;
    let Some(piece) = placed.piece() else { return rows == 2 && columns == 2 };
    let attacked = Board::new(rows, columns).and_then(|board| piece.attacks(&board, &Square::new(1, 1)));
    attacked.is_ok_and(|squares| squares.contains(&Square::new(rows, columns)))
}
