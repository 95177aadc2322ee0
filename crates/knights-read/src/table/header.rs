//! Parses a header, and uses it to find the cells that matter in each row.

use knights::internal::{Field, counted, quoted};

use crate::{
    error::{Error, Result},
    number::{is_digits, thousands},
    table::names::{Meaning, Role, Vocabulary},
    text::{fields::Separator, records::Record},
};

/// The longest header, in bytes. A longer line is data, so it is not searched for names.
const MAX_HEADER: usize = 64 << 10;

/// Words that make `rows and columns` a phrase, and not three names.
const PROSE: [&str; 9] = ["and", "then", "by", "of", "the", "is", "x", "×", "&"];

const TOTALS: [&str; 7] = ["total", "totals", "subtotal", "grand total", "sum", "average", "mean"];

/// The cell or cells in which a row gives its board or its square.
#[derive(Clone, Copy)]
pub enum Place<'a> {
    Apart(&'a str, &'a str),
    Together(&'a str),
}

/// The cells of a row that are read.
pub struct Cells<'a> {
    pub place: Place<'a>,
    /// The number or the kind of pieces. It is empty if the row gives none.
    pub pieces: &'a str,
    pub settings: Vec<(Field, String)>,
}

#[derive(Clone, Debug)]
pub struct Header {
    pub line: u64,
    separator: Separator,
    /// The role of each column, or `None` for one that is ignored.
    pub roles: Vec<Option<Role>>,
    /// The piece that a column is named after, such as `queens`.
    piece: Option<&'static str>,
}

impl Header {
    /// Parses a line as a header. `None` if it names no column for a board or a square. A line with known names that
    /// cannot be used is an error.
    pub fn parse(record: Record, vocabulary: &Vocabulary) -> Result<Option<Self>> {
        if record.text.len() > MAX_HEADER {
            return Ok(None);
        }
        let separator = record.separator();
        let names: Vec<&str> = separator.split(record.text).collect();
        let header = if separator == Separator::Spaces {
            Self::of_words(record.text, &names, vocabulary)
        } else {
            Self::of_names(&names, vocabulary)
        };
        let header = header.map_err(|cause| Error::at(record.line, cause))?;
        // If there is only one column, the spaces in `8 x 8` must not split the cell.
        let separator_for = |header: &Self| if header.roles.len() == 1 { Separator::COMMA } else { separator };
        Ok(header.map(|header| Self { line: record.line, separator: separator_for(&header), ..header }))
    }

    /// Parses a header with spaces, whose words may be several names (`n k`), one name (`Board size`) or a phrase.
    fn of_words(line: &str, words: &[&str], vocabulary: &Vocabulary) -> Result<Option<Self>> {
        let is_phrase = words.iter().any(|word| word.ends_with(':') || is_one_of(word, &PROSE));
        let has = |role| words.iter().any(|word| vocabulary.meaning(word).is_some_and(|meaning| meaning.role == role));
        if !is_phrase && has(Role::Rows) && has(Role::Columns) {
            return Self::of_names(words, vocabulary);
        }
        let are_all_known = !is_phrase && words.iter().all(|word| vocabulary.meaning(word).is_some());
        match vocabulary.meaning(line).map(|meaning| meaning.role) {
            // A list of squares under a single name may still have any layout, so the name is treated as a title.
            Some(Role::Both) if !vocabulary.is_of_boards => Ok(None),
            Some(Role::Both | Role::Rows | Role::Columns) => Self::of_names(&[line], vocabulary),
            Some(Role::Pieces)
                if are_all_known && words.len() > 1 && !words.iter().any(|word| is_one_of(word, &["k"])) =>
            {
                Err(format!("{} could be a title or two names; start it with #, or put a comma in it", quoted(line))
                    .into())
            }
            _ if are_all_known && words.len() > 1 => Self::of_names(words, vocabulary),
            _ => Ok(None),
        }
    }

    pub fn of_names(names: &[&str], vocabulary: &Vocabulary) -> Result<Option<Self>> {
        let mut meanings: Vec<Option<Meaning>> = names.iter().map(|name| vocabulary.meaning(name)).collect();
        let has = |meanings: &[Option<Meaning>], role| meanings.iter().flatten().any(|meaning| meaning.role == role);
        // Judges call the sides n and m, in either order, and give the rows first.
        let position = |letter| names.iter().position(|name| is_one_of(name, &[letter]));
        if let (Some(n), Some(m), false) = (position("n"), position("m"), has(&meanings, Role::Rows)) {
            meanings[n.min(m)] = Some(Meaning { role: Role::Rows, rank: 0, piece: None });
            meanings[n.max(m)] = Some(Meaning { role: Role::Columns, rank: 0, piece: None });
        }
        let has_two_sides = has(&meanings, Role::Rows) && has(&meanings, Role::Columns);
        let has_a_side = has(&meanings, Role::Rows) || has(&meanings, Role::Columns);
        // Lines such as `Rows,3` and `Board,8x8` are an export's metadata, not a header.
        let has_number = names.iter().any(|name| name.starts_with(|c: char| c.is_ascii_digit()));
        if !has_two_sides && (has_number || !(has_a_side || has(&meanings, Role::Both))) {
            return Ok(None);
        }

        let mut header = Self { line: 0, separator: Separator::COMMA, roles: Vec::new(), piece: None };
        for (index, name) in names.iter().enumerate() {
            let shown = quoted(name);
            let Some(meaning) = meanings[index] else {
                let is_missing = |known: &&str| vocabulary.meaning(known).is_some_and(|it| !has(&meanings, it.role));
                if let Some(known) = vocabulary.near_miss(name).filter(is_missing) {
                    return Err(format!("the column {shown} looks like a misspelling of \"{known}\"; rename it").into());
                }
                header.roles.push(None);
                continue;
            };
            let is_spare_n = has_two_sides && meaning.role == Role::Both && is_one_of(name, &["n"]);
            if meaning.role == Role::Unclear || (is_spare_n && !has(&meanings, Role::Pieces)) {
                return Err(format!("it is not clear what the column {shown} means; rename or remove it").into());
            }
            let is_outranked = meanings.iter().flatten().any(|it| it.role == meaning.role && it.rank < meaning.rank);
            let is_setting = matches!(meaning.role, Role::Setting(_));
            let is_used = is_setting || !(is_outranked || (has_two_sides && meaning.role == Role::Both));
            if is_used && !is_setting && header.roles.contains(&Some(meaning.role)) {
                return Err(format!("the column {shown} means the same as an earlier one; rename or remove one").into());
            }
            header.roles.push(is_used.then_some(meaning.role));
            header.piece = header.piece.or(meaning.piece);
        }
        if has_a_side && !has_two_sides {
            return Err(format!("the header names only one of {}; it needs both", vocabulary.example).into());
        }
        Ok(Some(header))
    }

    /// Whether the header gives the same column order that a list without one has.
    pub fn is_usual(&self) -> bool {
        let usual = [Some(Role::Rows), Some(Role::Columns), Some(Role::Pieces)];
        self.roles.len() == 1 || (usual.starts_with(&self.roles) && self.piece.is_none())
    }

    /// Whether a line fits under this header: it has digits wherever a side or a square is expected.
    pub fn heads(&self, record: Record) -> bool {
        let cells = self.separator.split(record.text).chain(std::iter::repeat(""));
        self.roles.iter().zip(cells).all(|(&role, cell)| !is_place(role) || cell.contains(|c: char| c.is_ascii_digit()))
    }

    pub fn cells<'a>(&self, record: Record<'a>) -> Result<Cells<'a>> {
        // A column that is not read may hold any text, so a # in it starts no comment.
        let is_typed = self.separator == Separator::Spaces || !self.roles.contains(&None);
        let text = if is_typed { record.without_comment().text } else { record.text };
        let mut width = 0;
        let mut filled = 0;
        let mut has_spare_number = false;
        let cells = self.pick(self.separator.split(text).inspect(|cell| {
            has_spare_number |= self.roles.get(width) == Some(&None) && is_digits(cell);
            width += 1;
            if !cell.is_empty() {
                filled = width;
            }
        }))?;
        // Cells may be left off the end, or empty ones added, unless the numbers could have moved to other columns.
        let expected = self.roles.len();
        let is_long = width > expected && (filled > expected || thousands(text).next().is_some());
        let is_short = width < expected && (has_spare_number || self.roles[width..].iter().copied().any(is_place));
        if is_long || is_short {
            let found = counted(width, "field");
            return Err(format!("this row has {found}, but the header on line {} has {expected}", self.line).into());
        }
        Ok(cells)
    }

    /// Sorts the cells of a row by their roles.
    pub fn pick<'a>(&self, cells: impl Iterator<Item = &'a str>) -> Result<Cells<'a>> {
        let mut rows = "";
        let mut columns = None;
        let mut pieces = "";
        let mut settings = Vec::from_iter(self.piece.map(|piece| (Field::Piece, piece.into())));
        for (index, cell) in cells.enumerate() {
            match self.roles.get(index).copied().flatten() {
                Some(Role::Rows | Role::Both) => rows = cell,
                Some(Role::Columns) => columns = Some(cell),
                Some(Role::Pieces) => pieces = cell,
                Some(Role::Setting(field)) if !cell.is_empty() => settings.push((field, cell.into())),
                _ if is_one_of(cell.trim_end_matches(':'), &TOTALS) => {
                    return Err(
                        format!("{} marks a row of totals; remove the row, or change its label", quoted(cell)).into()
                    );
                }
                _ => {}
            }
        }
        let place = columns.map_or(Place::Together(rows), |columns| Place::Apart(rows, columns));
        Ok(Cells { place, pieces, settings })
    }
}

fn is_place(role: Option<Role>) -> bool {
    matches!(role, Some(Role::Rows | Role::Columns | Role::Both))
}

fn is_one_of(cell: &str, words: &[&str]) -> bool {
    words.iter().any(|word| word.eq_ignore_ascii_case(cell))
}
