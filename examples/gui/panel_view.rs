//! Draws the side panel: the presets, the tray of pegs, the message and the buttons.

use macroquad::prelude::*;

use crate::app::{App, Message};
use crate::board_view::{BLACK_KEY, HIGHLIGHT, WHITE_KEY};
use crate::canvas::{Align, Canvas};
use crate::font::Style;
use crate::input::Pointer;
use crate::layout::{self, Button, MESSAGE, PANEL, TRAY, TRAY_PEG_RADIUS, Target};
use crate::paint::{Rgb, Shape};
use crate::pegs;
use crate::wood::Wood;

const CREAM: Color = Color::from_hex(0xf6ecd6);
const SAGE: Color = Color::from_hex(0xb0c8ba);
const GOLD: Color = Color::from_hex(0xf0c46e);
const CORAL: Color = Color::from_hex(0xffa894);
const SOOT: Color = Color::from_hex(0x2a1a08);
const SMALL: Style = Style::regular(10.0);

pub fn draw(canvas: &mut Canvas, app: &App, pointer: Pointer) {
    let middle = PANEL.center().x;
    canvas.text("MASTERMIND", vec2(middle, 46.0), Align::Centre, Style::bold(32.0), GOLD);
    canvas.text(&app.game().rules().to_string(), vec2(middle, 93.0), Align::Centre, SMALL, SAGE);
    for button in layout::buttons(app) {
        draw_button(canvas, &button, app.allows(button.action), pointer);
    }
    draw_message(canvas, app.message());
    draw_legend(canvas);
    draw_tray(canvas, app, pointer);
}

fn draw_button(canvas: &mut Canvas, button: &Button, is_enabled: bool, pointer: Pointer) {
    let (face, ink) = match (is_enabled, button.is_prominent) {
        (false, _) => (Rgb(0x1e3830), SAGE.with_alpha(0.4)),
        (true, false) => (Rgb(0x2e5246), CREAM),
        (true, true) => (Rgb(0xe6b860), SOOT),
    };
    let area = button.area;
    canvas.shape(Shape::Button(face), area);
    if is_enabled && area.contains(pointer.position) {
        canvas.shape(Shape::Outline(HIGHLIGHT), area);
    }
    if let Some(shortcut) = button.shortcut {
        let inset = vec2(area.w / 2.0 - 9.0, 0.0);
        canvas.text(button.label, area.center() - inset, Align::Left, Style::bold(12.0), ink);
        canvas.text(shortcut, area.center() + inset, Align::Right, SMALL, ink);
    } else {
        canvas.text(button.label, area.center(), Align::Centre, Style::regular(11.0), ink);
    }
}

fn draw_tray(canvas: &mut Canvas, app: &App, pointer: Pointer) {
    let target = layout::target_at(app, pointer.position);
    canvas.shape(Shape::Plank(Wood::Walnut), TRAY);
    for (colour, area) in layout::tray_pegs(app.palette()) {
        pegs::draw(canvas, app.palette(), colour, area.center(), TRAY_PEG_RADIUS);
        if target == Some(Target::Tray(colour)) {
            canvas.disc(Shape::Ring(HIGHLIGHT), area.center(), TRAY_PEG_RADIUS + 3.0);
        }
    }
    if let Some(colour) = pointer.carried.filter(|&colour| target != Some(Target::Tray(colour))) {
        pegs::draw(canvas, app.palette(), colour, pointer.position, TRAY_PEG_RADIUS);
    }
}

fn draw_message(canvas: &mut Canvas, message: &Message) {
    let (text, ink) = match message {
        Message::News(text) => (text, CREAM),
        Message::Refusal(text) => (text, CORAL),
    };
    // A clue can be long, so it gets smaller letters.
    let size = if text.len() > 220 { 9.0 } else { 12.0 };
    let style = Style::regular(size);
    let wrapped = canvas.wrap(text, style, MESSAGE.w - 28.0);
    let lines: Vec<_> = wrapped.lines().map(str::trim).collect();
    let line_height = (1.8 * size).min(MESSAGE.h / lines.len() as f32);
    canvas.shape(Shape::Recess, MESSAGE);
    for (index, line) in lines.iter().enumerate() {
        let from_middle = index as f32 - (lines.len() - 1) as f32 / 2.0;
        let centre = MESSAGE.center() + vec2(0.0, line_height * from_middle);
        canvas.text(line, centre, Align::Centre, style, ink);
    }
}

fn draw_legend(canvas: &mut Canvas) {
    let keys = [(BLACK_KEY, "Right colour, right place"), (WHITE_KEY, "Right colour, wrong place")];
    for (index, (key, meaning)) in keys.into_iter().enumerate() {
        let centre = vec2(PANEL.x + 14.0, 628.0 + 22.0 * index as f32);
        canvas.disc(Shape::Ring(Rgb(0x6e8c7e)), centre, 8.5);
        canvas.disc(key, centre, 8.0);
        canvas.text(meaning, centre + vec2(20.0, 0.0), Align::Left, SMALL, CREAM);
    }
    let shortcuts = [
        ["Left, Right: pick a hole", "F4: next preset"],
        ["Backspace: remove a peg", "Up, Down: scroll"],
    ];
    for (index, [left, right]) in shortcuts.into_iter().enumerate() {
        let y = 676.0 + 20.0 * index as f32;
        canvas.text(left, vec2(PANEL.x + 5.0, y), Align::Left, SMALL, SAGE);
        canvas.text(right, vec2(PANEL.x + 208.0, y), Align::Left, SMALL, SAGE);
    }
}
