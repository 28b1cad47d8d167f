//! Where feedback ends and a remark starts, as in `2 1 (lucky)`.

use super::counts::{Counts, Form};
use super::tokens::{MAX_TOKENS, Role, Token, tokens};
use super::{Grammar, Order};
use crate::game::{Feedback, MAX_PEGS};
use crate::notation::errors::ParseFeedbackError as Error;
use crate::notation::text::{excerpt, gap, has_digit, is_blank, is_listed, is_wide, words};

/// What sets a remark off from the feedback.
const OPENERS: [char; 8] = ['(', '[', '-', '–', '—', '<', '←', '|'];

/// No feedback has more tokens than this.
const LONGEST: usize = 3 * MAX_PEGS;

/// A sentence may give a total, and then both counts.
const MOST_COUNTS: usize = 3;

impl Grammar<'_> {
    /// Reads feedback and any remark after it.
    pub(super) fn feedback(&self, text: &str) -> Result<(Feedback, Counts), Error> {
        let tokens = tokens(text, self.reader.keys);
        if let Some(counts) =
            self.board_line(text, &tokens).or_else(|| Some(self.find(text, &tokens)?.0))
        {
            return Ok((self.check(&counts)?, counts));
        }
        Err(match tokens.iter().find(|token| token.role == Role::Unknown) {
            _ if self.reader.rules.black_only() => {
                Error::NotOneCount { text: excerpt(text.trim()) }
            }
            Some(token) => Error::Unknown(excerpt(&text[token.start..token.end])),
            None => Error::NotTwoCounts,
        })
    }

    /// The feedback, if it can happen. A white count that is left out is 0, where there is one.
    pub(super) fn check(&self, counts: &Counts) -> Result<Feedback, Error> {
        let (rules, (black, white)) = (self.reader.rules, counts.numbers.clone()?);
        Ok(rules.feedback(black, white.or((!rules.black_only()).then_some(0)))?)
    }

    /// The longest start of `tokens` that is feedback and leaves at most a remark, and that remark.
    pub(super) fn find<'t>(&self, text: &'t str, tokens: &[Token]) -> Option<(Counts, &'t str)> {
        cuts(tokens).find_map(|(head, tail)| {
            let (counts, remark) = (self.counts(text, head)?, &text[head.last()?.end..]);
            (tail.is_empty() || self.is_remark(text, head, tail, counts.form))
                .then_some((counts, remark))
        })
    }

    /// Key pegs and then counts that agree with them, as a board shows: `●○·· 1 black, 1 white`.
    /// That is so plainly the whole feedback that any other columns may follow.
    fn board_line(&self, text: &str, tokens: &[Token]) -> Option<Counts> {
        let is_drawn =
            |token: &&Token| matches!(token.role, Role::Name(_)) || token.role.is_punctuation();
        let (drawn, rest) = tokens.split_at(tokens.iter().take_while(is_drawn).count());
        let pegs = self
            .counts(text, drawn)
            .filter(|_| !text[..rest.first().map_or(0, |it| it.start)].is_ascii())?;
        let settled = Grammar { order: self.order.or(Some(Order::BlackFirst)), ..*self };
        let feedback = self.check(&pegs).ok()?;
        let agrees = |(head, tail): (&[Token], &[Token])| {
            let remark = &text[head[head.len() - 1].end..];
            let is_apart = is_wide(gap(remark)) && !remark.contains(['●', '○']);
            settled.counts(text, head).is_some_and(|counts| {
                self.check(&counts) == Ok(feedback)
                    && (tail.is_empty()
                        || is_apart
                        || self.is_remark(text, head, tail, counts.form))
            })
        };
        cuts(rest).any(agrees).then_some(pegs)
    }

    /// Whether `tail` could not have been meant as more of the feedback in `head`.
    fn is_remark(&self, text: &str, head: &[Token], tail: &[Token], form: Form) -> bool {
        let (last, remark) = (head[head.len() - 1], &text[head[head.len() - 1].end..]);
        let mut spelt = head.iter().filter(|token| !token.role.is_punctuation());
        let inside =
            spelt.clone().next().zip(spelt.next_back()).map_or("", |(a, z)| &text[a.start..z.end]);
        let is_whole = matches!(form, Form::Bare | Form::TwoLabels | Form::Drawn);
        let splits_signs = last.role.is_punctuation() && tail[0].start == last.end;
        // The q of "0 - q" is more likely a slip for a count than a remark.
        let is_letter = words(remark)
            .next()
            .is_some_and(|word| word.text.len() == 1 && !is_listed(word.text, "a i"));
        let is_set_off = is_set_off(remark) && !splits_signs && !is_letter;
        // The 3 of "0 - 3 left" belongs to the remark.
        let is_cut_inside =
            words(inside).any(|word| word.gap.starts_with(' ') && self::is_set_off(word.gap));
        let is_column = is_wide(gap(remark)) && !is_wide(inside) && !self.starts_with_turn(remark);
        let is_bracketed = remark.trim_start().starts_with('(') && remark.trim_end().ends_with(')');
        let has_prose = tail.iter().any(|token| token.role == Role::Unknown);
        let is_harmless = |token: &Token| match (token.role, &text[token.start..token.end]) {
            (_, word) if has_digit(word) => is_whole && (is_bracketed || is_column && has_prose),
            (Role::Name(_), word) if is_listed(word, "close near") => is_whole,
            (Role::Name(name), _) => !name.is_plain(),
            (Role::Spelt(_), _) => is_whole,
            (Role::Place, _) => is_whole || head.iter().all(|token| token.role != Role::Place),
            _ => true,
        };
        !is_blank(remark)
            && (is_set_off || is_whole && !is_cut_inside)
            && tail.iter().all(is_harmless)
    }
}

pub fn is_set_off(remark: &str) -> bool {
    gap(remark).trim_start().starts_with(OPENERS)
}

/// Each way to cut `tokens` between two words, with only known words before the cut. The longest
/// head comes first.
fn cuts(tokens: &[Token]) -> impl Iterator<Item = (&[Token], &[Token])> {
    let mut counts = 0;
    let could_be_feedback = |token: &&Token| {
        counts += usize::from(token.role.count().is_some());
        token.role != Role::Unknown && counts <= MOST_COUNTS
    };
    let known = tokens.iter().take(LONGEST).take_while(could_be_feedback).count();
    let known = if tokens.len() > MAX_TOKENS { 0 } else { known };
    let is_between =
        |&at: &usize| tokens.get(at).is_none_or(|next| next.start >= tokens[at - 1].end);
    (1..=known).rev().filter(is_between).map(|at| tokens.split_at(at))
}
