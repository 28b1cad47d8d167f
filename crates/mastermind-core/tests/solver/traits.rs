//! Every public type can cross threads. The compiler does the checking.

use mastermind_core::analysis::*;
use mastermind_core::solver::*;
use mastermind_core::*;

const fn shareable<T: Send + Sync + Clone + std::fmt::Debug + 'static>() {}

const _: () = {
    shareable::<(Board, Code, Colour, Feedback, Game, Guess, Repeats, Rules, RulesBuilder)>();
    shareable::<(Status, Turn, Entry, Palette, Preset)>();
    shareable::<(BoardError, FeedbackError, GuessError, IllegalRow, RowError, RulesError)>();
    shareable::<(ScoreError, PaletteError, ParseBoardError, ParseFeedbackError)>();
    shareable::<(ParseNameError, ParseRowError, ParseTurnError)>();
    shareable::<(Advice, Basis, Batch, Merit, Method, Node, Optimal, Progress)>();
    shareable::<(SolveError, Solver, Split, Strategy, WorstCase)>();
    shareable::<(Contradiction, Luck, Review, Skill, Verdict)>();
    shareable::<(AssistError, Assistant, Outlook, Question)>();
    shareable::<(Level, Opponent, ParseDayError, SecretError)>();
    shareable::<(SavedGame, SavedStrategy)>();
};
