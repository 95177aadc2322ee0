//! What must hold for all steps.

use std::collections::HashSet;

use dashu_int::IBig;
use knights::{Answer, Found, Natural, Piecewise, Step, Wrap};

use crate::{
    evaluator::{Fraction, check, without_percentage},
    written,
};

fn numbers(text: &str) -> impl Iterator<Item = &str> {
    text.split(|letter: char| !letter.is_ascii_digit()).filter(|digits| !digits.is_empty())
}

fn fraction(number: &Natural) -> Fraction {
    Fraction::whole(number.to_string().parse::<IBig>().unwrap())
}

/// Checks every equation, and that the last one is the answer.
pub fn stated(steps: &[Step], answer: &Natural) {
    steps.iter().flat_map(|step| &step.equations).for_each(|equation| drop(check(equation, &[])));
    for row in steps.iter().flat_map(|step| step.table.iter().skip(1)) {
        check(&format!("squares = {}", row[1]), &[]);
    }
    let (last, earlier) = steps.split_last().unwrap();
    assert_eq!(last.equations.last(), Some(&format!("answer = {answer}")), "{}", written(steps));
    assert!(!earlier.is_empty());
}

/// The same, and that the steps before the answer had arrived at that very number.
pub fn derived(steps: &[Step], answer: &Natural) {
    stated(steps, answer);
    let earlier = steps.iter().take_while(|step| step.heading != "The answer").flat_map(|step| &step.equations);
    let arrival = earlier.filter(|equation| !equation.starts_with("chance")).last().unwrap();
    assert_eq!(check(arrival, &[]).1, fraction(answer), "{}", written(steps));
}

/// Checks the steps of a count, and gives them.
pub fn count(answer: &Answer) -> Vec<Step> {
    let (steps, problem) = (answer.steps(), answer.problem());
    if answer.remark().is_some() {
        stated(&steps, answer.count())
    } else {
        derived(&steps, answer.count())
    }
    let text = written(&steps).to_lowercase();
    let board = problem.board();
    let topics = [
        (board.wrapping() != Wrap::None, &["wrap", "joined edges", "edge joins", "way round"][..]),
        (board.blocked().next().is_some(), &["blocked"]),
        (board.has_walls(), &["wall"]),
        (problem.modulus().is_some(), &["remainder"]),
        (problem.is_labelled(), &["label"]),
        (!problem.placed().is_empty(), &["placed piece"]),
        (problem.get_up_to().is_some(), &["symmetr", "burnside"]),
        (false, &["logarithm", "every other", "series", "sweep", ".."]),
    ];
    for word in topics.iter().filter(|(applies, _)| !applies).flat_map(|(_, words)| *words) {
        assert!(!text.contains(word), "{word:?} in {text}");
    }
    steps
}

/// Checks that each equation starts from numbers of the question or of earlier equations, and from the few constants
/// of the methods. A label may bring in a number, as "1 down and 7 across" does.
pub fn sources(question: &str, steps: &[Step]) {
    let mut known: HashSet<&str> = numbers(question).chain(["0", "1", "2", "3", "4", "5", "6"]).collect();
    // A picture shows attacks that were counted on the board itself.
    known.extend(steps.iter().flat_map(|step| &step.cells).flatten().map(String::as_str));
    // A table counts the squares in the picture.
    known.extend(steps.iter().flat_map(|step| &step.table).flatten().flat_map(|cell| numbers(cell)));
    for equation in steps.iter().flat_map(|step| &step.equations) {
        let chain = without_percentage(equation).0;
        let sides: Vec<&str> = chain.split(" = ").collect();
        known.extend(numbers(sides[0]));
        // The quotient of a division is worked out on the way to its remainder.
        known.extend(numbers(sides[1]).nth(1).filter(|_| sides[0] == "remainder"));
        // The second piece has one square fewer to choose from.
        known.extend(numbers(sides[1]).nth(1).filter(|_| sides[0].starts_with("all ") && sides[0].ends_with("pairs")));
        let stray = numbers(sides[1]).find(|number| !known.contains(number));
        assert_eq!(stray, None, "in {equation:?} of {question}:\n{}", written(steps));
        known.extend(numbers(chain));
    }
}

/// Checks the steps of a formula on several large boards, and gives them.
pub fn formula(found: &Found<Piecewise>) -> Vec<Step> {
    let steps = found.steps();
    for [first, second] in [[40, 53], [41, 60], [97, 44], [45, 47]] {
        let names = found.value().cases()[0].variables();
        let variables: Vec<(char, u64)> = names.iter().copied().zip([first, second]).collect();
        let count = fraction(&found.value().evaluate(variables.iter().map(|&(_, value)| value)).unwrap());
        let values = |step: &Step| step.equations.iter().map(|line| check(line, &variables).1).collect::<Vec<_>>();
        let (last, earlier) = steps.split_last().unwrap();
        assert!(values(last).contains(&count), "{}", written(&steps));
        let earlier: Vec<Fraction> = earlier.iter().flat_map(values).collect();
        let is_the_other_case = first > second && steps[0].text.contains("suppose first that r ≤ c");
        assert!(is_the_other_case || earlier.last().is_none_or(|arrival| *arrival == count), "{}", written(&steps));
    }
    steps
}
