//! What is asked about: which pieces, how many, on which board.

pub(crate) mod army;
pub(crate) mod board;
pub(crate) mod cover;
mod description;
mod notation;
pub(crate) mod number;
pub(crate) mod piece;
pub(crate) mod point_set;
pub(crate) mod position;
pub(crate) mod regions;
pub(crate) mod rule;
pub(crate) mod square;
pub(crate) mod square_map;
pub(crate) mod up_to;
mod validity;
pub(crate) mod weights;

use std::sync::Arc;

use self::{
    army::Army,
    board::Board,
    cover::Cover,
    number::Number,
    piece::Piece,
    position::{PlacedPiece, Position},
    regions::Regions,
    rule::Rule,
    square::Square,
    up_to::UpTo,
    weights::Weights,
};
use crate::base::{error::Result, natural::Natural};

/// A question about a board: two identical knights unless told otherwise.
///
/// ```
/// use knights::Problem;
///
/// let problem = Problem::new("8x8".parse()?).number(3).piece("king".parse()?).modulo(1000);
/// assert_eq!(knights::count(&problem)?.count().to_string(), "708");
/// # Ok::<(), knights::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Problem {
    pub(crate) board: Board,
    piece: Piece,
    number: Number,
    /// If there is one, the piece is its first kind and the number is its size.
    army: Option<Army>,
    /// In reading order.
    placed: Option<Arc<[(Square, Piece)]>>,
    /// The squares of the placed pieces that are black, in reading order. No count depends on them.
    black: Option<Arc<[Square]>>,
    labelled: bool,
    modulus: Option<Natural>,
    up_to: Option<UpTo>,
    rule: Rule,
    cover: Option<Arc<Cover>>,
    per_row: Option<u64>,
    per_column: Option<u64>,
    regions: Option<Regions>,
    per_region: Option<u64>,
    stars: Option<u64>,
    weights: Option<Weights>,
}

impl Problem {
    /// Two identical knights on this board.
    pub fn new(board: Board) -> Self {
        Self {
            board,
            piece: Piece::default(),
            number: 2.into(),
            army: None,
            placed: None,
            black: None,
            labelled: false,
            modulus: None,
            up_to: None,
            rule: Rule::Peaceful,
            cover: None,
            per_row: None,
            per_column: None,
            regions: None,
            per_region: None,
            stars: None,
            weights: None,
        }
    }

    /// The ways to complete a position. Its pieces are part of every placement, and count towards the number or the
    /// army, which are set as usual. Pawns are an error. A black piece stays black in the positions that are returned.
    ///
    /// ```
    /// use knights::{Board, Piece, Position, Problem};
    ///
    /// let board: Board = "8x8".parse()?;
    /// let position = Position::new(board.clone(), [(board.square("a1")?, Piece::queen())])?;
    /// let problem = Problem::completing(position)?.piece(Piece::queen()).number(8);
    /// assert!(knights::count(&problem)?.count().equals(4));
    /// # Ok::<(), knights::Error>(())
    /// ```
    pub fn completing(position: Position) -> Result<Self> {
        let Position { board, pieces } = position;
        if pieces.is_empty() {
            return Ok(Self::new(board));
        }
        let mut placed = Vec::with_capacity(pieces.len());
        let mut black = Vec::new();
        for (square, coloured) in pieces {
            let Some(piece) = coloured.piece() else {
                return Err(piece::pawn().about(board.mention(&square)));
            };
            if coloured.is_black() {
                black.push(square.clone());
            }
            placed.push((square, piece.clone()));
        }
        Ok(Self { placed: Some(placed.into()), black: Some(black.into()), ..Self::new(board) })
    }

    /// Sets how many pieces stand on the board, in place of any army.
    #[must_use]
    pub fn number(self, number: impl Into<Number>) -> Self {
        Self { number: number.into(), army: None, ..self }
    }

    /// Sets the piece, in place of any army.
    #[must_use]
    pub fn piece(self, piece: Piece) -> Self {
        Self { piece, army: None, ..self }
    }

    /// Sets pieces of several kinds, in place of the piece and the number.
    #[must_use]
    pub fn army(self, army: Army) -> Self {
        let size: Natural = army.kinds().iter().map(|(_, number)| number).sum();
        Self { piece: army.kinds()[0].0.clone(), number: size.into(), army: Some(army), ..self }
    }

    /// Makes pieces of the same kind distinguishable, like a black and a white knight. It cannot be combined with
    /// [`Number::Any`].
    #[must_use]
    pub fn labelled(self, labelled: bool) -> Self {
        Self { labelled, ..self }
    }

    /// Asks for counts modulo any number from 1 up.
    #[must_use]
    pub fn modulo(self, modulus: impl Into<Natural>) -> Self {
        Self { modulus: Some(modulus.into()), ..self }
    }

    /// Counts placements as one where a symmetry of the board turns one into the other.
    #[must_use]
    pub fn up_to(self, up_to: UpTo) -> Self {
        Self { up_to: Some(up_to), ..self }
    }

    /// Sets the rule. The number of pieces stays as it is, so a cover usually needs [`Number::Any`] or [`Number::Min`].
    #[must_use]
    pub fn rule(self, rule: Rule) -> Self {
        Self { rule, ..self }
    }

    /// Sets the squares that a covering [`rule`](Self::rule) must cover, in place of the free ones. None may be a wall.
    #[must_use]
    pub fn cover(self, cover: Cover) -> Self {
        Self { cover: Some(Arc::new(cover)), ..self }
    }

    /// Requires exactly this many pieces in each row, including placed ones.
    #[must_use]
    pub fn per_row(self, pieces: u64) -> Self {
        Self { per_row: Some(pieces), ..self }
    }

    /// Requires exactly this many pieces in each column, including placed ones.
    #[must_use]
    pub fn per_column(self, pieces: u64) -> Self {
        Self { per_column: Some(pieces), ..self }
    }

    /// Requires exactly one piece in each region, or as many as [`Self::per_region`] says. The grid of regions must
    /// have the board's size.
    #[must_use]
    pub fn regions(self, regions: Regions) -> Self {
        Self { regions: Some(regions), ..self }
    }

    /// Requires exactly this many pieces in each of the [`regions`](Self::regions), including placed ones.
    #[must_use]
    pub fn per_region(self, pieces: u64) -> Self {
        Self { per_region: Some(pieces), ..self }
    }

    /// Makes this a star puzzle: this many pieces in each row, column and region, and no two touching, even diagonally.
    ///
    /// It sets the piece to the king and sets the quotas. The number of pieces stays as it is, so it usually needs
    /// [`Number::Any`].
    ///
    /// ```
    /// use knights::{Number, Problem};
    ///
    /// let problem = Problem::new("6x6".parse()?).stars(1).number(Number::Any);
    /// assert!(knights::count(&problem)?.count().equals(90));
    /// # Ok::<(), knights::Error>(())
    /// ```
    #[must_use]
    pub fn stars(self, stars: u64) -> Self {
        Self { stars: Some(stars), per_region: None, ..self.piece(Piece::king()).per_row(stars).per_column(stars) }
    }

    /// Gives each square a weight. An [optimum](crate::Counter::optimum) is then the best sum of the weights under the
    /// pieces. The grid of weights must have the board's size.
    #[must_use]
    pub fn weights(self, weights: Weights) -> Self {
        Self { weights: Some(weights), ..self }
    }

    /// The board.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The piece, or the first kind of an army.
    pub fn get_piece(&self) -> &Piece {
        &self.piece
    }

    /// How many pieces there are, in the whole army if there is one.
    pub fn get_number(&self) -> &Number {
        &self.number
    }

    /// The army, if there is one.
    pub fn get_army(&self) -> Option<&Army> {
        self.army.as_ref()
    }

    /// The symmetries that make placements alike, if any do.
    pub fn get_up_to(&self) -> Option<UpTo> {
        self.up_to
    }

    /// The rule.
    pub fn get_rule(&self) -> Rule {
        self.rule
    }

    /// The squares to cover, if they were given.
    pub fn get_cover(&self) -> Option<&Cover> {
        self.cover.as_deref()
    }

    /// The quota of each row, if there is one.
    pub fn get_per_row(&self) -> Option<u64> {
        self.per_row
    }

    /// The quota of each column, if there is one.
    pub fn get_per_column(&self) -> Option<u64> {
        self.per_column
    }

    /// The regions, if there are any.
    pub fn get_regions(&self) -> Option<&Regions> {
        self.regions.as_ref()
    }

    /// The quota of each region, if there are regions.
    pub fn get_per_region(&self) -> Option<u64> {
        self.regions.as_ref().map(|_| self.per_region.or(self.stars).unwrap_or(1))
    }

    /// The number of [`stars`](Self::stars), unless the piece or a quota has been changed since it was set.
    pub fn get_stars(&self) -> Option<u64> {
        let stars = self.stars?;
        let has_quotas = [self.per_row, self.per_column, self.per_region.or(self.stars)] == [Some(stars); 3];
        (has_quotas && self.kinds() == [Piece::king()]).then_some(stars)
    }

    /// The weights, if there are any.
    pub fn get_weights(&self) -> Option<&Weights> {
        self.weights.as_ref()
    }

    /// Whether rows, columns or regions have a quota.
    pub fn has_quotas(&self) -> bool {
        self.per_row.is_some() || self.per_column.is_some() || self.regions.is_some()
    }

    /// Whether the only condition is that no piece attacks another: there is no covering rule, quota or weight.
    pub(crate) fn is_only_peaceful(&self) -> bool {
        self.rule == Rule::Peaceful && self.cover.is_none() && !self.has_quotas() && self.weights.is_none()
    }

    /// The pieces that are already on the board, in reading order.
    pub fn placed(&self) -> &[(Square, Piece)] {
        self.placed.as_deref().unwrap_or_default()
    }

    /// Colours a piece for a square: black if a black piece was placed there, and otherwise white.
    pub(crate) fn piece_on(&self, square: &Square, piece: Piece) -> PlacedPiece {
        let is_black = self.black.as_ref().is_some_and(|black| black.binary_search(square).is_ok());
        if is_black { PlacedPiece::BlackPiece(piece) } else { PlacedPiece::Piece(piece) }
    }

    /// The placed pieces, each in its colour.
    pub(crate) fn placed_pieces(&self) -> impl Iterator<Item = (Square, PlacedPiece)> {
        self.placed().iter().map(|(square, piece)| (square.clone(), self.piece_on(square, piece.clone())))
    }

    /// Whether pieces of one kind are distinguishable.
    pub fn is_labelled(&self) -> bool {
        self.labelled
    }

    /// The modulus, if there is one.
    pub fn modulus(&self) -> Option<&Natural> {
        self.modulus.as_ref()
    }

    /// The kinds of piece: those of the army, or else the one piece.
    pub fn kinds(&self) -> Vec<Piece> {
        match &self.army {
            Some(army) => army.kinds().iter().map(|(piece, _)| piece.clone()).collect(),
            None => vec![self.piece.clone()],
        }
    }

    /// How many pieces there are of each kind. `None` unless the number is exact.
    pub(crate) fn numbers(&self) -> Option<Vec<Natural>> {
        match (&self.army, &self.number) {
            (Some(army), _) => Some(army.kinds().iter().map(|(_, number)| number.clone()).collect()),
            (None, Number::Exactly(number)) => Some(vec![number.clone()]),
            (None, _) => None,
        }
    }

    /// Whether the question would mean the same on a board of another size.
    pub(crate) fn fits_any_board(&self) -> bool {
        let names_no_squares = self.board.holes.is_empty() && self.placed.is_none() && self.cover.is_none();
        names_no_squares && self.regions.is_none() && self.weights.is_none()
    }

    /// The same question with one more piece placed, on an empty square.
    pub(crate) fn with_placed(&self, square: Square, piece: &Piece) -> Self {
        let mut placed = self.placed().to_vec();
        let index = placed.partition_point(|(other, _)| *other < square);
        placed.insert(index, (square, piece.clone()));
        Self { placed: Some(placed.into()), ..self.clone() }
    }

    /// The same question on another board. Nothing may be placed.
    pub(crate) fn on(&self, board: Board) -> Self {
        Self { board, ..self.clone() }
    }

    /// The same question without labels, modulus or symmetry.
    pub(crate) fn plain(&self) -> Self {
        Self { labelled: false, modulus: None, up_to: None, ..self.clone() }
    }
}
