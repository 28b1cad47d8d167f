//! Events as lines for people.

mod advice;
mod board;
mod game;
mod paint;
mod phrases;
mod review;
mod summary;

use self::paint::Painter;
use crate::event::Event;
use crate::problem::Problem;
use crate::setup::Setup;

type Lines = Vec<String>;

pub fn error(problem: &Problem) -> Lines {
    vec![phrases::capitalised(problem.message()) + "."]
}

pub fn lines(setup: &Setup, event: Event<'_>, has_colour: bool) -> Lines {
    let painter = &Painter::new(setup, has_colour);
    match event {
        Event::Score(feedback) => vec![feedback.to_string()],
        Event::Welcome { board, is_over } => game::welcome(painter, board, is_over),
        Event::Help(words) => game::help(painter, words),
        Event::Played(board) => game::played(painter, board),
        Event::Hint(advice) => advice::suggestion(painter, advice, &[]),
        Event::End(ending) => game::end(painter, ending),
        Event::Solving(method) => advice::solving(painter, method),
        Event::Solved { turn, basis, remaining } => advice::solved(painter, turn, basis, remaining),
        Event::SolveEnd { board, status, secret } => {
            advice::solve_end(painter, board, status, secret)
        }
        Event::Assisting => game::assisting(painter),
        Event::Known(board) => board::board(painter, board),
        Event::Advice { advice, codes, .. } => advice::suggestion(painter, advice, codes),
        Event::Contradiction { board, contradiction, can_fix } => {
            advice::contradiction(painter, board, contradiction, can_fix)
        }
        Event::Found(turn) => advice::found(painter, turn),
        Event::Review(verdicts) => review::review(painter, verdicts),
        Event::Summary { strategy, source } => summary::summary(painter, strategy, source),
    }
}
