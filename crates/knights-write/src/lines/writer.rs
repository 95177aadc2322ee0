//! The lines of counts and optima in each format.

use std::{fmt::Display, io, io::Write};

use knights::{Answer, Error, Found, Goal, Natural, Number, Optimum, Problem};

use super::{
    bfile::{self, Bfile},
    csv::OptionCells,
};
use crate::{
    entries::Entries,
    json::Json,
    sink::{Sink, Writer},
};

/// A way to write lines of numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// The value alone.
    Text,
    /// One object per line.
    Json,
    /// A header, and then one record per line.
    Csv,
    /// `n a(n)`.
    Bfile,
}

/// Writes lines of numbers. The header is written with the first line, so a refusal leaves the output empty.
pub struct Lines<'a, S> {
    pub(crate) sink: &'a S,
    pub(crate) format: Format,
    pub(crate) bfile: Bfile,
    /// Whether each line has a board of its own, drawn in a file.
    has_drawn_boards: bool,
    option_columns: Vec<String>,
    /// What follows the value on the latest line of CSV. In other formats it is empty.
    pub(crate) option_cells: String,
    origin: u64,
    fewest_pieces: u64,
    pub(super) written: u64,
    /// The counts that were left out for having too few pieces.
    skipped: u64,
    has_remark: bool,
    verifications: Vec<String>,
}

impl<'a, S: Sink> Lines<'a, S> {
    /// In JSON and CSV, the rows and columns of squares will be numbered from `origin`.
    pub fn new(format: Format, origin: u64, sink: &'a S) -> Self {
        Self {
            sink,
            format,
            bfile: Bfile::default(),
            has_drawn_boards: false,
            option_columns: Vec::new(),
            option_cells: String::new(),
            origin,
            fewest_pieces: 0,
            written: 0,
            skipped: 0,
            has_remark: false,
            verifications: Vec::new(),
        }
    }

    /// Gives CSV a column for each option that a drawn board may bring with it.
    #[must_use]
    pub fn drawn_boards(self, has_drawn_boards: bool) -> Self {
        Self { has_drawn_boards, ..self }
    }

    /// With a line for each number of pieces, leaves out those with fewer than this. Later indices shift to close the
    /// gap.
    #[must_use]
    pub fn fewest_pieces(self, fewest_pieces: u64) -> Self {
        Self { fewest_pieces, ..self }
    }

    /// How many lines have been written.
    pub fn written(&self) -> u64 {
        self.written
    }

    /// The different verifications of the lines so far.
    pub fn verifications(&self) -> &[String] {
        &self.verifications
    }

    /// Records a line's verification, and shows its remark unless one has been shown already.
    fn take_note<T>(&mut self, found: &Found<T>) {
        if let Some(verification) = found.verification()
            && !self.verifications.contains(&verification)
        {
            self.verifications.push(verification);
        }
        if let Some(remark) = found.remark()
            && !self.has_remark
        {
            self.has_remark = true;
            self.sink.note(&remark);
        }
    }

    /// Writes one count of a table or batch. Its verification is recorded, and only the first remark is shown.
    pub fn count_of_many(&mut self, index: &Natural, answer: &Answer) -> io::Result<()> {
        self.take_note(answer);
        if let Number::Exactly(pieces) = answer.problem().get_number()
            && *pieces < self.fewest_pieces.into()
        {
            self.skipped += 1;
            return Ok(());
        }
        self.count(&index.checked_sub(&self.skipped.into()).unwrap_or_default(), answer)
    }

    /// Writes one optimum of a table or batch. Its verification is recorded, and only the first remark is shown.
    pub fn optimum_of_many<E>(&mut self, index: &Natural, found: &Found<Option<Optimum>>, goal: Goal) -> Result<(), E>
    where
        E: From<Error> + From<io::Error>,
    {
        self.take_note(found);
        self.optimum(index, found, goal)
    }

    /// Writes a count. `index` is its n in a b-file.
    pub fn count(&mut self, index: &Natural, answer: &Answer) -> io::Result<()> {
        if self.format == Format::Json {
            return self.json().count(answer);
        }
        let problem = answer.problem();
        let board = problem.board();
        self.begin(None, problem)?;
        self.line(index, &[board.rows(), board.columns(), problem.get_number()], &answer.count().to_string())
    }

    /// Writes an optimum, or `none` if there is no placement. In a b-file, that is an error.
    pub fn optimum<E>(&mut self, index: &Natural, found: &Found<Option<Optimum>>, goal: Goal) -> Result<(), E>
    where
        E: From<Error> + From<io::Error>,
    {
        if self.format == Format::Json {
            return Ok(self.json().optimum(found, goal)?);
        }
        if self.format == Format::Bfile && found.value().is_none() {
            return Err(bfile::missing_term(found.problem().board(), None).into());
        }
        let board = found.problem().board();
        self.begin(Some(goal), found.problem())?;
        let value = found.value().as_ref().map_or_else(|| "none".into(), Optimum::to_string);
        Ok(self.line(index, &[board.rows(), board.columns()], &value)?)
    }

    /// Writes `k count` for each number of pieces, or a CSV record for each.
    pub fn distribution(&mut self, found: &Found<Vec<Natural>>) -> io::Result<()> {
        let board = found.problem().board();
        for (pieces, count) in (0u64..).zip(found.value()) {
            self.begin(None, found.problem())?;
            if self.format == Format::Text {
                self.sink.print(&format!("{pieces} {count}\n"))?;
            } else {
                self.line(&pieces.into(), &[board.rows(), board.columns(), &pieces], &count.to_string())?;
            }
        }
        Ok(())
    }

    /// Counts a line of JSON that is about to be written.
    fn json(&mut self) -> Json<'a, S> {
        self.written += 1;
        Json::new(self.sink, self.origin, None)
    }

    /// Starts a line of a count, or of an optimum with this `goal`. For CSV, it works out the line's option cells and
    /// writes the header before the first line.
    pub(super) fn begin(&mut self, goal: Option<Goal>, problem: &Problem) -> io::Result<()> {
        self.written += 1;
        if self.format != Format::Csv {
            return Ok(());
        }
        let mut options = OptionCells::of(problem, self.origin)?;
        // The number of pieces is part of the question only where the optimum is a sum of weights.
        if goal.is_some() && problem.get_weights().is_some() {
            options.text("k", problem.get_number())?;
        }
        if self.written == 1 {
            self.option_columns = options.columns(self.has_drawn_boards);
            let value = goal.map_or("k,count".into(), |goal| goal.to_string());
            let names: String = self.option_columns.iter().map(|name| format!(",{name}")).collect();
            self.sink.print(&format!("rows,columns,{value}{names}\n"))?;
        }
        self.option_cells = options.in_columns(&self.option_columns);
        Ok(())
    }

    /// Writes the value after its `index` in a b-file, and otherwise as a [record](Self::record).
    fn line(&mut self, index: &Natural, fields: &[&dyn Display], value: &str) -> io::Result<()> {
        if self.format != Format::Bfile {
            return self.record(fields, value);
        }
        self.bfile.check_index(index, self.sink);
        self.bfile.check_length(value.len(), self.sink);
        self.sink.print(&format!("{index} {value}\n"))
    }

    /// Writes the value. In CSV it follows `fields`: the sides and, for a count, the number of pieces.
    pub(super) fn record(&mut self, fields: &[&dyn Display], value: &str) -> io::Result<()> {
        let mut writer = Writer(self.sink);
        if self.format == Format::Csv {
            for field in fields {
                write!(writer, "{field},")?;
            }
        }
        writeln!(writer, "{value}{}", self.option_cells)?;
        self.sink.end_line()
    }
}
