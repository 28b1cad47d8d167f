//! A chat bot that keeps nothing between messages but a string, as it might in a database. Each
//! line of input is a message: `cargo run --example bot`.

use std::error::Error;
use std::num::NonZeroUsize;

use mastermind_core::referee::{Referee, Secret, Setup};
use mastermind_core::solver::{Level, Method};
use mastermind_core::{Day, Palette, Preset, Rules, random_seed};

type Fallible<T> = Result<T, Box<dyn Error>>;

const MENU: &str = "Say play, puzzle, assist, match, or daily and a date such as 2026-12-25.";

/// The state contains the secret, so it stays with the host. Only replies go to the players.
struct Answer {
    state: Option<String>,
    reply: String,
}

fn answer(state: Option<&str>, message: &str) -> Fallible<Answer> {
    let (referee, events) = match state {
        Some(state) => {
            let mut referee: Referee = serde_json::from_str(state)?;
            let events = referee.enter(message)?;
            (referee, events)
        }
        None => {
            let Some(mut referee) = new_game(message)? else {
                return Ok(Answer { state: None, reply: MENU.into() });
            };
            let events = referee.welcome()?;
            (referee, events)
        }
    };
    let texts = events.iter().map(|event| event.display(referee.setup()).to_string());
    let reply = Vec::from_iter(texts.filter(|text| !text.is_empty())).join("\n");
    let state = referee.question().map(|_| serde_json::to_string(&referee)).transpose()?;
    Ok(Answer { state, reply })
}

/// The game that `message` asks for, if it names one.
fn new_game(message: &str) -> Fallible<Option<Referee>> {
    let fruit: Palette = "fig, kiwi, lime, pear, plum".parse()?;
    let rules = Rules::builder().pegs(3).colours(fruit.colours()).turns(6).build()?;
    let setup = Setup::new(rules, fruit)?;
    let rounds = NonZeroUsize::try_from(2)?;
    Ok(match Vec::from_iter(message.split_whitespace())[..] {
        ["play"] => Some(Referee::play(setup, Secret::Random)?),
        ["puzzle"] => Some(Referee::puzzle(setup, random_seed(), None)?),
        ["assist"] => Some(Referee::assist(setup, [], Method::Auto)?),
        ["match"] => Some(Referee::computer_match(setup, rounds, Level::Fair, random_seed())),
        ["daily", date] => date.parse::<Day>().ok().map(|day| Referee::daily(Preset::Classic, day)),
        _ => None,
    })
}

fn main() -> Fallible<()> {
    println!("{MENU}");
    let mut stored = None;
    for message in std::io::stdin().lines() {
        let Answer { state, reply } = answer(stored.as_deref(), &message?)?;
        stored = state;
        println!("{reply}");
    }
    Ok(())
}

#[test]
fn every_kind_of_game_is_played_to_its_end_from_the_stored_string() -> Fallible<()> {
    for (messages, ending) in [
        (&["play", "fig grape", "hint", "resign"][..], "You used 1 hint."),
        (&["puzzle", "clue", "resign"], "The answer is "),
        (&["assist", "fig fig fig 3 0"], "The secret is fig fig fig."),
        (&["match", "fig kiwi lime", "resign"], "and the computer has 7."),
        (&["daily 2026-01-01", "rrgg", "rgbr"], "you won in 2 turns"),
    ] {
        let mut last = answer(None, "hello")?;
        for message in messages {
            last = answer(last.state.as_deref(), message)?;
        }
        assert!(last.state.is_none() && last.reply.contains(ending), "{}", last.reply);
    }
    Ok(())
}
