//! Random content, saved in random ways and fed in random pieces, reads back the same.

use std::io::{self, Read};

use knights::{Board, Natural, Square};
use knights_read::{Amount, Batch, BatchOptions, Error, Lists, Size, fen, single_value};
use proptest::{
    collection::vec,
    prelude::*,
    sample::select,
    test_runner::{Config, RngSeed},
};

use crate::examples::drawing;

/// Hands out a few bytes at a time.
struct Trickle(io::Cursor<Vec<u8>>, usize);

impl Read for Trickle {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = buffer.len().min(self.1);
        self.0.read(&mut buffer[..length])
    }
}

#[derive(Clone, Debug)]
struct Dialect {
    encoding: &'static str,
    separator: &'static str,
    ending: &'static str,
    chunk: usize,
    marked: bool,
    quoted: bool,
    padded: bool,
    empty_rows: bool,
    last_ending: bool,
}

prop_compose! {
    fn dialects()(
        encoding in select(&["UTF-8", "UTF-16LE", "UTF-16BE"][..]),
        separator in select(&[",", ", ", ";", "\t", " ", "   ", " | "][..]),
        ending in select(&["\n", "\r\n", "\r"][..]),
        chunk in select(&[1, 2, 3, 7, 1 << 20][..]),
        [marked, quoted, padded, empty_rows, last_ending] in any::<[bool; 5]>(),
    ) -> Dialect {
        Dialect { encoding, separator, ending, chunk, marked, quoted, padded, empty_rows, last_ending }
    }
}

impl Dialect {
    fn save(&self, rows: &[Vec<String>]) -> Trickle {
        let mut lines = Vec::new();
        for row in rows {
            let needs_quotes = |cell: &str| self.quoted || cell.contains([' ', '"', '\n']);
            let quote = |cell: &String| format!("\"{}\"", cell.replace('"', "\"\""));
            let cells: Vec<String> = row.iter().map(|c| if needs_quotes(c) { quote(c) } else { c.clone() }).collect();
            lines.push(cells.join(self.separator) + if self.padded { self.separator } else { "" });
            lines.extend(self.empty_rows.then(|| self.separator.repeat(row.len())));
        }
        let mark = if self.marked || self.encoding != "UTF-8" { "\u{FEFF}" } else { "" };
        let text = [mark, &lines.join(self.ending), if self.last_ending { self.ending } else { "" }].concat();
        let bytes = match self.encoding {
            "UTF-16LE" => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            "UTF-16BE" => text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            _ => text.into_bytes(),
        };
        Trickle(io::Cursor::new(bytes), self.chunk)
    }
}

fn sides() -> impl Strategy<Value = String> {
    prop_oneof!["[1-9][0-9]{0,3}", "[1-9][0-9]{17,21}", "[1-9][0-9]{99}"]
}

/// Lines that the fast path takes, and their near misses.
fn plain_lines() -> impl Strategy<Value = String> {
    let numbers =
        ["1", "2", "3", "4", "5", "100", "999", "1000", "0", "010", "9999999999999999999", "18446744073709551617"];
    (vec(select(numbers.to_vec()), 1..4), "[ ,]|[;x.]").prop_map(|(numbers, mark)| numbers.join(&mark))
}

fn boards(reader: impl Read) -> Result<Vec<(Natural, Natural, Option<Amount>)>, Error> {
    Batch::new(reader, Default::default())
        .map(|entry| entry.map(|entry| (entry.rows.to_natural(), entry.columns.to_natural(), entry.number)))
        .collect()
}

fn with_grids() -> BatchOptions {
    BatchOptions { grids: Some(Default::default()), ..Default::default() }
}

fn exactly(number: u64) -> Amount {
    Amount::Number(number.into())
}

/// Rows of equal length, drawn with these marks.
fn drawings(marks: &'static str) -> impl Strategy<Value = Vec<Vec<char>>> {
    (1..14usize).prop_flat_map(move |width| vec(vec(select(Vec::from_iter(marks.chars())), width), 1..12))
}

/// The board and the pieces of a drawing in which `#` is blocked.
fn drawn(rows: &[Vec<char>]) -> (Board, Vec<(Square, char)>) {
    let squares =
        (1..).zip(rows).flat_map(|(row, marks)| (1..).zip(marks).map(move |(at, &mark)| (Square::new(row, at), mark)));
    let (blocked, pieces): (Vec<_>, _) = squares.filter(|&(_, mark)| mark != '.').partition(|&(_, mark)| mark == '#');
    let board = Board::new(rows.len() as u64, rows[0].len() as u64).unwrap();
    (board.block(blocked.into_iter().map(|(square, _)| square)).unwrap(), pieces)
}

fn cells(row: &[char]) -> Vec<String> {
    row.iter().map(char::to_string).collect()
}

fn to_fen(rows: &[Vec<char>]) -> String {
    let run =
        |run: &[char]| if run[0] == '.' { run.len().to_string() } else { String::from_iter(run).replace('#', "*") };
    Vec::from_iter(rows.iter().map(|row| String::from_iter(row.chunk_by(|a, b| a == b).map(run)))).join("/")
}

/// Bytes that lean to what the readers give a meaning.
fn noise() -> impl Strategy<Value = Vec<u8>> {
    let words =
        "0|1|2|8|000|.|#|x|×|*|,|;|\t| |\n|\n|\r|\"|e|N|Q@|a1|:|rows|columns|k|size|n|m|sep=|\u{A0}|\u{FEFF}|(|)|=|'";
    let words = vec(select(words.split('|').collect::<Vec<_>>()), 0..16).prop_map(|words| words.concat().into_bytes());
    prop_oneof![1 => vec(any::<u8>(), 0..64), 5 => words]
}

proptest! {
    #![proptest_config(Config { cases: 2000, rng_seed: RngSeed::Fixed(1848), failure_persistence: None, ..Config::default() })]

    #[test]
    fn any_bytes_read_the_same_in_any_pieces(bytes in noise(), chunk in 1..5usize) {
        let board = Board::new(8, 8).unwrap();
        let [whole, pieces] = [usize::MAX, chunk].map(|chunk| {
            let input = || Trickle(io::Cursor::new(bytes.clone()), chunk);
            let lists = [Size::Of(&board), Size::InHeader].map(|size| {
                (Lists::default().blocked_squares(input(), size, &mut Vec::new()), Lists::default().placed_pieces(input(), size, &mut Vec::new()))
            });
            let grids = Vec::from_iter(Batch::new(input(), with_grids()));
            format!("{:?}", (boards(input()), drawing("", input()), lists, grids, single_value(input())))
        });
        prop_assert_eq!(whole, pieces);
    }

    #[test]
    fn the_fast_path_changes_nothing(lines in vec(plain_lines(), 1..7), ending in "\r|\n|\r\n") {
        let text = lines.join(&ending) + &ending;
        let mut batch = Batch::new(text.as_bytes(), Default::default());
        let fast = std::iter::from_fn(|| batch.next_plain().map(|plain| Ok(plain.entry())).or_else(|| batch.next()));
        let fast = format!("{:?}", Vec::from_iter(fast));
        let slow = format!("{:?}", Vec::from_iter(Batch::new(text.as_bytes(), Default::default())));
        prop_assert_eq!(fast, slow);
    }

    #[test]
    fn lists_read_back(
        list in vec((sides(), sides(), proptest::option::of(1..20u64)), 1..6),
        [counted, closed] in any::<[bool; 2]>(),
        dialect in dialects(),
    ) {
        // A list of lines such as `1,500` is refused.
        prop_assume!(dialect.separator != "," || list.iter().any(|(_, c, _)| c.len() != 3));
        let mut rows = Vec::from_iter(counted.then(|| vec![list.len().to_string()]));
        rows.extend(list.iter().map(|(r, c, k)| [r.clone(), c.clone()].into_iter().chain(k.map(|k| k.to_string())).collect()));
        rows.extend(closed.then(|| vec!["0".to_owned(); 2]));
        let expected = list.iter().map(|(r, c, k)| (r.parse().unwrap(), c.parse().unwrap(), k.map(exactly)));
        prop_assert_eq!(boards(dialect.save(&rows))?, Vec::from_iter(expected));
    }

    #[test]
    fn tables_read_back(
        list in vec((sides(), sides(), 0..20u64, "é[a-z0-9 ü\"\n]{0,6}( ,;#)?"), 1..6),
        order in Just(vec![0, 1, 2, 3]).prop_shuffle(),
        titled in any::<bool>(),
        dialect in dialects(),
    ) {
        // Only CSV lets a field run over lines.
        prop_assume!(dialect.separator.contains(|c| c != ' ') || list.iter().all(|row| !row.3.contains('\n')));
        let arrange = |cells: [&str; 4]| order.iter().map(|&at: &usize| cells[at].to_owned()).collect();
        let mut rows = Vec::from_iter(titled.then(|| vec!["Boards of 2024, 8x8 first".to_owned()]));
        rows.push(arrange(["Rows", "COLUMNS", "pieces", "note"]));
        rows.extend(list.iter().map(|(r, c, k, note)| arrange([r, c, &format!("{k}.0"), note])));
        let expected = list.iter().map(|(r, c, k, _)| (r.parse().unwrap(), c.parse().unwrap(), Some(exactly(*k))));
        prop_assert_eq!(boards(dialect.save(&rows))?, Vec::from_iter(expected));
    }

    #[test]
    fn grids_read_back(
        mut marks in (2..12usize).prop_flat_map(|width| vec(vec(select(&b".+#*Xx"[..]), width), 3..12)),
        [sized, packed] in any::<[bool; 2]>(),
        dialect in dialects(),
    ) {
        // A first row that cannot pass for a size, and a size that cannot pass for a row.
        marks[0][0] = b'.';
        let (height, width) = (marks.len() as u64, marks[0].len() as u64);
        let mut rows = Vec::from_iter(sized.then(|| vec![height.to_string(), width.to_string()]));
        let mut blocked = Vec::new();
        for (row, marks) in (1..).zip(&marks) {
            let cells: Vec<String> = marks.iter().map(|&mark| char::from(mark).to_string()).collect();
            rows.push(if packed { vec![cells.concat()] } else { cells });
            blocked.extend((1..).zip(marks).filter(|(_, mark)| !b".+".contains(mark)).map(|(at, _)| Square::new(row, at)));
        }
        prop_assert_eq!(drawing("", dialect.save(&rows))?.0.board().clone(), Board::new(height, width)?.block(blocked)?);
    }

    #[test]
    fn squares_read_back(list in vec((1..30u64, 1..=40u64, 0..3u8), 1..9), dialect in dialects()) {
        let board = Board::new(30, 40)?;
        let row = |&(row, column, form): &(u64, u64, u8)| match form {
            0 => vec![row.to_string(), column.to_string()],
            1 => vec![format!("{row}:{column}")],
            _ => vec![board.square_name(&Square::new(row, column)).unwrap()],
        };
        let expected = Vec::from_iter(list.iter().map(|&(row, column, _)| Square::new(row, column)));
        let rows = Vec::from_iter(list.iter().map(row));
        let blocked = board.clone().block(expected.clone())?;
        prop_assert_eq!(&Lists::default().blocked_squares(dialect.save(&rows), Size::Of(&board), &mut Vec::new())?, &blocked);

        let headed = [vec![vec!["30".into(), "40".into(), list.len().to_string()]], rows].concat();
        prop_assert_eq!(Lists::default().blocked_squares(dialect.save(&headed), Size::InHeader, &mut Vec::new())?, blocked);
        let placed = Lists::default().placed_pieces(dialect.save(&headed), Size::InHeader, &mut Vec::new())?;
        prop_assert_eq!(placed.pieces, Vec::from_iter(expected.into_iter().map(|square| (square, None))));
    }

    #[test]
    fn named_fields_read_back(list in vec((sides(), 0..20u64), 0..6), dialect in dialects()) {
        let mut rows = vec![vec![list.len().to_string()]];
        rows.extend(list.iter().map(|(side, k)| vec![k.to_string(), side.clone()]));
        let options = BatchOptions { fields: Some("k,n".parse()?), has_count: true, ..Default::default() };
        let entries: Vec<_> = Batch::new(dialect.save(&rows), options).collect::<Result<_, _>>()?;
        let read = Vec::from_iter(entries.into_iter().map(|entry| (entry.columns.to_string(), entry.number)));
        prop_assert_eq!(read, Vec::from_iter(list.into_iter().map(|(side, k)| (side, Some(exactly(k))))));
    }

    #[test]
    fn shown_placements_read_back(marks in drawings("....##NQK"), [counted, packed] in any::<[bool; 2]>(), dialect in dialects()) {
        let expected = drawn(&marks);
        // Without a piece, a count of 0 above one column is that column's first square.
        let count = Some(expected.1.len()).filter(|&count| counted && (count > 0 || marks[0].len() > 1));
        let mut rows = Vec::from_iter(count.map(|count| vec![count.to_string()]));
        rows.extend(marks.iter().map(|row| if packed { vec![cells(row).concat()] } else { cells(row) }));
        let dialect = Dialect { empty_rows: false, padded: false, ..dialect };
        let position = drawing("", dialect.save(&rows))?.0;
        let letter = |piece: &knights::PlacedPiece| piece.piece().unwrap().letter().unwrap();
        let pieces = position.pieces().iter().map(|(square, piece)| (square.clone(), letter(piece)));
        prop_assert_eq!((position.board().clone(), pieces.collect()), expected);
    }

    #[test]
    fn many_grids_read_back(list in vec(drawings("....##N"), 1..4), closed in any::<bool>(), dialect in dialects()) {
        let mut rows = Vec::new();
        for marks in &list {
            rows.push(vec![marks.len().to_string(), marks[0].len().to_string()]);
            rows.extend(marks.iter().map(|row| vec![cells(row).concat()]));
        }
        rows.extend(closed.then(|| vec!["0".into()]));
        let grids = Batch::new(Dialect { padded: false, ..dialect }.save(&rows), with_grids());
        let positions = Vec::from_iter(grids.map(|grid| grid.unwrap().grid.unwrap()));
        let read = Vec::from_iter(positions.iter().map(|position| (position.board.clone(), position.pieces().collect())));
        prop_assert_eq!(read, Vec::from_iter(list.iter().map(|marks| drawn(marks))));
    }

    #[test]
    fn fens_read_back(marks in drawings("..........................#KqPpa"), rest in "( w KQkq - 0 1)?") {
        let position = fen(&(to_fen(&marks) + &rest), "A", Default::default())?;
        prop_assert_eq!((position.board.clone(), position.pieces().collect()), drawn(&marks));
    }

    #[test]
    fn a_malformed_fen_gets_its_rank(mut marks in drawings("....#Kq"), row in any::<prop::sample::Index>(), stray in "[.z?é]") {
        // The top rank sets the width, so it is never the one that is too long.
        marks.insert(0, marks[0].clone());
        let rank = row.index(marks.len() - 1) + 1;
        marks.iter_mut().rev().nth(rank - 1).unwrap().extend(stray.chars());
        let message = fen(&to_fen(&marks), "", Default::default()).unwrap_err().to_string();
        prop_assert!(message.starts_with(&format!("FEN, rank {rank}: ")), "{}", message);
    }

    #[test]
    fn any_text_is_a_fen_or_an_error_that_says_so(text in "[0-9/*Kk é]{0,5}|[0-9]{20,30}") {
        match fen(&text, "", Default::default()) {
            Ok(position) => prop_assert_eq!(position.pieces().count(), text.split_whitespace().next().unwrap().matches(['K', 'k']).count()),
            Err(error) => prop_assert!(error.to_string().starts_with("FEN")),
        }
    }
}
