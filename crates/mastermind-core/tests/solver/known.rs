//! Figures from papers and other programs. `strategies.tsv` gives the source of each.

use mastermind_core::solver::{Method, Optimal, Solver, Strategy};
use mastermind_core::{Board, Game, Rules};

use crate::common::{code, guess, sized};
use crate::trees::audit;

fn solver(method: &str, option: &str) -> Solver {
    let method: Method = method.parse().unwrap();
    match *option.split_whitespace().collect::<Vec<_>>() {
        [] => Solver::new(method),
        ["--opening", row] => Solver::new(method).opening(guess(row)),
        ["--max-guesses", cap] => Solver::new(Optimal::new().max_guesses(cap.parse().unwrap())),
        ["--only-possible"] => Solver::new(Optimal::new().only_possible()),
        _ => panic!("unknown option {option}"),
    }
}

/// A proof is long if its game has more codes than this.
const QUICK_CODES: u128 = 1296;

/// Checks the rows of the optimal search, or else all the others, in the games that `has_size`
/// picks by their number of codes. It returns their strategies.
fn reproduce(optimal: bool, has_size: fn(u128) -> bool) -> Vec<Strategy> {
    let rows = include_str!("strategies.tsv").lines().skip(1);
    let check = |row: &str| {
        let cells: Vec<_> = row.split('\t').collect();
        let [pegs, colours, repeats, method, option, total, worst, found, _source] = cells[..]
        else {
            panic!("not nine cells: {row}");
        };
        let rules =
            sized(pegs.parse().unwrap(), colours.parse().unwrap(), repeats.parse().unwrap());
        has_size(rules.code_count()).then_some(())?;
        let strategy = solver(method, option).strategy(&Board::new(rules)).unwrap();
        let by_turn: Vec<_> = strategy.found().map(|codes| codes.to_string()).collect();
        assert_eq!(strategy.total().to_string(), total, "{row}");
        assert!(worst.is_empty() || strategy.worst().to_string() == worst, "{row}");
        assert!(found.is_empty() || by_turn.join(",") == found, "{row}: {by_turn:?}");
        assert_eq!(strategy.is_proved_optimal(), optimal, "{row}");
        audit(&strategy);
        Some(strategy)
    };
    rows.filter(|row| row.contains("\toptimal\t") == optimal).filter_map(check).collect()
}

#[test]
fn one_step_methods_reach_the_known_totals() {
    assert_eq!(reproduce(false, |_| true).len(), 10);
}

#[test]
fn the_search_proves_the_known_optima() {
    let strategies = reproduce(true, |codes| codes <= QUICK_CODES);
    assert_eq!(strategies.len(), 8);
    strategies.into_iter().for_each(verify);
}

#[test]
#[ignore = "long; CI runs it"]
fn the_search_proves_the_known_optima_of_larger_games() {
    let strategies = reproduce(true, |codes| codes > QUICK_CODES);
    assert_eq!(strategies.len(), 7);
    strategies.into_iter().for_each(verify);
}

/// `variants.tsv` comes from a plain separate program. Optimal play in hard mode is play of possible
/// codes only, which `strategies.tsv` has.
#[test]
fn the_variants_reach_the_known_totals() {
    let rows = include_str!("variants.tsv").lines().skip(1);
    for row in rows.chain(["4\t6\tallowed\t--hard\toptimal\t5660"]) {
        let [pegs, colours, repeats, flags, method, total] =
            row.split('\t').collect::<Vec<_>>()[..]
        else {
            panic!("not six cells: {row}");
        };
        let rules =
            sized(pegs.parse().unwrap(), colours.parse().unwrap(), repeats.parse().unwrap())
                .to_builder()
                .blanks(flags.contains("--blanks"))
                .black_only(flags.contains("--black-only"))
                .no_leading_zero(flags.contains("--no-leading-zero"))
                .hard(flags.contains("--hard"));
        let strategy = solver(method, "").strategy(&Board::new(rules.build().unwrap())).unwrap();
        assert_eq!(strategy.total().to_string(), total, "{row}");
        audit(&strategy);
        verify(strategy);
    }
}

/// Loading a strategy file replays every secret through it.
fn verify(strategy: Strategy) {
    use mastermind_core::Palette;
    use mastermind_core::solver::SavedStrategy;

    let palette = Palette::for_rules(strategy.board().rules());
    let saved = SavedStrategy::new(strategy, palette).unwrap();
    let text = serde_json::to_string(&saved).unwrap();
    let loaded: SavedStrategy = serde_json::from_str(&text).unwrap();
    assert_eq!(loaded.strategy().root(), saved.strategy().root());
    assert!(!loaded.strategy().is_proved_optimal());
}

/// The example of Knuth 1977: 3632 falls to 1122, 1344, 3526, 1462, 3632.
#[test]
fn knuth_plays_his_own_example() {
    let mut game = Game::new(Rules::default(), code("CFCB")).unwrap();
    for row in ["AABB", "ACDD", "CEBF", "ADFB", "CFCB"] {
        assert_eq!(Solver::new(Method::Knuth).advise(game.board()).unwrap().guess(), guess(row));
        game.guess(guess(row)).unwrap();
    }
}
