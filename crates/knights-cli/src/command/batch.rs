use std::path::PathBuf;

use clap::Args;
use knights::{Board, Counter, Goal, Number, Problem};
use knights_read::{Amount, Asked, BatchOptions, Cases, Entry, Grids, Options, Side};
use knights_write::{
    lines::{Lines, TwoKnights},
    sink::Sink,
};

use super::many_boards::{ManyBoards, report};
use crate::{
    console::Console,
    failure::{Failure, Result},
    input::{self, Questions},
    options::{flags::BATCH, output::Format, question::Question},
};

#[derive(Args)]
pub struct Batch {
    /// The list of boards; - is standard input
    #[arg(default_value = "-")]
    file: PathBuf,
    /// What the values on a line are, where there is no header: n,k or rows,columns,k; _ skips one
    #[arg(long, value_name = "NAMES", help_heading = "Input")]
    fields: Option<String>,
    /// The first number is the count of cases
    #[arg(long, help_heading = "Input")]
    cases: bool,
    /// Each case is a drawn board under its size line; a 0 may close the list
    #[arg(long, help_heading = "Input")]
    grids: bool,
    #[command(flatten)]
    question: Question<BATCH>,
    #[command(flatten)]
    reply: ManyBoards,
}

impl Batch {
    pub fn run(self, console: &Console) -> Result<()> {
        let mut answerer = Answerer::new(&self, console)?;
        let form = BatchOptions {
            fields: self.fields.as_deref().map(str::parse).transpose()?,
            cases: if self.cases { Cases::Counted } else { Cases::Inferred },
        };
        let file = Questions::open(&self.file, console)?;
        if self.grids {
            let mut grids = Grids::new(file, form, &answerer.options.grid_options());
            let outcome = answerer.answer_grids(&mut grids);
            answerer.finish(outcome, grids.notes())
        } else if answerer.options.grid_options().free.is_some() {
            Err(Failure::invalid("--free names the free squares of a drawing; it goes with --grids"))
        } else {
            let mut entries = knights_read::Batch::new(file, form);
            let outcome = answerer.answer_list(&mut entries);
            answerer.finish(outcome, entries.notes())
        }
    }
}

/// Answers one line after another.
struct Answerer<'a> {
    console: &'a Console,
    file_name: String,
    counter: Counter<'a>,
    lines: Lines<'a, Console>,
    format: Format,
    options: Options,
    asked: Asked,
    goal: Option<Goal>,
    /// The number of pieces where a line gives none.
    default: Option<Amount>,
    /// If two pieces are plain knights, whose count needs no planner.
    two_knights: Option<TwoKnights>,
}

impl<'a> Answerer<'a> {
    fn new(batch: &Batch, console: &'a Console) -> Result<Self> {
        let mut options = batch.question.options()?;
        let format = batch.reply.format()?;
        let asked = batch.reply.asked();
        options.refuse_conflicts(asked)?;
        options.max_memory = batch.reply.budget.limits.memory()?;
        let default = options.number.take();
        let mut two_knights = None;
        if options.are_two_knights() && asked == Asked::Placements && !batch.reply.budget.verify {
            two_knights = TwoKnights::of(&options.family()?, format.of_lines());
        }
        Ok(Self {
            console,
            file_name: input::name(&batch.file),
            counter: batch.reply.budget.counter(console)?,
            lines: Lines::new(format.of_lines(), console).origin(options.origin()),
            format,
            options,
            asked,
            goal: batch.reply.goal(),
            default,
            two_knights,
        })
    }

    fn answer_list(&mut self, entries: &mut knights_read::Batch<Questions>) -> Result<()> {
        loop {
            // The entry is borrowed where it lies: moving it would take a fifth of a line's time.
            match entries.next() {
                Some(Ok(ref entry)) => {
                    if let Err(failure) = self.answer(entry) {
                        return Err(self.on_line(entry.line, failure));
                    }
                }
                Some(Err(error)) => return Err(error.in_file(&self.file_name).into()),
                None => return Ok(()),
            }
        }
    }

    fn answer_grids(&mut self, grids: &mut Grids<Questions>) -> Result<()> {
        for case in grids {
            let (entry, grid) = case.map_err(|error| error.in_file(&self.file_name))?;
            let outcome = match grid {
                Some(grid) => self.answer_grid(&entry, grid),
                None => self.answer(&entry),
            };
            outcome.map_err(|failure| self.on_line(entry.line, failure))?;
        }
        Ok(())
    }

    /// A line fails if the output has, and then that is what to report.
    fn on_line(&self, line: u64, failure: Failure) -> Failure {
        match self.console.flush() {
            Ok(()) => failure.at(format_args!("{}: line {line}", self.file_name)),
            Err(error) => error.into(),
        }
    }

    fn finish(mut self, outcome: Result<()>, notes: Vec<String>) -> Result<()> {
        for note in notes {
            self.console.note(&format!("{}: {note}", self.file_name));
        }
        self.console.remarks_on(&mut self.options);
        outcome?;
        report(&self.lines, self.console);
        Ok(())
    }

    /// Small boards with two knights come by the million, so this much is part of the reading loop.
    #[inline(always)]
    fn answer(&mut self, entry: &Entry) -> Result<()> {
        let small = |side: &Side| u32::try_from(side.to_u64()?).ok();
        match (self.two_knights_on(entry), small(&entry.rows), small(&entry.columns)) {
            (Some(knights), Some(rows), Some(columns)) => Ok(self.lines.two_knights(knights, rows, columns)?),
            _ => self.answer_in_full(entry),
        }
    }

    /// `None` unless the line asks for two plain knights.
    #[inline(always)]
    fn two_knights_on(&self, entry: &Entry) -> Option<TwoKnights> {
        let is_pair = match entry.number.as_ref().or(self.default.as_ref()) {
            Some(Amount::Number(Number::Exactly(number))) => number.equals(2),
            Some(_) => false,
            None => true,
        };
        let has_index = self.format != Format::Bfile || entry.rows == entry.columns;
        if is_pair && has_index { self.two_knights } else { None }
    }

    fn answer_in_full(&mut self, entry: &Entry) -> Result<()> {
        let is_long = |side: &Side| matches!(side, Side::Digits(_));
        if let Some(knights) = self.two_knights_on(entry)
            && (is_long(&entry.rows) || is_long(&entry.columns))
            && self.lines.two_knights_in_decimal(knights, &entry.rows.to_string(), &entry.columns.to_string())?
        {
            return Ok(());
        }
        let board = Board::possibly_empty(entry.rows.to_natural(), entry.columns.to_natural())?;
        self.take_number(entry);
        let problem = self.options.problem_on(board, self.asked)?;
        self.write(&problem)
    }

    fn answer_grid(&mut self, entry: &Entry, grid: knights_read::Position) -> Result<()> {
        self.take_number(entry);
        let problem = self.options.problem_in(grid, self.asked)?;
        self.write(&problem)
    }

    fn take_number(&mut self, entry: &Entry) {
        self.options.number = entry.number.as_ref().or(self.default.as_ref()).cloned();
    }

    fn write(&mut self, problem: &Problem) -> Result<()> {
        let index = self.format.index(problem.board())?;
        match self.goal {
            Some(goal) => self.lines.optimum_of_many(index, &self.counter.optimum(problem, goal)?, goal)?,
            None => self.lines.count_of_many(index, &self.counter.count(problem)?)?,
        }
        Ok(())
    }
}
