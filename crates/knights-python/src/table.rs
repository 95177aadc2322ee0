//! Tables, as iterators over their numbers.

use std::{
    ops::RangeInclusive,
    sync::{
        Mutex, PoisonError,
        mpsc::{Receiver, channel},
    },
};

use knights::{Boards, Counter, Entries, Line, Natural, Number};
use pyo3::{
    IntoPyObjectExt,
    prelude::*,
    types::{PyDict, PyRange},
};

use crate::{
    failure::{Failure, Result, warn},
    integer::{Int, optimum_value, positive, whole},
    keywords::Keywords,
    options::{Call, Question},
    work::Budget,
};

/// An iterator over a table's numbers. After Ctrl-C it resumes with the number that was interrupted.
#[pyclass(module = "knights._native")]
pub struct Table {
    /// `None` for an empty range. Never locked: the mutex only makes it `Sync`.
    lines: Mutex<Option<Lines>>,
    budget: Budget,
}

struct Lines {
    /// A line that has been computed but not yet returned.
    waiting: Option<Line>,
    table: knights::Table<Failure>,
    /// Counts of fewer pieces are left out.
    fewest_pieces: Natural,
    /// The remarks from setting up the boards.
    remarks: Receiver<Vec<String>>,
}

#[pyfunction]
pub fn table<'py>(sides: Bound<'py, PyAny>, options: Bound<'py, PyDict>) -> Result<Table> {
    let mut keywords = Keywords::new("table", options);
    let boards = take_boards(&mut keywords)?;
    let optima = take_optima(&mut keywords)?;
    let fewest_pieces = keywords.take("from_k", whole)?;
    let question = if optima.is_some() { Question::TableOfOptima } else { Question::TableOfCounts };
    let asked = question.asked();
    let Call { mut options, budget, .. } = Call::new(question, [None, None], keywords)?;
    options.refuse_dropped(asked)?;
    let entries = optima.unwrap_or_else(|| options.entries());
    if fewest_pieces.is_some() && entries != Entries::EachNumber {
        return Err(Failure::misuse("from_k needs k=\"each\""));
    }
    let Some(sides) = range(&sides)? else { return Ok(Table { lines: Mutex::new(None), budget }) };

    let (sender, receiver) = channel();
    let table = knights::Table::new(sides, boards, entries, move |board| {
        let problem = options.problem_on(board, asked)?;
        sender.send(options.remarks()).expect("the receiver is kept with the table");
        Ok(problem)
    })?;
    let lines = Lines { waiting: None, table, fewest_pieces: fewest_pieces.unwrap_or_default(), remarks: receiver };
    Ok(Table { lines: Mutex::new(Some(lines)), budget })
}

fn take_boards(keywords: &mut Keywords) -> Result<Boards> {
    match (keywords.take("rows", positive)?, keywords.flag("antidiagonals")?) {
        (Some(_), true) => Err(Failure::misuse("give rows or antidiagonals, not both")),
        (Some(rows), false) => Ok(Boards::Rows(rows)),
        (None, true) => Ok(Boards::Antidiagonals),
        (None, false) => Ok(Boards::Squares),
    }
}

/// The entries that `max` or `min` asks for, or `None` for counts.
fn take_optima(keywords: &mut Keywords) -> Result<Option<Entries>> {
    match (keywords.flag("max")?, keywords.flag("min")?) {
        (true, true) => Err(Failure::misuse("give max or min, not both")),
        (true, false) => Ok(Some(Entries::Max)),
        (false, true) => Ok(Some(Entries::Min)),
        (false, false) => Ok(None),
    }
}

/// Converts a last side or a `range` to the range of sides. `None` if it is empty.
fn range(sides: &Bound<PyAny>) -> Result<Option<RangeInclusive<Natural>>> {
    if !sides.is_instance_of::<PyRange>() {
        return Ok(Some(1.into()..=positive("last side", sides)?));
    }
    if sides.getattr("step")?.ne(1)? {
        return Err(Failure::invalid("a table has every side in its range; give a range without a step"));
    }
    if !sides.is_truthy()? {
        return Ok(None);
    }
    Ok(Some(whole("first side", &sides.get_item(0)?)?..=whole("last side", &sides.get_item(-1)?)?))
}

impl Lines {
    /// Finds the next line, unless an interruption has left one waiting.
    fn find_next(&mut self, counter: &mut Counter) -> Result<()> {
        while self.waiting.is_none() {
            let Some(line) = counter.table(&mut self.table).next().transpose()? else { break };
            if let Line::Count(_, answer) = &line
                && let Number::Exactly(pieces) = answer.problem().get_number()
                && *pieces < self.fewest_pieces
            {
                continue;
            }
            self.waiting = Some(line);
        }
        Ok(())
    }
}

#[pymethods]
impl Table {
    fn __iter__(this: PyRef<Self>) -> PyRef<Self> {
        this
    }

    fn __next__(&mut self, py: Python) -> Result<Option<Py<PyAny>>> {
        let Some(lines) = self.lines.get_mut().unwrap_or_else(PoisonError::into_inner) else { return Ok(None) };
        self.budget.run(py, |counter| lines.find_next(counter))?;
        warn(py, lines.remarks.try_iter().flatten())?;
        let value = match lines.waiting.take() {
            None => return Ok(None),
            Some(Line::Count(_, answer)) => Int(answer.count().clone()).into_py_any(py)?,
            Some(Line::Optimum(_, found)) => optimum_value(py, found.value())?,
            Some(_) => unreachable!("a table of counts or optima has no other lines"),
        };
        Ok(Some(value))
    }
}
