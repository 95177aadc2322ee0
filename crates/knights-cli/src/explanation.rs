//! The reasoning, laid out for a terminal or as JSON.

use knights::internal::{Figure, Object, Step};
use serde_json::{Value, json};

const WIDTH: usize = 78;
const INDENT: &str = "   ";
const BLOCKS: [&str; 4] =
    ["A . B     A B", "B . A     . .     A attacks A,", "          B A     B attacks B.", "2 × 3    3 × 2"];

/// The steps, if they were asked for.
pub struct Explanation(pub Option<Vec<Step>>);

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
