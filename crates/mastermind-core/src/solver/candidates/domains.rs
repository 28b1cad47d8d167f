//! What is known of a code apart from any turn.

use std::ops::Range;

use crate::game::{ByColour, Code, Colour, ColourSet, Guess, MAX_PEGS, Rules};

/// The colours that each peg may have, and the number of pegs that each colour may fill.
///
/// The domains start as wide as the rules allow, and only narrow. Whoever has a fact about the
/// secret, or wants to suppose one, narrows them by that and hands them to the exact search with
/// some turns.
#[derive(Clone)]
pub(crate) struct Domains {
    rules: Rules,
    /// Empty past the end of the row.
    pegs: [ColourSet; MAX_PEGS],
    least: ByColour<u8>,
    most: ByColour<u8>,
}

impl Domains {
    pub fn of(rules: Rules) -> Self {
        let mut pegs = [ColourSet::default(); MAX_PEGS];
        pegs[..rules.pegs()].fill(ColourSet::first(rules.colours()));
        pegs[0] = rules.secret_colours_after(&[]);
        let most = if rules.repeats().in_codes() { rules.pegs() as u8 } else { 1 };
        Self { rules, pegs, least: ByColour::new(|_| 0), most: ByColour::new(|_| most) }
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    pub fn pegs(&self) -> [ColourSet; MAX_PEGS] {
        self.pegs
    }

    /// The colours that some peg may have.
    pub fn live_colours(&self) -> ColourSet {
        self.pegs.into_iter().fold(ColourSet::default(), ColourSet::union)
    }

    /// The numbers of pegs that `colour` may fill: at least those that can be nothing else, and at
    /// most those that can be it.
    pub fn counts(&self, colour: Colour) -> Range<usize> {
        let sure = self.pegs.iter().filter(|&&peg| peg == ColourSet::only(colour)).count();
        let open = self.pegs.iter().filter(|peg| peg.contains(colour)).count();
        sure.max(self.least[colour].into())..open.min(self.most[colour].into()) + 1
    }

    /// Whether a code of the right length lies within these domains.
    pub fn admits(&self, code: Code) -> bool {
        let mut counts = ByColour::new(|_| 0);
        code.iter().for_each(|colour| counts[colour] += 1);
        let is_within = |colour| (self.least[colour]..=self.most[colour]).contains(&counts[colour]);
        code.iter().zip(self.pegs).all(|(peg, colours)| colours.contains(peg))
            && ColourSet::first(self.rules.colours()).iter().all(is_within)
    }

    pub fn rule_out(&mut self, position: usize, colour: Colour) {
        self.pegs[position] = self.pegs[position].without(ColourSet::only(colour));
    }

    /// Rules out each peg of `guess` in its own place.
    pub fn rule_out_in_place(&mut self, guess: Guess) {
        guess.iter().enumerate().for_each(|(position, colour)| self.rule_out(position, colour));
    }

    pub fn at_least(&mut self, count: usize, colour: Colour) {
        self.least[colour] = self.least[colour].max(count as u8);
    }

    pub fn at_most(&mut self, count: usize, colour: Colour) {
        self.most[colour] = self.most[colour].min(count as u8);
        if count == 0 {
            (0..self.rules.pegs()).for_each(|position| self.rule_out(position, colour));
        }
    }
}
