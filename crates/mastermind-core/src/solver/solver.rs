use std::fmt;
use std::ops::ControlFlow;
use std::sync::Arc;

use super::candidates::{Census, listed};
use super::engine::effort::{Effort, Watcher, Work};
use super::engine::job::Job;
use super::engine::threads::Threads;
use super::engine::worker::Worker;
use super::method::Approach;
use super::one_step::{Among, Heuristic};
use super::{
    Advice, Basis, Method, Node, Optimal, Progress, SolveError, Strategy, auto, optimal, remaining,
};
use crate::game::{Board, Feedback, Guess};

/// More threads than this are never started.
const MAX_THREADS: usize = 256;

/// A codebreaker. It sees only a [`Board`], and keeps nothing between calls.
///
/// ```
/// use mastermind_core::solver::Solver;
/// use mastermind_core::{Game, Rules, Status};
///
/// let mut game = Game::seeded(Rules::builder().turns(5).build()?, 42);
/// while !game.is_over() {
///     game.guess(Solver::default().advise(game.board())?.guess())?;
/// }
/// assert_eq!(game.status(), Status::Won);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Default)]
#[must_use]
pub struct Solver {
    method: Method,
    opening: Option<Guess>,
    threads: usize,
    watcher: Option<Watcher>,
}

impl Solver {
    /// A solver that plays by a [`Method`], or by the [`Optimal`] search with these options.
    pub fn new(method: impl Into<Method>) -> Self {
        Self { method: method.into(), ..Self::default() }
    }

    /// Fixes the guess to play on an empty board.
    pub fn opening(self, guess: Guess) -> Self {
        Self { opening: Some(guess), ..self }
    }

    /// Uses at most this many threads, and never more than 256. The default, 0, uses every core.
    /// Only whole strategies and the optimal search use several, and only with the `parallel`
    /// feature. Totals never depend on it.
    pub fn threads(self, threads: usize) -> Self {
        Self { threads: threads.min(MAX_THREADS), ..self }
    }

    /// Calls `watcher` every few milliseconds of long work, from any of the threads. If it
    /// breaks, the work stops. A search that has a whole strategy by then gives it, as not proved;
    /// other work gives [`SolveError::Cancelled`]. Counting and sampling codes are bounded to a
    /// fraction of a second, and do not call it.
    ///
    /// ```
    /// use std::ops::ControlFlow;
    ///
    /// use mastermind_core::solver::{Optimal, Solver};
    /// use mastermind_core::{Board, Preset};
    ///
    /// let solver = Solver::new(Optimal::new()).watch(|progress| match progress.best_total() {
    ///     Some(_) => ControlFlow::Break(()),
    ///     None => ControlFlow::Continue(()),
    /// });
    /// let first = solver.strategy(&Board::new(Preset::Super.rules()))?;
    /// assert!(!first.is_proved_optimal());
    /// # Ok::<(), mastermind_core::solver::SolveError>(())
    /// ```
    #[doc(alias("progress", "cancel"))]
    pub fn watch(
        self,
        watcher: impl Fn(Progress) -> ControlFlow<()> + Send + Sync + 'static,
    ) -> Self {
        Self { watcher: Some(Arc::new(watcher)), ..self }
    }

    /// The guess to play next.
    ///
    /// # Errors
    /// If the board is solved or contradicts itself, the game is too large for the method, an
    /// option cannot be met, or the work is cancelled.
    #[doc(alias("hint", "next_guess"))]
    pub fn advise(&self, board: &Board) -> Result<Advice, SolveError> {
        if board.is_solved() {
            return Err(SolveError::Solved);
        }
        if let Some(guess) = self.opening_on(board)? {
            return Ok(Advice::new(board, guess, remaining(board), Basis::Given));
        }
        let advice = |job: &Job, guess, basis| {
            Advice::new(board, guess, Some(job.start().len() as u128), basis).with_figures(job)
        };
        match self.method.approach() {
            Approach::Auto => {
                auto::advise(board, &Census::take(board, auto::LISTED_CODES), self.watcher.as_ref())
            }
            Approach::OneStep(heuristic) => self.run(board, Work::MAX, 1, |job| {
                Ok(advice(
                    job,
                    Worker::new(job).choose(heuristic, Among::All, job.start())?,
                    Basis::Rated,
                ))
            }),
            Approach::Search(options) => self.run(board, Work::MAX, self.threads, |job| {
                let (root, proved) =
                    optimal::search(job, options, &options.passes(), board.len(), None)
                        .into_tree(options)?;
                Ok(advice(job, root.guess(), if proved { Basis::Proved } else { Basis::Searched }))
            }),
        }
    }

    /// A plan for every code that `board` admits, whatever its turn limit.
    ///
    /// [`Method::Auto`] gives the best that a search finds within its budget, or else the plan of
    /// [`Method::Entropy`], however long that takes.
    ///
    /// # Errors
    /// If the board is solved or contradicts itself, the game has more than
    /// [`MAX_CODES`](super::MAX_CODES) legal guesses, an option cannot be met, or the work is cancelled.
    pub fn strategy(&self, board: &Board) -> Result<Strategy, SolveError> {
        let opening = self.opening_on(board)?;
        let search = |job: &Job, options: Optimal, passes: &[_]| {
            optimal::search(job, options, passes, board.len(), opening).into_tree(options)
        };
        let grow = |heuristic: Heuristic| -> Result<(Node, bool), SolveError> {
            self.run(board, Work::MAX, self.threads, |job| {
                let start = (Feedback::default(), job.start());
                Ok((
                    Worker::new(job).grow(heuristic, start, opening, job.effort.share(1.0))?,
                    false,
                ))
            })
        };
        let (root, proved) = match self.method.approach() {
            Approach::Auto => {
                // Running out of budget calls for the fallback; being cancelled does not.
                let tree = self.run(board, auto::BUDGET, 1, |job| {
                    match search(job, Optimal::new(), &auto::PASSES) {
                        Err(error) if job.effort.is_cancelled() => Err(error),
                        tree => Ok(tree.ok()),
                    }
                })?;
                tree.map_or_else(|| grow(Heuristic::Entropy), Ok)
            }
            Approach::OneStep(heuristic) => grow(heuristic),
            Approach::Search(options) => self
                .run(board, Work::MAX, self.threads, |job| search(job, options, &options.passes())),
        }?;
        Ok(Strategy::new(board.clone(), root, proved))
    }

    fn opening_on(&self, board: &Board) -> Result<Option<Guess>, SolveError> {
        let opening = self.opening.filter(|_| board.is_empty());
        opening.map(|guess| board.rules().check_guess(guess)).transpose()?;
        Ok(opening)
    }

    fn run<T: Send>(
        &self,
        board: &Board,
        budget: Work,
        threads: usize,
        work: impl FnOnce(&Job) -> Result<T, SolveError> + Send,
    ) -> Result<T, SolveError> {
        let codes = listed(board)?;
        let effort = Effort::new(self.watcher.clone(), budget);
        Threads::run(threads, |threads| work(&Job::new(board, codes, effort, threads)))
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver")
            .field("method", &self.method)
            .field("opening", &self.opening)
            .field("threads", &self.threads)
            .finish_non_exhaustive()
    }
}
