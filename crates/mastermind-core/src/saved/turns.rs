//! The stored forms of feedback and of turns. Each ends with the two counts.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use serde::de::Error;
use serde::ser::SerializeStruct;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::bounded::Text;
use super::null::{read_white, write_white};
use super::strict::strictly;
use crate::game::{Board, BoardError, Feedback, Guess, Rules, Turn};
use crate::notation::{Palette, Reader};

/// Writes a struct of `len` fields: those that `lead` writes, and then the two counts.
fn write_with_counts<S: Serializer>(
    serializer: S,
    (name, len): (&'static str, usize),
    (black, white): (usize, Option<usize>),
    lead: impl FnOnce(&mut S::SerializeStruct) -> Result<(), S::Error>,
) -> Result<S::Ok, S::Error> {
    let is_text = serializer.is_human_readable();
    let mut fields = serializer.serialize_struct(name, len)?;
    lead(&mut fields)?;
    fields.serialize_field("black", &black)?;
    write_white(&mut fields, white, is_text)?;
    fields.end()
}

fn counts(feedback: Feedback) -> (usize, Option<usize>) {
    (feedback.black(), feedback.told_white())
}

#[derive(Deserialize)]
#[serde(expecting = "feedback")]
struct FeedbackForm {
    black: usize,
    #[serde(deserialize_with = "read_white")]
    white: Option<usize>,
}

impl Serialize for Feedback {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        write_with_counts(serializer, ("FeedbackForm", 2), counts(*self), |_| Ok(()))
    }
}

impl<'de> Deserialize<'de> for Feedback {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let FeedbackForm { black, white } = strictly(deserializer)?;
        white
            .map_or(Self::black_only(black), |white| Self::new(black, white))
            .map_err(Error::custom)
    }
}

/// A turn on its own, which has no board to give it a number.
#[derive(Deserialize)]
#[serde(rename = "Turn", expecting = "a turn")]
struct NumberedForm {
    number: core::num::NonZeroUsize,
    guess: Guess,
    black: usize,
    #[serde(deserialize_with = "read_white")]
    white: Option<usize>,
}

impl Serialize for Turn {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        write_with_counts(serializer, ("Turn", 4), counts(self.feedback()), |fields| {
            fields.serialize_field("number", &self.number())?;
            fields.serialize_field("guess", &self.guess())
        })
    }
}

impl<'de> Deserialize<'de> for Turn {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let NumberedForm { number, guess, black, white } = strictly(deserializer)?;
        let rules = Rules::builder().pegs(guess.pegs()).black_only(white.is_none()).build();
        let feedback =
            rules.map_err(Error::custom)?.feedback(black, white).map_err(Error::custom)?;
        Ok(Self::new(number.get(), guess, feedback))
    }
}

/// A turn in the list of a board.
#[derive(Deserialize)]
#[serde(expecting = "a turn")]
pub(crate) struct TurnForm<G> {
    pub(super) guess: G,
    black: usize,
    #[serde(deserialize_with = "read_white")]
    white: Option<usize>,
}

impl<G: Serialize> Serialize for TurnForm<G> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        write_with_counts(serializer, ("TurnForm", 3), (self.black, self.white), |fields| {
            fields.serialize_field("guess", &self.guess)
        })
    }
}

impl<G> TurnForm<G> {
    pub(super) fn new(guess: G, turn: Turn) -> Self {
        let (black, white) = counts(turn.feedback());
        Self { guess, black, white }
    }

    pub(super) fn push(&self, guess: Guess, board: &mut Board) -> Result<(), BoardError> {
        board.push(guess, board.rules().feedback(self.black, self.white)?)
    }
}

/// A turn with its guess in the symbols of a palette.
pub(crate) type WrittenTurn = TurnForm<Text>;

impl WrittenTurn {
    pub fn write_all(board: &Board, palette: &Palette) -> Vec<Self> {
        board.turns().map(|turn| Self::new(Text::of(palette.display(turn.guess())), turn)).collect()
    }

    pub fn read_all(turns: Vec<Self>, rules: Rules, palette: &Palette) -> Result<Board, String> {
        palette.check(rules).map_err(|error| error.to_string())?;
        let mut board = Board::new(rules);
        for (number, turn) in (1..).zip(turns) {
            let guess = Reader::new(rules, palette)
                .parse_guess(&turn.guess.0)
                .map_err(|error| format!("turn {number}: {error}"))?;
            turn.push(guess, &mut board)
                .map_err(|error| format!("turn {number}: {}", error.display(palette)))?;
        }
        Ok(board)
    }
}
