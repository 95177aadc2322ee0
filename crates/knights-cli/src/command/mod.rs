//! The commands, one per file.

mod batch;
mod check;
pub mod count;
mod distribution;
mod formula;
mod graph;
mod heatmap;
mod list;
mod many_boards;
mod optimum;
mod placements;
mod table;

use clap::Subcommand;
use clap_complete::Shell;
use knights::Goal;
use knights_write::sink::Sink;

use crate::{console::Console, failure::Result};

// A command's options are built only when it is used, because building all of them would take a sixth of the time of
// `table 10000`. A deferred group of options would replace the command's help with its own doc comment, so those groups
// have none.
#[derive(Subcommand)]
#[command(defer = true)]
pub enum Command {
    /// Count the placements on one board (the default command)
    #[command(after_help = "Examples:\n  knights count 8x8 --explain\n  knights count 8x8 -k 3 --wrap torus --json")]
    Count(count::Count),
    /// Count on every square board up to a given side
    #[command(
        after_help = "Examples:\n  echo 8 | knights table\n  knights table 100..200 -k 3 --format bfile\n  knights table 20 --rows 3 -k any"
    )]
    Table(table::Table),
    /// Count on each board listed in a file or on standard input
    #[command(
        after_help = "A line is a board such as 2x3, 2 3 or 2,3; a third number is the number of pieces. Judges' input and spreadsheet exports with rows and columns headings work too.\n\nExamples:\n  knights batch boards.csv --format csv\n  printf '2 2\\n2 3\\n' | knights batch --labelled\n  knights batch --stars 1 --regions levels.txt"
    )]
    Batch(batch::Batch),
    /// Count for every number of pieces, from 0 to the most that fit
    #[command(after_help = "Example:\n  knights distribution 8 --format csv")]
    Distribution(distribution::Distribution),
    /// Give the count as a formula in the sides
    #[command(
        after_help = "Examples:\n  knights formula -k 3\n  knights formula -k 6 --square --format latex\n  knights formula --rows 3 -k any"
    )]
    Formula(formula::Formula),
    /// Find the most pieces that fit
    #[command(
        after_help = "Examples:\n  knights max 8 --block a1,h8 --show\n  knights max --grid board.txt\n  knights max --weights scores.csv -k 8 --piece queen"
    )]
    Max(optimum::Optimum),
    /// Find the fewest pieces that cover the board
    #[command(
        after_help = "Examples:\n  knights min 8 --rule dominating --show\n  knights min 8 --rule maximal --piece queen"
    )]
    Min(optimum::Optimum),
    /// List the placements, one on each line
    #[command(
        after_help = "Examples:\n  knights list 3 -k 5\n  knights list 8 -k 32 --show --limit 1\n  knights list 8 -k 8 --piece queen --random 1 --format svg > queens.svg"
    )]
    List(list::List),
    /// Count, for each square, the placements that have a piece on it
    #[command(
        after_help = "Examples:\n  knights heatmap 8 -k 8 --piece queen\n  knights heatmap 8 -k any --format svg > density.svg"
    )]
    Heatmap(heatmap::Heatmap),
    /// Say whether a position is valid, and which of its pieces attack each other
    #[command(
        after_help = "Examples:\n  knights check 8 --place Q@a1,N@b3 --show\n  knights check --fen 8/8/8/3q4/8/8/8/R6K\n  knights check 8 -k 8 --piece queen --place @output.txt"
    )]
    Check(check::Check),
    /// Write the attack graph, for other programs
    #[command(after_help = "Examples:\n  knights graph 8\n  knights graph 8 --piece queen --format dimacs")]
    Graph(graph::Graph),
    /// Print a completion script for a shell
    #[command(after_help = "Example:\n  knights completions bash > ~/.local/share/bash-completion/completions/knights")]
    Completions {
        /// The shell to complete in
        shell: Shell,
    },
}

impl Command {
    /// Runs the command. `grammar` builds the definition of the whole command line, for completions.
    pub fn run(self, grammar: fn() -> clap::Command, console: &Console) -> Result<()> {
        match self {
            Self::Count(command) => command.run(console),
            Self::Table(command) => command.run(console),
            Self::Batch(command) => command.run(console),
            Self::Distribution(command) => command.run(console),
            Self::Formula(command) => command.run(console),
            Self::Max(command) => command.run(Goal::Max, console),
            Self::Min(command) => command.run(Goal::Min, console),
            Self::Heatmap(command) => command.run(console),
            Self::Graph(command) => command.run(console),
            Self::List(command) => command.run(console),
            Self::Check(command) => command.run(console),
            Self::Completions { shell } => {
                Ok(console.append(|text| clap_complete::generate(shell, &mut grammar(), "knights", text))?)
            }
        }
    }
}
