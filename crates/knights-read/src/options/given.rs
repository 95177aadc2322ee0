//! The options as they were given.

use knights::{
    Army, Board, Colour, Natural, Piece, Rule, UpTo, Wrap,
    internal::{Field, message, modulus},
};

use super::value::{Amount, Drawn, SheetOption, SquareList, Value};
use crate::{
    error::Result,
    grid::{legend::FreeMarks, regions::RegionGrid, weights::WeightGrid},
    memory::Memory,
    squares::notation::Origin,
};

/// The options of a question. `docs/command-line.md` has their meanings.
///
/// ```
/// use knights_read::{Asked, Field, Options};
///
/// let mut options = Options::default();
/// options.set(Field::Grid, "Q...\n....\n....\n....".into())?;
/// options.set(Field::Number, "3".into())?;
/// assert!(knights::count(&options.problem(Asked::Placements)?)?.count().equals(4));
/// # Ok::<(), knights_read::Error>(())
/// ```
#[derive(Default)]
#[expect(missing_docs, reason = "they go by the command line's names")]
pub struct Options {
    pub rows: Option<Natural>,
    pub columns: Option<Natural>,
    pub number: Option<Amount>,
    pub piece: Option<Piece>,
    pub army: Option<Army>,
    pub labelled: bool,
    pub up_to: Option<UpTo>,
    pub modulus: Option<Natural>,
    pub wrap: Wrap,
    pub only: Option<Colour>,
    pub walls: bool,
    pub rule: Rule,
    pub per_row: Option<u64>,
    pub per_column: Option<u64>,
    pub per_region: Option<u64>,
    pub stars: Option<u64>,
    /// Whether the position to check was produced by this library, so that no option needs to name its pieces.
    pub trusts_position: bool,
    /// The memory limit for reading input, in bytes.
    pub max_memory: Option<u64>,
    pub(super) block: Vec<SquareList>,
    pub(super) cover: Vec<SquareList>,
    pub(super) place: Vec<SquareList>,
    pub(super) grid: Option<Drawn>,
    pub(super) free: Option<FreeMarks>,
    pub(super) fen: Option<String>,
    pub(super) origin: Origin,
    pub(super) regions: SheetOption<RegionGrid>,
    pub(super) weights: SheetOption<WeightGrid>,
    pub(super) remarks: Vec<String>,
}

impl Options {
    /// Sets an option. `block`, `cover` and `place` add to their lists. Files are not read yet.
    pub fn set(&mut self, field: Field, value: Value) -> Result<()> {
        self.take(field, value).map_err(|error| error.in_field(field))
    }

    fn take(&mut self, field: Field, value: Value) -> Result<()> {
        match field {
            Field::Rows => self.rows = Some(value.positive(field)?),
            Field::Columns => self.columns = Some(value.positive(field)?),
            Field::Number => self.number = Some(value.amount(field)?),
            Field::Piece => self.piece = Some(value.parsed(field)?),
            Field::Army => self.take_army(value)?,
            Field::Labelled => self.labelled = value.flag(field)?,
            Field::UpTo => self.up_to = Some(value.parsed(field)?),
            Field::Modulus => self.take_modulus(value)?,
            Field::Wrap => self.wrap = value.parsed(field)?,
            Field::Only => self.only = Some(value.parsed(field)?),
            Field::Block => self.block.push(value.squares(field)?),
            Field::Walls => self.walls = value.flag(field)?,
            Field::Place => self.place.push(value.squares(field)?),
            Field::Grid => self.grid = Some(value.drawn(field)?),
            Field::Free => self.free = Some(value.parsed(field)?),
            Field::Fen => self.fen = Some(value.text(field)?),
            Field::Rule => self.rule = value.parsed(field)?,
            Field::Cover => self.cover.push(value.squares(field)?),
            Field::Origin => self.origin = value.origin(field)?,
            Field::PerRow => self.per_row = Some(value.quota(field)?),
            Field::PerColumn => self.per_column = Some(value.quota(field)?),
            Field::Regions => self.regions = SheetOption::Unread(value.drawn(field)?),
            Field::PerRegion => self.per_region = Some(value.quota(field)?),
            Field::Stars => self.stars = Some(Value::Whole(value.positive(field)?).quota(field)?),
            Field::Weights => self.weights = SheetOption::Unread(value.drawn(field)?),
        }
        Ok(())
    }

    fn take_army(&mut self, value: Value) -> Result<()> {
        if let Value::Army(army) = value {
            self.army = Some(army);
            return Ok(());
        }
        let text = value.text(Field::Army)?;
        self.army = Some(text.parse()?);
        refuse_mixed_case(&text)
    }

    fn take_modulus(&mut self, value: Value) -> Result<()> {
        self.modulus = Some(match value {
            Value::Text(text) => modulus(&text)?,
            other => other.positive(Field::Modulus)?,
        });
        Ok(())
    }

    /// The standard spelling of an option's value. `None` if it has none, or if it is a list of squares or a grid.
    pub fn text(&self, field: Field) -> Option<String> {
        fn shown(value: &Option<impl ToString>) -> Option<String> {
            value.as_ref().map(ToString::to_string)
        }
        match field {
            Field::Rows => shown(&self.rows),
            Field::Columns => shown(&self.columns),
            Field::Number => shown(&self.number),
            Field::Piece => shown(&self.piece),
            Field::Army => shown(&self.army),
            Field::Labelled => Some(self.labelled.to_string()),
            Field::UpTo => shown(&self.up_to),
            Field::Modulus => shown(&self.modulus),
            Field::Wrap => Some(self.wrap.to_string()),
            Field::Only => shown(&self.only),
            Field::Walls => Some(self.walls.to_string()),
            Field::Fen => self.fen.clone(),
            Field::Rule => Some(self.rule.to_string()),
            Field::Origin => Some(self.origin().to_string()),
            Field::PerRow => shown(&self.per_row),
            Field::PerColumn => shown(&self.per_column),
            Field::PerRegion => shown(&self.per_region),
            Field::Stars => shown(&self.stars),
            Field::Block
            | Field::Cover
            | Field::Place
            | Field::Grid
            | Field::Free
            | Field::Regions
            | Field::Weights => None,
        }
    }

    /// Sets the rows and columns to those of a board.
    pub fn set_sides(&mut self, board: &Board) {
        self.rows = Some(board.rows().clone());
        self.columns = Some(board.columns().clone());
    }

    /// The number of the first row and column: 1, or 0.
    pub fn origin(&self) -> u64 {
        self.origin.number()
    }

    /// The number of stars, from the option or from a puzz.link address that has been read.
    pub(super) fn stars_in_use(&self) -> Option<u64> {
        self.stars.or_else(|| self.regions.grid()?.stars)
    }

    /// The most memory that reading may take.
    pub fn memory(&self) -> Memory {
        Memory(self.max_memory)
    }

    /// Returns and clears the remarks about skipped titles.
    pub fn remarks(&mut self) -> Vec<String> {
        std::mem::take(&mut self.remarks)
    }
}

/// Refuses an army with both lower-case and capital piece letters, which a FEN would read as Black and White.
pub fn refuse_mixed_case(army: &str) -> Result<()> {
    let is_run_of_letters = |word: &&str| word.chars().all(|c| "KQRBN".contains(c.to_ascii_uppercase()));
    let letters: String = army.split(|c: char| !c.is_ascii_alphabetic()).filter(is_run_of_letters).collect();
    if letters.contains(char::is_uppercase) && letters.contains(char::is_lowercase) {
        let remedy = message!("write them all in capitals, and add {} to tell every piece apart", Field::Labelled);
        return Err(message!(
            "{} has no colours, so lower-case and capital letters cannot be mixed; {}",
            Field::Army,
            remedy
        )
        .into());
    }
    Ok(())
}
