//! A chat bot that keeps nothing between messages but a string, as it might in a database. Each
//! line of input is a message: `cargo run --example bot`.

use std::error::Error;

use mastermind_core::solver::Solver;
use mastermind_core::{Game, Palette, Reader, Rules, SavedGame, Status};

type Fallible<T> = Result<T, Box<dyn Error>>;

/// The state contains the secret, so it stays with the host. Only replies go to the players.
struct Answer {
    state: Option<String>,
    reply: String,
}

fn answer(state: Option<&str>, message: &str) -> Fallible<Answer> {
    let (saved, reply) = match state {
        None => new_game()?,
        Some(state) => {
            let mut saved = serde_json::from_str(state)?;
            let reply = play(&mut saved, message).unwrap_or_else(|mistake| mistake);
            (saved, reply)
        }
    };
    let state = (!saved.game().is_over()).then(|| serde_json::to_string(&saved)).transpose()?;
    Ok(Answer { state, reply })
}

fn new_game() -> Fallible<(SavedGame, String)> {
    let fruit: Palette = "fig, kiwi, lime, pear, plum".parse()?;
    let rules = Rules::builder().pegs(3).colours(fruit.colours()).turns(6).build()?;
    let reply = format!("I have hidden a row of: {fruit} ({rules}). Guess, or say hint.");
    Ok((SavedGame::new(Game::random(rules), fruit)?, reply))
}

fn play(saved: &mut SavedGame, message: &str) -> Result<String, String> {
    let palette = saved.palette().clone();
    if message.trim().eq_ignore_ascii_case("hint") {
        // The solver sees only the board.
        let advice = Solver::default().advise(saved.game().board()).map_err(|e| e.to_string())?;
        saved.count_hint();
        return Ok(format!("Try {}.", palette.display(advice.guess())));
    }
    let reader = Reader::new(saved.game().rules(), &palette);
    let guess = reader.parse_guess(message).map_err(|error| error.to_string())?;
    let feedback = saved.guess(guess).map_err(|error| error.display(&palette).to_string())?;
    let game = saved.game();
    Ok(match game.status() {
        Status::InProgress => format!("{feedback}."),
        Status::Won => format!("You found it on turn {}!", game.board().len()),
        _ => format!("{feedback}. Game over: it was {}.", palette.display(game.reveal_secret())),
    })
}

fn main() -> Fallible<()> {
    println!("(Say anything to start a game.)");
    let mut stored = None;
    for message in std::io::stdin().lines() {
        let Answer { state, reply } = answer(stored.as_deref(), &message?)?;
        stored = state;
        println!("{reply}");
    }
    Ok(())
}

#[test]
fn a_player_who_follows_the_hints_wins() -> Fallible<()> {
    let mut last = answer(None, "hello")?;
    while let Some(state) = last.state {
        assert_eq!(answer(Some(&state), "fig grape")?.state.as_ref(), Some(&state));
        let hint = answer(Some(&state), "hint")?;
        last = answer(hint.state.as_deref(), hint.reply.trim_start_matches("Try"))?;
    }
    assert!(last.reply.starts_with("You found it"), "{}", last.reply);
    Ok(())
}
