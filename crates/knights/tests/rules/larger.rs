//! Boards past the brute force: the methods against each other, and against what must hold.

use std::collections::BTreeMap;

use knights::{Counter, Goal, Natural, Number, Piece, Problem, Rule, Shape};

use crate::{
    board::Kind,
    puzzle::{Dice, Puzzle, RULES, any_kind, by, cells, seeds, unless_refused, weight_of, weighted},
};

fn knight() -> Kind {
    Kind::new(&[(1, 2)], &[])
}

/// Asserts that the methods which answer agree. Tells whether at least two did.
fn do_agree(methods: &[&str], case: &str, answer: impl Fn(Counter) -> Option<String>) -> bool {
    let answers: Vec<_> = methods.iter().filter_map(|method| Some((method, answer(by(method, 0.1))?))).collect();
    assert!(answers.iter().all(|(_, answer)| *answer == answers[0].1), "{case}: {answers:?}");
    answers.len() >= 2
}

#[test]
fn the_methods_agree_on_middling_boards() {
    let methods = ["branch-and-bound", "rule-sweep", "rule-search", "rule-profile", "cut"];
    let mut compared = 0;
    for seed in seeds(60) {
        let mut dice = Dice(seed);
        let puzzle = Puzzle::random(&mut dice, 8, 50);
        let fewest = if puzzle.rule == "peaceful" { Number::Any } else { Number::Min };
        let number = dice.pick(&[Number::Any, fewest, Number::from(6 + puzzle.placed.len() as u64)]);
        let problem = puzzle.problem(number.clone());
        let case = format!("{number} {puzzle:?}");
        let count = |mut counter: Counter| Some(unless_refused(counter.count(&problem))?.to_string());
        compared += usize::from(do_agree(&methods, &case, count));

        let weights = puzzle.random_weights(&mut dice);
        let goal = dice.pick(&[Goal::Min, Goal::Max]);
        let problem = weighted(puzzle.problem(Number::Any), &weights);
        let best =
            |mut counter: Counter| Some(format!("{:?}", unless_refused(counter.optimum(&problem, goal))?.value()));
        compared += usize::from(do_agree(&methods, &case, best));
    }
    assert!(compared > 60, "{compared}");
}

/// Full boards have symmetries, riders have a bound of their own, and a few holes or placed pieces break both in part.
#[test]
fn branch_and_bound_finds_and_counts_the_minimum_covers() {
    let queen = || Kind::new(&[], &[(0, 1), (1, 1)]);
    let mut compared = 0;
    for seed in seeds(90) {
        let mut dice = Dice(seed);
        let kind = if dice.one_in(2) { queen() } else { any_kind(&mut dice) };
        let rows = 6 + dice.below(2) as i64;
        let mut puzzle = Puzzle::plain(rows, rows + dice.pick(&[0, 0, 1]), kind, dice.pick(&RULES[1..]));
        puzzle.board.wrap = dice.pick(&["none", "none", "none", "left-right", "both"]);
        puzzle.board.blocked = dice.pick(&[vec![], vec![], vec![(2, 2)], vec![(1, 2), (2, 1)], vec![(2, 5)]]);
        puzzle.placed = dice.pick(&[vec![], vec![], vec![], vec![(4, 4)]]);
        let ring = [(1, 1), (1, rows), (rows, 1), (rows, rows), (3, 3), (2, 2), (5, 4), (4, 5), (2, 6), (6, 2)];
        puzzle.cover = dice.one_in(6).then(|| ring.to_vec());
        let problem = puzzle.problem(Number::Min);
        let answers = |counter: Counter| {
            let mut counter = counter.threads(1 + seed as usize % 3);
            let count = unless_refused(counter.count(&problem))?;
            let best = unless_refused(counter.optimal_placement(&problem, Goal::Min))?.into_value();
            let pieces = best.map(|best| cells(best.position().unwrap()));
            assert!(pieces.iter().all(|pieces| puzzle.is_placement(pieces)), "{puzzle:?}");
            Some(format!("{count} of {:?}", pieces.map(|pieces| pieces.len())))
        };
        compared +=
            usize::from(do_agree(&["branch-and-bound", "rule-search", "rule-sweep"], &format!("{puzzle:?}"), answers));
    }
    assert!(compared > 45, "{compared}");
}

/// The sweep deals its states to buckets only where there are thousands.
#[test]
fn buckets_threads_and_instructions_change_no_digit() {
    for (rule, number) in [("dominating", Number::Any), ("maximal", 20.into()), ("dominating", 15.into())] {
        let mut puzzle = Puzzle::plain(7, 8, knight(), rule);
        puzzle.board.blocked = vec![(2, 3), (5, 5)];
        let problem = puzzle.problem(number);
        let plain = by("rule-profile", 600.0).count(&problem).unwrap();
        for counter in [by("rule-sweep", 600.0).threads(3), knights::internal::portable(by("rule-sweep", 600.0))] {
            assert_eq!({ counter }.count(&problem).unwrap().count(), plain.count(), "{rule}");
        }
    }
}

#[test]
fn a_strip_repeats_what_the_sweep_does() {
    let mut compared = 0;
    for seed in seeds(60) {
        let mut dice = Dice(seed);
        let width = 1 + dice.below(3) as i64;
        let length = 60 + dice.below(70) as i64;
        let is_upright = dice.one_in(3);
        let [rows, columns] = if is_upright { [length, width] } else { [width, length] };
        let mut puzzle = Puzzle::plain(rows, columns, any_kind(&mut dice), dice.pick(&RULES));
        puzzle.board.wrap = dice.pick(&["none", "none", "left-right", "top-bottom", "both"]);
        puzzle.board.only = dice.pick(&[None, None, Some("light"), Some("dark")]);
        if puzzle.rule == "peaceful" || dice.one_in(4) {
            *(if is_upright { &mut puzzle.per_row } else { &mut puzzle.per_column }) = Some(1);
        }
        let problem = puzzle.problem(Number::Any);
        let count = |mut counter: Counter| Some(unless_refused(counter.count(&problem))?.to_string());
        compared += usize::from(do_agree(&["rule-strip", "rule-sweep"], &format!("{puzzle:?}"), count));
    }
    assert!(compared > 15, "{compared}");
}

#[test]
fn the_recurrence_jumps_to_what_the_sweep_reaches() {
    for (rule, only) in
        [("maximal", None), ("dominating", None), ("total-dominating", None), ("dominating", Some("dark"))]
    {
        let kind = if only.is_some() { Kind::new(&[(1, 1)], &[]) } else { knight() };
        let mut puzzle = Puzzle::plain(2, 2001, kind, rule);
        puzzle.board.only = only;
        let problem = puzzle.problem(Number::Any).modulo(1_000_000_000_000);
        let swept = by("rule-sweep", 600.0).count(&problem).unwrap();
        assert_eq!(by("rule-strip", 600.0).count(&problem).unwrap().count(), swept.count(), "{rule}");
    }
}

#[test]
fn a_generating_function_gives_the_counts() {
    for (rows, rule, only, wrap) in
        [(2, "maximal", None, "none"), (2, "dominating", Some("dark"), "none"), (1, "dominating", None, "left-right")]
    {
        let mut puzzle = Puzzle::plain(rows, 1, Kind::new(&[(0, 1), (1, 1)], &[]), rule);
        (puzzle.board.only, puzzle.board.wrap) = (only, wrap);
        let shape = Shape::Rows((rows as u64).into());
        let found = Counter::new().verify(true).generating_function(&puzzle.problem(Number::Any), shape).unwrap();
        let whole = |terms: Vec<knights::Term>| -> Vec<i128> {
            let size = |term: &knights::Term| term.numerator().to_string().parse::<i128>().unwrap();
            terms.iter().map(|term| if term.is_negative() { -size(term) } else { size(term) }).collect()
        };
        let (numerator, denominator) = (whole(found.value().numerator()), whole(found.value().denominator()));
        let mut terms: Vec<i128> = Vec::new();
        for length in 0..40 {
            let earlier: i128 =
                denominator[1..].iter().zip(terms.iter().rev()).map(|(factor, term)| factor * term).sum();
            terms.push(numerator.get(length).unwrap_or(&0) - earlier);
            if length > 0 {
                puzzle.board.columns = length as i64;
                let count = by("rule-profile", 600.0).count(&puzzle.problem(Number::Any)).unwrap();
                assert_eq!(terms[length].to_string(), count.to_string(), "{puzzle:?}");
            }
        }
    }
}

#[test]
fn a_heat_map_adds_up_to_the_distribution() {
    let blocked = |size: &str| {
        let board: knights::Board = size.parse().unwrap();
        let hole = board.square("b2").unwrap();
        Problem::new(board.block([hole]).unwrap()).number(Number::Any)
    };
    let problems = [
        blocked("9"),
        blocked("7").rule(Rule::Dominating),
        blocked("8").rule(Rule::Maximal).piece(Piece::king()),
        blocked("7").piece(Piece::queen()),
        Problem::new("12".parse().unwrap()).number(Number::Any),
    ];
    for problem in problems {
        let mut counter = Counter::new();
        let heatmap = counter.heatmap(&problem).unwrap().into_value();
        let by_number = counter.distribution(&problem).unwrap().into_value();
        let pieces: Natural = (0u64..).zip(&by_number).map(|(k, count)| count * &Natural::from(k)).sum();
        assert_eq!(heatmap.rows().flatten().sum::<Natural>(), pieces);
        assert_eq!(*heatmap.placements(), by_number.iter().sum::<Natural>());
    }
}

#[test]
fn an_army_has_a_heat_map() {
    for size in ["3x4", "30"] {
        let problem = Problem::new(size.parse().unwrap()).army("KN".parse().unwrap());
        let heatmap = Counter::new().heatmap(&problem).unwrap().into_value();
        // From a corner, a king and a knight together attack five squares.
        let squares = problem.board().free_squares().to_u64().unwrap();
        assert!(heatmap.rows().next().unwrap()[0].equals(2 * (squares - 6)), "{size}");
    }
}

#[test]
fn a_cut_finds_what_the_sweep_does() {
    for seed in seeds(20) {
        let mut dice = Dice(seed);
        let kind = Kind::new(&[dice.pick(&[(1, 2), (0, 1), (1, 1), (1, 3)])], &[]);
        let puzzle = Puzzle::plain(5, 30, kind, "peaceful");
        let weights = puzzle.random_weights(&mut dice);
        let problem = weighted(puzzle.problem(Number::Any), &weights);
        let cut = by("cut", 600.0).optimal_placement(&problem, Goal::Max).unwrap().into_value().unwrap();
        let swept = by("rule-sweep", 600.0).optimum(&problem, Goal::Max).unwrap().into_value().unwrap();
        let pieces = cells(cut.position().unwrap());
        assert!(puzzle.is_placement(&pieces));
        assert_eq!([cut.to_string(), weight_of(&pieces, &weights).to_string()], [swept.to_string(), swept.to_string()]);
    }
}

#[test]
fn a_loose_draft_gives_its_first_solutions_and_can_be_interrupted() {
    let mut puzzle = Puzzle::plain(14, 14, Kind::new(&[(0, 1), (1, 1)], &[]), "peaceful");
    (puzzle.per_row, puzzle.per_column) = (Some(3), Some(3));
    let mut counter = Counter::new();
    let problem = puzzle.problem(Number::Any);
    let first: Vec<_> = counter.placements(&problem).unwrap().take(3).map(|found| cells(&found.unwrap())).collect();
    assert!(first.len() == 3 && first.is_sorted() && first.iter().all(|pieces| puzzle.is_placement(pieces)));

    let mut positions = counter.placements(&problem).unwrap();
    let attempts = std::iter::from_fn(|| positions.next_while(|| false));
    assert_eq!(attempts.flatten().take(3).map(|found| cells(&found)).collect::<Vec<_>>(), first);
}

#[test]
fn samples_are_uniform_by_each_route() {
    let rooks = Puzzle::plain(3, 4, Kind::new(&[], &[(0, 1)]), "peaceful");
    let mut blocked_rooks = Puzzle { placed: vec![(1, 1)], ..Puzzle::plain(4, 4, rooks.kind.clone(), "peaceful") };
    blocked_rooks.board.blocked = vec![(2, 2)];
    let covers = Puzzle::plain(3, 4, knight(), "maximal");
    for (puzzle, number) in [(rooks, 3.into()), (blocked_rooks, 3.into()), (covers, Number::Any)] {
        let problem = puzzle.problem(number);
        let placements = knights::count(&problem).unwrap().count().to_usize().unwrap();
        let mut times = BTreeMap::new();
        for sample in Counter::new().samples(&problem, 7).unwrap().take(400 * placements) {
            *times.entry(cells(&sample.unwrap())).or_insert(0) += 1;
        }
        assert!(times.len() == placements && times.keys().all(|pieces| puzzle.is_placement(pieces)));
        // That is five standard deviations.
        assert!(times.values().all(|times| (300..500).contains(times)), "{times:?}");
    }
}

#[test]
fn pieces_are_sampled_on_large_boards() {
    for (size, piece, number) in [
        ("100", Piece::knight(), 100),
        ("20", Piece::rook(), 20),
        ("5000", Piece::rook(), 5000),
        ("1000000", Piece::queen(), 9),
    ] {
        let problem = Problem::new(size.parse().unwrap()).piece(piece).number(number);
        let mut counter = Counter::new();
        let sample = counter.samples(&problem, 0).unwrap().next().unwrap().unwrap();
        assert!(counter.judge(&sample, &problem).unwrap().is_valid(), "{size}");
    }
}
