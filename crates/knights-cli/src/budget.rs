//! The options that set how much work and memory an answer may take.

use std::ops::ControlFlow;

use clap::Args;
use knights::{
    Counter,
    internal::{Method, Working, pinned, positive, quoted, working},
};
use sysinfo::System;

use crate::{
    console::Console,
    failure::{Failure, Result},
};

#[derive(Args)]
#[command(next_help_heading = "Budget")]
pub struct Limits {
    /// Use at most this much memory, such as 512M or 4G [default: most of what is available]
    #[arg(long, value_name = "SIZE")]
    max_memory: Option<String>,
    /// Lift the limit on work, which is about ten minutes of one core for each answer
    #[arg(long)]
    force: bool,
    /// Use this many threads [default: one for each core]
    #[arg(long, value_name = "N")]
    threads: Option<String>,
}

#[derive(Args)]
pub struct Budget {
    /// Find each answer again by an independent method; exit 1 if the two differ
    #[arg(long)]
    pub verify: bool,
    #[command(flatten)]
    limits: Limits,
}

impl Limits {
    pub fn counter<'a>(&self) -> Result<Counter<'a>> {
        self.counter_within(available_memory)
    }

    fn counter_within<'a>(&self, available: fn() -> Option<u64>) -> Result<Counter<'a>> {
        let bytes = self.max_memory.as_deref().map(size).transpose()?.or_else(|| Some(available()? / 10 * 9));
        let counter = bytes.map_or_else(Counter::new, |bytes| Counter::new().max_memory(bytes));
        let threads = self.threads.as_deref().map(|text| positive("--threads", text)).transpose()?;
        let threads =
            threads.map_or(0, |threads| threads.to_u64().and_then(|n| n.try_into().ok()).unwrap_or(usize::MAX));
        Ok(if self.force { counter.max_seconds(f64::INFINITY) } else { counter }.threads(threads))
    }
}

impl Budget {
    pub fn counter<'a>(&self, console: &'a Console) -> Result<Counter<'a>> {
        self.watched(self.limits.counter()?, console)
    }

    /// A counter for two pieces. They need next to no memory, and asking how much there is would take a tenth of a
    /// contest table's time.
    pub fn counter_for_pairs<'a>(&self, console: &'a Console) -> Result<Counter<'a>> {
        self.watched(self.limits.counter_within(|| None)?, console)
    }

    fn watched<'a>(&self, counter: Counter<'a>, console: &'a Console) -> Result<Counter<'a>> {
        Ok(with_method(counter)?.verify(self.verify).on_progress(|progress| {
            if progress.fraction() == 0.0 {
                console.begin();
            }
            console.progress(progress.fraction()).map_or(ControlFlow::Break(()), ControlFlow::Continue)
        }))
    }
}

/// Lets those who work on the program, or check a record, pin the planner to one method.
fn with_method(counter: Counter<'_>) -> Result<Counter<'_>> {
    let Ok(name) = std::env::var("KNIGHTS_METHOD") else { return Ok(counter) };
    let method = Method::ALL.into_iter().find(|method| format!("{method:?}").eq_ignore_ascii_case(&name));
    let unknown = || Failure::invalid(format!("KNIGHTS_METHOD: {} is not one of {:?}", quoted(&name), Method::ALL));
    Ok(pinned(counter, method.ok_or_else(unknown)?))
}

/// Says which two methods agreed on the counter's last answer, if it was checked.
pub fn report_check(counter: &Counter, console: &Console) {
    let Some(Working { method, check, seconds, bytes }) = working(counter) else { return };
    if let Some(check) = check {
        console.remark(&format!("verified: {} and {} agree", method.description(), check.description()));
    }
    // The benchmark compares these with what it measures.
    if std::env::var_os("KNIGHTS_SHOW_PLAN").is_some() {
        console.remark(&format!("plan: {method:?} {seconds:.6} s {bytes:.0} bytes"));
    }
}

fn size(text: &str) -> Result<u64> {
    let upper = text.trim().to_ascii_uppercase();
    let (number, unit) = upper.split_at(upper.find(|c: char| !c.is_ascii_digit() && c != '.').unwrap_or(upper.len()));
    let prefix =
        unit.trim_start().strip_suffix("IB").or(unit.trim_start().strip_suffix('B')).unwrap_or(unit.trim_start());
    let power = ["", "K", "M", "G", "T"].iter().position(|known| *known == prefix);
    match (number.parse::<f64>(), power) {
        (Ok(number), Some(power)) if number > 0.0 => Ok((number * 1024f64.powi(power as i32)) as u64),
        _ => {
            Err(Failure::invalid(format!("--max-memory: {} is not a size; write one such as 512M or 4G", quoted(text))))
        }
    }
}

/// What the machine, the container and the process's own limit all allow.
fn available_memory() -> Option<u64> {
    let mut system = System::new().ok()?;
    system.refresh_memory();
    let machine = Some(system.available_memory()).filter(|&bytes| bytes > 0);
    let container = system.cgroup_limits().map(|limits| limits.total_memory.saturating_sub(limits.rss));
    [machine, container, address_space()].into_iter().flatten().min()
}

/// Half of `ulimit -v`, where the system shows it: stacks and the allocator's reserves count against it too.
fn address_space() -> Option<u64> {
    let limits = std::fs::read_to_string("/proc/self/limits").ok()?;
    let limit = limits.lines().find_map(|line| line.strip_prefix("Max address space"))?;
    Some(limit.split_whitespace().next()?.parse::<u64>().ok()? / 2)
}
