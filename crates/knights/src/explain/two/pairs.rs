//! The steps for two pieces, from all pairs to the safe ones.

use dashu_int::UBig;

use super::{
    changes,
    directions::{Directions, add_up},
    knights,
};
use crate::{
    algebra::arithmetic::pairs,
    explain::{
        bands::Bands,
        census::{Census, Sight},
        dimensions::Dimensions,
        scene::Scene,
        step::{Calculation, Step, step},
        words::{kind_name, moves, piece_name, worked},
    },
    geometry::{
        axis::Axis,
        grid::{self, Grid},
        lattice::Lattice,
    },
    problem::piece::Piece,
    work::cost,
};

/// Whether it matters which piece is on which square.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::explain) enum Order {
    Ignored,
    Counted,
}

/// Counts the placements of the two pieces that are left. `None` if that would be slow.
pub(in crate::explain) fn safe_pairs(scene: &Scene, order: Order) -> Option<Calculation> {
    let lattices = &scene.setting.lattices;
    let first = &lattices[0];
    let second = &lattices[lattices.len() - 1];
    let board = Lattice::new(scene.problem.board(), &first.piece.and(&second.piece));
    let moves = conflicts([&first.piece, &second.piece], &scene.problem.kinds());
    if first.holes != second.holes {
        return square_by_square(scene, &board, &moves);
    }
    let is_plain = board.is_flat_and_full() && first.holes.is_empty();
    let mut on_plain_board = on_plain_board(&board, &moves)?;
    if !is_plain {
        on_plain_board.steps[0].text.insert_str(0, "Start with an ordinary, empty board of this size. ");
    }
    let attacking = changes::follow(on_plain_board, &board, &first.holes)?;
    let all = all_pairs(&first.free_squares(), order);
    let safe = subtract(&all.value, &attacking.value, order);
    Some(all.then(attacking).then(safe))
}

/// For two knights on a flat, complete board: the attacking pairs once more, square by square.
pub(in crate::explain) fn second_way(scene: &Scene) -> Option<Step> {
    let board = scene.lattice();
    let are_two_knights = board.piece.is("knight") && scene.setting.left == Some(vec![2u8.into()]);
    if !are_two_knights || !board.is_flat_and_full() || !board.has_attacks() {
        return None;
    }
    Some(Bands::new(&Dimensions::in_numbers(board))?.step("A second way to count the attacking pairs"))
}

/// Subtracts the attacking pairs, which are unordered, from all pairs, which may be ordered.
fn subtract(all: &UBig, attacking: &UBig, order: Order) -> Calculation {
    let mut text = String::new();
    let mut equations = Vec::new();
    let mut taken_away = attacking.clone();
    if order == Order::Counted {
        taken_away *= 2u8;
        text += "The two pieces can swap places, so each attacking pair counts twice. ";
        equations.push(worked("attacking ordered pairs", format!("2 × {attacking}"), &taken_away));
    }
    let safe = all - &taken_away;
    equations.push(worked("safe pairs", format!("{all} − {taken_away}"), &safe));
    Calculation::of(step("Subtract", text + "All other pairs are safe.", equations), safe)
}

/// The step that counts all pairs, with its equation.
pub(in crate::explain) fn all_pairs_step(order: Order, equation: String) -> Step {
    let text = match order {
        Order::Ignored => {
            "Choose one square, then another. The two pieces are identical, so this counts each pair \
            twice. Divide by 2."
        }
        Order::Counted => {
            "Choose a square for the first piece, then another for the second. The pieces are different, so the \
             order matters."
        }
    };
    step("Count all pairs", text, [equation])
}

fn all_pairs(squares: &UBig, order: Order) -> Calculation {
    let product = if squares.is_zero() { "0".into() } else { format!("{squares} × {}", squares - 1u8) };
    let all = if order == Order::Counted { pairs(squares) * 2u8 } else { pairs(squares) };
    let equation = match order {
        Order::Ignored => worked("all pairs", product + " / 2", &all),
        Order::Counted => worked("all ordered pairs", product, &all),
    };
    Calculation::of(all_pairs_step(order, equation), all)
}

/// Says how the two pieces move, and so which pairs of squares are attacking pairs.
pub(in crate::explain) fn conflicts([first, second]: [&Piece; 2], kinds: &[Piece]) -> String {
    if first == second {
        return moves(&piece_name(first), first);
    }
    let [first, second] = [first, second].map(|piece| moves(&kind_name(piece, kinds), piece));
    format!("{first} {second} A pair of squares is an attacking pair if either piece can move from one to the other.")
}

/// The attacking pairs as if the board were flat and complete.
fn on_plain_board(board: &Lattice, moves: &str) -> Option<Calculation> {
    let axes = board.axes.clone().map(|axis| Axis { wraps: false, ..axis });
    let plain = Lattice::complete(axes, &board.piece, None);
    if board.piece.is("knight") {
        return Some(knights::blocks_in_numbers(&plain));
    }
    let directions = Directions(&Dimensions::in_numbers(&plain));
    let (equations, pairs) = add_up(&directions.list()?);
    let text = format!("{moves} {}", directions.account());
    Some(Calculation::of(step("Count the attacking pairs", text, equations), pairs))
}

/// Counts the placements of two kinds when the placed pieces leave different squares available to each.
fn square_by_square(scene: &Scene, board: &Lattice, moves: &str) -> Option<Calculation> {
    let first = &scene.setting.lattices[0];
    let second = &scene.setting.lattices[1];
    let onto_second = Lattice { holes: second.holes.clone(), ..board.clone() };
    let sight = Sight::new(&onto_second, cost::approximate(&board.area()))?;
    let grid = Grid::new(first)?;
    let room = usize::try_from(second.free_squares()).ok()?;
    let left_by = |point| room - usize::from(!second.holes.contains(&point)) - sight.attacked(&point).len();
    let census = Census::of(grid.free_cells().map(|cell| (left_by(grid::point(cell)), UBig::ONE)))?;
    let [first, second] = [first, second].map(|lattice| kind_name(&lattice.piece, &scene.problem.kinds()));
    let text = format!(
        "{moves} Put {first} on each of its squares in turn, and count the squares that stay safe for {second}. \
         Below, a × b means that a squares for {first} each leave b safe squares."
    );
    let equation = worked("safe pairs", census.products(), census.total());
    Some(Calculation::of(step("Go square by square", text, [equation]), census.total().to_number()?))
}
