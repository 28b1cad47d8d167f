//! Sets and renders lines of text.

use macroquad::prelude::*;

use crate::glyphs::{self, CAPITAL_HEIGHT};

/// In the units of the glyphs.
const SPACE_WIDTH: f32 = 2.6;
const LETTER_GAP: f32 = 1.9;

#[derive(Clone, Copy)]
pub struct Font {
    /// Of a capital.
    pub height: f32,
    pub is_bold: bool,
}

impl Font {
    pub const fn regular(height: f32) -> Self {
        Self { height, is_bold: false }
    }

    pub const fn bold(height: f32) -> Self {
        Self { height, is_bold: true }
    }

    /// Breaks `text` at spaces into lines that fit `width`.
    pub fn wrap(self, text: &str, width: f32) -> Vec<String> {
        let mut lines: Vec<String> = Vec::new();
        let space = self.advance(&[]);
        let mut room = 0.0;
        for word in text.split_whitespace() {
            let needed = self.set(word).1;
            match lines.last_mut() {
                Some(line) if needed <= room => line.extend([" ", word]),
                _ => {
                    lines.push(word.to_owned());
                    room = width;
                }
            }
            room -= needed + self.gap() + space;
        }
        lines
    }

    fn pen_width(self) -> f32 {
        self.height * if self.is_bold { 0.17 } else { 0.12 }
    }

    /// The pen's own width counts towards the height.
    fn unit(self) -> f32 {
        (self.height - self.pen_width()) / CAPITAL_HEIGHT
    }

    fn gap(self) -> f32 {
        LETTER_GAP * self.unit()
    }

    fn advance(self, glyph: &[[Vec2; 2]]) -> f32 {
        let right_edge = glyph.iter().flatten().map(|point| point.x).reduce(f32::max);
        right_edge.unwrap_or(SPACE_WIDTH) * self.unit() + self.pen_width() + self.gap()
    }

    /// The pen's path, from the top left of the capitals, and the width of the line.
    fn set(self, text: &str) -> (Vec<[Vec2; 2]>, f32) {
        let mut path = Vec::new();
        let mut left = 0.0;
        for glyph in text.chars().map(glyphs::segments) {
            let origin = vec2(left, 0.0) + self.pen_width() / 2.0;
            let place =
                |point: Vec2| origin + vec2(point.x, CAPITAL_HEIGHT - point.y) * self.unit();
            path.extend(glyph.iter().map(|segment| segment.map(place)));
            left += self.advance(&glyph);
        }
        (path, (left - self.gap()).max(0.0))
    }
}

/// The pixels left on every side of the capitals, which is enough for descenders.
pub fn padding(height: f32) -> f32 {
    (0.4 * height).ceil() + 1.0
}

/// White text on a clear ground, with the font's height taken as pixels.
pub fn render(text: &str, font: Font) -> Image {
    let (path, width) = font.set(text);
    let padding = padding(font.height);
    let size = vec2(width.ceil(), font.height) + 2.0 * padding;
    let mut image = Image::gen_image_color(size.x as u16, size.y as u16, WHITE.with_alpha(0.0));
    let reach = font.pen_width() / 2.0 + 0.5;
    for [start, end] in path.into_iter().map(|segment| segment.map(|point| point + padding)) {
        let first = (start.min(end) - reach).as_uvec2();
        let last = (start.max(end) + reach).min(size - 1.0).as_uvec2();
        for y in first.y..=last.y {
            for x in first.x..=last.x {
                let distance = distance_to_segment(uvec2(x, y).as_vec2() + 0.5, start, end);
                let opacity = (reach - distance).clamp(image.get_pixel(x, y).a, 1.0);
                image.set_pixel(x, y, WHITE.with_alpha(opacity));
            }
        }
    }
    image
}

fn distance_to_segment(point: Vec2, start: Vec2, end: Vec2) -> f32 {
    let run = end - start;
    let along = (point - start).dot(run) / run.length_squared().max(f32::EPSILON);
    point.distance(start + run * along.clamp(0.0, 1.0))
}
