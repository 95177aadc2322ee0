//! The content of a position's pickle, as text that the library parses. Stored pickles must keep loading.

use knights::{Board, Piece, PlacedPiece, Position, Regions, Square, Weights};
use knights_write::style::Style;

use crate::failure::Result;

/// The size, the edges, the colour, whether there are walls, the blocked squares, each square with its piece, and the kinds.
pub type State = (String, String, Option<String>, bool, Vec<String>, Vec<(String, String)>, Vec<String>);

/// The origin, and the rows of the regions and of the weights. Older pickles lack this part.
pub type Extras = (u64, Option<Vec<Vec<Option<String>>>>, Option<Vec<Vec<i64>>>);

const BLACK: &str = "black ";

pub fn state(position: &Position, style: &Style) -> State {
    let board = position.board();
    (
        format!("{}x{}", board.rows(), board.columns()),
        board.wrapping().to_string(),
        board.only_colour().map(|colour| colour.to_string()),
        board.has_walls(),
        board.blocked().map(|square| square.to_string()).collect(),
        position.pieces().iter().map(|(square, placed)| (square.to_string(), name_of(placed))).collect(),
        style.kinds.iter().map(|(kind, _)| kind.to_string()).collect(),
    )
}

pub fn extras(style: &Style, origin: u64) -> Extras {
    let regions = style.regions.as_ref().map(|regions| {
        let label = |square: Square| regions.label_of(&square).map(String::from);
        by_rows(regions.rows(), regions.columns(), label)
    });
    let weights = style.weights.as_ref().map(|weights| {
        by_rows(weights.rows(), weights.columns(), |square| weights.weight_of(&square).unwrap_or_default())
    });
    (origin, regions, weights)
}

fn by_rows<T>(rows: usize, columns: usize, value: impl Fn(Square) -> T) -> Vec<Vec<T>> {
    let row = |row| (1..=columns as u64).map(|column| value(Square::new(row, column))).collect();
    (1..=rows as u64).map(row).collect()
}

/// The position, its style and its origin.
pub fn restore(state: State, extras: Option<Extras>, has_stars: bool) -> Result<(Position, Style, u64)> {
    let (size, wrap, only, walls, blocked, named_pieces, kinds) = state;
    let mut board = size.parse::<Board>()?.wrap(wrap.parse()?).walls(walls);
    if let Some(colour) = only {
        board = board.only(colour.parse()?);
    }
    let blocked: Vec<Square> = blocked.iter().map(|name| board.square(name)).collect::<Result<_, _>>()?;
    let mut pieces = Vec::new();
    for (square, name) in named_pieces {
        pieces.push((board.square(&square)?, piece_named(&name)?));
    }

    let (origin, regions, weights) = extras.unwrap_or((1, None, None));
    let kinds: Vec<Piece> = kinds.iter().map(|kind| kind.parse()).collect::<Result<_, _>>()?;
    let style = Style {
        has_stars,
        regions: regions.map(Regions::new).transpose()?,
        weights: weights.map(Weights::new).transpose()?,
        ..Style::of_kinds(&kinds)
    };
    Ok((Position::new(board.block(blocked)?, pieces)?, style, origin))
}

fn name_of(placed: &PlacedPiece) -> String {
    match placed {
        PlacedPiece::BlackPiece(piece) => format!("{BLACK}{piece}"),
        _ => placed.to_string(),
    }
}

fn piece_named(name: &str) -> Result<PlacedPiece> {
    if let Some(pawn) =
        [PlacedPiece::WhitePawn, PlacedPiece::BlackPawn].into_iter().find(|pawn| pawn.to_string() == name)
    {
        return Ok(pawn);
    }
    match name.strip_prefix(BLACK) {
        Some(piece) => Ok(PlacedPiece::BlackPiece(piece.parse()?)),
        None => Ok(PlacedPiece::Piece(name.parse()?)),
    }
}
