//! Mastermind in a window: `cargo run --release --features gui --example gui`.
//!
//! Start with `app`, which plays the game through `mastermind-core`. The rest is input and
//! drawing. Every picture is computed and the font comes from a crate, so there are no assets.

mod app;
mod board_view;
mod canvas;
mod draft;
mod font;
mod input;
mod layout;
mod paint;
mod panel_view;
mod pegs;
mod wood;

use std::thread;
use std::time::{Duration, Instant};

use macroquad::prelude::*;
use mastermind_core::Preset;

use app::App;
use canvas::Canvas;
use input::Input;
use layout::STAGE;

/// Without vertical sync, drawing would otherwise take a whole core.
const SHORTEST_FRAME: Duration = Duration::from_millis(12);

fn window() -> Conf {
    Conf {
        window_title: "Mastermind".to_owned(),
        window_width: STAGE.x as i32,
        window_height: STAGE.y as i32,
        high_dpi: true,
        ..Conf::default()
    }
}

#[macroquad::main(window)]
async fn main() {
    let mut app = App::new(Preset::default());
    let mut canvas = Canvas::new();
    let mut input = Input::new();
    loop {
        let frame_start = Instant::now();
        canvas.begin_frame();
        let pointer = input.deliver(&mut app, canvas.viewport());
        app.collect_help();

        board_view::draw(&mut canvas, &app);
        panel_view::draw(&mut canvas, &app, pointer);

        next_frame().await;
        thread::sleep(SHORTEST_FRAME.saturating_sub(frame_start.elapsed()));
    }
}
