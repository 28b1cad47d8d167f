//! Going through a game turn by turn, to compare each guess with the best.

use std::collections::{HashMap, HashSet};
use std::fmt;
use std::sync::Arc;

use super::{Contradiction, Verdict};
use crate::game::{Board, Code, Game, Guess, Rules, Turn};
use crate::solver::auto::{self, LISTED_CODES};
use crate::solver::candidates::Sample;
use crate::solver::engine::Budget;
use crate::solver::own_rows::OwnRows;
use crate::solver::{Advice, Batch};

/// After this many turns that told something, guesses are no longer compared with the best. After
/// this many searches, codes are no longer counted, unless they have been listed. Each of the two
/// can take most of a second, and a board can be of any length.
const MOST_SEARCHES: usize = 64;

/// A [`Verdict`] on each turn of a board, first to last.
///
/// Each is worked out as it is asked for, which takes up to a second in a large game. The best
/// guess is that of [`Method::Auto`](crate::solver::Method::Auto), with no turn limit.
///
/// ```
/// use mastermind_core::{Preset, Reader};
/// use mastermind_core::analysis::{Review, Skill};
///
/// let (rules, palette) = (Preset::Classic.rules(), Preset::Classic.palette());
/// let reader = Reader::new(rules, &palette);
/// let board = reader.parse_sheet("RRGG 1 0\nRRRR 0 0")?.board().clone();
/// let verdicts: Vec<_> = Review::of_board(&board)?.collect();
/// assert_eq!((verdicts[0].before(), verdicts[0].after()), (Some(1296), Some(256)));
/// assert_eq!((verdicts[1].ruled_out_by(), verdicts[1].skill()), (Some(1), Some(Skill::Weak)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Review {
    board: Board,
    own: OwnRows,
    keeps_secret: bool,
    is_evasive: bool,
    reviewed: usize,
    /// The turns so far that may have ruled out a code, their guesses, and a board of just those.
    telling: Vec<Turn>,
    guesses: HashSet<Guess>,
    known: Board,
    searches: usize,
    /// The codes that fit `known`, once they have been needed.
    remaining: Option<Remaining>,
}

/// What is worked out once for all the turns that start from the same codes.
#[derive(Clone)]
struct Remaining {
    sample: Sample,
    /// Its codes, if they can stand for all that fit.
    batch: Option<Batch>,
    /// The best guess, if there is one, once it has been needed.
    best: Option<Option<Advice>>,
    /// For each guess that has been judged: the best guess, which is itself if they tie, and
    /// whether to name that would give the secret away.
    beside: HashMap<Guess, (Option<Advice>, bool)>,
}

impl Review {
    /// Reviews a board. Unless it is solved, no code that could still be the secret is named.
    ///
    /// # Errors
    /// If [`Contradiction::find`] shows that its turns contradict each other.
    pub fn of_board(board: &Board) -> Result<Self, Contradiction> {
        match Contradiction::find(board) {
            Some(contradiction) => Err(contradiction),
            None => Ok(Self::new(board, !board.is_solved())),
        }
    }

    /// Reviews a game. Unless it is over, no code that could still be the secret is named.
    pub fn of_game(game: &Game) -> Self {
        Self { is_evasive: game.is_evasive(), ..Self::new(game.board(), !game.is_over()) }
    }

    fn new(board: &Board, keeps_secret: bool) -> Self {
        Self {
            board: board.clone(),
            own: OwnRows::default().on(board),
            keeps_secret,
            is_evasive: false,
            reviewed: 0,
            telling: Vec::new(),
            guesses: HashSet::new(),
            known: board.cleared().without_turn_limit(),
            searches: 0,
            remaining: None,
        }
    }

    /// Gives the verdict on the next turn, and moves past it.
    fn judge(&mut self, turn: Turn) -> Verdict {
        let mut remaining = self.take_remaining();
        let best = remaining.best.unwrap_or_else(|| self.find_best(&remaining));
        remaining.best = Some(best);
        let guess = turn.guess();
        let &mut (best, gives_away) = remaining.beside.entry(guess).or_insert_with(|| {
            let tie = |best| auto::advice_if_as_good(&self.known, &remaining.sample, best, guess);
            let best = best.and_then(tie).or(best);
            let could_be_secret = best.is_some_and(|best| self.board.could_win(best.guess()));
            (best, self.keeps_secret && could_be_secret)
        });
        let rules = self.board.rules();
        let played =
            Code::try_from(turn.guess()).ok().filter(|&code| rules.check_code(code).is_ok());
        let ruled_out_by =
            played.and_then(|code| self.telling.iter().find(|earlier| !earlier.fits(&code)));
        let mut verdict = Verdict {
            turn,
            before: remaining.sample.count,
            after: None,
            could_win: ruled_out_by.is_none()
                && remaining.sample.could_win(&self.known, turn.guess()),
            ruled_out_by: ruled_out_by.map(|earlier| earlier.number()),
            expected: remaining.expected(turn.guess()),
            best: best.filter(|_| !gives_away),
            best_expected: best.and_then(|best| remaining.expected(best.guess())),
            best_could_win: best.is_some_and(Advice::could_win),
            is_evaded: self.is_evasive,
        };
        verdict.after = self.move_past(turn, remaining).sample.count;
        verdict
    }

    fn take_remaining(&mut self) -> Remaining {
        self.remaining.take().unwrap_or_else(|| self.search())
    }

    /// Narrows the codes by `turn`, and returns what is left.
    fn move_past(&mut self, turn: Turn, before: Remaining) -> &Remaining {
        let after = self.learn(turn, &before).unwrap_or(before);
        self.reviewed += 1;
        self.remaining.insert(after)
    }

    fn find_best(&self, remaining: &Remaining) -> Option<Advice> {
        if self.telling.len() >= MOST_SEARCHES || self.searches > MOST_SEARCHES {
            return None;
        }
        auto::advise(&self.known, &self.own, &remaining.sample, &Arc::new(Budget::new(None))).ok()
    }

    /// Adds `turn` to what is known, and returns the codes that remain, unless it told nothing.
    fn learn(&mut self, turn: Turn, before: &Remaining) -> Option<Remaining> {
        if before.is_unmoved_by(turn) || !self.guesses.insert(turn.guess()) {
            return None;
        }
        self.known.record(turn.guess(), turn.feedback());
        let after = match before.sample.narrowed(turn) {
            Some(sample) => Remaining::new(self.known.rules(), sample),
            None => self.search(),
        };
        if after.sample.count.is_some() && after.sample.count == before.sample.count {
            self.known.pop();
            return None;
        }
        self.telling.push(turn);
        Some(after)
    }

    /// Counts the codes that fit the turns so far, unless there have been too many searches.
    fn search(&mut self) -> Remaining {
        self.searches += 1;
        let sample = (self.searches <= MOST_SEARCHES)
            .then(|| self.own.sample(&self.known, LISTED_CODES, &Budget::new(None)).ok())
            .flatten();
        Remaining::new(self.known.rules(), sample.unwrap_or_else(Sample::unknown))
    }
}

impl Remaining {
    fn new(rules: Rules, sample: Sample) -> Self {
        let least = if sample.is_whole() { 1 } else { 2 };
        let is_fair = sample.count.is_some() && sample.codes.len() >= least;
        Self {
            batch: is_fair.then(|| Batch::of(rules, sample.codes.clone())),
            sample,
            best: None,
            beside: HashMap::new(),
        }
    }

    /// Whether a quick look shows that `turn` rules out no code.
    fn is_unmoved_by(&self, turn: Turn) -> bool {
        let all = self.batch.as_ref().filter(|_| self.sample.is_whole());
        let split = || all?.split(turn.guess()).ok();
        self.sample.implies(turn)
            || split().is_some_and(|split| split.count(turn.feedback()) == self.sample.codes.len())
    }

    /// The codes that a guess leaves on average: the secret, and each other code that answers
    /// alike. The chance of that is exact for a whole sample, and without bias for a sample.
    fn expected(&self, guess: Guess) -> Option<f64> {
        let pairs = |codes: usize| codes as f64 * (codes as f64 - 1.0);
        let batch = self.batch.as_ref()?;
        let others = self.sample.count? - 1;
        let alike: f64 = batch.split(guess).ok()?.parts().map(|(_, size)| pairs(size)).sum();
        Some(1.0 + others as f64 * alike / pairs(batch.len()).max(1.0))
    }
}

impl Iterator for Review {
    type Item = Verdict;

    fn next(&mut self) -> Option<Verdict> {
        self.nth(0)
    }

    /// The turns that are skipped only narrow the codes. No best guess is sought for them.
    fn nth(&mut self, skipped: usize) -> Option<Verdict> {
        let Some(wanted) = self.board.turn((self.reviewed + 1).saturating_add(skipped)) else {
            self.reviewed = self.board.len();
            return None;
        };
        while let Some(turn) = self.board.turn(self.reviewed + 1).filter(|&turn| turn != wanted) {
            let before = self.take_remaining();
            self.move_past(turn, before);
        }
        Some(self.judge(wanted))
    }

    fn last(mut self) -> Option<Verdict> {
        self.nth(self.len().checked_sub(1)?)
    }

    fn count(self) -> usize {
        self.len()
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let left = self.board.len() - self.reviewed;
        (left, Some(left))
    }
}

impl ExactSizeIterator for Review {}

impl fmt::Debug for Review {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Review").field("turns_left", &self.len()).finish_non_exhaustive()
    }
}
