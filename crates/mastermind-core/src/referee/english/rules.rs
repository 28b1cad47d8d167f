//! The rules of a game, and what may be typed at its prompt.

use super::writer::{English, Lines};
use crate::game::capitalised;
use crate::game::{Feedback, Guess, Repeats, counted, list};
use crate::referee::command::Word;
use crate::referee::question::Role;
use crate::referee::written::Menu;

/// A list of up to this many words is shown with the rules.
const SHOWN_WORDS: usize = 30;

impl English<'_> {
    /// The first line of a game, for someone in this `role`.
    pub fn title(self, role: Role) -> String {
        let rules = self.setup.rules();
        let row =
            format!("secret row of {}", counted(rules.pegs(), self.setup.palette().peg_noun()));
        let limit = match rules.max_turns() {
            Some(turns) => format!(" in {}", counted(turns, "turn")),
            None => ", with no limit on turns".into(),
        };
        let name = self.strong("Mastermind");
        match role {
            Role::Codebreaker => format!("{name}: find the {row}{limit}."),
            Role::PuzzleSolver => {
                format!("{}: just one {row} fits all the clues.", self.strong("Mastermind puzzle"))
            }
            Role::Reporter => format!("{name}: I will help you find a {row}."),
            Role::Codemaker => format!("The computer must find your {row}{limit}."),
            Role::Spectator => format!("{rules}: {}.", counted(rules.code_count(), "code")),
        }
    }

    /// The colours, the rules on what a row may be, and what the key pegs mean.
    pub fn legend(self, role: Role) -> Vec<String> {
        let keys = self.setup.keys();
        let noun = self.setup.palette().colour_noun();
        let room = keys.black().chars().count().max(keys.white().chars().count()) + 1;
        let key = |sign, name: &str, place| {
            let sign = self.style.key_peg(sign);
            let name = format!("{name}:");
            format!("  {sign} {name:room$} a right {noun} in the {place} place")
        };
        let mut lines = vec![self.colours()];
        lines.extend(self.restrictions(role));
        lines.push(key("●", keys.black(), "right"));
        if !self.setup.rules().black_only() {
            lines.push(key("○", keys.white(), "wrong"));
        }
        lines
    }

    /// A sentence for each rule on what a row may be.
    pub fn restrictions(self, role: Role) -> Vec<String> {
        let rules = self.setup.rules();
        let noun = self.setup.palette().colour_noun();
        let mut lines = vec![match (self.setup.board().list(), rules.repeats()) {
            (Some(words), _) if words.len() <= SHOWN_WORDS && role != Role::Reporter => {
                format!("The secret is {}.", list(words.iter().map(|&word| self.row(word)), "or"))
            }
            (Some(_), _) => "The secret is a word of the list.".into(),
            (None, Repeats::Allowed) => format!("A {noun} may appear more than once."),
            (None, Repeats::InGuesses) => {
                format!("No {noun} appears twice in the secret, but a guess may repeat one.")
            }
            (None, Repeats::Never) => {
                format!("No {noun} may appear twice, in the secret or in a guess.")
            }
        }];
        if self.setup.palette().has_lost_accents() {
            lines.push("Accents are left off, in the words and in guesses.".into());
        }
        if let Some((first, _)) = self.setup.palette().iter().next()
            && rules.no_leading_zero()
        {
            lines.push(format!("No row starts with {}.", self.peg(first)));
        }
        if rules.hard() && role == Role::Codebreaker {
            lines.push("Hard mode: every guess must fit all the feedback so far.".into());
        } else if rules.blanks() {
            lines.push("A guess may leave holes empty, written _.".into());
        }
        if self.setup.is_evasive() && role == Role::Codebreaker {
            let rule = "the secret may change, as long as it fits every answer so far";
            lines.push(format!("This game is evasive: {rule}."));
        }
        lines
    }

    fn colours(self) -> String {
        let palette = self.setup.palette();
        let colours = palette.iter().map(|(colour, _)| match palette.name(colour) {
            Some(name) => self.style.unbroken(&format!("{} {name},", self.peg(colour))),
            None => self.peg(colour),
        });
        let colours = Vec::from_iter(colours).join(" ");
        format!("{}s: {}", capitalised(palette.colour_noun()), colours.trim_end_matches(','))
    }

    pub(super) fn introduction(self, menu: &Menu, is_brief: bool) -> Lines {
        let role = menu.role;
        // The other roles have their title from the `start` event.
        let mut lines = Lines::from_iter((role == Role::Reporter).then(|| self.title(role)));
        if is_brief {
            let help = role.spelling(Word::Help, self.setup);
            lines.push(format!("{}. Type {help} for the rules.", self.colours()));
            // The first restriction goes without saying if it only allows repeats.
            let allows_repeats = self.setup.rules().repeats() == Repeats::Allowed;
            lines.extend(self.restrictions(role).into_iter().skip(usize::from(allows_repeats)));
            return lines;
        }
        lines.extend(self.legend(role));
        let words = list(menu.iter().map(|(_, spelling)| spelling), "or");
        lines.push(format!("{} You can also type {words}.", self.what_to_type(role)));
        lines
    }

    pub(super) fn help(self, menu: &Menu) -> Lines {
        let freedom = match menu.role {
            Role::Reporter | Role::Codemaker => {
                format!("Words will do too: {}.", self.feedback(self.example_feedback()))
            }
            _ => "Case and spaces do not matter.".into(),
        };
        let usage =
            |(word, spelling): (Word, &str)| format!("{spelling} {}", word.usage().argument);
        let room = menu.iter().map(|item| usage(item).len()).max().unwrap_or(0);
        let mut lines = self.legend(menu.role);
        let answers_guesses = menu.iter().any(|(word, _)| word == Word::Fix);
        if menu.role == Role::Codemaker && !answers_guesses {
            lines.push(format!("Type the secret, such as {}.", self.example_row()));
        } else {
            lines.push(format!("{} {freedom}", self.what_to_type(menu.role)));
        }
        for item in menu.iter() {
            lines.push(format!("  {:room$}  {}", usage(item), item.0.usage().meaning));
        }
        lines
    }

    fn what_to_type(self, role: Role) -> String {
        let rules = self.setup.rules();
        let keys = self.setup.keys();
        let has_list = self.setup.board().list().is_some();
        let row = self.example_row();
        let counts = self.counts(self.example_feedback());
        let order = if rules.black_only() {
            format!("such as {counts}")
        } else {
            format!("{} then {}, such as {counts}", keys.black(), keys.white())
        };
        match role {
            Role::Codebreaker if has_list => "Type a word of the list.".into(),
            Role::Codebreaker | Role::Spectator => format!("Type a guess, such as {row}."),
            // Any example could happen to be the answer.
            Role::PuzzleSolver => {
                let pegs = counted(rules.pegs(), self.setup.palette().peg_noun());
                format!("Type your answer, a row of {pegs}.")
            }
            Role::Codemaker => format!("To answer a guess, type its feedback, {order}."),
            Role::Reporter if has_list => format!(
                "Play my guess and type its feedback, {order}. \
                 If you play another word, type that first."
            ),
            Role::Reporter => format!(
                "Play my guess and type its feedback, {order}. \
                 If you play another guess, type that first: {row} {counts}."
            ),
        }
    }

    /// The colours in order, which any rules allow as a guess if it starts in the right place.
    fn example_row(self) -> String {
        let rules = self.setup.rules();
        let colours = self.setup.palette().iter().map(|(colour, _)| colour).cycle();
        let pegs = colours.skip(usize::from(rules.no_leading_zero())).take(rules.pegs());
        self.row(Guess::collect(pegs))
    }

    /// One black peg.
    pub(super) fn example_feedback(self) -> Feedback {
        self.setup.rules().tell(Feedback::from_hits(1, 1))
    }
}
