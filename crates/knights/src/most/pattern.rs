//! The fullest placements that are known for complete boards of any size.

use dashu_int::{UBig, ops::BitTest};

use crate::lattice::Lattice;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Pattern {
    /// Where nothing attacks anything.
    Everywhere,
    /// Knights on one colour. A matching of knight's moves that misses at most one square shows that no more fit.
    OneColour,
    /// Knights on two rows: two full lines, two empty ones, and so on along this axis.
    Blocks(usize),
    /// Kings in every second row and column. No 2 × 2 block holds two.
    Spaced,
}

impl Pattern {
    /// The fullest pattern of a named piece on a flat, complete board of this size.
    fn flat(lattice: &Lattice, name: &str) -> Self {
        let narrow = usize::from(lattice.axes[1].length < lattice.axes[0].length);
        match (name, u8::try_from(&lattice.axes[narrow].length)) {
            ("king", _) => Self::Spaced,
            (_, Ok(1)) => Self::Everywhere,
            (_, Ok(2)) => Self::Blocks(1 - narrow),
            _ => Self::OneColour,
        }
    }

    /// The pattern that is fullest on this very lattice, if one is known.
    pub fn fullest(lattice: &Lattice) -> Option<Self> {
        if lattice.moves.is_empty() {
            return Some(Self::Everywhere);
        }
        let name = lattice.piece.name().filter(|name| ["knight", "king"].contains(name))?;
        let pattern = (lattice.holes.is_empty() && lattice.parity.is_none()).then(|| Self::flat(lattice, name))?;
        // Wrapping only adds attacks, so a pattern that stays safe stays fullest.
        let survives = matches!(pattern, Self::OneColour | Self::Spaced);
        lattice.axes.iter().all(|axis| !axis.wraps || survives && !axis.length.bit(0)).then_some(pattern)
    }

    pub fn pieces(self, lattice: &Lattice) -> UBig {
        let half = |length: &UBig| (length + 1u8) >> 1;
        match self {
            Self::Everywhere => lattice.free_squares(),
            Self::OneColour => half(&lattice.area()),
            Self::Blocks(axis) => {
                let length = &lattice.axes[axis].length;
                length / 4u8 * 4u8 + 2 * (length % 4u8).min(2)
            }
            Self::Spaced => half(&lattice.axes[0].length) * half(&lattice.axes[1].length),
        }
    }

    pub fn holds(self, point: [i64; 2]) -> bool {
        match self {
            Self::Everywhere => true,
            Self::OneColour => (point[0] + point[1]) % 2 == 0,
            Self::Blocks(axis) => point[axis] % 4 < 2,
            Self::Spaced => point[0] % 2 == 0 && point[1] % 2 == 0,
        }
    }
}

/// No more pieces than this fit: holes, wrapping and further leaps can only lower the most for knights and kings.
pub(crate) fn upper_bound(lattice: &Lattice) -> UBig {
    let names = ["knight", "king"].into_iter().filter(|name| lattice.piece.includes(name));
    names.map(|name| Pattern::flat(lattice, name).pieces(lattice)).fold(lattice.free_squares(), Ord::min)
}
