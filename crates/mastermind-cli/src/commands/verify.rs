//! `verify`: loading a strategy replays every secret through it.

use std::io::Write;

use mastermind_core::solver::SavedStrategy;

use crate::args::VerifyArgs;
use crate::event::{Scene, Source};
use crate::files::{self, Limit};
use crate::problem::Outcome;
use crate::view::View;
use crate::words::Table;

pub fn verify(args: &VerifyArgs, view: &mut View<impl Write>) -> Outcome {
    let path = &args.file;
    let bytes =
        files::read(path, Limit::STRATEGY).map_err(|error| files::cannot("read", path, &error))?;
    let saved: SavedStrategy = files::parse_json(path, &bytes, "strategy")?;
    let strategy = saved.strategy();
    let table = Table { rules: strategy.board().rules(), palette: saved.palette() };
    view.show(Scene::Summary { strategy, source: Source::Verified(path) }.at(table))
}
