//! Tokens, and the parts of a line that they make.

use core::ops::{Deref, Range};

use super::lexicon::{Definition, Sense};

/// Tokens past this many on a line are not looked at. It bounds the work that a long line takes.
pub const MAX_TOKENS: usize = 512;

/// A word, a phrase, a number or one picture. Punctuation stays in the gaps between them.
#[derive(Clone, Copy)]
pub struct Token {
    pub start: usize,
    pub end: usize,
    pub definition: Definition,
    /// Whether it is one colour.
    pub is_peg: bool,
    /// Whether it may be a colour or a word of feedback that was mistyped, as `wrongy` may.
    pub is_slip: bool,
    /// A number that all tokens with this spelling share.
    pub id: usize,
    /// How many lines of the text have it. A prompt, a label or a speaker comes back.
    pub lines: usize,
}

impl Deref for Token {
    type Target = Definition;

    fn deref(&self) -> &Definition {
        &self.definition
    }
}

/// Some tokens of a line, with the gaps on either side of them.
#[derive(Clone, Copy)]
pub struct Span<'t> {
    /// The whole line, which all positions refer to.
    pub line: &'t str,
    pub tokens: &'t [Token],
    pub start: usize,
    pub end: usize,
}

impl<'t> Span<'t> {
    pub fn whole(line: &'t str, tokens: &'t [Token]) -> Self {
        let end = tokens.get(MAX_TOKENS - 1).map_or(line.len(), |last| last.end);
        Self { line, tokens, start: 0, end }
    }

    pub fn len(self) -> usize {
        self.tokens.len()
    }

    pub fn text(self) -> &'t str {
        &self.line[self.start..self.end]
    }

    pub fn word(self, at: usize) -> &'t str {
        self.part(at..at + 1).text()
    }

    /// The punctuation before the token `at`, or after the last.
    pub fn gap(self, at: usize) -> &'t str {
        let start = at.checked_sub(1).map_or(self.start, |before| self.tokens[before].end);
        &self.line[start..self.tokens.get(at).map_or(self.end, |token| token.start)]
    }

    /// From the first of these tokens to the last.
    pub fn part(self, at: Range<usize>) -> Self {
        let start = self.tokens[at.start].start;
        let end = self.tokens[at.end - 1].end;
        Self { tokens: &self.tokens[at], start, end, ..self }
    }

    /// What it has between two bytes of the line.
    pub fn between(self, start: usize, end: usize) -> Self {
        let start = start.clamp(self.start, self.end);
        let end = end.clamp(start, self.end);
        let from = self.tokens.partition_point(|token| token.start < start);
        let to = self.tokens.partition_point(|token| token.end <= end).max(from);
        Self { tokens: &self.tokens[from..to], start, end, ..self }
    }

    pub fn before(self, byte: usize) -> Self {
        self.between(self.start, byte)
    }

    pub fn after(self, byte: usize) -> Self {
        self.between(byte, self.end)
    }

    pub fn has(self, sense: Sense) -> bool {
        self.tokens.iter().any(|token| token.is(sense))
    }

    /// Whether it says that it is an example, as the frame of a turn never does.
    pub fn is_example(self) -> bool {
        self.text().contains("e.g.")
            || self.tokens.iter().any(|token| token.is(Sense::Example) && token.lines < 3)
    }

    pub fn has_slip(self) -> bool {
        self.tokens.iter().any(|token| token.is_slip)
    }

    /// Its first word that is not in the lexicon.
    pub fn unknown(self) -> Option<&'t str> {
        self.tokens.iter().position(|token| !token.is_known()).map(|at| self.word(at))
    }

    /// How many of its tokens are neither in the lexicon nor on another line.
    pub fn rare_words(self) -> usize {
        self.tokens.iter().filter(|token| !token.is_known() && token.lines < 2).count()
    }
}
