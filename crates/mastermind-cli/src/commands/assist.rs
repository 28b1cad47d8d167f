//! `assist`: the computer breaks a code that it cannot see.

use mastermind_core::analysis::Assistant;

use crate::args::AssistArgs;
use crate::files::BoardFile;
use crate::input::Keyboard;
use crate::problem::Outcome;
use crate::prompt::{ASSIST, Helper};
use crate::setup::Setup;
use crate::view::View;

pub fn assist(args: &AssistArgs, view: View) -> Outcome {
    let BoardFile { setup, board, pending, .. } =
        BoardFile::among(&args.list, &args.rules, |flags| match &args.file {
            Some(path) => BoardFile::read(path, flags),
            None => BoardFile::empty(flags),
        })?;
    let board = board.without_turn_limit();
    let setup = Setup { rules: board.rules(), ..setup };
    let assistant = setup.words().into_iter().fold(Assistant::new(board), Assistant::among);
    let helper = &mut Helper { assistant, method: args.advisor.strategy, pending, file: None };
    ASSIST.converse(helper, &setup, &mut Keyboard::new(view))
}
