//! `Solver`: the public calls, each of which hands its work to the chosen method.

use std::fmt;
use std::ops::ControlFlow;
use std::sync::Arc;

use super::candidates::Sample;
use super::engine::{Among, Budget, Job, Threads, Watcher, Worker, limits};
use super::method::Approach;
use super::one_step::{Heuristic, Weight};
use super::optimal::worst_case;
use super::own_rows::{self, OwnRows};
use super::{
    Advice, Basis, Batch, MAX_CODES, MAX_GUESSES, Merit, Method, Node, Objective, Optimal,
    Progress, Rating, SolveError, Strategy, auto, optimal,
};
use crate::game::{Board, Code, Feedback, Guess};

/// What `auto` rates guesses by.
const AUTO_MEASURE: &Heuristic<Weight> = &Heuristic::Lightest(Weight::Entropy);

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
    approach: Approach,
    own: OwnRows,
    opening: Option<Guess>,
    threads: usize,
    watcher: Option<Watcher>,
}

impl Solver {
    /// A solver that plays by a [`Method`], or by a search with these options: [`Optimal`] or
    /// [`WorstCase`](super::WorstCase).
    pub fn new(method: impl Into<Method>) -> Self {
        Self { approach: method.into().approach(), ..Self::default() }
    }

    /// A one-step strategy of your own, as fast as the built-in ones. It plays the guess whose
    /// parts weigh least in all, where `weight` gives the weight of a part of so many codes. The
    /// win is a part of one. Sums that agree to 13 digits tie, and ties go to a guess that could be
    /// the secret, then to the lowest.
    ///
    /// ```
    /// use mastermind_core::Board;
    /// use mastermind_core::solver::Solver;
    ///
    /// let expected_size = Solver::weighted(|size| (size as f64).powi(2));
    /// assert_eq!(expected_size.strategy(&Board::default())?.total(), 5696);
    /// # Ok::<(), mastermind_core::solver::SolveError>(())
    /// ```
    #[doc(alias("custom", "heuristic"))]
    pub fn weighted(weight: impl Fn(usize) -> f64 + Send + Sync + 'static) -> Self {
        let heuristic = Heuristic::Lightest(Weight::Own(Arc::new(weight)));
        Self { approach: Approach::OneStep(heuristic), ..Self::default() }
    }

    /// Takes the secret to be one of these, of which there may be [`MAX_CODES`](super::MAX_CODES).
    /// Their order does not matter, and each counts once. They are checked against the rules of
    /// each board.
    ///
    /// ```
    /// use mastermind_core::solver::Solver;
    /// use mastermind_core::{Board, Palette, Reader, Rules};
    ///
    /// let rules = Rules::builder().pegs(5).colours(26).black_only(true).build()?;
    /// let letters = Palette::letters(rules);
    /// let reader = Reader::new(rules, &letters);
    /// let words = ["crane", "crate", "slate", "pious"].map(|word| reader.parse_code(word).unwrap());
    /// let solver = Solver::default().secrets(words).guesses(words);
    /// assert_eq!(solver.strategy(&Board::new(rules))?.total(), 7);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[doc(alias("words", "dictionary"))]
    pub fn secrets(mut self, secrets: impl IntoIterator<Item = Code>) -> Self {
        self.own.secrets = Some(own_rows::list(secrets));
        self
    }

    /// Chooses only among these guesses, in a game of any size. They must include every secret
    /// that is still possible, and there may be [`MAX_CODES`](super::MAX_CODES) of them. In hard
    /// mode only those possible secrets are played.
    pub fn guesses(mut self, guesses: impl IntoIterator<Item = impl Into<Guess>>) -> Self {
        self.own.guesses = Some(own_rows::list(guesses.into_iter().map(Into::into)));
        self
    }

    /// Takes `list` for both its [secrets](Solver::secrets) and its [guesses](Solver::guesses).
    /// A board's [own list](Board::among) needs no such call, and limits both further.
    pub fn among(self, list: &Batch) -> Self {
        Self { own: OwnRows::among(list.iter()), ..self }
    }

    /// Fixes the guess to play on an empty board. It need not be among the solver's own
    /// [guesses](Solver::guesses).
    pub fn opening(self, guess: Guess) -> Self {
        Self { opening: Some(guess), ..self }
    }

    /// Uses at most this many threads, and never more than 256. The default, 0, uses every core.
    /// Only whole strategies and the searches use several, and only with the `parallel`
    /// feature. Totals never depend on it.
    pub fn threads(self, threads: usize) -> Self {
        Self { threads: threads.min(Threads::MOST), ..self }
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
            let sample = self.own.on(board).only_secrets().sample(board, 0, &self.budget())?;
            return Ok(Advice::new(
                guess,
                sample.could_win(board, guess),
                sample.count,
                Basis::Given,
            ));
        }
        let advice = |job: &Job, guess, basis| {
            let could_win = job.scope().could_win(guess);
            let codes = job.start().len() as u128;
            Advice::new(guess, could_win, Some(codes), basis).with_figures(job)
        };
        match self.approach {
            Approach::Auto => {
                let budget = self.budget();
                let own = self.own.on(board);
                let sample = own.sample(board, auto::LISTED_CODES, &budget)?;
                auto::advise(board, &own, &sample, &budget)
            }
            Approach::OneStep(ref heuristic) => self.run(board, 1, |job| {
                let is_own = matches!(heuristic, Heuristic::Lightest(Weight::Own(_)));
                let heuristic = heuristic.for_codes(job.start().len())?;
                let guess = Worker::new(job).choose(&heuristic, Among::All, job.start())?;
                let advice = advice(job, guess, Basis::Rated);
                Ok(if is_own { advice.with_merit(Merit::LighterParts) } else { advice })
            }),
            Approach::Search(options) => self.run(board, self.threads, |job| {
                let (root, proved) =
                    optimal::search(job, options, &options.passes(job), board.len(), None)
                        .into_tree(options)?;
                let advice =
                    advice(job, root.guess(), if proved { Basis::Proved } else { Basis::Searched });
                Ok(options.max_guesses.map_or(advice, |cap| {
                    advice.aiming_at(Objective::SureWin { turns: cap - board.len() })
                }))
            }),
            Approach::WorstCase(options) => self.run(board, self.threads, |job| {
                let (root, least) = worst_case::shallowest(job, options, None)?;
                let guesses = root.depth();
                let basis = if guesses == least { Basis::Proved } else { Basis::Searched };
                Ok(advice(job, root.guess(), basis).aiming_at(Objective::WorstCase { guesses }))
            }),
        }
    }

    /// The best `count` guesses, best first, by the [measure](Rating::value) of the method. Ties go
    /// to a guess that could be the secret, then to the lowest.
    ///
    /// Guesses that differ only by a symmetry of the position, such as the openings AABC and BCDD,
    /// are one symmetry class, and only its lowest is given. With a list of guesses of your own, or
    /// of secrets in hard mode, each guess is a symmetry class by itself. A search leaves out the
    /// guesses that tell nothing. Neither the turn limit nor the opening plays a part.
    ///
    /// # Errors
    /// If the board is solved or contradicts itself, the game is too large to rate every guess, an
    /// option cannot be met, or the work is cancelled.
    #[doc(alias("top", "best"))]
    pub fn rank(&self, board: &Board, count: usize) -> Result<Vec<Rating>, SolveError> {
        let one_step = |heuristic: &Heuristic<Weight>| {
            self.run(board, 1, |job| {
                let heuristic = heuristic.for_codes(job.start().len())?;
                Ok(Worker::new(job).rank(&heuristic, job.start(), count)?)
            })
        };
        let ratings = match self.approach {
            Approach::OneStep(ref heuristic) => one_step(heuristic),
            Approach::Search(options) if count > 0 => {
                self.run(board, self.threads, |job| optimal::rank(job, options, board.len(), count))
            }
            Approach::WorstCase(options) => {
                self.run(board, self.threads, |job| worst_case::rank(job, options, count))
            }
            _ => one_step(AUTO_MEASURE),
        }?;
        Ok(ratings.into_iter().map(|rating| self.oriented(rating)).collect())
    }

    /// Any legal guess, by the same measure as in [`rank`](Solver::rank). It need not be among the
    /// solver's own [guesses](Solver::guesses). Among very many codes, [`Method::Auto`] gives an
    /// estimate from a sample.
    ///
    /// ```
    /// use mastermind_core::{Preset, Reader};
    /// use mastermind_core::solver::{Optimal, Solver};
    ///
    /// let solver = Solver::new(Optimal::new());
    /// let (rules, palette) = (Preset::Classic.rules(), Preset::Classic.palette());
    /// let reader = Reader::new(rules, &palette);
    /// let board = reader.parse_sheet("RRGG 1 0")?.board().clone();
    /// assert_eq!(solver.rank(&board, 1)?[0].value(), 898.0);
    /// assert_eq!(solver.rate(&board, reader.parse_guess("RRRB")?)?.value(), 988.0);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the board is solved, contradicts itself or does not allow the guess. A one-step method
    /// must be able to list the [possible](Solver::possible) codes, and a search fails as in
    /// [`strategy`](Solver::strategy).
    #[doc(alias("evaluate", "reward"))]
    pub fn rate(&self, board: &Board, guess: Guess) -> Result<Rating, SolveError> {
        if board.is_solved() {
            return Err(SolveError::Solved);
        }
        self.own.check_guess(board, guess)?;
        let secrets = self.own.on(board).only_secrets();
        let (heuristic, sample) = match self.approach {
            Approach::Search(options) => {
                let rate = |job: &Job| optimal::rate(job, options, board.len(), guess);
                return self.run(board, self.threads, rate);
            }
            Approach::WorstCase(options) => {
                return self.run(board, self.threads, |job| worst_case::rate(job, options, guess));
            }
            Approach::OneStep(ref heuristic) => {
                (heuristic, Sample::whole(secrets.possible(board)?))
            }
            Approach::Auto => (AUTO_MEASURE, secrets.sample(board, MAX_CODES, &self.budget())?),
        };
        let could_win = sample.could_win(board, guess);
        let value = heuristic.rate(&Batch::of_sample(board.rules(), sample)?, guess)?;
        Ok(self.oriented(Rating::new(guess, value, could_win)))
    }

    /// Marks which way the measure of this solver's method points.
    fn oriented(&self, rating: Rating) -> Rating {
        match self.approach {
            Approach::Auto
            | Approach::OneStep(Heuristic::MostParts | Heuristic::Lightest(Weight::Entropy)) => {
                rating.where_higher_is_better()
            }
            _ => rating,
        }
    }

    /// The secrets that `board` admits, lowest first. Without [secrets](Solver::secrets) of your
    /// own, it is [`Batch::possible`].
    ///
    /// # Errors
    /// If there are none or too many, or the rules do not allow one of your own.
    pub fn possible(&self, board: &Board) -> Result<Batch, SolveError> {
        self.own.on(board).possible(board).map(|codes| Batch::of(board.rules(), codes))
    }

    /// A plan for every [possible](Solver::possible) secret, whatever its turn limit.
    ///
    /// [`Method::Auto`] gives the best that a search finds within its budget, or else the plan of
    /// [`Method::Entropy`], however long that takes.
    ///
    /// # Errors
    /// If the board is solved or contradicts itself, the game has more than
    /// [`MAX_CODES`](super::MAX_CODES) legal guesses and the solver no list of its own, an option
    /// cannot be met, or the work is cancelled.
    pub fn strategy(&self, board: &Board) -> Result<Strategy, SolveError> {
        let opening = self.opening_on(board)?;
        let search = |job: &Job, options: Optimal, passes: &[_]| {
            optimal::search(job, options, passes, board.len(), opening).into_tree(options)
        };
        let grow = |heuristic: &Heuristic<Weight>| -> Result<(Node, bool), SolveError> {
            self.run(board, self.threads, |job| {
                let heuristic = heuristic.for_codes(job.start().len())?;
                let start = (Feedback::default(), job.start());
                let share = job.budget.share(1.0);
                Ok((Worker::new(job).grow(&heuristic, start, opening, MAX_GUESSES, share)?, false))
            })
        };
        let strategy = |root, proved| {
            Strategy::new(board.clone(), root, proved).for_own_secrets(self.own.secrets.is_some())
        };
        let (root, proved) = match self.approach {
            Approach::Auto => {
                // Running out of budget calls for the fallback; being cancelled does not.
                let tree = self.run(board, 1, |job| {
                    let search = || search(job, Optimal::new(), &auto::PLANNING);
                    match job.budget.within(limits::LOOKING_AHEAD, search) {
                        Err(error) if job.budget.is_cancelled() => Err(error),
                        tree => Ok(tree.ok()),
                    }
                })?;
                tree.map_or_else(|| grow(&Heuristic::Lightest(Weight::Entropy)), Ok)
            }
            Approach::OneStep(ref heuristic) => grow(heuristic),
            Approach::Search(options) => {
                self.run(board, self.threads, |job| search(job, options, &options.passes(job)))
            }
            Approach::WorstCase(options) => {
                let search = |job: &Job| worst_case::shallowest(job, options, opening);
                let (root, least) = self.run(board, self.threads, search)?;
                return Ok(strategy(root, false).with_least_worst(least));
            }
        }?;
        Ok(strategy(root, proved))
    }

    /// The only secrets that it considers on `board`, if it or the board has a list.
    pub(crate) fn secrets_on(&self, board: &Board) -> Result<Option<Arc<[Code]>>, SolveError> {
        self.own.on(board).secrets.transpose()
    }

    fn opening_on(&self, board: &Board) -> Result<Option<Guess>, SolveError> {
        let opening = self.opening.filter(|_| board.is_empty());
        opening.map(|guess| self.own.check_guess(board, guess).map(|()| guess)).transpose()
    }

    /// Makes the job for `board`, and does `work` with it on up to so many threads.
    fn run<T: Send>(
        &self,
        board: &Board,
        threads: usize,
        work: impl FnOnce(&Job) -> Result<T, SolveError> + Send,
    ) -> Result<T, SolveError> {
        let scope = self.own.on(board).scope(board)?;
        Threads::run(threads, |threads| work(&Job::new(scope, self.budget(), threads)))
    }

    fn budget(&self) -> Arc<Budget> {
        Arc::new(Budget::new(self.watcher.clone()))
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver")
            .field("method", &self.approach)
            .field("rows", &self.own)
            .field("opening", &self.opening)
            .field("threads", &self.threads)
            .finish_non_exhaustive()
    }
}
