//! The reader for a file of rows.

mod clues;
mod columns;
mod dates;
mod decode;
mod header;
mod margin;
mod note;

use self::clues::Clues;
use self::columns::Cells;
use self::dates::without_dates;
use self::decode::{decode, lines};
use self::header::{Header, StrangeHeader, hints_at_white_first};
use self::margin::{Numbered, is_comment, is_total, without_comment, without_label};
use crate::game::{Board, Feedback, Guess, Rules};
use crate::notation::feedback::{self, Order};
use crate::notation::turn::TurnReader;
use crate::notation::words::is_blank;
use crate::notation::{Entry, Palette, ParseBoardError, ParseFeedbackError, ParseTurnError};

impl Palette {
    /// Reads turns as people keep them, one to a line: typed notes, or CSV or TSV from a
    /// spreadsheet, in UTF-8 or UTF-16.
    ///
    /// Lines may be numbered. A header sets the order of the columns. Titles, dates, blank lines,
    /// notes after the feedback and comments that start with `#` or `//` are passed over.
    ///
    /// ```
    /// use mastermind_core::Preset;
    ///
    /// let (rules, palette) = (Preset::Classic.rules(), Preset::Classic.palette());
    /// let notes = palette.parse_board(rules, "Sunday\n1. rrgg -> 1 0\n2. rbyy -> BWW")?;
    /// let table = palette.parse_board(rules, "white,black,guess\n0,1,RRGG\n2,1,RBYY")?;
    /// assert_eq!((notes.len(), &notes), (2, &table));
    /// # Ok::<(), mastermind_core::ParseBoardError>(())
    /// ```
    ///
    /// # Errors
    /// With its line number, if a line looks like a turn and is not a legal one, or if the
    /// turns are numbered out of order.
    pub fn parse_board(
        &self,
        rules: Rules,
        file: impl AsRef<[u8]>,
    ) -> Result<Board, ParseBoardError> {
        let text = decode(file.as_ref());
        let mut sheet = Sheet {
            palette: self,
            board: Board::new(rules),
            header: None,
            strange_header: None,
            order: Order::BlackFirst,
            last_number: None,
        };
        for (index, line) in lines(&text).enumerate() {
            sheet.read_line(index + 1, line)?;
        }
        let has_text = lines(&text).any(|line| !is_blank(without_comment(line)));
        if has_text && sheet.board.is_empty() && sheet.header.is_none() {
            return Err(ParseBoardError::NoTurns);
        }
        Ok(sheet.board)
    }
}

struct Sheet<'a> {
    palette: &'a Palette,
    board: Board,
    header: Option<Header>,
    strange_header: Option<StrangeHeader>,
    order: Order,
    /// The number that the file gave to the latest turn.
    last_number: Option<usize>,
}

/// One way to read a line.
struct Reading {
    number: Option<usize>,
    entry: Result<Entry, ParseTurnError>,
}

impl Reading {
    fn is_turn(&self) -> bool {
        matches!(self.entry, Ok(Entry::Turn(..)))
    }

    /// `other` if only that is a turn. Otherwise this, with its fault.
    fn or(self, other: impl FnOnce() -> Self) -> Self {
        if self.is_turn() { self } else { Some(other()).filter(Self::is_turn).unwrap_or(self) }
    }
}

impl Sheet<'_> {
    fn read_line(&mut self, line: usize, text: &str) -> Result<(), ParseBoardError> {
        if is_blank(text) || self.take_header(text) {
            return Ok(());
        }
        if is_comment(text) {
            self.pass_over(text);
            return Ok(());
        }
        let is_under = |strange: StrangeHeader| strange.heads(without_comment(text));
        if self.strange_header.is_some()
            && self.looks_like_turn(text)
            && self.strange_header.take().is_some_and(is_under)
        {
            self.order = Order::Unknown;
        }
        let Reading { number, entry } = self.read(text);
        match entry {
            Ok(Entry::Turn(guess, feedback)) => self.push(line, number, guess, feedback),
            _ if !self.looks_like_turn(text) => {
                self.pass_over(text);
                Ok(())
            }
            Err(error) if !feedback::has_form(self.rules(), text) => {
                Err(ParseBoardError::Unreadable { line, error })
            }
            _ => Err(ParseBoardError::Incomplete { line }),
        }
    }

    fn push(
        &mut self,
        line: usize,
        number: Option<usize>,
        guess: Guess,
        feedback: Feedback,
    ) -> Result<(), ParseBoardError> {
        if let Some((number, previous)) = number.zip(self.last_number)
            && number < previous
        {
            return Err(ParseBoardError::OutOfOrder { line, number, previous });
        }
        self.last_number = number;
        self.board.push(guess, feedback).map_err(|error| ParseBoardError::Refused { line, error })
    }

    /// Obeys `text` from now on, if it is a header.
    fn take_header(&mut self, text: &str) -> bool {
        let Some(header) = Header::parse(text, self.rules().pegs()) else { return false };
        // "Guess: rgxy, score: BBW" has the words of a header too.
        let is_turn = !header.numbers_pegs() && self.clues().shows_row_and_feedback(text);
        if is_turn || self.clues().lists_colours(text) {
            return false;
        }
        // A remark about a guess and its score must not undo a real header.
        if self.header.is_none() || header.order.is_some() {
            self.order = header.order.unwrap_or(self.order);
            self.header = Some(header);
            self.strange_header = None;
        }
        true
    }

    /// A title such as "white, then black" is too loose to obey and too pointed to ignore.
    fn pass_over(&mut self, text: &str) {
        let is_preamble = self.header.is_none() && self.board.is_empty();
        if is_preamble && hints_at_white_first(text) && self.palette.read_word("white", 0).is_err()
        {
            self.order = Order::Unclear;
        }
        if is_preamble && !self.clues().lists_colours(text) {
            self.strange_header = StrangeHeader::parse(text).or(self.strange_header.take());
        }
    }

    fn read(&self, text: &str) -> Reading {
        let freely =
            || self.read_freely(&without_dates(without_comment(text), self.has_short_dates()));
        match self.cells(text) {
            None => freely(),
            Some(cells) if cells.is_binding => self.read_cells(&cells),
            Some(cells) if cells.is_aligned => self.read_cells(&cells).or(freely),
            Some(cells) => freely().or(|| self.read_cells(&cells)),
        }
    }

    fn read_cells(&self, cells: &Cells) -> Reading {
        let entry = || {
            let guess = self.palette.parse_guess(&cells.guess)?;
            self.rules().check_guess(guess)?;
            let feedback = cells.feedback(self.rules(), self.order)?;
            Ok(feedback.map_or(Entry::Guess(guess), |feedback| Entry::Turn(guess, feedback)))
        };
        Reading { number: cells.number, entry: entry() }
    }

    fn read_freely(&self, text: &str) -> Reading {
        let as_pegs = || Reading { number: None, entry: self.read_turn(text) };
        let Some(numbered) = Numbered::parse(text) else { return as_pegs() };
        let as_number =
            || Reading { number: Some(numbered.number), entry: self.read_turn(numbered.rest) };
        if numbered.is_whole_row(self.rules()) {
            return as_pegs().or(as_number);
        }
        if !numbered.may_be_peg(self.palette) {
            return as_number();
        }
        // Where pegs are digits, the first turn settles whether lines start with their numbers.
        // Deciding line by line would let a missing or a spare peg pass unseen.
        match (self.board.is_empty(), self.last_number) {
            (true, _) if numbered.number <= 1 => as_pegs().or(as_number),
            (_, Some(_)) => as_number(),
            (_, None) => as_pegs(),
        }
    }

    fn read_turn(&self, text: &str) -> Result<Entry, ParseTurnError> {
        let (palette, rules) = (self.palette, self.rules());
        let feedback = |text: &str| -> Result<_, ParseFeedbackError> {
            note::read_feedback(rules, text, self.order)
        };
        TurnReader { palette, rules, feedback: &feedback }.read(without_label(text))
    }

    /// Tells a turn with a mistake in it from a title or a note.
    fn looks_like_turn(&self, text: &str) -> bool {
        let clues = self.clues();
        let is_in_table = |cells: Cells| cells.is_filled() || clues.is_row(&cells.guess);
        let undated = without_dates(text, self.has_short_dates());
        !is_total(text)
            && (self.cells(text).is_some_and(is_in_table)
                || clues.suggests_turn(&undated)
                || clues.suggests_turn(without_comment(&undated)))
    }

    /// Whether 12:10 and 10-11-12 are safe to take for a time and a date, not for pegs.
    fn has_short_dates(&self) -> bool {
        self.rules().pegs() > 2 && !self.palette.has_long_symbols()
    }

    fn cells(&self, text: &str) -> Option<Cells> {
        self.header.as_ref()?.cells(text, self.rules().pegs(), self.palette)
    }

    fn clues(&self) -> Clues<'_> {
        Clues { palette: self.palette, rules: self.rules(), played: self.board.len() }
    }

    fn rules(&self) -> Rules {
        self.board.rules()
    }
}
