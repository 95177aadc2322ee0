//! The programs that we race, and how each is built or installed.

use std::{
    env::consts::EXE_SUFFIX,
    fs,
    path::{Path, PathBuf},
};

use anyhow::Result;

use super::measure::Contender;
use crate::{
    python::virtual_environment,
    shell::{Run, command, root},
};

#[derive(Clone, Copy)]
pub struct Peer {
    pub name: &'static str,
    pub program: Program,
}

/// Sources are in `xtask/peers`.
#[derive(Clone, Copy)]
pub enum Program {
    /// `stem` is the name of its source, without `.cpp`.
    Cpp { stem: &'static str, arguments: &'static str },
    /// The version of `package` is in `requirements.txt`.
    Python { script: &'static str, package: Option<&'static str>, arguments: &'static str },
    /// A script in a Python that has our own package.
    Package { script: &'static str, arguments: &'static str },
    /// Our own build, with other arguments.
    Ours { arguments: &'static str },
}

impl Peer {
    /// Makes it ready to run in `folder`. `knights` is our own build.
    pub fn set_up(&self, folder: &Path, knights: &Path) -> Result<Contender> {
        let (program, arguments) = match self.program {
            Program::Cpp { stem, arguments } => (compile(stem, folder)?, arguments.into()),
            Program::Python { script, package, arguments } => {
                fs::copy(source(script), folder.join(script))?;
                (python(package, folder)?, format!("{script} {arguments}"))
            }
            Program::Package { script, arguments } => {
                fs::copy(source(script), folder.join(script))?;
                let python = python(None, folder)?;
                command(&python, "-m pip install --quiet .").run()?;
                (python, format!("{script} {arguments}"))
            }
            Program::Ours { arguments } => (knights.into(), arguments.into()),
        };
        Ok(Contender { name: self.name.into(), program, arguments })
    }
}

fn source(file: &str) -> PathBuf {
    root().join("xtask/peers").join(file)
}

fn compile(stem: &str, folder: &Path) -> Result<PathBuf> {
    let program = folder.join(format!("{stem}{EXE_SUFFIX}"));
    command("c++", "-O3 -march=native -fwrapv -o").arg(&program).arg(source(&format!("{stem}.cpp"))).run()?;
    Ok(program)
}

/// A Python that has the package. Each is installed by itself, so that one that cannot be costs only its own races.
fn python(package: Option<&str>, folder: &Path) -> Result<PathBuf> {
    let python = virtual_environment(&folder.join("venv"))?;
    if let Some(package) = package {
        command(&python, "-m pip install --quiet --constraint").arg(source("requirements.txt")).arg(package).run()?;
    }
    Ok(python)
}
