//! A line under headings, read by its cells.

use alloc::vec::Vec;

use super::headings::{Headings, Spacing};
use crate::game::MAX_PEGS;
use crate::notation::reader::feedback::{
    self, Finding, Form, Term, TermKind, WrittenFeedback, terms,
};
use crate::notation::reader::rows::Reading;
use crate::notation::reader::scanning::{
    QUOTED_COMMA, Sense, Span, is_number, is_struck_out, turn_number,
};
use crate::notation::text::{excerpt, has_digit};
use crate::notation::{ParseFeedbackError as Unclear, ParseTurnError, Reader};

impl Headings<'_> {
    /// Reads `line` by its cells. It is `None` if the line does not keep to the columns, or has no
    /// turn in them.
    pub fn read<'t>(&self, reader: Reader<'_>, line: Span<'t>) -> Option<Reading<'t>> {
        // A line of dashes underlines the headings.
        let line = Some(line).filter(|line| line.len() > 0)?;
        let cells = match self.cells_of(reader, line, self.spacing) {
            Some(cells) => cells,
            // Under aligned headings, a line may have only single spaces.
            None if self.spacing == Spacing::Aligned => {
                self.cells_of(reader, line, Spacing::Spaced)?
            }
            None => return None,
        };
        let row = self.row(reader, line, &cells)?;
        let keys = line
            .between(cells[self.keys.start].start, cells[self.keys.end.min(cells.len()) - 1].end);
        let written = match feedback::find(reader, keys) {
            _ if !self.labels.is_empty() => self.counts(reader, &cells, keys),
            Ok(None) if keys.len() > 0 && !keys.has(Sense::Yet) => {
                Err(feedback::fault(reader, keys))
            }
            found => found,
        };
        let guess = if is_struck_out(line) {
            Err(ParseTurnError::StruckOut)
        } else {
            reader.legal_guess(without_point(row.text()))
        };
        // Between delimiters, whatever has counts in their columns is a turn, or a sum of them.
        let has_counts = matches!(&written, Ok(Some(written)) if written.form != Form::Signs);
        let is_turn = match self.spacing {
            Spacing::Delimited(_) if guess.is_ok() => true,
            Spacing::Delimited(_) => {
                (has_counts || has_digit(keys.text())) && !line.has(Sense::Total)
            }
            Spacing::Aligned => guess.is_ok() || has_counts && !line.has(Sense::Total),
            Spacing::Spaced => guess.is_ok() && has_counts,
        };
        let is_misplaced = guess.is_err()
            && row.len() > 1
            && size(reader, row.part(0..1)) == reader.rules().pegs();
        // Headings that do not name the guess may be a title, unless the line bears them out.
        let is_borne_out = !self.guess.is_empty() || guess.is_ok() && written.is_ok();
        let number = self
            .number
            .and_then(|at| turn_number(*cells.get(at).filter(|cell| cell.start != row.start)?));
        let lead = row.before(0);
        let tail = row.after(row.end);
        (is_turn && is_borne_out && !is_misplaced).then_some(Reading {
            number,
            guess,
            is_wordlike: false,
            is_even: true,
            lead,
            tail,
            written,
        })
    }

    /// Whether they give the order of counts beside a `row` that does not keep to their columns.
    pub fn govern(&self, row: &Reading<'_>) -> bool {
        let is_plain = self.cells.iter().all(|cell| cell.len() < 3 && cell.unknown().is_none());
        let is_in_place = self.guess.start <= self.keys.start || row.lead.len() > 0;
        (is_plain && row.found().is_some_and(WrittenFeedback::is_bare) || !self.guess.is_empty())
            && is_in_place
    }

    /// Whether this line of seeming headings is really a turn, since it has a `row`. The colours in
    /// "white,red,guess" are no row.
    pub fn are_really_a_turn(&self, row: &Reading<'_>) -> bool {
        let is_names = !self.guess.is_empty()
            && !self.labels.is_empty()
            && row.lead.end == self.cells[self.keys.start].start;
        !row.is_wordlike && !is_names && self.guess.len() < 2
    }

    /// One cell for each heading.
    fn cells_of<'t>(
        &self,
        reader: Reader<'_>,
        line: Span<'t>,
        spacing: Spacing,
    ) -> Option<Vec<Span<'t>>> {
        let pegs = reader.rules().pegs();
        let width = self.cells.len();
        let mut cells = spacing.cells(line);
        let needed =
            self.guess.end.max(self.labels.last().map_or(self.keys.start, |label| label.0) + 1);
        // A guess may have the delimiter between its pegs.
        let spread = self.guess.start..self.guess.start + pegs;
        let has_room = self.guess.len() == 1 && cells.len() + 1 >= needed + pegs;
        if has_room && cells[spread.clone()].iter().all(|&cell| size(reader, cell) == 1) {
            let row = line.between(cells[spread.start].start, cells[spread.end - 1].end);
            cells.splice(spread, [row]);
        }
        if spacing == Spacing::Aligned && cells.len() < width {
            return self.by_position(&cells, line);
        }
        // Cells to spare may be more of a note, but a number among them may be a count.
        let ends_in_note = needed < width;
        let ends_in_feedback = self.keys.end > width && self.guess.end < needed;
        let is_open = ends_in_note || ends_in_feedback;
        let fits = match spacing {
            Spacing::Delimited(_) => {
                cells.len() >= needed
                    && (is_open || !cells.iter().skip(width).any(|cell| has_digit(cell.text())))
            }
            _ => cells.len() == width,
        };
        fits.then_some(cells)
    }

    /// Puts each cell under the heading that it touches, with empty cells under the rest.
    fn by_position<'t>(&self, cells: &[Span<'t>], line: Span<'t>) -> Option<Vec<Span<'t>>> {
        let columns =
            |cell: &Span<'_>| [cell.start, cell.end].map(|at| cell.line[..at].chars().count());
        let mut cells = cells.iter().peekable();
        let mut last = line.before(0);
        let placed = Vec::from_iter(self.cells.iter().map(columns).map(|[from, to]| {
            let touches = |cell: &&Span<'_>| columns(cell)[0] < to && from < columns(cell)[1];
            last = cells.next_if(touches).copied().unwrap_or(last.after(last.end));
            last
        }));
        (cells.next().is_none() && placed.iter().filter(|cell| cell.len() > 0).count() > 1)
            .then_some(placed)
    }

    /// The cell or cells of the guess. In order of preference: those under its heading, unless that
    /// is a number; the only cell that spells a whole guess; a number under its heading; or all the
    /// cells that have one peg each.
    fn row<'t>(&self, reader: Reader<'_>, line: Span<'t>, cells: &[Span<'t>]) -> Option<Span<'t>> {
        let named = &cells[self.guess.clone()];
        let named = named
            .first()
            .zip(named.last())
            .map(|(first, last)| line.between(first.start, last.end));
        let is_row =
            |cell: &Span<'_>| cell.text().len() > 1 && size(reader, *cell) == reader.rules().pegs();
        let others =
            (0..cells.len()).filter(|at| !self.keys.contains(at) || !self.labels.is_empty());
        let mut rows = others.clone().map(|at| cells[at]).filter(is_row);
        let only = rows.next().filter(|_| rows.next().is_none());
        // Or it is all the cells that have one peg each.
        let pegs = Vec::from_iter(others.filter(|&at| {
            Some(at) != self.number && !self.keys.contains(&at) && size(reader, cells[at]) == 1
        }));
        let spread = pegs
            .first()
            .zip(pegs.last())
            .map(|(&first, &last)| line.between(cells[first].start, cells[last].end));
        named.filter(|cell| !is_number(cell.text())).or(only).or(named).or(spread.filter(is_row))
    }

    /// Counts from columns that say what they are of. An empty cell is 0, if another is not empty.
    fn counts<'t>(&self, reader: Reader<'_>, cells: &[Span<'t>], keys: Span<'t>) -> Finding<'t> {
        let count = |cell: Span<'_>| {
            let text = without_point(cell.text());
            let is_peg = |term: &Term| term.kind == TermKind::Mark && term.is_label();
            let count = match &terms(reader, cell)[..] {
                _ if matches!(text, "" | "-" | "–" | "—") => Some(0),
                // A spreadsheet may write 2 as 2.00E+00.
                _ if text.parse::<f64>().is_ok() => {
                    (0..=10 * MAX_PEGS).find(|&count| text.parse() == Ok(count as f64))
                }
                [count] if count.count().is_some() && cell.len() == 1 => count.count(),
                [count, label] if label.is_label() && !is_peg(count) => count.count(),
                pegs => (pegs.len() >= cell.len().max(1) && pegs.iter().all(is_peg))
                    .then_some(pegs.len()),
            };
            count.ok_or_else(|| Unclear::NotOneCount { text: excerpt(text) })
        };
        let mut own = self.labels.iter().map(|&(at, _)| cells[at]);
        if own.clone().all(|cell| matches!(cell.text(), "" | "?") || cell.has(Sense::Yet)) {
            return Ok(None);
        }
        let parts = self.labels.iter().map(|&(at, term)| Ok((term, count(cells[at])?)));
        let written =
            WrittenFeedback::new(Form::Cells, parts.collect::<Result<_, Unclear>>()?, keys);
        Ok(Some(WrittenFeedback { is_whole: own.all(|cell| cell.len() > 0), ..written }))
    }
}

/// How many pegs `cell` has, if it has nothing else.
fn size(reader: Reader<'_>, cell: Span<'_>) -> usize {
    reader.parse_guess(without_point(cell.text())).map_or(0, |row| row.pegs())
}

/// A whole number without its decimals. Spreadsheets may write 123 as `123.0` or `123,00`.
fn without_point(cell: &str) -> &str {
    let is_whole =
        |&(whole, zeros): &(&str, &str)| is_number(whole) && matches!(zeros, "0" | "00" | "000");
    cell.split_once(['.', ',', QUOTED_COMMA]).filter(is_whole).map_or(cell, |(whole, _)| whole)
}
