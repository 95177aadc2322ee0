//! Equations in LaTeX, on as many lines as they need to fit a page. The result goes between `\[` and `\]`, with amsmath.

/// The text of LaTeX's `article` is 345 points wide. This leaves a margin for the error of [`width`].
const PAGE_POINTS: f64 = 325.0;

/// The indentation of a continuation line, and its width.
const INDENT: &str = "\\quad ";
const INDENT_POINTS: f64 = 14.0;

/// One equation of a display.
pub struct Equation {
    /// It can be broken before each ` + ` and ` - `, so none of those may be within braces unless it [`fits`].
    pub body: String,
    /// The range in which the equation holds.
    pub range: Option<String>,
}

/// Whether this fits on one line.
pub fn fits(latex: &str) -> bool {
    width(latex) <= PAGE_POINTS
}

/// Lays out equations, each starting on a new line. A single line needs no environment.
pub fn display(equations: &[Equation]) -> String {
    let lines: Vec<String> = equations.iter().flat_map(lines).collect();
    match &lines[..] {
        [only] => format!("{only}\n"),
        _ => format!("\\begin{{aligned}}\n&{}\n\\end{{aligned}}\n", lines.join(" \\\\\n&")),
    }
}

fn lines(equation: &Equation) -> Vec<String> {
    let mut lines = if fits(&equation.body) { vec![equation.body.clone()] } else { broken(&equation.body) };
    if let Some(range) = &equation.range {
        let last = lines.last_mut().expect("an equation has a line");
        let joined = format!("{last}\n\\quad {range}");
        if fits(&joined) {
            *last = joined;
        } else {
            lines.push(format!("\\qquad {range}"));
        }
    }
    lines
}

/// Breaks a sum into lines. Each line after the first starts with a sign.
fn broken(sum: &str) -> Vec<String> {
    // `\left` and `\right` must be on one line.
    let sum = sum.replace("\\left(", "\\bigl(").replace("\\right)", "\\bigr)");
    let marked = sum.replace(" + ", "\n+ ").replace(" - ", "\n- ");
    let mut lines = Vec::new();
    let mut line = String::new();
    for term in marked.lines() {
        if line.is_empty() {
            line = term.into();
        } else if width(&line) + width(term) <= PAGE_POINTS {
            line = format!("{line} {term}");
        } else {
            lines.push(line);
            line = format!("{INDENT}{term}");
        }
    }
    lines.push(line);
    lines
}

/// The approximate width in points, in 10-point Computer Modern. Both parts of a fraction are added up.
fn width(latex: &str) -> f64 {
    let mut points = 0.0;
    let mut is_in_exponent = false;
    let mut characters = latex.chars().peekable();
    while let Some(character) = characters.next() {
        points += match character {
            '\\' => {
                let name = String::from_iter(std::iter::from_fn(|| characters.next_if(char::is_ascii_alphabetic)));
                command_width(&name)
            }
            '^' | '}' => {
                is_in_exponent = character == '^';
                0.0
            }
            '{' | ' ' | '\n' => 0.0,
            _ if is_in_exponent => 4.3,
            '+' | '-' | '=' => 12.5,
            '(' | ')' => 4.0,
            _ => 5.2,
        };
    }
    points
}

fn command_width(name: &str) -> f64 {
    match name {
        "quad" => INDENT_POINTS,
        "ge" | "ne" | "equiv" => 13.5,
        "pmod" => 48.0,
        "text" => 5.0,
        _ => 0.0,
    }
}
