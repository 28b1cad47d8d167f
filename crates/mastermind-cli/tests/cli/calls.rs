use crate::common::{Desk, run};

const COMMANDS: [&str; 10] = [
    "play",
    "daily",
    "puzzle",
    "assist",
    "review",
    "score",
    "solve",
    "strategy",
    "verify",
    "completions",
];

#[test]
fn wrong_calls_name_their_cause() {
    for (args, cause) in [
        ("--pegs 17", "1 to 16 pegs, not 17"),
        ("--colors 0", "1 to 32 colours, not 0"),
        ("--turns 0", "a turn limit is 1 to"),
        ("--turns many", "give a number, or unlimited"),
        ("--preset rgb --no-repeats", "4 pegs without repeats need at least 4 colours, not 3"),
        ("--colours 9 --palette colours", "only 8 colours have names"),
        ("--symbols aA", "cannot be told apart"),
        ("--symbols abc --colours 4", "--colours is 4, but --symbols has 3"),
        ("--secret RGB", "the secret: that is 3 pegs"),
        ("--seed 1 --two-player", "cannot be used with"),
        ("--preset abcdef --two-player", "the secret: a colour is repeated"),
        ("--rounds 2", "--two-player"),
        ("--keys X,x", "--keys"),
        ("daily --date 2026-02-30", "YYYY-MM-DD"),
        ("puzzle --pegs 10 --colours 10", "limited to 2097152"),
        ("puzzle --seed 18446744073709551615 --count 2", "past the last seed"),
        ("--preset rgb solve", "flags go after the command"),
        ("solve RGBX", "'X' in 'RGBX' is not a colour"),
        ("strategy knuth --width 2", "only for 'strategy optimal'"),
        ("strategy knuth --opening RG", "the opening: that is 2 pegs"),
        ("strategy knuth --output tree.txt", ".json or .dot"),
        ("strategy optimal --pegs 10 --colours 10", "limited to 2097152"),
        ("solve --strategy knuth --pegs 10 --colours 10", "limited to 2097152"),
    ] {
        run(args, "aabb\n").fails(2, cause);
    }
    run("--two-player", "").fails(2, "the first line of input");
}

#[test]
fn a_fatal_error_is_also_an_event() {
    let failed = run("verify missing.json --json", "");
    failed.fails(1, "cannot read missing.json");
    assert_eq!(failed.last()["kind"], "io");
}

#[test]
fn help_lists_every_command_and_leads_with_playing() {
    let help = run("--help", "").ok().out;
    let places = COMMANDS.map(|command| help.find(&format!("\n  {command} ")).unwrap());
    assert!(places.is_sorted());
}

#[test]
fn every_help_has_examples_that_run() {
    let desk = Desk::new();
    desk.write("rows.txt", "RRGG 1 0");
    desk.write("words.txt", "lamp limp");
    for command in COMMANDS.into_iter().chain([""]) {
        let help = desk.run(&format!("{command} --help"), "").ok().out;
        for example in help.split_once("\nExample").unwrap().1.lines().skip(1) {
            let (before, args) = example.split_once("mastermind").unwrap();
            let args = args.split("  ").next().unwrap().split(" > ").next().unwrap();
            let input = before.trim_matches([' ', '|']).strip_prefix("echo").unwrap_or("rgby");
            assert_eq!(desk.run(args, input).status, Some(0), "{example}");
        }
    }
}

#[test]
fn completions_know_the_commands_and_their_flags() {
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        run(&format!("completions {shell}"), "").ok().says("verify").says("max-guesses");
    }
}

#[test]
fn rules_that_do_nothing_are_accepted_and_not_offered() {
    let help = run("puzzle --help", "").ok().out;
    assert!(help.contains("--blanks") && !help.contains("--hard") && !help.contains("--turns"));
    let sheet = |flags| run(&format!("puzzle --seed 1 --json {flags}"), "").ok().out;
    assert_eq!(sheet("--hard --turns 2"), sheet(""));
}
