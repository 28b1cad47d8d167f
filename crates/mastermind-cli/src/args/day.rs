//! The date of a daily game.

use jiff::ZonedDateTime;
use jiff::civil::Date;
use mastermind_core::Day;

use crate::problem::{Failure, Outcome};

pub fn parse_day(text: &str) -> Result<Day, &'static str> {
    let day = text.parse().ok().and_then(day_of).filter(|day| day.to_string() == text);
    day.ok_or("give a day of the calendar as YYYY-MM-DD")
}

/// The local date.
pub fn today() -> Outcome<Day> {
    day_of(ZonedDateTime::now().date())
        .ok_or_else(|| Failure::usage("the clock is wrong; give --date"))
}

fn day_of(date: Date) -> Option<Day> {
    Day::new(date.year().try_into().ok()?, date.month() as u8, date.day() as u8)
}
