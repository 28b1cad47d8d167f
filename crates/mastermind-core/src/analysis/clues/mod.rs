//! Clues: facts that follow from a board, told one at a time.

mod fact;
mod proof;

pub use self::fact::Fact;
use self::proof::Prover;
use crate::game::{Board, Turn};
use crate::solver::candidates::Census;
use crate::solver::engine::Effort;
use crate::solver::{Batch, SolveError};

/// The most codes that are kept to weed out the facts that are false. Any that slip through cost
/// a search each.
const WITNESSES: usize = 1 << 14;

/// A fact about the secret, with the turns that show it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Clue {
    fact: Fact,
    turns: Vec<Turn>,
}

impl Clue {
    /// What is true.
    pub fn fact(&self) -> Fact {
        self.fact
    }

    /// The numbers of the turns from which it follows, lowest first. There is at least one.
    pub fn turns(&self) -> impl ExactSizeIterator<Item = usize> + Clone {
        self.turns.iter().map(|turn| turn.number())
    }
}

/// Helps a player to think, with one new [`Clue`] at a time. It never sees the secret.
///
/// ```
/// use mastermind_core::Preset;
/// use mastermind_core::analysis::Tutor;
///
/// let (rules, palette) = (Preset::Classic.rules(), Preset::Classic.palette());
/// let board = palette.parse_board(rules, "RRGG 1 1\nOOOO 0 0")?;
/// let clue = Tutor::new().clue(&board)?.unwrap();
/// assert_eq!(clue.fact().display(&palette).to_string(), "There is no orange");
/// assert!(clue.turns().eq([2]));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Tutor {
    secrets: Option<Batch>,
    told: Vec<Clue>,
}

impl Tutor {
    /// A tutor for one game, who has told nothing yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// The same, where the secret is known to be one of these, as in a list of words.
    pub fn among(secrets: Batch) -> Self {
        Self { secrets: Some(secrets), told: Vec::new() }
    }

    /// The fact that the fewest turns show, of those that are news. A clue is told again only if
    /// one of its turns has since been undone or changed.
    ///
    /// It is `None` if there is no more to tell. The work is bounded, so in a very large game a
    /// fact that is hard to prove may be missed or cite more turns than it needs. It is never false.
    ///
    /// # Errors
    /// If the board is solved, it is found that no code fits, or the tutor's secrets are not legal
    /// on this board.
    pub fn clue(&mut self, board: &Board) -> Result<Option<Clue>, SolveError> {
        if board.is_solved() {
            return Err(SolveError::Solved);
        }
        let (rules, effort) = (board.rules(), &Effort::new(None));
        let (witnesses, are_all) = match &self.secrets {
            Some(secrets) => {
                secrets.iter().try_for_each(|code| rules.check_code(code))?;
                (secrets.iter().filter(|&code| board.admits(code)).collect(), true)
            }
            None => {
                let census = Census::take(board, WITNESSES, effort);
                let is_whole = census.is_whole();
                (census.codes, is_whole)
            }
        };
        if are_all && witnesses.is_empty() {
            return Err(SolveError::NoCodeFits);
        }

        let stands = |turn: &Turn| board.turn(turn.number()) == Some(*turn);
        self.told.retain(|clue| clue.turns.iter().all(stands));
        let told: Vec<_> = self.told.iter().map(Clue::fact).collect();
        let turns: Vec<_> = board.distinct_turns().collect();
        let prover = Prover { rules, secrets: self.secrets.as_ref(), turns: &turns, effort };
        let facts: Vec<_> = Fact::all(rules)
            .filter(|fact| witnesses.iter().all(|&code| fact.holds_for(code)))
            .filter(|&fact| !fact.is_plain_from(&told, rules) && !prover.is_given(fact))
            .collect();

        let clue = prover.easiest(&facts, are_all).map(|(fact, mut turns)| {
            turns.sort_unstable_by_key(|turn| turn.number());
            Clue { fact, turns }
        });
        self.told.extend(clue.clone());
        Ok(clue)
    }
}
