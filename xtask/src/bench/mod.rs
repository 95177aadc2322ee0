//! `cargo xtask bench`: the release build against its peers.

mod inputs;
mod lineup;
mod measure;
mod peer;
mod puzzles;
mod race;

use std::{env::consts::EXE_SUFFIX, fs, path::PathBuf};

use anyhow::{Result, ensure};

use self::{
    measure::{Contender, best_times, shown},
    race::Race,
};
use crate::shell::{Run, cargo, target};

/// Runs the rows whose group, question or peer contains `word`, in either case. A row that fails stops no other.
pub fn run(word: &str) -> Result<()> {
    let is_chosen = |names: &[&str]| names.iter().any(|name| name.to_lowercase().contains(&word.to_lowercase()));
    let groups = lineup::groups();
    let mut races = Vec::new();
    for group in &groups {
        races.extend(group.races.iter().filter(|race| is_chosen(&[group.name, race.question, race.peer.name])));
    }
    let timings = Vec::from_iter(lineup::TIMINGS.iter().filter(|question| is_chosen(&["timings", question])));
    let rows = races.len() + timings.len();
    let names = Vec::from_iter(groups.iter().map(|group| group.name)).join(", ");
    ensure!(rows > 0, "no group, question or peer contains {word:?}; the groups are {names}, timings");

    let mut bench = Bench::build()?;
    inputs::write(&bench.folder)?;
    if !races.is_empty() {
        bench.races(&races)?;
    }
    if timings.iter().any(|question| question.contains("levels.txt")) {
        puzzles::write_levels(&bench.folder, &bench.knights)?;
    }
    if !timings.is_empty() {
        println!("\n| `knights …` | Time |\n|---|---|");
    }
    for question in timings {
        let time = bench.time(question);
        bench.print_row(&format!("`{question}`"), time);
    }
    ensure!(bench.failures == 0, "{} of {rows} rows failed", bench.failures);
    Ok(())
}

/// One run of the benchmark.
struct Bench {
    /// Where the inputs and the peers are.
    folder: PathBuf,
    /// Our release build.
    knights: PathBuf,
    failures: usize,
}

impl Bench {
    fn build() -> Result<Self> {
        cargo("build --locked --release --bin knights").run()?;
        let folder = target().join("bench");
        fs::create_dir_all(&folder)?;
        Ok(Self { folder, knights: target().join(format!("release/knights{EXE_SUFFIX}")), failures: 0 })
    }

    fn ours(&self, arguments: &str) -> Contender {
        Contender { name: format!("knights {arguments}"), program: self.knights.clone(), arguments: arguments.into() }
    }

    fn time(&self, question: &str) -> Result<String> {
        let ours = self.ours(question);
        let [seconds] = best_times([&ours], [ours.run(&self.folder, None)?.seconds], &self.folder)?;
        Ok(shown(seconds))
    }

    fn races(&mut self, races: &[&Race]) -> Result<()> {
        if races.iter().any(|race| race.question.contains("--regions")) {
            puzzles::write(&self.folder, &self.knights)?;
        }
        // All are set up first, so that what their installers print stays out of the table.
        let contenders: Vec<_> = races.iter().map(|race| self.set_up(race)).collect();
        println!("\n{}", race::HEADING);
        for (race, contenders) in races.iter().zip(contenders) {
            let cells = contenders.and_then(|[ours, peer]| race.cells(&ours, &peer, &self.folder));
            self.print_row(&format!("`{}` | {}", race.question, race.peer.name), cells);
        }
        Ok(())
    }

    /// Our side and the peer's.
    fn set_up(&self, race: &Race) -> Result<[Contender; 2]> {
        let ours = match race.front {
            Some(front) => front.set_up(&self.folder, &self.knights)?,
            None => self.ours(race.question),
        };
        Ok([ours, race.peer.set_up(&self.folder, &self.knights)?])
    }

    fn print_row(&mut self, label: &str, cells: Result<String>) {
        match cells {
            Ok(cells) => println!("| {label} | {cells} |"),
            Err(error) => {
                self.failures += 1;
                println!("| {label} | **failed:** {} |", format!("{error:#}").replace('\n', " "));
            }
        }
    }
}
