//! Work in independent parts, which a checkpoint folder can keep and several runs can share out.
//!
//! Stored parts outlive a release. So a key's wording, and what each number stands for under it, never change;
//! work that is split in a new way gets a new key. `docs/long-runs.md` lists them.

use std::{
    collections::BTreeMap,
    fmt::Display,
    sync::{Mutex, MutexGuard, PoisonError},
};

use dashu_int::{IBig, UBig, ops::UnsignedAbs};

use super::{
    folder::PartStore,
    job::{Job, Parallel},
};
use crate::base::error::{Error, ErrorKind, Result};

/// The items of a sum are distributed over at most this many parts.
const MAX_PARTS: usize = 256;

/// The result of a part.
pub(crate) type Numbers = Vec<IBig>;

pub(crate) struct Parts<'a> {
    store: Option<Box<dyn PartStore + 'a>>,
    wanted: Vec<usize>,
    finished: Mutex<BTreeMap<usize, Numbers>>,
    /// The parts that this run has to work out, in the order in which they were asked for.
    pub to_do: Vec<usize>,
}

impl<'a> Parts<'a> {
    /// Reads the wanted parts that the job's folder has, if there is one. Parts that this run need not compute count as
    /// progress.
    pub fn open(key: &dyn Display, wanted: impl IntoIterator<Item = usize>, job: Job<'a>) -> Result<Self> {
        let store = job.folder().map(|folder| folder.parts_of(key));
        let wanted = Vec::from_iter(wanted);
        let mut finished = BTreeMap::new();
        let mut to_do = Vec::new();
        for &part in &wanted {
            if let Some(content) = store.as_ref().and_then(|store| store.read(part)) {
                finished.insert(part, parse(&content)?);
            } else if store.as_ref().is_none_or(|store| store.is_own(part)) {
                to_do.push(part);
            }
        }
        job.advance((wanted.len() - to_do.len()) as f64 / wanted.len().max(1) as f64)?;
        Ok(Self { store, wanted, finished: Mutex::new(finished), to_do })
    }

    fn finished(&self) -> MutexGuard<'_, BTreeMap<usize, Numbers>> {
        self.finished.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Stores a finished part.
    pub fn keep(&self, part: usize, numbers: Numbers) -> Result<()> {
        self.store(part, &numbers)?;
        self.finished().insert(part, numbers);
        Ok(())
    }

    fn store(&self, part: usize, numbers: &Numbers) -> Result<()> {
        if let Some(store) = &self.store {
            let content: String = numbers.iter().map(|number| format!("{number}\n")).collect();
            // `keep` returns what is now stored, which another run may have written first.
            if store.keep(part, &content).map_err(not_kept)? != content {
                return Err(Error::mismatch("two runs found different numbers for one part"));
            }
        }
        Ok(())
    }

    /// Computes the missing parts on all threads, and returns all parts.
    pub fn work_out(self, job: Job, work: impl Fn(usize) -> Result<Numbers> + Parallel) -> Result<Vec<Numbers>> {
        job.try_map(self.to_do.clone(), |part| self.keep(part, work(part)?))?;
        self.finish()
    }

    /// Each wanted part's numbers, unless some are left to other shards.
    pub fn finish(self) -> Result<Vec<Numbers>> {
        let mut finished = self.finished();
        self.wanted.iter().map(|part| finished.remove(part).ok_or_else(awaiting_shards)).collect()
    }
}

fn awaiting_shards() -> Error {
    let mut error = Error::new(ErrorKind::Cancelled, "other shards have yet to do their parts");
    error.awaits_shards = true;
    error
}

pub(crate) fn parse(content: &str) -> Result<Numbers> {
    let numbers: Option<Numbers> = content.lines().map(|line| line.parse().ok()).collect();
    numbers.ok_or_else(|| Error::mismatch("a stored part contains something other than numbers"))
}

/// The error for work whose results cannot be stored.
pub(crate) fn not_kept(cause: String) -> Error {
    Error::new(ErrorKind::Cancelled, cause)
}

/// The elementwise sum of the lists that `work` returns for the items from 0 to `items`. Item i belongs to part i mod
/// [`MAX_PARTS`]. `work` reports its own progress.
pub(crate) fn sum(
    key: &dyn Display,
    items: usize,
    job: Job,
    work: impl Fn(usize) -> Result<Numbers> + Parallel,
) -> Result<Numbers> {
    let part = |first: usize| {
        let mut sum = Vec::new();
        for item in (first..items).step_by(MAX_PARTS) {
            sum = added(sum, work(item)?);
            job.poll()?;
        }
        Ok(sum)
    };
    let parts = Parts::open(key, 0..items.min(MAX_PARTS), job)?;
    // A part joins the total as soon as it is done, so that the memory is that of a few.
    let total = Mutex::new(Vec::new());
    let add = |numbers: Numbers| {
        let mut total = total.lock().unwrap_or_else(PoisonError::into_inner);
        *total = added(std::mem::take(&mut total), numbers);
    };
    job.try_map(parts.to_do.clone(), |first| {
        let numbers = part(first)?;
        parts.store(first, &numbers)?;
        add(numbers);
        // It is in the total already. With no numbers here, `finish` adds only the parts that were read.
        parts.finished().insert(first, Vec::new());
        Ok(())
    })?;
    parts.finish()?.into_iter().for_each(add);
    Ok(total.into_inner().unwrap_or_else(PoisonError::into_inner))
}

/// The sum of two lists, of which the shorter ends in zeros.
pub(crate) fn added(mut sum: Numbers, other: Numbers) -> Numbers {
    sum.resize(sum.len().max(other.len()), IBig::ZERO);
    sum.iter_mut().zip(other).for_each(|(sum, other)| *sum += other);
    sum
}

pub(crate) fn signed(counts: impl IntoIterator<Item = impl Into<IBig>>) -> Numbers {
    counts.into_iter().map(Into::into).collect()
}

pub(crate) fn unsigned(counts: Numbers) -> Vec<UBig> {
    counts.into_iter().map(UnsignedAbs::unsigned_abs).collect()
}

/// Collects independent results. If one has to wait for other shards, this run still does its share of the others.
pub(crate) fn independent<T>(results: impl IntoIterator<Item = Result<T>>) -> Result<Vec<T>> {
    let mut values = Vec::new();
    let mut awaited = None;
    for result in results {
        match result {
            Ok(value) => values.push(value),
            Err(error) if error.awaits_shards => awaited = Some(error),
            Err(error) => return Err(error),
        }
    }
    match awaited {
        Some(error) => Err(error),
        None => Ok(values),
    }
}
