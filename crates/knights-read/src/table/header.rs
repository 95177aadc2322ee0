//! A header, and the cells that it picks from each row below it.

use knights::internal::{counted, quoted};

use crate::{
    error::{Error, Result},
    notes::Notes,
    number::{is_digits, thousands},
    table::names::{Meaning, Role, Vocabulary},
    text::{fields::Separator, records::Record},
};

/// In bytes. A longer record is data: looking for names in it would only cost time.
const MAX_HEADER: usize = 64 << 10;

/// Words that make `rows and columns` a phrase, not three names.
const PROSE: [&str; 9] = ["and", "then", "by", "of", "the", "is", "x", "×", "&"];

/// What a setting's cell may hold without asking for anything.
const DEFAULTS: [&str; 8] = ["", "knight", "knights", "none", "flat", "no", "false", "peaceful"];

const TOTALS: [&str; 7] = ["total", "totals", "subtotal", "grand total", "sum", "average", "mean"];

/// Where a row gives its board or its square.
pub enum Place<'a> {
    Apart(&'a str, &'a str),
    Together(&'a str),
}

pub struct Cells<'a> {
    pub place: Place<'a>,
    /// Empty where there is none.
    pub pieces: &'a str,
}

struct Column {
    name: String,
    role: Option<Role>,
}

pub struct Header {
    pub line: u64,
    separator: Separator,
    columns: Vec<Column>,
    together: bool,
}

impl Header {
    /// The header that a record is, if any. An error if it knows some names but cannot be used.
    pub fn parse(record: Record, vocabulary: &Vocabulary) -> Result<Option<Self>> {
        if record.text.len() > MAX_HEADER {
            return Ok(None);
        }
        let mut outcome = Ok(None);
        for separator in record.declared.as_ref().map_or(&Separator::ALL[..], std::slice::from_ref) {
            match Self::split(record, *separator, vocabulary) {
                Ok(None) => {}
                // `rows columns` also passes for the name of one column.
                Ok(Some(header)) if header.columns.len() == 1 => {
                    outcome = Ok(if vocabulary.has_lone_header { Some(header) } else { None });
                }
                Ok(Some(header)) => return Ok(Some(header)),
                Err(cause) if matches!(outcome, Ok(None)) => outcome = Err(cause),
                Err(_) => {}
            }
        }
        outcome
    }

    fn split(record: Record, separator: Separator, vocabulary: &Vocabulary) -> Result<Option<Self>> {
        let names = Names::new(record, separator, vocabulary);
        // One name is tried with one separator only.
        let is_usual_separator = separator == record.declared.unwrap_or(Separator::COMMA);
        if names.written.len() == 1 && (!is_usual_separator || names.written[0].contains(';')) {
            return Ok(None);
        }
        if separator == Separator::Spaces && names.are_prose(record, vocabulary) {
            return Ok(None);
        }
        let together = names.are_together();
        let has_one_side = names.has(Role::Rows) != names.has(Role::Columns);
        // `Rows,3` and `Board,8x8` are facts about an export.
        let has_number = names.written.iter().any(|name| name.starts_with(|c: char| c.is_ascii_digit()));
        if together && has_number {
            return Ok(None);
        }
        if has_one_side {
            let cause = format!("the header names only one of {}; it needs both", vocabulary.example);
            return Err(Error::at(record.line, cause));
        }
        if together && !names.has(Role::Both) {
            return Ok(None);
        }
        let columns = names.columns().map_err(|cause| Error::at(record.line, cause))?;
        Ok(Some(Self { line: record.line, separator, columns, together }))
    }

    /// Whether it only says what a list without a header would mean anyway.
    pub fn is_usual(&self) -> bool {
        let usual = [Role::Rows, Role::Columns, Role::Pieces];
        let is_in_its_place = |(at, role): (usize, Option<Role>)| role.is_some() && role.as_ref() == usual.get(at);
        self.columns.len() == 1 || self.roles().enumerate().all(is_in_its_place)
    }

    /// The role of each column, in order.
    pub fn roles(&self) -> impl Iterator<Item = Option<Role>> {
        self.columns.iter().map(|column| column.role)
    }

    /// Whether it is like `n k`. In a comment, such words are as likely to be prose.
    pub fn is_terse(&self) -> bool {
        self.together && self.separator == Separator::Spaces && self.roles().any(|role| role == Some(Role::Pieces))
    }

    /// Whether a record has as many fields as the header.
    pub fn fits(&self, record: Record) -> bool {
        self.separator.split(record.text).count() == self.columns.len()
    }

    /// Whether a record has digits where the header expects them.
    pub fn heads(&self, record: Record) -> bool {
        let mut cells = self.separator.split(record.text).chain(std::iter::repeat(""));
        let mut has_digit = || cells.next().is_some_and(|cell| cell.contains(|c: char| c.is_ascii_digit()));
        self.columns.iter().all(|column| has_digit() || !column.is_side())
    }

    /// Whether a record, though it starts with `#`, could be a row whose first cell is a label.
    pub fn could_label(&self, record: Record) -> bool {
        !self.columns[0].is_read() && self.heads(record)
    }

    pub fn remark(&self, notes: &mut Notes) {
        for column in self.columns.iter().filter(|c| matches!(c.role, Some(Role::Doubtful | Role::Setting))) {
            notes.add(self.line, format_args!("the column {} is not used", quoted(&column.name)));
        }
    }

    pub fn cells<'a>(&self, record: Record<'a>) -> Result<Cells<'a>> {
        let is_typed = self.separator == Separator::Spaces || self.columns.iter().all(Column::is_read);
        let text = if is_typed { record.without_comment().text } else { record.text };
        let mut rows = "";
        let mut columns = "";
        let mut pieces = "";
        let mut width = 0;
        let mut filled = 0;
        let mut has_spare_number = false;
        for cell in self.separator.split(text) {
            match self.columns.get(width).and_then(|column| column.role) {
                Some(Role::Rows | Role::Both) => rows = cell,
                Some(Role::Columns) => columns = cell,
                Some(Role::Pieces) => pieces = cell,
                Some(Role::Setting) if !is_one_of(cell, &DEFAULTS) => return Err(self.columns[width].unread(cell)),
                _ if is_one_of(cell.trim_end_matches(':'), &TOTALS) => {
                    let cause = format!("{} marks a row of totals; remove the row, or rename it", quoted(cell));
                    return Err(Error::invalid(cause));
                }
                _ => has_spare_number |= is_digits(cell),
            }
            width += 1;
            if !cell.is_empty() {
                filled = width;
            }
        }
        // Cells may be left off the end, or empty ones added, unless the numbers could have moved to other columns.
        let expected = self.columns.len();
        let is_long = width > expected && (filled > expected || thousands(text).next().is_some());
        let is_short = width < expected && (has_spare_number || self.columns[width..].iter().any(Column::is_side));
        if is_long || is_short {
            return Err(Error::invalid(format!(
                "this row has {}, but the header on line {} has {expected}",
                counted(width, "field"),
                self.line
            )));
        }
        Ok(Cells { place: if self.together { Place::Together(rows) } else { Place::Apart(rows, columns) }, pieces })
    }
}

/// The fields of a record that may be a header.
struct Names<'a> {
    written: Vec<&'a str>,
    meanings: Vec<Option<Meaning>>,
}

impl<'a> Names<'a> {
    fn new(record: Record<'a>, separator: Separator, vocabulary: &Vocabulary) -> Self {
        let written: Vec<&str> = separator.split(record.text).collect();
        let meanings = written.iter().map(|name| vocabulary.meaning(name)).collect();
        let mut names = Self { written, meanings };
        // Judges call the sides n and m, in either order, and give the rows first.
        if let (Some(n), Some(m)) = (names.position_of("n"), names.position_of("m"))
            && !names.has(Role::Rows)
        {
            names.meanings[n.min(m)] = Some(Meaning { role: Role::Rows, rank: 0 });
            names.meanings[n.max(m)] = Some(Meaning { role: Role::Columns, rank: 0 });
        }
        names
    }

    fn position_of(&self, letter: &str) -> Option<usize> {
        self.written.iter().position(|name| name.eq_ignore_ascii_case(letter))
    }

    fn has(&self, role: Role) -> bool {
        self.meanings.iter().flatten().any(|meaning| meaning.role == role)
    }

    /// Whether one cell would have to give both the row and the column.
    fn are_together(&self) -> bool {
        !self.has(Role::Rows) || !self.has(Role::Columns)
    }

    /// Whether words between spaces are a phrase.
    fn are_prose(&self, record: Record, vocabulary: &Vocabulary) -> bool {
        if self.written.iter().any(|name| name.ends_with([':', ',']) || is_one_of(name, &PROSE)) {
            return true;
        }
        // `Board size` and `N knights` each name one thing, but `n k` and `side pieces` name two.
        let is_one_name = match vocabulary.meaning(record.text) {
            Some(Meaning { role: Role::Doubtful, .. }) => !self.has(Role::Pieces),
            Some(_) => self.position_of("k").is_none(),
            None => false,
        };
        self.are_together() && (is_one_name || self.meanings.contains(&None))
    }

    fn columns(&self) -> Result<Vec<Column>> {
        let column = |(index, name): (usize, &&str)| Ok(Column { name: name.to_string(), role: self.role_of(index)? });
        self.written.iter().enumerate().map(column).collect()
    }

    /// A column's role, once the others have had their say.
    fn role_of(&self, index: usize) -> Result<Option<Role>> {
        let Some(Meaning { role, rank }) = self.meanings[index] else { return Ok(None) };
        if matches!(role, Role::Setting | Role::Doubtful) {
            return Ok(Some(role));
        }
        let is_outranked = self.meanings.iter().flatten().any(|other| other.role == role && other.rank < rank);
        if is_outranked || (role == Role::Both && !self.are_together()) {
            return Ok(Some(Role::Doubtful));
        }
        if self.meanings[..index].contains(&self.meanings[index]) {
            return Err(format!("two columns are named {}; rename or remove one", quoted(self.written[index])).into());
        }
        Ok(Some(role))
    }
}

impl Column {
    fn is_side(&self) -> bool {
        matches!(self.role, Some(Role::Rows | Role::Columns | Role::Both))
    }

    fn is_read(&self) -> bool {
        self.is_side() || self.role == Some(Role::Pieces)
    }

    fn unread(&self, cell: &str) -> Error {
        Error::invalid(format!(
            "{} in the column {} would change the question, which a file cannot do; remove or rename the column, \
             and use an option",
            quoted(cell),
            quoted(&self.name)
        ))
    }
}

fn is_one_of(cell: &str, words: &[&str]) -> bool {
    words.iter().any(|word| word.eq_ignore_ascii_case(cell))
}
