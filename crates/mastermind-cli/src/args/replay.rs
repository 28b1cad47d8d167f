//! Commands for the player to paste into a shell. Symbols hold no shell metacharacters, so they
//! need no quoting.

use std::path::Path;

use clap::ValueEnum;
use mastermind_core::analysis::Difficulty;
use mastermind_core::referee::{Kind, Referee, Secret, Setup};
use mastermind_core::{Preset, Rules};

use super::cli::PROGRAM;
use super::rules::{PaletteKind, Turns};
use crate::failure::quoted;

/// The shortest command that plays a game again. A game of words has none unless the file of
/// those `words` is known.
pub fn replay(setup: &Setup, words: Option<&Path>, secret: Secret) -> Option<String> {
    let mut command = [vec![PROGRAM.into()], flags_for(setup, true)].concat();
    if setup.board().list().is_some() {
        command.push(format!("--words {}", quoted(words?)));
    }
    if setup.is_evasive() {
        command.push("--evasive".into());
    }
    command.push(match secret {
        Secret::Seed(seed) => format!("--seed {seed}"),
        Secret::Code(code) => {
            format!("--secret {}", setup.palette().display(code).to_string().replace(' ', ","))
        }
        _ => return None,
    });
    Some(command.join(" "))
}

/// The command that makes a puzzle again.
pub fn replay_puzzle(setup: &Setup, seed: u64, difficulty: Option<Difficulty>) -> String {
    let mut command = [vec![format!("{PROGRAM} puzzle")], flags_for(setup, false)].concat();
    command.extend(difficulty.map(|difficulty| format!("--difficulty {difficulty}")));
    command.push(format!("--seed {seed}"));
    command.join(" ")
}

/// The command that starts a puzzle or a match against the computer again.
pub fn replay_whole(referee: &Referee, words: Option<&Path>) -> Option<String> {
    let seed = referee.reveal_seed()?;
    match referee.kind() {
        Kind::Puzzle { difficulty, .. } => Some(replay_puzzle(referee.setup(), seed, *difficulty)),
        Kind::Match { rounds, opponent: Some(level), .. } => {
            let game = replay(referee.setup(), words, Secret::Seed(seed))?;
            Some(format!("{game} --rounds {rounds} --opponent {level}"))
        }
        _ => None,
    }
}

/// The fewest flags that give these rules and this palette.
fn flags_for(setup: &Setup, has_turn_limit: bool) -> Vec<String> {
    let presets = if setup.board().list().is_some() { &[Preset::default()] } else { Preset::ALL };
    let choices = presets.iter().map(|&preset| {
        let mut flags = flags_from(preset, setup);
        flags.retain(|flag| has_turn_limit || !flag.starts_with("--turns"));
        flags
    });
    let is_preset = |flag: &String| flag.starts_with("--preset");
    choices.min_by_key(|flags| (flags.len(), !flags.iter().all(is_preset))).unwrap_or_default()
}

fn flags_from(preset: Preset, setup: &Setup) -> Vec<String> {
    let rules = setup.rules();
    let palette = setup.palette();
    let mut flags =
        Vec::from_iter((preset != Preset::default()).then(|| format!("--preset {preset}")));
    let given = rule_flags(preset.rules());
    flags.extend(rule_flags(rules).into_iter().filter(|flag| !given.contains(flag)));
    if setup.board().list().is_some() {
        // The words set the colours, and a dictionary needs the pegs even if there are four.
        flags.retain(|flag| !flag.starts_with("--pegs") && !flag.starts_with("--colours"));
        flags.push(format!("--pegs {}", rules.pegs()));
    } else if preset.palette_for(rules) != *palette {
        let is_it = |kind: &&PaletteKind| kind.palette(rules).is_ok_and(|its| its == *palette);
        let kind = PaletteKind::value_variants().iter().find(is_it);
        flags.push(match kind.and_then(ValueEnum::to_possible_value) {
            Some(kind) => format!("--palette {}", kind.get_name()),
            None => format!("--symbols {}", palette.to_string().replace(' ', ",")),
        });
    }
    flags
}

fn rule_flags(rules: Rules) -> Vec<String> {
    let mut flags = vec![
        format!("--pegs {}", rules.pegs()),
        format!("--colours {}", rules.colours()),
        format!("--turns {}", Turns(rules.max_turns())),
        format!("--repeats {}", rules.repeats()),
    ];
    flags.extend(rules.blanks().then(|| "--blanks".into()));
    flags.extend(rules.black_only().then(|| "--black-only".into()));
    flags.extend(rules.no_leading_zero().then(|| "--no-leading-zero".into()));
    flags.extend(rules.hard().then(|| "--hard".into()));
    flags
}
