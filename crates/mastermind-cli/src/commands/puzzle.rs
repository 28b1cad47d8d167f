//! `puzzle`: boards that exactly one code fits, to answer or to print.

use std::io::{self, IsTerminal};
use std::path::Path;

use mastermind_core::referee::{Event, Referee, Role, Setup};
use mastermind_core::{Puzzle, short_seed};

use crate::args::{PuzzleArgs, replay_puzzle};
use crate::dialogue::Dialogue;
use crate::failure::{Failure, Outcome};
use crate::files::{Output, OutputKind};
use crate::input::Keyboard;
use crate::progress::ProgressBar;
use crate::view::{Printer, page};

/// The most puzzles on a web page. It is built in memory, and this many already print to several
/// hundred sheets.
const MOST_ON_PAGE: usize = 1000;

const PAGE: OutputKind = OutputKind { endings: &["html", "htm"], signature: page::SIGNATURE };

/// Puzzles to print, and the command that makes them again.
struct Sheet<'a> {
    setup: &'a Setup,
    count: usize,
    replay: String,
    printer: Printer,
}

pub fn puzzle(args: &PuzzleArgs, printer: Printer) -> Outcome {
    let setup = args.rules.setup(None)?;
    let seed = args.seed.unwrap_or_else(|| short_seed(setup.rules()));
    let keyboard = &mut Keyboard::new(printer);
    let wants_sheet = args.count.is_some() || args.output.is_some();
    if !wants_sheet && keyboard.has_person() && io::stdout().is_terminal() {
        let referee = Referee::puzzle(setup, seed, args.difficulty).map_err(Failure::of_work)?;
        return Dialogue::new(referee, keyboard).run();
    }

    let count = args.count.map_or(1, |count| count.get());
    let past_the_last =
        || Failure::usage(format!("--seed and --count run past the last seed, {}", u64::MAX));
    seed.checked_add(count as u64 - 1).ok_or_else(past_the_last)?;
    let mut series = Puzzle::series(setup.rules(), seed, args.difficulty);
    let puzzles =
        (0..count).map(|_| series.next().ok_or_else(past_the_last)?.map_err(Failure::of_work));
    let replay = format!("{} --count {count}", replay_puzzle(&setup, seed, args.difficulty));
    let sheet = Sheet { setup: &setup, count, replay, printer };
    match &args.output {
        Some(path) => sheet.write(puzzles, path),
        None => sheet.print(puzzles),
    }
}

impl Sheet<'_> {
    /// Prints the sheet as text. All but the rows are comments, so that a sheet of one puzzle is a
    /// file of rows as it stands.
    fn print(&self, puzzles: impl Iterator<Item = Outcome<(u64, Puzzle)>>) -> Outcome {
        let printer = self.printer;
        let painter = printer.painter(self.setup);
        let english = painter.english();
        let mut answers = vec!["Answers".into()];
        for (number, made) in (1..).zip(puzzles) {
            let (seed, puzzle) = made?;
            if number == 1 {
                printer.comments([english.title(Role::PuzzleSolver)])?;
                printer.comments(english.legend(Role::PuzzleSolver))?;
                printer.commented_command("To print this again:", &self.replay)?;
            }
            answers.push(format!("Puzzle {number}: {}", english.row(puzzle.reveal_secret())));
            if !printer.is_json() {
                printer.say([""])?;
                printer.comments([format!(
                    "Puzzle {number} ({}, seed {seed})",
                    puzzle.difficulty()
                )])?;
            }
            printer.show(self.setup, &Event::puzzle(self.setup, seed, puzzle))?;
        }
        printer.say([""; 3])?;
        printer.comments(answers)
    }

    fn write(&self, puzzles: impl Iterator<Item = Outcome<(u64, Puzzle)>>, path: &Path) -> Outcome {
        if self.count > MOST_ON_PAGE {
            return Err(Failure::usage(format!("--output takes at most {MOST_ON_PAGE} puzzles")));
        }
        let output = Output::check(path, &[PAGE])?;
        let progress_bar = ProgressBar::new();
        let mut made = Vec::new();
        for puzzle in puzzles {
            made.push(puzzle?);
            progress_bar.advance(made.len() as f64 / self.count as f64);
        }
        let html = page::worksheet(self.setup, &made, &self.replay);
        drop(progress_bar);
        output.write(None, |file| file.write_all(html.as_bytes()))?;
        if self.printer.is_json() {
            for (seed, puzzle) in made {
                self.printer.show(self.setup, &Event::puzzle(self.setup, seed, puzzle))?;
            }
        }
        self.printer.show(self.setup, &Event::saved(path.display().to_string()))?;
        self.printer.say(["Open it in a browser to print it."])
    }
}
