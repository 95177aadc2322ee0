//! The options that store the finished parts of a long run and split it into shards.

use std::path::PathBuf;

use clap::Args;
use knights::{
    Counter, Problem,
    internal::{Sought, awaits_shards, checkpointed, identity, quoted},
};

use crate::{
    checkpoint::folder::{Directory, Shard},
    console::Console,
    failure::{Failure, Result},
};

#[derive(Args)]
#[command(next_help_heading = "Long runs")]
pub struct Checkpoint {
    /// Store finished parts of the work in this folder, and resume from any that are there
    #[arg(long, value_name = "DIR", hide_short_help = true)]
    checkpoint: Option<PathBuf>,
    /// Split the work into N shares, do only the I-th (from 1), and print no answer
    #[arg(long, value_name = "I/N", hide_short_help = true)]
    shard: Option<String>,
}

impl Checkpoint {
    /// Runs `ask` with the checkpoint folder, if there is one. Returns `None` for a shard, which has no answer.
    pub fn run<T>(
        &self,
        sought: Sought,
        problem: &Problem,
        mut counter: Counter,
        console: &Console,
        ask: impl FnOnce(&mut Counter) -> Result<T, knights::Error>,
    ) -> Result<Option<T>> {
        let shard = self.shard.as_deref().map(shard).transpose()?;
        let Some(path) = &self.checkpoint else {
            return match shard {
                Some(_) => Err(Failure::invalid("--shard needs a folder to put its parts in; add --checkpoint DIR")),
                None => Ok(Some(ask(&mut counter)?)),
            };
        };
        let directory = Directory::open(path, &identity(&sought, problem), shard)?;
        let outcome = ask(&mut checkpointed(counter, &directory));
        let mut log = directory.log();
        if let Err(error) = &outcome
            && !awaits_shards(error)
        {
            // The folder knows more about its own failure than the library does.
            return Err(log.failure.take().unwrap_or_else(|| error.clone().into()));
        }
        let Some(Shard { index, of }) = shard else { return Ok(Some(outcome?)) };
        console.remark(&format!(
            "shard {}/{of}: parts computed: {}; left to other shards: {}",
            index + 1,
            log.own.len(),
            log.left.len()
        ));
        Ok(None)
    }
}

fn shard(text: &str) -> Result<Shard> {
    if let Some((number, of)) = text.split_once('/')
        && let Ok(number) = number.trim().parse()
        && let Ok(of) = of.trim().parse()
        && (1..=of).contains(&number)
    {
        return Ok(Shard { index: number - 1, of });
    }
    Err(Failure::invalid(format!("--shard: {} is not I/N with I from 1 to N; write a value such as 1/4", quoted(text))))
}
