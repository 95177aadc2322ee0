//! The OEIS's requirements for a b-file. A missing term is an error, and any other violation gets one remark.

use knights::{Board, Error, Natural, internal::abridged};

use crate::sink::Sink;

/// The OEIS does not accept longer terms.
const MAX_DIGITS: usize = 1000;

#[derive(Default)]
pub(crate) struct Bfile {
    next_index: Option<Natural>,
    has_gap: bool,
    has_long_term: bool,
}

impl Bfile {
    pub fn check_index(&mut self, index: &Natural, sink: &impl Sink) {
        if self.has_gap {
            return;
        }
        if self.next_index.as_ref().is_some_and(|expected| expected != index) {
            self.has_gap = true;
            sink.note("a b-file needs consecutive indices, which these boards do not give; `knights table` does");
        }
        self.next_index = Some(index + 1);
    }

    pub fn check_length(&mut self, digits: usize, sink: &impl Sink) {
        if digits > MAX_DIGITS && !self.has_long_term {
            self.has_long_term = true;
            sink.note(&format!(
                "some terms have over {MAX_DIGITS} digits, which is more than the OEIS accepts in a b-file"
            ));
        }
    }
}

/// The error for a board that has no placement. `next_side` is the next side that has one, if that is known.
pub(crate) fn missing_term(board: &Board, next_side: Option<&Natural>) -> Error {
    let advice = match next_side {
        Some(side) => format!("start the table at {}", abridged(side)),
        None => "use another format".into(),
    };
    let [rows, columns] = [board.rows(), board.columns()].map(abridged);
    Error::invalid(format!("a b-file holds only integers, but the board {rows}x{columns} has no placement; {advice}"))
}
