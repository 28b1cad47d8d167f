//! `verify`: loading a strategy replays every secret through it.

use mastermind_core::solver::SavedStrategy;

use crate::args::VerifyArgs;
use crate::files::{self, Limit};
use crate::problem::Outcome;
use crate::setup::Setup;
use crate::view::summary::{self, Source};
use crate::view::{Pen, View};

pub fn verify(args: &VerifyArgs, view: View) -> Outcome {
    let path = &args.file;
    let bytes =
        files::read(path, Limit::STRATEGY).map_err(|error| files::cannot("read", path, &error))?;
    let saved: SavedStrategy = files::parse_json(path, &bytes, "strategy")?;
    let strategy = saved.strategy();
    let setup = &Setup::new(strategy.board().rules(), saved.palette().clone());
    summary::strategy(Pen { view, setup }, strategy, Source::Verified(path))
}
