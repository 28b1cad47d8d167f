//! Wide rows of bits, and the choice of instructions to work on them.

use std::ops::{BitAnd, BitOr, BitXor, Not};

/// The bits in a [`Plane`]. Each is a lane, and speaks for one row of pegs.
pub(crate) const LANES: usize = 512;

/// One bit for each lane.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(C, align(64))]
pub(crate) struct Plane(pub [u64; LANES / 64]);

impl Plane {
    pub fn set(&mut self, lane: usize) {
        self.0[lane / 64] |= 1 << (lane % 64);
    }

    pub fn has(&self, lane: usize) -> bool {
        self.0[lane / 64] >> (lane % 64) & 1 == 1
    }

    pub fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |any, bits| any | bits) == 0
    }

    pub fn and(&self, other: &Self) -> Self {
        Self(std::array::from_fn(|i| self.0[i] & other.0[i]))
    }

    pub fn without(&self, other: &Self) -> Self {
        Self(std::array::from_fn(|i| self.0[i] & !other.0[i]))
    }

    /// The lanes that are set, lowest first.
    pub fn lanes(self) -> impl Iterator<Item = usize> {
        self.0.into_iter().enumerate().flat_map(|(index, mut bits)| {
            std::iter::from_fn(move || {
                let lane = (bits != 0).then(|| 64 * index + bits.trailing_zeros() as usize);
                bits &= bits.wrapping_sub(1);
                lane
            })
        })
    }
}

/// A register that holds one slice of a [`Plane`].
///
/// Code that is generic over `Word` must be inlined into [`Task::run`], and so into a function
/// that has the right instructions enabled. Hence `inline(always)`, and loops in place of closures.
pub(crate) trait Word:
    Copy + BitAnd<Output = Self> + BitOr<Output = Self> + BitXor<Output = Self> + Not<Output = Self>
{
    /// The slices in a plane.
    const SLICES: usize;

    /// `bits` in every group of 64 lanes.
    fn splat(bits: u64) -> Self;
    fn load(plane: &Plane, slice: usize) -> Self;
    fn store(self, plane: &mut Plane, slice: usize);
    /// Shifts each group of 64 lanes towards its high end.
    fn shift_up(self, by: u32) -> Self;
    /// Shifts each group of 64 lanes towards its low end.
    fn shift_down(self, by: u32) -> Self;
    fn is_zero(self) -> bool;

    #[inline(always)]
    fn zero() -> Self {
        Self::splat(0)
    }

    /// The lanes that are set in at least two of the three.
    #[inline(always)]
    fn majority(a: Self, b: Self, c: Self) -> Self {
        (a & b) | ((a ^ b) & c)
    }

    /// The lanes that are set in one of the three, or in all.
    #[inline(always)]
    fn parity(a: Self, b: Self, c: Self) -> Self {
        a ^ b ^ c
    }

    /// `self | (a & b)`.
    #[inline(always)]
    fn or_both(self, a: Self, b: Self) -> Self {
        self | (a & b)
    }
}

/// Work that is written once, for any width of register.
pub(crate) trait Task {
    type Output;

    fn run<W: Word>(self) -> Self::Output;
}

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
    task.run::<Pair>()
}

/// 128 lanes, which compilers map to SSE2, NEON or two plain registers.
#[derive(Clone, Copy)]
struct Pair([u64; 2]);

macro_rules! pair_operators {
    ($($name:ident $method:ident),*) => {$(
        impl $name for Pair {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self([self.0[0].$method(other.0[0]), self.0[1].$method(other.0[1])])
            }
        }
    )*};
}

pair_operators!(BitAnd bitand, BitOr bitor, BitXor bitxor);

impl Not for Pair {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        self ^ Self::splat(!0)
    }
}

impl Word for Pair {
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
