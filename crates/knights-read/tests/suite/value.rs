//! An input that holds one value.

fn read(input: &[u8]) -> Result<String, String> {
    knights_read::single_value(input).map_err(|error| error.to_string())
}

#[test]
fn one_line_among_blanks_and_comments() {
    for input in [&b"3..8"[..], b"# sides\n\n 3..8 # inclusive\r\n\x1A", b"\xFF\xFE3\0.\0.\08\0\r\0\n\0"] {
        assert_eq!(read(input).unwrap(), "3..8");
    }
}

#[test]
fn none_or_two() {
    assert_eq!(read(b" \n").unwrap_err(), "the input is empty; give a whole number, such as 8");
    assert_eq!(read(b"8\n\n9\n").unwrap_err(), "line 3: \"9\" is a second value; give only one");
}
