//! Splitting a position by the feedback to a guess.

use super::{CodeId, Job, Position};
use crate::game::{ColourSet, Feedback, Guess};

/// The parts into which a guess splits a position, the win aside.
#[derive(Default)]
pub(crate) struct Parts {
    codes: Vec<CodeId>,
    spans: Vec<Span>,
    fresh: ColourSet,
    /// Whether the guess was one of the codes.
    pub wins: bool,
}

#[derive(Clone, Copy, Default)]
struct Span {
    feedback: Feedback,
    start: u32,
    len: u32,
}

impl Parts {
    pub fn iter(
        &self,
    ) -> impl ExactSizeIterator<Item = (Feedback, Position<'_>)> + DoubleEndedIterator + Clone {
        self.spans.iter().map(|span| {
            let codes = &self.codes[span.start as usize..][..span.len as usize];
            (span.feedback, Position { codes, fresh: self.fresh })
        })
    }

    pub fn sizes(&self) -> impl Iterator<Item = usize> {
        self.spans.iter().map(|span| span.len as usize)
    }

    /// Keeps the parts of at least `size` codes, smallest first.
    pub fn keep_sorted_from(&mut self, size: u32) {
        self.spans.retain(|span| span.len >= size);
        self.spans.sort_unstable_by_key(|span| span.len);
    }

    pub fn sort_by_feedback(&mut self) {
        self.spans.sort_unstable_by_key(|span| span.feedback);
    }
}

/// The scratch space of a counting sort by feedback.
pub(super) struct Splitter {
    /// A number for each feedback. All are 0 between calls.
    tallies: Box<[u32; Feedback::KEYS]>,
    scores: Vec<Feedback>,
}

impl Splitter {
    pub fn new() -> Self {
        Self { tallies: Box::new([0; _]), scores: Vec::new() }
    }

    pub fn split(&mut self, job: &Job, position: Position<'_>, guess: Guess, parts: &mut Parts) {
        parts.fresh = position.fresh_after(guess);
        self.score(job, position.codes, guess);

        // Writing every span, and keeping only the new ones, spares an unpredictable branch.
        parts.spans.resize(job.branching + 2, Span::default());
        let mut count = 0;
        for &feedback in &self.scores {
            let tally = &mut self.tallies[feedback.key()];
            parts.spans[count].feedback = feedback;
            count += usize::from(*tally == 0);
            *tally += 1;
        }
        parts.spans.truncate(count);

        let mut start = 0;
        for span in &mut parts.spans {
            (span.start, span.len) =
                (start, std::mem::replace(&mut self.tallies[span.feedback.key()], start));
            start += span.len;
        }
        parts.codes.resize(position.len(), CodeId::default());
        for (&id, feedback) in position.codes.iter().zip(&self.scores) {
            let next = &mut self.tallies[feedback.key()];
            parts.codes[*next as usize] = id;
            *next += 1;
        }
        let win = job.rules.win();
        parts.spans.retain(|span| {
            self.tallies[span.feedback.key()] = 0;
            span.feedback != win
        });
        parts.wins = parts.spans.len() < count;
    }

    /// The size of the largest part.
    pub fn largest(&mut self, job: &Job, codes: &[CodeId], guess: Guess) -> usize {
        self.score(job, codes, guess);
        let mut largest = 0;
        for feedback in &self.scores {
            self.tallies[feedback.key()] += 1;
            largest = largest.max(self.tallies[feedback.key()]);
        }
        self.scores.iter().for_each(|feedback| self.tallies[feedback.key()] = 0);
        largest as usize
    }

    fn score(&mut self, job: &Job, codes: &[CodeId], guess: Guess) {
        self.scores.clear();
        self.scores.extend(codes.iter().map(|&id| job.answer(id, &guess)));
    }
}
