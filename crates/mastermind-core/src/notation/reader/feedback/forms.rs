//! The forms that feedback takes, and each place in some text where one of them stands.

use alloc::vec;
use alloc::vec::Vec;
use core::cmp::Reverse;
use core::mem::discriminant;

use super::terms::{Term, TermKind, drawn_pairs, terms};
use super::written::{Form, WrittenFeedback};
use crate::notation::Reader;
use crate::notation::reader::scanning::{Name, Pairs, Sense, Span, is_listed, is_wide};

/// The looseness of a count that is parted from its label by a comma.
const PARTED: usize = 8;

/// Everything in `zone` that could be feedback, the likeliest first, with no two sharing a term.
pub fn all_in<'t>(reader: Reader<'_>, zone: Span<'t>) -> Vec<WrittenFeedback<'t>> {
    let all = terms(reader, zone);
    let words = Vec::from_iter(all.iter().copied().filter(|term| term.kind != TermKind::Sign));
    let named = Vec::from_iter(
        all.iter().copied().filter(|term| term.is_label() || term.count().is_some()),
    );
    let runs =
        [&words, &named].into_iter().flat_map(|terms| [6, 4, 2].map(|size| terms.windows(size)));
    let mut found = Vec::from_iter(runs.flatten().filter_map(|terms| labelled(zone, terms)));
    found.extend(drawings(reader, zone, &all));
    found.extend((0..words.len()).filter_map(|at| unlabelled(reader, zone, &words[at..])));
    let is_denied = zone.has(Sense::Loss) || zone.has(Sense::Not);
    let wins = zone.tokens.iter().filter(|token| token.is(Sense::Win) && !is_denied);
    found.extend(
        wins.map(|win| {
            WrittenFeedback::new(Form::Win, Vec::new(), zone.between(win.start, win.end))
        }),
    );
    // In "A: 1 bull" the A is a speaker.
    let is_odd = |written: &WrittenFeedback<'_>| {
        written.form == Form::OneLabel && written.parts[0].0.kind == TermKind::Mark
    };
    found.sort_by_key(|written| {
        (
            written.form,
            Reverse(written.parts.len()),
            is_odd(written),
            written.looseness,
            written.span.start,
        )
    });
    let mut kept = Vec::<WrittenFeedback<'t>>::new();
    for written in found {
        if kept.iter().all(|other| {
            other.span.end <= written.span.start || written.span.end <= other.span.start
        }) {
            kept.push(written);
        }
    }
    kept
}

/// Counts with their labels: `2 black, 1 white`, `B=2 W=1` or `black/white 2/1`.
fn labelled<'t>(zone: Span<'t>, terms: &[Term]) -> Option<WrittenFeedback<'t>> {
    let span = zone.between(terms[0].start, terms[terms.len() - 1].end);
    let form = if terms.len() == 2 { Form::OneLabel } else { Form::Labels };
    let mut written = WrittenFeedback::new(form, Vec::new(), span);
    if let [a, b, c, d] = *terms
        && a.is_label() == b.is_label()
    {
        let (labels, counts) = if a.is_label() { ([a, b], [c, d]) } else { ([c, d], [a, b]) };
        let is_listed =
            zone.between(labels[0].end, labels[1].start).text().contains(['/', ',', '-'])
                || zone.after(labels[1].end).text().starts_with(')');
        written.parts = vec![(labels[0], counts[0].count()?), (labels[1], counts[1].count()?)];
        return (is_listed && span.unknown().is_none() && written.has_meaning()).then_some(written);
    }
    let mut is_parted = Vec::new();
    for two in terms.chunks(2) {
        let (count, label) = if two[1].is_label() { (two[0], two[1]) } else { (two[1], two[0]) };
        let looseness = looseness(zone.between(two[0].end, two[1].start), label, form)?;
        is_parted.push(looseness == PARTED);
        written.looseness += looseness;
        written.parts.push((
            Some(label).filter(Term::is_label)?,
            count.count().filter(|&count| count < 100)?,
        ));
    }
    let link = zone.between(terms[1].end, terms[terms.len() - 1].start);
    let is_of_them = link.has(Sense::Them) && !zone.before(link.start).has(Sense::Them);
    let is_sentence = span.has(Sense::Verb) || span.has(Sense::Noun);
    if is_of_them || is_sentence && written.parts.last()?.0.name.black != Pairs::NONE {
        written.correct = Pairs::TOTAL;
    } else if is_sentence || link.has(Sense::Part) || link.text().contains('(') {
        written.correct = Pairs::APART.or(Pairs::TOTAL);
    }
    // In "black, 1, white, 2" every count is parted from its label, and so none is.
    let is_uniform =
        is_parted.iter().all(|&parted| parted == (is_parted[0] && form == Form::Labels));
    (is_uniform && written.has_meaning()).then_some(written)
}

/// How loosely a count holds to its `label` across the text `between` them, if it does at all: 0 in
/// `2b`, 1 in `black: 2`, 2 in `2 black`, and more with words between.
fn looseness(between: Span<'_>, label: Term, form: Form) -> Option<usize> {
    let text = between.text();
    let is_count_first = between.end <= label.start;
    let unknown = between.tokens.iter().filter(|token| !token.is_known()).count();
    let is_sign = label.kind == TermKind::Sign;
    let is_stopped = text.contains([';', '.', '!', '?', ']']) || text.starts_with('>');
    Some(match text.trim_matches([' ', '\t', '"', '\'', '*']) {
        _ if text.is_empty() => 0,
        _ if is_sign && form == Form::OneLabel && !label.name.is_in(Pairs::OWN) => return None,
        ":" | "=" | "?" if !is_count_first => 1,
        dots if !is_count_first && dots.starts_with("...") && between.len() == 0 => 1,
        "" if is_count_first && !(is_sign && is_wide(text)) => 2,
        _ if is_stopped || is_sign || unknown > 3 => return None,
        _ if label.kind == TermKind::Mark && unknown > 0 => return None,
        _ if text.contains([',', '|']) || is_count_first && text.contains([':', '=']) => PARTED,
        _ => 3 + usize::from(!is_count_first) + unknown,
    })
}

/// What the first of `terms` says with no label: `2 1`, `21`, `none` or `correct!`.
fn unlabelled<'t>(
    reader: Reader<'_>,
    zone: Span<'t>,
    terms: &[Term],
) -> Option<WrittenFeedback<'t>> {
    let first = terms[0];
    let rules = reader.rules();
    let span = zone.between(first.start, first.end);
    let rest = zone.after(first.end);
    if let [_, second, ..] = *terms
        && let (Some(a), Some(b)) = (first.count(), second.count())
        && a.max(b) <= rules.pegs().max(9)
        && discriminant(&first.kind) == discriminant(&second.kind)
    {
        let between = rest.before(second.start);
        let is_decimal = between.text() == "." && second.end > second.start + 1;
        let is_parted = is_decimal
            || between.text().contains(['>', '→', ']', '='])
            || [". ", " +"].iter().any(|mark| between.text().contains(mark))
            || rules.black_only() && is_wide(between.text());
        // Of three numbers, the first is the number of a turn or a player if it is set off.
        let looseness = usize::from(between.text().contains([':', ')']) || is_wide(between.text()));
        let written = WrittenFeedback::new(
            Form::Bare,
            vec![(first, a), (second, b)],
            zone.between(first.start, second.end),
        );
        if !is_parted && between.tokens.iter().all(|token| token.is(Sense::And)) {
            return Some(WrittenFeedback { looseness, ..written });
        }
    }
    // "No idea" and "nothing yet" are no answers, and the 0 of "0 (1 left)" may be half of one.
    let is_open = match first.kind {
        TermKind::Count(_) => {
            !rules.black_only()
                && rest.tokens.iter().any(|token| {
                    token.count.is_some()
                        || token.end == token.start + 1
                        || token.start == first.end
                })
        }
        _ => {
            span.text().len() <= 3 && rest.gap(0) == " " && rest.len() > 0 && !rest.has(Sense::Noun)
        }
    };
    let (form, parts) = match first.kind {
        // With 12 pegs, "12" may be one count.
        TermKind::Count(both) if span.text().len() == 2 && (both < 10 || both > rules.pegs()) => {
            // "21 seconds" and "02. Jan" are no counts.
            let lead = zone.before(first.start);
            let is_tied = |gap: &str| matches!(gap, "" | " " | "-" | "." | ". " | ".-");
            if rest.len() > 0 && is_tied(rest.gap(0))
                || lead
                    .tokens
                    .last()
                    .is_some_and(|token| !token.is_known() || token.is(Sense::Month))
                    && is_tied(lead.gap(lead.len()))
            {
                return None;
            }
            (Form::Joined, vec![(first, both / 10), (first, both % 10)])
        }
        TermKind::Count(_) if span.text().len() > 2 => return None,
        _ if is_open || zone.has(Sense::Yet) => return None,
        TermKind::Miss if span.has(Sense::Miss) => (Form::Lone, vec![(first, 0)]),
        TermKind::Correct if rest.text().starts_with('!') => (Form::Win, Vec::new()),
        _ => (
            Form::Lone,
            vec![(first, first.count().filter(|&count| count == 0 || rules.black_only())?)],
        ),
    };
    Some(WrittenFeedback::new(form, parts, span))
}

/// Each run of key pegs and holes, such as `●●○·`, `BBW` or `++-`.
fn drawings<'t>(reader: Reader<'_>, zone: Span<'t>, terms: &[Term]) -> Vec<WrittenFeedback<'t>> {
    let pegs = reader.rules().pegs();
    let text = |term: &Term| &zone.line[term.start..term.end];
    let is_sign = |term: &Term| term.kind == TermKind::Sign;
    let is_peg = |term: &Term| match term.kind {
        TermKind::Word => {
            let rest = zone.after(term.end).text().trim_start_matches(')');
            // "Perfect!" and "exact match" may well be the win.
            let is_cheer =
                rest.starts_with('!') || zone.between(term.start, term.end).has(Sense::Win);
            !text(term).ends_with(['s', 'S'])
                && !rest.starts_with([':', '=', '?'])
                && !rest.starts_with(" pegs")
                && !is_cheer
        }
        kind => matches!(kind, TermKind::Mark | TermKind::Sign),
    };
    let runs = terms.chunk_by(|a, b| {
        let between = zone.between(a.end, b.start);
        let is_close = (0..=between.len())
            .all(|at| between.gap(at).chars().all(|c| " \t,;'\"‚[]".contains(c)));
        let is_stop =
            text(b) == "." && (a.kind == TermKind::Word || a.name == Name::NONE && text(a) != ".");
        is_peg(a)
            && is_peg(b)
            && !is_stop
            && is_close
            && between.tokens.iter().all(|token| token.is(Sense::Noun))
    });
    let drawings = runs.filter(|run| is_peg(&run[0])).filter_map(|mut run| {
        // A sign that stands apart from pegs that touch, or from marks, only sets them off.
        let has_marks = !run.iter().all(is_sign);
        let is_dense = run.windows(2).any(|two| two[0].end == two[1].start);
        if let [first, second, ..] = run
            && is_sign(first)
            && first.end < second.start
            && (is_dense || has_marks && !first.name.black.meets(Pairs::SIGNS.or(Pairs::OWN)))
        {
            run = &run[1..];
        }
        if let [.., before, last] = run
            && is_sign(last)
            && before.end < last.start
            && (is_dense || !is_sign(before) && zone.after(last.end).len() > 0)
        {
            run = &run[..run.len() - 1];
        }
        // Among marks a dash is a hole, and a plus between two only joins them.
        let is_hole = |at: usize| {
            let is_link = 0 < at && at + 1 < run.len() || run[at].name.black == Pairs::NONE;
            run[at].name == Name::NONE
                || has_marks && run[at].name.pairs() == Pairs::SIGNS && is_link
        };
        let parts =
            Vec::from_iter((0..run.len()).filter(|&at| !is_hole(at)).map(|at| (run[at], 1)));
        let is_key = |(term, _): &(Term, usize)| {
            term.name.is_in(Pairs::OWN) || ![Pairs::NONE, Pairs::UNKNOWN].contains(&term.name.black)
        };
        let is_drawn_hole =
            |term: &Term| term.name == Name::NONE && text(term) != "—" && !text(term).is_ascii();
        let form = match run.len() {
            length if length > pegs && (!has_marks || parts.is_empty()) => return None,
            length if length == pegs && run.iter().all(is_drawn_hole) => Form::Pegs,
            _ if !has_marks && !parts.iter().any(is_key) => Form::Signs,
            _ if !parts.iter().all(|(term, _)| term.name.is_in(drawn_pairs(reader))) => {
                return None;
            }
            1 if is_sign(&run[0]) && !run[0].name.is_in(Pairs::OWN) && zone.len() > 0 => {
                Form::Signs
            }
            // Ctrl-C is no cow, and "perfect" alone may be the win.
            1 if zone.line[..run[0].start].ends_with('^') => return None,
            1 if is_listed(text(&run[0]), "exact perfect") && !run[0].name.is_in(Pairs::OWN) => {
                return None;
            }
            1 if pegs > 1 || run[0].kind == TermKind::Word || run[0].name.is_in(Pairs::OWN) => {
                Form::OnePeg
            }
            _ => Form::Pegs,
        };
        let is_whole =
            run.len() == pegs && (pegs > 1 || form != Form::Signs) || parts.is_empty() && has_marks;
        let span = zone.between(run[0].start, run[run.len() - 1].end);
        // Letters that cannot be key pegs together are a word.
        Some(WrittenFeedback { is_whole, ..WrittenFeedback::new(form, parts, span) }).filter(
            |written| written.has_meaning() || !span.text().chars().all(char::is_alphabetic),
        )
    });
    drawings.collect()
}
