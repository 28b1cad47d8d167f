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

/// Writes "1 peg", "2 pegs" or "2 guesses".
pub(crate) fn counted<N: Display + PartialEq + From<u8>>(number: N, noun: &str) -> impl Display {
    let ending = match plural_ending(&number) {
        "s" if noun.ends_with("ss") => "es",
        ending => ending,
    };
    display_with(move |f| write!(f, "{number} {noun}{ending}"))
}

/// What a regular noun ends in after `count`: nothing after 1, and otherwise "s".
pub(crate) fn plural_ending<N: PartialEq + From<u8>>(count: &N) -> &'static str {
    if *count == N::from(1) { "" } else { "s" }
}

/// `text` with its first letter in upper case, if that is an English one.
#[cfg(feature = "solver")]
pub(crate) fn capitalised(text: &str) -> String {
    let mut rest = text.chars();
    let first = rest.next().map(|letter| letter.to_ascii_uppercase());
    first.into_iter().chain(rest).collect()
}

/// Joins items as "a", "a and b" or "a, b and c", with `conjunction` for "and".
#[cfg(feature = "solver")]
pub(crate) fn list(items: impl IntoIterator<Item = impl Display>, conjunction: &str) -> String {
    let mut items: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { format!("{} {conjunction} {last}", items.join(", ")) }
}
