//! Draws on the stage. Pictures are painted at the window's own resolution, and then reused.

use std::collections::HashMap;

use macroquad::prelude::*;

use crate::font::{self, Font};
use crate::layout::{STAGE, around, grow};
use crate::paint::{self, Shape};

const TABLE: Color = Color::from_hex(0x142a24);
/// Room round a shape for its shadow.
const MARGIN: Vec2 = Vec2::splat(20.0);
/// While the window is dragged to a new size, old pictures are stretched instead of repainted.
const SECONDS_TO_SETTLE: f64 = 0.15;
/// Keeps the largest texture within what any graphics card accepts.
const FINEST_RESOLUTION: f32 = 4.0;
/// Every new message is a new picture, so the store is emptied now and then.
const MOST_PICTURES: usize = 500;

/// How the stage maps to the window's pixels.
#[derive(Clone, Copy)]
pub struct Viewport {
    origin: Vec2,
    scale: f32,
}

impl Viewport {
    fn of_window() -> Self {
        let window = Vec2::from(miniquad::window::screen_size());
        let scale = (window / STAGE).min_element().max(0.1);
        Self { origin: (window - STAGE * scale) / 2.0, scale }
    }

    pub fn to_stage(self, pixel: Vec2) -> Vec2 {
        (pixel - self.origin) / self.scale
    }

    /// Whole pixels keep edges sharp.
    fn to_pixel(self, point: Vec2) -> Vec2 {
        (self.origin + point * self.scale).round()
    }
}

#[derive(Clone, Copy)]
pub enum Align {
    Left,
    Centre,
    Right,
}

/// Sizes are in pixels.
#[derive(PartialEq, Eq, Hash)]
enum Picture {
    Shape(Shape, UVec2),
    Text { text: String, height: u32, is_bold: bool },
}

pub struct Canvas {
    viewport: Viewport,
    resized_at: f64,
    /// Pixels to a unit of the stage, in the stored pictures.
    resolution: f32,
    pictures: HashMap<Picture, Texture2D>,
}

impl Canvas {
    pub fn new() -> Self {
        let viewport = Viewport::of_window();
        let resolution = viewport.scale.min(FINEST_RESOLUTION);
        Self { viewport, resized_at: 0.0, resolution, pictures: HashMap::new() }
    }

    pub fn viewport(&self) -> Viewport {
        self.viewport
    }

    pub fn begin_frame(&mut self) {
        let viewport = Viewport::of_window();
        if viewport.scale != self.viewport.scale {
            self.resized_at = get_time();
        }
        self.viewport = viewport;
        let resolution = viewport.scale.min(FINEST_RESOLUTION);
        let has_settled = get_time() - self.resized_at > SECONDS_TO_SETTLE;
        if (has_settled && resolution != self.resolution) || self.pictures.len() > MOST_PICTURES {
            self.resolution = resolution;
            self.pictures.clear();
        }
        clear_background(TABLE);
    }

    pub fn shape(&mut self, shape: Shape, area: Rect) {
        self.squashed_shape(shape, area, 1.0);
    }

    pub fn disc(&mut self, shape: Shape, centre: Vec2, radius: f32) {
        self.shape(shape, around(centre, Vec2::splat(2.0 * radius)));
    }

    /// Keeps the top edge in place, and draws `fraction` of the height.
    pub fn squashed_shape(&mut self, shape: Shape, area: Rect, fraction: f32) {
        let resolution = self.resolution;
        let frame = grow(area, MARGIN);
        let pixels = (frame.size() * resolution).round().as_uvec2();
        let texture = self.fetch(Picture::Shape(shape, pixels), || {
            paint::paint(shape, area.size(), pixels, resolution)
        });
        let squash = vec2(1.0, fraction);
        let size = texture.size() * squash / resolution;
        self.blit(&texture, area.point() - MARGIN * squash, size, WHITE);
    }

    /// `anchor` is level with the middle of the capitals.
    pub fn text(&mut self, text: &str, anchor: Vec2, align: Align, font: Font, ink: Color) {
        let height = (font.height * self.resolution).round().max(1.0);
        let key = Picture::Text { text: text.into(), height: height as u32, is_bold: font.is_bold };
        let texture = self.fetch(key, || font::render(text, Font { height, ..font }));
        let size = texture.size() / self.resolution;
        let padding = font::padding(height) / self.resolution;
        let lead = match align {
            Align::Left => padding,
            Align::Centre => size.x / 2.0,
            Align::Right => size.x - padding,
        };
        self.blit(&texture, anchor - vec2(lead, size.y / 2.0), size, ink);
    }

    fn fetch(&mut self, picture: Picture, paint: impl FnOnce() -> Image) -> Texture2D {
        self.pictures.entry(picture).or_insert_with(|| Texture2D::from_image(&paint())).clone()
    }

    fn blit(&self, texture: &Texture2D, corner: Vec2, size: Vec2, tint: Color) {
        let corner = self.viewport.to_pixel(corner) / screen_dpi_scale();
        let dest_size = Some(size * self.viewport.scale / screen_dpi_scale());
        let params = DrawTextureParams { dest_size, ..DrawTextureParams::default() };
        draw_texture_ex(texture, corner.x, corner.y, tint, params);
    }
}
