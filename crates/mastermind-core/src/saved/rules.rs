//! The stored form of `Rules`. A game with no variant rule has the four fields of version 1.
//!
//! In text, a game with any variant has a field for each. A binary format knows fields only by
//! their place, and could not tell whether more follow. There the names of the variants join that
//! of the repeat rule, as in `allowed+blanks+hard`.

use alloc::format;
use alloc::string::{String, ToString};

use serde::de::Error;
use serde::ser::SerializeStruct;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::bounded::Text;
use super::null::{read_limit, write_limit};
use super::strict::{Lenient, strictly};
use crate::game::{Repeats, Rules, RulesBuilder};
use crate::notation::Quoted;

struct Variant {
    name: &'static str,
    is_on: fn(Rules) -> bool,
    set: fn(RulesBuilder, bool) -> RulesBuilder,
}

const VARIANTS: [Variant; 4] = [
    Variant { name: "blanks", is_on: Rules::blanks, set: RulesBuilder::blanks },
    Variant { name: "black_only", is_on: Rules::black_only, set: RulesBuilder::black_only },
    Variant {
        name: "no_leading_zero",
        is_on: Rules::no_leading_zero,
        set: RulesBuilder::no_leading_zero,
    },
    Variant { name: "hard", is_on: Rules::hard, set: RulesBuilder::hard },
];

/// The names of the variants that `rules` use.
pub(super) fn variants(rules: Rules) -> impl Iterator<Item = &'static str> {
    VARIANTS.iter().filter(move |variant| (variant.is_on)(rules)).map(|variant| variant.name)
}

impl Serialize for Rules {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut repeats = self.repeats().to_string();
        let mut own_fields: &[Variant] = &[];
        if !serializer.is_human_readable() {
            repeats.extend(variants(*self).flat_map(|name| ["+", name]));
        } else if variants(*self).next().is_some() {
            own_fields = &VARIANTS;
        }
        let mut fields = serializer.serialize_struct("RulesForm", 4 + own_fields.len())?;
        fields.serialize_field("pegs", &self.pegs())?;
        fields.serialize_field("colours", &self.colours())?;
        write_limit(&mut fields, "max_turns", self.max_turns())?;
        fields.serialize_field("repeats", &repeats)?;
        for variant in own_fields {
            fields.serialize_field(variant.name, &(variant.is_on)(*self))?;
        }
        fields.end()
    }
}

impl<'de> Deserialize<'de> for Rules {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        strictly(deserializer).map(|Lenient(rules)| rules)
    }
}

impl<'de> Deserialize<'de> for Lenient<Rules> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let loaded = if deserializer.is_human_readable() {
            TextForm::deserialize(deserializer)?.load()
        } else {
            BinaryForm::deserialize(deserializer)?.load(Rules::builder())
        };
        loaded.map(Lenient).map_err(Error::custom)
    }
}

#[derive(Deserialize)]
#[serde(rename = "RulesForm", expecting = "rules")]
struct BinaryForm {
    pegs: usize,
    colours: usize,
    #[serde(deserialize_with = "read_limit")]
    max_turns: Option<usize>,
    repeats: Text,
}

impl BinaryForm {
    fn load(self, mut builder: RulesBuilder) -> Result<Rules, String> {
        let mut names = self.repeats.0.split('+');
        let repeats = names.next().unwrap_or_default().parse::<Repeats>();
        builder = builder.repeats(repeats.map_err(|error| error.to_string())?);
        for name in names {
            let variant = VARIANTS.iter().find(|variant| variant.name == name);
            let variant = variant.ok_or_else(|| format!("there is no rule {}", Quoted(name)))?;
            builder = (variant.set)(builder, true);
        }
        builder = match self.max_turns {
            Some(turns) => builder.turns(turns),
            None => builder.unlimited_turns(),
        };
        builder.pegs(self.pegs).colours(self.colours).build().map_err(|error| error.to_string())
    }
}

#[derive(Deserialize)]
#[serde(rename = "RulesForm", expecting = "rules")]
struct TextForm {
    pegs: usize,
    colours: usize,
    #[serde(deserialize_with = "read_limit")]
    max_turns: Option<usize>,
    repeats: Text,
    #[serde(default)]
    blanks: bool,
    #[serde(default)]
    black_only: bool,
    #[serde(default)]
    no_leading_zero: bool,
    #[serde(default)]
    hard: bool,
}

impl TextForm {
    fn load(self) -> Result<Rules, String> {
        let Self { pegs, colours, max_turns, repeats, .. } = self;
        let builder = Rules::builder().blanks(self.blanks).black_only(self.black_only);
        let builder = builder.no_leading_zero(self.no_leading_zero).hard(self.hard);
        BinaryForm { pegs, colours, max_turns, repeats }.load(builder)
    }
}
