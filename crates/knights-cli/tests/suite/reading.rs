//! Files that releases wrote, files in each encoding, and files of puzzles.

use std::{
    fs,
    io::{BufRead, BufReader, Write},
    process::{Command, Stdio},
};

use crate::{KNIGHTS, output, run, shell};

/// Users have stored these, so every later release must read them. Add to them, and never change one.
#[test]
fn the_drawings_and_csv_of_0_1_0_read_back() {
    for (stored, command, expected) in [
        (r"5\n# N .\nN N N\n. N #\n", "--grid - -k max", "1"),
        (r"4\nN . N\n. . .\nN . N\n", "--grid - --piece king -k 4", "1"),
        (r"1\nN\n.\n", "--grid - --piece wazir -k any", "1"),
        (r"0\n# #\n", "max --grid -", "0"),
        (r". Q . .\n. . . Q\nQ . . .\n. . Q .\n", "--grid - -k 4", "1"),
        (r"Q . . .\n. . . N\n. . . N\n. . . .\n", "--grid - --army QNN", "1"),
        (r". U . .\n. . . U\nU . . .\n. . U .\n", "--grid - --piece rook+king -k 4", "1"),
        (
            r"not peaceful\npieces: 3\nattacking pairs: 2\n  black pawn a3 and rook b2\n  rook b2 and white pawn a1\nunattacked squares: 1\n\np + +\n+ R +\nP + #\n",
            "check --grid - --format fen | cut -d ' ' -f 1",
            "p2/1R1/P1*",
        ),
        (r"rows,columns,k,count\n8,8,2,1848\n2,3,any,36\n3,3,max,2\n4,0,2,0\n", "batch", "1848 36 2 0"),
        (r"rows,columns,k,count\n8,8,8,92\n", "batch --piece queen", "92"),
        (r"rows,columns,max\n2,5,6\n", "batch --max", "6"),
        (r"2\n1 2\n2 4\n", "4 --piece queen -k 4 --place @-", "1"),
        (r"Q@a4 N@d3 N@d2\n", "4 --army QNN --place @-", "1"),
    ] {
        let read = output(&format!("printf '{stored}' | knights {command}"));
        assert_eq!(Vec::from_iter(read.split_whitespace()).join(" "), expected, "{stored}");
    }
}

#[test]
fn our_csv_reads_back_with_the_options_that_wrote_it() {
    for options in
        ["", "--piece queen -k 3", "--wrap torus --labelled --mod 10^9+7", "--army KN", "--stars 1", "--block a1"]
    {
        let csv = format!("knights table 4..6 {options} --format csv");
        assert_eq!(
            output(&format!("{csv} | knights batch {options}")),
            output(&format!("knights table 4..6 {options}"))
        );
    }
}

#[test]
fn the_encoding_and_the_line_ends_change_nothing() {
    let folder = tempfile::tempdir().unwrap();
    for (text, command, expected) in [
        ("Échiquiers – prix en €\n\nnom;rows;columns\ncafé;2;3\n\"deux\nlignes\";4;5\n", "batch input", "13\n156\n"),
        ("Château fort\n\n.#\n..\n", "--grid input", "3\n"),
        ("Cases bloquées\na1 b2\n", "8 --block @input", "1729\n"),
        ("ééêê\nééêê\nëëèè\nëëèè\n", "--stars 1 --regions input", "2\n"),
        ("# côtés\n3..4\n", "table < input", "28\n96\n"),
    ] {
        for ending in ["\n", "\r\n", "\r"] {
            let marked = format!("\u{FEFF}{}", text.replace('\n', ending));
            let utf16 = |bytes: fn(u16) -> [u8; 2]| marked.encode_utf16().flat_map(bytes).collect();
            for bytes in
                [marked[3..].into(), marked.clone().into_bytes(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)]
            {
                fs::write(folder.path().join("input"), bytes).unwrap();
                let stdout = shell(&format!("knights {command}"), folder.path()).stdout;
                assert_eq!(String::from_utf8(stdout).unwrap(), expected, "{marked:?}");
            }
        }
    }
}

#[test]
fn a_batch_answers_each_puzzle_before_the_next_arrives() {
    let mut command = Command::new(KNIGHTS);
    command.args(["batch", "--stars", "1", "--regions", "-"]).stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut batch = command.spawn().unwrap();
    let mut input = batch.stdin.take().unwrap();
    let mut answers = BufReader::new(batch.stdout.take().unwrap()).lines();
    for (puzzle, expected) in
        [("AABB\nAABB\nCCDD\nCCDD\n", "2"), ("AAAB/AABB/CCDD/CCDD", "1"), ("[[1, 2],\n[1, 2]]", "0")]
    {
        writeln!(input, "{puzzle}").unwrap();
        assert_eq!(answers.next().unwrap().unwrap(), expected);
    }
    drop(input);
    assert!(batch.wait().unwrap().success());
}

#[test]
fn a_bad_puzzle_is_named_and_the_answers_above_it_are_kept() {
    let (status, stdout, stderr) =
        run(r"printf 'AABB/AABB/CCDD/CCDD\n\nAB\nAA\nAA\n' | knights batch --stars 1 --regions -");
    assert_eq!((status, stdout.as_str()), (2, "2\n"));
    assert!(stderr.contains("puzzle 2: line 3: a star puzzle has"), "{stderr}");
}
