//! Groups the squares of a complete board by their distances from its edges, which determine a leaper's moves.

use dashu_int::UBig;

use super::{
    census::{Census, SquareGroup},
    dimensions::Dimensions,
    picture,
    quantity::Quantity,
    step::{Step, step},
    words::sum,
};

/// Longer leaps would give too many kinds of square to list.
const MAX_REACH: usize = 4;

/// How far a row or a column is from the nearer edge.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Depth {
    /// This many lines lie between the line and the edge.
    Outer(usize),
    /// No leap from the line goes off the board.
    Inner,
}

/// All rows, or all columns, of one depth.
struct Band {
    depth: Depth,
    lines: Quantity,
    /// The number of lines as it is written, such as `(8 − 4)`.
    written: String,
    /// One of the lines.
    sample: UBig,
}

/// Squares at the same distances from the edges, with the same number of moves.
struct SquareKind {
    /// The depth of their rows and of their columns. The same depths the other way round may be included.
    depths: [Depth; 2],
    attacks: usize,
    /// The number of squares as rows × columns, with one product for each orientation.
    products: Vec<String>,
    squares: Quantity,
}

pub(super) struct Bands<'a> {
    board: &'a Dimensions,
    reach: usize,
    classes: Vec<SquareKind>,
}

impl<'a> Bands<'a> {
    /// `None` unless the piece has only short leaps and every square is free.
    pub fn new(board: &'a Dimensions) -> Option<Self> {
        let lattice = &board.lattice;
        if !lattice.piece.is_leaper() || !lattice.is_unblocked() || lattice.parity.is_some() {
            return None;
        }
        let reach = usize::try_from(lattice.piece.reach()).ok().filter(|&reach| reach <= MAX_REACH)?;
        let [rows, columns] = [0, 1].map(|axis| bands(board, axis, reach));
        let mut classes: Vec<SquareKind> = Vec::new();
        for row in &rows {
            for column in &columns {
                let attacks = lattice.leap_targets(&[row.sample.clone(), column.sample.clone()]).count();
                let product = format!("{} × {}", row.written, column.written);
                let squares = &row.lines * &column.lines;
                let is_turned =
                    |class: &&mut SquareKind| class.depths == [column.depth, row.depth] && class.attacks == attacks;
                if let Some(class) = classes.iter_mut().find(is_turned) {
                    class.products.push(product);
                    class.squares = &class.squares + &squares;
                } else {
                    classes.push(SquareKind {
                        depths: [row.depth, column.depth],
                        attacks,
                        products: vec![product],
                        squares,
                    });
                }
            }
        }
        Some(Self { board, reach, classes })
    }

    pub fn census(&self) -> Census {
        let group = |class: &SquareKind| SquareGroup { squares: class.squares.clone(), attacks: class.attacks };
        Census(self.classes.iter().map(group).collect())
    }

    /// The step that counts the moves from each kind of square, and from them the attacking pairs.
    pub fn step(&self, heading: &str) -> Step {
        let mut text = String::from(
            "The picture shows how many moves the piece has from each square. Adding them up counts each attacking \
             pair twice, once from each end.",
        );
        if !self.board.lattice.is_flat() {
            text += " Moves continue across the joined edges.";
        }
        if (0..2).any(|axis| self.board.is_letter(axis) && !self.board.lattice.axes[axis].wraps) {
            text += &format!(" The table is valid for sides of at least {}.", 2 * self.reach);
        }
        let mut table = vec![["Kind of square", "How many", "Moves each"].map(String::from).into()];
        for class in &self.classes {
            table.push(vec![self.name(class), Self::how_many(class), class.attacks.to_string()]);
        }
        let step = Step { table, ..step(heading, text, self.census().attacking_pairs()) };
        picture::with_outer_lines(step, self.board, self.reach)
    }

    /// The number of squares, with its calculation if it depends on the board's size.
    fn how_many(class: &SquareKind) -> String {
        if class.depths.contains(&Depth::Inner) {
            format!("{} = {}", sum(&class.products), class.squares)
        } else {
            class.squares.to_string()
        }
    }

    /// The name of a kind of square in the table.
    fn name(&self, class: &SquareKind) -> String {
        use Depth::{Inner, Outer};
        let [row, column] = class.depths;
        // Only a flat board has corners, so only there is an edge split into corners and the rest.
        let other = if self.board.lattice.is_flat() { "rest of the " } else { "" };
        let name = match [row.min(column), row.max(column)] {
            [Outer(0), Outer(0)] => "corner".into(),
            [Outer(0), Outer(1)] => "beside a corner".into(),
            [Outer(1), Outer(1)] => "diagonally beside a corner".into(),
            [Outer(near), Outer(far)] => format!("lines {} and {} from a corner", near + 1, far + 1),
            [Outer(0), Inner] => format!("{other}edge"),
            [Outer(1), Inner] => "one step in from an edge".into(),
            [Outer(near), Inner] => format!("{other}line {} from an edge", near + 1),
            [Inner, _] => "inner".into(),
        };
        // On a narrow board, the squares along its length and those at its ends may have different moves.
        let has_twin = row != column && self.classes.iter().any(|twin| twin.depths == [column, row]);
        if !has_twin {
            name
        } else if row < column {
            name + ", top and bottom"
        } else {
            name + ", left and right"
        }
    }
}

fn bands(board: &Dimensions, axis: usize, reach: usize) -> Vec<Band> {
    let side = &board.sides[axis];
    let length = board.lattice.sides()[axis];
    if board.lattice.axes[axis].wraps {
        return vec![Band { depth: Depth::Inner, lines: side.clone(), written: side.to_string(), sample: UBig::ZERO }];
    }
    let mut bands = Vec::new();
    for depth in (0..reach).filter(|depth| *length > UBig::from(2 * depth)) {
        let is_middle = *length == UBig::from(2 * depth + 1);
        let lines = Quantity::number(if is_middle { 1 } else { 2 });
        bands.push(Band { depth: Depth::Outer(depth), written: lines.to_string(), lines, sample: depth.into() });
    }
    let outer = 2 * reach;
    if *length > outer.into() {
        let written = format!("({side} − {outer})");
        bands.push(Band { depth: Depth::Inner, lines: side.minus(outer), written, sample: reach.into() });
    }
    bands
}
