//! Events as lines for people.

mod advice;
mod board;
mod game;
mod paint;
mod phrases;
mod review;
mod summary;

use self::paint::Painter;
use crate::event::{Event, Scene};

type Lines = Vec<String>;

pub fn lines(event: Event<'_>, has_colour: bool) -> Lines {
    match event {
        Event::Refused(problem) => vec![phrases::capitalised(problem.message()) + "."],
        // Standard error has it.
        Event::Fatal(_) => Vec::new(),
        Event::Score(feedback) => vec![feedback.to_string()],
        Event::At(table, scene) => scene_lines(&Painter::new(table, has_colour), scene),
    }
}

fn scene_lines(painter: &Painter<'_>, scene: Scene<'_>) -> Lines {
    match scene {
        Scene::Welcome { board, is_over } => game::welcome(painter, board, is_over),
        Scene::Help(words) => game::help(painter, words),
        Scene::Played(board) => game::played(painter, board),
        Scene::Hint(advice) => advice::suggestion(painter, advice, &[]),
        Scene::End(ending) => game::end(painter, ending),
        Scene::Solving(method) => advice::solving(painter, method),
        Scene::Solved { turn, basis, remaining } => advice::solved(painter, turn, basis, remaining),
        Scene::SolveEnd { board, status, secret } => {
            advice::solve_end(painter, board, status, secret)
        }
        Scene::Assisting => game::assisting(painter),
        Scene::Known(board) => board::board(painter, board),
        Scene::Advice { advice, codes, .. } => advice::suggestion(painter, advice, codes),
        Scene::Contradiction { board, contradiction, can_fix } => {
            advice::contradiction(painter, board, contradiction, can_fix)
        }
        Scene::Found(turn) => advice::found(painter, turn),
        Scene::Review(verdicts) => review::review(painter, verdicts),
        Scene::Summary { strategy, source } => summary::summary(painter, strategy, source),
    }
}
