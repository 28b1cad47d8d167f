//! Pegs in colour. Each sets its own background, so that dark and light terminals read alike.

use anstyle::{Ansi256Color, Style as Ansi};
use mastermind_core::referee::{English, Setup, Style};
use mastermind_core::{Colour, Feedback, Palette};
use unicode_width::UnicodeWidthStr;

use super::wrap::unbroken;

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

/// Marks up the text of one game for a terminal.
#[derive(Clone, Copy)]
pub struct Painter<'a> {
    pub setup: &'a Setup,
    pub has_colour: bool,
}

impl Style for Painter<'_> {
    fn peg(&self, colour: Colour, symbol: &str) -> String {
        if !self.has_colour {
            return symbol.into();
        }
        let paint = self.paint_of(colour).map(|&(_, paper, ink)| colours(paper, ink));
        self.paint(paint.unwrap_or_default().bold(), symbol)
    }

    fn key_peg(&self, sign: &str) -> String {
        self.paint(colours(WOOD, if sign == "○" { WHITE } else { BLACK }), sign)
    }

    fn strong(&self, text: &str) -> String {
        self.paint(Ansi::new().bold(), text)
    }

    fn unbroken(&self, text: &str) -> String {
        unbroken(text)
    }
}

impl Painter<'_> {
    pub fn english(&self) -> English<'_> {
        English::styled(self.setup, self)
    }

    /// A key peg or an empty hole for each peg of a row, as in `●○··`.
    pub fn key_pegs(self, feedback: Feedback) -> String {
        let empty = self.setup.rules().pegs() - feedback.black() - feedback.white();
        [("●", feedback.black()), ("○", feedback.white()), ("·", empty)]
            .map(|(sign, count)| self.key_peg(sign).repeat(count))
            .concat()
    }

    pub fn widest_symbol(self) -> usize {
        self.setup.palette().iter().map(|(_, symbol)| symbol.width()).max().unwrap_or(0)
    }

    /// The paint of a peg, as a web page names it.
    pub fn tint(self, colour: Colour) -> Option<&'static str> {
        self.paint_of(colour).map(|&(name, ..)| match name {
            "mint" => "aquamarine",
            "scarlet" => "orangered",
            _ => name,
        })
    }

    fn paint_of(self, colour: Colour) -> Option<&'static (&'static str, u8, u8)> {
        let palette = self.setup.palette();
        let name = palette.name(colour).or(palette.symbol(colour)).unwrap_or_default();
        let by_name = PAINTS.iter().find(|paint| paint.0.eq_ignore_ascii_case(name));
        let takes_any = || colour != Colour::BLANK && self.is_abstract();
        by_name.or_else(|| PAINTS.get(colour.index()).filter(|_| takes_any()))
    }

    /// Whether the symbols suggest no colour of their own, so that any may be given them.
    fn is_abstract(self) -> bool {
        let palette = self.setup.palette();
        palette.iter().all(|(_, symbol)| symbol.parse::<u32>().is_ok())
            || *palette == Palette::letters(self.setup.rules())
    }

    fn paint(self, style: Ansi, text: &str) -> String {
        if self.has_colour { format!("{style}{text}{style:#}") } else { text.into() }
    }
}

fn colours(paper: u8, ink: u8) -> Ansi {
    Ansi256Color(ink).on(Ansi256Color(paper))
}
