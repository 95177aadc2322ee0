//! The reasoning, laid out for a terminal.

use knights::{Figure, Step};

const WIDTH: usize = 78;
const INDENT: &str = "   ";
#[rustfmt::skip]
const BLOCKS: [&str; 4] = [
    "wide       tall",
    "A . B      A B      A attacks A,",
    "B . A      . .      B attacks B.",
    "           B A",
];

/// The steps, numbered, each followed by an empty line.
pub fn text(steps: &[Step]) -> String {
    let mut text = String::new();
    for (number, step) in (1..).zip(steps) {
        text += &format!("{number}. {}\n{}\n\n", step.heading, paragraph(&step.text));
        text += &set_off(&figure(step));
        text += &set_off(&table(&step.table));
        text += &set_off(&Vec::from_iter(step.equations.iter().flat_map(|equation| equation_lines(equation))));
    }
    text
}

/// Indents and wraps a paragraph, without breaking a formula in it.
fn paragraph(text: &str) -> String {
    const NO_BREAK: &str = "\u{A0}";
    let mut text = text.to_owned();
    for operator in [" + ", " − ", " × ", " / ", " = ", " ≥ ", " ≤ ", " ≠ "] {
        text = text.replace(operator, &operator.replace(' ', NO_BREAK));
    }
    let options = textwrap::Options::new(WIDTH).initial_indent(INDENT).subsequent_indent(INDENT).break_words(false);
    textwrap::fill(&text, options).replace(NO_BREAK, " ")
}

/// An equation on one line or, if that is too long for a terminal, with a line for each of its expressions.
fn equation_lines(equation: &str) -> Vec<String> {
    if 2 * INDENT.len() + equation.chars().count() <= WIDTH {
        return vec![equation.into()];
    }
    let mut sides = equation.split(" = ");
    let label = sides.next().map(String::from);
    label.into_iter().chain(sides.map(|expression| format!("{INDENT}= {expression}"))).collect()
}

/// Indents lines and adds an empty one after them, unless there are none.
fn set_off(lines: &[String]) -> String {
    if lines.is_empty() {
        return String::new();
    }
    let indented: String = lines.iter().map(|line| format!("{INDENT}{INDENT}{line}\n")).collect();
    indented + "\n"
}

fn figure(step: &Step) -> Vec<String> {
    if step.figure == Some(Figure::Blocks) {
        return BLOCKS.map(String::from).into();
    }
    let width = step.cells.iter().flatten().map(|cell| cell.chars().count()).max().unwrap_or(0);
    let line = |row: &Vec<String>| Vec::from_iter(row.iter().map(|cell| format!("{cell:>width$}"))).join(" ");
    step.cells.iter().map(line).collect()
}

/// Each column is as wide as its longest cell.
fn table(rows: &[Vec<String>]) -> Vec<String> {
    let width = |column: usize| rows.iter().map(|row| row[column].chars().count()).max().unwrap_or(0);
    let mut lines = Vec::new();
    for row in rows {
        let cells = row.iter().enumerate().map(|(column, cell)| format!("{cell:<0$}", width(column)));
        lines.push(Vec::from_iter(cells).join("   ").trim_end().into());
    }
    lines
}
