//! Wide rows of bits, and the registers that work on them.

use std::any::Any;
use std::ops::{BitAnd, BitOr, BitXor, Not};

use super::set_bits;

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
        let groups = self.0.into_iter().enumerate();
        groups.flat_map(|(group, bits)| set_bits(bits).map(move |bit| 64 * group + bit))
    }
}

/// A register that holds one slice of a [`Plane`].
///
/// Code that is generic over `Register` must be inlined into [`Task::run`], and so into a function
/// that has the right instructions enabled. Hence `inline(always)`, and loops in place of closures.
pub(crate) trait Register:
    Copy
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Not<Output = Self>
    + Send
    + 'static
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

/// Gives a register its four operators, from the functions for AND, OR and XOR on what it wraps.
/// `$methods` is the macro that defines a method of that register.
macro_rules! operators {
    ($register:ident, $methods:ident: $and:ident, $or:ident, $xor:ident) => {
        operators!($register, $methods; BitAnd bitand $and, BitOr bitor $or, BitXor bitxor $xor);

        impl std::ops::Not for $register {
            type Output = Self;

            #[inline(always)]
            fn not(self) -> Self {
                self ^ Self::splat(!0)
            }
        }
    };
    ($register:ident, $methods:ident; $($operator:ident $method:ident $function:ident),*) => {$(
        impl std::ops::$operator for $register {
            type Output = Self;

            $methods!(fn $method(self, other: Self) -> Self { Self($function(self.0, other.0)) });
        }
    )*};
}
pub(super) use operators;

/// Work that is written once, for any width of register.
pub(crate) trait Task {
    type Output;

    fn run<W: Register>(self) -> Self::Output;
}

/// Room that a [`Task`] keeps between runs, for values whose type depends on its register.
#[derive(Default)]
pub(crate) struct Scratch(Option<Box<dyn Any + Send>>);

impl Scratch {
    /// So many values, of which those that are new come from `filler`.
    #[inline]
    pub fn room<T: Clone + Send + 'static>(
        &mut self,
        len: usize,
        filler: impl FnOnce() -> T,
    ) -> &mut [T] {
        self.0.take_if(|values| !values.is::<Vec<T>>());
        let values = self.0.get_or_insert_with(|| Box::new(Vec::<T>::new()));
        let values = values.downcast_mut::<Vec<T>>().expect("it has that type");
        if values.len() < len {
            values.resize(len, filler());
        }
        &mut values[..len]
    }
}
