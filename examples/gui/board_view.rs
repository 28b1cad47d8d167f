//! Draws the board: the turns, the draft, and the secret under its shield.

use std::iter;

use macroquad::prelude::*;
use mastermind_core::{Colour, Feedback, Turn};

use crate::app::App;
use crate::canvas::{Align, Canvas};
use crate::font::Style;
use crate::layout::{BOARD, Grid, SECRET, grow};
use crate::paint::{Rgb, Shape, falloff};
use crate::pegs;
use crate::wood::Wood;

pub const BLACK_KEY: Shape = Shape::Peg(Rgb(0x16161a));
pub const WHITE_KEY: Shape = Shape::Peg(Rgb(0xfffffa));

pub const HIGHLIGHT: Rgb = Rgb(0xfff0be);
/// Marks the rows that a clue reads.
const CITED: Rgb = Rgb(0x5adcff);
const BRASS: Color = Color::from_hex(0xf0cc82);
const ENGRAVING: Color = Color::from_hex(0x402410);
const SECONDS_TO_LIFT: f32 = 0.9;

pub fn draw(canvas: &mut Canvas, app: &App) {
    let grid = Grid::of(app);
    let board = app.game().board();
    canvas.shape(Shape::Plank(Wood::Oak), BOARD);
    for row in app.rows_shown() {
        let area = grid.row(row);
        let turn = board.turns().nth(row);
        canvas.shape(Shape::Recess, area);
        if app.is_cited(row) {
            canvas.shape(Shape::Outline(CITED), area);
        }
        engrave(canvas, &(row + 1).to_string(), vec2(area.x - 24.0, area.center().y));
        draw_keys(canvas, &grid, area, turn.map(Turn::feedback).unwrap_or_default());
        match turn {
            Some(turn) => draw_row(canvas, app, area, turn.guess().iter().map(Some)),
            None if app.draft_row() == Some(row) => draw_draft(canvas, app, area),
            None => draw_row(canvas, app, area, iter::repeat(None)),
        }
    }
    draw_secret(canvas, app);
}

fn draw_row(canvas: &mut Canvas, app: &App, area: Rect, row: impl Iterator<Item = Option<Colour>>) {
    let grid = Grid::of(app);
    for (hole, peg) in grid.holes(area).zip(row) {
        match peg {
            Some(peg) => pegs::draw(canvas, app.palette(), peg, hole.center(), grid.peg_radius()),
            None => canvas.disc(Shape::Hole, hole.center(), 0.42 * grid.peg_radius()),
        }
    }
}

fn draw_draft(canvas: &mut Canvas, app: &App, area: Rect) {
    let grid = Grid::of(app);
    canvas.shape(Shape::Outline(HIGHLIGHT), area);
    draw_row(canvas, app, area, app.draft().holes().iter().copied());
    if let Some(hole) = app.draft().selected().and_then(|position| grid.holes(area).nth(position)) {
        canvas.disc(Shape::Ring(HIGHLIGHT), hole.center(), grid.peg_radius() + 1.0);
    }
}

fn draw_keys(canvas: &mut Canvas, grid: &Grid, row: Rect, feedback: Feedback) {
    let mut keys = iter::repeat_n(BLACK_KEY, feedback.black())
        .chain(iter::repeat_n(WHITE_KEY, feedback.white()));
    canvas.shape(Shape::Recess, Grid::key_plate(row));
    for centre in grid.key_holes(row) {
        match keys.next() {
            Some(key) => canvas.disc(key, centre, 0.18 * row.h),
            // Far smaller than a black peg, so that the two cannot be confused.
            None => canvas.disc(Shape::Hole, centre, 0.055 * row.h),
        }
    }
}

fn draw_secret(canvas: &mut Canvas, app: &App) {
    let mut closed = 1.0;
    if let Some(time) = app.time_since_end() {
        closed = falloff(time.as_secs_f32(), 0.0, SECONDS_TO_LIFT);
        canvas.shape(Shape::Recess, SECRET);
        draw_row(canvas, app, SECRET, app.game().reveal_secret().iter().map(Some));
    }
    // The shield swings up on its top edge, so from above it foreshortens.
    let shield = grow(SECRET, vec2(5.0, 5.0)).offset(vec2(0.0, -3.0 - 7.0 * (1.0 - closed)));
    let fraction = 0.22 + 0.78 * closed;
    canvas.squashed_shape(Shape::Plank(Wood::Walnut), shield, fraction);
    let ink = BRASS.with_alpha(falloff(1.0 - closed, 0.0, 0.5));
    let face = Rect { y: shield.y, h: shield.h * fraction, ..SECRET };
    for hole in Grid::of(app).holes(face) {
        canvas.text("?", hole.center(), Align::Centre, Style::bold(26.0), ink);
    }
}

fn engrave(canvas: &mut Canvas, text: &str, centre: Vec2) {
    let style = Style::bold(13.0);
    canvas.text(text, centre + vec2(0.0, 1.0), Align::Centre, style, BRASS.with_alpha(0.7));
    canvas.text(text, centre, Align::Centre, style, ENGRAVING);
}
