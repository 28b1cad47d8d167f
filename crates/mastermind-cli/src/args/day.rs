//! The date of a daily game.

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;
use mastermind_core::Day;

use crate::failure::{Failure, Outcome, note};

/// The local date.
pub fn today() -> Outcome<Day> {
    let zone = TimeZone::try_system().unwrap_or_else(|_| {
        note("note: the time zone is not understood, so today is the date in UTC; --date gives another");
        TimeZone::UTC
    });
    day_of(zone.to_datetime(Timestamp::now()).date())
        .ok_or_else(|| Failure::usage("the clock is wrong; give --date"))
}

fn day_of(date: Date) -> Option<Day> {
    Day::new(date.year().try_into().ok()?, date.month() as u8, date.day() as u8)
}
