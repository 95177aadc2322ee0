//! The pieces' shapes. Each is a file in `shapes/`, which the calculator page includes too.
//!
//! A shape fills a square of side 100. Its body inherits `fill` and `stroke`, and its inner lines are `currentColor`,
//! so one shape serves for white and for black. A file has its `<svg>` tag on the first line and nowhere else.

/// The picture of one kind of piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Shape {
    name: &'static str,
    file: &'static str,
}

macro_rules! shapes {
    ($($name:literal)*) => {
        &[$(Shape { name: $name, file: include_str!(concat!("shapes/", $name, ".svg")) }),*]
    };
}

/// As in problem books, the nightrider is a knight upside down, and a compound piece shows its two parts.
const NAMED: &[Shape] = shapes!(
    "king" "queen" "rook" "bishop" "knight" "pawn"
    "wazir" "fers" "dabbaba" "alfil" "camel" "zebra" "giraffe"
    "nightrider" "amazon" "empress" "princess" "star"
);

const GENERIC: &[Shape] = shapes!("fairy-star" "fairy-ring" "fairy-triangle" "fairy-crescent");

impl Shape {
    /// The shape with this name, such as `knight`.
    pub fn named(name: &str) -> Option<Self> {
        Self::all().find(|shape| shape.name == name)
    }

    /// A shape for the `index`-th kind of piece that has no name, from 0. After four they repeat.
    pub fn generic(index: usize) -> Self {
        GENERIC[index % GENERIC.len()]
    }

    /// Every shape.
    pub fn all() -> impl Iterator<Item = Self> {
        NAMED.iter().chain(GENERIC).copied()
    }

    /// The name that [`Shape::named`] takes.
    pub fn name(self) -> &'static str {
        self.name
    }

    /// The SVG elements that draw it.
    pub fn markup(self) -> String {
        self.file.lines().skip(1).map(str::trim).take_while(|line| *line != "</svg>").collect()
    }
}
