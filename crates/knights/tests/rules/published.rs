//! Values from the OEIS, which are the work of their entries' authors. Each list starts at the 1×1 board.

use knights::{Board, Counter, Goal, Number, Problem, Rule, UpTo};

fn assert_counts(entry: &str, ask: impl Fn(Problem) -> Problem, terms: &[u128]) {
    for (side, term) in (1u64..).zip(terms) {
        let problem = ask(Problem::new(Board::new(side, side).unwrap()).number(Number::Any));
        assert_eq!(knights::count(&problem).unwrap().to_string(), term.to_string(), "{entry}({side})");
    }
}

/// 0 stands for no placement.
fn assert_fewest(entry: &str, ask: impl Fn(Problem) -> Problem, terms: &[u64]) {
    for (side, &term) in (1u64..).zip(terms) {
        let problem = ask(Problem::new(Board::new(side, side).unwrap()));
        let fewest = Counter::new().optimum(&problem, Goal::Min).unwrap().into_value();
        assert!(fewest.map_or(0.into(), |fewest| fewest.magnitude()).equals(term), "{entry}({side})");
    }
}

fn of(piece: &'static str, rule: Rule) -> impl Fn(Problem) -> Problem {
    move |problem| problem.piece(piece.parse().unwrap()).rule(rule)
}

#[test]
fn knights_in_any_number() {
    assert_counts("A289201", of("knight", Rule::Maximal), &[1, 1, 10, 31, 172, 2253, 50652, 900243]);
    assert_counts("A287071", of("knight", Rule::Dominating), &[1, 1, 131, 29797, 13193525, 20887111133]);
}

#[test]
fn the_fewest_knights() {
    let guards = || of("knight", Rule::Dominating);
    assert_fewest("A006075", guards(), &[1, 4, 4, 4, 5, 8, 10, 12, 14, 16, 21, 24, 28, 32]);
    let total = [0, 0, 0, 6, 7, 8, 10, 14, 18, 22, 25, 28, 32, 36, 43, 48];
    assert_fewest("A261752", of("knight", Rule::TotalDominating), &total);
    assert_fewest("A342576", of("knight", Rule::Maximal), &[1, 4, 4, 4, 5, 8, 13, 14, 14, 16]);
    assert_counts(
        "A103315",
        |problem| guards()(problem).number(Number::Min),
        &[1, 1, 8, 9, 47, 127, 10, 2, 2, 4, 800, 2],
    );
    let classes = |problem| guards()(problem).number(Number::Min).up_to(UpTo::Symmetry);
    assert_counts("A006076", classes, &[1, 1, 2, 3, 8, 23, 3, 1, 1, 2]);
}

#[test]
fn kings_and_queens() {
    assert_counts("A288956", of("king", Rule::Maximal), &[1, 4, 8, 79, 544, 8197, 201611, 6214593]);
    assert_counts("A133791", of("king", Rule::Dominating), &[1, 15, 417, 50625, 24879489, 48231228511]);
    assert_counts("A146303", of("queen", Rule::Maximal), &[1, 4, 9, 18, 58, 348, 1862, 10188]);
    assert_fewest("A075458", of("queen", Rule::Dominating), &[1, 1, 1, 2, 3, 3, 4, 5, 5, 5]);
    let smallest = |problem| of("queen", Rule::Dominating)(problem).number(Number::Min);
    assert_counts("A002564", smallest, &[1, 4, 1, 12, 186, 4, 86, 4860, 114, 8, 2, 8]);
    let one_a_line = |problem| of("king", Rule::Peaceful)(problem).per_row(1).per_column(1);
    assert_counts("A002464", one_a_line, &[1, 0, 0, 2, 14, 90, 646, 5242, 47622, 479306]);
}
