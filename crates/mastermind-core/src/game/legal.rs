//! What the rules mean: which rows are legal, and what a row earns.
//!
//! Play, boards, files and the solver all ask here. A new rule starts in this file, and the
//! solver's shortcuts must then be shown to hold under it; `docs/optimal.md` lists them.

use super::{
    Code, Colour, ColourSet, Feedback, FeedbackError, Guess, IllegalRow, MAX_PEGS, Rules,
    ScoreError,
};

/// Which rows one player may set.
#[derive(Clone, Copy)]
struct RowRules {
    pegs: usize,
    colours: usize,
    repeats: bool,
    blanks: bool,
    no_leading_zero: bool,
}

impl Rules {
    /// The number of legal secrets.
    pub fn code_count(self) -> u128 {
        self.for_secrets().count()
    }

    /// The number of legal guesses. [Hard mode](Rules::hard) has no effect on it.
    pub fn guess_count(self) -> u128 {
        self.for_guesses().count()
    }

    /// Every legal secret, lowest first. They are made as they are asked for.
    ///
    /// ```
    /// use mastermind_core::{Code, Rules};
    ///
    /// let second = Rules::default().codes().nth(1);
    /// assert_eq!(second, Code::from_indices([0, 0, 0, 1]).ok());
    /// ```
    pub fn codes(self) -> impl Iterator<Item = Code> + Clone {
        let rows = self.for_secrets().rows();
        rows.map(move |pegs| Code::collect(pegs[..self.pegs()].iter().copied()))
    }

    /// Every guess that [`check_guess`](Rules::check_guess) allows, lowest first. They are made
    /// as they are asked for.
    pub fn guesses(self) -> impl Iterator<Item = Guess> + Clone {
        let rows = self.for_guesses().rows();
        rows.map(move |pegs| Guess::collect(pegs[..self.pegs()].iter().copied()))
    }

    /// Every feedback that [`check_feedback`](Rules::check_feedback) allows, lowest first, and so
    /// with the win last. In a game of very few colours, some of them are never earned.
    ///
    /// ```
    /// assert_eq!(mastermind_core::Rules::default().feedbacks().count(), 14);
    /// ```
    pub fn feedbacks(self) -> impl Iterator<Item = Feedback> + Clone {
        let most_white = if self.black_only() { 0 } else { self.pegs() };
        (0..=self.pegs()).flat_map(move |black| {
            (0..=most_white).filter_map(move |white| {
                self.feedback(black, (!self.black_only()).then_some(white)).ok()
            })
        })
    }

    /// Checks that `code` may be the secret.
    ///
    /// # Errors
    /// With the first fault, if it may not.
    pub fn check_code(self, code: Code) -> Result<(), IllegalRow> {
        self.for_secrets().check(code.into())
    }

    /// Checks that `guess` may be played. [Hard mode](Rules::hard) depends on the turns so far,
    /// so that is left to [`Board::check_guess`](crate::Board::check_guess).
    ///
    /// # Errors
    /// With the first fault, if it may not.
    pub fn check_guess(self, guess: Guess) -> Result<(), IllegalRow> {
        self.for_guesses().check(guess)
    }

    /// Checks that a guess in this game can earn `feedback`.
    ///
    /// # Errors
    /// If it counts too many pegs, has one white with all the rest black, or disagrees with
    /// [`black_only`](Rules::black_only) on whether whites are told.
    pub fn check_feedback(self, feedback: Feedback) -> Result<(), FeedbackError> {
        self.feedback(feedback.black(), feedback.told_white()).map(drop)
    }

    /// The feedback that `guess` earns against `code` in this game. Like [`Code::score`], it does
    /// not check that the rows are legal.
    ///
    /// ```
    /// use mastermind_core::{Code, Rules};
    ///
    /// let rules = Rules::builder().black_only(true).build()?;
    /// let (code, guess) = (Code::from_indices([0, 1, 2, 3])?, Code::from_indices([0, 2, 1, 3])?);
    /// assert_eq!(rules.score(code, guess.into())?.to_string(), "2 black");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the lengths differ.
    #[inline]
    pub fn score(self, code: Code, guess: Guess) -> Result<Feedback, ScoreError> {
        code.score(guess).map(|feedback| self.tell(feedback))
    }

    /// [`Rules::score`] for rows that have passed these rules.
    #[inline]
    pub(crate) fn answer(self, code: &Code, guess: &Guess) -> Feedback {
        self.tell(code.answer(guess))
    }

    /// As much of a classic score as the codebreaker is told.
    #[inline]
    pub(crate) fn tell(self, feedback: Feedback) -> Feedback {
        if self.black_only() { feedback.without_white() } else { feedback }
    }

    /// The feedback with these counts, if it can happen.
    pub(crate) fn feedback(
        self,
        black: usize,
        white: Option<usize>,
    ) -> Result<Feedback, FeedbackError> {
        let pegs = self.pegs();
        match (white, self.black_only()) {
            (Some(_), true) => Err(FeedbackError::UnwantedWhite),
            (None, false) => Err(FeedbackError::MissingWhite),
            (None, true) if black > pegs => Err(FeedbackError::TooManyBlack { black, pegs }),
            (None, true) => Feedback::black_only(black),
            (Some(white), false) if black.saturating_add(white) > pegs => {
                Err(FeedbackError::TooMany { black, white, pegs })
            }
            (Some(1), false) if black + 1 == pegs => Err(FeedbackError::LoneWhite { pegs }),
            (Some(white), false) => Feedback::new(black, white),
        }
    }

    /// The feedback that wins.
    pub(crate) fn win(self) -> Feedback {
        self.tell(Feedback::from_hits(self.pegs(), self.pegs()))
    }

    /// The colours that can follow `earlier` in a secret. Each can be completed to a whole row.
    pub(crate) fn secret_colours_after(self, earlier: &[Colour]) -> ColourSet {
        self.for_secrets().colours_after(earlier)
    }

    /// The colours that can follow `earlier` in a guess, with the blank if it is allowed.
    pub(crate) fn guess_colours_after(self, earlier: &[Colour]) -> ColourSet {
        self.for_guesses().colours_after(earlier)
    }

    fn for_secrets(self) -> RowRules {
        RowRules { repeats: self.repeats().in_codes(), blanks: false, ..self.for_guesses() }
    }

    fn for_guesses(self) -> RowRules {
        RowRules {
            pegs: self.pegs(),
            colours: self.colours(),
            repeats: self.repeats().in_guesses(),
            blanks: self.blanks(),
            no_leading_zero: self.no_leading_zero(),
        }
    }
}

impl RowRules {
    fn colours_after(self, earlier: &[Colour]) -> ColourSet {
        let mut colours = ColourSet::first(self.colours);
        if !self.repeats {
            colours = colours.without(earlier.iter().copied().collect());
        }
        if self.no_leading_zero && earlier.is_empty() {
            colours = colours.without(ColourSet::first(1));
        }
        if self.blanks { colours.with(Colour::BLANK) } else { colours }
    }

    fn check(self, row: Guess) -> Result<(), IllegalRow> {
        if row.pegs() != self.pegs {
            return Err(IllegalRow::WrongLength { found: row.pegs(), needed: self.pegs });
        }
        let mut seen = ColourSet::default();
        for (position, colour) in row.iter().enumerate() {
            match colour {
                Colour::BLANK if self.blanks => continue,
                Colour::BLANK => return Err(IllegalRow::Blank { position }),
                _ if colour.index() >= self.colours => {
                    let colours = self.colours;
                    return Err(IllegalRow::UnknownColour { colour, position, colours });
                }
                _ if self.no_leading_zero && (position, colour.index()) == (0, 0) => {
                    return Err(IllegalRow::LeadingZero);
                }
                _ if !self.repeats && seen.contains(colour) => {
                    return Err(IllegalRow::Repeated { colour, position });
                }
                _ => seen = seen.with(colour),
            }
        }
        Ok(())
    }

    fn count(self) -> u128 {
        // For each number of filled holes, the ways to set the holes so far.
        let mut ways = [0_u128; MAX_PEGS + 1];
        ways[0] = 1;
        for hole in 0..self.pegs {
            for filled in (0..=hole).rev() {
                let used = if self.repeats { 0 } else { filled };
                let banned = usize::from(self.no_leading_zero && hole == 0);
                ways[filled + 1] += ways[filled] * (self.colours - used - banned) as u128;
                ways[filled] *= u128::from(self.blanks);
            }
        }
        ways.iter().sum()
    }

    fn rows(self) -> impl Iterator<Item = [Colour; MAX_PEGS]> + Clone {
        let first = self.lowest_from([Colour::at(0); MAX_PEGS], 0);
        core::iter::successors(Some(first), move |&pegs| self.successor(pegs))
    }

    /// The next higher row, if there is one.
    fn successor(self, mut pegs: [Colour; MAX_PEGS]) -> Option<[Colour; MAX_PEGS]> {
        let (position, colour) = (0..self.pegs).rev().find_map(|position| {
            let tried = ColourSet::first(pegs[position].index() + 1);
            Some((position, self.colours_after(&pegs[..position]).without(tried).iter().next()?))
        })?;
        pegs[position] = colour;
        Some(self.lowest_from(pegs, position + 1))
    }

    /// The lowest row that keeps the first `kept` of `pegs`.
    fn lowest_from(self, mut pegs: [Colour; MAX_PEGS], kept: usize) -> [Colour; MAX_PEGS] {
        for position in kept..self.pegs {
            let lowest = self.colours_after(&pegs[..position]).iter().next();
            pegs[position] = lowest.expect("the builder ensures enough colours");
        }
        pegs
    }
}
