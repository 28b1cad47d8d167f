//! The choice of instructions, and the register that every processor has.

use std::ops::{BitAnd, BitOr, BitXor, Not};

use super::register::{Plane, Register, Task};

/// A set of instructions that this machine has.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Processor {
    Portable,
    #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
    X86(super::x86::wide::Extension),
}

impl Processor {
    /// Every set that the machine has, slowest first.
    pub fn available() -> impl Iterator<Item = Self> {
        let sets = std::iter::once(Self::Portable);
        #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
        let sets = sets.chain(super::x86::wide::Extension::detect().map(Self::X86));
        sets
    }

    pub fn best() -> Self {
        // The flag lets one machine measure the paths that others take.
        let allowed = match () {
            () if cfg!(mastermind_vectors = "portable") => 1,
            () if cfg!(mastermind_vectors = "avx2") => 2,
            () => usize::MAX,
        };
        Self::available().take(allowed).last().unwrap_or(Self::Portable)
    }

    #[inline]
    pub fn run<T: Task>(self, task: T) -> T::Output {
        match self {
            Self::Portable => run_portably(task),
            #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
            Self::X86(extension) => extension.run(task),
        }
    }
}

#[inline(never)]
fn run_portably<T: Task>(task: T) -> T::Output {
    task.run::<Portable>()
}

/// 128 lanes, which compilers map to SSE2, NEON or two plain registers.
#[derive(Clone, Copy)]
struct Portable([u64; 2]);

macro_rules! operators {
    ($($name:ident $method:ident),*) => {$(
        impl $name for Portable {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self([self.0[0].$method(other.0[0]), self.0[1].$method(other.0[1])])
            }
        }
    )*};
}

operators!(BitAnd bitand, BitOr bitor, BitXor bitxor);

impl Not for Portable {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        self ^ Self::splat(!0)
    }
}

impl Register for Portable {
    const SLICES: usize = 4;

    #[inline(always)]
    fn splat(bits: u64) -> Self {
        Self([bits; 2])
    }

    #[inline(always)]
    fn load(plane: &Plane, slice: usize) -> Self {
        Self(plane.0.as_chunks().0[slice])
    }

    #[inline(always)]
    fn store(self, plane: &mut Plane, slice: usize) {
        plane.0.as_chunks_mut().0[slice] = self.0;
    }

    #[inline(always)]
    fn shift_up(self, by: u32) -> Self {
        Self([self.0[0] << by, self.0[1] << by])
    }

    #[inline(always)]
    fn shift_down(self, by: u32) -> Self {
        Self([self.0[0] >> by, self.0[1] >> by])
    }

    #[inline(always)]
    fn is_zero(self) -> bool {
        self.0[0] | self.0[1] == 0
    }
}
