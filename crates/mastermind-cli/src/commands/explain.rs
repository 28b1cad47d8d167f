//! `explain`: the steps from a board to all that follows.

use std::io::{self, IsTerminal};
use std::path::Path;

use mastermind_core::analysis::Explanation;

use super::review::{note_pending, refuse};
use crate::args::ExplainArgs;
use crate::files::BoardFile;
use crate::problem::{Outcome, note};
use crate::view::{Pen, View, reasoning};

pub fn explain(args: &ExplainArgs, view: View) -> Outcome {
    let file = BoardFile::among(&args.list, &args.rules, |flags| match &args.file {
        Some(path) => BoardFile::read(path, flags),
        None => {
            if io::stdin().is_terminal() {
                note("Type each guess with its feedback, one to a line. Then press Ctrl-D.");
            }
            BoardFile::of_stdin(flags)
        }
    })?;
    note_pending(&file);
    let (pen, board) = (Pen { view, setup: &file.setup }, &file.board);
    match file
        .setup
        .words()
        .map_or_else(|| Explanation::of(board), |words| Explanation::among(board, &words))
    {
        Ok(explanation) => reasoning::explained(pen, board, &explanation),
        Err(contradiction) => {
            let path = args.file.as_deref().unwrap_or(Path::new(BoardFile::STDIN));
            refuse(pen, board, &contradiction, path)
        }
    }
}
