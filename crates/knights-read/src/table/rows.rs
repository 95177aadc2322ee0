//! The rows of a list, without its titles, header and comments.
//!
//! Anything may stand above a header. Above a list with no header, a line is a title only if it has no digit and does
//! not look like the names of columns.

use std::io::Read;

use knights::internal::quoted;

use crate::{
    error::{Cause, Error, Result},
    table::{
        header::Header,
        names::{Role, Vocabulary},
    },
    text::{
        fields::{Separator, trim},
        records::{MAX_TITLES, Record, Records, skipped_title},
    },
};

/// A line at the top that is not data.
struct Title {
    line: u64,
    text: String,
    /// The error to report if the line turns out not to be a title.
    fault: Error,
    /// Whether it is a title only if a header follows.
    needs_header: bool,
    /// How many fields it has, if they look like the names of columns.
    names: Option<usize>,
}

pub struct Table<R> {
    pub records: Records<R>,
    pub header: Option<Header>,
    pub notes: Vec<String>,
    /// Whether the list has grids, so that a line without a word, such as `#..`, is never a title or a comment.
    pub has_grids: bool,
    /// Whether the next line may be the first header, as it may after a line that counts the rows.
    pub expects_header: bool,
    /// Whether the next call of `advance` returns the current row again.
    pub is_put_back: bool,
    vocabulary: &'static Vocabulary,
    /// Whether the list has one column. Then `####` may be a spreadsheet's sign for a number that is too wide.
    has_one_column: bool,
}

impl<R: Read> Table<R> {
    pub fn new(reader: R, limit: usize, vocabulary: &'static Vocabulary) -> Self {
        Self {
            records: Records::new(reader, limit),
            header: None,
            notes: Vec::new(),
            has_grids: false,
            expects_header: false,
            is_put_back: false,
            vocabulary,
            has_one_column: false,
        }
    }

    pub fn current(&self) -> Record<'_> {
        self.records.current()
    }

    /// Moves to the first row. `try_row` says whether a line would be a row of a list with no header.
    pub fn open(&mut self, try_row: impl Fn(Record) -> Result<()>) -> Result<()> {
        let mut titles = Vec::new();
        while titles.len() < MAX_TITLES && self.records.advance()? {
            let record = self.records.current();
            if self.is_skipped(record)? {
                // NumPy writes its header as a comment.
                let comment = Record { text: record.comment().unwrap_or_default(), ..record };
                if let (None, Ok(Some(header))) = (&self.header, Header::parse(comment, self.vocabulary)) {
                    self.header = Some(header).filter(|header| !header.is_usual());
                }
                continue;
            }
            if self.header.as_ref().is_some_and(|header| header.heads(record)) {
                return self.start(titles);
            }
            match Header::parse(record, self.vocabulary) {
                // If there are two headers in a row, the first only names groups of columns.
                Ok(Some(header)) => self.header = Some(header),
                _ if self.header.is_some() => return self.start(titles),
                Err(fault) => titles.push(Title { needs_header: true, names: None, ..self.title(fault) }),
                Ok(None) => match try_row(record.without_comment()) {
                    Ok(()) | Err(Error { cause: Cause::OffBoard, .. }) => return self.start(titles),
                    Err(cause) => titles.push(self.title(self.unreadable(cause))),
                },
            }
        }
        let items = self.vocabulary.items;
        let most_like_a_row = titles.iter().position(|title| title.needs_header).unwrap_or(0);
        Err(match &self.header {
            Some(header) => Error::at(header.line, format!("no {items} follow the header")),
            None if titles.is_empty() => Error::invalid(format!("the input is empty: it lists no {items}")),
            None => titles.swap_remove(most_like_a_row).fault,
        })
    }

    /// Moves to the next row. Returns false at the end of the input.
    pub fn advance(&mut self) -> Result<bool> {
        if std::mem::take(&mut self.is_put_back) {
            return Ok(true);
        }
        let expects_header = std::mem::take(&mut self.expects_header);
        while self.records.advance()? {
            let record = self.records.current();
            if self.is_skipped(record)? {
                continue;
            }
            // Files joined end to end repeat their headers.
            let may_be_header = expects_header || (self.header.is_some() && !record.has_digit());
            match if may_be_header { Header::parse(record, self.vocabulary)? } else { None } {
                Some(header) => self.header = Some(header),
                None => return Ok(true),
            }
        }
        Ok(false)
    }

    /// Whether a line is a comment, or underlines a header.
    fn is_skipped(&self, record: Record) -> Result<bool> {
        let Some(comment) = record.comment() else { return Ok(record.is_rule()) };
        if self.has_one_column && comment.len() > 1 && trim(comment).bytes().all(|byte| byte == b'#') {
            let cause = "this line could be a comment, or a number that was too wide for its cell; remove it or write the number";
            return Err(Error::at(record.line, cause));
        }
        // Under the header `id,rows,columns`, `#1,8,8` is a row and `# old,8,8` is a comment.
        let is_labelled_row = !comment.starts_with(' ')
            && self.header.as_ref().is_some_and(|header| header.roles[0].is_none() && header.heads(record));
        Ok(!is_labelled_row && (!self.has_grids || record.has_word()))
    }

    /// Called at the first row. Decides whether each line above it is a title or an error.
    fn start(&mut self, titles: Vec<Title>) -> Result<()> {
        let width = filled_fields(self.current()).count();
        for Title { line, text, fault, needs_header, names } in titles {
            if self.header.is_none() && names == Some(width) && !self.records.after_gap() {
                let shown = quoted(trim(&text));
                let example = self.vocabulary.example;
                let cause = format!(
                    "{shown} looks like a header, but has no columns named {example}; rename them, or start a title \
                     with #"
                );
                return Err(Error::at(line, cause));
            }
            if self.header.is_none() && needs_header {
                return Err(fault);
            }
            self.notes.push(skipped_title(line, &text));
        }
        self.has_one_column = width == 1 && self.vocabulary.is_of_boards;
        Ok(())
    }

    /// The current line as a possible title.
    fn title(&self, fault: Error) -> Title {
        let record = self.current();
        // A line such as `al` among squares, or `..` among grids, is more likely a mistake than a title.
        let needs_word = self.has_grids || !self.vocabulary.is_of_boards;
        let needs_header = record.has_digit() || (needs_word && !record.has_word());
        let is_name = |word: &str| match self.vocabulary.meaning(word) {
            Some(meaning) if meaning.role == Role::Both => self.vocabulary.is_of_boards,
            Some(meaning) => meaning.role != Role::Unclear,
            None => self.vocabulary.near_miss(word).is_some(),
        };
        let is_phrase =
            record.separator() == Separator::Spaces && record.has_word() && !filled_fields(record).any(is_name);
        let names = Some(filled_fields(record).count()).filter(|&count| count > 1 && !is_phrase && !record.has_digit());
        // A message shows no more than this.
        let text = record.text.chars().take(80).collect();
        Title { line: record.line, text, fault, needs_header, names }
    }

    fn unreadable(&self, cause: Error) -> Error {
        let record = self.current();
        if !record.has_word() {
            return Error::at(record.line, cause);
        }
        let shown = quoted(trim(record.text));
        let Vocabulary { items, example, .. } = self.vocabulary;
        let remedy = format!("start a title with #, or name the columns {example} in a header");
        Error::at(record.line, format!("cannot read {items} from {shown}; {remedy}"))
    }
}

fn filled_fields(record: Record<'_>) -> impl Iterator<Item = &str> {
    record.separator().split(record.text).filter(|field| !field.is_empty())
}
