//! What released programs printed, which every later one must print too.
//!
//! This file and those beside it are never edited, only added to. If a test here fails, mend the program. Only standard
//! output and the exit status are held: the wording of errors, remarks and explanations may change.
#![cfg(unix)]

use std::{
    env, fs,
    path::Path,
    process::{Command, Stdio},
};

use pretty_assertions::assert_str_eq;

/// A script's standard output, then `[exit N]` unless N is 0.
fn run(script: &str, folder: &Path) -> String {
    let program = Path::new(env!("CARGO_BIN_EXE_knights"));
    let others = env::var_os("PATH").unwrap_or_default();
    let path = [program.parent().unwrap().to_owned()].into_iter().chain(env::split_paths(&others));
    let mut shell = Command::new("sh");
    shell.args(["-c", script]).current_dir(folder).env("PATH", env::join_paths(path).unwrap());
    let output = shell.env_remove("KNIGHTS_METHOD").stdin(Stdio::null()).output().unwrap();
    let status =
        if output.status.success() { String::new() } else { format!("[exit {}]\n", output.status.code().unwrap()) };
    String::from_utf8(output.stdout).unwrap() + &status
}

/// The cases of a file: each starts at a line `$ command`, and runs to the next.
fn cases(file: &str) -> impl Iterator<Item = (&str, String)> {
    file.strip_suffix('\n').unwrap().split("\n$ ").skip(1).map(|case| match case.split_once('\n') {
        Some((command, body)) => (command, format!("{body}\n")),
        None => (case, String::new()),
    })
}

/// Runs commands with the output below each, and tells how many there were.
fn check_commands(file: &str) -> usize {
    let folder = tempfile::tempdir().unwrap();
    cases(file).map(|(command, expected)| assert_str_eq!(run(command, folder.path()), expected, "{command}")).count()
}

/// The text in each encoding. Those with neither a mark nor UTF-8's form are held for Western text only.
fn encodings(text: &str) -> Vec<(&'static str, Vec<u8>)> {
    let marked = format!("\u{FEFF}{text}");
    let utf16 = |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
    let mut saved = vec![
        ("UTF-8", text.into()),
        ("UTF-8 with a mark", marked.clone().into()),
        ("UTF-16LE with a mark", utf16(&marked, u16::to_le_bytes)),
        ("UTF-16BE with a mark", utf16(&marked, u16::to_be_bytes)),
    ];
    // Windows-1252 is Latin-1 with a few more characters.
    let windows = |c: char| match c {
        '€' => Some(0x80),
        '–' => Some(0x96),
        _ => u8::try_from(c).ok(),
    };
    if let Some(bytes) = text.chars().map(windows).collect() {
        saved.push(("Windows-1252", bytes));
        saved.push(("UTF-16LE", utf16(text, u16::to_le_bytes)));
        saved.push(("UTF-16BE", utf16(text, u16::to_be_bytes)));
    }
    saved
}

/// Runs commands on the file `input`, which stands between the command and `=>`, and tells how many there were.
fn check_inputs(file: &str) -> usize {
    let folder = tempfile::tempdir().unwrap();
    let check = |(index, (command, body)): (usize, (&str, String))| {
        let (input, expected) = body.split_once("=>\n").unwrap();
        // The line ends take turns, so that the encodings meet them all without three times the runs.
        let texts = [input.into(), input.replace('\n', "\r\n"), input.trim_end_matches('\n').replace('\n', "\r")];
        let saved = texts.each_ref().map(|text: &String| encodings(text));
        #[expect(clippy::needless_range_loop, reason = "the turn picks both indices")]
        for turn in 0..saved[0].len() {
            let ending = (index + turn) % texts.len();
            let (encoding, bytes) = &saved[ending][turn];
            fs::write(folder.path().join("input"), bytes).unwrap();
            assert_str_eq!(run(command, folder.path()), expected, "{command} on {:?} in {encoding}", texts[ending]);
        }
    };
    cases(file).enumerate().map(check).count()
}

#[test]
fn commands_of_0_1_0() {
    assert!(check_commands(include_str!("commands-0.1.0.txt")) >= 171);
}

#[test]
fn input_files_of_0_1_0() {
    assert!(check_inputs(include_str!("inputs-0.1.0.txt")) >= 108);
}

#[test]
fn utf_16_without_a_mark_in_any_script_of_0_1_0() {
    let folder = tempfile::tempdir().unwrap();
    let batch = |bytes: Vec<u8>| {
        fs::write(folder.path().join("input"), bytes).unwrap();
        run("knights batch input", folder.path())
    };
    for text in ["4 5 # 以上 7\n", "name,rows,columns\nЬ棋盘上,4,5\n"] {
        for bytes in [u16::to_le_bytes, u16::to_be_bytes] {
            assert_str_eq!(batch(text.encode_utf16().flat_map(bytes).collect()), "156\n", "{text}");
        }
    }
}

#[test]
fn commands_of_the_second_release() {
    assert!(check_commands(include_str!("commands-eecf351.txt")) >= 93);
}

#[test]
fn input_files_of_the_second_release() {
    assert!(check_inputs(include_str!("inputs-eecf351.txt")) >= 19);
}
