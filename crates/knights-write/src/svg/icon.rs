//! The pieces' icons. Each is a file in `shapes/`, which the calculator page includes too.
//!
//! An icon fills a square of side 100. Its body inherits `fill` and `stroke`, and its inner lines are `currentColor`,
//! so the same icon serves for both colours. A file has its `<svg>` tag on the first line and nowhere else.

use knights::{Piece, PlacedPiece};

use crate::style::Style;

/// The picture of one kind of piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Icon {
    name: &'static str,
    file: &'static str,
}

macro_rules! icons {
    ($($name:literal)*) => {
        &[$(Icon { name: $name, file: include_str!(concat!("shapes/", $name, ".svg")) }),*]
    };
}

/// As in problem books, the nightrider is a knight upside down, and a compound piece shows its two parts.
pub(super) const NAMED: &[Icon] = icons!(
    "king" "queen" "rook" "bishop" "knight" "pawn"
    "wazir" "fers" "dabbaba" "alfil" "camel" "zebra" "giraffe"
    "nightrider" "amazon" "empress" "princess" "star"
);

pub(super) const GENERIC: &[Icon] = icons!("fairy-star" "fairy-ring" "fairy-triangle" "fairy-crescent");

impl Icon {
    /// The icon that a piece is drawn with.
    pub fn of(placed: &PlacedPiece, style: &Style) -> Self {
        let name = if style.has_stars { Some("star") } else { placed.piece().map_or(Some("pawn"), Piece::name) };
        if let Some(&icon) = NAMED.iter().find(|icon| Some(icon.name) == name) {
            return icon;
        }
        // Kinds without a name take the generic icons in turn.
        let unnamed = style.kinds.iter().filter(|(kind, _)| kind.name().is_none());
        GENERIC[unnamed.take_while(|(kind, _)| Some(kind) != placed.piece()).count() % GENERIC.len()]
    }

    /// The name of its file, such as `knight`.
    pub fn name(self) -> &'static str {
        self.name
    }

    /// The SVG elements that draw it.
    pub(super) fn markup(self) -> String {
        self.file.lines().skip(1).map(str::trim).take_while(|line| *line != "</svg>").collect()
    }
}
