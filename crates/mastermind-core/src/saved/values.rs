//! Each type is stored as a plain form, and loaded through its own constructor.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::game::{Board, Code, Colour, Feedback, Game, Guess, Repeats, Rules, Turn};
use crate::notation::{Palette, PaletteError, Preset};

/// Implements both traits for `$type`, given the ways to its form and back.
macro_rules! stored_as {
    ($type:ty, $form:ty, $store:expr, $load:expr) => {
        impl Serialize for $type {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                let store: fn(&Self) -> $form = $store;
                store(self).serialize(serializer)
            }
        }

        impl<'de> Deserialize<'de> for $type {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let load: fn($form) -> Result<Self, _> = $load;
                load(Deserialize::deserialize(deserializer)?).map_err(D::Error::custom)
            }
        }
    };
}

stored_as!(Colour, usize, |colour| colour.index(), |index| {
    Colour::new(index).ok_or_else(|| format!("there is no colour with index {index}"))
});
stored_as!(Code, Vec<Colour>, |code| code.iter().collect(), Code::new);
stored_as!(Guess, Vec<Colour>, |guess| guess.iter().collect(), Guess::new);
stored_as!(Repeats, String, ToString::to_string, |name| name.parse());
stored_as!(Preset, String, ToString::to_string, |name| name.parse());

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "feedback")]
struct FeedbackForm {
    black: usize,
    white: usize,
}

stored_as!(
    Feedback,
    FeedbackForm,
    |feedback| FeedbackForm { black: feedback.black(), white: feedback.white() },
    |form| Feedback::new(form.black, form.white)
);

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "rules")]
struct RulesForm {
    pegs: usize,
    colours: usize,
    /// Naming the reader makes the field required: a lost limit must not pass for no limit.
    #[serde(deserialize_with = "Option::deserialize")]
    max_turns: Option<usize>,
    repeats: Repeats,
}

stored_as!(
    Rules,
    RulesForm,
    |rules| RulesForm {
        pegs: rules.pegs(),
        colours: rules.colours(),
        max_turns: rules.max_turns(),
        repeats: rules.repeats(),
    },
    |form| {
        let draft = Rules::builder().pegs(form.pegs).colours(form.colours).repeats(form.repeats);
        form.max_turns.map_or(draft.unlimited_turns(), |turns| draft.turns(turns)).build()
    }
);

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a palette")]
struct PaletteForm {
    symbols: Vec<String>,
    named: bool,
}

stored_as!(
    Palette,
    PaletteForm,
    |palette| PaletteForm {
        symbols: palette.iter().map(|(_, symbol)| symbol.into()).collect(),
        named: palette.name(Colour::at(0)).is_some(),
    },
    |form| {
        let plain = Palette::from_symbols(form.symbols).map_err(|error| error.to_string())?;
        if !form.named {
            return Ok(plain);
        }
        let rules = Rules::builder().colours(plain.colours()).build().ok();
        let named = rules.and_then(|rules| Palette::named(rules).ok());
        named
            .filter(|named| named.iter().eq(plain.iter()))
            .ok_or(format!("{plain} are not the named colours"))
    }
);

pub(crate) fn check_size(palette: &Palette, rules: Rules) -> Result<(), PaletteError> {
    let (symbols, colours) = (palette.colours(), rules.colours());
    if symbols == colours { Ok(()) } else { Err(PaletteError::WrongSize { symbols, colours }) }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a turn")]
pub(crate) struct TurnForm<G> {
    guess: G,
    black: usize,
    white: usize,
}

impl<G> TurnForm<G> {
    fn new(guess: G, turn: Turn) -> Self {
        Self { guess, black: turn.feedback().black(), white: turn.feedback().white() }
    }

    fn push(&self, guess: Guess, board: &mut Board) -> Result<(), crate::BoardError> {
        board.push(guess, board.rules().feedback(self.black, Some(self.white))?)
    }
}

/// A turn with its guess in the symbols of a palette.
pub(crate) type WrittenTurn = TurnForm<String>;

impl WrittenTurn {
    pub fn write_all(board: &Board, palette: &Palette) -> Vec<Self> {
        board
            .turns()
            .map(|turn| Self::new(palette.display(turn.guess()).to_string(), turn))
            .collect()
    }

    pub fn read_all(turns: &[Self], rules: Rules, palette: &Palette) -> Result<Board, String> {
        check_size(palette, rules).map_err(|error| error.to_string())?;
        let mut board = Board::new(rules);
        for (number, turn) in (1..).zip(turns) {
            let guess = palette
                .parse_guess(&turn.guess)
                .map_err(|error| format!("turn {number}: {error}"))?;
            turn.push(guess, &mut board)
                .map_err(|error| format!("turn {number}: {}", error.display(palette)))?;
        }
        Ok(board)
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a board")]
struct BoardForm {
    rules: Rules,
    turns: Vec<TurnForm<Guess>>,
}

stored_as!(
    Board,
    BoardForm,
    |board| BoardForm {
        rules: board.rules(),
        turns: board.turns().map(|turn| TurnForm::new(turn.guess(), turn)).collect(),
    },
    |form| {
        let mut board = Board::new(form.rules);
        for (number, turn) in (1..).zip(form.turns) {
            turn.push(turn.guess, &mut board).map_err(|error| format!("turn {number}: {error}"))?;
        }
        Ok::<_, String>(board)
    }
);

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a game")]
struct GameForm {
    board: Board,
    secret: Code,
    resigned: bool,
}

stored_as!(
    Game,
    GameForm,
    |game| GameForm {
        board: game.board().clone(),
        secret: game.reveal_secret(),
        resigned: game.status() == crate::Status::Resigned,
    },
    |form| replay(&form.board, form.secret, form.resigned)
);

/// Plays the turns again. No message tells anything of the secret.
pub(super) fn replay(board: &Board, secret: Code, resigned: bool) -> Result<Game, String> {
    let mut game = Game::new(board.rules(), secret).map_err(|_| "the secret breaks the rules")?;
    for turn in board.turns() {
        if game.guess(turn.guess()) != Ok(turn.feedback()) {
            return Err(format!("turn {}: the feedback does not match the secret", turn.number()));
        }
    }
    if resigned && game.is_over() {
        return Err("it was resigned after it had ended".into());
    }
    if resigned {
        game.resign();
    }
    Ok(game)
}
