use dashu_int::UBig;

use super::{
    convolution::LONG_MULTIPLICATION,
    limbs::LIMB_DIGITS,
    two_knights::{MAX_DIGITS, count},
};

/// Compares with all pairs of squares less two for each 2×3 block, in binary arithmetic.
fn check(rows: &str, columns: &str) {
    let [r, c] = [rows, columns].map(|side| side.parse::<UBig>().unwrap());
    let squares = &r * &c;
    let blocks = (&r - 1u8) * (&c - 2u8) + (&r - 2u8) * (&c - 1u8);
    let identical = &squares * (&squares - 1u8) / 2u8 - blocks * 2u8;
    for (are_labelled, expected) in [(true, &identical * 2u8), (false, identical)] {
        let is_right = count(rows, columns, are_labelled) == Some(expected.to_string());
        assert!(
            is_right,
            "labelled {are_labelled} on {rows:.20} ({} digits) by {columns:.20} ({})",
            rows.len(),
            columns.len()
        );
    }
}

/// Sides of two digits or more: the largest, the smallest, one that is nearly all zeros, and an irregular one.
fn sides(digits: usize) -> [String; 4] {
    let irregular = UBig::from(7u8).pow(2 * digits).to_string()[..digits].to_owned();
    ["9".repeat(digits), format!("1{}", "0".repeat(digits - 1)), format!("1{}1", "0".repeat(digits - 2)), irregular]
}

#[test]
fn small_boards() {
    assert_eq!(count("8", "8", false).unwrap(), "1848");
    for rows in 2..40 {
        (2..40).for_each(|columns| check(&rows.to_string(), &columns.to_string()));
    }
}

#[test]
fn every_length_of_a_few_limbs() {
    let all: Vec<String> = (2..=3 * LIMB_DIGITS + 1).flat_map(sides).chain(["2".into(), "3".into()]).collect();
    for rows in &all {
        all.iter().for_each(|columns| check(rows, columns));
    }
}

#[test]
fn lengths_around_each_change_of_method_or_transform_size() {
    // With sides of about 2ᵏ limbs, both products are about as long as a transform.
    for limbs in (5..=13).map(|power| 1 << power).chain([LONG_MULTIPLICATION / 2, LONG_MULTIPLICATION]) {
        let digits = limbs * LIMB_DIGITS;
        let [nines, _, _, irregular] = sides(digits + LIMB_DIGITS + 1);
        for (more_rows, more_columns) in [(0, 0), (0, 1), (1, 1), (1, LIMB_DIGITS + 1)] {
            check(&nines[..digits + more_rows], &irregular[..digits + more_columns]);
        }
    }
}

#[test]
fn the_longest_sides() {
    let longest = sides(MAX_DIGITS);
    longest.iter().for_each(|side| check(side, side));
    let [nines, power_of_ten, _, irregular] = &longest;
    // Here N is nearly all nines, which makes the largest coefficients that there can be.
    check(nines, &format!("{}8", &nines[1..]));
    check(nines, power_of_ten);
    check("2", nines);
    check(irregular, &nines[..1000]);
}

#[test]
fn other_sides_are_declined() {
    for side in ["", "0", "1", "02", "-3", "+3", "1e9", "2 ", "٣", &"1".repeat(MAX_DIGITS + 1)] {
        assert_eq!(count(side, "8", false), None, "{side:.20}");
        assert_eq!(count("8", side, true), None, "{side:.20}");
    }
}
