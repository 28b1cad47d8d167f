//! Which of two bare counts is black, and whether any text gives the key pegs another meaning.
//!
//! Headings settle the order. Without them black comes first, unless something puts that in doubt.

use alloc::string::{String, ToString};
use alloc::vec::Vec;

use crate::notation::reader::feedback::{Form, Term, TermKind, WrittenFeedback, terms};
use crate::notation::reader::scanning::{Name, Pairs, Sense, Span, is_number, starts_with_digit};
use crate::notation::reader::tables::Spacing;
use crate::notation::text::Quoted;
use crate::notation::{Order, ParseBoardError as Error, ParseFeedbackError, Reader};

/// How many headings a message names. The counts are usually among the last.
const NAMED: usize = 8;

/// What the text around the turns says of them.
#[derive(Default)]
pub struct Remarks {
    /// Why bare counts cannot be read: headings that are not understood.
    pub unknown: Option<Error>,
    /// Why they cannot if they differ: a note on their order, or a turn that names white first.
    doubt: Option<usize>,
    has_white_first: bool,
    /// The first line that gives names another meaning, and all their pairs.
    legend: Option<(usize, Pairs)>,
}

impl Remarks {
    /// Takes in a title, a comment or a remark.
    pub fn heed(&mut self, reader: Reader<'_>, line: usize, text: Span<'_>) {
        let terms = terms(reader, text);
        self.doubt = self.doubt.or_else(|| doubts_order(text, &terms).then_some(line));
        for two in terms.windows(2).filter(|two| redefines(text, two[0], two[1])) {
            let (_, pairs) = self.legend.get_or_insert((line, Pairs::NONE));
            *pairs = pairs.or(two[0].name.pairs());
        }
    }

    /// The order of the counts in `written`, which is on `line`, under headings in the order
    /// `headed`.
    pub fn order(
        &mut self,
        line: usize,
        written: &WrittenFeedback<'_>,
        headed: Option<Order>,
    ) -> Result<Order, Error> {
        let pairs = written.pairs();
        if let Some((line, _)) = self
            .legend
            .filter(|&(_, redefined)| pairs.meets(redefined) && pairs.and(redefined) == pairs)
        {
            return Err(Error::UnclearNote { line });
        }
        let first = written.parts.first();
        let last = written.parts.last();
        let named = first.zip(last).and_then(|(first, last)| Order::of(first.0.name, last.0.name));
        self.has_white_first |= written.form == Form::Labels && named == Some(Order::WhiteFirst);
        let matters = written.is_bare() && first.map(|part| part.1) != last.map(|part| part.1);
        let is_unlabelled = written.is_bare() || written.form == Form::Lone && !written.is_weak();
        match (headed, &self.unknown, self.doubt) {
            (Some(order), ..) => Ok(order),
            (_, Some(unknown), _) if is_unlabelled => Err(unknown.clone()),
            (.., Some(line)) if matters => Err(Error::UnclearNote { line }),
            _ if matters && self.has_white_first => {
                Err(Error::Unreadable { line, error: ParseFeedbackError::UnclearOrder.into() })
            }
            _ => Ok(Order::BlackFirst),
        }
    }
}

impl Order {
    /// The order of two names, if they are a pair.
    pub(crate) fn of(first: Name, second: Name) -> Option<Self> {
        let white_first = second.black.meets(first.white).then_some(Self::WhiteFirst);
        first.black.meets(second.white).then_some(Self::BlackFirst).or(white_first)
    }
}

/// Whether `text` speaks of the order of the counts and does not plainly put black first, as in
/// `# white comes first`.
fn doubts_order(text: Span<'_>, terms: &[Term]) -> bool {
    let is_key = |&at: &usize| {
        let count = terms[..at].last().filter(|term| matches!(term.kind, TermKind::Count(_)));
        let is_counted =
            count.is_some_and(|count| text.between(count.end, terms[at].start).text().len() < 2);
        terms[at].name.is_in(Pairs::PEGS) && terms[at].kind != TermKind::Sign && !is_counted
    };
    let mut are_black = Vec::new();
    let mut is_misplaced = false;
    for key in (0..terms.len()).filter(is_key).map(|at| terms[at]) {
        let stops = [',', ';', '.'];
        let start = text.before(key.start).text().rfind(stops).map_or(0, |at| text.start + at);
        let end = text.after(key.end).text().find(stops).map_or(text.end, |at| key.end + at);
        let clause = text.between(start, end);
        // "Red is in the wrong place" and "colours: white, red" are about the play.
        let is_peg = |at: usize| {
            let token = &clause.tokens[at];
            let word = clause.word(at);
            let is_word = token.is(Sense::Article)
                || is_number(word)
                || token.name.is_in(Pairs::PLAIN) && !text.has(Sense::Colour);
            token.is_peg && !is_word
        };
        if (0..clause.len()).any(is_peg) {
            continue;
        }
        // In "my first white", the word for a place is about the peg.
        let is_black = key.name.black.meets(Pairs::PEGS);
        let other = if is_black { Sense::Second } else { Sense::First };
        let is_shared = terms.iter().any(|term| {
            term.start != key.start && term.name != Name::NONE && (start..end).contains(&term.start)
        });
        is_misplaced |=
            clause.tokens.iter().any(|token| token.is(other) && (token.end + 1 != key.start))
                && (!is_shared || is_black && !clause.has(Sense::First));
        are_black.push((is_black, key));
    }
    match are_black[..] {
        _ if is_misplaced => true,
        // The user's own name may come with a word for its place in any language.
        [(_, only)] if only.name.pairs() == Pairs::OWN => {
            text.unknown().is_some() && !text.text().contains(['=', ':'])
        }
        // In "correct digits / correct positions" the first count includes the second.
        [(true, only)] => {
            let phrase = text.between(only.start, only.end);
            let is_cut = |at: usize| {
                phrase.tokens[at].is_any(&[Sense::Noun, Sense::Colour])
                    && phrase.gap(at + 1).contains(['/', ','])
            };
            (0..phrase.len()).any(is_cut) && terms.len() == 1 && !text.text().contains('=')
        }
        [(false, _), ref later @ ..] => later.iter().any(|&(is_black, _)| is_black),
        _ => false,
    }
}

/// Whether the text gives the name `term` a `meaning` that is not its own, as `○ = miss` does.
fn redefines(text: Span<'_>, term: Term, meaning: Term) -> bool {
    let link = text.between(term.end, meaning.start);
    let is_sign = matches!(term.kind, TermKind::Mark | TermKind::Sign);
    let is_peg = text.between(term.start, term.end).tokens.iter().any(|token| token.is_peg);
    let defines = link.text().contains('=')
        || is_sign && link.text().starts_with(':')
        || link.has(Sense::Means)
        || link.has(Sense::Verb) && !is_peg && meaning.kind == TermKind::Phrase;
    let is_other = match meaning.kind {
        TermKind::Miss | TermKind::Spelt(0) => true,
        _ if meaning.name.white.meets(Pairs::PLAIN) => term.name.white == Pairs::NONE,
        _ => meaning.name.black.meets(Pairs::PLAIN) && term.name.black == Pairs::NONE,
    };
    term.name != Name::NONE
        && defines
        && is_other
        && link.unknown().is_none()
        && !link.text().contains(',')
}

/// The cells of `title`, in quotes, if they stand over the first `turn` as headings would:
/// `Versuch;Weiß;Schwarz` over `RRGG;1;0`.
pub fn as_headings(
    reader: Reader<'_>,
    title: Span<'_>,
    turn: Span<'_>,
    is_next: bool,
) -> Option<String> {
    let spacing = Spacing::of(title);
    let [headings, cells] = [title, turn].map(|line| {
        Vec::from_iter(
            spacing.cells(line).into_iter().filter(|cell| !["", "#"].contains(&cell.text())),
        )
    });
    let width = headings.len();
    let starts_with_guess = headings
        .iter()
        .rev()
        .nth(2)
        .is_some_and(|heading| heading.len() == 1 && heading.has(Sense::Guess));
    let is_prose = title.text().contains([':', '!', '?', '\'', '’', '=', '&'])
        || title
            .tokens
            .iter()
            .any(|token| token.is_any(&[Sense::And, Sense::Filler, Sense::Verb, Sense::Part]));
    let has_numbers =
        headings.iter().rev().take(2).any(|heading| starts_with_digit(heading.text()));
    let names_both =
        title.len() > 1 && title.gap(title.len() - 1).trim() == "/" && title.rare_words() > 0;
    let are_headings = match spacing {
        // "Guess, Wrong" would make a lone count that of the misses.
        _ if reader.rules().black_only() => {
            let is_other = title.tokens.iter().any(|token| {
                token.is(Sense::Wrong)
                    || token.name.white.meets(Pairs::USUAL) && token.name.black == Pairs::NONE
            });
            is_next && is_other && (title.has(Sense::Guess) || title.has(Sense::Counter))
        }
        _ if has_numbers => false,
        _ if names_both && !is_prose => is_next,
        // One word over both counts, such as "Résultat", cannot put them in another order.
        _ if width == 2 && title.has(Sense::Guess) => false,
        Spacing::Spaced => {
            // "Weiß Schwarz" could be headings, and "Sunday evening" could not.
            let is_capitalised = |cell: &Span<'_>| cell.text().starts_with(char::is_uppercase);
            let are_alike = headings.last_chunk().is_some_and(|[one, other]| {
                headings.iter().all(|heading| is_capitalised(heading) == is_capitalised(one))
                    && [one, other]
                        .iter()
                        .all(|heading| heading.tokens.iter().all(|token| !token.is_known()))
            });
            is_next
                && !is_prose
                && (starts_with_guess || are_alike)
                && width <= cells.len().clamp(3, 4)
        }
        _ => width > 2 && starts_with_guess || width > 1 && cells.len() > 2 && !is_prose,
    };
    let named =
        headings[width.saturating_sub(NAMED)..].iter().map(|cell| Quoted(cell.text()).to_string());
    are_headings.then(|| Vec::from_iter(named).join(", "))
}
