//! Small helpers for writing messages.

use alloc::string::ToString;
use core::fmt::{self, Display, Formatter};

/// Whatever `write` writes, as a value. It honours a width, as in `{:>12}`.
pub(crate) fn display_with<F: Fn(&mut Formatter<'_>) -> fmt::Result>(write: F) -> impl Display {
    struct Written<F>(F);

    impl<F: Fn(&mut Formatter<'_>) -> fmt::Result> Display for Written<F> {
        #[expect(
            clippy::recursive_format_impl,
            reason = "a string has no width, so it recurs once"
        )]
        fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
            if f.width().is_some() { f.pad(&self.to_string()) } else { self.0(f) }
        }
    }

    Written(write)
}

/// Writes "1 peg" or "2 pegs".
pub(crate) fn counted(number: usize, noun: &str) -> impl Display {
    display_with(move |f| write!(f, "{number} {noun}{}", if number == 1 { "" } else { "s" }))
}
