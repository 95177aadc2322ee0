//! A grid of region labels.

use std::{
    borrow::Cow,
    collections::{HashMap, HashSet},
};

use knights::{
    Board, Regions,
    internal::{Field, counted, message, quoted},
};

use super::{
    Content,
    file::GridFile,
    sheet::{BLOCKED, Grid, Sheet},
};
use crate::{
    error::{Error, Result},
    memory::Memory,
    number::digits,
};

const NO_REGION: &str = ".";

/// The memory for one square: its label while it is read, and its region in the library.
const BYTES_PER_SQUARE: usize = 40;

const FORMS: &str =
    "write rows of labels, one line with / between the rows, a JSON array of rows, or a puzz.link address";

/// A grid of regions that has been read.
#[derive(Clone, Debug)]
pub struct RegionGrid {
    /// The region of each square.
    pub regions: Regions,
    /// A flat board with the grid's size and blocked squares.
    pub board: Board,
    /// The number of stars in each row, column and region, if the grid is a puzz.link address.
    pub stars: Option<u64>,
}

/// Reads one grid of regions: rows of labels, one line with `/` between the rows, JSON, or a puzz.link address.
///
/// ```
/// let grid = knights_read::regions("AAB/ABB/#CC")?;
/// assert_eq!(grid.regions.labels(), ["A", "B", "C"]);
/// # Ok::<(), knights_read::Error>(())
/// ```
pub fn regions(text: &str) -> Result<RegionGrid> {
    let sheet = GridFile::new(text.as_bytes(), Memory::default()).only(Content::Regions { is_square: false })?;
    RegionGrid::read(&sheet, None, Memory::default())
}

impl RegionGrid {
    /// `stars` is the value of that option. If it is given, or the grid is a link, the grid must be a star puzzle.
    pub(crate) fn read(sheet: &Sheet, stars: Option<u64>, memory: Memory) -> Result<Self> {
        let is_text = !matches!(sheet, Sheet::Cells(_));
        let label = |cell| if is_text { checked_label(cell) } else { Ok(label(cell)) };
        let labels = sheet.read(Content::Regions { is_square: stars.is_some() }, memory, BYTES_PER_SQUARE, label)?;
        let rows = labels.values.chunks(labels.width);
        let regions =
            Regions::new(rows.map(|row| row.iter().map(|label| Some(label).filter(|label| is_region(label)))))?;
        let in_link = if let Sheet::Compact(_, stars) = sheet { *stars } else { None };
        let grid = Self { regions, board: labels.board(|label| label == BLOCKED)?, stars: in_link };

        if let (Some(given), Some(in_link)) = (stars, in_link)
            && given != in_link
        {
            let cause = format!("this puzzle has {} in each row", counted(in_link, "star"));
            return Err(message!("{}, but {} was given", cause, Field::Stars.set_to(given)).into());
        }
        // Text that gives a single row is nearly always a grid in an unsupported format.
        if is_text && grid.regions.rows() == 1 {
            return Err(format!("the grid has only one row; {FORMS}").into());
        }
        if stars.or(in_link).is_some() {
            grid.require_star_puzzle()?;
        } else if matches!(sheet, Sheet::Lines(_)) {
            refuse_coordinates(&labels)?;
            refuse_other_layouts(&labels)?;
            grid.refuse_case_twins()?;
        }
        Ok(grid)
    }

    fn require_star_puzzle(&self) -> Result<()> {
        let side = self.regions.rows();
        let columns = self.regions.columns();
        let found = self.regions.labels().len();
        if columns == side && found == side {
            return Ok(());
        }
        let cause = format!(
            "a star puzzle has n rows, n columns and n regions, but this grid has {}, {} and {}",
            counted(side, "row"),
            counted(columns, "column"),
            counted(found, "region")
        );
        Err(cause.into())
    }

    /// Refuses labels such as `a` and `A`, which may be a typing mistake, unless one alphabet has too few letters.
    fn refuse_case_twins(&self) -> Result<()> {
        let labels = self.regions.labels();
        if labels.len() > 26 {
            return Ok(());
        }
        let mut seen: HashMap<String, &str> = HashMap::new();
        for label in labels {
            if let Some(twin) = seen.insert(label.to_lowercase(), label) {
                let both = format!("{} and {}", quoted(twin), quoted(label));
                return Err(format!("{both} could be one region or two; use the same label, or different ones").into());
            }
        }
        Ok(())
    }
}

fn is_region(label: &str) -> bool {
    label != BLOCKED && label != NO_REGION
}

/// Reads a label from text, in which punctuation suggests an unsupported layout.
fn checked_label(cell: &str) -> Result<Cow<'_, str>> {
    if cell.contains(char::REPLACEMENT_CHARACTER) {
        return Err("the label is not valid UTF-8; save the file as UTF-8".into());
    }
    let is_punctuated = cell.ends_with([',', ';', ':']) || cell == "'" || (cell.len() > 1 && cell.ends_with('.'));
    if cell.contains(|c: char| c.is_control() || "[]{}()<>|/\"`".contains(c)) || is_punctuated {
        return Err(format!("{} is not a label; {FORMS}", quoted(cell)).into());
    }
    Ok(label(cell))
}

fn label(cell: &str) -> Cow<'_, str> {
    /// This invisible character only asks for the previous one to be drawn as an emoji.
    const VARIATION_SELECTOR: char = '\u{FE0F}';
    let cell = cell.strip_suffix(VARIATION_SELECTOR).unwrap_or(cell);
    // A spreadsheet may write the label 1 as 1.0 in only some of its columns.
    digits("", cell).unwrap_or(cell.into())
}

/// Refuses a grid whose outer row or column looks like a diagram's coordinates. That is a numbering next to a square
/// grid, or a numbering or words that occur nowhere else in the grid.
fn refuse_coordinates(labels: &Grid<Cow<str>>) -> Result<()> {
    let Some(line) = labels.doubtful_line else { return Ok(()) };
    let width = labels.width;
    let height = labels.values.len() / width;
    let edges = [
        ("first row", 0, 1, width, height == width + 1),
        ("last row", (height - 1) * width, 1, width, height == width + 1),
        ("first column", 0, width, height, width == height + 1),
        ("last column", width - 1, width, height, width == height + 1),
    ];
    for (name, start, step, length, is_rest_square) in edges {
        let edge: Vec<&str> = labels.values[start..].iter().step_by(step).take(length).map(AsRef::as_ref).collect();
        let are_words = length >= 3 && edge.iter().all(|label| label.len() > 1 && label.is_ascii());
        if !is_counting(&edge) && !are_words {
            continue;
        }
        let on_edge: HashSet<&str> = edge.iter().copied().collect();
        let are_unique = on_edge.len() == length
            && labels.values.iter().filter(|label| on_edge.contains(label.as_ref())).count() == length;
        if are_unique || (is_rest_square && is_counting(&edge)) {
            let cause = format!(
                "the {name} looks like coordinates; remove it, or put the size {height}x{width} above the grid if \
                 these are region labels"
            );
            return Err(Error::at(line, cause));
        }
    }
    Ok(())
}

/// Refuses a ruled line among the rows, and lines that each hold a whole puzzle with spaces between its rows.
fn refuse_other_layouts(labels: &Grid<Cow<str>>) -> Result<()> {
    let Some(line) = labels.doubtful_line.filter(|_| labels.width > 3) else { return Ok(()) };
    let is_rule = |row: &[Cow<str>]| row.iter().all(|label| label.chars().all(|c| "-=+_".contains(c)));
    let doubt = if labels.values.chunks(labels.width).any(is_rule) {
        "the grid seems to have a ruled line"
    } else if labels.values.iter().all(|label| label.len() == labels.width) {
        "each label could be a whole row"
    } else {
        return Ok(());
    };
    Err(Error::at(line, format!("{doubt}; {FORMS}, or put the grid's size above it")))
}

/// Whether there are at least three labels that count up from, or down to, 0, 1 or A.
fn is_counting(labels: &[&str]) -> bool {
    let ordinal = |label: &&str| match label.as_bytes() {
        [letter] if letter.is_ascii_alphabetic() => Some(u64::from(letter.to_ascii_lowercase() - b'a')),
        _ => label.parse().ok(),
    };
    let Some(mut ordinals) = labels.iter().map(ordinal).collect::<Option<Vec<u64>>>() else { return false };
    if ordinals.first() > ordinals.last() {
        ordinals.reverse();
    }
    ordinals.len() >= 3
        && ordinals[0] <= 1
        && (ordinals[0]..).zip(&ordinals).all(|(expected, &found)| expected == found)
}
