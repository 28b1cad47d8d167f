//! The sizes and weights of text.

use macroquad::prelude::*;

/// The share of Noto Sans's size that its capitals take up.
const CAPITAL_HEIGHT: f32 = 0.714;

#[derive(Clone, Copy)]
pub struct Style {
    /// Of a capital, in units of the stage.
    pub height: f32,
    is_bold: bool,
}

impl Style {
    pub const fn regular(height: f32) -> Self {
        Self { height, is_bold: false }
    }

    pub const fn bold(height: f32) -> Self {
        Self { height, is_bold: true }
    }
}

pub struct Fonts {
    regular: Font,
    bold: Font,
}

impl Fonts {
    pub fn load() -> Self {
        let load = |bytes| load_ttf_font_from_bytes(bytes).expect("the font is built in");
        Self { regular: load(ttf_noto_sans::REGULAR), bold: load(ttf_noto_sans::BOLD) }
    }

    /// The font for `style`, and its size where a unit of the stage is `scale` long.
    pub fn pick(&self, style: Style, scale: f32) -> (&Font, u16) {
        let size = (style.height / CAPITAL_HEIGHT * scale).round().max(1.0);
        (if style.is_bold { &self.bold } else { &self.regular }, size as u16)
    }
}
