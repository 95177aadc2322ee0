//! Counts as lines of a table, the same from the command line and the page.

use crate::{Answer, Natural, Problem};

/// A way to write a table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// The value alone.
    Text,
    /// One object a line.
    Json,
    /// A header, then one record a line.
    Csv,
    /// The OEIS's `n a(n)`.
    Bfile,
}

/// What a table holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Column {
    /// Counts of placements.
    Count,
    /// The most pieces that fit.
    Max,
}

/// What goes before the first line.
pub fn header(format: Format, column: Column) -> &'static str {
    match (format, column) {
        (Format::Csv, Column::Count) => "rows,columns,k,count\n",
        (Format::Csv, Column::Max) => "rows,columns,max\n",
        _ => "",
    }
}

/// The line for a count. `index` is its n in a b-file.
pub fn line(format: Format, index: &Natural, problem: &Problem, answer: &Answer) -> String {
    let (board, count) = (problem.board(), answer.count());
    match format {
        Format::Text => format!("{count}\n"),
        Format::Bfile => format!("{index} {count}\n"),
        Format::Csv => format!("{},{},{},{count}\n", board.rows(), board.columns(), problem.number),
        Format::Json => count_object(problem, answer).line(),
    }
}

/// The line for the most pieces that fit.
pub fn max_line(format: Format, index: &Natural, problem: &Problem, max: &Natural) -> String {
    match format {
        Format::Text => format!("{max}\n"),
        Format::Bfile => format!("{index} {max}\n"),
        Format::Csv => format!("{},{},{max}\n", problem.board().rows(), problem.board().columns()),
        Format::Json => Object::sides(problem).text("max", max).options(problem).line(),
    }
}

/// The JSON of a count.
pub fn count_object(problem: &Problem, answer: &Answer) -> Object {
    let probability = answer.probability().map(|(numerator, denominator)| format!("{numerator}/{denominator}"));
    (Object::sides(problem).text("k", &problem.number).json("labelled", problem.labelled).text("count", answer.count()))
        .optional("total", answer.total())
        .optional("attacking", answer.attacking())
        .optional("probability", probability)
        .options(problem)
}

/// A JSON object under construction. Its strings are digits and names of our own, which need no escapes.
#[derive(Default)]
pub struct Object(Vec<String>);

impl Object {
    /// An object with the keys `rows` and `columns`.
    pub fn sides(problem: &Problem) -> Self {
        Self::default().text("rows", problem.board.rows()).text("columns", problem.board.columns())
    }

    /// Adds a value that is JSON already.
    #[must_use]
    pub fn json(mut self, key: &str, value: impl std::fmt::Display) -> Self {
        self.0.push(format!("\"{key}\":{value}"));
        self
    }

    /// Adds a string.
    #[must_use]
    pub fn text(self, key: &str, value: impl std::fmt::Display) -> Self {
        self.json(key, format_args!("\"{value}\""))
    }

    /// Adds an array of strings.
    #[must_use]
    pub fn texts(self, key: &str, values: impl IntoIterator<Item = impl std::fmt::Display>) -> Self {
        let values: Vec<String> = values.into_iter().map(|value| format!("\"{value}\"")).collect();
        self.json(key, format_args!("[{}]", values.join(",")))
    }

    fn optional(self, key: &str, value: Option<impl std::fmt::Display>) -> Self {
        match value {
            Some(value) => self.text(key, value),
            None => self.json(key, "null"),
        }
    }

    /// Adds the options that are in use.
    #[must_use]
    pub fn options(mut self, Problem { board, piece, modulus, .. }: &Problem) -> Self {
        let in_use = [
            ("piece", (piece.name() != Some("knight")).then(|| piece.to_string())),
            ("wrap", (board.wrap != crate::Wrap::None).then(|| board.wrap.to_string())),
            ("only", board.only.map(|colour| colour.to_string())),
            ("mod", modulus.as_ref().map(ToString::to_string)),
        ];
        for (key, value) in in_use.into_iter().filter_map(|(key, value)| Some((key, value?))) {
            self = self.text(key, value);
        }
        if board.blocked().is_empty() { self } else { self.texts("block", board.blocked()) }
    }

    /// The object on a line of its own.
    pub fn line(self) -> String {
        format!("{{{}}}\n", self.0.join(","))
    }
}
