//! What a player can tell the referee.

use crate::game::{Code, Feedback, Guess};

/// A move, or a request for help. [`Referee::enter`](super::Referee::enter) reads these from lines.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Command {
    /// Plays a guess, or answers a puzzle. At a real board, the guess then awaits its feedback.
    Guess(Guess),
    /// Gives the feedback for the guess that awaits it.
    Feedback(Feedback),
    /// Reports a whole turn from a real board.
    Turn(Guess, Feedback),
    /// Gives the secret, as the codemaker.
    Secret(Code),
    /// Keeps the secret from the computer. The codemaker then answers each guess.
    KeepSecret,
    /// Corrects the turn with this number: its guess, if one is given, and its feedback.
    Fix(usize, Option<Guess>, Feedback),
    /// Strikes a word from the list.
    Drop(Code),
    /// Takes back the last turn that was reported.
    Undo,
    /// Asks for the next thing that follows from the board.
    Clue,
    /// Asks for all the steps behind the last clue.
    Why,
    /// Asks what each peg can still be.
    Notes,
    /// Asks for a good guess.
    Hint,
    /// Asks for the codes that are left.
    Codes,
    /// Asks to see the board.
    Board,
    /// Gives up.
    Resign,
    /// Asks for the rules, and the words of the prompt.
    Help,
}

/// A word of the prompt. Each but the two that are the front end's names a [`Command`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Word {
    /// `undo`
    Undo,
    /// `fix N FEEDBACK`
    Fix,
    /// `clue`
    Clue,
    /// `why`
    Why,
    /// `notes`
    Notes,
    /// `hint`
    Hint,
    /// `codes`
    Codes,
    /// `drop WORD`
    Drop,
    /// `board`
    Board,
    /// `save FILE`, which is [the front end's](super::Referee::offer_save_and_quit).
    Save,
    /// `resign`
    Resign,
    /// `help` or `?`
    Help,
    /// `quit`, `exit` or `q`, which is [the front end's](super::Referee::offer_save_and_quit).
    Quit,
}

/// A word's entry in the help.
pub(super) struct Usage {
    /// The first is the one that is shown.
    pub spellings: &'static [&'static str],
    /// What follows the word, if anything.
    pub argument: &'static str,
    pub meaning: &'static str,
}

impl Word {
    /// In the order in which people are told of them.
    pub(super) const ALL: [Self; 13] = [
        Self::Undo,
        Self::Fix,
        Self::Clue,
        Self::Why,
        Self::Notes,
        Self::Hint,
        Self::Codes,
        Self::Drop,
        Self::Board,
        Self::Save,
        Self::Resign,
        Self::Help,
        Self::Quit,
    ];

    pub(super) fn usage(self) -> Usage {
        let (spellings, argument, meaning): (&[_], _, _) = match self {
            Self::Undo => (&["undo"], "", "take back the last turn"),
            Self::Fix => (&["fix"], "N FEEDBACK", "correct turn N; a guess may come first"),
            Self::Clue => (&["clue"], "", "tell one fact that follows, with its reason"),
            Self::Why => (&["why"], "", "show all the steps behind the last clue"),
            Self::Notes => (&["notes"], "", "show what each place can still be"),
            Self::Hint => (&["hint"], "", "suggest a guess; it costs no turn"),
            Self::Codes => (&["codes"], "", "list the codes that are left"),
            Self::Drop => (&["drop"], "WORD", "strike a word from the list; undo puts it back"),
            Self::Board => (&["board"], "", "show the board again"),
            Self::Save => (&["save"], "FILE", "keep this in FILE, to carry on another time"),
            Self::Resign => (&["resign"], "", "give up, and see the secret"),
            Self::Help => (&["help", "?"], "", "show this"),
            Self::Quit => (&["quit", "exit", "q"], "", "leave"),
        };
        Usage { spellings, argument, meaning }
    }

    /// The word that `line` starts with, and its argument. A word that takes none must stand alone.
    pub(super) fn starting(line: &str) -> Option<(Self, &str)> {
        let (first, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let word = Self::ALL.into_iter().find(|word| {
            let Usage { spellings, argument, .. } = word.usage();
            spellings.iter().any(|spelling| spelling.eq_ignore_ascii_case(first))
                && (rest.is_empty() || !argument.is_empty())
        })?;
        Some((word, rest.trim()))
    }
}
