//! Reads records: lines that are not empty, joined if a quoted field spans several.

use std::io::Read;

use knights::internal::quoted;

use crate::{
    error::{Error, Result},
    text::{
        fields::{Separator, closing_quote, is_blank, trim},
        lines::Lines,
    },
};

/// The characters that may stand between fields, besides spaces.
pub const MARKS: [char; 4] = [',', ';', '\t', '|'];

/// The most lines that may stand above the data of a file.
pub const MAX_TITLES: usize = 100;

/// The remark that a title was skipped. It only informs, since an ambiguous line is refused instead.
pub fn skipped_title(line: u64, text: &str) -> String {
    format!("line {line}: {} is skipped as a title", quoted(trim(text).trim_end_matches([',', ';'])))
}

/// What the next line of a file is.
#[derive(PartialEq)]
pub enum Step {
    Record,
    /// An empty line, a row of empty cells, or a Markdown fence.
    Gap,
    End,
}

#[derive(Clone, Copy)]
pub struct Record<'a> {
    /// The line on which it starts.
    pub line: u64,
    pub text: &'a str,
    /// The separator that a `sep=;` line has named.
    pub declared: Option<Separator>,
}

impl<'a> Record<'a> {
    pub fn separator(&self) -> Separator {
        self.declared.unwrap_or_else(|| Separator::of(self.text))
    }

    /// What follows the `#`, if the record is a comment.
    pub fn comment(&self) -> Option<&'a str> {
        let text = self.text.trim_start_matches(is_blank);
        let comment = text.strip_prefix('#')?;
        // In `#,rows,columns` the `#` is a column's name.
        let names = |mark| comment.starts_with(mark) && comment.split(mark).filter(|name| !name.is_empty()).count() > 1;
        if MARKS.into_iter().any(names) || self.is_cell_error(text) {
            return None;
        }
        Some(comment)
    }

    /// The record up to a `#` that follows white space.
    pub fn without_comment(self) -> Self {
        let mut starts =
            self.text.match_indices('#').map(|(at, _)| at).filter(|&at| self.text[..at].ends_with(is_blank));
        match starts.next().filter(|&at| !self.is_cell_error(&self.text[at..])) {
            Some(at) => Self { text: self.text[..at].trim_end(), ..self },
            None => self,
        }
    }

    pub fn has_digit(&self) -> bool {
        self.text.bytes().any(|byte| byte.is_ascii_digit())
    }

    /// Whether the line has a run of three letters that are not all the same. No board has that, and few rows of a
    /// grid.
    pub fn has_word(&self) -> bool {
        let is_letter = |c: char| c.is_alphabetic() && !matches!(c, 'x' | 'X');
        let is_word = |run: &str| run.chars().nth(2).is_some() && !run.chars().all(|c| run.starts_with(c));
        self.text.split(|c| !is_letter(c)).any(is_word)
    }

    /// Whether the line only underlines a header, like `|---|---|`.
    pub fn is_rule(&self) -> bool {
        let text = self.text;
        text.bytes().all(|byte| b"-=|:+ ".contains(&byte))
            && (text.contains("---") || text.contains("===") || (text.contains('|') && text.contains('-')))
    }

    /// Whether `text`, from a `#` on, starts with what a spreadsheet shows in place of a number, such as `#REF!`.
    fn is_cell_error(&self, text: &str) -> bool {
        let cell = text.split(MARKS).next().unwrap_or(text);
        let name = cell[1..].split(' ').next().unwrap_or_default();
        let is_overflow = cell.len() > 2 && cell.bytes().all(|byte| byte == b'#') && self.has_digit();
        let is_named = name.ends_with(['!', '?']) && name.len() > 2 && !name.contains(char::is_lowercase);
        is_overflow || is_named || ["N/A", "N/D", "NV"].contains(&name)
    }
}

pub struct Records<R> {
    lines: Lines<R>,
    line: u64,
    text: String,
    declared: Option<Separator>,
    after_gap: bool,
}

impl<R: Read> Records<R> {
    /// A record may be `limit` bytes long.
    pub fn new(reader: R, limit: usize) -> Self {
        Self { lines: Lines::new(reader, limit), line: 0, text: String::new(), declared: None, after_gap: false }
    }

    pub fn current(&self) -> Record<'_> {
        Record { line: self.line, text: &self.text, declared: self.declared }
    }

    /// The lines below the current record, unless a `sep=` line has changed how they split.
    pub fn lines(&mut self) -> Option<&mut Lines<R>> {
        if self.declared.is_some() { None } else { Some(&mut self.lines) }
    }

    /// Whether an empty line or row stands just above the current record.
    pub fn after_gap(&self) -> bool {
        self.after_gap
    }

    /// Moves to the next record. Returns false at the end of the input.
    pub fn advance(&mut self) -> Result<bool> {
        self.after_gap = false;
        loop {
            match self.step()? {
                Step::Gap => self.after_gap = true,
                step => return Ok(step == Step::Record),
            }
        }
    }

    /// Moves to the next line, even if it is empty.
    pub fn step(&mut self) -> Result<Step> {
        self.text.clear();
        if !self.lines.append_to(&mut self.text)? {
            return Ok(Step::End);
        }
        if is_empty_row(&self.text) || self.text.starts_with("```") {
            return Ok(Step::Gap);
        }
        let is_first = self.line == 0;
        self.line = self.lines.number;
        if is_first && let Some(separator) = declared_separator(&self.text) {
            self.declared = Some(separator);
            return Ok(Step::Gap);
        }
        if self.current().comment().is_none() {
            self.close_quotes()?;
        }
        Ok(Step::Record)
    }

    /// Appends further lines while a quoted field is open.
    fn close_quotes(&mut self) -> Result<()> {
        let mut from = 0;
        while let Some(open) = self.text[from..].find('"').map(|at| from + at) {
            from = open + 1;
            let before = self.text[..open].trim_end_matches(' ');
            if !before.is_empty() && !before.ends_with(MARKS) {
                continue;
            }
            let first_line = self.lines.number;
            let unclosed = || Error::at(first_line, "a quote opens here and is not closed; close it or remove it");
            from = loop {
                if let Some(at) = closing_quote(&self.text[from..]) {
                    break from + at + 1;
                }
                from = self.text.len();
                self.text.push('\n');
                if from > self.lines.limit || !self.lines.append_to(&mut self.text)? {
                    return Err(unclosed());
                }
            };
            // Otherwise a stray quote would swallow every line up to the next quoted field.
            let after = self.text[from..].trim_start_matches(' ');
            if self.lines.number > first_line && !after.is_empty() && !after.starts_with(MARKS) {
                return Err(unclosed());
            }
        }
        Ok(())
    }
}

fn is_empty_row(text: &str) -> bool {
    let is_filler = |c| is_blank(c) || MARKS.contains(&c);
    let rest = text.trim_start_matches(is_filler);
    rest.is_empty() || (rest.starts_with("\"\"") && rest.split("\"\"").all(|part| part.chars().all(is_filler)))
}

/// Reads Excel's `sep=;` line.
fn declared_separator(text: &str) -> Option<Separator> {
    let (name, rest) = text.trim_start_matches('"').split_once('=')?;
    let mark = *rest.as_bytes().first().filter(|mark| mark.is_ascii_punctuation() || **mark == b'\t')?;
    let is_alone = trim(&rest[1..]).bytes().all(|byte| byte == mark || byte == b'"');
    if name.eq_ignore_ascii_case("sep") && mark != b'"' && is_alone { Some(Separator::Mark(mark)) } else { None }
}
