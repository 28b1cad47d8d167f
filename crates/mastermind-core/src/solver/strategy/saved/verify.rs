//! Replaying every secret through a tree from a file. It shares nothing with the searches but
//! the plain scorer, so it is a check on them too.

use std::fmt::{self, Display};

use super::read::Draft;
use crate::game::{Board, Code, Feedback, Guess, Rules};
use crate::notation::Palette;
use crate::solver::candidates::check_open;
use crate::solver::{Node, SolveError, Strategy};

pub(super) fn verify(board: Board, tree: Draft, palette: &Palette) -> Result<Strategy, String> {
    check_open(&board).map_err(|error| error.to_string())?;
    let mut reader = Reader { rules: board.rules(), palette, path: Vec::new() };
    let mut root = reader.node(Feedback::default(), tree)?;
    for secret in board.rules().codes().filter(|&code| board.admits(code)) {
        reader.path.clear();
        reader.replay(&mut root, secret)?;
    }
    if !drop_unreached(&mut root) {
        return Err(SolveError::NoCodeFits.to_string());
    }
    Ok(Strategy::new(board, root, false))
}

struct Reader<'a> {
    rules: Rules,
    palette: &'a Palette,
    /// The turns that lead to the node in hand.
    path: Vec<(Guess, Feedback)>,
}

impl Reader<'_> {
    fn node(&mut self, feedback: Feedback, draft: Draft) -> Result<Node, String> {
        let guess = self.palette.parse_guess(&draft.guess).map_err(|error| self.fault(error))?;
        self.rules.check_guess(guess).map_err(|error| self.fault(error.display(self.palette)))?;
        let mut replies = Vec::with_capacity(draft.replies.len());
        for (feedback, reply) in draft.replies {
            self.path.push((guess, feedback));
            self.rules.check_feedback(feedback).map_err(|error| self.fault(error))?;
            if feedback == self.rules.win() {
                return Err(self.fault("no guess follows a win"));
            }
            replies.push(self.node(feedback, reply)?);
            self.path.pop();
        }
        Ok(Node::new(feedback, guess, false, replies))
    }

    fn replay(&mut self, mut node: &mut Node, secret: Code) -> Result<(), String> {
        loop {
            let feedback = secret.answer(&node.guess());
            if feedback == self.rules.win() {
                node.wins = true;
                return Ok(());
            }
            self.path.push((node.guess(), feedback));
            let Some(index) = node.reply_index(feedback) else {
                let secret = self.palette.display(secret);
                return Err(format!(
                    "the secret {secret} is never found: there is no guess {}",
                    self.place()
                ));
            };
            node = &mut node.replies[index];
        }
    }

    fn fault(&self, cause: impl Display) -> String {
        format!("{}: {cause}", self.place())
    }

    fn place(&self) -> impl Display {
        fmt::from_fn(|f| {
            if self.path.is_empty() {
                return f.write_str("in the opening");
            }
            self.path.iter().enumerate().try_for_each(|(index, &(guess, feedback))| {
                let lead = if index == 0 { "after" } else { ", then" };
                write!(
                    f,
                    "{lead} {} scores {},{}",
                    self.palette.display(guess),
                    feedback.black(),
                    feedback.white()
                )
            })
        })
    }
}

/// Returns whether any secret reaches `node`.
fn drop_unreached(node: &mut Node) -> bool {
    let mut replies = std::mem::take(&mut node.replies).into_vec();
    replies.retain_mut(drop_unreached);
    node.replies = replies.into();
    node.wins || !node.replies.is_empty()
}
