//! One step of an explanation.

use dashu_int::UBig;

/// One step of the reasoning behind a result. The wording may change in any release.
///
/// The last equation of the last step states the answer. Numbers are left out if they are too many, too long or too
/// slow to find. A side that is too long to write becomes a variable.
///
/// ```
/// let steps = knights::count(&knights::Problem::new("5x7".parse()?))?.steps();
/// assert!(steps.iter().any(|step| step.figure == Some(knights::Figure::Blocks)));
/// assert_eq!(steps.last().unwrap().equations.last().unwrap(), "answer = 519");
/// # Ok::<(), knights::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// A few words.
    pub heading: String,
    /// A paragraph.
    pub text: String,
    /// Lines of plain text, such as `all pairs = 64 × (64 − 1) / 2 = 2016`.
    ///
    /// Each is a label and one or more expressions, joined by ` = `. It may end in a percentage with up to two
    /// decimals, after ` = `, ` ≈ `, ` < ` or ` > `: `≈ 91.67%`.
    ///
    /// - A label is text: ASCII letters, digits and spaces.
    /// - An expression has whole numbers, the variables `n`, `r` and `c`, round brackets, the binomial `C(a, b)`, the
    ///   factorial `3!`, a power `n^2` of a number or variable to a number, and `+ − × /` with a space on each side.
    ///   Every product has its `×`. The minus is U+2212, and may also open an expression or a bracket, with no space.
    pub equations: Vec<String>,
    /// A drawing to go between the text and the equations.
    pub figure: Option<Figure>,
    /// For [`Figure::Attacks`], what is written on each square, row by row from the top. Otherwise it is empty.
    pub cells: Vec<Vec<String>>,
    /// A small table to go after the figure, with its header as the first row. Most steps have none.
    pub table: Vec<Vec<String>>,
}

/// A drawing that each front end renders in its own way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Figure {
    /// A block of 2 rows and 3 columns labelled "wide", then one of 3 rows and 2 columns labelled "tall". Each has two
    /// pairs of knights in opposite corners.
    Blocks,
    /// The board as a grid of the step's [`cells`](Step::cells), at most 11 each way. A number is how many squares a
    /// piece attacks from there, and `#` takes no piece. `…`, `⋮` and `⋱` stand for inner lines that are left out.
    Attacks,
}

pub(super) fn step(heading: &str, text: impl Into<String>, equations: impl IntoIterator<Item = String>) -> Step {
    Step {
        heading: heading.into(),
        text: text.into(),
        equations: equations.into_iter().collect(),
        figure: None,
        cells: Vec::new(),
        table: Vec::new(),
    }
}

/// Steps, and the number that they arrive at.
pub(super) struct Calculation {
    pub steps: Vec<Step>,
    pub value: UBig,
}

impl Calculation {
    pub fn of(step: Step, value: UBig) -> Self {
        Self { steps: vec![step], value }
    }

    /// Appends a calculation that continues from this one.
    pub fn then(mut self, next: Self) -> Self {
        self.steps.extend(next.steps);
        Self { value: next.value, ..self }
    }
}
