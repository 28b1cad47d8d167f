//! Which column of a table holds what, as its headings say.

use alloc::vec::Vec;
use core::ops::Range;

use super::heading::Heading;
use super::names::{Name, Pairs};
use super::records::Layout;
use super::{Order, Reader};
use crate::game::MAX_PEGS;
use crate::notation::text::is_listed;

/// Headings past this many are not looked at.
const MAX_COLUMNS: usize = 256;

pub struct Columns {
    pub layout: Layout,
    pub width: usize,
    /// The characters before the last heading.
    pub last_start: usize,
    pub number: Option<usize>,
    /// One column, or one for each peg. Empty if no heading names the guess.
    pub guess: Range<usize>,
    pub keys: KeyColumns,
    /// `None` if no heading says which count comes first.
    pub order: Option<Order>,
    /// Whether the headings count the pegs with bare numbers, as a turn could.
    pub has_numbers: bool,
}

pub enum KeyColumns {
    /// The column of blacks, and then any of whites.
    Apart(Vec<usize>),
    /// One heading over all the feedback, or one for each key peg.
    Together(Range<usize>),
}

impl Columns {
    /// The columns that `line` heads, if it names the feedback.
    pub fn parse(reader: Reader<'_>, line: &str) -> Option<Self> {
        let layout = Layout::of(line);
        let mut cells = layout.cells(line);
        // Where single spaces separate, "black pegs" and "peg 1" are one column each.
        cells.retain(|cell| layout != Layout::Spaced || !is_listed(cell, "peg pos match misses"));
        cells.truncate(MAX_COLUMNS);
        let last_start = line[..line.rfind(cells.last()?)?].chars().count();
        let mut headings =
            Vec::from_iter(cells.iter().map(|cell| Heading::parse(cell, reader.keys)));
        while headings.pop_if(|heading| heading.is_blank()).is_some() {}

        let (keys, order) =
            apart(&headings, reader.rules.black_only()).or_else(|| together(&headings))?;
        let (span, width) = (keys.span(), headings.len());
        let guess = guess_columns(&headings, span.start, reader.rules.pegs());
        let number = (0..width).find(|at| headings[*at].is_counter() && !guess.contains(at));
        let has_numbers = headings.iter().any(Heading::is_bare_number);
        let columns = Self { layout, width, last_start, number, guess, keys, order, has_numbers };
        (!columns.are_named_by_chance(line, &headings)).then_some(columns)
    }

    /// Whether `line` is a title, a legend or a turn that happens to have the words of headings.
    fn are_named_by_chance(&self, line: &str, headings: &[Heading]) -> bool {
        let keys = self.keys.span();
        let strangers = |end: usize| headings[..end].iter().filter(|it| !it.is_plain).count();
        // "my guess got a good score", "white is the wrong place", "two whites then a black"
        let is_prose = headings.iter().any(|it| it.has("place placed spot one two three four"));
        let is_sentence = self.layout == Layout::Spaced
            && (strangers(keys.end - 1) > 1 || strangers(self.width) > keys.len() || is_prose);
        // "black white 1 0"
        let is_in_row = |at| self.guess.len() > 2 && self.guess.contains(&at);
        let has_count = (0..self.width).any(|at| headings[at].is_bare_number() && !is_in_row(at));
        // "black: right colour and place", where only blacks are told
        let is_lone = matches!(&self.keys, KeyColumns::Apart(columns) if columns.len() == 1);
        let is_legend = is_lone && (self.guess.is_empty() || headings[keys.start].is_wordy());
        // With no heading for the guess, the rest must be plain: not "White vs Black" or "white wine".
        let is_table = self.layout != Layout::Spaced && self.width > 2 && keys.len() > 1;
        let is_terse = !line.contains('=')
            && !headings.iter().any(Heading::is_wordy)
            && strangers(self.width) <= usize::from(keys.len() > 1 && keys.start > 0);
        let are_keys_plain = headings[keys.start].is_plain && headings[keys.end - 1].is_plain;
        let is_clear = self.order.is_some() && are_keys_plain && (is_table || is_terse);
        is_sentence || has_count || is_legend || self.guess.is_empty() && !is_clear
    }
}

impl KeyColumns {
    /// From the first column that feedback needs to the last.
    pub fn span(&self) -> Range<usize> {
        match self {
            Self::Apart(at) => at[0].min(at[at.len() - 1])..at[0].max(at[at.len() - 1]) + 1,
            Self::Together(columns) => columns.start..columns.start + 1,
        }
    }
}

/// The clearest two headings that are the two names of a pair. One that ties with another would
/// leave a column of counts unread, so it is not understood.
fn apart(headings: &[Heading], black_only: bool) -> Option<(KeyColumns, Option<Order>)> {
    let clearest = |is_named: &dyn Fn(Name) -> bool| {
        let named = (0..headings.len()).filter(|&at| headings[at].key().is_some_and(is_named));
        let best = named.clone().map(|at| headings[at].clarity()).max()?;
        let mut clearest = named.filter(|&at| headings[at].clarity() == best);
        clearest.next().filter(|_| clearest.next().is_none()).map(|at| (best, at))
    };
    let pairs = Pairs::ALL.iter().filter_map(|pair| {
        let white = clearest(&|name| name.white.meets(pair));
        Some((white, clearest(&|name| name.black.meets(pair))?))
            .filter(|_| white.is_some() || black_only)
    });
    let (white, (_, black)) = pairs.max()?;
    let white = white.map(|(_, at)| at);
    let order = if white.is_some_and(|white| white < black) {
        Order::WhiteFirst
    } else {
        Order::BlackFirst
    };
    Some((KeyColumns::Apart([black].into_iter().chain(white).collect()), Some(order)))
}

/// A heading such as "Score" or "White/black". It covers the blank headings after it.
fn together(headings: &[Heading]) -> Option<(KeyColumns, Option<Order>)> {
    let mut ordered = (0..headings.len()).filter(|&at| headings[at].order().is_some());
    let first = ordered.next().or(headings.iter().position(Heading::is_score))?;
    let is_more = |it: &Heading| it.is_blank() || it.number.is_some() && it.is_score();
    let end = (first + 1..headings.len()).find(|&at| !is_more(&headings[at]));
    let has_rival =
        ordered.next().is_some() || headings.iter().any(|it| it.key().is_some_and(Name::is_plain));
    let columns = KeyColumns::Together(first..end.unwrap_or(headings.len() + 2 * MAX_PEGS));
    (!has_rival).then_some((columns, headings[first].order()))
}

fn guess_columns(headings: &[Heading], keys: usize, pegs: usize) -> Range<usize> {
    let is_run = |run: &[Heading]| {
        let first = run[0].number.filter(|&first| first <= 1 && pegs > 1);
        first.is_some_and(|first| {
            run.iter().zip(first..).all(|(it, n)| it.is_peg() && it.number == Some(n))
        })
    };
    if let Some(at) = headings.windows(pegs).position(is_run) {
        return at..at + pegs;
    }
    // "Guess (white/black)" heads lines that have both.
    let named = (0..headings.len())
        .rev()
        .filter(|&at| at != keys && headings[at].guess_clarity().is_some());
    named.max_by_key(|&at| headings[at].guess_clarity()).map_or(0..0, |at| {
        // A heading that was merged over the pegs leaves blanks after it.
        let is_merged =
            headings.get(at + 1..at + pegs).is_some_and(|rest| rest.iter().all(Heading::is_blank));
        at..at + if is_merged { pegs } else { 1 }
    })
}
