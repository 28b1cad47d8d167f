//! The loop of every prompt.

use mastermind_core::analysis::Tutor;

use super::dialogue::{Dialogue, Talk};
use super::words::{KEYWORDS, Keyword, UNKNOWN, Use, Vocabulary};
use crate::input::Keyboard;
use crate::problem::{Failure, Kind, Outcome};
use crate::setup::Setup;
use crate::view::Pen;
use crate::view::rules::{Menu, MenuItem};

impl<D: Dialogue> Vocabulary<D> {
    /// Asks and answers until the dialogue is over, the player leaves or the input ends.
    pub fn converse(&self, dialogue: &mut D, setup: &Setup, input: &mut Keyboard) -> Outcome {
        let pen = Pen { view: input.view, setup };
        let tutor = setup.words().map_or_else(Tutor::new, Tutor::among);
        let talk = &mut Talk { pen, menu: self.menu(setup), tutor };
        let mut done = dialogue.open(talk);
        loop {
            match done {
                Err(Failure::Refused(problem)) => pen.view.refuse(&problem)?,
                Err(Failure::Left) => break,
                done => done?,
            }
            let Some(question) = dialogue.question(talk) else { break };
            let Some(line) = input.ask(&question)? else { break };
            done = line.map_err(Failure::Refused).and_then(|line| self.obey(dialogue, talk, &line));
        }
        dialogue.close(talk)
    }

    fn obey(&self, dialogue: &mut D, talk: &mut Talk<'_>, line: &str) -> Outcome {
        let Some((keyword, argument)) = keyword_in(line, talk.pen.setup) else {
            return dialogue.answer(talk, line);
        };
        let why = match self.use_in(keyword, talk.pen.setup) {
            Use::Offered(handler) | Use::Accepted(handler) => {
                return handler(dialogue, talk, argument);
            }
            Use::WithWords(_) => "that command needs --words",
            Use::Refused(why) => why,
        };
        let words = Vec::from_iter(talk.menu.items.iter().map(|item| &*item.spelling));
        let message = format!("{why}; the commands are {}", words.join(", "));
        Err(Failure::refusal(Kind::UnknownCommand, message))
    }

    fn use_in(&self, keyword: &Keyword, setup: &Setup) -> Use<D> {
        match *(self.use_of)(keyword) {
            Use::WithWords(handler) if setup.list.is_some() => Use::Offered(handler),
            other => other,
        }
    }

    fn menu(&self, setup: &Setup) -> Menu {
        let offered =
            KEYWORDS.iter().filter(|it| matches!(self.use_in(it, setup), Use::Offered(_)));
        let items = offered.map(|&Keyword { spellings, argument, meaning, seniority, .. }| {
            MenuItem { spelling: setup.spelling(spellings[0]), argument, meaning, seniority }
        });
        Menu { prompt: self.prompt, items: items.collect() }
    }
}

/// The word that `line` starts with, and the rest of the line. A line that is also a legal row is
/// a row, unless it starts with a slash.
fn keyword_in<'l>(line: &'l str, setup: &Setup) -> Option<(&'static Keyword, &'l str)> {
    let line = line.trim_start_matches('\u{feff}').trim();
    let (is_forced, line) = line.strip_prefix('/').map_or((false, line), |rest| (true, rest));
    let (first, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    let keyword = KEYWORDS.iter().find(|keyword| {
        keyword.spellings.iter().any(|spelling| spelling.eq_ignore_ascii_case(first))
            && (rest.is_empty() || !keyword.argument.is_empty())
    });
    let is_row = |keyword: &Keyword| {
        let is_turn = !keyword.argument.is_empty() && setup.reader().parse_entry(line).is_ok();
        setup.guess(first).is_ok() && (rest.is_empty() || is_turn)
            || first.len() == 1 && setup.palette.colour(first).is_some()
            || is_turn && !keyword.beats_turns
    };
    let keyword =
        if is_forced { keyword.or(Some(&UNKNOWN)) } else { keyword.filter(|it| !is_row(it)) };
    keyword.map(|keyword| (keyword, rest.trim()))
}
