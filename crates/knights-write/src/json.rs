//! JSON output: one object per line, in which every whole number is a decimal string.

use std::io;

use knights::{
    Answer, Board, Found, Goal, Heatmap, Natural, Number, Optimum, Position, Problem, Square, Step, Verdict,
};
use serde_json::json;

use crate::{
    entries::{Entries, JsonObject, Stream, Text},
    options::write_options,
    sink::Sink,
    style::{Style, square_name},
};

/// Writes the object for one result.
pub struct Json<'a, S> {
    pub(crate) object: JsonObject<'a, S>,
    /// The number of the first row and column.
    origin: u64,
    /// The explanation, if one was asked for.
    steps: Option<&'a [Step]>,
}

impl<'a, S: Sink> Json<'a, S> {
    /// Rows and columns will be numbered from `origin`. Any `steps` become the key `explanation`.
    pub fn new(sink: &'a S, origin: u64, steps: Option<&'a [Step]>) -> Self {
        Self { object: JsonObject::new(sink), origin, steps }
    }

    /// Writes a count, with the total and the probability that go with it.
    pub fn count(mut self, answer: &Answer) -> io::Result<()> {
        let problem = answer.problem();
        self.sides(problem.board())?;
        self.pieces(problem)?;
        self.object.text("count", answer.count())?;
        self.object.entry("total", answer.total().map(Text))?;
        self.object.entry("attacking", answer.attacking().map(Text))?;
        self.object.entry("probability", answer.probability().map(|(above, below)| format!("{above}/{below}")))?;
        // The key `max` or `min` gives the number of pieces, or null if there is no placement.
        if let goal @ (Number::Max | Number::Min) = problem.get_number() {
            self.object.entry(&goal.to_string(), answer.pieces().map(Text))?;
        }
        self.options(problem)?;
        self.end()
    }

    /// Writes the count for each number of pieces.
    pub fn distribution(mut self, found: &Found<Vec<Natural>>) -> io::Result<()> {
        self.sides(found.problem().board())?;
        self.object.entry("labelled", found.problem().is_labelled())?;
        self.object.entry("counts", Stream(|| found.value().iter().map(Text)))?;
        self.options(found.problem())?;
        self.end()
    }

    /// Writes an optimum, which is null if there is no placement, and a placement that achieves it if one was found.
    pub fn optimum(mut self, found: &Found<Option<Optimum>>, goal: Goal) -> io::Result<()> {
        let problem = found.problem();
        let optimum = found.value().as_ref();
        self.sides(problem.board())?;
        // The number of pieces is part of the question only if the optimum is a sum of weights.
        if problem.get_weights().is_some() {
            self.object.text("k", problem.get_number())?;
        }
        self.object.entry(&goal.to_string(), optimum.map(Text))?;
        self.options(problem)?;
        match optimum.and_then(Optimum::position) {
            Some(position) => self.placement(position, &Style::of(problem)),
            None => self.end(),
        }
    }

    /// Writes the number of placements and, for each square, how many of them use it.
    pub fn heatmap(mut self, found: &Found<Heatmap>) -> io::Result<()> {
        let heatmap = found.value();
        self.sides(found.problem().board())?;
        self.pieces(found.problem())?;
        self.object.text("count", heatmap.placements())?;
        self.object.entry("heatmap", Stream(|| heatmap.rows().map(|row| Stream(move || row.iter().map(Text)))))?;
        self.options(found.problem())?;
        self.end()
    }

    /// Writes the squares of one placement.
    pub fn placement(mut self, position: &Position, style: &Style) -> io::Result<()> {
        self.object.entry("placement", Stream(|| style.names(position)))?;
        self.end()
    }

    /// Writes the attacks in a position, whether it is valid and, on request, the reasons why it is not.
    pub fn check(mut self, verdict: &Verdict, with_faults: bool) -> io::Result<()> {
        let check = verdict.check();
        let board = check.position().board();
        let names = |pair: [&Square; 2]| pair.map(|square| square_name(board, square));
        self.sides(board)?;
        self.object.text("pieces", check.position().pieces().len())?;
        self.object.text("attacking_pairs", check.attacks().len())?;
        self.object.text("unattacked", check.unattacked())?;
        self.object.entry("attacks", Stream(|| check.attacks().map(names)))?;
        self.object.entry("valid", verdict.is_valid())?;
        if with_faults {
            self.object.entry("faults", verdict.faults(self.origin))?;
        }
        self.end()
    }

    /// Writes the verdict on a position in which a piece cannot stand on its square.
    pub fn misplaced(mut self, board: &Board, fault: &str) -> io::Result<()> {
        self.sides(board)?;
        self.object.entry("valid", false)?;
        self.object.entry("faults", [fault])?;
        self.end()
    }

    fn sides(&mut self, board: &Board) -> io::Result<()> {
        self.object.text("rows", board.rows())?;
        self.object.text("columns", board.columns())
    }

    pub(crate) fn pieces(&mut self, problem: &Problem) -> io::Result<()> {
        self.object.text("k", problem.get_number())?;
        self.object.entry("labelled", problem.is_labelled())
    }

    pub(crate) fn options(&mut self, problem: &Problem) -> io::Result<()> {
        write_options(problem, self.origin, &mut self.object)
    }

    /// Adds the explanation, if there is one, and ends the line.
    pub(crate) fn end(mut self) -> io::Result<()> {
        let describe = |Step { heading, text, table, equations, .. }: &Step| {
            if table.is_empty() {
                json!({ "heading": heading, "text": text, "equations": equations })
            } else {
                json!({ "heading": heading, "text": text, "table": table, "equations": equations })
            }
        };
        if let Some(steps) = self.steps {
            self.object.entry("explanation", Stream(|| steps.iter().map(describe)))?;
        }
        self.object.end()
    }
}
