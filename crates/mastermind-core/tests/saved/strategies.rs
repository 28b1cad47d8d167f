//! Strategy files.

use mastermind_core::solver::{MAX_GUESSES, Method, SavedStrategy, Solver};
use mastermind_core::{Board, Palette, PaletteError, Preset, Repeats, Rules};
use serde_json::{Value, json};

use crate::common::{every_variant, sized};
use crate::json::{
    GAME, HEADER_EDITS, STRATEGY, assert_edits_refused, assert_opens, assert_pinned,
    assert_refused, assert_round_trip, read, survive_damage,
};

fn save(method: Method, board: &Board, palette: Palette) -> Result<SavedStrategy, PaletteError> {
    SavedStrategy::new(Solver::new(method).strategy(board).unwrap(), palette)
}

#[test]
fn the_sample_of_version_1_opens() {
    let palette = Preset::Classic.palette();
    let board = mastermind_core::Reader::new(Preset::Classic.rules(), &palette)
        .parse_sheet("RRGG 0 3")
        .unwrap()
        .board()
        .clone();
    let saved = save(Method::Simple, &board, palette).unwrap();
    assert_opens(&saved, STRATEGY, include_bytes!("strategy-v1.postcard"));
}

#[test]
fn strategies_survive_under_every_rule() {
    for rules in every_variant(&[(1, 1), (1, 32), (2, 11), (3, 3)]) {
        for rules in [rules, rules.to_builder().hard(true).turns(10).build().unwrap()] {
            let saved = save(Method::Knuth, &Board::new(rules), Palette::digits(rules));
            assert_round_trip(&saved.unwrap());
        }
    }
}

#[test]
fn the_sample_of_version_2_loads_and_is_held_to_its_rules() {
    const SAMPLE: &str = include_str!("strategy-v2.json");
    let saved: SavedStrategy = read(SAMPLE).unwrap();
    assert!(saved.strategy().found().eq([1, 2]));
    assert_pinned(&saved, SAMPLE, include_bytes!("strategy-v2.postcard"));
    let wasted =
        |guess| format!(r#"{{"guess": "{guess}", "replies": {{"1": {{"guess": "BC"}}}}}}"#);
    assert_edits_refused::<SavedStrategy>(
        SAMPLE,
        &[
            (r#""BB""#, r#""CC""#, "in the opening: CC cannot be the secret"),
            (r#"{"guess": "BC"}"#, &wasted("BB"), "after BB scores 1: BB cannot be the secret"),
            (r#""CA""#, r#""AC""#, "after BB scores 0: "),
            (r#""0""#, r#""0,0""#, "no white count"),
            (r#""no_leading_zero": true"#, r#""no_leading_zero": false"#, "AA is never found"),
        ],
    );
}

#[test]
fn a_strategy_that_could_not_be_loaded_is_not_written() {
    let solver = Solver::new(Method::Knuth).secrets(Rules::default().codes().take(9));
    let saved =
        SavedStrategy::new(solver.strategy(&Board::default()).unwrap(), Preset::Classic.palette());
    let mut file = Vec::new();
    let error = serde_json::to_writer(&mut file, &saved.unwrap()).unwrap_err();
    assert!(file.is_empty() && error.to_string().contains("a chosen set of secrets"), "{error}");
}

#[test]
fn a_huge_list_or_string_is_refused_before_its_end() {
    let many = r#""a","#.repeat(100_000);
    let long = "R".repeat(100_000);
    // These files are cut short, which would be the complaint if they were read to the end.
    let (head, _) = STRATEGY.split_once(r#""R""#).unwrap();
    assert_refused::<SavedStrategy>(&format!("{head}{many}"), "more than 32");
    assert_refused::<mastermind_core::Guess>(&format!("[{}", "0,".repeat(100_000)), "more than 16");
    for part in ["mastermind-strategy", "allowed", "R", "RRGG", "GGRB", "2,0"] {
        let text = STRATEGY.replacen(&format!("{part:?}"), &format!("{long:?}"), 1);
        assert_refused::<SavedStrategy>(&text, "is over 2048 bytes long");
    }
    let error =
        read::<SavedStrategy>(&STRATEGY.replacen('4', &format!("{long:?}"), 1)).unwrap_err();
    assert!(error.len() < 300 && error.contains("expected usize at line 4"), "{error}");
}

#[test]
fn fields_may_come_in_any_order_and_unknown_ones_are_ignored() {
    let mut file: Value = read(STRATEGY).unwrap();
    file["author"] = json!("me");
    for part in ["/rules", "/palette", "/turns/0"] {
        file.pointer_mut(part).unwrap()["note"] = json!([{"pegs": 9}]);
    }
    file["tree"]["note"] = json!({"replies": []});
    // This sorts the fields, which puts the tree before the turns and the version.
    assert_eq!(read(&file.to_string()), Ok(read::<SavedStrategy>(STRATEGY).unwrap()));
}

#[test]
fn a_branch_that_no_secret_reaches_is_left_out() {
    let text = STRATEGY.replacen(r#""2,0""#, r#""0,0": {"guess": "PPPP"}, "2,0""#, 1);
    assert_eq!(read(&text), Ok(read::<SavedStrategy>(STRATEGY).unwrap()));
}

#[test]
fn a_foreign_or_newer_file_is_refused_for_being_so() {
    assert_edits_refused::<SavedStrategy>(STRATEGY, HEADER_EDITS);
    assert_refused::<SavedStrategy>(GAME, "its format is 'mastermind-game'");
}

#[test]
fn a_faulty_tree_is_refused_with_the_place() {
    let lost = "the secret GGBR is never found: there is no guess after GGRB scores 2,2";
    assert_edits_refused::<SavedStrategy>(
        STRATEGY,
        &[
            (r#""2,2": {"guess": "GGBR"},"#, "", lost),
            ("GGBR", "GGBB", "the secret GGBR is never found"),
            ("GGRB", "GGRC", "in the opening: "),
            ("YGRR", "YGR", "after GGRB scores 2,0, then GYRR scores 2,2: "),
            (r#""2,0""#, r#""4,0""#, "no guess follows a win"),
            (r#""2,0""#, r#""3,1""#, "after GGRB scores 3,1: "),
            (r#""2,0""#, r#""2,1""#, "'2,1' is given twice"),
            (r#""2,0""#, r#""2""#, "needs a white count"),
            (r#""2,0""#, r#""two""#, "'two' is not feedback"),
            (r#""guess": "GGBR""#, "", "missing field `guess`"),
            (r#""GGBR""#, r#""GGBR", "guess": "GGBR""#, "duplicate field `guess`"),
        ],
    );
}

#[test]
fn a_start_that_cannot_be_played_is_refused() {
    let start = r#""RRGG", "black": 0, "white": 3"#;
    assert_edits_refused::<SavedStrategy>(
        STRATEGY,
        &[
            (start, r#""RRGG", "black": 4, "white": 0"#, "the code has been found"),
            (start, r#""RRRR", "black": 0, "white": 3"#, "no code fits"),
        ],
    );
    let huge = sized(16, 32, Repeats::Allowed);
    assert_refused::<SavedStrategy>(&file_of(huge, json!({"guess": "A"})).to_string(), "2097152");
}

fn file_of(rules: Rules, tree: Value) -> Value {
    let palette = Palette::letters(rules);
    let format = "mastermind-strategy";
    json!({"format": format, "version": 1, "rules": rules, "palette": palette, "tree": tree})
}

/// Reading from a `Value` shows our own limit, which `serde_json`'s limit on text would hide.
#[test]
fn a_tree_may_be_just_as_deep_as_stated() {
    let load = |levels| {
        let repeat = |tree, _| json!({"guess": "A", "replies": {"0,0": tree}});
        let tree = (1..levels).fold(json!({"guess": "B"}), repeat);
        serde_json::from_value::<SavedStrategy>(file_of(sized(1, 2, Repeats::Allowed), tree))
    };
    assert_eq!(load(MAX_GUESSES).unwrap().strategy().worst(), MAX_GUESSES);
    let error = load(MAX_GUESSES + 1).unwrap_err();
    assert_eq!(error.to_string(), "the tree is more than 64 levels deep");
}

#[test]
fn endless_nesting_is_refused() {
    let (head, _) = STRATEGY.split_once(r#""tree""#).unwrap();
    for level in [r#"{"guess": "RRRR", "replies": {"0,0": "#, r#"{"note": "#] {
        assert!(
            read::<SavedStrategy>(&format!(r#"{head}"tree": {}"#, level.repeat(100_000))).is_err()
        );
    }
}

#[test]
fn damage_never_causes_a_panic() {
    survive_damage::<SavedStrategy>(STRATEGY);
}

#[test]
fn a_palette_of_another_size_is_refused() {
    let saved = save(Method::Simple, &Board::default(), Preset::Rgb.palette());
    assert_eq!(saved, Err(PaletteError::WrongSize { symbols: 3, colours: 6 }));
}

#[test]
fn version_3_is_only_for_games() {
    assert_edits_refused::<SavedStrategy>(
        STRATEGY,
        &[(r#""version": 1"#, r#""version": 3"#, "newer")],
    );
}
