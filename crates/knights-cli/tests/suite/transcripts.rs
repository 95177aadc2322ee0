//! Runs every `console` block of the docs and the snapshots. `BLESS=1` rewrites them with what the program says now.
//!
//! A line that starts with `$ ` is a command. What follows is its output, both streams, and `[exit N]` unless N is 0.

use std::{fs, path::Path};

use crate::shell;

fn replayed(markdown: &str) -> (String, usize) {
    let folder = tempfile::tempdir().unwrap();
    let (mut text, mut commands, mut is_transcript) = (String::new(), 0, false);
    for line in markdown.split_inclusive('\n') {
        if line.starts_with("```") {
            is_transcript = line.trim_end() == "```console";
            text += line;
        } else if !is_transcript {
            text += line;
        } else if let Some(command) = line.strip_prefix("$ ") {
            let output = shell(&format!("exec 2>&1\n{command}"), folder.path());
            text = text + line + &String::from_utf8(output.stdout).unwrap();
            if !output.status.success() {
                text += &format!("[exit {}]\n", output.status.code().unwrap());
            }
            commands += 1;
        }
    }
    (text, commands)
}

/// Checks the files, and tells how many commands they have.
fn check(paths: impl Iterator<Item = impl AsRef<Path>>) -> usize {
    let check = |path: &Path| {
        let written = fs::read_to_string(path).unwrap();
        let (actual, commands) = replayed(&written);
        if std::env::var_os("BLESS").is_some() {
            fs::write(path, actual).unwrap();
        } else {
            pretty_assertions::assert_str_eq!(written, actual, "{}", path.display());
        }
        commands
    };
    paths.map(|path| check(path.as_ref())).sum()
}

#[test]
fn the_docs_show_what_the_program_does() {
    let docs = fs::read_dir("../../docs").unwrap().map(|entry| entry.unwrap().path());
    let pages = docs.filter(|path| path.extension().is_some_and(|extension| extension == "md"));
    assert!(check(pages.chain(["../../README.md".into()])) > 30);
}

#[test]
fn messages_match_their_snapshots() {
    assert!(check(["commands", "errors", "explanations"].iter().map(|name| format!("tests/snapshots/{name}.md"))) > 50);
}
