//! `Game`: a secret, and the guesses at it.

use core::fmt;

use super::{
    Board, Code, Feedback, Guess, GuessError, IllegalRow, Rules, SecretError, Status, Turn,
};

/// A secret, and the board of guesses at it.
///
/// The secret shows only through [`reveal_secret`](Game::reveal_secret), never through `Debug`
/// or an error. A serialised game contains it.
///
/// ```
/// use mastermind_core::{Game, Preset, Reader, Status};
///
/// let (rules, palette) = (Preset::Rgb.rules(), Preset::Rgb.palette());
/// let reader = Reader::new(rules, &palette);
/// let mut game = Game::new(rules, reader.parse_code("BRBB")?)?;
/// assert_eq!(game.guess(reader.parse_guess("RBBB")?)?.to_string(), "2 black, 2 white");
/// game.guess(reader.parse_guess("BRBB")?)?;
/// assert_eq!(game.status(), Status::Won);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Game {
    board: Board,
    secret: Code,
    resigned: bool,
    evasion: Option<Evasion>,
}

/// The secret with which an evasive game meets a guess. The solver supplies it.
pub(crate) type Evasion = fn(&Game, Guess) -> Code;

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
    /// for the first peg not the first colour if there is [no leading
    /// zero](Rules::no_leading_zero). It takes the next 64-bit word that is below
    /// `n × ⌊(2⁶⁴ − 1) / n⌋`, and the remainder of that word by `n` picks the colour, lowest first.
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
        Self::on_board(Board::new(rules), secret)
    }

    /// A game that goes on from `board`, which must admit `secret`.
    pub(crate) fn on_board(board: Board, secret: Code) -> Self {
        Self { board, secret, resigned: false, evasion: None }
    }

    /// Limits this game to a list, such as one of `Words`. It takes no other guess
    /// from now on, and no other secret. The list [belongs to its board](Board::among).
    ///
    /// ```
    /// use mastermind_core::{Game, GuessError, Reader, Rules, Words};
    ///
    /// let words = Words::parse("lamp limp lump damp dome")?;
    /// let rules = Rules::builder().pegs(words.pegs()).colours(words.palette().colours()).build()?;
    /// let mut game = Game::new(rules, words.seeded(1))?.among(words.codes())?;
    /// let mold = Reader::new(rules, words.palette()).parse_guess("mold")?;
    /// assert_eq!(game.guess(mold), Err(GuessError::Unlisted));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the rules do not allow one of the `codes`, or the secret is not among them.
    #[doc(alias("words", "jotto"))]
    pub fn among(self, codes: impl IntoIterator<Item = Code>) -> Result<Self, SecretError> {
        let board = self.board.among(codes)?;
        if !board.lists(self.secret) {
            return Err(SecretError::Unlisted);
        }
        Ok(Self { board, ..self })
    }

    /// Swaps the secret for another that would have given all the same answers. With it, a program
    /// can be a codemaker that does not make up its mind until it has seen the guess.
    ///
    /// ```
    /// use mastermind_core::{Code, Game, Guess, Rules, Status};
    ///
    /// // This codemaker lets any guess win, if the board allows it.
    /// let mut game = Game::seeded(Rules::default(), 42);
    /// let guess = Guess::from_indices([0, 0, 1, 1])?;
    /// game.change_secret(guess.try_into()?)?;
    /// game.guess(guess)?;
    /// assert_eq!(game.status(), Status::Won);
    /// assert!(game.change_secret(Code::from_indices([0, 1, 2, 3])?).is_err());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the rules, the [list](Game::among) or a turn rule it out. Nothing changes.
    #[doc(alias("codemaker", "set_secret"))]
    pub fn change_secret(&mut self, secret: Code) -> Result<(), SecretError> {
        self.rules().check_code(secret)?;
        if !self.board.lists(secret) {
            return Err(SecretError::Unlisted);
        }
        if let Some(turn) = self.board.ruled_out_by(secret.into()) {
            return Err(SecretError::RuledOut { turn: turn.number() });
        }
        self.secret = secret;
        Ok(())
    }

    /// Whether its secret moves away from each guess. `Game::evasive` makes such a game, with the
    /// `solver` feature.
    pub fn is_evasive(&self) -> bool {
        self.evasion.is_some()
    }

    #[cfg(feature = "solver")]
    pub(crate) fn with_evasion(self, evasion: Evasion) -> Self {
        Self { evasion: Some(evasion), ..self }
    }

    /// Plays a turn.
    ///
    /// # Errors
    /// If the game is over, or the board [does not allow](Board::check_guess) the guess. No turn is
    /// spent.
    pub fn guess(&mut self, guess: Guess) -> Result<Feedback, GuessError> {
        if self.is_over() {
            return Err(GuessError::GameOver(self.status()));
        }
        self.board.check_guess(guess)?;
        if let Some(evade) = self.evasion {
            self.secret = evade(self, guess);
        }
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
        if !self.is_over() {
            self.resigned = true;
        }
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

impl PartialEq for Game {
    fn eq(&self, other: &Self) -> bool {
        let Self { board, secret, resigned, evasion: _ } = self;
        (board, secret, resigned) == (&other.board, &other.secret, &other.resigned)
            && self.is_evasive() == other.is_evasive()
    }
}

impl Eq for Game {}

impl fmt::Debug for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Game")
            .field("board", &self.board)
            .field("status", &self.status())
            .finish_non_exhaustive()
    }
}
