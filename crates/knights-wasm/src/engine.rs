//! What a worker keeps between requests, and which task answers each.

use std::{cell::Cell, ops::ControlFlow, rc::Rc};

use knights::Counter;
use serde::Deserialize;
use serde_json::{Value, json};

use crate::{
    board, count,
    failure::{Failure, Result},
    formula,
    placements::{self, Cursor},
    question::Question,
    table,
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
    /// For `file`: `csv` or `bfile`.
    #[serde(default)]
    format: String,
}

/// Reports progress, of a whole task or of one of its equal parts.
pub struct Meter {
    report: fn(f64),
    /// The part in hand, from 0, and the number of parts.
    part: Cell<(u64, u64)>,
}

impl Meter {
    /// Starts part `index` of `parts`.
    pub fn begin(&self, index: u64, parts: u64) {
        self.part.set((index, parts));
        self.advance(0.0);
    }

    fn advance(&self, fraction: f64) {
        let (index, parts) = self.part.get();
        (self.report)((index as f64 + fraction) / parts as f64);
    }
}

/// Answers requests. Its counter remembers formulas and sweeps, so a changed side is often answered at once.
pub struct Engine {
    counter: Counter<'static>,
    meter: Rc<Meter>,
    cursor: Option<Cursor>,
}

impl Engine {
    pub fn new(report: fn(f64)) -> Self {
        let meter = Rc::new(Meter { report, part: Cell::new((0, 1)) });
        let watched = Rc::clone(&meter);
        // The page cancels by ending the worker, so this never asks to stop.
        let counter = Counter::new().max_memory(MAX_MEMORY).on_progress(move |progress| {
            watched.advance(progress.fraction());
            ControlFlow::Continue(())
        });
        Self { counter, meter, cursor: None }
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
        self.meter.part.set((0, 1));

        let Self { counter, meter, cursor } = self;
        match task.as_str() {
            "check" => Ok(question.check()),
            "count" => count::count(counter, &question),
            "explain" => count::explain(counter, &question),
            "distribution" => count::distribution(counter, &question),
            "formula" => formula::formula(counter, &question),
            "board" => board::describe(&question),
            "fullest" => placements::fullest(counter, &question),
            "placement" => placements::numbered(counter, meter, cursor, &question),
            "table" => table::first_rows(counter, meter, &question),
            "file" => table::file(counter, meter, &question, &format),
            _ => Err(Failure::new(format!("unknown task {task}"))),
        }
    }
}
