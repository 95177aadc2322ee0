//! A generating function and its recurrence, in each format.

use std::io;

use knights::{Found, GeneratingFunction, Shape, Term};
use serde_json::json;

use crate::{
    entries::Entries,
    formula::{coefficient, start_json},
    json::Json,
    latex::{self, Equation},
    sink::Sink,
};

fn coefficients(terms: &[Term]) -> Vec<String> {
    terms.iter().map(coefficient).collect()
}

/// Three lines: the function in x, the recurrence, and its range.
pub fn text(function: &GeneratingFunction) -> String {
    format!("{function}\n{}\nfor n >= {}\n", function.recurrence(), function.valid_from())
}

/// The function, the recurrence and its range in LaTeX.
pub fn latex(function: &GeneratingFunction) -> String {
    let mut equations = Vec::from_iter(latex_fraction(function).into_iter().map(|body| Equation { body, range: None }));
    equations.push(Equation {
        body: function.recurrence().replace('*', "\\,"),
        range: Some(format!("\\text{{for }} n \\ge {}", function.valid_from())),
    });
    latex::display(&equations)
}

/// The fraction in LaTeX. It cannot be broken across lines, so if it is too wide its two parts are given separately.
fn latex_fraction(function: &GeneratingFunction) -> Vec<String> {
    let whole = function.latex();
    let parts = whole.strip_prefix("\\frac{").and_then(|rest| rest.strip_suffix('}')?.split_once("}{"));
    match parts {
        Some((above, below)) if !latex::fits(&whole) => {
            vec!["\\frac{P(x)}{Q(x)}, \\text{ where}".into(), format!("P(x) = {above}"), format!("Q(x) = {below}")]
        }
        _ => vec![whole],
    }
}

/// The source of a Python function `a` that computes the n-th coefficient exactly, for n from 0.
pub fn python(function: &GeneratingFunction) -> String {
    let numerator = coefficients(&function.numerator()).join(", ");
    let denominator = coefficients(&function.denominator()).join(", ");
    format!(
        r#"def a(n):
    if n < 0:
        raise ValueError("this formula holds for n >= 0")
    numerator = [{numerator}]
    denominator = [{denominator}]
    latest = []
    for i in range(n + 1):
        term = numerator[i] if i < len(numerator) else 0
        term -= sum(factor * earlier for factor, earlier in zip(denominator[1:], latest))
        latest = [term, *latest[: len(denominator)]]
    return latest[0]
"#
    )
}

/// The coefficients are listed by increasing power of x.
pub fn json(found: &Found<GeneratingFunction>, shape: &Shape, mut json: Json<impl Sink>) -> io::Result<()> {
    let function = found.value();
    start_json(found, shape, &mut json)?;
    json.object.text("gf", function)?;
    json.object.entry("numerator", coefficients(&function.numerator()))?;
    json.object.entry("denominator", coefficients(&function.denominator()))?;
    json.object.text("recurrence", function.recurrence())?;
    json.object.entry("valid_from", json!({ "n": function.valid_from().to_string() }))?;
    json.options(found.problem())?;
    json.end()
}
