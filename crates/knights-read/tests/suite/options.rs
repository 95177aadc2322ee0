//! From named options to a problem: defaults, conflicts, remarks and the identity of a question.

use std::collections::HashSet;

use knights::{
    ErrorKind, Number, Problem, Square,
    internal::{Sought, identity},
};
use knights_read::{Asked, Error, Field, File, Options, Value};

use crate::examples::options;

fn problem(text: &str) -> Result<Problem, Error> {
    options(text)?.problem(if text.contains("weights") { Asked::Optimum } else { Asked::Placements })
}

/// Questions that differ from each other, and from all the rest, in this option.
fn variations(field: Field) -> &'static [&'static str] {
    match field {
        Field::Rows => &["rows=3", "rows=4; columns=3"],
        Field::Columns => &["rows=3; columns=4"],
        Field::Number => &["rows=3; k=3", "rows=3; k=any", "rows=3; k=max", "rows=3; k=min; rule=maximal"],
        Field::Piece => &["rows=3; piece=king", "rows=3; piece=ride:1,2"],
        Field::Army => &["rows=3; army=KN", "rows=3; army=KKN"],
        Field::Labelled => &["rows=3; labelled=true"],
        Field::UpTo => &["rows=3; up-to=symmetry", "rows=3; up-to=rotation"],
        Field::Modulus => &["rows=3; mod=7", "rows=3; mod=8"],
        Field::Wrap => &["rows=3; wrap=left-right", "rows=3; wrap=top-bottom", "rows=3; wrap=both"],
        Field::Only => &["rows=3; only=light", "rows=3; only=dark"],
        Field::Block => &["rows=3; block=a1", "rows=3; block=1:1"],
        Field::Walls => &["rows=3; block=a1; walls=true"],
        Field::Place => &["rows=3; place=a1", "rows=3; place=a2"],
        Field::Grid => &["grid=..#\n...\n..."],
        Field::Free => &["grid=..#\n...\n...; free=#"],
        Field::Fen => &["fen=3/3/2N"],
        Field::Origin => &["rows=3; block=1:1; origin=0"],
        Field::Rule => &[
            "rows=3; rule=maximal",
            "rows=3; rule=dominating",
            "rows=3; rule=total-dominating",
            "rows=3; k=max; rule=maximal",
        ],
        Field::Cover => &[
            "rows=3; rule=maximal; cover=all",
            "rows=3; rule=maximal; cover=",
            "rows=3; rule=maximal; cover=a1",
            "rows=3; rule=maximal; cover=a1,b2",
        ],
        Field::PerRow => &["rows=3; per-row=1", "rows=3; per-row=2"],
        Field::PerColumn => &["rows=3; per-column=1", "rows=3; per-column=2"],
        Field::Regions => &[
            "piece=king; regions=AAB\nAAB\nAAB",
            "piece=king; regions=ABB\nAAB\nAAB",
            "piece=king; regions=AA.\nAA.\nAA.",
        ],
        Field::PerRegion => &["piece=king; regions=AAB\nAAB\nAAB; per-region=2"],
        Field::Stars => &["rows=3; stars=1", "rows=3; stars=2"],
        Field::Weights => &["weights=1 2 3\n4 5 6\n7 8 9", "weights=1 2 3\n4 5 6\n7 8 -9"],
    }
}

#[test]
fn every_option_changes_the_identity_of_a_question() {
    let mut seen = HashSet::new();
    for text in Field::ALL.iter().flat_map(|&field| variations(field)) {
        assert!(seen.insert(identity(&Sought::Count, &problem(text).unwrap()).to_string()), "{text}");
    }
}

#[test]
fn what_has_no_bearing_on_the_numbers_leaves_the_identity_alone() {
    let words = |text| identity(&Sought::Count, &problem(text).unwrap()).to_string();
    assert_eq!(words("fen=3/3/2n"), words("rows=3; place=c1; piece=2,1; rule=peaceful"));
    assert_eq!(words("piece=king; regions=AB\nAB"), words("piece=king; regions=red blue\nred blue; per-region=1"));
}

#[test]
fn the_number_is_any_under_a_cover_a_quota_or_weights() {
    for text in
        ["rows=3; rule=maximal", "rows=3; per-row=1", "rows=3; per-column=0", "stars=1; regions=AB/AB", "weights=1 2 3"]
    {
        assert_eq!(*problem(text).unwrap().get_number(), Number::Any, "{text}");
    }
    assert_eq!(*problem("rows=3; rule=peaceful").unwrap().get_number(), 2.into());
    assert_eq!(*problem("rows=5; k=n").unwrap().get_number(), 5.into());
}

#[test]
fn an_error_says_which_option_it_is_about() {
    for (text, field) in [
        ("rows=0", Field::Rows),
        ("rows=3; columns=4; k=n", Field::Number),
        ("rows=3; k=any; labelled=true", Field::Number),
        ("rows=3; piece=knight,queen", Field::Piece),
        ("rows=3; army=KQ; k=2", Field::Army),
        ("rows=3; up-to=symmetry; wrap=torus", Field::UpTo),
        ("rows=3; mod=10^9 7", Field::Modulus),
        ("rows=3; block=d1", Field::Block),
        ("rows=3; rule=maximal; cover=d1", Field::Cover),
        ("rows=3; cover=a1", Field::Cover),
        ("rows=3; rule=maximal; block=a1; walls=true; cover=all", Field::Cover),
        ("rows=3; block=3:0; origin=0", Field::Block),
        ("rows=3; place=Q@a1", Field::Place),
        ("rows=3; place=a1; block=a1", Field::Place),
        ("grid=.?", Field::Grid),
        ("rows=3; free=1", Field::Free),
        ("fen=3/2", Field::Fen),
        ("rows=3; origin=2", Field::Origin),
        ("rows=3; k=min", Field::Rule),
        ("rows=3; per-region=1", Field::PerRegion),
        ("rows=3; regions=AB\nAB", Field::Regions),
        ("weights=1 x 3", Field::Weights),
    ] {
        assert_eq!(problem(text).unwrap_err().details.field(), Some(field), "{text}");
    }
}

#[test]
fn a_front_spells_the_options_in_a_message() {
    let error = problem("rows=3; army=KQ; piece=rook").unwrap_err();
    assert_eq!(
        error.details.render(|field, _| format!("<{}>", field.name())),
        "<army> already names the pieces; leave out <piece>"
    );
}

#[test]
fn a_question_with_two_readings_is_refused() {
    for (text, advice) in [
        ("rows=8; piece=queen; place=a1,b3", "give -k"),
        ("rows=8; army=NNnn", "--labelled"),
        ("rows=8; army=2K,q", "--labelled"),
        ("regions=AB/AB", "--stars 1"),
        ("rows=6; stars=1; piece=king", "leave out --piece"),
        ("rows=6; stars=1; per-row=1", "leave out --per-row"),
        ("rows=6; stars=1; rule=dominating", "leave out --rule"),
        ("piece=queen; regions=https://puzz.link/p?starbattle/2/2/1/o0", "leave out --piece"),
    ] {
        let message = problem(text).unwrap_err().to_string();
        assert!(message.contains(advice), "{text}: {message}");
    }
    for clear in ["rows=8; k=2; place=a1,b3", "rows=8; place=a1", "rows=8; army=2 Kings, 1 knight", "rows=3; army=kkr"]
    {
        assert!(problem(clear).is_ok(), "{clear}");
    }
}

#[test]
fn stars_are_the_king_and_three_quotas() {
    let words = |text| identity(&Sought::Count, &problem(text).unwrap()).to_string();
    assert_eq!(
        words("stars=2; regions=AB/AB"),
        words("piece=king; per-row=2; per-column=2; per-region=2; regions=AB/AB")
    );
    assert_eq!(words("rows=6; stars=1"), words("rows=6; piece=king; per-row=1; per-column=1"));
    let stars = problem("rows=6; stars=2").unwrap();
    assert_eq!((stars.get_stars(), stars.per_row(1).get_stars()), (Some(2), None));
}

#[test]
fn a_modulus_may_have_100_000_digits() {
    for (text, is_read) in
        [("10^99990", true), ("10^100000-1", true), ("10^100000", false), ("9e100000", false), ("7^9999999999", false)]
    {
        assert_eq!(options(&format!("mod={text}")).is_ok(), is_read, "{text}");
    }
}

#[test]
fn a_column_must_agree_with_its_option() {
    let board = knights::Board::new(4, 4).unwrap();
    for (given, column, agrees) in [
        ("", "piece=knights", true),
        ("", "piece=queen", false),
        ("piece=rook+bishop", "piece=Q", true),
        ("army=NN", "piece=knight", false),
        ("army=KKQ", "army=king:2,queen:1", true),
        ("wrap=torus", "wrap=both", true),
        ("wrap=torus", "wrap=flat", false),
        ("", "wrap=flat", true),
        ("", "labelled=yes", false),
        ("labelled=true", "labelled=Yes", true),
        ("labelled=true", "labelled=no", false),
        ("mod=10^9+7", "mod=1000000007", true),
        ("", "mod=7", false),
        ("", "per-row=0", false),
        ("block=a1,b2", "block=3:2 4:1", true),
        ("block=a1,b2", "block=a1", false),
        ("", "block=a1", false),
        ("place=a1", "place=N@4:1", true),
        ("", "regions=AB/AB", false),
    ] {
        let (name, cell) = column.split_once('=').unwrap();
        let outcome =
            options(given).unwrap().require_agreement(Field::named(name).unwrap(), cell, &board, Asked::Placements);
        assert_eq!(outcome.is_ok(), agrees, "{given}, {column}");
    }
}

#[test]
fn a_file_serves_many_boards_though_it_is_read_once() {
    let mut options = Options::default();
    options.set(Field::Block, Value::File(File::new(Some("holes".into()), "Holes\na1\n".as_bytes()))).unwrap();
    for side in [3, 2] {
        let problem = options.problem_on(knights::Board::new(side, side).unwrap(), Asked::Placements).unwrap();
        assert_eq!(Vec::from_iter(problem.board().blocked()), [Square::new(side, 1)]);
    }
    assert_eq!(options.remarks().len(), 1);
}

#[test]
fn cells_are_never_taken_for_a_size() {
    let read = |field, asked| {
        let mut options = options(if field == Field::Grid { "free=0" } else { "" }).unwrap();
        options.set(field, Value::Cells(vec![vec!["1".into()], vec!["0".into()]])).unwrap();
        options.problem(asked).unwrap().board().to_string()
    };
    assert_eq!(read(Field::Grid, Asked::Placements), "2x1, 1 blocked");
    assert_eq!(read(Field::Weights, Asked::Optimum), "2x1");
}

#[test]
fn any_text_in_a_cell_is_a_label() {
    let mut options = options("piece=rook").unwrap();
    options.set(Field::Regions, Value::Cells(vec![["(", "a", "A", "|"].map(String::from).into()])).unwrap();
    assert_eq!(options.problem(Asked::Placements).unwrap().get_regions().unwrap().labels(), ["(", "a", "A", "|"]);
}

#[test]
fn reading_stops_at_the_budget() {
    let rows = |row: &str| format!("{}\n", row.repeat(300)).repeat(300);
    for text in [
        "fen=16777215Q".into(),
        format!("grid={}", rows("N")),
        format!("piece=king; regions={}", rows("A")),
        format!("weights={}", rows("1 ")),
    ] {
        let mut options = options(&text).unwrap();
        options.max_memory = Some(2 << 20);
        let error = options.problem(Asked::Optimum).unwrap_err();
        assert!(error.details.kind() == ErrorKind::OverBudget, "{error}");
    }
}

#[test]
fn a_users_text_is_never_taken_for_an_option() {
    let error = Options::default().set(Field::Wrap, "`piece`".into()).unwrap_err();
    assert!(error.to_string().starts_with("--wrap: \"`piece`\" is not one of"), "{error}");
    let error = "`piece`".parse::<knights::Board>().unwrap_err();
    assert!(error.to_string().contains("\"`piece`\""), "{error}");
    assert_eq!(error.field(), None);
}
