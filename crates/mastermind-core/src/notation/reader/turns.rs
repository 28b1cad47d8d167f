//! From the rows of a file and their feedback to its board.

use alloc::collections::BTreeMap;
use alloc::vec::Vec;

use super::answers::Side;
use super::earning::{Context, Earning};
use super::leftovers::Findings;
use super::lexicon::Sense;
use super::order::Remarks;
use super::said::Form;
use super::script::{Play, Script};
use super::sequence::{drop_recaps, is_newest_first};
use super::shape::Shape;
use super::source::{self, SourceLine};
use super::span::Span;
use super::tokens::tokens;
use super::{Assumption, Reader, Sheet};
use crate::game::IllegalRow;
use crate::notation::errors::{ParseBoardError as Error, ParseTurnError};
use crate::notation::text::{is_number, words};

pub fn read(reader: Reader<'_>, file: &[u8]) -> Result<Sheet, Error> {
    let source = source::lines(file, &reader.own_characters());
    let tokens = tokens(reader, &Vec::from_iter(source.iter().map(|line| line.text.as_str())));
    let lines =
        source.iter().zip(&tokens).map(|(it, tokens)| (it.number, Span::whole(&it.text, tokens)));
    let sheet = sheet(reader, Script::of(reader, &Vec::from_iter(lines)));
    let matters = |it: &&SourceLine| match &sheet {
        Ok(sheet) if sheet.board.is_empty() && sheet.pending.is_none() => true,
        Ok(sheet) => {
            source::is_garbled(&it.text) && sheet.passed_over.binary_search(&it.number).is_err()
        }
        Err(error) => error.line().is_none_or(|line| line == it.number),
    };
    if let Some(damaged) = source.iter().filter(matters).find(|it| it.is_damaged) {
        return Err(Error::NotUtf8 { line: damaged.number });
    }
    sheet.map_err(|error| {
        let line = source.iter().find(|it| Some(it.number) == error.line());
        line.and_then(|it| lost_zero(reader, &error, &it.text)).unwrap_or(error)
    })
}

fn sheet(reader: Reader<'_>, mut script: Script<'_>) -> Result<Sheet, Error> {
    let (side, mut sheet) = (script.side(), Sheet::empty(reader.rules()));
    sheet.assumptions.extend(script.answer(reader, side));
    let shape = Shape::of(reader, &script, side);
    for play in &mut script.plays {
        play.answer.take_if(|(at, said)| shape.is_layout(&script.passages[*at], said));
    }
    script.check_one_game()?;

    let mut remarks = core::mem::take(&mut script.remarks);
    let texts = script.passages.iter().filter(|it| it.is_text()).map(|it| (it.line, it.text));
    sheet.passed_over.extend(texts.clone().map(|(line, _)| line));
    let texts = Vec::from_iter(texts.chain(script.comments.iter().copied()));
    let asides =
        script.turns().map(|(_, reply, said)| (reply.line, reply.text.after(said.span.end)));
    texts.iter().copied().chain(asides).for_each(|(line, text)| remarks.heed(reader, line, text));

    let mut plays = played(&script, &shape, &mut sheet.passed_over);
    let says_so = |text: Span<'_>| {
        text.has(Sense::Upwards) || text.has(Sense::Newest) && text.has(Sense::First)
    };
    let is_reversed = is_newest_first(&plays, texts.iter().any(|it| says_so(it.1)))?;
    if is_reversed {
        plays.reverse();
        sheet.assumptions.push(Assumption::NewestFirst);
    }
    let file = Findings { reader, script: &script, shape: &shape };
    let mut won = None;
    let outcome = plays.iter().enumerate().try_for_each(|(at, play)| {
        sheet.add(&file, side, play, at + 1 == plays.len(), &mut remarks)?;
        won = won.or(Some(play.line).filter(|_| sheet.board.is_solved() && !is_reversed));
        Ok(())
    });
    // Whatever follows the win is no longer about the game.
    let leftover = file.first_leftover().filter(|it| won.is_none() || it.line() < won);
    if let Some(error) = outcome.err().into_iter().chain(leftover).min_by_key(Error::line) {
        return Err(error);
    }
    sheet.assumed_order = sheet.assumed_order.filter(|_| !texts.is_empty());
    sheet.passed_over.sort_unstable();
    sheet.passed_over.dedup();
    let has_only_text = plays.is_empty() && !script.passages.iter().any(|it| it.is_used);
    if has_only_text && !sheet.passed_over.is_empty() { Err(Error::NoTurns) } else { Ok(sheet) }
}

/// The rows that were played. The others are only spoken of, turned down or shown again.
fn played<'a, 't>(
    script: &'a Script<'t>,
    shape: &Shape<'_>,
    passed_over: &mut Vec<usize>,
) -> Vec<&'a Play<'t>> {
    let guesses = script.turns().filter_map(|(it, ..)| Some((it.reading.guess.clone().ok()?, it)));
    let answered = BTreeMap::from_iter(guesses);
    let index = |play: &Play<'_>| script.plays.partition_point(|it| it.lead < play.lead);
    let is_next = |play: &Play<'_>, turn: &Play<'_>| index(play) + 1 == index(turn);
    let words = |play: &Play<'_>| {
        Vec::from_iter(
            play.reading.lead.tokens.iter().map(|it| it.count.is_none().then_some(it.id)),
        )
    };
    let is_turned_down = |at| script.is_complaint(at) && !shape.says_nothing(&script.passages[at]);
    let is_withdrawn =
        |play: &Play<'_>| match play.reading.guess.as_ref().map(|it| answered.get(it)) {
            _ if play.reading.said.is_err() => false,
            Ok(None) => false,
            Ok(Some(turn)) if turn.lead > play.lead => {
                is_next(play, turn) || words(play) != words(turn)
            }
            _ => is_turned_down(play.lead + 2) || !shape.fits(&play.reading),
        };
    let is_played =
        |it: &&Play<'_>| it.answer.is_some() || shape.is_played(script, it) && !is_withdrawn(it);
    let (mut plays, mentions): (Vec<_>, Vec<_>) = script.plays.iter().partition(is_played);
    passed_over.extend(mentions.iter().map(|it| it.line));
    passed_over.extend(drop_recaps(&mut plays, !passed_over.is_empty()));
    plays
}

impl Sheet {
    fn add(
        &mut self,
        file: &Findings<'_, '_>,
        side: Side,
        play: &Play<'_>,
        is_last: bool,
        remarks: &mut Remarks,
    ) -> Result<(), Error> {
        let (&Findings { reader, script, shape }, line) = (file, play.line);
        if self.board.is_solved() && play.answer.is_none() {
            self.passed_over.push(line);
            return Ok(());
        }
        let guess =
            play.reading.guess.clone().map_err(|error| Error::Unreadable { line, error })?;
        let zone = script.zone(script.plays.partition_point(|it| it.lead < play.lead), side);
        let (board, zone) = (&self.board, &script.passages[zone]);
        let evidence = Context { reader, shape, board, guess, line, zone, is_last };
        let earning = match &play.answer {
            None => evidence.unanswered()?,
            Some((at, said)) => {
                let reply = &script.passages[*at];
                let order = remarks.order(reply.line, said, reply.headed)?;
                if said.is_bare() || said.form == Form::Cells && said.parts.len() > 1 {
                    self.bare_order.get_or_insert(order);
                    self.assumed_order =
                        self.assumed_order.or(reply.headed.is_none().then_some(order));
                }
                evidence.answered(reply, said, order)?
            }
        };
        if let Earning::Implied(_, line) = earning {
            self.assumptions.push(Assumption::NoPegs { line });
        }
        let (Earning::Stated(feedback) | Earning::Implied(feedback, _)) = earning else {
            self.pending = Some((guess, line));
            return Ok(());
        };
        self.board.push(guess, feedback).map_err(|error| Error::Refused { line, error })
    }
}

/// The likelier cause, if a row of digits in a table is too short.
fn lost_zero(reader: Reader<'_>, error: &Error, text: &str) -> Option<Error> {
    let &Error::Unreadable {
        line,
        error: ParseTurnError::Illegal(IllegalRow::WrongLength { found, needed }),
    } = error
    else {
        return None;
    };
    let may_start_with_zero =
        reader.palette().colour("0").is_some() && !reader.rules().no_leading_zero();
    let row = words(text).find(|word| is_number(word.text) && word.text.len() == found)?;
    (found < needed && may_start_with_zero && text.contains(source::DELIMITERS))
        .then(|| Error::LostZero { line, row: row.text.into() })
}
