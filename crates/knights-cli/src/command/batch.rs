use std::path::{Path, PathBuf};

use clap::Args;
use knights::{Board, Counter, Goal, Number, Problem};
use knights_read::{Amount, Asked, BatchOptions, Entry, Field, GridFile, Options, Side};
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
#[command(mut_arg("regions", |regions| regions.help("A file of region puzzles, instead of the list of boards").long_help(None)))]
#[command(mut_arg("weights", |weights| weights.help("A file of grids of integers, for --max or --min").long_help(None)))]
pub struct Batch {
    /// The list of boards [default: standard input]
    #[arg(conflicts_with_all = ["regions", "weights"])]
    file: Option<PathBuf>,
    /// Name the values on a line, if there is no header: n,k or rows,columns,k; _ skips a value
    #[arg(long, value_name = "NAMES", conflicts_with_all = ["regions", "weights"], help_heading = "Input")]
    fields: Option<String>,
    /// The first number is the number of cases
    #[arg(long, conflicts_with_all = ["regions", "weights"], help_heading = "Input")]
    cases: bool,
    /// Each case is a size line followed by a drawn board; a 0 may end the list
    #[arg(long, conflicts_with_all = ["regions", "weights"], help_heading = "Input")]
    grids: bool,
    #[command(flatten)]
    question: Question<BATCH>,
    #[command(flatten)]
    reply: ManyBoards,
}

impl Batch {
    pub fn run(self, console: &Console) -> Result<()> {
        let many = |field| self.question.file_of_many(field).map(|path| (field, path));
        let (field, path) = match (many(Field::Regions), many(Field::Weights)) {
            (None, None) => return self.run_list(console),
            (Some(grids), None) | (None, Some(grids)) => grids,
            _ => return Err(Failure::invalid("batch reads one file; give --regions or --weights, but not both")),
        };
        let mut answerer = Answerer::new(&self, path, console)?;
        let mut grids = GridFile::new(Questions::open(path, console)?, answerer.options.memory());
        let outcome = answerer.answer_grids(field, &mut grids);
        answerer.finish(outcome, grids.notes())
    }

    fn run_list(&self, console: &Console) -> Result<()> {
        let path = self.file.as_deref().unwrap_or(Path::new("-"));
        let mut answerer = Answerer::new(self, path, console)?;
        answerer.prepare_for_list(self)?;
        let form = BatchOptions {
            fields: self.fields.as_deref().map(str::parse).transpose()?,
            has_count: self.cases,
            grids: self.grids.then(|| answerer.options.legend()),
            memory: answerer.options.memory(),
        };
        let mut entries = knights_read::Batch::new(Questions::open(path, console)?, form);
        let outcome = answerer.answer_list(&mut entries);
        answerer.finish(outcome, entries.notes())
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
    /// The number of pieces for lines that give none.
    default: Option<Amount>,
    /// The fast path, if the options ask for plain knights.
    two_knights: Option<TwoKnights>,
}

impl<'a> Answerer<'a> {
    fn new(batch: &Batch, path: &Path, console: &'a Console) -> Result<Self> {
        let mut options = batch.question.options()?;
        let format = batch.reply.format()?;
        let asked = batch.reply.asked();
        if options.legend().free.is_some() && !batch.grids {
            return Err(Failure::invalid("--free names the free squares of a drawing, so it needs --grids"));
        }
        options.max_memory = batch.reply.budget.limits.memory()?;
        let has_drawn_boards = batch.grids
            || [Field::Regions, Field::Weights].iter().any(|&field| batch.question.file_of_many(field).is_some());
        Ok(Self {
            console,
            file_name: input::name(path),
            counter: batch.reply.budget.counter(console)?,
            lines: Lines::new(format.of_lines(), options.origin(), console).drawn_boards(has_drawn_boards),
            format,
            options,
            asked,
            goal: batch.reply.goal(),
            default: None,
            two_knights: None,
        })
    }

    fn prepare_for_list(&mut self, batch: &Batch) -> Result<()> {
        self.options.refuse_conflicts(self.asked)?;
        self.options.refuse_dropped(self.asked)?;
        self.default = self.options.number.take();
        if self.asked == Asked::Placements && self.format != Format::Json && !batch.reply.budget.verify && !batch.grids
        {
            self.two_knights = TwoKnights::of_options(&mut self.options);
        }
        Ok(())
    }

    fn answer_list(&mut self, entries: &mut knights_read::Batch<Questions>) -> Result<()> {
        // There may be millions of small two-knight boards, so they go straight from the input bytes to the output.
        let is_pair = self.default.as_ref().is_none_or(is_two);
        let shortcut = self.two_knights.filter(|_| is_pair && self.format != Format::Bfile);
        loop {
            let entry = match entries.next_plain() {
                Some(plain) => match (shortcut, plain.small_board()) {
                    (Some(knights), Some((rows, columns))) => {
                        self.lines.two_knights(knights, rows, columns)?;
                        continue;
                    }
                    _ => plain.entry(),
                },
                None => match entries.next() {
                    Some(entry) => entry.map_err(|error| error.about(self.file_name.as_str()))?,
                    None => return Ok(()),
                },
            };
            self.answer(&entry).map_err(|failure| self.at(format_args!("line {}", entry.line), failure))?;
        }
    }

    /// Answers each grid of regions or of weights.
    fn answer_grids(&mut self, field: Field, grids: &mut GridFile<Questions>) -> Result<()> {
        let noun = if field == Field::Regions { "puzzle" } else { "grid" };
        for number in 1.. {
            let grid = self.options.next_grid(field, grids);
            match grid.map_err(|error| self.at(format_args!("{noun} {number}"), error.into()))? {
                Some((line, board)) => {
                    self.answer_grid(board)
                        .map_err(|failure| self.at(format_args!("{noun} {number}: line {line}"), failure))?;
                }
                None if number == 1 => {
                    return Err(Failure::invalid("the input is empty: it has no grid").at(&self.file_name));
                }
                None => break,
            }
        }
        Ok(())
    }

    fn answer_grid(&mut self, board: Board) -> Result<()> {
        self.options.refuse_dropped(self.asked)?;
        let problem = self.options.problem_on(board, self.asked)?;
        self.write(&problem)
    }

    /// Adds the place in the file to a failure. If the output has failed, that is reported instead.
    fn at(&self, place: std::fmt::Arguments, failure: Failure) -> Failure {
        match self.console.flush() {
            Ok(()) => failure.at(format_args!("{}: {place}", self.file_name)),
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

    #[inline(always)]
    fn answer(&mut self, entry: &Entry) -> Result<()> {
        if !entry.settings.is_empty() {
            self.check_settings(entry)?;
        }
        let small = |side: &Side| u32::try_from(side.to_u64()?).ok();
        match (self.two_knights_on(entry), small(&entry.rows), small(&entry.columns)) {
            (Some(knights), Some(rows), Some(columns)) => Ok(self.lines.two_knights(knights, rows, columns)?),
            _ => self.answer_in_full(entry),
        }
    }

    /// `None` unless the line asks for two plain knights.
    #[inline(always)]
    fn two_knights_on(&self, entry: &Entry) -> Option<TwoKnights> {
        let is_pair = entry.number.as_ref().or(self.default.as_ref()).is_none_or(is_two);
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
        self.take_number(entry);
        let problem = match &entry.grid {
            Some(grid) => self.options.problem_in(knights_read::Diagram::clone(grid), self.asked)?,
            None => self.options.problem_on(board_of(entry)?, self.asked)?,
        };
        self.write(&problem)
    }

    fn check_settings(&mut self, entry: &Entry) -> Result<()> {
        let board = board_of(entry)?;
        self.take_number(entry);
        for (field, cell) in &entry.settings {
            self.options.require_agreement(*field, cell, &board, self.asked)?;
        }
        Ok(())
    }

    fn take_number(&mut self, entry: &Entry) {
        self.options.set_number_of_line(entry.number.as_ref().or(self.default.as_ref()));
    }

    fn write(&mut self, problem: &Problem) -> Result<()> {
        let index = self.format.index(problem.board())?;
        match self.goal {
            Some(goal) => self.lines.optimum_of_many::<Failure>(index, &self.counter.optimum(problem, goal)?, goal)?,
            None => self.lines.count_of_many(index, &self.counter.count(problem)?)?,
        }
        Ok(())
    }
}

fn board_of(entry: &Entry) -> Result<Board> {
    Ok(Board::possibly_empty(entry.rows.to_natural(), entry.columns.to_natural())?)
}

fn is_two(amount: &Amount) -> bool {
    matches!(amount, Amount::Number(Number::Exactly(number)) if number.equals(2))
}
