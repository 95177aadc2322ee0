//! Splits a record into fields, without copying.
//!
//! A CSV library would need the separator before the first line, and would neither split at runs of spaces nor see a
//! quote after `, `.

/// What stands between fields.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Separator {
    /// Any run of spaces. No field is empty.
    Spaces,
    /// This ASCII character, as in CSV.
    Mark(u8),
}

impl Separator {
    pub const COMMA: Self = Self::Mark(b',');
    pub const TAB: Self = Self::Mark(b'\t');

    /// The separators in order of precedence. A file that uses semicolons or tabs may have commas in its numbers.
    pub const ALL: [Self; 5] = [Self::Mark(b';'), Self::TAB, Self::Mark(b'|'), Self::COMMA, Self::Spaces];

    /// The separator that a record seems to use.
    pub fn of(text: &str) -> Self {
        let inner = trim(text);
        let splits = |separator: &Self, text: &str| match *separator {
            Self::Mark(mark) if !text.as_bytes().contains(&mark) => false,
            // After a comma, a tab only lines things up.
            Self::TAB if text.contains(",\t") => false,
            _ => separator.split(text).nth(1).is_some(),
        };
        // Tabs at the ends of a record are empty cells only if nothing else splits it.
        let found = Self::ALL.into_iter().find(|separator| splits(separator, inner));
        found.unwrap_or(if splits(&Self::TAB, text) { Self::TAB } else { Self::Spaces })
    }

    pub fn split(self, text: &str) -> Fields<'_> {
        Fields { rest: Some(text), separator: self }
    }
}

/// The fields of a record, trimmed and unquoted. Doubled quotes are left as they are, since no number has one.
#[derive(Clone)]
pub struct Fields<'a> {
    rest: Option<&'a str>,
    separator: Separator,
}

impl<'a> Iterator for Fields<'a> {
    type Item = &'a str;

    fn next(&mut self) -> Option<&'a str> {
        let rest = match self.separator {
            Separator::Spaces => self.rest?.trim_start_matches(is_blank),
            Separator::Mark(mark) => self.rest?.trim_start_matches(|c| c != char::from(mark) && is_blank(c)),
        };
        if rest.is_empty() && self.separator == Separator::Spaces {
            return None;
        }
        // The length of any quoted text at the start, including the quotes. Separators inside it do not count.
        let quoted = rest.strip_prefix('"').and_then(closing_quote).map_or(0, |end| end + 2);
        let end = match self.separator {
            Separator::Spaces => first_gap(rest, quoted),
            Separator::Mark(mark) => rest[quoted..].bytes().position(|byte| byte == mark).map(|at| quoted + at),
        };
        let mark_length = if self.separator == Separator::Spaces { 0 } else { 1 };
        self.rest = end.map(|end| &rest[end + mark_length..]);
        let field = trim(&rest[..end.unwrap_or(rest.len())]);
        let is_all_quoted = quoted > 0 && quoted == field.len();
        Some(if is_all_quoted { trim(&field[1..quoted - 1]) } else { field })
    }
}

/// The index of the closing quote, where `text` starts just after the opening one.
pub fn closing_quote(text: &str) -> Option<usize> {
    let mut from = 0;
    loop {
        let at = from + text[from..].find('"')?;
        if !text[at + 1..].starts_with('"') {
            return Some(at);
        }
        from = at + 2;
    }
}

/// The index of the first space at or after `from` that ends a field.
fn first_gap(text: &str, from: usize) -> Option<usize> {
    let gaps = text[from..].char_indices().map(|(at, c)| (from + at, c)).find(|&(at, c)| match c {
        ' ' | '\t' => true,
        // Spreadsheets use these spaces as thousands separators, so they do not end a field before three digits.
        '\u{A0}' | '\u{2000}'..='\u{200A}' | '\u{202F}' | '\u{3000}' => {
            text[at + c.len_utf8()..].bytes().take_while(u8::is_ascii_digit).count() != 3
        }
        _ => false,
    });
    gaps.map(|(at, _)| at)
}

/// White space, a zero-width space, a stray byte-order mark or the Ctrl-Z that ends a DOS file.
pub fn is_blank(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{200B}' | '\u{FEFF}' | '\x1A')
}

#[inline]
pub fn trim(text: &str) -> &str {
    let is_bare = |end: Option<&u8>| end.is_some_and(u8::is_ascii_graphic);
    if is_bare(text.as_bytes().first()) && is_bare(text.as_bytes().last()) { text } else { text.trim_matches(is_blank) }
}
