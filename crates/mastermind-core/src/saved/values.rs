//! Each type is stored as a plain form, and loaded through its own constructor.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::bounded::{Bounded, Text};
use super::strict::{Lenient, strictly};
use super::text_only::TextOnly;
use super::turns::TurnForm;
use crate::daily::Day;
use crate::game::{Board, Code, Colour, Guess, MAX_COLOURS, MAX_PEGS, Repeats, Rules, Status};
use crate::matches::Match;
use crate::notation::{Palette, Preset, Quoted};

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
                strictly(deserializer).map(|Lenient(value)| value)
            }
        }

        impl<'de> Deserialize<'de> for Lenient<$type> {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let load: fn($form) -> Result<$type, _> = $load;
                load(Deserialize::deserialize(deserializer)?).map(Lenient).map_err(D::Error::custom)
            }
        }
    };
}
pub(crate) use stored_as;

/// The index under which the blank is stored. It is well apart from the colours, so that there is
/// room for more of them.
const BLANK: usize = 255;

stored_as!(
    Colour,
    usize,
    |&colour| if colour == Colour::BLANK { BLANK } else { colour.index() },
    |index| {
        let colour = if index == BLANK { Some(Colour::BLANK) } else { Colour::new(index) };
        colour.ok_or_else(|| format!("there is no colour with index {index}"))
    }
);

type RowForm = Bounded<Colour, MAX_PEGS>;

stored_as!(Code, RowForm, |code| Bounded(code.iter().collect()), |row| Code::new(row.0));
stored_as!(Guess, RowForm, |guess| Bounded(guess.iter().collect()), |row| Guess::new(row.0));
stored_as!(Repeats, Text, |repeats| Text::of(repeats), |name| name.0.parse());
stored_as!(Preset, Text, |preset| Text::of(preset), |name| name.0.parse());

fn status_name(status: Status) -> &'static str {
    match status {
        Status::InProgress => "in-progress",
        Status::Won => "won",
        Status::Lost => "lost",
        Status::Resigned => "resigned",
    }
}

stored_as!(Status, Text, |&status| Text::of(status_name(status)), |name| {
    let mut all = [Status::InProgress, Status::Won, Status::Lost, Status::Resigned].into_iter();
    all.find(|&status| status_name(status) == name.0)
        .ok_or_else(|| format!("{} is not the status of a game", Quoted(&name.0)))
});

#[derive(Serialize, Deserialize)]
#[serde(expecting = "a palette")]
struct PaletteForm {
    symbols: Bounded<Text, MAX_COLOURS>,
    named: bool,
}

stored_as!(
    Palette,
    PaletteForm,
    |palette| PaletteForm {
        symbols: Bounded(palette.iter().map(|(_, symbol)| Text::of(symbol)).collect()),
        named: palette.name(Colour::at(0)).is_some(),
    },
    |form| {
        let symbols = form.symbols.0.into_iter().map(|symbol| symbol.0);
        let plain = Palette::from_symbols(symbols).map_err(|error| error.to_string())?;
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

#[derive(Serialize, Deserialize)]
#[serde(expecting = "a board")]
struct BoardForm {
    rules: Rules,
    turns: Vec<TurnForm<Guess>>,
    #[serde(default, skip_serializing_if = "TextOnly::is_default")]
    list: TextOnly<Option<Vec<Code>>>,
}

stored_as!(
    Board,
    BoardForm,
    |board| BoardForm {
        rules: board.rules(),
        turns: board.turns().map(|turn| TurnForm::new(turn.guess(), turn)).collect(),
        list: TextOnly(board.list().map(Vec::from)),
    },
    |form| {
        let mut board = Board::new(form.rules);
        if let Some(list) = form.list.0 {
            board = board.among(list).map_err(|error| format!("the list: {error}"))?;
        }
        for (number, turn) in (1..).zip(form.turns) {
            turn.push(turn.guess, &mut board).map_err(|error| format!("turn {number}: {error}"))?;
        }
        Ok::<_, String>(board)
    }
);

stored_as!(Day, Text, |day| Text::of(day), |text| text.0.parse());

#[derive(Serialize, Deserialize)]
#[serde(expecting = "a match")]
struct MatchForm {
    rounds: usize,
    points: [u64; 2],
}

stored_as!(
    Match,
    MatchForm,
    |score| MatchForm { rounds: score.rounds(), points: score.points() },
    |MatchForm { rounds, points }| Match::resumed(rounds, points)
        .ok_or_else(|| format!("no match has the points {points:?} after round {rounds}"))
);
