//! Checkpoint folders that releases wrote, which every later program must carry on from.
//!
//! The files beside this one are never edited, only added to. If a test here fails, fix the program.

use std::{fs, process::Command};

use pretty_assertions::assert_str_eq;
use sha2::{Digest, Sha256};

/// A command, its output, and the name and text of each file in its folder.
struct Stored<'a> {
    command: &'a str,
    output: &'a str,
    files: Vec<(&'a str, String)>,
}

/// Each folder starts at a line `$ knights …`, and each of its files at a line `==> NAME`.
fn folders(text: &str) -> Vec<Stored<'_>> {
    let mut folders = Vec::new();
    for case in text.split("$ knights ").skip(1) {
        let (command, body) = case.split_once('\n').unwrap();
        let mut sections = body.split("==> ");
        let output = sections.next().unwrap();
        let files = sections.map(|section| section.split_once('\n').unwrap());
        folders.push(Stored { command, output, files: files.map(|(name, text)| (name, text.into())).collect() });
    }
    assert!(!folders.is_empty());
    folders
}

fn is_part(name: &str) -> bool {
    !name.starts_with("the-") && !name.starts_with("question")
}

/// Runs the command in a folder of these files. Returns its output, and the folder.
fn run(command: &str, files: &[(&str, String)]) -> (String, tempfile::TempDir) {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in files {
        fs::write(folder.path().join(name), text).unwrap();
    }
    let mut program = Command::new(env!("CARGO_BIN_EXE_knights"));
    program.args(command.split(' ')).current_dir(folder.path()).env_remove("KNIGHTS_METHOD");
    (String::from_utf8(program.output().unwrap().stdout).unwrap(), folder)
}

/// Starting from `files`, the command prints its output and leaves every stored file as the release wrote it.
fn assert_completes(stored: &Stored, files: &[(&str, String)]) {
    let (output, folder) = run(stored.command, files);
    assert_str_eq!(output, stored.output, "{}", stored.command);
    for (name, text) in &stored.files {
        assert_str_eq!(fs::read_to_string(folder.path().join(name)).unwrap(), *text, "{}", stored.command);
    }
}

/// A sound part file whose last number is larger by 4.
fn forged(text: &str) -> String {
    let (body, _) = text.rsplit_once("\nsha256 ").unwrap();
    let (head, last) = body.rsplit_once('\n').unwrap();
    // A part without placements has no numbers.
    let Ok(last) = last.parse::<knights::Natural>() else { return text.into() };
    let larger = last + 4;
    let body = format!("{head}\n{larger}\n");
    format!("{body}sha256 {:x}\n", Sha256::digest(&body))
}

#[test]
fn stored_folders_give_the_right_answer() {
    for text in [
        include_str!("checkpoints-1.txt"),
        include_str!("checkpoints-eecf351.txt"),
        include_str!("checkpoints-7dcee18.txt"),
        include_str!("checkpoints-wrong-threshold.txt"),
    ] {
        for stored in folders(text) {
            assert_completes(&stored, &stored.files);
        }
    }
}

/// Given only its question and methods, a run writes the stored parts again, under the same names.
#[test]
fn parts_keep_their_names_and_numbers() {
    for text in [include_str!("checkpoints-1.txt"), include_str!("checkpoints-eecf351.txt")] {
        for stored in folders(text) {
            let without_parts: Vec<_> = stored.files.iter().filter(|(name, _)| !is_part(name)).cloned().collect();
            assert_completes(&stored, &without_parts);
        }
    }
}

/// A run that ignored the stored parts would give the right answer too, but would not notice that they are false.
#[test]
fn stored_parts_are_used_and_not_counted_again() {
    for mut stored in folders(include_str!("checkpoints-7dcee18.txt")) {
        for (_, text) in stored.files.iter_mut().filter(|(name, _)| is_part(name)) {
            *text = forged(text);
        }
        assert_ne!(run(stored.command, &stored.files).0, stored.output, "{}", stored.command);
    }
}
