//! The formats that other programs read.

use std::cell::RefCell;

use knights::{
    AttackGraph, Board, Boards, Counter, Entries, Goal, Number, Piece, PlacedPiece, Position, Problem, Regions, Rule,
    Square, Table, Weights,
};
use knights_write::{
    caption::{Subject, caption},
    graph::{self, GraphFormat},
    json::Json,
    lines::{Format, Lines},
    placement::{pairs, permutation},
    style::Style,
    svg, table,
};

type Failure = Box<dyn std::error::Error>;

fn written(write: impl FnOnce(&RefCell<Vec<u8>>) -> Result<(), Failure>) -> String {
    let sink = RefCell::default();
    write(&sink).unwrap();
    String::from_utf8(sink.into_inner()).unwrap()
}

fn board(size: &str) -> Board {
    size.parse().unwrap()
}

fn rooks(size: &str, squares: &[(u64, u64)]) -> Position {
    Position::new(board(size), squares.iter().map(|&(row, column)| (Square::new(row, column), Piece::rook()))).unwrap()
}

#[test]
fn pairs_and_permutations_count_from_the_origin() {
    let position = rooks("3x12", &[(1, 12), (2, 1), (3, 1)]);
    assert_eq!(pairs(&position, 1), "3\n1 12\n2 1\n3 1\n");
    assert_eq!(pairs(&position, 0), "3\n0 11\n1 0\n2 0\n");
    assert_eq!(pairs(&rooks("3", &[]), 1), "0\n");
    assert_eq!(permutation(&position, 1).unwrap(), "12 1 1\n");
    assert_eq!(permutation(&position, 0).unwrap(), "11 0 0\n");
}

#[test]
fn a_permutation_names_the_first_row_that_fails() {
    let fault = |squares: &[(u64, u64)], origin| permutation(&rooks("3", squares), origin).unwrap_err().to_string();
    assert!(fault(&[], 0).contains("row 0 has none"));
    assert!(fault(&[(1, 1), (3, 1), (3, 2)], 1).contains("row 2 has none"));
    assert!(fault(&[(1, 1), (2, 1), (2, 2)], 1).contains("row 2 has 2"));
    assert!(fault(&[(1, 1), (2, 2)], 1).contains("row 3 has none"));
}

fn graph_text(board: &Board, piece: &Piece, format: GraphFormat) -> String {
    written(|sink| graph::write(&AttackGraph::new(board, piece)?, board, format, sink))
}

#[test]
fn a_graph_in_each_format() {
    let text = |format| graph_text(&board("2x3"), &Piece::knight(), format);
    assert_eq!(text(GraphFormat::Names), "a2 c1\nb2\nc2 a1\nb1\n");
    assert_eq!(text(GraphFormat::Dimacs), "p edge 6 2\ne 1 6\ne 3 4\n");
    assert_eq!(text(GraphFormat::Graph6), "E@A?\n");
}

#[test]
fn graph6_has_a_bit_for_each_pair_on_both_sides_of_its_longer_header() {
    for size in ["1", "1x2", "1x4", "2x31", "7x9", "9x10"] {
        let board = board(size);
        let graph = AttackGraph::new(&board, &Piece::queen()).unwrap();
        let line = graph_text(&board, &Piece::queen(), GraphFormat::Graph6);
        let values: Vec<usize> = line.trim_end().bytes().map(|character| usize::from(character - 63)).collect();
        let (header, data) = values.split_at(if graph.vertices() < 63 { 1 } else { 4 });
        assert_eq!(header.iter().rev().take(3).rev().fold(0, |size, value| 64 * size + value), graph.vertices());

        let all_pairs: Vec<[usize; 2]> = (0..graph.vertices()).flat_map(|j| (0..j).map(move |i| [i, j])).collect();
        assert_eq!(data.len(), all_pairs.len().div_ceil(6));
        let set_bits = (0..6 * data.len()).filter(|bit| data[bit / 6] >> (5 - bit % 6) & 1 == 1);
        let mut edges: Vec<[usize; 2]> = set_bits.map(|bit| all_pairs[bit]).collect();
        edges.sort_unstable();
        assert_eq!(edges, Vec::from_iter(graph.edges()), "{size}");
    }
}

#[test]
fn graph6_is_refused_before_anything_is_written() {
    let board = board("317");
    let graph = AttackGraph::new(&board, &Piece::knight()).unwrap();
    let sink = RefCell::default();
    let error = graph::write::<Failure>(&graph, &board, GraphFormat::Graph6, &sink).unwrap_err();
    assert!(error.to_string().contains("dimacs") && sink.into_inner().is_empty());
}

#[test]
fn rows_that_start_at_one_piece_leave_no_gap_in_a_b_file() {
    let text = written(|sink| {
        let ask = |board| Ok::<_, Failure>(Problem::new(board));
        let mut table = Table::new(1.into()..=2.into(), Boards::Squares, Entries::EachNumber, ask)?;
        table::write(&mut table, &mut Counter::new(), &mut Lines::new(Format::Bfile, 1, sink).fewest_pieces(1))
    });
    assert_eq!(text, "1 1\n2 4\n3 6\n4 4\n5 1\n");
}

#[test]
fn json_has_the_options_in_use_and_numbers_squares_from_the_origin() {
    let problem = Problem::new(board("1x2").block([Square::new(1, 2)]).unwrap())
        .rule(Rule::Maximal)
        .per_row(1)
        .per_column(2)
        .regions(Regions::new([[Some("\"A\""), None]]).unwrap())
        .weights(Weights::new([[-5, 0]]).unwrap());
    let found = Counter::new().optimum(&problem, Goal::Max).unwrap();
    let text = written(|sink| Ok(Json::new(sink, 0, None).optimum(&found, Goal::Max)?));
    let expected = r#"{"rows":"1","columns":"2","k":"2","max":null,"block":["0:1"],"rule":"maximal","per-row":"1","per-column":"2",
        "per-region":"1","regions":[["\"A\"",null]],"weights":[["-5",null]],"origin":"0"}"#;
    assert_eq!(text.trim_end(), expected.replace(char::is_whitespace, ""));
}

#[test]
fn an_optimum_in_each_format() {
    let found = Counter::new().optimum(&Problem::new(board("3")), Goal::Max).unwrap();
    let text = |format| written(|sink| Lines::new(format, 1, sink).optimum(&3.into(), &found, Goal::Max));
    assert_eq!([Format::Text, Format::Bfile, Format::Csv].map(text), ["5\n", "3 5\n", "rows,columns,max\n3,3,5\n"]);
    assert_eq!(text(Format::Json), "{\"rows\":\"3\",\"columns\":\"3\",\"max\":\"5\"}\n");
}

#[test]
fn black_pieces_stay_black() {
    let pieces = [
        (Square::new(1, 1), PlacedPiece::BlackPiece(Piece::rook())),
        (Square::new(1, 3), PlacedPiece::Piece(Piece::rook())),
    ];
    let position = Position::new(board("1x3"), pieces).unwrap();
    let style = Style::of_kinds([]);
    assert_eq!(style.fen(&position).unwrap(), "r1R w - - 0 1");
    let picture = svg::draw(&position, &style, None).unwrap();
    assert!(picture.contains("<g fill=\"#fff\" color") && picture.contains("color=\"#fff\""));
}

fn csv_table(last: u64, ask: fn(Board) -> Problem) -> String {
    let ask = move |board| Ok::<_, Failure>(ask(board));
    let mut table = Table::new(1.into()..=last.into(), Boards::Squares, Entries::Count, ask).unwrap();
    written(|sink| table::write(&mut table, &mut Counter::new(), &mut Lines::new(Format::Csv, 1, sink)))
}

#[test]
fn every_line_of_csv_names_its_options() {
    let leaper = csv_table(1000, |board| Problem::new(board).piece("1,5".parse().unwrap()).labelled(true));
    assert!(leaper.starts_with("rows,columns,k,count,labelled,piece\n1,1,2,0,true,\"1,5\"\n"));
    assert_eq!(leaper.lines().filter(|line| line.ends_with(",true,\"1,5\"")).count(), 1000);
    let residues = csv_table(1000, |board| Problem::new(board).modulo(7));
    assert!(residues.starts_with("rows,columns,k,count,mod\n"));
    assert_eq!(residues.lines().filter(|line| line.ends_with(",7")).count(), 1000);
}

#[test]
fn csv_holds_no_label_that_a_spreadsheet_could_run() {
    let regions = Regions::new([[Some("=1+1"), Some("@x")], [Some("=1+1"), None]]).unwrap();
    let answer = knights::count(&Problem::new(board("2")).regions(regions)).unwrap();
    let csv = written(|sink| Ok(Lines::new(Format::Csv, 1, sink).count(&2.into(), &answer)?));
    assert_eq!(csv, "rows,columns,k,count,per-region,regions\n2,2,2,2,1,1 2/1 .\n");
}

#[test]
fn a_b_file_refuses_a_missing_term() {
    let ask = |board| Ok::<_, Failure>(Problem::new(board).rule(Rule::TotalDominating));
    let mut table = Table::new(1.into()..=5.into(), Boards::Squares, Entries::Min, ask).unwrap();
    let sink = RefCell::default();
    let error = table::write(&mut table, &mut Counter::new(), &mut Lines::new(Format::Bfile, 1, &sink)).unwrap_err();
    assert!(error.to_string().ends_with("start the table at 4"), "{error}");
    assert_eq!(sink.into_inner(), b"");
}

#[test]
fn a_caption_names_what_a_user_may_have_assumed_otherwise() {
    let queens = |board: Board| Problem::new(board).piece(Piece::queen());
    let holed = board("8").block([Square::new(1, 1)]).unwrap();
    let cases = [
        (queens(board("8")), "2 queens on 8×8, none attacking another"),
        (Problem::new(board("2x3")).labelled(true), "a black and a white knight on 2×3, none attacking another"),
        (
            queens(holed.clone()).up_to(knights::UpTo::Symmetry),
            "2 queens on 8×8, with 1 blocked square that attacks pass over, none attacking another, up to 2 symmetries",
        ),
        (queens(holed.walls(true)).number(1).modulo(7), "1 queen on 8×8, with 1 wall that attacks stop at, modulo 7"),
        (
            Problem::new(board("6")).stars(1).number(Number::Any),
            "stars on 6×6, 1 in each row and column, no two touching",
        ),
    ];
    for (problem, expected) in cases {
        assert_eq!(caption(&problem, Subject::Count, None), expected);
    }
    let guards = Problem::new(board("8")).rule(Rule::Dominating);
    assert_eq!(
        caption(&guards, Subject::Optimum(Goal::Min), Some("n×n")),
        "the fewest knights on n×n, with every free square occupied or attacked"
    );
}
