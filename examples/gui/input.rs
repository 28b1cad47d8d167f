//! Turns keys and clicks into actions.

use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use macroquad::miniquad::{EventHandler, KeyMods};
use macroquad::prelude::*;
use mastermind_core::{Colour, Preset};

use crate::app::{Action, App};
use crate::canvas::Viewport;
use crate::draft::Edit;
use crate::layout::{self, Target};

#[derive(Clone, Copy, Default)]
pub struct Pointer {
    pub position: Vec2,
    /// The peg that is being dragged, from the tray or from an earlier row.
    pub carried: Option<Colour>,
}

pub struct Input {
    subscriber: usize,
    pointer: Pointer,
}

impl Input {
    pub fn new() -> Self {
        Self { subscriber: register_input_subscriber(), pointer: Pointer::default() }
    }

    /// Replays the frame's events in order. Polling would lose or shuffle fast typing.
    pub fn deliver(&mut self, app: &mut App, viewport: Viewport) -> Pointer {
        let mut listener = Listener { app, viewport, pointer: &mut self.pointer };
        repeat_all_miniquad_input(&mut listener, self.subscriber);
        self.pointer
    }
}

struct Listener<'a> {
    app: &'a mut App,
    viewport: Viewport,
    pointer: &'a mut Pointer,
}

impl Listener<'_> {
    fn point_at(&mut self, x: f32, y: f32) -> Option<Target> {
        self.pointer.position = self.viewport.to_stage(vec2(x, y));
        layout::target_at(self.app, self.pointer.position)
    }

    fn act(&mut self, action: Action) {
        // A carried peg may not exist in the next game.
        self.pointer.carried = None;
        self.app.act(action);
    }
}

impl EventHandler for Listener<'_> {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn char_event(&mut self, key: char, modifiers: KeyMods, is_repeat: bool) {
        let is_typed = !(is_repeat || modifiers.ctrl || modifiers.alt || modifiers.logo);
        if is_typed && let Some(colour) = self.app.colour_of_key(key) {
            self.act(Action::Edit(Edit::Place(colour)));
        }
    }

    /// No command is a letter or a digit, so a mistyped peg cannot end the game.
    fn key_down_event(&mut self, key: KeyCode, _: KeyMods, is_repeat: bool) {
        let action = match key {
            KeyCode::Enter | KeyCode::KpEnter if !is_repeat => Action::Guess,
            KeyCode::F1 => Action::Hint,
            KeyCode::F2 => Action::NewGame,
            KeyCode::F3 => Action::Resign,
            KeyCode::F4 if !is_repeat => Action::Choose(preset_after(self.app.preset())),
            KeyCode::F5 => Action::Clue,
            KeyCode::Backspace | KeyCode::Delete => Action::Edit(Edit::Erase),
            KeyCode::Left => Action::Edit(Edit::SelectPrevious),
            KeyCode::Right => Action::Edit(Edit::SelectNext),
            KeyCode::Up => Action::Scroll(1),
            KeyCode::Down => Action::Scroll(-1),
            _ => return,
        };
        self.act(action);
    }

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.pointer.position = self.viewport.to_stage(vec2(x, y));
    }

    fn mouse_wheel_event(&mut self, _: f32, upwards: f32) {
        if upwards != 0.0 {
            self.app.act(Action::Scroll(upwards.signum() as isize));
        }
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        match (button, self.point_at(x, y)) {
            (MouseButton::Left, Some(Target::Button(action))) => self.act(action),
            (MouseButton::Left, Some(Target::Tray(colour) | Target::Played(_, colour))) => {
                self.pointer.carried = Some(colour)
            }
            (MouseButton::Left, Some(Target::Hole(hole))) => {
                self.act(Action::Edit(Edit::Select(hole)));
            }
            (MouseButton::Right, Some(Target::Hole(hole))) => {
                self.act(Action::Edit(Edit::EraseAt(hole)));
            }
            _ => {}
        }
    }

    fn mouse_button_up_event(&mut self, _: MouseButton, x: f32, y: f32) {
        let Some(colour) = self.pointer.carried.take() else { return };
        let edit = match self.point_at(x, y) {
            Some(Target::Hole(hole)) => Edit::PlaceAt(hole, colour),
            Some(Target::Tray(below)) if below == colour => Edit::Place(colour),
            Some(Target::Played(hole, below)) if below == colour => Edit::PlaceAt(hole, colour),
            _ => return,
        };
        self.act(Action::Edit(edit));
    }
}

fn preset_after(current: Preset) -> Preset {
    let mut later = Preset::ALL.iter().skip_while(|&&preset| preset != current);
    *later.nth(1).unwrap_or(&Preset::ALL[0])
}
