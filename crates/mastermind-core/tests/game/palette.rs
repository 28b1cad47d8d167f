//! Palettes and presets.

use mastermind_core::{Colour, Palette, PaletteError, Preset, Reader, Repeats, Rules};

use crate::common::{REPEATS, code, custom, digits, indices, sized};

fn with_colours(colours: usize) -> Rules {
    sized(4, colours, Repeats::Allowed)
}

#[test]
fn built_in_palettes_follow_the_number_of_colours() {
    for (palette, symbols) in [
        (Palette::for_rules(with_colours(8)), "R G B Y O P C M"),
        (Palette::for_rules(with_colours(9)), "A B C D E F G H I"),
        (Palette::digits(with_colours(9)), "1 2 3 4 5 6 7 8 9"),
        (Palette::digits(with_colours(10)), "0 1 2 3 4 5 6 7 8 9"),
        (Palette::digits(with_colours(11)), "1 2 3 4 5 6 7 8 9 10 11"),
    ] {
        assert_eq!(palette.to_string(), symbols);
    }
    assert!(Palette::letters(with_colours(32)).to_string().ends_with("Y Z 0 1 2 3 4 5"));
    assert_eq!(Palette::named(with_colours(9)), Err(PaletteError::TooFewNames(9)));
}

#[test]
fn only_the_named_palette_has_names() {
    let [blue, yellow] = [2, 3].map(|index| Colour::new(index).unwrap());
    let rgb = Preset::Rgb.palette();
    assert_eq!((rgb.symbol(blue), rgb.name(blue)), (Some("B"), Some("blue")));
    assert_eq!((rgb.symbol(yellow), rgb.name(yellow)), (None, None));
    assert_eq!(Preset::Abcdef.palette().name(blue), None);
    assert_eq!(rgb.display(code("ACD")).to_string(), "RB?");
}

#[test]
fn a_list_of_symbols_is_split_at_commas_spaces_or_characters() {
    for (list, symbols) in [
        ("012", "0 1 2"),
        ("red, White,pink", "red White pink"),
        (" fig  lime ", "fig lime"),
        ("♠\u{fe0f}♥\u{fe0f}", "♠ ♥"),
        ("ß,ss,abcdefghijklmnop", "ß ss abcdefghijklmnop"),
    ] {
        assert_eq!(list.parse::<Palette>().unwrap().to_string(), symbols);
    }
}

#[test]
fn symbols_that_could_mislead_are_refused() {
    let refusal = |list: &str| list.parse::<Palette>().unwrap_err();
    assert_eq!(refusal(""), PaletteError::Empty);
    assert_eq!(refusal("baA"), PaletteError::Confusable("a".into(), "A".into()));
    assert!(matches!(refusal("σς"), PaletteError::Confusable(..)));
    assert!(matches!(refusal("a,abcdefghijklmnopq"), PaletteError::LongSymbol(_)));
    for list in ["a,,b", "a-b", "a,b c", "a\u{1b}", "a→"] {
        assert!(matches!(refusal(list), PaletteError::UnusableSymbol(_)), "{list}");
    }
    let numbers = |count| Palette::from_symbols((0..count).map(|n: usize| n.to_string()));
    assert_eq!(numbers(32).map(|palette| palette.colours()), Ok(32));
    assert_eq!(numbers(33), Err(PaletteError::TooMany));
}

#[test]
fn the_presets_are_as_documented() {
    let described = Preset::ALL.iter().map(|preset| {
        let rules = preset.rules();
        assert_eq!(preset.palette().colours(), rules.colours());
        format!(
            "{preset} {} {:?} {} {}",
            rules.pegs(),
            rules.max_turns(),
            rules.repeats(),
            preset.palette()
        )
    });
    assert_eq!(
        described.collect::<Vec<_>>(),
        [
            "classic 4 Some(10) allowed R G B Y O P",
            "rgb 4 Some(10) allowed R G B",
            "abcdef 4 Some(12) never A B C D E F",
            "super 5 Some(12) allowed R G B Y O P C M",
            "bulls-and-cows 4 None never 0 1 2 3 4 5 6 7 8 9",
            "lock 3 None allowed 0 1 2 3 4 5 6 7 8 9",
        ]
    );
}

#[test]
fn names_are_read_back_in_any_case() {
    for &preset in Preset::ALL {
        assert_eq!(preset.name().to_uppercase().parse(), Ok(preset));
    }
    for repeats in REPEATS {
        assert_eq!(repeats.to_string().parse(), Ok(repeats));
    }
    let error = "yes".parse::<Repeats>().unwrap_err();
    assert_eq!(error.to_string(), "'yes' is not one of allowed, guesses, never");
}

#[test]
fn a_symbol_is_what_looks_like_one_character() {
    for list in ["🇫🇷🇩🇪🇮🇹", "👍🏽👍🏿👍", "e\u{301}ea", "❤\u{fe0f}★x"]
    {
        assert_eq!(list.parse::<Palette>().map(|palette| palette.colours()), Ok(3), "{list}");
    }
}

#[test]
fn messages_use_the_nouns_of_the_palette_and_leave_the_text_alone() {
    let words = mastermind_core::Words::parse("lamp\nlimp").unwrap();
    assert_eq!(words.palette(), &"AILMP".parse().unwrap());
    for (palette, expected) in [
        (words.palette(), "'colour' is not a letter; the letters are A I L M P"),
        (
            &"0123456789".parse().unwrap(),
            "'colour' is not a digit; the digits are 0 1 2 3 4 5 6 7 8 9",
        ),
    ] {
        assert_eq!(
            mastermind_core::Reader::new(Default::default(), palette)
                .parse_guess("colour")
                .unwrap_err()
                .to_string(),
            expected
        );
    }
}

#[test]
fn symbols_and_keys_are_normalised_as_text_is() {
    let read = |symbols: &str, keys: &str, file: &str| {
        let (rules, palette) = custom(symbols);
        let keys = keys.parse().unwrap();
        let sheet = Reader::new(rules, &palette).with_keys(&keys).parse_sheet(file).unwrap();
        let turn = sheet.board().turn(1).unwrap();
        (indices(turn.guess()), turn.feedback().to_string())
    };
    let turn = (vec![0, 1, 2, 2], "1 black, 2 white".to_string());
    assert_eq!(read("123", "x,o", "１２３３ 1 2"), turn);
    assert_eq!(read("1️⃣2️⃣3️⃣", "x,o", "1️⃣2️⃣3️⃣3️⃣ 1 2"), turn);
    assert_eq!(read("e\u{301},a,u", "x,o", "éauu 1 2"), turn);
    assert_eq!(read("🐻‍❄️,🐻,🐱", "x,o", "🐻‍❄️ 🐻 🐱 🐱 1 2"), turn);
    assert_eq!(read("लाल,पीला,श्वेत", "x,o", "लाल पीला श्वेत श्वेत 1 2"), turn);
    assert_eq!(read("แดง,น้ำเงิน,ม่วง", "x,o", "แดง น้ำเงิน ม่วง ม่วง 1 2"), turn);
    assert_eq!(read("A,Ａ,ﬁ", "x,o", "aＡﬁﬁ 1 2"), turn);
    assert_eq!(read("rgy", "Ｂ,Ａ", "rgyy 1Ｂ 2Ａ"), turn);
    assert_eq!(read("rgy", "siyah,beyaz", "rgyy 1 SİYAH 2 BEYAZ"), turn);
    let (rules, digits) = digits(4, 6);
    let reader = Reader::new(rules, &digits);
    assert_eq!(reader.parse_code("１２３４"), reader.parse_code("1234"));
}
