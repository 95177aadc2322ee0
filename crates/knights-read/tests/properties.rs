//! Random content, saved in random ways and fed in random pieces, reads back the same.

use std::io::{self, Read};

use knights::{Board, Natural, Number, Square};
use knights_read::{Batch, Error, grid, single_value, squares};
use proptest::{
    collection::vec,
    prelude::*,
    sample::select,
    test_runner::{Config, RngSeed},
};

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
        encoding in select(&["UTF-8", "UTF-16LE", "UTF-16BE", "Windows-1252"][..]),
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
        let mark = if self.marked && self.encoding != "Windows-1252" { "\u{FEFF}" } else { "" };
        let text = [mark, &lines.join(self.ending), if self.last_ending { self.ending } else { "" }].concat();
        let bytes = match self.encoding {
            "UTF-16LE" => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            "UTF-16BE" => text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            "Windows-1252" => text.chars().map(|c| u8::try_from(c).unwrap()).collect(),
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

fn boards(reader: impl Read) -> Result<Vec<(Natural, Natural, Option<Number>)>, Error> {
    Batch::new(reader).map(|entry| entry.map(|entry| (entry.rows, entry.columns, entry.number))).collect()
}

/// Bytes that lean to what the readers give a meaning.
fn noise() -> impl Strategy<Value = Vec<u8>> {
    let words =
        "0|1|2|8|000|.|#|x|×|*|,|;|\t| |\n|\n|\r|\"|e|a1|:|rows|columns|k|size|n|m|sep=|\u{A0}|\u{FEFF}|(|)|=|'";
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
            format!("{:?}", (boards(input()), grid(input(), &mut Vec::new()), squares(input(), &board, &mut Vec::new()), single_value(input())))
        });
        prop_assert_eq!(whole, pieces);
    }

    #[test]
    fn the_fast_path_changes_nothing(lines in vec(plain_lines(), 1..7), ending in "\r|\n|\r\n") {
        // A space at its end takes a line off that path.
        let [fast, slow] = [ending.clone(), format!(" {ending}")].map(|ending| {
            let text = lines.join(&ending) + &ending;
            let mut batch = Batch::new(text.as_bytes());
            format!("{:?}", (Vec::from_iter(&mut batch), batch.notes()))
        });
        prop_assert_eq!(fast, slow);
    }

    #[test]
    fn lists_read_back(
        list in vec((sides(), sides(), proptest::option::of(1..20u64)), 1..6),
        [counted, closed] in any::<[bool; 2]>(),
        dialect in dialects(),
    ) {
        let mut rows = Vec::from_iter(counted.then(|| vec![list.len().to_string()]));
        rows.extend(list.iter().map(|(r, c, k)| [r.clone(), c.clone()].into_iter().chain(k.map(|k| k.to_string())).collect()));
        rows.extend(closed.then(|| vec!["0".to_owned(); 2]));
        let expected = list.iter().map(|(r, c, k)| (r.parse().unwrap(), c.parse().unwrap(), k.map(Number::from)));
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
        let expected = list.iter().map(|(r, c, k, _)| (r.parse().unwrap(), c.parse().unwrap(), Some(Number::from(*k))));
        prop_assert_eq!(boards(dialect.save(&rows))?, Vec::from_iter(expected));
    }

    #[test]
    fn grids_read_back(
        mut marks in (2..12usize).prop_flat_map(|width| vec(vec(select(&b".0#*Xx1"[..]), width), 3..12)),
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
            blocked.extend((1..).zip(marks).filter(|(_, mark)| !b".0".contains(mark)).map(|(at, _)| Square::new(row, at)));
        }
        prop_assert_eq!(grid(dialect.save(&rows), &mut Vec::new())?, Board::new(height, width)?.block(blocked)?);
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
        prop_assert_eq!(squares(dialect.save(&Vec::from_iter(list.iter().map(row))), &board, &mut Vec::new())?, expected);
    }
}
