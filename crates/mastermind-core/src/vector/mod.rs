//! Vector instructions behind safe functions. All of the crate's `unsafe` is in `x86`.

#[cfg(feature = "solver")]
mod word;
#[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
#[allow(unsafe_code)]
mod x86;

#[cfg(feature = "solver")]
pub(crate) use word::{LANES, Plane, Processor, Task, Word};

#[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
pub(crate) use x86::weigh_matches;

#[cfg(not(all(target_arch = "x86_64", target_feature = "sse2")))]
pub(crate) use weigh_matches_portably as weigh_matches;

/// If the last of `pegs` agree: `weight` for each other place where they do, plus the smaller of
/// `tallies` in each place. One place may not sum to more than 255.
#[cfg_attr(all(target_arch = "x86_64", target_feature = "sse2"), allow(dead_code))]
#[inline]
pub(crate) fn weigh_matches_portably(
    pegs: [[u8; 16]; 2],
    weight: u8,
    tallies: [[u8; 16]; 2],
) -> Option<u16> {
    let places: [u8; 16] = core::array::from_fn(|i| {
        u8::from(i < 15 && pegs[0][i] == pegs[1][i]) * weight + tallies[0][i].min(tallies[1][i])
    });
    (pegs[0][15] == pegs[1][15]).then(|| places.into_iter().map(u16::from).sum())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Dice;

    #[test]
    fn the_portable_sum_agrees_with_the_native_one() {
        let mut dice = Dice::seeded(1);
        for _ in 0..1000 {
            let mut bytes = |sides| [[(); 16]; 2].map(|row| row.map(|()| dice.roll(sides) as u8));
            let (pegs, tallies) = (bytes(3), bytes(17));
            assert_eq!(weigh_matches(pegs, 32, tallies), weigh_matches_portably(pegs, 32, tallies));
        }
    }
}
