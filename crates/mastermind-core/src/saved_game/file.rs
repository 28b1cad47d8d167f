//! The file of a game of any kind, as `docs/formats.md` gives it.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;
use core::marker::PhantomData;

use serde::de::value::MapAccessDeserializer;
use serde::de::{Error, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::bare::GameForm;
use super::details::Details;
use super::obfuscate::{deobfuscate_secret, deobfuscate_seed, obfuscate_secret, obfuscate_seed};
use super::old_versions;
use crate::game::{Board, Code, Game, Rules};
use crate::notation::Palette;
use crate::saved::{
    Format, FormatName, Lenient, Text, TextOnly, Version, WrittenTurn, read_words, shorten,
    strictly, write_words,
};

/// All that a file holds. Each part is sound by itself; whoever opens it checks that they agree.
pub(crate) struct Contents {
    pub board: Board,
    pub palette: Palette,
    /// There is none while it is unknown: at a real board, or before the codemaker has given it.
    pub secret: Option<Code>,
    pub resigned: bool,
    /// All the help that was given, of which `details` may know only a part.
    pub hints: u32,
    pub evasive: bool,
    /// The seed of the secret, the puzzle or the match, if it has one.
    pub seed: Option<u64>,
    pub details: Details,
}

impl Contents {
    /// Plays the turns again, and refuses whatever live play would.
    pub fn game(&self) -> Result<Game, String> {
        let form = GameForm {
            board: self.board.clone(),
            secret: self.secret.ok_or("it has no secret")?,
            resigned: self.resigned,
            evasive: TextOnly(self.evasive),
        };
        form.replay()
    }
}

impl Format for Contents {
    const NAME: &str = "mastermind-game";
    const NEWEST: u64 = 4;
}

/// The fields from `evasive` on are missing from older versions.
#[derive(Serialize, Deserialize)]
#[serde(rename = "Form")]
struct Fields {
    format: FormatName<Contents>,
    version: Version<Contents>,
    rules: Lenient<Rules>,
    palette: Lenient<Palette>,
    secret: Option<Text>,
    turns: Vec<WrittenTurn>,
    resigned: bool,
    hints: u32,
    #[serde(default)]
    evasive: bool,
    seed: Option<Text>,
    game: Option<Details>,
    words: Option<Vec<Text>>,
}

/// The names of [`Fields`], in order.
const NAMES: &[&str] = &[
    "format", "version", "rules", "palette", "secret", "turns", "resigned", "hints", "evasive",
    "seed", "game", "words",
];

impl Serialize for Contents {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self { board, palette, .. } = self;
        let fields = Fields {
            format: FormatName(PhantomData),
            version: Version::of(Self::NEWEST),
            rules: Lenient(board.rules()),
            palette: Lenient(palette.clone()),
            secret: self.secret.map(obfuscate_secret).map(Text),
            turns: WrittenTurn::write_all(board, palette),
            resigned: self.resigned,
            hints: self.hints,
            evasive: self.evasive,
            seed: self.seed.map(obfuscate_seed).map(Text),
            game: Some(self.details.clone()),
            words: board.list().map(|list| write_words(list.iter().copied(), palette)),
        };
        fields.serialize(serializer)
    }
}

/// An unknown field is refused, since the next save would drop it.
impl<'de> Deserialize<'de> for Contents {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let is_text = deserializer.is_human_readable();
        let AnyVersion(fields) = strictly(deserializer).map_err(shorten)?;
        fields.load(is_text).map_err(Error::custom)
    }
}

impl Fields {
    fn load(self, is_text: bool) -> Result<Contents, String> {
        let Lenient(rules) = self.rules;
        let Lenient(mut palette) = self.palette;
        self.version.check(rules, &palette)?;
        let mut evasive = self.evasive;
        if self.version.number() <= old_versions::LAST {
            let has_new_fields = self.seed.is_some() || self.game.is_some() || self.words.is_some();
            let flag = is_text.then_some(evasive);
            evasive = old_versions::is_evasive(self.version.number(), flag, has_new_fields)?;
        } else if self.game.is_none() {
            return Err("missing field `game`".into());
        }
        let mut board = WrittenTurn::read_all(self.turns, rules, &palette)?;
        if let Some(words) = self.words {
            palette = palette.for_words(false);
            let listed = board.among(read_words(&words, &palette)?);
            board = listed.map_err(|error| format!("the list: {}", error.display(&palette)))?;
        }
        let secret =
            self.secret.map(|text| deobfuscate_secret(&text.0).ok_or("the secret is damaged"));
        let seed = self.seed.map(|text| deobfuscate_seed(&text.0).ok_or("the seed is damaged"));
        Ok(Contents {
            board,
            palette,
            secret: secret.transpose()?,
            resigned: self.resigned,
            hints: self.hints,
            evasive,
            seed: seed.transpose()?,
            details: self.game.unwrap_or_default(),
        })
    }
}

/// Reads the fields of any version. Where they are known only by their place, as in most binary
/// formats, the version says which of them follow.
struct AnyVersion(Fields);

impl<'de> Deserialize<'de> for AnyVersion {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_struct("Form", NAMES, FieldsReader).map(Self)
    }
}

struct FieldsReader;

impl<'de> Visitor<'de> for FieldsReader {
    type Value = Fields;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a saved game")
    }

    fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<Fields, A::Error> {
        Fields::deserialize(MapAccessDeserializer::new(map))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut values: A) -> Result<Fields, A::Error> {
        let values = &mut values;
        let format = next(values)?;
        let version: Version<_> = next(values)?;
        let is_old = version.number() <= old_versions::LAST;
        Ok(Fields {
            format,
            version,
            rules: next(values)?,
            palette: next(values)?,
            secret: if is_old { Some(next(values)?) } else { next(values)? },
            turns: next(values)?,
            resigned: next(values)?,
            hints: next(values)?,
            evasive: if is_old { false } else { next(values)? },
            seed: if is_old { None } else { next(values)? },
            game: if is_old { None } else { next(values)? },
            words: if is_old { None } else { next(values)? },
        })
    }
}

fn next<'de, T: Deserialize<'de>, A: SeqAccess<'de>>(values: &mut A) -> Result<T, A::Error> {
    values.next_element()?.ok_or_else(|| Error::custom("the saved game is cut short"))
}
