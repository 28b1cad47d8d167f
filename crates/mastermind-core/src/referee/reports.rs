//! Makes the events that describe a board, and those of the reports that need no player.

use super::event::Event;
use super::problem::Problem;
use super::question::Role;
use super::setup::{Secret, Setup};
use super::written::{Ending, Summary};
use crate::analysis::{Contradiction, Explanation, Step, Verdict};
use crate::game::{Board, Code, Turn};
use crate::puzzle::Puzzle;
use crate::saved_game::HelpCounts;
use crate::solver::{self, Method, Solver, Strategy};

/// A position shows at most this many turns, so that a move costs no more in a long game.
const SHOWN_TURNS: usize = 99;

impl Event {
    /// The steps of an explanation, and then its end.
    pub fn explanation(setup: &Setup, explanation: Explanation) -> Vec<Self> {
        let mut events = Self::steps(setup, explanation.steps());
        events.push(Self::Explained { explanation: Box::new(setup.written(explanation)) });
        events
    }

    /// The verdict on each turn of a [`Review`](crate::analysis::Review), and then its conclusions.
    pub fn review(setup: &Setup, verdicts: Vec<Verdict>) -> Vec<Self> {
        let event = |&verdict| Self::Verdict { verdict: Box::new(setup.written(verdict)) };
        let mut events = Vec::from_iter(verdicts.iter().map(event));
        events.push(Self::Review { verdicts });
        events
    }

    /// Says that no code fits `board`.
    pub fn contradiction(board: &Board, contradiction: Contradiction) -> Self {
        Self::contradiction_for(board, contradiction, None)
    }

    /// A puzzle for a sheet.
    pub fn puzzle(setup: &Setup, seed: u64, puzzle: Puzzle) -> Self {
        Self::Puzzle { seed, puzzle: setup.written(puzzle) }
    }

    /// The totals of a strategy that `method` made. It `is_restricted` if an opening or an option
    /// narrowed what a search might play.
    pub fn summary(
        setup: &Setup,
        strategy: &Strategy,
        method: Method,
        is_restricted: bool,
    ) -> Self {
        let proved = match method {
            Method::Optimal(_) => Some(strategy.is_proved_optimal()),
            _ => strategy.least_worst().map(|least| least == strategy.worst()),
        };
        let summary = Summary::of(setup, strategy, method.name());
        Self::Summary { summary: Summary { proved, is_restricted, ..summary } }
    }

    /// The totals of a strategy that was loaded from the file with this `name`.
    pub fn summary_of_file(setup: &Setup, strategy: &Strategy, name: &str) -> Self {
        Self::Summary { summary: Summary::of(setup, strategy, name) }
    }

    /// How `board` stands. It does not count the turns left once the game `is_over`.
    pub fn position(setup: &Setup, board: &Board, is_over: bool) -> Self {
        let first_shown = board.len().saturating_sub(SHOWN_TURNS) + 1;
        let shown = (first_shown..=board.len()).filter_map(|number| board.turn(number));
        let mut earlier = board.turns();
        let last = earlier.next_back();
        let repeated = last.and_then(|last| earlier.find(|turn| turn.guess() == last.guess()));
        let goes_on = !is_over && !board.is_solved() && !board.is_empty();
        Self::Position {
            turns: setup.all_written(shown),
            turns_left: board.turns_left().filter(|&left| left > 0 && goes_on),
            repeats: repeated.filter(|_| !is_over).map(Turn::number),
        }
    }

    pub(super) fn start(setup: &Setup, role: Role) -> Self {
        Self::Start { setup: setup.written(setup.clone()), role }
    }

    pub(super) fn turns(setup: &Setup, turns: impl IntoIterator<Item = Turn>) -> Vec<Self> {
        turns.into_iter().map(|turn| Self::Turn { turn: setup.written(turn) }).collect()
    }

    pub(super) fn board(setup: &Setup, board: &Board) -> Self {
        Self::Board { turns: setup.all_written(board.turns()) }
    }

    pub(super) fn steps(setup: &Setup, steps: &[Step]) -> Vec<Self> {
        steps.iter().map(|step| Self::Step { step: setup.written(step.clone()) }).collect()
    }

    pub(super) fn contradiction_for(
        board: &Board,
        contradiction: Contradiction,
        role: Option<Role>,
    ) -> Self {
        let suspects = contradiction.suspects().filter_map(|number| board.turn(number)).collect();
        Self::Contradiction { contradiction, suspects, role }
    }

    /// Says what each of the `broken` turns would have scored against `code`.
    pub(super) fn misfit(
        setup: &Setup,
        code: Code,
        broken: impl IntoIterator<Item = Turn>,
        role: Role,
    ) -> Self {
        let rescored = |turn: Turn| turn.with_feedback(setup.rules().answer(&code, &turn.guess()));
        let turns = setup.all_written(broken.into_iter().map(rescored));
        Self::Misfit { code: setup.written(code), turns, role }
    }
}

impl Summary {
    fn of(setup: &Setup, strategy: &Strategy, name: &str) -> Self {
        Self {
            codes: strategy.code_count(),
            total: strategy.total(),
            worst: strategy.worst(),
            opening: setup.written(strategy.root().guess()),
            found: strategy.found().collect(),
            proved: None,
            least_worst: strategy.least_worst(),
            name: name.into(),
            is_restricted: false,
        }
    }
}

/// Lets `solver` break a code, and gives each event to `show` as it happens.
///
/// # Errors
/// If the setup does not allow the secret, the solver has no advice, or `show` fails.
pub fn solve<E: From<Problem>>(
    setup: &Setup,
    secret: Secret,
    solver: &Solver,
    mut show: impl FnMut(Event) -> Result<(), E>,
) -> Result<(), E> {
    let secret = setup.code_of(secret).ok_or(Problem::usage("there is nobody to ask"))?;
    setup.check_code(secret)?;
    let mut game = setup.game(secret);
    let mut advice = solver.advise(game.board()).map_err(Problem::from)?;
    let mut earlier = None;
    show(Event::start(setup, Role::Spectator))?;
    loop {
        let feedback = game.guess(advice.guess()).map_err(|error| setup.refused_guess(error))?;
        let board = game.board();
        // The next advice counts the codes that this turn leaves, so it is found first.
        let next = (!game.is_over()).then(|| solver.advise(board));
        let remaining = match next {
            Some(Ok(next)) => next.remaining(),
            _ => solver::remaining(board),
        };
        let turn = setup.written(Turn::new(board.len(), advice.guess(), feedback));
        show(Event::SolverTurn { turn, remaining, advice, earlier })?;
        let Some(next) = next else { break };
        earlier = Some(advice);
        advice = next.map_err(Problem::from)?;
    }
    let ending = Ending {
        status: game.status(),
        turns: game.board().len(),
        secret: Some(setup.written(game.reveal_secret())),
        hints: 0,
        help: HelpCounts::default(),
        role: Role::Spectator,
    };
    show(Event::End { ending, replay: None, source: None })
}
