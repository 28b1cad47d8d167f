//! A table: which column holds what, and how a line is read by its cells.

use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::ops::Range;

use super::counts::{Counts, Form};
use super::heading::{Heading, continues};
use super::names::Pairs;
use super::records::Layout;
use super::tokens::{Role, tokens};
use super::trimming::{Numbered, without_comment, without_label};
use super::turn::{Attempt, Reading, either};
use super::{Entry, Grammar, Order, Reader};
use crate::notation::errors::ParseFeedbackError;
use crate::notation::text::{Quoted, has_digit, is_blank, is_number, starts_with_digit};

/// A line with more cells than this is not taken for headings.
const MAX_COLUMNS: usize = 256;

pub struct Table {
    layout: Layout,
    width: usize,
    number: Option<usize>,
    /// One column, or one for each peg. Empty if no heading names the guess.
    guess: Vec<usize>,
    keys: KeyColumns,
    /// `None` if no heading says which count comes first.
    pub order: Option<Order>,
}

enum KeyColumns {
    Apart {
        black: usize,
        white: Option<usize>,
    },
    /// One heading over all the feedback, or one for each key peg.
    Together(Range<usize>),
}

impl Table {
    /// The table that `line` heads, if it names the feedback.
    pub fn parse(reader: Reader<'_>, line: &str) -> Option<Self> {
        let layout = Layout::of(line);
        let mut cells =
            Vec::from_iter(layout.cells(line).into_iter().take(MAX_COLUMNS).map(String::from));
        cells.dedup_by(|word, before| {
            let is_one = layout == Layout::Spaced && continues(before, word);
            before.extend(is_one.then_some([" ", word]).into_iter().flatten());
            is_one
        });
        let mut headings =
            Vec::from_iter(cells.iter().map(|cell| Heading::parse(cell, reader.keys)));
        while headings.pop_if(|heading| heading.is_blank).is_some() {}
        let (keys, order) = key_columns(&headings, reader.rules.black_only())?;
        let (span, width) = (keys.span(), headings.len());
        let guess = guess_columns(&headings, &span, reader.rules.pegs());
        let number = (0..width).find(|at| headings[*at].is_counter() && !guess.contains(at));

        // "White vs Black" and "my guess got a good score" name the columns only by chance.
        let strangers =
            |range: Range<usize>| headings[range].iter().filter(|it| !it.is_plain()).count();
        let is_prose = match (&guess[..], layout) {
            ([], _) => order.is_none() || strangers(span.start..span.end.min(width)) > 0,
            (_, Layout::Spaced) => strangers(0..span.end.min(width) - 1) > 1,
            _ => false,
        };
        // "Score (Weiß/Schwarz)" has an order that we cannot read.
        let is_unread =
            order.is_none() && headings[span.start..].iter().take(2).any(|it| it.is_paired);
        (!is_prose && !is_unread).then_some(Self { layout, width, number, guess, keys, order })
    }

    /// Whether the headings count the pegs, so that `1,2,3,4,black,white` is no turn.
    pub fn numbers_pegs(&self) -> bool {
        self.guess.len() > 2 && matches!(self.keys, KeyColumns::Apart { .. })
    }

    /// Reads `line` by its cells if it has them, and otherwise like any line of notes.
    pub fn read(&self, grammar: &Grammar<'_>, line: &str) -> Attempt {
        let by_cells =
            self.cells(grammar.reader, line).and_then(|cells| self.read_cells(grammar, &cells));
        let follows_keys = self.guess.first().is_some_and(|&at| at > self.keys.span().start);
        match (by_cells, self.layout, &self.keys) {
            (None, ..) if follows_keys => Err(ParseFeedbackError::NotTwoCounts.into()),
            (None, ..) => grammar.line(line),
            (Some(attempt), ..) if follows_keys => attempt,
            (Some(attempt @ Ok(_)), Layout::Delimited(_), _)
            | (Some(attempt), Layout::Delimited(_), KeyColumns::Apart { .. }) => attempt,
            (Some(attempt), Layout::Delimited(_), _) => either(attempt, || grammar.line(line)),
            (Some(attempt), ..) => either(grammar.line(line), || attempt),
        }
    }

    /// Whether `line` has a number among its feedback, or something like a row for its guess.
    pub fn has_turn(&self, grammar: &Grammar<'_>, line: &str) -> bool {
        self.cells(grammar.reader, line).is_some_and(|cells| {
            let guess = Vec::from_iter(self.guess.iter().map(|&at| cells[at].as_str())).join(" ");
            let is_filled = cells
                .iter()
                .take(self.keys.span().end)
                .skip(self.keys.span().start)
                .any(|cell| has_digit(cell));
            is_filled && matches!(self.layout, Layout::Delimited(_))
                || grammar.near_row(&guess).is_some_and(|(_, rest)| is_blank(rest))
        })
    }

    /// The cells of `line`, if they match the headings.
    fn cells(&self, reader: Reader<'_>, line: &str) -> Option<Vec<String>> {
        let (keys, pegs) = (self.keys.span(), reader.rules.pegs());
        let last_key =
            if let KeyColumns::Apart { .. } = self.keys { keys.end - 1 } else { keys.start };
        let last = self.guess.iter().fold(last_key, |last, &at| last.max(at));
        // A # in a cell before those in use starts no comment, and rows may be spaced more closely.
        let cuts = [
            (self.layout, without_comment(line)),
            (self.layout, line),
            (Layout::Spaced, without_comment(line)),
        ];
        let is_delimited = matches!(self.layout, Layout::Delimited(_));
        let mut cuts = cuts
            .into_iter()
            .take(if is_delimited { 2 } else { 3 })
            .map(|(layout, line)| layout.cells(line));
        let mut cells: Vec<_> =
            cuts.find(|cells| cells.len() > last)?.into_iter().map(String::from).collect();
        cells.retain(|cell| is_delimited || !matches!(cell.as_str(), "->" | "→" | "=>" | "="));
        // A guess may have the delimiter between its pegs.
        if let [at] = self.guess[..]
            && cells.len() >= last + pegs
            && cells[at..at + pegs]
                .iter()
                .all(|cell| reader.parse_guess(cell).is_ok_and(|row| row.pegs() == 1))
        {
            let guess = cells[at..at + pegs].join(" ");
            cells.splice(at..at + pegs, [guess]);
        }
        let has_spare_number = cells.iter().skip(self.width).any(|cell| has_digit(cell));
        let may_run_on = is_delimited && (last + 1 < self.width || keys.end > self.width);
        (cells.len() > last && (may_run_on || !has_spare_number)).then_some(cells)
    }

    fn read_cells(&self, grammar: &Grammar<'_>, cells: &[String]) -> Option<Attempt> {
        let (reader, keys) = (grammar.reader, self.keys.span());
        let cell = |at: usize| without_point(&cells[at]);
        let guess = if self.guess.is_empty() {
            // With no heading for it, the guess is the one cell that is a row.
            let mut rows = (0..cells.len())
                .filter(|at| !keys.contains(at))
                .filter_map(|at| reader.legal_guess(cell(at)).ok());
            Ok(rows.next().filter(|_| rows.next().is_none())?)
        } else {
            reader.legal_guess(&Vec::from_iter(self.guess.iter().map(|&at| cell(at))).join(" "))
        };
        let number =
            self.number.and_then(|at| Some(Numbered::parse(without_label(cells.get(at)?))?.number));
        let said = match self.keys {
            KeyColumns::Together(_) => {
                let text =
                    Vec::from_iter((keys.start..keys.end.min(cells.len())).map(cell)).join(" ");
                (!tokens(&text, reader.keys).is_empty()).then(|| grammar.feedback(&text))
            }
            KeyColumns::Apart { black, white } => {
                let is_empty = |at| cell(at).trim_matches(['"', ' ']).is_empty();
                (!is_empty(black) || !white.is_none_or(is_empty)).then(|| {
                    let numbers = count(cell(black)).and_then(|black| {
                        Ok((black, white.map(|at| count(cell(at))).transpose()?))
                    });
                    let counts = Counts {
                        numbers,
                        form: if white.is_some() { Form::Bare } else { Form::Word },
                        pairs: Pairs::NONE,
                    };
                    Ok((grammar.check(&counts)?, counts))
                })
            }
        };
        Some(guess.and_then(|guess| {
            let reading = said.transpose()?.map_or(Reading::of(Entry::Guess(guess)), |said| {
                Reading::answered(Some(guess), said)
            });
            Ok(Reading { number, ..reading })
        }))
    }
}

impl KeyColumns {
    fn span(&self) -> Range<usize> {
        match *self {
            Self::Apart { black, white } => {
                let white = white.unwrap_or(black);
                black.min(white)..black.max(white) + 1
            }
            Self::Together(ref columns) => columns.clone(),
        }
    }
}

fn key_columns(headings: &[Heading], black_only: bool) -> Option<(KeyColumns, Option<Order>)> {
    let clearest = |is_named: &dyn Fn(super::names::Name) -> bool| {
        let named =
            (0..headings.len()).rev().filter(|&at| headings[at].key().is_some_and(is_named));
        named.max_by_key(|&at| headings[at].clarity)
    };
    let pairs = Pairs::ALL.iter().filter_map(|pair| {
        Some((clearest(&|name| name.black.meets(pair))?, clearest(&|name| name.white.meets(pair))))
    });
    let best = |&(black, white): &(usize, Option<usize>)| {
        (white.map(|at| headings[at].clarity), headings[black].clarity)
    };
    let apart = pairs
        .filter(|(_, white)| white.is_some() || black_only)
        .reduce(|a, b| if best(&b) > best(&a) { b } else { a });
    if let Some((black, white)) = apart {
        let order = if white.is_some_and(|white| white < black) {
            Order::WhiteFirst
        } else {
            Order::BlackFirst
        };
        return Some((KeyColumns::Apart { black, white }, Some(order)));
    }
    let first = headings
        .iter()
        .position(|it| it.order().is_some())
        .or(headings.iter().position(Heading::is_score))?;
    let is_more = |it: &Heading| it.is_blank || it.number.is_some() && it.is_score();
    let end = (first + 1..headings.len()).find(|&at| !is_more(&headings[at])).unwrap_or(usize::MAX);
    Some((KeyColumns::Together(first..end), headings[first].order()))
}

fn guess_columns(headings: &[Heading], keys: &Range<usize>, pegs: usize) -> Vec<usize> {
    let columns = (0..headings.len())
        .filter(|at| !keys.contains(at) || headings[*at].key().is_none() && *at != keys.start);
    let each_peg = Vec::from_iter(columns.clone().filter(|&at| headings[at].is_peg()));
    let is_next = |pair: &[usize]| {
        headings[pair[0]].number == headings[pair[1]].number.and_then(|n| n.checked_sub(1))
    };
    let named = columns.filter_map(|at| Some((headings[at].guess_rank()?, at))).min();
    match named {
        _ if each_peg.len() > 1
            && each_peg.windows(2).all(|pair| pair[0] + 1 == pair[1] && is_next(pair)) =>
        {
            each_peg
        }
        // A heading that was merged over the pegs leaves blanks after it.
        Some((_, at))
            if headings
                .get(at + 1..at + pegs)
                .is_some_and(|rest| rest.iter().all(|it| it.is_blank)) =>
        {
            (at..at + pegs).collect()
        }
        _ => Vec::from_iter(named.map(|(_, at)| at)),
    }
}

/// One count, from a column that says what it is of. An empty cell or a dash is 0.
fn count(cell: &str) -> Result<usize, ParseFeedbackError> {
    match (cell.trim_matches(['"', ' ']), &tokens(cell, None)[..]) {
        ("" | "-" | "–" | "—", _) => Some(0),
        (_, [token]) => token.role.count(),
        (_, [sign, token]) if matches!(sign.role, Role::Sign(_)) => token.role.count(),
        _ => None,
    }
    .ok_or(ParseFeedbackError::NotTwoCounts)
}

/// Spreadsheets may write the number 123 as `123.0` or `123,00`.
fn without_point(cell: &str) -> &str {
    let number = cell.trim_matches('"').split_once(['.', ',']);
    let is_whole =
        |&(whole, zeros): &(&str, &str)| is_number(whole) && matches!(zeros, "0" | "00" | "000");
    number.filter(is_whole).map_or(cell, |(whole, _)| whole)
}

/// A line that is laid out like headings, in words that do not say which count is which.
pub struct UnknownHeadings {
    pub line: usize,
    /// The last few of them, quoted.
    pub names: String,
    layout: Layout,
    /// Whether they are so plainly headings that the rows need not be laid out alike.
    is_sure: bool,
}

impl UnknownHeadings {
    pub fn parse(line: usize, text: &str) -> Option<Self> {
        const NAMED: usize = 8;
        let layout = Layout::of(text);
        let cells = layout.cells(text);
        let filled = Vec::from_iter(cells.iter().filter(|cell| !is_blank(cell)).rev().take(NAMED));
        let headings = Vec::from_iter(filled.iter().map(|cell| Heading::parse(cell, None)));
        let is_paired = headings.first()?.is_paired && filled.len() > 1;
        let has_guess = headings.iter().any(|it| it.guess_rank() == Some((false, false)));
        let has_room =
            layout != Layout::Spaced && filled.len() + usize::from(is_blank(cells[0])) > 2;
        let is_sure = has_guess && (has_room || is_paired) || is_paired && layout != Layout::Spaced;
        let names = Vec::from_iter(
            filled.iter().rev().map(|cell| Quoted(cell.trim_matches('"')).to_string()),
        );
        let are_words = !filled.iter().take(2).any(|cell| starts_with_digit(cell));
        (are_words && (has_room || is_sure)).then(|| Self {
            line,
            names: names.join(", "),
            layout,
            is_sure,
        })
    }

    /// Whether the first turn has its counts in columns. If not, this was a title with commas.
    pub fn head(&self, turn: &str) -> bool {
        let cells = self.layout.cells(without_comment(turn));
        let is_count = |cell: &&&str| is_number(without_point(cell).trim_matches('"'));
        self.is_sure || cells.len() > 2 && cells.iter().filter(is_count).count() > 1
    }
}
