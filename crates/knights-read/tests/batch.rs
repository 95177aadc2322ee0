//! The forms that a batch takes, and the boards, remarks and errors that come of them.

mod examples;

use std::io::{self, Read};

use examples::check;
use knights_read::{Amount, Batch, BatchOptions, Cases, Entry, Error, GridOptions, Grids};

fn show(entry: &Entry) -> String {
    let number = match &entry.number {
        Some(Amount::Number(number)) => format!("/{number}"),
        Some(Amount::Side) => "/side".into(),
        Some(Amount::Each) => "/each".into(),
        None => String::new(),
    };
    format!("{}x{}{number}", entry.rows, entry.columns)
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
    check(include_str!("examples/lists.txt"), |input| read(input));
}

#[test]
fn tables_with_a_header() {
    check(include_str!("examples/tables.txt"), |input| read(input));
}

/// Reads an example whose first line gives the options, as on the command line.
fn read_named(example: &str) -> String {
    let (flags, input) = example.split_once('\n').unwrap();
    let value = |flag| flags.split(' ').skip_while(|&word| word != flag).nth(1);
    let fields = match value("--fields").map(str::parse).transpose() {
        Ok(fields) => fields,
        Err(error) => return format!("! {error}"),
    };
    let options =
        BatchOptions { fields, cases: if flags.contains("--cases") { Cases::Counted } else { Cases::Inferred } };
    if !flags.contains("--grids") {
        return read_with(input, options);
    }
    let marks = GridOptions { free: value("--free").map(|free| free.parse().unwrap()), ..Default::default() };
    let mut grids = Grids::new(input.as_bytes(), options, &marks);
    let items = Vec::from_iter(grids.by_ref().map(|item| match item {
        Ok((entry, Some(position))) => format!("{} {}", show(&entry), examples::marks(&position)),
        Ok((entry, None)) => show(&entry),
        Err(error) => format!("! {error}"),
    }));
    [vec![items.join(" ")], grids.notes()].concat().join("\n")
}

#[test]
fn forms_that_the_user_names() {
    check(include_str!("examples/named.txt"), read_named);
}

#[test]
fn a_named_form_does_not_wait_for_the_next_line() {
    let counted = BatchOptions { cases: Cases::Counted, ..Default::default() };
    assert_eq!(show(&Batch::new(b"2\n3\n".chain(Pending), counted).next().unwrap().unwrap()), "3x3");
    let mut grids = Grids::new(b"1 2\n.#\n".chain(Pending), Default::default(), &Default::default());
    assert_eq!(show(&grids.next().unwrap().unwrap().0), "1x2");
}

#[test]
fn no_half_of_a_utf_16_character_is_a_digit_a_separator_or_a_line_break() {
    for text in ["4\u{3000}5\n", "4 5 # 以上 7\n", "# ગુજરાતી 5\n4 5", "name,rows,columns\nЬ棋盘上,4,5\n"]
    {
        for bytes in [u16::to_le_bytes, u16::to_be_bytes] {
            assert_eq!(read(Vec::from_iter(text.encode_utf16().flat_map(bytes))), "4x5", "{text}");
        }
    }
}

#[test]
fn a_stray_nul_joins_no_digits() {
    let output = read("2 3\n4\x005 6\n");
    assert!(output.starts_with("2x3 ! line 2: "), "{output}");
}

#[test]
fn invisible_characters() {
    for input in [
        &b"\xEF\xBB\xBF2 3\r\n\xEF\xBB\xBF4 5\r\n\x1A"[..],
        b"2\xD73\r4\xA05",
        b"2\xA0\xD7\xA03\n4 5",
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
    for input in [&b"8\0\0\0"[..], b"\x7FELF\x02\x01\x01\0\0\0"] {
        assert_eq!(read(input), "! the input is not text; export it as CSV in UTF-8");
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
        ("", "\0", "the input is not text; export it as CSV in UTF-8"),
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
    for typed in ["2 3\n", "2x3\r", "1\n2 3\n", "rows,columns\n2,3\n", "2\0 \x003\0\n\0"] {
        let mut batch = Batch::new(typed.as_bytes().chain(Pending), Default::default());
        assert_eq!(show(&batch.next().unwrap().unwrap()), "2x3", "{typed:?}");
        assert!(matches!(batch.next(), Some(Err(Error::Io { .. }))));
    }
}

#[test]
fn remarks_are_bounded() {
    let output = read(format!("name,rows,columns\n{}", "#1,2,3\n".repeat(100)));
    assert_eq!((output.lines().count(), output.lines().last()), (22, Some("and 80 more remarks")));
}

#[test]
fn a_surplus_row_that_starts_with_many_zeros_does_not_close_the_grids() {
    let said = read_named("--grids\n1 9\n0 0 0 0 0 0 0 0 0\n0 0 0 0 0 0 0 0 1\n");
    assert!(said.contains("! line 3"), "{said}");
}
