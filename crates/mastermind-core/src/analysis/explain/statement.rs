//! Facts, scores and places in a few words, as in "7, 3 and 8 are out, and 0 is in but not last".

use super::fact::Fact;
use super::phrases::{capitalised, list, name, ordinal, some, times};
use super::tally::Counted;
use crate::game::{Colour, ColourSet, Turn};
use crate::notation::Palette;

/// A verb for one colour and for several, and what follows it.
type Predicate = ([&'static str; 2], String);

const IS: [&str; 2] = ["is", "are"];
const APPEARS: [&str; 2] = ["appears", "each appear"];
const DOES: [&str; 2] = ["does", "do"];

/// A guess that is longer than this, or has spaces, is called by its number.
const LONGEST_NAME: usize = 8;

/// The words of one game.
#[derive(Clone, Copy)]
pub(super) struct Speaker<'a> {
    pub pegs: usize,
    pub palette: &'a Palette,
}

impl<'a> Speaker<'a> {
    pub fn facts(self, facts: &[Fact]) -> String {
        joined(clauses(facts, self.pegs, self.palette))
    }

    /// The same for facts that were found in no useful order.
    pub fn known(self, facts: &[Fact]) -> String {
        let mut facts = facts.to_vec();
        facts.sort_by_key(|fact| fact.subject());
        self.facts(&facts)
    }

    /// Why no other colour can be at `position`, which `premises` show.
    pub fn left_for(self, position: usize, premises: &[Fact]) -> String {
        let with = |has: &dyn Fn(&Fact) -> bool| {
            ColourSet::from_iter(premises.iter().filter(|it| has(it)).map(|it| it.subject()))
        };
        let (out, not_here) =
            (with(&|it| it.kind() == "absent"), with(&|it| it.position() == Some(position)));
        let used_up = with(&|_| true).without(out).without(not_here);
        let left = ColourSet::first(self.palette.colours()).without(out);
        let are = |colours: ColourSet, what: &str| {
            let names = list(colours.iter().map(|colour| self.name(colour)), "and");
            (colours.len() > 0)
                .then(|| format!("{names} {} {what}", IS[usize::from(colours.len() > 1)]))
        };
        let scope = match out.len() > left.len() {
            true => are(left, "left").map(|clause| format!("only {clause}")),
            false => are(out, "out"),
        };
        let elsewhere = are(not_here, &format!("not {}", self.place(position)));
        joined([scope, are(used_up, "used up"), elsewhere].into_iter().flatten().collect())
    }

    /// "two right pegs", or "nothing in place".
    pub fn score(self, counted: Counted, total: usize) -> String {
        let peg = self.palette.peg_noun();
        match (counted, total) {
            (Counted::Hits, 0) => "nothing right".into(),
            (Counted::Blacks, 0) => "nothing in place".into(),
            (Counted::Hits, _) => some(total, &format!("right {peg}")),
            (Counted::Blacks, _) => some(total, peg) + " in place",
        }
    }

    pub fn scores_of(self, turns: &[Turn]) -> String {
        let rows = list(turns.iter().map(|&turn| self.row(turn, false)), "and");
        format!("the score{} of {rows}", if turns.len() > 1 { "s" } else { "" })
    }

    /// Some pegs of a guess: "red (twice) and a second blue", or "red first".
    pub fn claims(self, claims: &[Fact]) -> String {
        let words = |claim: &Fact| {
            let (colour, name) = (claim.subject(), self.name(claim.subject()));
            let copies = claims.iter().filter(|it| it.subject() == colour).count();
            match (claim.position(), claim.count()) {
                (Some(position), _) => Some(format!("{name} {}", self.place(position))),
                (_, Some(_)) if claims.contains(&Fact::Present { colour }) => None,
                (_, Some(count)) => Some(format!("a {} {name}", ordinal(count - 1))),
                _ if copies > 1 => Some(format!("{name} ({})", times(copies))),
                _ => Some(name.into()),
            }
        };
        // "A second orange and red" could be taken for a second of each.
        let (firsts, later): (Vec<_>, _) = claims.iter().partition(|it| it.count().is_none());
        list(firsts.into_iter().chain(later).filter_map(words), "and")
    }

    pub fn row(self, turn: Turn, starts_sentence: bool) -> String {
        let row = self.palette.display(turn.guess()).to_string();
        match self.pegs > LONGEST_NAME || row.contains(' ') {
            true => format!("{} {}", if starts_sentence { "Row" } else { "row" }, turn.number()),
            false => row,
        }
    }

    pub fn name(self, colour: Colour) -> &'a str {
        name(colour, self.palette)
    }

    pub fn place(self, position: usize) -> String {
        place(position, self.pegs)
    }

    /// "the first and middle places".
    pub fn the(self, positions: &[usize], noun: &str) -> String {
        let mut positions = positions.to_vec();
        positions.sort_unstable();
        let places = positions.iter().map(|&it| self.place(it).replace("in the ", ""));
        format!("the {} {noun}{}", list(places, "and"), if positions.len() > 1 { "s" } else { "" })
    }

    /// A whole sentence and the space after it, or nothing.
    pub fn sentence(self, text: &str) -> String {
        if text.is_empty() { String::new() } else { capitalised(text, self.palette) + ". " }
    }
}

/// One clause for each group of colours of which the same is said.
fn clauses(facts: &[Fact], pegs: usize, palette: &Palette) -> Vec<String> {
    let mut facts = facts.to_vec();
    facts.sort_by_key(|fact| (fact.weight().0, fact.position()));
    let mut groups = Vec::<(Vec<Colour>, Vec<Predicate>)>::new();
    for colour in facts.iter().map(|fact| fact.subject()) {
        if groups.iter().any(|(colours, _)| colours.contains(&colour)) {
            continue;
        }
        let own = Vec::from_iter(facts.iter().copied().filter(|it| it.subject() == colour));
        let said = predicates(&own, pegs);
        match groups.iter_mut().find(|(_, theirs)| *theirs == said) {
            Some((colours, _)) => colours.push(colour),
            None => groups.push((vec![colour], said)),
        }
    }
    let clause = |(colours, predicates): &(Vec<Colour>, Vec<Predicate>)| {
        let mut clause = list(colours.iter().map(|&colour| name(colour, palette)), "and");
        for (at, (verbs, rest)) in predicates.iter().enumerate() {
            let verb = verbs[usize::from(colours.len() > 1)];
            clause += &match at.checked_sub(1).map(|before| &*predicates[before].1) {
                None => format!(" {verb} {rest}"),
                Some("in") if *verbs == IS && rest.starts_with("not ") => format!(" but {rest}"),
                Some(_) if *verbs == IS && predicates[at - 1].0 == IS => format!(" and {rest}"),
                Some(_) => format!(" and {verb} {rest}"),
            };
        }
        clause
    };
    groups.iter().map(clause).collect()
}

/// The clauses as one. A comma marks where they meet, if they have lists of their own.
fn joined(mut clauses: Vec<String>) -> String {
    let has_list =
        clauses.iter().any(|it| [" and ", " or ", " but "].iter().any(|word| it.contains(word)));
    if let ([.., before, _], true) = (&mut *clauses, has_list) {
        before.push(',');
    }
    list(clauses, "and")
}

/// "first", "in the middle" or "last".
fn place(position: usize, pegs: usize) -> String {
    match (position, pegs) {
        (1, 3) => "in the middle".into(),
        (1.., _) if position + 1 == pegs => "last".into(),
        _ => ordinal(position),
    }
}

/// What `facts` say of their one colour. They are in order of weight.
fn predicates(facts: &[Fact], pegs: usize) -> Vec<Predicate> {
    let places = |is_at: bool| {
        let facts = facts.iter().filter(|fact| fact.parts().2 == is_at);
        Vec::from_iter(facts.filter_map(|fact| Some(place(fact.position()?, pegs))))
    };
    let (at, not_at) = (places(true), places(false));
    let least = facts.iter().map(|fact| match *fact {
        Fact::Present { .. } => 1,
        Fact::AtLeast { count, .. } => count,
        _ => 0,
    });
    let most = facts.iter().filter_map(|fact| match *fact {
        Fact::Absent { .. } => Some(0),
        Fact::AtMost { count, .. } => Some(count),
        _ => None,
    });
    let (least, most) = (least.fold(at.len(), usize::max), most.min());
    let counts = match (least, most) {
        (0, Some(0)) => return vec![(IS, "out".into())],
        (_, Some(most)) if most == at.len() => {
            return vec![(IS, list(at, "and") + " and nowhere else")];
        }
        (0, Some(1)) => vec![(DOES, "not repeat".into())],
        (_, Some(most)) if least == most => vec![(APPEARS, format!("exactly {}", times(most)))],
        _ => {
            let least = (least > at.len()).then(|| match least {
                1 => (IS, "in".into()),
                _ => (APPEARS, format!("at least {}", times(least))),
            });
            let most = most.map(|most| (APPEARS, format!("at most {}", times(most))));
            least.into_iter().chain(most).collect()
        }
    };
    let at = (!at.is_empty()).then(|| (IS, list(at, "and")));
    let not_at = (!not_at.is_empty()).then(|| (IS, format!("not {}", list(not_at, "or"))));
    at.into_iter().chain(counts).chain(not_at).collect()
}
