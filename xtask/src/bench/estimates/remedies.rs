//! Whether refusals come within a second, and whether what they advise is then accepted.

use std::time::Duration;

use anyhow::{Result, bail};

use super::{
    program::{Outcome, Program},
    questions::{Question, Series, chosen},
};
use crate::bench::inputs::Random;

/// A question that is still at work after this long has been accepted.
const ACCEPTED_AFTER: Duration = Duration::from_secs(2);
const QUICK_SECONDS: f64 = 1.0;
const BUDGETS: &str = "{||--max-memory 200K|--max-memory 5M|--max-memory 100M} {||--force} {|||--verify}";

pub fn report(program: &Program, questions: usize) -> Result<()> {
    let mut refusals = 0;
    let mut followed = 0;
    let mut slow = Vec::new();
    let mut failed = Vec::new();
    for question in (0..).filter_map(too_large).take(questions) {
        let Outcome::Refused { remedies, seconds } = program.ask(&question, ACCEPTED_AFTER)? else { continue };
        refusals += 1;
        if seconds > QUICK_SECONDS {
            slow.push(format!("- {question} took {seconds:.1} s to refuse"));
        }
        // Advice to find a larger machine cannot be followed here.
        for remedy in remedies.iter().filter(|remedy| !remedy.contains("here there is not")) {
            followed += 1;
            if matches!(program.ask(&changed(&question, remedy)?, ACCEPTED_AFTER)?, Outcome::Refused { .. }) {
                failed.push(format!("- {question} advises \"{remedy}\", which is refused in turn"));
            }
        }
    }
    println!("\nOf {refusals} refusals, {} took over {QUICK_SECONDS} s.", slow.len());
    println!("Of their {followed} remedies, {} were refused in turn.\n", failed.len());
    for line in slow.iter().chain(&failed) {
        println!("{line}");
    }
    Ok(())
}

/// A question far along a series, under some budget.
fn too_large(number: usize) -> Option<Question> {
    let series = Series::draw(number);
    if series.is_pinned() {
        return None;
    }
    let mut random = Random(!(number as u64));
    let mut question = series.questions().nth(10 + random.below(25) as usize)?;
    // A file of weights that is past the budget would take gigabytes.
    if question.side_of_weights().is_some() {
        return None;
    }
    question.arguments += &format!(" {}", chosen(BUDGETS.into(), &mut random));
    Some(question)
}

/// The question as a remedy's words would have it.
fn changed(question: &Question, remedy: &str) -> Result<Question> {
    let mut words: Vec<&str> = question.arguments.split_whitespace().collect();
    if let Some(board) = remedy.strip_prefix("a smaller board: ") {
        // The board comes first, or after the command.
        let place = usize::from(!words[0].starts_with(|first: char| first.is_ascii_digit()));
        words[place] = board;
    } else if remedy == "without --verify" {
        words.retain(|&word| word != "--verify");
    } else {
        let options = remedy.trim_start_matches("fewer pieces: ").split(',').next().unwrap_or_default();
        let mut options = options.split(' ');
        while let Some(option) = options.next() {
            match option {
                "--force" => words.push(option),
                "-k" | "--mod" | "--max-memory" => set(&mut words, option, options.next().unwrap_or_default()),
                _ => bail!("cannot follow the advice {remedy:?} of {question}"),
            }
        }
    }
    Ok(Question { arguments: words.join(" "), method: None })
}

fn set<'a>(words: &mut Vec<&'a str>, option: &'a str, value: &'a str) {
    match words.iter().position(|&word| word == option) {
        Some(place) => words[place + 1] = value,
        None => words.extend([option, value]),
    }
}
