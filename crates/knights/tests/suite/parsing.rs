//! Whatever the text, parsing gives the right value or an error.

use knights::{Army, Board, Colour, ErrorKind, Natural, Number, Piece, Square, Wrap};
use proptest::prelude::*;

use crate::random::seeded;

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn no_text_panics(text in "[0-9xX× ,.:+_^eEa-c\\-é\u{a0}\u{1b}]{0,12}|([KQkNp0-9(),;:+ é]|ride:|king){0,10}|\\PC{0,8}") {
        let board: Board = "30x30".parse().unwrap();
        let errors = [
            text.parse::<Board>().err(),
            text.parse::<Piece>().err(),
            text.parse::<Army>().err(),
            text.parse::<Number>().err(),
            text.parse::<Wrap>().err(),
            text.parse::<Colour>().err(),
            board.square(&text).err(),
        ];
        for error in errors.into_iter().flatten() {
            prop_assert_eq!(error.kind(), ErrorKind::InvalidInput);
            prop_assert!(!error.to_string().contains(char::is_control), "{}", error);
        }
    }

    #[test]
    fn every_spelling_of_a_board(rows in "[1-9][0-9]{0,40}", columns in "[1-9][0-9]{0,40}", zeros in "0{0,3}", times in " ?[xX×] ?| ") {
        let board: Board = format!(" {zeros}{rows}{times}{zeros}{columns}\t").parse().unwrap();
        prop_assert_eq!((board.rows().to_string(), board.columns().to_string()), (rows, columns));
    }

    #[test]
    fn a_number_is_digits_and_nothing_else(text in "[0-9]{0,3}[+\\-.,_e ]?[0-9]{0,3}") {
        let digits = text.trim();
        let expected = digits.bytes().all(|byte| byte.is_ascii_digit()).then(|| digits.parse::<u64>().ok()).flatten();
        prop_assert_eq!(text.parse::<Natural>().ok(), expected.map(Natural::from));
    }

    #[test]
    fn square_names_read_back(row in 1..=900u64, column in 1..=20_000u64) {
        let (board, square) = (Board::new(900, 20_000).unwrap(), Square::new(row, column));
        prop_assert_eq!(&board.square(&board.square_name(&square).unwrap().to_uppercase()).unwrap(), &square);
        prop_assert_eq!(&board.square(&square.to_string()).unwrap(), &square);
    }
}

#[test]
fn files_run_on_past_z() {
    let board = Board::new(1, 1000).unwrap();
    let names = [26, 27, 52, 702, 703].map(|column| board.square_name(&Square::new(1, column)).unwrap());
    assert_eq!(names, ["z1", "aa1", "az1", "zz1", "aaa1"]);
}

#[test]
fn sides_end_at_a_hundred_thousand_digits() {
    let (longest, too_long) = ("9".repeat(100_000), format!("1{}", "0".repeat(100_000)));
    assert!(format!("00{longest}x1").parse::<Board>().is_ok());
    assert!(
        format!("1x{too_long}")
            .parse::<Board>()
            .unwrap_err()
            .to_string()
            .starts_with("columns: the number is too long")
    );
    assert!(Board::new(too_long.parse::<Natural>().unwrap(), 1).is_err());
}

#[test]
fn a_fault_in_a_long_number_is_placed() {
    let digits = "7".repeat(50);
    for (stray, words) in [
        (" ", "a space after digit 50"),
        ("\n", "a line break after digit 50"),
        (",", "a comma after digit 50"),
        ("O", "after digit 50, \"O\" is not"),
        ("\u{200B}", "after digit 50, it holds an invisible"),
    ] {
        let message = format!("{digits}{stray}{digits}").parse::<Natural>().unwrap_err().to_string();
        assert!(message.contains(words), "{message}");
    }
}

#[test]
fn a_modulus_has_spaces_only_around_its_signs() {
    let modulus = |text| knights::internal::modulus(text);
    for text in ["10^9+7", " 10 ^ 9 + 7 ", "10**9+7", "1e9+7", "1000000007", "2e9-999999993"] {
        assert_eq!(modulus(text), Ok(1_000_000_007.into()), "{text}");
    }
    for text in ["10^9 7", "1e9 7", "1 0^9+7", "10^9+7 1", "1000000 7"] {
        assert!(modulus(text).unwrap_err().to_string().contains("has a space"), "{text}");
    }
    for text in ["10^9+", "2^2-4", "2^2-5", "0", "2^400000", "1^99999999999999999999999", "10^^9"] {
        assert_eq!(modulus(text).unwrap_err().kind(), ErrorKind::InvalidInput, "{text}");
    }
}

#[test]
fn an_army_of_a_million_colons_is_an_error() {
    assert!(format!("K{}", ":1".repeat(1_000_000)).parse::<Army>().is_err());
}
