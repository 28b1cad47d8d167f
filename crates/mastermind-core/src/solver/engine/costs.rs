//! What each kind of step costs.
//!
//! The core has no clock, so `auto` is held to a time by counting its steps, which also gives the
//! same advice on every machine. To tune a cost again, profile `auto` on a game where that step
//! takes much of the time, and divide the time of the step by the times that it ran.

use crate::game::Rules;
use crate::kernel::Kernel;

/// Roughly a nanosecond on a processor with AVX2.
pub(crate) type Work = u64;

/// One plain score, with its bookkeeping.
pub(crate) const SCORE: Work = 2;
/// Setting out to split a position, or to load it into the kernel.
pub(crate) const CALL: Work = 60;
/// For each code of a position: sorting it into its part, and loading it into the kernel.
pub(crate) const SPLIT_CODE: Work = 3;
pub(crate) const LOAD_CODE: Work = 6;
/// Writing one peg into a list of guesses.
pub(crate) const LIST_PEG: Work = 4;
/// Noting one guess that may be worth trying, and sorting it among the others.
pub(crate) const SHORTLIST_GUESS: Work = 20;

/// In the search for symmetries: setting up a colour, mapping one peg of a code and looking the
/// code up, and looking for an order of the pegs among those known.
pub(crate) const PROFILE_COLOUR: Work = 40;
pub(crate) const MAP_PEG: Work = 4;
pub(crate) const FIND_ORDER: Work = 10;
/// Comparing a guess with its image under one symmetry.
pub(crate) const MAP_GUESS: Work = 8;

/// Counting the parts into which one block of guesses splits so many codes.
pub(crate) fn count_parts(kernel: Kernel, codes: usize) -> Work {
    const OVERHEAD_IN_CODES: Work = 2;
    (codes as Work + OVERHEAD_IN_CODES) * kernel.padded_classes() as Work * 2 / 3
}

/// Sizing those parts, and rating each guess of the block by them.
pub(crate) fn size_parts(kernel: Kernel, codes: usize) -> Work {
    const OVERHEAD_IN_CODES: Work = 100;
    const LEAST_CLASSES: usize = 10;
    2 * (codes as Work + OVERHEAD_IN_CODES) * kernel.classes().max(LEAST_CLASSES) as Work
}

/// In the exact search of a board: making its tables, and reading each turn into them.
pub(crate) const START_SEARCH: Work = 5_000;
pub(crate) const READ_TURN: Work = 200;
/// Estimating the size of that search.
pub(crate) const ESTIMATE_SEARCH: Work = 1_000_000;
/// Trying one count of a colour, and one peg in a hole.
pub(crate) const TRY_COUNT: Work = 4;
pub(crate) const TRY_PEG: Work = 10;
/// Finding the most urgent quota, and acting on it.
pub(crate) const QUOTA_STEP: Work = 90;
/// Making a code of some pegs.
pub(crate) const MAKE_CODE: Work = 20;

/// In an explanation: reading so many scores against what is known, and trying one argument.
pub(crate) fn argue(rules: Rules, scores: usize) -> Work {
    (100 + 10 * rules.colours() + 5 * rules.pegs() * scores) as Work
}
pub(crate) const ARGUMENT: Work = 30;
/// Noting one fact, or checking it against one code.
pub(crate) const FACT: Work = 10;

/// In a walk: trying each kind of change once, against one group of turns.
pub(crate) const WALK_ROUND: Work = 45;
/// Making its tables again, for each turn.
pub(crate) const HEED_TURN: Work = 100;
/// Noting a code that it met.
pub(crate) const KEEP_CODE: Work = 300;

/// Making one block of guesses, and rating them against so many codes.
pub(crate) fn generation(kernel: Kernel, codes: usize) -> Work {
    const MAKE_GUESSES: Work = 100_000;
    MAKE_GUESSES + size_parts(kernel, codes)
}
