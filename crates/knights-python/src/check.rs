//! The attacks in one position, and the verdict on it.

use std::hash::{Hash, Hasher};

use knights::{
    Counter, Piece,
    internal::{Field, abridged},
};
use knights_read::{Options, Submission, Value};
use knights_write::style::Style;
use pyo3::{
    prelude::*,
    types::{PyDict, PyTuple, PyType},
};

use crate::{
    failure::{Result, as_keyword},
    integer::Int,
    keywords::Keywords,
    options::{Call, Question, Sides},
    position::Position,
    work::detached,
};

/// The result of `check`. `str` describes it in words, and a notebook draws the attacks.
///
/// >>> print(knights.check(3, place=["Q@a1", "N@c3"]))
/// not peaceful
/// pieces: 2
/// attacking pairs: 1
///   knight c3 and queen a1
/// unattacked squares: 2
#[pyclass(module = "knights", frozen, eq, hash)]
pub struct Check {
    /// The position that was checked, without any piece that could not stand on its square.
    #[pyo3(get)]
    position: Position,
    found: knights::Check,
    faults: Vec<String>,
    /// What `str` gives.
    text: String,
}

/// What a pickle holds besides the position: the faults and the text. Older pickles lack it.
type Judgement = (Vec<String>, String);

impl PartialEq for Check {
    fn eq(&self, other: &Self) -> bool {
        self.position == other.position && self.faults == other.faults
    }
}

impl Hash for Check {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.position.hash(state);
    }
}

#[pyfunction]
pub fn check<'py>(sides: Sides<'py>, options: Bound<'py, PyDict>) -> Result<Check> {
    let py = options.py();
    let keywords = Keywords::new("check", options);
    if let [Some(first), None] = &sides
        && let Ok(position) = first.cast::<Position>()
    {
        let position = position.get().clone();
        let inherits_origin = !keywords.has("origin")?;
        let mut call = Call::new(Question::CheckOfPosition, [None, None], keywords)?;
        if inherits_origin {
            call.options.set(Field::Origin, Value::Whole(position.origin.into()))?;
        }
        call.options.trusts_position = true;
        return judge(py, call, position);
    }
    let is_position_placed = keywords.is_instance::<Position>("place")?;
    let mut call = Call::new(Question::Check, sides, keywords)?;
    call.options.trusts_position = is_position_placed;
    let Submission { position, misplaced } = call.read(Options::submission)?;
    // The position may hold any piece, so every square's name needs a letter.
    let style = Style::of_kinds(call.options.kinds().into_iter().chain(Piece::named())).into();
    let origin = call.options.origin();
    let check = judge(py, call, Position { position, style, origin })?;
    // Other faults might only result from the missing piece, so this is the only one reported.
    Ok(match misplaced.map(|fault| fault.details.render(as_keyword)) {
        Some(fault) => Check { text: format!("not valid\n  {fault}"), faults: vec![fault], ..check },
        None => check,
    })
}

fn judge(py: Python, mut call: Call, position: Position) -> Result<Check> {
    let Position { position, style, .. } = position;
    let demands = call.read(|options| options.demands(&position))?;
    let verdict = call.budget.run(py, |counter| Ok(call.options.judge(counter, &position)?))?;
    let origin = call.options.origin();
    let text = knights_write::check::text(&verdict, call.options.needs_verdict(&position), origin);
    let regions = demands.get_regions().or(style.regions.as_ref()).cloned();
    let style = Style { regions, has_stars: style.has_stars || demands.get_stars().is_some(), ..Style::clone(&style) };
    Ok(Check {
        position: Position { position, style: style.into(), origin },
        found: verdict.check().clone(),
        faults: verdict.faults(origin),
        text: text.trim_end().into(),
    })
}

#[pymethods]
impl Check {
    /// Whether the position meets the conditions: no attacks, or whatever `k`, `rule` and the quotas require.
    #[getter]
    fn valid(&self) -> bool {
        self.faults.is_empty()
    }

    /// A sentence for each reason why it is not valid. The wording may change.
    #[getter]
    fn faults<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        PyTuple::new(py, &self.faults)
    }

    /// Whether no piece attacks another.
    #[getter]
    fn peaceful(&self) -> bool {
        self.attacking_pairs() == 0
    }

    /// The number of pieces.
    #[getter]
    fn pieces(&self) -> usize {
        self.found.position().pieces().len()
    }

    /// The number of pairs of pieces in which at least one attacks the other.
    #[getter]
    fn attacking_pairs(&self) -> usize {
        self.found.attacks().len()
    }

    /// The squares of the attacking pairs, each as (row, column) from the top left.
    #[getter]
    fn attacks<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        PyTuple::new(
            py,
            self.found.attacks().map(|[first, second]| (self.position.pair(first), self.position.pair(second))),
        )
    }

    /// The number of free, empty squares that no piece attacks.
    #[getter]
    fn unattacked(&self) -> Int {
        Int(self.found.unattacked().clone())
    }

    /// A chess diagram with the attacks marked, as the text of an SVG file.
    fn svg(&self, py: Python) -> Result<String> {
        self.position.picture(py, Some(&self.found))
    }

    fn _repr_svg_(&self, py: Python) -> Result<Option<String>> {
        self.position.small_picture(py, Some(&self.found))
    }

    /// Whether it is valid, so that `if knights.check(...)` works as expected.
    fn __bool__(&self) -> bool {
        self.valid()
    }

    fn __str__(&self) -> &str {
        &self.text
    }

    fn __repr__(&self) -> String {
        // A rule or a quota can make the verdict differ from what the attacks suggest.
        let verdict = match (self.valid(), self.peaceful()) {
            (true, false) => " valid=True",
            (false, true) => " valid=False",
            _ => "",
        };
        format!(
            "<Check{verdict} pieces={} attacking_pairs={} unattacked={}>",
            self.pieces(),
            self.attacking_pairs(),
            abridged(self.found.unattacked())
        )
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Bound<'py, PyAny>, (Position, Judgement))> {
        let judgement = (self.faults.clone(), self.text.clone());
        Ok((py.get_type::<Self>().getattr("_restore")?, (self.position.clone(), judgement)))
    }

    #[classmethod]
    #[pyo3(signature = (position, judgement = None))]
    fn _restore(class: &Bound<PyType>, position: &Position, judgement: Option<Judgement>) -> Result<Self> {
        let verdict = detached(class.py(), || Ok(Options::default().judge(&mut Counter::new(), &position.position)?))?;
        let (faults, text) = judgement.unwrap_or_else(|| {
            (
                verdict.faults(position.origin),
                knights_write::check::text(&verdict, false, position.origin).trim_end().into(),
            )
        });
        Ok(Self { position: position.clone(), found: verdict.check().clone(), faults, text })
    }
}
