//! Commands for the player to paste into a shell.

use clap::ValueEnum;
use mastermind_core::{Code, Preset, Rules};

use super::PROGRAM;
use super::rules::{PaletteKind, flags_between};
use crate::setup::Setup;

/// How a command fixes the secret.
#[derive(Clone, Copy)]
pub enum Secret {
    Seed(u64),
    Code(Code),
}

impl Secret {
    pub fn code(self, rules: Rules) -> Code {
        match self {
            Self::Seed(seed) => Code::seeded(rules, seed),
            Self::Code(code) => code,
        }
    }
}

/// The shortest command that plays this game again. No symbol has a character that a shell heeds.
pub fn replay_command(setup: &Setup, secret: Secret) -> String {
    let flags = Preset::ALL.iter().map(|&preset| flags_from(preset, setup));
    let flags = flags
        .min_by_key(|flags| (flags.len(), !flags.iter().all(|flag| flag.starts_with("--preset"))));
    let secret = match secret {
        Secret::Seed(seed) => format!("--seed {seed}"),
        Secret::Code(code) => {
            format!("--secret {}", setup.palette.display(code).to_string().replace(' ', ","))
        }
    };
    [vec![PROGRAM.to_owned()], flags.unwrap_or_default(), vec![secret]].concat().join(" ")
}

fn flags_from(preset: Preset, &Setup { rules, ref palette }: &Setup) -> Vec<String> {
    let mut flags =
        Vec::from_iter((preset != Preset::default()).then(|| format!("--preset {preset}")));
    flags.extend(flags_between(preset.rules(), rules));
    if preset.palette_for(rules) != *palette {
        let is_it = |kind: &&PaletteKind| kind.palette(rules).is_ok_and(|its| its == *palette);
        let kind = PaletteKind::value_variants().iter().find(is_it);
        flags.push(match kind.and_then(ValueEnum::to_possible_value) {
            Some(kind) => format!("--palette {}", kind.get_name()),
            None => format!("--symbols {}", palette.to_string().replace(' ', ",")),
        });
    }
    flags
}
