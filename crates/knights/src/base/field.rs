//! The options of a question, and how a message names one.
//!
//! A message names an option in backticks: `` `up-to` ``, or with a value `` `piece=knight` ``. Each front end spells
//! these in its own way, as a flag, a keyword or the label of a control.

/// What an option takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// A text.
    Word,
    /// Yes or no.
    Flag,
    /// A whole number.
    Whole,
    /// A whole number, or a word such as `any`.
    Number,
    /// Kinds of piece with their numbers.
    Army,
    /// A list of squares.
    Squares,
    /// Rows with a cell for each square.
    Drawing,
}

macro_rules! fields {
    ($($field:ident: $name:literal, $words:literal, $kind:ident;)*) => {
        /// An option of a question.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum Field {
            $(#[doc = $words] $field,)*
        }

        impl Field {
            /// Every option.
            pub const ALL: &[Self] = &[$(Self::$field,)*];

            /// Its name on the command line, in JSON and in the page's link.
            pub fn name(self) -> &'static str {
                match self { $(Self::$field => $name,)* }
            }

            /// What the library's own messages call it.
            pub fn words(self) -> &'static str {
                match self { $(Self::$field => $words,)* }
            }

            /// What it takes.
            pub fn kind(self) -> Kind {
                match self { $(Self::$field => Kind::$kind,)* }
            }
        }
    };
}

fields! {
    Rows: "rows", "rows", Whole;
    Columns: "columns", "columns", Whole;
    Number: "k", "number of pieces", Number;
    Piece: "piece", "piece", Word;
    Army: "army", "army", Army;
    Labelled: "labelled", "labelled", Flag;
    UpTo: "up-to", "up to", Word;
    Modulus: "mod", "modulus", Whole;
    Wrap: "wrap", "wrap", Word;
    Only: "only", "colour", Word;
    Block: "block", "block", Squares;
    Walls: "walls", "walls", Flag;
    Place: "place", "place", Squares;
    Grid: "grid", "grid", Drawing;
    Free: "free", "free", Word;
    Fen: "fen", "FEN", Word;
    Origin: "origin", "origin", Whole;
    Rule: "rule", "rule", Word;
    Cover: "cover", "cover", Squares;
    PerRow: "per-row", "per row", Whole;
    PerColumn: "per-column", "per column", Whole;
    Regions: "regions", "regions", Drawing;
    PerRegion: "per-region", "per region", Whole;
    Stars: "stars", "stars", Whole;
    Weights: "weights", "weights", Drawing;
}

impl Field {
    /// The option of this [name](Self::name).
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|field| field.name() == name)
    }

    /// How a message names it.
    pub fn mention(self) -> String {
        format!("`{}`", self.name())
    }
}

/// A message with each option that it names written by `spelling`, which gets the value too if one is named.
pub fn spelled(message: &str, mut spelling: impl FnMut(Field, Option<&str>) -> String) -> String {
    let mut text = String::new();
    let mut rest = message;
    while let Some((before, after)) = rest.split_once('`') {
        text.push_str(before);
        match leading_mention(after) {
            Some(mention) => {
                text.push_str(&spelling(mention.field, mention.value));
                rest = mention.rest;
            }
            None => {
                text.push('`');
                rest = after;
            }
        }
    }
    text + rest
}

/// The library's own spelling.
pub(crate) fn in_words(field: Field, value: Option<&str>) -> String {
    match value {
        Some(value) => format!("{} \"{value}\"", field.words()),
        None => field.words().into(),
    }
}

/// The first option that a message names.
pub(crate) fn first_named(message: &str) -> Option<Field> {
    message.split('`').skip(1).find_map(|part| Field::named(part.split('=').next()?))
}

struct Mention<'a> {
    field: Field,
    value: Option<&'a str>,
    /// What follows the closing backtick.
    rest: &'a str,
}

/// Reads the text after a backtick.
fn leading_mention(text: &str) -> Option<Mention<'_>> {
    let (inside, rest) = text.split_once('`')?;
    let (name, value) = match inside.split_once('=') {
        Some((name, value)) => (name, Some(value)),
        None => (inside, None),
    };
    Some(Mention { field: Field::named(name)?, value, rest })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_options_are_spelled() {
        let message = "\"8`\": give `piece=king`, leave `up-to` out, or use `knights max`";
        assert_eq!(spelled(message, in_words), "\"8`\": give piece \"king\", leave up to out, or use `knights max`");
        assert_eq!(first_named(message), Some(Field::Piece));
    }
}
