//! The one way to read a line, chosen among all the places where its row could be.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::cmp::Reverse;

use super::cut;
use super::places::{Likeness, RowPlace, rows};
use super::style::RowStyle;
use crate::game::Guess;
use crate::notation::reader::feedback::{
    self, Finding, Form, Term, TermKind, WrittenFeedback, forms, terms,
};
use crate::notation::reader::scanning::{
    Pairs, Sense, Span, TurnNumber, is_struck_out, is_wide, starts_with_digit, turn_number,
    without_comment,
};
use crate::notation::text::is_blank;
use crate::notation::{Order, ParseTurnError as Error, Reader};

/// A line that has a row.
#[derive(Clone)]
pub struct Reading<'t> {
    pub number: Option<TurnNumber>,
    pub guess: Result<Guess, Error>,
    pub is_wordlike: bool,
    pub is_even: bool,
    /// What stands before the row, and after it.
    pub lead: Span<'t>,
    pub tail: Span<'t>,
    /// The feedback in the tail.
    pub written: Finding<'t>,
}

/// The row of `line` and what goes with it, if it has one.
pub fn read<'t>(reader: Reader<'_>, line: Span<'t>, style: &RowStyle) -> Option<Reading<'t>> {
    let places = rows(reader, line)
        .into_iter()
        .filter(|row| style.likeness(line, row) == Some(Likeness::Exact));
    let mut all = Vec::from_iter(places.filter_map(|row| {
        let reading = Reading::at(reader, line, &row).checked(reader, line, &row, style)?;
        let written =
            reading.found().filter(|written| written.form != Form::Signs || written.is_whole);
        // Each preference outweighs those after it.
        let standing = (
            (written.is_some(), reading.written.is_ok()),
            !row.is_wordlike,
            written.map(|written| (written.is_confirmed, written.is_whole, reading.is_beside())),
            reading.lead.tokens.iter().rev().take(2).any(|token| token.is(Sense::Turn)),
            style.last_number.is_some_and(|last| last.is_some() == reading.number.is_some()),
            Reverse(if row.tokens.len() > 1 { 1 } else { line.tokens[row.tokens.start].lines }),
        );
        Some((standing, reading))
    }));
    all.sort_by_key(|(standing, _)| Reverse(*standing));
    let ((standing, best), others) = all.split_first()?;
    // The counts after a mistyped row may themselves look like one.
    let is_better = |(_, slip): &(_, Reading<'_>)| {
        slip.is_even
            && slip.is_beside()
            && slip.found().is_some_and(|written| {
                let is_over =
                    written.span.start < best.tail.start && best.lead.end < written.span.end;
                is_over && !written.is_weak() && !written.is_drawn()
            })
    };
    if best.found().is_none()
        && best.lead.len() > 0
        && slips(reader, line, style).iter().any(is_better)
    {
        return None;
    }
    let is_rival = |(other, rival): &&(_, Reading<'t>)| {
        (other == standing || best.is_among(rival)) && rival.guess != best.guess
            || best.has_turn_beside(reader, rival)
    };
    let guess = match others.iter().find(is_rival) {
        _ if is_struck_out(line) => Err(Error::StruckOut),
        Some((_, rival)) if best.guess.is_ok() => {
            Err(Error::TwoReadings { first: best.describe(reader), second: rival.describe(reader) })
        }
        _ => best.guess.clone(),
    };
    Some(Reading { guess, ..best.clone() })
}

/// Whatever comes near to a row in a line that has none, the likeliest first.
pub fn slips<'t>(
    reader: Reader<'_>,
    line: Span<'t>,
    style: &RowStyle,
) -> Vec<(Likeness, Reading<'t>)> {
    let places = rows(reader, line).into_iter().filter(|row| row.likeness < Likeness::Exact);
    let slips = places
        .filter_map(|row| Some((style.likeness(line, &row)?, Reading::at(reader, line, &row))));
    let mut slips = Vec::from_iter(slips);
    slips.sort_by_key(|(likeness, reading)| {
        let is_apart = |written: &&WrittenFeedback<'_>| {
            written.form != Form::OnePeg || reading.tail.gap(0) != " "
        };
        let written = reading.found().filter(|_| reading.is_beside()).filter(is_apart);
        let has_stray = written.is_some() && matches!(reading.guess, Err(Error::Row(_)));
        (
            Reverse((written.map(|written| (written.is_whole, written.parts.len())), *likeness)),
            has_stray,
            reading.lead.len() + reading.tail.len(),
        )
    });
    slips
}

/// `line` as one part for each turn, if it lists several as a sentence would: `RRGG 1 0; RBYY 0 1`.
pub fn clauses<'t>(reader: Reader<'_>, line: Span<'t>, style: &RowStyle) -> Vec<Span<'t>> {
    let mut rows = rows(reader, without_comment(line).0);
    rows.retain(|place| place.likeness == Likeness::Exact && place.is_even && !place.is_wordlike);
    let is_stop = |&at: &usize| [". ", "; ", ", "].iter().any(|stop| line.gap(at).contains(stop));
    let stops = rows
        .windows(2)
        .filter_map(|two| (two[0].tokens.end + 1..=two[1].tokens.start).rfind(is_stop));
    let cuts = stops.map(|at| line.tokens[at].start);
    let bounds = Vec::from_iter([line.start].into_iter().chain(cuts).chain([line.end]));
    let clauses = Vec::from_iter(bounds.windows(2).map(|two| line.between(two[0], two[1])));
    let is_turn = |&clause: &Span<'t>| {
        // A row in brackets is a remark.
        let reading =
            read(reader, clause, style).filter(|reading| !reading.lead.text().contains('('));
        let is_closed = clause.text().matches('(').count() <= clause.text().matches(')').count();
        is_closed
            && reading.is_some_and(|reading| {
                reading.is_beside() || reading.found().is_some_and(|written| !written.is_weak())
            })
    };
    // Turns side by side in columns may be in any order.
    let is_plain = !is_wide(&line.text().trim().replace(".  ", ""));
    if clauses.len() > 1 && is_plain && clauses.iter().all(is_turn) {
        clauses
    } else {
        [line].into()
    }
}

impl<'t> Reading<'t> {
    fn at(reader: Reader<'_>, line: Span<'t>, row: &RowPlace) -> Self {
        let Span { start, end, .. } = line.part(row.tokens.clone());
        let lead = line.before(start);
        let tail = line.after(end);
        // A dash that touches both the row and its counts only joins them.
        let joined = tail.text().trim_start_matches([')', ']', '"']).strip_prefix('-');
        let tail = joined
            .filter(|text| starts_with_digit(text))
            .map_or(tail, |joined| tail.after(tail.end - joined.len()));
        let number = turn_number(lead);
        let guess = row.guess(reader, line);
        Self {
            number,
            guess,
            is_wordlike: row.is_wordlike,
            is_even: row.is_even,
            lead,
            tail,
            written: feedback_after(reader, tail),
        }
    }

    /// This reading, unless the spacing or a label shows that it is not the row of a turn, as in
    /// `secret: RGBY` or `e.g. RGBY`.
    fn checked(
        mut self,
        reader: Reader<'_>,
        line: Span<'_>,
        row: &RowPlace,
        style: &RowStyle,
    ) -> Option<Self> {
        let lead = self.lead;
        let label = &lead.tokens[lead.len().saturating_sub(3)..];
        let is_secret = label.iter().any(|token| token.is(Sense::Secret) && token.lines < 3)
            && !label.iter().any(|token| token.is(Sense::Turn))
            && self.found().is_none_or(WrittenFeedback::is_weak);
        let first = line.tokens[row.tokens.start].count;
        let is_due = self.number.is_none()
            && style.last_number.flatten().is_some_and(|last| first == Some(last + 1));
        let is_turn_number = row.tokens.len() > 1 && (is_due || lead.text().ends_with('#'));
        let is_word = row.is_wordlike && style.has_rows && !self.is_beside();
        if let Some(peg) = lead.tokens.last().filter(|_| row.has_peg_before) {
            let is_only_number =
                lead.tokens.iter().filter(|token| token.count.is_some()).count() == 1;
            let before = || feedback::find(reader, lead).ok().flatten();
            let has_feedback = || {
                before().is_some_and(|written| !written.is_weak() && written.span.end == peg.end)
            };
            match peg.count.filter(|_| is_only_number) {
                Some(value) => {
                    self.number = Some(TurnNumber {
                        value,
                        is_plain: true,
                        could_be_peg: !lead.text().contains('#'),
                    })
                }
                None if peg.is_any(&[Sense::Article, Sense::Filler]) && lead.len() > 1 => {}
                None if matches!(self.written, Ok(None)) && has_feedback() => {}
                None => return None,
            }
        }
        let is_clean = cut::is_clean(reader, line, row, self.found());
        (is_clean && !is_secret && !lead.is_example() && !is_word && !is_turn_number)
            .then_some(self)
    }

    pub fn found(&self) -> Option<&WrittenFeedback<'t>> {
        self.written.as_ref().ok()?.as_ref()
    }

    /// Whether there is feedback, with only words such as "got" between it and the row.
    pub fn is_beside(&self) -> bool {
        let middle = self.found().map(|written| self.tail.before(written.span.start));
        middle.is_some_and(|middle| {
            middle.tokens.iter().all(|token| token.is_known() && token.count.is_none())
        })
    }

    /// Whether nothing tells it from the `other` row, which stands just before it, as in
    /// `RRGG RBYY`.
    fn is_among(&self, other: &Self) -> bool {
        other.is_even
            && !other.is_wordlike
            && other.tail.start <= self.lead.end
            && self.lead.after(other.tail.start).len() == 0
            && self.found().is_none()
    }

    /// Whether the `other` row has feedback of its own, which would make a second turn on the line.
    fn has_turn_beside(&self, reader: Reader<'_>, other: &Self) -> bool {
        let Some(written) = self.found().filter(|written| !written.is_confirmed) else {
            return false;
        };
        let is_later = other.lead.end >= written.span.end;
        let zone = if is_later { other.tail } else { other.tail.before(self.lead.end) };
        let is_own = |other: &WrittenFeedback<'_>| {
            other.form == written.form && zone.before(other.span.start).len() < 2
        };
        !other.is_wordlike && forms::all_in(reader, zone).iter().any(is_own)
    }

    /// This reading in words, for the message that a line has two.
    fn describe(&self, reader: Reader<'_>) -> String {
        let number =
            self.number.map(|number| format!("turn {}, ", number.value)).unwrap_or_default();
        let row = self.guess.as_ref().map(|&guess| reader.palette().display(guess).to_string());
        let feedback = |written: &WrittenFeedback<'_>| {
            written.feedback(reader.rules(), Pairs::NONE, Order::BlackFirst).ok()
        };
        let feedback = self.found().and_then(feedback).map(|feedback| format!(" with {feedback}"));
        format!("{number}{}{}", row.unwrap_or("another row".into()), feedback.unwrap_or_default())
    }
}

/// The feedback that follows a row.
fn feedback_after<'t>(reader: Reader<'_>, tail: Span<'t>) -> Finding<'t> {
    let written = feedback::find(reader, tail)?.filter(|written| {
        let middle = tail.before(written.span.start);
        let rest = tail.after(written.span.end);
        let is_set_off = written.is_whole && !written.span.text().contains(' ')
            || rest.len() == 0
            || rest.gap(0).len() > 1;
        match written.form {
            Form::Signs => middle.rare_words() == 0 && is_set_off,
            _ => !written.is_weak() || middle.rare_words() <= 2,
        }
    });
    let is_stray = |term: &Term| match (term.kind, &written) {
        // With no feedback on the line, a number just after the row was meant as that.
        (TermKind::Count(_), None) => {
            is_blank(tail.before(term.start).text()) && !tail.gap(0).contains(['(', '['])
        }
        (TermKind::Count(count), Some(written)) => {
            count <= reader.rules().pegs()
                && term.end <= written.span.start
                && written.form != Form::Labels
        }
        _ => false,
    };
    if terms(reader, tail).iter().any(is_stray) {
        Err(feedback::fault(reader, tail))
    } else {
        Ok(written)
    }
}
