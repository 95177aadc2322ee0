//! Non-attacking placements in order, by a search that backtracks as soon as too few pieces can still fit.

use std::sync::Arc;

use super::{assembly::Added, choices::Choices, leapers::Leapers, mixed::Mixed};
use crate::{
    base::error::Result,
    geometry::{
        grid::{self, Cell},
        lattice::Lattice,
    },
    work::cost::{Cost, NANOSECOND},
};

/// The time for looking at one square.
const LOOK_SECONDS: f64 = 25.0 * NANOSECOND;
const LOOKS_PER_REPORT: f64 = 2e5;

pub(crate) struct DepthFirst {
    /// `None` once the search is over.
    open_choices: Option<Box<dyn Choices>>,
    /// The pieces to put down; `None` for any number.
    pieces: Option<usize>,
    choices: Vec<ChosenPiece>,
    /// Whether those choices are a placement that has yet to be returned.
    is_due: bool,
    last_placed: Option<Cell>,
    found: u64,
    /// The squares that it has looked at since its last report.
    looks: f64,
}

struct ChosenPiece {
    number: u32,
    /// The placements that had been found when it was made.
    found_before: u64,
    /// Whether the choices before it are a placement that has yet to be returned.
    is_parent_due: bool,
}

impl DepthFirst {
    /// The cost of [`Self::new`].
    pub fn cost(kinds: &[Lattice]) -> Cost {
        match kinds {
            [only] if only.piece.is_leaper() => Leapers::cost(only),
            _ => Mixed::cost(kinds),
        }
    }

    /// `numbers` has the pieces of each kind, unless any number will do. It may use this many bytes to backtrack
    /// sooner.
    pub fn new(kinds: &[Arc<Lattice>], numbers: Option<Vec<usize>>, last_placed: Option<Cell>, bytes: f64) -> Self {
        let pieces = numbers.as_ref().map(|numbers| numbers.iter().sum());
        let open_choices: Box<dyn Choices> = match kinds {
            [only] if only.piece.is_leaper() => Box::new(Leapers::new(only, bytes)),
            _ => Box::new(Mixed::new(kinds, numbers)),
        };
        let is_due = pieces.unwrap_or(0) == 0;
        Self {
            open_choices: Some(open_choices),
            pieces,
            choices: Vec::new(),
            is_due,
            last_placed,
            found: 0,
            looks: 0.0,
        }
    }

    /// Whether its bounds cannot decide at the start if the pieces fit, so that the search may find nothing.
    pub fn may_search_in_vain(&self) -> bool {
        match (&self.open_choices, self.pieces) {
            (Some(open_choices), Some(pieces)) => open_choices.may_search_in_vain(pieces),
            _ => false,
        }
    }

    /// The next placement. `report` receives the seconds that are spent; if it fails, a later call carries on.
    pub fn next(&mut self, report: &mut dyn FnMut(f64) -> Result<()>) -> Result<Option<Vec<Added>>> {
        while let Some(open_choices) = &mut self.open_choices {
            let wanted = self.pieces.map(|pieces| pieces - self.choices.len());
            self.looks += 1.0 + open_choices.take_looks();
            if self.looks > LOOKS_PER_REPORT {
                report(std::mem::take(&mut self.looks) * LOOK_SECONDS)?;
            }
            if wanted != Some(0) && open_choices.may_fit(wanted.unwrap_or(1)) {
                let number = open_choices.put_next();
                // A placement sorts before an extension only if the new piece comes after all its pieces, the placed
                // ones included.
                let comes_now = self.is_due
                    && self.last_placed.is_none_or(|last| open_choices.piece(number).square > grid::square(last));
                let placement = comes_now.then(|| placement(&self.choices, open_choices.as_ref()));
                self.choices.push(ChosenPiece {
                    number,
                    found_before: self.found,
                    is_parent_due: self.is_due && !comes_now,
                });
                self.is_due = wanted.is_none_or(|wanted| wanted == 1);
                if placement.is_some() {
                    return Ok(placement);
                }
            } else if std::mem::take(&mut self.is_due) {
                self.found += 1;
                return Ok(Some(placement(&self.choices, open_choices.as_ref())));
            } else if let Some(choice) = self.choices.pop() {
                self.is_due = choice.is_parent_due;
                let was_in_vain = choice.found_before == self.found;
                open_choices.take_back(choice.number, wanted.filter(|_| was_in_vain));
            } else {
                self.open_choices = None;
            }
        }
        Ok(None)
    }
}

fn placement(choices: &[ChosenPiece], board: &dyn Choices) -> Vec<Added> {
    choices.iter().map(|choice| board.piece(choice.number)).collect()
}
