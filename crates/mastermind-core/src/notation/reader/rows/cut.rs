//! Whether a row and its feedback are sure not to have traded a peg, as `rgb bw` would.

use super::places::RowPlace;
use crate::notation::Reader;
use crate::notation::reader::feedback::{Form, TermKind, WrittenFeedback};
use crate::notation::reader::scanning::{Pairs, Span, is_number, is_wide};

/// Whether `row` plainly ends where it does.
pub fn is_clean(
    reader: Reader<'_>,
    line: Span<'_>,
    row: &RowPlace,
    written: Option<&WrittenFeedback<'_>>,
) -> bool {
    if row.is_even {
        !row.runs_on || stops_there(reader, line, row.tokens.end, written)
    } else {
        holds_together(reader, line, row, written)
    }
}

/// Whether pegs in uneven groups, as in `rg b y`, can only be one row.
fn holds_together(
    reader: Reader<'_>,
    line: Span<'_>,
    row: &RowPlace,
    written: Option<&WrittenFeedback<'_>>,
) -> bool {
    let first = row.tokens.start;
    let next = row.tokens.end;
    let pegs_in = |at| reader.alphabet().count(line.word(at));
    let are_alike = row.tokens.clone().all(|at| pegs_in(at) == pegs_in(first));
    let is_firm = |gap: &str| {
        let is_column = is_wide(gap) && !reader.palette().has_long_symbols();
        is_column || gap.contains(|c| !" ,-+&'\"‚".contains(c)) || gap.starts_with(" +")
    };
    let is_counts = |written: &WrittenFeedback<'_>| {
        written.form <= Form::Bare
            && (!row.runs_on || written.span.start <= line.tokens[next].start)
    };
    let is_sure = match written {
        _ if is_number(line.word(next - 1)) => are_alike && written.is_none_or(is_counts),
        Some(written) => !written.is_spelt_pegs() || line.gap(next) != " ",
        None => are_alike || !line.tokens[next - 1].name.is_in(Pairs::PLAIN),
    };
    is_sure && !(first + 1..next).any(|at| is_firm(line.gap(at)))
}

/// Whether the token `next` is no peg, though it is as close to the row as the pegs are.
fn stops_there(
    reader: Reader<'_>,
    line: Span<'_>,
    next: usize,
    written: Option<&WrittenFeedback<'_>>,
) -> bool {
    let token = line.tokens[next];
    let word = line.word(next);
    let ends_in_number = is_number(line.word(next - 1));
    match written.filter(|written| written.span.start <= token.start) {
        None => !token.is_peg && (word.len() > 1 || token.is_known() && !ends_in_number),
        Some(written) if written.form == Form::Bare => {
            written.looseness == 0 || line.gap(next) == line.gap(next + 1)
        }
        // Among 12 colours, 10 is two counts only at the end of the line.
        Some(_) if token.is_peg && word.len() > 1 && is_number(word) => line.len() == next + 1,
        Some(_) if !ends_in_number => true,
        // The last 1 of `1 1 2 1 0` and of `1 1 2 1 black` is a count.
        Some(written) if written.form == Form::Lone => {
            reader.rules().black_only() || written.is_weak()
        }
        Some(written) => {
            !written.is_drawn() || written.parts.iter().all(|(term, _)| term.kind != TermKind::Word)
        }
    }
}
