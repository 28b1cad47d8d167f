//! What follows from a board, and why: clues, steps and notes.

use super::writer::{English, Lines};
use crate::analysis::{Clue, Explanation, Notes, Step};
use crate::game::capitalised;
use crate::game::counted;
use crate::referee::command::Word;
use crate::referee::question::Role;

const STOPPED: &str = "This is too large to work out in full, so more may follow.";

/// Notes stand in columns if the palette takes at most this many, so that they fit 40.
const MOST_COLUMNS: usize = 30;

impl English<'_> {
    pub(super) fn clue(self, clue: Option<&Clue>, is_complete: bool, role: Role) -> Lines {
        let palette = self.setup.palette();
        let Some(clue) = clue else {
            let nothing = if is_complete { "Nothing new follows from the board." } else { STOPPED };
            let next =
                if role == Role::PuzzleSolver { "" } else { " Another guess will tell more." };
            return vec![format!("{nothing}{next}")];
        };
        let fact = self.strong(format!("{}.", clue.fact().display(palette)));
        [vec![fact], self.reasoning("  ", clue.reason())].concat()
    }

    pub(super) fn step(self, step: &Step) -> Lines {
        self.reasoning(&format!("{}. ", step.number()), step)
    }

    /// A step after its `label`, with each of its cases indented on a line of its own.
    fn reasoning(self, label: &str, step: &Step) -> Lines {
        let palette = self.setup.palette();
        let Some((opening, conclusion)) = step.opening(palette).zip(step.conclusion(palette))
        else {
            return vec![format!("{label}{}", step.display(palette))];
        };
        let margin = " ".repeat(label.len());
        let mut lines = vec![format!("{label}{opening}")];
        lines.extend(step.cases().map(|case| format!("{margin}- {}", case.display(palette))));
        lines.push(format!("{margin}{conclusion}"));
        lines
    }

    pub(super) fn explained(self, explanation: &Explanation) -> Lines {
        let mut lines = Lines::from_iter((!explanation.is_complete()).then(|| STOPPED.into()));
        if let Some(secret) = explanation.secret() {
            let grade = explanation.difficulty().map(|grade| format!(" Difficulty: {grade}."));
            lines.push(format!("The code is {}.{}", self.row(secret), grade.unwrap_or_default()));
            return lines;
        }
        let codes = match explanation.remaining() {
            Some(codes) => counted(codes, "code").to_string(),
            None => "Too many codes to count".into(),
        };
        let ending = match explanation.steps() {
            _ if !explanation.is_complete() => "",
            [] => ", and no single fact follows from the board",
            _ => ", and no other fact follows",
        };
        lines.push(format!("{codes} fit{ending}."));
        lines.extend(self.grid(&explanation.notes()));
        lines
    }

    pub(super) fn notes(self, notes: &Notes, role: Role) -> Lines {
        let mut lines = vec![match role {
            Role::PuzzleSolver => {
                format!("What '{}' has left open so far:", role.spelling(Word::Clue, self.setup))
            }
            _ => format!("What each {} can still be:", self.setup.palette().peg_noun()),
        }];
        lines.extend(self.grid(notes));
        lines.extend((!notes.is_complete()).then(|| STOPPED.into()));
        lines
    }

    /// A line for each peg. In a small palette, a dot holds the column of each colour ruled out.
    fn grid(self, notes: &Notes) -> Lines {
        let palette = self.setup.palette();
        let symbols = palette.to_string();
        let has_columns = symbols.is_ascii() && symbols.len() <= MOST_COLUMNS;
        let noun = capitalised(palette.peg_noun());
        let digits = notes.pegs().to_string().len();
        let line = |position: usize| {
            let cells = palette.iter().filter_map(|(colour, symbol)| {
                if notes.colours(position).any(|left| left == colour) {
                    Some(self.peg(colour))
                } else {
                    has_columns.then(|| format!("{:1$}", "·", symbol.len()))
                }
            });
            let cells = Vec::from_iter(cells).join(" ");
            format!("{noun} {:>digits$}: {}", position + 1, cells.trim_end())
        };
        (0..notes.pegs()).map(line).collect()
    }
}
