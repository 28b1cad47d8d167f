//! Pegs in colour. Each sets its own background, so that dark and light terminals read alike.

use std::fmt::Display;

use anstyle::{Ansi256Color, Style};
use mastermind_core::{Colour, Feedback, Guess, Palette};
use unicode_width::UnicodeWidthStr;

use crate::setup::Setup;

const BLACK: u8 = 16;
const WHITE: u8 = 231;
/// Both kinds of key peg show on it.
const WOOD: u8 = 137;

/// Name, background and ink, in the 256 colours that terminals agree on.
const PAINTS: [(&str, u8, u8); 16] = [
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
];

pub const BLACK_PEG: &str = "●";
pub const WHITE_PEG: &str = "○";
const NO_PEG: &str = "·";

pub struct Painter<'a> {
    pub setup: &'a Setup,
    has_colour: bool,
    /// Whether the symbols suggest no colour of their own, so that any may be given them.
    is_abstract: bool,
}

impl<'a> Painter<'a> {
    pub fn new(setup: &'a Setup, has_colour: bool) -> Self {
        let is_abstract = setup.palette == Palette::letters(setup.rules)
            || setup.palette.iter().all(|(_, symbol)| symbol.parse::<u32>().is_ok());
        Self { setup, has_colour, is_abstract }
    }

    /// A row within a sentence, as it would be typed.
    pub fn row(&self, row: impl Into<Guess>) -> String {
        let row = row.into();
        let is_spaced = self.setup.palette.display(row).to_string().contains(' ');
        let pegs: Vec<_> = row.iter().map(|colour| self.symbol(colour)).collect();
        pegs.join(if is_spaced { " " } else { "" })
    }

    /// A row on the board, where every peg is as wide as the widest.
    pub fn pegs(&self, row: Guess) -> String {
        let palette = &self.setup.palette;
        let widest = palette.iter().map(|(_, symbol)| symbol.width()).max().unwrap_or(0);
        let margin = if self.has_colour { " " } else { "" };
        let peg = |colour| {
            let symbol = palette.symbol(colour).unwrap_or_default();
            let fill = " ".repeat(widest - symbol.width());
            self.paint(self.style(colour), format_args!("{margin}{symbol}{fill}{margin}"))
        };
        row.iter().map(peg).collect::<Vec<_>>().join(" ")
    }

    pub fn symbol(&self, colour: Colour) -> String {
        self.paint(self.style(colour), self.setup.palette.symbol(colour).unwrap_or_default())
    }

    pub fn keys(&self, feedback: Feedback) -> String {
        let empty = self.setup.rules.pegs() - feedback.black() - feedback.white();
        [(BLACK_PEG, feedback.black()), (WHITE_PEG, feedback.white()), (NO_PEG, empty)]
            .map(|(peg, count)| self.key(peg).repeat(count))
            .concat()
    }

    pub fn key(&self, peg: &str) -> String {
        self.paint(colours(WOOD, if peg == WHITE_PEG { WHITE } else { BLACK }), peg)
    }

    pub fn bold(&self, text: impl Display) -> String {
        self.paint(Style::new().bold(), text)
    }

    fn style(&self, colour: Colour) -> Style {
        let palette = &self.setup.palette;
        let name = palette.name(colour).or(palette.symbol(colour)).unwrap_or_default();
        let by_name = PAINTS.iter().find(|paint| paint.0.eq_ignore_ascii_case(name));
        let by_index = self.is_abstract.then(|| &PAINTS[colour.index() % PAINTS.len()]);
        by_name.or(by_index).map_or(Style::new(), |&(_, paper, ink)| colours(paper, ink)).bold()
    }

    fn paint(&self, style: Style, text: impl Display) -> String {
        if self.has_colour { format!("{style}{text}{style:#}") } else { text.to_string() }
    }
}

fn colours(paper: u8, ink: u8) -> Style {
    Ansi256Color(ink).on(Ansi256Color(paper))
}

/// The columns that painted text takes.
pub fn width(text: &str) -> usize {
    anstream::adapter::strip_str(text).map(UnicodeWidthStr::width).sum()
}
