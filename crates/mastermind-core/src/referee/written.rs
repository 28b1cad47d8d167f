//! The values that events carry, and the fields that each has in JSON.

use std::ops::Deref;
use std::sync::Arc;

use serde::{Serialize, Serializer};

use super::command::Word;
use super::question::Role;
use super::setup::Setup;
use crate::analysis::{
    Clue, Contradiction, Difficulty, Explanation, Fact, Luck, Notes, Skill, Step, Verdict,
};
use crate::daily::Record;
use crate::game::{Code, Feedback, Guess, Repeats, Status, Turn};
use crate::matches::Match;
use crate::notation::Palette;
use crate::puzzle::Puzzle;
use crate::saved_game::HelpCounts;
use crate::solver::{Advice, Basis, Objective};

/// A value with the palette in which its rows are written. It dereferences to the value.
#[derive(Clone, Debug, PartialEq)]
pub struct Written<T> {
    value: T,
    palette: Arc<Palette>,
}

impl<T> Deref for Written<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.value
    }
}

impl Setup {
    pub(super) fn written<T>(&self, value: T) -> Written<T> {
        Written { value, palette: self.palette.clone() }
    }

    pub(super) fn all_written<T>(&self, values: impl IntoIterator<Item = T>) -> Vec<Written<T>> {
        values.into_iter().map(|value| self.written(value)).collect()
    }
}

impl<T> Written<T> {
    fn row(&self, row: impl Into<Guess>) -> String {
        self.palette.display(row).to_string()
    }

    fn turn_fields(&self, turn: Turn) -> TurnFields {
        TurnFields { guess: self.row(turn.guess()), feedback: turn.feedback() }
    }

    fn fact_fields(&self, fact: Option<Fact>) -> FactFields<'_> {
        FactFields {
            kind: fact.map_or("none", Fact::kind),
            colour: fact.and_then(|fact| self.palette.symbol(fact.colour()?)),
            peg: fact.and_then(Fact::position).map(|position| position + 1),
            count: fact.and_then(Fact::count),
        }
    }
}

/// How a game or a round ended.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Ending {
    #[serde(rename = "result", serialize_with = "result")]
    pub(super) status: Status,
    pub(super) turns: usize,
    pub(super) secret: Option<Written<Code>>,
    pub(super) hints: u32,
    #[serde(skip)]
    pub(super) help: HelpCounts,
    #[serde(skip)]
    pub(super) role: Role,
}

impl Ending {
    /// How the game stands. It is still in progress if the player left it.
    pub fn status(&self) -> Status {
        self.status
    }

    /// The turns that were played.
    pub fn turns(&self) -> usize {
        self.turns
    }

    /// The person's part in the game.
    pub fn role(&self) -> Role {
        self.role
    }

    /// The secret, unless the game can be resumed.
    pub fn secret(&self) -> Option<Code> {
        self.secret.as_deref().copied()
    }
}

/// The words that a prompt offers.
#[derive(Clone, Debug, PartialEq)]
pub struct Menu {
    pub(super) role: Role,
    /// Each word, and what to type for it in this game.
    pub(super) words: Vec<(Word, String)>,
}

impl Menu {
    /// Each word, and what to type for it in this game.
    pub fn iter(&self) -> impl Iterator<Item = (Word, &str)> {
        self.words.iter().map(|(word, spelling)| (*word, spelling.as_str()))
    }
}

impl Serialize for Menu {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter().map(|(_, spelling)| spelling))
    }
}

/// The totals of a [`Strategy`](crate::solver::Strategy).
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Summary {
    pub(super) codes: u64,
    pub(super) total: u64,
    pub(super) worst: usize,
    pub(super) opening: Written<Guess>,
    pub(super) found: Vec<u64>,
    /// Whether a search proved what it set out to. Only a search has this.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) proved: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) least_worst: Option<usize>,
    #[serde(skip)]
    pub(super) name: String,
    /// Whether options narrowed what the search might play.
    #[serde(skip)]
    pub(super) is_restricted: bool,
}

impl Summary {
    /// How many secrets take one guess, how many take two, and so on.
    pub fn found(&self) -> &[u64] {
        &self.found
    }
}

/// Implements `Serialize` for a `Written` value, given the way to its fields.
macro_rules! written_as {
    ($type:ty, |$value:ident| $fields:expr) => {
        impl Serialize for Written<$type> {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                let $value = self;
                $fields.serialize(serializer)
            }
        }
    };
}

written_as!(Code, |code| code.row(code.value));
written_as!(Guess, |guess| guess.row(guess.value));

#[derive(Serialize)]
struct SetupFields<'a> {
    pegs: usize,
    colours: usize,
    max_turns: Option<usize>,
    repeats: Repeats,
    symbols: Vec<&'a str>,
    blanks: bool,
    black_only: bool,
    no_leading_zero: bool,
    hard: bool,
    evasive: bool,
}

written_as!(Setup, |setup| SetupFields {
    pegs: setup.rules().pegs(),
    colours: setup.rules().colours(),
    max_turns: setup.rules().max_turns(),
    repeats: setup.rules().repeats(),
    symbols: setup.palette().iter().map(|(_, symbol)| symbol).collect(),
    blanks: setup.rules().blanks(),
    black_only: setup.rules().black_only(),
    no_leading_zero: setup.rules().no_leading_zero(),
    hard: setup.rules().hard(),
    evasive: setup.is_evasive(),
});

/// A turn without its number.
#[derive(Serialize)]
struct TurnFields {
    guess: String,
    #[serde(flatten)]
    feedback: Feedback,
}

#[derive(Serialize)]
struct Numbered<T> {
    turn: usize,
    #[serde(flatten)]
    fields: T,
}

written_as!(Turn, |turn| Numbered { turn: turn.number(), fields: turn.turn_fields(turn.value) });

#[derive(Serialize)]
struct AdviceFields {
    guess: String,
    remaining: Option<u128>,
    possible: bool,
    #[serde(flatten, serialize_with = "grounds")]
    advice: Advice,
}

written_as!(Advice, |advice| AdviceFields {
    guess: advice.row(advice.guess()),
    remaining: advice.remaining(),
    possible: advice.could_win(),
    advice: advice.value,
});

#[derive(Serialize)]
struct FactFields<'a> {
    kind: &'static str,
    colour: Option<&'a str>,
    peg: Option<usize>,
    count: Option<usize>,
}

#[derive(Serialize)]
struct ClueFields<'a> {
    #[serde(flatten)]
    fact: FactFields<'a>,
    facts: Vec<FactFields<'a>>,
    turns: Vec<usize>,
    reason: Option<String>,
}

written_as!(Option<Clue>, |clue| ClueFields {
    fact: clue.fact_fields(clue.as_ref().map(Clue::fact)),
    facts: clue.iter().flat_map(Clue::facts).map(|fact| clue.fact_fields(Some(fact))).collect(),
    turns: clue.iter().flat_map(Clue::turns).collect(),
    reason: clue.as_ref().map(|told| told.reason().display(&clue.palette).to_string()),
});

#[derive(Serialize)]
struct StepFields<'a> {
    step: usize,
    turns: Vec<usize>,
    uses: Vec<usize>,
    facts: Vec<FactFields<'a>>,
    reason: String,
}

written_as!(Step, |step| StepFields {
    step: step.number(),
    turns: step.turns().collect(),
    uses: step.uses().collect(),
    facts: step.facts().map(|fact| step.fact_fields(Some(fact))).collect(),
    reason: step.display(&step.palette).to_string(),
});

#[derive(Serialize)]
struct ExplanationFields {
    remaining: Option<u128>,
    secret: Option<String>,
    difficulty: Option<Difficulty>,
    complete: bool,
}

written_as!(Explanation, |explanation| ExplanationFields {
    remaining: explanation.remaining(),
    secret: explanation.secret().map(|secret| explanation.row(secret)),
    difficulty: explanation.difficulty(),
    complete: explanation.is_complete(),
});

#[derive(Serialize)]
struct NotesFields<'a> {
    pegs: Vec<Vec<&'a str>>,
    complete: bool,
}

written_as!(Notes, |notes| NotesFields {
    pegs: (0..notes.pegs())
        .map(|peg| notes.colours(peg).filter_map(|colour| notes.palette.symbol(colour)).collect())
        .collect(),
    complete: notes.is_complete(),
});

#[derive(Serialize)]
struct PuzzleFields {
    clues: Vec<TurnFields>,
    secret: String,
    difficulty: Difficulty,
}

written_as!(Puzzle, |puzzle| PuzzleFields {
    clues: puzzle.board().turns().map(|turn| puzzle.turn_fields(turn)).collect(),
    secret: puzzle.row(puzzle.reveal_secret()),
    difficulty: puzzle.difficulty(),
});

#[derive(Serialize)]
struct VerdictFields {
    #[serde(flatten)]
    turn: Numbered<TurnFields>,
    before: Option<u128>,
    after: Option<u128>,
    possible: bool,
    best: Option<String>,
    ruled_out_by: Option<usize>,
    expected: Option<f64>,
    best_expected: Option<f64>,
    basis: Option<Basis>,
    skill: Option<Skill>,
    luck: Option<Luck>,
    forced: bool,
}

written_as!(Verdict, |verdict| VerdictFields {
    turn: Numbered { turn: verdict.turn().number(), fields: verdict.turn_fields(verdict.turn()) },
    before: verdict.before(),
    after: verdict.after(),
    possible: verdict.could_win(),
    best: verdict.best().map(|best| verdict.row(best.guess())),
    ruled_out_by: verdict.ruled_out_by(),
    expected: verdict.expected(),
    best_expected: verdict.best_expected(),
    basis: verdict.best().map(Advice::basis),
    skill: verdict.skill(),
    luck: verdict.luck(),
    forced: verdict.is_forced(),
});

/// Writes how some advice was chosen, and for what.
pub(super) fn grounds<S: Serializer>(advice: &Advice, serializer: S) -> Result<S::Ok, S::Error> {
    #[derive(Serialize)]
    struct Fields {
        basis: Basis,
        objective: &'static str,
        finds: Option<usize>,
    }

    let (objective, finds) = match advice.objective() {
        Objective::FewestGuesses => ("fewest-guesses", None),
        Objective::SureWin { .. } => ("sure-win", None),
        Objective::MostFound { found, .. } => ("most-found", found),
        Objective::WorstCase { .. } => ("worst-case", None),
    };
    Fields { basis: advice.basis(), objective, finds }.serialize(serializer)
}

pub(super) fn contradiction<S: Serializer>(
    contradiction: &Contradiction,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    #[derive(Serialize)]
    struct Fields {
        suspects: Vec<usize>,
        corrections: Vec<Numbered<Feedback>>,
        complete: bool,
    }

    let corrections = contradiction.corrections().map(|(turn, fields)| Numbered { turn, fields });
    let fields = Fields {
        suspects: contradiction.suspects().collect(),
        corrections: corrections.collect(),
        complete: contradiction.is_complete(),
    };
    fields.serialize(serializer)
}

pub(super) fn score<S: Serializer>(score: &Match, serializer: S) -> Result<S::Ok, S::Error> {
    #[derive(Serialize)]
    struct Fields {
        round: usize,
        points: [u64; 2],
    }

    Fields { round: score.rounds(), points: score.points() }.serialize(serializer)
}

pub(super) fn record<S: Serializer>(record: &Record, serializer: S) -> Result<S::Ok, S::Error> {
    #[derive(Serialize)]
    struct Fields {
        played: usize,
        won: usize,
        streak: usize,
        best_streak: usize,
        found: Vec<usize>,
    }

    let fields = Fields {
        played: record.played(),
        won: record.won(),
        streak: record.streak(),
        best_streak: record.best_streak(),
        found: record.found().collect(),
    };
    fields.serialize(serializer)
}

fn result<S: Serializer>(status: &Status, serializer: S) -> Result<S::Ok, S::Error> {
    match status {
        Status::InProgress => serializer.serialize_str("unfinished"),
        _ => status.serialize(serializer),
    }
}
