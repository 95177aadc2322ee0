//! Empty boards, single lines, no pieces and far too many, by the planner and by each method that answers.

use knights::{Counter, Natural, Piece, internal::method_names};

use crate::asking::{Maxima, count, count_by, pinned, problem, unless_refused};

fn assert_counts(text: &str, expected: &str) {
    assert_eq!(count(text), expected, "{text}");
    for method in method_names() {
        assert!(count_by(method, text, 0.02).is_none_or(|answer| answer == expected), "{text} by {method}");
    }
}

#[test]
fn a_board_without_a_free_square_has_only_the_empty_placement() {
    let boards = [
        "0",
        "0x5",
        "5x0",
        "0x1000000000000",
        "2000000000x0",
        "2 block=a1,a2,b1,b2",
        "1 only=light",
        "1x2 only=dark block=a1 walls",
    ];
    for (board, piece) in
        boards.into_iter().flat_map(|board| ["knight", "king", "queen", "rook", "bishop"].map(|piece| (board, piece)))
    {
        for options in ["", "wrap=both", "only=dark", "up-to=symmetry"] {
            let text = format!("{board} piece={piece} {options}");
            for (number, expected) in [
                ("k=0", 1),
                ("k=1", 0),
                ("k=2", 0),
                ("k=3", 0),
                ("k=any", 1),
                ("k=max", 1),
                ("army=K,N", 0),
                ("army=0K,0Q", 1),
            ] {
                let text = format!("{text} {number}");
                assert_counts(&text, &expected.to_string());
                let (mut counter, problem) = (Counter::new().verify(true), problem(&text));
                assert!(counter.count(&problem).expect(&text).count().equals(expected as u64), "{text}");
                assert_eq!(counter.placements(&problem).expect(&text).count(), expected, "{text}");
                assert_eq!(counter.samples(&problem, 0).expect(&text).take(1).count(), expected, "{text}");
                assert_eq!(counter.nth_placement(&problem, 0).expect(&text).iter().count(), expected, "{text}");
            }
            let counters = method_names().into_iter().map(|method| pinned(method, 0.02));
            for mut counter in counters {
                assert!(
                    unless_refused(counter.distribution(&problem(&text)))
                        .is_none_or(|counts| *counts.value() == [1.into()]),
                    "{text}"
                );
                assert!(
                    unless_refused(counter.maximum_placement(&problem(&text)))
                        .is_none_or(|position| position.pieces().is_empty()),
                    "{text}"
                );
            }
            assert_eq!(Counter::new().distribution(&problem(&text)).unwrap().into_value(), [1.into()], "{text}");
            assert_eq!(Counter::new().most_pieces(&problem(&text)), Ok(0.into()), "{text}");
        }
    }
}

#[test]
fn no_piece_or_one_on_a_huge_board() {
    let side = format!("1{}", "0".repeat(30));
    for piece in Piece::named() {
        for options in ["", "wrap=both"] {
            assert_counts(&format!("{side} piece={piece} k=0 {options}"), "1");
            assert_counts(&format!("{side} piece={piece} k=1 {options}"), &format!("1{}", "0".repeat(60)));
            assert_counts(&format!("{side} piece={piece} k=1 block=a1 walls {options}"), &"9".repeat(60));
        }
    }
}

#[test]
fn far_too_many_pieces_have_no_placement() {
    // Among them are numbers that a machine word would take for 0, 2 or -1.
    for k in [
        "65",
        "256",
        "4294967298",
        "18446744073709551615",
        "18446744073709551616",
        "18446744073709551618",
        &"9".repeat(60),
    ] {
        for options in [
            "",
            "piece=queen",
            "piece=rook",
            "piece=bishop",
            "piece=nightrider",
            "labelled mod=7",
            "up-to=symmetry",
            "place=knight@a1",
        ] {
            assert_counts(&format!("5 k={k} {options}"), "0");
        }
        for army in [format!("{k}K,N"), format!("{k}K,{k}Q"), format!("{k}N,0K")] {
            assert_counts(&format!("5 army={army}"), "0");
        }
        for text in [format!("5 k={k}"), format!("5 k={k} piece=queen"), format!("5 army={k}K,{k}N")] {
            assert_eq!(Counter::new().placements(&problem(&text)).unwrap().count(), 0, "{text}");
            assert_eq!(Counter::new().samples(&problem(&text), 0).unwrap().count(), 0, "{text}");
            assert_eq!(knights::count(&problem(&text)).unwrap().total(), Some(0.into()), "{text}");
        }
    }
}

/// Numbers past a machine word may be refused, but are never cut down to one.
#[test]
fn huge_numbers_that_fit_are_not_taken_for_too_many() {
    let (side, k, modulus) = ("1".repeat(40), "1".repeat(25), format!("1{}57", "0".repeat(98)));
    for options in [format!("k={k} piece=rook mod={modulus}"), format!("army={k}K,N"), format!("army={k}R,{k}B")] {
        let mut counter = Counter::new().max_seconds(f64::INFINITY);
        assert!(unless_refused(counter.count(&problem(&format!("{side} {options}")))).is_none(), "{options}");
    }
}

#[test]
fn a_single_line_of_any_length() {
    let length: Natural = "9".repeat(30).parse().unwrap();
    let ordered = &length * length.checked_sub(&1.into()).unwrap();
    for board in [format!("1x{length}"), format!("{length}x1")] {
        assert_counts(&format!("{board} piece=bishop labelled"), &ordered.to_string());
        assert_counts(&format!("{board} army=B,N"), &ordered.to_string());
        assert_counts(&format!("{board} piece=queen"), "0");
        assert_counts(&format!("{board} army=R,N"), "0");
        assert_counts(&format!("{board} piece=rook k=max"), &length.to_string());
        assert_counts(&format!("{board} k={length}"), "1");
        assert_counts(&format!("{board} k=any mod=3"), "2");
    }
}

#[test]
fn easy_answers_past_the_reach_of_a_sweep() {
    assert_eq!(count("1000 k=500001"), "0");
    assert_eq!(count("100 k=5000"), "2");
    assert_eq!(count("21 k=221 block=a1"), "0");
    assert_eq!(count("8 piece=1000000,1000001"), "2016");
    assert_eq!(count("8 piece=ride:1000000000000000000000,1"), "2016");
    // On a torus only a step's remainders matter.
    assert_eq!(count("7 k=3 wrap=both piece=ride:7000000000000000000001,2"), count("7 k=3 wrap=both piece=nightrider"));
}
