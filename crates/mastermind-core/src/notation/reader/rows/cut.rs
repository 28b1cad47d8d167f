//! Whether a row and its feedback are sure not to have traded a peg, as `rgb bw` would.

use super::places::RowPlace;
use crate::notation::Reader;
use crate::notation::reader::feedback::{Form, Said, TermKind};
use crate::notation::reader::scanning::{Pairs, Span, is_number, is_wide};

/// Whether `row` plainly ends where it does.
pub fn is_clean(
    reader: Reader<'_>,
    line: Span<'_>,
    row: &RowPlace,
    said: Option<&Said<'_>>,
) -> bool {
    if row.is_even {
        !row.runs_on || stops_there(reader, line, row.tokens.end, said)
    } else {
        holds_together(reader, line, row, said)
    }
}

/// Whether pegs in uneven groups, as in `rg b y`, can only be one row.
fn holds_together(
    reader: Reader<'_>,
    line: Span<'_>,
    row: &RowPlace,
    said: Option<&Said<'_>>,
) -> bool {
    let first = row.tokens.start;
    let next = row.tokens.end;
    let pegs_in = |at| reader.alphabet().count(line.word(at));
    let are_alike = row.tokens.clone().all(|at| pegs_in(at) == pegs_in(first));
    let is_firm = |gap: &str| {
        let is_column = is_wide(gap) && !reader.palette().has_long_symbols();
        is_column || gap.contains(|c| !" ,-+&'\"‚".contains(c)) || gap.starts_with(" +")
    };
    let is_counts = |said: &Said<'_>| {
        said.form <= Form::Bare && (!row.runs_on || said.span.start <= line.tokens[next].start)
    };
    let is_sure = match said {
        _ if is_number(line.word(next - 1)) => are_alike && said.is_none_or(is_counts),
        Some(said) => !said.is_spelt_pegs() || line.gap(next) != " ",
        None => are_alike || !line.tokens[next - 1].name.is_in(Pairs::PLAIN),
    };
    is_sure && !(first + 1..next).any(|at| is_firm(line.gap(at)))
}

/// Whether the token `next` is no peg, though it is as close to the row as the pegs are.
fn stops_there(reader: Reader<'_>, line: Span<'_>, next: usize, said: Option<&Said<'_>>) -> bool {
    let token = line.tokens[next];
    let word = line.word(next);
    let ends_in_number = is_number(line.word(next - 1));
    match said.filter(|said| said.span.start <= token.start) {
        None => !token.is_peg && (word.len() > 1 || token.is_known() && !ends_in_number),
        Some(said) if said.form == Form::Bare => {
            said.looseness == 0 || line.gap(next) == line.gap(next + 1)
        }
        // Among 12 colours, 10 is two counts only at the end of the line.
        Some(_) if token.is_peg && word.len() > 1 && is_number(word) => line.len() == next + 1,
        Some(_) if !ends_in_number => true,
        // The last 1 of `1 1 2 1 0` and of `1 1 2 1 black` is a count.
        Some(said) if said.form == Form::Lone => reader.rules().black_only() || said.is_weak(),
        Some(said) => {
            !said.is_drawn() || said.parts.iter().all(|(term, _)| term.kind != TermKind::Word)
        }
    }
}
