//! Times whole processes.

use std::{
    fs::{self, File},
    path::{Path, PathBuf},
    process::{Command, Stdio},
    thread,
    time::{Duration, Instant},
};

use anyhow::{Context, Result, ensure};
use wait4::Wait4;

use crate::shell::command;

/// A program with its arguments, and its name in a table.
#[derive(Clone)]
pub struct Contender {
    pub name: String,
    pub program: PathBuf,
    pub arguments: String,
}

pub struct Run {
    pub seconds: f64,
    pub peak_bytes: f64,
}

impl Contender {
    /// The command. Its arguments name files relative to `folder`.
    pub fn command(&self, folder: &Path) -> Command {
        let mut command = command(&self.program, &self.arguments);
        // Unbuffered output would slow Python down unfairly.
        command.current_dir(folder).stdin(Stdio::null()).env_remove("PYTHONUNBUFFERED");
        command
    }

    /// Runs it once, with its output going to a file or to nowhere.
    pub fn run(&self, folder: &Path, output: Option<&Path>) -> Result<Run> {
        /// A peer that takes longer than this is stopped.
        const LIMIT: Duration = Duration::from_secs(600);
        let output = output.map(File::create).transpose()?.map_or_else(Stdio::null, Stdio::from);
        let mut command = self.command(folder);
        let start = Instant::now();
        let mut child = command.stdout(output).spawn().with_context(|| format!("cannot start {}", self.name))?;
        let usage = loop {
            if let Some(usage) = child.try_wait4()? {
                break usage;
            }
            if start.elapsed() > LIMIT {
                child.kill()?;
            }
            // Short enough not to show in the result, long enough to leave the cores to the contender.
            thread::sleep((start.elapsed() / 200).max(Duration::from_micros(20)));
        };
        let mut seconds = start.elapsed().as_secs_f64();
        // A peer of which only one step counts leaves that step's time in this file.
        let own_seconds = folder.join("own-seconds.txt");
        if own_seconds.exists() {
            seconds = fs::read_to_string(&own_seconds)?.parse()?;
            fs::remove_file(own_seconds)?;
        }
        ensure!(usage.status.success(), "{} failed or ran out of time ({})", self.name, usage.status);
        Ok(Run { seconds, peak_bytes: usage.rusage.maxrss as f64 })
    }
}

/// The best time of each. They take turns, so that a change in the machine's load meets both alike.
pub fn best_times<const N: usize>(
    contenders: [&Contender; N],
    first_runs: [f64; N],
    folder: &Path,
) -> Result<[f64; N]> {
    /// Each repeats while it has had less than this many seconds.
    const SECONDS: f64 = 3.0;
    const MAX_RUNS: usize = 500;
    let mut best = first_runs;
    let mut spent = first_runs;
    for _ in 0..MAX_RUNS {
        for (index, contender) in contenders.iter().enumerate() {
            if spent[index] < SECONDS {
                let start = Instant::now();
                let seconds = contender.run(folder, None)?.seconds;
                best[index] = best[index].min(seconds);
                spent[index] += start.elapsed().as_secs_f64();
            }
        }
    }
    Ok(best)
}

/// A time with about three digits.
pub fn shown(seconds: f64) -> String {
    match seconds {
        ..0.01 => format!("{:.2} ms", 1e3 * seconds),
        ..1.0 => format!("{:.0} ms", 1e3 * seconds),
        _ => format!("{seconds:.1} s"),
    }
}
