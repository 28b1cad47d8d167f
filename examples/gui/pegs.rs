//! Draws a code peg. Each bears its symbol, so that nothing is said by colour alone.

use macroquad::prelude::*;
use mastermind_core::{Colour, Palette};

use crate::canvas::{Align, Canvas};
use crate::font::Font;
use crate::paint::{Rgb, Shape};

/// The core's named colours in its order, then two more for the ten digits.
const PAINTS: [Rgb; 10] = [
    Rgb(0xdc_28_2c), // red
    Rgb(0x16_94_48), // green
    Rgb(0x24_62_e0), // blue
    Rgb(0xff_dc_32), // yellow
    Rgb(0xff_8c_1e), // orange
    Rgb(0x7e_3c_c4), // purple
    Rgb(0x48_d8_e8), // cyan
    Rgb(0xe2_38_a8), // magenta
    Rgb(0xb4_e0_50), // lime
    Rgb(0x64_74_8a), // slate
];

const DARK_LABEL: Color = Color::from_hex(0x24_16_08);

pub fn draw(canvas: &mut Canvas, palette: &Palette, colour: Colour, centre: Vec2, radius: f32) {
    let paint = PAINTS[colour.index() % PAINTS.len()];
    let is_pale = paint.channels().dot(vec3(0.3, 0.59, 0.11)) > 0.55;
    let ink = if is_pale { DARK_LABEL } else { WHITE };
    canvas.disc(Shape::Peg(paint), centre, radius);
    if let Some(symbol) = palette.symbol(colour) {
        canvas.text(symbol, centre, Align::Centre, Font::bold(0.82 * radius), ink);
    }
}
