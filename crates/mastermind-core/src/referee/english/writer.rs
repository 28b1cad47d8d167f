//! Writes the smallest parts of a sentence: pegs, rows and feedback.

use std::fmt;

use crate::game::{Colour, Feedback, Guess};
use crate::referee::setup::Setup;

pub(super) type Lines = Vec<String>;

/// How a front end marks up the parts of a sentence. Each part is left as it is by default.
pub trait Style: Sync {
    /// The `symbol` of a peg of this colour.
    fn peg(&self, colour: Colour, symbol: &str) -> String {
        let _ = colour;
        symbol.into()
    }

    /// The sign of a key peg: `●` or `○`.
    fn key_peg(&self, sign: &str) -> String {
        sign.into()
    }

    /// Words that stand out, such as a title or a result.
    fn strong(&self, text: &str) -> String {
        text.into()
    }

    /// Words that should stay on one line, such as something to type.
    fn unbroken(&self, text: &str) -> String {
        text.into()
    }
}

struct Plain;

impl Style for Plain {}

/// Puts events in words, with the symbols and the names of one game.
#[derive(Clone, Copy)]
pub struct English<'a> {
    pub(super) setup: &'a Setup,
    pub(super) style: &'a dyn Style,
}

impl<'a> English<'a> {
    /// Writes text with no markup.
    pub fn plain(setup: &'a Setup) -> Self {
        Self::styled(setup, &Plain)
    }

    /// Writes text that `style` marks up.
    pub fn styled(setup: &'a Setup, style: &'a dyn Style) -> Self {
        Self { setup, style }
    }

    /// A row, as it would be typed.
    pub fn row(self, row: impl Into<Guess>) -> String {
        let gap = if self.setup.palette().has_long_symbols() { " " } else { "" };
        let pegs = Vec::from_iter(row.into().iter().map(|colour| self.peg(colour)));
        self.style.unbroken(&pegs.join(gap))
    }

    /// Feedback as it is quickest to type: `1 0`, or `1` where only the blacks are told.
    pub fn counts(self, feedback: Feedback) -> String {
        match feedback.told_white() {
            Some(white) => self.style.unbroken(&format!("{} {white}", feedback.black())),
            None => feedback.black().to_string(),
        }
    }

    pub(super) fn peg(self, colour: Colour) -> String {
        self.style.peg(colour, self.setup.palette().symbol(colour).unwrap_or("?"))
    }

    pub(super) fn feedback(self, feedback: Feedback) -> String {
        self.setup.keys().display(feedback).to_string()
    }

    pub(super) fn strong(self, text: impl AsRef<str>) -> String {
        self.style.strong(text.as_ref())
    }
}

impl fmt::Debug for English<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("English").field("setup", self.setup).finish_non_exhaustive()
    }
}
