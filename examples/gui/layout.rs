//! Where everything is, on a stage of fixed size that is scaled to fit the window.

use std::ops::Range;

use macroquad::prelude::*;
use mastermind_core::{Colour, Palette, Preset};

use crate::app::{Action, App};

pub const STAGE: Vec2 = vec2(840.0, 720.0);
pub const BOARD: Rect = Rect::new(26.0, 20.0, 424.0, 680.0);
pub const SECRET: Rect = Rect::new(78.0, 44.0, 272.0, 64.0);
pub const PANEL: Rect = Rect::new(480.0, 20.0, 334.0, 680.0);
pub const TRAY: Rect = Rect::new(PANEL.x, 204.0, PANEL.w, 132.0);
pub const MESSAGE: Rect = Rect::new(PANEL.x, 346.0, PANEL.w, 170.0);
pub const TRAY_PEG_RADIUS: f32 = 23.0;

const ROWS: Rect = Rect::new(78.0, 120.0, 272.0, 564.0);
const GAP: f32 = 8.0;

/// What the pointer can act on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Target {
    Button(Action),
    Tray(Colour),
    /// A position in the draft.
    Hole(usize),
    /// A peg of an earlier row, and its position there.
    Played(usize, Colour),
}

pub struct Button {
    pub area: Rect,
    pub label: &'static str,
    pub shortcut: Option<&'static str>,
    pub action: Action,
    pub is_prominent: bool,
}

pub fn target_at(app: &App, point: Vec2) -> Option<Target> {
    let grid = Grid::of(app);
    let holes = app.draft_row().into_iter().flat_map(|row| grid.holes(grid.row(row)).enumerate());
    let tray = tray_pegs(app.palette()).map(|(colour, area)| (area, Target::Tray(colour)));
    let turns = app.rows_shown().filter_map(|row| Some((row, app.game().board().turn(row + 1)?)));
    let played = turns.flat_map(|(row, turn)| {
        let pegs = turn.guess().into_iter().enumerate();
        grid.holes(grid.row(row))
            .zip(pegs.map(|(position, colour)| Target::Played(position, colour)))
    });
    let buttons = buttons(app).filter(|button| app.allows(button.action));
    holes
        .map(|(position, area)| (area, Target::Hole(position)))
        .chain(tray.chain(played).filter(|_| !app.game().is_over()))
        .chain(buttons.map(|button| (button.area, Target::Button(button.action))))
        .find_map(|(area, target)| area.contains(point).then_some(target))
}

/// The rows and holes of the board.
pub struct Grid {
    rows: Range<usize>,
    pegs: usize,
}

impl Grid {
    pub fn of(app: &App) -> Self {
        Self { rows: app.rows_shown(), pegs: app.game().rules().pegs() }
    }

    pub fn peg_radius(&self) -> f32 {
        0.36 * self.row_height()
    }

    pub fn row(&self, row: usize) -> Rect {
        let height = self.row_height();
        let top = ROWS.bottom() - height * (row + 1 - self.rows.start) as f32;
        Rect::new(ROWS.x, top + 2.5, ROWS.w, height - 5.0)
    }

    pub fn holes(&self, row: Rect) -> impl Iterator<Item = Rect> {
        let inside = grow(row, vec2(-GAP, 0.0));
        (0..self.pegs).map(move |position| column(inside, position, self.pegs, 0.0))
    }

    /// The plate beside a row that holds its key pegs.
    pub fn key_plate(row: Rect) -> Rect {
        Rect::new(row.right() + GAP, row.y, 72.0, row.h)
    }

    pub fn key_holes(&self, row: Rect) -> impl Iterator<Item = Vec2> {
        let spacing = Vec2::splat(0.43 * row.h);
        two_lines(Self::key_plate(row).center(), self.pegs, spacing)
    }

    fn row_height(&self) -> f32 {
        ROWS.h / self.rows.len() as f32
    }
}

pub fn tray_pegs(palette: &Palette) -> impl Iterator<Item = (Colour, Rect)> {
    let per_line = palette.colours().div_ceil(2) as f32;
    let spacing = vec2(((TRAY.w - 30.0) / per_line).min(84.0), 58.0);
    let centres = two_lines(TRAY.center(), palette.colours(), spacing);
    palette.iter().zip(centres).map(move |((colour, _), centre)| (colour, around(centre, spacing)))
}

pub fn buttons(app: &App) -> impl Iterator<Item = Button> {
    let presets = Preset::ALL.chunks(3).enumerate().flat_map(move |(line, presets)| {
        // Each button gets a share of the line that suits its name.
        let share = |preset: &Preset| preset.name().len() as f32 + 4.0;
        let unit = (PANEL.w + GAP) / presets.iter().map(share).sum::<f32>();
        presets.iter().scan(PANEL.x, move |left, &preset| {
            let area =
                Rect::new(*left, 122.0 + 40.0 * line as f32, unit * share(&preset) - GAP, 32.0);
            *left = area.right() + GAP;
            let label = preset.name();
            let action = Action::Choose(preset);
            Some(Button {
                area,
                label,
                shortcut: None,
                action,
                is_prominent: preset == app.preset(),
            })
        })
    });
    let lines: [&[_]; 2] = [
        &[("Guess", "Enter", Action::Guess), ("New game", "F2", Action::NewGame)],
        &[
            ("Hint", "F1", Action::Hint),
            ("Clue", "F5", Action::Clue),
            ("Give up", "F3", Action::Resign),
        ],
    ];
    let next_step = if app.game().is_over() { Action::NewGame } else { Action::Guess };
    presets.chain(lines.into_iter().enumerate().flat_map(move |(line, commands)| {
        let strip = Rect::new(PANEL.x, 526.0 + 44.0 * line as f32, PANEL.w, 38.0);
        commands.iter().enumerate().map(move |(index, &(label, key, action))| Button {
            area: column(strip, index, commands.len(), GAP),
            label,
            shortcut: Some(key),
            action,
            is_prominent: action == next_step,
        })
    }))
}

pub fn around(centre: Vec2, size: Vec2) -> Rect {
    Rect::new(centre.x - size.x / 2.0, centre.y - size.y / 2.0, size.x, size.y)
}

pub fn grow(area: Rect, margin: Vec2) -> Rect {
    around(area.center(), area.size() + 2.0 * margin)
}

fn column(strip: Rect, index: usize, count: usize, gap: f32) -> Rect {
    let pitch = (strip.w + gap) / count as f32;
    Rect::new(strip.x + pitch * index as f32, strip.y, pitch - gap, strip.h)
}

/// Points in two centred lines, of which the upper takes any odd one.
fn two_lines(centre: Vec2, count: usize, spacing: Vec2) -> impl Iterator<Item = Vec2> {
    [(count.div_ceil(2), -0.5), (count / 2, 0.5)].into_iter().flat_map(move |(length, y)| {
        let middle = (length as f32 - 1.0) / 2.0;
        (0..length).map(move |index| centre + spacing * vec2(index as f32 - middle, y))
    })
}
