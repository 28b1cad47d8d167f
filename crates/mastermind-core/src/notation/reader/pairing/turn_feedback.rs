//! What one row earned, in the light of the rest of its file.

use super::document::{PROSE, Passage, Place};
use super::shape::Shape;
use crate::game::{Board, Feedback, Guess};
use crate::notation::reader::feedback::{Form, WrittenFeedback, has_count, terms};
use crate::notation::reader::scanning::{Pairs, Sense, Span, Token};
use crate::notation::text::has_digit;
use crate::notation::{Order, ParseBoardError as Error, Reader};

/// The feedback that a file gives one row.
pub enum TurnFeedback {
    Stated(Feedback),
    /// A count, or all the feedback, is left out on this line and taken for no pegs.
    Implied(Feedback, usize),
    Awaited,
}

/// A legal guess, with all that bears on its feedback.
pub struct Context<'a, 't> {
    pub reader: Reader<'a>,
    pub shape: &'a Shape<'t>,
    pub board: &'a Board,
    pub guess: Guess,
    pub line: usize,
    /// The passages that could answer it.
    pub zone: &'a [Passage<'t>],
    pub is_last: bool,
}

impl Context<'_, '_> {
    /// The feedback of a row that `reply` answers. It is refused if something beside it may be a
    /// count that was not understood, as in `1 black, xyz` where other turns give both counts.
    pub fn answered(
        &self,
        reply: &Passage<'_>,
        written: &WrittenFeedback<'_>,
        order: Order,
    ) -> Result<TurnFeedback, Error> {
        let rules = self.reader.rules();
        let shape = self.shape;
        let line = reply.line;
        let is_half = !written.is_whole
            && match written.form {
                Form::OneLabel => shape.writes_zeros,
                form => form == Form::Lone && !written.is_weak() && shape.has_bare_counts,
            };
        // Where a count is left out, whatever else is there may have been meant as that count.
        let is_garbled = |passage: &&Passage<'_>| {
            let is_near = passage.is_text() && passage.line.abs_diff(line) == 1;
            let has_more = if core::ptr::eq(*passage, reply) {
                let [_, rest] = reply.sides();
                let is_new =
                    |token: &Token| token.count.is_some() || !token.is_known() && token.lines < 2;
                is_half
                    && written.form == Form::OneLabel
                    && unbracketed(rest).tokens.iter().any(is_new)
            } else {
                is_near && !written.is_whole && self.has_stray_count(passage)
            };
            has_more || passage.place == Place::AfterRow && passage.written.is_err()
        };
        if let Some(unread) = self.zone.iter().find(is_garbled) {
            return Err(unread.refusal(self.reader));
        } else if written.form == Form::Win && reply.text.len() > 1 && !self.could_win() {
            // Words of praise are the win only if the guess can be the secret.
            return self.unanswered();
        }
        // A first dash may only set the others off.
        let is_unsure = written.span.text().starts_with("- ") && shape.separators.contains("-");
        let feedback = if self.are_holes(written) {
            Ok(rules.tell(Feedback::default()))
        } else {
            written.feedback(rules, if is_unsure { Pairs::NONE } else { shape.shown }, order)
        };
        let feedback = feedback.map_err(|error| Error::Unreadable { line, error: error.into() })?;
        // "One digit is right but in the wrong place" leaves nothing out.
        let is_sentence = reply.text.has(Sense::Verb);
        let is_implied = is_half && !is_sentence || self.are_holes(written) && !written.is_whole;
        Ok(if is_implied {
            TurnFeedback::Implied(feedback, line)
        } else {
            TurnFeedback::Stated(feedback)
        })
    }

    /// The feedback of a row that nothing answers. The last row awaits it. Any other earned no pegs
    /// if the file shows only the pegs that were earned, and is otherwise refused.
    pub fn unanswered(&self) -> Result<TurnFeedback, Error> {
        let shape = self.shape;
        let is_silent = |passage: &Passage<'_>| {
            passage.place == Place::BeforeRow || shape.says_nothing(passage)
        };
        let shows_only_pegs = shape.omits_zeros && !shape.writes_zeros && !shape.writes_nothing;
        match self.zone.iter().find(|passage| self.is_unread(passage)) {
            Some(unread) => Err(unread.refusal(self.reader)),
            None if self.is_last => Ok(TurnFeedback::Awaited),
            None if shows_only_pegs && self.zone.iter().all(is_silent) => {
                Ok(TurnFeedback::Implied(self.reader.rules().tell(Feedback::default()), self.line))
            }
            None => Err(Error::Incomplete { line: self.line }),
        }
    }

    /// Whether dashes mean no pegs, as in `rgby ----`. They do not if the file has plus signs, or
    /// another way to say so.
    fn are_holes(&self, written: &WrittenFeedback<'_>) -> bool {
        let shape = self.shape;
        let are_dashes = written.form == Form::Signs
            && written.parts.iter().all(|(term, _)| term.name.black == Pairs::NONE);
        let could_be_white = shape.shown.meets(Pairs::SIGNS)
            || shape.shown == Pairs::NONE && written.parts.len() > 1 && !written.is_whole;
        let could_be_waiting = self.is_last && !written.is_whole && !shape.omits_zeros;
        let has_use = (shape.omits_zeros || shape.writes_zeros) && !shape.writes_nothing;
        are_dashes && has_use && !could_be_white && !could_be_waiting
    }

    /// Whether `passage` could be feedback that was not understood, such as the last word of
    /// `rgby nix`.
    fn is_unread(&self, passage: &Passage<'_>) -> bool {
        let shape = self.shape;
        let text = passage.text;
        let is_cheer = self.is_last
            && text.text().contains('!')
            && text.unknown().is_some()
            && self.could_win();
        match passage.place {
            _ if text.has_slip() && text.rare_words() < PROSE => true,
            Place::BeforeRow => shape.leads_with_feedback && text.rare_words() > 0,
            Place::OwnLine => {
                let has_count = self.has_stray_count(passage) && !shape.says_nothing(passage);
                is_cheer || has_count || passage.written.is_err() && text.rare_words() < PROSE
            }
            Place::AfterRow => {
                let words = unbracketed(text);
                let is_one_word = words.len() == 1 && words.rare_words() == 1
                    || words.len() == 2 && words.rare_words() == 1 && words.has(Sense::Noun);
                let is_stroke = shape.omits_zeros && ["/", "~"].contains(&text.text().trim());
                let names = shape.shown.or(Pairs::PLAIN);
                let has_key = terms(self.reader, text).iter().any(|term| term.name.is_in(names));
                // A spreadsheet may have taken `2-1` for a date.
                let has_date = !shape.has_dates && text.has(Sense::Date) && has_digit(text.text());
                let has_count = !shape.is_spread && has_count(self.reader, text);
                is_cheer
                    || passage.written.is_err()
                    || is_one_word
                    || is_stroke
                    || has_key
                    || has_date && !shape.is_spread
                    || has_count
            }
        }
    }

    fn could_win(&self) -> bool {
        self.guess.try_into().is_ok_and(|code| self.board.admits(code))
    }

    /// Whether `passage` has a number that could be a count, beside a name or a word or two.
    fn has_stray_count(&self, passage: &Passage<'_>) -> bool {
        let text = passage.text;
        let has_name = text.tokens.iter().any(|token| token.name.is_in(Pairs::PLAIN));
        (usize::from(!has_name)..PROSE).contains(&text.rare_words()) && has_count(self.reader, text)
    }
}

/// `text` up to any remark in brackets.
fn unbracketed(text: Span<'_>) -> Span<'_> {
    text.before(text.text().find('(').map_or(text.end, |at| text.start + at))
}
