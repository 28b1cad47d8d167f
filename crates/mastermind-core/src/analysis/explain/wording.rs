//! Inferences in English that a child can check against the board.

use super::argument::Argument;
use super::clash::Clash;
use super::fact::Fact;
use super::inference::{Ground, Inference};
use super::phrases::{list, number, ordinal, some, times};
use super::statement::Speaker;
use super::tally::Counted;
use crate::game::{Code, Colour, Turn};

/// Each inference in a few sentences, which end with what it finds.
pub(super) fn passage(say: Speaker<'_>, inferences: &[Inference]) -> String {
    passage_after(say, &[], inferences)
}

/// `fresh` are the facts that the sentence before has just given.
fn passage_after(say: Speaker<'_>, fresh: &[Fact], inferences: &[Inference]) -> String {
    let (mut fresh, mut opening) = (fresh, String::new());
    let each = inferences.iter().map(|inference| {
        let Inference { turns, premises, facts, .. } = inference;
        let found = say.facts(facts);
        let text = match (&inference.ground, &**turns) {
            (&Ground::Direct(argument), []) => about_row(say, argument, inference, fresh),
            (&Ground::Direct(argument), &[turn]) => {
                about_turn(say, argument, turn, inference, &mut opening)
            }
            (&Ground::Direct(argument), &[one, other, ..]) => {
                about_pair(say, argument, [one, other], premises)
            }
            (Ground::Supposition(chain), _) => {
                let supposed = [facts[0].opposite()];
                format!(
                    "Suppose {}. {}",
                    say.facts(&supposed),
                    passage_after(say, &supposed, chain)
                )
            }
            (&Ground::Clash(clash), _) => return about_clash(say, clash, inference, fresh),
            (Ground::Cases { codes, leading }, _) => {
                about_cases(say, codes, turns.split_at(*leading), premises)
            }
            (Ground::Search, _) => format!(
                "{}Try every code that is left in which {}. None fits {}, so",
                say.sentence(&say.known(premises)),
                say.facts(&[facts[0].opposite()]),
                say.scores_of(turns),
            ),
        };
        fresh = facts;
        format!("{text} {found}.")
    });
    Vec::from_iter(each).join(" ")
}

fn about_row(
    say: Speaker<'_>,
    argument: Argument,
    inference: &Inference,
    fresh: &[Fact],
) -> String {
    let Inference { premises, facts, .. } = inference;
    match argument {
        Argument::LastPlaces(colour) => about_places(say, colour, inference, fresh) + "So",
        Argument::LastColour(position) => {
            format!(
                "{}Nothing else can be {}, so",
                say.sentence(&say.left_for(position, premises)),
                say.place(position)
            )
        }
        Argument::FewPlaces(colour) => {
            let places = some(facts[0].count().unwrap_or(0), "place");
            let known = about_places(say, colour, inference, fresh);
            format!("{known}That leaves {places} for {}, so", say.name(colour))
        }
        _ if premises.iter().all(|it| fresh.contains(it)) => about_room(say, argument) + ", so",
        _ => format!("{}{}, so", say.sentence(&say.known(premises)), about_room(say, argument)),
    }
}

/// What is known of where `colour` can go, besides what is `fresh`.
fn about_places(say: Speaker<'_>, colour: Colour, inference: &Inference, fresh: &[Fact]) -> String {
    let Inference { premises, facts, .. } = inference;
    let older = premises.iter().filter(|fact| !fresh.contains(fact));
    let (own, others): (Vec<Fact>, Vec<_>) = older.partition(|it| it.subject() == colour);
    let positions = |facts: &[Fact]| Vec::from_iter(facts.iter().filter_map(|it| it.position()));
    let taken = match positions(&others) {
        taken if taken.is_empty() => String::new(),
        taken if taken.len() > 1 && taken.len() + positions(facts).len() == say.pegs => {
            "the other places are taken".into()
        }
        taken => format!("{} {} taken", say.the(&taken, "place"), be(taken.len())),
    };
    let reasons = Vec::from_iter([say.known(&own), taken].into_iter().filter(|it| !it.is_empty()));
    let adds_to_fresh = (1..premises.len()).contains(&(own.len() + others.len()));
    say.sentence(&format!(
        "{}{}",
        if adds_to_fresh { "also, " } else { "" },
        reasons.join(", and ")
    ))
}

/// It starts with what the turn scored, unless that was the last `opening` too.
fn about_turn(
    say: Speaker<'_>,
    argument: Argument,
    turn: Turn,
    inference: &Inference,
    opening: &mut String,
) -> String {
    let Inference { premises, facts, .. } = inference;
    let hits = Counted::Hits.total(turn).unwrap_or(0);
    let has = |counted| say.score(counted, counted.total(turn).unwrap_or(0));
    let has_only = |counted: Counted| match counted.total(turn) {
        Some(0) => has(counted),
        _ => format!("only {}", has(counted)),
    };
    let in_place =
        format!("{},{} in place", has(Counted::Hits), ["", " both", " all"][hits.clamp(1, 3) - 1]);
    const MISPLACED: &str = "would be right but in the wrong place";
    let (score, conjunction, link) = match argument {
        Argument::Met(counted) => (has_only(counted), "and", String::new()),
        Argument::Needed(Counted::Blacks)
            if turn.feedback().black() == facts.len() && !premises.is_empty() =>
        {
            let places = Vec::from_iter(facts.iter().filter_map(|fact| fact.position()));
            let link = format!("That leaves {}", say.the(&places, say.palette.peg_noun()));
            (has(Counted::Blacks), "but", link)
        }
        Argument::Needed(counted) => (has(counted), "but", String::new()),
        Argument::OnlyColour(_) if premises.is_empty() => (has(Counted::Hits), "", String::new()),
        Argument::OnlyColour(colour) => {
            (has(Counted::Hits), "but", format!("That leaves only {}", say.name(colour)))
        }
        Argument::MustBeBlack(colour)
            if premises.iter().any(|it| it.kind() == "at" && it.subject() == colour) =>
        {
            (
                in_place,
                "and",
                format!("The {} in this guess must be in place too", say.name(colour)),
            )
        }
        Argument::MustBeBlack(_) => (in_place, "and", String::new()),
        Argument::WouldBeWhite(_) => {
            (in_place, "and", format!("{} {MISPLACED}", one_more(say, facts[0])))
        }
        Argument::NowhereElse(colour) => {
            (in_place, "and", format!("Anywhere else, {} {MISPLACED}", say.name(colour)))
        }
        Argument::Reserved => {
            let mut places = Vec::from_iter(facts.iter().filter_map(|fact| fact.position()));
            places.sort_unstable();
            places.dedup();
            let they = if hits == 1 { "It" } else { "They" };
            (has(Counted::Hits), "and", format!("{they} must take {}", say.the(&places, "place")))
        }
        Argument::TooMany(_) => (
            has_only(Counted::Hits),
            "and",
            format!("{} would make it {}", one_more(say, facts[0]), number(hits + 1)),
        ),
        Argument::TooFew(Counted::Hits, colour) => {
            let (name, lack) = (say.name(colour), facts[0].count().unwrap_or(1));
            let link = match (hits - lack, lack - 1) {
                (0, _) => format!("That leaves only {name}"),
                (others, 0) => format!("Without {name} it could have only {}", number(others)),
                (_, fewer) => format!(
                    "With {name} just {} it could have only {}",
                    times(fewer),
                    number(hits - 1)
                ),
            };
            (has(Counted::Hits), "but", link)
        }
        Argument::TooFew(counted, colour) => {
            let link = format!("It needs {} in place for that", say.name(colour));
            (has(counted), "but", link)
        }
        _ => (has(Counted::Hits), "and", about_room(say, argument)),
    };
    let (score, known) = (format!("{} has {score}", say.row(turn, true)), say.known(premises));
    let is_repeat = std::mem::replace(opening, score.clone()) == score;
    let conjunction = match conjunction {
        "and" if known.contains(" and ") => ". We know that".into(),
        _ => format!(", {conjunction}"),
    };
    match (&*known, &*link) {
        ("", "") => format!("{score}, so"),
        ("", _) if is_repeat => format!("{link}, so"),
        ("", _) => format!("{score}. {link}, so"),
        (_, "") => format!("{score}{conjunction} {known}. So"),
        _ => format!("{score}{conjunction} {known}. {link}, so"),
    }
}

fn about_pair(
    say: Speaker<'_>,
    argument: Argument,
    mut turns: [Turn; 2],
    premises: &[Fact],
) -> String {
    let counted = match argument {
        Argument::Lead(counted) => counted,
        Argument::Level => Counted::Blacks,
        _ => Counted::Hits,
    };
    let total = |turn| counted.total(turn).unwrap_or(0);
    turns.sort_by_key(|&turn| (total(turn), turn.number()));
    let [low, high] = turns;
    let (first, second, score) =
        (say.row(low, true), say.row(high, false), say.score(counted, total(low)));
    let scores = match total(low) == total(high) {
        true => format!("{first} and {second} each have {score}."),
        false => format!("{first} has {score}, and {second} has {}.", number(total(high))),
    };
    let [lost, gained] =
        [(low, high), (high, low)].map(|(it, other)| say.claims(&counted.claims_beyond(it, other)));
    let change = match (argument, &*lost, &*gained) {
        (Argument::FullRow, ..) => format!("They share no {}.", say.palette.colour_noun()),
        (_, "", _) => format!("The only change is to add {gained}."),
        (_, _, "") => format!("The only change is to drop {lost}."),
        _ => format!("The only change is from {lost} to {gained}."),
    };
    let known = if premises.is_empty() {
        String::new()
    } else {
        format!("We know that {}. ", say.known(premises))
    };
    let link = match argument {
        Argument::FullRow => "Together that fills the row, so",
        Argument::Level => "It makes no difference, so",
        _ => "So",
    };
    format!("{scores} {change} {known}{link}")
}

/// It ends where the fact that was doubted can follow.
fn about_clash(say: Speaker<'_>, clash: Clash, inference: &Inference, fresh: &[Fact]) -> String {
    let turn = inference.turns.first().copied();
    let row = turn.map(|turn| say.row(turn, false)).unwrap_or_default();
    let total = |counted: Counted| turn.and_then(|turn| counted.total(turn)).unwrap_or(0);
    let (outcome, truth) = match clash {
        Clash::Over(counted) => {
            let truth = match total(counted) {
                0 => "none".into(),
                total => format!("only {}", number(total)),
            };
            (format!("{row} would have {}", say.score(counted, total(counted) + 1)), Some(truth))
        }
        Clash::Under(counted) => {
            let bound = if total(counted) > 1 { "at most " } else { "" };
            let score = say.score(counted, total(counted) - 1);
            (format!("{row} would have {bound}{score}"), Some(number(total(counted))))
        }
        Clash::White(colour) => {
            let outcome =
                format!("{row} would have a right {} in the wrong place", say.name(colour));
            (outcome, Some("no such thing".into()))
        }
        Clash::NoColour(position) => (format!("nothing could be {}", say.place(position)), None),
        Clash::NoRoom(colour) => (format!("there would be no room for {}", say.name(colour)), None),
        Clash::Overfull => (
            format!("the row would need more than {}", some(say.pegs, say.palette.peg_noun())),
            None,
        ),
    };
    let older = Vec::from_iter(inference.premises.iter().copied().filter(|it| !fresh.contains(it)));
    let is_of_counts = inference.premises.iter().all(|it| it.position().is_none());
    let known = match say.known(&older) {
        known if matches!(clash, Clash::NoRoom(_)) && is_of_counts && !known.is_empty() => {
            return format!("But {known}. That cannot be, so");
        }
        known if known.is_empty() => "Then".into(),
        known => format!("Also, {known}. Then"),
    };
    format!(
        "{known} {outcome}. {}, so",
        truth.map_or("That cannot be".into(), |it| format!("But it has {it}"))
    )
}

fn about_cases(
    say: Speaker<'_>,
    codes: &[Code],
    (leading, others): (&[Turn], &[Turn]),
    premises: &[Fact],
) -> String {
    let listed =
        |codes: &[Code]| list(codes.iter().map(|&it| say.palette.display(it).to_string()), "and");
    let fit = |codes: &[Code], turns| {
        format!(
            "only {} fit{} {}.",
            listed(codes),
            if codes.len() == 1 { "s" } else { "" },
            say.scores_of(turns)
        )
    };
    let mut text = say.sentence(&say.known(premises));
    text += &match (leading, premises) {
        ([], []) => format!("The only codes are {}.", listed(codes)),
        ([], _) => format!("That leaves only {}.", listed(codes)),
        (_, []) => format!("Of all the codes, {}", fit(codes, leading)),
        _ => format!("Then {}", fit(codes, leading)),
    };
    let mut kept = codes.to_vec();
    kept.retain(|code| others.iter().all(|turn| turn.fits(code)));
    if !others.is_empty() {
        text += &format!(" Of these, {}", fit(&kept, others));
    }
    text + [" So", " In both,", " In all of them,"][kept.len().clamp(1, 3) - 1]
}

fn about_room(say: Speaker<'_>, argument: Argument) -> String {
    let peg = say.palette.peg_noun();
    match argument {
        Argument::Spare(spare) => {
            format!("The row has room for only {}", some(spare, &format!("more {peg}")))
        }
        Argument::Unfilled(colour) => {
            format!("The rest of the row cannot be filled without {}", say.name(colour))
        }
        _ => "That fills the row".into(),
    }
}

/// The first peg of a colour that would go past its `limit`.
fn one_more(say: Speaker<'_>, limit: Fact) -> String {
    let which = limit.count().map_or("Any".into(), |count| format!("A {}", ordinal(count)));
    format!("{which} {}", say.name(limit.subject()))
}

fn be(subjects: usize) -> &'static str {
    if subjects == 1 { "is" } else { "are" }
}
