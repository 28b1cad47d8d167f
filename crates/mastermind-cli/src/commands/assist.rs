//! `assist`: the computer breaks a code that it cannot see.

use mastermind_core::Words;
use mastermind_core::analysis::Assistant;
use mastermind_core::solver::Batch;

use crate::args::AssistArgs;
use crate::files::{BoardFile, read_words};
use crate::input::Keyboard;
use crate::problem::{Failure, Outcome};
use crate::prompt::{ASSIST, Helper};
use crate::setup::Setup;
use crate::view::View;

pub fn assist(args: &AssistArgs, view: View) -> Outcome {
    let words = args.words.as_deref().map(read_words).transpose()?;
    let flags = args.rules.for_words(words.as_ref())?;
    let BoardFile { setup, board, pending, .. } = match &args.file {
        Some(path) => BoardFile::read(path, &flags)?,
        None => BoardFile::empty(flags.resolve()?),
    };
    let words = words.map(|words| batch_of(&words, &setup)).transpose()?;
    let board = board.without_turn_limit();
    let setup = Setup { rules: board.rules(), has_words: words.is_some(), ..setup };
    let (assistant, method) = (Assistant::new(board), args.advisor.strategy);
    let helper = &mut Helper { assistant, method, words, pending, file: None };
    ASSIST.converse(helper, &setup, &mut Keyboard::new(view))
}

/// Refuses a word that the rules do not allow.
fn batch_of(words: &Words, setup: &Setup) -> Outcome<Batch> {
    for word in words.codes() {
        setup.rules.check_code(word).map_err(|error| {
            let place = format!("the word {}", setup.palette.display(word));
            Failure::WrongCall(setup.row_problem(error).within(place))
        })?;
    }
    Ok(Batch::new(setup.rules, words.codes())?)
}
