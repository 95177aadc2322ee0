//! What the names in a header mean.

use knights::{Piece, internal::Field};

/// What a column holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Rows,
    Columns,
    /// The row and the column in one cell: `8x8`, or `a1`.
    Both,
    /// The number of pieces in a list of boards, or the kind of piece in a list of squares.
    Pieces,
    /// The value of an option, which must agree with the option itself.
    Setting(Field),
    /// Something that may have been meant to change the answer, and is refused.
    Unclear,
}

/// What a name stands for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Meaning {
    pub role: Role,
    /// Of two names with one role, the one with the lower rank is used.
    pub rank: usize,
    /// The piece, if the column is named after one, such as `queens`.
    pub piece: Option<&'static str>,
}

/// The column names that one kind of list may have.
pub struct Vocabulary {
    /// What the file lists, in the plural.
    pub items: &'static str,
    /// The header to suggest.
    pub example: &'static str,
    /// Whether it is a list of boards, whose columns may also be named after options and pieces.
    pub is_of_boards: bool,
    names: &'static [(Role, &'static [&'static str])],
    /// The names whose misspellings are refused.
    guarded: &'static [&'static str],
}

pub const BOARDS: Vocabulary = Vocabulary {
    items: "boards",
    example: "\"rows\" and \"columns\"",
    is_of_boards: true,
    names: &[
        (Role::Rows, &["rows", "nrows", "nrow", "row", "r", "ranks", "height", "h"]),
        (Role::Columns, &["columns", "cols", "ncols", "ncol", "column", "col", "c", "files", "width", "w"]),
        (Role::Both, &["rows columns", "rows cols", "size", "side", "side length", "dimensions", "board", "n"]),
        (Role::Pieces, &["k", "pieces"]),
        (Role::Setting(Field::Piece), &["piece type", "leaper"]),
        (Role::Setting(Field::Wrap), &["torus", "cylinder"]),
        (Role::Setting(Field::Modulus), &["modulus", "modulo"]),
        (Role::Setting(Field::Labelled), &["labeled"]),
        (Role::Setting(Field::Block), &["blocked", "holes"]),
        (Role::Setting(Field::Only), &["colour", "color"]),
        (Role::Unclear, &["m", "number", "pawns"]),
    ],
    guarded: &[
        "rows",
        "columns",
        "cols",
        "size",
        "height",
        "width",
        "pieces",
        "piece",
        "knights",
        "queens",
        "kings",
        "rooks",
        "bishops",
        "army",
        "labelled",
        "wrap",
        "block",
        "walls",
        "rule",
        "stars",
        "per row",
        "per column",
        "up to",
    ],
};

pub const SQUARES: Vocabulary = Vocabulary {
    items: "squares",
    example: "\"row\" and \"column\"",
    is_of_boards: false,
    names: &[
        (Role::Rows, &["row", "rows", "r"]),
        (Role::Columns, &["column", "columns", "col", "cols", "c"]),
        (Role::Both, &["square", "squares", "cell", "position"]),
        (Role::Unclear, &["blocked", "free"]),
    ],
    guarded: &[],
};

pub const PLACED: Vocabulary = Vocabulary {
    items: "pieces",
    names: &[
        SQUARES.names[0],
        SQUARES.names[1],
        SQUARES.names[2],
        (Role::Pieces, &["piece", "pieces", "letter", "kind", "type", "piece type"]),
    ],
    guarded: &["piece"],
    ..SQUARES
};

/// Words that add nothing to a name: `Number of rows`, `n_cols`, `Board size`.
const FILLERS: [&str; 12] = ["number", "index", "idx", "num", "no", "nr", "n", "of", "count", "board", "x", "blocked"];

impl Vocabulary {
    pub fn meaning(&self, written: &str) -> Option<Meaning> {
        let name = normalised(written);
        let bare = name.strip_prefix("num").unwrap_or(&name);
        for &(role, names) in self.names {
            if let Some(rank) = names.iter().position(|&known| known == name || known == bare) {
                return Some(Meaning { role, rank, piece: None });
            }
        }
        let is_about_pieces = |word: &str| matches!(word, "k" | "piece" | "pieces") || piece_named(word).is_some();
        let (role, piece) = match (Field::named(&name.replace(' ', "-")), piece_named(bare)) {
            (Some(field), _) if self.is_of_boards => (Role::Setting(field), None),
            (_, Some(piece)) if self.is_of_boards => (Role::Pieces, Some(piece)),
            _ if self.is_of_boards && name.split(' ').any(is_about_pieces) => (Role::Unclear, None),
            _ => return None,
        };
        Some(Meaning { role, rank: usize::MAX, piece })
    }

    /// The known name that an unknown one is a likely misspelling of.
    pub fn near_miss(&self, written: &str) -> Option<&'static str> {
        let name = normalised(written);
        self.guarded.iter().copied().find(|known| is_near_miss(&name, known))
    }
}

/// A name in lower case, without filler words or a unit in brackets.
fn normalised(written: &str) -> String {
    let without_unit = written.split(['(', '[']).next().unwrap_or(written).to_lowercase();
    let words: Vec<&str> = without_unit.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let telling: Vec<&str> = words.iter().copied().filter(|word| !FILLERS.contains(word)).collect();
    match telling[..] {
        [] => words.join(" "),
        // `Piece count` is a number of pieces, although `piece` is a kind of piece.
        ["piece"] if words.len() > 1 => "pieces".into(),
        _ => telling.join(" "),
    }
}

/// The piece that a word names, in the singular or the plural.
fn piece_named(word: &str) -> Option<&'static str> {
    if word.len() < 4 || !word.bytes().all(|byte| byte.is_ascii_alphabetic()) {
        return None;
    }
    word.parse::<Piece>().ok()?.name()
}

/// Whether two names differ by one missing, added or swapped letter. A long name may also have one wrong letter. In a
/// short name that usually gives another word, such as `role` for `rule`.
pub fn is_near_miss(name: &str, known: &str) -> bool {
    let (name, known) = (name.as_bytes(), known.as_bytes());
    let same = name.iter().zip(known).take_while(|(a, b)| a == b).count();
    match (&name[same..], &known[same..]) {
        ([_, rest @ ..], other) | (other, [_, rest @ ..]) if rest == other => true,
        ([a, b, rest @ ..], [c, d, other @ ..]) if rest == other && ((a == d && b == c) || known.len() > 6) => true,
        ([_, rest @ ..], [_, other @ ..]) => rest == other && known.len() > 5,
        _ => false,
    }
}
