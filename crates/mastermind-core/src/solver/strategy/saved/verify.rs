//! Replaying every secret through a tree from a file. It shares nothing with the searches but
//! the plain scorer, so it is a check on them too.

use std::fmt::Display;

use super::read::{UncheckedNode, reply_key};
use crate::game::{Board, Code, Feedback, Guess, display_with};
use crate::notation::{Palette, Reader};
use crate::solver::candidates::check_open;
use crate::solver::{Node, SolveError, Strategy};

pub(super) fn verify(
    board: Board,
    tree: UncheckedNode,
    palette: &Palette,
) -> Result<Strategy, String> {
    check_open(&board).map_err(|error| error.to_string())?;
    let mut start = Board::new(board.rules());
    for turn in board.distinct_turns() {
        start.record(turn.guess(), turn.feedback());
    }
    let mut verifier = Verifier { start: &start, palette, path: Vec::new() };
    let mut root = verifier.node(Feedback::default(), tree)?;
    for secret in board.rules().codes().filter(|&code| start.admits(code)) {
        verifier.path.clear();
        verifier.replay(&mut root, secret)?;
    }
    if !drop_unreached(&mut root) {
        return Err(SolveError::NoCodeFits.to_string());
    }
    Ok(Strategy::new(board, root, false))
}

struct Verifier<'a> {
    /// The turns before the tree, each of them once.
    start: &'a Board,
    palette: &'a Palette,
    /// The turns that lead on to the node in hand.
    path: Vec<(Guess, Feedback)>,
}

impl Verifier<'_> {
    fn node(&mut self, feedback: Feedback, unchecked: UncheckedNode) -> Result<Node, String> {
        let rules = self.start.rules();
        let palette = self.palette;
        let guess = Reader::new(rules, palette)
            .parse_guess(&unchecked.guess.0)
            .map_err(|error| self.fault(error))?;
        rules.check_guess(guess).map_err(|error| self.fault(error.display(palette)))?;
        if rules.hard() && !self.could_win(guess) {
            let guess = palette.display(guess);
            return Err(
                self.fault(format_args!("{guess} cannot be the secret, as hard mode needs"))
            );
        }
        let mut replies = Vec::with_capacity(unchecked.replies.len());
        for (feedback, reply) in unchecked.replies {
            self.path.push((guess, feedback));
            rules.check_feedback(feedback).map_err(|error| self.fault(error))?;
            if feedback == rules.win() {
                return Err(self.fault("no guess follows a win"));
            }
            replies.push(self.node(feedback, reply)?);
            self.path.pop();
        }
        Ok(Node::new(feedback, guess, false, replies))
    }

    fn could_win(&self, guess: Guess) -> bool {
        let rules = self.start.rules();
        Code::try_from(guess).is_ok_and(|code| {
            let fits = |(earlier, feedback): &(_, _)| rules.answer(&code, earlier) == *feedback;
            self.path.iter().all(fits) && self.start.admits(code)
        })
    }

    fn replay(&mut self, mut node: &mut Node, secret: Code) -> Result<(), String> {
        let rules = self.start.rules();
        loop {
            let feedback = rules.answer(&secret, &node.guess());
            if feedback == rules.win() {
                node.wins = true;
                return Ok(());
            }
            self.path.push((node.guess(), feedback));
            let Some(index) = node.reply_index(feedback) else {
                let secret = self.palette.display(secret);
                let place = self.place();
                return Err(format!(
                    "the secret {secret} is never found: there is no guess {place}"
                ));
            };
            node = &mut node.replies[index];
        }
    }

    fn fault(&self, cause: impl Display) -> String {
        format!("{}: {cause}", self.place())
    }

    fn place(&self) -> impl Display {
        display_with(|f| {
            if self.path.is_empty() {
                return f.write_str("in the opening");
            }
            self.path.iter().enumerate().try_for_each(|(index, &(guess, feedback))| {
                let lead = if index == 0 { "after" } else { ", then" };
                write!(f, "{lead} {} scores {}", self.palette.display(guess), reply_key(feedback))
            })
        })
    }
}

/// Drops the branches that no secret reaches, and returns whether any secret reaches `node`.
fn drop_unreached(node: &mut Node) -> bool {
    let mut replies = std::mem::take(&mut node.replies).into_vec();
    replies.retain_mut(drop_unreached);
    node.replies = replies.into();
    node.wins || !node.replies.is_empty()
}
