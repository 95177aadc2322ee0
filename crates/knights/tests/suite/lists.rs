//! Lists of placements against brute force, and jumps into them.

use knights::Counter;
use proptest::prelude::*;

use crate::{
    asking::{placement_reader, problem},
    random::{seeded, small_or_classes},
};

proptest! {
    #![proptest_config(seeded(800))]

    #[test]
    fn lists_match_in_content_and_order(case in small_or_classes()) {
        let Some(expected) = case.placements() else { return Err(TestCaseError::reject("too many placements")) };
        let (positions, read) = (Counter::new().placements(&problem(&case.to_string())).unwrap(), placement_reader(&case));
        let listed: Vec<_> = positions.map(|position| read(&position.unwrap())).collect();
        prop_assert_eq!(listed.len(), expected.len());
        prop_assert_eq!(listed.iter().zip(&expected).find(|(listed, expected)| listed != expected), None);
    }

    #[test]
    fn a_jump_lands_where_the_list_would(case in small_or_classes(), index in 0..1_000_000usize) {
        let Some(expected) = case.placements() else { return Err(TestCaseError::reject("too many placements")) };
        let (mut counter, problem, read) = (Counter::new(), problem(&case.to_string()), placement_reader(&case));
        for index in [index % (expected.len() + 1), 0, expected.len().saturating_sub(1), expected.len(), usize::MAX] {
            let position = counter.nth_placement(&problem, index as u64).unwrap();
            prop_assert_eq!(position.as_ref().map(&read), expected.get(index).cloned(), "at {}", index);
        }
    }
}

#[test]
fn full_placements_are_listed_without_a_long_search() {
    for (text, expected) in [
        ("8 k=32", 2),
        ("5 k=13", 1),
        ("30 k=450", 2),
        ("30 k=max", 2),
        ("15 k=114", 0),
        ("15 k=53 piece=king wrap=both", 0),
        ("8 k=16 piece=king", 281_571),
        ("8 k=max piece=bishop", 256),
        ("10 k=10 piece=queen up-to=symmetry", 92),
    ] {
        let placements = Counter::new().max_seconds(2.0).placements(&problem(text)).unwrap();
        assert_eq!(placements.map(Result::unwrap).count(), expected, "{text}");
    }
}
