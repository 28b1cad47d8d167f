//! From the bytes that editors and spreadsheets save, to lines of text.

use alloc::borrow::Cow;
use alloc::string::String;

/// UTF-8 or UTF-16, with or without a byte-order mark. Anything else is taken as Latin-1, which
/// keeps the ASCII intact.
pub(super) fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let zeros_from = |start| bytes.iter().skip(start).step_by(2).filter(|&&byte| byte == 0).count();
    let quarter = bytes.len() / 4;
    match bytes {
        [0xff, 0xfe, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => utf16(rest, u16::from_be_bytes),
        _ if zeros_from(1) > quarter => utf16(bytes, u16::from_le_bytes),
        _ if zeros_from(0) > quarter => utf16(bytes, u16::from_be_bytes),
        _ => match str::from_utf8(bytes) {
            Ok(text) => text.trim_start_matches('\u{feff}').into(),
            Err(_) => bytes.iter().map(|&byte| windows_char(byte)).collect(),
        },
    }
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Cow<'static, str> {
    let (pairs, odd) = bytes.as_chunks();
    let units = pairs.iter().map(|&pair| unit(pair));
    let chars = char::decode_utf16(units).map(|c| c.unwrap_or(char::REPLACEMENT_CHARACTER));
    chars.chain(odd.iter().map(|_| char::REPLACEMENT_CHARACTER)).collect::<String>().into()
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
