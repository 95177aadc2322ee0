//! The count for a whole family of boards: as polynomials in the sides, or as a generating function.

use knights::{Condition, Counter, Formula, Problem, Shape, internal::quoted};
use knights_write::{
    caption::{Subject, caption, size_of_family},
    formula::{latex, python},
    generating,
};
use serde_json::{Value, json};

use crate::{
    failure::{Failure, InField, Result},
    question::Question,
};

pub fn formula(counter: &mut Counter, question: &Question) -> Result<Value> {
    let (family, shape) = (family(question)?, shape(question)?);
    let formula = counter.formula(&family, shape.clone())?.into_value();
    Ok(json!({
        "caption": caption(&family, Subject::Count, Some(&size_of_family(&shape, 'c'))),
        "text": formula.to_string(),
        "latex": latex(&formula).trim_end(),
        "python": python(&formula),
        "cases": formula.cases().iter().map(case).collect::<Value>(),
    }))
}

pub fn generating_function(counter: &mut Counter, question: &Question) -> Result<Value> {
    let (family, shape) = (family(question)?, shape(question)?);
    let function = counter.generating_function(&family, shape.clone())?.into_value();
    Ok(json!({
        "caption": caption(&family, Subject::Count, Some(&size_of_family(&shape, 'n'))),
        "fraction": function.to_string(),
        "recurrence": function.recurrence(),
        "validFrom": function.valid_from(),
        "text": generating::text(&function).trim_end(),
        "latex": generating::latex(&function).trim_end(),
        "python": generating::python(&function),
    }))
}

/// The problem for a formula. Named squares are read on the user's board, so that the library can explain its refusal.
fn family(question: &Question) -> Result<Problem> {
    let mut options = question.options()?;
    if options.names_squares() { question.problem() } else { Ok(options.family()?) }
}

fn shape(question: &Question) -> Result<Shape> {
    match question.text("formula") {
        "rectangle" => Ok(Shape::Rectangle),
        "square" => Ok(Shape::Square),
        "rows" => Ok(Shape::Rows(question.positive("rows", "rows")?)),
        other => {
            let message = format!("shape of the board: {} is not one of rectangle, square, rows", quoted(other));
            Err(Failure::new(message)).in_field("formula")
        }
    }
}

fn case(case: &Formula) -> Value {
    let terms = case.terms().iter().map(|term| {
        json!({
            "negative": term.is_negative(),
            "numerator": term.numerator().to_string(),
            "denominator": term.denominator().to_string(),
            "powers": term.powers(),
        })
    });
    let remainders = case.conditions().iter().filter_map(|condition| match condition {
        Condition::Remainder { variable, divisor, remainder } => {
            Some(json!({ "variable": variable, "divisor": divisor, "remainder": remainder }))
        }
        _ => None,
    });
    let order = case.conditions().iter().find_map(|condition| match condition {
        Condition::RowsAtMostColumns => Some("≤"),
        Condition::RowsAtLeastColumns => Some("≥"),
        _ => None,
    });
    json!({
        "order": order,
        "variables": case.variables(),
        "validFrom": case.valid_from().iter().map(ToString::to_string).collect::<Value>(),
        "remainders": remainders.collect::<Value>(),
        "sidesDiffer": case.conditions().contains(&Condition::SidesDiffer),
        "text": case.to_string().lines().next(),
        "terms": terms.collect::<Value>(),
    })
}
