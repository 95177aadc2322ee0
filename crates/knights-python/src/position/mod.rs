//! A position as a Python object.

mod pickle;
mod style;

use std::{
    cell::RefCell,
    hash::{Hash, Hasher},
    sync::Arc,
};

use knights::{Check, Square};
use knights_write::{
    diagram::{Letters, square_name},
    placement::from_origin,
    svg::{self, diagram::Diagram},
};
use pyo3::{
    prelude::*,
    types::{PyIterator, PyList, PyTuple, PyType},
};

use self::pickle::{Extras, State};
pub use self::style::Style;
use crate::{failure::Result, integer::Int, work::detached};

/// The longest side that a notebook draws unasked.
const MAX_SIDE_SHOWN: u64 = 100;
/// The most pieces that `repr` names.
const MAX_NAMED: usize = 32;

/// Pieces on a board.
///
/// It iterates over the names of their squares in reading order, each after its piece's letter if
/// there are several kinds. `str` draws it in text, and a notebook draws it as a diagram.
///
/// >>> position = next(knights.placements(2, 3, army="KN"))
/// >>> list(position), position.squares
/// (['K@a2', 'N@c2'], ((1, 1), (1, 3)))
/// >>> print(position)
/// K . N
/// . . .
#[pyclass(module = "knights", frozen, eq, hash)]
#[derive(Clone)]
pub struct Position {
    pub position: knights::Position,
    pub style: Arc<Style>,
}

impl PartialEq for Position {
    fn eq(&self, other: &Self) -> bool {
        self.position == other.position
    }
}

impl Hash for Position {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.position.hash(state);
    }
}

impl Position {
    pub fn new(position: knights::Position, style: Arc<Style>) -> Self {
        Self { position, style }
    }

    fn letters(&self) -> Letters {
        Letters::of_kinds(&self.style.kinds)
    }

    /// Each piece as in `Q@a1`, even where there is one kind, and with a small letter for Black.
    pub fn names_with_letters(&self) -> Vec<String> {
        let letters = self.letters();
        let board = self.position.board();
        let pieces = self.position.pieces().iter();
        pieces.map(|(square, placed)| format!("{}@{}", letters.of_placed(placed), square_name(board, square))).collect()
    }

    /// A square as `(row, column)`.
    pub fn pair(&self, square: &Square) -> (Int, Int) {
        (Int(from_origin(square.row(), self.style.origin)), Int(from_origin(square.column(), self.style.origin)))
    }

    /// What its picture shows, with the attacks of a check.
    pub fn diagram(&self, check: Option<&Check>) -> Result<Diagram> {
        let diagram = self.letters().picture(&self.position, check)?;
        let Style { regions, weights, are_stars, .. } = Style::clone(&self.style);
        let is_unsolved = regions.is_some() && diagram.figures.is_empty();
        let diagram = Diagram { regions, weights, is_unsolved, ..diagram };
        Ok(if are_stars { diagram.with_stars() } else { diagram })
    }

    pub fn picture(&self, py: Python, check: Option<&Check>) -> Result<String> {
        detached(py, || Ok(svg::document::draw(&self.diagram(check)?)))
    }

    /// The picture, if the board is small enough for a notebook to draw it unasked.
    pub fn small_picture(&self, py: Python, check: Option<&Check>) -> Result<Option<String>> {
        if !self._is_small() {
            return Ok(None);
        }
        Ok(Some(self.picture(py, check)?))
    }
}

#[pymethods]
impl Position {
    /// The number of rows of the board.
    #[getter]
    fn rows(&self) -> Int {
        Int(self.position.board().rows().clone())
    }

    /// The number of columns of the board.
    #[getter]
    fn columns(&self) -> Int {
        Int(self.position.board().columns().clone())
    }

    /// Each piece's (row, column), from the origin at the top left, in reading order.
    #[getter]
    fn squares<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        PyTuple::new(py, self.position.pieces().iter().map(|(square, _)| self.pair(square)))
    }

    /// The sum of the weights under the pieces, or None if the question had no weights.
    #[getter]
    fn weight(&self) -> Option<i128> {
        let weights = self.style.weights.as_ref()?;
        Some(self.position.pieces().iter().filter_map(|(square, _)| weights.weight_of(square)).map(i128::from).sum())
    }

    /// The position in Forsyth-Edwards Notation, with small letters for Black and * for a blocked square.
    fn fen(&self, py: Python) -> Result<String> {
        detached(py, || Ok(self.letters().fen(&self.position)?))
    }

    /// A chess diagram, as the text of an SVG file.
    fn svg(&self, py: Python) -> Result<String> {
        self.picture(py, None)
    }

    fn _repr_svg_(&self, py: Python) -> Result<Option<String>> {
        self.small_picture(py, None)
    }

    fn _is_small(&self) -> bool {
        let board = self.position.board();
        *board.rows().max(board.columns()) <= MAX_SIDE_SHOWN.into()
    }

    fn __len__(&self) -> usize {
        self.position.pieces().len()
    }

    fn __iter__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyIterator>> {
        PyList::new(py, Vec::from_iter(self.letters().names(&self.position)))?.try_iter()
    }

    /// The drawing, or for a board too large to draw the same as `repr`.
    fn __str__(&self, py: Python) -> Result<String> {
        detached(py, || {
            let Ok(drawing) = self.letters().drawing(&self.position, None) else { return Ok(self.__repr__()) };
            let text = RefCell::default();
            drawing.write(&text).map_err(PyErr::from)?;
            Ok(String::from_utf8_lossy(&text.into_inner()).trim_end().into())
        })
    }

    fn __repr__(&self) -> String {
        let names: String =
            self.letters().names(&self.position).take(MAX_NAMED).map(|name| format!(" {name}")).collect();
        format!("<Position {}:{names}{}>", self.position.board(), if self.__len__() > MAX_NAMED { " ..." } else { "" })
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Bound<'py, PyAny>, (State, Extras, bool))> {
        let arguments = (pickle::state(&self.position, &self.style), pickle::extras(&self.style), self.style.are_stars);
        Ok((py.get_type::<Self>().getattr("_restore")?, arguments))
    }

    #[classmethod]
    #[pyo3(signature = (state, extras = None, are_stars = false))]
    fn _restore(_class: &Bound<PyType>, state: State, extras: Option<Extras>, are_stars: bool) -> Result<Self> {
        let (position, style) = pickle::restore(state, extras, are_stars)?;
        Ok(Self::new(position, Arc::new(style)))
    }
}
