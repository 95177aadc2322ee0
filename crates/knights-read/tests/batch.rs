//! The forms that a batch takes, and the boards, remarks and errors that come of them.

mod examples;

use std::io::{self, Read};

use examples::check;
use knights_read::{Batch, Entry, Error};

fn show(entry: &Entry) -> String {
    let number = entry.number.as_ref().map(|number| format!("/{number}")).unwrap_or_default();
    format!("{}x{}{number}", entry.rows, entry.columns)
}

/// The boards and any error on one line, then a line for each remark.
fn read(input: impl AsRef<[u8]>) -> String {
    let mut batch = Batch::new(input.as_ref());
    let items: Vec<String> = batch.by_ref().map(|item| item.map_or_else(|e| format!("! {e}"), |e| show(&e))).collect();
    [vec![items.join(" ")], batch.notes()].concat().join("\n")
}

#[test]
fn lists_without_a_header() {
    check(include_str!("examples/lists.txt"), |input| read(input));
}

#[test]
fn tables_with_a_header() {
    check(include_str!("examples/tables.txt"), |input| read(input));
}

#[test]
fn invisible_characters() {
    for input in [
        &b"\xEF\xBB\xBF2 3\r\n\xEF\xBB\xBF4 5\r\n\x1A"[..],
        b"2\xD73\r4\xA05",
        b"2\t3\t\n\t\t\n4\t5\t\n",
        b"2,\t3\n  \n4,\t5 \n",
        b"name\trows\tcolumns\n\t2\t3\nnul\0\t4\t5",
        "2\u{A0}3\u{200B}\n\u{3000}4 5".as_bytes(),
    ] {
        assert_eq!(read(input), "2x3 4x5", "{input:?}");
    }
    let grouped = r#"! line 1: side: "1\u{a0}500" has a thousands separator; write digits only, such as 1500"#;
    assert_eq!(read("1\u{A0}500"), grouped);
}

#[test]
fn input_that_is_empty_or_not_text() {
    for input in ["", "\n \n", "\u{FEFF}", "# nothing yet\n;;\n"] {
        assert_eq!(read(input), "! the input is empty: it lists no boards");
    }
    let workbook = "! the input is a workbook (.xlsx, .ods) or a zip archive, not text; export it as CSV";
    assert_eq!(read(b"PK\x03\x04\x14\0\x06\0"), workbook);
    for input in [&b"\xFF\xFE\0\x008\0\0\0"[..], b"\x7FELF\x02\x01\x01"] {
        assert_eq!(
            read(input),
            "! the input is not text in UTF-8, UTF-16 or Windows-1252; export it as CSV or plain text"
        );
    }
}

#[test]
fn lines_count_across_quotes_and_blanks() {
    let input = "note,rows,columns\r\n\"two\r\nlines\",2,3\r\n\r\nx,4,5";
    let lines: Vec<u64> = Batch::new(input.as_bytes()).map(|entry| entry.unwrap().line).collect();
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
        ("", "\0", "the input is not text in UTF-8, UTF-16 or Windows-1252; export it as CSV or plain text"),
        ("", "y\n", r#"line 1: side: "y" is not a whole number: "y" is not one of the digits 0 to 9"#),
        ("\"", "8 8\n", "line 1: a quote opens here and is not closed; close it or remove it"),
    ] {
        let mut batch = Batch::new(start.as_bytes().chain(Endless(rest.bytes().cycle())));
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
    for typed in ["2 3\n", "2x3\r", "1\n2 3\n", "rows,columns\n2,3\n", "2\0 \x003\0\n\0"] {
        let mut batch = Batch::new(typed.as_bytes().chain(Pending));
        assert_eq!(show(&batch.next().unwrap().unwrap()), "2x3", "{typed:?}");
        assert!(matches!(batch.next(), Some(Err(Error::Io(_)))));
    }
}

#[test]
fn remarks_are_bounded() {
    let output = read(format!("name,rows,columns\n{}", "#1,2,3\n".repeat(100)));
    assert_eq!((output.lines().count(), output.lines().last()), (22, Some("and 80 more remarks")));
}
