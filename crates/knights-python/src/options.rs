//! Which options each question takes, and how a call's arguments reach the library.

use std::sync::LazyLock;

use knights::{Counter, Found, Problem, internal::Field};
use knights_read::{Asked, Options, Value};
use pyo3::{prelude::*, types::PyString};

use crate::{
    failure::{Failure, Result, keyword, warn},
    keywords::{Keywords, flag, text},
    value::value_of,
    work::{Budget, detached},
};

/// The positional arguments that give a board: its rows and its columns.
pub type Sides<'py> = [Option<Bound<'py, PyAny>>; 2];

#[derive(Clone, Copy, PartialEq)]
pub enum Question {
    Count,
    Distribution,
    Optimum,
    Heatmap,
    Placements,
    Check,
    /// A check of a `Position`, which brings its own board.
    CheckOfPosition,
    Graph,
    TableOfCounts,
    TableOfOptima,
    Family,
}

impl Question {
    /// Whether this question takes the option as a keyword. `python/knights/_options.py` repeats this for type
    /// checkers.
    fn takes(self, field: Field) -> bool {
        use Question::*;
        match field {
            Field::Rows | Field::Columns => false,
            Field::Piece => true,
            Field::Army | Field::Rule | Field::PerRow | Field::PerColumn | Field::Stars => self != Graph,
            Field::Number => !matches!(self, Distribution | Graph | TableOfOptima),
            Field::Labelled => matches!(self, Count | Distribution | Heatmap | TableOfCounts | Family),
            Field::UpTo => matches!(self, Count | Distribution | Placements | TableOfCounts | Family),
            Field::Modulus => matches!(self, Count | Distribution | Heatmap | TableOfCounts),
            Field::Wrap | Field::Only => self != CheckOfPosition,
            Field::Block | Field::Walls => !matches!(self, CheckOfPosition | Family),
            Field::Cover => !matches!(self, Graph | Family),
            Field::Place => !matches!(self, CheckOfPosition | Graph | Family),
            Field::Grid | Field::Free | Field::Fen => {
                !matches!(self, CheckOfPosition | TableOfCounts | TableOfOptima | Family)
            }
            Field::Regions | Field::PerRegion => !matches!(self, Graph | TableOfCounts | TableOfOptima | Family),
            Field::Weights => self == Optimum,
            Field::Origin => self != Family,
        }
    }

    pub fn asked(self) -> Asked {
        match self {
            Self::Distribution => Asked::Distribution,
            Self::Optimum | Self::TableOfOptima => Asked::Optimum,
            Self::Graph => Asked::Graph,
            _ => Asked::Placements,
        }
    }

    fn take_budget(self, keywords: &mut Keywords) -> Result<Budget> {
        match self {
            Self::Graph => Ok(Budget::default()),
            Self::Placements | Self::Check | Self::CheckOfPosition => Budget::take(keywords, false),
            _ => Budget::take(keywords, true),
        }
    }
}

pub struct Call<'py> {
    py: Python<'py>,
    question: Question,
    pub options: Options,
    pub budget: Budget,
}

impl<'py> Call<'py> {
    /// Takes all the keywords that are left, and refuses any that the question does not know.
    pub fn new(question: Question, sides: Sides<'py>, mut keywords: Keywords<'py>) -> Result<Self> {
        static KEYWORDS: LazyLock<Vec<String>> = LazyLock::new(|| Field::ALL.iter().copied().map(keyword).collect());
        let py = keywords.py();
        let mut options = Options::default();
        set_sides(&mut options, sides)?;
        for (&field, name) in Field::ALL.iter().zip(KEYWORDS.iter()) {
            if !question.takes(field) {
                continue;
            }
            let value = match field {
                Field::Labelled => take_labelled(&mut keywords)?,
                _ => keywords.take(name, |name, value| value_of(field, name, value))?,
            };
            if let Some(value) = value {
                options.set(field, value)?;
            }
        }
        let budget = question.take_budget(&mut keywords)?;
        keywords.finish()?;
        options.max_memory = budget.bytes;
        Ok(Self { py, question, options, budget })
    }

    /// Runs `read` on the options without the GIL, and warns of any remarks about their files.
    pub fn read<T: Send>(
        &mut self,
        read: impl FnOnce(&mut Options) -> Result<T, knights_read::Error> + Send,
    ) -> Result<T> {
        let options = &mut self.options;
        let made = detached(self.py, || Ok(read(options)?))?;
        warn(self.py, options.remarks())?;
        Ok(made)
    }

    pub fn problem(&mut self) -> Result<Problem> {
        let asked = self.question.asked();
        self.read(|options| {
            options.refuse_dropped(asked)?;
            options.problem(asked)
        })
    }

    /// Asks the library, within the budget.
    pub fn run<T: Send>(&self, ask: impl FnOnce(&mut Counter) -> Result<T, knights::Error> + Send) -> Result<T> {
        self.budget.run(self.py, |counter| Ok(ask(counter)?))
    }

    /// Asks the library about the problem on one board, and warns of any remark on the result.
    pub fn answer<T: Send>(
        &mut self,
        ask: impl FnOnce(&mut Counter, &Problem) -> Result<Found<T>, knights::Error> + Send,
    ) -> Result<Found<T>> {
        let problem = self.problem()?;
        let found = self.run(|counter| ask(counter, &problem))?;
        warn(self.py, found.remark())?;
        Ok(found)
    }
}

/// Takes two sides, one side of a square, or a board as the command line writes it, such as `"8x8"`.
fn set_sides(options: &mut Options, sides: Sides) -> Result<()> {
    if let [Some(board), None] = &sides
        && board.is_instance_of::<PyString>()
    {
        options.set_sides(&text("the board", board)?.parse()?);
        return Ok(());
    }
    for (field, side) in [Field::Rows, Field::Columns].into_iter().zip(sides) {
        if let Some(side) = side {
            options.set(field, value_of(field, field.name(), &side)?)?;
        }
    }
    Ok(())
}

/// Takes the keyword `labelled`, or its American spelling `labeled`.
fn take_labelled(keywords: &mut Keywords) -> Result<Option<Value>> {
    match (keywords.take("labelled", flag)?, keywords.take("labeled", flag)?) {
        (Some(british), Some(american)) if british != american => {
            Err(Failure::misuse("labelled and labeled are one keyword, and they disagree; give only one"))
        }
        (british, american) => Ok(british.or(american).map(|flag| Value::Text(flag.to_string()))),
    }
}
