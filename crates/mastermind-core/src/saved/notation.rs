//! The stored forms of names for key pegs and of lists of words.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::bounded::Text;
use super::strict::{Lenient, strictly};
use super::values::stored_as;
use crate::game::{Code, Rules};
#[cfg(feature = "reader")]
use crate::notation::Words;
use crate::notation::{Keys, KeysError, Palette, Reader};

#[derive(Serialize, Deserialize)]
#[serde(expecting = "names for key pegs")]
struct KeysForm {
    black: Text,
    white: Text,
    none: Option<Text>,
    plurals: bool,
}

stored_as!(
    Keys,
    KeysForm,
    |keys| KeysForm {
        black: Text::of(keys.black()),
        white: Text::of(keys.white()),
        none: keys.none().map(Text::of),
        plurals: keys.has_plurals(),
    },
    |form| {
        let mut keys = Keys::new(&form.black.0, &form.white.0)?;
        if let Some(none) = form.none {
            keys = keys.with_none(&none.0)?;
        }
        Ok::<_, KeysError>(if form.plurals { keys.with_plurals() } else { keys })
    }
);

#[cfg(feature = "reader")]
#[derive(Serialize, Deserialize)]
#[serde(expecting = "a list of words")]
struct WordsForm {
    palette: Palette,
    words: Vec<Text>,
}

#[cfg(feature = "reader")]
stored_as!(
    Words,
    WordsForm,
    |words| WordsForm {
        palette: words.palette().clone(),
        words: write_words(words.codes(), words.palette()),
    },
    |form| {
        let codes = read_words(&form.words, &form.palette)?;
        let words = Words::of_codes(form.palette.for_words(false), codes);
        words.ok_or_else(|| String::from("a list needs words, all of one length"))
    }
);

pub(crate) fn write_words(codes: impl Iterator<Item = Code>, palette: &Palette) -> Vec<Text> {
    codes.map(|code| Text::of(palette.display(code))).collect()
}

pub(crate) fn read_words(words: &[Text], palette: &Palette) -> Result<Vec<Code>, String> {
    // The rules only say whether a row may have blanks, which no word has.
    let reader = Reader::new(Rules::default(), palette);
    let codes = words.iter().map(|word| reader.parse_code(&word.0));
    codes.collect::<Result<_, _>>().map_err(|error| format!("the list: {error}"))
}
