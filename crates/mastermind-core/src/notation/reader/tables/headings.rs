//! Which column of a table holds what, as its headings say.

use alloc::vec;
use alloc::vec::Vec;
use core::ops::Range;

use crate::notation::reader::feedback::{Form, Term, TermKind, WrittenFeedback, terms};
use crate::notation::reader::scanning::{DELIMITERS, Name, Pairs, Sense, Span, is_wide};
use crate::notation::text::has_digit;
use crate::notation::{Order, Reader};

/// Cells past this many are not looked at.
const MAX_COLUMNS: usize = 256;

/// What parts the cells of a line.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Spacing {
    Delimited(char),
    /// Two spaces or more.
    Aligned,
    Spaced,
}

impl Spacing {
    pub fn of(line: Span<'_>) -> Self {
        let delimited = DELIMITERS.map(Self::Delimited).into_iter();
        let mut layouts = delimited.chain(is_wide(line.text().trim()).then_some(Self::Aligned));
        layouts.find(|spacing| spacing.cells(line).len() > 1).unwrap_or(Self::Spaced)
    }

    pub fn cells(self, line: Span<'_>) -> Vec<Span<'_>> {
        // The border of a table is optional, so it must not count as a column.
        let text = line.text().trim_start_matches(' ').trim_start_matches(&DELIMITERS[1..5]);
        let pieces = match self {
            Self::Delimited(delimiter) => Vec::from_iter(text.split(delimiter).take(MAX_COLUMNS)),
            Self::Aligned => {
                text.split("  ").flat_map(|cell| cell.split('\t')).take(MAX_COLUMNS).collect()
            }
            Self::Spaced => text.split_whitespace().take(MAX_COLUMNS).collect(),
        };
        let cells = pieces.iter().map(|piece| piece.trim_matches([' ', '"', '`']));
        let is_cell = |cell: &&str| {
            matches!(self, Self::Delimited(_)) || !["", "->", "→", "=>", "="].contains(cell)
        };
        let start = |cell: &str| cell.as_ptr().addr() - line.line.as_ptr().addr();
        cells
            .filter(is_cell)
            .map(|cell| line.between(start(cell), start(cell) + cell.len()))
            .collect()
    }
}

/// The columns of a table, from a line such as `turn,guess,black,white`.
pub struct Headings<'t> {
    pub spacing: Spacing,
    pub cells: Vec<Span<'t>>,
    pub number: Option<usize>,
    /// One column, or one for each peg. Empty if no heading names the guess.
    pub guess: Range<usize>,
    /// From the first column of feedback to the last.
    pub keys: Range<usize>,
    /// If each count has its own column, that column and the term that heads it.
    pub labels: Vec<(usize, Term)>,
    /// `None` if no heading says which count comes first.
    pub order: Option<Order>,
}

/// What one heading says about its column.
struct Heading<'t> {
    cell: Span<'t>,
    labels: Vec<Term>,
    number: Option<usize>,
}

impl<'t> Heading<'t> {
    fn of(reader: Reader<'_>, cell: Span<'t>) -> Self {
        // The range in "Black (0-4)" says nothing about the column.
        let range = cell.text().find(['(', '[']).filter(|&at| has_digit(&cell.text()[at..]));
        let cell = range.map_or(cell, |at| cell.before(cell.start + at));
        let number = cell.tokens.iter().find_map(|token| token.count);
        let has_signs =
            cell.text().len() < 4 || cell.text().contains("+/") || cell.text().contains("/+");
        let mut labels = terms(reader, cell);
        // "2 black" is feedback, "black = exact" is a legend, and "Player A" names nothing.
        labels.retain(|term| match term.kind {
            _ if number.is_some() || cell.text().contains('=') || !term.is_label() => false,
            TermKind::Sign => has_signs,
            TermKind::Total => !reader.rules().black_only(),
            TermKind::Mark => cell.unknown().is_none() || term.end - term.start > 1,
            _ => true,
        });
        Self { cell, labels, number }
    }

    fn is_blank(&self) -> bool {
        self.cell.len() == 0 && self.labels.is_empty()
    }

    /// The order of the counts, if it names both.
    fn order(&self) -> Option<Order> {
        let (first, later) = self
            .labels
            .split_first()
            .filter(|(_, later)| later.len() < 2 || self.cell.text().contains(' '))?;
        later.iter().find_map(|later| Order::of(first.name, later.name))
    }

    /// The one count that it names.
    fn key(&self) -> Option<Term> {
        self.labels.first().copied().filter(|_| self.order().is_none())
    }

    fn has_only(&self, senses: &[Sense]) -> bool {
        self.cell.len() > 0
            && self.cell.tokens.iter().all(|token| token.count.is_some() || token.is_any(senses))
    }

    /// If it names the guess, how clearly: beside "Guess", a "Code" is the secret.
    fn guess_clarity(&self) -> Option<(bool, bool)> {
        let cell = self.cell;
        let is_count =
            cell.has(Sense::Counter) || cell.has(Sense::Left) || cell.text().ends_with('#');
        let is_other = is_count || self.key().is_some() || self.number.is_some() || cell.len() > 4;
        let is_plain =
            cell.tokens.iter().any(|token| token.is(Sense::Peg) && token.is(Sense::Turn));
        (cell.has(Sense::Guess) && !is_other).then_some((is_plain, cell.len() == 1))
    }
}

impl<'t> Headings<'t> {
    /// The columns that `line` would head, if it names the feedback.
    pub fn of(reader: Reader<'_>, line: Span<'t>) -> Option<Self> {
        let spacing = Spacing::of(line);
        let rules = reader.rules();
        let mut cells = spacing.cells(line);
        if spacing == Spacing::Spaced {
            let is_prose = line
                .tokens
                .iter()
                .any(|token| token.is_any(&[Sense::And, Sense::Verb, Sense::Filler]));
            // "Wrong place" is two words for one thing, but "misplaced" can head a column.
            let has_place =
                line.tokens.iter().any(|token| token.is(Sense::Place) && !token.is(Sense::Wrong));
            let is_legend = has_place && (line.has(Sense::Wrong) || line.has(Sense::Right));
            if is_prose
                || is_legend
                || cells.iter().filter(|cell| cell.unknown().is_some()).count() > 2
            {
                return None;
            }
            // Where single spaces separate, "black pegs" and "peg 1" are one column each.
            cells.retain(|cell| {
                !(cell.len() == 1 && cell.has(Sense::Noun) && !cell.has(Sense::Counter))
            });
        }
        let mut headings = Vec::from_iter(cells.iter().map(|&cell| Heading::of(reader, cell)));
        while headings.pop_if(|heading| heading.is_blank()).is_some() {}
        cells.truncate(headings.len());
        let labels = apart(&headings, rules.black_only(), line).unwrap_or_default();
        let name =
            |term: Term| if term.kind == TermKind::Correct { Name::BLACK } else { term.name };
        let (keys, order) = match labels[..] {
            [(first, a), (last, b)] => (first..last + 1, Order::of(name(a), name(b))),
            [(only, _)] => (only..only + 1, Some(Order::BlackFirst)),
            _ => together(&headings)?,
        };
        let guess = guess_columns(&headings, keys.start, rules.pegs());
        // With no heading for the guess, key pegs beside something else are a turn.
        let is_drawn =
            labels.is_empty() && order.is_some() && cells.len() > 1 && !line.has(Sense::Score);
        let is_data = |at: usize| {
            let heading = &headings[at];
            // The numbers of `1 2 3 4 black white` head the pegs.
            let heads_peg = guess.contains(&at) && heading.cell.len() == 1;
            heading.number.is_some() && (guess.is_empty() || heading.has_only(&[]) && !heads_peg)
        };
        if guess.is_empty() && is_drawn || (0..headings.len()).any(is_data) {
            return None;
        }
        let number = (0..headings.len()).find(|at| {
            let heading = &headings[*at];
            let is_counter =
                heading.cell.text() == "#" || heading.has_only(&[Sense::Turn, Sense::Counter]);
            is_counter && heading.number.is_none() && !guess.contains(at) && !keys.contains(at)
        });
        Some(Self { spacing, cells, number, guess, keys, labels, order })
    }
}

/// The clearest two headings that name the two counts: "Black" beats "B" and "Place", which beat
/// "Black hat". A tie would leave a column of counts unread, so it is not understood.
fn apart(headings: &[Heading<'_>], black_only: bool, line: Span<'_>) -> Option<Vec<(usize, Term)>> {
    let keys = Vec::from_iter(
        (0..headings.len()).filter_map(|at| Some((at, headings[at].key()?))).take(16),
    );
    let twos =
        keys.iter().enumerate().flat_map(|(n, &a)| keys[n + 1..].iter().map(move |&b| vec![a, b]));
    let is_pair = |two: &Vec<(usize, Term)>| {
        WrittenFeedback::new(Form::Cells, two.iter().map(|&(_, term)| (term, 0)).collect(), line)
            .has_meaning()
    };
    let is_black = |(_, term): &&(usize, Term)| {
        term.name.black != Pairs::NONE || term.kind == TermKind::Correct
    };
    let ones = keys.iter().filter(is_black).filter(|_| black_only).map(|&key| vec![key]);
    let mut choices = Vec::from_iter(twos.filter(is_pair).chain(ones));
    let clarity = |columns: &Vec<(usize, Term)>| {
        let each = columns.iter().map(|&(at, term)| {
            let is_known = headings[at].cell.unknown().is_none();
            let marks = [
                !matches!(term.kind, TermKind::RightColour | TermKind::Total),
                is_known,
                is_known,
                is_known,
                term.kind == TermKind::Word,
                term.kind != TermKind::Mark,
                term.name != Name::NONE,
            ];
            1 + marks.into_iter().filter(|&is_met| is_met).count()
        });
        each.sum::<usize>()
    };
    let best = choices.iter().map(clarity).max()?;
    choices.retain(|choice| clarity(choice) == best);
    choices.pop().filter(|_| choices.is_empty())
}

/// A heading such as "Score" or "White/black". It covers the blank headings after it.
fn together(headings: &[Heading<'_>]) -> Option<(Range<usize>, Option<Order>)> {
    let is_score =
        |heading: &Heading<'_>| heading.cell.unknown().is_none() && heading.cell.has(Sense::Score);
    let mut ordered = (0..headings.len()).filter(|&at| headings[at].order().is_some());
    let plain_score =
        headings.iter().position(|heading| is_score(heading) && !heading.cell.has(Sense::Turn));
    let first = ordered.next().or(plain_score).or(headings.iter().position(is_score))?;
    let is_more =
        |heading: &Heading<'_>| heading.is_blank() || heading.number.is_some() && is_score(heading);
    let end =
        (first + 1..headings.len()).find(|&at| !is_more(&headings[at])).unwrap_or(MAX_COLUMNS);
    let has_key = headings.iter().filter_map(Heading::key).any(|key| key.name.is_in(Pairs::PLAIN));
    (ordered.next().is_none() && !has_key).then_some((first..end, headings[first].order()))
}

/// The columns of the guess: one under `Guess`, or one for each peg under `P1,P2,P3,P4`.
fn guess_columns(headings: &[Heading<'_>], keys: usize, pegs: usize) -> Range<usize> {
    let is_run = |run: &[Heading<'_>]| {
        let is_from = |first| {
            run.iter().zip(first..).all(|(heading, n)| {
                heading.number == Some(n)
                    && heading.cell.len() < 3
                    && !heading.cell.has(Sense::Score)
            })
        };
        pegs > 1 && (is_from(0) || is_from(1))
    };
    if let Some(at) = headings.windows(pegs).position(is_run) {
        return at..at + pegs;
    }
    // "Guess (white/black)" heads lines that have both.
    let named =
        (0..headings.len()).filter(|&at| at != keys && headings[at].guess_clarity().is_some());
    named.max_by_key(|&at| headings[at].guess_clarity()).map_or(0..0, |at| {
        // A heading that was merged over the pegs leaves blanks after it.
        let is_merged =
            headings.get(at + 1..at + pegs).is_some_and(|next| next.iter().all(Heading::is_blank));
        at..at + if is_merged { pegs } else { 1 }
    })
}
