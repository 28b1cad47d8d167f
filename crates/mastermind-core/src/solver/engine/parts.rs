//! Splitting a position by the feedback to a guess.

use super::classes::MAX_CLASSES;
use super::{CodeId, Job, Position};
use crate::game::{ColourSet, Feedback, Guess};

/// In codes: 32 KiB, to stay in the first cache.
const ROOM_WITHOUT_COUNTING: usize = 8192;

/// The parts into which a guess splits a position, the win aside.
pub(crate) struct Parts {
    codes: Vec<CodeId>,
    spans: Vec<Span>,
    fresh: ColourSet,
    /// Whether the guess was one of the codes.
    pub wins: bool,
    /// While splitting, the class of each code, and where the next code of each class goes.
    classes: Vec<u8>,
    ends: Box<[u32; MAX_CLASSES]>,
}

#[derive(Clone, Copy, Default)]
struct Span {
    feedback: Feedback,
    start: u32,
    len: u32,
}

impl Parts {
    pub(super) fn new() -> Self {
        let (codes, spans, ends) = (Vec::new(), Vec::new(), Box::new([0; _]));
        Self { codes, spans, fresh: ColourSet::default(), wins: false, classes: Vec::new(), ends }
    }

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
        self.keep_from(size);
        self.spans.sort_unstable_by_key(|span| span.len);
    }

    /// Replaces these parts with those of `position`, in the order of their feedback.
    pub(super) fn split(&mut self, job: &Job, position: Position<'_>, guess: Guess) {
        let feedbacks = &job.classes.feedbacks;
        self.classes.clear();
        self.classes
            .extend(position.codes.iter().map(|&id| job.classes.of(job.code(id), &guess) as u8));
        // The parts lie end to end. Each has room for all the codes of a small position, which
        // saves counting them first.
        let is_small = position.len() * feedbacks.len() <= ROOM_WITHOUT_COUNTING;
        let ends = &mut *self.ends;
        ends[..feedbacks.len()].fill(if is_small { position.len() as u32 } else { 0 });
        if !is_small {
            self.classes.iter().for_each(|&class| ends[usize::from(class)] += 1);
        }
        self.spans.resize(feedbacks.len(), Span::default());
        let mut start = 0;
        for ((span, end), &feedback) in self.spans.iter_mut().zip(&mut *ends).zip(feedbacks) {
            *span = Span { feedback, start, len: 0 };
            start += std::mem::replace(end, start);
        }
        self.codes.resize(self.codes.len().max(start as usize), CodeId::default());
        let codes = &mut self.codes[..];
        for (&id, &class) in position.codes.iter().zip(&self.classes) {
            let end = &mut ends[usize::from(class)];
            codes[*end as usize] = id;
            *end += 1;
        }
        self.spans.iter_mut().zip(ends).for_each(|(span, end)| span.len = *end - span.start);
        self.wins = self.spans.pop().is_some_and(|win| win.len > 0);
        self.keep_from(1);
        self.fresh = position.fresh_after(guess);
    }

    /// Writing every span, and moving on only after those that stay, spares an unpredictable branch.
    fn keep_from(&mut self, size: u32) {
        let mut kept = 0;
        for index in 0..self.spans.len() {
            let span = self.spans[index];
            self.spans[kept] = span;
            kept += usize::from(span.len >= size);
        }
        self.spans.truncate(kept);
    }
}
