//! What makes a set of pieces a placement.

use std::{fmt, str::FromStr};

use crate::base::{
    error::{Error, Result},
    field::Field,
    parse,
};

/// Whether the pieces may attack each other, and which squares they must attack.
///
/// It parses from `peaceful`, `maximal`, `dominating` or `total-dominating`. A blocked square need not be attacked,
/// unless a [`Cover`](crate::Cover) includes it.
///
/// ```
/// use knights::{Problem, Rule};
///
/// let twelve_guards = Problem::new("8".parse()?).rule(Rule::Dominating).number(12);
/// assert_eq!(twelve_guards.get_rule().to_string(), "dominating");
/// # Ok::<(), knights::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Rule {
    /// No piece attacks another.
    #[default]
    Peaceful,
    /// No piece attacks another, and every empty square is attacked. So no piece can be added.
    Maximal,
    /// Every empty square is attacked. The pieces may attack each other.
    Dominating,
    /// Every square is attacked, with a piece on it or not.
    TotalDominating,
}

impl Rule {
    const NAMES: [(&str, Self); 4] = [
        ("peaceful", Self::Peaceful),
        ("maximal", Self::Maximal),
        ("dominating", Self::Dominating),
        ("total-dominating", Self::TotalDominating),
    ];

    /// Whether the pieces must cover the board.
    pub fn is_covering(self) -> bool {
        self != Self::Peaceful
    }

    /// Whether no piece may attack another.
    pub fn forbids_attacks(self) -> bool {
        matches!(self, Self::Peaceful | Self::Maximal)
    }

    /// Whether a square counts as covered by the piece that stands on it.
    pub(crate) fn covers_own_square(self) -> bool {
        self != Self::TotalDominating
    }
}

impl FromStr for Rule {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        parse::named(Field::Rule, text, &Self::NAMES)
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (name, _) = Self::NAMES.iter().find(|(_, rule)| rule == self).expect("every rule has a name");
        f.write_str(name)
    }
}

/// Whether to minimise or maximise the number of pieces, or the sum of their weights.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Goal {
    /// The fewest pieces, or the least sum.
    Min,
    /// The most pieces, or the largest sum.
    Max,
}

impl fmt::Display for Goal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Min => "min",
            Self::Max => "max",
        })
    }
}
