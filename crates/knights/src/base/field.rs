//! The named options of a question.

/// What an option takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// A text.
    Word,
    /// Yes or no.
    Flag,
    /// A whole number.
    Whole,
    /// A whole number, or a word such as `any`.
    Number,
    /// Kinds of piece with their numbers.
    Army,
    /// A list of squares.
    Squares,
    /// Rows with a cell for each square.
    Drawing,
}

macro_rules! fields {
    ($($field:ident: $name:literal, $words:literal, $kind:ident;)*) => {
        /// An option of a question.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum Field {
            $(#[doc = $words] $field,)*
        }

        impl Field {
            /// Every option.
            pub const ALL: &[Self] = &[$(Self::$field,)*];

            /// Its name on the command line, in JSON and in the page's link.
            pub fn name(self) -> &'static str {
                match self { $(Self::$field => $name,)* }
            }

            /// What the library's own messages call it.
            pub fn words(self) -> &'static str {
                match self { $(Self::$field => $words,)* }
            }

            /// What it takes.
            pub fn kind(self) -> Kind {
                match self { $(Self::$field => Kind::$kind,)* }
            }
        }
    };
}

fields! {
    Rows: "rows", "rows", Whole;
    Columns: "columns", "columns", Whole;
    Number: "k", "number of pieces", Number;
    Piece: "piece", "piece", Word;
    Army: "army", "army", Army;
    Labelled: "labelled", "labelled", Flag;
    UpTo: "up-to", "up to", Word;
    Modulus: "mod", "modulus", Whole;
    Wrap: "wrap", "wrap", Word;
    Only: "only", "colour", Word;
    Block: "block", "block", Squares;
    Walls: "walls", "walls", Flag;
    Place: "place", "place", Squares;
    Grid: "grid", "grid", Drawing;
    Free: "free", "free", Word;
    Fen: "fen", "FEN", Word;
    Origin: "origin", "origin", Whole;
    Rule: "rule", "rule", Word;
    Cover: "cover", "cover", Squares;
    PerRow: "per-row", "per row", Whole;
    PerColumn: "per-column", "per column", Whole;
    Regions: "regions", "regions", Drawing;
    PerRegion: "per-region", "per region", Whole;
    Stars: "stars", "stars", Whole;
    Weights: "weights", "weights", Drawing;
}

impl Field {
    /// The option of this [name](Self::name).
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|field| field.name() == name)
    }
}
