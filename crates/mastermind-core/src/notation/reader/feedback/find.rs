//! Finding feedback among terms, and checking that what is left could not be more of it.

use super::forms::all_in;
use super::terms::{Term, TermKind, terms};
use super::written::{Form, WrittenFeedback};
use crate::notation::reader::scanning::{Pairs, Sense, Span, is_wide};
use crate::notation::text::excerpt;
use crate::notation::{ParseFeedbackError as Error, Reader};

/// The feedback in some text, if it has any.
pub type Finding<'t> = Result<Option<WrittenFeedback<'t>>, Error>;

/// The feedback in `zone`, if it has any. It is an error if the rest of the text might be feedback
/// too.
pub fn find<'t>(reader: Reader<'_>, zone: Span<'t>) -> Finding<'t> {
    let all = all_in(reader, zone);
    let rules = reader.rules();
    // `●○·· 1 black, 1 white` says one thing twice.
    let is_echo = |drawn: &WrittenFeedback<'_>, counted: &WrittenFeedback<'_>| {
        let one = drawn.span;
        let other = counted.span;
        let between = zone.between(one.end.min(other.end), one.start.max(other.start));
        let is_drawn = drawn.is_drawn() && (drawn.form != Form::Signs || drawn.is_whole);
        let is_same = counted.sum() == drawn.sum() && counted.agrees(drawn, rules);
        let is_counted = !counted.is_drawn() && (counted.is_whole || one.start < other.start);
        is_drawn
            && is_counted
            && between.len() == 0
            && (is_same || drawn.form == Form::Signs && counted.sum() == 0)
    };
    let Some((written, others)) = all.split_first() else { return Ok(None) };
    let first = all.iter().min_by_key(|found| found.span.start).unwrap_or(written);
    let mut twos =
        all.iter().flat_map(|other| [(first, other), (written, other), (other, written)]);
    if let Some((drawn, counted)) = twos.find(|(drawn, counted)| is_echo(drawn, counted)) {
        let one = drawn.span;
        let other = counted.span;
        let span = zone.between(one.start.min(other.start), one.end.max(other.end));
        // Key pegs do not depend on the order of counts, and dashes may be no pegs at all.
        let surer = if drawn.form == Form::Signs { counted } else { drawn };
        return Ok(Some(WrittenFeedback {
            span,
            is_whole: true,
            is_confirmed: true,
            ..surer.clone()
        }));
    }
    let written = WrittenFeedback {
        is_whole: written.is_whole || rules.black_only() || written.sum() == rules.pegs(),
        ..written.clone()
    };
    // `2 black ... 3 black` says two things.
    let is_rival = |other: &WrittenFeedback<'_>| {
        let is_outranked = other.form == Form::Bare && written.is_whole && !written.is_bare();
        other.form.is_strong()
            && !other.is_weak()
            && !is_outranked
            && !other.agrees(&written, rules)
    };
    if others.iter().any(is_rival) || has_more(reader, zone, &written) {
        let word = zone.after(written.span.end).unknown();
        return Err(word.map_or(Error::NotTwoCounts, |word| Error::Unknown(excerpt(word))));
    }
    Ok(Some(written))
}

/// Why `text` is not feedback.
pub fn fault(reader: Reader<'_>, text: Span<'_>) -> Error {
    match text.unknown() {
        _ if reader.rules().black_only() => {
            Error::NotOneCount { text: excerpt(text.text().trim()) }
        }
        Some(word) => Error::Unknown(excerpt(word)),
        _ => Error::NotTwoCounts,
    }
}

/// Whether a term or a word beside `written` could be a part of it that was not understood, as in
/// `1 black, 2 whte` or `1 or 2 black`.
fn has_more(reader: Reader<'_>, zone: Span<'_>, written: &WrittenFeedback<'_>) -> bool {
    let Span { start, end, .. } = written.span;
    let is_unlabelled = written.is_bare() || written.form == Form::Lone;
    let is_more = |term: Term| {
        let is_later = term.start >= end;
        let between = zone.between(term.end.min(end), term.start.max(start));
        let has_noun =
            zone.after(term.end).tokens.first().is_some_and(|token| token.count.is_none());
        match term.kind {
            TermKind::Count(count) if count > reader.rules().pegs() => false,
            // `1 or 2 black`.
            TermKind::Count(_) | TermKind::Spelt(_)
                if between.len() == 1 && between.has(Sense::Or) =>
            {
                true
            }
            // A speaker, a time or a number is set off by its own punctuation.
            _ if !is_later
                && !term.name.is_in(Pairs::PLAIN)
                && (between.text().contains([':', ']', '>', ')', '|'])
                    || between.text().contains(". ")) =>
            {
                false
            }
            // `2 black 1`: a count with no label, where one is missing.
            TermKind::Count(_) if !written.is_whole => true,
            TermKind::Count(_) if !is_unlabelled => is_later && between.text() == " " && !has_noun,
            TermKind::Count(_) if is_later => between.len() == 0 && !has_noun,
            TermKind::Count(_) => between.len() == 0 && !is_wide(between.text()),
            // `2 1 white`: a label beside counts that were taken as bare.
            TermKind::Word if written.is_bare() => {
                term.name.is_in(Pairs::PLAIN) && between.len() == 0
            }
            _ if written.is_whole => false,
            TermKind::Spelt(count) => count > 0,
            TermKind::Correct | TermKind::RightColour => written.form != Form::Lone,
            TermKind::Sign | TermKind::Miss => false,
            _ => term.name.is_in(Pairs::PLAIN) || term.is_label() && between.len() == 0,
        }
    };
    let is_garbled = |at: usize| {
        let token = &zone.tokens[at];
        // An unknown word beside a key peg may be another.
        let gap = zone.between(token.end.min(end), token.start.max(start)).text();
        let is_open = written.span.text().starts_with(char::is_alphabetic)
            || written.span.text().ends_with(" -");
        let is_close = gap.is_empty() || gap == " " && is_open;
        let is_stray = !token.is_known() && (token.end <= start || end <= token.start);
        let is_short = token.end - token.start <= 2 && gap.len() <= 2 && !written.is_drawn();
        // A word that comes back on three lines or more is part of the frame, and no slip.
        let is_peg = (written.is_drawn() && is_close || is_short) && token.lines < 3;
        is_stray && is_peg && (!written.is_whole || written.is_drawn() && gap.is_empty())
    };
    // A mistyped word may have been the other count, or the "wrongly" of "wrongly placed".
    let is_worded = written
        .parts
        .iter()
        .any(|(term, _)| matches!(term.kind, TermKind::Phrase | TermKind::Spelt(_)));
    let has_rare_word =
        |(term, _): &(Term, usize)| zone.between(term.start, term.end).rare_words() > 0;
    let has_slip = (!written.is_whole || is_worded) && zone.has_slip();
    let has_odd_label = written.parts.iter().any(has_rare_word) && !written.is_drawn();
    let mut other_terms =
        [zone.before(start), zone.after(end)].into_iter().flat_map(|side| terms(reader, side));
    has_slip || has_odd_label || other_terms.any(is_more) || (0..zone.len()).any(is_garbled)
}
