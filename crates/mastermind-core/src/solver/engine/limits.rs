//! The most work that each bounded stage may take.
//!
//! `auto` runs several of them for one guess, and together they must stay under a second. After a
//! change, `cargo bench --bench large_games -- grid` shows the slowest move.

use super::Work;
use crate::game::Rules;

/// The exact search of a board. In a game of up to 2²⁴ codes it always runs to its end.
pub(crate) fn exact_search(rules: Rules) -> Work {
    if rules.code_count() <= 1 << 24 { Work::MAX } else { 200_000_000 }
}

/// The stages of an explanation: finding what follows, grading, the search for a short proof, the
/// search for any proof if that fails, and trimming. Together they must stay under two seconds.
pub(crate) const CHECKING_FACTS: Work = 250_000_000;
pub(crate) const GRADING: Work = 200_000_000;
pub(crate) const SHORTENING: Work = 250_000_000;
pub(crate) const PROVING: Work = 300_000_000;
pub(crate) const TRIMMING: Work = 100_000_000;

/// Whether some turns show one fact. A hard fact must leave some work for the others.
pub(crate) fn one_fact(rules: Rules) -> Work {
    exact_search(rules) / 40
}

/// A walk for a sample of the codes, when they cannot be counted.
pub(crate) const WALK: Work = 150_000_000;
/// A further walk for one code in hard mode, where no other guess is legal.
pub(crate) const HARD_MODE_WALK: Work = 3_000_000_000;

/// Rating every guess, and then searching the best.
pub(crate) const LOOKING_AHEAD: Work = 400_000_000;
/// Finding the figures that say why a guess is advised.
pub(crate) const FIGURES: Work = LOOKING_AHEAD / 4;
/// The genetic search for a guess, where they cannot all be rated.
pub(crate) const GENETIC_SEARCH: Work = 100_000_000;

/// [`LOOKING_AHEAD`], unless the codes and lists of the game outgrow the processor's caches. Each
/// step then takes longer than it is charged.
pub(crate) fn looking_ahead(rules: Rules) -> Work {
    const CACHED_ROWS: u128 = 1 << 16;
    if rules.guess_count() > CACHED_ROWS { LOOKING_AHEAD / 5 * 3 } else { LOOKING_AHEAD }
}
