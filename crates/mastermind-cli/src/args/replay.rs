//! Commands for the player to paste into a shell. No symbol has a character that a shell heeds.

use clap::ValueEnum;
use mastermind_core::{Code, Game, Preset, Rules};

use super::cli::PROGRAM;
use super::rules::{PaletteKind, Turns};
use crate::problem::{Failure, Outcome, quoted};
use crate::setup::Setup;

/// How a command fixes the secret.
#[derive(Clone, Copy)]
pub enum Secret {
    Seed(u64),
    Code(Code),
}

impl Secret {
    /// A new game of `setup`, with this secret.
    pub fn game(self, setup: &Setup) -> Outcome<Game> {
        let words = setup.list.as_ref().map(|list| &list.words);
        let code = match (self, words) {
            (Self::Seed(seed), Some(words)) => words.seeded(seed),
            (Self::Seed(seed), None) => Code::seeded(setup.rules, seed),
            (Self::Code(code), _) => code,
        };
        let mut game = Game::new(setup.rules, code).map_err(Failure::usage)?;
        if let Some(words) = words {
            game = game.among(words.codes()).map_err(Failure::usage)?;
        }
        Ok(if setup.is_evasive { game.evasive() } else { game })
    }
}

/// The shortest command that plays this game again.
pub fn replay(setup: &Setup, secret: Secret) -> String {
    let secret = match secret {
        Secret::Seed(seed) => format!("--seed {seed}"),
        Secret::Code(code) => {
            format!("--secret {}", setup.palette.display(code).to_string().replace(' ', ","))
        }
    };
    let evasive = Vec::from_iter(setup.is_evasive.then(|| "--evasive".into()));
    [vec![PROGRAM.into()], flags_for(setup, true), evasive, vec![secret]].concat().join(" ")
}

/// A `command` on a saved game, with the list of words that the file does not hold.
pub fn with_words(command: String, setup: &Setup) -> String {
    setup.list.iter().fold(command, |command, list| command + " --words " + &quoted(&list.path))
}

/// A command that has no use for a turn limit, with the flags of this game before its `end`.
pub fn command(start: &str, setup: &Setup, end: &str) -> String {
    [vec![start.into()], flags_for(setup, false), vec![end.into()]].concat().join(" ")
}

/// The fewest flags that give these rules and this palette.
fn flags_for(setup: &Setup, has_turn_limit: bool) -> Vec<String> {
    let presets = if setup.list.is_some() { &[Preset::default()] } else { Preset::ALL };
    let choices = presets.iter().map(|&preset| {
        let mut flags = flags_from(preset, setup);
        flags.retain(|flag| has_turn_limit || !flag.starts_with("--turns"));
        flags
    });
    let is_preset = |flag: &String| flag.starts_with("--preset");
    choices.min_by_key(|flags| (flags.len(), !flags.iter().all(is_preset))).unwrap_or_default()
}

fn flags_from(preset: Preset, Setup { rules, palette, list, .. }: &Setup) -> Vec<String> {
    let mut flags =
        Vec::from_iter((preset != Preset::default()).then(|| format!("--preset {preset}")));
    let given = rule_flags(preset.rules());
    flags.extend(rule_flags(*rules).into_iter().filter(|flag| !given.contains(flag)));
    if let Some(list) = list {
        flags.retain(|flag| !flag.starts_with("--pegs") && !flag.starts_with("--colours"));
        flags.push(format!("--words {}", quoted(&list.path)));
    } else if preset.palette_for(*rules) != *palette {
        let is_it = |kind: &&PaletteKind| kind.palette(*rules).is_ok_and(|its| its == *palette);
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
