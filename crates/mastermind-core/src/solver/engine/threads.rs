//! The only module that knows whether `rayon` is there.

use std::sync::Mutex;

/// The threads that one job may use.
#[derive(Clone, Copy)]
pub(crate) struct Threads(usize);

impl Threads {
    pub const ONE: Self = Self(1);
    /// More threads than this are never started.
    pub const MOST: usize = 256;

    pub fn count(self) -> usize {
        self.0
    }

    /// Runs `job` on `wanted` threads, or on the current pool if that is 0. If no threads can be
    /// started, it runs on this one.
    #[cfg(feature = "parallel")]
    pub fn run<T: Send>(wanted: usize, job: impl FnOnce(Self) -> T + Send) -> T {
        let pool = || rayon::ThreadPoolBuilder::new().num_threads(wanted).build();
        match wanted {
            0 if rayon::current_thread_index().is_some() || has_global_pool() => {
                job(Self(rayon::current_num_threads().min(Self::MOST)))
            }
            0 | 1 => job(Self::ONE),
            _ => match pool() {
                Ok(pool) => pool.install(|| job(Self(wanted))),
                Err(_) => job(Self::ONE),
            },
        }
    }

    #[cfg(not(feature = "parallel"))]
    pub fn run<T: Send>(_: usize, job: impl FnOnce(Self) -> T + Send) -> T {
        job(Self::ONE)
    }

    /// Maps `items` in order, stopping at an error.
    pub fn map<I: Send, T: Send, E: Send>(
        self,
        items: Vec<I>,
        task: impl Fn(I) -> Result<T, E> + Send + Sync,
    ) -> Result<Vec<T>, E> {
        #[cfg(feature = "parallel")]
        if self.0 > 1 {
            use rayon::prelude::*;
            return items.into_par_iter().with_max_len(1).map(task).collect();
        }
        items.into_iter().map(task).collect()
    }

    /// The result of the first of `items` to have one, however the threads happen to run. They take
    /// the items in order, and each has its own `tools`.
    pub fn find_first<I: Send, S, T: Send, E: Send>(
        self,
        items: impl Iterator<Item = I> + Send,
        tools: impl Fn() -> S + Sync,
        task: impl Fn(&mut S, I) -> Result<Option<T>, E> + Sync,
    ) -> Result<Option<T>, E> {
        let untried = Mutex::new(Some(items.enumerate()));
        let untried = || untried.lock().expect("no thread panics");
        let found = self.map(vec![(); self.0], |()| {
            let mut own = None;
            while let Some((place, item)) = { untried().as_mut().and_then(Iterator::next) } {
                if let Some(result) = task(own.get_or_insert_with(&tools), item)? {
                    *untried() = None;
                    return Ok(Some((place, result)));
                }
            }
            Ok(None)
        })?;
        Ok(found.into_iter().flatten().min_by_key(|&(place, _)| place).map(|(_, result)| result))
    }
}

/// Starts the global pool, unless the program has. Left to start by itself, it would panic if it
/// got no threads, and would start as many as `RAYON_NUM_THREADS` says.
#[cfg(feature = "parallel")]
fn has_global_pool() -> bool {
    use std::error::Error;

    static STARTED: std::sync::LazyLock<bool> = std::sync::LazyLock::new(|| {
        let count = pool_size(std::env::var("RAYON_NUM_THREADS").ok().as_deref());
        let started = rayon::ThreadPoolBuilder::new().num_threads(count).build_global();
        // The error for a pool that is there already is the one with no cause.
        started.map_or_else(|error| error.source().is_none(), |()| true)
    });
    *STARTED
}

#[cfg(feature = "parallel")]
fn pool_size(asked: Option<&str>) -> usize {
    let asked = asked.and_then(|count| count.parse().ok());
    let count = asked.or(std::thread::available_parallelism().ok());
    count.map_or(1, |count| count.get().min(Threads::MOST))
}

#[cfg(all(test, feature = "parallel"))]
#[test]
fn the_environment_gets_no_more_than_the_most_threads() {
    assert_eq!([Some("3"), Some("300"), Some("0")].map(pool_size), [3, 256, pool_size(None)]);
}
