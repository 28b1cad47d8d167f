//! What game is played, and how its secret is chosen.

use std::fmt;
use std::sync::Arc;

use super::problem::Problem;
use crate::game::{Board, Code, Game, Repeats, Rng, Rules};
use crate::notation::{Keys, Palette, PaletteError, Preset, Reader, Words};

/// All that defines a game but its secret: the rules, the palette, the names of the key pegs, any
/// list of words, and whether the codemaker is evasive.
///
/// ```
/// use mastermind_core::referee::Setup;
/// use mastermind_core::{Preset, Rules, Words};
///
/// let evasive = Setup::from(Preset::Super).evasive();
/// let jotto = Setup::of_words(Rules::default(), &Words::parse("lamp limp lump")?)?;
/// assert!(evasive.is_evasive() && jotto.read_guess("pail").is_err());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    /// It has the rules and the list, and no turns.
    board: Board,
    /// It is shared with every event that has a row to write.
    pub(super) palette: Arc<Palette>,
    keys: Keys,
    has_own_keys: bool,
    is_evasive: bool,
}

/// Where the secret of a game comes from.
#[derive(Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Secret {
    /// The code or the word that this seed gives, in every release.
    Seed(u64),
    /// This code.
    Code(Code),
    /// A fresh one. It comes from a short seed where that is fair, so that it can be replayed.
    #[cfg(feature = "os-rng")]
    Random,
    /// A second player gives it, in answer to the referee's first question.
    Asked,
}

impl Setup {
    /// A game of these rules, written in this palette.
    ///
    /// The key pegs have the names of the preset that the game is most like: exact and near in a
    /// game of `RGB` with repeats, bulls and cows in one of digits without, else black and white.
    ///
    /// # Errors
    /// Unless the palette [suits the rules](Palette::check).
    pub fn new(rules: Rules, palette: Palette) -> Result<Self, PaletteError> {
        palette.check(rules)?;
        Ok(Self::of_board(&Board::new(rules), palette))
    }

    /// A game over a list of words. The words set the pegs and the colours, and `rules` the rest.
    ///
    /// # Errors
    /// If the rules do not allow one of the words.
    pub fn of_words(rules: Rules, words: &Words) -> Result<Self, Problem> {
        let palette = words.palette();
        let builder = rules.to_builder().pegs(words.pegs()).colours(palette.colours());
        let rules = builder.build().map_err(Problem::usage)?;
        let setup = Self::of_board(&Board::new(rules), palette.clone());
        for word in words.codes() {
            let blame =
                |problem: Problem| problem.within(format!("the word {}", palette.display(word)));
            setup.check_code(word).map_err(blame)?;
        }
        Ok(Self { board: setup.board.among_checked(words.codes().collect()), ..setup })
    }

    /// The game that `board` is from. `palette` must suit its rules.
    pub(super) fn of_board(board: &Board, palette: Palette) -> Self {
        let rules = board.rules();
        let has_repeats = |rules: Rules| rules.repeats() == Repeats::Allowed;
        let alike = Preset::ALL.iter().filter(|preset| {
            preset.palette_for(rules) == palette
                && has_repeats(preset.rules()) == has_repeats(rules)
        });
        let likest = alike.min_by_key(|preset| preset.palette() != palette);
        Self {
            board: board.cleared(),
            palette: Arc::new(palette),
            keys: likest.map(|preset| preset.keys()).unwrap_or_default(),
            has_own_keys: false,
            is_evasive: false,
        }
    }

    /// Reads and writes feedback in the players' own names for the key pegs.
    #[must_use]
    pub fn with_keys(self, keys: Keys) -> Self {
        Self { keys, has_own_keys: true, ..self }
    }

    /// Makes the computer an [evasive](Game::evasive) codemaker.
    #[must_use]
    pub fn evasive(self) -> Self {
        Self { is_evasive: true, ..self }
    }

    /// Takes off the turn limit and the evasive codemaker, for turns that are only reported.
    #[must_use]
    pub fn open_ended(self) -> Self {
        Self { board: self.board.without_turn_limit(), is_evasive: false, ..self }
    }

    pub(super) fn without_evasion(self) -> Self {
        Self { is_evasive: false, ..self }
    }

    /// Changes rules that have no bearing on the palette, in a game with no list.
    pub(super) fn with_rules(self, rules: Rules) -> Self {
        Self { board: Board::new(rules), ..self }
    }

    /// Takes the list and the letters of `listed`, which has the same rules.
    pub(super) fn with_words_of(self, listed: Self) -> Self {
        Self { board: listed.board, palette: listed.palette, ..self }
    }

    /// The rules.
    pub fn rules(&self) -> Rules {
        self.board.rules()
    }

    /// An empty board, with the rules and any list of words.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// How the colours are written.
    pub fn palette(&self) -> &Palette {
        &self.palette
    }

    /// The names of the key pegs: the players' own, or else the game's.
    pub fn keys(&self) -> &Keys {
        &self.keys
    }

    /// Whether the computer is an evasive codemaker.
    pub fn is_evasive(&self) -> bool {
        self.is_evasive
    }

    /// A reader for this game.
    pub fn reader(&self) -> Reader<'_> {
        let reader = Reader::new(self.rules(), &self.palette);
        if self.has_own_keys { reader.with_keys(&self.keys) } else { reader }
    }

    /// The code that `secret` stands for, unless it has to be asked for.
    pub(super) fn code_of(&self, secret: Secret) -> Option<Code> {
        match secret {
            Secret::Seed(seed) => Some(match self.board.list() {
                Some(words) => Rng::seeded(seed).pick(words),
                None => Code::seeded(self.rules(), seed),
            }),
            Secret::Code(code) => Some(code),
            #[cfg(feature = "os-rng")]
            Secret::Random => self.code_of(self.fixed(secret)),
            Secret::Asked => None,
        }
    }

    /// Draws a random secret. Any other stays as it is.
    pub(super) fn fixed(&self, secret: Secret) -> Secret {
        match secret {
            #[cfg(feature = "os-rng")]
            Secret::Random if self.rules().suits_seeds() || self.board.list().is_some() => {
                Secret::Seed(crate::game::short_seed(self.rules()))
            }
            #[cfg(feature = "os-rng")]
            Secret::Random => Secret::Code(Code::random(self.rules())),
            _ => secret,
        }
    }

    /// A new game that starts with `secret`, which the board must admit.
    pub(super) fn game(&self, secret: Code) -> Game {
        let game = Game::on_board(self.board.clone(), secret);
        if self.is_evasive { game.evasive() } else { game }
    }
}

impl From<Preset> for Setup {
    fn from(preset: Preset) -> Self {
        Self::of_board(&Board::new(preset.rules()), preset.palette())
    }
}

/// It shows neither the code nor the seed.
impl fmt::Debug for Secret {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Secret").finish_non_exhaustive()
    }
}
