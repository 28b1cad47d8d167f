//! The order of the turns, and whether they are those of one game.

use alloc::collections::BTreeSet;
use alloc::string::String;
use alloc::vec::Vec;

use super::lexicon::Sense;
use super::marks::TurnNumber;
use super::script::{Passage, Play, Script};
use super::span::Span;
use crate::notation::errors::{ParseBoardError as Error, ParseTurnError};

impl Script<'_> {
    /// Refuses a line between turns that starts another game, or takes a turn back.
    pub fn check_one_game(&self) -> Result<(), Error> {
        let answered = Vec::from_iter(self.plays.iter().filter(|it| it.answer.is_some()));
        let (Some(first), Some(last)) = (answered.first(), answered.last()) else { return Ok(()) };
        let words = |text: Span<'_>| {
            let words = text.tokens.iter().filter(|it| it.count.is_none() && !it.is(Sense::Date));
            Vec::from_iter(words.map(|it| it.id))
        };
        let is_text = |it: &&Passage<'_>| it.is_text();
        let titles = BTreeSet::from_iter(
            self.passages[..first.lead].iter().filter(is_text).map(|it| words(it.text)),
        );
        for Passage { line, text, .. } in
            self.passages[first.lead..last.lead].iter().filter(is_text)
        {
            let is_rare = text
                .tokens
                .iter()
                .any(|it| it.count.is_none() && !it.is(Sense::Date) && it.lines < answered.len());
            let is_numbered =
                text.tokens.windows(2).any(|it| it[0].is(Sense::Game) && it[1].count.is_some());
            if text.has(Sense::NewGame)
                || is_rare
                    && (is_numbered || text.unknown().is_some() && titles.contains(&words(*text)))
            {
                return Err(Error::SecondGame { line: *line });
            } else if text.has(Sense::Undo) {
                return Err(Error::Unreadable { line: *line, error: ParseTurnError::StruckOut });
            }
        }
        Ok(())
    }
}

/// Takes out the turns that only restate earlier ones, as when a program shows the whole board each
/// time, and gives their lines.
pub fn drop_recaps(plays: &mut Vec<&Play<'_>>, has_text: bool) -> Vec<usize> {
    let answered = plays.iter().filter(|it| it.answer.is_some());
    let guesses = Vec::from_iter(answered.map(|it| &it.reading.guess));
    let opening = guesses.windows(2).find(|two| two[0] != two[1]);
    let restates = guesses.windows(2).filter(|&two| Some(two) == opening).count() > 1;
    let mut seen = BTreeSet::new();
    let recaps = plays.extract_if(.., |Play { reading, answer, .. }| {
        let (Ok(guess), Some((_, said))) = (&reading.guess, answer) else { return false };
        let counts = Vec::from_iter(said.parts.iter().map(|&(_, count)| count));
        let number = reading.number.filter(|it| it.is_plain).map(|it| it.value);
        let is_remark = reading.lead.len() > 2 && reading.lead.strangers() > 0;
        !seen.insert((*guess, counts, number))
            && (number.is_some() || restates && has_text || is_remark)
    });
    recaps.map(|play| play.line).collect()
}

/// Whether the numbers or the times of the turns count down, or a title `is_said` to say as much.
pub fn is_newest_first(plays: &[&Play<'_>], is_said: bool) -> Result<bool, Error> {
    let turns = Vec::from_iter(plays.iter().copied().filter(|it| it.answer.is_some()));
    let numbers = Vec::from_iter(turns.iter().filter_map(|it| Some((it.line, it.reading.number?))));
    check_numbers_are_no_pegs(&turns, &numbers)?;
    let mut steps = numbers.windows(2).map(|two| (two[0].1.value, two[1]));
    let counts_down = numbers.len() > 1 && numbers.is_sorted_by(|a, b| a.1.value > b.1.value);
    let reaches_first = plays.iter().filter_map(|it| it.reading.number).any(|it| it.value <= 1);
    if counts_down && reaches_first && numbers.len() == turns.len() {
        return Ok(true);
    }
    let goes_back = |&(before, (_, it)): &(usize, (usize, TurnNumber))| {
        let starts_again = !counts_down && it.value <= 1 && before > 2;
        it.value < before && (it.is_plain || starts_again)
    };
    match steps.find(goes_back) {
        Some((_, (line, number))) if number.value <= 1 => Err(Error::SecondGame { line }),
        Some((previous, (line, it))) => Err(Error::OutOfOrder { line, number: it.value, previous }),
        None if numbers.is_empty() => Ok(is_said || do_times_fall(&turns)),
        None => Ok(is_said && numbers.is_sorted_by(|a, b| a.1.value >= b.1.value)),
    }
}

/// A number that could be a peg is none only if every turn has the next.
fn check_numbers_are_no_pegs(
    turns: &[&Play<'_>],
    numbers: &[(usize, TurnNumber)],
) -> Result<(), Error> {
    let Some(&(line, first)) = numbers.iter().find(|it| it.1.could_be_peg) else { return Ok(()) };
    let unnumbered =
        turns.iter().find(|it| it.reading.number.is_none()).map(|it| it.line.max(line));
    let jump = numbers.windows(2).find(|two| two[0].1.value.abs_diff(two[1].1.value) != 1);
    let alone = (numbers.len() == 1 && first.value != 1).then_some(line);
    let Some(line) = unnumbered.or(jump.map(|two| two[1].0)).or(alone) else { return Ok(()) };
    let (first, second) = ("a turn with its number", "a row with a peg too many or too few");
    let error = ParseTurnError::TwoReadings { first: first.into(), second: second.into() };
    Err(Error::Unreadable { line, error })
}

fn do_times_fall(turns: &[&Play<'_>]) -> bool {
    let time = |lead: Span<'_>| {
        let parts = (0..lead.len()).filter(|&at| lead.tokens[at].is(Sense::Date));
        String::from_iter(parts.map(|at| lead.word(at)))
    };
    let times = turns.iter().map(|it| time(it.reading.lead));
    turns.len() > 2 && times.is_sorted_by(|a, b| a.len() == b.len() && a > b)
}
