//! The forms that regions and weights take, and the errors that come of them.

use knights::{Problem, Square};
use knights_read::{Asked, Field};

use crate::examples::{check, options};

/// Each square's weight or region, row by row.
fn shown(problem: &Problem) -> String {
    let board = problem.board();
    let cell = |square: Square| match (problem.get_weights(), problem.get_regions()) {
        _ if !board.is_free(&square) => "#".into(),
        (Some(weights), _) => weights.weight_of(&square).unwrap().to_string(),
        (_, regions) => regions.unwrap().region_of(&square).map_or(".".into(), |index| index.to_string()),
    };
    let row =
        |row| Vec::from_iter((1..=board.columns().to_u64().unwrap()).map(|column| cell(Square::new(row, column))));
    Vec::from_iter((1..=board.rows().to_u64().unwrap()).map(|number| row(number).join(" "))).join(" / ")
}

/// Reads an example whose first line is `weights`, or the options that go with the regions.
fn read(example: &str) -> String {
    let (settings, file) = example.split_once('\n').unwrap();
    let mut options = options(settings).unwrap();
    options.set(if settings == "weights" { Field::Weights } else { Field::Regions }, file.into()).unwrap();
    match options.problem(Asked::Optimum) {
        Ok(problem) => {
            let remarks = options.remarks();
            Vec::from_iter([shown(&problem)].into_iter().chain(remarks)).join("\n")
        }
        Err(error) => format!("! {error}"),
    }
}

#[test]
fn regions_and_weights() {
    check("puzzles", read);
}

#[test]
fn invisible_differences_change_nothing() {
    for text in
        ["\u{FEFF}# A B\r\nA . B\r\n\r\n", "#🟥❤\u{FE0F}\n🟥.❤", "#e\u{301}e\u{300}\ne\u{301}.e\u{300}", "#👍🏽🇫🇷\n👍🏽.🇫🇷"]
    {
        assert_eq!(read(&format!("piece=king\n{text}")), "# 0 1 / 0 . 1", "{text}");
    }
    assert_eq!(read("weights\n+5\t−2\t#\n0\t100\t7\n"), "5 -2 # / 0 100 7");
}

#[test]
fn labels_in_another_encoding_are_refused() {
    let mut options = options("piece=king").unwrap();
    let gbk = knights_read::File::new(None, &b"\xBA\xEC\xC2\xCC\n\xBA\xEC\xC2\xCC\n"[..]);
    options.set(Field::Regions, knights_read::Value::File(gbk)).unwrap();
    assert!(options.problem(Asked::Placements).unwrap_err().to_string().contains("save the file as UTF-8"));
}

#[test]
fn the_compact_forms_have_a_limit() {
    for start in ["[[", "A/", "https://puzz.link/p?starbattle/9/9/1/"] {
        assert!(read(&format!("stars=1\n{start}{}", "1".repeat(4 << 20))).ends_with("4 MiB"), "{start}");
    }
}
