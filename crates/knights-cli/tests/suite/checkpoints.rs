//! Long runs: whatever befalls a run or its folder, the digits are the plain run's.

use std::{
    collections::BTreeMap,
    fs,
    path::{Path, PathBuf},
    process::{Command, Stdio},
    thread::sleep,
    time::Duration,
};

use sha2::{Digest, Sha256};
use tempfile::{TempDir, tempdir};

use crate::{KNIGHTS, output, run};

/// One question for each way of splitting the work.
const QUESTIONS: [&str; 14] = [
    "12 -k any",
    "distribution 10",
    "8 -k any --wrap torus",
    "formula -k 9",
    "formula -k 7 --only light --piece king",
    "100 -k 6 --wrap cylinder --block a1,c5,h9",
    "100 --army 2K,2N --block a1,c5",
    "12 -k 12 --piece queen",
    "7 --army KKQQBBN",
    "9 -k 20 --up-to symmetry",
    "formula -k 3 --square --piece queen",
    "formula --rows 4 -k any",
    "7x9 --rule dominating",
    "9 -k 5 --piece queen --rule dominating",
];

fn command(question: &str, folder: &TempDir) -> String {
    format!("knights {question} --checkpoint '{}'", folder.path().display())
}

fn plain(question: &str) -> String {
    output(&format!("knights {question}"))
}

fn files(folder: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.map(|path| (path.clone(), fs::read(path).unwrap())).collect()
}

#[test]
#[ignore = "needs GNU parallel; `cargo xtask test` installs it and runs this"]
fn shards_under_gnu_parallel_leave_nothing_to_do() {
    for question in QUESTIONS {
        let folder = tempdir().unwrap();
        let command = command(question, &folder);
        // The second shard runs twice, and at the same time.
        assert_eq!(output(&format!("parallel --will-cite -j 4 {command} --shard {{}}/3 ::: 1 2 2 3")), "");
        let is_of_work = |path: &PathBuf| !path.to_string_lossy().contains("the-method");
        let parts = || files(folder.path()).into_keys().filter(is_of_work).count();
        let shared_out = parts();
        assert!(shared_out > 1, "{question}");
        assert_eq!(run(&command), (0, plain(question), String::new()), "{question}");
        // These two count their smallest boards only once all else is known.
        let has_a_tail = question.contains("--square") || question.contains("--rows");
        assert!(has_a_tail || parts() == shared_out, "{question}");
    }
}

#[test]
fn the_last_run_does_what_the_shards_left() {
    // The test above has every way of splitting.
    for question in QUESTIONS.into_iter().step_by(3) {
        let folder = tempdir().unwrap();
        let command = command(question, &folder);
        let (status, stdout, stderr) = run(&format!("{command} --shard 2/3 --threads 1"));
        assert!(status == 0 && stdout.is_empty() && stderr.starts_with("shard 2/3"), "{question}: {stderr}");
        assert_eq!(output(&format!("{command} --threads 3 --max-memory 300M")), plain(question), "{question}");
    }
}

#[test]
fn the_parts_do_not_depend_on_threads_or_memory() {
    let parts = |limits: &str| {
        let folder = tempdir().unwrap();
        output(&format!("{} {limits}", command("14 -k any", &folder)));
        files(folder.path()).into_values().collect::<Vec<_>>()
    };
    assert_eq!(parts("--threads 1 --max-memory 24M"), parts("--threads 4"));
}

#[test]
fn less_memory_starts_no_other_parts_in_a_finished_folder() {
    // With less memory, the first would be swept along its other side, and the second as the maximum placements.
    for (question, memory) in [("9x15 -k any --wrap left-right", "15M"), ("10 -k 50 --block a1", "4M")] {
        let folder = tempdir().unwrap();
        let command = format!("{} --threads 1", command(question, &folder));
        assert_eq!(output(&command), plain(question));
        let finished = files(folder.path());
        let (status, _, stderr) = run(&format!("{command} --max-memory {memory} --shard 1/1"));
        assert!([0, 3].contains(&status), "{question}: {stderr}");
        assert_eq!(files(folder.path()), finished, "{question}");
    }
}

#[cfg(unix)]
#[test]
fn a_run_that_is_killed_again_and_again_gives_the_same_digits() {
    for question in ["distribution 12", "10 -k any --wrap torus", "13 -k 13 --piece queen", "formula -k 9"] {
        let (folder, expected) = (tempdir().unwrap(), plain(question));
        // Each life is longer than the last, so one of them ends by itself on any machine.
        let mut life = Duration::from_micros(100);
        let last = loop {
            let mut knights = Command::new(KNIGHTS);
            knights.args(question.split(' ')).arg("--checkpoint").arg(folder.path());
            let mut child = knights.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
            sleep(life);
            child.kill().unwrap();
            let output = child.wait_with_output().unwrap();
            assert_eq!(String::from_utf8_lossy(&output.stderr), "", "{question}");
            if output.status.code().is_some() {
                break output;
            }
            life = life.mul_f64(1.6);
        };
        assert_eq!(String::from_utf8_lossy(&last.stdout), expected, "{question}");
    }
}

#[test]
fn a_damaged_file_is_named_and_done_again() {
    let (folder, expected) = (tempdir().unwrap(), plain("9 -k any"));
    let command = command("9 -k any", &folder);
    output(&command);
    let sound = files(folder.path());
    let (_, another_part) = sound.first_key_value().unwrap();
    for (path, bytes) in &sound {
        let flipped = |place: usize| [&bytes[..place], &[bytes[place] ^ 1], &bytes[place + 1..]].concat();
        let mut damages = vec![
            vec![],
            vec![0; bytes.len()],
            bytes[..bytes.len() / 2].to_vec(),
            flipped(19),
            flipped(bytes.len() - 74),
        ];
        if bytes != another_part && !path.ends_with("question.knights") {
            damages.push(another_part.clone());
        }
        for damaged in damages {
            fs::write(path, damaged).unwrap();
            let note = format!("note: {} is damaged, and will be computed again\n", path.display());
            assert_eq!(run(&command), (0, expected.clone(), note));
            assert_eq!(files(folder.path()), sound);
        }
    }
}

#[test]
fn a_part_of_a_later_release_is_refused_and_left_untouched() {
    let folder = tempdir().unwrap();
    let command = command("9 -k any", &folder);
    output(&command);
    let (path, bytes) = files(folder.path()).pop_first().unwrap();
    assert!(path.to_string_lossy().contains("moduli"));
    let text = String::from_utf8(bytes).unwrap().replace("knights checkpoint 1", "knights checkpoint 2");
    let (text, _) = text.rsplit_once("sha256 ").unwrap();
    fs::write(&path, format!("{text}sha256 {:x}\n", Sha256::digest(text))).unwrap();
    let before = files(folder.path());
    let (status, _, stderr) = run(&command);
    assert!(status == 2 && stderr.contains("later release") && !stderr.contains("damaged"), "{stderr}");
    assert_eq!(files(folder.path()), before);
}

#[test]
fn thousands_of_classes_are_shared_out_as_sums() {
    let (question, folder) = ("1000 -k 5 --piece 7,30+11,43", tempdir().unwrap());
    let command = format!("KNIGHTS_METHOD=walks {}", command(question, &folder));
    assert_eq!(run(&format!("{command} --shard 1/2")).0, 0);
    assert_eq!(files(folder.path()).keys().filter(|path| path.to_string_lossy().contains("sums-of")).count(), 128);
    assert_eq!(output(&command), plain(question));
}

#[test]
fn the_folder_of_another_question_is_refused_and_left_untouched() {
    let folder = tempdir().unwrap();
    output(&command("9 -k any", &folder));
    let assert_refuses_others = || {
        let before = files(folder.path());
        for other in ["9x10 -k any", "9 -k 5", "9 -k any --block a1", "9 -k any --mod 7", "distribution 9", "formula"] {
            let (status, _, stderr) = run(&command(other, &folder));
            assert!(status == 2 && stderr.contains("another question"), "{other}: {stderr}");
        }
        assert_eq!(files(folder.path()), before);
    };
    assert_refuses_others();
    fs::remove_file(folder.path().join("question.knights")).unwrap();
    assert_refuses_others();
    assert_eq!(output(&command("9x9 --number any --piece 2,1 --verify", &folder)), plain("9 -k any"));
}

#[cfg(unix)]
#[test]
fn a_write_that_fails_loses_only_the_parts_in_hand() {
    let folder = tempdir().unwrap();
    let command = command("distribution 10", &folder);
    output(&format!("{command} --shard 1/2"));
    let before = files(folder.path());
    // Under this limit no file can grow, as on a full disk.
    let (status, stdout, stderr) = run(&format!("trap '' XFSZ; ulimit -f 0; {command}"));
    assert!(status == 1 && stdout.is_empty() && stderr.contains("cannot write"), "{status} {stderr}");
    assert_eq!(files(folder.path()), before);
    assert_eq!(output(&command), plain("distribution 10"));
}

#[test]
fn a_refused_question_claims_no_folder() {
    let folder = tempdir().unwrap();
    assert_eq!(run(&command("40 -k 40 --piece queen", &folder)).0, 3);
    assert_eq!(run(&command("4x100000000000 -k any --mod 7 --verify --max-memory 16M", &folder)).0, 3);
    assert!(files(folder.path()).is_empty());
}
