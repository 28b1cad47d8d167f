//! Draws on the stage. Pictures are painted at the window's own resolution, and then reused.

use std::collections::HashMap;

use macroquad::prelude::*;

use crate::font::{Fonts, Style};
use crate::layout::{STAGE, around, grow};
use crate::paint::{self, Shape};

const TABLE: Color = Color::from_hex(0x142a24);
/// Room round a shape for its shadow.
const MARGIN: Vec2 = Vec2::splat(20.0);
/// While the window is dragged to a new size, old pictures are stretched instead of repainted.
const SECONDS_TO_SETTLE: f64 = 0.15;
/// Keeps the largest texture within what any graphics card accepts.
const FINEST_RESOLUTION: f32 = 4.0;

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

pub struct Canvas {
    viewport: Viewport,
    resized_at: f64,
    /// Pixels to a unit of the stage, in the stored pictures.
    resolution: f32,
    /// By shape, and by size in pixels.
    pictures: HashMap<(Shape, UVec2), Texture2D>,
    fonts: Fonts,
}

impl Canvas {
    pub fn new() -> Self {
        let viewport = Viewport::of_window();
        let resolution = viewport.scale.min(FINEST_RESOLUTION);
        Self {
            viewport,
            resized_at: 0.0,
            resolution,
            pictures: HashMap::new(),
            fonts: Fonts::load(),
        }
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
        if has_settled && resolution != self.resolution {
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
        let texture = self.pictures.entry((shape, pixels)).or_insert_with(|| {
            Texture2D::from_image(&paint::paint(shape, area.size(), pixels, resolution))
        });
        let squash = vec2(1.0, fraction);
        let corner = self.viewport.to_pixel(area.point() - MARGIN * squash) / screen_dpi_scale();
        let size = texture.size() * squash / resolution * self.viewport.scale / screen_dpi_scale();
        let params = DrawTextureParams { dest_size: Some(size), ..DrawTextureParams::default() };
        draw_texture_ex(texture, corner.x, corner.y, WHITE, params);
    }

    /// `anchor` is level with the middle of the capitals.
    pub fn text(&self, text: &str, anchor: Vec2, align: Align, style: Style, ink: Color) {
        let scale = self.resolution / screen_dpi_scale();
        let (font, font_size) = self.fonts.pick(style, scale);
        let width = measure_text(text, Some(font), font_size, 1.0).width / scale;
        let lead = match align {
            Align::Left => 0.0,
            Align::Centre => width / 2.0,
            Align::Right => width,
        };
        let start =
            self.viewport.to_pixel(anchor + vec2(-lead, style.height / 2.0)) / screen_dpi_scale();
        let font_scale = self.viewport.scale / self.resolution;
        let params = TextParams {
            font: Some(font),
            font_size,
            font_scale,
            color: ink,
            ..TextParams::default()
        };
        draw_text_ex(text, start.x, start.y, params);
    }

    /// Breaks `text` into lines that fit `width`.
    pub fn wrap(&self, text: &str, style: Style, width: f32) -> String {
        let (font, size) = self.fonts.pick(style, 1.0);
        wrap_text(text, Some(font), size, 1.0, width)
    }
}
