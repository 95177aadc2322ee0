use clap::Args;
use knights::{
    Board, Shape, Term,
    internal::{self, Object, positive},
};
use serde_json::{Map, Value, json};

use crate::{
    budget::report_check,
    console::Console,
    failure::Result,
    options::{Format, Labelling, Moves, Pieces},
    reply::Reply,
};

#[derive(Args)]
#[command(mut_arg("format", |format| format.help("text, latex or json").hide_possible_values(true)))]
pub struct Formula {
    #[command(flatten)]
    pieces: Pieces,
    /// Give it for n rows and n columns, in place of r and c
    #[arg(long, help_heading = "Board")]
    square: bool,
    /// Give it for this many rows and c columns
    #[arg(long, value_name = "R", conflicts_with = "square", help_heading = "Board")]
    rows: Option<String>,
    #[command(flatten)]
    moves: Moves,
    #[command(flatten)]
    labelling: Labelling,
    #[command(flatten)]
    reply: Reply,
}

impl Formula {
    pub fn run(self, console: &Console) -> Result<()> {
        let (number, labelled) = (self.pieces.number()?, self.labelling.labelled);
        let problem = self.moves.problem(Board::new(1, 1)?)?.number(number.clone()).labelled(labelled);
        let rows = self.rows.as_deref().map(|text| positive("--rows", text)).transpose()?;
        let shape = rows.clone().map_or(if self.square { Shape::Square } else { Shape::Rectangle }, Shape::Rows);
        let format = self.reply.output()?.among(&[Format::Text, Format::Latex, Format::Json], "a formula")?;
        let mut counter = self.reply.budget.counter(console)?;
        let formula = counter.formula(&problem, shape)?;
        let explanation = self.reply.explanation(|| internal::explain_formula(&counter));
        let variables = || formula.variables().iter().map(char::to_string);
        console.print(&match format {
            Format::Json => {
                let term = |term: &Term| {
                    let powers: Map<String, Value> =
                        variables().zip(term.powers().iter().map(|power| power.to_string().into())).collect();
                    json!({ "coefficient": coefficient(term), "powers": powers })
                };
                let valid_from: Map<String, Value> =
                    variables().zip(formula.valid_from().iter().map(|least| least.to_string().into())).collect();
                let object = (rows.into_iter().fold(Object::default(), |object, rows| object.text("rows", rows)))
                    .text("k", number)
                    .json("labelled", labelled)
                    .text("formula", &formula)
                    .json("terms", formula.terms().iter().map(term).collect::<Value>())
                    .json("valid_from", Value::from(valid_from));
                explanation.add_to(object.options(&problem)).line()
            }
            Format::Latex => {
                let bounds: Vec<String> =
                    variables().zip(formula.valid_from()).map(|(name, least)| format!("{name} \\ge {least}")).collect();
                format!("{}\n\\quad \\text{{for }} {}\n", formula.latex(), bounds.join(" \\text{ and } "))
            }
            _ => format!("{}{formula}\n{}\n", explanation.text(), formula.validity()),
        })?;
        report_check(&counter, console);
        Ok(())
    }
}

fn coefficient(term: &Term) -> String {
    let sign = if term.is_negative() { "-" } else { "" };
    match term.denominator().to_u64() {
        Some(1) => format!("{sign}{}", term.numerator()),
        _ => format!("{sign}{}/{}", term.numerator(), term.denominator()),
    }
}
