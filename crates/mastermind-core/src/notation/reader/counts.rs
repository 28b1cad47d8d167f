//! The forms that feedback takes: bare counts, labelled counts, key pegs, or a sentence.

use alloc::vec::Vec;

use super::names::{Name, Pairs};
use super::tokens::{Role, Token, phrases, tokens};
use super::{Grammar, Order};
use crate::notation::errors::ParseFeedbackError as Error;
use crate::notation::text::{excerpt, is_listed, words};

/// How some feedback was written.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Form {
    /// `2 1`, whose order had to be assumed.
    Bare,
    /// The same with less to show that it is feedback: `21`, or `two one`.
    Joined,
    /// `2 black, 1 white`.
    TwoLabels,
    /// `2 black`.
    OneLabel,
    /// `BBW`.
    Pegs,
    /// `●●○·`, with every hole shown.
    Drawn,
    /// `none`, `won`, or one number.
    Word,
}

/// Feedback that has not yet been checked against the rules.
pub struct Counts {
    /// The blacks, and the whites if they were given.
    pub numbers: Result<(usize, Option<usize>), Error>,
    pub form: Form,
    /// The pairs that its names could be from.
    pub pairs: Pairs,
    /// Whether it names both counts, and the white one first.
    pub is_white_first: bool,
}

impl Counts {
    pub fn of(black: usize, white: Option<usize>, form: Form) -> Self {
        Self { numbers: Ok((black, white)), form, pairs: Pairs::NONE, is_white_first: false }
    }

    fn unclear(error: Error, form: Form) -> Self {
        Self { numbers: Err(error), ..Self::of(0, None, form) }
    }
}

impl Grammar<'_> {
    /// What `tokens` say, if all of them together are feedback. Signs are key pegs if they can be,
    /// as in `+--` and `-2 +1`, and otherwise only separate, as in `2-1`.
    pub(super) fn counts(&self, text: &str, tokens: &[Token]) -> Option<Counts> {
        let said = &text[tokens.first()?.start..tokens.last()?.end];
        let roles = || tokens.iter().map(|token| token.role);
        let is_counted = roles().any(|role| role.count().is_some() || role == Role::Hole);
        // A dash or a bullet that stands alone after a row may be there to part the two.
        let is_parted =
            tokens.len() > 1 && ["- ", "– ", "• "].iter().any(|mark| said.starts_with(mark));
        let as_name = |role| if let Role::Sign(name) = role { Role::Name(name) } else { role };
        let has_sign = roles().any(|role| matches!(role, Role::Sign(_)));
        let signed = roles().skip(usize::from(is_parted && is_counted)).map(as_name);
        let signed = has_sign.then(|| self.form(said, signed.collect())).flatten();
        let plain =
            self.form(said, roles().filter(|role| !matches!(role, Role::Sign(_))).collect());
        let in_doubt =
            |counts| Counts { numbers: Err(Error::UnclearPegs { text: excerpt(said) }), ..counts };
        match (signed, plain) {
            // The dash of `-10` is no label, since there cannot be 10 whites.
            (Some(signed), Some(plain))
                if signed.form == Form::OneLabel && self.check(&signed).is_err() =>
            {
                Some(plain)
            }
            (Some(signed), _) if is_parted && !is_counted => Some(in_doubt(signed)),
            (None, Some(plain)) if plain.form == Form::Pegs && has_stray_sign(text, tokens) => {
                Some(in_doubt(plain))
            }
            (signed, plain) => signed.or(plain),
        }
    }

    fn form(&self, said: &str, roles: Vec<Role>) -> Option<Counts> {
        let has = |wanted: &[Role]| roles.iter().any(|role| wanted.contains(role));
        let is_prose = has(&[Role::Noun, Role::Verb, Role::Link, Role::Colour]);
        let (pegs, black_only) = (self.pegs(), self.reader.rules.black_only());
        let mut kept = phrases(roles.iter().copied().filter(|&role| role != Role::Hole));
        if let Some(all @ Role::All) = kept.first_mut() {
            *all = Role::Spelt(pegs);
        }
        let is_drawn = has(&[Role::Hole]) && roles.len() == pegs;
        if kept.iter().all(|role| matches!(role, Role::Name(_))) {
            let pegs = Vec::from_iter(kept.iter().filter_map(|role| Some((role.name()?, 1))));
            let form = if is_drawn { Form::Drawn } else { Form::Pegs };
            let is_list = !has(&[Role::Verb, Role::Link]) && (is_drawn || !pegs.is_empty());
            return is_list.then(|| self.named(said, &pegs, form))?;
        }
        let word = |black| Some(Counts::of(black, None, Form::Word));
        match kept[..] {
            _ if roles.last() == Some(&Role::Hole) => None,
            [Role::Win] => word(pegs),
            [Role::Count(0)] if !self.are_equal_counts_clear && self.order.is_none() => {
                Some(self.bare(0, None, Form::Word))
            }
            [Role::Out] | [Role::Count(0) | Role::Spelt(0)] | [Role::Spelt(0), Role::Right] => {
                word(0)
            }
            [all, Role::Wrong] if all.count() == Some(pegs) => word(0),
            [_] | [_, _] if is_prose && kept.iter().all(|role| role.count().is_some()) => None,
            // With 12 pegs, "12" may be one count.
            [Role::Digits(both)] if both < 10 || both > pegs => {
                Some(self.bare(both / 10, Some(both % 10), Form::Joined))
            }
            [one] if black_only => Some(self.bare(one.count()?, None, Form::Word)),
            // As in "2/7 correct".
            [one, all, Role::Right] if black_only && all.count() == Some(pegs) => {
                word(one.count()?)
            }
            [
                Role::Count(first) | Role::Digits(first),
                Role::Count(second) | Role::Digits(second),
            ] => Some(self.bare(first, Some(second), Form::Bare)),
            [Role::Spelt(first), Role::Spelt(second)] => {
                Some(self.bare(first, Some(second), Form::Joined))
            }
            _ if has(&[Role::Colour]) && kept.contains(&Role::Right) && kept.len() < 6 => None,
            _ => self.labelled(said, &kept, has(&[Role::Noun, Role::Verb])),
        }
    }

    fn bare(&self, first: usize, second: Option<usize>, form: Form) -> Counts {
        match (self.order, second) {
            (Some(Order::WhiteFirst), Some(second)) => Counts::of(second, Some(first), form),
            (None, _) if second != Some(first) || first > 0 && !self.are_equal_counts_clear => {
                Counts::unclear(Error::UnclearOrder, form)
            }
            _ => Counts::of(first, second, form),
        }
    }

    /// Counts, each with its label before or after it. In a sentence, "correct" counts both kinds
    /// of peg: "two digits are correct, and one is well placed". Elsewhere it is black.
    fn labelled(&self, said: &str, roles: &[Role], is_sentence: bool) -> Option<Counts> {
        use Role::{Phrase, Right};
        let label = |chunk: &[Role]| match *chunk {
            [Role::Other, label] if roles.len() == 6 => Some((label, 1)),
            [one, other] => {
                one.count().map(|count| (other, count)).or(other.count().map(|count| (one, count)))
            }
            _ => None,
        };
        let labels: Vec<_> = roles.chunks(2).map(label).collect::<Option<_>>()?;
        let named = |labels: &[(Role, usize)], form| {
            let name = |role: Role| if role == Right { Some(Name::BLACK) } else { role.name() };
            let names: Option<Vec<_>> =
                labels.iter().map(|&(role, count)| Some((name(role)?, count))).collect();
            self.named(said, &names?, form)
        };
        let has_right = labels.iter().any(|&(label, _)| label == Right);
        match labels[..] {
            [(Right, total), _, _] if labels[1].1.checked_add(labels[2].1) == Some(total) => {
                named(&labels[1..], Form::TwoLabels)
            }
            [(Right, total), (Phrase(Name::BLACK), black)] if is_sentence => named(
                &[labels[1], (Phrase(Name::WHITE), total.checked_sub(black)?)],
                Form::TwoLabels,
            ),
            [(Right, total), (_, white)] if has_part(said) => {
                let black = total.checked_sub(white).filter(|_| is_of_them(said));
                let counts = named(&[(Right, black.unwrap_or(0)), labels[1]], Form::TwoLabels)?;
                Some(black.map_or(Counts::unclear(Error::UnclearTotal, counts.form), |_| counts))
            }
            [(_, count)] if !has_right || count == 0 || self.reader.rules.black_only() => {
                named(&labels, Form::OneLabel)
            }
            [_, _] if !(has_right && is_sentence) => named(&labels, Form::TwoLabels),
            _ => None,
        }
    }

    /// Adds up counts by their names, which must all be from one pair.
    fn named(&self, said: &str, names: &[(Name, usize)], form: Form) -> Option<Counts> {
        let are_pegs = matches!(form, Form::Pegs | Form::Drawn);
        let sum = |pair: Pairs| {
            let side = |is_black| {
                let counts = names.iter().filter(|(name, _)| name.black.meets(pair) == is_black);
                counts.map(|&(_, count)| count).reduce(usize::saturating_add)
            };
            let fits = names.iter().all(|(name, _)| name.pairs().meets(pair));
            let (black, white) = (side(true), side(false));
            let is_whole = form != Form::TwoLabels || black.is_some() && white.is_some();
            (fits && is_whole).then_some((pair, black, white))
        };
        let mut sums =
            Vec::from_iter(if are_pegs { Pairs::PEGS } else { Pairs::ALL }.iter().filter_map(sum));
        let pairs = sums.iter().fold(Pairs::NONE, |all, &(pair, ..)| all | pair);
        if pairs.meets(self.shown) {
            sums.retain(|(pair, ..)| pair.meets(self.shown));
        }
        let &(pair, black, white) = sums.first()?;
        let total =
            |black: Option<usize>, white: Option<usize>| (black.unwrap_or(0), white.unwrap_or(0));
        let differ = sums.iter().any(|&(_, b, w)| total(b, w) != total(black, white));
        // Reds alone may be more of the row, and dashes alone may say that there is no peg.
        let may_be_nothing =
            |dashes| self.is_file || are_pegs && [1, self.pegs()].contains(&dashes);
        let is_doubtful = match pair {
            Pairs::RED => are_pegs && white.is_none(),
            Pairs::SIGNS => black.is_none() && white.is_some_and(may_be_nothing),
            _ => false,
        };
        let numbers = if differ && !self.reader.rules.black_only() {
            Err(Error::AmbiguousB)
        } else if is_doubtful && !pair.meets(self.shown) {
            Err(Error::UnclearPegs { text: excerpt(said) })
        } else {
            Ok((black.unwrap_or(0), white))
        };
        let is_white_first = form == Form::TwoLabels && !names[0].0.black.meets(pair);
        Some(Counts { numbers, form, pairs, is_white_first })
    }
}

/// Whether the count after "correct" may be a part of the one before: "2 correct, but 1 misplaced".
fn has_part(said: &str) -> bool {
    let mut onward = tokens(said, None).into_iter().skip_while(|it| it.role != Role::Right);
    onward.next().zip(onward.find(|it| it.role.count().is_some())).is_some_and(|(right, count)| {
        let between = said.get(right.end..count.start).unwrap_or_default();
        between.contains(['(', '['])
            || words(between).any(|word| is_listed(word.text, "but only just of"))
            || words(&said[count.end..]).next().is_some_and(|word| is_listed(word.text, "of"))
    })
}

/// Whether it surely is: "2 correct, 1 of them misplaced".
fn is_of_them(said: &str) -> bool {
    words(said).filter(|word| is_listed(word.text, "them")).count() == 1
        && !words(said).take(3).any(|word| is_listed(word.text, "them"))
}

/// Whether a sign among key pegs could be one more of them, as the stars of `**ww` could.
fn has_stray_sign(text: &str, tokens: &[Token]) -> bool {
    tokens.iter().enumerate().any(|(index, token)| match &text[token.start..token.end] {
        "-" | "−" | "–" => false,
        "+" => index == 0 || index + 1 == tokens.len(),
        "\u{fffd}" => !text[token.end..].starts_with(' '),
        _ => matches!(token.role, Role::Sign(_)),
    })
}
