//! The parts of one question, as files in a directory that several runs may use at once.

use std::{
    collections::BTreeSet,
    fmt::Display,
    fs,
    io::{self, ErrorKind, Write},
    path::{Path, PathBuf},
    sync::{Mutex, MutexGuard, PoisonError},
};

use knights::internal::{Folder, PartStore};

use super::file::{PartFile, Stored, Subject};
use crate::failure::{Failure, Result};

const EXTENSION: &str = "knights";
const QUESTION: &str = "question.knights";

/// Share number `index`, from 0, out of `of` shares.
#[derive(Clone, Copy)]
pub struct Shard {
    pub index: u64,
    pub of: u64,
}

pub struct Directory {
    path: PathBuf,
    question: Subject,
    shard: Option<Shard>,
    log: Mutex<Log>,
}

/// What has happened to the folder in this run.
#[derive(Default)]
pub struct Log {
    is_claimed: bool,
    damaged: BTreeSet<PathBuf>,
    /// The missing parts that this run computes, and those that it leaves to other shards.
    pub own: BTreeSet<PathBuf>,
    pub left: BTreeSet<PathBuf>,
    /// Why the run could not go on.
    pub failure: Option<Failure>,
}

impl Directory {
    /// Opens a folder, and refuses it if it belongs to another question. Nothing is written until there is a part to
    /// store, so a mistyped or refused question does not claim the folder.
    pub fn open(path: &Path, question: &dyn Display, shard: Option<Shard>) -> Result<Self> {
        if path.exists() && !path.is_dir() {
            return Err(Failure::invalid(format!("--checkpoint: {} is not a folder", path.display())));
        }
        let directory = Self { path: path.into(), question: Subject::new(question), shard, log: Mutex::default() };
        // If the question's file is missing, the parts still record their question.
        if !directory.holds_own(&path.join(QUESTION))? && path.is_dir() && directory.has_own_parts()? {
            directory.claim()?;
        }
        Ok(directory)
    }

    fn has_own_parts(&self) -> Result<bool> {
        let unreadable = |cause| failed("read", &self.path, &cause);
        let mut has_parts = false;
        for entry in fs::read_dir(&self.path).map_err(unreadable)? {
            let part = entry.map_err(unreadable)?.path();
            if part.extension() == Some(EXTENSION.as_ref()) && self.holds_own(&part)? {
                has_parts = true;
            }
        }
        Ok(has_parts)
    }

    pub fn log(&self) -> MutexGuard<'_, Log> {
        self.log.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Whether a file is intact. It is an error if it belongs to another question.
    fn holds_own(&self, path: &Path) -> Result<bool> {
        let refusal = |cause: String| Failure::invalid(format!("--checkpoint: {} {cause}", self.path.display()));
        match PartFile::read(path).map_err(|cause| failed("read", path, &cause))? {
            Stored::Intact(file) if file.question == self.question.digest => Ok(true),
            Stored::Intact(file) => {
                let theirs = file.subject.start;
                let ours = &self.question.start;
                Err(refusal(format!(
                    "belongs to another question; name a new folder\n  its question:  {theirs}\n  this question: {ours}"
                )))
            }
            Stored::Newer => Err(refusal("was written by a later release of knights".into())),
            Stored::Missing | Stored::Damaged => Ok(false),
        }
    }

    /// Marks the folder as this question's. It is an error if another question has just claimed it.
    fn claim(&self) -> Result<()> {
        if self.log().is_claimed {
            return Ok(());
        }
        fs::create_dir_all(&self.path).map_err(|cause| failed("create", &self.path, &cause))?;
        let path = self.path.join(QUESTION);
        if !self.holds_own(&path)? {
            let is_damaged = matches!(PartFile::read(&path), Ok(Stored::Damaged));
            if is_damaged {
                self.name_as_damaged(&path);
            }
            let was_first = self.write(&path, &self.question, 0, "", is_damaged)?;
            if !was_first {
                // This fails if the quicker run had another question.
                self.holds_own(&path)?;
            }
        }
        self.log().is_claimed = true;
        Ok(())
    }

    /// Writes a file. Returns `false` if another run wrote it first.
    fn write(&self, path: &Path, subject: &Subject, part: usize, content: &str, replaces: bool) -> Result<bool> {
        let file = PartFile {
            question: self.question.digest.clone(),
            subject: subject.clone(),
            part,
            content: content.into(),
        };
        match file.write(path, replaces) {
            Ok(()) => Ok(true),
            Err(cause) if cause.kind() == ErrorKind::AlreadyExists => Ok(false),
            Err(cause) => Err(failed("write", path, &cause)),
        }
    }

    fn name_as_damaged(&self, path: &Path) {
        if self.log().damaged.insert(path.into()) {
            // A failure to write to standard error cannot be reported.
            let _ = writeln!(io::stderr(), "note: {} is damaged, and will be computed again", path.display());
        }
    }
}

fn failed(action: &str, path: &Path, cause: &io::Error) -> Failure {
    Failure::failed(format!("--checkpoint: cannot {action} {}: {cause}", path.display()))
}

impl Folder for Directory {
    fn parts_of(&self, subject: &dyn Display) -> Box<dyn PartStore + '_> {
        Box::new(PartFiles { directory: self, subject: Subject::new(subject) })
    }
}

/// The files of one subject.
struct PartFiles<'a> {
    directory: &'a Directory,
    subject: Subject,
}

impl PartFiles<'_> {
    fn path(&self, part: usize) -> PathBuf {
        let work = self.subject.start.split(':').next().unwrap_or_default().replace(' ', "-");
        self.directory.path.join(format!("{work}-{}-{part}.{EXTENSION}", &self.subject.digest[..16]))
    }

    fn try_to_keep(&self, part: usize, content: &str) -> Result<String> {
        let directory = self.directory;
        let path = self.path(part);
        directory.claim()?;
        if !directory.write(&path, &self.subject, part, content, false)? {
            if let Some(kept) = self.read(part) {
                return Ok(kept);
            }
            // Only a damaged file is replaced. One that is unreadable or from a later release is an error.
            directory.holds_own(&path)?;
            directory.write(&path, &self.subject, part, content, true)?;
        }
        Ok(content.into())
    }
}

impl PartStore for PartFiles<'_> {
    fn read(&self, part: usize) -> Option<String> {
        let path = self.path(part);
        match PartFile::read(&path) {
            Ok(Stored::Intact(file)) if file.subject.digest == self.subject.digest && file.part == part => {
                Some(file.content)
            }
            Ok(Stored::Missing | Stored::Newer) | Err(_) => None,
            Ok(Stored::Intact(_) | Stored::Damaged) => {
                self.directory.name_as_damaged(&path);
                None
            }
        }
    }

    fn keep(&self, part: usize, content: &str) -> Result<String, String> {
        self.try_to_keep(part, content).map_err(|failure| {
            let message = failure.message.clone().unwrap_or_default();
            self.directory.log().failure = Some(failure);
            message
        })
    }

    /// Parts are assigned to shards in turn. The subject picks the first shard, so that single parts are spread out
    /// too.
    fn is_own(&self, part: usize) -> bool {
        let first = u64::from_str_radix(&self.subject.digest[..8], 16).expect("a digest is hexadecimal");
        let is_own = self.directory.shard.is_none_or(|Shard { index, of }| (first + part as u64) % of == index);
        let mut log = self.directory.log();
        if is_own {
            log.own.insert(self.path(part));
        } else {
            log.left.insert(self.path(part));
        }
        is_own
    }
}
