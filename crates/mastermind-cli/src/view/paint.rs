//! Pegs in colour. Each sets its own background, so that dark and light terminals read alike.

use std::fmt::Display;

use anstyle::{Ansi256Color, Style};
use mastermind_core::{Colour, Feedback, Guess, Palette};
use unicode_width::UnicodeWidthStr;

use super::wrap::padded;
use super::{Pen, View};
use crate::setup::Setup;

const BLACK: u8 = 16;
const WHITE: u8 = 231;
/// Both kinds of key peg show on it.
const WOOD: u8 = 137;

/// Name, background and ink, in the 256 colours that terminals agree on. The first are the easiest
/// to tell apart, and are given out in turn to symbols that have no colour of their own.
const PAINTS: [(&str, u8, u8); 34] = [
    ("red", 160, WHITE),
    ("green", 40, BLACK),
    ("blue", 26, WHITE),
    ("yellow", 226, BLACK),
    ("orange", 208, BLACK),
    ("purple", 91, WHITE),
    ("cyan", 51, BLACK),
    ("magenta", 201, BLACK),
    ("brown", 94, WHITE),
    ("grey", 248, BLACK),
    ("pink", 218, BLACK),
    ("teal", 23, WHITE),
    ("lime", 155, BLACK),
    ("navy", 18, WHITE),
    ("white", WHITE, BLACK),
    ("black", BLACK, WHITE),
    ("maroon", 88, WHITE),
    ("olive", 100, WHITE),
    ("violet", 177, BLACK),
    ("gold", 178, BLACK),
    ("turquoise", 44, BLACK),
    ("salmon", 210, BLACK),
    ("indigo", 54, WHITE),
    ("beige", 230, BLACK),
    ("crimson", 161, WHITE),
    ("lavender", 189, BLACK),
    ("tan", 180, BLACK),
    ("coral", 209, BLACK),
    ("mint", 158, BLACK),
    ("silver", 251, BLACK),
    ("scarlet", 196, WHITE),
    ("gray", 248, BLACK),
    ("aqua", 51, BLACK),
    ("fuchsia", 201, BLACK),
];

pub const BLACK_PEG: &str = "●";
pub const WHITE_PEG: &str = "○";
const NO_PEG: &str = "·";

impl Pen<'_> {
    pub(super) fn has_colour(self) -> bool {
        self.view == View::Coloured
    }

    /// A row within a sentence, as it would be typed.
    pub(super) fn row(self, row: impl Into<Guess>) -> String {
        let pegs: Vec<_> = row.into().iter().map(|colour| self.symbol(colour)).collect();
        pegs.join(if self.is_spaced() { " " } else { "" })
    }

    /// Whether the pegs of a row need spaces between them.
    pub(super) fn is_spaced(self) -> bool {
        let pair = Guess::from_indices([0, 0]);
        pair.is_ok_and(|pair| self.setup.palette.display(pair).to_string().contains(' '))
    }

    pub(super) fn widest_symbol(self) -> usize {
        self.setup.palette.iter().map(|(_, symbol)| symbol.width()).max().unwrap_or(0)
    }

    /// A row on the board, where every peg is as wide as the widest.
    pub(super) fn pegs(self, row: Guess, gap: &str) -> String {
        let (widest, margin) = (self.widest_symbol(), if self.has_colour() { " " } else { "" });
        let peg = |colour| {
            let symbol = padded(self.setup.palette.symbol(colour).unwrap_or_default(), widest);
            self.paint(self.style(colour), format_args!("{margin}{symbol}{margin}"))
        };
        row.iter().map(peg).collect::<Vec<_>>().join(gap)
    }

    pub(super) fn symbol(self, colour: Colour) -> String {
        self.paint(self.style(colour), self.setup.palette.symbol(colour).unwrap_or_default())
    }

    pub(super) fn keys(self, feedback: Feedback) -> String {
        let empty = self.setup.rules.pegs() - feedback.black() - feedback.white();
        [(BLACK_PEG, feedback.black()), (WHITE_PEG, feedback.white()), (NO_PEG, empty)]
            .map(|(peg, count)| self.key(peg).repeat(count))
            .concat()
    }

    pub(super) fn key(self, peg: &str) -> String {
        self.paint(colours(WOOD, if peg == WHITE_PEG { WHITE } else { BLACK }), peg)
    }

    pub(super) fn bold(self, text: impl Display) -> String {
        self.paint(Style::new().bold(), text)
    }

    fn style(self, colour: Colour) -> Style {
        if !self.has_colour() {
            return Style::new();
        }
        self.paint_of(colour).map_or(Style::new(), |&(_, paper, ink)| colours(paper, ink)).bold()
    }

    /// The paint of a peg, as a web page names it.
    pub(super) fn tint(self, colour: Colour) -> Option<&'static str> {
        self.paint_of(colour).map(|&(name, ..)| match name {
            "mint" => "aquamarine",
            "scarlet" => "orangered",
            _ => name,
        })
    }

    fn paint_of(self, colour: Colour) -> Option<&'static (&'static str, u8, u8)> {
        let palette = &self.setup.palette;
        let name = palette.name(colour).or(palette.symbol(colour)).unwrap_or_default();
        let by_name = PAINTS.iter().find(|paint| paint.0.eq_ignore_ascii_case(name));
        let by_index =
            || PAINTS.get(colour.index()).filter(|_| colour != Colour::BLANK && self.is_abstract());
        by_name.or_else(by_index)
    }

    /// Whether the symbols suggest no colour of their own, so that any may be given them.
    fn is_abstract(self) -> bool {
        let Setup { rules, palette, .. } = self.setup;
        palette.iter().all(|(_, symbol)| symbol.parse::<u32>().is_ok())
            || *palette == Palette::letters(*rules)
    }

    fn paint(self, style: Style, text: impl Display) -> String {
        if self.has_colour() { format!("{style}{text}{style:#}") } else { text.to_string() }
    }
}

fn colours(paper: u8, ink: u8) -> Style {
    Ansi256Color(ink).on(Ansi256Color(paper))
}
