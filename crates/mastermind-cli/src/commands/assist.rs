//! `assist`: the computer breaks a code that it cannot see.

use mastermind_core::referee::{Command, Kind, Referee};

use crate::args::{AssistArgs, misfit};
use crate::dialogue::Dialogue;
use crate::failure::Outcome;
use crate::files::{BoardFile, read_words};
use crate::input::Keyboard;
use crate::view::Printer;

pub fn assist(args: &AssistArgs, printer: Printer) -> Outcome {
    let keyboard = &mut Keyboard::new(printer);
    let strategy = args.advisor.strategy.unwrap_or_default();
    let Some(path) = &args.file else {
        let setup = args.rules.setup(read_words(&args.list, args.rules.pegs)?.as_ref())?;
        return Dialogue::new(Referee::assist(setup, [], strategy)?, keyboard).run();
    };
    let BoardFile { referee, saved, pending } =
        BoardFile::read(Some(path), &args.list, &args.rules)?;

    // A saved assist goes on in its file. Any other file only gives the turns.
    if let (Kind::Assist { strategy: stored, .. }, Some(file)) = (referee.kind(), saved) {
        if args.advisor.strategy.is_some_and(|flag| flag != *stored) {
            return Err(misfit("--strategy", path));
        }
        let file = path.is_file().then_some(file);
        return Dialogue { file, knows_rules: true, ..Dialogue::new(referee, keyboard) }.run();
    }
    let mut referee = Referee::assist(referee.setup().clone(), referee.board().turns(), strategy)?;
    if let Some(guess) = pending {
        referee.apply(Command::Guess(guess))?;
    }
    Dialogue::new(referee, keyboard).run()
}
