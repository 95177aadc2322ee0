//! JSON: one object on one line, in which every whole number is a decimal string.

pub(crate) mod options;
pub(crate) mod parts;

use std::io;

use knights::{
    Answer, Board, Check, Found, Goal, Heatmap, Natural, Number, Optimum, Position, Problem, Square, Step, Verdict,
};
use serde::{Serialize, Serializer};

use self::{
    options::Options,
    parts::{Key, Stream, Text, both, sides},
};
use crate::{
    diagram::{Letters, square_name},
    sink::{Sink, Writer},
};

/// The object for a question about one board: its sides, the result, the options in use, and perhaps a placement.
pub struct Reply<'a, R> {
    result: R,
    options: Options<'a>,
    placement: Option<&'a Position>,
}

impl<'a, R> Reply<'a, R> {
    fn new(problem: &'a Problem, result: R) -> Self {
        Self { result, options: Options::of(problem), placement: None }
    }

    /// Numbers the rows and columns of blocked and placed squares from this one, and not from 1.
    #[must_use]
    pub fn origin(mut self, origin: u64) -> Self {
        self.options.origin = origin;
        self
    }
}

impl<R: Serialize> Serialize for Reply<'_, R> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let problem = self.options.problem;
        let letters = &Letters::of(problem);
        let names = self.placement.map(|position| Stream(move || letters.names(position)));
        let head = both(sides(problem.board()), &self.result);
        both(head, both(&self.options, Key("placement", names))).serialize(serializer)
    }
}

/// A count.
pub fn count(answer: &Answer) -> Reply<'_, impl Serialize> {
    #[derive(Serialize)]
    struct Count<'a> {
        k: Text<&'a Number>,
        labelled: bool,
        count: Text<&'a Natural>,
        total: Option<Text<Natural>>,
        attacking: Option<Text<Natural>>,
        probability: Option<String>,
    }
    let problem = answer.problem();
    let count = Count {
        k: Text(problem.get_number()),
        labelled: problem.is_labelled(),
        count: Text(answer.count()),
        total: answer.total().map(Text),
        attacking: answer.attacking().map(Text),
        probability: answer.probability().map(|(numerator, denominator)| format!("{numerator}/{denominator}")),
    };
    // What "as many as fit" or "as few as cover" came to. It is null where there is no placement.
    let pieces_if = |number: Number| (*problem.get_number() == number).then(|| answer.pieces().map(Text));
    let optimum = both(Key("max", pieces_if(Number::Max)), Key("min", pieces_if(Number::Min)));
    Reply::new(problem, both(count, optimum))
}

/// The count for each number of pieces.
pub fn distribution(found: &Found<Vec<Natural>>) -> Reply<'_, impl Serialize> {
    #[derive(Serialize)]
    struct Distribution<C> {
        labelled: bool,
        counts: C,
    }
    let problem = found.problem();
    let counts = Stream(|| found.value().iter().map(Text));
    Reply::new(problem, Distribution { labelled: problem.is_labelled(), counts })
}

/// The key `min` or `max`, which is null where there is no placement, and a placement that reaches it if one was found.
pub fn optimum(found: &Found<Option<Optimum>>, goal: Goal) -> Reply<'_, impl Serialize> {
    let problem = found.problem();
    let optimum = found.value().as_ref();
    // The number of pieces is part of the question only where the optimum is a sum of weights.
    let number = Key("k", problem.get_weights().map(|_| Text(problem.get_number())));
    let value = Key(if goal == Goal::Min { "min" } else { "max" }, Some(optimum.map(Text)));
    Reply { placement: optimum.and_then(Optimum::position), ..Reply::new(problem, both(number, value)) }
}

/// The count of all placements, and for each square those that have a piece on it.
pub fn heatmap(found: &Found<Heatmap>) -> Reply<'_, impl Serialize> {
    #[derive(Serialize)]
    struct Counts<'a, R> {
        k: Text<&'a Number>,
        labelled: bool,
        count: Text<&'a Natural>,
        heatmap: R,
    }
    let problem = found.problem();
    let counts = Counts {
        k: Text(problem.get_number()),
        labelled: problem.is_labelled(),
        count: Text(found.value().placements()),
        heatmap: Stream(|| found.value().rows().map(|row| Stream(move || row.iter().map(Text)))),
    };
    Reply::new(problem, counts)
}

/// A placement of a problem.
pub fn placement(letters: &Letters, position: &Position) -> impl Serialize {
    Key("placement", Some(Stream(move || letters.names(position))))
}

/// The attacks in a position, which is valid if there are none.
pub fn check(check: &Check) -> impl Serialize {
    both(findings(check), Key("valid", Some(check.attacks().len() == 0)))
}

/// The attacks in a position, whether it is valid, and in words what fails. Rows and columns count from `origin`.
pub fn verdict(verdict: &Verdict, origin: u64) -> impl Serialize {
    #[derive(Serialize)]
    struct Judgement {
        valid: bool,
        faults: Vec<String>,
    }
    both(findings(verdict.check()), Judgement { valid: verdict.is_valid(), faults: verdict.faults(origin) })
}

/// The verdict where a piece cannot stand on its square, so that there is no position to describe.
pub fn misplaced(board: &Board, fault: String) -> impl Serialize {
    both(sides(board), both(Key("valid", Some(false)), Key("faults", Some([fault]))))
}

fn findings(check: &Check) -> impl Serialize {
    #[derive(Serialize)]
    struct Findings<'a, A> {
        pieces: Text<usize>,
        attacking_pairs: Text<usize>,
        unattacked: Text<&'a Natural>,
        attacks: A,
    }
    let board = check.position().board();
    let names = move |pair: [&Square; 2]| pair.map(|square| square_name(board, square));
    let findings = Findings {
        pieces: Text(check.position().pieces().len()),
        attacking_pairs: Text(check.attacks().len()),
        unattacked: Text(check.unattacked()),
        attacks: Stream(move || check.attacks().map(names)),
    };
    both(sides(board), findings)
}

/// Writes an object on a line of its own, with the steps of its explanation if those are given.
pub fn write(object: impl Serialize, steps: Option<&[Step]>, sink: &impl Sink) -> io::Result<()> {
    #[derive(Serialize)]
    struct Fields<'a> {
        heading: &'a str,
        text: &'a str,
        #[serde(skip_serializing_if = "<[_]>::is_empty")]
        table: &'a [Vec<String>],
        equations: &'a [String],
    }
    fn fields(step: &Step) -> Fields<'_> {
        Fields { heading: &step.heading, text: &step.text, table: &step.table, equations: &step.equations }
    }
    let explanation = steps.map(|steps| Stream(move || steps.iter().map(fields)));
    serde_json::to_writer(Writer(sink), &both(object, Key("explanation", explanation)))?;
    sink.print("\n")
}
