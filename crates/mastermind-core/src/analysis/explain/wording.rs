//! Inferences in English that a child can check against the board.
//!
//! A sentence is worded from its premises alone, so it says nothing that it has not recalled.

use super::argument::{Argument, whites};
use super::clash::Clash;
use super::fact::Fact;
use super::known::Known;
use super::pegs::Pegs;
use super::phrases::{Phrases, is_or_are, joined, number};
use super::proof::{Evidence, Ground, Inference, Refutation};
use super::split::Split;
use super::tally::{Counted, Pair, ScoreId, Tallies};
use crate::game::{Colour, ColourSet, Turn, list};

/// What the reader has in view when a sentence starts.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Context {
    /// The code so far.
    pub code: Vec<Option<Colour>>,
    /// The facts of the sentence before.
    pub fresh: Vec<Fact>,
}

impl Context {
    /// That of the first step, with only what is `given` before any turn.
    pub fn first(given: &Known) -> Self {
        Self { code: given.code(), fresh: Vec::new() }
    }

    pub fn after(&self, facts: &[Fact]) -> Self {
        let mut code = self.code.clone();
        for &fact in facts {
            if let Fact::At { position, colour } = fact {
                code[position] = Some(colour);
            }
        }
        Self { code, fresh: facts.to_vec() }
    }
}

/// What a sentence says after its premises, by how it joins them.
enum Claim {
    /// "Red is out, so *this*."
    Follows(String),
    /// "Red is out, and *this*."
    Adds(String),
    /// "Red is out, and besides blue, *this*." It counts on from the colours that are in.
    Counts(String),
    /// It names its premises itself.
    Whole(String),
}

#[derive(Clone, Copy)]
pub(super) struct Writer<'a> {
    pub evidence: &'a Evidence,
    pub say: Phrases<'a>,
}

impl Writer<'_> {
    /// All of `inference`, or what stands before its cases.
    pub fn opening(self, inference: &Inference, context: &Context) -> String {
        let known = Known::blank(self.evidence.rules).with(&inference.premises);
        let tallies = &Tallies::new(&self.evidence.scores, &known);
        let facts = &inference.facts;
        let claim = match &inference.ground {
            &Ground::Direct(argument) => self.argument(argument, facts, tallies),
            &Ground::Clash(clash) => self.clash(clash, tallies),
            Ground::Cases { split: Split::Fact(_), .. } => return String::new(),
            &Ground::Cases { split, .. } => self.split(split, inference, tallies, context),
            Ground::Search(turns) => self.search(turns, facts),
        };
        let has_grown = inference.dismissed().is_empty() && facts.iter().any(is_placing);
        let code = has_grown.then(|| format!(": {}", self.say.code(&context.after(facts).code)));
        self.sentences(inference, claim, context) + &code.unwrap_or_default() + "."
    }

    /// A case of `split`, from its name to its clash.
    pub fn case(self, split: Split, case: &Refutation, context: &Context) -> String {
        let say = self.say;
        let choice = &case.choice;
        let name = match split {
            Split::Fact(_) if !choice.chosen.iter().any(is_placing) => {
                format!("Suppose {}", say.facts(&choice.chosen))
            }
            _ => format!("Try {}", self.name_of(&choice.chosen, context)),
        };
        let mut text = match say.facts(&choice.excluded) {
            excluded if excluded.is_empty() => format!("{name}."),
            excluded => format!("{name}, so {excluded}."),
        };
        let mut context = context.after(&choice.facts());
        for inference in &case.chain {
            text = text + " " + &self.opening(inference, &context);
            context = context.after(&inference.facts);
        }
        text
    }

    /// What is left once the wrong cases are dismissed.
    pub fn conclusion(self, facts: &[Fact], context: &Context) -> String {
        let mut clauses = self.say.clauses(facts);
        if facts.iter().any(is_placing) {
            clauses.push(format!("we have {}", self.say.code(&context.after(facts).code)));
        }
        format!("So {}.", joined(clauses, "and"))
    }

    /// `claim`, after those of its premises that the sentence before did not give.
    fn sentences(self, inference: &Inference, claim: Claim, context: &Context) -> String {
        let say = self.say;
        let shows_code = context.fresh.iter().any(is_placing);
        let is_fresh = |fact: &Fact| context.fresh.contains(fact) || is_placing(fact) && shows_code;
        let mut premises = inference.premises.clone();
        let mut clauses = Vec::new();
        let mut frame = None;
        match inference.ground {
            // A count must name all that it starts from, even what has just been said.
            _ if matches!(claim, Claim::Counts(_)) => {
                let known = Known::blank(self.evidence.rules).with(&premises);
                let present = known.colours().filter(|&colour| known.least(colour) > 0);
                let present = Vec::from_iter(
                    present.map(|colour| Fact::at_least(known.least(colour), colour)),
                );
                frame =
                    (!present.is_empty()).then(|| format!("besides {}, ", say.colours(&present)));
                premises.retain(|fact| matches!(fact.parts(), (.., false)));
            }
            // So must a list of the colours that are out, or it would seem to have gaps.
            Ground::Direct(Argument::LastColour(_)) | Ground::Clash(Clash::NoColour(_)) => {
                let absent = premises.extract_if(.., |fact| matches!(fact, Fact::Absent { .. }));
                clauses.extend(say.what_is_left(&Vec::from_iter(absent)));
            }
            _ => {}
        }
        let older = premises.iter().copied().filter(|fact| !is_fresh(fact));
        let (mut cited, older): (Vec<_>, Vec<_>) =
            older.partition(|&fact| self.evidence.source(fact).is_some());
        clauses.extend(say.clauses(&older));
        // The places of one colour can be read off a row, so they need not be spelt out.
        if let Ground::Direct(Argument::LastPlaces(_) | Argument::NoRoom(_))
        | Ground::Clash(Clash::NoPlace(_)) = inference.ground
        {
            clauses.extend(self.citation(&std::mem::take(&mut cited)));
        }
        if older.iter().any(is_placing) {
            frame = Some(format!("with {}, ", say.code(&context.code)));
        }
        let goes_on = premises.iter().any(is_fresh) || !cited.is_empty();
        let opener = match (&inference.ground, clauses.is_empty()) {
            (Ground::Clash(_), true) => "but then ",
            (Ground::Clash(_), false) => "but ",
            (_, true) if goes_on => "then ",
            (_, false) if goes_on => "also, ",
            _ => "",
        };
        let recalled = joined(clauses, "and");
        let frame = frame.unwrap_or_default();
        let text = match claim {
            Claim::Whole(claim) => claim,
            Claim::Follows(claim) if !recalled.is_empty() => {
                format!("{opener}{recalled}, so {frame}{claim}")
            }
            Claim::Follows(claim) | Claim::Adds(claim) | Claim::Counts(claim) => match &*recalled {
                "" => format!("{opener}{frame}{claim}"),
                _ if !recalled.contains(',') => format!("{opener}{recalled}, and {frame}{claim}"),
                _ => format!("{opener}{recalled}. {}", say.capitalised(&(frame + &claim))),
            },
        };
        let citation =
            self.citation(&cited).map(|citation| format!("{citation}, so {}. ", say.facts(&cited)));
        say.capitalised(&citation.unwrap_or_default()) + &say.capitalised(&text)
    }

    /// A clause for the turns with nothing in place that give these facts, if there are any.
    fn citation(self, facts: &[Fact]) -> Option<String> {
        let mut turns = Vec::from_iter(facts.iter().filter_map(|&fact| self.evidence.source(fact)));
        turns.sort_by_key(|turn| turn.number());
        turns.dedup();
        let verb = if turns.len() == 1 { "has" } else { "have" };
        (!turns.is_empty()).then(|| format!("{} {verb} nothing in place", self.rows(&turns)))
    }

    /// What a direct argument says after its premises.
    fn argument(self, argument: Argument, facts: &[Fact], tallies: &Tallies<'_>) -> Claim {
        let say = self.say;
        let found = || say.facts(facts);
        let places =
            || say.places(Pegs::from_iter(facts.iter().filter_map(|fact| fact.position())), "and");
        let of_pair = |pair: Pair| match tallies.scores[pair.first].counted {
            Counted::Hits => Claim::Counts,
            Counted::Blacks => Claim::Adds,
        };
        let no_room = || format!("no room for {}", say.each(facts.iter().copied(), "or"));
        match argument {
            Argument::Met(id) => {
                let (score, tally) = tallies.get(id);
                let row = self.row(id);
                let total = say.score(score.counted, score.total);
                let verb = is_or_are(score.total);
                Claim::Whole(match score.counted {
                    _ if score.total == 0 => format!("{row} has {total}, so {}", found()),
                    Counted::Blacks => format!(
                        "{row}'s {total} {verb} {}, so {}",
                        say.pegs_of(score, tally.sure),
                        found()
                    ),
                    Counted::Hits => {
                        let colours = say.colours(&Vec::from_iter(score.claims(tally.sure)));
                        format!(
                            "{row}'s {} {verb} {colours}, so {}",
                            say.count(score.total, "right "),
                            found()
                        )
                    }
                })
            }
            Argument::Needed(id) => Claim::Follows(match tallies.get(id) {
                (score, tally) if score.counted == Counted::Blacks => {
                    let pegs = say.pegs_of(score, tally.sure | tally.open);
                    format!("{}'s {} must be {pegs}", self.row(id), self.total(id))
                }
                _ => self.needs(id, facts),
            }),
            Argument::TooMany(id) => {
                Claim::Adds(format!("{} has only {}, so {}", self.row(id), self.total(id), found()))
            }
            Argument::TooFew(id) => Claim::Follows(self.needs(id, facts)),
            Argument::MustBeBlack(id) => {
                let blacks = &tallies.scores[id + 1];
                let pegs = say.pegs_of(blacks, blacks.pegs_where(|claim| facts.contains(&claim)));
                let pegs = format!("its {}", pegs.trim_start_matches("its ").replace("the ", ""));
                Claim::Adds(format!(
                    "{}, so {pegs} {} in place",
                    self.whites(id, tallies),
                    is_or_are(facts.len())
                ))
            }
            Argument::WouldBeWhite(id) => {
                let more = say.each(facts.iter().copied(), "or");
                let too = if tallies.misplaced(id).is_empty() { "misplaced" } else { "another" };
                Claim::Adds(format!(
                    "{}, and {more} would be {too}, so {}",
                    self.whites(id, tallies),
                    found()
                ))
            }
            Argument::NowhereElse(id) => {
                let colours = ColourSet::from_iter(facts.iter().map(|fact| fact.subject()));
                let names = list(colours.iter().map(|colour| say.name(colour)), "or");
                let too = if tallies.misplaced(id).is_empty() { "misplaced" } else { "another" };
                let whites = self.whites(id, tallies);
                Claim::Adds(format!(
                    "{whites}, and anywhere else {names} would be {too}, so {}",
                    found()
                ))
            }
            Argument::LastPlaces(colour) => {
                let copies = say.colours(&[Fact::at_least(tallies.known.least(colour), colour)]);
                Claim::Follows(format!(
                    "{copies} can only go {}",
                    say.places(tallies.known.places(colour), "and")
                ))
            }
            Argument::LastColour(colour) => {
                Claim::Follows(format!("only {} can go {}", say.name(colour), places()))
            }
            Argument::NoRoom(colour) if tallies.known.places(colour).len() < facts[0].copies() => {
                let ending = if facts[0].copies() == 1 { " and is out" } else { "" };
                Claim::Follows(format!(
                    "{} has no place{ending}",
                    say.each(facts.iter().copied(), "or")
                ))
            }
            Argument::NoRoom(_) | Argument::Full => {
                Claim::Follows(format!("there is {}", no_room()))
            }
            Argument::FullWith(id, _) => {
                Claim::Counts(format!("{}, which leaves {}", self.owes(id, tallies), no_room()))
            }
            Argument::FullWithBoth(pair, _) => Claim::Counts(format!(
                "{}, which leaves {}",
                self.both_owe(pair, tallies),
                no_room()
            )),
            Argument::Unfilled => {
                Claim::Follows(format!("it takes {} to fill the code", say.colours(facts)))
            }
            Argument::Surplus(pair) => {
                let shared = self.shared(pair, tallies);
                let needs = self.needs(pair.first, facts);
                of_pair(pair)(format!("{} allows only {shared}, so {needs}", self.row(pair.second)))
            }
            Argument::Spent(pair) => of_pair(pair)(format!(
                "{} needs {}, which is all that {} allows, so {}",
                self.row(pair.first),
                self.shared(pair, tallies),
                self.row(pair.second),
                found()
            )),
            Argument::Shared(pair) => Claim::Counts(format!(
                "{} and {}, but there is room for only {}, so they must share {}",
                self.owes(pair.first, tallies),
                self.owes(pair.second, tallies),
                number(tallies.room.unsigned_abs()),
                say.each(facts.iter().copied(), "and")
            )),
        }
    }

    /// What ends a case that is impossible.
    fn clash(self, clash: Clash, tallies: &Tallies<'_>) -> Claim {
        let say = self.say;
        let known = tallies.known;
        let too_many = |ids: &[ScoreId]| {
            let owed: isize = ids.iter().map(|&id| tallies.get(id).1.owed).sum();
            say.count(known.pegs().saturating_add_signed(owed - tallies.room), "")
        };
        match clash {
            Clash::Over(id) => {
                let (score, tally) = tallies.get(id);
                let gets = say.score(score.counted, tally.sure.len());
                Claim::Follows(format!(
                    "{} would have {gets}, not {}",
                    self.row(id),
                    number(score.total)
                ))
            }
            Clash::Under(id) => {
                Claim::Follows(format!("{} cannot get {}", self.row(id), self.total(id)))
            }
            Clash::White(id) => {
                let score = &tallies.scores[id];
                let misplaced = tallies.misplaced(id);
                let has = whites(score)
                    .filter(|&count| count > 0)
                    .map_or("nothing".into(), |count| format!("only {}", number(count)));
                let pegs = say.each(score.claims(misplaced), "and");
                Claim::Follows(format!(
                    "{pegs} would be misplaced in {}, which has {has} misplaced",
                    self.row(id)
                ))
            }
            Clash::NoPlace(colour) => {
                let copies = say.colours(&[Fact::at_least(known.least(colour), colour)]);
                Claim::Follows(format!("{copies} cannot be placed"))
            }
            Clash::NoColour(position) => {
                Claim::Follows(format!("nothing can go {}", say.place(position)))
            }
            Clash::Overfull => Claim::Follows(format!("the code would have {}", too_many(&[]))),
            Clash::OverfullWith(id) => {
                Claim::Counts(format!("{}, making {}", self.owes(id, tallies), too_many(&[id])))
            }
            Clash::OverfullWithBoth(pair) => {
                let pegs = too_many(&[pair.first, pair.second]);
                Claim::Counts(format!("{}, making {pegs}", self.both_owe(pair, tallies)))
            }
        }
    }

    /// What introduces the cases of a split.
    fn split(
        self,
        split: Split,
        inference: &Inference,
        tallies: &Tallies<'_>,
        context: &Context,
    ) -> Claim {
        let choices = split.choices(tallies).unwrap_or_default();
        let names = joined(
            choices.iter().map(|choice| self.name_of(&choice.chosen, context)).collect(),
            "or",
        );
        let excluded = inference.dismissed().iter().flat_map(|case| &case.choice.excluded);
        let limits_colours = excluded.chain(&inference.facts).any(|fact| fact.position().is_none());
        match split {
            Split::Score(id) if tallies.scores[id].counted == Counted::Hits => {
                Claim::Counts(format!("{}: {names}", self.owes(id, tallies)))
            }
            Split::Score(id) if tallies.scores[id].has_only_blacks() && limits_colours => {
                Claim::Adds(format!(
                    "{} has {} and nothing misplaced: {names}",
                    self.row(id),
                    self.total(id)
                ))
            }
            Split::Score(id) => {
                Claim::Adds(format!("{} has {}: {names}", self.row(id), self.total(id)))
            }
            Split::Places(colour) => {
                Claim::Follows(format!("placing {} gives {names}", self.say.name(colour)))
            }
            _ => Claim::Follows(format!("the code is {names}")),
        }
    }

    /// What is said of facts that only a search has shown.
    fn search(self, turns: &[Turn], facts: &[Fact]) -> Claim {
        let placed = facts.iter().filter_map(|fact| {
            let place = self.say.place(fact.position().filter(|_| is_placing(fact))?);
            Some(format!("{} is {place}", self.say.name(fact.subject())))
        });
        let found = joined(placed.chain(self.say.clauses(facts)).collect(), "and");
        let noun = if self.say.palette.peg_noun() == "letter" { "word" } else { "code" };
        let rows =
            if turns.len() > 4 { format!("{} of the rows", turns.len()) } else { self.rows(turns) };
        Claim::Adds(format!("trying every {noun} that is left against {rows} shows that {found}"))
    }

    /// What a case is called: the code so far with its pegs added, or its colours.
    fn name_of(self, chosen: &[Fact], context: &Context) -> String {
        let has_all_copies = |claim: &Fact| chosen.contains(&Fact::at_least(1, claim.subject()));
        match chosen {
            [Fact::At { .. }, ..] => self.say.code(&context.after(chosen).code),
            _ if chosen.iter().all(has_all_copies) => self.say.colours(chosen),
            _ => self.say.each(chosen.iter().copied(), "and"),
        }
    }

    /// "RRGG needs two reds to get three right".
    fn needs(self, id: ScoreId, facts: &[Fact]) -> String {
        let needed = if facts.iter().any(is_placing) {
            self.say.each(facts.iter().copied(), "and")
        } else {
            self.say.colours(facts)
        };
        format!("{} needs {needed} to get {}", self.row(id), self.total(id))
    }

    /// What a turn needs beyond the colours that are in: "RRGG needs two more".
    fn owes(self, id: ScoreId, tallies: &Tallies<'_>) -> String {
        if tallies.room == tallies.known.pegs() as isize {
            return format!("{} has {}", self.row(id), self.total(id));
        }
        format!("{} needs {} more", self.row(id), number(tallies.get(id).1.owed.unsigned_abs()))
    }

    fn both_owe(self, pair: Pair, tallies: &Tallies<'_>) -> String {
        let others = number(tallies.get(pair.second).1.owed.unsigned_abs());
        format!("{} and {} another {others}", self.owes(pair.first, tallies), self.row(pair.second))
    }

    /// "one of red and blue": as many of the open claims of both scores as the second has room for.
    fn shared(self, pair: Pair, tallies: &Tallies<'_>) -> String {
        let (score, tally) = tallies.get(pair.second);
        let shared = tally.open & pair.shared_in_second;
        let claims = match score.counted {
            Counted::Hits => {
                self.say.each(score.claims(shared), if tally.owed == 1 { "or" } else { "and" })
            }
            Counted::Blacks => format!(
                "its {} {}s in place",
                self.say.places(shared, "and"),
                self.say.palette.peg_noun()
            ),
        };
        format!("{} of {claims}", number(tally.owed.unsigned_abs()))
    }

    /// "RRGG has nothing misplaced", or which of its pegs are.
    fn whites(self, id: ScoreId, tallies: &Tallies<'_>) -> String {
        let misplaced = tallies.misplaced(id);
        let pegs = self.say.each(tallies.scores[id].claims(misplaced), "and");
        match misplaced.len() {
            0 => format!("{} has nothing misplaced", self.row(id)),
            count => {
                format!("{}'s {} must be {pegs}", self.row(id), self.say.count(count, "misplaced "))
            }
        }
    }

    fn total(self, id: ScoreId) -> String {
        let score = &self.evidence.scores[id];
        self.say.score(score.counted, score.total)
    }

    fn row(self, id: ScoreId) -> String {
        self.say.row(self.evidence.scores[id].turn)
    }

    fn rows(self, turns: &[Turn]) -> String {
        list(turns.iter().map(|&turn| self.say.row(turn)), "and")
    }
}

fn is_placing(fact: &Fact) -> bool {
    matches!(fact, Fact::At { .. })
}
