//! Running other programs, and the places they work in.

use std::{
    env,
    ffi::OsStr,
    path::{Path, PathBuf},
    process::Command,
    thread,
    time::{Duration, Instant},
};

use anyhow::{Context, Result, bail, ensure};

/// The top of the checkout.
pub fn root() -> PathBuf {
    // Asked at run time: a cached build may have been made in another checkout.
    let xtask = env::var_os("CARGO_MANIFEST_DIR").unwrap_or_else(|| env!("CARGO_MANIFEST_DIR").into());
    Path::new(&xtask).parent().map(Path::to_owned).unwrap_or_default()
}

/// Cargo's build directory.
pub fn target() -> PathBuf {
    root().join(env::var_os("CARGO_TARGET_DIR").unwrap_or_else(|| "target".into()))
}

/// A command that runs at the top of the checkout. `arguments` is split at white space.
pub fn command(program: impl AsRef<OsStr>, arguments: &str) -> Command {
    let mut command = Command::new(program);
    command.args(arguments.split_whitespace()).current_dir(root());
    // Build scripts watch these, so inheriting the ones that describe xtask would cause rebuilds.
    for (name, _) in env::vars_os() {
        if name.to_str().is_some_and(|name| name.starts_with("CARGO_PKG_") || name.starts_with("CARGO_MANIFEST_")) {
            command.env_remove(name);
        }
    }
    command
}

/// The cargo that started this program.
pub fn cargo(arguments: &str) -> Command {
    command(env::var_os("CARGO").unwrap_or_else(|| "cargo".into()), arguments)
}

/// npm, in `web/`.
pub fn npm(arguments: &str) -> Command {
    let mut npm = command(if cfg!(windows) { "npm.cmd" } else { "npm" }, arguments);
    npm.current_dir(root().join("web"));
    npm
}

/// Where a program is on `PATH`.
pub fn find(program: &str) -> Option<PathBuf> {
    let file = format!("{program}{}", env::consts::EXE_SUFFIX);
    env::split_paths(&env::var_os("PATH")?).map(|folder| folder.join(&file)).find(|path| path.is_file())
}

/// Ways to run a command for which anything but success is an error.
pub trait Run {
    /// Shows the command and runs it.
    fn run(&mut self) -> Result<()>;
    /// The same, but ends the command once `limit` has passed.
    fn run_within(&mut self, limit: Duration) -> Result<()>;
    /// Runs the command quietly and returns its standard output, trimmed.
    fn read(&mut self) -> Result<String>;
}

impl Run for Command {
    fn run(&mut self) -> Result<()> {
        self.run_within(Duration::MAX)
    }

    fn run_within(&mut self, limit: Duration) -> Result<()> {
        let shown = shown(self);
        eprintln!("$ {shown}");
        let mut child = self.spawn().with_context(|| format!("cannot start `{shown}`"))?;
        let start = Instant::now();
        while start.elapsed() < limit {
            if let Some(status) = child.try_wait()? {
                ensure!(status.success(), "`{shown}` failed ({status})");
                return Ok(());
            }
            thread::sleep(Duration::from_millis(20));
        }
        child.kill()?;
        child.wait()?;
        bail!("`{shown}` did not finish in {} seconds", limit.as_secs())
    }

    fn read(&mut self) -> Result<String> {
        let shown = shown(self);
        let output = self.output().with_context(|| format!("cannot start `{shown}`"))?;
        ensure!(output.status.success(), "`{shown}` failed: {}", String::from_utf8_lossy(&output.stderr).trim());
        Ok(String::from_utf8(output.stdout)?.trim().to_owned())
    }
}

fn shown(command: &Command) -> String {
    let program = Path::new(command.get_program()).file_name().unwrap_or_default();
    let words: Vec<_> = [program].into_iter().chain(command.get_args()).map(OsStr::to_string_lossy).collect();
    words.join(" ")
}
