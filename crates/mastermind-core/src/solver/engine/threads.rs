//! The only module that knows whether `rayon` is there.

/// The threads that one job may use.
#[derive(Clone, Copy)]
pub(in crate::solver) struct Threads(usize);

impl Threads {
    pub const ONE: Self = Self(1);

    pub fn count(self) -> usize {
        self.0
    }

    /// Runs `job` on `wanted` threads, or on the current pool if that is 0. If no threads can be
    /// started, it runs on this one.
    pub fn run<T: Send>(wanted: usize, job: impl FnOnce(Self) -> T + Send) -> T {
        match wanted {
            #[cfg(feature = "parallel")]
            0 => job(Self(rayon::current_num_threads())),
            #[cfg(feature = "parallel")]
            2.. if let Ok(pool) = rayon::ThreadPoolBuilder::new().num_threads(wanted).build() => {
                pool.install(|| job(Self(wanted)))
            }
            _ => job(Self::ONE),
        }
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
}
