use std::path::Path;

use clap::Args;
use knights::{Counter, Position, Verdict};
use knights_read::{Error, FenLines, Field, Options, Submission};
use knights_write::{check, diagram::Letters, json, sink::Sink, svg};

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
        let mut checker = Checker { flags: &self, format, options, counter, console, has_invalid: false };
        let outcome = match self.question.file_of_many(Field::Fen) {
            Some(path) => checker.check_lines(path),
            None => checker.check_one(),
        };
        match outcome {
            Err(failure) if !failure.is_closed_pipe() => Err(failure),
            _ if checker.has_invalid => Err(Failure::not_valid()),
            // Status 0 would vouch for positions that were never judged.
            Err(_) => Err(Failure::failed("the output was closed before the verdict".into())),
            Ok(()) => Ok(()),
        }
    }

    fn format(&self) -> Result<Format> {
        use Format::{Fen, Json, Svg, Text};
        match (self.question.file_of_many(Field::Fen), self.show) {
            (Some(_), true) => {
                Err(Failure::invalid("--show draws one position, so it does not go with a file of FENs"))
            }
            (Some(_), false) => self.output.among(&[Text, Json, Fen], "a file of positions"),
            (None, true) => self.output.among(&[Text, Svg], "--show"),
            (None, false) => self.output.among(&[Text, Json, Fen, Svg], "a position"),
        }
    }
}

struct Checker<'a> {
    flags: &'a Check,
    format: Format,
    options: Options,
    counter: Counter<'a>,
    console: &'a Console,
    has_invalid: bool,
}

impl Checker<'_> {
    fn check_one(&mut self) -> Result<()> {
        let Submission { position, misplaced } = self.options.submission()?;
        self.console.remarks_on(&mut self.options);
        if let Some(fault) = misplaced {
            return self.write_misplaced(&position, &fault, "not valid\n  ");
        }
        match self.format {
            Format::Fen => self.write_fen(&position),
            Format::Json => self.write_json(&position),
            Format::Svg => self.write_picture(&position),
            _ => self.write_findings(&position),
        }
    }

    fn check_lines(&mut self, path: &Path) -> Result<()> {
        let name = input::name(path);
        let mut lines = FenLines::new(Questions::open(path, self.console)?);
        while let Some(line) = lines.next_line().map_err(|error| error.in_file(&name))? {
            if let Err(failure) = self.check_line(line.text) {
                self.console.flush()?;
                return Err(failure.at(format_args!("{name}: line {}", line.number)));
            }
        }
        Ok(())
    }

    fn check_line(&mut self, fen: &str) -> Result<()> {
        let Submission { position, misplaced } = self.options.submission_of_fen(fen)?;
        self.console.remarks_on(&mut self.options);
        if let Some(fault) = misplaced {
            return self.write_misplaced(&position, &fault, "not valid: ");
        }
        match self.format {
            Format::Fen => self.write_fen(&position),
            Format::Json => self.write_json(&position),
            _ => {
                let faults = self.judge(&position)?.faults(self.options.origin());
                let line = if faults.is_empty() { "valid".into() } else { format!("not valid: {}", faults.join("; ")) };
                Ok(self.console.print(&(line + "\n"))?)
            }
        }
    }

    fn judge(&mut self, position: &Position) -> Result<Verdict> {
        let verdict = self.options.judge(&mut self.counter, position)?;
        self.has_invalid |= !verdict.is_valid();
        Ok(verdict)
    }

    fn letters(&self) -> Letters {
        Letters::of_kinds(self.options.kinds())
    }

    /// The verdict where a piece cannot stand on its square. There is then no position to describe or to draw.
    fn write_misplaced(&mut self, rest: &Position, fault: &Error, heading: &str) -> Result<()> {
        // A bad question is reported first.
        knights::internal::validate(&self.options.demands(rest)?)?;
        self.has_invalid = true;
        match self.format {
            Format::Text => Ok(self.console.print(&format!("{heading}{fault}\n"))?),
            Format::Json => Ok(json::write(json::misplaced(rest.board(), fault.to_string()), None, self.console)?),
            _ => Err(Failure { message: Some(fault.to_string()), ..Failure::not_valid() }),
        }
    }

    fn write_fen(&mut self, position: &Position) -> Result<()> {
        self.judge(position)?;
        Ok(self.console.print(&(self.letters().fen(position)? + "\n"))?)
    }

    fn write_json(&mut self, position: &Position) -> Result<()> {
        let verdict = self.judge(position)?;
        if self.options.needs_verdict(position) {
            json::write(json::verdict(&verdict, self.options.origin()), None, self.console)?;
        } else {
            json::write(json::check(verdict.check()), None, self.console)?;
        }
        Ok(())
    }

    fn write_picture(&mut self, position: &Position) -> Result<()> {
        let verdict = self.judge(position)?;
        let attacks = if self.flags.show { Some(verdict.check()) } else { None };
        let picture = self.letters().picture(position, attacks)?;
        let picture = picture.for_problem(&self.options.demands(position)?);
        Ok(self.console.print(&svg::document::draw(&picture))?)
    }

    fn write_findings(&mut self, position: &Position) -> Result<()> {
        let verdict = self.judge(position)?;
        // A board that is too large to draw is refused before anything is written.
        let drawing =
            if self.flags.show { Some(self.letters().drawing(position, Some(verdict.check()))?) } else { None };
        if self.options.needs_verdict(position) {
            self.console.print(&check::verdict(&verdict, self.options.origin()))?;
        } else {
            self.console.print(&check::text(verdict.check()))?;
        }
        if let Some(drawing) = drawing {
            self.console.print("\n")?;
            drawing.write(self.console)?;
        }
        Ok(())
    }
}
