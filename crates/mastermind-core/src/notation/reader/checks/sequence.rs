//! The order of the turns, and whether they are those of one game.

use alloc::collections::BTreeSet;
use alloc::vec::Vec;

use crate::notation::reader::feedback::{Form, WrittenFeedback};
use crate::notation::reader::pairing::{Document, Passage, Play};
use crate::notation::reader::scanning::{Sense, Span, TurnNumber};
use crate::notation::{ParseBoardError as Error, ParseTurnError};

impl Document<'_> {
    /// Refuses a line between turns that starts another game, as `Game 2` does, or takes a turn
    /// back, as `undo` does.
    pub fn check_one_game(&self) -> Result<(), Error> {
        let answered = Vec::from_iter(self.plays.iter().filter(|play| play.answer.is_some()));
        let (Some(first), Some(last)) = (answered.first(), answered.last()) else { return Ok(()) };
        let words = |text: Span<'_>| {
            let words =
                text.tokens.iter().filter(|token| token.count.is_none() && !token.is(Sense::Date));
            Vec::from_iter(words.map(|token| token.id))
        };
        let is_text = |passage: &&Passage<'_>| passage.is_text();
        let titles = BTreeSet::from_iter(
            self.passages[..first.lead].iter().filter(is_text).map(|passage| words(passage.text)),
        );
        for Passage { line, text, .. } in
            self.passages[first.lead..last.lead].iter().filter(is_text)
        {
            let is_rare = text.tokens.iter().any(|token| {
                token.count.is_none() && !token.is(Sense::Date) && token.lines < answered.len()
            });
            let is_numbered = text
                .tokens
                .windows(2)
                .any(|pair| pair[0].is(Sense::Game) && pair[1].count.is_some());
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

    /// The first line after the last turn which says that the game was won, such as `You win!`.
    pub fn claim_of_win(&self) -> Option<usize> {
        let after_last = &self.passages[self.turns().last()?.0.lead + 2..];
        let is_won = |passage: &&Passage<'_>| {
            let is_win = |written: &WrittenFeedback<'_>| {
                written.form == Form::Win && !written.span.has(Sense::Assent)
            };
            passage.found().is_some_and(is_win)
                && !passage.is_used
                && !passage.text.text().contains('?')
                && !passage.text.has(Sense::Secret)
        };
        after_last.iter().find(is_won).map(|passage| passage.line)
    }
}

/// Takes out the turns that only restate earlier ones, as when a program shows the whole board each
/// time, and gives their lines. If the file `has_text`, any other repeat is in doubt.
pub fn drop_recaps(plays: &mut Vec<&Play<'_>>, has_text: bool) -> Result<Vec<usize>, Error> {
    let answered = plays.iter().filter(|play| play.answer.is_some());
    let guesses = Vec::from_iter(answered.map(|play| &play.reading.guess));
    let opening = guesses.windows(2).find(|two| two[0] != two[1]);
    let restates = guesses.windows(2).filter(|&two| Some(two) == opening).count() > 1;
    let mut seen = BTreeSet::new();
    let mut doubt = None;
    let recaps = plays.extract_if(.., |Play { line, reading, answer, .. }| {
        let (Ok(guess), Some((_, written))) = (&reading.guess, answer) else { return false };
        let counts = Vec::from_iter(written.parts.iter().map(|&(_, count)| count));
        let number = reading.number.filter(|number| number.is_plain).map(|number| number.value);
        let is_remark = reading.lead.len() > 2 && reading.lead.rare_words() > 0;
        let is_repeat = !seen.insert((*guess, counts, number));
        let is_recap = is_repeat && (number.is_some() || restates && has_text || is_remark);
        doubt = doubt.or((is_repeat && !is_recap && has_text).then_some(*line));
        is_recap
    });
    let recaps = recaps.map(|play| play.line).collect();
    doubt.map_or(Ok(recaps), |line| Err(Error::Repeated { line }))
}

/// Whether the numbers or the times of the turns count down, or a title `is_stated` to say as much.
pub fn is_newest_first(plays: &[&Play<'_>], is_stated: bool) -> Result<bool, Error> {
    let turns = Vec::from_iter(plays.iter().copied().filter(|play| play.answer.is_some()));
    let numbers =
        Vec::from_iter(turns.iter().filter_map(|play| Some((play.line, play.reading.number?))));
    check_numbers_are_no_pegs(&turns, &numbers)?;
    let mut steps = numbers.windows(2).map(|two| (two[0].1.value, two[1]));
    let counts_down = numbers.len() > 1 && numbers.is_sorted_by(|a, b| a.1.value > b.1.value);
    let reaches_first =
        plays.iter().filter_map(|play| play.reading.number).any(|number| number.value <= 1);
    if counts_down && reaches_first && numbers.len() == turns.len() {
        return Ok(true);
    }
    let goes_back = |&(before, (_, number)): &(usize, (usize, TurnNumber))| {
        let starts_again = !counts_down && number.value <= 1 && before > 2;
        number.value < before && (number.is_plain || starts_again)
    };
    match steps.find(goes_back) {
        Some((_, (line, number))) if number.value <= 1 => Err(Error::SecondGame { line }),
        Some((previous, (line, number))) => {
            Err(Error::OutOfOrder { line, number: number.value, previous })
        }
        None if numbers.len() < 2 && do_times_fall(&turns) => Ok(true),
        None => Ok(is_stated && numbers.is_sorted_by(|a, b| a.1.value >= b.1.value)),
    }
}

/// Refuses a number before a row that could be a peg too many, as the 2 of `2 3 4 5 6: 1 0` could.
/// It numbers the turn only if every turn has the next number.
fn check_numbers_are_no_pegs(
    turns: &[&Play<'_>],
    numbers: &[(usize, TurnNumber)],
) -> Result<(), Error> {
    let Some(&(line, first)) = numbers.iter().find(|(_, number)| number.could_be_peg) else {
        return Ok(());
    };
    let unnumbered =
        turns.iter().find(|play| play.reading.number.is_none()).map(|play| play.line.max(line));
    let jump = numbers.windows(2).find(|two| two[0].1.value.abs_diff(two[1].1.value) != 1);
    let alone = (numbers.len() == 1 && first.value != 1).then_some(line);
    let Some(line) = unnumbered.or(jump.map(|two| two[1].0)).or(alone) else { return Ok(()) };
    let first = "a turn with its number";
    let second = "a row with a peg too many or too few";
    let error = ParseTurnError::TwoReadings { first: first.into(), second: second.into() };
    Err(Error::Unreadable { line, error })
}

/// Whether the times before the rows fall, as in `20:15`, `20:14`, `20:12`. Two that are hours
/// apart may have midnight between them.
fn do_times_fall(turns: &[&Play<'_>]) -> bool {
    let time = |lead: Span<'_>| {
        let parts = (0..lead.len()).filter(|&at| lead.tokens[at].is(Sense::Date));
        Vec::from_iter(parts.filter_map(|at| lead.word(at).parse::<u32>().ok()))
    };
    let times = turns.iter().map(|play| time(play.reading.lead));
    let times = Vec::from_iter(times.filter(|time| !time.is_empty()));
    let falls = Vec::from_iter(times.windows(2).filter(|two| two[0] > two[1]));
    times.is_sorted_by(|a, b| a.len() == b.len() && a >= b)
        && (falls.len() > 1 || falls.iter().any(|two| two[0][0] <= two[1][0].saturating_add(1)))
}
