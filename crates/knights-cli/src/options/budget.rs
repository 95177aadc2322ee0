//! The options that set how much work and memory an answer may take.

use std::ops::ControlFlow;

use clap::Args;
use knights::{
    Counter,
    internal::{pinned, positive, quoted},
};
use knights_write::sink::Sink;

use crate::{
    allocator,
    console::Console,
    failure::{Failure, Result},
    machine::MEMORY,
};

#[derive(Args)]
#[command(next_help_heading = "Budget")]
pub struct Limits {
    /// Use at most this much memory, such as 4G [default: most of the free memory]
    #[arg(long, value_name = "SIZE")]
    max_memory: Option<String>,
    /// Lift the limit on work, which is about ten minutes of one core per answer
    #[arg(long, overrides_with = "force")]
    force: bool,
    /// Use this many threads [default: one for each core]
    #[arg(long, value_name = "N", hide_short_help = true)]
    threads: Option<String>,
}

#[derive(Args)]
pub struct Budget {
    /// Find each answer again by another method; exit 1 if the two differ
    #[arg(long)]
    pub verify: bool,
    #[command(flatten)]
    pub limits: Limits,
}

impl Limits {
    /// The memory limit in bytes, from the option or else from the system, if either gives one.
    pub fn memory(&self) -> Result<Option<u64>> {
        Ok(self.given_memory()?.or(MEMORY.budget()))
    }

    fn given_memory(&self) -> Result<Option<u64>> {
        self.max_memory.as_deref().map(size).transpose()
    }

    /// A counter that shows its progress. It sets the allocator's limit, which holds for reading files too.
    pub fn counter<'a>(&self, console: &'a Console) -> Result<Counter<'a>> {
        if let Some(bytes) = MEMORY.before_killed() {
            allocator::limit(bytes);
        }
        if let Some(bytes) = self.given_memory()? {
            allocator::limit(with_margin(bytes));
        }
        if MEMORY.addresses.is_some() {
            allocator::share_one_heap();
        }
        self.counter_within(self.memory()?, MEMORY.threads(), console)
    }

    fn counter_within<'a>(
        &self,
        bytes: Option<u64>,
        most_threads: Option<usize>,
        console: &'a Console,
    ) -> Result<Counter<'a>> {
        let mut counter = with_method(Counter::new())?.threads(self.threads(most_threads)?);
        if let Some(bytes) = bytes {
            counter = counter.max_memory(bytes);
        }
        if self.force {
            counter = counter.max_seconds(f64::INFINITY);
        }
        Ok(counter.on_progress(|progress| {
            if progress.fraction() == 0.0 {
                console.begin();
            }
            match console.progress(progress.fraction()) {
                Ok(()) => ControlFlow::Continue(()),
                Err(_) => ControlFlow::Break(()),
            }
        }))
    }

    fn threads(&self, most: Option<usize>) -> Result<usize> {
        const ONE_FOR_EACH_CORE: usize = 0;
        let wanted = match &self.threads {
            Some(text) => positive("--threads", text)?.to_usize().unwrap_or(usize::MAX),
            None if most.is_none() => return Ok(ONE_FOR_EACH_CORE),
            None => std::thread::available_parallelism().map_or(1, usize::from),
        };
        Ok(wanted.min(most.unwrap_or(usize::MAX)))
    }
}

impl Budget {
    pub fn counter<'a>(&self, console: &'a Console) -> Result<Counter<'a>> {
        Ok(self.limits.counter(console)?.verify(self.verify))
    }

    /// A counter for two knights on complete boards. They need almost no memory, so it skips asking the system how much
    /// there is, which would take a tenth of the time of `table 10000`.
    pub fn counter_for_two_knights<'a>(&self, console: &'a Console) -> Result<Counter<'a>> {
        Ok(self.limits.counter_within(self.limits.given_memory()?, None, console)?.verify(self.verify))
    }
}

/// The allocator's limit for a budget. It is higher, because estimates are rough and the program itself needs memory.
fn with_margin(budget: u64) -> u64 {
    const PROGRAM: u64 = 32 << 20;
    budget.saturating_add(budget / 4 + PROGRAM)
}

/// Restricts the planner to the method in `KNIGHTS_METHOD`, for developers and for checking records.
fn with_method(counter: Counter<'_>) -> Result<Counter<'_>> {
    let Ok(name) = std::env::var("KNIGHTS_METHOD") else { return Ok(counter) };
    pinned(counter, &name).map_err(|error| Failure::from(error).at("KNIGHTS_METHOD"))
}

fn size(text: &str) -> Result<u64> {
    let upper = text.trim().to_ascii_uppercase();
    let is_numeral = |c: char| c.is_ascii_digit() || c == '.';
    let (number, unit) = upper.split_at(upper.find(|c| !is_numeral(c)).unwrap_or(upper.len()));
    let unit = unit.trim_start();
    let prefix = unit.strip_suffix("IB").or(unit.strip_suffix('B')).unwrap_or(unit);
    let power = ["", "K", "M", "G", "T"].iter().position(|known| *known == prefix);
    match (number.parse::<f64>(), power) {
        (Ok(number), Some(power)) if number > 0.0 => Ok((number * 1024f64.powi(power as i32)) as u64),
        _ => Err(Failure::invalid(format!(
            "--max-memory: {} is not a size; write a size such as 512M or 4G",
            quoted(text)
        ))),
    }
}
