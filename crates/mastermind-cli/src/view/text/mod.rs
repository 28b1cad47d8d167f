//! Events as lines for people. Each file words some events, and the lines are wrapped here.

mod advice;
mod board;
mod game;
mod paint;
mod phrases;
mod puzzle;
mod review;
mod rules;
mod screen;
mod summary;

use self::paint::Painter;
pub use self::phrases::{capitalised, either};
pub use self::screen::Screen;
use crate::event::Event;
use crate::problem::Problem;
use crate::setup::Setup;

type Lines = Vec<String>;

pub fn error(screen: Screen, setup: &Setup, problem: &Problem) -> Lines {
    screen.fit(&phrases::in_own_words(&(capitalised(problem.message()) + "."), setup))
}

pub fn lines(screen: Screen, setup: &Setup, event: Event<'_>) -> Lines {
    let painter = &Painter { setup, screen };
    let lines = match event {
        Event::Help(prompt) => rules::help(painter, prompt),
        Event::Board(board) if board.is_empty() => vec!["The board is empty.".into()],
        Event::Board(board) => [board::board(painter, board), game::turns_left(board)].concat(),
        Event::Hint(advice) => advice::suggestion(painter, advice, &[]),
        Event::Clue(clue, prompt) => advice::clue(painter, clue, prompt),
        Event::Codes { remaining, codes } => advice::codes(painter, remaining, codes),
        Event::Saved { path, resume } => game::saved(painter, path, resume),

        Event::Welcome(game, prompt) => game::welcome(painter, game, prompt),
        Event::Played(board) => [board::latest(painter, board), game::turns_left(board)].concat(),
        Event::End { saved, replay, prompt } => game::end(painter, saved, replay, prompt),
        Event::Paused { resume, .. } => {
            vec![screen.command("The game is saved. To carry on:", resume)]
        }
        Event::Tally(games) => game::tally(games),
        Event::Reviewable(path) => game::reviewable(painter, path),
        Event::RoundStart { contest, rounds } => game::round_start(painter, contest, rounds),
        Event::RoundEnd { contest, rounds } => game::round_end(painter, contest, rounds),
        Event::Today(day) => vec![painter.bold(format_args!("The daily code for {day}"))],
        Event::Record { record, game, share, .. } => summary::record(painter, record, game, share),

        Event::Posed(puzzle) => puzzle::posed(painter, puzzle),
        Event::WrongAnswer { answer, clue, earned } => puzzle::wrong(painter, answer, clue, earned),
        Event::PuzzleEnd { secret, is_solved, replay } => {
            puzzle::end(painter, secret, is_solved, replay)
        }
        Event::SheetStart { replay } => puzzle::sheet_start(painter, replay),
        Event::SheetPuzzle { number, seed, puzzle } => {
            puzzle::on_sheet(painter, number, seed, puzzle)
        }
        Event::SheetAnswers(answers) => puzzle::answers(painter, answers),

        Event::Solving(method) => advice::solving(painter, method),
        Event::Solved { turn, advice, earlier, remaining } => {
            advice::solved(painter, turn, advice, earlier, remaining)
        }
        Event::SolveEnd(game) => advice::solve_end(painter, game),

        Event::Assisting => rules::assisting(painter),
        Event::Known(board) => board::latest(painter, board),
        Event::Advice { advice, codes, .. } => advice::suggestion(painter, advice, codes),
        Event::Contradiction { board, contradiction, can_fix } => {
            advice::contradiction(painter, board, contradiction, can_fix)
        }
        Event::Found(turn) => advice::found(painter, turn),

        // One line answers one line, whatever the width.
        Event::Score(feedback) => return vec![setup.keys.display(feedback).to_string()],
        Event::Review(verdicts) => review::review(painter, verdicts),
        Event::Summary { strategy, source } => summary::strategy(painter, strategy, source),
    };
    lines.iter().flat_map(|line| painter.wrap(line, screen.columns())).collect()
}
