//! Facts and grades by their definitions, over a plain list of codes.

use mastermind_core::analysis::{Difficulty, Fact};
use mastermind_core::{Board, Code, Game, Rules, Turn};

/// Written without [`Fact::holds_for`], which it checks.
pub fn holds(fact: Fact, code: Code) -> bool {
    let copies = code.iter().filter(|&peg| Some(peg) == fact.colour()).count();
    let is_there = || code.get(fact.position().unwrap()) == fact.colour();
    let truth = match fact.kind() {
        "at" => is_there(),
        "not-at" => !is_there(),
        "absent" => copies == 0,
        "present" => copies > 0,
        "at-least" => copies >= fact.count().unwrap(),
        "at-most" => copies <= fact.count().unwrap(),
        kind => panic!("{kind}"),
    };
    assert_eq!(truth, fact.holds_for(code));
    truth
}

/// Everything that facts can say of some codes: the colours at each peg, and how few and how many
/// there are of each colour.
#[derive(Debug, PartialEq)]
pub struct Outline {
    pub colours_at: [u32; 16],
    fewest: [usize; 32],
    most: [usize; 32],
}

impl Outline {
    pub fn of(codes: impl IntoIterator<Item = Code>) -> Self {
        let mut outline = Self { colours_at: [0; 16], fewest: [16; 32], most: [0; 32] };
        for code in codes {
            code.iter()
                .zip(&mut outline.colours_at)
                .for_each(|(peg, set)| *set |= 1 << peg.index());
            for (colour, copies) in copies(code).into_iter().enumerate() {
                outline.fewest[colour] = outline.fewest[colour].min(copies);
                outline.most[colour] = outline.most[colour].max(copies);
            }
        }
        outline
    }

    fn admits(&self, code: Code) -> bool {
        let is_in_range = |(at, copies)| (self.fewest[at]..=self.most[at]).contains(&copies);
        code.iter().zip(self.colours_at).all(|(peg, set)| set >> peg.index() & 1 == 1)
            && copies(code).into_iter().enumerate().all(is_in_range)
    }
}

fn copies(code: Code) -> [usize; 32] {
    let mut copies = [0; 32];
    code.iter().for_each(|peg| copies[peg.index()] += 1);
    copies
}

pub fn fits(rules: Rules, code: Code, turn: Turn) -> bool {
    rules.score(code, turn.guess()) == Ok(turn.feedback())
}

/// It is `None` unless just one of `secrets` fits.
pub fn grade(rules: Rules, turns: &[Turn], secrets: &[Code]) -> Option<Difficulty> {
    let fitting = |codes: &[Code], group: &[Turn]| {
        let is_kept = |&code: &Code| group.iter().all(|&turn| fits(rules, code, turn));
        Vec::from_iter(codes.iter().copied().filter(is_kept))
    };
    let is_solved_by = |groups: Vec<Vec<Turn>>| {
        let mut codes = secrets.to_vec();
        let mut before = 0;
        while codes.len() != std::mem::replace(&mut before, codes.len()) {
            for group in &groups {
                let outline = Outline::of(fitting(&codes, group));
                codes.retain(|&code| outline.admits(code));
            }
        }
        codes.len() == 1
    };
    let pairs = turns.iter().flat_map(|&one| turns.iter().map(move |&other| vec![one, other]));
    (fitting(secrets, turns).len() == 1).then(|| match () {
        () if is_solved_by(turns.iter().map(|&turn| vec![turn]).collect()) => Difficulty::Easy,
        () if is_solved_by(pairs.collect()) => Difficulty::Medium,
        () => Difficulty::Hard,
    })
}

/// A board of up to six scattered guesses, none of them the secret, and then a list of secrets that
/// has the true one among others.
pub fn scattered(rules: Rules, seed: u64) -> (Board, Vec<Code>) {
    let mut game = Game::seeded(rules, seed);
    let secret = game.reveal_secret();
    let guesses = Vec::from_iter(rules.guesses());
    let picks = (0..seed as usize % 7).map(|turn| (seed as usize + 31) * (turn * turn + 97));
    for guess in
        picks.map(|pick| guesses[pick % guesses.len()]).filter(|&guess| guess != secret.into())
    {
        game.guess(guess).unwrap();
    }
    (game.board().clone(), list_with(rules, secret))
}

/// Two codes in every seven, and the secret.
pub fn list_with(rules: Rules, secret: Code) -> Vec<Code> {
    let listed = rules.codes().enumerate().filter(|&(at, code)| at % 7 < 2 || code == secret);
    listed.map(|(_, code)| code).collect()
}
