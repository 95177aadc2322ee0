//! A position as a Python object.

mod pickle;

use std::{
    cell::RefCell,
    hash::{Hash, Hasher},
    sync::Arc,
};

use knights::{Check, Square};
use knights_write::{
    placement::from_origin,
    style::{Style, square_name},
    svg,
};
use pyo3::{
    prelude::*,
    types::{PyIterator, PyList, PyTuple, PyType},
};

use self::pickle::{Extras, State};
use crate::{failure::Result, integer::Int, work::detached};

/// The longest side that a notebook draws automatically.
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
    /// The style and the origin come from the question. They play no part in comparisons.
    pub style: Arc<Style>,
    /// The number of the first row and column.
    pub origin: u64,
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
    /// Each piece in the form `Q@a1`, even if there is only one kind. Black pieces have lower-case letters.
    pub fn names_with_letters(&self) -> Vec<String> {
        let board = self.position.board();
        let pieces = self.position.pieces().iter();
        pieces
            .map(|(square, placed)| format!("{}@{}", self.style.fen_letter(placed), square_name(board, square)))
            .collect()
    }

    /// A square as `(row, column)`.
    pub fn pair(&self, square: &Square) -> (Int, Int) {
        (Int(from_origin(square.row(), self.origin)), Int(from_origin(square.column(), self.origin)))
    }

    pub fn picture(&self, py: Python, check: Option<&Check>) -> Result<String> {
        detached(py, || Ok(svg::draw(&self.position, &self.style, check)?))
    }

    /// The picture, if the board is small enough for a notebook to draw it automatically.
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

    /// Each piece's (row, column) from the top left, in reading order.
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

    /// The position in Forsyth-Edwards Notation, with lower case for Black and * for a blocked square.
    fn fen(&self, py: Python) -> Result<String> {
        detached(py, || Ok(self.style.fen(&self.position)?))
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
        PyList::new(py, Vec::from_iter(self.style.names(&self.position)))?.try_iter()
    }

    /// The drawing. For a board that is too large to draw, it is the same as `repr`.
    fn __str__(&self, py: Python) -> Result<String> {
        detached(py, || {
            let Ok(drawing) = self.style.drawing(&self.position, None) else { return Ok(self.__repr__()) };
            let text = RefCell::default();
            drawing.write(&text).map_err(PyErr::from)?;
            Ok(String::from_utf8_lossy(&text.into_inner()).trim_end().into())
        })
    }

    fn __repr__(&self) -> String {
        let names: String = self.style.names(&self.position).take(MAX_NAMED).map(|name| format!(" {name}")).collect();
        format!("<Position {}:{names}{}>", self.position.board(), if self.__len__() > MAX_NAMED { " ..." } else { "" })
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Bound<'py, PyAny>, (State, Extras, bool))> {
        let arguments = (
            pickle::state(&self.position, &self.style),
            pickle::extras(&self.style, self.origin),
            self.style.has_stars,
        );
        Ok((py.get_type::<Self>().getattr("_restore")?, arguments))
    }

    #[classmethod]
    #[pyo3(signature = (state, extras = None, has_stars = false))]
    fn _restore(_class: &Bound<PyType>, state: State, extras: Option<Extras>, has_stars: bool) -> Result<Self> {
        let (position, style, origin) = pickle::restore(state, extras, has_stars)?;
        Ok(Self { position, style: style.into(), origin })
    }
}
