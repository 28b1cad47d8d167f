//! Whether text that gave no turn looks too much like one to be passed over.
//!
//! Lines are compared by their outlines, in which all pegs, digits and key pegs are alike.
//! `Guess 2: RR.G 1 0` is then one character from `Guess 1: RBYY 0 1`.

use alloc::collections::BTreeSet;
use alloc::vec::Vec;

use super::leftovers::Findings;
use crate::notation::Reader;
use crate::notation::reader::feedback::{Form, WrittenFeedback, forms};
use crate::notation::reader::pairing::{Passage, Place, Play};
use crate::notation::reader::rows::{Likeness, Reading, RowPlace, rows};
use crate::notation::reader::scanning::{Name, Sense, Span, Token, distance};

/// A line is compared with this many turns, by this many characters. It bounds the work.
const MAX_MODELS: usize = 8;
const MAX_CHARS: usize = 96;

/// What stands for a peg, a digit or a key peg in an outline.
const MARK: char = '\0';

type Outline = Vec<char>;

impl Findings<'_, '_> {
    /// The first line that looks like a turn but gave none, or that looks like two.
    pub fn first_lookalike(&self, passed_over: &[usize]) -> Option<usize> {
        let Self { reader, document, shape } = *self;
        let turns = || document.turns().take(MAX_MODELS);
        let replies = document
            .passages
            .iter()
            .filter(|passage| passage.is_used && passage.place == Place::OwnLine);
        let replies =
            replies.filter(|reply| shape.is_spread && reply.found().is_some()).take(MAX_MODELS);
        let lines = turns().map(|(play, ..)| play.text).chain(replies.map(|reply| reply.text));
        let lines = BTreeSet::from_iter(lines.map(|line| outline(reader, line)));
        let heads = turns().map(|(play, ..)| play.text.before(play.reading.tail.start));
        let heads = BTreeSet::from_iter(heads.map(|head| outline(reader, head)));
        let starts_as_turn = |text: Span<'_>| {
            let own = outline(reader, text);
            heads.iter().any(|head| starts_alike(&own, head, text)) || self.names_row(text)
        };
        // The passage after it may be a program's complaint about the row.
        let is_damaged = |text: Span<'_>, next| {
            let own = outline(reader, text);
            (starts_as_turn(text) || lines.iter().any(|line| are_alike(&own, line)))
                && !shape.turns_down(document, next)
        };

        let guesses =
            BTreeSet::from_iter(document.turns().flat_map(|turn| turn.0.reading.guess.clone()));
        let is_suspect =
            |play: &Play<'_>| match (&play.answer, passed_over.binary_search(&play.line)) {
                (Some((at, written)), _) => self.has_more(play, &document.passages[*at], written),
                (None, Ok(_)) => {
                    !play.reading.guess.as_ref().is_ok_and(|guess| guesses.contains(guess))
                        && (play.text.has_slip() || is_damaged(play.text, play.lead + 2))
                }
                // It awaits its feedback, but has words where the others have that.
                (None, Err(_)) => {
                    let Reading { lead, tail, .. } = play.reading;
                    let has_words =
                        tail.len() > 0 || shape.leads_with_feedback && lead.rare_words() > 0;
                    has_words
                        && !shape.is_spread
                        && !play.text.has(Sense::Yet)
                        && is_damaged(play.text, play.lead + 2)
                }
            };
        // Where feedback stands beside some rows, an answer on a line of its own may be a turn.
        let is_mixed = document.plays.iter().any(|play| play.reading.found().is_some());
        let answers = BTreeSet::from_iter(document.turns().map(|(_, reply, _)| reply.line));
        let mut texts =
            document.passages.iter().zip(1..).filter(|&(passage, next)| match passage.place {
                Place::OwnLine if passage.is_text() => {
                    !passage.is_aside() && is_damaged(passage.text, next)
                }
                Place::OwnLine if is_mixed && passage.sides()[0].len() > 0 => {
                    answers.contains(&passage.line) && starts_as_turn(passage.text)
                }
                _ => false,
            });
        let first_text = texts.next().map(|(passage, _)| passage.line);
        let first_row = document.plays.iter().find(|play| is_suspect(play)).map(|play| play.line);
        first_row.into_iter().chain(first_text).min()
    }

    /// Whether `text` names most of a row, as `yelow blue blue red` does.
    fn names_row(&self, text: Span<'_>) -> bool {
        let colours =
            text.tokens.iter().filter(|token| token.is_peg && token.end > token.start + 1).count();
        let is_announced = text.has(Sense::Turn) && self.document.style.has_lower_case;
        let missing = self.reader.rules().pegs().max(4).saturating_sub(colours);
        text.has_slip() && missing <= 2 || is_announced && missing <= 1
    }

    /// Whether the line of a turn has, outside any brackets, another row with a count after it,
    /// more feedback, or a colour that was cut in two, as in `gr en`.
    fn has_more(
        &self,
        play: &Play<'_>,
        reply: &Passage<'_>,
        written: &WrittenFeedback<'_>,
    ) -> bool {
        let has_turn = |part: Span<'_>| {
            let is_answered = |row: &RowPlace| {
                let rest = &part.tokens[row.tokens.end..];
                let has_count =
                    rest.len() > 1 && rest[..2].iter().any(|token| token.count.is_some());
                row.likeness == Likeness::Exact && !row.is_wordlike && has_count
            };
            let is_more = |other: &WrittenFeedback<'_>| {
                !other.is_weak()
                    && (other.form == written.form
                        || other.form == Form::OneLabel && part.len() > 8)
            };
            part.len() > 2
                && !part.text().contains('(')
                && (rows(self.reader, part).iter().any(is_answered)
                    || forms::all_in(self.reader, part).iter().any(is_more))
        };
        let Reading { lead, tail, .. } = play.reading;
        let is_cut = |gap: &str, token: Option<&Token>| {
            gap.len() == 1 && token.is_some_and(|peg| peg.is_slip)
        };
        let [middle, rest] = reply.sides();
        let is_cut_before = is_cut(lead.gap(lead.len()), lead.tokens.last());
        let is_cut_after = is_cut(tail.gap(0), tail.tokens.first()) && middle.len() > 0;
        let has_counts_beside =
            reply.line == play.line && reply.place == Place::AfterRow && !written.is_drawn();
        is_cut_before
            || is_cut_after
            || has_counts_beside && [lead, middle, rest].into_iter().any(has_turn)
    }
}

/// `line` with each peg, digit and key peg as a [`MARK`], and each digit of a date as `@`.
fn outline(reader: Reader<'_>, line: Span<'_>) -> Outline {
    let mut outline = Vec::new();
    for (at, token) in line.tokens.iter().enumerate() {
        let word = line.word(at);
        let second = word.chars().nth(1);
        // The letters of `Bob` and `good` are no pegs.
        let is_name =
            word.starts_with(char::is_uppercase) && second.is_some_and(char::is_lowercase);
        let is_word = is_name || token.is_known() && second.is_some();
        let is_mark = token.is_peg || second.is_none() && token.name != Name::NONE;
        outline.extend(line.gap(at).chars());
        outline.extend(word.chars().take(if is_mark { 1 } else { MAX_CHARS }).map(|c| match c {
            '0'..='9' if token.is(Sense::Date) => '@',
            _ if is_mark || c.is_ascii_digit() => MARK,
            _ if !is_word && reader.palette().colour(c.encode_utf8(&mut [0; 4])).is_some() => MARK,
            _ => c,
        }));
    }
    outline.extend(line.gap(line.len()).trim_end().chars());
    outline.truncate(MAX_CHARS);
    outline
}

/// Whether `own`, the outline of `text`, starts within one character of `head` and then has a word
/// of feedback or nothing more, or starts as `head` does and runs on into a word, as `614qout`
/// does.
fn starts_alike(own: &[char], head: &[char], text: Span<'_>) -> bool {
    let senses = [Sense::Right, Sense::Wrong, Sense::Nothing, Sense::Miss, Sense::Win];
    let is_telling = |token: &Token| {
        token.is_slip || token.is_any(&senses) || token.name != Name::NONE && !token.is_peg
    };
    let has_feedback = text.tokens.iter().any(is_telling) || text.gap(text.len()).contains('+');
    let is_near = |end: usize| {
        let is_all = end == own.len() && head.len() > 3;
        (has_feedback || is_all) && own[..end].contains(&MARK) && distance(&own[..end], head) < 2
    };
    let runs_on = own.starts_with(head) && own.get(head.len()).is_some_and(|c| c.is_lowercase());
    head.len() > 2 && (runs_on || (head.len() - 1..=own.len().min(head.len() + 1)).any(is_near))
}

/// Whether `own` has about as many marks as `model` and differs little from it. A prompt that
/// awaits its answer is only the start of a model.
fn are_alike(own: &[char], model: &[char]) -> bool {
    let marks = |outline: &[char]| outline.iter().filter(|&&c| c == MARK).count();
    let is_prompt = own.len() + 1 < model.len() && model.starts_with(own);
    marks(own) + 1 + marks(model) / 6 >= marks(model)
        && !is_prompt
        && distance(own, model) <= 1 + model.len() / 3
}
