//! The settings of a game, and the builder that checks them. `legal.rs` says what they mean.

use super::{MAX_COLOURS, MAX_PEGS, RulesError};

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

/// The pegs, colours, turns and repeats of a game, and any variants. Every value describes a
/// playable game.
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
    blanks: bool,
    black_only: bool,
    no_leading_zero: bool,
    hard: bool,
}

impl Default for Rules {
    fn default() -> Self {
        Self {
            pegs: 4,
            colours: 6,
            turns: Some(10),
            repeats: Repeats::Allowed,
            blanks: false,
            black_only: false,
            no_leading_zero: false,
            hard: false,
        }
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

    /// Whether a guess may leave holes [blank](crate::Colour::BLANK), as many as it likes
    /// whatever the repeat rule. The secret has none.
    pub fn blanks(self) -> bool {
        self.blanks
    }

    /// Whether feedback is [the blacks alone](crate::Feedback::black_only).
    pub fn black_only(self) -> bool {
        self.black_only
    }

    /// Whether neither the secret nor a guess may start with the first colour.
    pub fn no_leading_zero(self) -> bool {
        self.no_leading_zero
    }

    /// Whether every guess must be a code that could still be the secret. It binds a
    /// [`Game`](crate::Game) and the solver, while a [`Board`](crate::Board) records any turn.
    pub fn hard(self) -> bool {
        self.hard
    }

    /// Whether a random seed gives each secret a fair chance. Seeds have 64 bits, and reach the
    /// codes evenly only while they far outnumber them. In a larger game, prefer `Game::random`.
    pub fn suits_seeds(self) -> bool {
        self.code_count() <= 1 << 32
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

    /// Sets whether [a guess may leave holes blank](Rules::blanks).
    pub fn blanks(self, blanks: bool) -> Self {
        Self(Rules { blanks, ..self.0 })
    }

    /// Sets whether [feedback is the blacks alone](Rules::black_only).
    pub fn black_only(self, black_only: bool) -> Self {
        Self(Rules { black_only, ..self.0 })
    }

    /// Sets whether [no row may start with the first colour](Rules::no_leading_zero).
    pub fn no_leading_zero(self, no_leading_zero: bool) -> Self {
        Self(Rules { no_leading_zero, ..self.0 })
    }

    /// Sets whether [every guess must be a possible secret](Rules::hard).
    pub fn hard(self, hard: bool) -> Self {
        Self(Rules { hard, ..self.0 })
    }

    /// Finishes the draft.
    ///
    /// # Errors
    /// If a number is out of range, or no secret could be made.
    pub fn build(self) -> Result<Rules, RulesError> {
        let Rules { pegs, colours, turns, repeats, no_leading_zero, .. } = self.0;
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
        if no_leading_zero && colours == 1 {
            return Err(RulesError::NoFirstPeg);
        }
        Ok(self.0)
    }
}
