//! Large questions with quotas or weights, and large minimum covers, are within the default budget.

use std::ops::ControlFlow;

use knights::{Counter, Error, ErrorKind, Goal, Number, Problem, Rule, Weights};

const COVERS: [Rule; 3] = [Rule::Maximal, Rule::Dominating, Rule::TotalDominating];

fn any_number(piece: &str, size: &str, rule: Rule) -> Problem {
    Problem::new(size.parse().unwrap()).piece(piece.parse().unwrap()).rule(rule).number(Number::Any)
}

/// Asserts that a question is not refused. It is cancelled as soon as its work shows any progress.
fn assert_starts<T>(problem: &Problem, ask: impl FnOnce(&mut Counter, &Problem) -> Result<T, Error>) {
    let stop_once_started = |progress: knights::Progress| {
        if progress.fraction() > 0.0 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    };
    if let Err(error) = ask(&mut Counter::new().threads(1).on_progress(stop_once_started), problem) {
        assert_eq!(error.kind(), ErrorKind::Cancelled, "{} {}: {error}", problem.board(), problem.get_rule());
    }
}

#[test]
fn a_long_board_with_a_quota() {
    let problem = any_number("knight", "6x1000000000000000000", Rule::Peaceful).per_column(2).modulo(1_000_000_007);
    assert_starts(&problem, |counter, problem| counter.count(problem));
}

#[test]
fn the_fewest_pieces() {
    for rule in COVERS {
        let torus = Problem::new("8".parse::<knights::Board>().unwrap().wrap(knights::Wrap::Both)).rule(rule);
        let flat =
            [("knight", "14"), ("king", "14"), ("queen", "11")].map(|(piece, size)| any_number(piece, size, rule));
        for problem in flat.iter().chain([&torus]) {
            assert_starts(problem, |counter, problem| counter.optimal_placement(problem, Goal::Min));
        }
    }
}

#[test]
fn weights() {
    for (piece, side) in [("knight", 1000), ("king", 20)] {
        let weights = Weights::new((0..side).map(|row| (0..side).map(move |column| (7 * row + column * column) % 19)));
        let problem = any_number(piece, &side.to_string(), Rule::Peaceful).weights(weights.unwrap());
        assert_starts(&problem, |counter, problem| counter.optimum(problem, Goal::Max));
    }
}
