//! Giving each row its feedback, from the side on which the file keeps it.

use alloc::vec::Vec;
use core::ops::Range;

use super::document::{Document, PROSE, Passage, Place};
use crate::notation::reader::feedback::{Form, TermKind, WrittenFeedback};
use crate::notation::reader::rows::{Likeness, line};
use crate::notation::reader::scanning::turn_number;
use crate::notation::{Assumption, Reader};

/// Where a file keeps the feedback of a row.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Side {
    /// On its line.
    Before,
    After,
    /// Anywhere up to the next row.
    Above,
    Below,
}

/// How doubtful a passage is as the answer to a row. Each field outweighs those after it.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Doubt {
    is_signs: bool,
    is_weak: bool,
    is_prose: bool,
    /// How many passages it is from the row.
    distance: usize,
    /// Its place among the passages.
    index: usize,
}

impl Document<'_> {
    /// Decides where this file keeps its feedback, by where most of the clear feedback stands.
    pub fn side(&self) -> Side {
        let (Some(first), Some(last)) = (self.plays.first(), self.plays.last()) else {
            return Side::After;
        };
        let count = |place, is_counted: &dyn Fn(&Passage<'_>) -> bool| {
            self.passages[first.lead..]
                .iter()
                .filter(|passage| passage.place == place && is_counted(passage))
                .count()
        };
        // "1 black. Next I try RBYY" answers the row above.
        let before = count(Place::BeforeRow, &|passage| {
            passage.is_sure() && (passage.line == first.line || passage.sides()[1].len() == 0)
        });
        let [after, below] = [Place::AfterRow, Place::OwnLine]
            .map(|place| count(place, &|passage| passage.is_sure()));
        let has_lines = self
            .passages
            .iter()
            .any(|passage| passage.place == Place::OwnLine && passage.found().is_some());
        let opens_with_answer = self.passages[..first.lead]
            .last()
            .is_some_and(|passage| passage.is_sure() && passage.rare_words() == 0);
        let ends_with_row = self.passages[last.lead..]
            .iter()
            .filter_map(Passage::found)
            .all(|written| written.form == Form::Signs);
        if after > below || before == 0 && !has_lines {
            Side::After
        } else if before > below {
            Side::Before
        } else if opens_with_answer && ends_with_row && self.plays.len() > 1 {
            Side::Above
        } else {
            Side::Below
        }
    }

    /// The passages that may answer the play `at`.
    pub fn zone(&self, at: usize, side: Side) -> Range<usize> {
        let lead = self.plays[at].lead;
        let next = self
            .plays
            .get(at + 1)
            .map_or(self.passages.len(), |next| next.lead + usize::from(side == Side::Below));
        match side {
            Side::Before => lead..next,
            Side::Above => self.plays[..at].last().map_or(0, |before| before.lead + 2)..lead + 2,
            Side::After | Side::Below => lead + 1..next,
        }
    }

    /// Gives each play the likeliest feedback of its zone.
    pub fn answer(&mut self, reader: Reader<'_>, side: Side) -> Option<Assumption> {
        for at in 0..self.plays.len() {
            let zone = self.zone(at, side);
            let lead = self.plays[at].lead;
            let doubtfulness = |index: usize| {
                let passage = &self.passages[index];
                let written = passage.found()?;
                let rare_words = passage.rare_words();
                let is_near = index == lead || index == lead + 1;
                let is_fit = match side {
                    _ if is_near => true,
                    _ if passage.is_aside()
                        || passage.place == Place::BeforeRow && written.is_bare() =>
                    {
                        false
                    }
                    _ if passage.place == Place::BeforeRow
                        && written.is_weak()
                        && written.parts.iter().any(|(term, _)| {
                            matches!(term.kind, TermKind::Mark | TermKind::Sign)
                        }) =>
                    {
                        false
                    }
                    _ if self.has_slip(reader, passage) => false,
                    // Neither "3 seconds" nor "Again? no" counts pegs.
                    _ if written.form == Form::Lone
                        && (is_other_number(passage, written)
                            || written.is_weak()
                                && index > lead + 2
                                && self.passages[index - 1].text.text().contains('?')) =>
                    {
                        false
                    }
                    Side::Before | Side::After => {
                        rare_words == 0 || matches!(written.form, Form::Labels | Form::Win)
                    }
                    Side::Above | Side::Below => {
                        rare_words < PROSE || written.form.is_strong() || written.form == Form::Win
                    }
                };
                let is_prose = !is_near && rare_words >= PROSE;
                let is_weak =
                    written.is_weak() && !(is_near && matches!(side, Side::Before | Side::After));
                let is_signs = written.form == Form::Signs;
                let distance = index.abs_diff(lead + 1);
                is_fit.then_some(Doubt { is_signs, is_weak, is_prose, distance, index })
            };
            let fit = Vec::from_iter(zone.filter_map(doubtfulness));
            let Some(&Doubt { index, .. }) = fit.iter().min() else { continue };
            self.passages[index].is_used = true;
            let Some(mut written) = self.passages[index].found().cloned() else { continue };
            if index == lead {
                self.plays[at].reading.number =
                    turn_number(self.passages[lead].text.before(written.span.start));
            }
            // Each count may have a line of its own.
            for other in fit.iter().filter(|other| other.index != index) {
                let passage = &mut self.passages[other.index];
                if let Some(joined) = passage.found().and_then(|more| written.joined(more)) {
                    written = joined;
                    passage.is_used = true;
                }
            }
            self.plays[at].answer = Some((index, written));
        }
        (side == Side::Above).then_some(Assumption::FeedbackFirst)
    }

    /// Whether the feedback in `passage` belongs to a mistyped row there, as in `rgbx 1 0`.
    fn has_slip(&self, reader: Reader<'_>, passage: &Passage<'_>) -> bool {
        line::slips(reader, passage.sides()[0], &self.style)
            .iter()
            .any(|(likeness, slip)| *likeness == Likeness::Near && slip.tail.len() == 0)
    }
}

/// Whether a lone count is about something else, as in `3 seconds` or `Again? no`.
fn is_other_number(passage: &Passage<'_>, written: &WrittenFeedback<'_>) -> bool {
    let [before, after] = passage.sides();
    if written.is_weak() {
        before.text().contains('?')
    } else {
        after.rare_words() > 0 && after.gap(0) == " "
    }
}

impl WrittenFeedback<'_> {
    /// These counts with one `more`, as where `Black: 1` and `White: 2` have a line each.
    fn joined(&self, more: &Self) -> Option<Self> {
        let parts = Vec::from_iter(self.parts.iter().chain(&more.parts).copied());
        let is_open =
            matches!(self.form, Form::OneLabel | Form::Labels) && more.form == Form::OneLabel;
        Some(WrittenFeedback::new(Form::Labels, parts, self.span))
            .filter(|joined| is_open && joined.has_meaning())
    }
}
