//! Mastermind: one player hides a row of coloured pegs, and the other guesses it.
//!
//! ```
//! use mastermind_core::{Game, Palette, Reader, Rules};
//!
//! let rules = Rules::builder().pegs(4).colours(6).turns(10).build()?;
//! let palette = Palette::for_rules(rules);
//! let mut game = Game::seeded(rules, 42); // or Game::random(rules)
//! let feedback = game.guess(Reader::new(rules, &palette).parse_guess("rgby")?)?;
//! assert_eq!((feedback.black(), feedback.white()), (0, 2));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # The game
//!
//! | type | is |
//! |---|---|
//! | [`Rules`] | the pegs, colours, turns and repeats; a [`Preset`] is a named set of them |
//! | [`Code`], [`Guess`] | the hidden row, and a played one |
//! | [`Feedback`] | the black and white pegs that a guess earns, from [`Code::score`] |
//! | [`Game`] | a secret and the guesses at it; its [`Board`] is the turns without the secret |
//! | [`Palette`], [`Reader`] | how rows are written, and read as people type them |
//!
//! That is all that a game needs. [`Puzzle`], [`Match`] and [`Day`] give other ways to play it.
//!
//! No input makes the library panic, and it does no I/O.
//!
//! # Features
//!
//! | feature | default | adds |
//! |---|---|---|
//! | `std` | yes | without it the crate is `no_std`, with `alloc` |
//! | `os-rng` | yes | `Game::random`, `Code::random` and fresh seeds |
//! | `js` | | `os-rng` in a browser (`wasm32-unknown-unknown`), through `wasm-bindgen` |
//! | `reader` | | reading feedback, turns, files of rows and lists of words, and Unicode's other spellings of a symbol |
//! | `solver` | | `reader`; the `solver` module, which breaks codes; the `analysis` module, which explains and reviews; `Game::evasive` |
//! | `parallel` | | the solver on all cores, through `rayon` |
//! | `serde` | | `SavedGame`, `solver::SavedStrategy`, and `serde` traits that check what they load |
//!
//! With both `solver` and `serde`, the `referee` module runs a whole game of any kind for a bot or a
//! window.
//!
//! Unoptimised, the solver takes seconds over one hint. The manual's `library.md` has the two lines
//! of `Cargo.toml` that mend that.

#![cfg_attr(not(any(feature = "std", test)), no_std)]

extern crate alloc;

#[cfg(feature = "solver")]
pub mod analysis;
mod daily;
mod game;
#[cfg(feature = "solver")]
mod kernel;
mod matches;
mod notation;
mod puzzle;
#[cfg(all(feature = "serde", feature = "solver"))]
pub mod referee;
#[cfg(feature = "serde")]
mod saved;
#[cfg(feature = "serde")]
mod saved_game;
#[cfg(feature = "solver")]
pub mod solver;
mod vector;

pub use daily::{Day, ParseDayError, Record};
pub use game::{
    Board, BoardError, Code, Colour, Feedback, FeedbackError, Game, Guess, GuessError, IllegalRow,
    Repeats, RowError, RowIter, Rules, RulesBuilder, RulesError, ScoreError, SecretError, Status,
    Turn,
};
#[cfg(feature = "os-rng")]
pub use game::{random_seed, short_seed};
pub use matches::{Match, Player, UnfinishedGame};
#[cfg(feature = "reader")]
pub use notation::{
    Assumption, Entry, Order, ParseBoardError, ParseFeedbackError, ParsePairError, ParseTurnError,
    ParseWordsError, Sheet, Words,
};
pub use notation::{
    Keys, KeysError, Palette, PaletteError, ParseNameError, ParseRowError, Preset, Reader,
};
pub use puzzle::{Puzzle, PuzzleError};
#[cfg(feature = "serde")]
pub use saved_game::SavedGame;

#[cfg(all(doctest, feature = "solver", feature = "os-rng"))]
#[doc = include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/", env!("CARGO_PKG_README")))]
struct Readme;
