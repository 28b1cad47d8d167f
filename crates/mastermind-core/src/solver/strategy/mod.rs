//! Whole strategies: the tree, its totals, and its file.

mod node;
#[cfg(feature = "serde")]
mod saved;

use std::fmt::{self, Display};

pub use self::node::Node;
#[cfg(feature = "serde")]
pub use self::saved::SavedStrategy;
use super::batch::Batch;
use super::candidates::{check_open, possible};
use super::{MAX_GUESSES, SolveError};
use crate::game::{Board, Code, Feedback, Guess, display_with};
use crate::notation::Palette;

/// A plan that finds every possible secret of a board, and how many guesses it takes.
///
/// Guesses are counted from that board on, whatever its turn limit.
///
/// ```
/// use mastermind_core::Board;
/// use mastermind_core::solver::{Method, Solver};
///
/// let knuth = Solver::new(Method::Knuth).strategy(&Board::default())?;
/// assert_eq!((knuth.code_count(), knuth.total(), knuth.worst()), (1296, 5801, 5));
/// assert!(knuth.found().eq([1, 6, 62, 533, 694]));
/// # Ok::<(), mastermind_core::solver::SolveError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Strategy {
    board: Board,
    root: Node,
    found: Vec<u64>,
    proved: bool,
    least_worst: Option<usize>,
    has_own_secrets: bool,
}

impl Strategy {
    pub(crate) fn new(board: Board, root: Node, proved: bool) -> Self {
        let mut found = Vec::new();
        count_wins(&root, 0, &mut found);
        Self { board, root, found, proved, least_worst: None, has_own_secrets: false }
    }

    pub(super) fn with_least_worst(self, guesses: usize) -> Self {
        Self { least_worst: Some(guesses), ..self }
    }

    pub(super) fn for_own_secrets(self, has_own_secrets: bool) -> Self {
        Self { has_own_secrets, ..self }
    }

    /// Whether it was made for a list of secrets, and so may miss codes that the rules allow.
    #[cfg(feature = "serde")]
    pub(crate) fn has_own_secrets(&self) -> bool {
        self.has_own_secrets || self.board.list().is_some()
    }

    /// Plays your own rule against every code that `board` admits.
    ///
    /// `choose` gets the board so far, with no turn limit, and the codes that still fit it.
    ///
    /// ```
    /// use mastermind_core::Board;
    /// use mastermind_core::solver::Strategy;
    ///
    /// let lowest = Strategy::from_fn(&Board::default(), |_, codes| codes.first().into())?;
    /// assert_eq!(lowest.total(), 7471);
    /// # Ok::<(), mastermind_core::solver::SolveError>(())
    /// ```
    ///
    /// # Errors
    /// If the game is too large, no code fits, `choose` gives an illegal guess, or it leaves some
    /// code unfound after [`MAX_GUESSES`].
    pub fn from_fn(
        board: &Board,
        mut choose: impl FnMut(&Board, &Batch) -> Guess,
    ) -> Result<Self, SolveError> {
        check_open(board)?;
        let codes = possible(board)?;
        let root = play_out(
            &mut board.without_turn_limit(),
            Feedback::default(),
            codes,
            MAX_GUESSES,
            &mut choose,
        )?;
        Ok(Self::new(board.clone(), root, false))
    }

    /// The board from which it starts.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// Its first position.
    pub fn root(&self) -> &Node {
        &self.root
    }

    /// The number of codes that it finds.
    pub fn code_count(&self) -> u64 {
        self.found().sum()
    }

    /// The guesses that it takes, summed over all codes.
    pub fn total(&self) -> u64 {
        self.found().zip(1..).map(|(codes, guesses)| codes * guesses).sum()
    }

    /// The guesses that it takes on average.
    pub fn average(&self) -> f64 {
        self.total() as f64 / self.code_count() as f64
    }

    /// The most guesses that any code takes.
    pub fn worst(&self) -> usize {
        self.found.len()
    }

    /// How many codes take one guess, how many take two, and so on.
    #[doc(alias = "distribution")]
    pub fn found(&self) -> impl ExactSizeIterator<Item = u64> + Clone {
        self.found.iter().copied()
    }

    /// Whether a whole search showed that no strategy with the same options has a lower total.
    /// A narrowed or cancelled search never claims this, nor does a loaded strategy.
    pub fn is_proved_optimal(&self) -> bool {
        self.proved
    }

    /// What a [worst-case search](super::WorstCase) proved: every strategy with the same options
    /// takes at least this many guesses for some code. It equals [`worst`](Strategy::worst) unless
    /// the search was cancelled. Other strategies, and loaded ones, have none.
    #[doc(alias("lower_bound", "minimax"))]
    pub fn least_worst(&self) -> Option<usize> {
        self.least_worst
    }

    /// Writes the tree for Graphviz. A guess that can win has a double border, and each edge is
    /// labelled `black,white`, or `black` where that is all that is told.
    ///
    /// ```
    /// use mastermind_core::solver::{Method, Solver};
    /// use mastermind_core::{Board, Preset};
    ///
    /// let strategy = Solver::new(Method::Knuth).strategy(&Board::new(Preset::Rgb.rules()))?;
    /// assert!(strategy.graphviz(&Preset::Rgb.palette()).to_string().starts_with("digraph"));
    /// # Ok::<(), mastermind_core::solver::SolveError>(())
    /// ```
    #[doc(alias = "dot")]
    pub fn graphviz(&self, palette: &Palette) -> impl Display {
        display_with(move |f| {
            writeln!(
                f,
                "digraph strategy {{\n  rankdir=LR;\n  node [shape=box, fontname=monospace];"
            )?;
            write_graphviz(f, &self.root, palette, &mut 0)?;
            writeln!(f, "}}")
        })
    }
}

/// Adds to `found` the codes that `node` finds at each depth.
fn count_wins(node: &Node, depth: usize, found: &mut Vec<u64>) {
    if node.wins {
        found.resize(found.len().max(depth + 1), 0);
        found[depth] += 1;
    }
    node.replies.iter().for_each(|reply| count_wins(reply, depth + 1, found));
}

/// Builds the tree that `choose` plays against `codes`.
fn play_out(
    board: &mut Board,
    feedback: Feedback,
    mut codes: Vec<Code>,
    guesses_left: usize,
    choose: &mut dyn FnMut(&Board, &Batch) -> Guess,
) -> Result<Node, SolveError> {
    let guesses_left = guesses_left.checked_sub(1).ok_or(SolveError::Endless)?;
    let rules = board.rules();
    let guess = choose(board, &Batch::of(rules, codes.clone()));
    rules.check_guess(guess)?;
    board.check_guess(guess).map_err(|_| SolveError::RuledOut)?;
    codes.sort_by_key(|code| rules.answer(code, &guess));
    let wins = codes.pop_if(|code| Guess::from(*code) == guess).is_some();
    let mut replies = Vec::new();
    for part in codes.chunk_by(|a, b| rules.answer(a, &guess) == rules.answer(b, &guess)) {
        let feedback = rules.answer(&part[0], &guess);
        board.record(guess, feedback);
        replies.push(play_out(board, feedback, part.to_vec(), guesses_left, choose)?);
        board.pop();
    }
    Ok(Node::new(feedback, guess, wins, replies))
}

/// Writes `node` and all below it. Labels need no escaping: no symbol has a quote, a backslash or
/// an ampersand.
fn write_graphviz(
    f: &mut fmt::Formatter<'_>,
    node: &Node,
    palette: &Palette,
    last_id: &mut usize,
) -> fmt::Result {
    let id = *last_id;
    let border = if node.wins { ", peripheries=2" } else { "" };
    writeln!(f, "  n{id} [label=\"{}\"{border}];", palette.display(node.guess()))?;
    for (feedback, reply) in node.replies() {
        *last_id += 1;
        write!(f, "  n{id} -> n{last_id} [label=\"{}", feedback.black())?;
        feedback.told_white().map_or(Ok(()), |white| write!(f, ",{white}"))?;
        writeln!(f, "\"];")?;
        write_graphviz(f, reply, palette, last_id)?;
    }
    Ok(())
}
