//! The strategy file.

mod read;
mod verify;

use std::marker::PhantomData;

use serde::ser::SerializeMap;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de, ser};

use self::read::{UncheckedNode, reply_key};
use super::{Node, Strategy};
use crate::game::Rules;
use crate::notation::{Palette, PaletteError};
use crate::saved::{Format, FormatName, Lenient, Version, WrittenTurn, shorten};
use crate::solver::candidates::check_open;

/// A strategy as it is kept in a file, with the palette that its guesses are written in.
///
/// In JSON it is the file that `mastermind strategy --output` writes. The format is versioned,
/// and every later release reads it. Loading replays every secret through the tree with
/// [`Rules::score`], and names the first that fails.
///
/// So a strategy for [your own secrets](crate::solver::Solver::secrets) could not be loaded, and
/// serialising one is an error.
///
/// A tree may be [`MAX_GUESSES`](crate::solver::MAX_GUESSES) deep, which loading enforces. For the
/// very deepest, `serde_json` needs its own limit on recursion lifted.
///
/// ```
/// use mastermind_core::solver::{Method, SavedStrategy, Solver};
/// use mastermind_core::{Board, Preset};
///
/// let strategy = Solver::new(Method::Knuth).strategy(&Board::default())?;
/// let text = serde_json::to_string(&SavedStrategy::new(strategy, Preset::Classic.palette())?)?;
/// assert_eq!(serde_json::from_str::<SavedStrategy>(&text)?.strategy().total(), 5801);
/// assert!(serde_json::from_str::<SavedStrategy>(&text.replacen("RRGG", "RRGB", 1)).is_err());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SavedStrategy {
    strategy: Strategy,
    palette: Palette,
}

impl SavedStrategy {
    /// A strategy, to be written in `palette`.
    ///
    /// # Errors
    /// Unless the palette [suits the game](Palette::check).
    pub fn new(strategy: Strategy, palette: Palette) -> Result<Self, PaletteError> {
        palette.check(strategy.board().rules())?;
        Ok(Self { strategy, palette })
    }

    /// The strategy.
    pub fn strategy(&self) -> &Strategy {
        &self.strategy
    }

    /// The strategy, without the palette.
    pub fn into_strategy(self) -> Strategy {
        self.strategy
    }

    /// How its colours are written.
    pub fn palette(&self) -> &Palette {
        &self.palette
    }
}

impl Format for SavedStrategy {
    const NAME: &str = "mastermind-strategy";
    const NEWEST: u64 = 2;
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Form", expecting = "a strategy")]
struct StrategyFile<Tree> {
    format: FormatName<SavedStrategy>,
    version: Version<SavedStrategy>,
    rules: Lenient<Rules>,
    palette: Lenient<Palette>,
    /// The turns before the tree starts.
    #[serde(default)]
    turns: Vec<WrittenTurn>,
    tree: Tree,
}

impl Serialize for SavedStrategy {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self { strategy, palette } = self;
        let board = strategy.board();
        let rules = strategy.board().rules();
        if strategy.has_own_secrets() {
            return Err(ser::Error::custom(
                "a strategy for a chosen set of secrets cannot be saved: a file must find every code",
            ));
        }
        check_open(board).map_err(ser::Error::custom)?;
        let form = StrategyFile {
            format: FormatName(PhantomData),
            version: Version::of(Self::NEWEST),
            rules: Lenient(rules),
            palette: Lenient(palette.clone()),
            turns: WrittenTurn::write_all(board, palette),
            tree: WrittenNode(strategy.root(), palette),
        };
        form.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for SavedStrategy {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        StrategyFile::<UncheckedNode>::deserialize(deserializer)
            .and_then(|form| form.load().map_err(de::Error::custom))
            .map_err(shorten)
    }
}

impl StrategyFile<UncheckedNode> {
    fn load(self) -> Result<SavedStrategy, String> {
        let Self { version, rules: Lenient(rules), palette: Lenient(palette), turns, tree, .. } =
            self;
        version.check(rules, &palette)?;
        let board = WrittenTurn::read_all(turns, rules, &palette)?;
        Ok(SavedStrategy { strategy: verify::verify(board, tree, &palette)?, palette })
    }
}

struct WrittenNode<'a>(&'a Node, &'a Palette);

struct Replies<'a>(&'a Node, &'a Palette);

impl Serialize for WrittenNode<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self(node, palette) = *self;
        let has_replies = node.replies().len() > 0;
        let mut fields = serializer.serialize_map(Some(1 + usize::from(has_replies)))?;
        fields.serialize_entry("guess", &format_args!("{}", palette.display(node.guess())))?;
        if has_replies {
            fields.serialize_entry("replies", &Replies(node, palette))?;
        }
        fields.end()
    }
}

impl Serialize for Replies<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(
            self.0
                .replies()
                .map(|(feedback, reply)| (reply_key(feedback), WrittenNode(reply, self.1))),
        )
    }
}
