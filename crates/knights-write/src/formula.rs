//! A formula in LaTeX, Python and JSON. The library itself writes it as plain text.

use std::io;

use knights::{Condition, Formula, Found, Piecewise, Shape, Term};
use serde_json::{Value, json};

use crate::{
    entries::Entries,
    json::Json,
    latex::{self, Equation},
    sink::Sink,
};

/// The formula in LaTeX. Each case starts on a new line, and is followed by its range.
pub fn latex(formula: &Piecewise) -> String {
    let equation = |case: &Formula| Equation { body: case.latex(), range: Some(latex_range(case)) };
    latex::display(&Vec::from_iter(formula.cases().iter().map(equation)))
}

fn latex_range(case: &Formula) -> String {
    let mut clauses = bounds(case, "\\ge");
    for condition in case.conditions() {
        clauses.push(match condition {
            Condition::Remainder { variable, divisor, remainder } => {
                format!("{variable} \\equiv {remainder} \\pmod{{{divisor}}}")
            }
            Condition::RowsAtMostColumns => "r \\le c".into(),
            Condition::RowsAtLeastColumns => "r \\ge c".into(),
            _ => "r \\ne c".into(),
        });
    }
    format!("\\text{{for }} {}", clauses.join(" \\text{ and } "))
}

/// The lower bound of each variable, written with the sign `at_least`.
fn bounds(case: &Formula, at_least: &str) -> Vec<String> {
    case.variables().iter().zip(case.valid_from()).map(|(name, least)| format!("{name} {at_least} {least}")).collect()
}

/// The source of a Python function `a` of the sides. It is exact, and refuses sides outside the formula's range.
pub fn python(formula: &Piecewise) -> String {
    let (last, earlier) = formula.cases().split_last().expect("a formula has a case");
    let mut text = python_head(&formula.cases()[0]);
    for case in earlier {
        text += &format!("    if {}:\n        return {}\n", python_test(case), python_expression(case));
    }
    text + &format!("    return {}\n", python_expression(last))
}

/// The start of the Python function, up to the range check that all cases share.
fn python_head(case: &Formula) -> String {
    let names: Vec<String> = case.variables().iter().map(char::to_string).collect();
    let parameters = names.join(", ");
    // `index` refuses a float, and converts NumPy's 64-bit integers to unbounded ones.
    let exact = Vec::from_iter(names.iter().map(|name| format!("index({name})"))).join(", ");
    let mut clauses = bounds(case, ">=");
    if case.conditions().contains(&Condition::SidesDiffer) {
        clauses.push(Condition::SidesDiffer.to_string());
    }
    let range = clauses.join(" and ");
    format!(
        r#"from operator import index


def a({parameters}):
    {parameters} = {exact}
    if not ({range}):
        raise ValueError("this formula holds for {range}")
"#
    )
}

fn python_test(case: &Formula) -> String {
    let mut tests = Vec::new();
    for condition in case.conditions() {
        match condition {
            Condition::Remainder { variable, divisor, remainder } => {
                tests.push(format!("{variable} % {divisor} == {remainder}"));
            }
            // The start of the function has already tested this.
            Condition::SidesDiffer => {}
            order => tests.push(order.to_string()),
        }
    }
    tests.join(" and ")
}

fn python_expression(case: &Formula) -> String {
    case.to_string().replace('^', "**").replace('/', " // ")
}

/// Writes the keys that say which boards and pieces a formula is for.
pub(crate) fn start_json<T>(found: &Found<T>, shape: &Shape, json: &mut Json<impl Sink>) -> io::Result<()> {
    if let Shape::Rows(rows) = shape {
        json.object.text("rows", rows)?;
    }
    json.pieces(found.problem())
}

/// A single polynomial has the keys `formula`, `terms` and `valid_from`. Several go under `cases`, each with those keys.
pub fn json(found: &Found<Piecewise>, shape: &Shape, mut json: Json<impl Sink>) -> io::Result<()> {
    start_json(found, shape, &mut json)?;
    let polynomials = match found.value().cases() {
        [only] => json_case(only),
        cases => json!({ "cases": cases.iter().map(json_case).collect::<Value>() }),
    };
    for (key, value) in polynomials.as_object().into_iter().flatten() {
        json.object.entry(key, value)?;
    }
    json.options(found.problem())?;
    json.end()
}

fn json_case(case: &Formula) -> Value {
    let term = |term: &Term| json!({ "coefficient": coefficient(term), "powers": by_variable(case, term.powers()) });
    let mut object = json!({
        "formula": case.to_string(),
        "terms": case.terms().iter().map(term).collect::<Value>(),
        "valid_from": by_variable(case, case.valid_from()),
    });
    if !case.conditions().is_empty() {
        object["conditions"] = case.conditions().iter().map(Condition::to_string).collect();
    }
    object
}

/// An object with a value for each variable of the case.
fn by_variable(case: &Formula, values: &[impl ToString]) -> Value {
    case.variables().iter().zip(values).map(|(name, value)| (name.to_string(), value.to_string())).collect()
}

/// A term's coefficient, such as `-3/16` or `2`.
pub(crate) fn coefficient(term: &Term) -> String {
    let sign = if term.is_negative() { "-" } else { "" };
    if term.denominator().equals(1) {
        format!("{sign}{}", term.numerator())
    } else {
        format!("{sign}{}/{}", term.numerator(), term.denominator())
    }
}
