use clap::Args;
use knights::AttackGraph;
use knights_read::Asked;
use knights_write::graph::{self, GraphFormat};

use crate::{
    console::Console,
    failure::Result,
    machine::MEMORY,
    options::{
        flags::GRAPH,
        output::{Format, Output},
        question::Question,
    },
};

#[derive(Args)]
#[command(mut_arg("format", |format| format.help("text (one edge per line), dimacs or graph6")))]
#[command(mut_arg("json", |json| json.hide(true)))]
pub struct Graph {
    #[command(flatten)]
    question: Question<GRAPH>,
    #[command(flatten)]
    output: Output,
}

impl Graph {
    pub fn run(self, console: &Console) -> Result<()> {
        let format = match self.output.among(&[Format::Text, Format::Dimacs, Format::Graph6], "a graph")? {
            Format::Dimacs => GraphFormat::Dimacs,
            Format::Graph6 => GraphFormat::Graph6,
            _ => GraphFormat::Names,
        };
        let mut options = self.question.options()?;
        options.max_memory = MEMORY.budget();
        let problem = options.problem(Asked::Graph)?;
        console.remarks_on(&mut options);
        let graph = AttackGraph::new(problem.board(), problem.get_piece())?;
        graph::write(&graph, problem.board(), format, console)
    }
}
