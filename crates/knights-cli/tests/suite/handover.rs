//! What other programs rely on: a verdict, placements in their usual forms, and the script for Slurm.

use crate::{output, run};

#[test]
fn a_written_placement_is_a_valid_contestants_output() {
    for origin in [0, 1] {
        let question = format!("6 -k 6 --piece queen --origin {origin}");
        let verdict =
            output(&format!("knights list {question} --limit 1 --format pairs | knights check {question} --place @-"));
        assert!(verdict.starts_with("valid\n"), "{verdict}");
    }
    assert_eq!(output("knights list 4 -k n --piece queen --limit 1 --format permutation --origin 0"), "1 3 0 2\n");
    assert!(output("echo 0 | knights check 4 -k 0 --place @-").starts_with("valid\n"));
}

#[test]
fn a_check_gives_its_verdict_as_the_exit_status() {
    for (position, is_valid) in [
        ("3 --place a1,b1", true),
        ("3 --place a1,b3", false),
        ("3 --place a1,b1 -k 3", false),
        ("3 --place a1,b1 --rule maximal", false),
        ("3 --place Q@b2 --piece queen --rule dominating -k 1", true),
        ("3 --place Q@b2 --piece rook -k 1", false),
        ("2 --place R@a1,R@b2 --piece rook -k max", true),
        ("2 --place a1,b1 --per-column 1", true),
        ("2 --place a1,b1 --per-row 1", false),
        ("8 --army QQ --place a1", false),
        ("8 --army QQ --place a1,b3", true),
        ("8 --army QQ --place N@a1,N@h8", false),
        ("8 --piece queen --place N@a1", false),
        ("--piece queen --fen N7", false),
        ("8 --place a1 --block a1", false),
        ("8 --place b1 --only dark", false),
        ("8 --place a1,8:1", false),
        ("8 --place i1", false),
        ("8 --place 0:1", false),
        ("4 --stars 1 --place b4,d3,a2,c1", true),
        ("4 --stars 1 --place a4,b3,d2,c1", false),
    ] {
        let expected = if is_valid { 0 } else { 4 };
        let (status, json, _) = run(&format!("knights check {position} --json"));
        assert!(status == expected && json.contains(&format!("\"valid\":{is_valid}")), "{position}");
        for format in ["text", "fen", "svg"] {
            assert_eq!(run(&format!("knights check {position} --format {format}")).0, expected, "{position}");
        }
    }
}

#[test]
fn a_file_of_fens_has_a_result_a_line() {
    let file = r#"printf '# two\nq2/2Q/3 w - - 0 1\n\nN2/2n/3 b - - id "a; b";\nQ2/3/3\n'"#;
    let (status, stdout, _) = run(&format!("{file} | knights check --fen @- -k 2 --piece queen"));
    let verdicts: Vec<_> = stdout.lines().map(|line| line.split(':').next().unwrap()).collect();
    assert_eq!((status, verdicts), (4, vec!["valid", "not valid", "not valid"]));
    assert!(
        run(&format!("{file} | knights check --fen @- --format fen")).1.starts_with("q2/2Q/3 w - - 0 1\nN2/2n/3 w")
    );

    let cut_short = run("(yes 3/3 | knights check --fen @-; echo $? >&2) | head -n 1");
    assert!(cut_short.2.ends_with("1\n"), "{cut_short:?}");

    let (status, stdout, stderr) = run(r"printf '3/3\n3/2\n' | knights check --fen @-");
    assert!(status == 2 && stdout == "valid\n" && stderr.contains("line 2: FEN, rank 1"), "{stderr}");
}

#[test]
fn the_slurm_script_takes_its_share_and_its_memory_from_the_job() {
    let arguments = |variables: &str, more: &str| {
        // In place of the program, the script's last line prints its arguments.
        let script = "\"$(sed 's/^exec knights/echo/' ../../docs/shards.sbatch)\"";
        run(&format!("env SLURM_CPUS_PER_TASK=2 {variables} sh -c {script} script 9 {more}")).1
    };
    let array = |task, first, last, count| {
        format!(
            "SLURM_ARRAY_TASK_ID={task} SLURM_ARRAY_TASK_MIN={first} SLURM_ARRAY_TASK_MAX={last} SLURM_ARRAY_TASK_COUNT={count}"
        )
    };
    let per_cpu = array(2, 1, 3, 3) + " SLURM_MEM_PER_CPU=500";
    assert_eq!(arguments(&per_cpu, ""), "9 --threads 2 --max-memory 900M --force --shard 2/3\n");
    assert_eq!(arguments(&per_cpu, "--max-memory 1G"), "9 --max-memory 1G --threads 2 --force --shard 2/3\n");
    assert_eq!(arguments(&(array(7, 7, 7, 1) + " SLURM_MEM_PER_NODE=0"), ""), "9 --threads 2 --force --shard 1/1\n");
    assert_eq!(arguments(&(array(7, 3, 7, 2) + " SHARDS=10"), ""), "9 --threads 2 --force --shard 7/10\n");
    assert_eq!(arguments(&array(7, 3, 7, 2), ""), "");
    for variables in [array(3, 0, 9, 10), array(3, 3, 7, 2) + " SHARDS=10"] {
        assert_eq!(arguments(&variables, ""), "9 --threads 2 --force --shard 3/10\n");
    }
    assert_eq!(arguments(&array(0, 0, 9, 10), ""), "9 --threads 2 --force --shard 10/10\n");
    assert_eq!(arguments(&(per_cpu.clone() + " SLURM_MEM_PER_NODE=64000"), ""), arguments(&per_cpu, ""));
    assert_eq!(output("knights 8 --force --force"), "1848\n");
}
