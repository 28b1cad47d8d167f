//! The flags that choose the rules and the palette.

use std::fmt::{self, Display};
use std::path::Path;
use std::str::FromStr;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, ValueEnum};
use mastermind_core::referee::{Kind, Referee, Setup};
use mastermind_core::{Keys, Palette, ParseNameError, Preset, Repeats, Rules, Words};

use crate::failure::{Failure, Outcome, quoted};

const NOTATION: &str = "Notation";

#[derive(Args, Clone, Default, PartialEq)]
#[command(next_help_heading = "Rules (a flag overrides the preset)")]
pub struct RulesArgs {
    /// A named game, classic unless given
    #[arg(long, value_name = "NAME", ignore_case = true, value_parser = one_of(Preset::ALL))]
    preset: Option<Preset>,
    /// Pegs in a row: 1 to 16
    #[arg(long, value_name = "N")]
    pub pegs: Option<usize>,
    /// Colours: 1 to 32
    #[arg(long, alias = "colors", value_name = "N")]
    colours: Option<usize>,
    /// The turn limit
    #[arg(long, value_name = "N|unlimited")]
    turns: Option<Turns>,
    /// Where a colour may appear twice
    #[arg(long, value_name = "WHERE", ignore_case = true)]
    #[arg(value_parser = one_of(&[Repeats::Allowed, Repeats::InGuesses, Repeats::Never]))]
    repeats: Option<Repeats>,
    /// The same as --repeats never
    #[arg(long, conflicts_with = "repeats")]
    no_repeats: bool,
    /// A guess may leave holes empty, written _
    #[arg(long)]
    blanks: bool,
    /// Feedback is the exact matches alone
    #[arg(long)]
    black_only: bool,
    /// No row starts with the first colour
    #[arg(long)]
    no_leading_zero: bool,
    /// Every guess must be a code that could still be the secret
    #[arg(long)]
    hard: bool,
    /// How colours are written
    #[arg(help_heading = NOTATION, long, value_name = "KIND", ignore_case = true)]
    palette: Option<PaletteKind>,
    /// Your own colours, such as 012345 or red,white,black,pink
    #[arg(help_heading = NOTATION, long, value_name = "LIST", conflicts_with = "palette")]
    symbols: Option<Palette>,
    /// Your own words for the key pegs, such as X,O; a third is for no peg
    #[arg(help_heading = NOTATION, long, value_name = "BLACK,WHITE[,NONE]", allow_hyphen_values = true)]
    keys: Option<Keys>,
}

impl RulesArgs {
    /// The game that these flags describe, over `words` if there are any.
    pub fn setup(&self, words: Option<&Words>) -> Outcome<Setup> {
        let setup = match words {
            Some(words) => self.setup_of_words(words)?,
            None => {
                let preset = self.preset.unwrap_or_default();
                let rules = self.rules_from(preset.rules())?;
                let palette = self.palette_for(rules)?.unwrap_or_else(|| preset.palette_for(rules));
                Setup::new(rules, palette).map_err(Failure::usage)?
            }
        };
        Ok(match &self.keys {
            Some(keys) => setup.with_keys(keys.clone()),
            None => setup,
        })
    }

    fn setup_of_words(&self, words: &Words) -> Outcome<Setup> {
        let base = Rules::builder().pegs(words.pegs()).colours(words.palette().colours());
        let rules = self.rules_from(base.build().map_err(Failure::usage)?)?;
        Setup::of_words(rules, words).map_err(Failure::WrongCall)
    }

    /// Applies these flags to the game that was saved in `path`. They may rename its key pegs or
    /// give an old game of words its list, and must otherwise agree with it.
    pub fn apply_to(&self, saved: &mut Referee, words: Option<&Words>, path: &Path) -> Outcome {
        self.check_agree(saved, path)?;
        if let Some(words) = words {
            let place = format!("--words does not fit the game in {}", quoted(path));
            saved.adopt_words(words).map_err(Failure::in_argument(&place))?;
        }
        if let Some(keys) = &self.keys {
            saved.rename_keys(keys.clone());
        }
        Ok(())
    }

    /// Refuses the first flag that was typed and disagrees with the saved game.
    fn check_agree(&self, saved: &Referee, path: &Path) -> Outcome {
        let theirs = saved.setup().rules();
        let their_palette = saved.setup().palette();
        let mut ours = self.rules_from(self.preset.map_or(theirs, Preset::rules))?;
        if matches!(saved.kind(), Kind::Assist { .. } | Kind::Puzzle { .. }) {
            ours = ours.without_turn_limit();
        }
        let of_preset = self.preset.map(|preset| preset.palette_for(ours));
        let palette = self.palette_for(ours)?.or(of_preset);
        let other_symbols = palette.is_some_and(|palette| !palette.iter().eq(their_palette.iter()));
        let other_repeats = ours.repeats() != theirs.repeats();
        // Each flag, whether it was typed, and whether what it sets differs.
        let flags = [
            ("--pegs", self.pegs.is_some(), ours.pegs() != theirs.pegs()),
            ("--colours", self.colours.is_some(), ours.colours() != theirs.colours()),
            ("--turns", self.turns.is_some(), ours.max_turns() != theirs.max_turns()),
            ("--repeats", self.repeats.is_some(), other_repeats),
            ("--no-repeats", self.no_repeats, other_repeats),
            ("--symbols", self.symbols.is_some(), other_symbols),
            ("--palette", self.palette.is_some() && ours == theirs, other_symbols),
            ("--blanks", self.blanks, !theirs.blanks()),
            ("--black-only", self.black_only, !theirs.black_only()),
            ("--no-leading-zero", self.no_leading_zero, !theirs.no_leading_zero()),
            ("--hard", self.hard, !theirs.hard()),
            ("--preset", self.preset.is_some(), ours != theirs || other_symbols),
        ];
        let Some((flag, ..)) = flags.iter().find(|&&(_, is_typed, differs)| is_typed && differs)
        else {
            return Ok(());
        };
        let value = self.preset.filter(|_| *flag == "--preset").map(|preset| format!(" {preset}"));
        Err(Failure::usage(format!(
            "{flag}{} does not fit the game in {} ({theirs}; {their_palette}); leave it out",
            value.unwrap_or_default(),
            quoted(path),
        )))
    }

    fn rules_from(&self, base: Rules) -> Outcome<Rules> {
        let symbols = self.symbols.as_ref().map(Palette::colours);
        if let Some((colours, symbols)) = self.colours.zip(symbols).filter(|(a, b)| a != b) {
            return Err(Failure::usage(format!(
                "--colours is {colours}, but --symbols has {symbols}"
            )));
        }
        let builder = base
            .to_builder()
            .pegs(self.pegs.unwrap_or(base.pegs()))
            .colours(self.colours.or(symbols).unwrap_or(base.colours()))
            .repeats(if self.no_repeats {
                Repeats::Never
            } else {
                self.repeats.unwrap_or(base.repeats())
            })
            .blanks(self.blanks || base.blanks())
            .black_only(self.black_only || base.black_only())
            .no_leading_zero(self.no_leading_zero || base.no_leading_zero())
            .hard(self.hard || base.hard());
        let builder = match self.turns {
            None => builder,
            Some(Turns(None)) => builder.unlimited_turns(),
            Some(Turns(Some(turns))) => builder.turns(turns),
        };
        builder.build().map_err(Failure::usage)
    }

    fn palette_for(&self, rules: Rules) -> Outcome<Option<Palette>> {
        let of_kind = self.palette.map(|kind| kind.palette(rules)).transpose()?;
        Ok(of_kind.or_else(|| self.symbols.clone()))
    }
}

/// Refuses a `flag` that disagrees with the game that was saved in `path`.
pub fn misfit(flag: &str, path: &Path) -> Failure {
    Failure::usage(format!("{flag} does not fit the game in {}; leave it out", quoted(path)))
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub(super) enum PaletteKind {
    #[value(alias = "colors")]
    Colours,
    Letters,
    Digits,
}

impl PaletteKind {
    pub fn palette(self, rules: Rules) -> Outcome<Palette> {
        match self {
            Self::Colours => Palette::named(rules)
                .map_err(|error| Failure::usage(format!("{error}; use --palette letters"))),
            Self::Letters => Ok(Palette::letters(rules)),
            Self::Digits => Ok(Palette::digits(rules)),
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Turns(pub Option<usize>);

const UNLIMITED: &str = "unlimited";

impl FromStr for Turns {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        if text.eq_ignore_ascii_case(UNLIMITED) {
            return Ok(Self(None));
        }
        text.parse().map(|turns| Self(Some(turns))).map_err(|_| "give a number, or unlimited")
    }
}

impl Display for Turns {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Some(turns) => turns.fmt(f),
            None => f.write_str(UNLIMITED),
        }
    }
}

/// Takes the name of one of `choices`, and lists them in the help.
pub(super) fn one_of<T>(
    choices: impl IntoIterator<Item = &'static T>,
) -> impl TypedValueParser<Value = T>
where
    T: Display + FromStr<Err = ParseNameError> + Clone + Send + Sync + 'static,
{
    PossibleValuesParser::new(choices.into_iter().map(T::to_string))
        .try_map(|name| name.parse::<T>())
}
