//! A cache that forgets whatever has not been asked for in a while.

use fyrox::fxhash::FxHashMap;
use std::{any::Any, collections::hash_map::Entry};

/// In calls to `age`, which are frames.
const LIFE: u64 = 3600;

pub(crate) struct Recent<T> {
    kept: FxHashMap<u64, Kept<T>>,
    now: u64,
}

struct Kept<T> {
    value: T,
    used: u64,
    /// Keys come from addresses, so what a key names is kept alive with it.
    _source: Box<dyn Any>,
}

impl<T> Default for Recent<T> {
    fn default() -> Self {
        Self { kept: FxHashMap::default(), now: 0 }
    }
}

impl<T> Recent<T> {
    pub fn get<E>(
        &mut self,
        key: u64,
        source: &(impl Any + Clone),
        make: impl FnOnce() -> Result<T, E>,
    ) -> Result<&mut T, E> {
        let kept = match self.kept.entry(key) {
            Entry::Occupied(entry) => entry.into_mut(),
            Entry::Vacant(entry) => entry.insert(Kept { value: make()?, used: 0, _source: Box::new(source.clone()) }),
        };
        kept.used = self.now;
        Ok(&mut kept.value)
    }

    pub fn age(&mut self) {
        self.now += 1;
        if self.now.is_multiple_of(LIFE / 10) {
            self.kept.retain(|_, kept| kept.used + LIFE > self.now);
        }
    }
}
