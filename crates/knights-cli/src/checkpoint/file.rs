//! One file of a checkpoint: a heading, the content and a checksum. It is written atomically.

use std::{
    fmt::{self, Display, Write as _},
    fs,
    io::{self, Write as _},
    path::Path,
};

use sha2::{Digest, Sha256};
use tempfile::PersistError;

const FORMAT: &str = "knights checkpoint 1";
/// This many characters of a subject are stored as text, for people to read.
const SHOWN_CHARACTERS: usize = 200;

/// Identifies a question or a piece of work by the digest and the start of its description, which may be very long.
#[derive(Clone)]
pub struct Subject {
    pub digest: String,
    pub start: String,
}

impl Subject {
    pub fn new(subject: &dyn Display) -> Self {
        let mut reader = SubjectReader::default();
        write!(reader, "{subject}").expect("the reader takes everything");
        Self { digest: format!("{:x}", reader.hash.finalize()), start: reader.start }
    }
}

#[derive(Default)]
struct SubjectReader {
    hash: Sha256,
    start: String,
}

impl fmt::Write for SubjectReader {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.hash.update(text);
        let room = SHOWN_CHARACTERS.saturating_sub(self.start.len());
        self.start.extend(text.chars().take(room));
        Ok(())
    }
}

pub struct PartFile {
    /// The digest of the folder's question.
    pub question: String,
    pub subject: Subject,
    pub part: usize,
    pub content: String,
}

pub enum Stored {
    Intact(PartFile),
    Missing,
    Damaged,
    /// The file is intact, but was written by a later release.
    Newer,
}

impl PartFile {
    pub fn read(path: &Path) -> io::Result<Stored> {
        let bytes = match fs::read(path) {
            Err(cause) if cause.kind() == io::ErrorKind::NotFound => return Ok(Stored::Missing),
            other => other?,
        };
        let intact_text = str::from_utf8(&bytes).ok().and_then(without_checksum);
        Ok(match intact_text.and_then(|text| text.split_once('\n')) {
            Some((FORMAT, rest)) => Self::parse(rest).map_or(Stored::Damaged, Stored::Intact),
            Some(_) => Stored::Newer,
            None => Stored::Damaged,
        })
    }

    fn parse(text: &str) -> Option<Self> {
        let (heading, content) = text.split_once("\n\n")?;
        let field = |name: &str| heading.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(' '));
        let subject = Subject { digest: field("subject")?.into(), start: field("about")?.into() };
        Some(Self {
            question: field("question")?.into(),
            subject,
            part: field("part")?.parse().ok()?,
            content: content.into(),
        })
    }

    /// Writes the file under a temporary name and then renames it. Unless `replaces` is set, an existing file at `path`
    /// is an error of the kind `AlreadyExists`.
    pub fn write(&self, path: &Path, replaces: bool) -> io::Result<()> {
        let Self { question, subject: Subject { digest, start }, part, content } = self;
        let text = format!("{FORMAT}\nquestion {question}\nsubject {digest}\nabout {start}\npart {part}\n\n{content}");
        // The file gets ordinary permissions, so that others who share the folder can read it.
        let mut draft = tempfile::Builder::new()
            .prefix(".draft-")
            .make_in(path.parent().unwrap_or(path), |draft| fs::File::create_new(draft))?;
        draft.as_file_mut().write_all(format!("{text}{}", checksum(&text)).as_bytes())?;
        match draft.as_file().sync_data() {
            // Without a sync, the checksum still detects a file that was only partly written.
            Err(cause) if is_unsupported(&cause) => {}
            other => other?,
        }
        if replaces {
            draft.persist(path)?;
            return Ok(());
        }
        match draft.persist_noclobber(path) {
            Ok(_) => Ok(()),
            Err(refusal) => rename_if_absent(refusal, path),
        }
    }
}

/// A fallback for network shares that support neither exclusive renames nor links. Two runs may then both write the
/// same file, which is harmless because its content is the same.
fn rename_if_absent(refusal: PersistError, path: &Path) -> io::Result<()> {
    if refusal.error.kind() == io::ErrorKind::AlreadyExists || path.try_exists()? {
        return Err(io::ErrorKind::AlreadyExists.into());
    }
    refusal.file.persist(path)?;
    Ok(())
}

fn is_unsupported(cause: &io::Error) -> bool {
    // On macOS this error code has no `ErrorKind`.
    #[cfg(unix)]
    if cause.raw_os_error() == Some(libc::ENOTSUP) {
        return true;
    }
    cause.kind() == io::ErrorKind::Unsupported
}

fn checksum(text: &str) -> String {
    format!("sha256 {:x}\n", Sha256::digest(text))
}

fn without_checksum(file: &str) -> Option<&str> {
    let (text, last_line) = file.split_at(file.rfind("sha256 ")?);
    if last_line == checksum(text) { Some(text) } else { None }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_share_that_can_only_replace_takes_the_first_file_and_keeps_it() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("part");
        let write = |content: &str| {
            let file = tempfile::NamedTempFile::new_in(&folder).unwrap();
            fs::write(&file, content).unwrap();
            rename_if_absent(PersistError { error: io::ErrorKind::Unsupported.into(), file }, &path)
        };
        write("first").unwrap();
        assert_eq!(write("second").unwrap_err().kind(), io::ErrorKind::AlreadyExists);
        assert_eq!(fs::read_to_string(&path).unwrap(), "first");
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    }
}
