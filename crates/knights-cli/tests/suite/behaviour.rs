//! What a transcript cannot show: streams, pipes, long outputs, and shortcuts against the general path.

use std::{
    io::{BufRead, BufReader, Write},
    process::{Command, Stdio},
};

use serde_json::Value;

use crate::{KNIGHTS, output, run};

/// JSON never takes a shortcut, so it is the reference for the formats that do.
fn counts_from_json(script: &str) -> Vec<[String; 4]> {
    let fields = |line: &str| {
        let object: Value = serde_json::from_str(line).unwrap();
        ["rows", "columns", "k", "count"].map(|key| object[key].as_str().unwrap().to_owned())
    };
    output(&format!("{script} --json")).lines().map(fields).collect()
}

fn assert_formats_agree(script: &str, has_bfile: bool) {
    let counts = counts_from_json(script);
    assert!(!counts.is_empty());
    let lines = |line: fn(&[String; 4]) -> String| counts.iter().map(|fields| line(fields) + "\n").collect::<String>();
    assert_eq!(output(script), lines(|fields| fields[3].clone()), "{script}");
    let csv = output(&format!("{script} --format csv"));
    let (header, records) = csv.split_once('\n').unwrap();
    let names = header.strip_prefix("rows,columns,k,count").unwrap();
    // Every record ends in the same options, which are those that the JSON names.
    let first: Value = serde_json::from_str(output(&format!("{script} --json | head -n 1")).trim()).unwrap();
    let cell = |name: &str| format!(",{}", first[name].to_string().trim_matches('"'));
    let options: String = names.split(',').skip(1).map(cell).collect();
    let expected: String = counts.iter().map(|fields| format!("{}{options}\n", fields.join(","))).collect();
    assert_eq!(records.replace('"', ""), expected, "{script}");
    assert_eq!(names.is_empty(), !script.replace("--rows", "").contains("--"), "{script}");
    if has_bfile {
        assert_eq!(output(&format!("{script} --format bfile")), lines(|fields| format!("{} {}", fields[1], fields[3])));
    }
}

#[test]
fn tables_agree_in_every_format_and_from_any_start() {
    for arguments in [
        "700",
        "40",
        "41",
        "42",
        "54900..55500 --labelled",
        "4294967000..4294967600",
        "4294967290..4294967300 --labelled --mod 18446744073709551615",
        "99999999999999999900..100000000000000000400",
        "400 --rows 1",
        "400 --rows 3 -k 5",
        "400 -k 4 --wrap torus --piece king",
        "300 -k 0",
        "300 --mod 1000",
        "100 --only dark --piece king",
        "60 --rows 4 -k any",
        "0..400",
        "300 -k 3 --piece rook",
        "300 --army KNN",
        "300 --piece queen",
        "200 --rows 3 -k 3 --piece bishop",
        "100 --up-to symmetry",
    ] {
        assert_formats_agree(&format!("knights table {arguments}"), true);
    }
}

#[test]
fn a_long_table_is_right_on_every_line() {
    let expected = (1..=300_000i128).map(|n| (n * n * (n * n - 1) / 2 - 4 * (n - 1) * (n - 2)).to_string());
    assert!(output("knights table 300000").lines().eq(expected));
}

#[test]
fn batches_agree_in_every_format() {
    let boards = r"printf '1 1\n1 9\n2x3\n4294967295 4294967295\n4294967296 3\n4 4 3\n5 5 any\n'";
    for options in ["", "--mod 1000000007", "--mod 100000000000000000000000", "--piece camel --wrap cylinder", "-k 3"] {
        assert_formats_agree(&format!("{boards} | knights batch {options}"), false);
    }
}

#[test]
fn sides_of_thousands_of_digits_agree_in_every_format() {
    let (long, other) = ("9".repeat(2000), "12345".repeat(900));
    let boards = format!(r"printf '{long} {other}\n{long} 1\n2x{other}\n{long} 0{long}\n'");
    assert_formats_agree(&format!("{boards} | knights batch"), false);
    assert_formats_agree(&format!("{boards} | knights batch --labelled"), false);
}

#[test]
fn a_b_file_that_the_oeis_would_not_take_gets_a_remark() {
    for (script, remark) in [
        (r"printf '3\n2\n2\n' | knights batch", "needs consecutive indices"),
        ("knights table 1500..1502 --rows 4 -k any", "over 1000 digits"),
        (&format!("knights table {0}000..{0}300", "9".repeat(250)), "over 1000 digits"),
    ] {
        assert_eq!(run(&format!("{script} --format bfile")).2.matches(remark).count(), 1, "{script}");
    }
    assert_eq!(run(r"printf '2\n3\n4\n5\n' | knights batch --format bfile").2, "");
}

#[test]
fn a_batch_answers_each_line_before_the_next_arrives() {
    let mut batch = Command::new(KNIGHTS).arg("batch").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let (mut input, mut answers) = (batch.stdin.take().unwrap(), BufReader::new(batch.stdout.take().unwrap()).lines());
    for (board, expected) in [("8 8", "1848"), ("2 3", "13")] {
        writeln!(input, "{board}").unwrap();
        assert_eq!(answers.next().unwrap().unwrap(), expected);
    }
    drop(input);
    assert!(batch.wait().unwrap().success());
}

#[test]
fn a_closed_pipe_is_quiet() {
    for (endless, first) in [
        ("knights table 1000000000000000", "0"),
        ("knights table 1000000000000000 --json | cut -c 1-6", "{\"rows"),
        ("knights list 1000 -k 3", "a1000 b1000 c1000"),
        ("yes 8x8 2>/dev/null | knights batch", "1848"),
    ] {
        assert_eq!(run(&format!("{endless} | head -n 1")), (0, format!("{first}\n"), String::new()));
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_an_error() {
    for arguments in ["8", "table 1000000", "list 8", "--help", "completions bash", "formula"] {
        let (status, _, stderr) = run(&format!("knights {arguments} > /dev/full"));
        assert!(status == 1 && stderr.starts_with("error: cannot write the output"), "{arguments}: {stderr}");
    }
}

#[test]
fn endless_lines_are_refused() {
    for arguments in ["batch", "table", "--grid -", "8 --block @-"] {
        let (status, stdout, stderr) =
            run(&format!("yes 1 2>/dev/null | tr -d '\\n' 2>/dev/null | knights {arguments}"));
        assert!(status == 2 && stdout.is_empty() && stderr.contains("line 1"), "{arguments}: {stderr}");
    }
}

#[test]
fn a_refusal_leaves_the_output_empty() {
    for arguments in ["table 100 -k any --format csv --max-memory 4M", "16 -k any --format csv --max-memory 1M"] {
        let (status, stdout, stderr) = run(&format!("knights {arguments}"));
        assert!(status == 3 && stdout.is_empty() && stderr.contains("try"), "{arguments}: {stderr}");
    }
}

#[test]
fn running_it_bare_shows_help() {
    assert!(output("knights").contains("Examples:"));
    assert_eq!(output("knights"), output("knights -h"));
    assert!(!output("knights -h").contains("--army") && output("knights --help").contains("--army"));
    assert!(output("knights -h").lines().count() <= 63 && output("knights -h").contains("--place"));
    assert_eq!(output("knights --version"), format!("knights {}\n", env!("CARGO_PKG_VERSION")));
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        assert!(output(&format!("knights completions {shell}")).contains("max-memory"));
    }
}

#[test]
fn a_commands_help_opens_with_its_line_in_the_overview() {
    let overview = output("knights -h");
    for command in
        ["count", "table", "batch", "distribution", "formula", "max", "min", "list", "heatmap", "check", "graph"]
    {
        let line = overview.lines().find_map(|line| line.strip_prefix(&format!("  {command} "))).unwrap();
        assert_eq!(output(&format!("knights {command} --help")).lines().next(), Some(line.trim()));
    }
}

#[test]
fn all_json_parses() {
    for arguments in [
        "8 --explain --block a1",
        "distribution 4 --explain",
        "formula --explain",
        "max 4 --show --explain",
        "list 2",
        "check 3 --place a1",
        "formula --square --only dark",
        "formula --rows 2 -k any --explain",
        "min 4 --rule maximal --show --explain",
        "heatmap 3 --per-row 1 --explain",
    ] {
        let text = output(&format!("knights {arguments} --json"));
        assert!(!text.is_empty() && text.lines().all(|line| serde_json::from_str::<Value>(line).unwrap().is_object()));
    }
}
