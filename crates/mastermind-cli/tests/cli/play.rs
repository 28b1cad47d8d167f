use serde_json::json;

use crate::common::{Desk, finish, run};

#[test]
fn the_rgb_game_reads_as_its_transcript() {
    let game = run("--preset rgb --secret BRBB", "RRRR\nGGGG\nBBB\nBBBB\nRBBB\nBRBB\n").ok();
    assert_eq!(game.out, include_str!("transcripts/rgb.txt"));
}

#[test]
fn the_abcdef_game_reads_as_its_transcript() {
    let game = run("--preset abcdef --two-player", "fade\naabb\nabcd\nfeda\nfade\n").ok();
    assert_eq!(game.out, include_str!("transcripts/abcdef.txt"));
}

#[test]
fn json_has_one_event_to_a_line() {
    let game = run("--secret RBOY --json", "rrgg\nrgb\nrboy\n").ok();
    let expected = [
        r#"{"event":"start","pegs":4,"colours":6,"max_turns":10,"repeats":"allowed","symbols":["R","G","B","Y","O","P"],"blanks":false,"black_only":false,"no_leading_zero":false,"hard":false,"evasive":false}"#,
        r#"{"event":"turn","turn":1,"guess":"RRGG","black":1,"white":0}"#,
        r#"{"event":"error","kind":"wrong-length","message":"that is 3 pegs, and this game needs 4"}"#,
        r#"{"event":"turn","turn":2,"guess":"RBOY","black":4,"white":0}"#,
        r#"{"event":"end","result":"won","turns":2,"secret":"RBOY","hints":0,"replay":"mastermind --secret RBOY"}"#,
    ];
    assert_eq!(Vec::from_iter(game.out.lines()), expected);
}

#[test]
fn every_preset_is_won_on_its_last_turn_and_lost_after_it() {
    for (preset, secret, wrong, turns) in [
        ("classic", "RGBY", "OOPP", 10),
        ("rgb", "RGBB", "RRRR", 10),
        ("abcdef", "ABCD", "FEDC", 12),
        ("super", "RGBCM", "MMMMM", 12),
    ] {
        let args = format!("--preset {preset} --secret {secret}");
        let after = |misses| run(&args, format!("{wrong}\n").repeat(misses) + secret).ok();
        after(turns - 1).says(&format!("you won in {turns} turns!"));
        after(turns).says(&format!("you lost: there are no turns left. The secret was {secret}."));
    }
}

#[test]
fn a_long_game_shows_its_latest_99_turns() {
    let game = run("--preset bulls-and-cows --secret 0395", "1234\n".repeat(100) + "0395").ok();
    let last_board = game.out.rsplit("Guess 101> ").next().unwrap();
    assert_eq!(last_board.matches(" bulls, ").count(), 99);
    game.says("(turns before 3 are not shown)\n  3  1 2 3 4").says("you won in 101 turns!");
}

#[test]
fn mistakes_and_words_cost_no_turn() {
    let input = "zzzz\n123456\n1123\n\nhelp\nhint\n/nope\n1234\n";
    let game = run("--palette digits --no-repeats --secret 1234 --json", input).ok();
    let kinds =
        ["unknown-colour", "wrong-length", "repeated-colour", "wrong-length", "unknown-command"];
    assert_eq!(game.all("error", "kind"), json!(kinds));
    assert_eq!(game.all("hint", "remaining"), json!([360]));
    assert_eq!((&game.last()["turns"], &game.last()["hints"]), (&json!(1), &json!(1)));
}

#[test]
fn digits_get_a_pointer_to_their_palette() {
    run("", "1234").ok().says("the colours are R G B Y O P (for numbers, use --palette digits).");
    assert!(!run("--palette digits", "0000").ok().out.contains("for numbers"));
}

#[test]
fn a_word_that_is_a_legal_guess_needs_a_slash() {
    let game = run("--colours 26 --secret HELP --json", "quit\n/help\n/QUIT\n").ok();
    assert_eq!(game.all("turn", "guess"), json!(["QUIT"]));
    assert_eq!(
        game.all("help", "commands"),
        json!([["/clue", "why", "notes", "/hint", "board", "/save", "resign", "/help", "/quit"]])
    );
    assert_eq!(game.last()["result"], "unfinished");
}

#[test]
fn leaving_shows_the_secret() {
    run("--secret RGBY", "quit\n").ok().says("The game is unfinished. The secret was RGBY.");
    run("--secret RGBY", "rrrr\nresign\n")
        .ok()
        .says("You resigned after 1 turn. The secret was RGBY.");
}

#[test]
fn the_replay_command_gives_the_same_game() {
    for flags in [
        "",
        "--preset super --turns unlimited",
        "--preset abcdef --repeats guesses --colours 9",
        "--palette digits --colours 12 --secret 1,10,11,12",
        "--symbols fig,lime,pear --pegs 2",
        "--pegs 16 --colours 32",
    ] {
        let first = run(&format!("{flags} --json"), "").ok();
        let replay = first.last()["replay"].as_str().unwrap().replace("mastermind", "--json");
        assert_eq!(run(&replay, "").ok().out, first.out);
    }
}

#[test]
fn a_hint_that_cannot_win_says_why() {
    let game = run("--secret GGRB", "rrgg\nhint\nggrb\n").ok();
    game.says("16 codes left. Try ")
        .says("It cannot be the secret, but it ")
        .says("You used 1 hint.");
}

#[test]
fn colour_adds_no_words_and_can_be_refused() {
    let with = |variables: &[&str]| {
        let desk = Desk::new();
        let mut command = desk.command("--secret RGBY");
        finish(command.envs(variables.iter().map(|name| (name, "1"))), b"rbgo\n").ok().out
    };
    let plain = with(&[]);
    let painted = with(&["CLICOLOR_FORCE"]);
    assert!(painted.contains('\x1b') && !plain.contains('\x1b'));
    let stripped = anstream::adapter::strip_str(&painted).to_string();
    assert!(stripped.split_whitespace().eq(plain.split_whitespace()));
    assert_eq!(with(&["CLICOLOR_FORCE", "NO_COLOR"]), plain);
}

#[test]
fn exit_and_a_question_mark_are_understood() {
    let events = run("--json", "?\nExit\nrgby\n").ok().events();
    assert!(events.iter().map(|event| &event["event"]).eq(["start", "help", "end"]));
}

#[test]
fn a_game_can_be_won_on_clues() {
    let input = format!("clue\nrrgg\nbbyy\nrgop\n{}", "clue\n".repeat(30));
    let game = run("--secret GPRO --json", &input).ok();
    let clues = Vec::from_iter(game.events().into_iter().filter(|event| event["event"] == "clue"));
    let places = clues.iter().filter(|clue| clue["kind"] == "at");
    for clue in places {
        let peg = clue["peg"].as_u64().unwrap() as usize;
        assert_eq!(clue["colour"], "GPRO"[peg - 1..peg]);
    }
    assert_eq!((&clues[0]["kind"], &clues[30]["kind"]), (&json!("none"), &json!("none")));
    assert_eq!(
        clues[1],
        json!({
            "event": "clue", "kind": "absent", "colour": "B", "peg": null, "count": null,
            "turns": [2], "reason": "BBYY has nothing right, so blue and yellow are out.",
            "complete": true,
            "facts": [
                {"kind": "absent", "colour": "B", "peg": null, "count": null},
                {"kind": "absent", "colour": "Y", "peg": null, "count": null},
            ],
        })
    );
    assert_eq!(game.last()["hints"], clues.iter().filter(|clue| clue["kind"] != "none").count());
    run("--secret GPRO", input).ok().says("There is no blue.\n  BBYY has nothing right");
}

#[test]
fn a_stray_word_gets_a_useful_answer() {
    let game = run("--secret RGBY", "\nundo\ncodes\nsave\nboard\nrrgg\nrrgg\nq\n").ok();
    game.says("Type 4 of R G B Y O P").says("cannot be taken back").says("save FILE");
    game.says("The board is empty.").says("also the guess on turn 1").says("unfinished");
    let helped = run("assist", "\nhint\n?\nresign\nq\n").ok();
    assert_eq!(helped.out.matches("1296 codes left").count(), 2);
    assert!(!(game.out + &helped.out).contains("not a colour"));
}

#[test]
fn a_new_word_is_a_guess_wherever_it_is_a_legal_one() {
    let game = run("--colours 26 --pegs 5 --seed 1 --json", "board\nsave x\nq\n/board\n").ok();
    assert_eq!(game.all("turn", "guess"), json!(["BOARD", "SAVEX"]));
    assert_eq!(game.all("board", "turns")[0][1]["guess"], "SAVEX");
}

#[test]
fn the_codemaker_scores_and_the_players_swap() {
    let args = "--two-player --rounds 3 --turns 2";
    let input = "rgby\nrrrr\nrgby\noooo\nrrrr\ngggg\nbbbb\nbbbb\n";
    let contest = run(&format!("{args} --json"), input).ok();
    assert_eq!(contest.all("match", "points"), json!([[2, 0], [2, 3], [3, 3]]));
    run(args, input).ok().says("Round 2 of 3: Player 2 makes").says("The match is drawn.");
    let left = run(&format!("{args} --json"), "rgby\nrgby\noooo\nquit\nrrrr\n").ok();
    assert_eq!(left.all("match", "round"), json!([1]));
}

#[test]
fn advice_says_what_was_proved() {
    let hint = |flags: &str| run(&format!("--secret BBBB {flags}"), "rrgg\nhint\n").ok();
    hint("--turns unlimited").says("(the quickest way to win)");
    hint("--turns 4").says("(the best chance of a win within 3 turns: 111 in 256)");
    let event = &hint("--turns 4 --json").events()[2];
    assert_eq!((&event["objective"], &event["finds"]), (&json!("most-found"), &json!(111)));
}

#[test]
fn resigning_a_round_does_not_win_the_match() {
    let input = "rgby\nresign\npppp\nrrrr\npppp\n";
    let contest = run("--two-player --rounds 2 --json", input).ok();
    assert_eq!(contest.all("match", "points"), json!([[11, 0], [11, 2]]));
}

#[test]
fn a_guess_may_be_numbered_as_in_a_file() {
    let game = run("--secret RGBY --json", "1. RRGG\nGuess 2: bbyy # hmm\nrgby 4 0\n").ok();
    assert_eq!(game.all("turn", "guess"), json!(["RRGG", "BBYY"]));
    // A peg too many is never taken for the number of the turn.
    let input = "1 2 3 4 5\n1 2345\n12345\n1234 5\n1) 2345\n";
    let digits = run("--palette digits --secret 1111 --json", input).ok();
    assert_eq!(digits.all("turn", "guess"), json!(["2345"]));
    let slips = run("--secret RGBY --json", "red green blue blue pink\nrgbb x\nx rgbb\n").ok();
    assert_eq!(slips.all("turn", "guess"), json!([]));
}

#[test]
fn hard_mode_says_what_the_turn_would_have_scored() {
    run("--preset bulls-and-cows --hard --secret 0395", "1234\n1243\n")
        .ok()
        .says("turn 1 rules that out, since it would have scored 2 bulls, 2 cows.");
}

#[test]
fn the_words_of_a_user_are_never_rewritten() {
    let desk = Desk::new();
    let mut command = desk.command("assist --preset lock --keys");
    let helped = finish(command.arg("tall peg,short peg"), b"682 1 0\nsave my peg\n").ok();
    helped.says("1 tall peg, 0 short peg").says("a right digit in").says("'my peg'");
}

#[test]
fn a_blank_in_a_secret_is_refused_for_being_one() {
    run("--blanks --secret RG_BY", "").fails(2, "blank");
}
