//! The count as a polynomial in the sides.

use knights::{Counter, Shape, internal::quoted};
use serde_json::{Value, json};

use crate::{
    failure::{Failure, InField, Result},
    question::Question,
};

pub fn formula(counter: &mut Counter, question: &Question) -> Result<Value> {
    let shape = match question.text("formula") {
        "rectangle" => Shape::Rectangle,
        "square" => Shape::Square,
        "rows" => Shape::Rows(question.positive("rows")?),
        other => {
            let message = format!("formula: {} is not one of rectangle, square, rows", quoted(other));
            return Err(Failure::new(message)).in_field("formula");
        }
    };
    let problem = question.pieces_on(question.board()?)?.labelled(question.labelled()?);
    let formula = counter.formula(&problem, shape)?;
    let terms = formula.terms().iter().map(|term| {
        json!({
            "negative": term.is_negative(),
            "numerator": term.numerator().to_string(),
            "denominator": term.denominator().to_string(),
            "powers": term.powers(),
        })
    });
    Ok(json!({
        "text": formula.to_string(),
        "latex": formula.latex(),
        "variables": formula.variables(),
        "validFrom": formula.valid_from().iter().map(ToString::to_string).collect::<Vec<_>>(),
        "terms": terms.collect::<Value>(),
    }))
}
