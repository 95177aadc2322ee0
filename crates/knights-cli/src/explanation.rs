//! The reasoning, laid out for a terminal or as JSON.

use clap::Args;
use knights::internal::{Figure, Object, Step};
use serde_json::{Value, json};

use crate::{
    failure::Result,
    options::{Format, Output},
};

const WIDTH: usize = 78;
const INDENT: &str = "   ";
const BLOCKS: [&str; 4] =
    ["A . B     A B", "B . A     . .     A attacks A,", "          B A     B attacks B.", "2 × 3    3 × 2"];

#[derive(Args)]
pub struct Explain {
    /// Show the reasoning, with this problem's numbers
    #[arg(long, help_heading = "Output")]
    explain: bool,
}

/// The steps, if they were asked for.
pub struct Explanation(Option<Vec<Step>>);

impl Explain {
    /// Refuses the formats that have no place for an explanation.
    pub fn check(&self, output: &Output) -> Result<()> {
        if self.explain { output.among(&[Format::Text, Format::Json], "--explain").map(drop) } else { Ok(()) }
    }

    pub fn with(&self, steps: impl FnOnce() -> Vec<Step>) -> Explanation {
        Explanation(self.explain.then(steps))
    }
}

impl Explanation {
    /// The text that goes before the result.
    pub fn text(&self) -> String {
        let mut text = String::new();
        for (number, step) in (1..).zip(self.0.iter().flatten()) {
            let options =
                textwrap::Options::new(WIDTH).initial_indent(INDENT).subsequent_indent(INDENT).break_words(false);
            text += &format!("{number}. {}\n{}\n\n", step.heading, textwrap::fill(&step.text, options));
            let figure: &[&str] = if step.figure == Some(Figure::Blocks) { &BLOCKS } else { &[] };
            for block in [figure.to_vec(), step.equations.iter().map(String::as_str).collect()] {
                text.extend(block.iter().map(|line| format!("{INDENT}{INDENT}{line}\n")));
                text += if block.is_empty() { "" } else { "\n" };
            }
        }
        text
    }

    pub fn add_to(&self, object: Object) -> Object {
        let Some(steps) = &self.0 else { return object };
        let step = |step: &Step| json!({ "heading": step.heading, "text": step.text, "equations": step.equations });
        object.json("explanation", steps.iter().map(step).collect::<Value>())
    }
}
