//! Writing rows, rules and errors for people. Each honours a width, as in `{:>12}`.

use core::fmt::{self, Display, Write};

use super::palette::Palette;
use crate::game::{
    BoardError, Colour, Guess, GuessError, IllegalRow, Repeats, Rules, SecretError, counted,
    display_with,
};

impl Palette {
    /// Writes a [`Code`](crate::Code) or a [`Guess`], with spaces only if some symbol is longer
    /// than one character. A colour that the palette lacks is written `?`.
    ///
    /// ```
    /// use mastermind_core::{Code, Palette, Rules};
    ///
    /// let code = Code::from_indices([0, 9, 10, 11])?;
    /// let rules = Rules::builder().colours(12).build()?;
    /// assert_eq!(Palette::letters(rules).display(code).to_string(), "AJKL");
    /// assert_eq!(Palette::digits(rules).display(code).to_string(), "1 10 11 12");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn display<R: Into<Guess>>(&self, row: R) -> impl Display + use<'_, R> {
        let row = row.into();
        let gap = if self.has_long_symbols() { " " } else { "" };
        display_with(move |f| self.write_symbols(f, row.iter(), gap))
    }

    fn write_symbols(
        &self,
        f: &mut impl Write,
        colours: impl Iterator<Item = Colour>,
        gap: &str,
    ) -> fmt::Result {
        colours.enumerate().try_for_each(|(position, colour)| {
            f.write_str(if position == 0 { "" } else { gap })?;
            f.write_str(self.symbol(colour).unwrap_or("?"))
        })
    }
}

/// Lists the symbols, separated by spaces.
impl Display for Palette {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        display_with(|f| self.write_symbols(f, self.iter().map(|(colour, _)| colour), " ")).fmt(f)
    }
}

/// Describes the rules for people, as in "4 pegs, 6 colours, 12 turns, no repeats".
impl Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let repeats = match self.repeats() {
            Repeats::Allowed => "repeats allowed",
            Repeats::InGuesses => "repeats only in guesses",
            Repeats::Never => "no repeats",
        };
        let others = [
            (self.blanks(), "blanks allowed"),
            (self.no_leading_zero(), "no leading zero"),
            (self.black_only(), "exact matches only"),
            (self.hard(), "hard mode"),
        ];
        let text = display_with(|f| {
            write!(f, "{}, {}, ", counted(self.pegs(), "peg"), counted(self.colours(), "colour"))?;
            if let Some(turns) = self.max_turns() {
                write!(f, "{}, ", counted(turns, "turn"))?;
            }
            f.write_str(repeats)?;
            others
                .iter()
                .filter(|(is_on, _)| *is_on)
                .try_for_each(|(_, rule)| write!(f, ", {rule}"))
        });
        text.fmt(f)
    }
}

impl IllegalRow {
    /// The message, with any colour written by `palette`.
    ///
    /// ```
    /// use mastermind_core::{Preset, Reader};
    ///
    /// let (rules, palette) = (Preset::Abcdef.rules(), Preset::Abcdef.palette());
    /// let reader = Reader::new(rules, &palette);
    /// let error = rules.check_guess(reader.parse_guess("aabb")?).unwrap_err();
    /// assert_eq!(error.display(&palette).to_string(), "A is repeated; use each colour once at most");
    /// # Ok::<(), mastermind_core::ParseRowError>(())
    /// ```
    pub fn display(self, palette: &Palette) -> impl Display {
        let symbol = palette.symbol(match self {
            Self::Repeated { colour, .. } | Self::UnknownColour { colour, .. } => colour,
            _ => Colour::at(0),
        });
        let peg = palette.peg_noun();
        let colour = palette.colour_noun();
        display_with(move |f| match (self, symbol) {
            (Self::WrongLength { found, needed }, _) => {
                write!(f, "that is {}, and this game needs {needed}", counted(found, peg))
            }
            (Self::Repeated { .. }, Some(symbol)) => {
                write!(f, "{symbol} is repeated; use each {colour} once at most")
            }
            (Self::UnknownColour { .. }, Some(symbol)) => {
                write!(f, "{symbol} is not a {colour} of this game")
            }
            (Self::Blank { position }, _) => {
                let number = position.saturating_add(1);
                write!(f, "{peg} {number} is blank, and every hole must be filled")
            }
            (Self::LeadingZero, Some(symbol)) => write!(f, "a row may not start with {symbol}"),
            _ => self.fmt(f),
        })
    }
}

impl GuessError {
    /// The message, with any colour written by `palette`.
    pub fn display(self, palette: &Palette) -> impl Display {
        display_with(move |f| match self {
            Self::Illegal(row) => row.display(palette).fmt(f),
            _ => self.fmt(f),
        })
    }
}

impl SecretError {
    /// The message, with any colour written by `palette`.
    pub fn display(self, palette: &Palette) -> impl Display {
        display_with(move |f| match self {
            Self::Illegal { error } => error.display(palette).fmt(f),
            _ => self.fmt(f),
        })
    }
}

impl BoardError {
    /// The message, with any colour written by `palette`.
    pub fn display(self, palette: &Palette) -> impl Display {
        display_with(move |f| match self {
            Self::Illegal(row) => row.display(palette).fmt(f),
            _ => self.fmt(f),
        })
    }
}
