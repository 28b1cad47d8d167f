//! From the bytes that editors and spreadsheets save, to lines of text.

use alloc::string::String;

/// UTF-8 or UTF-16, with or without a byte-order mark. A byte that is neither is taken as
/// Latin-1, and spoils nothing around it.
pub(super) fn decode(bytes: &[u8]) -> String {
    let zeros_from = |start| bytes.iter().skip(start).step_by(2).filter(|&&byte| byte == 0).count();
    // In UTF-16 every other byte of ASCII is zero. Padding has as many zeros on both sides.
    let (even, odd, margin) = (zeros_from(0), zeros_from(1), bytes.len() / 8);
    match bytes {
        [0xff, 0xfe, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => utf16(rest, u16::from_be_bytes),
        _ if odd > even + margin => utf16(bytes, u16::from_le_bytes),
        _ if even > odd + margin => utf16(bytes, u16::from_be_bytes),
        [0xef, 0xbb, 0xbf, rest @ ..] | rest => utf8(rest),
    }
}

fn utf8(bytes: &[u8]) -> String {
    let mut text = String::with_capacity(bytes.len());
    for chunk in bytes.utf8_chunks() {
        text.push_str(chunk.valid());
        text.extend(chunk.invalid().iter().map(|&byte| windows_char(byte)));
    }
    text
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> String {
    let (pairs, odd) = bytes.as_chunks();
    let units = pairs.iter().map(|&pair| unit(pair));
    let chars = char::decode_utf16(units).map(|c| c.unwrap_or(char::REPLACEMENT_CHARACTER));
    chars.chain(odd.iter().map(|_| char::REPLACEMENT_CHARACTER)).collect()
}

/// Windows keeps its curly quotes, bullet and dashes where Latin-1 has control codes.
fn windows_char(byte: u8) -> char {
    match byte {
        0x85 | 0x91..=0x97 => ' ',
        _ => char::from(byte),
    }
}

/// Lines that end in LF, CRLF or CR.
pub(super) fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines().flat_map(|line| line.trim_end_matches('\r').split('\r'))
}
