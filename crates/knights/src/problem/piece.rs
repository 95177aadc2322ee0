//! Pieces: sets of leaps and rides.

use std::{
    cmp::Ordering,
    fmt,
    hash::{Hash, Hasher},
    str::FromStr,
    sync::{Arc, LazyLock},
};

use dashu_int::UBig;

use crate::base::{
    error::{Error, Result},
    field::Field,
    message::message,
    natural::Natural,
    parse::{self, quoted},
};

/// The most leaps and rides in one piece.
const MAX_MOVES: usize = 1000;

struct Named {
    name: &'static str,
    letter: char,
    leaps: &'static [[u8; 2]],
    rides: &'static [[u8; 2]],
}

const NAMED: [Named; 16] = [
    Named { name: "knight", letter: 'N', leaps: &[[1, 2]], rides: &[] },
    Named { name: "king", letter: 'K', leaps: &[[0, 1], [1, 1]], rides: &[] },
    Named { name: "queen", letter: 'Q', leaps: &[], rides: &[[0, 1], [1, 1]] },
    Named { name: "rook", letter: 'R', leaps: &[], rides: &[[0, 1]] },
    Named { name: "bishop", letter: 'B', leaps: &[], rides: &[[1, 1]] },
    Named { name: "wazir", letter: 'W', leaps: &[[0, 1]], rides: &[] },
    Named { name: "fers", letter: 'F', leaps: &[[1, 1]], rides: &[] },
    Named { name: "dabbaba", letter: 'D', leaps: &[[0, 2]], rides: &[] },
    Named { name: "alfil", letter: 'A', leaps: &[[2, 2]], rides: &[] },
    Named { name: "camel", letter: 'C', leaps: &[[1, 3]], rides: &[] },
    Named { name: "zebra", letter: 'Z', leaps: &[[2, 3]], rides: &[] },
    Named { name: "giraffe", letter: 'G', leaps: &[[1, 4]], rides: &[] },
    Named { name: "nightrider", letter: 'H', leaps: &[], rides: &[[1, 2]] },
    Named { name: "amazon", letter: 'M', leaps: &[[1, 2]], rides: &[[0, 1], [1, 1]] },
    Named { name: "empress", letter: 'E', leaps: &[[1, 2]], rides: &[[0, 1]] },
    Named { name: "princess", letter: 'S', leaps: &[[1, 2]], rides: &[[1, 1]] },
];

/// Other names in common use, each with the name that is used here.
const SYNONYMS: [(&str, &str); 3] = [("ferz", "fers"), ("chancellor", "empress"), ("archbishop", "princess")];

/// A set of leaps and rides (a, b), each taken in all its reflections. The default is the knight.
///
/// Nothing blocks a leap. A ride repeats a leap in one direction, until it leaves the board, comes back to its start
/// or lands on a [wall](crate::Board::walls).
///
/// It parses from one of the [names](Self::named), singular or plural, or `ferz`, `chancellor` or `archbishop`; a
/// [letter](Self::letter); a leap such as `1,2`; a ride such as `ride:1,2`; or a sum of these, which is one piece
/// with all their moves, up to about 1000.
///
/// ```
/// use knights::Piece;
///
/// assert_eq!("1,0+1,1".parse::<Piece>()?.to_string(), "king");
/// assert_eq!(Piece::rook().and(&Piece::leaper(1, 2)?), "empress".parse()?);
/// # Ok::<(), knights::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Piece(Arc<MoveSet>);

/// Each move has its shorter step first. The lists are sorted, and no leap is also a ride.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct MoveSet {
    leaps: Vec<[UBig; 2]>,
    rides: Vec<[UBig; 2]>,
    /// Its place in [`NAMED`].
    named: Option<usize>,
    spelling: Spelling,
}

/// The normalised text that a piece was parsed from. All spellings compare equal, so only the moves identify a piece.
#[derive(Debug)]
struct Spelling(Option<String>);

impl PartialEq for Spelling {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Eq for Spelling {}

impl PartialOrd for Spelling {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Ord for Spelling {
    fn cmp(&self, _: &Self) -> Ordering {
        Ordering::Equal
    }
}

impl Hash for Spelling {
    fn hash<H: Hasher>(&self, _: &mut H) {}
}

/// Whether a lower-case word is this name or its plural.
fn is_form_of(word: &str, name: &str) -> bool {
    match word.strip_prefix(name) {
        Some("" | "s") => true,
        Some("es") => name.ends_with(['s', 'z']),
        _ => false,
    }
}

fn widened(moves: &[[u8; 2]]) -> impl Iterator<Item = [UBig; 2]> {
    moves.iter().map(|step| step.map(UBig::from))
}

fn shorter_first(a: Natural, b: Natural) -> Result<[UBig; 2]> {
    if a.0.is_zero() && b.0.is_zero() {
        return Err(Error::invalid(message!("{}: the leap 0,0 does not move; write a leap such as 1,2", Field::Piece)));
    }
    Ok(if a < b { [a.0, b.0] } else { [b.0, a.0] })
}

impl Piece {
    fn new(leaps: Vec<[UBig; 2]>, rides: Vec<[UBig; 2]>) -> Self {
        Self::spelled(leaps, rides, Spelling(None))
    }

    fn spelled(mut leaps: Vec<[UBig; 2]>, mut rides: Vec<[UBig; 2]>, spelling: Spelling) -> Self {
        for moves in [&mut leaps, &mut rides] {
            moves.sort();
            moves.dedup();
        }
        leaps.retain(|leap| !rides.contains(leap));
        let is_same = |ours: &[[UBig; 2]], named| ours.iter().cloned().eq(widened(named));
        let named = NAMED.iter().position(|named| is_same(&leaps, named.leaps) && is_same(&rides, named.rides));
        Self(Arc::new(MoveSet { leaps, rides, named, spelling }))
    }

    /// The pieces that have a name: knight, king, queen, rook, bishop, wazir, fers, dabbaba, alfil, camel, zebra,
    /// giraffe, nightrider, amazon, empress and princess.
    pub fn named() -> &'static [Self] {
        static PIECES: LazyLock<[Piece; 16]> = LazyLock::new(|| {
            NAMED.map(|named| Piece::new(widened(named.leaps).collect(), widened(named.rides).collect()))
        });
        &*PIECES
    }

    /// The knight.
    pub fn knight() -> Self {
        Self::named()[0].clone()
    }

    /// The king.
    pub fn king() -> Self {
        Self::named()[1].clone()
    }

    /// The queen.
    pub fn queen() -> Self {
        Self::named()[2].clone()
    }

    /// The rook.
    pub fn rook() -> Self {
        Self::named()[3].clone()
    }

    /// The bishop.
    pub fn bishop() -> Self {
        Self::named()[4].clone()
    }

    /// The piece that leaps `a` squares one way and `b` the other. They must not both be 0.
    pub fn leaper(a: impl Into<Natural>, b: impl Into<Natural>) -> Result<Self> {
        Ok(Self::new(vec![shorter_first(a.into(), b.into())?], Vec::new()))
    }

    /// The piece that repeats that leap in a straight line.
    pub fn rider(a: impl Into<Natural>, b: impl Into<Natural>) -> Result<Self> {
        Ok(Self::new(Vec::new(), vec![shorter_first(a.into(), b.into())?]))
    }

    /// The piece that has the moves of both pieces.
    #[must_use]
    pub fn and(&self, other: &Self) -> Self {
        Self::new([self.leaps(), other.leaps()].concat(), [self.rides(), other.rides()].concat())
    }

    /// The piece with the moves of all these pieces. There must be at least one.
    pub(crate) fn union<'a>(pieces: impl IntoIterator<Item = &'a Self>) -> Self {
        pieces.into_iter().cloned().reduce(|moves, piece| moves.and(&piece)).expect("there is a piece")
    }

    pub(crate) fn has_rook_ride(&self) -> bool {
        self.rides().contains(&[UBig::ZERO, UBig::ONE])
    }

    /// Its name, if it has one.
    pub fn name(&self) -> Option<&'static str> {
        self.0.named.map(|index| NAMED[index].name)
    }

    /// The piece's name if it has one, and otherwise the sum that it was parsed from. `Display` gives its leaps and
    /// rides instead of that sum.
    ///
    /// ```
    /// let piece: knights::Piece = "Rook + King".parse()?;
    /// assert_eq!(piece.spelling(), "rook+king");
    /// assert_eq!(piece.to_string(), "1,1+ride:0,1");
    /// # Ok::<(), knights::Error>(())
    /// ```
    pub fn spelling(&self) -> String {
        match &self.0.spelling {
            Spelling(Some(text)) if self.name().is_none() => text.clone(),
            _ => self.to_string(),
        }
    }

    /// Its capital letter in a diagram, if it has a name.
    pub fn letter(&self) -> Option<char> {
        self.0.named.map(|index| NAMED[index].letter)
    }

    /// Whether it has no ride.
    pub fn is_leaper(&self) -> bool {
        self.0.rides.is_empty()
    }

    pub(crate) fn is(&self, name: &str) -> bool {
        self.name() == Some(name)
    }

    pub(crate) fn leaps(&self) -> &[[UBig; 2]] {
        &self.0.leaps
    }

    pub(crate) fn rides(&self) -> &[[UBig; 2]] {
        &self.0.rides
    }

    /// Its leaps and rides as text, even if it has a name.
    pub(crate) fn moves(&self) -> String {
        let leaps = self.leaps().iter().map(|[a, b]| format!("{a},{b}"));
        let rides = self.rides().iter().map(|[a, b]| format!("ride:{a},{b}"));
        leaps.chain(rides).collect::<Vec<_>>().join("+")
    }

    /// Whether this piece makes that step, as a leap or as the start of a ride.
    pub(crate) fn steps_by(&self, step: [u8; 2]) -> bool {
        let step = step.map(UBig::from);
        self.leaps().contains(&step) || self.rides().contains(&step)
    }

    /// The longest leap along an axis.
    pub(crate) fn reach(&self) -> UBig {
        self.leaps().iter().map(|[_, long]| long).max().cloned().unwrap_or_default()
    }

    /// The piece of this name, singular or plural, in either letter case.
    pub(super) fn by_name(text: &str) -> Result<Self> {
        let word = text.trim().to_ascii_lowercase();
        if is_form_of(&word, "pawn") || word == "p" {
            return Err(pawn());
        }
        let word = match SYNONYMS.iter().find(|(synonym, _)| is_form_of(&word, synonym)) {
            Some((_, name)) => name,
            None => word.as_str(),
        };
        if let Some(index) = NAMED.iter().position(|named| is_form_of(word, named.name)) {
            return Ok(Self::named()[index].clone());
        }
        let shown = quoted(text);
        let names = NAMED.map(|named| named.name).join(", ");
        Err(Error::invalid(format!("{shown} is not one of {names}, a leap such as 1,2 or a ride such as ride:1,2")))
    }

    /// The piece of this letter, in either case.
    pub(super) fn by_letter(letter: char) -> Option<Self> {
        let index = NAMED.iter().position(|named| named.letter.eq_ignore_ascii_case(&letter))?;
        Some(Self::named()[index].clone())
    }

    fn by_name_or_letter(text: &str) -> Result<Self> {
        match text.trim().parse().ok().and_then(Self::by_letter) {
            Some(piece) => Ok(piece),
            None => Self::by_name(text),
        }
    }

    /// Parses one term of a sum.
    fn parse_term(text: &str) -> Result<Self> {
        let Some((first, second)) = text.split_once(',') else {
            if text.trim().to_ascii_lowercase().starts_with("ride:") {
                return Err(Error::invalid(message!("{}: a ride needs two numbers, as in ride:1,2", Field::Piece)));
            }
            return Self::by_name_or_letter(text).map_err(|error| error.about(Field::Piece));
        };
        let has_name = text.split(',').any(|word| Self::by_name(word).is_ok());
        let is_letters = text.split(',').all(|word| Self::by_name_or_letter(word).is_ok());
        if has_name || is_letters {
            let shown = quoted(text);
            let sum = quoted(&text.replace(' ', "").replace(',', "+"));
            return Err(Error::invalid(message!(
                "{}: {} lists several pieces; use {} for that, or write {} for one piece with all their moves",
                Field::Piece,
                shown,
                Field::Army,
                sum
            )));
        }
        match first.split_once(':') {
            Some((word, first)) if word.trim().eq_ignore_ascii_case("ride") => {
                Self::rider(parse::whole(Field::Piece, first)?, parse::whole(Field::Piece, second)?)
            }
            _ => Self::leaper(parse::whole(Field::Piece, first)?, parse::whole(Field::Piece, second)?),
        }
    }
}

pub(super) fn pawn() -> Error {
    Error::invalid(
        "pawns cannot be counted, because they attack only forwards; for pawns of one colour, use the piece fers",
    )
}

impl Default for Piece {
    fn default() -> Self {
        Self::knight()
    }
}

impl FromStr for Piece {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let mut leaps = Vec::new();
        let mut rides = Vec::new();
        let mut terms = Vec::new();
        for term in text.split('+') {
            if leaps.len() + rides.len() >= MAX_MOVES {
                return Err(Error::invalid(format!("too many leaps; the limit is {MAX_MOVES}")).about(Field::Piece));
            }
            let piece = Self::parse_term(term)?;
            leaps.extend_from_slice(piece.leaps());
            rides.extend_from_slice(piece.rides());
            let is_numbers = term.contains(',');
            terms.push(if is_numbers { piece.moves() } else { piece.to_string() });
        }
        Ok(Self::spelled(leaps, rides, Spelling(Some(terms.join("+")))))
    }
}

impl fmt::Display for Piece {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.name().map_or_else(|| self.moves(), String::from))
    }
}
