//! The first steps of an explanation: the free squares, and those that the placed pieces leave available.

use std::cmp::Ordering;

use dashu_int::{UBig, ops::BitTest};

use super::{
    census::is_quick,
    step::{Step, step},
    words::{MAX_AREA_BITS, kind_name, stated, worked},
};
use crate::{
    base::parse::counted,
    geometry::lattice::Lattice,
    problem::{Problem, number::Number},
    question::setting::{Setting, bare_lattice},
    work::cost,
};

/// An army with more leaps and rides than this is too slow to set up.
const MAX_MOVES: usize = 2000;

/// A problem without covers or quotas, with its board set up for counting by hand.
pub(super) struct Scene {
    pub problem: Problem,
    /// The board before any piece is placed, with the moves of the first kind.
    pub board: Lattice,
    pub setting: Setting,
}

impl Scene {
    /// `None` if the board's numbers are too long to write, if setting it up is slow, or if placed pieces attack each
    /// other.
    pub fn new(problem: &Problem) -> Option<Self> {
        // A table with a line for each number of pieces may ask for fewer pieces than are already placed.
        problem.validate().ok()?;
        let board = lattice_if_quick(problem)?;
        let Ok(Ok(setting)) = Setting::again(problem) else {
            return None;
        };
        Some(Self { problem: problem.clone(), board, setting })
    }

    /// The scene of a question that ignores the problem's number of pieces.
    pub fn for_any_number(problem: &Problem) -> Option<Self> {
        Self::new(&problem.clone().number(Number::Max))
    }

    /// The squares available to the first kind that has pieces left to place.
    pub fn lattice(&self) -> &Lattice {
        &self.setting.lattices[0]
    }

    pub fn steps(&self) -> Vec<Step> {
        let mut steps = vec![squares(&self.problem, &self.board)];
        if self.setting.placed > 0 {
            steps.push(self.placed());
        }
        steps
    }

    fn placed(&self) -> Step {
        const HEADING: &str = "Start from the placed pieces";
        let kinds = self.problem.kinds();
        let placed = self.setting.placed;
        let verb = if placed == 1 { "is" } else { "are" };
        let mut text = format!("{} {verb} already on the board.", counted(placed, "piece"));
        let mut equations = Vec::new();
        if let Some(left) = &self.setting.left {
            let left: UBig = left.iter().sum();
            equations.push(worked("pieces left", format!("{} − {placed}", &left + placed), &left));
            if left.is_zero() {
                return step(HEADING, text, equations);
            }
        }
        text += " A new piece cannot stand on an occupied square, or on one that a placed piece attacks";
        text += if kinds.len() > 1 { ", or on one from which it would attack a placed piece." } else { "." };
        text += " Count the empty squares that attacks rule out.";
        let free = self.board.free_squares();
        for lattice in &self.setting.lattices {
            let whose = if kinds.len() > 1 { format!(" for {}", kind_name(&lattice.piece, &kinds)) } else { "".into() };
            let left = lattice.free_squares();
            let ruled_out = &free - placed - &left;
            equations.push(stated(&format!("ruled out{whose}"), &ruled_out));
            equations.push(worked(&format!("squares left{whose}"), format!("{free} − {placed} − {ruled_out}"), left));
        }
        step(HEADING, text, equations)
    }
}

/// The board with the moves of the first kind. `None` if its numbers are too long to write or setting it up is slow.
pub(super) fn lattice_if_quick(problem: &Problem) -> Option<Lattice> {
    let board = problem.board();
    let kinds = problem.kinds();
    let moves: usize = kinds.iter().map(|kind| kind.leaps().len() + kind.rides().len()).sum();
    if cost::bits(&board.rows().0) + cost::bits(&board.columns().0) > MAX_AREA_BITS || moves > MAX_MOVES {
        return None;
    }
    let bare = bare_lattice(problem);
    if !is_quick(&bare, looks_to_lay_out(problem, &bare)) {
        return None;
    }
    Some(Lattice::new(board, &kinds[0]))
}

/// Estimates the work of setting up a problem. `bare` is its board with nothing blocked and the moves of all kinds.
fn looks_to_lay_out(problem: &Problem, bare: &Lattice) -> f64 {
    let kinds = problem.kinds().len();
    let placed = problem.placed().len();
    // If only one colour is used, each lattice scans the holes for those of that colour.
    let holes = if bare.parity.is_some() { problem.board().holes.len() } else { 0 };
    let each_lattice = (holes + bare.leaps.len() + bare.rides.len()) as f64;
    if placed == 0 {
        return kinds as f64 * each_lattice;
    }
    let lattices = kinds * (kinds + 2);
    lattices as f64 * each_lattice + (placed * kinds) as f64 * (bare.degree() + 1.0)
}

/// The step that counts the free squares, under any rule.
pub(super) fn squares_alone(problem: &Problem) -> Option<Step> {
    Some(squares(problem, &lattice_if_quick(problem)?))
}

fn squares(problem: &Problem, board: &Lattice) -> Step {
    let [rows, columns] = board.sides();
    let area = board.area();
    let free = board.free_squares();
    let holes = board.holes.len();
    let coloured = &free + holes;
    let mut text = format!("The board has {} and {}.", counted(rows, "row"), counted(columns, "column"));
    let mut equations = vec![worked("squares", format!("{rows} × {columns}"), &area)];
    if let Some(colour) = problem.board().only_colour() {
        text += &format!(" Only the {colour} squares may hold a piece.");
        if area.bit(0) {
            text += " The corners are dark, and there is one more dark square than light.";
        }
        equations.push(worked(&format!("{colour} squares"), half(&area.to_string(), board), &coloured));
    }
    if holes > 0 {
        text += &blocked_in_words(board);
        equations.push(worked("free squares", format!("{coloured} − {holes}"), &free));
    }
    step("Count the squares", text, equations)
}

/// The expression for the squares of the chosen colour, given the expression for all squares.
pub(super) fn half(area: &str, board: &Lattice) -> String {
    let coloured = board.free_squares() + board.holes.len();
    match (coloured * 2u8).cmp(&board.area()) {
        Ordering::Less => format!("({area} − 1) / 2"),
        Ordering::Equal => format!("{area} / 2"),
        Ordering::Greater => format!("({area} + 1) / 2"),
    }
}

/// The sentence that gives the number of blocked squares, with a leading space.
pub(super) fn blocked_in_words(board: &Lattice) -> String {
    let holes = board.holes.len();
    format!(" Of those squares, {holes} {} blocked.", if holes == 1 { "is" } else { "are" })
}
