//! Intermediate results of one question that make later questions cheaper.

use std::{
    any::Any,
    fmt,
    hash::Hash,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use rustc_hash::FxHashMap;

/// The formulas and sweeps that a [`Counter`](crate::Counter) has worked out. It is bounded in size, and never changes
/// an answer. Unlike a counter it can be sent to another thread.
///
/// ```
/// use knights::{Counter, Problem};
///
/// let problem = Problem::new("1000".parse()?).number(6);
/// let mut counter = Counter::new();
/// let first = counter.count(&problem)?;
/// let cache = counter.into_cache();
/// let again = std::thread::spawn(move || Counter::new().with_cache(cache).count(&problem)).join().unwrap()?;
/// assert_eq!(first.count(), again.count());
/// # Ok::<(), knights::Error>(())
/// ```
#[derive(Default)]
pub struct Cache(Vec<Box<dyn Store>>);

/// One method's part of the cache, which is looked up by its type.
pub(crate) trait Store: Any + Send {
    /// Drops its large entries, because the method of this name needs the memory.
    fn make_room(&mut self, _method: &str, _budget_bytes: f64) {}
}

impl Cache {
    pub(crate) fn of<S: Store + Default>(&mut self) -> &mut S {
        let index = self.0.iter().position(|store| (&**store as &dyn Any).is::<S>()).unwrap_or_else(|| {
            self.0.push(Box::new(S::default()));
            self.0.len() - 1
        });
        (&mut *self.0[index] as &mut dyn Any).downcast_mut().expect("it was found by its type")
    }

    pub(crate) fn make_room(&mut self, method: &str, budget_bytes: f64) {
        self.0.iter_mut().for_each(|store| store.make_room(method, budget_bytes));
    }
}

impl fmt::Debug for Cache {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Cache").finish_non_exhaustive()
    }
}

/// A map of small values that is cleared when it is full.
pub(crate) struct Memo<K, V, const CAPACITY: usize = 1024>(FxHashMap<K, V>);

impl<K, V, const CAPACITY: usize> Default for Memo<K, V, CAPACITY> {
    fn default() -> Self {
        Self(FxHashMap::default())
    }
}

impl<K: Send + 'static, V: Send + 'static, const CAPACITY: usize> Store for Memo<K, V, CAPACITY> {}

impl<K: Hash + Eq, V, const CAPACITY: usize> Memo<K, V, CAPACITY> {
    pub fn get_or_insert_with(&mut self, key: K, make: impl FnOnce() -> V) -> &mut V {
        if self.0.len() >= CAPACITY && !self.0.contains_key(&key) {
            self.0.clear();
        }
        self.0.entry(key).or_insert_with(make)
    }
}

/// A shared entry that a plan fills when it runs. The cache may have dropped it by then.
#[derive(Default)]
pub(crate) struct Entry<T>(Arc<Mutex<T>>);

impl<T> Clone for Entry<T> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl<T> Entry<T> {
    pub fn new(value: T) -> Self {
        Self(Arc::new(Mutex::new(value)))
    }

    pub fn lock(&self) -> MutexGuard<'_, T> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
