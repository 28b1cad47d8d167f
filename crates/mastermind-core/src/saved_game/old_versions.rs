//! What versions 1 to 3 mean. Each is a lone game, with the first eight fields of today's file.
//!
//! Version 2 added rules to version 1, and `saved/header.rs` knows which. Version 3 is an evasive
//! game, and in text it has a ninth field, `evasive`, which says so again.

use alloc::format;
use alloc::string::String;

/// The last of the old versions.
pub(super) const LAST: u64 = 3;

/// Whether a file of an old `version` is an evasive game. `flag` is its field `evasive`, if its
/// format could have one. A file that holds more than its version can is refused.
pub(super) fn is_evasive(
    version: u64,
    flag: Option<bool>,
    has_new_fields: bool,
) -> Result<bool, String> {
    if has_new_fields {
        return Err(format!("its version is {version}, but it has fields of a later one"));
    }
    let is_evasive = version == 3;
    if flag.is_some_and(|flag| flag != is_evasive) {
        return Err(format!(
            "its version is {version}, but evasive games and no others are version 3"
        ));
    }
    Ok(is_evasive)
}
