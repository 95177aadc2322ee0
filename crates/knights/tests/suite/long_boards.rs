//! Armies and compound pieces on long narrow boards, where counts are interpolated or the board is shortened. They are
//! compared with a count that visits every column.

use knights::{Boards, Counter, Entries, Error, Shape, Table};
use proptest::{prelude::*, sample::select};

use crate::{
    asking::{count, pinned, problem, problem_on, unless_refused},
    random::seeded,
    reference::{board::Kind, strip::Strip},
};

/// Several times as long as any board through which these counts are fitted.
const LONG: usize = 120;

fn kinds() -> impl Strategy<Value = Kind> {
    let leaps = select(vec![&[][..], &[(0, 1)], &[(0, 2)], &[(1, 1)], &[(1, 2)], &[(0, 1), (1, 1)], &[(0, 3), (1, 1)]]);
    let rides = select(vec![&[][..], &[], &[], &[(0, 1)], &[(0, 1)], &[(1, 1)], &[(1, 2)], &[(0, 1), (1, 1)]]);
    let kinds = (leaps, rides).prop_map(|(leaps, rides)| Kind::new(leaps, rides));
    kinds.prop_map(|kind| if kind == Kind::new(&[], &[]) { Kind::new(&[(0, 1)], &[]) } else { kind })
}

/// A leaper and the rider of the same steps.
fn relatives() -> impl Strategy<Value = (Kind, Option<Kind>)> {
    let steps = select(vec![&[(0, 1)][..], &[(0, 1)], &[(1, 1)], &[(1, 2)], &[(0, 1), (1, 1)]]);
    steps.prop_map(|steps| (Kind::new(steps, &[]), Some(Kind::new(&[], steps))))
}

fn strips() -> impl Strategy<Value = Strip> {
    let kinds = prop_oneof![2 => (kinds(), proptest::option::weighted(0.6, kinds())), 1 => relatives()];
    (1..=3i64, kinds, 2..=3usize, prop::bool::weighted(0.2)).prop_map(|(rows, (first, second), number, only_dark)| {
        let second = second.filter(|kind| *kind != first).map(|kind| (kind, 1));
        Strip { rows, army: [(first, number)].into_iter().chain(second).collect(), only_dark }
    })
}

fn assert_counts(strip: &Strip, expected: &[u128]) {
    let options = strip.options();
    let mut counters = [Counter::new(), Counter::new().verify(true), pinned("search", 1.0), pinned("strip", 1.0)];
    for columns in (1..=24).chain([LONG - 1, LONG]) {
        let mut boards = vec![format!("{}x{columns}", strip.rows)];
        // Turning the board can swap its colours.
        if !strip.only_dark {
            boards.push(format!("{columns}x{}", strip.rows));
        }
        for board in boards {
            let text = format!("{board} {options}");
            for (index, counter) in counters.iter_mut().enumerate() {
                let answer = unless_refused(counter.count(&problem(&text)));
                assert!(answer.is_some() || index >= 2, "{text} is refused");
                assert!(answer.is_none_or(|answer| answer.count().to_u128() == Some(expected[columns])), "{text}");
            }
        }
    }
}

fn assert_formula(strip: &Strip, expected: &[u128]) {
    let family = problem(&format!("1 {}", strip.options()));
    let rows = Shape::Rows((strip.rows as u64).into());
    let formula = Counter::new().formula(&family, rows).unwrap().into_value();
    let from = formula.cases()[0].valid_from()[0].to_usize().unwrap();
    for (columns, &count) in expected.iter().enumerate().skip(from) {
        assert_eq!(formula.evaluate([columns as u64]).unwrap().to_u128(), Some(count), "{strip:?}: {columns}");
    }
}

/// A long table continues by differences from where it says that the counts are a polynomial.
fn assert_table(strip: &Strip, expected: &[u128]) {
    let options = strip.options();
    let ask = move |board| Ok::<_, Error>(problem_on(board, &options));
    let rows = Boards::Rows((strip.rows as u64).into());
    let mut table = Table::new(1.into()..=(LONG as u64).into(), rows, Entries::Count, ask).unwrap();
    let Some((from, degree)) = table.polynomial() else { return assert!(strip.only_dark) };
    let mut differences: Vec<i128> = expected[from.to_usize().unwrap()..].iter().map(|&count| count as i128).collect();
    for _ in 0..=degree {
        differences = differences.windows(2).map(|pair| pair[1] - pair[0]).collect();
    }
    assert!(differences.len() > LONG / 2 && differences.iter().all(|&difference| difference == 0), "{strip:?}");
}

fn assert_strip(strip: &Strip) {
    let expected = strip.counts(LONG as i64);
    assert_counts(strip, &expected);
    assert_formula(strip, &expected);
    assert_table(strip, &expected);
}

proptest! {
    #![proptest_config(seeded(30))]

    #[test]
    fn counts_formulas_and_tables(strip in strips()) {
        assert_strip(&strip);
    }
}

#[test]
fn a_leap_that_another_kind_rides() {
    let (wazir, rook) = (Kind::new(&[(0, 1)], &[]), Kind::new(&[], &[(0, 1)]));
    for (rows, wazirs) in [(2, 3), (2, 5), (3, 2)] {
        assert_strip(&Strip { rows, army: vec![(wazir.clone(), wazirs), (rook.clone(), 1)], only_dark: false });
    }
    assert_eq!(count("2x9 army=5wazirs,1rook"), "8");
    assert_eq!(count("2x1000 army=5wazirs,1rook"), "16091686187626560");
}

/// A kind without pieces must not hide the leaps of the others either.
#[test]
fn a_kind_without_pieces() {
    let formula = |options| Counter::new().formula(&problem(options), Shape::Square).unwrap().into_value();
    let with_rider = formula("1 army=2(0,4),0(ride:0,4)");
    let alone = formula("1 piece=0,4");
    for side in 4..20u64 {
        assert_eq!(with_rider.evaluate([side]).unwrap(), alone.evaluate([side]).unwrap());
    }
}

/// Walks never shorten a board, so they check the threshold for boards that close on themselves.
#[test]
fn shortened_cylinders_agree_with_walks() {
    for options in ["k=2", "k=3 piece=king", "k=4", "k=3 piece=0,3+1,1 only=dark", "k=4 piece=wazir block=1:1"] {
        for rows in (6..=40).chain([1000, 1001]) {
            let problem = problem(&format!("{rows}x3 wrap=top-bottom {options}"));
            let [shortened, walks] = ["strip", "walks"].map(|method| pinned(method, 5.0).count(&problem).unwrap());
            assert_eq!(shortened.count(), walks.count(), "{rows} rows, {options}");
        }
    }
}
