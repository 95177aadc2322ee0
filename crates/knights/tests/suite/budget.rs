//! Refusals, progress and cancelling.

use std::{cell::Cell, ops::ControlFlow, rc::Rc};

use knights::{Counter, Error, ErrorKind, Goal, Natural, Problem, Regions, Remedy, Shape, internal::dry_run};

use crate::asking::{Maxima, problem};

#[test]
fn hopeless_questions_are_refused() {
    let (huge, long) = ("9".repeat(30), "7".repeat(100));
    for text in [
        "100 k=any".into(),
        "1000 k=40".into(),
        format!("{long} k={huge}"),
        format!("1x{long} k={huge} mod=7"),
        format!("1x{huge} k={huge} labelled"),
        format!("1x{long} k=any"),
        format!("3x{long} k=any"),
        format!("{long} k=20 piece=1000000,1000001"),
        "30 k=any wrap=both".into(),
    ] {
        assert_eq!(knights::count(&problem(&text)).unwrap_err().kind(), ErrorKind::OverBudget, "{text}");
    }
    assert_eq!(Counter::new().distribution(&problem(&long)).unwrap_err().kind(), ErrorKind::OverBudget);
    assert_eq!(
        Counter::new().formula(&problem(&format!("1 k={huge}")), Shape::Square).unwrap_err().kind(),
        ErrorKind::OverBudget
    );
    assert_eq!(
        Counter::new().most_pieces(&problem(&format!("{long} block=a1"))).unwrap_err().kind(),
        ErrorKind::OverBudget
    );
}

#[test]
fn a_formula_is_refused_if_its_boards_together_pass_the_budget() {
    let (queens, mut counter) = (problem("1 k=4 piece=queen"), Counter::new().max_seconds(0.25));
    dry_run(&mut counter, &problem("30 k=4 piece=queen")).unwrap();
    assert_eq!(counter.formula(&queens, Shape::Square).unwrap_err().kind(), ErrorKind::OverBudget);
}

#[test]
fn a_refusal_names_what_would_work() {
    let refusal = |mut counter: Counter, text| counter.count(&problem(text)).unwrap_err().remedies().to_vec();
    assert!(refusal(Counter::new(), "4x1000000000000 k=any").contains(&Remedy::Modulus));
    assert!(!refusal(Counter::new(), "100 k=any").contains(&Remedy::Modulus));
    assert_eq!(
        refusal(Counter::new().max_seconds(0.01), "16 k=any")[0],
        Remedy::Budget { more_work: true, bytes: None }
    );
    assert!(matches!(
        refusal(Counter::new().max_memory(1 << 20), "16 k=any")[0],
        Remedy::Budget { bytes: Some(_), .. }
    ));
    assert_eq!(refusal(Counter::new().verify(true), "4x1000000000000 k=any mod=7")[0], Remedy::NoCheck);
}

#[test]
fn lifting_the_limit_on_work_buys_no_hopeless_plan() {
    let forced = || Counter::new().max_seconds(f64::INFINITY);
    for text in ["14 k=any", "13 k=30"] {
        let error = dry_run(&mut forced().max_memory(1 << 20), &problem(text)).unwrap_err();
        let [Remedy::Budget { more_work: false, bytes: Some(bytes) }] = error.remedies()[..1] else {
            panic!("{text}: {error:?}")
        };
        assert_eq!(dry_run(&mut Counter::new().max_memory(bytes), &problem(text)), Ok(()), "{text}");
    }
    assert!(dry_run(&mut forced(), &problem("30 k=30 piece=queen")).is_err());
    assert_eq!(dry_run(&mut forced(), &problem("21 k=21 piece=queen")), Ok(()));
}

/// Asks a question under so much memory, and then as each of its refusal's remedies has it. Gives those remedies.
fn follow_remedies(text: &str, bytes: u64, ask: impl Fn(&mut Counter, &Problem) -> Result<(), Error>) -> Vec<Remedy> {
    let error = ask(&mut Counter::new().max_memory(bytes), &problem(text)).unwrap_err();
    for &remedy in error.remedies() {
        let mut counter = Counter::new().max_memory(bytes);
        let mut asked = problem(text);
        match remedy {
            Remedy::Budget { more_work, bytes: more } => {
                counter = counter.max_memory(more.unwrap_or(bytes));
                if more_work {
                    counter = counter.max_seconds(f64::INFINITY);
                }
            }
            Remedy::Modulus => asked = asked.modulo(1_000_000_007u64),
            Remedy::Pieces(k) => asked = asked.number(k),
            Remedy::Board([rows, columns]) => {
                asked = problem(&format!("{rows}x{columns} {}", text.split_once(' ').unwrap().1));
            }
            Remedy::PiecesAndSide(n) => asked = problem(&format!("{n} {}", text.split_once(' ').unwrap().1)).number(n),
            _ => panic!("{text}: {remedy}"),
        }
        // Work that has made any progress has been accepted, and need not be waited for.
        let mut counter = counter.on_progress(|progress| {
            if progress.fraction() > 0.0 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        let outcome = ask(&mut counter, &asked).map_err(|error| error.kind());
        assert!(matches!(outcome, Ok(()) | Err(ErrorKind::Cancelled)), "{text}: {remedy}");
    }
    error.remedies().to_vec()
}

#[test]
fn a_puzzle_that_could_only_be_tried_is_no_remedy() {
    let count = |counter: &mut Counter, problem: &Problem| counter.count(problem).map(drop);
    let remedies = follow_remedies("39 k=any per-row=1 piece=camel", 4 << 30, count);
    assert!(matches!(remedies[..], [Remedy::Board([side, _])] if side < 25), "{remedies:?}");
}

#[test]
fn n_queens_are_advised_fewer_queens_on_a_smaller_board() {
    let count = |counter: &mut Counter, problem: &Problem| counter.count(problem).map(drop);
    let remedies = follow_remedies("22 k=22 piece=queen", 4 << 30, count);
    assert!(matches!(remedies[1], Remedy::PiecesAndSide(16..=20)), "{remedies:?}");
}

#[test]
fn heat_maps_and_covers_are_advised_a_smaller_board() {
    let has_board = |remedies: Vec<Remedy>| remedies.iter().any(|remedy| matches!(remedy, Remedy::Board([6..20, _])));
    let heatmap = |counter: &mut Counter, problem: &Problem| counter.heatmap(problem).map(drop);
    assert!(has_board(follow_remedies("35 k=any piece=zebra", 1 << 30, heatmap)));
    let count = |counter: &mut Counter, problem: &Problem| counter.count(problem).map(drop);
    assert!(has_board(follow_remedies("40 k=any rule=dominating", 16 << 30, count)));
}

#[test]
fn a_sweep_of_known_cost_does_not_wait_for_an_open_ended_search() {
    // Each row has a wazir in another column than the row before.
    let expected = (1..100).fold(Natural::from(100), |ways, _| ways * 99);
    let answer = Counter::new().max_seconds(20.0).count(&problem("100 k=any piece=wazir per-row=1")).unwrap();
    assert_eq!(*answer.count(), expected);
}

#[test]
fn a_loose_star_puzzle_is_refused_with_a_pointer_to_the_list() {
    let columns = Regions::new((0..26).map(|_| (0..26).map(|column| Some(column.to_string())))).unwrap();
    let puzzle = problem("26 k=any piece=king per-row=1").per_column(1).regions(columns);
    assert!(Counter::new().count(&puzzle).unwrap_err().remedies().contains(&Remedy::FirstTwo));
    assert!(Counter::new().heatmap(&puzzle).unwrap_err().remedies().contains(&Remedy::FirstTwo));
    assert_eq!(Counter::new().placements(&puzzle).unwrap().take(2).filter(Result::is_ok).count(), 2);
}

#[test]
fn the_heat_map_of_one_piece_needs_no_counts() {
    let found = Counter::new().max_seconds(1.0).heatmap(&problem("1000 k=1 piece=queen block=1:2")).unwrap();
    assert!(found.value().placements().equals(999_999));
    assert_eq!(found.value().rows().next().unwrap()[..3], [1, 0, 1].map(Natural::from));
}

#[test]
fn the_smaller_board_for_a_list_is_one_whose_number_of_pieces_can_be_found() {
    let list = |counter: &mut Counter, problem: &Problem| counter.placements(problem).map(drop);
    for text in ["40 k=min rule=dominating", "25 k=max wrap=both"] {
        assert!(matches!(follow_remedies(text, 4 << 30, list)[..], [Remedy::Board(_)]), "{text}");
    }
}

#[test]
fn looking_for_remedies_does_none_of_the_refused_work() {
    // Finding the most pieces comes first, and would take weeks. If it is begun, it is cancelled after some reports.
    let mut reports = 0;
    let mut counter = Counter::new().on_progress(move |progress| {
        reports += u32::from(progress.fraction() > 0.0);
        if reports > 200 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    });
    let error = counter.heatmap(&problem("17 k=max wrap=both block=a1")).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::OverBudget);
    assert!(matches!(error.remedies()[0], Remedy::Budget { more_work: true, .. }), "{error}");
}

#[test]
fn the_memory_for_planning_is_not_given_as_enough_for_the_answer() {
    let error = Counter::new().max_memory(200 << 10).count(&problem("429 k=any")).unwrap_err();
    assert!(
        error.to_string().starts_with("this is out of reach: no method that can be planned within 200 KiB"),
        "{error}"
    );
    assert!(!error.remedies().iter().any(|remedy| matches!(remedy, Remedy::Budget { .. })));
}

#[test]
fn a_small_budget_is_enough_for_a_board_that_falls_apart() {
    let long_leaps = problem("5x176 only=dark block=2:2 piece=0,4");
    assert_eq!(
        Counter::new().max_memory(9 << 20).distribution(&long_leaps).map(|counts| counts.value().len()),
        Ok(221)
    );
}

#[test]
fn setting_up_planning_and_looking_for_remedies_can_be_cancelled() {
    let queens: Vec<String> = (1..=1000).map(|row| format!("queen@{row}:{}", 2 * row)).collect();
    let placed = format!("4096 k=1002 piece=queen place={}", queens.join(";"));
    // Each of these would be refused or answered, had the callback been asked only when the count starts.
    for text in [&placed, "40 k=any", "40x41 k=max up-to=rotation"] {
        let mut counter = Counter::new().on_progress(|_| ControlFlow::Break(()));
        assert_eq!(counter.count(&problem(text)).unwrap_err().kind(), ErrorKind::Cancelled);
    }
    let hopeless = problem("40 k=any");
    let calls = Cell::new(0);
    let breaking_at = |last: usize| {
        calls.set(0);
        let calls = &calls;
        Counter::new().on_progress(move |_| {
            calls.set(calls.get() + 1);
            if calls.get() == last { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        })
    };
    dry_run(&mut breaking_at(0), &hopeless).unwrap_err();
    let first_of_the_remedies = calls.get() + 1;
    assert_eq!(breaking_at(first_of_the_remedies).count(&hopeless).unwrap_err().kind(), ErrorKind::Cancelled);
    assert_eq!(calls.get(), first_of_the_remedies);
}

#[test]
fn a_minimum_cover_is_refused_only_if_its_bound_is_weak() {
    let fewest = |text: &str| Counter::new().max_seconds(5.0).optimum(&problem(text), Goal::Min);
    // The board is far too wide for a sweep, but the dual bound is nearly as large as a first cover.
    assert!(fewest("13 k=any piece=zebra rule=dominating").is_ok());
    // Here the gap is wide. It is refused at once, and not stopped later.
    let error = fewest("30 k=any rule=dominating").unwrap_err();
    assert!(error.to_string().starts_with("this is out of reach"), "{error}");
}

#[test]
fn long_products_move_the_progress_and_can_be_cancelled() {
    for text in ["1x2000000 k=2000000 labelled", "1x20000000 k=2000000", "1000000 k=1000000 piece=rook"] {
        let mut counter = Counter::new().on_progress(|progress| match progress.fraction() {
            0.0 => ControlFlow::Continue(()),
            _ => ControlFlow::Break(()),
        });
        assert_eq!(counter.count(&problem(text)).unwrap_err().kind(), ErrorKind::Cancelled, "{text}");
    }
}

#[test]
fn a_matching_is_verified_by_its_certificate_at_any_size() {
    for (text, most) in [("30 block=a1,c4", 449), ("300 block=a1,c3", 45000), ("200x301 piece=zebra block=a1", 30100)] {
        let found = Counter::new().verify(true).optimum(&problem(text), Goal::Max).unwrap();
        assert_eq!(found.value().as_ref().unwrap().magnitude(), most.into(), "{text}");
        assert!(found.verification().unwrap().ends_with("a certificate that no more fit agree"), "{text}");
    }
}

#[test]
fn a_check_is_independent_or_says_what_it_shares() {
    for (text, ending) in [
        ("8", " agree"),
        ("10000000000", " agree"),
        ("8 k=any", " agree"),
        ("7 army=K,Q,N walls block=d4 wrap=both", " agree; they share the code that follows a piece's moves"),
        ("8 k=3 place=knight@a1", " agree; they share the handling of the placed pieces"),
        ("8 up-to=symmetry", "the average over the symmetries"),
        ("1000 k=6", " agree; they share the conversion of the series to counts"),
    ] {
        let verification = Counter::new().verify(true).count(&problem(text)).unwrap().verification().unwrap();
        assert!(verification.ends_with(ending), "{text}: {verification}");
    }
}

#[test]
fn progress_comes_on_the_calling_thread_and_can_cancel() {
    for text in ["17 k=any", "1000 k=13", "100 k=13 wrap=both", "11 k=any wrap=both"] {
        // An `Rc` is neither `Send` nor `Sync`.
        let latest = Rc::new(Cell::new(0.0));
        let seen = latest.clone();
        let mut counter = Counter::new().on_progress(move |progress| {
            let is_first = seen.replace(progress.fraction().max(1e-9)) == 0.0;
            if is_first { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        });
        assert_eq!(counter.count(&problem(text)).unwrap_err().kind(), ErrorKind::Cancelled, "{text}");
        assert!(latest.get() > 0.0 && latest.get() < 1.0);
        latest.set(0.0);
        assert_eq!(counter.count(&problem("8")).unwrap().count().to_string(), "1848");
    }
}

/// The memory is that of the states and their numbers, which no machine changes; these sizes were measured.
#[test]
fn estimates_of_memory_are_near_the_truth() {
    for (text, megabytes) in [
        ("17 k=any", 206),
        ("19 k=any", 1230),
        ("20 k=any", 2770),
        ("18 k=any wrap=cylinder", 496),
        // By residues, which is the least that it can do with.
        ("18 k=18", 1200),
        ("1000 k=15", 630),
    ] {
        let fits = |megabytes: u64| dry_run(&mut Counter::new().max_memory(megabytes << 20), &problem(text)).is_ok();
        assert!(fits(3 * megabytes) && !fits(megabytes / 3), "{text}");
    }
}
