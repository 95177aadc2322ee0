//! Methods against each other where brute force cannot go, above all on both sides of each threshold.

use dashu_int::UBig;
use knights::{
    Counter,
    internal::{method_names, portable},
};
use proptest::prelude::*;

use crate::{
    asking::{count, count_by, problem, unless_refused},
    random::{armies, boards, exactly, kinds, leapers, one_kind, riders, seeded, sides, up_to_symmetry, with_placed},
    reference::case::Wanted,
};

fn assert_agree(text: &str, methods: &[&str]) {
    let answers: Vec<_> = methods.iter().map(|&method| count_by(method, text, 60.0)).collect();
    assert!(answers[0].is_some() && answers.iter().all(|answer| *answer == answers[0]), "{text}: {answers:?}");
}

fn big(text: &str) -> UBig {
    count(text).parse().unwrap()
}

/// Asserts that the planner and every method that is quick give one answer, and returns how many methods gave it.
fn methods_in_agreement(text: &str, seconds: f64) -> usize {
    let planned = unless_refused(Counter::new().max_seconds(seconds).count(&problem(text)));
    let pinned = method_names().into_iter().filter_map(|method| Some((method, count_by(method, text, seconds)?)));
    let mut answers: Vec<_> = pinned.collect();
    // The planner uses one of the methods, so it is not another one.
    let methods = answers.len();
    answers.extend(planned.map(|answer| ("the planner", answer.to_string())));
    assert!(answers.iter().all(|(_, answer)| *answer == answers[0].1), "{text}: {answers:?}");
    methods
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn few_leapers_on_middling_boards(case in with_placed(one_kind(boards((1..60i64, 1..12i64)), leapers(), exactly(2..=6)))) {
        prop_assume!(methods_in_agreement(&case.to_string(), 0.02) >= 2);
    }

    #[test]
    fn few_riders_on_middling_boards(case in with_placed(one_kind(boards(sides(16)), riders(), exactly(2..=5)))) {
        prop_assume!(methods_in_agreement(&case.to_string(), 0.02) >= 2);
    }

    #[test]
    fn armies_of_leapers_by_walks_and_by_search(case in with_placed(armies(boards(sides(14)), leapers(), 4))) {
        let answers = ["walks", "search"].map(|method| count_by(method, &case.to_string(), 0.2));
        prop_assume!(answers.iter().all(Option::is_some));
        prop_assert_eq!(&answers[0], &answers[1]);
    }

    #[test]
    fn classes_on_middling_boards(case in up_to_symmetry(with_placed(prop_oneof![
        one_kind(boards(sides(16)), kinds(), exactly(1..=5)),
        armies(boards(sides(12)), kinds(), 4),
    ]))) {
        prop_assume!(methods_in_agreement(&case.to_string(), 0.03) >= 2);
    }

    #[test]
    fn any_number_on_long_strips(
        case in one_kind(boards((40..900i64, 1..4i64)), leapers(), Just(Wanted::Any)),
        modulus in proptest::option::of(1..u64::MAX),
    ) {
        let text = format!("{case}{}", modulus.map_or(String::new(), |modulus| format!(" mod={modulus}")));
        let expected = count_by("profile", &text, 0.05);
        prop_assume!(expected.is_some());
        prop_assert_eq!(Some(count(&text)), expected);
    }
}

#[test]
fn walks_on_orbits_agree_with_a_second_method() {
    for text in ["24 k=5", "23 k=5 piece=king block=l12", "24x41 k=5 only=dark", "21 army=2K,2N"] {
        let problem = problem(&format!("{text} up-to=symmetry"));
        let verification = Counter::new().verify(true).count(&problem).unwrap().verification().unwrap();
        assert!(verification.contains("a product of walks"), "{text}: {verification}");
    }
}

#[test]
fn boxes_and_walks_agree_around_the_linear_range() {
    for (piece, reach, most) in
        [("knight", 2, 7), ("king", 1, 7), ("wazir", 1, 9), ("camel", 3, 4), ("1,2+0,1+1,1", 2, 4)]
    {
        for k in 2..=most {
            let linear = reach * (k - 1);
            for (rows, columns) in [(linear - 1, linear + 2), (linear, linear), (linear + 1, 1000), (3, linear + 1)] {
                assert_agree(&format!("{}x{columns} k={k} piece={piece}", rows.max(1)), &["boxes", "walks"]);
            }
        }
    }
    assert_agree("23x31 k=9", &["boxes", "walks"]);
}

#[test]
fn shortened_strips_and_walks_agree_at_every_length() {
    for options in [
        "",
        "wrap=top-bottom",
        "wrap=both only=dark",
        "piece=king only=light",
        "block=1:1,a1",
        "wrap=both block=a2",
        "wrap=top-bottom block=1:1,a2,2:3 only=light",
    ] {
        for rows in 2..=48 {
            assert_agree(&format!("{rows}x5 k=4 {options}"), &["strip", "walks"]);
        }
    }
}

#[test]
fn walks_widen_their_arithmetic() {
    // On one row a wazir's bound passes 64 bits at 26 pieces, and 128 at 49.
    for k in [24, 25, 26, 27, 47, 48, 49, 50, 60] {
        assert_agree(&format!("1x1000000 k={k} piece=wazir block=1:500"), &["walks", "strip"]);
    }
}

#[test]
fn boxes_widen_their_arithmetic() {
    for k in [15, 16, 17, 30] {
        assert_agree(&format!("4x1000000 k={k}"), &["boxes", "strip"]);
    }
}

#[test]
fn jumps_match_plain_sweeps() {
    for text in
        ["3x30000", "4x9000 mod=720", "2x20001 wrap=both", "3x9001 piece=king only=dark", "3x20000 block=a1,2:9000"]
    {
        assert_agree(&format!("{text} k=any"), &["strip", "profile"]);
    }
}

#[test]
fn residues_match_exact_counts() {
    for text in
        ["8x200 k=any", "5x3000 k=any", "6x100 k=20", "1000000000000x999 k=6", "1x5000 k=700", "7 k=any wrap=both"]
    {
        let exact = big(text);
        for modulus in ["1", "720", "1000000007", "18446744073709551616", "1000000000000000000000000000000"] {
            assert_eq!(big(&format!("{text} mod={modulus}")), &exact % modulus.parse::<UBig>().unwrap(), "{text}");
        }
    }
}

#[test]
fn threads_and_instruction_sets_give_the_same_digits() {
    for text in [
        "12 k=any",
        "10 k=20",
        "1000 k=9",
        "7 k=any wrap=both",
        "100 k=7 wrap=cylinder",
        "9x40 k=any mod=97",
        "11 k=11 piece=queen",
        "9 k=any piece=amazon",
        "7 army=2K,Q,B",
    ] {
        let counters = [1, 3]
            .into_iter()
            .flat_map(|threads| [Counter::new().threads(threads), portable(Counter::new().threads(threads))]);
        let answers: Vec<_> =
            counters.map(|mut counter| counter.count(&problem(text)).unwrap().count().clone()).collect();
        assert!(answers.iter().all(|answer| *answer == answers[0]), "{text}");
    }
    let distribution = |mut counter: Counter| counter.distribution(&problem("10")).unwrap().into_value();
    assert_eq!(distribution(portable(Counter::new())), distribution(Counter::new()));
}

#[test]
fn a_counter_s_memory_never_changes_an_answer() {
    let mut counter = Counter::new();
    for length in [30, 7, 31, 8, 100, 5000, 29, 1, 5001, 100] {
        for options in [
            "k=any",
            "k=any mod=1000",
            "k=9",
            "k=4",
            "k=3 wrap=both",
            "k=any piece=king only=dark",
            "k=3 piece=5,9",
            "k=any block=1:1",
            "k=any block=a1",
            "k=9 wrap=both only=dark",
            "k=12 block=a1,1:1 mod=97",
            "k=3 piece=queen",
            "k=3 piece=bishop only=dark mod=97",
            "army=K,2N",
            "army=2K,N wrap=both block=1:1",
            "k=3 up-to=symmetry",
        ] {
            for text in [format!("5x{length} {options}"), format!("{length}x4 {options}")] {
                assert_eq!(counter.count(&problem(&text)).unwrap().count().to_string(), count(&text), "{text}");
            }
        }
    }
}

/// Big multiplication is the one step that no second method avoids, so it is checked by casting out primes.
#[test]
fn the_longest_sides_are_right_modulo_primes() {
    let side =
        |seed: usize| (0..100_000).map(|i| char::from(b'1' + ((i * i + seed) % 1009 % 9) as u8)).collect::<String>();
    let (rows, columns) = (side(1), side(2));
    let answer = count(&format!("{rows}x{columns} labelled"));
    for prime in [1_000_000_007i128, 998_244_353, 2_147_483_647] {
        let residue = |digits: &str| digits.bytes().fold(0, |sum, digit| (sum * 10 + i128::from(digit - b'0')) % prime);
        let (r, c) = (residue(&rows), residue(&columns));
        let expected = r * c * (r * c - 1) - 4 * ((r - 1) * (c - 2) + (r - 2) * (c - 1));
        assert_eq!(residue(&answer), expected.rem_euclid(prime));
    }
}

#[test]
fn leaps_of_any_length() {
    // Scaling the leap and the board by s leaves s² separate copies of the board.
    let scale = UBig::from(10u8).pow(30);
    let text = |k| format!("{}x{} piece={scale},{} k={k}", &scale * 8u8, &scale * 8u8, &scale * 2u8);
    let (copies, [z1, z2, z3]) = (scale.sqr(), [1, 2, 3].map(|k| big(&format!("8 k={k}"))));
    let (two, three) = (&copies * (&copies - 1u8), &copies * (&copies - 1u8) * (&copies - 2u8));
    assert_eq!(big(&text(2)), &copies * &z2 + &two / 2u8 * z1.sqr());
    assert_eq!(big(&text(3)), copies * z3 + two * z2 * &z1 + three / 6u8 * z1.pow(3));
}
