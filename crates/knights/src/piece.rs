//! Leapers: pieces that jump by fixed steps.

use std::{fmt, str::FromStr, sync::Arc};

use dashu_int::UBig;

use crate::{Error, error::Result, parse};

/// The most leaps in one piece.
const MAX_LEAPS: usize = 1000;

const NAMED: [(&str, &[[u8; 2]]); 9] = [
    ("knight", &[[1, 2]]),
    ("king", &[[0, 1], [1, 1]]),
    ("wazir", &[[0, 1]]),
    ("fers", &[[1, 1]]),
    ("dabbaba", &[[0, 2]]),
    ("alfil", &[[2, 2]]),
    ("camel", &[[1, 3]]),
    ("zebra", &[[2, 3]]),
    ("giraffe", &[[1, 4]]),
];

/// A set of leaps (a, b), each taken in all its reflections. Nothing blocks a leap. The default is the knight.
///
/// It parses from `knight`, `king`, `wazir`, `fers`, `dabbaba`, `alfil`, `camel`, `zebra`, `giraffe`, a leap such as
/// `1,2`, or a sum of up to 1000 of these.
///
/// ```
/// let piece: knights::Piece = "1,0+1,1".parse()?;
/// assert_eq!(piece.to_string(), "king");
/// # Ok::<(), knights::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Piece {
    /// Each leap once with its shorter step first, sorted.
    leaps: Arc<[[UBig; 2]]>,
}

impl Piece {
    pub(crate) fn leaps(&self) -> &[[UBig; 2]] {
        &self.leaps
    }

    pub(crate) fn name(&self) -> Option<&'static str> {
        NAMED.iter().find(|(_, leaps)| self.leaps.iter().cloned().eq(widened(leaps))).map(|&(name, _)| name)
    }

    /// Whether this piece has every leap of the named one.
    pub(crate) fn includes(&self, name: &str) -> bool {
        NAMED.iter().any(|&(known, leaps)| known == name && widened(leaps).all(|leap| self.leaps.contains(&leap)))
    }

    /// The longest step along an axis.
    pub(crate) fn reach(&self) -> UBig {
        self.leaps.iter().map(|[_, long]| long).max().cloned().unwrap_or_default()
    }
}

/// The names of the pieces that have one.
pub fn piece_names() -> impl Iterator<Item = &'static str> {
    NAMED.iter().map(|&(name, _)| name)
}

fn widened(leaps: &[[u8; 2]]) -> impl Iterator<Item = [UBig; 2]> {
    leaps.iter().map(|leap| leap.map(UBig::from))
}

impl Default for Piece {
    fn default() -> Self {
        Self { leaps: widened(NAMED[0].1).collect() }
    }
}

impl FromStr for Piece {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let mut leaps = Vec::new();
        for part in text.split('+') {
            if leaps.len() >= MAX_LEAPS {
                return Err(Error::invalid(format!("piece: too many leaps; the limit is {MAX_LEAPS}")));
            }
            if let Some((a, b)) = part.split_once(',') {
                let mut leap = [parse::whole("piece", a)?.0, parse::whole("piece", b)?.0];
                leap.sort();
                if leap[1].is_zero() {
                    return Err(Error::invalid("piece: the leap 0,0 goes nowhere; write one such as 1,2"));
                }
                leaps.push(leap);
            } else {
                let named = parse::named("piece", part, &NAMED);
                leaps
                    .extend(widened(named.map_err(|error| Error::invalid(format!("{error}, or a leap such as 1,2")))?));
            }
        }
        leaps.sort();
        leaps.dedup();
        Ok(Self { leaps: leaps.into() })
    }
}

impl fmt::Display for Piece {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(name) = self.name() {
            return f.write_str(name);
        }
        let leaps: Vec<String> = self.leaps.iter().map(|[a, b]| format!("{a},{b}")).collect();
        f.write_str(&leaps.join("+"))
    }
}
