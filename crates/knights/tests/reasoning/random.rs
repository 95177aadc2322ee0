//! Small problems with every option, the same on each run.

use knights::{Counter, ErrorKind, Goal, Shape};
use proptest::{
    prelude::Rng,
    test_runner::{RngAlgorithm, TestRng},
};

use crate::{audit, evaluator::check, try_problem};

const PIECES: [&str; 16] = [
    "knight",
    "knight",
    "knight",
    "king",
    "queen",
    "rook",
    "rook",
    "bishop",
    "wazir",
    "dabbaba",
    "camel",
    "amazon",
    "nightrider",
    "0,2+1,1+2,2",
    "rook+0,2",
    "ride:0,2+ride:0,3+ride:1,1",
];

struct Dice(TestRng);

impl Dice {
    fn new(seed: u8) -> Self {
        Self(TestRng::from_seed(RngAlgorithm::ChaCha, &[seed; 32]))
    }

    fn below(&mut self, bound: usize) -> usize {
        self.0.next_u32() as usize % bound
    }

    fn pick(&mut self, choices: &[&'static str]) -> &'static str {
        choices[self.below(choices.len())]
    }

    /// One of these words about one time in four.
    fn option(&mut self, choices: &[&'static str]) -> &'static str {
        if self.below(4) == 0 { self.pick(choices) } else { "" }
    }

    fn question(&mut self, longest_side: usize, numbers: &[&'static str]) -> String {
        let rows = 1 + self.below(longest_side);
        let columns = if self.below(3) == 0 { rows } else { 1 + self.below(longest_side) };
        let (piece, other) = (self.pick(&PIECES), self.pick(&PIECES));
        let mut words = vec![format!("{rows}x{columns} piece={piece} k={}", self.pick(numbers))];
        let [first, second, third, fourth] =
            [(); 4].map(|()| format!("{}:{}", 1 + self.below(rows), 1 + self.below(columns)));
        let army =
            format!("army={}({piece}),{}({other})", self.pick(&["1", "1", "2"]), self.pick(&["0", "1", "1", "2"]));
        let (one, two) = (format!("place={piece}@{third}"), format!("place={piece}@{third};{piece}@{fourth}"));
        for (words_for, odds) in [(format!("block={first},{second}"), 3), (army, 4), (one, 5), (two, 12)] {
            words.extend((self.below(odds) == 0).then_some(words_for));
        }
        let options: [&[&str]; 6] = [
            &["wrap=both", "wrap=left-right", "wrap=top-bottom"],
            &["only=dark", "only=light"],
            &["walls"],
            &["labelled"],
            &["mod=1", "mod=7", "mod=12", "mod=1000"],
            &["up-to=symmetry", "up-to=rotation"],
        ];
        words.extend(options.map(|choices| self.option(choices).to_string()));
        words.join(" ")
    }
}

/// Asks so many valid questions. A failing test shows the last one.
fn ask(
    cases: usize,
    mut question: impl FnMut() -> String,
    mut test: impl FnMut(&knights::Problem) -> Result<(), knights::Error>,
) {
    let mut asked = 0;
    while asked < cases {
        let question = question();
        println!("{question}");
        match try_problem(&question).and_then(|problem| test(&problem)) {
            Ok(()) => asked += 1,
            Err(error) => assert_eq!(error.kind(), ErrorKind::InvalidInput, "{error}"),
        }
    }
}

#[test]
fn counts_are_arrived_at() {
    let (mut dice, mut counter) = (Dice::new(1), Counter::new());
    let question = || dice.question(5, &["0", "1", "2", "2", "3", "3", "4", "5", "9", "any", "max"]);
    ask(3000, question, |problem| counter.count(problem).map(|answer| drop(audit::count(&answer))));
}

#[test]
fn few_pieces_are_arrived_at_on_boards_with_an_inside() {
    let (mut dice, mut counter) = (Dice::new(2), Counter::new());
    let question = || dice.question(13, &["2", "3"]);
    ask(1000, question, |problem| counter.count(problem).map(|answer| drop(audit::count(&answer))));
}

#[test]
fn the_most_pieces_and_distributions_are_stated() {
    let (mut dice, mut counter) = (Dice::new(3), Counter::new());
    ask(
        500,
        || dice.question(5, &["2"]),
        |problem| {
            for found in [counter.optimum(problem, Goal::Max)?, counter.optimal_placement(problem, Goal::Max)?] {
                if let Some(most) = found.value() {
                    audit::derived(&found.steps(), &most.magnitude());
                }
            }
            let distribution = counter.distribution(problem)?;
            let lines = distribution.steps().pop().unwrap().equations;
            let stated: Vec<String> = lines.iter().map(|line| check(line, &[]).1.0.to_string()).collect();
            assert_eq!(stated, distribution.value().iter().map(ToString::to_string).collect::<Vec<_>>());
            Ok(())
        },
    );
}

#[test]
fn formulas_are_arrived_at() {
    let (mut dice, mut counter) = (Dice::new(4), Counter::new());
    let shapes = [1, 2, 3, 4].map(|rows| Shape::Rows(rows.into())).into_iter().chain([Shape::Square, Shape::Rectangle]);
    for shape in shapes {
        let question = || {
            let (piece, other) = (dice.pick(&PIECES[..12]), dice.pick(&PIECES[..12]));
            let army = if dice.below(3) == 0 { format!("army={piece},{other}") } else { String::new() };
            let is_leaper = army.is_empty() && piece.parse::<knights::Piece>().unwrap().is_leaper();
            let wrap = if is_leaper { dice.option(&["wrap=both", "wrap=left-right", "wrap=top-bottom"]) } else { "" };
            let k = dice.pick(if is_leaper { &["0", "1", "2", "2", "2", "3"] } else { &["1", "2"] });
            format!("8 piece={piece} k={k} {army} {wrap} {}", dice.option(&["labelled"]))
        };
        ask(40, question, |problem| counter.formula(problem, shape.clone()).map(|found| drop(audit::formula(&found))));
    }
}
