//! The symbols of a game's colours.

use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::hash::{Hash, Hasher};
use core::str::FromStr;

use super::errors::PaletteError;
use super::text::{MAX_SYMBOL_CHARS, excerpt, fold, is_separator};
use super::unicode::{characters, is_unseen, normalised, without_accents};
use crate::game::{Colour, Rules};

/// The symbol of each named colour, then its other spellings, the name first.
const NAMED: [(&str, &[&str]); 8] = [
    ("R", &["red", "🔴", "🟥"]),
    ("G", &["green", "🟢", "🟩"]),
    ("B", &["blue", "🔵", "🟦"]),
    ("Y", &["yellow", "🟡", "🟨"]),
    ("O", &["orange", "🟠", "🟧"]),
    ("P", &["purple", "🟣", "🟪"]),
    ("C", &["cyan"]),
    ("M", &["magenta"]),
];

const LETTERS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ012345";

/// How an empty hole is written.
pub(super) const BLANK: &str = "_";

/// How colours are written and read.
///
/// Case never matters. Spaces and punctuation only separate, and are needed only where symbols
/// could run together in two ways. A long symbol may be cut short, if no other starts that way.
///
/// ```
/// use mastermind_core::{Palette, Reader, Rules};
///
/// let rules = Rules::builder().pegs(2).colours(3).build()?;
/// let fruit: Palette = "fig,lime,pear".parse()?;
/// let guess = Reader::new(rules, &fruit).parse_guess("PEAR+fig")?;
/// assert_eq!(fruit.display(guess).to_string(), "pear fig");
/// assert_eq!(Palette::for_rules(rules).display(guess).to_string(), "BR");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Palette {
    symbols: Vec<String>,
    /// The symbols, normalised and without case.
    folded: Vec<String>,
    /// The characters that are not normalised in this game, which tells `A` from `Ａ`, say.
    kept: String,
    named: bool,
    /// It changes only messages and what else is read, so it is neither compared nor stored.
    rows: Rows,
}

/// What the rows of a game are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(not(any(feature = "reader", feature = "serde")), expect(dead_code))]
enum Rows {
    Pegs,
    Words,
    /// Words of which none has an accent, so that any in a guess are left off.
    PlainWords {
        /// Whether the list had accents, which would have made too many letters.
        had_accents: bool,
    },
}

impl PartialEq for Palette {
    fn eq(&self, other: &Self) -> bool {
        (&self.symbols, self.named) == (&other.symbols, other.named)
    }
}

impl Eq for Palette {}

impl Hash for Palette {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (&self.symbols, self.named).hash(state);
    }
}

impl Palette {
    /// The usual palette for these rules: [`named`](Palette::named) colours if there are at most
    /// 8, and [`letters`](Palette::letters) if there are more.
    pub fn for_rules(rules: Rules) -> Self {
        Self::named(rules).unwrap_or_else(|_| Self::letters(rules))
    }

    /// Red, green, blue, yellow, orange, purple, cyan and magenta, as many as the rules need.
    /// They are written by initial, and read by initial, name or emoji.
    ///
    /// # Errors
    /// If the rules have more than 8 colours.
    pub fn named(rules: Rules) -> Result<Self, PaletteError> {
        let named =
            NAMED.get(..rules.colours()).ok_or(PaletteError::TooFewNames(rules.colours()))?;
        Ok(Self { named: true, ..Self::trusted(named.iter().map(|(symbol, _)| symbol)) })
    }

    /// A to Z, then digits from 0.
    pub fn letters(rules: Rules) -> Self {
        Self::trusted(LETTERS.chars().take(rules.colours()))
    }

    /// Numbers from 1, or 0 to 9 if there are exactly 10 colours.
    pub fn digits(rules: Rules) -> Self {
        let first = usize::from(rules.colours() != 10);
        Self::trusted((first..).take(rules.colours()))
    }

    /// A palette of your own, with one symbol for each colour.
    ///
    /// # Errors
    /// Unless there are 1 to 32 symbols, each of 1 to 16 visible characters with no space or
    /// punctuation, which differ by more than case. `_` is a symbol too.
    pub fn from_symbols<S: AsRef<str>>(
        symbols: impl IntoIterator<Item = S>,
    ) -> Result<Self, PaletteError> {
        let symbols = Vec::from_iter(symbols.into_iter().take(Rules::MAX_COLOURS + 1));
        let symbols = Vec::from_iter(symbols.iter().map(S::as_ref));
        match symbols.len() {
            0 => return Err(PaletteError::Empty),
            1..=Rules::MAX_COLOURS => symbols.iter().copied().try_for_each(check_symbol)?,
            _ => return Err(PaletteError::TooMany),
        }
        let mut palette = Self::trusted(symbols.iter());
        // Normalising must not turn a symbol into another, or into several, as it would `ﬁ`.
        let grows = |(plain, symbol): (&String, &&str)| {
            plain.chars().count() > symbol.chars().count() || check_symbol(plain).is_err()
        };
        if palette.twins().is_some() || palette.folded.iter().zip(&symbols).any(grows) {
            let all = symbols.concat();
            palette.kept = [all.to_uppercase(), all.to_lowercase(), all].concat();
            palette.folded = symbols.iter().map(|symbol| fold(symbol)).collect();
        }
        palette.twins().map_or(Ok(palette), Err)
    }

    /// Checks that this palette can write a game with these rules.
    ///
    /// ```
    /// use mastermind_core::Preset;
    ///
    /// assert!(Preset::Rgb.palette().check(Preset::Classic.rules()).is_err());
    /// ```
    ///
    /// # Errors
    /// If they differ in their number of colours, or `_` would be both a colour and a blank.
    pub fn check(&self, rules: Rules) -> Result<(), PaletteError> {
        let symbols = self.colours();
        let colours = rules.colours();
        if symbols != colours {
            Err(PaletteError::WrongSize { symbols, colours })
        } else if rules.blanks() && self.colour(BLANK).is_some() {
            Err(PaletteError::BlankIsSymbol)
        } else {
            Ok(())
        }
    }

    /// The number of colours.
    #[doc(alias = "colors")]
    pub fn colours(&self) -> usize {
        self.symbols.len()
    }

    /// Each colour with its symbol, lowest first.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = (Colour, &str)> + Clone {
        self.symbols.iter().enumerate().map(|(index, symbol)| (Colour::at(index), symbol.as_str()))
    }

    /// How `colour` is written, if the palette has it. A [blank](Colour::BLANK) is `_`.
    pub fn symbol(&self, colour: Colour) -> Option<&str> {
        let symbol = self.symbols.get(colour.index()).map(String::as_str);
        symbol.or((colour == Colour::BLANK).then_some(BLANK))
    }

    /// The colour that has this symbol or name, in any case.
    ///
    /// ```
    /// let palette = mastermind_core::Preset::Classic.palette();
    /// assert_eq!(palette.colour("g").and_then(|green| palette.name(green)), Some("green"));
    /// assert_eq!(palette.colour("gg"), None);
    /// ```
    #[doc(alias = "color")]
    pub fn colour(&self, text: &str) -> Option<Colour> {
        let folded = self.spelling(&self.normalised(text));
        self.spellings().find(|&(_, spelling)| spelling == folded).map(|(colour, _)| colour)
    }

    /// The name of `colour`, such as "red", if this is the [`named`](Palette::named) palette and
    /// has it.
    pub fn name(&self, colour: Colour) -> Option<&str> {
        self.symbol(colour).and(self.aliases(colour).first().copied())
    }

    /// What messages call one place of a row: "digit" among the digits 0 to 9, "letter" in
    /// a list of words, and otherwise "peg". Each takes an s in the plural.
    ///
    /// ```
    /// use mastermind_core::Preset;
    ///
    /// assert_eq!(Preset::Classic.palette().peg_noun(), "peg");
    /// assert_eq!(Preset::Lock.palette().peg_noun(), "digit");
    /// ```
    pub fn peg_noun(&self) -> &str {
        self.own_noun().unwrap_or("peg")
    }

    /// What messages call the thing that fills a place: "digit", "letter", or otherwise "colour".
    #[doc(alias = "color_noun")]
    pub fn colour_noun(&self) -> &str {
        self.own_noun().unwrap_or("colour")
    }

    /// Whether these are the letters of a list of words whose accents were left off, since it
    /// would have had more than 32 letters with them.
    pub fn has_lost_accents(&self) -> bool {
        self.rows == Rows::PlainWords { had_accents: true }
    }

    fn own_noun(&self) -> Option<&'static str> {
        let are_digits = self.symbols.iter().eq("0123456789".split_inclusive(|_| true));
        are_digits.then_some("digit").or((self.rows != Rows::Pegs).then_some("letter"))
    }

    /// `text` with each character in its plainest form, but for those that this game tells apart.
    pub(super) fn normalised(&self, text: &str) -> String {
        normalised(text, &self.kept)
    }

    /// A normalised `word` as it is compared with the [`spellings`](Palette::spellings).
    pub(super) fn spelling(&self, word: &str) -> String {
        let is_plain = matches!(self.rows, Rows::PlainWords { .. });
        if is_plain { without_accents(&fold(word)) } else { fold(word) }
    }

    /// Every way to write every colour, without case.
    pub(super) fn spellings(&self) -> impl Iterator<Item = (Colour, &str)> {
        self.folded.iter().enumerate().flat_map(|(index, symbol)| {
            let colour = Colour::at(index);
            let aliases = self.aliases(colour).iter().copied();
            core::iter::once(symbol.as_str()).chain(aliases).map(move |text| (colour, text))
        })
    }

    /// The colours whose symbols start with `prefix`, which has no case.
    pub(super) fn starting_with(&self, prefix: &str) -> impl Iterator<Item = Colour> {
        let starts = move |&index: &usize| self.folded[index].starts_with(prefix);
        (0..self.colours()).filter(starts).map(Colour::at)
    }

    pub(crate) fn has_long_symbols(&self) -> bool {
        self.folded.iter().any(|symbol| symbol.chars().nth(1).is_some())
    }

    fn aliases(&self, colour: Colour) -> &'static [&'static str] {
        NAMED.get(colour.index()).filter(|_| self.named).map_or(&[], |(_, aliases)| aliases)
    }

    /// Makes the symbols the letters of words, unless they are the named colours.
    #[cfg(any(feature = "reader", feature = "serde"))]
    pub(crate) fn for_words(self, had_accents: bool) -> Self {
        let has_accents = self.folded.iter().any(|letter| *letter != without_accents(letter));
        let rows = if has_accents { Rows::Words } else { Rows::PlainWords { had_accents } };
        if self.named { self } else { Self { rows, ..self } }
    }

    /// Makes a palette with no checks, from symbols that are known to be usable.
    fn trusted<S: ToString>(symbols: impl Iterator<Item = S>) -> Self {
        let symbols: Vec<_> = symbols.map(|symbol| symbol.to_string()).collect();
        let folded = symbols.iter().map(|symbol| fold(&normalised(symbol, ""))).collect();
        Self { symbols, folded, kept: String::new(), named: false, rows: Rows::Pegs }
    }

    /// The error for the first two symbols that are spelt alike.
    fn twins(&self) -> Option<PaletteError> {
        self.folded.iter().enumerate().find_map(|(later, spelling)| {
            let first = self.folded[..later].iter().position(|other| other == spelling)?;
            Some(PaletteError::Confusable(self.symbols[first].clone(), self.symbols[later].clone()))
        })
    }
}

fn check_symbol(symbol: &str) -> Result<(), PaletteError> {
    if symbol.chars().count() > MAX_SYMBOL_CHARS {
        return Err(PaletteError::LongSymbol(excerpt(symbol)));
    }
    // Whatever `escape_debug` changes could hide in a terminal, or steer it.
    let seen = symbol.replace(is_unseen, "");
    let is_visible = !seen.is_empty() && seen.escape_debug().eq(seen.chars());
    let is_word = symbol == BLANK || !symbol.contains(is_separator);
    if is_visible && is_word { Ok(()) } else { Err(PaletteError::UnusableSymbol(symbol.into())) }
}

/// Reads a list of symbols: `red,white,black`, `red white black`, or `012345` for one character
/// each. A character is what a person takes for one, such as a flag or a letter with its accent.
/// Beyond ASCII, that last form needs the `reader` feature.
impl FromStr for Palette {
    type Err = PaletteError;

    fn from_str(list: &str) -> Result<Self, PaletteError> {
        let list = list.trim();
        if list.contains(',') {
            Self::from_symbols(list.split(',').map(str::trim))
        } else if list.contains(char::is_whitespace) {
            Self::from_symbols(list.split_whitespace())
        } else {
            let list = list.replace(['\u{fe0e}', '\u{fe0f}'], "");
            Self::from_symbols(characters(&list).ok_or(PaletteError::NeedsCommas)?)
        }
    }
}
