//! Feedback as it is written, and what it means. Where one line cannot tell, as with `2B`, the
//! others of its file may.

use alloc::vec;
use alloc::vec::Vec;

use super::terms::{Term, TermKind};
use crate::game::{Feedback, Rules};
use crate::notation::reader::scanning::{Name, Pairs, Span};
use crate::notation::text::{excerpt, fold};
use crate::notation::{Order, ParseFeedbackError as Error};

/// How feedback is written. Where two forms claim one term, the earlier has it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Form {
    /// Counts in the columns of a table.
    Cells,
    /// `2 black, 1 white`.
    Labels,
    /// `●●○` or `BBW`.
    Pegs,
    /// `2 1`.
    Bare,
    /// `2 black`.
    OneLabel,
    /// `21`.
    Joined,
    OnePeg,
    /// `none`, or one number.
    Lone,
    Win,
    /// Punctuation alone, which may be nothing but that.
    Signs,
}

impl Form {
    /// Whether it has both counts, a label or several key pegs, so that it is seldom other text.
    pub fn is_strong(self) -> bool {
        self <= Self::OneLabel
    }
}

/// Feedback as it stands in a line, before its names are given to black and white.
#[derive(Clone)]
pub struct WrittenFeedback<'t> {
    pub form: Form,
    /// The counts in the order given, each with the term that labels it, or else with itself.
    pub parts: Vec<(Term, usize)>,
    pub span: Span<'t>,
    /// Whether it accounts for both kinds of peg, or for every hole.
    pub is_whole: bool,
    /// Whether key pegs are followed by the same in counts, as on this program's own board.
    pub is_confirmed: bool,
    /// Whether the wording lets "correct" count one kind of peg, both kinds, or either.
    pub correct: Pairs,
    /// How loosely its counts hold to their labels.
    pub looseness: usize,
}

/// What some feedback says if its names are taken from one pair.
#[derive(Clone, Copy)]
struct Meaning {
    pair: Pairs,
    counts: [Option<usize>; 2],
    /// Whether it stands only if another line uses the same pair.
    needs_support: bool,
}

impl Meaning {
    fn feedback(self, rules: Rules) -> Result<Feedback, Error> {
        let [black, white] = self.counts;
        Ok(rules.feedback(black.unwrap_or(0), white.or((!rules.black_only()).then_some(0)))?)
    }
}

impl<'t> WrittenFeedback<'t> {
    pub fn new(form: Form, parts: Vec<(Term, usize)>, span: Span<'t>) -> Self {
        let is_whole = matches!(form, Form::Labels | Form::Bare | Form::Joined | Form::Win);
        let correct = Pairs::APART;
        Self { form, parts, span, is_whole, is_confirmed: false, correct, looseness: 0 }
    }

    pub fn is_drawn(&self) -> bool {
        matches!(self.form, Form::Pegs | Form::OnePeg | Form::Signs)
    }

    /// Whether it is key pegs in letters or words.
    pub fn is_spelt_pegs(&self) -> bool {
        self.is_drawn() && self.span.text().starts_with(char::is_alphabetic)
    }

    pub fn is_bare(&self) -> bool {
        matches!(self.form, Form::Bare | Form::Joined)
    }

    pub fn sum(&self) -> usize {
        self.parts.iter().fold(0, |sum, (_, count)| count.saturating_add(sum))
    }

    /// Whether it could as well be ordinary words or punctuation, as `21`, `b` or `--` could.
    pub fn is_weak(&self) -> bool {
        match self.form {
            Form::Cells | Form::Labels | Form::Pegs | Form::Bare => false,
            Form::OneLabel => self.looseness > 3 || !self.parts[0].0.name.is_in(Pairs::PLAIN),
            Form::OnePeg => self.span.text().is_ascii(),
            Form::Lone => !matches!(self.parts[0].0.kind, TermKind::Count(_)),
            Form::Joined | Form::Win | Form::Signs => true,
        }
    }

    /// Whether its labels can belong together.
    pub fn has_meaning(&self) -> bool {
        !self.meanings(None).is_empty()
    }

    /// The pair that it uses beyond doubt, if any.
    pub fn shows(&self, rules: Rules) -> Pairs {
        let meanings = self.meanings(Some(rules.pegs()));
        match Vec::from_iter(meanings.iter().filter(|meaning| meaning.feedback(rules).is_ok()))[..]
        {
            [only] if !only.needs_support => only.pair,
            _ => Pairs::NONE,
        }
    }

    /// Every pair that it could be using.
    pub fn pairs(&self) -> Pairs {
        self.meanings(None).iter().fold(Pairs::NONE, |all, meaning| all.or(meaning.pair))
    }

    /// Whether it could say the same as `other`, or a part of that.
    pub fn agrees(&self, other: &Self, rules: Rules) -> bool {
        let fits = |(own, theirs): (Option<usize>, Option<usize>)| {
            own.is_none() && self.form == Form::OneLabel || own.unwrap_or(0) == theirs.unwrap_or(0)
        };
        let [own, theirs] = [self, other].map(|written| written.meanings(Some(rules.pegs())));
        own.iter().any(|a| theirs.iter().any(|b| a.counts.into_iter().zip(b.counts).all(fits)))
    }

    /// The feedback, in a file that uses the pairs `shown`.
    pub fn feedback(&self, rules: Rules, shown: Pairs, order: Order) -> Result<Feedback, Error> {
        let mut meanings = self.meanings(Some(rules.pegs()));
        if self.is_bare() && order == Order::WhiteFirst {
            meanings[0].counts.reverse();
        }
        let is_vague = self.pairs().meets(Pairs::APART.or(Pairs::TOTAL));
        let standing = |meaning: &Meaning| {
            (meaning.pair.meets(shown), is_vague && meaning.feedback(rules).is_ok())
        };
        let best = meanings.iter().map(standing).max();
        meanings.retain(|meaning| Some(standing(meaning)) == best);
        let is_sure = |first: &&Meaning| {
            let is_supported = !first.needs_support || first.pair.meets(shown);
            rules.black_only() && first.counts[1].is_none() && first.pair != Pairs::UNKNOWN
                || is_supported
                    && meanings
                        .iter()
                        .all(|meaning| meaning.feedback(rules) == first.feedback(rules))
        };
        match (meanings.first().filter(is_sure), self.form) {
            (Some(meaning), _) => meaning.feedback(rules),
            (_, Form::OneLabel) if meanings.len() > 1 => Err(Error::AmbiguousB),
            (_, Form::Labels | Form::Cells) if is_vague => Err(Error::UnclearTotal),
            _ if self.is_drawn() || !is_vague && !meanings.is_empty() => {
                Err(Error::UnclearPegs { text: excerpt(self.span.text()) })
            }
            _ => Err(Error::NotTwoCounts),
        }
    }

    /// Every way to take it: `2B` is two blacks or two whites. Without the number of `pegs`, the
    /// counts are not checked against each other.
    fn meanings(&self, pegs: Option<usize>) -> Vec<Meaning> {
        let plain = |counts| vec![Meaning { pair: Pairs::NONE, counts, needs_support: false }];
        match (self.form, &self.parts[..]) {
            (Form::Win, _) => plain([pegs, None]),
            (_, []) => plain([Some(0), None]),
            (Form::Lone, &[(_, count)]) => plain([Some(count), None]),
            (Form::Bare | Form::Joined, &[(_, a), (_, b)]) => plain([Some(a), Some(b)]),
            (_, parts) if parts.iter().any(|(term, _)| term.name == Name::NONE) => self.vague(pegs),
            _ => self.named(),
        }
    }

    /// Adds up counts by their names, which must all be from one pair.
    fn named(&self) -> Vec<Meaning> {
        let all = if self.is_drawn() {
            Pairs::PEGS.or(Pairs::BULLS)
        } else {
            self.parts[0].0.name.pairs()
        };
        let shared = self.parts.iter().fold(all, |all, (term, _)| all.and(term.name.pairs()));
        let spelling = |term: &Term| fold(&self.span.line[term.start..term.end]);
        let meaning = |pair: Pairs| {
            let [black, white] = [true, false].map(|is_black| {
                let side =
                    self.parts.iter().filter(|(term, _)| term.name.black.meets(pair) == is_black);
                // Two pictures for one kind of peg, as in ⚪⬜, cannot both be that kind.
                let mut twos = side.clone().zip(side.clone().skip(1));
                let is_one = twos.all(|(a, b)| self.is_drawn() && spelling(&a.0) == spelling(&b.0));
                is_one.then(|| side.map(|&(_, count)| count).reduce(usize::saturating_add))
            });
            // Reds alone may be more of the row, and dashes alone may say that there is no peg.
            let needs_support = match pair {
                Pairs::RED => self.is_drawn() && white?.is_none(),
                Pairs::SIGNS => black?.is_none() || self.span.text().starts_with("- "),
                _ => pair == Pairs::UNKNOWN,
            };
            Some(Meaning { pair, counts: [black?, white?], needs_support })
        };
        shared.iter().filter_map(meaning).collect()
    }

    /// The meanings of feedback with a label that names no key peg, as in `2 correct, 1 misplaced`.
    /// "Correct" may count the blacks or both kinds of peg, and "right colour" the whites or both.
    fn vague(&self, pegs: Option<usize>) -> Vec<Meaning> {
        // The counts of: black, white, "correct", "right colour" or "total", and misses.
        let mut roles = [None; 5];
        for &(term, count) in &self.parts {
            let role = match term.kind {
                _ if term.name.black.meets(Pairs::PLAIN) => 0,
                _ if term.name.white.meets(Pairs::PLAIN) => 1,
                TermKind::Correct => 2,
                TermKind::RightColour | TermKind::Total => 3,
                TermKind::Miss => 4,
                _ => return Vec::new(),
            };
            if roles[role].replace(count).is_some() {
                return Vec::new();
            }
        }
        let is_full = pegs.is_none_or(|pegs| pegs == self.sum());
        let apart = Pairs::APART;
        let total = Pairs::TOTAL;
        let worded = |pair| self.correct.and(pair);
        let has_total = self.parts.iter().any(|(term, _)| term.kind == TermKind::Total);
        let readings = match roles {
            [Some(b), None, None, Some(all), None] if has_total => {
                vec![(total, Some(b), all.checked_sub(b))]
            }
            [None, ..] if has_total => vec![],
            [None, None, None, None, Some(_)] if is_full => vec![(Pairs::USUAL, Some(0), None)],
            [b @ Some(_), w @ Some(_), None, None, Some(_)] if is_full => {
                vec![(Pairs::USUAL, b, w)]
            }
            [None, w @ Some(_), b @ Some(_), None, Some(_)] if is_full => vec![(apart, b, w)],
            [.., Some(_)] => vec![],
            [Some(b), Some(w), Some(all), None, _] | [Some(b), Some(w), None, Some(all), _] => {
                Vec::from_iter((b + w == all).then_some((Pairs::USUAL, Some(b), Some(w))))
            }
            [Some(b), None, Some(all), None, _] if self.parts[0].0.name == Name::NONE => {
                vec![(worded(apart), Some(b), Some(all)), (total, Some(b), all.checked_sub(b))]
            }
            [Some(b), None, Some(all), None, _]
            | [Some(b), None, None, Some(all), _]
            | [None, None, Some(b), Some(all), _] => {
                vec![(apart, Some(b), Some(all)), (total, Some(b), all.checked_sub(b))]
            }
            [None, w @ Some(white), Some(all), None, _] => {
                vec![(worded(apart), Some(all), w), (worded(total), all.checked_sub(white), w)]
            }
            [None, w @ Some(white), None, Some(all), _] => vec![(total, all.checked_sub(white), w)],
            [None, None, _, _, _] if self.sum() == 0 => vec![(Pairs::USUAL, Some(0), None)],
            [None, None, black, white, _] => vec![(apart, black.or(Some(0)), white)],
            _ => vec![],
        };
        let meanings = readings.into_iter().filter_map(|(pair, black, white)| {
            let is_possible = pair != total || black.is_some() && white.is_some();
            let needs_support = pair == apart && self.parts.len() == 1;
            let meaning = Meaning { pair, counts: [black, white], needs_support };
            (pair != Pairs::NONE && is_possible).then_some(meaning)
        });
        meanings.collect()
    }
}
