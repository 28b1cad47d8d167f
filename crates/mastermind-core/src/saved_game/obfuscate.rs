//! Hides the secret from a glance, and notices damage to it. It is not encryption.
//! `docs/formats.md` gives the scheme, which must never change.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use crate::game::Code;

const FNV_OFFSET: u32 = 0x811c_9dc5;
const FNV_PRIME: u32 = 0x0100_0193;

pub(super) fn obfuscate_secret(secret: Code) -> String {
    obfuscate(&Vec::from_iter(secret.iter().map(|colour| colour.index() as u8)))
}

pub(super) fn deobfuscate_secret(hidden: &str) -> Option<Code> {
    Code::from_indices(deobfuscate(hidden)?.into_iter().map(usize::from)).ok()
}

/// Hides a seed, since that gives the secret away.
pub(super) fn obfuscate_seed(seed: u64) -> String {
    obfuscate(&seed.to_be_bytes())
}

pub(super) fn deobfuscate_seed(hidden: &str) -> Option<u64> {
    deobfuscate(hidden)?.try_into().ok().map(u64::from_be_bytes)
}

/// A hash of `bytes`, and then the bytes masked by it, all in hexadecimal.
fn obfuscate(bytes: &[u8]) -> String {
    let hash = bytes.iter().copied().fold(FNV_OFFSET, mix);
    let masked = bytes.iter().zip(masks(hash)).map(|(byte, mask)| byte ^ mask);
    hash.to_be_bytes().into_iter().chain(masked).map(|byte| format!("{byte:02x}")).collect()
}

/// The bytes that were hidden, unless the text is damaged.
fn deobfuscate(hidden: &str) -> Option<Vec<u8>> {
    let byte = |at: usize| u8::from_str_radix(hidden.get(2 * at..2 * at + 2)?, 16).ok();
    let written: Vec<_> = (0..).map_while(byte).collect();
    let (&hash, masked) = written.split_first_chunk()?;
    let masks = masks(u32::from_be_bytes(hash));
    let bytes: Vec<_> = masked.iter().zip(masks).map(|(byte, mask)| byte ^ mask).collect();
    (obfuscate(&bytes) == hidden).then_some(bytes)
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
