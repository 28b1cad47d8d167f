//! Scoring one guess against many codes: the public face of the kernel.

use std::fmt;
use std::sync::OnceLock;

use super::candidates::Sample;
use super::engine::Budget;
use super::{MAX_CODES, SolveError};
use crate::game::{Board, Code, Feedback, Guess, Rules, ScoreError};
use crate::kernel::{Kernel, LANES, Layout, Planes, Probes, feedbacks, lane_of_slot};

/// One or more codes of one length, laid out so that a guess is scored against hundreds at once.
///
/// Feedback is that of the rules that the batch was made for. The fastest instructions that
/// the machine has are chosen at run time.
///
/// ```
/// use mastermind_core::solver::Batch;
/// use mastermind_core::{Board, Feedback, Guess};
///
/// let codes = Batch::possible(&Board::default())?;
/// let guess = Guess::from_indices([0, 0, 1, 1])?;
/// assert_eq!(codes.score(guess)?[0], Feedback::new(2, 0)?);
/// assert_eq!(codes.split(guess)?.largest(), 256);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[doc(alias = "Candidates")]
#[derive(Clone)]
pub struct Batch {
    rules: Rules,
    codes: Vec<Code>,
    kernel: Kernel,
    /// Built on first use, so that merely listing codes costs nothing more.
    planes: OnceLock<Planes>,
}

impl Batch {
    /// These codes, in this order.
    ///
    /// # Errors
    /// If there are none, or more than [`MAX_CODES`], or `rules` do not allow one of them.
    pub fn new(rules: Rules, codes: impl IntoIterator<Item = Code>) -> Result<Self, SolveError> {
        let checked = codes.into_iter().map(|code| rules.check_code(code).map(|()| code));
        let codes: Vec<_> = checked.take(MAX_CODES + 1).collect::<Result<_, _>>()?;
        match codes.len() {
            0 => Err(SolveError::EmptyBatch),
            1..=MAX_CODES => Ok(Self::of(rules, codes)),
            _ => Err(SolveError::TooManyCodes),
        }
    }

    /// The codes that `board` admits, lowest first.
    ///
    /// # Errors
    /// If there are none, or more than [`MAX_CODES`], or the game is so large
    /// that they cannot be found in a fraction of a second.
    pub fn possible(board: &Board) -> Result<Self, SolveError> {
        super::candidates::possible(board).map(|codes| Self::of(board.rules(), codes))
    }

    /// Some of the codes that `board` admits, lowest first, in a game of any size: all of them if
    /// they are few, and else a spread of a few thousand. It takes a fraction of a second. A
    /// codemaker of your own can [move its secret](crate::Game::change_secret) to any of them.
    ///
    /// # Errors
    /// If there are none, or none was found in that time.
    pub fn sample(board: &Board) -> Result<Self, SolveError> {
        Self::of_sample(board.rules(), Sample::take(board, Sample::SIZE, &Budget::new(None)))
    }

    pub(super) fn of_sample(rules: Rules, sample: Sample) -> Result<Self, SolveError> {
        match sample.count {
            _ if !sample.codes.is_empty() => Ok(Self::of(rules, sample.codes)),
            Some(_) => Err(SolveError::NoCodeFits),
            None => Err(SolveError::OutOfWork),
        }
    }

    pub(crate) fn of(rules: Rules, codes: Vec<Code>) -> Self {
        Self { rules, kernel: Kernel::new(rules.pegs()), codes, planes: OnceLock::new() }
    }

    /// The number of codes, which is never 0.
    #[allow(clippy::len_without_is_empty)]
    pub fn len(&self) -> usize {
        self.codes.len()
    }

    /// The first code.
    pub fn first(&self) -> Code {
        self.codes[0]
    }

    /// The codes, in order.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = Code> + DoubleEndedIterator + Clone {
        self.codes.iter().copied()
    }

    /// The feedback for `guess` from each code, in order.
    ///
    /// # Errors
    /// If the lengths differ.
    pub fn score(&self, guess: Guess) -> Result<Vec<Feedback>, ScoreError> {
        let mut feedback = Vec::new();
        self.score_into(guess, &mut feedback)?;
        Ok(feedback)
    }

    /// Like [`score`](Batch::score), but replaces the contents of `feedback` and reuses its memory.
    ///
    /// # Errors
    /// If the lengths differ.
    pub fn score_into(&self, guess: Guess, feedback: &mut Vec<Feedback>) -> Result<(), ScoreError> {
        let probe = self.probe(guess)?;
        feedback.resize(self.len(), Feedback::default());
        self.kernel.score_all(self.planes(), &probe, feedback);
        if self.rules.black_only() {
            feedback.iter_mut().for_each(|feedback| *feedback = feedback.without_white());
        }
        Ok(())
    }

    /// How many of the codes give each feedback to `guess`.
    ///
    /// # Errors
    /// If the lengths differ.
    #[doc(alias("partition", "histogram"))]
    pub fn split(&self, guess: Guess) -> Result<Split, ScoreError> {
        let counts = self.kernel.count_classes(self.planes(), &self.probe(guess)?);
        let mut parts: Vec<_> = feedbacks(guess.pegs())
            .zip(counts)
            .filter(|&(_, count)| count > 0)
            .map(|(feedback, count)| (self.rules.tell(feedback), count))
            .collect();
        parts.sort_unstable_by_key(|&(feedback, _)| feedback);
        Ok(Split { parts })
    }

    /// Those of the codes that give `feedback` to `guess`, in order.
    ///
    /// ```
    /// use mastermind_core::solver::Batch;
    /// use mastermind_core::{Board, Feedback, Guess};
    ///
    /// let codes = Batch::possible(&Board::default())?;
    /// let left = codes.narrow(Guess::from_indices([0, 0, 1, 1])?, Feedback::new(1, 0)?)?;
    /// assert_eq!(left.len(), 256);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If there are none, or the rules do not allow the guess or the feedback.
    #[doc(alias = "filter")]
    pub fn narrow(&self, guess: Guess, feedback: Feedback) -> Result<Self, SolveError> {
        let rules = self.rules;
        rules.check_guess(guess)?;
        rules.check_feedback(feedback).map_err(SolveError::Feedback)?;
        let codes: Vec<_> =
            self.iter().filter(|code| rules.answer(code, &guess) == feedback).collect();
        if codes.is_empty() { Err(SolveError::NoCodeFits) } else { Ok(Self::of(rules, codes)) }
    }

    fn probe(&self, guess: Guess) -> Result<Probes, ScoreError> {
        self.first().score(guess)?;
        let mut probe = Probes::default();
        probe.load(self.planes().layout(), std::iter::once(guess.iter()));
        Ok(probe)
    }

    fn planes(&self) -> &Planes {
        self.planes.get_or_init(|| {
            let colours = self
                .iter()
                .flat_map(Code::iter)
                .fold(0, |most, colour| most.max(colour.index() + 1));
            let mut planes = Planes::new(Layout::of(self.rules).with_colours(colours), self.len());
            for (index, code) in self.iter().enumerate() {
                planes.insert(index / LANES, lane_of_slot(index % LANES), code.iter());
            }
            planes
        })
    }
}

impl PartialEq for Batch {
    fn eq(&self, other: &Self) -> bool {
        self.codes == other.codes && self.rules.black_only() == other.rules.black_only()
    }
}

impl Eq for Batch {}

impl fmt::Debug for Batch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Batch").field("len", &self.len()).finish_non_exhaustive()
    }
}

/// How a guess splits some codes into parts, one for each feedback that it can get.
///
/// ```
/// use mastermind_core::solver::Batch;
/// use mastermind_core::{Board, Feedback, Guess};
///
/// let split = Batch::possible(&Board::default())?.split(Guess::from_indices([0, 0, 1, 2])?)?;
/// assert_eq!((split.parts().len(), split.largest()), (14, 276));
/// assert_eq!(split.count(Feedback::new(0, 0)?), 81);
/// assert_eq!(split.expected_size().round(), 185.0);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Split {
    parts: Vec<(Feedback, usize)>,
}

impl Split {
    /// Each feedback that some code gives, lowest first, with the number of codes that give it.
    pub fn parts(&self) -> impl ExactSizeIterator<Item = (Feedback, usize)> + Clone {
        self.parts.iter().copied()
    }

    /// The number of codes that give `feedback`.
    pub fn count(&self, feedback: Feedback) -> usize {
        self.parts().find(|&(other, _)| other == feedback).map_or(0, |(_, count)| count)
    }

    /// The most codes that can be left.
    pub fn largest(&self) -> usize {
        self.parts().fold(0, |largest, (_, count)| largest.max(count))
    }

    /// The codes that are left on average. A win leaves one.
    pub fn expected_size(&self) -> f64 {
        self.mean(|size| size)
    }

    /// What the feedback tells on average, in bits.
    pub fn entropy(&self) -> f64 {
        let codes = self.sizes().sum::<f64>();
        self.mean(|size| (codes / size).log2())
    }

    /// The mean, over the codes, of a function of the size of their part.
    fn mean(&self, of_size: impl Fn(f64) -> f64) -> f64 {
        self.sizes().map(|size| size * of_size(size)).sum::<f64>() / self.sizes().sum::<f64>()
    }

    fn sizes(&self) -> impl Iterator<Item = f64> {
        self.parts().map(|(_, count)| count as f64)
    }
}
