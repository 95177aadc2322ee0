//! Tables against single counts. A table's counter works ahead, which must change no line.

use knights::{Boards, Counter, Entries, Error, Line, Table};

use crate::asking::{Maxima, count, problem, problem_on};

fn table(sides: [u64; 2], boards: Boards, entries: Entries, options: &'static str) -> Table {
    let ask = move |board| Ok::<_, Error>(problem_on(board, options));
    Table::new(sides[0].into()..=sides[1].into(), boards, entries, ask).unwrap()
}

/// Asserts that each line has the next index, and the board and the figure that a single question has.
fn assert_table([first, last]: [u64; 2], boards: Boards, entries: Entries, options: &'static str) {
    let least = first.min(1);
    let sides = |side: u64| match &boards {
        Boards::Squares => vec![(side, side)],
        Boards::Rows(rows) => vec![(rows.to_u64().unwrap(), side)],
        _ => (least..=side).map(|rows| (rows, side + least - rows)).collect(),
    };
    let figures = |(rows, columns)| {
        let text = format!("{rows}x{columns} {options}");
        let most = || Counter::new().most_pieces(&problem(&text)).unwrap().to_u64().unwrap();
        let figures = match entries {
            Entries::Count => vec![count(&text)],
            Entries::CountOfSide => vec![count(&format!("{text} k={columns}"))],
            Entries::EachNumber => (0..=most()).map(|k| count(&format!("{text} k={k}"))).collect(),
            _ => vec![most().to_string()],
        };
        figures.into_iter().map(move |figure| format!("{rows}x{columns}: {figure}"))
    };
    let (mut counter, mut table) = (Counter::new(), table([first, last], boards.clone(), entries, options));
    for (index, expected) in (first..).zip((first..=last).flat_map(sides).flat_map(figures)) {
        let (at, board, figure) =
            match counter.table(&mut table).next().transpose().unwrap_or_else(|error| panic!("{options}: {error}")) {
                Some(Line::Count(at, answer)) => (at, answer.problem().board().clone(), answer.count().clone()),
                Some(Line::Optimum(at, found)) => {
                    (at, found.problem().board().clone(), found.into_value().unwrap().magnitude())
                }
                other => panic!("{options}: {other:?}"),
            };
        assert_eq!(
            (at, format!("{}x{}: {figure}", board.rows(), board.columns())),
            (index.into(), expected),
            "{options}, {entries:?}"
        );
    }
    assert!(counter.table(&mut table).next().transpose().unwrap().is_none());
}

#[test]
fn every_sort_of_table_from_the_empty_board() {
    for options in
        ["", "piece=queen", "piece=king wrap=both", "piece=bishop only=dark", "piece=rook mod=7", "up-to=symmetry"]
    {
        for first in [0, 1, 3] {
            for entries in [Entries::Count, Entries::CountOfSide, Entries::EachNumber, Entries::Max] {
                assert_table([first, 5], Boards::Squares, entries, options);
                assert_table([first, 7], Boards::Rows(3.into()), entries, options);
                if entries != Entries::CountOfSide {
                    assert_table([first, 5], Boards::Antidiagonals, entries, options);
                }
            }
        }
    }
}

#[test]
fn lines_that_are_worked_out_ahead() {
    for options in [
        "k=any",
        "k=any wrap=cylinder",
        "k=any wrap=top-bottom mod=1000",
        "k=any wrap=both piece=king",
        "k=any only=dark",
        "k=any only=light wrap=cylinder piece=king",
        "k=any block=1:1",
        "k=any block=a1,2:2 wrap=cylinder",
        "k=7 wrap=cylinder labelled",
        "k=9 only=dark piece=king block=2:1",
        "k=6 place=knight@1:2",
        "k=max piece=king",
        "k=3 piece=queen",
        "army=K,2N",
    ] {
        for rows in [2u64, 3] {
            assert_table([2, 24], Boards::Rows(rows.into()), Entries::Count, options);
        }
    }
    assert_table([17, 40], Boards::Rows(4.into()), Entries::Count, "k=any piece=wazir wrap=cylinder");
    for options in ["", "wrap=cylinder", "only=dark piece=fers mod=97", "block=1:1"] {
        assert_table([1, 24], Boards::Rows(3.into()), Entries::CountOfSide, options);
    }
}

#[test]
fn a_table_is_a_polynomial_from_where_it_says() {
    for options in
        ["", "k=0", "k=1", "k=4 wrap=both", "k=3 labelled", "piece=queen", "k=3 piece=rook", "army=K,2N", "army=Q,N"]
    {
        for rows in [None, Some(1u64), Some(4)] {
            let boards = rows.map_or(Boards::Squares, |rows| Boards::Rows(rows.into()));
            let (from, degree) = table([1, 1000], boards, Entries::Count, options).polynomial().expect(options);
            let sides = (from.to_u64().unwrap()..).take(degree + 6);
            let mut differences: Vec<i128> = sides
                .map(|side| count(&format!("{}x{side} {options}", rows.unwrap_or(side))).parse().unwrap())
                .collect();
            for _ in 0..=degree {
                differences = differences.windows(2).map(|pair| pair[1] - pair[0]).collect();
            }
            assert_eq!(differences, [0; 5], "{options} on {rows:?} rows");
        }
    }
    for options in ["k=any", "only=dark", "block=a1", "mod=7", "up-to=rotation", "k=3 piece=queen"] {
        assert_eq!(table([1, 1000], Boards::Squares, Entries::Count, options).polynomial(), None, "{options}");
    }
}

/// A short table's last board is too small for some leaps, which later sides make all the same.
#[test]
fn where_a_polynomial_starts_does_not_depend_on_the_last_line() {
    let start = |last| table([1, last], Boards::Squares, Entries::Count, "piece=1,9").polynomial();
    assert_eq!(start(3), start(1000));
}

#[test]
fn a_line_with_fewer_pieces_than_are_placed_has_steps() {
    let mut table = table([4, 4], Boards::Squares, Entries::EachNumber, "k=any place=knight@a1");
    let Some(Line::Count(_, answer)) = Counter::new().table(&mut table).next().transpose().unwrap() else {
        panic!("no count")
    };
    assert!(answer.count().equals(0));
    assert!(!answer.steps().is_empty());
}
