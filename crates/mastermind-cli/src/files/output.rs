//! The file that `--output` names. It replaces anything but a saved game.

use std::io::{self, Write};
use std::path::Path;

use super::draft::Draft;
use super::read::{Limit, cannot};
use super::save::holds_game;
use crate::problem::{Failure, Outcome, quoted};

pub struct Output<'a> {
    pub path: &'a Path,
    /// The end of its name, in lower case.
    pub ending: &'static str,
}

impl<'a> Output<'a> {
    /// Finds a wrong path before the work, which may be long. `wanted` describes the `endings`.
    pub fn check(path: &'a Path, endings: &[&'static str], wanted: &str) -> Outcome<Self> {
        let is_it =
            |ending: &&&str| path.extension().is_some_and(|it| it.eq_ignore_ascii_case(ending));
        let Some(ending) = endings.iter().find(is_it) else {
            return Err(Failure::usage(format!("--output needs a name that ends in {wanted}")));
        };
        let output = Self { path, ending };
        output.draft().map(|_| output)
    }

    /// A file that this program will read again must keep within its `limit`.
    pub fn write(
        &self,
        limit: Option<Limit>,
        fill: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> Outcome {
        // A game may have taken the name in the meantime.
        let draft = self.draft()?;
        let filled = draft.fill(fill).and_then(|()| limit.map_or(Ok(()), |it| draft.check(it)));
        Ok(filled
            .and_then(|()| draft.replace())
            .map_err(|error| cannot("write", self.path, &error))?)
    }

    fn draft(&self) -> Outcome<Draft> {
        let draft = Draft::new(self.path).map_err(|error| cannot("write", self.path, &error))?;
        if holds_game(self.path) {
            let name = quoted(self.path);
            return Err(Failure::usage(format!(
                "{name} is a saved game; give --output another name"
            )));
        }
        Ok(draft)
    }
}
