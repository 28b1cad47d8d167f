//! Draws a code peg. Each bears its symbol, so that nothing is said by colour alone.

use macroquad::prelude::*;
use mastermind_core::{Colour, Palette};

use crate::canvas::{Align, Canvas};
use crate::font::Style;
use crate::paint::{Rgb, Shape};

/// The core's named colours in its order, then two more for the ten digits.
const PAINTS: [Rgb; 10] = [
    Rgb(0xdc282c), // red
    Rgb(0x169448), // green
    Rgb(0x2462e0), // blue
    Rgb(0xffdc32), // yellow
    Rgb(0xff8c1e), // orange
    Rgb(0x7e3cc4), // purple
    Rgb(0x48d8e8), // cyan
    Rgb(0xe238a8), // magenta
    Rgb(0xb4e050), // lime
    Rgb(0x64748a), // slate
];

const DARK_LABEL: Color = Color::from_hex(0x241608);

pub fn draw(canvas: &mut Canvas, palette: &Palette, colour: Colour, centre: Vec2, radius: f32) {
    let paint = PAINTS[colour.index() % PAINTS.len()];
    let is_pale = paint.channels().dot(vec3(0.3, 0.59, 0.11)) > 0.55;
    let ink = if is_pale { DARK_LABEL } else { WHITE };
    canvas.disc(Shape::Peg(paint), centre, radius);
    if let Some(symbol) = palette.symbol(colour) {
        canvas.text(symbol, centre, Align::Centre, Style::bold(0.82 * radius), ink);
    }
}
