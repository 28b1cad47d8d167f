//! What a file of rows tells its reader, and files under the other rules.

use mastermind_core::{
    Board, Code, Colour, Guess, Keys, Order, Palette, PaletteError, Reader, Rules,
};
use proptest::prelude::*;
use proptest::sample::select;

use crate::common::{
    Setup, any_rules, check_each, classic, describe, files_fail_at, files_read_as, seeded,
};

fn read((rules, palette): &Setup, file: &str) -> String {
    describe(palette, Reader::new(*rules, palette).parse_sheet(file))
}

#[test]
fn nothing_is_passed_over_in_silence() {
    let (rules, palette) = classic();
    let account = |file| {
        let sheet = Reader::new(rules, &palette).parse_sheet(file).unwrap();
        (sheet.passed_over().to_vec(), sheet.bare_order())
    };
    assert_eq!(
        account("Sunday\n\n# a comment\nrrgg 1 0\n2026-12-25"),
        (vec![1, 5], Some(Order::BlackFirst))
    );
    assert_eq!(
        account("guess,white,black,notes\nrrgg,1,0,\"a\nb\"\nTotal,1,0"),
        (vec![4], Some(Order::WhiteFirst))
    );
    assert_eq!(account("rrgg BBBB\nrrgg"), (vec![2], None));
}

#[test]
fn feedback_may_follow_on_the_next_line() {
    files_read_as(
        &classic(),
        "RRGG 1 0; RBYY 0 1",
        &[
            "Guess 1: RRGG\nBlack: 1, White: 0\nGuess 2: RBYY\n\nFeedback: white",
            "[12:01] Ann: RRGG\n[12:02] Bob: 1 0\n[12:03] Ann: hmm\n[12:03] Ann: RBYY\n[12:04] Bob: 0 1",
        ],
    );
    files_read_as(&classic(), "RRGG 1 2", &["RRGG\nBlack: 1\nWhite: 2"]);
    assert_eq!(read(&classic(), "RRGG 1 0\nRBYY ?"), "RRGG 1 0; RBYY ?");
    assert!(read(&classic(), "RRGG 1 0\nRBY B").starts_with("line 2: that is 3 pegs"));
}

#[test]
fn a_blank_is_an_underscore_only_where_the_rules_have_blanks() {
    let (rules, palette) = classic();
    let blanks = (rules.to_builder().blanks(true).build().unwrap(), palette);
    let files = ["R__G 1 0", "red _ _ green: B", "guess,black,white\nR__G,1,0\n________________"];
    files_read_as(&blanks, "R__G 1 0", &files);
    files_read_as(&classic(), "RRGG 1 0", &["R_R_G_G 1_0"]);

    let seven: Palette = "RGBYOP_".parse().unwrap();
    let rules = rules.to_builder().colours(7);
    assert_eq!(
        Reader::new(rules.build().unwrap(), &seven).parse_code("_R__"),
        Ok(Code::from_indices([6, 0, 6, 6]).unwrap())
    );
    assert_eq!(seven.check(rules.build().unwrap()), Ok(()));
    assert_eq!(seven.check(rules.blanks(true).build().unwrap()), Err(PaletteError::BlankIsSymbol));
}

#[test]
fn one_number_is_a_whole_answer_where_only_blacks_are_told() {
    let (rules, palette) = classic();
    let setup = (rules.to_builder().black_only(true).build().unwrap(), palette);
    files_read_as(
        &setup,
        "RRGG 2",
        &[
            "RRGG 2",
            "RRGG 2 correct",
            "RRGG 2 black",
            "RRGG 2B",
            "RRGG bb",
            "RRGG 2/4 correct",
            "RRGG 2 (hmm)",
            "Guess,Correct\nRRGG,2",
            "Guess,Likeness\nRRGG,2",
            "# A colour may appear twice.\n1 RRGG 2",
            "#   ● black: the right place\n  1  RRGG   2",
        ],
    );
    let with_whites = [
        "RRGG 2 1",
        "RRGG 2 black, 0 white",
        "RRGG BW",
        "RRGG 02",
        "Guess,Black,White\nRRGG,2,0",
        "RRGG one is correct but wrongly placed",
    ];
    check_each(&with_whites, |file| read(&setup, file), |read| read.ends_with("no white count"));
    files_fail_at(&setup, 1, &["Guess,White\nRRGG,2"]);
    files_fail_at(&setup, 2, &["RRGG 2\nred pink pink red 1"]);
}

fn any_game() -> impl Strategy<Value = (Setup, Keys)> {
    let keys =
        select(&["black,white", "exact,near", "Schwarz,Weiß", "X,O", "+,-", "B,C", "*,o"][..]);
    (any_rules(), any::<[bool; 2]>(), 0..3, keys).prop_map(
        |(rules, [blanks, black_only], kind, keys)| {
            let rules = rules
                .to_builder()
                .blanks(blanks)
                .black_only(black_only)
                .unlimited_turns()
                .build()
                .unwrap();
            let palette =
                [Palette::for_rules, Palette::letters, Palette::digits][kind as usize](rules);
            ((rules, palette), keys.parse().unwrap())
        },
    )
}

fn any_board(rules: Rules, seeds: &[u64]) -> Board {
    let mut board = Board::new(rules);
    let secret = Code::seeded(rules, 0);
    for &seed in seeds {
        let is_blank = |peg: usize| rules.blanks() && seed >> (2 * peg) & 3 == 0;
        let pegs = Code::seeded(rules, seed).iter().enumerate();
        let guess = Guess::new(
            pegs.map(|(peg, colour)| if is_blank(peg) { Colour::BLANK } else { colour }),
        )
        .unwrap();
        // A turn after a win is refused, and so left out.
        board.push(guess, rules.score(secret, guess).unwrap()).ok();
    }
    board
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn a_drawn_board_reads_back(
        ((rules, palette), keys) in any_game(),
        seeds in prop::collection::vec(any::<u64>(), 1..13),
        (is_spaced, ending) in (any::<bool>(), 0..5_usize),
    ) {
        let board = any_board(rules, &seeds);
        let widest = palette.iter().map(|(_, symbol)| symbol.len()).max().unwrap();
        let lines = board.turns().map(|turn| {
            let black = turn.feedback().black();
let white = turn.feedback().white();
            let pegs = turn.guess().iter().map(|colour| format!("{:widest$}", palette.symbol(colour).unwrap()));
            let row = if is_spaced { Vec::from_iter(pegs).join(" ") } else { palette.display(turn.guess()).to_string() };
            let drawn = "●".repeat(black) + &"○".repeat(white) + &"·".repeat(rules.pegs() - black - white);
            let words = keys.display(turn.feedback());
            let counts = if rules.black_only() { format!("{black}") } else { format!("{black} {white}") };
            let endings = [
                format!("{drawn}  {words}"),
                format!("{drawn}  {words}   2 codes left (guess proved best)"),
                format!("{drawn} {counts}  12 → 1  no: turn 1  2.5  {row} 1.0"),
                format!("{words}"),
                drawn,
            ];
            format!("{:>3}  {row}   {}\n", turn.number(), endings[ending])
        });
        let file = String::from_iter(lines);
        let sheet = Reader::new(rules, &palette).with_keys(&keys).parse_sheet(&file);
        prop_assert_eq!(sheet.as_ref().map(|sheet| sheet.board()), Ok(&board), "{}", file);
    }
}
