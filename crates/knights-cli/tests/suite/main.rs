//! The program's tests. They run it through a POSIX shell, as its users do. On Windows that is the `sh` of Git.

mod behaviour;
mod budget;
mod checkpoints;
mod drawings;
mod handover;
mod reading;
mod transcripts;

use std::{
    env,
    path::Path,
    process::{Command, Output, Stdio},
};

const KNIGHTS: &str = env!("CARGO_BIN_EXE_knights");

/// Runs a shell command with the program on its `PATH`.
fn shell(script: &str, folder: &Path) -> Output {
    let others = env::var_os("PATH").unwrap_or_default();
    let path = [Path::new(KNIGHTS).parent().unwrap().to_owned()].into_iter().chain(env::split_paths(&others));
    let mut shell = Command::new("sh");
    shell.args(["-c", script]).current_dir(folder).env("PATH", env::join_paths(path).unwrap());
    shell
        .env_remove("KNIGHTS_METHOD")
        .env_remove("KNIGHTS_SHOW_PLAN")
        .stdin(Stdio::null())
        .output()
        .expect("these tests need `sh` on the PATH")
}

/// The exit status, standard output and standard error.
fn run(script: &str) -> (i32, String, String) {
    let output = shell(script, Path::new("."));
    (
        output.status.code().unwrap(),
        String::from_utf8(output.stdout).unwrap(),
        String::from_utf8(output.stderr).unwrap(),
    )
}

fn output(script: &str) -> String {
    let (status, stdout, stderr) = run(script);
    assert_eq!(status, 0, "{script}: {stderr}");
    stdout
}
