//! Writing about one game.

use super::View;
use super::wrap::{Lines, unbroken, wrap};
use crate::problem::Outcome;
use crate::setup::Setup;

/// The output, with the game whose symbols and words it uses.
#[derive(Clone, Copy)]
pub struct Pen<'a> {
    pub view: View,
    pub setup: &'a Setup,
}

impl Pen<'_> {
    /// Writes lines for people, broken to fit. Scripts are told nothing.
    pub(super) fn say(self, lines: impl IntoIterator<Item = String>) -> Outcome {
        let columns = self.view.columns();
        self.view.print(lines.into_iter().flat_map(|line| wrap(&line, columns)).collect())
    }

    /// Lines that a file of rows would take for comments, so that a board among them reads back.
    pub(super) fn comment(self, line: &str, indent: &str) -> Lines {
        let lines = wrap(line, self.view.columns().saturating_sub(indent.len() + "# ".len()));
        lines.iter().map(|line| unbroken(&format!("{indent}# {line}"))).collect()
    }
}
