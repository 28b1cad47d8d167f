//! A strategy of your own, measured against the built-in ones over every secret:
//! `cargo run --release --example own_strategy`.

use mastermind_core::solver::{Batch, Method, SolveError, Solver, Strategy};
use mastermind_core::{Board, Guess};

/// Of the codes that could be the secret, the one that can get the most different answers.
fn most_telling_code(_: &Board, codes: &Batch) -> Guess {
    let answers = |&guess: &Guess| codes.split(guess).map_or(0, |split| split.parts().len());
    codes.iter().map(Guess::from).max_by_key(answers).unwrap_or(codes.first().into())
}

fn main() -> Result<(), SolveError> {
    let board = Board::default();
    let mut table = vec![("yours", Strategy::from_fn(&board, most_telling_code)?)];
    for &method in Method::ALL {
        table.push((method.name(), Solver::new(method).strategy(&board)?));
    }
    table.sort_by_key(|(_, strategy)| strategy.total());

    println!("strategy       total  average  worst");
    for (name, it) in table {
        println!("{name:<13} {:>6} {:>8.3} {:>6}", it.total(), it.average(), it.worst());
    }
    Ok(())
}
