//! An event as text. The core gives the sentences; this adds the boards, tables and charts.

use mastermind_core::referee::{English, Event, Role};

use super::board::{self, Rows};
use super::paint::Painter;
use super::wrap::{Lines, comment, unbroken, width};
use super::{chart, review};

/// The lines of `event`, before they are wrapped to `columns`.
pub fn lines(painter: Painter<'_>, event: &Event, columns: usize) -> Lines {
    let sentences = painter.english().lines(event);
    let blank = || vec![String::new()];
    match event {
        // A turn is shown on the board, a guess in the prompt, and a verdict in the table.
        Event::Turn { .. } | Event::Guess { .. } | Event::Verdict { .. } => Lines::new(),
        Event::Position { turns, .. } => [board::draw(painter, turns, columns), sentences].concat(),
        Event::Board { turns, .. } if !turns.is_empty() => board::draw(painter, turns, columns),
        Event::Puzzle { puzzle, .. } => {
            let rows = Rows::new(painter, puzzle.board().len(), columns);
            puzzle.board().turns().map(|turn| rows.line(turn)).collect()
        }
        Event::SolverTurn { turn, remaining, advice, earlier, .. } => {
            let mut lines = Lines::from_iter(English::grounds_heading(*advice, *earlier));
            let row = Rows::new(painter, turn.number(), columns).line(**turn);
            let left = English::codes_left(*remaining);
            let both = unbroken(&format!("{row}   {left}"));
            if turn.is_win() {
                lines.push(row);
            } else if width(&both) <= columns {
                lines.push(both);
            } else {
                lines.extend([vec![row], comment(&left, columns)].concat());
            }
            lines
        }
        Event::Review { verdicts, .. } if !verdicts.is_empty() => {
            // These name rows, and must not be taken for turns if the review is read as a board.
            let remarks = sentences.iter().flat_map(|line| comment(line, columns));
            review::draw(painter, verdicts, columns).into_iter().chain(remarks).collect()
        }
        Event::Record { record, guesses, .. } => {
            let wins = Vec::from_iter(record.found().map(|wins| wins as u64));
            [blank(), sentences, chart::draw(["turns", "wins"], &wins, *guesses, columns)].concat()
        }
        Event::Summary { summary, .. } => {
            let chart = chart::draw(["guesses", "secrets"], summary.found(), None, columns);
            [sentences, blank(), chart].concat()
        }
        Event::Start { role: Role::Spectator, .. } => [sentences, blank()].concat(),
        Event::End { ending, .. } if ending.role() == Role::Spectator => {
            [blank(), sentences].concat()
        }
        Event::Round { score, .. } if score.rounds() > 0 => [blank(), sentences].concat(),
        Event::Match { .. } | Event::Explained { .. } => [blank(), sentences].concat(),
        _ => sentences,
    }
}
