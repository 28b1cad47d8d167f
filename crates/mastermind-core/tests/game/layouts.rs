//! Random boards in random layouts. Each is read as written or refused, never as another board.

use mastermind_core::{Board, Code, Keys, Palette, Reader, Rules};
use proptest::prelude::*;

use crate::common::seeded;

/// Choices that proptest makes, and shrinks towards the first of each list.
pub struct Choices(pub std::vec::IntoIter<u32>);

impl Choices {
    fn below(&mut self, limit: usize) -> usize {
        self.0.next().unwrap() as usize % limit
    }

    fn pick<T: Copy>(&mut self, list: &[T]) -> T {
        list[self.below(list.len())]
    }
}

/// A board, and a file that someone might keep of it.
pub struct Kept {
    pub palette: Palette,
    pub keys: Keys,
    pub board: Board,
    pub file: String,
    /// Whether the file has a slip or a form that is open to doubt, so that it may be refused.
    pub may_be_refused: bool,
}

const TITLES: [&str; 8] = [
    "",
    "",
    "Sunday's puzzle\n",
    "Mastermind, 25/12/2026\n\n",
    "# rgby 1 1\n",
    "=== Evening ===\n",
    "Black = right place\nWhite = wrong place\n",
    "Played against Christopher,,\n",
];
const NUMBERS: [&str; 9] = ["", "", "N.", "N)", "#N", "N", "Turn N:", "Guess N -", "*"];
const GAPS: [&str; 9] = [" ", "  ", "\t", ",", ";", " | ", ": ", " -> ", " - "];
const REMARKS: [&str; 6] = ["", "", "", " (hmm)", " # 3 0?", " - so lucky"];

/// `B` and `W` stand for the counts, and `K` and `E` for the names of their pegs.
const COUNTS: [&str; 11] = [
    "B W",
    "B/W",
    "B-W",
    "(B, W)",
    "B K, W E",
    "W E B K",
    "K: B, E: W",
    "Bb Ww",
    "BAWb",
    "+B -W",
    "B strikes W balls",
];
const PEGS: [[&str; 3]; 4] = [["B", "W", ""], ["●", "○", "·"], ["⚫", "⚪", ""], ["+", "-", ""]];

pub fn keep(choices: &mut Choices) -> Kept {
    let pegs = choices.pick(&[4, 4, 3, 5, 2, 6]);
    let kind = choices.below(7);
    let rules = Rules::builder().pegs(pegs).colours([6, 8, 6, 10, 12, 6, 6][kind]).build().unwrap();
    let palette = match kind {
        0 | 1 => Palette::for_rules(rules),
        2..=4 => Palette::digits(rules),
        5 => Palette::letters(rules),
        _ => "red,green,blue,yellow,black,white".parse().unwrap(),
    };
    let names =
        ["black,white", "exact,near", "bull,cow", "red,white", "Schwarz,Weiß", "gear,tumbler"];
    let keys: Keys = choices.pick(&names).parse().unwrap();
    let mut board = Board::new(rules);
    let secret = Code::seeded(rules, choices.below(1 << 30) as u64);
    for _ in 0..=choices.below(5) {
        let guess = Code::seeded(rules, choices.below(1 << 30) as u64).into();
        // A turn after a win is refused, and so left out.
        board.push(guess, secret.score(guess).unwrap()).ok();
    }

    let is_long = matches!(kind, 4 | 6);
    let between = choices.pick(if is_long { &[" ", "-"][..] } else { &["", "", " ", "-"] });
    let by_name = kind < 2 && between == " " && choices.below(2) == 1;
    let rows = board.turns().map(|turn| {
        let peg =
            |colour| palette.name(colour).filter(|_| by_name).or(palette.symbol(colour)).unwrap();
        (
            Vec::from_iter(turn.guess().iter().map(peg)),
            turn.feedback().black(),
            turn.feedback().white(),
        )
    });
    let (mut lines, mut may_be_refused) = match choices.below(2) {
        0 => notes(choices, rows.collect(), between, &keys),
        _ => (table(choices, rows.collect(), between, &keys), false),
    };
    // Where pegs are digits or the names of key pegs, only the spacing shows where a row ends.
    may_be_refused |= matches!(kind, 2..=4 | 6) && !between.is_empty() || pegs == 2;
    if choices.below(3) == 2 {
        let line = choices.below(lines.len());
        lines[line] = mistype(choices, &lines[line]);
        may_be_refused = true;
    }
    let file =
        choices.pick(&TITLES).to_owned() + &lines.join(choices.pick(&["\n", "\r\n", "\n\n"]));
    Kept { palette, keys, board, file, may_be_refused }
}

type Row<'a> = (Vec<&'a str>, usize, usize);

fn notes(choices: &mut Choices, rows: Vec<Row>, between: &str, keys: &Keys) -> (Vec<String>, bool) {
    let number = choices.pick(&NUMBERS);
    let gap = choices.pick(&GAPS);
    let style = choices.below(15);
    let lines = rows.iter().zip(1..).map(|((row, black, white), turn)| {
        let feedback = match PEGS.get(style) {
            Some([_, _, ""]) if black + white == 0 => "none".into(),
            Some([b, w, hole]) => {
                b.repeat(*black) + &w.repeat(*white) + &hole.repeat(row.len() - black - white)
            }
            None => String::from_iter(COUNTS[style - PEGS.len()].chars().map(|c| match c {
                'B' => black.to_string(),
                'W' => white.to_string(),
                'K' => keys.black().into(),
                'E' => keys.white().into(),
                _ => c.into(),
            })),
        };
        let number = number.replace('N', &turn.to_string());
        format!("{number} {}{gap}{feedback}{}", row.join(between), choices.pick(&REMARKS))
    });
    // Dashes may be white pegs or only dashes.
    (lines.collect(), style == 3)
}

fn table(choices: &mut Choices, rows: Vec<Row>, between: &str, keys: &Keys) -> Vec<String> {
    let delimiter = choices.pick(&[",", ";", "\t", " | ", "   "]);
    let mut columns = vec!["Guess", keys.black(), keys.white()];
    columns.extend(["Turn", "Notes", "Left"].into_iter().filter(|_| choices.below(2) == 1));
    for at in 0..columns.len() {
        columns.swap(at, choices.below(at + 1));
    }
    let is_spread = choices.below(3) == 2;
    let is_quoted = choices.below(4) == 3 && delimiter.len() == 1;
    let line = |cell: &dyn Fn(&str) -> Vec<String>| {
        let cells = columns.iter().flat_map(|column| cell(column));
        Vec::from_iter(cells.map(|cell| if is_quoted { format!("\"{cell}\"") } else { cell }))
            .join(delimiter)
    };
    let headings = line(&|column| match column {
        "Guess" if is_spread => (1..=rows[0].0.len()).map(|peg| format!("Peg {peg}")).collect(),
        _ => vec![column.into()],
    });
    let lines = rows.iter().zip(1..).map(|((row, black, white), turn)| {
        line(&|column| match column {
            "Guess" if is_spread => row.iter().map(|&peg| peg.into()).collect(),
            "Guess" => vec![row.join(between)],
            "Turn" => vec![format!("{turn}")],
            "Left" => vec![format!("{}", 6 - turn)],
            "Notes" => vec![if is_quoted { "hoped for\nRGBY 2 0" } else { "hmm" }.into()],
            _ => vec![(if column == keys.black() { black } else { white }).to_string()],
        })
    });
    [headings].into_iter().chain(lines).collect()
}

/// Spoils one word with a letter that is no colour and no key peg.
fn mistype(choices: &mut Choices, line: &str) -> String {
    // A letter after # would make the line a comment.
    let places = Vec::from_iter(
        line.char_indices().filter(|&(at, c)| c.is_alphanumeric() && &line[..at] != "#"),
    );
    let (at, letter) = choices.pick(&places);
    let end = at + choices.pick(&[letter.len_utf8(), 0]);
    format!("{}{}{}", &line[..at], choices.pick(&["q", "z", "j"]), &line[end..])
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn a_board_is_read_as_written_or_refused(choices in prop::collection::vec(any::<u32>(), 64)) {
        let Kept { palette, keys, board, file, may_be_refused } = keep(&mut Choices(choices.into_iter()));
        match Reader::new(board.rules(), &palette).with_keys(&keys).parse_sheet(&file) {
            Ok(sheet) => prop_assert_eq!(sheet.board(), &board, "{}", file),
            Err(error) => prop_assert!(may_be_refused, "{}\n{}", file, error),
        }
    }
}
