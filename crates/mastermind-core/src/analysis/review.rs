use std::fmt;

use super::{Contradiction, Verdict};
use crate::game::{Board, Code, Game, Guess, Turn};
use crate::solver::auto::{self, LISTED_CODES};
use crate::solver::candidates::Census;
use crate::solver::{Advice, Batch};

/// Past this many turns that told something, guesses are no longer compared with the best.
const RATED_TURNS: usize = 64;

/// A [`Verdict`] on each turn of a board, first to last.
///
/// Each is worked out as it is asked for, which takes up to a second in a large game. The best
/// guess is that of [`Method::Auto`](crate::solver::Method::Auto), with no turn limit.
///
/// ```
/// use mastermind_core::Preset;
/// use mastermind_core::analysis::{Review, Skill};
///
/// let (rules, palette) = (Preset::Classic.rules(), Preset::Classic.palette());
/// let board = palette.parse_board(rules, "RRGG 1 0\nRRRR 0 0")?;
/// let verdicts: Vec<_> = Review::of_board(&board)?.collect();
/// assert_eq!((verdicts[0].before(), verdicts[0].after()), (Some(1296), Some(256)));
/// assert_eq!((verdicts[1].ruled_out_by(), verdicts[1].skill()), (Some(1), Some(Skill::Weak)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Review {
    board: Board,
    keeps_secret: bool,
    reviewed: usize,
    /// The turns so far that may have ruled out a code, and a board of just those.
    telling: Vec<Turn>,
    known: Board,
    /// For `known`, once they have been needed.
    census: Option<Census>,
    advice: Option<Option<Advice>>,
}

impl Review {
    /// Reviews a board. Unless it is solved, no code that could still be the secret is named.
    ///
    /// # Errors
    /// If [`Contradiction::find`] shows that its turns contradict each other.
    pub fn of_board(board: &Board) -> Result<Self, Contradiction> {
        Contradiction::find(board).map_or_else(|| Ok(Self::new(board, !board.is_solved())), Err)
    }

    /// Reviews a game. Unless it is over, no code that could still be the secret is named.
    pub fn of_game(game: &Game) -> Self {
        Self::new(game.board(), !game.is_over())
    }

    fn new(board: &Board, keeps_secret: bool) -> Self {
        Self {
            board: board.clone(),
            keeps_secret,
            reviewed: 0,
            telling: Vec::new(),
            known: Board::new(board.rules().without_turn_limit()),
            census: None,
            advice: None,
        }
    }

    fn judge(&mut self, turn: Turn) -> Verdict {
        let census = self.census.take().unwrap_or_else(|| Census::take(&self.known, LISTED_CODES));
        let is_rated = self.telling.len() < RATED_TURNS;
        let advise = || is_rated.then(|| auto::advise(&self.known, &census, None).ok())?;
        let advice = *self.advice.get_or_insert_with(advise);
        let as_code = |guess: Guess| Code::collect(guess.iter());
        let played = as_code(turn.guess());
        let is_legal = self.board.rules().check_code(played).is_ok();
        let ruled_out_by = self.telling.iter().find(|earlier| is_legal && !earlier.fits(&played));
        let gives_away =
            |best: &Advice| self.keeps_secret && self.board.admits(as_code(best.guess()));
        let expected = expectation(self.board.rules(), &census);
        let mut verdict = Verdict {
            turn,
            before: census.count,
            after: None,
            could_win: is_legal && ruled_out_by.is_none(),
            ruled_out_by: ruled_out_by.map(|earlier| earlier.number()),
            expected: expected(turn.guess()),
            best: advice.filter(|best| !gives_away(best)),
            best_expected: advice.and_then(|best| expected(best.guess())),
            best_could_win: advice.is_some_and(Advice::could_win),
        };
        let after = self.learn(turn, census);
        verdict.after = after.count;
        self.census = Some(after);
        verdict
    }

    /// Adds `turn` to what is known, and returns the new census.
    fn learn(&mut self, turn: Turn, mut census: Census) -> Census {
        let before = census.count;
        if self.telling.iter().any(|earlier| earlier.guess() == turn.guess()) {
            return census;
        }
        self.known.record(turn.guess(), turn.feedback());
        if census.is_whole() {
            census.codes.retain(|code| turn.fits(code));
            census.count = Some(census.codes.len() as u128);
        } else if self.telling.len() < RATED_TURNS {
            census = Census::take(&self.known, LISTED_CODES);
        } else {
            census = Census { count: None, codes: Vec::new() };
        }
        if census.is_whole() && census.count == before {
            self.known.pop();
        } else {
            self.telling.push(turn);
            self.advice = None;
        }
        census
    }
}

/// The codes that a guess leaves on average: the secret, and each other code that answers alike.
/// The chance of that is exact for a whole census, and without bias for a sample.
fn expectation(rules: crate::Rules, census: &Census) -> impl Fn(Guess) -> Option<f64> + use<> {
    let pairs = |codes: usize| codes as f64 * (codes as f64 - 1.0);
    let count = census.count.filter(|_| census.is_whole() || census.codes.len() > 1);
    let batch = count.filter(|&count| count > 0).map(|_| Batch::of(rules, census.codes.clone()));
    move |guess| {
        let batch = batch.as_ref()?;
        let alike: f64 = batch.split(guess).ok()?.parts().map(|(_, size)| pairs(size)).sum();
        Some(1.0 + (count? - 1) as f64 * alike / pairs(batch.len()).max(1.0))
    }
}

impl Iterator for Review {
    type Item = Verdict;

    fn next(&mut self) -> Option<Verdict> {
        let turn = self.board.turn(self.reviewed + 1)?;
        self.reviewed += 1;
        Some(self.judge(turn))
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
