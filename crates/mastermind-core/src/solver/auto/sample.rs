//! Advice for games that are too large for every guess to be rated.

use crate::game::{Board, Code, Colour, Dice, Guess, Rules};
use crate::kernel::{Kernel, LANES, Layout, Planes, Probes, Sizes, lane_of_slot};
use crate::solver::candidates::Census;
use crate::solver::engine::Among;
use crate::solver::engine::effort::Watcher;
use crate::solver::{Advice, Basis, SolveError};

const CODES: usize = 2048;
const GUESSES: usize = 16 * LANES;

pub(super) fn advise(
    board: &Board,
    census: &Census,
    _: Option<&Watcher>,
) -> Result<Advice, SolveError> {
    if census.codes.is_empty() {
        return Err(SolveError::OutOfWork);
    }
    let among = if board.turns_left() == Some(1) { Among::Possible } else { Among::All };
    let guess = best_of_sample(board.rules(), &census.codes, among);
    Ok(Advice::new(board, guess, census.count, Basis::Sampled))
}

/// Of some guesses that are like `codes`, the one that tells most about a sample of them.
fn best_of_sample(rules: Rules, codes: &[Code], among: Among) -> Guess {
    let mut dice = Dice::seeded(codes.len() as u64);
    let mut codes = codes.to_vec();
    for drawn in 0..codes.len().min(CODES) {
        let pick = drawn + dice.roll(codes.len() - drawn);
        codes.swap(drawn, pick);
    }
    codes.truncate(CODES);
    // The codes come first, so that they win ties.
    let mut guesses: Vec<_> = codes.iter().map(|&code| Guess::from(code)).collect();
    if among == Among::All {
        guesses.extend((codes.len()..GUESSES).map(|_| blend(rules, &codes, &mut dice)));
    }

    let (kernel, layout) = (Kernel::new(rules.pegs()), Layout::of(rules));
    let mut planes = Planes::new(layout, guesses.len());
    for (index, guess) in guesses.iter().enumerate() {
        planes.insert(index / LANES, index % LANES, guess.iter());
    }
    let (mut probes, mut sizes, mut outlook) =
        (Probes::default(), Sizes::default(), Default::default());
    probes.load(layout, codes.iter().map(|code| code.iter()));
    let mut best = (f32::INFINITY, 0);
    for block in planes.blocks_from(0) {
        kernel.count_sizes(block, &probes, &mut sizes);
        kernel.forecast(&sizes, [1, u32::MAX, u32::MAX, u32::MAX], &mut outlook);
        for (slot, &estimate) in outlook.estimate.iter().enumerate() {
            let rival = (estimate, block.number * LANES + lane_of_slot(slot));
            if rival.1 < guesses.len() && rival < best {
                best = rival;
            }
        }
    }
    guesses[best.1]
}

/// One of `codes`, with some pegs taken from anywhere in the others. When the codes differ in
/// just a peg or two, such a guess tests several of them at once.
fn blend(rules: Rules, codes: &[Code], dice: &mut Dice) -> Guess {
    let mut pegs: Vec<Colour> = codes[dice.roll(codes.len())].iter().collect();
    for _ in 0..=dice.roll(pegs.len()) {
        let donor = codes[dice.roll(codes.len())].get(dice.roll(pegs.len()));
        let place = dice.roll(pegs.len());
        match (donor, pegs.iter().position(|&peg| Some(peg) == donor)) {
            (_, Some(twin)) if !rules.repeats().in_guesses() => pegs.swap(place, twin),
            (colour, _) => pegs[place] = colour.unwrap_or(pegs[place]),
        }
    }
    Guess::collect(pegs)
}
