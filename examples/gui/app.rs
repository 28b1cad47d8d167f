//! What the player can do, and what comes of it. The core's referee runs the game.

use std::ops::Range;
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use mastermind_core::referee::{Command, Event, Problem, Referee, Secret};
use mastermind_core::{Colour, Game, Guess, Palette, Preset};

use crate::draft::{Draft, Edit};

/// A longer game scrolls.
const MOST_ROWS_SHOWN: usize = 12;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Action {
    Edit(Edit),
    Guess,
    Hint,
    Clue,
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

/// A referee that has obeyed a command on another thread, and its answer.
type Thought = (Referee, Result<Vec<Event>, Problem>);

pub struct App {
    preset: Preset,
    referee: Referee,
    draft: Draft,
    message: Message,
    /// The answer to a request for help, while that is being worked out.
    thinking: Option<Receiver<Thought>>,
    /// The numbers of the turns that the clue on show reads.
    cited: Vec<usize>,
    first_row_shown: usize,
    ended_at: Option<Instant>,
}

impl App {
    pub fn new(preset: Preset) -> Self {
        Self {
            preset,
            referee: Referee::play(preset.into(), Secret::Random)
                .expect("a random secret is legal"),
            draft: Draft::new(preset.rules()),
            message: Message::News("Click, drag or type the pegs.".to_owned()),
            thinking: None,
            cited: Vec::new(),
            first_row_shown: 0,
            ended_at: None,
        }
    }

    pub fn allows(&self, action: Action) -> bool {
        match action {
            Action::NewGame | Action::Choose(_) | Action::Scroll(_) => true,
            Action::Hint | Action::Clue => !self.game().is_over() && self.thinking.is_none(),
            Action::Edit(_) | Action::Guess | Action::Resign => !self.game().is_over(),
        }
    }

    pub fn act(&mut self, action: Action) {
        if !self.allows(action) {
            return;
        }
        match action {
            Action::Edit(edit) => self.edit(edit),
            Action::Guess => match self.draft.to_guess() {
                Ok(guess) => self.play(Command::Guess(guess)),
                Err(_) => self.message = Message::Refusal("Place some pegs first.".to_owned()),
            },
            Action::Hint => self.ask_for_help(Command::Hint),
            Action::Clue => self.ask_for_help(Command::Clue),
            Action::Resign => self.play(Command::Resign),
            Action::NewGame => *self = Self::new(self.preset),
            Action::Choose(preset) if preset == self.preset && !self.game().is_over() => return,
            Action::Choose(preset) => *self = Self::new(preset),
            Action::Scroll(rows) => return self.scroll(rows),
        }
        self.scroll_to_latest();
    }

    /// Shows the help that was asked for, once it is ready.
    pub fn collect_help(&mut self) {
        let Some(Ok((referee, answer))) = self.thinking.as_ref().map(Receiver::try_recv) else {
            return;
        };
        self.thinking = None;
        self.referee = referee;
        self.show(answer);
        self.scroll_to_latest();
    }

    /// A refusal goes once the row is mended.
    fn edit(&mut self, edit: Edit) {
        self.draft.apply(edit);
        let is_legal = |guess: Guess| self.referee.board().check_guess(guess).is_ok();
        if matches!(self.message, Message::Refusal(_)) && self.draft.to_guess().is_ok_and(is_legal)
        {
            self.message = Message::News("Ready to guess.".to_owned());
        }
    }

    fn play(&mut self, command: Command) {
        // Help that is still on its way is for the board as it was.
        self.thinking = None;
        let answer = self.referee.apply(command);
        self.show(answer);
    }

    /// The solver may think for a second, which would freeze the window. So a copy of the referee
    /// answers on another thread, and then takes this one's place.
    fn ask_for_help(&mut self, command: Command) {
        let mut referee = self.referee.clone();
        let (sender, receiver) = mpsc::channel();
        thread::spawn(move || {
            let answer = referee.apply(command);
            sender.send((referee, answer)).ok()
        });
        self.thinking = Some(receiver);
        self.message = Message::News("Thinking...".to_owned());
    }

    fn show(&mut self, answer: Result<Vec<Event>, Problem>) {
        let events = answer.unwrap_or_else(|problem| vec![problem.into()]);
        self.cited.clear();
        for event in events.iter().filter(|event| !event.is_narration()) {
            match event {
                Event::Turn { .. } => self.draft = Draft::new(self.referee.setup().rules()),
                Event::Hint { advice, .. } => self.draft.fill(advice.guess()),
                Event::Clue { clue, .. } => {
                    self.cited.extend(clue.iter().flat_map(|clue| clue.reason().turns()))
                }
                Event::End { .. } => self.ended_at = Some(Instant::now()),
                _ => {}
            }
            let text = event.display(self.referee.setup()).to_string();
            let text = Vec::from_iter(text.split_whitespace()).join(" ");
            self.message = match event {
                Event::Error { .. } => Message::Refusal(text),
                _ => Message::News(text),
            };
        }
    }

    fn scroll(&mut self, rows: isize) {
        let rows_in_use = self.game().board().len() + usize::from(!self.game().is_over());
        let furthest = rows_in_use.saturating_sub(MOST_ROWS_SHOWN);
        self.first_row_shown = self.first_row_shown.saturating_add_signed(rows).min(furthest);
    }

    fn scroll_to_latest(&mut self) {
        self.scroll(isize::MAX);
    }

    /// Rows count from 0, at the bottom of the board.
    pub fn rows_shown(&self) -> Range<usize> {
        let rows = self.game().rules().max_turns().unwrap_or(usize::MAX).min(MOST_ROWS_SHOWN);
        self.first_row_shown..self.first_row_shown + rows
    }

    /// The row that holds the draft, while there is one and it is in view.
    pub fn draft_row(&self) -> Option<usize> {
        let row = self.game().board().len();
        (!self.game().is_over() && self.rows_shown().contains(&row)).then_some(row)
    }

    /// Whether the clue on show reads this row, which counts from 0.
    pub fn is_cited(&self, row: usize) -> bool {
        self.cited.contains(&(row + 1))
    }

    pub fn colour_of_key(&self, key: char) -> Option<Colour> {
        self.palette().colour(&key.to_string())
    }

    pub fn time_since_end(&self) -> Option<Duration> {
        self.ended_at.map(|end| end.elapsed())
    }

    pub fn preset(&self) -> Preset {
        self.preset
    }

    pub fn palette(&self) -> &Palette {
        self.referee.setup().palette()
    }

    pub fn game(&self) -> &Game {
        self.referee.game().expect("the referee knows the secret")
    }

    pub fn draft(&self) -> &Draft {
        &self.draft
    }

    pub fn message(&self) -> &Message {
        &self.message
    }
}
