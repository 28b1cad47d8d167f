//! The choice of instructions at run time.

use super::back_end::Baseline;
use super::register::Task;

/// A set of instructions that this machine has.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Processor {
    /// Those that every processor of its kind has.
    Baseline,
    #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
    X86(super::x86::wide::Extension),
}

impl Processor {
    /// Every set that the machine has, slowest first.
    pub fn available() -> impl Iterator<Item = Self> {
        let sets = std::iter::once(Self::Baseline);
        #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
        let sets = sets.chain(super::x86::wide::Extension::detect().map(Self::X86));
        sets
    }

    pub fn best() -> Self {
        // The flag lets one machine measure the paths that others take.
        let allowed = if cfg!(mastermind_vectors = "portable") {
            1
        } else if cfg!(mastermind_vectors = "avx2") {
            2
        } else {
            usize::MAX
        };
        Self::available().take(allowed).last().unwrap_or(Self::Baseline)
    }

    #[inline]
    pub fn run<T: Task>(self, task: T) -> T::Output {
        match self {
            Self::Baseline => run_on_baseline(task),
            #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
            Self::X86(extension) => extension.run(task),
        }
    }
}

#[inline(never)]
fn run_on_baseline<T: Task>(task: T) -> T::Output {
    task.run::<Baseline>()
}
