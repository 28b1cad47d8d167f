//! The codemaker that gives the feedback which leaves the most codes.
//!
//! It always holds some secret that fits the board. Before it answers, it moves to a code of the
//! largest part. Of those codes it takes the nearest to its secret in a fixed shuffle, so it stays
//! put if it can. That choice is all that a seed or a saved game needs to fix, and must never
//! change; `docs/library.md` promises it.

use std::cmp::Reverse;

use super::candidates::Sample;
use crate::game::{Code, Feedback, Game, Guess, Rules};

impl Game {
    /// Gives this game an evasive codemaker, so that luck never wins. This needs the `solver`
    /// feature.
    ///
    /// Each guess gets the feedback that leaves the most codes, and never the win while another
    /// code fits. The secret moves to suit, and its old value breaks ties. An answer takes under a
    /// second. Past 2²⁴ codes it may rest on a sample, and may then differ between releases.
    ///
    /// ```
    /// use mastermind_core::{Game, Guess, Rules, solver};
    ///
    /// let mut game = Game::seeded(Rules::default(), 42).evasive();
    /// game.guess(Guess::from_indices([0, 0, 1, 2])?)?;
    /// assert_eq!(solver::remaining(game.board()), Some(276));
    /// assert!(game.board().admits(game.reveal_secret()));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[doc(alias("adversarial", "absurdle", "cheat"))]
    #[must_use]
    pub fn evasive(self) -> Self {
        self.with_evasion(evade)
    }
}

/// The secret with which `game` meets `guess`.
fn evade(game: &Game, guess: Guess) -> Code {
    let board = game.board();
    let fresh = || Parts::new(game.rules(), guess, game.reveal_secret());
    let mut parts = fresh();
    if let Some(sample) = Sample::unless_visited(board, |code| parts.count(code)) {
        parts = fresh();
        sample.codes.into_iter().for_each(|code| parts.count(code));
    }
    parts.best()
}

/// The parts of a guess, by the key of their feedback.
struct Parts {
    rules: Rules,
    guess: Guess,
    /// The place of the present secret in the shuffle.
    home: u64,
    parts: Vec<Option<Part>>,
}

/// The size of a part, and its code that is nearest to the present secret.
#[derive(Clone, Copy)]
struct Part {
    size: u64,
    distance: u64,
    code: Code,
}

impl Parts {
    /// Starts with only the present secret, so that the codemaker can stay with it even if a sample
    /// misses it.
    fn new(rules: Rules, guess: Guess, secret: Code) -> Self {
        let mut parts = vec![None; Feedback::KEYS];
        parts[rules.answer(&secret, &guess).key()] =
            Some(Part { size: 0, distance: 0, code: secret });
        Self { rules, guess, home: place_in_shuffle(secret), parts }
    }

    #[inline(always)]
    fn count(&mut self, code: Code) {
        let distance = place_in_shuffle(code) ^ self.home;
        let part = &mut self.parts[self.rules.answer(&code, &self.guess).key()];
        let part = part.get_or_insert(Part { size: 0, distance, code });
        part.size += 1;
        if distance < part.distance {
            part.distance = distance;
            part.code = code;
        }
    }

    /// The nearest code of the largest part. The win is chosen only if it is the only part.
    fn best(&self) -> Code {
        let merit =
            |part: &&Part| (self.guess != part.code.into(), part.size, Reverse(part.distance));
        self.parts.iter().flatten().max_by_key(merit).expect("the secret has a part").code
    }
}

/// The pegs as a number in base 32, scrambled by the last step of SplitMix64.
#[inline]
fn place_in_shuffle(code: Code) -> u64 {
    let number = code.iter().fold(0_u64, |number, peg| number.rotate_left(5) ^ peg.index() as u64);
    let number = (number ^ number >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let number = (number ^ number >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    number ^ number >> 31
}
