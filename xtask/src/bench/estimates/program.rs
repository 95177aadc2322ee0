//! Puts one question to the program, on one thread, and reads what it says of its plan or its refusal.

use std::{
    fs::{self, File},
    path::{Path, PathBuf},
    process::Stdio,
    thread,
    time::{Duration, Instant},
};

use anyhow::{Context, Result, bail};
use wait4::Wait4;

use super::questions::Question;
use crate::{
    bench::inputs::write_weights,
    shell::{command, target},
};

pub struct Program<'a> {
    path: &'a Path,
    /// Where its input files are, and where its standard error goes.
    folder: PathBuf,
    /// What it takes for next to no work. Estimates leave that out.
    idle_bytes: f64,
}

#[derive(Clone, Copy)]
pub struct Usage {
    /// Processor time, so that other work on the machine matters little.
    pub seconds: f64,
    pub bytes: f64,
}

pub enum Outcome {
    Answered {
        method: String,
        estimate: Usage,
        used: Usage,
    },
    /// Each remedy is the words after "try".
    Refused {
        remedies: Vec<String>,
        seconds: f64,
    },
    /// It was still at work when the time was up.
    Unfinished,
}

impl<'a> Program<'a> {
    pub fn new(path: &'a Path) -> Result<Self> {
        let mut program = Self { path, folder: target().join("bench"), idle_bytes: 0.0 };
        let small = Question { arguments: "8 -k 3".into(), method: None };
        let Outcome::Answered { used, .. } = program.ask(&small, Duration::from_secs(60))? else {
            bail!("{small} was not answered");
        };
        program.idle_bytes = used.bytes;
        Ok(program)
    }

    pub fn ask(&self, question: &Question, limit: Duration) -> Result<Outcome> {
        if let Some(side) = question.side_of_weights() {
            write_weights(&self.folder, side)?;
        }
        let log = self.folder.join("estimates.log");
        let mut command = command(self.path, &format!("{} --threads 1", question.arguments));
        command.current_dir(&self.folder);
        command.env("KNIGHTS_SHOW_PLAN", "1").envs(question.method.map(|method| ("KNIGHTS_METHOD", method)));
        let start = Instant::now();
        let mut child = command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(File::create(&log)?).spawn()?;
        let ended = loop {
            if let Some(ended) = child.try_wait4()? {
                break ended;
            }
            if start.elapsed() > limit {
                child.kill()?;
                child.wait()?;
                return Ok(Outcome::Unfinished);
            }
            thread::sleep(Duration::from_millis(2));
        };
        let seconds = (ended.rusage.utime + ended.rusage.stime).as_secs_f64();
        let said = fs::read_to_string(&log)?;
        match ended.status.code() {
            Some(0) => {
                let used = Usage { seconds, bytes: ended.rusage.maxrss as f64 - self.idle_bytes };
                answered(&said, used).with_context(|| format!("{question} showed no plan: {said}"))
            }
            Some(3) => {
                let remedies = said.lines().filter_map(|line| line.strip_prefix("  try ")).map(String::from);
                Ok(Outcome::Refused { remedies: remedies.collect(), seconds })
            }
            _ => bail!("{question} failed ({}): {said}", ended.status),
        }
    }
}

/// From a line such as "plan: strip 0.5 s 2000 bytes".
fn answered(said: &str, used: Usage) -> Option<Outcome> {
    let words: Vec<&str> = said.split_once("plan: ")?.1.split_whitespace().collect();
    let [method, seconds, _, bytes, ..] = words[..] else { return None };
    let estimate = Usage { seconds: seconds.parse().ok()?, bytes: bytes.parse().ok()? };
    Some(Outcome::Answered { method: method.into(), estimate, used })
}
