//! The values on the lines of a list that has no header, where only their order says what they are.

use knights::{Natural, internal::quoted};

use crate::{
    error::{Error, Result},
    number::{self, TIMES, is_digits, thousands},
    text::{
        fields::{Separator, trim},
        records::Record,
    },
};

/// How many values of a line are kept.
pub const MAX_VALUES: usize = 8;

/// The first values of a line, without the empty columns around them.
pub struct Values<'a> {
    pub first: [&'a str; MAX_VALUES],
    pub count: usize,
}

/// The layout of a list without a header, as far as the lines so far have shown it.
#[derive(Clone, Copy, Default)]
pub struct Unnamed {
    /// The separator of the first line with two values.
    separator: Option<Separator>,
    /// How many empty columns stand left of the values.
    margin: Option<usize>,
    /// The first line such as `1,500`, which could be one number.
    doubtful_comma: Option<u64>,
    /// Whether some line has two values that cannot be one number.
    has_clear_pair: bool,
}

impl Unnamed {
    /// Whether a line with no margin, and with this separator if any, is like those so far.
    #[inline]
    pub fn expects(&self, separator: Option<Separator>) -> bool {
        self.margin == Some(0) && (separator.is_none() || (separator == self.separator && self.has_clear_pair))
    }

    /// The first line such as `1,500`, unless some other line has shown that commas separate values.
    pub fn doubtful_comma(&self) -> Option<u64> {
        self.doubtful_comma.filter(|_| !self.has_clear_pair)
    }

    pub fn values<'a>(&mut self, record: Record<'a>) -> Result<Values<'a>> {
        let text = unbracketed(record.text);
        let may_have_thousands = text.contains(',') && thousands(text).next().is_some();
        let separator = match (Record { text, ..record }.separator(), self.separator) {
            // A comma is part of a number in a file that uses another separator. Typed lists may mix theirs.
            (Separator::COMMA, Some(Separator::Spaces)) if may_have_thousands => Separator::Spaces,
            (Separator::COMMA, Some(other @ Separator::Mark(_))) => other,
            (separator, _) => separator,
        };
        let doubtful_comma = may_have_thousands && separator == Separator::COMMA;
        if doubtful_comma && (text.contains(TIMES) || thousands(text).any(|group| group.starts_with('0'))) {
            return Err(Error::invalid(format!(
                "{} may hold a thousands separator; write numbers in digits only, with a space between them",
                quoted(trim(text))
            )));
        }

        let mut values = Values { first: [""; MAX_VALUES], count: 0 };
        let mut margin = 0;
        let mut width = 0;
        for cell in separator.split(text) {
            if width == 0 && cell.is_empty() {
                margin += 1;
                continue;
            }
            if let Some(slot) = values.first.get_mut(width) {
                *slot = cell;
            }
            width += 1;
            if !cell.is_empty() {
                values.count = width;
            }
        }
        self.match_shape(&values, separator, margin, width)?;
        // `100,200` has the same form, but is far more often two sides than one.
        if doubtful_comma && values.first[0].len() < 3 && thousands(text).count() + 1 == values.count {
            self.doubtful_comma.get_or_insert(record.line);
        } else {
            self.has_clear_pair |= values.count > 1;
        }
        Ok(values)
    }

    /// Checks that a line has the same layout as the earlier ones. It has `margin` empty cells and then `width` more.
    fn match_shape(&mut self, values: &Values, separator: Separator, margin: usize, width: usize) -> Result<()> {
        // `8x8` is complete in any column, but `8,` and `,8` are missing a side.
        let starts_with_number = is_digits(values.first[0].split(['.', ',']).next().unwrap_or_default());
        if values.count > 1 || starts_with_number {
            let has_lost_side = values.count == 1 && width > 1 && self.separator == Some(separator);
            if has_lost_side || *self.margin.get_or_insert(margin) != margin {
                return Err(Error::invalid("the empty cells here do not match the lines above; fill in every cell"));
            }
        }
        if values.count > 1 {
            self.separator.get_or_insert(separator);
        }
        Ok(())
    }
}

/// The number on a line that holds nothing else.
pub fn lone_count(record: Record) -> Option<Natural> {
    let values = Unnamed::default().values(record).ok()?;
    if values.count != 1 {
        return None;
    }
    number::count("count", values.first[0]).ok()
}

/// Removes the brackets from `(2, 3)` or `[2, 3],`.
fn unbracketed(text: &str) -> &str {
    let inside =
        trim(text).trim_end_matches(',').strip_prefix(['(', '[']).and_then(|rest| rest.strip_suffix([')', ']']));
    inside.unwrap_or(text)
}
