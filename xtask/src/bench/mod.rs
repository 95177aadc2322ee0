//! `cargo xtask bench`: the release build against its peers, and the planner's estimates against the truth.

mod measure;

use std::{
    env::consts::EXE_SUFFIX,
    fmt::Write,
    fs::{self, File},
    io::{BufRead, BufReader},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};

use self::measure::{Contender, best_times, shown};
use crate::shell::{Run, cargo, command, root, target};

/// The last side for which the 64-bit loop is right.
const LAST_SIDE_IN_64_BITS: usize = 55_108;

/// One question of each kind that the planner estimates.
const ESTIMATED: [&str; 12] = [
    "18 -k any",
    "16 -k 16",
    "distribution 14",
    "8x3000 -k any",
    "8x1000000000000000000 -k any --mod 1000000007",
    "17 -k any --wrap cylinder",
    "11 -k any --wrap torus",
    "1000 -k 13",
    "1000 -k 10 --wrap cylinder",
    "16 -k any --piece camel",
    "30 -k any --piece king",
    "12 -k any --verify",
];

struct Bench {
    folder: PathBuf,
    knights: PathBuf,
}

pub fn run() -> Result<()> {
    cargo("build --locked --release --bin knights").run()?;
    let bench =
        Bench { folder: target().join("bench"), knights: target().join(format!("release/knights{EXE_SUFFIX}")) };
    fs::create_dir_all(&bench.folder)?;

    // A child's peak memory is never less than its parent's, so this comes before anything large is read.
    println!("| `knights … --threads 1` | Method | Estimate | Time | Estimate | Memory |\n|---|---|---|---|---|---|");
    ESTIMATED.iter().try_for_each(|arguments| bench.estimate(arguments))?;

    let python = bench.set_up()?;
    let version = command(&python, "--version").read()?;
    let peer = |name: &str, program: &Path, arguments: &str| Contender {
        name: name.into(),
        program: program.into(),
        arguments: arguments.into(),
    };
    let table = bench.folder.join("table");

    println!("| `knights …` | Against | Its time | Our time | Ratio |\n|---|---|---|---|---|");
    for last in [10_000, 10_000_000] {
        bench.race(
            &format!("table {last}"),
            &peer("a 64-bit C++ loop", &table, &last.to_string()),
            LAST_SIDE_IN_64_BITS,
        )?;
    }
    for (ours, other) in [
        ("batch million.txt", peer(&version, &python, "pairs.py int million.txt")),
        ("batch longest.txt", peer(&version, &python, "pairs.py int longest.txt")),
        ("batch longest.txt", peer("gmpy2", &python, "pairs.py gmpy2 longest.txt")),
        ("batch longest-20.txt", peer("gmpy2", &python, "pairs.py gmpy2 longest-20.txt")),
        ("13 -k any", peer("Ganak", &python, "general.py ganak 13")),
        ("10 -k any", peer("Graphillion", &python, "general.py graphillion 10")),
        ("17 -k any --threads 2", peer("one thread", &bench.knights, "17 -k any --threads 1")),
        ("1000 -k 11 --threads 2", peer("one thread", &bench.knights, "1000 -k 11 --threads 1")),
    ] {
        bench.race(ours, &other, usize::MAX)?;
    }
    Ok(())
}

impl Bench {
    /// Installs the peers and writes the input files. Gives the Python that has the peers.
    fn set_up(&self) -> Result<PathBuf> {
        for file in fs::read_dir(root().join("xtask/peers"))? {
            let file = file?;
            fs::copy(file.path(), self.folder.join(file.file_name()))?;
        }
        let python = self.folder.join(if cfg!(windows) { "venv/Scripts/python.exe" } else { "venv/bin/python" });
        command("python3", "-m venv venv").current_dir(&self.folder).run()?;
        command(&python, "-m pip install --quiet --requirement requirements.txt").current_dir(&self.folder).run()?;
        command("c++", "-O3 -march=native -fwrapv -o table table.cpp").current_dir(&self.folder).run()?;

        // Knuth's linear congruential generator: the same files on every run.
        let mut state = 1u64;
        let mut below = |bound: u64| {
            state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
            (state >> 33) % bound
        };
        let mut million = String::new();
        for _ in 0..1_000_000 {
            writeln!(million, "{} {}", 1 + below(1000), 1 + below(1000))?;
        }
        fs::write(self.folder.join("million.txt"), million)?;
        let mut side = || (0..100_000).map(|_| char::from(b'1' + below(9) as u8)).collect::<String>();
        let longest: Vec<String> = (0..20).map(|_| format!("{} {}\n", side(), side())).collect();
        fs::write(self.folder.join("longest.txt"), &longest[0])?;
        fs::write(self.folder.join("longest-20.txt"), longest.concat())?;
        Ok(python)
    }

    fn ours(&self, arguments: &str) -> Contender {
        Contender { name: format!("knights {arguments}"), program: self.knights.clone(), arguments: arguments.into() }
    }

    /// Prints a row of the comparison, if the first `lines` of the two outputs are the same.
    fn race(&self, arguments: &str, peer: &Contender, lines: usize) -> Result<()> {
        let (ours, files) = (self.ours(arguments), ["peer.txt", "ours.txt"].map(|name| self.folder.join(name)));
        let first =
            [peer.run(&self.folder, Some(&files[0]))?.seconds, ours.run(&self.folder, Some(&files[1]))?.seconds];
        let read = |path: &Path| -> Result<Vec<String>> {
            Ok(BufReader::new(File::open(path)?).lines().take(lines).collect::<Result<_, _>>()?)
        };
        let expected = read(&files[0])?;
        ensure!(!expected.is_empty() && expected == read(&files[1])?, "{} and {} disagree", ours.name, peer.name);
        files.iter().try_for_each(fs::remove_file)?;
        let [theirs, ours] = best_times([peer, &ours], first, &self.folder)?;
        let ratio = theirs / ours;
        let decimals = if ratio < 10.0 { 2 } else { 0 };
        println!("| `{arguments}` | {} | {} | {} | {ratio:.decimals$} |", peer.name, shown(theirs), shown(ours));
        Ok(())
    }

    /// Prints the planner's estimates beside what one run takes.
    fn estimate(&self, arguments: &str) -> Result<()> {
        let ours = self.ours(&format!("{arguments} --threads 1"));
        let plan = self.ours(arguments).command(&self.folder).env("KNIGHTS_SHOW_PLAN", "1").output()?.stderr;
        let plan = String::from_utf8(plan)?;
        let words: Vec<&str> = plan.split_once("plan: ").context("no plan was shown")?.1.split(' ').collect();
        let (method, seconds, bytes) = (words[0], words[1].parse::<f64>()?, words[3].parse::<f64>()?);
        let run = ours.run(&self.folder, None)?;
        let [estimated, used] = [bytes, run.peak_bytes].map(|bytes| format!("{:.0} MB", bytes / 1e6));
        println!("| `{arguments}` | {method} | {} | {} | {estimated} | {used} |", shown(seconds), shown(run.seconds));
        Ok(())
    }
}
