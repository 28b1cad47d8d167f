//! Wood grain: the rings of a crooked trunk, cut lengthwise.

use macroquad::prelude::*;

use crate::paint::{Rgb, falloff};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Wood {
    /// Light, with an upright grain.
    Oak,
    /// Dark, with a level grain.
    Walnut,
}

impl Wood {
    pub fn colour_at(self, point: Vec2) -> Vec3 {
        let (light, dark, across, along) = match self {
            Self::Oak => (Rgb(0xcf9a5c), Rgb(0x8c562a), point.x, point.y),
            Self::Walnut => (Rgb(0x7d4c2b), Rgb(0x3c2011), 1.6 * point.y, point.x),
        };
        let crook = 46.0 * noise(vec2(across / 130.0, along / 310.0))
            + 5.0 * noise(vec2(across / 17.0, along / 70.0));
        let from_pith = vec2(across + crook - 10.0, 62.0 + 0.11 * along).length();
        let year = (from_pith / 12.0).fract();
        // Wood darkens slowly through the year, and pales at once in spring.
        let late_wood = year * year * falloff(year, 0.8, 1.0);
        let fibres = noise(vec2((across + 0.3 * crook) / 1.3, along / 36.0));
        let patches = noise(vec2(across / 55.0, along / 420.0));
        light.channels().lerp(dark.channels(), 0.52 * late_wood + 0.24 * fibres + 0.3 * patches)
    }
}

/// Smooth values from 0 to 1, with about one bump to a unit.
fn noise(point: Vec2) -> f32 {
    let cell = point.floor();
    let at = |right, down| scramble(cell.x as i32 + right, cell.y as i32 + down);
    let left = falloff(point.x - cell.x, 0.0, 1.0);
    let top = falloff(point.y - cell.y, 0.0, 1.0);
    let line = |down| left * at(0, down) + (1.0 - left) * at(1, down);
    top * line(0) + (1.0 - top) * line(1)
}

fn scramble(x: i32, y: i32) -> f32 {
    let mixed = (x as u32).wrapping_mul(0x9e37_79b1) ^ (y as u32).wrapping_mul(0x85eb_ca77);
    (mixed ^ (mixed >> 15)).wrapping_mul(0xc2b2_ae3d) as f32 / u32::MAX as f32
}
