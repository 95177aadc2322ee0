use std::path::Path;

use clap::Args;
use knights::{Counter, Position};
use knights_read::{Error, FenLines, Field, Options, Submission};
use knights_write::{check, json::Json, sink::Sink, style::Style, svg};

use crate::{
    console::Console,
    failure::{Failure, Result},
    input::{self, Questions},
    options::{
        budget::Limits,
        flags::CHECK,
        output::{Format, Output},
        question::Question,
    },
};

#[derive(Args)]
#[command(mut_arg("format", |format| format.help("text or json; or fen or svg, for the position")))]
#[command(mut_arg("k", |k| k.help("How many pieces there must be: a number, \"n\", \"max\" or \"min\"").long_help(None)))]
#[command(mut_arg("fen", |fen| fen.help("The position as a FEN of any size; or @FILE, with one on each line").long_help(None)))]
pub struct Check {
    #[command(flatten)]
    question: Question<CHECK>,
    /// Also draw the position, with + on each attacked square
    #[arg(long, help_heading = "Output")]
    show: bool,
    #[command(flatten)]
    output: Output,
    #[command(flatten)]
    limits: Limits,
}

impl Check {
    pub fn run(self, console: &Console) -> Result<()> {
        let counter = self.limits.counter(console)?;
        let mut options = self.question.options()?;
        options.max_memory = self.limits.memory()?;
        let format = self.format()?;
        let path = self.question.file_of_many(Field::Fen);
        let mut checker = Checker {
            shows: self.show,
            is_file: path.is_some(),
            format,
            options,
            counter,
            console,
            has_invalid: false,
        };
        let outcome = match path {
            Some(path) => checker.check_lines(path),
            None => checker.check(Options::submission),
        };
        match outcome {
            Err(failure) if !failure.is_closed_pipe() => Err(failure),
            _ if checker.has_invalid => Err(Failure::not_valid()),
            // Status 0 would claim that positions are valid although they were never checked.
            Err(_) => Err(Failure::failed("the output was closed before the verdict".into())),
            Ok(()) => Ok(()),
        }
    }

    fn format(&self) -> Result<Format> {
        use Format::{Fen, Json, Svg, Text};
        match (self.question.file_of_many(Field::Fen), self.show) {
            (Some(_), true) => {
                Err(Failure::invalid("--show draws one position, so it cannot be used with a file of FENs"))
            }
            (Some(_), false) => self.output.among(&[Text, Json, Fen], "a file of positions"),
            (None, true) => self.output.among(&[Text, Svg], "--show"),
            (None, false) => self.output.among(&[Text, Json, Fen, Svg], "a position"),
        }
    }
}

struct Checker<'a> {
    shows: bool,
    /// Whether there is a file of positions, which get one line each.
    is_file: bool,
    format: Format,
    options: Options,
    counter: Counter<'a>,
    console: &'a Console,
    has_invalid: bool,
}

impl Checker<'_> {
    fn check_lines(&mut self, path: &Path) -> Result<()> {
        let name = input::name(path);
        let mut lines = FenLines::new(Questions::open(path, self.console)?);
        while let Some(line) = lines.next_line().map_err(|error| error.about(name.as_str()))? {
            if let Err(failure) = self.check(|options| options.submission_of_fen(line.text)) {
                self.console.flush()?;
                return Err(failure.at(format_args!("{name}: line {}", line.number)));
            }
        }
        Ok(())
    }

    /// Judges the position that `read` finds in the options, and writes the result.
    fn check(&mut self, read: impl FnOnce(&mut Options) -> Result<Submission, Error>) -> Result<()> {
        let Submission { position, misplaced } = read(&mut self.options)?;
        self.console.remarks_on(&mut self.options);
        if let Some(fault) = misplaced {
            return self.write_misplaced(&position, fault.to_string());
        }
        let verdict = self.options.judge(&mut self.counter, &position)?;
        self.has_invalid |= !verdict.is_valid();

        let origin = self.options.origin();
        let with_faults = self.options.needs_verdict(&position);
        let style = Style::of_kinds(self.options.kinds());
        let attacks = self.shows.then_some(verdict.check());
        match self.format {
            Format::Json => Json::new(self.console, origin, None).check(&verdict, with_faults)?,
            Format::Fen => self.console.print(&(style.fen(&position)? + "\n"))?,
            Format::Svg => {
                let style = Style::of(&self.options.demands(&position)?);
                self.console.print(&svg::draw(&position, &style, attacks)?)?;
            }
            _ if self.is_file && verdict.is_valid() => self.console.print("valid\n")?,
            _ if self.is_file => self.console.print(&format!("not valid: {}\n", verdict.faults(origin).join("; ")))?,
            _ if self.shows => {
                // A board that is too large to draw is refused before anything is written.
                let drawing = style.drawing(&position, attacks)?;
                self.console.print(&(check::text(&verdict, with_faults, origin) + "\n"))?;
                drawing.write(self.console)?;
            }
            _ => self.console.print(&check::text(&verdict, with_faults, origin))?,
        }
        Ok(())
    }

    /// Writes the verdict when a piece cannot stand on its square, so that there is no position to describe or draw.
    fn write_misplaced(&mut self, other_pieces: &Position, fault: String) -> Result<()> {
        // A mistake in the question is reported first.
        knights::internal::validate(&self.options.demands(other_pieces)?)?;
        self.has_invalid = true;
        match self.format {
            Format::Text if self.is_file => self.console.print(&format!("not valid: {fault}\n"))?,
            Format::Text => self.console.print(&format!("not valid\n  {fault}\n"))?,
            Format::Json => Json::new(self.console, 1, None).misplaced(other_pieces.board(), &fault)?,
            _ => return Err(Failure { message: Some(fault), ..Failure::not_valid() }),
        }
        Ok(())
    }
}
