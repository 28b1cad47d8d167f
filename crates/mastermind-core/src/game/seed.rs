//! The mapping from a seed to a secret, which must never change. `Game::seeded` documents it.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng as _, SeedableRng};

use super::{Code, Colour, ColourSet, Guess, MAX_PEGS, Rules};

/// A random number generator whose choices never change. Only raw words come from `rand`, whose own
/// sampling changes between versions.
pub(crate) struct Rng(Xoshiro256PlusPlus);

impl Rng {
    pub fn seeded(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// A separate random stream, numbered `part`, derived from `seed`.
    pub fn for_part(seed: u64, part: usize) -> Self {
        Self::seeded(Self::seeded(seed).word().wrapping_add(part as u64))
    }

    /// A generator seeded by the operating system. It takes 256 bits, since 64 could not reach
    /// every code of the largest games.
    #[cfg(feature = "os-rng")]
    pub fn from_os() -> Self {
        Self(rand::make_rng())
    }

    /// 64 random bits.
    #[inline]
    pub fn word(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A number below `bound`, each as likely as any other.
    pub fn below(&mut self, bound: usize) -> usize {
        loop {
            if let Some(number) = unbiased(self.0.next_u64(), bound as u64) {
                return number as usize;
            }
        }
    }

    /// One of `codes`, of which there must be at least one.
    #[cfg(feature = "reader")]
    pub fn pick(&mut self, codes: &[Code]) -> Code {
        codes[self.below(codes.len())]
    }

    pub fn code(&mut self, rules: Rules) -> Code {
        Code::collect(self.row(rules, Rules::secret_colours_after))
    }

    pub fn guess(&mut self, rules: Rules) -> Guess {
        Guess::collect(self.row(rules, Rules::guess_colours_after))
    }

    fn row(
        &mut self,
        rules: Rules,
        colours_after: impl Fn(Rules, &[Colour]) -> ColourSet,
    ) -> impl Iterator<Item = Colour> {
        let mut pegs = [Colour::at(0); MAX_PEGS];
        for position in 0..rules.pegs() {
            let choices = colours_after(rules, &pegs[..position]);
            let chosen = choices.iter().nth(self.below(choices.iter().count()));
            pegs[position] = chosen.expect("the index is below the number of choices");
        }
        pegs.into_iter().take(rules.pegs())
    }
}

impl Code {
    /// The secret of [`Game::seeded`](crate::Game::seeded), without the game.
    pub fn seeded(rules: Rules, seed: u64) -> Self {
        Rng::seeded(seed).code(rules)
    }

    /// A secret drawn from all the legal ones, each as likely as any other.
    ///
    /// # Panics
    /// If the operating system has no randomness to give.
    #[cfg(feature = "os-rng")]
    pub fn random(rules: Rules) -> Self {
        Rng::from_os().code(rules)
    }
}

/// The remainder of `word` by `bound`. It is `None` for the last few words, which would favour the
/// low numbers.
fn unbiased(word: u64, bound: u64) -> Option<u64> {
    (word < u64::MAX - u64::MAX % bound).then_some(word % bound)
}

/// A fresh seed for [`Game::seeded`](crate::Game::seeded), for a game that can be replayed. It is
/// fair wherever [`Rules::suits_seeds`] says so.
///
/// ```
/// use mastermind_core::{Game, Rules, random_seed};
///
/// let seed = random_seed();
/// assert_eq!(Game::seeded(Rules::default(), seed), Game::seeded(Rules::default(), seed));
/// ```
///
/// # Panics
/// If the operating system has no randomness to give.
#[cfg(feature = "os-rng")]
pub fn random_seed() -> u64 {
    Rng::from_os().0.next_u64()
}

/// Like [`random_seed`], but short enough to read out where the game is small enough for that to
/// be fair. It has the fewest digits that give each secret about a thousand seeds or more.
///
/// ```
/// assert!(mastermind_core::short_seed(Default::default()) <= 9_999_999);
/// ```
///
/// # Panics
/// If the operating system has no randomness to give.
#[cfg(feature = "os-rng")]
pub fn short_seed(rules: Rules) -> u64 {
    if !rules.suits_seeds() {
        return random_seed();
    }
    random_seed() % 10_u64.pow((1000 * rules.code_count() - 1).ilog10() + 1)
}

#[cfg(test)]
mod tests {
    use super::unbiased;

    #[test]
    fn only_whole_rounds_of_numbers_are_used() {
        // 2^64 − 1 leaves 3 when divided by 6.
        assert_eq!(unbiased(u64::MAX - 4, 6), Some(5));
        assert_eq!(unbiased(u64::MAX - 3, 6), None);
        assert_eq!(unbiased(u64::MAX, 6), None);
    }
}
