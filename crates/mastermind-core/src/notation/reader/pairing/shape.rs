//! What the answered turns of a file have in common, and whether other text has it too.

use alloc::collections::BTreeSet;

use super::answers::Side;
use super::document::{Document, PROSE, Passage, Place, Play};
use crate::notation::reader::feedback::{Form, WrittenFeedback};
use crate::notation::reader::rows::Reading;
use crate::notation::reader::scanning::{Pairs, Sense, Span, Token};
use crate::notation::{Order, Reader};

/// How the answered turns of a file are written. Their *frame* is the words that stand around their
/// rows and feedback, such as `Guess` in `Guess 1: RRGG 1 0`.
#[derive(Default)]
pub struct Shape<'t> {
    /// The pairs of names that they use beyond doubt.
    pub shown: Pairs,
    /// Whether some turn shows only the pegs that it earned, whether some turn writes a 0, and
    /// whether some turn that earned nothing says so.
    pub omits_zeros: bool,
    pub writes_zeros: bool,
    pub writes_nothing: bool,
    pub has_bare_counts: bool,
    /// Whether a date or a time stands after some row.
    pub has_dates: bool,
    /// Whether feedback has lines of its own.
    pub is_spread: bool,
    pub leads_with_feedback: bool,
    pub forms: BTreeSet<Form>,
    /// The words around their rows and their feedback, and those just before their rows.
    pub frame: BTreeSet<usize>,
    leads: BTreeSet<usize>,
    /// Signs that stand beside their feedback, and so are none.
    pub separators: BTreeSet<&'t str>,
    /// The first and the last of their lines.
    pub lines: Option<(usize, usize)>,
}

impl<'t> Shape<'t> {
    pub fn of(reader: Reader<'_>, document: &Document<'t>, side: Side) -> Self {
        let is_spread = matches!(side, Side::Above | Side::Below);
        let mut shape =
            Self { is_spread, leads_with_feedback: side == Side::Before, ..Self::default() };
        let rules = reader.rules();
        for (at, play) in document.plays.iter().enumerate() {
            let Some((index, written)) = play.answer.as_ref().filter(|(_, written)| {
                written.form != Form::Signs || written.shows(rules) == Pairs::SIGNS
            }) else {
                continue;
            };
            if let Ok(feedback) = written.feedback(rules, written.pairs(), Order::BlackFirst) {
                let has_zero = feedback.black() == 0 || feedback.told_white() == Some(0);
                shape.writes_nothing |= feedback.hits() == 0;
                shape.writes_zeros |=
                    has_zero && written.is_whole && !written.is_drawn() && feedback != rules.win();
            }
            shape.has_dates |= play.reading.tail.has(Sense::Date);
            shape.forms.insert(written.form);
            shape.shown = shape.shown.or(written.shows(rules));
            shape.omits_zeros |= written.is_drawn() && !written.is_confirmed
                || !written.is_whole
                || written.form == Form::Cells;
            shape.has_bare_counts |=
                written.is_bare() || written.form == Form::Cells || rules.black_only();
            shape.lines = Some((shape.lines.map_or(play.line, |lines| lines.0), play.line));
            let zone = &document.passages[document.zone(at, side)];
            let reply = &document.passages[*index];
            let around = zone.iter().filter(|passage| passage.is_used || passage.line == play.line);
            shape.frame.extend(
                around
                    .flat_map(|passage| passage.text.tokens)
                    .chain(play.reading.lead.tokens)
                    .map(|token| token.id),
            );
            shape.leads.extend(play.reading.lead.tokens.iter().map(|token| token.id));
            let rules = zone.iter().map(|passage| passage.text).filter(|text| text.len() == 0);
            shape.separators.extend(
                rules.chain([reply.text.before(written.span.start)]).map(|text| text.text().trim()),
            );
        }
        shape
    }

    /// Whether signs only lay out the text, as a rule of `-----` does, or hold the place of an
    /// answer to come, as `...` does.
    pub fn is_layout(&self, reply: &Passage<'_>, written: &WrittenFeedback<'_>) -> bool {
        let is_holes = written.is_whole && written.span.text() != "..." && self.omits_zeros;
        let is_waiting =
            written.parts.is_empty() && written.span.text().starts_with(['.', '_']) && !is_holes;
        // A rule may be drawn below a row, unless key pegs are drawn there.
        let is_rule = reply.place == Place::OwnLine
            && self.lines.is_some()
            && !(self.is_spread && self.omits_zeros);
        written.form == Form::Signs
            && (is_waiting
                || is_rule
                || self.separators.contains(reply.text.before(written.span.end).text().trim()))
    }

    /// How many words of `text` are neither known nor part of the frame.
    pub fn foreign_words(&self, text: Span<'_>) -> usize {
        text.tokens
            .iter()
            .filter(|token| !token.is_known() && !token.is_peg && !self.frame.contains(&token.id))
            .count()
    }

    /// Whether a row is brought in as those of the turns are: `Guess 3: RGBY` is, among lines that
    /// start with `Guess`.
    pub fn fits(&self, Reading { lead, tail, written, .. }: &Reading<'_>) -> bool {
        let is_usual = |token: &Token| {
            self.leads.contains(&token.id)
                || token.count.is_some()
                || token.is_any(&[Sense::Turn, Sense::Date])
        };
        let is_legend = lead.len() == 0
            && tail.gap(0) == " = "
            && tail.len() > 0
            && matches!(written, Ok(None));
        (lead.tokens.iter().all(is_usual)
            || self.leads_with_feedback && self.foreign_words(*lead) < 2)
            && !is_legend
    }

    /// Whether a row without feedback is played, as in `next: RGBY`, and not only spoken of, as in
    /// `Colours: RGBY`.
    pub fn is_played(&self, document: &Document<'_>, play: &Play<'_>) -> bool {
        let above =
            document.passages[..play.lead].last().filter(|passage| passage.place == Place::OwnLine);
        let is_secret = above
            .and_then(|above| above.text.tokens.last())
            .is_some_and(|token| token.is(Sense::Secret) && token.lines < 2);
        let Reading { lead, tail, .. } = play.reading;
        let is_announced = lead.tokens.iter().rev().take(3).any(|token| token.is(Sense::Turn));
        let has_speaker =
            lead.tokens.iter().any(|token| !token.is_known() && self.leads.contains(&token.id));
        let is_terse = self.foreign_words(lead) + self.foreign_words(tail) < PROSE;
        let is_labelled = tail.has(Sense::Yet)
            || lead.len() == 1 && lead.gap(1).contains(':') && !self.leads.is_empty();
        let own = &document.passages[play.lead];
        let (first, last) = self.lines.unwrap_or((usize::MAX, 0));
        match play.reading.guess {
            _ if is_secret && lead.len() == 0 => false,
            _ if lead.has(Sense::Colour) && !self.fits(&play.reading) => false,
            _ if is_terse && (own.written.is_err() || own.is_sure()) => true,
            Ok(_) if play.line > last && (is_announced || has_speaker || is_labelled) => true,
            _ if play.line < first => {
                self.fits(&play.reading)
                    && (is_terse
                        || lead.len() > 0
                        || tail.gap(0) != " "
                        || play.reading.written.is_err())
            }
            _ => self.fits(&play.reading) || play.line < last && is_terse,
        }
    }

    /// Whether the passage `at` is a program's complaint, such as `Invalid guess`, and not what
    /// follows every row.
    pub fn turns_down(&self, document: &Document<'_>, at: usize) -> bool {
        let is_rare = |token: &Token| {
            token.count.is_none()
                && !token.is(Sense::Date)
                && token.lines < document.plays.len().max(2)
        };
        document.is_complaint(at)
            && !self.says_nothing(&document.passages[at])
            && document.passages[at].text.tokens.iter().any(is_rare)
    }

    /// Whether `passage` has only the frame.
    pub fn says_nothing(&self, passage: &Passage<'_>) -> bool {
        let is_usual = |token: &Token| {
            self.frame.contains(&token.id)
                || token.count.is_some()
                || token.is_any(&[Sense::Date, Sense::Turn])
        };
        !passage.text.text().contains('?') && passage.text.tokens.iter().all(is_usual)
    }
}
