use core::fmt;

use super::{Board, Code, Feedback, Guess, GuessError, IllegalRow, Rules, Status, Turn};

/// A secret, and the board of guesses at it.
///
/// The secret shows only through [`reveal_secret`](Game::reveal_secret), never through `Debug`
/// or an error. A serialised game contains it.
///
/// ```
/// use mastermind_core::{Game, Preset, Status};
///
/// let palette = Preset::Rgb.palette();
/// let mut game = Game::new(Preset::Rgb.rules(), palette.parse_code("BRBB")?)?;
/// assert_eq!(game.guess(palette.parse_guess("RBBB")?)?.to_string(), "2 black, 2 white");
/// game.guess(palette.parse_guess("BRBB")?)?;
/// assert_eq!(game.status(), Status::Won);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct Game {
    board: Board,
    secret: Code,
    resigned: bool,
}

impl Game {
    /// A game with a chosen secret.
    ///
    /// # Errors
    /// If the rules do not allow that secret.
    pub fn new(rules: Rules, secret: Code) -> Result<Self, IllegalRow> {
        rules.check_code(secret)?;
        Ok(Self::start(rules, secret))
    }

    /// A game in which every legal secret is equally likely.
    ///
    /// # Panics
    /// If the operating system has no randomness to give.
    #[cfg(feature = "os-rng")]
    pub fn random(rules: Rules) -> Self {
        Self::start(rules, Code::random(rules))
    }

    /// A game whose secret is fixed by `seed`, in every release and on every platform. The turn
    /// limit has no effect on it.
    ///
    /// SplitMix64 expands the seed into the state of xoshiro256++. Each peg, leftmost first, has
    /// `n` colours to choose from: all, or those still unused if the secret may not repeat, and
    /// for the first peg not the first colour if there is [no leading zero](Rules::no_leading_zero).
    /// It takes the next 64-bit word that is below `n × ⌊(2⁶⁴ − 1) / n⌋`, and the remainder of that
    /// word by `n` picks the colour, lowest first.
    ///
    /// ```
    /// use mastermind_core::{Game, Palette, Rules};
    ///
    /// let rules = Rules::default();
    /// let secret = Game::seeded(rules, 42).reveal_secret();
    /// assert_eq!(Palette::for_rules(rules).display(secret).to_string(), "GPRO");
    /// ```
    pub fn seeded(rules: Rules, seed: u64) -> Self {
        Self::start(rules, Code::seeded(rules, seed))
    }

    fn start(rules: Rules, secret: Code) -> Self {
        Self { board: Board::new(rules), secret, resigned: false }
    }

    /// Plays a turn.
    ///
    /// # Errors
    /// If the game is over or [the guess is illegal](Board::check_guess). No turn is spent.
    pub fn guess(&mut self, guess: Guess) -> Result<Feedback, GuessError> {
        if self.is_over() {
            return Err(GuessError::GameOver(self.status()));
        }
        self.board.check_guess(guess)?;
        let feedback = self.rules().answer(&self.secret, &guess);
        self.board.record(guess, feedback);
        Ok(feedback)
    }

    /// Takes back the last turn, and with it any ending, even a resignation. With no turn to take
    /// back, nothing changes.
    pub fn undo(&mut self) -> Option<Turn> {
        let turn = self.board.pop()?;
        self.resigned = false;
        Some(turn)
    }

    /// Gives up. A game that is over stays as it ended.
    pub fn resign(&mut self) {
        self.resigned |= !self.is_over();
    }

    /// How the game stands.
    pub fn status(&self) -> Status {
        if self.board.is_solved() {
            Status::Won
        } else if self.board.turns_left() == Some(0) {
            Status::Lost
        } else if self.resigned {
            Status::Resigned
        } else {
            Status::InProgress
        }
    }

    /// Whether the game is won, lost or resigned.
    pub fn is_over(&self) -> bool {
        self.status() != Status::InProgress
    }

    /// The rules of the game.
    pub fn rules(&self) -> Rules {
        self.board.rules()
    }

    /// The turns so far. It is safe to show to the codebreaker.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The secret, whether or not the game is over. Asking does not end the game.
    pub fn reveal_secret(&self) -> Code {
        self.secret
    }
}

impl fmt::Debug for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Game")
            .field("board", &self.board)
            .field("status", &self.status())
            .finish_non_exhaustive()
    }
}
