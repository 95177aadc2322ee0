//! The forms that a batch takes, and the boards, remarks and errors that come of them.

use std::io::{self, Read};

use crate::examples::{self, check};
use knights_read::{Amount, Batch, BatchOptions, Entry, Error, Legend};

fn show(entry: &Entry) -> String {
    let number = match &entry.number {
        Some(Amount::Number(number)) => format!("/{number}"),
        Some(Amount::Side) => "/side".into(),
        Some(Amount::Each) => "/each".into(),
        None => String::new(),
    };
    let settings: String = entry.settings.iter().map(|(field, cell)| format!(",{}={cell}", field.name())).collect();
    let grid = entry.grid.as_ref().map(|grid| format!(" {}", examples::marks(grid))).unwrap_or_default();
    format!("{}x{}{number}{settings}{grid}", entry.rows, entry.columns)
}

/// The boards and any error on one line, then a line for each remark.
fn read(input: impl AsRef<[u8]>) -> String {
    read_with(input, BatchOptions::default())
}

fn read_with(input: impl AsRef<[u8]>, options: BatchOptions) -> String {
    let mut batch = Batch::new(input.as_ref(), options);
    let items: Vec<String> = batch.by_ref().map(|item| item.map_or_else(|e| format!("! {e}"), |e| show(&e))).collect();
    [vec![items.join(" ")], batch.notes()].concat().join("\n")
}

#[test]
fn lists_without_a_header() {
    check("lists", |input| read(input));
}

#[test]
fn tables_with_a_header() {
    check("tables", |input| read(input));
}

/// Reads an example whose first line gives the options, as on the command line.
fn read_named(example: &str) -> String {
    let (flags, input) = example.split_once('\n').unwrap();
    let value = |flag| flags.split(' ').skip_while(|&word| word != flag).nth(1);
    let fields = match value("--fields").map(str::parse).transpose() {
        Ok(fields) => fields,
        Err(error) => return format!("! {error}"),
    };
    let legend = Legend { free: value("--free").map(|free| free.parse().unwrap()), ..Default::default() };
    let grids = flags.contains("--grids").then_some(legend);
    read_with(input, BatchOptions { fields, has_count: flags.contains("--cases"), grids, ..Default::default() })
}

#[test]
fn forms_that_the_user_names() {
    check("named", read_named);
}

#[test]
fn a_named_form_does_not_wait_for_the_next_line() {
    let counted = BatchOptions { has_count: true, ..Default::default() };
    assert_eq!(show(&Batch::new(b"2\n3\n".chain(Pending), counted).next().unwrap().unwrap()), "3x3");
    let grids = BatchOptions { grids: Some(Legend::default()), ..Default::default() };
    assert_eq!(show(&Batch::new(b"1 2\n.#\n".chain(Pending), grids).next().unwrap().unwrap()), "1x2 [1:2]");
}

#[test]
fn no_half_of_a_utf_16_character_is_a_digit_a_separator_or_a_line_break() {
    for text in ["4\u{3000}5\n", "4 5 # 以上 7\n", "# ગુજરાતી 5\n4 5", "name,rows,columns\nЬ棋盘上,4,5\n"]
    {
        for bytes in [u16::to_le_bytes, u16::to_be_bytes] {
            assert_eq!(read(Vec::from_iter(format!("\u{FEFF}{text}").encode_utf16().flat_map(bytes))), "4x5", "{text}");
            assert!(read(Vec::from_iter(text.encode_utf16().flat_map(bytes))).contains("not UTF-8"), "{text}");
        }
    }
}

#[test]
fn a_stray_nul_joins_no_digits() {
    let output = read("2 3\n4\x005 6\n");
    assert!(output.starts_with("2x3 ! the input is not UTF-8"), "{output}");
}

#[test]
fn invisible_characters() {
    for input in [
        &b"\xEF\xBB\xBF2 3\r\n\xEF\xBB\xBF4 5\r\n\x1A"[..],
        b"# \xC9chiquiers\r\r\n2 3\r\r\n4 5 # \xFF",
        b"2\t3\t\n\t\t\n4\t5\t\n",
        b"2,\t3\n  \n4,\t5 \n",
        b"name\trows\tcolumns\n\t2\t3\ncaf\xE9\t4\t5",
        "2\u{A0}3\u{200B}\n\u{3000}4 5".as_bytes(),
    ] {
        assert_eq!(read(input), "2x3 4x5", "{input:?}");
    }
    assert!(read(b"2\xD73").starts_with("! line 1: "));
    let grouped = r#"! line 1: side: "1\u{a0}500" has a thousands separator; write digits only, such as 1500"#;
    assert_eq!(read("1\u{A0}500"), grouped);
}

#[test]
fn input_that_is_empty_or_not_text() {
    for input in ["", "\n \n", "\u{FEFF}", "# nothing yet\n;;\n"] {
        assert_eq!(read(input), "! the input is empty: it lists no boards");
    }
    for input in [&b"PK\x03\x04\x14\0\x06\0"[..], b"8\0\0\0", b"\x7FELF\x02\x01\x01\0\0\0"] {
        assert_eq!(read(input), "! the input is not UTF-8 text; save it as UTF-8, or export a workbook as CSV");
    }
}

#[test]
fn lines_count_across_quotes_and_blanks() {
    let input = "note,rows,columns\r\n\"two\r\nlines\",2,3\r\n\r\nx,4,5";
    let lines: Vec<u64> = Batch::new(input.as_bytes(), Default::default()).map(|entry| entry.unwrap().line).collect();
    assert_eq!(lines, [2, 5]);
}

#[test]
fn the_longest_sides() {
    let side = "7".repeat(100_000);
    assert_eq!(read(format!("{side} {side}")), format!("{side}x{side}"));
    assert_eq!(read(format!("8 7{side}")), "! line 1: columns: the number is too long; the limit is 100,000 digits");
}

/// Repeats some text without end.
struct Endless(std::iter::Cycle<std::str::Bytes<'static>>);

impl Read for Endless {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        buffer.iter_mut().zip(&mut self.0).for_each(|(slot, byte)| *slot = byte);
        Ok(buffer.len())
    }
}

#[test]
fn endless_input_is_refused() {
    for (start, rest, message) in [
        ("", "1", "line 1: the line is too long; the limit is 4 MiB, and 100,000 digits for a number"),
        ("", "y\n", r#"line 1: side: "y" is not a whole number: "y" is not one of the digits 0 to 9"#),
        ("\"", "8 8\n", "line 1: a quote opens here and is not closed; close it or remove it"),
    ] {
        let mut batch = Batch::new(start.as_bytes().chain(Endless(rest.bytes().cycle())), Default::default());
        assert_eq!(batch.next().unwrap().unwrap_err().to_string(), message);
        assert!(batch.next().is_none());
    }
}

/// Input that has not been typed yet.
struct Pending;

impl Read for Pending {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        Err(io::ErrorKind::WouldBlock.into())
    }
}

#[test]
fn a_board_comes_as_soon_as_its_line_ends() {
    for typed in ["2 3\n", "2x3\r", "1\n2 3\n", "rows,columns\n2,3\n"] {
        let mut batch = Batch::new(typed.as_bytes().chain(Pending), Default::default());
        assert_eq!(show(&batch.next().unwrap().unwrap()), "2x3", "{typed:?}");
        assert!(matches!(batch.next(), Some(Err(Error { cause: knights_read::Cause::Io(_), .. }))));
    }
}

#[test]
fn a_surplus_row_that_starts_with_many_zeros_does_not_close_the_grids() {
    let said = read_named("--grids --free 0\n1 9\n0 0 0 0 0 0 0 0 0\n0 0 0 0 0 0 0 0 1\n");
    assert!(said.contains("! line 3"), "{said}");
}
