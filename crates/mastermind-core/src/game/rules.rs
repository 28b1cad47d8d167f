use super::{
    Code, Colour, ColourSet, Feedback, FeedbackError, Guess, IllegalRow, MAX_COLOURS, MAX_PEGS,
    RulesError,
};

/// Where one colour may appear twice.
///
/// ```
/// use mastermind_core::{Guess, Repeats, Rules};
///
/// let rules = Rules::builder().repeats(Repeats::InGuesses).build()?;
/// assert_eq!(rules.code_count(), 6 * 5 * 4 * 3);
/// assert!(rules.check_guess(Guess::from_indices([0, 0, 1, 1])?).is_ok());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Repeats {
    /// In the secret and in guesses.
    #[default]
    Allowed,
    /// In guesses, but not in the secret.
    InGuesses,
    /// Nowhere.
    Never,
}

impl Repeats {
    pub(crate) fn in_codes(self) -> bool {
        self == Self::Allowed
    }

    pub(crate) fn in_guesses(self) -> bool {
        self != Self::Never
    }
}

/// The pegs, colours, turns and repeats of a game. Every value describes a playable game.
///
/// The default is the classic game: 4 pegs, 6 colours, 10 turns, repeats allowed.
///
/// ```
/// use mastermind_core::{Repeats, Rules};
///
/// let rules = Rules::builder().pegs(5).colours(8).turns(12).build()?;
/// assert_eq!(rules.code_count(), 32_768);
/// assert!(rules.to_builder().colours(4).repeats(Repeats::Never).build().is_err());
/// # Ok::<(), mastermind_core::RulesError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    pegs: usize,
    colours: usize,
    turns: Option<usize>,
    repeats: Repeats,
}

impl Default for Rules {
    fn default() -> Self {
        Self { pegs: 4, colours: 6, turns: Some(10), repeats: Repeats::Allowed }
    }
}

impl Rules {
    /// The most pegs that a row can have.
    pub const MAX_PEGS: usize = MAX_PEGS;
    /// The most colours that a game can have.
    #[doc(alias = "MAX_COLORS")]
    pub const MAX_COLOURS: usize = MAX_COLOURS;

    /// A draft that starts from the classic game.
    pub fn builder() -> RulesBuilder {
        RulesBuilder::default()
    }

    /// A draft that starts from these rules.
    pub fn to_builder(self) -> RulesBuilder {
        RulesBuilder(self)
    }

    /// These rules with no turn limit.
    #[must_use]
    pub fn without_turn_limit(self) -> Self {
        Self { turns: None, ..self }
    }

    /// The pegs in a row.
    pub fn pegs(self) -> usize {
        self.pegs
    }

    /// The number of colours.
    #[doc(alias = "colors")]
    pub fn colours(self) -> usize {
        self.colours
    }

    /// The turn limit, or `None` if there is none.
    pub fn max_turns(self) -> Option<usize> {
        self.turns
    }

    /// Where a colour may appear twice.
    pub fn repeats(self) -> Repeats {
        self.repeats
    }

    /// The number of legal secrets.
    pub fn code_count(self) -> u128 {
        self.row_count(self.repeats.in_codes())
    }

    /// The number of legal guesses.
    pub fn guess_count(self) -> u128 {
        self.row_count(self.repeats.in_guesses())
    }

    /// Whether a random seed gives each secret a fair chance. Seeds have 64 bits, and reach the
    /// codes evenly only while they far outnumber them. In a larger game, prefer `Game::random`.
    pub fn suits_seeds(self) -> bool {
        self.code_count() <= 1 << 32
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
        let mut next = Some([Colour::at(0); MAX_PEGS]);
        if let Some(pegs) = &mut next {
            self.fill_lowest(pegs, 0);
        }
        core::iter::from_fn(move || {
            let pegs = next?;
            next = self.successor(pegs);
            Some(Code::collect(pegs[..self.pegs].iter().copied()))
        })
    }

    /// Checks that `code` may be the secret.
    ///
    /// # Errors
    /// With the first fault, if it may not.
    pub fn check_code(self, code: Code) -> Result<(), IllegalRow> {
        self.check_row(code.into(), self.repeats.in_codes())
    }

    /// Checks that `guess` may be played.
    ///
    /// # Errors
    /// With the first fault, if it may not.
    pub fn check_guess(self, guess: Guess) -> Result<(), IllegalRow> {
        self.check_row(guess, self.repeats.in_guesses())
    }

    /// Checks that rows of this length can earn `feedback`.
    ///
    /// # Errors
    /// If it counts too many pegs, or has one white with all the rest black.
    pub fn check_feedback(self, feedback: Feedback) -> Result<(), FeedbackError> {
        self.feedback(feedback.black(), feedback.white()).map(drop)
    }

    pub(crate) fn feedback(self, black: usize, white: usize) -> Result<Feedback, FeedbackError> {
        let pegs = self.pegs;
        if black.saturating_add(white) > pegs {
            Err(FeedbackError::TooMany { black, white, pegs })
        } else if black + 1 == pegs && white == 1 {
            Err(FeedbackError::LoneWhite { pegs })
        } else {
            Feedback::new(black, white)
        }
    }

    /// The feedback that wins.
    pub(crate) fn win(self) -> Feedback {
        Feedback::from_hits(self.pegs, self.pegs)
    }

    fn row_count(self, repeats: bool) -> u128 {
        let choices = |peg| if repeats { self.colours } else { self.colours - peg };
        (0..self.pegs).map(|peg| choices(peg) as u128).product()
    }

    /// The colours that can follow `earlier` in a secret.
    pub(super) fn colours_after(self, earlier: &[Colour]) -> ColourSet {
        let all = ColourSet::first(self.colours);
        if self.repeats.in_codes() { all } else { all.without(earlier.iter().copied().collect()) }
    }

    fn successor(self, mut pegs: [Colour; MAX_PEGS]) -> Option<[Colour; MAX_PEGS]> {
        let (position, colour) = (0..self.pegs).rev().find_map(|position| {
            let tried = ColourSet::first(pegs[position].index() + 1);
            Some((position, self.colours_after(&pegs[..position]).without(tried).iter().next()?))
        })?;
        pegs[position] = colour;
        self.fill_lowest(&mut pegs, position + 1);
        Some(pegs)
    }

    fn fill_lowest(self, pegs: &mut [Colour; MAX_PEGS], from: usize) {
        for position in from..self.pegs {
            let lowest = self.colours_after(&pegs[..position]).iter().next();
            pegs[position] = lowest.expect("the builder ensures enough colours");
        }
    }

    fn check_row(self, row: Guess, repeats: bool) -> Result<(), IllegalRow> {
        if row.pegs() != self.pegs {
            return Err(IllegalRow::WrongLength { found: row.pegs(), needed: self.pegs });
        }
        let mut seen = ColourSet::default();
        for (position, colour) in row.iter().enumerate() {
            if colour.index() >= self.colours {
                return Err(IllegalRow::UnknownColour { colour, position, colours: self.colours });
            }
            if !repeats && seen.contains(colour) {
                return Err(IllegalRow::Repeated { colour, position });
            }
            seen = seen.with(colour);
        }
        Ok(())
    }
}

/// A draft of [`Rules`], which [`build`](RulesBuilder::build) checks.
///
/// ```
/// use mastermind_core::{Repeats, Rules};
///
/// let rules = Rules::builder().colours(10).repeats(Repeats::Never).unlimited_turns().build()?;
/// assert_eq!((rules.pegs(), rules.max_turns()), (4, None));
/// # Ok::<(), mastermind_core::RulesError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[must_use]
pub struct RulesBuilder(Rules);

impl RulesBuilder {
    /// Sets the pegs in a row: 1 to 16.
    pub fn pegs(self, pegs: usize) -> Self {
        Self(Rules { pegs, ..self.0 })
    }

    /// Sets the number of colours: 1 to 32.
    #[doc(alias = "colors")]
    pub fn colours(self, colours: usize) -> Self {
        Self(Rules { colours, ..self.0 })
    }

    /// Sets the turn limit: at least 1.
    pub fn turns(self, turns: usize) -> Self {
        Self(Rules { turns: Some(turns), ..self.0 })
    }

    /// Lifts the turn limit.
    pub fn unlimited_turns(self) -> Self {
        Self(self.0.without_turn_limit())
    }

    /// Sets where a colour may appear twice.
    pub fn repeats(self, repeats: Repeats) -> Self {
        Self(Rules { repeats, ..self.0 })
    }

    /// Finishes the draft.
    ///
    /// # Errors
    /// If a number is out of range, or no secret could be made.
    pub fn build(self) -> Result<Rules, RulesError> {
        let Rules { pegs, colours, turns, repeats } = self.0;
        if !(1..=MAX_PEGS).contains(&pegs) {
            return Err(RulesError::Pegs(pegs));
        }
        if !(1..=MAX_COLOURS).contains(&colours) {
            return Err(RulesError::Colours(colours));
        }
        // A limit that fits 32 bits lets a saved game open on every platform.
        if let Some(turns) = turns.filter(|&turns| turns == 0 || u32::try_from(turns).is_err()) {
            return Err(RulesError::Turns(turns));
        }
        if !repeats.in_codes() && colours < pegs {
            return Err(RulesError::TooFewColours { pegs, colours });
        }
        Ok(self.0)
    }
}
