//! One node of a strategy's tree.

use std::fmt;

use crate::game::{Code, Feedback, Guess};

/// One position in a [`Strategy`](super::Strategy): the guess to play, and where each feedback
/// leads.
///
/// ```
/// use mastermind_core::solver::{Method, Solver};
/// use mastermind_core::{Board, Feedback, Guess};
///
/// let strategy = Solver::new(Method::Knuth).strategy(&Board::default())?;
/// let second = strategy.root().reply(Feedback::new(1, 0)?).unwrap();
/// assert_eq!(second.guess(), Guess::from_indices([0, 2, 3, 3])?);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct Node {
    guess: Guess,
    /// In the order of their feedback.
    pub(crate) replies: Box<[Node]>,
    /// The feedback that leads here. The root has the default.
    feedback: Feedback,
    /// Whether the guess is one of the codes that reach this node.
    pub(crate) wins: bool,
}

impl Node {
    pub(crate) fn new(feedback: Feedback, guess: Guess, wins: bool, replies: Vec<Self>) -> Self {
        debug_assert!(replies.is_sorted_by_key(|reply| reply.feedback));
        Self { guess, replies: replies.into(), feedback, wins }
    }

    pub(crate) fn leaf(feedback: Feedback, code: Code) -> Self {
        Self::new(feedback, code.into(), true, Vec::new())
    }

    /// A root, whose `replies` are roots in any order.
    pub(crate) fn with_replies(
        guess: Guess,
        wins: bool,
        mut replies: Vec<(Feedback, Self)>,
    ) -> Self {
        replies.sort_unstable_by_key(|&(feedback, _)| feedback);
        let replies = replies.into_iter().map(|(feedback, reply)| Self { feedback, ..reply });
        Self::new(Feedback::default(), guess, wins, replies.collect())
    }

    /// The most guesses that it takes.
    pub(crate) fn depth(&self) -> usize {
        1 + self.replies.iter().map(Self::depth).max().unwrap_or(0)
    }

    /// The guess to play.
    pub fn guess(&self) -> Guess {
        self.guess
    }

    /// The position after `feedback`. It is `None` for the win, and for feedback that no code
    /// gives.
    pub fn reply(&self, feedback: Feedback) -> Option<&Self> {
        self.replies.get(self.reply_index(feedback)?)
    }

    /// Every feedback but the win, lowest first, with the position after it.
    pub fn replies(&self) -> impl ExactSizeIterator<Item = (Feedback, &Self)> + Clone {
        self.replies.iter().map(|reply| (reply.feedback, reply))
    }

    pub(crate) fn reply_index(&self, feedback: Feedback) -> Option<usize> {
        self.replies.binary_search_by_key(&feedback, |reply| reply.feedback).ok()
    }
}

impl fmt::Debug for Node {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Node")
            .field("guess", &self.guess)
            .field("replies", &self.replies.len())
            .finish()
    }
}
