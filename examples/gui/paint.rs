//! Paints each shape pixel by pixel, from its distance to an outline and the way it faces.

use macroquad::prelude::*;

use crate::wood::Wood;

/// Towards the lamp, which is above and to the left.
const LIGHT: Vec3 = vec3(-0.38, -0.56, 0.736);

/// A colour as `0xRRGGBB`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Rgb(pub u32);

impl Rgb {
    pub fn channels(self) -> Vec3 {
        Color::from_hex(self.0).to_vec().truncate()
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Shape {
    Plank(Wood),
    /// A hollow in whatever lies beneath.
    Recess,
    Hole,
    Peg(Rgb),
    Button(Rgb),
    Outline(Rgb),
    Ring(Rgb),
}

/// Centres a shape of `size` in an image of `pixels`.
pub fn paint(shape: Shape, size: Vec2, pixels: UVec2, resolution: f32) -> Image {
    let mut image = Image::gen_image_color(pixels.x as u16, pixels.y as u16, BLANK);
    for y in 0..pixels.y {
        for x in 0..pixels.x {
            let point = (uvec2(x, y).as_vec2() + 0.5 - pixels.as_vec2() / 2.0) / resolution;
            let sample = Sample { point, half_size: size / 2.0, resolution };
            image.set_pixel(x, y, sample.shade(shape).to_colour());
        }
    }
    image
}

/// Colour, premultiplied by opacity.
#[derive(Clone, Copy)]
struct Layer(Vec3, f32);

impl Layer {
    fn new(colour: Vec3, opacity: f32) -> Self {
        Self(colour.min(Vec3::ONE) * opacity, opacity)
    }

    fn shadow(opacity: f32) -> Self {
        Self::new(vec3(0.05, 0.02, 0.0), opacity)
    }

    fn gleam(opacity: f32) -> Self {
        Self::new(vec3(1.0, 0.92, 0.75), opacity)
    }

    fn over(self, below: Self) -> Self {
        Self(self.0 + below.0 * (1.0 - self.1), self.1 + below.1 * (1.0 - self.1))
    }

    fn to_colour(self) -> Color {
        Color::from_vec((self.0 / self.1.max(f32::EPSILON)).extend(self.1))
    }
}

/// One pixel, measured from the centre of its shape.
struct Sample {
    point: Vec2,
    half_size: Vec2,
    resolution: f32,
}

impl Sample {
    fn shade(&self, shape: Shape) -> Layer {
        match shape {
            Shape::Plank(wood) => self.slab(wood.colour_at(self.point), 14.0, 5.0),
            Shape::Recess => self.hollow(9.0, 0.2, 0.4),
            Shape::Hole => self.hollow(self.half_size.x, 0.62, 0.85),
            Shape::Peg(colour) => self.dome(colour.channels()),
            Shape::Button(colour) => self.slab(colour.channels(), 8.0, 1.5),
            Shape::Outline(colour) => self.line(colour.channels(), 9.0),
            Shape::Ring(colour) => self.line(colour.channels(), self.half_size.x),
        }
    }

    fn slab(&self, colour: Vec3, corner: f32, bevel: f32) -> Layer {
        let distance = self.distance(corner, Vec2::ZERO);
        let facing = self.distance(corner, -LIGHT.truncate()) - distance;
        let lighting = 1.0 + 0.7 * facing * (1.0 - falloff(distance, -1.5 * bevel, 0.0));
        let shadow_distance = self.distance(corner, vec2(0.5, 1.0) * bevel);
        let shadow = Layer::shadow(0.55 * falloff(shadow_distance, -bevel, 2.2 * bevel));
        Layer::new(colour * lighting, self.coverage(distance)).over(shadow)
    }

    fn hollow(&self, corner: f32, floor_darkness: f32, wall_darkness: f32) -> Layer {
        let distance = self.distance(corner, Vec2::ZERO);
        let inside = self.coverage(distance);
        let wall = 1.0 - falloff(self.distance(corner, vec2(1.2, 2.4)), -3.5, 1.5);
        let lip = self.coverage(self.distance(corner, vec2(0.6, 1.2))) * (1.0 - inside);
        Layer::shadow(inside * wall_darkness * wall)
            .over(Layer::shadow(inside * floor_darkness))
            .over(Layer::gleam(0.4 * lip))
    }

    fn dome(&self, colour: Vec3) -> Layer {
        let radius = self.half_size.x;
        let across = (self.point / radius).clamp_length_max(1.0);
        let normal = across.extend((1.0 - across.length_squared()).max(0.0).sqrt());
        let diffuse = 0.46 + 0.62 * normal.dot(LIGHT).max(0.0);
        let bounce = 0.25 * (1.0 - normal.z) * normal.y.max(0.0);
        // Well off centre, so that it does not wash out the label.
        let glint = 0.75 * normal.dot(vec3(-0.42, -0.56, 0.714)).max(0.0).powi(44);
        let lit = (colour * (diffuse + bounce)).lerp(Vec3::ONE, glint);
        let shadow_distance = self.distance(radius, vec2(0.12, 0.2) * radius);
        let shadow = Layer::shadow(0.65 * falloff(shadow_distance, -0.25 * radius, 0.25 * radius));
        Layer::new(lit, self.coverage(self.distance(radius, Vec2::ZERO))).over(shadow)
    }

    fn line(&self, colour: Vec3, corner: f32) -> Layer {
        Layer::new(colour, self.coverage(self.distance(corner, Vec2::ZERO).abs() - 1.1))
    }

    /// To the rounded outline, once that is moved by `shift`. It is negative inside.
    fn distance(&self, corner: f32, shift: Vec2) -> f32 {
        let corner = corner.min(self.half_size.min_element());
        let beyond = (self.point - shift).abs() - self.half_size + corner;
        beyond.max(Vec2::ZERO).length() + beyond.max_element().min(0.0) - corner
    }

    fn coverage(&self, distance: f32) -> f32 {
        (0.5 - distance * self.resolution).clamp(0.0, 1.0)
    }
}

/// Eases from 1 at `start` to 0 at `end`.
pub fn falloff(value: f32, start: f32, end: f32) -> f32 {
    let left = ((end - value) / (end - start)).clamp(0.0, 1.0);
    left * left * (3.0 - 2.0 * left)
}
