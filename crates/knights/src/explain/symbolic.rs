//! Hand calculations with letters for the sides, for formulas and for boards whose sides are too long to write.

use dashu_int::UBig;

use super::{
    choices::{ROOKS_HEADING, rooks_text},
    dimensions::Dimensions,
    ending,
    quantity::Quantity,
    scene,
    step::{Step, step},
    three::Triples,
    two::{
        changes::Removal,
        directions::Directions,
        knights,
        pairs::{Order, all_pairs_step, conflicts},
    },
    words::{MAX_AREA_BITS, MAX_TERMS, bracketed, is_writable, stated, sum, worked},
};
use crate::{
    algebra::formula::Shape,
    base::parse::counted,
    geometry::lattice::Lattice,
    problem::{Problem, piece::Piece},
    work::cost,
};

/// Steps, and the expression that they arrive at.
pub(super) struct Symbolic {
    pub steps: Vec<Step>,
    pub expression: String,
}

/// The derivation of a formula. `None` if it cannot be derived by hand.
pub(super) fn for_shape(problem: &Problem, shape: &Shape) -> Option<Symbolic> {
    if problem.get_up_to().is_some() || problem.board().only_colour().is_some() {
        return None;
    }
    let pieces = Pieces::of(problem)?;
    let ample = pieces.ample_side();
    let (size, sides) = match shape {
        Shape::Square => ([ample.clone(), ample], ['n', 'n'].map(Quantity::letter)),
        Shape::Rectangle => ([ample.clone(), ample], ['r', 'c'].map(Quantity::letter)),
        Shape::Rows(rows) => {
            ([rows.0.clone(), ample + &rows.0], [Quantity::number(rows.0.clone()), Quantity::letter('c')])
        }
    };
    if !size.iter().all(is_writable) {
        return None;
    }
    let board = Dimensions { lattice: Lattice::new(&problem.board().resized(size), &pieces.moves), sides };
    Solver { problem, pieces, board }.derive("")
}

/// The derivation of a count, before any symmetry or modulus, if a side is too long to write.
pub(super) fn for_long_sides(problem: &Problem) -> Option<Symbolic> {
    let lengths = [&problem.board().rows().0, &problem.board().columns().0];
    let is_long = lengths.map(|length| cost::bits(length) > MAX_AREA_BITS / 2.0);
    if is_long == [false; 2] || lengths.iter().any(|length| length.is_zero()) || !problem.placed().is_empty() {
        return None;
    }
    let pieces = Pieces::of(problem)?;
    if cost::bits(&pieces.ample_side()) > MAX_AREA_BITS / 2.0 {
        return None;
    }
    let letters = if lengths[0] == lengths[1] { ['n', 'n'] } else { ['r', 'c'] };
    let sides = [0, 1].map(|axis| {
        if is_long[axis] { Quantity::letter(letters[axis]) } else { Quantity::number(lengths[axis].clone()) }
    });
    let board = Dimensions { lattice: Lattice::new(problem.board(), &pieces.moves), sides };
    Solver { problem, pieces, board }.derive(" A letter stands for a side that is too long to write out here.")
}

/// The pieces of a problem without covers, quotas or weights.
struct Pieces {
    /// The kinds of which there is at least one piece.
    kinds: Vec<Piece>,
    /// One piece with the moves of all kinds.
    moves: Piece,
    number: UBig,
}

impl Pieces {
    /// `None` unless the problem has an exact, positive number of pieces, and no covers, quotas or weights.
    fn of(problem: &Problem) -> Option<Self> {
        if !problem.is_only_peaceful() {
            return None;
        }
        let mut kinds = Vec::new();
        let mut total = UBig::ZERO;
        for (kind, number) in problem.kinds().into_iter().zip(problem.numbers()?) {
            if !number.equals(0) {
                kinds.push(kind);
                total += number.0;
            }
        }
        if kinds.is_empty() {
            return None;
        }
        let moves = Piece::union(&kinds);
        if is_writable(&total) { Some(Self { kinds, moves, number: total }) } else { None }
    }

    /// A side long enough that every leap fits and that three leaps cannot go round a wrapped board.
    fn ample_side(&self) -> UBig {
        self.moves.reach() * 3u8 + 3u8
    }
}

struct Solver<'a> {
    problem: &'a Problem,
    pieces: Pieces,
    board: Dimensions,
}

impl Solver<'_> {
    /// Derives the count. `note` is added to the sentence about the sides.
    fn derive(&self, note: &str) -> Option<Symbolic> {
        let Symbolic { mut steps, expression: squares } = self.squares(note);
        let count = match u8::try_from(&self.pieces.number) {
            Ok(1) => one_piece(&squares),
            Ok(2) => self.two_pieces(&squares)?,
            _ if self.pieces.kinds.iter().all(|kind| kind.is("rook")) => self.with_labels(self.rooks()?),
            Ok(3) if self.pieces.kinds.len() == 1 => {
                let triples = Triples::by_bands(&self.board)?;
                self.with_labels(Symbolic { expression: triples.expression(), steps: triples.steps })
            }
            _ => return None,
        };
        steps.extend(count.steps);
        Some(Symbolic { steps, expression: count.expression })
    }

    /// Counts the free squares.
    fn squares(&self, note: &str) -> Symbolic {
        let lattice = &self.board.lattice;
        let [rows, columns] = &self.board.sides;
        let mut text = format!("The board has {} and {}.{note}", counted(rows, "row"), counted(columns, "column"));
        let mut squares = if self.board.is_square() { "n^2".into() } else { format!("{rows} × {columns}") };
        let mut equations = vec![stated("squares", &squares)];
        if let Some(colour) = self.problem.board().only_colour() {
            text += &format!(" Only the {colour} squares may hold a piece.");
            squares = scene::half(&squares, lattice);
            equations.push(stated(&format!("{colour} squares"), &squares));
        }
        if !lattice.holes.is_empty() {
            text += &scene::blocked_in_words(lattice);
            squares = format!("{squares} − {}", lattice.holes.len());
            equations.push(stated("free squares", &squares));
        }
        Symbolic { steps: vec![step("Count the squares", text, equations)], expression: squares }
    }

    fn rooks(&self) -> Option<Symbolic> {
        if !self.board.lattice.is_unblocked() || self.board.lattice.parity.is_some() {
            return None;
        }
        let [rows, columns] = &self.board.sides;
        let k = &self.pieces.number;
        let expression = format!("C({rows}, {k}) × C({columns}, {k}) × {k}!");
        Some(Symbolic {
            steps: vec![step(ROOKS_HEADING, rooks_text(), [stated("placements", &expression)])],
            expression,
        })
    }

    /// Multiplies the placements of identical pieces by k! if the problem's pieces are labelled.
    fn with_labels(&self, mut count: Symbolic) -> Symbolic {
        if self.problem.is_labelled() {
            count.expression = format!("{}! × {}", self.pieces.number, bracketed(&count.expression));
            count.steps.push(ending::labels_step(Some(stated(ending::LABELLED, &count.expression))));
        }
        count
    }

    fn two_pieces(&self, squares: &str) -> Option<Symbolic> {
        let attacking = self.attacking_pairs()?;
        let ordered = format!("{} × ({squares} − 1)", bracketed(squares));
        let mut text = String::new();
        let (all, safe) = if self.problem.is_labelled() || self.pieces.kinds.len() > 1 {
            text += "The two pieces can swap places, so each attacking pair counts twice. ";
            let all = all_pairs_step(Order::Counted, stated("all ordered pairs", &ordered));
            (all, format!("{ordered} − 2 × {}", attacking.expression))
        } else {
            let all = all_pairs_step(Order::Ignored, worked("all pairs", ordered + " / 2", format!("C({squares}, 2)")));
            (all, format!("C({squares}, 2) − {}", attacking.expression))
        };
        let mut steps = vec![all];
        steps.extend(attacking.steps);
        steps.push(step("Subtract", text + "All other pairs are safe.", [stated("safe pairs", &safe)]));
        Some(Symbolic { steps, expression: safe })
    }

    /// Counts the attacking pairs. The expression can be used as a factor without further brackets.
    fn attacking_pairs(&self) -> Option<Symbolic> {
        let lattice = &self.board.lattice;
        if lattice.parity.is_some() {
            if lattice.has_attacks() {
                return None;
            }
            let text = "No move joins two squares of one colour.";
            let none = step("Count the attacking pairs", text, [stated("attacking pairs", 0)]);
            return Some(Symbolic { steps: vec![none], expression: "0".into() });
        }
        let mut pairs = if lattice.piece.is("knight") && lattice.is_flat() {
            let (step, expression) = knights::blocks_in_letters(&self.board);
            Symbolic { steps: vec![step], expression }
        } else {
            self.by_direction()?
        };
        if !lattice.holes.is_empty() {
            pairs.steps[0].text.insert_str(0, "Start with no squares blocked. ");
            let complete = Lattice::complete(lattice.axes.clone(), &lattice.piece, None);
            let removal = Removal::of_blocked(&complete, &lattice.holes).filter(|_| lattice.walls.is_empty())?;
            let after = removal.expression(&pairs.expression);
            pairs.steps.push(removal.step(stated("attacking pairs", &after)));
            pairs.expression = bracketed(&after);
        }
        Some(pairs)
    }

    fn by_direction(&self) -> Option<Symbolic> {
        let directions = Directions(&self.board);
        if !directions.has_plain_rides() {
            return None;
        }
        let list = directions.list().filter(|list| list.len() <= MAX_TERMS)?;
        let kinds = &self.pieces.kinds;
        let pieces = [&kinds[0], &kinds[kinds.len() - 1]];
        let mut text = format!("{} {}", conflicts(pieces, &self.problem.kinds()), directions.account());
        if !self.board.lattice.is_flat() {
            text += " Where the edges are joined, a leap can start from every line, so subtract nothing from that \
                side.";
        }
        let total = sum(list.iter().map(|direction| &direction.expression));
        let mut equations: Vec<String> =
            list.iter().map(|direction| stated(&direction.label, &direction.expression)).collect();
        equations.push(stated("attacking pairs", &total));
        Some(Symbolic {
            steps: vec![step("Count the attacking pairs", text, equations)],
            expression: bracketed(&total),
        })
    }
}

fn one_piece(squares: &str) -> Symbolic {
    let step =
        step("Choose the square", "One piece can stand on any of these squares.", [stated("placements", squares)]);
    Symbolic { steps: vec![step], expression: squares.into() }
}
