//! Whether text that is no part of a turn could be a row or feedback. Then the file is refused.

use alloc::vec::Vec;

use crate::notation::reader::feedback::{Form, Said, TermKind, has_count};
use crate::notation::reader::pairing::{PROSE, Passage, Place, Script, Shape};
use crate::notation::reader::rows::{Likeness, Reading, line};
use crate::notation::reader::scanning::{Sense, Token, turn_number};
use crate::notation::{ParseBoardError as Error, Reader};

/// A file, once its rows have their feedback.
pub struct Findings<'a, 't> {
    pub reader: Reader<'a>,
    pub script: &'a Script<'t>,
    pub shape: &'a Shape<'t>,
}

impl Findings<'_, '_> {
    pub fn first_leftover(&self) -> Option<Error> {
        let answers = Vec::from_iter(self.script.plays.iter().filter_map(|it| it.answer.as_ref()));
        let passages = self.script.passages.iter().enumerate();
        passages.filter(|(_, it)| !it.is_used && !it.is_aside()).find_map(|(at, passage)| {
            let earlier = &answers[..answers.partition_point(|it| it.0 < at)];
            let is_lost = self.is_due(at, earlier.len() + 1);
            let lost = is_lost.then_some(Error::Incomplete { line: passage.line });
            self.slip(at).or(lost).or_else(|| self.orphan(passage, earlier.last().map(|it| &it.1)))
        })
    }

    /// What is wrong with the row of the passage `at`, if it was meant as a turn.
    fn slip(&self, at: usize) -> Option<Error> {
        let passage = Some(&self.script.passages[at]).filter(|it| it.is_text())?;
        let mut slips = line::slips(self.reader, passage.text, &self.script.habits).into_iter();
        let (_, slip) = slips.find(|(likeness, slip)| self.is_meant(*likeness, slip, at))?;
        Some(Error::Unreadable { line: passage.line, error: slip.guess.err()? })
    }

    fn is_meant(&self, likeness: Likeness, slip: &Reading<'_>, at: usize) -> bool {
        let (fits, foreign) = (self.shape.fits(slip), self.shape.foreign(slip.tail));
        let is_terse = self.shape.foreign(slip.lead) + foreign < PROSE
            && (!slip.lead.has(Sense::Total) || slip.lead.has(Sense::Turn));
        let is_set_off = foreign == 0 || slip.tail.gap(0) != " ";
        match (likeness, slip.found().filter(|it| slip.is_beside() && it.form != Form::Win)) {
            (Likeness::Faint, None) => false,
            (Likeness::Faint, Some(said)) => {
                let rest = slip.tail.after(said.span.end);
                let is_alone = (rest.len() == 0 || rest.gap(0).trim_matches('\t').len() > 1)
                    && said.span.text() != ".";
                let is_possible = said.sum() <= self.reader.rules().pegs();
                fits && (said.is_whole && !said.is_weak() || is_alone && is_possible)
            }
            (_, Some(said)) if said.form != Form::Signs => fits || is_terse && !said.is_weak(),
            _ if slip.said.is_err() || has_count(self.reader, slip.tail) => {
                fits && is_set_off
                    || is_terse && slip.lead.unknown().is_none() && !slip.lead.has(Sense::Date)
            }
            // A program may have turned the row down.
            _ => fits && is_set_off && !self.script.is_complaint(at + 1),
        }
    }

    /// Whether the passage `at` is the number of the turn that is `due`, and a word or two.
    fn is_due(&self, at: usize, due: usize) -> bool {
        let (Script { passages, plays, .. }, text) = (self.script, self.script.passages[at].text);
        if !passages[at].is_text() || !(2..PROSE + 2).contains(&text.len()) || text.has(Sense::Turn)
        {
            return false;
        }
        let is_marked = text.gap(1).starts_with(['.', ')'])
            || matches!(text.word(1), "st" | "nd" | "rd" | "th");
        let is_numbered =
            |it: &Passage<'_>| it.is_text() && turn_number(it.text).is_some_and(|it| it.is_plain);
        let is_menu = passages.get(at + 1).is_some_and(is_numbered);
        let next = plays.get(plays.partition_point(|play| play.lead < at)).map(|it| &it.reading);
        let heads_next = next.is_some_and(|it| it.number.is_some() && it.lead.len() == 0);
        let counts = (text.tokens[0].count, text.tokens[1].count);
        is_marked && counts == (Some(due), None) && !is_menu && !heads_next
    }

    /// The error for feedback whose row was lost, unless it restates that of the `last` turn.
    fn orphan(&self, passage: &Passage<'_>, last: Option<&Said<'_>>) -> Option<Error> {
        let (line, shape) = (passage.line, self.shape);
        let Some(said) = Some(passage).filter(|it| self.is_feedback(it))?.found() else {
            return Some(passage.refusal(self.reader));
        };
        let is_reworded =
            |it: &Said<'_>| said.form != it.form || shape.is_spread && passage.strangers() > 0;
        if last.is_some_and(|it| said.agrees(it, self.reader.rules()) && is_reworded(it)) {
            return None;
        }
        // Whatever is new before the feedback was meant as its row.
        let [before, _] = passage.sides();
        let is_new =
            |it: &&Token| !shape.frame.contains(&it.id) && it.count.is_none_or(|it| it > 9);
        let row = before.tokens.iter().find(is_new).filter(|_| !shape.is_spread);
        let error = row.and_then(|it| self.reader.legal_guess(before.after(it.start).text()).err());
        Some(error.map_or(Error::Incomplete { line }, |error| Error::Unreadable { line, error }))
    }

    fn is_feedback(&self, passage: &Passage<'_>) -> bool {
        let (shape, text, [before, after]) = (self.shape, passage.text, passage.sides());
        let (first, last) = shape.lines.unwrap_or((0, usize::MAX));
        let is_peg = |it: &&Token| it.is_peg && (it.count.is_none() || passage.said.is_err());
        let pegs = text.tokens.iter().filter(is_peg).count();
        let is_terse = shape.foreign(before) + shape.foreign(after) < PROSE.max(pegs + 1);
        let is_legend = passage.line < first && !self.is_like_turns(passage);
        let Some(said) = passage.found().filter(|it| !text.has(Sense::Total) && it.has_meaning())
        else {
            let is_only_lead = shape.lines.is_none() && passage.place == Place::BeforeRow;
            return passage.said.is_err() && (is_terse && !is_legend || is_only_lead);
        };
        let is_all = text.len() > 0 && said.span.len() == text.len();
        match (said.form, passage.place) {
            // Each word before the counts could be a colour of some other game.
            (Form::Bare, Place::OwnLine) => {
                let has_room = shape.foreign(before) <= self.reader.rules().pegs()
                    && shape.foreign(after) < PROSE;
                // The "1-6" of a title cannot be feedback.
                let is_possible = said.sum() <= self.reader.rules().pegs() || passage.line > first;
                has_room
                    && is_possible
                    && (shape.has_bare_counts || is_all || shape.lines.is_none())
            }
            (Form::Bare | Form::Joined | Form::Win | Form::Signs, _) => false,
            _ if is_legend => false,
            (Form::Labels, _) => is_terse || (first..last).contains(&passage.line),
            (_, Place::OwnLine) if !said.is_weak() => is_terse,
            (Form::OneLabel, Place::OwnLine) => {
                is_terse && after.len() == 0 && shape.has_bare_counts && passage.line > first
            }
            (Form::OneLabel, _) => {
                said.parts[0].0.kind != TermKind::Mark && before.len() + text.strangers() == 0
            }
            (_, place) => is_all && (place == Place::OwnLine || !said.is_weak()),
        }
    }

    /// Above the turns, feedback is part of a legend unless it is written as theirs is.
    fn is_like_turns(&self, passage: &Passage<'_>) -> bool {
        let (forms, text) = (&self.shape.forms, passage.text);
        let explains =
            text.has(Sense::Place) || text.has(Sense::Colour) || text.text().contains('=');
        let is_usual =
            |form| forms.contains(&form) || form == Form::Pegs && forms.contains(&Form::OnePeg);
        let is_framed = !self.shape.is_spread || passage.strangers() == 0;
        let [before, _] = passage.sides();
        let has_frame = before.len() > 0
            && before
                .tokens
                .iter()
                .all(|it| self.shape.frame.contains(&it.id) || it.count.is_some());
        (!explains || has_frame)
            && is_framed
            && passage.found().is_some_and(|it| is_usual(it.form) && !it.is_confirmed)
    }
}
