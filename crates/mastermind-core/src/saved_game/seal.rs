//! Hides the secret from a glance, and notices damage to it. It is not encryption.
//! `docs/formats.md` gives the scheme, which must never change.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use crate::game::Code;

const FNV_OFFSET: u32 = 0x811c_9dc5;
const FNV_PRIME: u32 = 0x0100_0193;

pub(super) fn seal(secret: Code) -> String {
    let pegs = || secret.iter().map(|colour| colour.index() as u8);
    let hash = pegs().fold(FNV_OFFSET, mix);
    let masked = pegs().zip(masks(hash)).map(|(peg, mask)| peg ^ mask);
    hash.to_be_bytes().into_iter().chain(masked).map(|byte| format!("{byte:02x}")).collect()
}

pub(super) fn unseal(sealed: &str) -> Option<Code> {
    let byte = |at: usize| u8::from_str_radix(sealed.get(2 * at..2 * at + 2)?, 16).ok();
    let bytes: Vec<_> = (0..).map_while(byte).collect();
    let (&hash, masked) = bytes.split_first_chunk()?;
    let pegs = masked.iter().zip(masks(u32::from_be_bytes(hash))).map(|(peg, mask)| peg ^ mask);
    Code::from_indices(pegs.map(usize::from)).ok().filter(|&secret| seal(secret) == sealed)
}

/// One step of the FNV-1a hash.
fn mix(hash: u32, byte: u8) -> u32 {
    (hash ^ u32::from(byte)).wrapping_mul(FNV_PRIME)
}

fn masks(mut hash: u32) -> impl Iterator<Item = u8> {
    core::iter::repeat_with(move || {
        hash = mix(hash, 0xff);
        hash.to_be_bytes()[0]
    })
}
