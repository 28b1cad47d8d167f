//! Whether text that is no part of a turn could be a row or feedback. Then the file is refused.

use alloc::vec::Vec;

use crate::notation::reader::feedback::{Form, TermKind, WrittenFeedback, has_count};
use crate::notation::reader::pairing::{Document, PROSE, Passage, Place, Shape};
use crate::notation::reader::rows::{Likeness, Reading, line};
use crate::notation::reader::scanning::{Sense, Token, turn_number};
use crate::notation::{ParseBoardError as Error, Reader};

/// A file, once its rows have their feedback.
pub struct Findings<'a, 't> {
    pub reader: Reader<'a>,
    pub document: &'a Document<'t>,
    pub shape: &'a Shape<'t>,
}

impl Findings<'_, '_> {
    /// The error for the first unused text that looks like a mistyped row, a lost turn or feedback
    /// with no row.
    pub fn first_leftover(&self) -> Option<Error> {
        let answers =
            Vec::from_iter(self.document.plays.iter().filter_map(|play| play.answer.as_ref()));
        let passages = self.document.passages.iter().enumerate();
        passages.filter(|(_, passage)| !passage.is_used && !passage.is_aside()).find_map(
            |(at, passage)| {
                let earlier = &answers[..answers.partition_point(|answer| answer.0 < at)];
                let is_lost = self.is_due(at, earlier.len() + 1);
                let lost = is_lost.then_some(Error::Incomplete { line: passage.line });
                self.slip(at)
                    .or(lost)
                    .or_else(|| self.orphan(passage, earlier.last().map(|answer| &answer.1)))
            },
        )
    }

    /// What is wrong with the row of the passage `at`, if it was meant as a turn.
    fn slip(&self, at: usize) -> Option<Error> {
        let passage = Some(&self.document.passages[at]).filter(|passage| passage.is_text())?;
        let mut slips = line::slips(self.reader, passage.text, &self.document.style).into_iter();
        let (_, slip) = slips.find(|(likeness, slip)| self.is_meant(*likeness, slip, at))?;
        Some(Error::Unreadable { line: passage.line, error: slip.guess.err()? })
    }

    /// Whether text that is nearly a row was meant as a turn. `rgbx 1 0` was, but not a word of a
    /// sentence that happens to have four letters.
    fn is_meant(&self, likeness: Likeness, slip: &Reading<'_>, at: usize) -> bool {
        let fits = self.shape.fits(slip);
        let foreign_words = self.shape.foreign_words(slip.tail);
        let is_terse = self.shape.foreign_words(slip.lead) + foreign_words < PROSE
            && (!slip.lead.has(Sense::Total) || slip.lead.has(Sense::Turn));
        let is_set_off = foreign_words == 0 || slip.tail.gap(0) != " ";
        match (
            likeness,
            slip.found().filter(|written| slip.is_beside() && written.form != Form::Win),
        ) {
            (Likeness::Faint, None) => false,
            // `hmmm 1 0`: it is only as long as a row, so it needs the frame and clear feedback.
            (Likeness::Faint, Some(written)) => {
                let rest = slip.tail.after(written.span.end);
                let is_alone = (rest.len() == 0 || rest.gap(0).trim_matches('\t').len() > 1)
                    && written.span.text() != ".";
                let is_possible = written.sum() <= self.reader.rules().pegs();
                fits && (written.is_whole && !written.is_weak() || is_alone && is_possible)
            }
            // `rgb 1 0`: nearly a row, with feedback beside it.
            (_, Some(written)) if written.form != Form::Signs => {
                fits || is_terse && !written.is_weak()
            }
            // `rgb 1`: nearly a row, with half of its feedback.
            _ if slip.written.is_err() || has_count(self.reader, slip.tail) => {
                fits && is_set_off
                    || is_terse && slip.lead.unknown().is_none() && !slip.lead.has(Sense::Date)
            }
            // A program may have turned the row down.
            _ => fits && is_set_off && !self.document.is_complaint(at + 1),
        }
    }

    /// Whether the passage `at` is the number of the turn that is `due` and a word or two, as in
    /// `3. forgot this`.
    fn is_due(&self, at: usize, due: usize) -> bool {
        let Document { passages, plays, .. } = self.document;
        let text = self.document.passages[at].text;
        if !passages[at].is_text() || !(2..PROSE + 2).contains(&text.len()) || text.has(Sense::Turn)
        {
            return false;
        }
        let is_marked = text.gap(1).starts_with(['.', ')'])
            || matches!(text.word(1), "st" | "nd" | "rd" | "th");
        let is_numbered = |passage: &Passage<'_>| {
            passage.is_text() && turn_number(passage.text).is_some_and(|number| number.is_plain)
        };
        let is_menu = passages.get(at + 1).is_some_and(is_numbered);
        let next =
            plays.get(plays.partition_point(|play| play.lead < at)).map(|play| &play.reading);
        let heads_next =
            next.is_some_and(|reading| reading.number.is_some() && reading.lead.len() == 0);
        let counts = (text.tokens[0].count, text.tokens[1].count);
        is_marked && counts == (Some(due), None) && !is_menu && !heads_next
    }

    /// The error for feedback whose row was lost, as with `2 black, 1 white` alone between two
    /// turns. There is none if it restates the feedback of the `last` turn.
    fn orphan(&self, passage: &Passage<'_>, last: Option<&WrittenFeedback<'_>>) -> Option<Error> {
        let line = passage.line;
        let shape = self.shape;
        let Some(written) = Some(passage).filter(|passage| self.is_feedback(passage))?.found()
        else {
            return Some(passage.refusal(self.reader));
        };
        let is_reworded = |earlier: &WrittenFeedback<'_>| {
            written.form != earlier.form || shape.is_spread && passage.rare_words() > 0
        };
        if last.is_some_and(|earlier| {
            written.agrees(earlier, self.reader.rules()) && is_reworded(earlier)
        }) {
            return None;
        }
        // Whatever is new before the feedback was meant as its row.
        let [before, _] = passage.sides();
        let is_new = |token: &&Token| {
            !shape.frame.contains(&token.id) && token.count.is_none_or(|count| count > 9)
        };
        let row = before.tokens.iter().find(is_new).filter(|_| !shape.is_spread);
        let error =
            row.and_then(|first| self.reader.legal_guess(before.after(first.start).text()).err());
        Some(error.map_or(Error::Incomplete { line }, |error| Error::Unreadable { line, error }))
    }

    /// Whether unused text is feedback, as `1 black, 2 white` is, and not a title or a legend that
    /// has numbers in it.
    fn is_feedback(&self, passage: &Passage<'_>) -> bool {
        let shape = self.shape;
        let text = passage.text;
        let [before, after] = passage.sides();
        let (first, last) = shape.lines.unwrap_or((0, usize::MAX));
        let is_peg =
            |token: &&Token| token.is_peg && (token.count.is_none() || passage.written.is_err());
        let pegs = text.tokens.iter().filter(is_peg).count();
        let is_terse =
            shape.foreign_words(before) + shape.foreign_words(after) < PROSE.max(pegs + 1);
        let is_legend = passage.line < first && !self.is_like_turns(passage);
        let Some(written) =
            passage.found().filter(|written| !text.has(Sense::Total) && written.has_meaning())
        else {
            let is_only_lead = shape.lines.is_none() && passage.place == Place::BeforeRow;
            return passage.written.is_err() && (is_terse && !is_legend || is_only_lead);
        };
        let is_all = text.len() > 0 && written.span.len() == text.len();
        match (written.form, passage.place) {
            // Each word before the counts could be a colour of some other game.
            (Form::Bare, Place::OwnLine) => {
                let has_room = shape.foreign_words(before) <= self.reader.rules().pegs()
                    && shape.foreign_words(after) < PROSE;
                // The "1-6" of a title cannot be feedback.
                let is_possible =
                    written.sum() <= self.reader.rules().pegs() || passage.line > first;
                has_room
                    && is_possible
                    && (shape.has_bare_counts || is_all || shape.lines.is_none())
            }
            (Form::Bare | Form::Joined | Form::Win | Form::Signs, _) => false,
            _ if is_legend => false,
            (Form::Labels, _) => is_terse || (first..last).contains(&passage.line),
            (_, Place::OwnLine) if !written.is_weak() => is_terse,
            (Form::OneLabel, Place::OwnLine) => {
                is_terse && after.len() == 0 && shape.has_bare_counts && passage.line > first
            }
            (Form::OneLabel, _) => {
                written.parts[0].0.kind != TermKind::Mark && before.len() + text.rare_words() == 0
            }
            (_, place) => is_all && (place == Place::OwnLine || !written.is_weak()),
        }
    }

    /// Whether feedback above the turns is written as theirs is. If not it is part of a legend, as
    /// in `black = right place`.
    fn is_like_turns(&self, passage: &Passage<'_>) -> bool {
        let forms = &self.shape.forms;
        let text = passage.text;
        let explains =
            text.has(Sense::Place) || text.has(Sense::Colour) || text.text().contains('=');
        let is_usual =
            |form| forms.contains(&form) || form == Form::Pegs && forms.contains(&Form::OnePeg);
        let is_framed = !self.shape.is_spread || passage.rare_words() == 0;
        let [before, _] = passage.sides();
        let has_frame = before.len() > 0
            && before
                .tokens
                .iter()
                .all(|token| self.shape.frame.contains(&token.id) || token.count.is_some());
        (!explains || has_frame)
            && is_framed
            && passage
                .found()
                .is_some_and(|written| is_usual(written.form) && !written.is_confirmed)
    }
}
