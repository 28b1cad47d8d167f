//! The words that a prompt takes besides rows. The help and the refusals come from this table.

use self::Use::{Accepted, Offered, Refused, WithWords};
use super::dialogue::{Talk, clue, codes, help, notes, quit, show_board, why};
use super::{Defence, Helper, Riddle, Sitting};
use crate::problem::Outcome;
use crate::view::rules::Prompt;

pub struct Keyword {
    /// The first is the one that the help shows.
    pub spellings: &'static [&'static str],
    /// What may follow it, if anything.
    pub argument: &'static str,
    pub meaning: &'static str,
    /// Its place in the JSON `help` event, where a new word comes last.
    pub seniority: u8,
    /// Whether it is the word even on a line that also reads as a turn. No new word may be.
    pub beats_turns: bool,
    play: Use<Sitting>,
    daily: Use<Sitting>,
    puzzle: Use<Riddle>,
    assist: Use<Helper>,
    defence: Use<Defence>,
}

/// It is given what follows the word.
pub type Handler<D> = fn(&mut D, &mut Talk<'_>, &str) -> Outcome;

/// What a word does at one prompt.
pub enum Use<D> {
    Offered(Handler<D>),
    /// It works, but the help leaves it out.
    Accepted(Handler<D>),
    /// It is offered in a game over a list of words.
    WithWords(Handler<D>),
    Refused(&'static str),
}

impl<D> Copy for Use<D> {}

impl<D> Clone for Use<D> {
    fn clone(&self) -> Self {
        *self
    }
}

/// One prompt, and its column of the table.
pub struct Vocabulary<D> {
    pub prompt: Prompt,
    pub use_of: fn(&Keyword) -> &Use<D>,
}

pub const PLAY: Vocabulary<Sitting> = Vocabulary { prompt: Prompt::Play, use_of: |it| &it.play };
pub const DAILY: Vocabulary<Sitting> = Vocabulary { prompt: Prompt::Daily, use_of: |it| &it.daily };
pub const PUZZLE: Vocabulary<Riddle> =
    Vocabulary { prompt: Prompt::Puzzle, use_of: |it| &it.puzzle };
pub const ASSIST: Vocabulary<Helper> =
    Vocabulary { prompt: Prompt::Assist, use_of: |it| &it.assist };
pub const DEFENCE: Vocabulary<Defence> =
    Vocabulary { prompt: Prompt::Defence, use_of: |it| &it.defence };

const NOT_HERE: &str = "that is not a command here";
const NO_UNDO: &str = "a guess cannot be taken back once it has its feedback";

/// A word that no prompt has.
pub const UNKNOWN: Keyword = Keyword {
    spellings: &[],
    argument: "",
    meaning: "",
    seniority: 0,
    beats_turns: false,
    play: Refused(NOT_HERE),
    daily: Refused(NOT_HERE),
    puzzle: Refused(NOT_HERE),
    assist: Refused(NOT_HERE),
    defence: Refused(NOT_HERE),
};

/// In the order in which people are told of them.
pub const KEYWORDS: &[Keyword] = &[
    Keyword {
        spellings: &["undo"],
        meaning: "take back the last turn",
        seniority: 0,
        play: Refused(NO_UNDO),
        daily: Refused(NO_UNDO),
        assist: Offered(Helper::undo),
        defence: Offered(Defence::undo),
        ..UNKNOWN
    },
    Keyword {
        spellings: &["fix"],
        argument: "N FEEDBACK",
        meaning: "correct turn N; a guess may come first",
        seniority: 1,
        beats_turns: true,
        assist: Offered(Helper::fix),
        defence: Offered(Defence::fix),
        ..UNKNOWN
    },
    Keyword {
        spellings: &["clue"],
        meaning: "tell one fact that follows, with its reason",
        seniority: 6,
        play: Offered(clue),
        daily: Offered(clue),
        puzzle: Offered(clue),
        assist: Offered(clue),
        ..UNKNOWN
    },
    Keyword {
        spellings: &["why"],
        meaning: "show all the steps behind the last clue",
        seniority: 10,
        play: Offered(why),
        daily: Offered(why),
        puzzle: Offered(why),
        assist: Offered(why),
        ..UNKNOWN
    },
    Keyword {
        spellings: &["notes"],
        meaning: "show what each place can still be",
        seniority: 11,
        play: Offered(notes),
        daily: Offered(notes),
        puzzle: Offered(notes),
        assist: Offered(notes),
        ..UNKNOWN
    },
    Keyword {
        spellings: &["hint"],
        meaning: "suggest a guess; it costs no turn",
        seniority: 2,
        play: Offered(Sitting::hint),
        daily: Offered(Sitting::hint),
        puzzle: Accepted(clue),
        // All of `assist` is a hint, so it gives its advice again.
        assist: Accepted(Helper::advise),
        ..UNKNOWN
    },
    Keyword {
        spellings: &["codes"],
        meaning: "list the codes that are left",
        seniority: 8,
        play: WithWords(codes),
        assist: Offered(codes),
        ..UNKNOWN
    },
    Keyword {
        spellings: &["drop"],
        argument: "WORD",
        meaning: "strike a word from the list; undo puts it back",
        seniority: 12,
        assist: WithWords(Helper::strike),
        ..UNKNOWN
    },
    Keyword {
        spellings: &["board"],
        meaning: "show the board again",
        seniority: 7,
        play: Offered(show_board),
        daily: Offered(show_board),
        puzzle: Offered(show_board),
        assist: Offered(show_board),
        defence: Offered(show_board),
        ..UNKNOWN
    },
    Keyword {
        spellings: &["save"],
        argument: "FILE",
        meaning: "keep this in FILE, to carry on another time",
        seniority: 9,
        play: Offered(Sitting::save),
        daily: Refused("the daily game saves itself"),
        assist: Offered(Helper::save),
        ..UNKNOWN
    },
    Keyword {
        spellings: &["resign"],
        meaning: "give up, and see the secret",
        seniority: 3,
        play: Offered(Sitting::resign),
        daily: Offered(Sitting::resign),
        puzzle: Offered(Riddle::resign),
        ..UNKNOWN
    },
    Keyword {
        spellings: &["help", "?"],
        meaning: "show this",
        seniority: 4,
        play: Offered(help),
        daily: Offered(help),
        puzzle: Offered(help),
        assist: Offered(help),
        defence: Offered(help),
        ..UNKNOWN
    },
    Keyword {
        spellings: &["quit", "exit", "q"],
        meaning: "leave",
        seniority: 5,
        play: Offered(quit),
        daily: Offered(quit),
        puzzle: Offered(quit),
        assist: Offered(quit),
        defence: Offered(quit),
        ..UNKNOWN
    },
];
