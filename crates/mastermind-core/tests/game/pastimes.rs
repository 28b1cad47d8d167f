//! Matches, the daily record and short seeds.

use mastermind_core::{Day, Game, Match, Player, Record, Rules};

use crate::common::{code, guess};

/// A game of three turns with the secret ABCD.
fn played(guesses: &[&str]) -> Game {
    let mut game = Game::new(Rules::builder().turns(3).build().unwrap(), code("ABCD")).unwrap();
    for row in guesses {
        game.guess(guess(row)).unwrap();
    }
    game
}

fn day(year: u16, month: u8, day: u8) -> Day {
    Day::new(year, month, day).unwrap()
}

#[test]
fn the_codemaker_scores_each_guess_and_an_unbroken_code() {
    let mut contest = Match::new();
    let rounds: [(&[&str], _, _, _); 4] = [
        (&["AAAA", "BBBB", "ABCD"], Player::First, [3, 0], Some(Player::First)),
        (&["AAAA", "BBBB", "CCCC"], Player::Second, [3, 4], Some(Player::Second)),
        (&["ABCD"], Player::First, [4, 4], None),
        (&["AAAA", "ABCD"], Player::Second, [4, 6], Some(Player::Second)),
    ];
    for (guesses, codemaker, points, leader) in rounds {
        assert!(contest.codemaker() == codemaker && contest.codebreaker() != codemaker);
        contest.add_game(&played(guesses)).unwrap();
        assert_eq!((contest.points(), contest.leader()), (points, leader));
    }
    assert!(contest.add_game(&played(&["AAAA"])).is_err());
    assert_eq!((contest.rounds(), contest.points()), (4, [4, 6]));
}

#[test]
fn resigning_costs_what_losing_does() {
    let points = |mut game: Game| {
        game.resign();
        let mut contest = Match::new();
        contest.add_game(&game).unwrap();
        contest.points()[0]
    };
    let games: [&[&str]; 4] = [&[], &["AAAA"], &["AAAA"; 3], &["AAAA", "ABCD"]];
    assert_eq!(games.map(played).map(points), [4, 4, 4, 2]);
    let mut endless = Game::new(Rules::default().without_turn_limit(), code("ABCD")).unwrap();
    assert_eq!(points(endless.clone()), 11);
    for _ in 0..15 {
        endless.guess(guess("AAAA")).unwrap();
    }
    assert_eq!(points(endless), 16);
}

#[test]
fn a_streak_runs_through_every_day_of_the_calendar() {
    let dates = (1999..2399).flat_map(|year| {
        (0..=13).flat_map(move |month| (0..=32).filter_map(move |day| Day::new(year, month, day)))
    });
    let win = played(&["ABCD"]);
    let record = Record::new(day(2398, 12, 31), dates.map(|day| (day, &win)));
    // The calendar repeats after 400 years, which have this many days.
    assert_eq!((record.played(), record.streak()), (146_097, 146_097));
    assert_eq!((Day::new(2100, 2, 29), Day::new(10_000, 1, 1)), (None, None));
    assert_eq!(
        (day(987, 6, 5).seed(), day(987, 6, 5).to_string()),
        (9_870_605, "0987-06-05".into())
    );
}

#[test]
fn a_day_that_is_lost_missed_or_unfinished_ends_a_streak() {
    let quick = played(&["ABCD"]);
    let slow = played(&["AAAA", "BBBB", "ABCD"]);
    let lost = played(&["AAAA"; 3]);
    let open = played(&["AAAA"]);
    let games = [(9, &slow), (1, &quick), (2, &slow), (3, &slow), (4, &lost), (4, &quick)];
    let games = games.into_iter().chain([(5, &slow), (7, &slow), (8, &open), (10, &quick)]);
    let on = |today| {
        Record::new(day(2026, 5, today), games.clone().map(|(at, game)| (day(2026, 5, at), game)))
    };
    let streaks: Vec<_> = (1..=12).map(|today| on(today).streak()).collect();
    // Days 6, 8 and 11 may still be won, so the streak of the day before stands.
    assert_eq!(streaks, [1, 2, 3, 0, 1, 1, 1, 1, 1, 2, 2, 0]);
    assert_eq!((on(10).played(), on(10).won(), on(10).best_streak()), (8, 7, 3));
    assert!(on(10).found().eq([2, 0, 5]));
}

#[test]
fn the_shared_grid_has_only_key_pegs() {
    let share = |game: &Game| day(2026, 12, 25).share("Mastermind", game, 0).to_string();
    let won = "Mastermind 2026-12-25 2/3\n⚫⚪⚪➖\n⚫⚫⚫⚫";
    assert_eq!(share(&played(&["BACF", "ABCD"])), won);
    let mut resigned = Game::seeded(Rules::default().without_turn_limit(), 1);
    resigned.resign();
    assert_eq!(share(&resigned), "Mastermind 2026-12-25 X");
    let helped = day(2026, 12, 25).share("Lock", &resigned, 2).to_string();
    assert_eq!(helped, "Lock 2026-12-25 X, helped 2 times");
}

#[test]
fn a_short_seed_has_as_many_digits_as_the_game_needs() {
    for (pegs, colours, digits) in [(1, 1, 3), (3, 10, 6), (4, 6, 7), (5, 8, 8), (16, 32, 20)] {
        let rules = Rules::builder().pegs(pegs).colours(colours).build().unwrap();
        let longest = (0..200).map(|_| mastermind_core::short_seed(rules).to_string().len()).max();
        assert_eq!(longest, Some(digits));
    }
}

#[test]
fn a_day_is_read_taken_apart_and_stepped() {
    let days = std::iter::successors(Day::new(1899, 12, 1), |day| day.next());
    let days = Vec::from_iter(days.take_while(|day| day.year() <= 2001));
    assert_eq!(days.len(), 31 + 102 * 365 + 25);
    for pair in days.windows(2) {
        let day = pair[1];
        assert_eq!((day.previous(), day.to_string().parse()), (Some(pair[0]), Ok(day)));
        assert_eq!(Day::new(day.year(), day.month(), day.day()), Some(day));
    }
    assert_eq!(Day::new(9999, 12, 31).unwrap().next(), None);
    assert_eq!(Day::new(0, 1, 1).unwrap().previous(), None);
    for text in ["", "2026-1-1", "2026-02-30", "+026-01-01", "2026-01-01-", "2026-257-01"] {
        assert!(text.parse::<Day>().is_err(), "{text}");
    }
}
