//! What a worker keeps between requests, and which task answers each.

use std::{ops::ControlFlow, rc::Rc};

use knights::{Answer, Counter, Goal, Natural};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::{
    board, check, count,
    failure::{Failure, Result},
    fen, formula,
    meter::Meter,
    placements,
    question::Question,
    recent::Recent,
    regions, table, verdict,
};

/// The memory for one worker. Phones close a tab long before WebAssembly's own limit of 4 GiB.
const MAX_MEMORY: u64 = 512 << 20;

/// The work done without asking, in estimated seconds of one native core. WebAssembly takes a few times as long.
const MAX_SECONDS: f64 = 15.0;

#[derive(Deserialize)]
struct Request {
    task: String,
    question: Question,
    /// Lifts the limit on work.
    #[serde(default)]
    force: bool,
    /// The format for the task `file`: `csv` or `bfile`.
    #[serde(default)]
    format: String,
}

/// Answers requests. Its counter remembers formulas and sweeps, so a changed side is often answered at once.
pub struct Engine {
    counter: Counter<'static>,
    meter: Rc<Meter>,
    answers: Recent<Answer>,
    /// The most or the fewest pieces on an empty board, which every move of a game asks for again.
    optima: Recent<Option<Natural>>,
}

impl Engine {
    pub fn new(report: fn(f64, f64)) -> Self {
        let meter = Rc::new(Meter::new(report));
        let watched = Rc::clone(&meter);
        // The page cancels by ending the worker, so this never asks to stop.
        let counter = Counter::new().max_memory(MAX_MEMORY).on_progress(move |progress| {
            watched.advance(progress.fraction());
            ControlFlow::Continue(())
        });
        Self { counter, meter, answers: Recent::default(), optima: Recent::default() }
    }

    pub fn answer(&mut self, request: &str) -> Value {
        match self.run(request) {
            Ok(result) => json!({ "result": result }),
            Err(failure) => json!({ "failure": failure }),
        }
    }

    fn run(&mut self, request: &str) -> Result<Value> {
        let Request { task, question, force, format } = serde_json::from_str(request).map_err(Failure::new)?;
        let seconds = if force { f64::INFINITY } else { MAX_SECONDS };
        self.counter = std::mem::take(&mut self.counter).max_seconds(seconds);
        self.meter.begin(0);

        match task.as_str() {
            "check" => Ok(check::check(&question)),
            "fen" => fen::pasted(&question),
            "regions" => regions::fields(&question),
            "board" => board::describe(&mut self.counter, &question),
            _ => self.work_out(&task, &question, &format),
        }
    }

    /// Runs one of the tasks that need a count.
    fn work_out(&mut self, task: &str, question: &Question, format: &str) -> Result<Value> {
        count::refuse_pawns(question)?;
        let Self { counter, meter, answers, optima } = self;
        match task {
            "count" => count::answer(counter, answers, question).map(count::figures),
            "explain" => count::answer(counter, answers, question).map(count::steps),
            "distribution" => count::distribution(counter, question),
            "hints" => count::hints(counter, question),
            "verdict" => verdict::verdict(counter, optima, question),
            "formula" => formula::formula(counter, question),
            "generating" => formula::generating_function(counter, question),
            "fullest" => placements::optimum(counter, question, Goal::Max),
            "fewest" => placements::optimum(counter, question, Goal::Min),
            "placement" => placements::listed(counter, question),
            "table" => table::first_rows(counter, meter, question),
            "file" => table::file(counter, meter, question, format),
            _ => Err(Failure::new(format!("unknown task {task}"))),
        }
    }
}
