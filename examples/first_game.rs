//! A whole game on standard input: `cargo run --example first_game`.

use mastermind_core::{Game, Palette, Reader, Rules};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut game = Game::random(Rules::default());
    let palette = Palette::for_rules(game.rules());
    let reader = Reader::new(game.rules(), &palette);
    println!("Guess 4 of {palette}.");
    for line in std::io::stdin().lines() {
        match reader.parse_guess(&line?).map(|guess| game.guess(guess)) {
            Ok(Ok(feedback)) => println!("{feedback}"),
            Ok(Err(illegal)) => println!("{}", illegal.display(&palette)),
            Err(unreadable) => println!("{unreadable}"),
        }
        if game.is_over() {
            break;
        }
    }
    println!("The secret was {}.", palette.display(game.reveal_secret()));
    Ok(())
}
