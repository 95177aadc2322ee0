//! What `table` and `batch` share: one line of output for each of many boards.

use clap::Args;
use knights::{
    Board, Counter, Natural, Number, Problem,
    internal::{self, Column, Format, two_knights},
};

use crate::{
    budget::Budget,
    console::Console,
    failure::Result,
    options::{Counting, Output, Pieces, Rules},
};

#[derive(Args)]
pub struct Question {
    #[command(flatten)]
    pub pieces: Pieces,
    /// Give the most pieces that fit, in place of a count
    #[arg(long, conflicts_with_all = ["number", "labelled", "modulus"], help_heading = "Pieces")]
    pub max: bool,
    #[command(flatten)]
    rules: Rules,
    #[command(flatten)]
    counting: Counting,
    #[command(flatten)]
    output: Output,
    #[command(flatten)]
    budget: Budget,
}

pub struct Tabulator<'a> {
    question: &'a Question,
    console: &'a Console,
    counter: Counter<'a>,
    pub format: Format,
    /// Whether two pieces are plain knights, whose count needs no planner.
    is_plain: bool,
    /// The modulus, if it fits a machine number.
    small_modulus: Option<u64>,
    lines: u64,
}

impl<'a> Tabulator<'a> {
    /// Where `only_pairs`, every line will be about two pieces.
    pub fn new(question: &'a Question, only_pairs: bool, console: &'a Console) -> Result<Self> {
        let (format, modulus) = (question.output.tabular()?, question.counting.modulus()?);
        let small_modulus = modulus.as_ref().and_then(Natural::to_u64);
        let budget = &question.budget;
        let counter =
            if only_pairs && !question.max { budget.counter_for_pairs(console) } else { budget.counter(console) }?;
        let mut tabulator = Self { question, console, counter, format, is_plain: false, small_modulus, lines: 0 };
        tabulator.is_plain =
            tabulator.takes_shortcuts() && question.rules.are_default() && modulus.is_some() == small_modulus.is_some();
        Ok(tabulator)
    }

    /// Whether a line is a bare count, which may come from anywhere.
    pub fn takes_shortcuts(&self) -> bool {
        !self.question.max && !self.question.budget.verify && self.format != Format::Json
    }

    pub fn problem(&self, board: Board, number: Number) -> Result<Problem> {
        Ok(self.question.counting.apply(self.question.rules.problem(board)?)?.number(number))
    }

    /// Refuses now what would be refused later.
    pub fn admit(&mut self, problem: &Problem) -> Result<()> {
        Ok(internal::admit(&mut self.counter, problem, self.question.max)?)
    }

    /// The header waits for the first line, so that a refusal leaves the output empty.
    #[inline]
    fn count_line(&mut self) -> Result<()> {
        self.lines += 1;
        let column = if self.question.max { Column::Max } else { Column::Count };
        if self.lines == 1 { self.console.print(internal::header(self.format, column)) } else { Ok(()) }
    }

    /// Writes the line of a problem, and gives its value.
    pub fn write(&mut self, index: &Natural, problem: &Problem) -> Result<Natural> {
        let found = if self.question.max {
            self.counter.max(problem).map(|max| (internal::max_line(self.format, index, problem, &max), max))
        } else {
            self.counter
                .count(problem)
                .map(|answer| (internal::line(self.format, index, problem, &answer), answer.count().clone()))
        };
        // Work is cancelled only because the output has failed, and that is what to report.
        let (line, value) = found.or_else(|error| self.console.flush().and(Err(error.into())))?;
        self.count_line()?;
        self.console.print(&line)?;
        Ok(value)
    }

    /// Writes the line for two pieces if machine arithmetic will do, and tells whether it did.
    #[inline]
    pub fn write_small(&mut self, rows: &Natural, columns: &Natural) -> Result<bool> {
        let small = |side: &Natural| u32::try_from(side.to_u64()?).ok();
        let (true, Some(rows), Some(columns)) = (self.is_plain, small(rows), small(columns)) else { return Ok(false) };
        // Twice the pairs is still below the square of the squares, and so below 2¹²⁸.
        let count = two_knights(rows, columns) << u8::from(self.question.counting.labelling.labelled);
        let count = self.small_modulus.map_or(count, |modulus| count % u128::from(modulus));
        self.count_line()?;
        let mut digits = itoa::Buffer::new();
        self.console.append(|text| {
            let mut field = |number: u128, end: u8| {
                text.extend_from_slice(match u64::try_from(number) {
                    Ok(number) => digits.format(number).as_bytes(),
                    Err(_) => digits.format(number).as_bytes(),
                });
                text.push(end);
            };
            match self.format {
                Format::Csv => [rows, columns, 2].into_iter().for_each(|number| field(number.into(), b',')),
                Format::Bfile => field(columns.into(), b' '),
                _ => {}
            }
            field(count, b'\n');
        })?;
        Ok(true)
    }

    pub fn finish(self) {
        if self.question.budget.verify {
            self.console.remark(&format!("verified: two independent methods agree on every line ({})", self.lines));
        }
    }
}
