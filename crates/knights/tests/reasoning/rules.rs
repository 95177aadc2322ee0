//! Under a cover, a quota or weights, the steps say what was asked, and use no argument that needs peaceful pieces.

use knights::{Counter, Goal, Problem, Regions, Rule, Step, Weights};

use crate::{audit, evaluator::check, problem, written};

const PEACEFUL_ARGUMENTS: [&str; 5] = ["chance", "attacking pair", "safe", "one colour", "none at all"];

/// Checks the equations, that these parts are there, and that no peaceful argument is.
fn assert_says(steps: &[Step], parts: &[&str]) {
    let text = written(steps);
    for equation in steps.iter().flat_map(|step| &step.equations) {
        check(equation, &[]);
    }
    for part in parts {
        assert!(text.contains(part), "no {part:?} in {text}");
    }
    for argument in PEACEFUL_ARGUMENTS {
        assert!(!text.contains(argument), "{argument:?} in {text}");
    }
}

/// Each way to ask for more than peace, with what the steps must say of it.
fn with_each_demand(problem: &Problem) -> [(Problem, &'static str); 6] {
    let halves = Regions::new([["A", "A", "B", "B"].map(Some); 4]).unwrap();
    let problem = || problem.clone();
    [
        (problem().rule(Rule::Maximal), "no piece attacks another and every empty square is attacked"),
        (problem().rule(Rule::Dominating), "may attack each other"),
        (problem().rule(Rule::TotalDominating), "whether it holds a piece or not"),
        (problem().per_row(1), "exactly 1 piece in each row"),
        (problem().per_column(2).rule(Rule::Dominating), "exactly 2 pieces in each column"),
        (problem().regions(halves), "exactly 1 piece in each region"),
    ]
}

#[test]
fn counts_and_distributions_state_their_rules() {
    let mut counter = Counter::new();
    let numbers = ["k=2", "k=3 piece=queen", "k=4 labelled mod=7", "k=any", "k=max", "k=any place=knight@a1 block=d4"];
    for options in numbers {
        for (problem, words) in with_each_demand(&problem(&format!("4 {options}"))) {
            let answer = counter.count(&problem).unwrap();
            assert_says(&answer.steps(), &[words]);
            audit::stated(&answer.steps(), answer.count());
            assert_says(&counter.distribution(&problem).unwrap().steps(), &[words]);
        }
    }
}

#[test]
fn the_fewest_and_their_classes_are_arrived_at() {
    let covers = problem("4 k=min up-to=symmetry").rule(Rule::Dominating);
    let answer = knights::count(&covers).unwrap();
    audit::derived(&answer.steps(), answer.count());
    assert_says(&answer.steps(), &["fewest pieces = 4", "the identity = 9", "answer = 3"]);

    let fewest = Counter::new().optimum(&problem("4").rule(Rule::Dominating), Goal::Min).unwrap();
    assert_says(&fewest.steps(), &["at most 5 squares", "at least 4 pieces", "answer = 4"]);
    // No knight reaches the centre of 3×3.
    let none = Counter::new().optimum(&problem("3").rule(Rule::TotalDominating), Goal::Min).unwrap();
    assert_says(&none.steps(), &["There is no placement"]);
}

#[test]
fn a_plain_reason_for_no_placement_is_given() {
    let answer = knights::count(&problem("3x4 k=any").per_row(1).per_column(1)).unwrap();
    assert_says(&answer.steps(), &[&answer.remark().unwrap()[1..], "answer = 0"]);
}

#[test]
fn weights_are_added_up() {
    let weights = Weights::new([[3, -1, -7], [-2, -5, 4]]).unwrap();
    let asked = problem("2x3 k=2").weights(weights);
    let steps = |goal| Counter::new().optimal_placement(&asked, goal).unwrap().steps();
    assert_says(&steps(Goal::Min), &["smallest sum", "sum = −7 − 5 = −12", "answer = −12"]);
    assert_says(&steps(Goal::Max), &["largest sum", "sum = −1 + 4 = 3"]);
}

#[test]
fn a_heat_map_names_its_forced_and_dead_squares() {
    let steps = |problem: Problem| Counter::new().heatmap(&problem).unwrap().steps();
    let queens = written(&steps(problem("4 k=4 piece=queen")));
    assert!(queens.contains("sum over all squares = 4 × 2 = 8") && queens.contains("dead squares = 8"), "{queens}");
    assert_says(&steps(problem("3 k=any").rule(Rule::Dominating)), &["forced squares = 1", "dead squares = 0"]);
}
