//! What the player can do, and what comes of it. Every rule is left to the core.

use std::ops::Range;
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use mastermind_core::solver::{Advice, SolveError, Solver};
use mastermind_core::{Colour, Feedback, Game, Guess, Palette, Preset, Status};

use crate::draft::{Draft, Edit};

/// A longer game scrolls.
const MOST_ROWS_SHOWN: usize = 12;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Action {
    Edit(Edit),
    Guess,
    Hint,
    Resign,
    NewGame,
    /// Starts a game of this preset, unless one is being played.
    Choose(Preset),
    /// By this many rows, towards later turns.
    Scroll(isize),
}

pub enum Message {
    News(String),
    Refusal(String),
}

fn refusal(reason: String) -> Message {
    Message::Refusal(format!("Not played: {reason}."))
}

pub struct App {
    preset: Preset,
    palette: Palette,
    game: Game,
    draft: Draft,
    message: Message,
    hint: Option<Receiver<Result<Advice, SolveError>>>,
    first_row_shown: usize,
    ended_at: Option<Instant>,
}

impl App {
    pub fn new(preset: Preset) -> Self {
        let rules = preset.rules();
        Self {
            preset,
            palette: preset.palette(),
            game: Game::random(rules),
            draft: Draft::new(rules),
            message: Message::News("Click, drag or type the pegs.".to_owned()),
            hint: None,
            first_row_shown: 0,
            ended_at: None,
        }
    }

    pub fn allows(&self, action: Action) -> bool {
        match action {
            Action::NewGame | Action::Choose(_) | Action::Scroll(_) => true,
            Action::Hint => !self.game.is_over() && self.hint.is_none(),
            Action::Edit(_) | Action::Guess | Action::Resign => !self.game.is_over(),
        }
    }

    pub fn act(&mut self, action: Action) {
        if !self.allows(action) {
            return;
        }
        match action {
            Action::Edit(edit) => self.edit(edit),
            Action::Guess => self.guess(),
            Action::Hint => self.ask_for_hint(),
            Action::Resign => {
                self.game.resign();
                self.move_on("You gave up.".to_owned());
            }
            Action::NewGame => *self = Self::new(self.preset),
            Action::Choose(preset) if preset == self.preset && !self.game.is_over() => return,
            Action::Choose(preset) => *self = Self::new(preset),
            Action::Scroll(rows) => return self.scroll(rows),
        }
        self.scroll_to_latest();
    }

    pub fn collect_hint(&mut self) {
        let Some(Ok(answer)) = self.hint.as_ref().map(Receiver::try_recv) else { return };
        self.hint = None;
        self.message = match answer {
            Ok(advice) => {
                self.draft.fill(advice.guess());
                self.scroll_to_latest();
                Message::News(self.describe_advice(advice))
            }
            Err(error) => Message::Refusal(format!("No hint: {error}.")),
        };
    }

    /// A refusal keeps up with the row, and goes once the row is mended.
    fn edit(&mut self, edit: Edit) {
        self.draft.apply(edit);
        if let Message::Refusal(_) = self.message {
            let ready = |_| Message::News("Ready to guess.".to_owned());
            self.message = self.checked_draft().map_or_else(refusal, ready);
        }
    }

    fn guess(&mut self) {
        let played = self
            .checked_draft()
            .and_then(|guess| self.game.guess(guess).map_err(|error| error.to_string()));
        match played {
            Ok(feedback) => self.move_on(self.describe_turn(feedback)),
            Err(reason) => self.message = refusal(reason),
        }
    }

    fn checked_draft(&self) -> Result<Guess, String> {
        let guess = self.draft.to_guess().map_err(|error| error.to_string())?;
        let checked = self.game.board().check_guess(guess);
        checked.map(|()| guess).map_err(|error| error.display(&self.palette).to_string())
    }

    /// Follows every change to the game, so that a hint for an earlier board is never shown.
    fn move_on(&mut self, news: String) {
        self.hint = None;
        self.draft = Draft::new(self.game.rules());
        if self.game.is_over() {
            self.ended_at = Some(Instant::now());
        }
        self.message = Message::News(news);
    }

    /// The solver may think for a second, which would freeze the window.
    fn ask_for_hint(&mut self) {
        let board = self.game.board().clone();
        let (sender, receiver) = mpsc::channel();
        thread::spawn(move || sender.send(Solver::default().advise(&board)).ok());
        self.hint = Some(receiver);
        self.message = Message::News("Thinking...".to_owned());
    }

    fn describe_turn(&self, feedback: Feedback) -> String {
        let turn = self.game.board().len();
        match self.game.status() {
            Status::Won => format!("You won on turn {turn}!"),
            Status::Lost => "You lost: there are no turns left.".to_owned(),
            Status::InProgress | Status::Resigned => format!("Turn {turn}: {feedback}."),
        }
    }

    fn describe_advice(&self, advice: Advice) -> String {
        let guess = self.palette.display(advice.guess());
        match advice.remaining() {
            Some(1) => format!("One code remains: {guess}."),
            Some(codes) if advice.could_win() => format!("{codes} codes remain. Try {guess}."),
            Some(codes) => {
                format!("{codes} codes remain. Try {guess}: it cannot win, but it tells you more.")
            }
            None => format!("Too many codes remain to count. Try {guess}."),
        }
    }

    fn scroll(&mut self, rows: isize) {
        let rows_in_use = self.game.board().len() + usize::from(!self.game.is_over());
        let furthest = rows_in_use.saturating_sub(MOST_ROWS_SHOWN);
        self.first_row_shown = self.first_row_shown.saturating_add_signed(rows).min(furthest);
    }

    fn scroll_to_latest(&mut self) {
        self.scroll(isize::MAX);
    }

    /// Rows count from 0, at the bottom of the board.
    pub fn rows_shown(&self) -> Range<usize> {
        let rows = self.game.rules().max_turns().unwrap_or(usize::MAX).min(MOST_ROWS_SHOWN);
        self.first_row_shown..self.first_row_shown + rows
    }

    /// The row that holds the draft, while there is one and it is in view.
    pub fn draft_row(&self) -> Option<usize> {
        let row = self.game.board().len();
        (!self.game.is_over() && self.rows_shown().contains(&row)).then_some(row)
    }

    pub fn colour_of_key(&self, key: char) -> Option<Colour> {
        self.palette.colour(&key.to_string())
    }

    pub fn time_since_end(&self) -> Option<Duration> {
        self.ended_at.map(|end| end.elapsed())
    }

    pub fn preset(&self) -> Preset {
        self.preset
    }

    pub fn palette(&self) -> &Palette {
        &self.palette
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn draft(&self) -> &Draft {
        &self.draft
    }

    pub fn message(&self) -> &Message {
        &self.message
    }
}
