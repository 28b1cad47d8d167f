//! Reasoning as a player does in the margin: which colours each peg may still have, and how many
//! pegs each colour may fill.
//!
//! Everything that is known says that some amounts add up to a total. Suppose that `RRGG` earns
//! three key pegs. Its reds earn 0 to 2 of them, and so do its greens, so each must earn at least
//! one: the code has a red and a green. Such steps are repeated until none tells more.

use std::ops::Range;

use super::Fact;
use crate::game::{Code, Colour, ColourSet, MAX_COLOURS, MAX_PEGS, Rules, Turn};

/// The least and the most that an amount can be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Span {
    least: i16,
    most: i16,
}

impl Span {
    fn exactly(amount: usize) -> Self {
        Self { least: amount as i16, most: amount as i16 }
    }

    fn sum(spans: impl Iterator<Item = Self>) -> Self {
        spans
            .fold(Self::exactly(0), |a, b| Self { least: a.least + b.least, most: a.most + b.most })
    }

    /// What the amount can be after a function that never falls.
    fn map(self, function: impl Fn(i16) -> i16) -> Self {
        Self { least: function(self.least), most: function(self.most) }
    }

    fn within(self, other: Self) -> Option<Self> {
        let (least, most) = (self.least.max(other.least), self.most.min(other.most));
        (least <= most).then_some(Self { least, most })
    }

    /// What this term of `sum` can be, if the sum comes to `total`.
    fn share(self, sum: Self, total: Self) -> Option<Self> {
        let least = total.least - (sum.most - self.most);
        self.within(Self { least, most: total.most - (sum.least - self.least) })
    }
}

/// What is still open about a code. A step that narrows it gives `None` when no code is left.
#[derive(Clone, PartialEq, Eq)]
pub(super) struct Notes {
    rules: Rules,
    pegs: [ColourSet; MAX_PEGS],
    counts: [Span; MAX_COLOURS],
}

impl Notes {
    /// The legal codes of which `fact` is false.
    pub fn denying(fact: Fact, rules: Rules) -> Option<Self> {
        let most = if rules.repeats().in_codes() { rules.pegs() as i16 } else { 1 };
        let mut pegs = [ColourSet::first(rules.colours()); MAX_PEGS];
        pegs[0] = rules.secret_colours_after(&[]);
        let mut notes = Self { rules, pegs, counts: [Span { least: 0, most }; MAX_COLOURS] };
        match fact {
            Fact::Absent { colour } => notes.counts[colour.index()].least = 1,
            Fact::Present { colour } => notes.counts[colour.index()].most = 0,
            Fact::At { position, colour } => notes.mark(position, colour, Span::exactly(0))?,
            Fact::NotAt { position, colour } => notes.mark(position, colour, Span::exactly(1))?,
        }
        Some(notes)
    }

    /// Goes once over the rules and the turns, and notes what each tells.
    pub fn revise(&mut self, turns: &[Turn]) -> Option<()> {
        let (pegs, colours) = (0..self.rules.pegs(), self.colours());
        for colour in colours.map(Colour::at) {
            let places = pegs.clone().map(|position| (position, colour));
            self.counts[colour.index()] = self.fill(places, self.counts[colour.index()])?;
        }
        self.tally(pegs.len(), |_| i16::MAX, |_| 0)?;
        for turn in turns {
            let (guess, feedback) = (turn.guess(), turn.feedback());
            self.fill(guess.iter().enumerate(), Span::exactly(feedback.black()))?;
            if !feedback.is_black_only() {
                let mut played = [0; MAX_COLOURS + 1];
                guess.iter().for_each(|colour| played[colour.index()] += 1);
                // The code's pegs of a colour earn key pegs up to the number played, and then none.
                self.tally(feedback.hits(), |colour| played[colour], |_| 0)?;
                self.tally(pegs.len() - feedback.hits(), |_| i16::MAX, |colour| played[colour])?;
            }
        }
        Some(())
    }

    /// The lowest colour of each peg, which is the one code left if there are no [`Notes::cases`].
    pub fn lowest(&self) -> Code {
        Code::collect(self.pegs[..self.rules.pegs()].iter().flat_map(|peg| peg.iter().next()))
    }

    /// Two cases that share the codes out, if anything is open. They settle what the turns speak
    /// of first, since the rest seldom matters.
    pub fn cases(&self, turns: &[Turn]) -> Option<[Option<Self>; 2]> {
        let played = || turns.iter().flat_map(|turn| turn.guess().iter().enumerate());
        let is_uncounted = |&colour: &usize| {
            self.colours().contains(&colour) && self.counts[colour].least < self.counts[colour].most
        };
        if !self.rules.black_only()
            && let Some(colour) = played().map(|(_, colour)| colour.index()).find(is_uncounted)
        {
            let (mut fewest, mut more) = (self.clone(), self.clone());
            fewest.counts[colour].most = self.counts[colour].least;
            more.counts[colour].least += 1;
            return Some([Some(fewest), Some(more)]);
        }
        let is_open = |&(position, colour): &(usize, Colour)| {
            self.has(position, colour) == Span { least: 0, most: 1 }
        };
        let (position, colour) = played().chain(self.lowest().iter().enumerate()).find(is_open)?;
        Some([1, 0].map(|has| {
            let mut case = self.clone();
            case.mark(position, colour, Span::exactly(has)).map(|()| case)
        }))
    }

    fn colours(&self) -> Range<usize> {
        0..self.rules.colours()
    }

    /// 1 if this peg has this colour, and 0 if it has not.
    fn has(&self, position: usize, colour: Colour) -> Span {
        let (peg, only) = (self.pegs[position], ColourSet::default().with(colour));
        Span { least: i16::from(peg == only), most: i16::from(peg.contains(colour)) }
    }

    fn mark(&mut self, position: usize, colour: Colour, has: Span) -> Option<()> {
        let (peg, only) = (&mut self.pegs[position], ColourSet::default().with(colour));
        if has.least == 1 {
            *peg = peg.common(only);
        } else if has.most == 0 {
            *peg = peg.without(only);
        }
        (*peg != ColourSet::default()).then_some(())
    }

    /// Notes that `total` of these pegs have the colour beside them, and narrows that total.
    fn fill(
        &mut self,
        places: impl Iterator<Item = (usize, Colour)> + Clone,
        total: Span,
    ) -> Option<Span> {
        let sum = Span::sum(places.clone().map(|(position, colour)| self.has(position, colour)));
        for (position, colour) in places {
            self.mark(position, colour, self.has(position, colour).share(sum, total)?)?;
        }
        sum.within(total)
    }

    /// Notes that the code has `total` pegs, if of each colour the first `skipped` are not counted
    /// and no more than `cap` are.
    fn tally(
        &mut self,
        total: usize,
        cap: impl Fn(usize) -> i16,
        skipped: impl Fn(usize) -> i16,
    ) -> Option<()> {
        let term = |colour, count: Span| count.map(|n| (n - skipped(colour)).clamp(0, cap(colour)));
        let sum = Span::sum(self.colours().map(|colour| term(colour, self.counts[colour])));
        for colour in self.colours() {
            let count = self.counts[colour];
            let share = term(colour, count).share(sum, Span::exactly(total))?;
            // A term at either end of its range says nothing of the pegs beyond that end.
            let least = if share.least > 0 { share.least + skipped(colour) } else { 0 };
            let most =
                if share.most < cap(colour) { share.most + skipped(colour) } else { count.most };
            self.counts[colour] = count.within(Span { least, most })?;
        }
        Some(())
    }
}
