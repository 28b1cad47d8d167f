//! A strategy of your own, measured against the built-in ones over every secret:
//! `cargo run --release --example own_strategy`.

use mastermind_core::solver::{Method, SolveError, Solver};
use mastermind_core::{Board, Preset};

/// The guess whose parts weigh least is played. This weight lies between counting the parts and
/// summing their squares.
fn weight_of_part(codes: usize) -> f64 {
    (codes as f64).powf(1.25)
}

fn main() -> Result<(), SolveError> {
    let board = Board::new(Preset::Super.rules());
    let mut table = vec![("yours", Solver::weighted(weight_of_part).strategy(&board)?)];
    for method in [Method::Simple, Method::Knuth, Method::ExpectedSize, Method::MostParts] {
        table.push((method.name(), Solver::new(method).strategy(&board)?));
    }
    table.sort_by_key(|(_, strategy)| strategy.total());

    println!("strategy       total  average  worst");
    for (name, it) in table {
        println!("{name:<13} {:>6} {:>8.3} {:>6}", it.total(), it.average(), it.worst());
    }
    Ok(())
}
