//! Holds the files in `docs/records/` against the program, as far as it gets in a moment, and against each other.

use std::{fs, process::Command};

use knights::Natural;
use pretty_assertions::assert_eq;

fn knights(arguments: &str) -> String {
    let output = Command::new(env!("CARGO_BIN_EXE_knights")).args(arguments.split(' ')).output().unwrap();
    assert!(output.status.success(), "{arguments}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

fn read(name: &str) -> String {
    fs::read_to_string(format!("../../docs/records/{name}")).unwrap()
}

/// The terms of a b-file, whose indices must count up from `offset`.
fn terms(file: &str, offset: usize) -> Vec<Natural> {
    let lines = file.lines().filter(|line| !line.starts_with('#'));
    (offset..).zip(lines).map(|(n, line)| line.strip_prefix(&format!("{n} ")).unwrap().parse().unwrap()).collect()
}

#[test]
fn the_b_files_start_with_the_programs_terms() {
    for (name, offset, table) in [
        ("any-flat.txt", 0, "0..13 -k any"),
        ("any-cylinder.txt", 1, "12 -k any --wrap cylinder"),
        ("any-torus.txt", 1, "9 -k any --wrap torus"),
        ("n-knights.txt", 0, "0..12 -k n"),
        ("maximal.txt", 1, "9 --rule maximal"),
        ("dominating.txt", 1, "8 --rule dominating"),
        ("total-dominating.txt", 1, "12 --rule total-dominating"),
        ("kings-torus.txt", 2, "2..12 --piece king -k any --wrap torus"),
        ("kings-maximal.txt", 1, "11 --piece king --rule maximal"),
        ("every-k.txt", 0, "0..10 -k each"),
    ] {
        let quick = terms(&knights(&format!("table {table} --format bfile")), offset);
        assert_eq!(terms(&read(name), offset)[..quick.len()], quick, "{name}");
    }
}

#[test]
fn the_formulas_start_with_the_programs() {
    for (name, quick) in [("formulas.txt", 7), ("formulas-up-to-symmetry.txt", 7), ("generating-functions.txt", 6)] {
        let file = read(name);
        let entries: Vec<_> = file.split("# knights ").skip(1).map(|entry| entry.split_once('\n').unwrap()).collect();
        for (command, recorded) in &entries[..quick] {
            assert_eq!(knights(command), *recorded, "{command}");
        }
    }
}

#[test]
fn the_triangle_agrees_with_the_other_files_and_with_few_knights() {
    let (any, diagonal) = (terms(&read("any-flat.txt"), 0), terms(&read("n-knights.txt"), 0));
    let (triangle, mut side) = (terms(&read("every-k.txt"), 0), 0);
    let mut rest = &triangle[..];
    while !rest.is_empty() {
        let most = if side == 2 { 4 } else { usize::div_ceil(side * side, 2) };
        let row = rest.split_off(..=most).unwrap();
        assert_eq!(row.iter().cloned().sum::<Natural>(), any[side], "side {side}");
        if side >= 6 {
            assert_eq!(row[side], diagonal[side], "side {side}");
            assert_eq!(format!("{}\n", row[7]), knights(&format!("{side} -k 7")), "side {side}");
        }
        side += 1;
    }
    assert_eq!(side, 18);
}

/// Knights on one colour cover the other alone, and on an even board the two colours are alike.
#[test]
fn the_total_covers_of_an_even_board_are_a_square() {
    for count in terms(&read("total-dominating.txt"), 1).iter().skip(1).step_by(2) {
        let mut root = Natural::from(0);
        let powers_of_two = std::iter::successors(Some(Natural::from(1)), |power| Some(power + power));
        for power in powers_of_two.take_while(|power| power * power <= *count).collect::<Vec<_>>().iter().rev() {
            let larger = &root + power;
            if &larger * &larger <= *count {
                root = larger;
            }
        }
        assert_eq!(&root * &root, *count);
    }
}
