//! Splitting a position by the feedback to a guess.

use super::classes::MAX_CLASSES;
use super::{CodeId, Job, Position};
use crate::game::{ColourSet, Feedback, Guess};

/// The most room, in codes, that a split takes without first counting its parts. It is 32 KiB, to
/// stay in the first cache.
const ROOM_WITHOUT_COUNTING: usize = 8192;

/// The parts into which a guess splits a position, the win aside.
pub(crate) struct Parts {
    codes: Vec<CodeId>,
    extents: Vec<Extent>,
    fresh: ColourSet,
    /// Whether the guess was one of the codes.
    pub wins: bool,
    /// While splitting, the class of each code, and where the next code of each class goes.
    classes: Vec<u8>,
    ends: Box<[u32; MAX_CLASSES]>,
}

#[derive(Clone, Copy, Default)]
struct Extent {
    feedback: Feedback,
    start: u32,
    len: u32,
}

impl Parts {
    pub(super) fn new() -> Self {
        let codes = Vec::new();
        let extents = Vec::new();
        let ends = Box::new([0; _]);
        Self { codes, extents, fresh: ColourSet::default(), wins: false, classes: Vec::new(), ends }
    }

    pub fn iter(
        &self,
    ) -> impl ExactSizeIterator<Item = (Feedback, Position<'_>)> + DoubleEndedIterator + Clone {
        self.extents.iter().map(|extent| {
            let codes = &self.codes[extent.start as usize..][..extent.len as usize];
            (extent.feedback, Position { codes, fresh: self.fresh })
        })
    }

    pub fn sizes(&self) -> impl Iterator<Item = usize> {
        self.extents.iter().map(|extent| extent.len as usize)
    }

    /// Keeps the parts of at least `size` codes, smallest first.
    pub fn keep_sorted_from(&mut self, size: u32) {
        self.keep_from(size);
        self.extents.sort_unstable_by_key(|extent| extent.len);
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
        self.extents.resize(feedbacks.len(), Extent::default());
        let mut start = 0;
        for ((extent, end), &feedback) in self.extents.iter_mut().zip(&mut *ends).zip(feedbacks) {
            *extent = Extent { feedback, start, len: 0 };
            start += std::mem::replace(end, start);
        }
        self.codes.resize(self.codes.len().max(start as usize), CodeId::default());
        let codes = &mut self.codes[..];
        for (&id, &class) in position.codes.iter().zip(&self.classes) {
            let end = &mut ends[usize::from(class)];
            codes[*end as usize] = id;
            *end += 1;
        }
        self.extents
            .iter_mut()
            .zip(ends)
            .for_each(|(extent, end)| extent.len = *end - extent.start);
        self.wins = self.extents.pop().is_some_and(|win| win.len > 0);
        self.keep_from(1);
        self.fresh = position.fresh_after(guess);
    }

    /// Keeps the parts of at least `size` codes. It writes every extent, and moves on only after
    /// those that stay, which spares an unpredictable branch.
    fn keep_from(&mut self, size: u32) {
        let mut kept = 0;
        for index in 0..self.extents.len() {
            let extent = self.extents[index];
            self.extents[kept] = extent;
            kept += usize::from(extent.len >= size);
        }
        self.extents.truncate(kept);
    }
}
